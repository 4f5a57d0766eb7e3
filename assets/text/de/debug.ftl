## Debug mode

debug-play = Start
debug-pause = Pause
debug-speed = Tempo
debug-full-speed = Maximal
debug-of =
    von { $last }{ $growing ->
        [1] {" "}bisher
       *[0] {""}
    }
debug-leap = Takte pro Sprung
debug-next-fault = Nächster Fehler: Takt { $tick }
debug-previous-fault = Voriger Fehler: Takt { $tick }
debug-differs = Der neue Lauf ist ab Takt { $tick } anders
debug-same = Der neue Lauf ist gleich
compare = Vergleichen mit…
    .before-edit = Vor der letzten Änderung
    .nothing = Es gibt noch keinen anderen Lauf. Ändere ein Beet oder füge einen Fall hinzu.
    .parting = Erster Unterschied in Takt { $tick }
    .same = Die Läufe sind gleich
    .title = Rechts: { $run }
    .end = Vergleich beenden
debug-case =
    .won = { $case } · gewonnen
    .failed = { $case } · gescheitert
debug-period = Schleife über { n-ticks }
debug-traffic = Verkehr
debug-timeline = Zeitleiste
    .chart = Zeitleiste der Herkunft
    .lanes = Spuren scrollen
debug-dashboard = Übersicht
debug-sprouts = Sprosse
debug-plots = Beete
debug-plot = Ändern
debug-breakpoints =
    { $count ->
        [0] Haltepunkte
       *[other] Haltepunkte { $count }
    }
debug-calls =
    { $count ->
        [0] Aufrufe
       *[other] Aufrufe { $count }
    }
    .none = Schlüpft ein Spross in ein Hasenloch, folgst du ihm mit „Hineinspringen“.
debug-call = „{ $garden }“ von { $cell }: { $value } → { $out }
    .lost = verloren
    .many = { $count } Sprosse
debug-no-call = In diesem Takt ruft kein Spross einen Bau auf.
debug-no-break-after = Nach diesem Takt greift kein Haltepunkt.
debug-no-break-before = Vor diesem Takt greift kein Haltepunkt.

column-id = Nr.
column-count = Zahl
column-heading = Richtung
column-status = Status
column-plot = Beet
status-moving = unterwegs
status-waiting = wartet
status-held = hält, noch { $left }
status-ended =
    { $action ->
       *[arrive] angekommen
        [spoil] verdorben
        [wilt] verwelkt
        [lose] verloren
        [split] geteilt
        [graft] gepfropft
        [throw] geworfen
    }
table-filter = Filter
table-ended = Auch beendete
table-rows =
    { $cut ->
        [1] die letzten { $count }
       *[0] { $count }
    } gezeigt
table-sort = Nach { $column } sortieren
table-none = In diesem Takt gibt es nichts. Geh zu einem anderen.
table-no-match = Keine Zeile enthält diese Wörter.

lineage = Herkunft
lineage-none = Klicke im Garten, in der Zeitleiste oder in der Tabelle auf einen Spross, um ihm zu folgen.
lineage-of = Herkunft von Spross { $sprout }
lineage-family = Nur Familie
lineage-why = Warum
    .aspect = { $aspect }?
lineage-parents =
    { $count ->
        [one] Elternteil
       *[other] Eltern
    }
lineage-children =
    { $count ->
        [one] Kind
       *[other] Kinder
    }
lineage-go-to = Zu Spross { $sprout }

why = Was ging schief?
why-go = Zu Takt { $tick }
lineage-laps = Dreht { $laps } weitere Runden. Klicken klappt sie auf.
    .fold = Runden einklappen
why-outside = Im Hauptgarten: { $cause }
    .go = Zu diesem Fehler
why-first-lap = Zur ersten Runde
why-sprout = Zu Spross { $sprout }
why-inside = Zur Ursache im Bau
why-origin =
    Woher hat er diese { $aspect ->
       *[Shape] Form
        [Color] Farbe
        [Count] Zahl
    }?

breakpoints-none = Klicke mit rechts auf ein Feld oder füge hier einen Haltepunkt hinzu. Alles, was er nennt, muss im selben Schritt zutreffen.
breakpoints-add = + Neuer Haltepunkt
breakpoints-nth = Haltepunkt { $place }, { $garden }
breakpoints-cell = überall
breakpoints-garden = Garten, in dem angehalten wird
breakpoints-any-action = jede Aktion
breakpoints-tick = Nur in Takt

dashboard-waiting = Die Diagramme kommen, wenn die Aufzeichnung fertig ist.
dashboard-alive = lebend
dashboard-held = wartend
dashboard-arrivals = Ankünfte
dashboard-journey = Von der Quelle zum Korb
    .none = Nichts kommt an.
    .ticks = { $least } bis { $most } Takte, im Schnitt { $mean }
dashboard-queues = Längste Schlangen
    .one = { $cell } hält bis zu { $count }
    .none = Nichts muss je warten.
dashboard-first = Ankünfte, die ersten { $shown } von { $all }
