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
map-laurels =
    { $count ->
        [one] 1 laurel
       *[other] { $count } laurels
    }
map-acorns = { $count } built by yourself
map-lock-stars =
    Earn { $stars ->
        [one] 1 more star
       *[other] { $stars } more stars
    } to open this chapter. Stars from any level count.
map-lock-wins =
    Win { $wins ->
        [one] 1 more level
       *[other] { $wins } more levels
    } of this chapter to open this one.
map-celebration = Hoo-ray! A new chapter is open.
    .go = Play it
    .later = Later
map-others = Other levels
map-playtest = Playtest “{ $level }”
map-locked =
    { $stars ->
        [one] 1 more star opens it
       *[other] { $stars } more stars open it
    }
map-thorny = { $level }, the thorny way
    .tag = Harder
    .locked = The thorn is a harder puzzle. Get three stars here to open it.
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
    .about = Build whatever you like. Start with a spring, and see what grows.
play-reset = Reset
play-more = More
play-menu = Menu
play-undo = Undo
play-go-out = ‹ Back up
play-in-burrow = In the burrow “{ $name }”
play-hand = A hand that shows what to do
play-fewest = Bring back my smallest garden
play-fastest = Bring back my fastest garden
play-earlier = Bring back earlier garden { $number }
play-failed = Not quite
play-tick = Tick { $tick }
play-replay = Watch it again
play-scrubber = Wind the run back and forth
play-mend = Fix it
play-debug = Look closer
play-back = ‹ Back
play-again = Keep building here
play-won = Well grown!
play-laurel = A laurel for you!
    .about = You won it the thorny way.
play-unaided = An acorn: you built it yourself.
play-all-stars = You have all three stars.
play-next-plots = For the next star, use only { $par } plots. You used { $now }.
play-next-ticks = For the next star, take only { $par } ticks. You took { $now }.
play-next-smaller = For the next star, make your garden smaller. Try to plant { $spare } fewer.
play-next-sooner = For the next star, get the sprouts to the basket sooner.
play-coach = Show me how, Hoot
stars-fill =
    { $baskets ->
        [one] Fill the basket
       *[other] Fill the baskets
    }
stars-plots = Use { $par } plots or fewer: { $now } now
stars-ticks = Take { $par } ticks or fewer
stars-quick = Take the quickest way
tuner-done = Done
tuner-any = Any
tuner-which = Which ones go { $side }?
tuner-who = Which ones
tuner-sides = Ways
    .question = Which way do sprouts go?
tuner-least = Lowest count
tuner-most = Highest count
tuner-less = { $name }: one less
tuner-more = { $name }: one more
tuner-enter = Look inside
tuner-weed = Take it away
sandbox-gardens = Gardens to take apart
    .kept = The garden that you have now is kept under More.
play-thorny = Try the harder, thorny way
play-picture = Save a picture
play-film = Save a film

goal-cases =
    { $cases ->
        [one] The goal
        [2] One garden must do both
       *[other] One garden must do all { $cases }
    }
goal-label =
    { $end ->
       *[Input] The spring
        [Output] The basket
    }{ $named ->
        [0] {""}
       *[1] {" "}“{ $name }”
    } { $end ->
       *[Input] gives
        [Output] wants
    }
goal-any-color = any colour
goal-any-shape = any shape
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
        [Output] The basket wants { $what }.
    }
goal-in-all = { $count } in all
goal-endless = and so on
goal-any = of any kind
goal-in-order = in this order

## What went wrong, for a child

simply-fell = { $who } fell off here, because the path goes no further.
simply-bumped = { $who } bumped into the { $plot } from here, and fell off.
simply-wrong-side = { $who } fell off here, because the next { $plot } points the wrong way.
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
        [0] { $who } came to this basket, but it should stay empty.
       *[other] { $who } was one too many. This basket wants only { $wanted }.
    }
simply-stranded = { $who } waited at this { $plot } for a partner that never came.
mistake-wilted = { $who } wilted at this { $plot }.
mistake-early = { $who } came { n-ticks } too early to meet its partner here.
mistake-late = { $who } came { n-ticks } too late to meet its partner here.
mistake-race =
    { $ticks ->
        [0] { $who } got here together with the other one, and won because it used the first way in.
       *[other] { $who } came { n-ticks } too early, and won a race that the other one should win.
    }
