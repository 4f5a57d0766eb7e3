plot-or_trellis = OR trellis
    .short = OR
    .noun = OR trellis
    .about = Joins two sprouts that come in the same tick. One that comes alone goes on.
    .does = Joins pairs from { $from }, and sends them { $to }. A sprout that comes alone goes on too.
