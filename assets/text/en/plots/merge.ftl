plot-merge = Merge
    .about = Lines sprouts up, and lets one go each tick.
    .does = Lines sprouts up, and sends one { $to } each tick.
