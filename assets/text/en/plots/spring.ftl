plot-spring = Spring
    .about = Gives sprouts. Every path starts at one.
    .does =
        { $named ->
            [0] It
           *[1] “{ $name }”
        } gives { $feed }. They go { $to }.
    .feed = Gives
    .given = Given
    .left = Left
