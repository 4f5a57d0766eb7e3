plot-xor_trellis = XOR trellis
    .short = XOR
    .noun = XOR trellis
    .about = Wilts two sprouts that come in the same tick. One that comes alone goes on.
    .does = Wilts pairs from { $from }. A sprout that comes alone goes { $to }.
