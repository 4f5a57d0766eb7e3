plot-heartwood = Herzbaum
    .noun = Herzbaum
    .about = Der Baum, zu dem die Schädlinge wollen. Ist sein letztes Blatt weg, ist die Saison verloren.
