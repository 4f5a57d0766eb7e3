plot-vine = Vine
    .about = Carries sprouts to one side. It takes them from the other three.
    .does = Carries sprouts { $to }.
