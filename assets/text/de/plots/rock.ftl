plot-rock = Stein
    .noun = Stein
    .about = An ihm kommt nichts vorbei. Für die Wertung zählt er nicht.
