## Why a file cannot be used

file-unreadable = The file cannot be read: { $reason }
file-missing = The file cannot be read, since it is not there.
file-unwritable = The file cannot be written, and is as it was: { $reason }
file-partly-written = The file was only partly written: { $reason } What it held before is in { $copy }.
file-is-a-folder = This is a folder. Give the name of a file.
file-open-in-tab = { $file } is open in a tab. Close that tab first, or pick another name.
file-damaged-recovery = This copy of unsaved work cannot be read, and has been set aside.
file-too-large = The file is larger than the limit of { $limit } MiB.
file-not-utf8 = This is not UTF-8 text. Save the file as UTF-8.
file-empty = The file is empty. It should hold `Garden(…)` or `Level(…)`.
file-too-deep = Brackets are nested deeper than the limit of { $limit }.
file-unnamed-values = Each value in the brackets of `{ $field }` needs its name before it, as in `(width: 2, height: 1)`.
file-hash = A comment starts with `//`, not with `#`.
file-invisible = There is an invisible character here ({ $code }). Delete it, or type a plain space in its place.
file-kind = A file starts with `Garden(`, `Level(`, `Season(`, `Plan(`, `Pack(`, `Handout(` or `HandIn(`. { $hint }
file-sort =
    { $sort ->
        [Season] a season
        [Plan] a plan
        [Pack] a pack's list of levels
        [Handout] a handout
        [HandIn] a hand-in
       *[Document] a garden or a level
    }
file-other-sort = This is { $found }, and { $wanted } is needed here.
file-leaves-pack = “{ $path }” is not a path inside the pack's folder. Write it from there, with `/` and without `..`.
file-listed-twice = “{ $path }” is listed twice.
file-no-manifest = This folder has no pack.ron, so it is not a pack yet.
file-empty-pack-id = A pack's `id` may not be empty.
file-other-pack = This hand-in is for another pack, “{ $id }”.
file-format-newer = The file has format { $found }, which is newer than this program's format { $known }. Update Sprout Garden to open it.
file-format-zero = There is no format 0. The format of this program is { $known }.
file-unknown =
    Unknown { $what ->
        [plot] plot
        [field] field
       *[name] name
    } `{ $name }`. { $hint }
file-did-you-mean = Did you mean `{ $name }`?
file-choose-from = The choices are { $names }.
file-twice =
    The { $what ->
        [plots] cell
        [subgardens] burrow
        [inputs] spring
        [outputs] basket
       *[field] field
    } `{ $name }` is named twice.
file-field-missing = The field `{ $name }` is missing.
file-unclosed = This text or comment is never closed.
file-cut-off = The file ends too soon: a closing bracket or quotation mark is missing.
file-bad-number =
    { $number } is out of range for `{ $field }`, which is a whole number from 0 to { $byte ->
        [1] 255.
       *[other] 4,294,967,295 at the very most.
    }
file-no-brackets = `{ $plot }` has no fields, so it has no brackets.
file-needs-brackets = `{ $plot }` has fields, so it needs brackets: `{ $plot }()`.
file-expected-fields = Expected named fields in round brackets for `{ $field }`, not `{ $found }`.
file-expected =
    Expected { $what ->
        [quotes] a plain double quotation mark (")
        [comma] a comma or a closing bracket
        [colon] a colon after the name
        [text] text in double quotation marks
        [number] a whole number
        [boolean] `true` or `false`
        [name] a name
        [list] a list in square brackets
        [map] entries in curly brackets
        [fields] named fields in round brackets
        [closing] a comma or the matching closing bracket
       *[end] the end of the file
    } here.
file-syntax = This cannot be understood: { $detail }.
file-not-a-cell = `{ $name }` is not the name of a cell. Cells are named like `B3`: column, then row.
file-cell-outside = The cell `{ $name }` is outside the grid, which runs from A1 to { $last }.
file-too-many-cells = The file's grids have more than the limit of { $limit } cells together.
file-only-in-seasons = `{ $plot }` can stand only on the main grid of a season.
file-corners = The corners { $one } and { $other } must be two different cells on one row or one column.
file-trail-short = A trail needs at least two corners.
file-trail-long = This trail has more than the limit of { $limit } cells.
file-too-many-pests = Wave { $wave } has more than the limit of { $limit } pests.
file-growth-on-plot = Nothing can grow at { $cell }, which has a fixed plot.
file-blight-sown = `Blight` is not a plant, and cannot be sown.

flaw-number = { $found } is out of range for `{ $field }`, which must be { $least } to { $most }.
flaw-rank = This golem has no rank `{ $rank }`. Its ranks are `Young`, `Grown`, `{ $one }` and `{ $other }`.
flaw-length = `{ $field }` must have { $least } to { $most } entries, and has { $found }.
flaw-length-exactly = `{ $field }` must have { $wanted } entries, and has { $found }.
flaw-side-twice = The sides clash: `{ $field }` uses the side “{ $side }”, which this plot already uses.
flaw-not-ascending = The ticks of `{ $field }` must be in ascending order.

## Share codes, pictures and progress

share-not-a-code = That is not a share code. A code starts with “sprout1:”.
share-newer = The code is from a newer version of Sprout Garden.
share-damaged = The code is damaged. Check that all of it was copied.
share-too-large = The code unpacks to more than the limit of { $limit } MiB.
picture-scaled = The garden is large, so a cell is { $pixels } pixels wide.
picture-cut = The run goes on, and the film is cut after tick { $tick }.
picture-ended = The run ends on tick { $tick }, so that is the one shown.
progress-newer = This progress is from a newer version of Sprout Garden, and is left as it is.
progress-damaged = This file of progress was damaged, and is kept under this name. All that could be read still counts.
