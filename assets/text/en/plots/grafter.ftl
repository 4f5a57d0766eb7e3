plot-grafter = Grafter
    .about = Waits for a sprout on each of its sides, and joins them into one.
    .does =
        Waits for sprouts from { $from }, and sends one { $to }. { $mode ->
           *[First] It is like the one that came first.
            [Merge] It has the first side's shape, the last side's colour and all their counts.
            [Recipe] { $Recipe }Any others wilt.
        }
    .mode-First = First
    .mode-Merge = Merge
    .mode-Recipe = Recipe
    .Recipe = Recipe
    .Recipe-item = From { $needs } it makes a { $makes }.
    .needs = Needs
    .makes = Makes
