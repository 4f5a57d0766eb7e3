## Why a file cannot be used. A field of a file is "Angabe", since "Feld" is a cell.

file-unreadable = Die Datei lässt sich nicht lesen: { $reason }
file-missing = Die Datei lässt sich nicht lesen, weil sie nicht da ist.
file-unwritable = Die Datei lässt sich nicht schreiben und bleibt, wie sie war: { $reason }
file-partly-written = Die Datei wurde nur zum Teil geschrieben: { $reason } Ihr früherer Inhalt liegt in { $copy }.
file-is-a-folder = Das ist ein Ordner. Gib den Namen einer Datei an.
file-open-in-tab = { $file } ist in einem Tab geöffnet. Schließe ihn zuerst, oder wähle einen anderen Namen.
file-damaged-recovery = Diese Kopie ungespeicherter Arbeit ist nicht lesbar und wurde beiseitegelegt.
file-too-large = Die Datei ist größer als die erlaubten { $limit } MiB.
file-not-utf8 = Das ist kein UTF-8-Text. Speichere die Datei als UTF-8.
file-empty = Die Datei ist leer. Sie sollte `Garden(…)` oder `Level(…)` enthalten.
file-too-deep = Die Klammern sind tiefer verschachtelt als die erlaubten { $limit } Ebenen.
file-unnamed-values = Jeder Wert in den Klammern von `{ $field }` braucht davor seinen Namen, wie in `(width: 2, height: 1)`.
file-hash = Ein Kommentar beginnt mit `//`, nicht mit `#`.
file-invisible = Hier steht ein unsichtbares Zeichen ({ $code }). Lösche es, oder tippe dafür ein gewöhnliches Leerzeichen.
file-kind = Eine Datei beginnt mit `Garden(`, `Level(`, `Season(`, `Plan(`, `Pack(`, `Handout(` oder `HandIn(`. { $hint }
file-sort =
    { $sort ->
        [Season] eine Saison
        [Plan] ein Plan
        [Pack] die Liste eines Pakets
        [Handout] ein ausgeteiltes Paket
        [HandIn] eine Abgabe
       *[Document] ein Garten oder ein Level
    }
file-other-sort = Das ist { $found }. Gebraucht wird hier { $wanted }.
file-leaves-pack = „{ $path }“ ist kein Pfad im Ordner des Pakets. Schreibe ihn von dort aus, mit `/` und ohne `..`.
file-listed-twice = „{ $path }“ steht zweimal in der Liste.
file-no-manifest = Dieser Ordner hat keine pack.ron und ist darum noch kein Paket.
file-empty-pack-id = Die `id` eines Pakets darf nicht leer sein.
file-other-pack = Diese Abgabe gehört zu einem anderen Paket, „{ $id }“.
file-format-newer = Die Datei hat Format { $found }, dieses Programm kennt aber erst Format { $known }. Aktualisiere Sprout Garden, um sie zu öffnen.
file-format-zero = Format 0 gibt es nicht. Dieses Programm nutzt Format { $known }.
file-unknown =
    { $what ->
        [plot] Unbekanntes Beet
        [field] Unbekannte Angabe
       *[name] Unbekannter Name
    } `{ $name }`. { $hint }
file-did-you-mean = Meintest du `{ $name }`?
file-choose-from = Zur Wahl stehen: { $names }.
file-twice =
    { $what ->
        [plots] Das Feld
        [subgardens] Der Bau
        [inputs] Die Quelle
        [outputs] Der Korb
       *[field] Die Angabe
    } `{ $name }` kommt zweimal vor.
file-field-missing = Die Angabe `{ $name }` fehlt.
file-unclosed = Dieser Text oder Kommentar wird nie geschlossen.
file-cut-off = Die Datei endet zu früh: Eine schließende Klammer oder ein Anführungszeichen fehlt.
file-bad-number =
    { $number } ist für `{ $field }` nicht erlaubt. Möglich sind ganze Zahlen von 0 bis { $byte ->
        [1] 255.
       *[other] allerhöchstens 4.294.967.295.
    }
