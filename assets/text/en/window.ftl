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
main-garden = main garden
board = Garden grid
remove = Remove
remove-named = Remove { $name }
add-named = + { $name }
move-up = Move { $name } up
move-down = Move { $name } down
progress = Tick { $tick }, { $steps } steps
case = Case { $number }
sprout = Sprout { $sprout }
glyph-any = any
glyph-none = none

notice-saved = Saved { $file }.
notice-reloaded = The file changed on disk, and was loaded again.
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
trouble-progress = There is trouble with your saved progress. { $error }
trouble-keep = Keep my edits
trouble-load = Load the file

## The status line

status-empty = { $cell } · Empty. A sprout that steps here is lost.
status-plot =
    { $cell } · { $plot }{ $fixed ->
        [1] , fixed
       *[0] {""}
    }. { $does }
status-broken = { $line } Here a sprout that goes { $sides } would fall off.
status-click = { $line } Click: { $name }.
status-start = Pick a spring from the palette and click a cell. Then drag a path to a harvest.
status-tool =
    { $tool ->
       *[0] Click to place, click again to turn, and right-click to weed. Drag with a vine to lay a path.
        [1] Drag to lay vines. The path runs through other plots.
        [2] Drag to select, and drag the selection to move it.
        [3] Click or drag to weed.
        [4] Click a plot to paint with it.
    }
status-sprout = Sprout { $sprout }. Click to follow it.
status-debug = Click a sprout to follow it. Right-click a cell for a breakpoint.
status-tending = Click a sprout to see its story.
status-ghost = This is the solver's garden. Click or press Escape to see your own.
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
dialog-path = Path
    .body = This desktop has no file dialogs, so type the path. A name alone is taken to be in { $folder }.
dialog-replace = Replace the file?
    .body = { $file } holds something other than what you opened.
    .exists = { $file } is already there.
    .yes = Replace it
dialog-recover = Bring back unsaved work?
    .body = Sprout Garden closed while there were unsaved changes to { $file }.
    .new = a new file
    .yes = Bring it back
    .no = Throw it away
    .later = Ask next time
dialog-rename = Rename the file
    .field = New name
    .yes = Rename
dialog-resize = Resize the grid
    .body = Add cells at any edge, or take them away with a minus.
    .edge =
        { $side ->
           *[0] Right edge
            [1] Bottom edge
            [2] Left edge
            [3] Top edge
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
    .more = Keys 1 to 9 pick from the palette. The wheel zooms, and the middle button or Alt with a drag pans. On the timeline the wheel scrolls, and with Ctrl it zooms.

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
inspector-pick-garden = Pick a sub-garden
inspector-add-side = + Add a side
inspector-remove-side = Remove the last side
inspector-enter = Go into “{ $name }”
inspector-dig = Dig “{ $name }”
inspector-layer = Belongs to
inspector-own = When run without the level
inspector-in-case =
    { $end ->
       *[0] Gives
        [1] Wants
    }, in case { $number }
export-busy = A picture is still being saved. Wait for it, or stop it first.
settings-scale-limited = Make the window larger to get all of that size.
