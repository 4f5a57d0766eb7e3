plot-fork = Fork
    .about = Sorts sprouts. Those on its sign go that way, and the rest go the other way.
    .does = Sprouts come in from { $from }. { $routes }The rest go { $otherwise }.
    .routes = Route
    .routes-item = { $those } go { $to }.
    .otherwise = The rest
