plot-fork = Fork
    .about = Sorts sprouts: each takes the first route that it matches.
    .does = Takes sprouts from { $from }. { $routes }The rest go { $otherwise }.
    .routes = Route
    .routes-item = Sends { $when } { $to }.
    .otherwise = Otherwise
