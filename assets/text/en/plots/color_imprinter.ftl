plot-color_imprinter = Colour stamp
    .about = Stamps one colour on every sprout. Sprouts go straight on.
    .does = Makes every sprout { $color }.
    .color-question = Which colour does it stamp?
