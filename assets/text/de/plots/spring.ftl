plot-spring = Quelle
    .noun = Quelle
    .about = Gibt Sprosse. Jeder Weg beginnt an einer Quelle.
    .does =
        { $named ->
            [0] Sie
           *[1] „{ $name }“
        } gibt { $feed }. Von hier geht es { $to }.
    .feed = Gibt
    .given = Gegeben
    .left = Übrig
