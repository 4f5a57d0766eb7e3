plot-form_imprinter = Formstempel
    .short = Form
    .noun = Formstempel
    .about = Stempelt jedem Spross dieselbe Form auf. Sprosse gehen geradeaus weiter.
    .does = Gibt jedem Spross die Form { $shape }.
    .shape-question = Welche Form stempelt er?
