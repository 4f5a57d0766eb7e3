plot-counter = Zähler
    .noun = Zähler
    .about = Erhöht die Zahl eines Sprosses um 1. Sprosse gehen geradeaus weiter.
