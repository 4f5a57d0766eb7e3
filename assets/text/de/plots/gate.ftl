plot-gate = Tor
    .noun = Tor
    .about = Lässt passende Sprosse geradeaus durch. Der Rest welkt oder prallt ab.
    .does =
        Hier darf { $when } durch. Der Rest { $blocked ->
            [Bounce] prallt ab.
           *[Wilt] welkt.
        }
    .when = Durch darf
    .blocked = Der Rest
    .blocked-Wilt = Welkt
    .blocked-Bounce = Prallt ab
