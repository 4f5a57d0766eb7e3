plot-form_grower = Form grower
    .short = Grower
    .noun = grower
    .about = Ripens a shape: circle, square, triangle, star, and round again. Sprouts go straight on.
