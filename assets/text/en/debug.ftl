## Debug mode

debug-play = Run
debug-pause = Pause
debug-speed = Speed
debug-full-speed = Fastest
debug-of =
    of { $last }{ $growing ->
        [1] {" "}so far
       *[0] {""}
    }
debug-leap = Ticks to step by
debug-next-fault = Next fault: tick { $tick }
debug-previous-fault = Previous fault: tick { $tick }
debug-differs = The new run differs from tick { $tick }
debug-same = The new run is the same
compare = Compare with…
    .before-edit = Before the last edit
    .nothing = There is no other run yet. Edit a plot, or add a case.
    .parting = The runs first differ at tick { $tick }
    .same = The runs are the same
    .title = On the right: { $run }
    .end = Stop comparing
debug-case =
    .won = { $case } · won
    .failed = { $case } · failed
debug-period = loops every { n-ticks }
debug-traffic = Traffic
debug-timeline = Timeline
    .chart = Lineage timeline
    .lanes = Scroll the lanes
debug-dashboard = Dashboard
debug-sprouts = Sprouts
debug-plots = Plots
debug-plot = Edit
debug-breakpoints =
    { $count ->
        [0] Breakpoints
       *[other] Breakpoints { $count }
    }
debug-calls =
    { $count ->
        [0] Calls
       *[other] Calls { $count }
    }
    .none = When a sprout goes down a rabbit hole, Step into follows it.
debug-call = “{ $garden }” from { $cell }: { $value } → { $out }
    .lost = lost
    .many = { $count } sprouts
debug-no-call = No sprout calls a burrow in this tick.
debug-no-break-after = No breakpoint stops after this tick.
debug-no-break-before = No breakpoint stops before this tick.

column-id = Id
column-count = Count
column-heading = Heading
column-status = Status
column-plot = Plot
status-moving = moving
status-waiting = waiting
status-held = held, { $left } left
status-ended =
    { $action ->
       *[arrive] arrived
        [spoil] spoiled
        [wilt] wilted
        [lose] lost
        [split] split
        [graft] grafted
        [throw] thrown
    }
table-filter = Filter
table-ended = Ended too
table-rows =
    { $cut ->
        [1] the latest { $count }
       *[0] { $count }
    } listed
table-sort = Sort by { $column }
table-none = Nothing at this tick. Step to another.
table-no-match = No row has those words.

lineage = Lineage
lineage-none = Click a sprout on the board, the timeline or the table to follow it.
lineage-of = Lineage of sprout { $sprout }
lineage-family = Family only
lineage-why = Why
    .aspect = { $aspect }?
lineage-parents =
    { $count ->
        [one] Parent
       *[other] Parents
    }
lineage-children =
    { $count ->
        [one] Child
       *[other] Children
    }
lineage-go-to = Go to sprout { $sprout }

why = What went wrong?
why-go = Go to tick { $tick }
lineage-laps = Goes round { $laps } more times. Click to unfold.
    .fold = Fold the laps
why-outside = In the main garden: { $cause }
    .go = Go to that fault
why-first-lap = Go to the first lap
why-sprout = Go to sprout { $sprout }
why-inside = Go to the cause inside
why-origin =
    Where did it get that { $aspect ->
       *[Shape] shape
        [Color] colour
        [Count] count
    }?

breakpoints-none = Right-click a cell, or add one here. All that a breakpoint names must hold for one step.
breakpoints-add = + Add a breakpoint
breakpoints-nth = Breakpoint { $place }, { $garden }
breakpoints-cell = any cell
breakpoints-garden = Garden to stop in
breakpoints-any-action = any action
breakpoints-tick = Only on tick

dashboard-waiting = The charts come when the recording is done.
dashboard-alive = alive
dashboard-held = held
dashboard-arrivals = Arrivals
dashboard-journey = From spring to basket
    .none = Nothing arrives.
    .ticks = { $least } to { $most } ticks, { $mean } on average
dashboard-queues = Longest queues
    .one = { $cell } holds up to { $count }
    .none = Nothing is ever held.
dashboard-first = Arrivals at the first { $shown } of { $all }
