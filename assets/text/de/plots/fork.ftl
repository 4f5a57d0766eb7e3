plot-fork = Gabel
    .noun = Gabel
    .about = Sortiert Sprosse. Wer auf dem Schild steht, geht dort entlang, und der Rest nimmt den anderen Weg.
    .does = Nimmt Sprosse von { $from } an. { $routes }Der Rest geht { $otherwise }.
    .routes = Abzweig
    .routes-item = { $those } gehen { $to }.
    .otherwise = Der Rest
