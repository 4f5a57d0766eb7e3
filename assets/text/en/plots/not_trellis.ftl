plot-not_trellis = NOT trellis
    .short = NOT
    .noun = NOT trellis
    .about = Swaps circle with star, square with triangle, red with green, and blue with yellow. Sprouts go straight on.
