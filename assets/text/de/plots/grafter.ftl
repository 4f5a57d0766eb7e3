plot-grafter = Pfropfer
    .noun = Pfropfer
    .about = Wartet an jedem seiner Eingänge auf einen Spross und verbindet sie zu einem.
    .does =
        Wartet auf Sprosse von { $from } und schickt einen { $to }. { $mode ->
           *[First] Er gleicht dem, der zuerst kam.
            [Merge] Er hat die Form von der ersten Seite, die Farbe von der letzten und die Summe aller Zahlen.
            [Recipe] { $Recipe }Alle anderen welken.
        }
    .mode-First = Erster
    .mode-Merge = Mischen
    .mode-Recipe = Rezept
    .Recipe = Rezept
    .Recipe-item = Treffen sich { $needs }, entsteht ein { $makes }.
    .needs = Zutat
    .makes = Ergibt
