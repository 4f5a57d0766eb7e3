## Verdicts. n-plots and n-ticks have no dative form, so they never follow "mit", "in" or "nach".

n-plots =
    { $plots ->
        [one] 1 Beet
       *[other] { $plots } Beete
    }
n-ticks =
    { $ticks ->
        [one] 1 Takt
       *[other] { $ticks } Takte
    }
verdict-won = Gewonnen: { n-plots }, { n-ticks }.
verdict-won-par =
    Gewonnen: { n-plots } (Par { $par_plots }), { n-ticks } (Par { $par_ticks }), { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }.
verdict-no-cases = Gescheitert: Das Level hat noch keine Fälle und ist darum nicht lösbar.
verdict-misfit = Gescheitert: Der Garten passt nicht zum Level.
verdict-cases-lost =
    Nicht gelöst: { $lost } von { $cases } Fällen { $lost ->
        [one] ist
       *[other] sind
    } nicht gewonnen.
outcome-won = Gewonnen ({ n-ticks }).
outcome-failed = Gescheitert ({ n-ticks }).
outcome-unfinished = Nicht fertig geworden ({ n-ticks }).
outcome-stopped = In Takt { $ticks } gestoppt.
recording-capped = Die Aufzeichnung hat ihre Speichergrenze erreicht und endet bei Takt { $tick }. Das Ergebnis gilt für den ganzen Lauf.

## Causes. Plot nouns differ in gender, so $plot never takes an article.

cause-fell = Spross { $sprout } ist in Takt { $tick } bei { $cell } heruntergefallen: { $why }.
fell-nothing = Es gibt { $side } kein Beet
fell-blocked = { $plot } auf { $cell } ist im Weg
fell-wrong-side = { $plot } auf { $cell } nimmt keine Sprosse von { $from } an
cause-lost-in-call = Spross { $sprout } ging in Takt { $tick } im Hasenloch auf { $cell } verloren: { $why }.
call-no-such-garden = Es gibt keinen Bau namens „{ $garden }“
call-not-one-spring = „{ $garden }“ hat nicht genau eine Quelle
call-circular = „{ $garden }“ führt denselben Spross im Kreis herum, und das würde nie enden
call-lost-inside = In „{ $garden }“ ging ein Spross verloren
call-stranded-inside = In „{ $garden }“ hat ein Spross vergeblich gewartet
call-never-ends = „{ $garden }“ lief nach { $limit } Takten immer noch
cause-spoiled = Spross { $sprout } ist in Takt { $tick } auf { $cell } verdorben: Es kam { $is } an, bestellt ist aber { $wants }.
cause-spoiled-count = Spross { $sprout } ist in Takt { $tick } auf { $cell } verdorben: Er hat { $is }, der Korb will aber { $wants }.
cause-wilted =
    Spross { $sprout } ist in Takt { $tick } auf { $cell } verwelkt: In diesem Level { $allowed ->
        [0] darf keiner
        [one] darf nur einer
       *[other] dürfen nur { $allowed }
    } welken.
cause-surplus =
    Spross { $sprout } war in Takt { $tick } auf { $cell } einer zu viel: Der Korb will { $wanted ->
        [0] keinen
       *[other] nur { $wanted }
    }.
cause-stranded = Spross { $sprout } ist auf { $cell } ({ $plot }) stecken geblieben: Er hat seit Takt { $tick } gewartet, aber es kam kein Partner.
partner-never-came = Am ehesten fehlt Spross { $sprout }, zuletzt in Takt { $tick } auf { $cell }.
partner-early = Er hat Spross { $sprout } verpasst, der { n-ticks } früher auf { $cell } ankam.
partner-late = Er hat Spross { $sprout } verpasst, der { n-ticks } später auf { $cell } ankam.
cause-no-harvest = Der Garten hat keinen Korb.
cause-too-few = Der Korb auf { $cell } will { $wanted } und hat { $arrived } bekommen
cause-too-few-alone = { $short }: Mehr kam nicht an.
cause-too-few-wilted = { $short }: Als Erster ist Spross { $sprout } verwelkt, in Takt { $tick } auf { $cell }.
cause-looping =
    Der Garten steckt in einer Schleife: Er wiederholt sich { $period ->
        [1] in jedem Takt
       *[other] alle { $period } Takte
    }.
