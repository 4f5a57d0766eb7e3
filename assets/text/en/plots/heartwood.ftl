plot-heartwood = Heartwood
    .noun = Heartwood
    .about = The tree that pests walk to. The season is lost when its last leaf is gone.
