plot-and_trellis = AND trellis
    .short = AND
    .noun = AND trellis
    .about = Joins two sprouts that come in the same tick. One that comes alone wilts.
    .does = Joins pairs from { $from }, and sends them { $to }. A sprout that comes alone wilts.
