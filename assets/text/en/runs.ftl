## Verdicts

n-plots =
    { $plots ->
        [one] 1 plot
       *[other] { $plots } plots
    }
n-ticks =
    { $ticks ->
        [one] 1 tick
       *[other] { $ticks } ticks
    }
verdict-won = Won with { n-plots } in { n-ticks }.
verdict-won-par =
    Won with { n-plots } (par { $par_plots }) in { n-ticks } (par { $par_ticks }): { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }.
verdict-no-cases = Failed: the level has no cases yet, so nothing can solve it.
verdict-misfit = Failed: the garden does not fit the level.
verdict-cases-lost =
    Not solved: { $lost } of { $cases } cases { $lost ->
        [one] is
       *[other] are
    } not won.
outcome-won = Won in { n-ticks }.
outcome-failed = Failed after { n-ticks }.
outcome-unfinished = Unfinished after { n-ticks }.
outcome-stopped = Stopped on tick { $ticks }.
recording-capped = The recording reached its limit on memory and ends at tick { $tick }. The verdict covers the whole run.

## Causes

cause-fell = Sprout { $sprout } fell off at { $cell } on tick { $tick }: { $why }.
fell-nothing = there is nothing { $side }
fell-blocked = the { $plot } at { $cell } is in the way
fell-wrong-side = the { $plot } at { $cell } takes no sprouts from { $from }
cause-lost-in-call = Sprout { $sprout } was lost in the rabbit hole at { $cell } on tick { $tick }: { $why }.
call-no-such-garden = there is no burrow called “{ $garden }”
call-not-one-spring = “{ $garden }” does not have exactly one spring
call-circular = “{ $garden }” leads round in a circle with the same sprout, which could never end
call-lost-inside = a sprout was lost inside “{ $garden }”
call-stranded-inside = a sprout was left waiting inside “{ $garden }”
call-never-ends = “{ $garden }” was still going after { $limit } ticks
cause-spoiled = Sprout { $sprout } spoiled at { $cell } on tick { $tick }: it is { $is }, and the basket wants { $wants }.
cause-spoiled-count = Sprout { $sprout } spoiled at { $cell } on tick { $tick }: it has { $is }, and the basket wants { $wants }.
cause-wilted =
    Sprout { $sprout } wilted at { $cell } on tick { $tick }: { $allowed ->
        [0] none may wilt
       *[other] only { $allowed } may wilt
    } in this level.
cause-surplus =
    Sprout { $sprout } was one too many at { $cell } on tick { $tick }: the basket wants { $wanted ->
        [0] none
       *[other] only { $wanted }
    }.
cause-stranded = Sprout { $sprout } was stranded at { $cell }: it waited in the { $plot } from tick { $tick }, and no partner came.
partner-never-came = The likeliest partner is sprout { $sprout }, last seen at { $cell } in tick { $tick }.
partner-early = At { $cell } it missed sprout { $sprout }, which came { n-ticks } earlier.
partner-late = At { $cell } it missed sprout { $sprout }, which came { n-ticks } later.
cause-no-harvest = The garden has no basket.
cause-too-few = The basket at { $cell } wants { $wanted } and got { $arrived }
cause-too-few-alone = { $short }: no more came its way.
cause-too-few-wilted = { $short }: the first to wilt was sprout { $sprout }, at { $cell } on tick { $tick }.
cause-looping =
    The garden is looping: it repeats itself every { $period ->
        [1] tick
       *[other] { $period } ticks
    }.
cause-looping-sprout = { cause-looping } Sprout { $sprout } is still going, at { $cell }.
cause-out-of-time = The springs still had more to give at the limit of { n-ticks }.
cause-out-of-time-sprout = Sprout { $sprout } was still on its way, at { $cell }, at the limit of { n-ticks }.
cause-too-many-alive = More than { $limit } sprouts were alive at once.
cause-too-deep = More than { $limit } rabbit holes were inside each other.
cause-too-much-work = The cases took more than { $limit } steps and ticks together.
cause-cancelled = The run was stopped before its end.

## Misfits

site-inside = { $cell } of “{ $garden }”
end-noun =
    { $end ->
        [spring] spring
       *[harvest] basket
    }
misfit-size = The garden is { $found }, and the level is { $wanted }.
misfit-subgarden-size = The burrow “{ $garden }” is { $found }, and the level's is { $wanted }.
misfit-fixed = The level's { $plot } at { $site } must stay as it is.
misfit-subgarden-missing = The level's burrow “{ $garden }” is missing.
misfit-closed = Nothing may be added at { $site }: that burrow is not open.
misfit-dug = The burrow “{ $garden }” is larger than { $side }×{ $side }.
misfit-end-missing = The { end-noun } “{ $name }” is not placed yet.
misfit-end-unknown = The level's cases have no { end-noun } called “{ $name }”, as at { $cell }.
misfit-end-twice = There is a second { end-noun } called “{ $name }”, at { $cell }.
misfit-palette = The { $plot } at { $site } is not in the level's palette with those settings.
misfit-stock = The { $plot } at { $site } is one more than the palette has in stock.
misfit-plots = The garden has { $found } plots, and the level allows { $most }.

## Steps

column-tick = Tick
column-sprout = Sprout
column-cell = Cell
column-action = Action
column-value = Value
action-emit = emit
action-born = born
action-pass = pass
action-grow = grow
action-bounce = bounce
action-wait = wait
action-arrive = arrive
action-spoil = spoil
action-wilt = wilt
action-lose = lose
action-split = split
action-graft = graft
action-throw = throw

sprouts =
    { $count ->
        [one] sprout { $ids }
       *[other] sprouts { $ids }
    }
sprouts-range = sprouts { $first } to { $last }
step-emit = Springs up as a { $value }
step-born =
    { $count ->
        [one] Born when { $parents } splits
       *[other] Born when { $parents } join
    }
step-released = Goes on
step-ride =
    { $count ->
        [one] Rides a vine
       *[other] Rides { $count } vines
    }
step-pass = Passes the { $plot }
step-sent = Goes { $heading } at the { $plot }
step-change = Turns from { $old } to { $new }
step-count = Its count becomes { $count }
step-become = Becomes a { $value } at the { $plot }
step-bounce = Bounces off the { $plot }
step-wait = Waits { n-ticks } in the { $plot }
step-wait-on = Waits in the { $plot }, and is not let go
step-arrive = Arrives at the basket
step-spoil = Spoils at the basket
step-throw = Is thrown by the { $plot }
step-wilt = Wilts at the { $plot }
step-fall = Falls off
step-lose = Is lost in the { $plot }
step-split = Splits into { $children }
step-graft = Is grafted into { $children }
