plot-check = Check
    .about = Sends matching sprouts one way and the rest another. It takes them from its other two sides.
    .does = Sends { $when } { $yes }. The rest go { $no }.
    .yes = Then
    .no = Otherwise
