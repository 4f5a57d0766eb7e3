## The window as a whole

window-title =
    { $unsaved ->
        [1] { $file } (unsaved)
       *[0] { $file }
    } – Sprout Garden
launch-failed = The window cannot open: { $why }. The commands run, trace, check and the rest need no window: see --help.
launch-no-display = there is no display
launch-no-driver = there is no graphics driver (on Linux, install Mesa's Vulkan drivers)
launch-no-library = a system library seems to be missing ({ $detail })
app-name = Sprout Garden
untitled = Untitled
new-level-name = New level
file-state-saved = { $file } · saved
file-state-unsaved = { $file } · unsaved
file-state-copy = { $file } · not in a file yet
picker-filter = Gardens and levels
tab =
    { $unsaved ->
        [1] Tab { $name }, unsaved
       *[0] Tab { $name }
    }
tab-close = Close { $name }
tab-new = New tab
tab-all = All { $count } tabs
main-garden = main garden
board = Garden grid
remove = Remove
remove-named = Remove { $name }
add-named = + { $name }
move-up = Move { $name } up
move-down = Move { $name } down
progress = Tick { $tick }, { $steps } steps
case = Case { $number }
    .named = { $number } · { $name }
sprout = Sprout { $sprout }
glyph-any = any
glyph-none = none
glyph-then = then
glyph-and = and
glyph-tally = { $arrived } of { $wanted }

notice-saved = Saved { $file }.
notice-reloaded = { $file } changed on disk, and was loaded again.
notice-recovered =
    { $count ->
        [one] Your unsaved work is back.
       *[other] Your unsaved work is back, in { $count } tabs.
    }
notice-other-window = This garden was changed in another window. Undo brings back what was here.
notice-generated-stale = The level changed while the cases were being made. Generate them again.
job-not-started = The work could not be started: { $reason }
job-panicked = The work broke off because of a fault in Sprout Garden: { $reason }
notice-copied = Copied.
notice-code-copied = The share code is on the clipboard: { $length } characters.
notice-level-changed = This level has changed, and some of your plots had no place. Your earlier garden is under More.
export-drawing = Drawing…
notice-holding = Click or press Enter to put it down. R turns it, and Escape lets go.
notice-not-plots = The clipboard holds no plots: { $error }
notice-no-watch = Changes on disk will not be noticed: { $reason }
notice-no-backup = No recovery copy could be kept: { $error }
notice-generated =
    { $made ->
        [one] Made 1 case.
       *[other] Made { $made } cases.
    }{ $left_out ->
        [0] {""}
       *[other] {" "}Left out { $left_out } that the solution cannot handle.
    }

trouble-unusable =
    The file on disk cannot be used, so the last good version stays open. { $line ->
        [0] { $cause }
       *[other] Line { $line }: { $cause }
    }
trouble-conflict = The file changed on disk while you have unsaved edits. Whichever you choose, Undo brings back the other.
trouble-progress = There is trouble with your saved progress.
trouble-keep = Keep my edits
trouble-load = Load the file
trouble-save = Save it again

## The status line

status-empty = Empty. A sprout that steps here is lost.
status-plot =
    { $plot }{ $fixed ->
        [1] , staked down
       *[0] {""}
    }. { $does }
status-broken = { $line } Here a sprout that goes { $sides } would fall off.
status-click = { $line } Click: { $name }.
status-start = Pick a spring and put it on the bed. Then drag a path to a basket.
status-player = Drag to lay vines. Tap a vine to turn it. Press and hold to pick something up.
status-hold = { $line } Hold it to pick it up.
status-lifted = Drop it on an empty spot to move it, on something else to swap, or on the grass to weed it.
status-trail = The yellow trail is the way that the sprout took. The red ring is where it went wrong.
status-tool =
    { $tool ->
       *[Brush] Click to place, click again to turn, and right-click to weed. Drag with a vine to lay a path.
        [Path] Drag to lay vines. The path runs through other plots.
        [Select] Drag to select, and drag the selection to move it.
        [Weeder] Click or drag to weed.
        [Eyedropper] Click a plot to paint with it.
    }
status-sprout = Sprout { $sprout }. Click to follow it.
status-debug = Click a sprout to follow it. Right-click a cell for a breakpoint.
overlay-tick = t{ $tick }
overlay-late = { n-ticks } late

## Dialogs

dialog-cancel = Cancel
dialog-close = Close
dialog-open = Open
dialog-discard = Don't save
dialog-unsaved = Save { $file }?
    .body = Your changes are lost if you don't.
dialog-error = That did not work
dialog-picker = Pick a file in the dialog that has opened.
dialog-progress = Your progress could not be saved
    .body = If you quit now, your latest stars and plots are lost. { $error }
    .again = Try again
    .quit = Quit anyway
dialog-orders = Replace your orders?
    .body =
        { $count ->
            [one] One case with the same springs has orders that differ from what the solution gives.
           *[other] { $count } cases with the same springs have orders that differ from what the solution gives.
        }
    .keep = Keep mine
    .replace = Replace them
dialog-notices = Sprout Garden is built with these fonts and libraries, under these licences.
dialog-path = Path
    .body = This desktop has no file dialogs, so type the path. A name alone is taken to be in { $folder }.
dialog-replace = Replace the file?
    .body = { $file } holds something other than what you opened.
    .exists = { $file } is already there.
    .yes = Replace it
dialog-rename = Rename the file
    .field = New name
    .yes = Rename
dialog-resize = Resize the grid
    .body = Add cells at any edge, or take them away with a minus.
    .edge =
        { $side ->
           *[Right] Right edge
            [Down] Bottom edge
            [Left] Left edge
            [Up] Top edge
        }
    .size = The grid will be { $width } × { $height }.
    .impossible = Each side of a grid is 1 to 256 cells.
    .plot = the { $plot } at { $cell }
    .lost = This removes { $plots }. Undo brings them back.
    .yes = Resize
dialog-play-or-edit = Play “{ $file }”, or design it?
    .body = Design shows a level's solution.
dialog-reveal = See the solution?
    .body = In Design you can change “{ $level }”, but you will also see how it is solved.
    .no = Keep playing
    .own = Design my own
    .yes = Show the solution
dialog-copy-code = Share this level
    .body = The code is one line of text that holds the whole level. Anyone can paste it into their Sprout Garden.
    .solution = Send the solution along
dialog-paste-code = Open a share code
    .body = Paste the code here. It starts with “sprout1:”.
    .field = Share code
dialog-palette = Type a command
    .none = No command has those words.
dialog-keys = These work in this mode.
    .more = Keys 1 to 9 pick from the palette. The wheel or two fingers pan, and so does a drag with Space, Alt or the middle button. A pinch, or the wheel with Ctrl, zooms.

## Settings

language-name = English
settings = Settings
settings-language = Language
settings-system = As the system
settings-theme = Look
settings-light = Light
settings-dark = Dark
settings-scale = Size of everything
settings-percent = { $percent }%
settings-effects = Sound effects
settings-music = Music
settings-motion = Reduce motion
    .about = Turns off gliding, bouncing and flashes.
settings-open = Open every level
    .about = For teachers: no chapter, level or thorny variant is locked.
settings-search = Run the solver while I design
    .about = When this is off, it searches only when you ask.

## Fields

field-number-of = { $name }: number
field-side = { $name }: { $side }
field-from = from { $side }
field-min-count = Count at least
field-max-count = Count at most
field-popup = Settings
feed-page = Page
feed-add = Add a sprout
feed-sprout = Sprout { $place }
feed-mode =
    { $mode ->
       *[Single] Just one
        [Burst] All at once
        [Timed] Timed
        [At] At ticks
        [Continuous] Until full
    }
feed-count = count
feed-every = every
feed-ticks = Ticks, as in 0, 3, 4
order-count = How many
order-expects = of
order-sequence = In turn
order-add = Add to the sequence
order-turn = Turn { $place }

inspector = Inspector
inspector-empty = Select a plot to see its settings.
inspector-title =
    { $count ->
        [one] { $plot } at { $cell }
       *[other] { $plot } × { $count }
    }
inspector-nth = { $name } { $place }
inspector-finds-way = Finds its own way out
inspector-pick-garden = Pick a burrow
inspector-add-side = + Add a side
inspector-remove-side = Remove the last side
inspector-enter = Go into “{ $name }”
inspector-dig = Dig “{ $name }”
inspector-layer = Belongs to
inspector-own = When run without the level
inspector-in-case =
    { $end ->
       *[Input] Gives
        [Output] Wants
    }, in case { $number }
export-busy = A picture is still being saved. Wait for it, or stop it first.
settings-scale-limited = Make the window larger to get all of that size.
