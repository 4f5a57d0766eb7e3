plot-rock = Rock
    .about = Nothing gets past it. It counts for no score.
