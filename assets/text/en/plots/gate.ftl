plot-gate = Gate
    .about = Lets matching sprouts go straight on. The rest wilt, or bounce back.
    .does =
        Lets { $when } through. The rest { $blocked ->
            [Bounce] bounce back.
           *[Wilt] wilt.
        }
    .when = Lets through
    .blocked = The rest
    .blocked-Wilt = Wilt
    .blocked-Bounce = Bounce
