plot-xor_trellis = XOR-Spalier
    .short = XOR
    .noun = XOR-Spalier
    .about = Lässt zwei Sprosse welken, die im selben Takt kommen. Kommt einer allein, geht er weiter.
    .does = Lässt Paare von { $from } welken. Kommt ein Spross allein, geht er { $to }.
