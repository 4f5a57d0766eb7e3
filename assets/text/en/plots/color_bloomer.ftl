plot-color_bloomer = Bloomer
    .about = Gives a sprout its next colour: red, green, blue, yellow, then red again. Sprouts go straight through.
