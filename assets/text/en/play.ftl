## Play mode

play-choose = Pick a level
    .about = What is open is a plain garden, which has no goal. These levels are built in.
play-plots = Plots
play-ticks = Ticks
play-par = { $now } · par { $par }
play-case =
    { $cases ->
        [one] The goal:
       *[other] Case { $number } of { $cases }:
    }
play-reset = Reset
play-failed = Case { $number } did not work
play-debug = Look closer in Debug
play-again = Back to the garden
play-won = Well grown!
hoot-name = Professor Hoot
hoot-hello = Hoo! Tap me for a hint.
hoot-more = Ask again for more
hoot-last = That is all I know
hoot-no-hints = Hoo! I have no hints for this one.
hoot-cheer = Hoo-ray!
