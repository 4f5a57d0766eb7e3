plot-vine = Vine
    .about = Carries a sprout to the next cell, the way that its arrow points.
    .does = Carries sprouts { $to }.
