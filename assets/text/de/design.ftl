## Design mode

palette-search = Beet suchen
palette-none = Kein Beet passt zu diesen Wörtern.
palette-group =
    { $chapter ->
        [1] Erste Triebe
        [2] Stempel und Tore
        [4] Gabeln und Pfropfer
        [5] Spaliere
        [6] Zeit, Schleifen, Baue
       *[other] Kapitel { $chapter }
    }
overlay = Fluss
layer-new = Neue Beete:
layer-fixed = Fest
    .about = Diese Beete sind beim Spielen schon da und lassen sich nicht ändern.
layer-solution = Lösung
    .about = Wer spielt, muss diese Beete finden oder etwas ebenso Gutes.

levels-duplicate = Kopie
levels-rename = Umbenennen…
levels-recent = Zuletzt geöffnet
levels-built-in = Eingebaute Level
levels-entry = { $chapter } · { $name }
library-copy = { $name } (Kopie)
library-bad-name = Ein Dateiname darf nicht leer sein und keinen Schrägstrich enthalten.
library-exists = Eine Datei mit diesem Namen gibt es schon.

garden = Garten
garden-name = Gartenname
garden-about = Ein Level hat außerdem Fälle, eine Palette und Tipps, damit andere es spielen können.
level = Level
level-name = Levelname
level-brief = Aufgabe: Was ist zu tun?
level-id = ID
level-chapter = Kapitel
level-size = Größe
    .value = { $width } × { $height }
level-thorny = Dornige Variante
    .about = Eine schwerere Fassung. Was du änderst, während sie gezeigt wird, gilt dort statt der Angaben des Levels.
variant-plain = Normal
variant-thorny = Dornig
level-palette = Palette
    .add = Beet hinzufügen
    .from-solution = Beete der Lösung anbieten
    .from-solution-about = Fügt jedes Beet der Lösung hinzu, mit gerade genug Vorrat.
    .unlimited = unbegrenzt
    .tunable-stock = { $stock }, einstellbar
    .settings = Vorrat und Einstellungen: { $name }
    .stock = Vorrat begrenzt
    .tunable = Beim Spielen einstellbar
    .about = Die Beete, die der Spieler setzen darf.
level-constraints = Vorgaben
level-most-plots = Max. Beete
level-most-ticks = Max. Takte
level-most-wilts = Max. welk
level-teaches = Lehrt
    .nothing = noch nichts
    .choose = Wählen, was es lehrt
    .about = Die Beete, ohne die keine Lösung auskommt.
level-par = Par
    .solution = Die Lösung braucht { n-plots } und { n-ticks }.
    .no-solution = Par ergibt sich aus einer Lösung, die passt und gewinnt.
    .all-fixed = Alle Beete sind fest, also gibt es beim Spielen nichts zu tun. Wähle einige aus und markiere sie als Lösung.
    .take = Par aus der Lösung nehmen
    .plots = Par-Beete
    .ticks = Par-Takte
    .set = Par eingeben
    .clear = Par entfernen

hints = Tipps { $count }
hints-nth = Tipp { $place }
hints-add = + Neuer Tipp
hints-none = Huhu! Gib mir Tipps, erst vage, dann genaue.

cases = Fälle
cases-own = Der Garten
cases-pick = { $case } zeigen
cases-edit = Ändern
    .named = { $case } ändern
cases-done = Fertig
cases-debug = { $case } prüfen
cases-show = { $site } zeigen
cases-end = „{ $name }“: { $what }
cases-end-name =
    { $end ->
       *[Input] Quelle
        [Output] Korb
    }
cases-drop-end = „{ $name }“ aus allen Fällen entfernen
cases-no-ends = Setze eine Quelle und einen Korb, dann erscheinen sie hier.
cases-add = + Neuer Fall
cases-generate = Aus der Lösung erzeugen…
    .about = Wandelt Fall { $number } ab und bestellt genau das, was die Lösung liefert.
    .shapes = Alle Formen
    .colors = Alle Farben
    .table = Wahrheitstabelle der Quellen
    .counts = Ein Zahlenbereich
    .least = Erste Zahl
    .most = Letzte Zahl
    .mixes = Vier zufällige Mischungen
cases-name = Name des Falls
cases-fill = Bestellungen aus der Lösung füllen
    .about = Verlangt genau das, was deine Lösung in diesem Fall liefert.
notice-not-filled = Deine Lösung kommt durch diesen Fall nicht durch. Die Bestellungen bleiben, wie sie sind.
feed-enter = Reihe…
    .about = Klicke die Sprossen der Reihe nach an. Der erste Klick beginnt eine neue Reihe.
    .back = Letzte zurücknehmen
mend-offer = Anbieten
mend-limit = Grenze erhöhen
mend-drop = Aus den Fällen nehmen
mend-add = In die Fälle aufnehmen
mend-weed = Jäten
mend-open = Für Spieler öffnen
edit-mend = Regelverstoß beheben
edit-comment = Kommentar ändern
edit-copy-in = Aus anderem Level kopieren
inspector-comment = Kommentar
notice-copied-to = Nach „{ $name }“ kopiert.
copy-to = Kopieren nach…
    .cases = Alle Fälle kopieren nach…
    .palette = Palette kopieren nach…
    .hints = Alle Tipps kopieren nach…
    .level = Nach „{ $name }“
    .none = Öffne das andere Level zuerst in einem Tab.
palette = Beete

subgardens =
    { $count ->
        [0] Baue
       *[other] Baue ({ $count })
    }
subgardens-none = Ein Hasenloch schickt Sprosse durch einen Bau. Mit einem Doppelklick auf das Hasenloch kommst du hinein.
subgardens-dig = + Bau graben
subgarden-new = Bau
subgarden-name = Name des Baus
subgarden-open = Offen
    .about = Wer spielt, darf seine leeren Felder füllen.
