## Design mode

palette-search = Find a plot
palette-none = No plot has those words.
palette-group =
    { $chapter ->
        [1] First shoots
        [2] Stamps and gates
        [4] Forks and grafts
        [5] Trellises
        [6] Time, loops and burrows
       *[other] Chapter { $chapter }
    }
overlay = Flow
layer-new = New plots are
layer-fixed = Fixed
    .about = The player finds these in place, and cannot change them.
layer-solution = Solution
    .about = The player must find these, or something as good.

levels-duplicate = Duplicate
levels-rename = Rename…
levels-recent = Recent files
levels-built-in = Built-in levels
levels-entry = { $chapter } · { $name }
library-copy = { $name } (copy)
library-bad-name = A file's name cannot be empty or hold a slash.
library-exists = A file of that name exists already.

garden = Garden
garden-name = Garden name
garden-about = A level adds cases, a palette and hints, so that others can play it.
level = Level
level-name = Level name
level-brief = Brief: what the player must do
level-id = Id
level-chapter = Chapter
level-size = Size
    .value = { $width } × { $height }
level-thorny = Thorny variant
    .about = A harder version. What you change while it is on show replaces the level's own.
variant-plain = Plain
variant-thorny = Thorny
level-palette = Palette
    .add = Add a plot
    .from-solution = Offer what the solution uses
    .from-solution-about = Adds each plot of the solution, with just enough stock.
    .unlimited = unlimited
    .tunable-stock = { $stock }, tunable
    .settings = Stock and settings of { $name }
    .stock = Limited stock
    .tunable = The player may tune it
    .about = The plots that the player may place.
level-constraints = Constraints
level-most-plots = Most plots
level-most-ticks = Most ticks
level-most-wilts = Most wilts
level-teaches = Teaches
    .nothing = nothing yet
    .choose = Choose what it teaches
    .about = The plots that no solution can do without.
level-par = Par
    .solution = The solution takes { n-plots } and { n-ticks }.
    .no-solution = Par comes from a solution that fits and wins.
    .all-fixed = Every plot is fixed, so the player has nothing to do. Select some and mark them as the solution.
    .take = Take par from the solution
    .plots = Par plots
    .ticks = Par ticks
    .set = Type a par
    .clear = Remove par

hints = Hints { $count }
hints-nth = Hint { $place }
hints-add = + Add a hint
hints-none = Hoo! Give me hints, from vague to exact.

cases = Cases
cases-own = The garden
cases-pick = Show { $case }
cases-edit = Edit
    .named = Edit { $case }
cases-done = Done
cases-debug = Debug { $case }
cases-show = Show { $site }
cases-end = “{ $name }”: { $what }
cases-end-name =
    { $end ->
       *[Input] Spring
        [Output] Basket
    }
cases-drop-end = Remove “{ $name }” from every case
cases-no-ends = Place a spring and a basket, and they show up here.
cases-add = + Add a case
cases-generate = Generate from the solution…
    .about = Varies case { $number }, and asks for just what the solution gives.
    .shapes = All shapes
    .colors = All colours
    .table = A truth table of the springs
    .counts = A range of counts
    .least = First count
    .most = Last count
    .mixes = Four random mixes
cases-name = Name of the case
cases-fill = Fill the orders from the solution
    .about = Asks for just what your solution gives in this case.
notice-not-filled = Your solution does not get through this case, so its orders stay as they are.
feed-enter = Row…
    .about = Click the sprouts in order. The first click starts a new row.
    .back = Take back the last
mend-offer = Offer it
mend-limit = Raise the limit
mend-drop = Take it out of the cases
mend-add = Add it to the cases
mend-weed = Weed it
mend-open = Open it to the player
edit-mend = mend a misfit
edit-comment = change a comment
edit-copy-in = copy from another level
inspector-comment = Comment
notice-copied-to = Copied to “{ $name }”.
copy-to = Copy to…
    .cases = Copy all cases to…
    .palette = Copy the palette to…
    .hints = Copy all hints to…
    .level = To “{ $name }”
    .none = Open the other level in a tab first.
palette = Plots

subgardens =
    { $count ->
        [0] Burrows
       *[other] Burrows { $count }
    }
subgardens-none = A rabbit hole sends sprouts through a burrow. Double-click a rabbit hole to go in.
subgardens-dig = + Dig a burrow
subgarden-new = burrow
subgarden-name = Burrow name
subgarden-open = Open
    .about = The player may fill its empty cells.
