plot-gate = Gate
    .about = The sprouts on its sign may go straight through. The rest wilt, or bounce back.
    .does =
        { $those } may go through. The rest { $blocked ->
            [Bounce] bounce back.
           *[Wilt] wilt.
        }
    .when = Lets through
    .blocked = The rest
    .blocked-Wilt = Wilt
    .blocked-Bounce = Bounce
    .when-question = Which ones may go through?
