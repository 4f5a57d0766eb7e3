plot-spring = Quelle
    .noun = Quelle
    .about = Gibt Sprosse. Jeder Weg beginnt an einer Quelle.
    .does = „{ $name }“ gibt { $feed }. Von hier geht es { $to }.
    .feed = Gibt
    .given = Gegeben
    .left = Übrig
