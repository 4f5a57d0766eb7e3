## The command line stays English. The window uses this message too.

cli-more-misfits = … und noch { $count }.
