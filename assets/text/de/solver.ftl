## What the solver found

solver-optimal = { n-plots }: Weniger geht nicht. { n-ticks }: Schneller geht es damit nicht.
solver-fewest = { n-plots }: Weniger geht nicht. Die bisher schnellste Lösung braucht { n-ticks }.
solver-found = Die bisher beste Lösung hat { n-plots } und braucht { n-ticks }. Die Zahl der Beete kann nicht unter { $least } liegen.
solver-impossible = Kein Garten kann dieses Level lösen.
solver-unknown =
    { $least ->
        [0] Bisher wurde keine Lösung gefunden.
       *[other] Bisher wurde keine Lösung gefunden. Die Zahl der Beete kann nicht unter { $least } liegen.
    }

## Problems

problem-thorny = In der dornigen Variante: { $problem }
problem-no-cases = Das Level hat keine Fälle und ist darum nicht lösbar.
problem-no-solution = Das Level hat keine gespeicherte Lösung.
problem-solution-misfit = Die Lösung passt nicht. { $why }
problem-solution-loses = Die Lösung gewinnt Fall { $case } nicht. { $why }
problem-par-missed = Par ist { $par_plots } für Beete und { $par_ticks } für Takte, aber die Lösung braucht { n-plots } und { n-ticks }, und der Löser hat nichts gefunden, was Par erreicht.
problem-teaches-disproved = Das Level soll das Beet „{ $plot }“ lehren, lässt sich aber auch ohne lösen.
problem-hole-to-nowhere = Das Hasenloch auf { $site } führt ins Leere: Es gibt keinen Bau namens „{ $name }“.
problem-not-one-spring = Der Bau „{ $name }“ braucht genau eine Quelle, hat aber { $springs }.
problem-id-twice = Die Kennung „{ $id }“ wird auch von { $file } benutzt. In einem Ordner würden beide ihren Spielstand teilen.
problem-par-beaten = Par ist { $par_plots } für Beete und { $par_ticks } für Takte, aber es gibt eine Lösung, die { n-plots } und { n-ticks } braucht.
problem-won-empty = Das Level ist gewonnen, ohne dass etwas gesetzt wird.
problem-loophole = Ein falscher Garten löst das Level. { $how } Diese Eingabe unterscheidet die beiden: { $input }.
problem-level-missing = Das Paket nennt „{ $name }“, aber diese Datei gibt es nicht.
problem-not-a-level = Das Paket nennt „{ $name }“, aber das ist kein Level.
problem-must-win-loses = Der Garten „{ $name }“ muss gewinnen, tut es aber nicht.
problem-must-fail-wins = Der Garten „{ $name }“ muss scheitern, gewinnt aber.
problem-unvisited-plot = { $plot } auf { $site } wird nie von einem Spross besucht.
problem-broken-joint = Ein Spross, der von { $site } { $side } geht, würde herunterfallen.
problem-feed-too-long = In Fall { $case } gibt „{ $name }“ den letzten Spross in Takt { $last }. Das ist zu spät, denn in Takt { $limit } läuft die Zeit ab.
problem-order-checks-nothing = Die Bestellung von „{ $name }“ prüft nichts: Beliebig viele Sprosse beliebiger Art würden passen.
problem-no-hints = Das Level hat keine Tipps.
problem-par-unproved = Die Suche hat nicht bewiesen, dass Par die kleinste Zahl an Beeten ist. Keine Lösung hat weniger als { $least }.
problem-teaches-unproved = Die Suche hat keine Lösung ohne { $plot } gefunden, aber nicht bewiesen, dass es keine gibt.

severity =
    { $severity ->
       *[Error] Fehler
        [Warning] Warnung
        [Note] Hinweis
    }

## Hoot, on the player's own garden

nudge-place = Setze dieses Beet ({ $plot }) auf das helle Feld.
nudge-turn = Ändere das helle Beet ({ $plot }) so wie gezeigt.
nudge-weed = Jäte das helle Beet ({ $plot }).
nudge-dig = Grabe den Bau „{ $name }“, damit dein Hasenloch irgendwohin führt.
nudge-widen = Der Bau „{ $name }“ ist dafür zu klein. Mach ihn { $width } × { $height } groß.
reason-changes = { $who } wird dort zu: { $after }.
reason-leads = Dann trägt es die Sprosse weiter, Richtung { $plot }.
reason-room = Das Feld wird gebraucht, für: { $plot }.
reason-elsewhere = Es wird woanders gebraucht.
reason-spare = Der Garten, an den ich denke, braucht es nicht.
solver-incomplete = { $findings } Die Suche deckt nicht alles ab, was dieses Level erlaubt.
problem-cases-differ = Fall { $case } nennt „{ $name }“ nicht, andere Fälle aber schon.