mistake-turn = { $who } came too early. First the basket wants { $wants }.
mistake-undone =
    { $who } was right until this { $plot } { $aspect ->
        [Count] gave it
       *[other] made it
    } { $now }. The basket wants { $wants }.
mistake-changed =
    This { $plot } { $aspect ->
        [Count] gave { $who }
       *[other] made { $who }
    } { $now }, but the basket wants { $wants }.
mistake-astray = This { $plot } sent { $who } { $side }. That way ends at a basket that wants { $wants }.
mistake-misdelivered = This { $plot } sent { $who } { $side }, to the wrong basket.
mistake-join = Two paths join on this vine, so { $who } went to the wrong basket.
mistake-shared = Two paths join on this vine. Keep them apart, or cross them on a thing like a grower.
mistake-corner = This { $plot } cannot turn a corner, so { $who } went straight on and fell off. Use a vine to turn.
mistake-stamped = This { $plot } makes every sprout { $now }, but the basket wants { $wants }.
mistake-more =
    { $who } is not { $wants } yet. It needs { $times ->
        [one] to go through a { $plot } once more
       *[other] to go through a { $plot } { $times } more times
    }.
mistake-through = This { $plot } let { $who } through, but the basket wants { $wants }.
mistake-unstopped = Nothing on this path stopped { $who }. The basket wants { $wants }.
mistake-unchanged = { $who } came, but the basket wants { $wants }. Change the sprout on its way.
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
        [Output] Pick the basket below, and place it.
    }

## Professor Hoot

hoot-name = Professor Hoot
hoot-hello = Hoo! Tap me for a hint.
hoot-first = Hoo! Watch the hand. Drag from the spring to the basket to lay vines.
hoot-first-carry = Hoo! Watch the hand. Drag the { $plot } onto the bed.
hoot-first-run = Your vines reach the basket. Now press Run!
hoot-stuck = Stuck? Tap me, and I will help.
hoot-more = Tap again for more
hoot-last = Tap again, and I will look at your garden
hoot-thinking = Hmm, let me look…
hoot-wrong = I tried your garden. { $why }
hoot-do-it = Do it
hoot-go-there = Go there
hoot-where = I would change something in the part that I have lit up.
hoot-where-burrow = Think about the burrow behind a rabbit hole.
hoot-go-in = Look inside the burrow “{ $name }”.
hoot-go-out = Look at the garden above ground.
hoot-ready = Your garden works as it is. Press Run!
hoot-stumped = Hoo… I cannot see a way either.
hoot-out-of-hints = Hoo! Those were all my hints. The arrow brings them back.
hoot-again = Tap me, and I will look again.
hoot-cheer = Hoo-ray!

## New plots, and how to play

demo-new = Something new
demo-of = A small garden with a { $plot } at work
demo-next = Next
demo-skip = Skip
demo-done = Got it
lesson-par = Small gardens earn a star
    .body = Each vine, spring, grower or basket is one plot. Rocks do not count. This garden has 5 plots. Use only a few plots, and you get a star!
lesson-ticks = Quick gardens earn a star
    .body = Tick, tick, tick! Each hop takes one tick. Fill the basket in only a few ticks, and you get a star. A small number under a sprout tells you when it starts.
lesson-counts = Sprouts can count
    .body = Every sprout carries a number, called its count. Most start at 0. A sprout with the sign #3 has a count of 3, and a basket with #3+ wants a count of 3 or more.
how-goal = Fill the baskets
    .body = Springs give sprouts, and each basket wants certain ones. The pictures on the left show which.
how-build = Build a way
    .body = Drag on the bed to lay vines. Drag other plots up from the tray. Tap a plot to turn it. Hold it to pick it up, and drop it on the lawn to weed it.
how-run = Press Run
    .body = The sprouts hop one step on each tick. If the goal has several boxes, your one garden must work for them all.
how-stars = Earn stars
    .body = You get one star for winning, one for using few plots and one for taking few ticks. Stars open new chapters.
how-hoot = Ask Professor Hoot
    .body = Tap him as often as you like. Hints cost nothing. If you win without letting him plant anything, you get an acorn.
