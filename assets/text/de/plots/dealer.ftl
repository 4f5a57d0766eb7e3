plot-dealer = Verteiler
    .noun = Verteiler
    .about = Verteilt Sprosse. Jeder nimmt reihum den nächsten Ausgang.
    .does = Nimmt Sprosse von { $from } an und schickt sie reihum { $to }.
