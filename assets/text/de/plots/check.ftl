plot-check = Weiche
    .noun = Weiche
    .about = Sieht sich jeden Spross an. Die gesuchten gehen in eine Richtung, der Rest in eine andere.
    .does = { $those } gehen { $yes }. Der Rest geht { $no }.
    .yes = Dann
    .no = Der Rest