subgarden-dug = von der Lösung gegraben

cases-remove = Fall { $number } entfernen

problems =
    { $count ->
        [0] Probleme
       *[other] Probleme { $count }
    }
problems-none = Alles in Ordnung.
problems-none-yet = Bisher ist alles in Ordnung. Der Löser sucht noch.
problems-witness = Diese Lösung zeigen

solver = Löser
solver-start = Beste Lösung suchen
solver-stop = Sucht… Stopp
solver-more = Weitersuchen
solver-show = Zeigen
solver-hide = Verbergen
solver-adopt = Übernehmen
    .about = Macht ihn zu deiner Lösung. Die alte bleibt unter „Lösungen“ erhalten.
solver-par = Als Par
solver-needed = Nachweislich nötig: { $plot }.
solver-not-needed = Es gibt eine Lösung ohne { $plot }.
solver-need-open = Eine Lösung ohne { $plot } wird gesucht.
solver-need-given = Kein Garten kommt ohne { $plot } aus, also gibt es nichts zu beweisen.
solver-need-unsolvable = Das Level hat keine Lösung, ob mit oder ohne { $plot }.
solver-no-level = Der Löser braucht ein Level mit mindestens einem Fall.
solver-is-own = Das ist deine Lösung.
solver-at-par =
    { $count ->
        [0] Kein Garten erreicht das Par.
        [one] Nur ein Garten erreicht das Par.
       *[other] { $count } verschiedene Gärten erreichen das Par.
    }
    .some =
        { $count ->
            [0] Es wurde kein Garten gefunden, der das Par erreicht.
            [one] Mindestens ein Garten erreicht das Par.
           *[other] Mindestens { $count } verschiedene Gärten erreichen das Par.
        }
    .not-yet = Die Gärten, die das Par erreichen, sind noch nicht gezählt.
    .no-par = Setze ein Par, um die Gärten zu sehen, die es erreichen.
    .browse = Blättern
    .next = Weiter
    .previous = Zurück
    .place = { $number } von { $count }
chart =
    .ticks = Takte
    .plots = Beete
    .label = { $plots }, { $ticks }
    .own-label = { $plots }, { $ticks } · deine
    .other = Ein Garten: { n-plots }, { n-ticks }
    .own = Deine Lösung: { n-plots }, { n-ticks }
showing = Ansicht: { $garden }
    .choose = Der gezeigte Garten
    .own = deine Lösung
    .own-short = deine
    .best = bester Fund
    .loophole = Schlupfloch
    .without = ohne { $plot }
    .trade-off = Kompromiss
    .at-par = Par-Garten { $number }
showing-back = Zu deiner Lösung
showing-adopt = Annehmen
showing-keep = Behalten
showing-status = Das ist nicht deine Lösung. Die Fälle und die Fehlersuche nutzen diesen Garten. Esc führt zurück.
refusal-other-garden = Das ist nicht deine Lösung. Übernimm diesen Garten, um ihn zu ändern, oder kehre zu deiner zurück.
cases-extra = Neuer Fall
named = Lösungen { $count }
named-no-level = Ein Level kann hier mehrere Gärten aufbewahren. Dies ist ein einfacher Garten.
named-about = Bewahre andere richtige Gärten auf, und falsche, die deine Fälle erkennen sollen. Jede Änderung prüft sie erneut. Spieler bekommen sie nie.
named-add = + Eine Kopie deiner Lösung behalten
named-new = Anderer Garten
named-earlier = Frühere Lösung
named-name = Name des Gartens
named-must =
    { $must ->
        [Win] muss gewinnen
       *[Fail] muss scheitern
    }
    .of = Was „{ $name }“ tun muss
named-keep-as = Als „{ named-must }“ behalten
named-wins = Gewinnt: { n-plots }, { n-ticks }.
named-loses = Verliert Fall { $case }. { $why }
edit-named = Benannten Garten ändern
loophole-title = Ein falscher Garten bekommt { n-stars }.
loophole-input = { $how } Diese Eingabe unterscheidet die beiden: { $input }.
loophole-add = Diesen Fall hinzufügen
loophole-debug = Untersuchen
loophole-fine = Das ist in Ordnung
loophole-none = Es wurde kein falscher Garten gefunden, der die Fälle gewinnt.
    .are-all = Jeder Garten, der die Fälle gewinnt, ist richtig.
    .no-solution = Die Suche nach einem falschen Garten braucht eine Lösung, die gewinnt.
    .not-yet = Die Suche nach einem falschen Garten ist noch nicht fertig.
    .about = Gesucht werden Gärten, die deine Fälle gewinnen, aber bei ähnlicher Eingabe von deiner Lösung abweichen.
loophole-all = Die Fälle sind die ganze Aufgabe
    .about = Dann ist jeder Garten richtig, der sie gewinnt, und nach Schlupflöchern wird nicht gesucht.
difference-one = Er weicht bei { $site } ab. Bei ihm ({ $its }): { $its_does } Bei dir ({ $yours }): { $yours_does }
difference-kind = Bei { $site } steht „{ $its }“, bei dir „{ $yours }“.
difference-test = Bei { $site } ({ $plot }) prüft er auf { $its }, deiner auf { $yours }.
difference-none = Er gleicht deiner Lösung.
difference-cells =
    { $count ->
        [one] Er weicht in 1 Feld von deinem ab.
       *[other] Er weicht in { $count } Feldern von deinem ab.
    }
difference-more = Davon hat er mehr: { $plots }.
difference-fewer = Davon hat er weniger: { $plots }.
difference-from = { $what } aus „{ $name }“
