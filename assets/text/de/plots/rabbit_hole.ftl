plot-rabbit_hole = Hasenloch
    .noun = Hasenloch
    .about = Schickt einen Spross in einem Takt durch einen ganzen Bau. Was dort geerntet wird, kommt heraus.
    .does = Führt Sprosse von { $from } durch „{ $garden }“ und schickt, was dort geerntet wird, { $to }.
    .garden = Führt zu