subgarden-dug = dug by the solution

cases-remove = Remove case { $number }

problems =
    { $count ->
        [0] Problems
       *[other] Problems { $count }
    }
problems-none = Nothing is wrong.
problems-none-yet = Nothing is wrong so far. The solver is still looking.
problems-witness = Show that solution

solver = Solver
solver-start = Search for the best solution
solver-stop = Searching… Stop
solver-more = Keep searching
solver-show = Show it
solver-hide = Hide it
solver-adopt = Adopt it
    .about = Makes it your solution, and keeps the old one under Solutions.
solver-par = Make it par
solver-needed = Proved to be needed: { $plot }.
solver-not-needed = There is a solution without the { $plot }.
solver-need-open = Looking for a solution without the { $plot }.
solver-need-given = The { $plot } is in every garden anyway, so there is nothing to prove.
solver-need-unsolvable = The level has no solution, with the { $plot } or without.
solver-no-level = The solver works on a level that has at least one case.
solver-is-own = That is your solution.
solver-at-par =
    { $count ->
        [0] No garden meets par.
        [one] Only one garden meets par.
       *[other] { $count } different gardens meet par.
    }
    .some =
        { $count ->
            [0] No garden that meets par was found.
            [one] At least one garden meets par.
           *[other] At least { $count } different gardens meet par.
        }
    .not-yet = The gardens that meet par are not counted yet.
    .no-par = Set a par to see the gardens that meet it.
    .browse = Browse
    .next = Next
    .previous = Previous
    .place = { $number } of { $count }
chart =
    .ticks = ticks
    .plots = plots
    .label = { $plots }, { $ticks }
    .own-label = { $plots }, { $ticks } · yours
    .other = A garden with { n-plots } and { n-ticks }
    .own = Your solution, with { n-plots } and { n-ticks }
showing = Showing: { $garden }
    .choose = The garden on show
    .own = your solution
    .own-short = yours
    .best = solver's best
    .loophole = loophole
    .without = without the { $plot }
    .trade-off = trade-off
    .at-par = par garden { $number }
showing-back = Back to yours
showing-adopt = Adopt
showing-keep = Keep
showing-status = This is not your solution. The cases and Debug run this garden, and Esc goes back to yours.
refusal-other-garden = This is not your solution. Adopt this garden to change it, or go back to yours.
cases-extra = New case
named = Solutions { $count }
named-no-level = A level can keep several gardens here. This is a plain garden.
named-about = Keep other right gardens, and wrong ones that you want your cases to catch. Every edit runs them again. Players never get them.
named-add = + Keep a copy of your solution
named-new = Another garden
named-earlier = Earlier solution
named-name = Name of the garden
named-must =
    { $must ->
        [Win] must win
       *[Fail] must fail
    }
    .of = What “{ $name }” must do
named-keep-as = Keep it as “{ named-must }”
named-wins = Wins with { n-plots } in { n-ticks }.
named-loses = Loses case { $case }. { $why }
edit-named = change a named garden
loophole-title = A wrong garden earns { n-stars }.
loophole-input = { $how } This input tells the two apart: { $input }.
loophole-add = Add that case
loophole-debug = Debug it
loophole-fine = It is fine
loophole-none = No wrong garden was found that wins the cases.
    .are-all = Every garden that wins the cases is right.
    .no-solution = The search for a wrong garden needs a solution that wins.
    .not-yet = The search for a wrong garden is not done yet.
    .about = The search is for gardens that win your cases, but differ from your solution on similar input.
loophole-all = The cases are the whole task
    .about = Then every garden that wins them is right, and no loophole is looked for.
difference-one = It differs at { $site }. Its { $its }: { $its_does } Your { $yours }: { $yours_does }
difference-kind = At { $site }, its { $its } stands in place of your { $yours }.
difference-test = Its { $plot } at { $site } tests for { $its }, and yours for { $yours }.
difference-none = It is the same as your solution.
difference-cells =
    { $count ->
        [one] It differs from yours in 1 cell.
       *[other] It differs from yours in { $count } cells.
    }
difference-more = It has more of these: { $plots }.
difference-fewer = It has fewer of these: { $plots }.
difference-from = { $what } from “{ $name }”
