## What the solver found

solver-optimal = { n-plots } is the fewest possible, and with those { n-ticks } is the fastest.
solver-fewest = { n-plots } is the fewest possible. The fastest so far takes { n-ticks }.
solver-found = The best so far has { n-plots } and takes { n-ticks }. No solution has fewer than { $least }.
solver-impossible = No garden can solve this level.
solver-unknown =
    { $least ->
        [0] No solution was found so far.
       *[other] No solution was found so far. None has fewer than { $least } plots.
    }

## Problems

problem-thorny = In the thorny variant: { $problem }
problem-no-cases = The level has no cases, so nothing can solve it.
problem-no-solution = The level has no stored solution.
problem-solution-misfit = The solution does not fit. { $why }
problem-solution-loses = The solution does not win case { $case }. { $why }
problem-par-missed = Par is { $par_plots } plots and { $par_ticks } ticks, but the solution takes { n-plots } and { n-ticks }, and the solver found nothing that meets par.
problem-teaches-disproved = The level claims to teach the { $plot }, but can be solved without one.
problem-hole-to-nowhere = The rabbit hole at { $site } leads nowhere: there is no burrow called “{ $name }”.
problem-not-one-spring = The burrow “{ $name }” needs exactly one spring, and has { $springs }.
problem-id-twice = The id “{ $id }” is also used by { $file }, so in one folder the two would share their progress.
problem-par-beaten = Par is { $par_plots } plots and { $par_ticks } ticks, but there is a solution with { n-plots } and { n-ticks }.
problem-won-empty = The level is won with nothing placed.
problem-loophole = A wrong garden solves the level. { $how } This input tells the two apart: { $input }.
problem-level-missing = The pack lists “{ $name }”, but there is no such file.
problem-not-a-level = The pack lists “{ $name }”, which is not a level.
problem-must-win-loses = The garden “{ $name }” must win, but does not.
problem-must-fail-wins = The garden “{ $name }” must fail, but wins.
problem-unvisited-plot = No sprout ever visits the { $plot } at { $site }.
problem-broken-joint = A sprout that goes { $side } from { $site } would fall off.
problem-feed-too-long = In case { $case }, “{ $name }” gives its last sprout on tick { $last }, too late for the limit of { $limit } ticks.
problem-order-checks-nothing = The order of “{ $name }” checks nothing: any number of sprouts of any kind would do.
problem-no-hints = The level has no hints.
problem-par-unproved = The search did not prove that par is the fewest plots. No solution has fewer than { $least }.
problem-teaches-unproved = The search found no solution without the { $plot }, but did not prove that there is none.

severity =
    { $severity ->
       *[Error] error
        [Warning] warning
        [Note] note
    }

## Hoot, on the player's own garden

nudge-place = Put this { $plot } on the lit cell.
nudge-turn = Change the lit { $plot } like this.
nudge-weed = Weed the lit { $plot }.
nudge-dig = Dig the burrow “{ $name }”, so that your rabbit hole leads somewhere.
nudge-widen = The burrow “{ $name }” is too small for the job. Make it { $width } × { $height }.
reason-changes = It turns { $who } into a { $after }.
reason-leads = Then it carries sprouts on towards the { $plot }.
reason-room = The { $plot } needs that cell.
reason-elsewhere = It is needed in another place.
reason-spare = My way works without it.
solver-incomplete = { $findings } The search does not cover every choice that this level allows.
problem-cases-differ = Case { $case } says nothing of “{ $name }”, which other cases name.
