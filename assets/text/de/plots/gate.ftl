plot-gate = Tor
    .noun = Tor
    .about = Wer auf dem Schild steht, darf geradeaus hindurch. Der Rest welkt oder prallt ab.
    .does =
        { $those } dürfen durch. Der Rest { $blocked ->
            [Bounce] prallt ab.
           *[Wilt] welkt.
        }
    .when = Durch darf
    .blocked = Der Rest
    .blocked-Wilt = Welkt
    .blocked-Bounce = Prallt ab
    .when-question = Wer darf durch?
