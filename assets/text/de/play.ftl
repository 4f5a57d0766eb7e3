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
map-laurels =
    { $count ->
        [one] 1 Lorbeer
       *[other] { $count } Lorbeeren
    }
map-acorns = { $count } selbst gebaut
map-lock-stars =
    Hol noch { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }, dann geht dieses Kapitel auf. Sterne aus jedem Level zählen.
map-lock-wins =
    Gewinne noch { $wins ->
        [one] 1 Level
       *[other] { $wins } Level
    } in diesem Kapitel, dann geht dieses auf.
map-celebration = Juhuhu! Ein neues Kapitel ist offen.
    .go = Losspielen
    .later = Später
map-others = Andere Level
map-playtest = „{ $level }“ testen
map-locked =
    { $stars ->
        [one] Dir fehlt noch 1 Stern
       *[other] Dir fehlen noch { $stars } Sterne
    }
map-thorny = { $level }, dornige Variante
    .tag = Schwerer
    .locked = Der Dorn ist ein schwereres Rätsel. Hol hier drei Sterne, dann geht es auf.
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
    .about = Bau, was du willst. Fang mit einer Quelle an und schau, was wächst.
play-reset = Leeren
play-more = Mehr
play-menu = Menü
play-undo = Zurück
play-go-out = ‹ Wieder hoch
play-in-burrow = Im Bau „{ $name }“
play-hand = Eine Hand, die zeigt, was zu tun ist
play-fewest = Meinen kleinsten Garten holen
play-fastest = Meinen schnellsten Garten holen
play-earlier = Früheren Garten { $number } holen
play-failed = Noch nicht ganz
play-tick = Takt { $tick }
play-replay = Noch mal ansehen
play-scrubber = Vor- und zurückspulen
play-mend = Ändern
play-debug = Genauer prüfen
play-back = ‹ Zurück
play-again = Hier weiterbauen
play-won = Prächtig gewachsen!
play-laurel = Ein Lorbeer für dich!
    .about = Du hast es dornig geschafft.
play-unaided = Eine Eichel: alles selbst gebaut.
play-all-stars = Du hast alle drei Sterne.
play-next-plots = Für den nächsten Stern nimm nur { $par } Beete. Du hast { $now } gebraucht.
play-next-ticks = Für den nächsten Stern brauch nur { $par } Takte. Bei dir waren es { $now }.
play-next-smaller = Für den nächsten Stern mach deinen Garten kleiner. Pflanze { $spare } weniger.
play-next-sooner = Für den nächsten Stern bring die Sprosse früher zum Korb.
play-coach = Zeig es mir, Huhu
stars-fill =
    { $baskets ->
        [one] Fülle den Korb
       *[other] Fülle die Körbe
    }
stars-plots = Höchstens { $par } Beete: jetzt { $now }
stars-ticks = Höchstens { $par } Takte
stars-quick = Nimm den schnellsten Weg
tuner-done = Fertig
tuner-any = Egal
tuner-which = Wer geht { $side }?
tuner-who = Wer
tuner-sides = Wege
    .question = Wohin gehen die Sprosse?
tuner-least = Kleinste Zahl
tuner-most = Größte Zahl
tuner-less = { $name }: eins weniger
tuner-more = { $name }: eins mehr
tuner-enter = Hineinsehen
tuner-weed = Wegnehmen
sandbox-gardens = Gärten zum Zerlegen
    .kept = Dein jetziger Garten bleibt unter „Mehr“.
play-thorny = Schwerer: dornig versuchen
play-picture = Bild speichern
play-film = Film speichern

goal-cases =
    { $cases ->
        [one] Das Ziel
        [2] Ein Garten für beides
       *[other] Ein Garten für alle { $cases }
    }
goal-label =
    { $end ->
       *[Input] Die Quelle
        [Output] Der Korb
    }{ $named ->
        [0] {""}
       *[1] {" "}„{ $name }“
    } { $end ->
       *[Input] gibt
        [Output] will
    }
goal-any-color = Farbe egal
goal-any-shape = Form egal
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
        [Output] Der Korb will { $what }.
    }
goal-in-all = { $count } insgesamt
goal-endless = und so weiter
goal-any = egal welche
goal-in-order = der Reihe nach

## What went wrong, for a child

simply-fell = { $who } ist hier heruntergefallen, weil der Weg nicht weitergeht.
simply-bumped = { $who } ist von hier gegen etwas gestoßen ({ $plot }) und heruntergefallen.
simply-wrong-side = { $who } ist hier heruntergefallen: Das nächste Beet ({ $plot }) zeigt in die falsche Richtung.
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
        [0] { $who } kam in diesen Korb, aber er soll leer bleiben.
       *[other] { $who } war zu viel. Dieser Korb will nur { $wanted }.
    }
simply-stranded = { $who } hat hier ({ $plot }) auf einen Partner gewartet, der nie kam.
mistake-wilted = { $who } ist hier verwelkt ({ $plot }).
mistake-early = { $who } kam hier { n-ticks } zu früh, um den Partner zu treffen.
mistake-late = { $who } kam hier { n-ticks } zu spät, um den Partner zu treffen.
mistake-race =
    { $ticks ->
        [0] { $who } kam gleichzeitig an und hat gewonnen, denn der erste Eingang geht vor.
       *[other] { $who } kam { n-ticks } zu früh und hat gewonnen. Gewinnen sollte aber der andere Spross.
    }
