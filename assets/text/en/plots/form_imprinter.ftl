plot-form_imprinter = Shape stamp
    .about = Stamps one shape on every sprout. Sprouts go straight on.
    .does = Makes every sprout { $shape }.
    .shape-question = Which shape does it stamp?
