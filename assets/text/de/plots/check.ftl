plot-check = Prüfer
    .noun = Prüfer
    .about = Schickt passende Sprosse in eine Richtung und den Rest in eine andere. Er nimmt sie von den beiden übrigen Seiten an.
    .does = Hier geht { $when } { $yes }. Der Rest geht { $no }.
    .yes = Dann
    .no = Sonst
