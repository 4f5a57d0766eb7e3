plot-harvest = Basket
    .about = Gathers the sprouts that it wants. Any other sprout spoils.
    .does =
        { $named ->
            [0] It
           *[1] “{ $name }”
        } wants { $order }.
    .order = Wants
    .arrived = Arrived
    .wanted = Wanted
