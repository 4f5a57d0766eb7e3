## The window as a whole

window-title =
    { $unsaved ->
        [1] { $file } (ungespeichert)
       *[0] { $file }
    } – Sprout Garden
launch-failed = Das Fenster lässt sich nicht öffnen: { $why }. Die Befehle run, trace, check und die anderen brauchen kein Fenster: siehe --help.
launch-no-display = Es gibt keinen Bildschirm
launch-no-driver = Es gibt keinen Grafiktreiber (installiere unter Linux die Vulkan-Treiber von Mesa)
launch-no-library = Eine Systembibliothek scheint zu fehlen ({ $detail })
app-name = Sprout Garden
untitled = Unbenannt
new-level-name = Neues Level
file-state-saved = { $file } · gespeichert
file-state-unsaved = { $file } · ungespeichert
file-state-copy = { $file } · noch ohne Datei
picker-filter = Gärten und Level
tab =
    { $unsaved ->
        [1] Tab { $name }, ungespeichert
       *[0] Tab { $name }
    }
tab-close = { $name } schließen
tab-new = Neuer Tab
tab-all = Alle { $count } Tabs
main-garden = Hauptgarten
board = Gartenraster
remove = Entfernen
remove-named = { $name } entfernen
add-named = + { $name }
move-up = { $name } nach oben schieben
move-down = { $name } nach unten schieben
progress = Takt { $tick }, { $steps } Schritte
case = Fall { $number }
    .named = { $number } · { $name }
sprout = Spross { $sprout }
glyph-any = egal
glyph-none = nichts
glyph-then = dann
glyph-and = und
glyph-tally = { $arrived } von { $wanted }

notice-saved = { $file } gespeichert.
notice-reloaded = { $file } wurde auf dem Datenträger geändert und neu geladen.
notice-recovered =
    { $count ->
        [one] Deine ungespeicherte Arbeit ist wieder da.
       *[other] Deine ungespeicherte Arbeit ist wieder da, in { $count } Tabs.
    }
notice-other-window = Dieser Garten wurde in einem anderen Fenster geändert. „Rückgängig“ holt zurück, was hier war.
notice-generated-stale = Das Level hat sich geändert, während die Fälle entstanden. Erzeuge sie noch einmal.
job-not-started = Die Arbeit ließ sich nicht starten: { $reason }
job-panicked = Die Arbeit brach wegen eines Fehlers in Sprout Garden ab: { $reason }
notice-copied = Kopiert.
notice-code-copied = Der Tauschcode ist in der Zwischenablage: { $length } Zeichen.
notice-level-changed = Dieses Level hat sich geändert, und für einige deiner Beete war kein Platz. Deinen früheren Garten findest du unter „Mehr“.
export-drawing = Wird gezeichnet…
notice-holding = Ein Klick oder die Eingabetaste legt es ab. R dreht es, und Esc lässt es los.
notice-not-plots = Die Zwischenablage enthält keine Beete: { $error }
notice-no-watch = Änderungen von außen werden nicht bemerkt: { $reason }
notice-no-backup = Es ließ sich keine Sicherungskopie anlegen: { $error }
notice-generated =
    { $made ->
        [one] 1 Fall erzeugt.
       *[other] { $made } Fälle erzeugt.
    }{ $left_out ->
        [0] {""}
       *[other] {" "}Ausgelassen, weil die Lösung daran scheitert: { $left_out }.
    }

trouble-unusable =
    Die gespeicherte Datei ist nicht nutzbar, darum bleibt die letzte gute Version offen. { $line ->
        [0] { $cause }
       *[other] Zeile { $line }: { $cause }
    }
trouble-conflict = Die Datei wurde von außen geändert, und du hast ungespeicherte Änderungen. Egal, was du wählst: „Rückgängig“ holt das andere zurück.
trouble-progress = Mit deinem gespeicherten Spielstand stimmt etwas nicht.
trouble-keep = Meine behalten
trouble-load = Datei laden
trouble-save = Wieder speichern

## The status line

status-empty = Leer. Ein Spross, der hierher kommt, geht verloren.
status-plot =
    { $plot }{ $fixed ->
        [1] , festgepflockt
       *[0] {""}
    }. { $does }
status-broken = { $line } Sprosse, die { $sides } gehen, fallen herunter.
status-click = { $line } Klick: { $name }.
status-start = Nimm eine Quelle und setz sie auf die Erde. Zieh dann einen Weg zu einem Korb.
status-player = Zieh, um Ranken zu legen. Tippen dreht sie. Festhalten hebt etwas hoch.
status-hold = { $line } Festhalten hebt es hoch.
status-lifted = Auf einem freien Feld wird es abgesetzt, auf einem Beet getauscht und neben der Erde gejätet.
status-trail = Die gelbe Spur ist der Weg des Sprosses. Im roten Ring ging es schief.
status-tool =
    { $tool ->
       *[Brush] Ein Klick setzt, noch ein Klick dreht, ein Rechtsklick jätet. Zieh mit einer Ranke, um einen Weg zu legen.
        [Path] Zieh, um Ranken zu legen. Der Weg führt durch andere Beete hindurch.
        [Select] Zieh, um auszuwählen. Zieh die Auswahl, um sie zu verschieben.
        [Weeder] Klicke oder zieh, um zu jäten.
        [Eyedropper] Klicke auf ein Beet, um damit zu malen.
    }
status-sprout = Spross { $sprout }. Klicke, um ihm zu folgen.
status-debug = Klicke auf einen Spross, um ihm zu folgen. Ein Rechtsklick auf ein Feld setzt einen Haltepunkt.
overlay-tick = T{ $tick }
overlay-late = { n-ticks } zu spät

## Dialogs

