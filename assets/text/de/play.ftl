## The welcome and the map

welcome = Lege Ranken, lass Sprosse wachsen und fülle jeden Korb.
welcome-play = Losspielen
    .about = Acht Kapitel voller Rätsel, von der allerersten Ranke an.
welcome-design = Level entwerfen
    .about = Baue dein eigenes Rätsel und lass es vom Löser testen.
welcome-open = Datei öffnen
    .about = Ein Level oder ein Garten von dir oder von anderen.
welcome-settings = Sprache, Ton und weitere Einstellungen

chapter-1 = Erste Triebe
chapter-2 = Stempel
chapter-3 = Tore
chapter-4 = Gabeln und Pfropfer
chapter-5 = Spaliere
chapter-6 = Im Takt
chapter-7 = Schleifen
chapter-8 = Hasenlöcher

map-campaign = Huhus Garten
map-chapter = Kapitel { $number }
    .named = Kapitel { $number } · { $name }
map-stars = { $stars } von { $most }
map-laurels = Lorbeeren für dornige Varianten
map-others = Andere Level
map-playtest = „{ $level }“ testen
map-locked =
    { $stars ->
        [one] Dir fehlt noch 1 Stern
       *[other] Dir fehlen noch { $stars } Sterne
    }
map-level-locked = Löse ein früheres Level, um dieses zu öffnen.
map-thorny = { $level }, dornige Variante
    .locked = Drei Sterne öffnen eine schwerere, dornige Variante.
shelf-empty = Hier gibt es kein Level.
shelf-too-many = Dieser Ordner enthält mehr als die erlaubten { $limit } Dateien.

## A level

n-stars =
    { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }
play-standing = { $chapter } · { n-stars }
play-map = ‹ Karte
play-end-playtest = ‹ Zum Entwerfen
play-sandbox = Sandkasten
    .about = Alle Beete und kein Ziel. Fang mit einer Quelle an und schau, was wächst.
play-plots = Beete
play-ticks = Takte
play-par = { $now } · Par { $par }
    .about = Par ist der Bestwert aus dem Entwurf. Schaffst du ihn bei den Beeten, gibt es einen Stern, bei den Takten noch einen.
play-reset = Leeren
play-more = Mehr
play-fewest = Meinen besten Garten holen: { n-plots }, { n-ticks }
play-fastest = Meinen schnellsten Garten holen: { n-plots }, { n-ticks }
play-earlier = Früheren Garten { $number } holen
play-failed =
    { $cases ->
        [one] Noch nicht ganz
       *[other] Noch nicht ganz: Fall { $number } hat nicht geklappt
    }
play-debug = Genauer prüfen
play-again = Zurück zum Garten
play-won = Prächtig gewachsen!
play-laurel = Ein Lorbeer für dich!
play-all-cases = Alle Körbe sind gefüllt.
play-par-met = { $own }, und Par ist { $par }.
play-par-missed = { $own }. Mit { $par } gibt es einen Stern.
play-thorny = Dornig versuchen
play-picture = Bild speichern
play-film = Film speichern

goal-cases =
    { $cases ->
        [one] Das Ziel
        [2] Ein Garten für beide Fälle
       *[other] Ein Garten für alle { $cases } Fälle
    }
goal-plots = Höchstens { n-plots }.
goal-ticks = Du hast { n-ticks } Zeit.
goal-wilts =
    { $allowed ->
        [0] Kein Spross darf welken.
        [one] Nur 1 Spross darf welken.
       *[other] Nur { $allowed } Sprosse dürfen welken.
    }
goal-end =
    { $end ->
       *[Input] Die Quelle gibt { $what }.
        [Output] Die Ernte will { $what }.
    }
goal-in-all = { $count } insgesamt
goal-endless = und so weiter
goal-gives = gibt
goal-wants = will
goal-any = egal welche
goal-in-order = der Reihe nach

## What went wrong, for a child

simply-fell = Hier ging es für den Spross nicht weiter, darum ist er heruntergefallen.
simply-bumped = Der Spross ist gegen ein Hindernis ({ $plot }) gestoßen und heruntergefallen.
simply-wrong-side = Das Beet „{ $plot }“ nimmt von dieser Seite keine Sprosse an. Darum ist dieser heruntergefallen.
simply-lost-in-call = Der Spross ist ins Hasenloch geschlüpft und nicht zurückgekommen: { $why }.
simply-spoiled = Hier kam { $is } an, aber in den Korb gehört { $wants }.
simply-spoiled-count = Dieser Spross hat { $is }, aber der Korb will { $wants }.
simply-wilted =
    { $allowed ->
        [0] Dieser Spross ist verwelkt, und hier darf keiner welken.
        [one] Zu viele Sprosse sind verwelkt. Hier darf nur einer welken.
       *[other] Zu viele Sprosse sind verwelkt. Hier dürfen nur { $allowed } welken.
    }
