## The command line

cli-about = Design, debug and play dataflow puzzles. Without a command, it opens the window.
cli-after-help =
    Exit status: 0 for won, solved or no errors; 1 for any other result; 2 for a file or an argument that cannot be used.
    Results go to standard output, and messages and progress to standard error.
cli-window-file = A file to open in the window, or a folder of levels to play
cli-file = A garden, a plan, or a level or season whose stored solution is run
cli-level = Run the garden against this level's cases and rules, or the plan in this season
cli-thorny = Use the thorny variant of the level or season
cli-max-ticks = The tick limit of a garden, up to 10,000,000 [default: the level's, or 10,000]
cli-run = Run a garden or play a season, and say whether it wins, and if not, why
    .json = Print one JSON object
    .more =
        Examples:
          sprout-garden run mine.garden.ron
          sprout-garden run mine.garden.ron --level laps.level.ron --json
          sprout-garden run mine.plan.ron --level meadow.season.ron
cli-trace = Print every step of a run or of a season's round, or one sprout's lineage
    .pest = Print only the steps of this pest of a season
    .wave-held = The wave is over at tick { $ticks }, and the Heartwood stands.
    .wave-lost = The Heartwood loses its last leaf at tick { $ticks }.
    .health =
        health { $health }{ $by ->
            [0] {""}
           *[other] , by sprout { $by }
        }
    .case = Which of the level's cases to run, counted from 1
    .from = Leave out the steps before this tick
    .sprout = Print only this sprout's steps and its ancestors'
    .json = Print one JSON object a line
    .parents = { $step }, from { $parents }
    .more =
        Examples:
          sprout-garden trace laps.level.ron --case 2 --from 10
          sprout-garden trace mine.garden.ron --sprout 3 --json
          sprout-garden trace meadow.season.ron --round 4 --pest 2
cli-fmt = Rewrite files the way the editor saves them, keeping their comments
    .paths = Files, or folders whose .ron files are all formatted
    .check = Change nothing, and exit with 1 if a file would change
    .json = Print a JSON list of the files, and whether each differs from its formatted text
    .changed = Formatted { $file }
    .would-change = Would format { $file }
    .more =
        Example:
          sprout-garden fmt --check levels

cli-solve = Look for a level's solution with the fewest plots, then the fewest ticks, or for a season's plan with the most stars
    .not-a-plan = This file is not a plan. Add --force to replace it all the same.
    .planning = Planning for { $seconds } s
    .level = The level or season to solve
    .seconds = Stop after this long, with the best so far
    .out = Write the solved garden, or the season's plan, to this file
    .any = Stop at the first solution
    .force = Let --out replace a file that is not a garden, or for a season not a plan
    .not-a-garden = This file is not a garden. Add --force to replace it.
    .json = Print one JSON object
    .afresh = Ignore the stored solution
    .progress = { $seconds } s. { $findings }
    .bad-seconds = give a number of seconds that is 0 or more
    .would-replace = This is the level itself. Give another file for the solution.
    .more =
        The result is optimal or impossible when it is proved, and found or unknown when time ran out
        or the search left choices out. A season's result is found or unknown: the planner proves nothing.

        Examples:
          sprout-garden solve laps.level.ron --seconds 5 --out best.garden.ron
          sprout-garden solve meadow.season.ron --afresh --out best.plan.ron
cli-check = List the problems of gardens, levels and seasons
    .paths = Files, or folders whose .ron files are all checked
    .json = Print a JSON list of the errors and warnings
    .progress = Checking files
    .summary =
        { $files ->
            [one] 1 file
           *[other] { $files } files
        }: { $errors ->
            [one] 1 error
           *[other] { $errors } errors
        }, { $warnings ->
            [one] 1 warning
           *[other] { $warnings } warnings
        }.
    .more =
        Warnings do not change the exit status. A note says what the solver left unproved.

        Example:
          sprout-garden check levels

cli-render = Draw a garden or a season's round as a PNG, or its run as a looping GIF
    .out = The file to write, ending in .png or .gif
    .tick = The tick to show, or for a GIF the first one [default for a PNG: the garden at rest]
    .ending = The name must end in .png or .gif.
    .progress = Drawing: { $percent }%
    .more =
        A PNG is at most 4096 pixels a side. A GIF is at most 1024 pixels a side and 300 ticks long,
        and is cut soon after it has passed 8 MiB.

        Examples:
          sprout-garden render laps.level.ron --out laps.gif
          sprout-garden render meadow.season.ron --round 12 --out meadow.png
cli-share = Print a file as a share code of one line
    .file = A garden, a level, a season, a plan, a handout or a hand-in
    .without-solution = Leave out the solution of a level or season
cli-import = Turn a share code back into a file
    .code = The code, or - to read it from standard input
    .out = The file to write
    .force = Replace the file if it exists
    .exists = The file exists already. Add --force to replace it.
cli-completions = Print a script that completes this program's arguments in a shell
    .more =
        Example:
          sprout-garden completions bash > ~/.local/share/bash-completion/completions/sprout-garden

cli-error = error: { $error }
cli-output-failed = error: The output cannot be written: { $reason }
cli-progress =
    { $cases ->
        [1] Tick
       *[other] Case { $case } of { $cases }, tick
    } { $tick } of at most { $limit }, { $steps } steps
cli-case = Case { $number }: { $result }
cli-more-misfits = … and { $count } more.
cli-not-a-level = This is a garden, and a level is needed here.
cli-no-thorny = It has no thorny variant.
cli-no-such-case =
    There is no case { $case }: { $cases ->
        [0] the level has none.
        [1] there is only case 1.
       *[other] the cases count from 1 to { $cases }.
    }
cli-no-such-sprout =
    There is no sprout { $sprout }: { $births ->
        [0] the run has none.
       *[other] the run's sprouts count from 1 to { $births }.
    }

cli-hand-out = Write a whole pack as one file for pupils, with no solution in it
    .folder = The pack's folder, which has a pack.ron
    .out = The file to write, usually ending in .handout.ron
    .own-file = This file is part of the pack. Choose another name for the handout.
    .refused = Nothing was handed out, since the pack has errors.
    .done =
        { $count ->
            [one] Wrote 1 level to { $file }.
           *[other] Wrote { $count } levels to { $file }.
        }
cli-mark = Run every garden and plan of a class's hand-ins on a pack's levels and seasons
    .folder = The pack's folder
    .paths = Hand-ins, or folders whose .ron files are all marked
    .json = Print a JSON list, with an entry for each hand-in and each level
    .csv = Print the same rows as CSV
    .groups = For each level, group the gardens by how they fail, and flag loopholes
    .more = A cell of the table gives stars, plots and ticks, or for a season stars and difficulty. The status is 2 if a file could not be marked, and otherwise 0.

cli-waves = Play a season with this many waves
cli-round = Which round of a season to show, counted from 1 [default: 1]
cli-plan-needs-season = A plan is played in a season. Name that with --level.
cli-only-for-seasons = { $option } is only for seasons.
cli-not-for-seasons = { $option } is not for seasons.
cli-no-such-round = There is no round { $round }. The season ends in round { $rounds }.
cli-no-such-pest = There is no pest { $pest } in this round.
cli-season =
    .columns = Round Wave Ticks Thrown Squashed Leaves Sap Blight
    .progress = Playing the season
    .unfinished = The season is unfinished. { $why }
