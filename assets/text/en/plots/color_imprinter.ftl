plot-color_imprinter = Colour imprinter
    .short = Colour stamp
    .noun = colour stamp
    .about = Stamps one colour on every sprout. Sprouts go straight on.
    .does = Makes every sprout { $color }.