cause-looping-sprout = { cause-looping } Spross { $sprout } ist noch unterwegs, auf { $cell }.
cause-out-of-time = Die Quellen waren noch nicht leer, als in Takt { $ticks } die Zeit ablief.
cause-out-of-time-sprout = Spross { $sprout } war noch unterwegs, auf { $cell }, als in Takt { $ticks } die Zeit ablief.
cause-too-many-alive = Mehr als { $limit } Sprosse waren gleichzeitig am Leben.
cause-too-deep = Mehr als { $limit } Hasenlöcher steckten ineinander.
cause-too-much-work = Die Fälle brauchten zusammen mehr als { $limit } Schritte und Takte.
cause-cancelled = Der Lauf wurde vor seinem Ende gestoppt.

## Misfits

site-inside = { $cell } in „{ $garden }“
# The sentences that use this rely on both nouns being feminine.
end-noun =
    { $end ->
        [spring] Quelle
       *[harvest] Korb
    }
misfit-size = Der Garten ist { $found } groß, das Level aber { $wanted }.
misfit-subgarden-size = Der Bau „{ $garden }“ ist { $found } groß, im Level aber { $wanted }.
misfit-fixed = { $plot } auf { $site } gehört zum Level und muss unverändert bleiben.
misfit-subgarden-missing = Der Bau „{ $garden }“ aus dem Level fehlt.
misfit-closed = Auf { $site } darf nichts dazukommen: Dieser Bau ist nicht offen.
misfit-dug = Der Bau „{ $garden }“ ist größer als { $side }×{ $side }.
misfit-end-missing = Die { end-noun } „{ $name }“ ist noch nicht gesetzt.
misfit-end-unknown = Die { end-noun } „{ $name }“ auf { $cell } kommt in den Fällen des Levels nicht vor.
misfit-end-twice = Auf { $cell } gibt es eine zweite { end-noun } namens „{ $name }“.
misfit-palette = { $plot } auf { $site } ist mit diesen Einstellungen nicht in der Palette des Levels.
misfit-stock = { $plot } auf { $site } ist ein Beet mehr, als die Palette vorrätig hat.
misfit-plots = Der Garten hat { $found } Beete, das Level erlaubt aber nur { $most }.

## Steps

column-tick = Takt
column-sprout = Spross
column-cell = Feld
column-action = Aktion
column-value = Wert
action-emit = sprießt
action-born = entsteht
action-pass = geht
action-grow = wächst
action-bounce = prallt ab
action-wait = wartet
action-arrive = kommt an
action-spoil = verdirbt
action-wilt = welkt
action-lose = verloren
action-split = geteilt
action-graft = gepfropft
action-throw = Wurf

sprouts =
    { $count ->
        [one] Spross { $ids }
       *[other] die Sprosse { $ids }
    }
sprouts-range = die Sprosse { $first } bis { $last }
step-emit = Sprießt als { $value }
step-born =
    { $count ->
        [one] Entsteht, als sich { $parents } teilt
       *[other] Entsteht, als sich { $parents } verbinden
    }
step-released = Geht weiter
step-ride =
    { $count ->
        [one] Folgt einer Ranke
       *[other] Folgt { $count } Ranken
    }
step-pass = Geht hindurch ({ $plot })
step-sent = Geht { $heading } ({ $plot })
step-change = Vorher { $old }, jetzt { $new }
step-count = Seine Zahl ist jetzt { $count }
step-become = Wird ein { $value } ({ $plot })
step-bounce = Prallt ab ({ $plot })
step-wait = Wartet { n-ticks } ({ $plot })
step-wait-on = Wartet und kommt nicht mehr frei ({ $plot })
step-arrive = Kommt beim Korb an
step-spoil = Verdirbt beim Korb
step-throw = Wird geworfen ({ $plot })
step-wilt = Welkt ({ $plot })
step-fall = Fällt herunter
step-lose = Geht verloren ({ $plot })
step-split = Teilt sich in { $children }
step-graft = Wird gepfropft, daraus entsteht { $children }
