## Seasons

season-won = Won with { n-stars }.
season-lost = Lost in round { $round }: { $why }
season-stopped = Stopped in round { $round }. { $why }
season-bitten = pests bit off the Heartwood's last leaf.
season-eaten = the Blight ate the Heartwood's last leaf.
season-overgrown = the Blight covers { $blight } of the { $open } open cells.
season-heartwoods = A season needs exactly one Heartwood, and this has { $found }.
season-trail-ends = Trail { $trail } ends at { $cell }, and not on the Heartwood.
season-no-trail = There are swarms, but no trail for them.
season-no-solution = The season has no solution.
season-solution-loses = The solution loses in round { $round }: { $why }
season-won-empty = The season is won with no moves at all.
season-idle-golem = The golem at { $cell } never throws in the solution.
season-no-hints = The season has no hints.
planner-result =
    { $stars ->
        [0] The planner found no plan that wins. That does not prove that there is none.
        [3] Found a plan that earns 3 stars.
       *[other] Found a plan that earns { n-stars }. The planner proves nothing, so there may be a better one.
    }
refused-move = Round { $round }, move { $place } (`{ $name }`) is refused. { $why }
refused-forbidden = This season does not allow that move.
refused-outside = That is outside the garden.
refused-sap = It costs { $price } sap, and you have { $sap }.
refused-chores =
    It takes { $needed ->
        [one] 1 chore
       *[other] { $needed } chores
    }, and you have { $left } left in this round.
refused-fixed = The { $plot } there belongs to the season.
refused-taken = Your { $plot } is in the way. Weed it first.
refused-overgrown = Cut or burn the { $growth } there first.
refused-on-trail = Only a vine can stand on a trail.
refused-held = That cell has fire or water on it.
refused-not-offered = This season does not offer that { $plot }.
refused-sold-out = No { $plot } is left.
refused-not-yet = The next { $plot } comes after wave { $wave }.
refused-no-plot = You have no plot there.
refused-no-golem = You have no golem there.
refused-raise =
    { $choices ->
        [0] This golem cannot be raised any further.
        [1] This golem's next rank is { $ranks }.
       *[other] This golem's next ranks are { $ranks }.
    }
refused-off-trail = A hedge has to stand on a trail.
refused-end-of-trail = A hedge cannot stand where a trail begins, or on the Heartwood.
refused-has-hedge = There is a hedge there already.
refused-leaves = The Heartwood has all its leaves.
refused-boon = That boon is not on offer.
refused-called = The next wave has been called already.
refused-nothing-to-call = A wave can be called early only if both it and this one have pests.
refused-not-sown = This season has no { $growth } to sow.
refused-nothing-to-cut = Nothing grows there.
refused-nowhere-to-sow = Neither that cell nor any beside it can be sown.
ground-here = Here: { $things }.
ground-next = Next round: { $things }.
ground-bare = bare soil
ground-plot =
    { $plot }{ $choked ->
        [1] {" "}(choked)
       *[0] {""}
    }
ground-trail = a trail
ground-hedge = a hedge with { $health } health
ground-growth = { $growth } at stage { $stage }
ground-height = ground of height { $height }
ground-fire = fire
ground-water = water
ground-hurts = A pest that steps in loses { $damage } health.
ground-slows = A pest walks at { $percent }% of its speed.
ground-half-cover = A pest takes only half a hit.
ground-full-cover = A pest is hidden, and golems that stand no higher cannot see past.
setting-rank = Rank
setting-aim = Aims at
growth =
    { $growth ->
       *[Briar] briar
        [Creeper] creeper
        [Lightwood] lightwood
        [Balm] balm
        [Heaveroot] heaveroot
        [Blight] Blight
    }
golem-rank =
    { $rank ->
       *[Young] Young
        [Grown] Grown
        [Boulder] Boulder
        [Sling] Sling
        [Bog] Bog
        [Spore] Spore
        [Bramble] Bramble
        [Barb] Barb
    }
