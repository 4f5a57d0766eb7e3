plot-vine = Ranke
    .noun = Ranke
    .about = Trägt Sprosse zu einer Seite. Von den anderen drei Seiten nimmt sie Sprosse an.
    .does = Trägt Sprosse { $to }.
