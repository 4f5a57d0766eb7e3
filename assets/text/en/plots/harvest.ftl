plot-harvest = Harvest
    .about = Gathers the sprouts that fit its order. Any other spoils.
    .does = “{ $name }” wants { $order }.
    .order = Wants
    .arrived = Arrived
    .wanted = Wanted
