## The welcome and the map

welcome = Lay vines, grow sprouts, and fill every basket.
welcome-play = Start playing
    .about = Eight chapters of puzzles, from the very first vine.
welcome-design = Design a level
    .about = Build a puzzle of your own, and let the solver test it.
welcome-open = Open a file
    .about = A level or a garden that you or someone else has made.
welcome-settings = Language, sound and other settings

chapter-1 = First Shoots
chapter-2 = Stamps
chapter-3 = Gates
chapter-4 = Forks and Grafts
chapter-5 = Trellises
chapter-6 = Timing
chapter-7 = Loops
chapter-8 = Rabbit Holes

map-campaign = Hoot's garden
map-chapter = Chapter { $number }
    .named = Chapter { $number } · { $name }
map-stars = { $stars } of { $most }
map-laurels = Laurels, for thorny variants
map-others = Other levels
map-playtest = Playtest “{ $level }”
map-locked =
    { $stars ->
        [one] 1 more star opens it
       *[other] { $stars } more stars open it
    }
map-level-locked = Solve an earlier level to open this one.
map-thorny = { $level }, the thorny way
    .locked = Three stars open a harder, thorny variant.
shelf-empty = There is no level here.
shelf-too-many = This folder holds more than the limit of { $limit } files.

## A level

n-stars =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
play-standing = { $chapter } · { n-stars }
play-map = ‹ Map
play-end-playtest = ‹ Back to Design
play-sandbox = Sandbox
    .about = Every plot and no goal. Start with a spring, and see what grows.
play-plots = Plots
play-ticks = Ticks
play-par = { $now } · par { $par }
    .about = Par is the designer's best. Match its plots for a star, and its ticks for another.
play-reset = Reset
play-more = More
play-fewest = Bring back my best: { n-plots }, { n-ticks }
play-fastest = Bring back my fastest: { n-plots }, { n-ticks }
play-earlier = Bring back earlier garden { $number }
play-failed =
    { $cases ->
        [one] Not quite
       *[other] Not quite: case { $number } did not work
    }
play-debug = Look closer in Debug
play-again = Back to the garden
play-won = Well grown!
play-laurel = A laurel for you!
play-all-cases = Every basket is filled.
play-par-met = { $own }, and par is { $par }.
play-par-missed = { $own }. Do it with { $par } for a star.
play-thorny = Try it the thorny way
play-picture = Save a picture
play-film = Save a film

goal-cases =
    { $cases ->
        [one] The goal
        [2] One garden for both cases
       *[other] One garden for all { $cases } cases
    }
goal-plots = At most { n-plots }.
goal-ticks = Finish within { n-ticks }.
goal-wilts =
    { $allowed ->
        [0] No sprout may wilt.
        [one] Only 1 sprout may wilt.
       *[other] Only { $allowed } sprouts may wilt.
    }
goal-end =
    { $end ->
       *[Input] The spring gives { $what }.
        [Output] The harvest wants { $what }.
    }
goal-in-all = { $count } in all
goal-endless = and so on
goal-gives = gives
goal-wants = wants
goal-any = of any kind
goal-in-order = in this order

## What went wrong, for a child

simply-fell = The sprout had nowhere to go from here, so it fell off.
simply-bumped = The sprout bumped into the { $plot }, and fell off.
simply-wrong-side = The { $plot } takes no sprouts from that side, so this one fell off.
simply-lost-in-call = The sprout went down the rabbit hole and did not come back: { $why }.
simply-spoiled = This sprout is { $is }, but the basket wants { $wants }.
simply-spoiled-count = This sprout has { $is }, but the basket wants { $wants }.
simply-wilted =
    { $allowed ->
        [0] This sprout wilted, and here no sprout may.
       *[other] Too many sprouts wilted. Here only { $allowed } may.
    }
simply-surplus =
    { $wanted ->
        [0] This basket should stay empty, but a sprout came.
       *[other] That is one sprout too many. The basket only wants { $wanted }.
    }
simply-stranded = This sprout is still waiting at the { $plot } for a partner that never came.
simply-too-few =
    { $arrived ->
        [0] This basket wants { $wanted }, but no sprout came.
       *[other] This basket wants { $wanted }, but got only { $arrived }.
    }
simply-looping = A sprout goes round and round, and never finds a way out.
simply-slow = Time ran out. The garden must finish within { n-ticks }.
simply-place =
    { $end ->
       *[Input] Pick the spring below, and place it.
        [Output] Pick the harvest below, and place it.
    }

## Professor Hoot

hoot-name = Professor Hoot
hoot-hello = Hoo! Tap me for a hint.
hoot-first = Hoo! Drag from the green spring to the basket, to lay vines.
hoot-first-tend = When your vines reach the basket, press Tend.
hoot-tap = Tap me for a hint
hoot-stuck = Stuck? Tap me, and I will help.
hoot-more = Tap again for more
hoot-click = Click it, and it is done
hoot-last = Tap again, and I will look at your garden
hoot-thinking = Hmm, let me look…
hoot-wrong =
    { $cases ->
        [one] I tried your garden. { $why }
       *[other] I tried case { $case }. { $why }
    }
hoot-where = I would change something in the part that I have lit up.
hoot-where-burrow = Think about the burrow behind a rabbit hole.
hoot-go-in = Look inside the burrow “{ $name }”. Double-click its rabbit hole to go in.
hoot-go-out = Look in the main garden. Go back out first.
hoot-ready = Your garden works as it is. Press Tend!
hoot-stumped = Hoo… I cannot see a way either.
hoot-out-of-hints = Hoo! Those were all my hints. The dots under me bring them back.
hoot-again = Tap me, and I will look again.
hoot-cheer = Hoo-ray!

## New plots, and how to play

demo-new = Something new
demo-of = A small garden with a { $plot } at work
demo-next = Next
demo-skip = Skip
demo-done = Got it
how-goal = Fill the baskets
    .body = Springs give sprouts, and each harvest, a basket, wants certain ones. The pictures on the left show which. A small number under a sprout is the tick when it starts.
how-build = Build a way
    .body = Drag to lay vines. Pick a plot below and click to place it. Click it again to turn it, and right-click to weed it.
how-tend = Press Tend
    .body = The sprouts move one cell a tick. If a level has several cases, your one garden must work for them all.
how-stars = Earn stars
    .body = One for winning, one for par in plots and one for par in ticks. Par is the designer's best, and springs and baskets count as plots. Stars open new chapters, and three on a level may open a thorny variant.
how-hoot = Ask Professor Hoot
    .body = Tap him as often as you like. Hints cost nothing.
