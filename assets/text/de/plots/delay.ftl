plot-delay = Bremse
    .noun = Bremse
    .about = Hält jeden Spross einige Takte fest. Dann geht er geradeaus weiter.
    .does = Hält jeden Spross { n-ticks } lang fest.
    .ticks = Takte
    .ticks-question = Wie viele Takte warten sie?
