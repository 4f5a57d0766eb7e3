plot-and_trellis = UND-Spalier
    .short = UND
    .noun = UND-Spalier
    .about = Verbindet zwei Sprosse, die im selben Takt kommen. Kommt einer allein, welkt er.
    .does = Verbindet Paare von { $from } und schickt sie { $to }. Kommt ein Spross allein, welkt er.