simply-surplus =
    { $wanted ->
        [0] Dieser Korb soll leer bleiben, aber es kam ein Spross.
       *[other] Das ist ein Spross zu viel. Der Korb will nur { $wanted }.
    }
simply-stranded = Dieser Spross wartet im Beet „{ $plot }“ noch immer auf einen Partner, der nie kam.
simply-too-few =
    { $arrived ->
        [0] Dieser Korb will { $wanted }, aber es kam kein Spross.
       *[other] Dieser Korb will { $wanted }, hat aber nur { $arrived } bekommen.
    }
simply-looping = Ein Spross läuft immer im Kreis und findet nie hinaus.
simply-slow = Die Zeit ist um. Der Garten darf höchstens { n-ticks } brauchen.
simply-place =
    { $end ->
       *[Input] Wähl unten die Quelle, und setz sie.
        [Output] Wähl unten die Ernte, und setz sie.
    }

## Professor Hoot

hoot-name = Professor Huhu
hoot-hello = Huhu! Klick mich an für einen Tipp.
hoot-first = Huhu! Zieh von der grünen Quelle zum Korb, um Ranken zu legen.
hoot-first-tend = Wenn deine Ranken den Korb erreichen, drück auf „Gießen“.
hoot-tap = Klick mich an für einen Tipp
hoot-stuck = Steckst du fest? Klick mich an, ich helfe dir.
hoot-more = Klick noch mal für mehr
hoot-click = Ein Klick darauf genügt
hoot-last = Klick noch mal, dann sehe ich mir deinen Garten an
hoot-thinking = Hmm, mal sehen …
hoot-wrong =
    { $cases ->
        [one] Ich habe deinen Garten ausprobiert. { $why }
       *[other] Ich habe Fall { $case } ausprobiert. { $why }
    }
hoot-where = Ich würde dort etwas ändern, wo es jetzt leuchtet.
hoot-where-burrow = Denk an den Bau hinter einem Hasenloch.
hoot-go-in = Schau in den Bau „{ $name }“. Mit einem Doppelklick auf sein Hasenloch kommst du hinein.
hoot-go-out = Schau im Hauptgarten nach. Geh dazu erst wieder hinaus.
hoot-ready = Dein Garten funktioniert schon. Drück auf „Gießen“!
hoot-stumped = Huhu … ich sehe auch keinen Weg.
hoot-out-of-hints = Hu! Das waren alle meine Tipps. Die Punkte unter mir zeigen sie noch einmal.
hoot-again = Klick mich an, dann schaue ich noch mal.
hoot-cheer = Juhuhu!

## New plots, and how to play

demo-new = Etwas Neues
demo-of = Ein kleiner Garten zeigt, wie das Beet „{ $plot }“ arbeitet
demo-next = Weiter
demo-skip = Überspringen
demo-done = Alles klar
how-goal = Fülle die Körbe
    .body = Quellen geben Sprosse, und jeder Korb will ganz bestimmte. Die Bilder links zeigen, welche. Eine kleine Zahl unter einem Spross ist der Takt, in dem er startet.
how-build = Baue einen Weg
    .body = Zieh mit der Maus, um Ranken zu legen. Wähle unten ein Beet und setze es mit einem Klick. Noch ein Klick dreht es, ein Rechtsklick jätet es.
how-tend = Drück auf „Gießen“
    .body = Die Sprosse gehen in jedem Takt ein Feld weiter. Hat ein Level mehrere Fälle, muss derselbe Garten für alle funktionieren.
how-stars = Sammle Sterne
    .body = Einen fürs Gewinnen, einen für Par bei den Beeten und einen für Par bei den Takten. Par ist die Bestmarke des Levels, und Quellen und Körbe zählen als Beete. Sterne öffnen neue Kapitel, und drei in einem Level manchmal eine dornige Variante.
how-hoot = Frag Professor Huhu
    .body = Klick ihn an, sooft du willst. Tipps kosten nichts.
