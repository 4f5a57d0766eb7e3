## Words for sprouts, matches, sides, feeds and orders.
## Values and matches are nominative: "ein" suits all four shapes only in that case.

list = { $items } und { $last }
list-more = noch { $count }
thousands = .

shape-circle = Kreis
shape-square = Quadrat
shape-triangle = Dreieck
shape-star = Stern
color-red = Rot
color-green = Grün
color-blue = Blau
color-yellow = Gelb

heading-right = nach rechts
heading-down = nach unten
heading-left = nach links
heading-up = nach oben
heading-found = zum ersten offenen Nachbarn
from-right = rechts
from-down = unten
from-left = links
from-up = oben
beside-right = rechts daneben
beside-down = darunter
beside-left = links daneben
beside-up = darüber

value =
    { $count ->
        [0] { $shape } in { $color }
       *[other] { $shape } in { $color } mit Zahl { $count }
    }
who =
    { $shape ->
       *[Circle] der
        [Square] das
        [Triangle] das
        [Star] der
    } { $color ->
       *[Red] rote
        [Green] grüne
        [Blue] blaue
        [Yellow] gelbe
    } { $shape ->
       *[Circle] Kreis
        [Square] Quadrat
        [Triangle] Dreieck
        [Star] Stern
    }
who-hare = der Hase
who-tortoise = die Schildkröte
match-anything = alles
match-shape = ein { $shape }
match-both = ein { $shape } in { $color }
match-with = { $look } mit { $count }
those =
    { $color ->
       *[Any] {""}
        [Red] rote
        [Green] grüne
        [Blue] blaue
        [Yellow] gelbe
    } { $shape ->
       *[Any] Sprosse
        [Circle] Kreise
        [Square] Quadrate
        [Triangle] Dreiecke
        [Star] Sterne
    }
those-all = alle Sprosse
count-exactly = Zahl { $count }
count-between = Zahl { $least } bis { $most }
count-at-least = Zahl { $least } oder mehr
count-at-most = Zahl { $most } oder weniger

feed-nothing = nichts
feed-single = 1 Spross: { $sprouts }
feed-burst = { $count } auf einmal: { $sprouts }
feed-timed =
    { $count } Stück, { $every ->
        [1] in jedem Takt
       *[other] alle { $every } Takte
    } eins: { $sprouts }
feed-at =
    { $count ->
        [1] 1 Spross in Takt
       *[other] je 1 Spross in den Takten
    } { $ticks }: { $sprouts }
feed-continuous =
    { $every ->
        [1] in jedem Takt
       *[other] alle { $every } Takte
    } 1 Spross, bis die Körbe voll sind: { $sprouts }
order-any =
    { $count ->
        [0] nichts
        [1] 1 Spross beliebiger Art
       *[other] { $count } Sprosse beliebiger Art
    }
order-each =
    { $count ->
        [0] nichts
        [1] 1 Spross: { $wants }
       *[other] { $count } Sprosse: jeweils { $wants }
    }
order-in-turn = { $count } in dieser Reihenfolge: { $wants }

## Labels that several plots share. A plot's own attribute of the same name comes first.

setting-name = Name
setting-from = Eingang
setting-to = Ausgang
setting-when = Wenn
setting-shape = Form
setting-color = Farbe
setting-mode = Modus
setting-holds = Hält
setting-timer = Uhr
setting-next = Nächster
