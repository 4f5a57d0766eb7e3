plot-color_bloomer = Blüher
    .short = Blüher
    .noun = Blüher
    .about = Lässt die nächste Farbe erblühen: Rot, Grün, Blau, Gelb und wieder von vorn. Sprosse gehen geradeaus weiter.
