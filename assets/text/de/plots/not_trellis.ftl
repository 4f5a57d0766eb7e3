plot-not_trellis = NICHT-Spalier
    .short = NICHT
    .noun = NICHT-Spalier
    .about = Tauscht Kreis mit Stern, Quadrat mit Dreieck, Rot mit Grün und Blau mit Gelb. Sprosse gehen geradeaus weiter.
