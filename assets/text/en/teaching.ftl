more-of = More for { $name }
pack = Pack
pack-none = A pack is a folder of levels, which you hand out to a class as one file.
pack-make = Make this folder a pack
    .about = Adds a pack.ron that lists the levels in the order that they have now.
pack-count =
    { $count ->
        [one] 1 level
       *[other] { $count } levels
    }{ $flawed ->
        [0] { "" }
        [one] { " " }· 1 needs a look
       *[other] { " " }· { $flawed } need a look
    }
pack-row = Open { $name }
    .garden = a plain garden
    .no-par = no par
    .par = par { n-plots }
    .proved = { n-plots } · proved
    .unsaved = not saved yet
pack-too-early = It needs the { $plot } before “{ $level }” teaches it.
pack-undo = Undo the last change to the pack
pack-rename-file = Rename the file…
pack-remove = Move to the trash
pack-remove-chapter = Remove, and keep its levels
pack-up = Move up
pack-down = Move down
pack-to-drafts = Make it a draft
pack-to-chapter = Move to { $chapter }
pack-level-here = Add a level here…
pack-empty-chapter = No levels yet.
pack-add-level = + Level
pack-add-chapter = + Chapter
notice-trashed = Moved to the trash, in { $folder }. Undo, in the Pack tab, brings it back.
pack-add-open = + The open level
pack-drafts = Drafts
    .about = Drag a level here to keep it out of the handout.
pack-plots = Where plots come in
    .none = No level uses a plot yet.
    .first = { $plot }: { $level }
    .untaught = { $plot }: { $level } (never taught)
naming-new-pack = New pack
    .body = Name the pack. It gets a folder of its own, inside the one that you choose next.
naming-choose-folder = Choose where…
naming-make-here = Make the pack here
naming-pack = Rename the pack
naming-new-chapter = New chapter
naming-chapter = Rename the chapter
naming-new-level = Name the new level
naming-level = Rename the level
naming-add = Add
deliver-file = Save as a file…
deliver-code = Copy as a code
hand-out = Hand out “{ $name }”
    .body = Pupils get these levels, without solutions, named gardens, comments or drafts.
    .hoot = Hoot may go beyond the written hints
    .hoot-about = Without this, he never works out the next step. That keeps the answer out of sight, but it is not a lock.
    .try = Try it as a pupil
    .unsaved = Not saved yet: { $levels }.
    .save = Save them
    .empty = The pack has no level yet.
    .checking = Checking the levels: { $done } of { $all }.
    .ready =
        { $count ->
            [one] The level is checked, and has no error.
           *[other] All { $count } levels are checked, and none has an error.
        }
hand-in = Hand in “{ $name }”
    .body = Your best garden for each level goes to your teacher. Write your name first.
    .name = Your name
    .not-won = not won
    .nothing = not started
players = Who is playing?
    .body = Each player has their own stars and gardens. Click your name.
    .name = Name of the player
    .new-name = A new player's name
    .add = Add the player
    .afresh = Start afresh
    .swap = Go back to earlier progress
    .remove = Remove the player
    .bring-back = Bring back { $name }
players-now = Player: { $name }
players-unnamed = No name yet
marks = Marks
marks-no-pack = To mark a hand-in, first open its pack with File › Open a pack….
marks-empty = No hand-ins yet. Add their files or their folder, drop them here, or paste any number of codes at once.
marks-add-files = Add files…
marks-add-folder = Add a folder…
marks-paste = Paste codes…
marks-csv = Save as CSV…
marks-clear = Clear the list
    .about = Starts over for another class. No file is deleted.
    .confirm = Yes, clear it
marks-progress = Marking: { $done } of { $all }
marks-count =
    { $pack } · { $count ->
        [one] 1 hand-in
       *[other] { $count } hand-ins
    }
marks-status = A cell gives stars, plots and ticks. Click it to open that garden, or click a level to see how the class did there.
marks-remarks = Not marked: { $count }
marks-unknown = { $file }: The pack has no level with the id “{ $id }”.
marks-cell = { $player }, { $level }: { n-stars }
marks-par = Par is { n-plots } and { n-ticks }.
marks-studying = Looking for loopholes…
marks-group = { $count } × { $words }
marks-missing = Nothing was handed in.
marks-lost = Case { $case }: { $why }
marks-loophole = Wins through a loophole. It goes wrong on: { $input }.
marks-won = Wins with { n-stars }.
marks-player = Player
marks-stars = Stars
