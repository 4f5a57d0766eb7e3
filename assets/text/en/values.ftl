## Words for sprouts, matches, sides, feeds and orders.

list = { $items } and { $last }
list-more = { $count } more
thousands = ,

shape-circle = circle
shape-square = square
shape-triangle = triangle
shape-star = star
color-red = red
color-green = green
color-blue = blue
color-yellow = yellow

heading-right = right
heading-down = down
heading-left = left
heading-up = up
heading-found = to its first open neighbour
from-right = the right
from-down = below
from-left = the left
from-up = above
beside-right = to its right
beside-down = below it
beside-left = to its left
beside-up = above it

value =
    { $count ->
        [0] { $color } { $shape }
       *[other] { $color } { $shape } with a count of { $count }
    }
who =
    the { $color ->
       *[Red] red
        [Green] green
        [Blue] blue
        [Yellow] yellow
    } { $shape ->
       *[Circle] circle
        [Square] square
        [Triangle] triangle
        [Star] star
    }
who-hare = the hare
who-tortoise = the tortoise
match-anything = anything
match-shape = a { $shape }
match-both = a { $color } { $shape }
match-with = { $look } with { $count }
those =
    { $color ->
       *[Any] {""}
        [Red] red
        [Green] green
        [Blue] blue
        [Yellow] yellow
    } { $shape ->
       *[Any] sprouts
        [Circle] circles
        [Square] squares
        [Triangle] triangles
        [Star] stars
    }
those-all = all sprouts
count-exactly = a count of { $count }
count-between = a count of { $least } to { $most }
count-at-least = a count of { $least } or more
count-at-most = a count of { $most } or less

feed-nothing = nothing
feed-single = one { $sprouts }
feed-burst = { $count } at once: { $sprouts }
feed-timed =
    { $count }, one every { $every ->
        [1] tick
       *[other] { $every } ticks
    }: { $sprouts }
feed-at =
    { $count ->
        [1] one at tick
       *[other] one each at ticks
    } { $ticks }: { $sprouts }
feed-continuous =
    one every { $every ->
        [1] tick
       *[other] { $every } ticks
    } until the baskets are full: { $sprouts }
order-any =
    { $count ->
        [0] nothing
        [1] one sprout of any kind
       *[other] { $count } sprouts of any kind
    }
order-each =
    { $count ->
        [0] nothing
        [1] one sprout: { $wants }
       *[other] { $count } sprouts, each { $wants }
    }
order-in-turn = { $count } in this order: { $wants }

## Labels that several plots share. A plot's own attribute of the same name comes first.

setting-name = Name
setting-from = Comes in
setting-to = Goes out
setting-when = When
setting-shape = Shape
setting-color = Colour
setting-mode = Mode
setting-holds = Holds
setting-timer = Timer
setting-next = Next
