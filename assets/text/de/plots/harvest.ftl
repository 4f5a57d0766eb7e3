plot-harvest = Korb
    .noun = Korb
    .about = Sammelt die Sprosse, die er will. Alle anderen verderben.
    .does =
        { $named ->
            [0] Er
           *[1] „{ $name }“
        } will { $order }.
    .order = Will
    .arrived = Erhalten
    .wanted = Bestellt
