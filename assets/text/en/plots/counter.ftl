plot-counter = Counter
    .about = Adds 1 to a sprout's count. Sprouts go straight on.
