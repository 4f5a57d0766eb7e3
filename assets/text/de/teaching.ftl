more-of = Mehr zu { $name }
pack = Paket
pack-none = Ein Paket ist ein Ordner mit Leveln, den du als eine Datei an eine Klasse austeilst.
pack-make = Ordner zum Paket machen
    .about = Legt eine pack.ron an, die die Level in ihrer jetzigen Reihenfolge nennt.
pack-count =
    { $count } Level{ $flawed ->
        [0] { "" }
       *[other] { " " }· { $flawed } mit Problem
    }
pack-row = { $name } öffnen
    .garden = einfacher Garten
    .no-par = kein Par
    .par = Par { n-plots }
    .proved = { n-plots } · bewiesen
    .unsaved = nicht gespeichert
pack-too-early = Es braucht „{ $plot }“, bevor „{ $level }“ das lehrt.
pack-undo = Letzte Änderung am Paket zurücknehmen
pack-rename-file = Datei umbenennen…
pack-remove = In den Papierkorb
pack-remove-chapter = Entfernen, Level behalten
pack-up = Nach oben
pack-down = Nach unten
pack-to-drafts = Zum Entwurf machen
pack-to-chapter = Nach { $chapter }
pack-level-here = Hier ein Level anlegen…
pack-empty-chapter = Noch keine Level.
pack-add-level = + Level
pack-add-chapter = + Kapitel
notice-trashed = In den Papierkorb verschoben, in { $folder }. „Rückgängig“ im Reiter „Paket“ holt es zurück.
pack-add-open = + Das offene Level
pack-drafts = Entwürfe
    .about = Ziehe ein Level hierher, damit es nicht ausgeteilt wird.
pack-plots = Wo Beete dazukommen
    .none = Noch nutzt kein Level ein Beet.
    .first = { $plot }: { $level }
    .untaught = { $plot }: { $level } (nie gelehrt)
naming-new-pack = Neues Paket
    .body = Gib dem Paket einen Namen. Es bekommt einen eigenen Ordner in dem, den du gleich wählst.
naming-choose-folder = Ort wählen…
naming-make-here = Paket hier anlegen
naming-pack = Paket umbenennen
naming-new-chapter = Neues Kapitel
naming-chapter = Kapitel umbenennen
naming-new-level = Name des neuen Levels
naming-level = Level umbenennen
naming-add = Anlegen
deliver-file = Als Datei speichern…
deliver-code = Als Code kopieren
hand-out = „{ $name }“ austeilen
    .body = Die Klasse bekommt diese Level, ohne Lösungen, benannte Gärten, Kommentare und Entwürfe.
    .hoot = Professor Huhu darf über die geschriebenen Tipps hinausgehen
    .hoot-about = Sonst rechnet er nie den nächsten Schritt aus. Das hält die Antwort außer Sicht, ist aber kein Schloss.
    .try = Wie ein Kind ausprobieren
    .unsaved = Noch nicht gespeichert: { $levels }.
    .save = Speichern
    .empty = Das Paket hat noch kein Level.
    .checking = Die Level werden geprüft: { $done } von { $all }.
    .ready =
        { $count ->
            [one] Das Level ist geprüft und hat keinen Fehler.
           *[other] Alle { $count } Level sind geprüft, und keines hat einen Fehler.
        }
hand-in = „{ $name }“ abgeben
    .body = Dein bester Garten für jedes Level geht an deine Lehrkraft. Schreibe zuerst deinen Namen.
    .name = Dein Name
    .not-won = nicht gelöst
    .nothing = nicht begonnen
players = Wer spielt?
    .body = Alle haben eigene Sterne und Gärten. Klicke auf deinen Namen.
    .name = Name des Spielers
    .new-name = Name eines neuen Spielers
    .add = Hinzufügen
    .afresh = Neu anfangen
    .swap = Zum früheren Stand zurück
    .remove = Spieler entfernen
    .bring-back = { $name } zurückholen
players-now = Es spielt: { $name }
players-unnamed = Noch ohne Namen
marks = Bewertung
marks-no-pack = Um eine Abgabe zu bewerten, öffne zuerst ihr Paket mit Datei › Paket öffnen….
marks-empty = Noch keine Abgaben. Füge ihre Dateien oder ihren Ordner hinzu, ziehe sie hierher oder füge beliebig viele Codes auf einmal ein.
marks-add-files = Dateien hinzufügen…
marks-add-folder = Ordner hinzufügen…
marks-paste = Codes einfügen…
marks-csv = Als CSV speichern…
marks-clear = Liste leeren
    .about = Beginnt für eine andere Klasse von vorn. Keine Datei wird gelöscht.
    .confirm = Ja, leeren
marks-progress = Bewertet: { $done } von { $all }
marks-count =
    { $pack } · { $count ->
        [one] 1 Abgabe
       *[other] { $count } Abgaben
    }
marks-status = Ein Feld zeigt Sterne, Beete und Takte. Ein Klick öffnet den Garten. Ein Klick auf ein Level zeigt, wie die Klasse dort abschnitt.
marks-remarks = Nicht bewertet: { $count }
marks-unknown = { $file }: Das Paket hat kein Level mit der Kennung „{ $id }“.
marks-cell = { $player }, { $level }: { n-stars }
marks-par = Par: { n-plots }, { n-ticks }.
marks-studying = Suche nach Schlupflöchern…
marks-group = { $count } × { $words }
marks-missing = Nichts abgegeben.
marks-lost = Fall { $case }: { $why }
marks-loophole = Gewinnt durch ein Schlupfloch. Falsch bei: { $input }.
marks-won = Gewinnt: { n-stars }.
marks-player = Spieler
marks-stars = Sterne
