plot-spring = Spring
    .about = Gives sprouts. Every path starts at one.
    .does = “{ $name }” gives { $feed }. They go { $to }.
    .feed = Gives
    .given = Given
    .left = Left
