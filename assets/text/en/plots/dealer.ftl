plot-dealer = Dealer
    .about = Shares sprouts out. Each takes the next way out, in turn.
    .does = Sprouts come in from { $from }, and go { $to } in turn.
