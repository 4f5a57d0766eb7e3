plot-check = Check
    .about = Looks at each sprout. Those that it is looking for go one way, and the rest go another.
    .does = { $those } go { $yes }. The rest go { $no }.
    .yes = Then
    .no = The rest
