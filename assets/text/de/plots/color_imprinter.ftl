plot-color_imprinter = Farbstempel
    .short = Farbe
    .noun = Farbstempel
    .about = Stempelt jedem Spross dieselbe Farbe auf. Sprosse gehen geradeaus weiter.
    .does = Gibt jedem Spross die Farbe { $color }.
    .color-question = Welche Farbe stempelt er?
