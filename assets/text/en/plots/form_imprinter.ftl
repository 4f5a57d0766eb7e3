plot-form_imprinter = Form imprinter
    .short = Shape stamp
    .noun = shape stamp
    .about = Stamps one shape on every sprout. Sprouts go straight on.
    .does = Makes every sprout { $shape }.
