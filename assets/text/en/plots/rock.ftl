plot-rock = Rock
    .about = Nothing gets past it. It does not count as a plot.
