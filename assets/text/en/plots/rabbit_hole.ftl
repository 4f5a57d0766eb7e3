plot-rabbit_hole = Rabbit hole
    .about = Sends a sprout through a whole sub-garden in one tick. What is harvested there comes out.
    .does = Takes sprouts from { $from } through “{ $garden }”, and sends what is harvested there { $to }.
    .garden = Leads to
