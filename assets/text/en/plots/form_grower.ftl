plot-form_grower = Grower
    .about = Ripens a sprout to its next shape: circle, square, triangle, star, then circle again. Sprouts go straight through.
