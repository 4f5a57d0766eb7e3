plot-or_trellis = ODER-Spalier
    .short = ODER
    .noun = ODER-Spalier
    .about = Verbindet zwei Sprosse, die im selben Takt kommen. Kommt einer allein, geht er weiter.
    .does = Verbindet Paare von { $from } und schickt sie { $to }. Kommt ein Spross allein, geht er auch weiter.
