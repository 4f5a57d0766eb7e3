## Seasons

season-won = Gewonnen, mit { n-stars }.
season-lost = Verloren in Runde { $round }: { $why }
season-stopped = Abgebrochen in Runde { $round }. { $why }
season-bitten = Schädlinge haben das letzte Blatt des Herzbaums abgebissen.
season-eaten = Die Fäule hat das letzte Blatt des Herzbaums gefressen.
season-overgrown = Die Fäule bedeckt { $blight } der { $open } freien Felder.
season-heartwoods = Eine Saison braucht genau einen Herzbaum, und diese hat { $found }.
season-trail-ends = Pfad { $trail } endet auf { $cell } und nicht am Herzbaum.
season-no-trail = Es gibt Schwärme, aber keinen Pfad für sie.
season-no-solution = Die Saison hat keine Lösung.
season-solution-loses = Die Lösung verliert in Runde { $round }: { $why }
season-won-empty = Die Saison wird ganz ohne Züge gewonnen.
season-idle-golem = Der Golem auf { $cell } wirft in der Lösung nie.
season-no-hints = Die Saison hat keine Tipps.
planner-result =
    { $stars ->
        [0] Der Planer hat keinen Plan gefunden, der gewinnt. Das beweist nicht, dass es keinen gibt.
        [3] Gefunden: ein Plan für 3 Sterne.
       *[other] Gefunden: ein Plan für { n-stars }. Der Planer beweist nichts, es kann also einen besseren geben.
    }
refused-move = Runde { $round }, Zug { $place } (`{ $name }`) wird abgelehnt. { $why }
refused-forbidden = Dieser Zug ist in dieser Saison nicht erlaubt.
refused-outside = Das liegt außerhalb des Gartens.
refused-sap = Das kostet { $price } Saft, und du hast { $sap }.
refused-chores =
    Das kostet { $needed ->
        [one] 1 Handgriff
       *[other] { $needed } Handgriffe
    }, und du hast in dieser Runde noch { $left }.
refused-fixed = Das Beet dort ({ $plot }) gehört zur Saison.
refused-taken = Dein Beet ({ $plot }) ist im Weg. Jäte es zuerst.
refused-overgrown = Dort wächst etwas ({ $growth }). Schneide oder verbrenne es zuerst.
refused-on-trail = Auf einem Pfad darf nur eine Ranke stehen.
refused-held = Auf diesem Feld ist Feuer oder Wasser.
refused-not-offered = Dieses Beet ({ $plot }) gibt es in dieser Saison so nicht.
refused-sold-out = Von diesem Beet ({ $plot }) ist keins mehr übrig.
refused-not-yet = Das nächste Beet dieser Art ({ $plot }) gibt es nach Welle { $wave }.
refused-no-plot = Dort hast du kein Beet.
refused-no-golem = Dort hast du keinen Golem.
refused-raise =
    { $choices ->
        [0] Dieser Golem kann nicht weiter wachsen.
        [1] Der nächste Rang dieses Golems ist { $ranks }.
       *[other] Die nächsten Ränge dieses Golems sind { $ranks }.
    }
refused-off-trail = Eine Hecke muss auf einem Pfad stehen.
refused-end-of-trail = Am Anfang eines Pfads und auf dem Herzbaum kann keine Hecke stehen.
refused-has-hedge = Dort steht schon eine Hecke.
refused-leaves = Der Herzbaum hat alle seine Blätter.
refused-boon = Diese Gabe steht nicht zur Wahl.
refused-called = Die nächste Welle ist schon gerufen.
refused-nothing-to-call = Eine Welle lässt sich nur früher rufen, wenn sie und diese beide Schädlinge haben.
refused-not-sown = Das ({ $growth }) kann man in dieser Saison nicht säen.
refused-nothing-to-cut = Dort wächst nichts.
refused-nowhere-to-sow = Weder auf diesem Feld noch daneben kann gesät werden.
ground-here = Hier: { $things }.
ground-next = Nächste Runde: { $things }.
ground-bare = nackte Erde
ground-plot =
    { $plot }{ $choked ->
        [1] {" "}(erstickt)
       *[0] {""}
    }
ground-trail = ein Pfad
ground-hedge = eine Hecke mit { $health } Leben
ground-growth = { $growth } auf Stufe { $stage }
ground-height = Boden der Höhe { $height }
ground-fire = Feuer
ground-water = Wasser
ground-hurts = Ein Schädling, der hineintritt, verliert { $damage } Leben.
ground-slows = Ein Schädling läuft mit { $percent } % seines Tempos.
ground-half-cover = Ein Schädling wird nur halb so hart getroffen.
ground-full-cover = Ein Schädling ist versteckt, und Golems, die nicht höher stehen, sehen nicht daran vorbei.
setting-rank = Rang
setting-aim = Zielt auf
growth =
    { $growth ->
       *[Briar] Dornbusch
        [Creeper] Kriechkraut
        [Lightwood] Lichtholz
        [Balm] Balsam
        [Heaveroot] Hebewurz
        [Blight] Fäule
    }
golem-rank =
    { $rank ->
       *[Young] Jung
        [Grown] Groß
        [Boulder] Fels
        [Sling] Schleuder
        [Bog] Moor
        [Spore] Spore
        [Bramble] Gestrüpp
        [Barb] Stachel
    }