file-no-brackets = `{ $plot }` hat keine Angaben und darum keine Klammern.
file-needs-brackets = `{ $plot }` hat Angaben und braucht darum Klammern: `{ $plot }()`.
file-expected-fields = Für `{ $field }` werden benannte Angaben in runden Klammern erwartet, nicht `{ $found }`.
file-expected =
    Hier { $what ->
        [quotes] wird ein gerades doppeltes Anführungszeichen (")
        [comma] wird ein Komma oder eine schließende Klammer
        [colon] wird ein Doppelpunkt nach dem Namen
        [text] wird Text in doppelten Anführungszeichen
        [number] wird eine ganze Zahl
        [boolean] wird `true` oder `false`
        [name] wird ein Name
        [list] wird eine Liste in eckigen Klammern
        [map] werden Einträge in geschweiften Klammern
        [fields] werden benannte Angaben in runden Klammern
        [closing] wird ein Komma oder die passende schließende Klammer
       *[end] wird das Ende der Datei
    } erwartet.
file-syntax = Das ist nicht zu verstehen: { $detail }.
file-not-a-cell = `{ $name }` ist kein Name für ein Feld. Felder heißen zum Beispiel `B3`: erst die Spalte, dann die Zeile.
file-cell-outside = Das Feld `{ $name }` liegt außerhalb des Rasters, das von A1 bis { $last } reicht.
file-too-many-cells = Die Raster der Datei haben zusammen mehr als die erlaubten { $limit } Felder.
file-only-in-seasons = `{ $plot }` darf nur auf dem Hauptgitter einer Saison stehen.
file-corners = Die Ecken { $one } und { $other } müssen zwei verschiedene Felder in einer Zeile oder einer Spalte sein.
file-trail-short = Ein Pfad braucht mindestens zwei Ecken.
file-trail-long = Dieser Pfad hat mehr als die erlaubten { $limit } Felder.
file-too-many-pests = Welle { $wave } hat mehr als die erlaubten { $limit } Schädlinge.
file-growth-on-plot = Auf { $cell } kann nichts wachsen, denn dort steht ein festes Beet.
file-blight-sown = `Blight` ist keine Pflanze und kann nicht gesät werden.

flaw-number = { $found } ist für `{ $field }` nicht erlaubt. Möglich ist { $least } bis { $most }.
flaw-rank = Dieser Golem hat keinen Rang `{ $rank }`. Seine Ränge sind `Young`, `Grown`, `{ $one }` und `{ $other }`.
flaw-length = `{ $field }` muss { $least } bis { $most } Einträge haben, hat aber { $found }.
flaw-length-exactly = `{ $field }` muss { $wanted } Einträge haben, hat aber { $found }.
flaw-side-twice = Die Seiten überschneiden sich: `{ $field }` nutzt die Seite, die { $side } zeigt, aber die ist bei diesem Beet schon belegt.
flaw-not-ascending = Die Takte in `{ $field }` müssen aufsteigend geordnet sein.

## Share codes, pictures and progress

share-not-a-code = Das ist kein Tauschcode. Ein Code beginnt mit „sprout1:“.
share-newer = Der Code stammt aus einer neueren Version von Sprout Garden.
share-damaged = Der Code ist beschädigt. Sieh nach, ob er ganz kopiert wurde.
share-too-large = Der Code ist entpackt größer als die erlaubten { $limit } MiB.
picture-scaled = Der Garten ist groß, darum ist ein Feld { $pixels } Pixel breit.
picture-cut = Der Lauf geht noch weiter, aber der Film endet nach Takt { $tick }.
picture-ended = Der Lauf endet in Takt { $tick }, darum wird dieser gezeigt.
progress-newer = Dieser Spielstand stammt aus einer neueren Version von Sprout Garden und bleibt, wie er ist.
progress-damaged = Diese Spielstand-Datei war beschädigt und liegt nun unter diesem Namen. Alles, was lesbar war, zählt weiter.
