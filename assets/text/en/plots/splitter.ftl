plot-splitter = Splitter
    .about = Splits a sprout into one copy for each way out.
    .does = Takes sprouts from { $from }, and sends copies { $to }.
