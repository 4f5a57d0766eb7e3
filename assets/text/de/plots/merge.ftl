plot-merge = Mündung
    .noun = Mündung
    .about = Reiht Sprosse auf und lässt in jedem Takt einen weiter.
    .does = Reiht Sprosse auf und schickt in jedem Takt einen { $to }.
