plot-rabbit_hole = Rabbit hole
    .about = Leads to a burrow, which is a whole garden underground. In one tick, what reaches its baskets comes back up.
    .does = Sprouts come in from { $from }, go through the burrow “{ $garden }”, and leave going { $to }.
    .garden = Leads to
    .garden-question = Which burrow does it lead to?
