plot-rabbit_hole = Hasenloch
    .noun = Hasenloch
    .about = Schickt einen Spross in einem Takt durch einen ganzen Bau. Was dort in einem Korb ankommt, kommt heraus.
    .does = Führt Sprosse von { $from } durch „{ $garden }“ und schickt, was dort in einem Korb ankommt, { $to }.
    .garden = Führt zu
    .garden-question = In welchen Bau führt es?