mistake-turn = { $who } kam zu früh. Zuerst gehört { $wants } in den Korb.
mistake-undone =
    { $who } war richtig, aber hier ({ $plot }) { $aspect ->
        [Count] kam
       *[other] wurde daraus
    } { $now }{ $aspect ->
        [Count] {" "}heraus
       *[other] {""}
    }. In den Korb gehört { $wants }.
mistake-changed =
    { $who } { $aspect ->
        [Count] bekam
       *[other] wurde
    } hier ({ $plot }) { $now }, und dabei blieb es. In den Korb gehört { $wants }.
mistake-astray = { $who } wurde hier ({ $plot }) { $side } geschickt. In den Korb dort gehört aber { $wants }.
mistake-misdelivered = { $who } wurde hier ({ $plot }) { $side } geschickt, zum falschen Korb.
mistake-join = { $who } kam in den falschen Korb, weil auf dieser Ranke zwei Wege zu einem werden.
mistake-shared = Auf dieser Ranke werden zwei Wege zu einem. Trenne sie, oder kreuze sie auf einem geraden Beet.
mistake-corner = { $who } ging hier ({ $plot }) geradeaus und fiel herunter. Dieses Beet kann nicht abbiegen, eine Ranke schon.
mistake-stamped = Hier ({ $plot }) wird jeder Spross { $now }, aber in den Korb gehört { $wants }.
mistake-more =
    { $who } ist noch nicht { $wants } und muss noch { $times ->
        [one] einmal
       *[other] { $times }-mal
    } durch ein Beet „{ $plot }“.
mistake-through = { $who } durfte hier durch ({ $plot }), aber in den Korb gehört { $wants }.
mistake-unstopped = { $who } wurde auf diesem Weg nirgends aufgehalten. In den Korb gehört { $wants }.
mistake-unchanged = { $who } kam an, aber in den Korb gehört { $wants }. Verändere den Spross unterwegs.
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
        [Output] Wähl unten den Korb, und setz ihn.
    }

## Professor Hoot

hoot-name = Professor Huhu
hoot-hello = Huhu! Klick mich an für einen Tipp.
hoot-first = Huhu! Schau auf die Hand. Zieh von der Quelle zum Korb, das legt Ranken.
hoot-first-carry = Huhu! Schau auf die Hand. Zieh das neue Teil ({ $plot }) auf die Erde.
hoot-first-run = Deine Ranken reichen bis zum Korb. Drück jetzt auf „Start“!
hoot-stuck = Steckst du fest? Klick mich an, ich helfe dir.
hoot-more = Klick noch mal für mehr
hoot-last = Klick noch mal, dann sehe ich mir deinen Garten an
hoot-thinking = Hmm, mal sehen …
hoot-wrong = Ich habe deinen Garten ausprobiert. { $why }
hoot-do-it = Mach es
hoot-go-there = Dorthin
hoot-where = Ich würde dort etwas ändern, wo es jetzt leuchtet.
hoot-where-burrow = Denk an den Bau hinter einem Hasenloch.
hoot-go-in = Schau in den Bau „{ $name }“.
hoot-go-out = Schau dir den Garten oben an.
hoot-ready = Dein Garten funktioniert schon. Drück auf „Start“!
hoot-stumped = Huhu … ich sehe auch keinen Weg.
hoot-out-of-hints = Hu! Das waren alle meine Tipps. Der Pfeil zeigt sie noch einmal.
hoot-again = Klick mich an, dann schaue ich noch mal.
hoot-cheer = Juhuhu!

## New plots, and how to play

demo-new = Etwas Neues
demo-of = Ein kleiner Garten zeigt, wie das Beet „{ $plot }“ arbeitet
demo-next = Weiter
demo-skip = Überspringen
demo-done = Alles klar
lesson-par = Kleine Gärten bringen einen Stern
    .body = Jede Ranke, jede Quelle, jeder Reifer und jeder Korb ist ein Beet. Steine zählen nicht. Dieser Garten hat 5 Beete. Für wenige Beete gibt es einen Stern!
lesson-ticks = Schnelle Gärten bringen einen Stern
    .body = Tick, tack! Jeder Hüpfer dauert einen Takt. Ist der Korb nach wenigen Takten voll, gibt es einen Stern. Die kleine Zahl unter einem Spross sagt, wann er losgeht.
lesson-counts = Sprosse können zählen
    .body = Jeder Spross trägt eine Zahl. Die meisten fangen bei 0 an. Ein Spross mit dem Schild #3 hat die Zahl 3, und ein Korb mit #3+ will die Zahl 3 oder mehr.
how-goal = Fülle die Körbe
    .body = Quellen geben Sprosse, und jeder Korb will ganz bestimmte. Die Bilder links zeigen, welche.
how-build = Baue einen Weg
    .body = Zieh über die Erde, um Ranken zu legen. Zieh andere Beete von unten herauf. Tippe ein Beet an, um es zu drehen. Halte es fest, um es hochzuheben, und lass es auf dem Rasen los, um es zu jäten.
how-run = Drück auf „Start“
    .body = Die Sprosse hüpfen in jedem Takt ein Feld weiter. Hat das Ziel mehrere Kästen, muss derselbe Garten für alle funktionieren.
how-stars = Sammle Sterne
    .body = Einen Stern gibt es fürs Gewinnen, einen für wenige Beete und einen für wenige Takte. Sterne öffnen neue Kapitel.
how-hoot = Frag Professor Huhu
    .body = Tippe ihn an, sooft du willst. Tipps kosten nichts. Gewinnst du, ohne dass er etwas pflanzt, bekommst du eine Eichel.
