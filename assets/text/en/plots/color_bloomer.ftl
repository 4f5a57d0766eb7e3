plot-color_bloomer = Colour bloomer
    .short = Bloomer
    .noun = bloomer
    .about = Blooms a colour: red, green, blue, yellow, and round again. Sprouts go straight on.
