plot-fork = Gabel
    .noun = Gabel
    .about = Sortiert Sprosse: Jeder nimmt den ersten Abzweig, zu dem er passt.
    .does = Nimmt Sprosse von { $from } an. { $routes }Der Rest geht { $otherwise }.
    .routes = Abzweig
    .routes-item = Hier geht { $when } { $to }.
    .otherwise = Sonst
