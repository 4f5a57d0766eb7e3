plot-harvest = Ernte
    .noun = Ernte
    .about = Sammelt die Sprosse, die zu ihrer Bestellung passen. Alle anderen verderben.
    .does = „{ $name }“ will { $order }.
    .order = Will
    .arrived = Erhalten
    .wanted = Bestellt
