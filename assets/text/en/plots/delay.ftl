plot-delay = Delay
    .about = Holds each sprout for some ticks. Then it goes straight on.
    .does = Holds each sprout for { n-ticks }.
    .ticks = Ticks
    .ticks-question = How many ticks do they wait?