dialog-cancel = Abbrechen
dialog-close = Schließen
dialog-open = Öffnen
dialog-discard = Nicht speichern
dialog-unsaved = { $file } speichern?
    .body = Sonst gehen deine Änderungen verloren.
dialog-error = Das hat nicht geklappt
dialog-picker = Wähle eine Datei in dem Dialog, der sich geöffnet hat.
dialog-progress = Dein Spielstand ließ sich nicht speichern
    .body = Wenn du jetzt aufhörst, gehen deine neuesten Sterne und Beete verloren. { $error }
    .again = Erneut versuchen
    .quit = Trotzdem beenden
dialog-orders = Deine Bestellungen ersetzen?
    .body =
        { $count ->
            [one] Ein Fall mit denselben Quellen bestellt etwas anderes, als die Lösung liefert.
           *[other] { $count } Fälle mit denselben Quellen bestellen etwas anderes, als die Lösung liefert.
        }
    .keep = Meine behalten
    .replace = Ersetzen
dialog-notices = Sprout Garden verwendet diese Schriften und Bibliotheken unter diesen Lizenzen.
dialog-path = Pfad
    .body = Dieser Desktop hat keine Dateidialoge, darum musst du den Pfad eintippen. Ein Name ohne Pfad gilt für den Ordner { $folder }.
dialog-replace = Datei ersetzen?
    .body = { $file } enthält etwas anderes als das, was du geöffnet hast.
    .exists = { $file } gibt es schon.
    .yes = Ersetzen
dialog-rename = Datei umbenennen
    .field = Neuer Name
    .yes = Umbenennen
dialog-resize = Rastergröße ändern
    .body = Füge an den Rändern Felder hinzu oder nimm sie mit einem Minus weg.
    .edge =
        { $side ->
           *[Right] Rechts
            [Down] Unten
            [Left] Links
            [Up] Oben
        }
    .size = Das Raster wird { $width } × { $height } groß.
    .impossible = Jede Seite eines Rasters hat 1 bis 256 Felder.
    .plot = { $plot } auf { $cell }
    .lost = Dabei wird entfernt: { $plots }. „Rückgängig“ holt alles zurück.
    .yes = Ändern
dialog-play-or-edit = „{ $file }“ spielen oder entwerfen?
    .body = Beim Entwerfen siehst du die Lösung des Levels.
dialog-reveal = Lösung ansehen?
    .body = Beim Entwerfen kannst du „{ $level }“ ändern, aber du siehst auch, wie es gelöst wird.
    .no = Weiterspielen
    .own = Eigenes entwerfen
    .yes = Lösung zeigen
dialog-copy-code = Dieses Level teilen
    .body = Der Code ist eine Textzeile, in der das ganze Level steckt. Andere können ihn bei sich in Sprout Garden einfügen.
    .solution = Lösung mitschicken
dialog-paste-code = Tauschcode öffnen
    .body = Füge den Code hier ein. Er beginnt mit „sprout1:“.
    .field = Tauschcode
dialog-palette = Befehl eintippen
    .none = Kein Befehl enthält diese Wörter.
dialog-keys = Diese Tasten gelten in diesem Modus.
    .more = Die Tasten 1 bis 9 wählen aus der Palette. Das Mausrad oder zwei Finger verschieben, ebenso Ziehen mit Leertaste, Alt oder mittlerer Maustaste. Spreizen oder das Mausrad mit Strg zoomt.

## Settings

language-name = Deutsch
settings = Einstellungen
settings-language = Sprache
settings-system = Wie das System
settings-theme = Aussehen
settings-light = Hell
settings-dark = Dunkel
settings-scale = Anzeigegröße
settings-percent = { $percent } %
settings-effects = Geräusche
settings-music = Musik
settings-motion = Weniger Bewegung
    .about = Schaltet Gleiten, Hüpfen und Blitzen aus.
settings-open = Alle Level öffnen
    .about = Für Lehrkräfte: Kein Kapitel, kein Level und keine dornige Variante ist gesperrt.
settings-search = Löser beim Entwerfen mitlaufen lassen
    .about = Ist das aus, sucht er nur, wenn du ihn startest.

## Fields

field-number-of = { $name }: Wert
field-side = { $name }: { $side }
field-from = von { $side }
field-min-count = Zahl ab
field-max-count = Zahl bis
field-popup = Einstellungen
feed-page = Seite
feed-add = Spross hinzufügen
feed-sprout = Spross { $place }
feed-mode =
    { $mode ->
       *[Single] Nur einer
        [Burst] Auf einmal
        [Timed] Regelmäßig
        [At] Nach Plan
        [Continuous] Bis voll
    }
feed-count = Anzahl
feed-every = alle
feed-ticks = Takte, z. B. 0, 3, 4
order-count = Anzahl
order-expects = Sorte
order-sequence = Folge
order-add = Zur Folge hinzufügen
order-turn = Platz { $place }

inspector = Details
inspector-empty = Wähle ein Beet aus, um seine Einstellungen zu sehen.
inspector-title =
    { $count ->
        [one] { $plot } auf { $cell }
       *[other] { $plot } × { $count }
    }
inspector-nth = { $name } { $place }
inspector-finds-way = Findet den Ausgang selbst
inspector-pick-garden = Bau wählen
inspector-add-side = + Neue Seite
inspector-remove-side = Letzte Seite entfernen
inspector-enter = In „{ $name }“ gehen
inspector-dig = „{ $name }“ graben
inspector-layer = Ebene
inspector-own = Beim Lauf ohne Level
inspector-in-case =
    { $end ->
       *[Input] Gibt
        [Output] Will
    } in Fall { $number }
export-busy = Ein Bild wird noch gespeichert. Warte darauf, oder brich es erst ab.
settings-scale-limited = Für die volle Größe muss das Fenster größer sein.
