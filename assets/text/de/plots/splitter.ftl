plot-splitter = Teiler
    .noun = Teiler
    .about = Teilt einen Spross: Jeder Ausgang bekommt eine Kopie.
    .does = Nimmt Sprosse von { $from } an und schickt Kopien { $to }.
