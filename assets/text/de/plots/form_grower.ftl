plot-form_grower = Reifer
    .short = Reifer
    .noun = Reifer
    .about = Lässt die Form reifen: Kreis, Quadrat, Dreieck, Stern und wieder von vorn. Sprosse gehen geradeaus weiter.
