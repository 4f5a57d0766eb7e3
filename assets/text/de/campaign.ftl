### The campaign's names, briefs and hints, under each level's id. The English is in levels/.
### `name-NAME` is the name of a spring, a basket or a burrow, or of one of the sandbox's gardens.

## Chapter 1

campaign-first-vine = Die erste Ranke
    .brief = Pflanze Ranken, die den Spross von der Quelle zum Korb führen.
    .hint-1 = Huhu! Über nackte Erde kommt kein Spross. Er braucht Ranken, die ihn tragen.
    .hint-2 = Jede Ranke reicht den Spross dorthin weiter, wohin sie zeigt.
    .hint-3 = Pflanze drei Ranken in einer Reihe zwischen Quelle und Korb. Lass alle nach rechts zeigen.

campaign-first-growth = Es wächst!
    .brief = Mach aus dem roten Kreis ein rotes Quadrat. Setze Quelle und Korb selbst. Wie klein kann dein Garten sein?
    .hint-1 = Huhu! Sprosse starten an einer Quelle und enden in einem Korb. Dazwischen muss etwas passieren.
    .hint-2 = Ein Reifer lässt einen Kreis zum Quadrat reifen. Der Spross läuft geradeaus hindurch.
    .hint-3 = Setze drei Beete nebeneinander, von links nach rechts: Quelle, Reifer, Korb.

campaign-ripe-and-ready = Reif und fertig
    .brief = Der Korb will ein Quadrat. Setze den Reifer auf den Weg, dann wird der Kreis reif.
    .hint-1 = Huhu! Ein Reifer macht aus einem Kreis ein Quadrat.
    .hint-2 = Zieh den Reifer auf ein Feld zwischen Quelle und Korb.
    .hint-3 = Zieh dann von der Quelle bis zum Korb. Die Ranken wachsen durch den Reifer hindurch.

campaign-round-the-rock = Um den Stein herum
    .brief = Mach aus dem roten Kreis ein rotes Quadrat und bring es in den Korb.
    .hint-1 = Huhu! Ranken können um die Ecke führen. Durch einen Reifer geht es nur geradeaus.
    .hint-2 = Finde das einzige Feld, auf dem der Weg nicht abbiegt.
    .hint-3 = Setze den Reifer direkt neben die Quelle. Führe dann Ranken die Treppe hinunter zum Korb.

campaign-long-way = Der lange Weg
    .brief = Mach aus dem grünen Kreis einen roten Kreis und bring ihn in den Korb.
    .hint-1 = Huhu! Die Farben wechseln reihum: Rot, Grün, Blau, Gelb und wieder Rot.
    .hint-2 = Von Grün bis Rot muss er dreimal blühen, und jeder Blüher braucht ein gerades Stück Weg.
    .hint-3 = Der untere Weg hat zu viele Kurven. Nimm den oberen und setze drei Blüher darauf.

campaign-late-joiner = Später Einstieg
    .brief = Aus einer Quelle kommen Kreise, aus der anderen Quadrate. Bring alle als Dreiecke in den Korb.
    .hint-1 = Huhu! Ein Kreis muss zweimal reifen, ein Quadrat nur einmal.
    .hint-2 = Zwei Wege können auf einer Ranke zusammenlaufen. Danach teilen sie sich jedes Beet.
    .hint-3 = Schick die Kreise durch einen Reifer. Dann kommen die Quadrate dazu, und alle laufen durch den anderen.

campaign-crossroads = Die Kreuzung
    .brief = Lass den roten Kreis zum Quadrat reifen und das blaue Dreieck zum Stern. Jeder hat seinen eigenen Korb.
    .hint-1 = Huhu! Es gibt nur einen Reifer, und beide Sprosse brauchen ihn.
    .hint-2 = Treffen sich Wege auf einer Ranke, bleiben sie zusammen. Auf einem Reifer läuft jeder geradeaus weiter.
    .hint-3 = Schick den roten Kreis von links durch den Reifer und das blaue Dreieck von oben.

campaign-crossroads-thorny =
    .brief = Lass alle drei Kreise zu Dreiecken reifen und bring jede Farbe zu ihrem eigenen Korb. Du hast nur drei Reifer.
    .hint-1 = Huhu! Sechsmal reifen mit drei Reifern: Jeder Reifer muss eine Kreuzung sein.
    .hint-2 = Jeder Weg muss jeden der beiden anderen genau einmal kreuzen.
    .hint-3 = Schick Rot geradeaus über die beiden anderen Wege. Kreuze dann Blau und Gelb weiter unten auf dem letzten Reifer.

campaign-twice-through = Zweimal hindurch
    .brief = Mach aus dem roten Kreis ein blaues Dreieck. Du hast einen Reifer und einen Blüher.
    .hint-1 = Huhu! Jedes der beiden Beete muss zweimal arbeiten.
    .hint-2 = Ein Reifer nimmt Sprosse von der Seite und von oben an. Wege dürfen sich auf ihm kreuzen.
    .hint-3 = Mach einen Bogen und komm von einer anderen Seite noch einmal durch jedes der beiden Beete.

## Chapter 2

campaign-all-stars = Lauter Sterne
    .brief = Mach aus jedem Spross einen Stern. Seine Farbe soll bleiben. Setze den Korb selbst.
    .hint-1 = Huhu! Nach einem Reifer sind verschiedene Formen immer noch verschieden.
    .hint-2 = Ein Formstempel drückt allen seine Form auf. Ihm ist egal, was hereinkommt.
    .hint-3 = Bieg mit einer Ranke nach unten ab, geh durch den Sternstempel und setze den Korb direkt darunter.

campaign-pick-a-colour = Such die Farbe aus
    .brief = Jede Farbe kann kommen. Stell den Stempel so ein, dass jeder Spross gelb ankommt und seine Form behält.
    .hint-1 = Huhu! Nach einem Blüher sind verschiedene Farben immer noch verschieden. Ein Stempel macht alle gleich.
    .hint-2 = Dieser Farbstempel ist zuerst rot, aber du darfst seine Farbe wählen.
    .hint-3 = Setze den Farbstempel auf ein gerades Stück und stell ihn auf Gelb. Blüher brauchst du nicht.

campaign-known-start = Ein sicherer Anfang
    .brief = Verschiedene Formen kommen alle auf einmal. Mach aus jeder ein Dreieck. Der einzige Stempel macht Kreise.
    .hint-1 = Huhu! Die richtige Form reifen zu lassen ist schwer, wenn du nicht weißt, was kommt.
    .hint-2 = Nach dem Stempel ist jeder Spross ein Kreis. Wie weit ist es vom Kreis zum Dreieck?
    .hint-3 = Erst stempeln, dann durch zwei Reifer.

campaign-wet-paint = Frisch gestrichen
    .brief = Bring die grünen Kreise als blaue Kreise in den Korb. Die einzige Lücke in der Mauer malt alles rot an.
    .hint-1 = Huhu! Egal, welche Farbe in die Lücke hineingeht: Heraus kommt Rot.
    .hint-2 = Vor der Mauer zu blühen bringt nichts. Von Rot bis Blau muss ein Spross zweimal blühen.
    .hint-3 = Bieg hinter der Mauer vom Korb weg. Geh oben herum und setze auf zwei gerade Stücke je einen Blüher.

campaign-red-bridge = Die rote Brücke
    .brief = Bring die roten Kreise und die roten Sterne unverändert zu ihren eigenen Körben.
    .hint-1 = Huhu! Die Wege müssen sich kreuzen, aber eine Ranke würde sie vermischen.
    .hint-2 = Wege können sich auf einem Stempel kreuzen. Welcher Stempel verändert keine der beiden Sorten?
    .hint-3 = Rote Farbe macht roten Sprossen nichts aus. Kreuze die beiden Wege auf dem roten Stempel.

campaign-red-bridge-thorny =
    .brief = Bring die roten Kreise, die roten Sterne und die blauen Sterne unverändert zu ihren eigenen Körben.
    .hint-1 = Huhu! Jeder Stempel ist nur für zwei Sorten eine sichere Brücke.
    .hint-2 = Kreise und blaue Sterne können sich nie kreuzen. Die roten Sterne können beide kreuzen.
    .hint-3 = Führe die roten Sterne auf dem Sternstempel über die blauen Sterne, dann auf dem roten Stempel über die Kreise.

campaign-funnel = Der Trichter
    .brief = Stell die Stempel so ein, dass jeder Spross ein blauer Stern wird. Nimm höchstens 14 Beete, Quellen und Korb mitgezählt.
    .hint-1 = Huhu! Drei Quellen, und von jeder Art nur ein Stempel.
    .hint-2 = Führe zuerst alle drei Wege zusammen. Dann reichen zwei Stempel für alle.
    .hint-3 = Treffpunkt ist direkt unter der mittleren Quelle. Geh von dort nach unten durch einen Sternstempel und einen blauen Stempel.

campaign-one-stamp = Ein Stempel für zwei
    .brief = Jede Farbe kann kommen. Die Kreise müssen am Ende grün sein, die Sterne blau. Der einzige Stempel ist rot.
    .hint-1 = Huhu! Nimm zuerst den Stempel, dann sind alle rot. Danach kommen die Blüher.
    .hint-2 = Beide Wege brauchen den Stempel. Einer geht quer hindurch, der andere von oben nach unten.
    .hint-3 = Ein Blüher macht die roten Kreise grün. Führe die roten Sterne zweimal durch den anderen, dann sind sie blau.

## Chapter 3

campaign-weeding = Unkraut jäten
    .brief = Bring nur die Quadrate in den Korb und mach vorher Dreiecke aus ihnen. Der Rest darf welken.
    .hint-1 = Huhu! Das Tor lässt Quadrate durch. Der Rest welkt, und das ist hier in Ordnung.
    .hint-2 = Schick sie durchs Tor, solange sie noch Quadrate sind.
    .hint-3 = Führe Ranken um die Steine herum. Geh in der untersten Reihe erst durch das Tor, dann durch den Reifer.

campaign-house-rules = Hausordnung
    .brief = Stell das Tor so ein, dass nur die gelben Sprosse in den Korb kommen. Der Rest darf welken.
    .hint-1 = Huhu! Du bestimmst, was dieses Tor durchlässt.
    .hint-2 = Die gesuchten Sprosse haben allerlei Formen. Was ist bei allen gleich?
    .hint-3 = Setze das Tor auf ein gerades Stück. Stell es so ein: Form egal, Farbe Gelb.

campaign-two-tests = Zwei Proben
    .brief = Nur blaue Sterne dürfen in den Korb. Der Rest darf welken.
    .hint-1 = Huhu! Ein Tor schaut nur auf die Form, das andere nur auf die Farbe.
    .hint-2 = Ein Spross, der durch beide Tore kommt, muss blau und ein Stern sein.
    .hint-3 = Wähle einen Weg und setze auf zwei gerade Stücke je ein Tor. Welches zuerst kommt, ist egal.

campaign-false-papers = Falscher Ausweis
    .brief = Bring die grünen Sprosse grün in den Korb. Das Tor lässt nur blaue durch, und keiner darf welken.
    .hint-1 = Huhu! Ein Spross muss nur blau sein, solange er am Tor ist.
    .hint-2 = Die Farben wechseln reihum. Wer weiterblüht, kommt also immer wieder zu seiner alten Farbe.
    .hint-3 = Setze einen Blüher vor das Tor und drei dahinter. Jeder braucht ein gerades Stück.

campaign-one-keeper = Nur ein Wächter
    .brief = Behalte nur die roten Sterne und die blauen Dreiecke. Bring beide als Sterne ans Ziel, jede Farbe zu ihrem eigenen Korb.
    .hint-1 = Huhu! Ein Tor kann zwei Wege bewachen, wenn sie sich auf ihm kreuzen.
    .hint-2 = Das Tor mag nur Sterne. Was muss mit einem Dreieck passieren, bevor es dort ankommt?
    .hint-3 = Schick die Blauen durch den Reifer und dann von oben durchs Tor. Schick die Roten quer durchs Tor.

campaign-in-disguise = Gut verkleidet
    .brief = Nur die Quadrate dürfen in den Korb, und zwar als Quadrate. Das Tor lässt nur Sterne durch.
    .hint-1 = Huhu! Verkleide die Quadrate als Sterne und verwandle sie danach zurück.
    .hint-2 = Dazu müssen sie zweimal vor dem Tor reifen und zweimal dahinter. Du hast nur drei Reifer.
    .hint-3 = Geh mit einem Bogen zweimal durch den ersten Reifer. Dann durch das Tor und die beiden anderen Reifer.

campaign-in-disguise-thorny =
    .brief = Nur die Quadrate dürfen in den Korb, und zwar als Quadrate. Das Tor will Sterne, und jetzt hast du nur zwei Reifer.
    .hint-1 = Huhu! Viermal reifen mit zwei Reifern. Da darf keiner faulenzen.
    .hint-2 = Ein Weg kann einen Kringel machen und sich auf seinem Reifer selbst kreuzen. Du brauchst zwei solche Kringel.
    .hint-3 = Geh zweimal durch den einen Reifer, direkt ins Tor und dann zweimal durch den anderen Reifer.

campaign-ping-pong = Pingpong
    .brief = Mach den roten Kreis mit nur einem Blüher gelb. An diesen Toren prallt alles ab, was sie nicht mögen.
    .hint-1 = Huhu! Von Rot bis Gelb muss er dreimal blühen. Prallt ein Spross ab, läuft er zurück, woher er kam.
    .hint-2 = Zwischen zwei Toren kann ein Spross hin und her prallen, immer durch den Blüher.
    .hint-3 = Bau eine gerade Reihe: das rote Tor, den Blüher, dann das gelbe Tor.

campaign-no-way-back = Kein Zurück
    .brief = Es kommen rote Kreise und rote Dreiecke. Alle müssen als grüne Sterne ankommen. Keiner darf welken.
    .hint-1 = Huhu! Ein Dreieck muss einmal reifen, ein Kreis dreimal.
    .hint-2 = Prallt ein Spross ab, läuft er zurück durch den Reifer. Etwas muss ihn dann wieder umdrehen.
    .hint-3 = Lass ihn herein, solange er rot ist. Mal ihn dann an, damit die Tür hinter ihm zu ist.

## Chapter 4

campaign-two-baskets = Zwei Körbe
    .brief = Sortiere die Roten in einen Korb und den ganzen Rest in einen anderen. Setze den Korb für den Rest selbst.
    .hint-1 = Huhu! Eine Gabel ist ein Tor, bei dem nichts verloren geht.
    .hint-2 = Du bestimmst, an welcher Seite die Roten herauskommen.
    .hint-3 = Setze die Gabel neben die Quelle und deinen Korb darüber. Schick die Roten geradeaus, dann nach oben und zum Korb.

campaign-detour = Der Umweg
    .brief = Dreiecke und Sterne kommen durcheinander. Bring alle als Sterne in den Korb.
    .hint-1 = Huhu! Die Dreiecke brauchen einen Reifer, aber der würde aus den Sternen Kreise machen.
    .hint-2 = Trenne sie mit der Gabel. Auf einer Ranke können zwei Wege wieder zusammenlaufen.
    .hint-3 = Schick die Dreiecke geradeaus durch einen Reifer. Führe die Sterne um ihn herum und zurück auf den Weg.

campaign-detour-thorny =
    .brief = Kreise und Sterne kommen dicht hintereinander. Bring alle als Sterne in den Korb, in der Reihenfolge, in der sie starten.
    .hint-1 = Huhu! Ein Spross auf einem kurzen Weg überholt einen auf einem langen.
    .hint-2 = Beide Wege müssen gleich viele Schritte haben, und die Kreise brauchen drei Reifer.
    .hint-3 = Schick die Kreise durch drei Reifer in einer Reihe. Gib den Sternen einen Schlenker, damit ihr Weg genauso lang ist.

campaign-sorting-shed = Der Sortierschuppen
    .brief = Stell die Gabeln so ein, dass sie Sterne, Blaue und den Rest in drei Körbe sortieren. Ein blauer Stern gehört zu den Sternen.
    .hint-1 = Huhu! Jede Gabel stellt eine Frage, und die Frage suchst du aus.
    .hint-2 = Ein blauer Stern würde zu beiden Ja sagen. Welche Frage muss zuerst kommen?
    .hint-3 = Lass die erste Gabel die Sterne heraussuchen. Schick alle anderen zu einer zweiten Gabel, die die Blauen heraussucht.

campaign-twins = Zwillinge
    .brief = Mach aus jedem Spross zwei. Der linke Korb will die nächste Form, der rechte will die nächste Farbe.
    .hint-1 = Huhu! Ein Teiler macht aus einem Spross zwei, die genau gleich sind.
    .hint-2 = Was vor dem Teiler passiert, gilt für beide Zwillinge.
    .hint-3 = Teile zuerst. Setze den Reifer auf den linken Weg und den Blüher auf den rechten.

campaign-photo-finish = Kopf an Kopf
    .brief = Immer zwei Sprosse laufen um die Wette, einer aus jeder Quelle. Sammle pro Paar eine Kopie von dem, der zuerst gestartet ist.
    .hint-1 = Huhu! Dieser Pfropfer wartet auf zwei Sprosse. Sein Kind sieht aus wie der, der zuerst da war.
    .hint-2 = Das Rennen ist nur fair, wenn beide Wege zum Pfropfer gleich lang sind.
    .hint-3 = Setze den Pfropfer in die Mitte zwischen die Quellen, mit einem Eingang links und einem rechts. Führe sein Kind zum Korb.

campaign-hand-me-down = Von beiden geerbt
    .brief = Mach aus jedem Paar einen Spross. Er braucht die Form aus der linken Quelle und die Farbe aus der oberen.
    .hint-1 = Huhu! Dieser Pfropfer macht ein Kind, das von beiden Eltern etwas hat.
    .hint-2 = Er nimmt die Form von seinem ersten Eingang und die Farbe vom letzten. Kommt einer zu spät, wartet er.
    .hint-3 = Führe die linke Quelle in den ersten Eingang und die obere in den letzten. Dreh den Ausgang zu dem Weg, der zum Korb führt.

campaign-family-recipe = Omas Rezept
    .brief = Mach aus jedem roten Kreis einen gelben Stern. Das Rezept braucht ein rotes Quadrat und einen grünen Kreis.
    .hint-1 = Huhu! Das Rezept braucht zwei verschiedene Sprosse, und du hast nur einen.
    .hint-2 = Teile den Kreis. Lass einen Zwilling reifen und den anderen blühen.
    .hint-3 = Führe das rote Quadrat in den ersten Eingang des Pfropfers und den grünen Kreis in den letzten.

campaign-family-recipe-thorny =
    .brief = Mach aus jedem roten Kreis einen gelben Stern. Jetzt braucht das Rezept ein rotes Dreieck und ein grünes Quadrat. Du hast einen Reifer.
    .hint-1 = Huhu! Es sieht so aus, als müsstest du dreimal reifen lassen. Aber durch einen Reifer führen nur zwei Wege.
    .hint-2 = Was vor dem Teiler passiert, gilt für beide Zwillinge.
    .hint-3 = Lass den Kreis reifen und teile ihn dann. Ein Zwilling blüht, der andere läuft noch einmal quer durch den Reifer.

campaign-two-tolls = Zweimal Zoll
    .brief = Bring jeden Spross so hinter die Mauer, wie er vorher war. Eine Lücke raubt ihm die Form, die andere die Farbe.
    .hint-1 = Huhu! Jede Lücke verdirbt einen Spross nur zur Hälfte.
    .hint-2 = Schick durch jede eine Kopie.
    .hint-3 = Der Pfropfer nimmt die Form von seinem ersten Eingang und die Farbe vom letzten.

## Chapter 5

campaign-side-by-side = Seite an Seite
    .brief = Sammle einen Spross, wenn beide Quellen einen geben. Sonst sammle nichts.
    .hint-1 = Huhu! Ein Spalier wartet nicht.
    .hint-2 = Zähle die Schritte. Beide Wege müssen gleich lang sein.
    .hint-3 = Setze das Spalier in die mittlere Reihe, zwei Schritte von jeder Quelle entfernt. Führe von dort Ranken zum Korb.

campaign-either-will-do = Einer genügt
    .brief = Sammle einen Spross, wenn eine der Quellen einen gibt. Geben beide einen, sammle nur den Stern.
    .hint-1 = Huhu! Wenn du nur die Ranken zusammenführst, kommen vielleicht zwei Sprosse an.
    .hint-2 = ODER lässt einen einzelnen Spross durch und macht aus einem Paar einen. Das Paar muss aber im selben Takt kommen.
    .hint-3 = Mach beide Wege gleich lang. Der Stern muss in den ersten Eingang des Spaliers laufen.

campaign-looking-glass = Spieglein, Spieglein
    .brief = Dreh jede Form einen Schritt zurück: Ein Quadrat wird zum Kreis, ein Kreis zum Stern. Die Farben bleiben.
    .hint-1 = Huhu! Im Spiegel sieht vorwärts wie rückwärts aus.
    .hint-2 = NICHT dreht die Reihenfolge der Formen um. Ein zweites NICHT dreht sie zurück, und auch die Farbe stimmt wieder.
    .hint-3 = Geh durch NICHT, dann durch den Reifer, dann wieder durch NICHT.

campaign-looking-glass-thorny =
    .brief = Dreh jede Form und jede Farbe einen Schritt zurück: Ein grünes Quadrat wird zum roten Kreis. Du hast nur ein NICHT-Spalier.
    .hint-1 = Huhu! Der Spiegel dreht auch die Reihenfolge der Farben um.
    .hint-2 = Du musst in den Spiegel hinein und wieder heraus, und ein Weg darf sich selbst kreuzen.
    .hint-3 = Geh durch das NICHT, im Bogen durch Reifer und Blüher und dann noch einmal quer durch das NICHT.

campaign-nobody-home = Keiner zu Hause
    .brief = Die Quelle „Post“ gibt vier Takte lang je einen Spross. Sammle nur die, bei deren Start weder „Ann“ noch „Bob“ einen gibt.
    .hint-1 = Huhu! XOR lässt einen einzelnen Spross durch, aber ein Paar welkt.
    .hint-2 = Bau zuerst einen Weg, auf dem immer dann genau ein Spross läuft, wenn jemand zu Hause ist.
    .hint-3 = Verbinde „Ann“ und „Bob“ mit ODER. Führe das mit „Post“ ins XOR. Alle drei Wege müssen bis dorthin gleich lang sein.

campaign-sum-and-carry = Eins plus eins
    .brief = Zähle die Quellen zusammen. Gibt nur eine einen Spross, will „Einer“ einen. Geben beide einen, will nur „Zweier“ einen.
    .hint-1 = Huhu! So rechnet ein Computer eins plus eins.
    .hint-2 = XOR liefert die Einer („Einer“), UND die Zweier („Zweier“). Jedes Spalier braucht einen Weg von beiden Quellen.
    .hint-3 = Teile jede Quelle nach links und rechts. Setze das UND auf die eine Seite und das XOR auf die andere, dann kreuzt sich nichts.

campaign-no-bridge = Ohne Brücke
    .brief = Jeder Korb will genau dann einen Spross, wenn die Quelle schräg gegenüber einen gibt. Wege können sich hier nirgends kreuzen.
    .hint-1 = Huhu! Der Spross, der ankommt, muss nicht der sein, der gestartet ist.
    .hint-2 = Mische beide Quellen in einem XOR. Was kommt heraus, wenn diese Mischung mit einer der Quellen in ein zweites XOR läuft?
    .hint-3 = Teile beide Quellen und führe die inneren Kopien in ein XOR. Teile diese Mischung. Jede Hälfte trifft im selben Takt eine äußere Kopie in einem XOR.

## Chapter 6

campaign-odd-step = Aus dem Takt
    .brief = Sammle einen Spross für jeden Takt, in dem beide Quellen einen geben. Kein Umweg bringt sie in Gleichschritt.
    .hint-1 = Huhu! Ein Umweg macht den Weg immer um eine gerade Anzahl Schritte länger.
    .hint-2 = Mit einer Bremse kann auch nur ein einziger dazukommen.
    .hint-3 = Mach den Weg der oberen Quelle einen Schritt kürzer als den der unteren und setze die Bremse darauf.

campaign-after-you = Bitte nach dir
    .brief = Der Hase hat den kürzeren Weg. Mach das Rennen fair: Sammle nur, wer zuerst startet, bei Gleichstand die Schildkröte.
    .hint-1 = Huhu! Dieser Pfropfer behält den Spross, der zuerst bei ihm war. Bei Gleichstand gewinnt sein erster Eingang.
    .hint-2 = Für einen Umweg ist kein Platz, aber du darfst wählen, wie lange die Bremse einen Spross festhält.
    .hint-3 = Bremse den Hasen um so viele Takte, wie sein Weg kürzer ist. Die Schildkröte muss in den ersten Eingang des Pfropfers laufen.

campaign-wait-twice = Zweimal warten
    .brief = Der Kreis startet lange vor dem Stern, aber der Stern muss zuerst im Korb sein. Sammle beide.
    .hint-1 = Huhu! Einmal warten reicht nicht, und der längste Umweg auch nicht.
    .hint-2 = Eine Bremse wirkt in jeder Richtung, und ein Weg darf sich selbst kreuzen.
    .hint-3 = Schick den Kreis durch die Bremse, um drei Ecken und noch einmal durch die Bremse.

campaign-neighbours = Nachbarn
    .brief = Sammle nur die Sprosse, die genau einen Takt nach einem anderen Spross kommen.
    .hint-1 = Huhu! Ein Spross kann nicht nach vorn schauen, aber er kann eine Kopie von dem treffen, der vor ihm läuft.
    .hint-2 = Teile die Reihe und lass eine Kopie genau einen Takt später laufen. UND findet die Paare.
    .hint-3 = Setze die Bremse auf einen von zwei gleich langen Wegen. Der Weg ohne Bremse muss in den ersten Eingang des Spaliers führen.

campaign-neighbours-thorny =
    .brief = Sammle nur die Sprosse mit zwei Nachbarn: Einer kommt einen Takt vorher, einer einen Takt danach. Du hast eine Bremse.
    .hint-1 = Huhu! Jetzt müssen sich drei Kopien der Reihe treffen: eine pünktlich, eine einen Takt später und eine zwei Takte später.
    .hint-2 = Ein Umweg kostet zwei Takte. Und zwei Wege dürfen sich auf einer Bremse kreuzen. Sie bremst dann beide.
    .hint-3 = Verbinde die drei Kopien mit zwei UND-Spalieren. Die Kopie, die einen Takt später kommt, muss jedes Mal in den ersten Eingang.

campaign-head-of-the-line = Ganz vorn
    .brief = Eine Reihe Sprosse kommt, in jedem Takt einer. Sammle nur den ersten.
    .hint-1 = Huhu! Nur der erste Spross hat niemanden direkt vor sich.
    .hint-2 = Lege neben die Reihe eine Kopie von ihr, die einen Takt später läuft.
    .hint-3 = UND findet alle, die jemanden direkt vor sich haben. XOR nimmt sie aus der Reihe heraus.

campaign-last-one-home = Das Schlusslicht
    .brief = Sprosse kommen in Reihen, in jedem Takt einer. Zwischen den Reihen sind Lücken. Sammle nur den letzten jeder Reihe.
    .hint-1 = Huhu! Um zu wissen, dass keiner mehr folgt, muss ein Spross einen Takt abwarten.
    .hint-2 = Führe die Reihe in ein XOR, zusammen mit einer Kopie, die einen Takt später läuft. Was bleibt? Die beiden Enden jeder Reihe.
    .hint-3 = Der letzte jeder Reihe stammt aus der späten Kopie. Teile sie also und führe sie in ein UND, zusammen mit dem, was das XOR übrig lässt.

## Chapter 7

campaign-laps = Runde um Runde
    .brief = Setze Quelle und Korb. Jeder Spross muss mit genau der Zahl 6 ankommen, in höchstens 100 Takten. Du hast einen Zähler.
    .hint-1 = Huhu! Ein Zähler kann viele Male zählen.
    .hint-2 = Die Weiche merkt, wann ein Spross weit genug gezählt hat.
    .hint-3 = Setze die Weiche hinter den Zähler. Führe ihren ersten Ausgang zum Korb und den Rest im Bogen zurück zum Zähler.

campaign-how-far-to-go = Wie weit noch?
    .brief = Lass jeden Spross in höchstens 60 Takten zum Stern reifen. Seine Zahl muss zeigen, wie oft er gereift ist: 3 beim Kreis, 0 beim Stern.
    .hint-1 = Huhu! Du darfst wählen, worauf diese Weiche achtet.
    .hint-2 = In jeder Runde einmal reifen und einmal zählen. Ein Stern darf keine einzige Runde drehen.
    .hint-3 = Frag mit der Weiche zuerst, ob es ein Stern ist. Führe den Rest durch Reifer und Zähler und zurück zur Weiche.

campaign-single-file = Im Gänsemarsch
    .brief = Die Sterne kommen alle auf einmal, aber pro Takt kommt nur ein Ticket. Bring alle Sterne in höchstens 40 Takten durchs Spalier.
    .hint-1 = Huhu! Jeder Stern braucht am Spalier sein eigenes Ticket, sonst welkt er.
    .hint-2 = An einer Mündung stellen sich alle an, und in jedem Takt darf einer weiter.
    .hint-3 = Führe die Sterne durch die Mündung von oben ins Spalier und die Tickets von unten.

campaign-every-other-one = Jeder Zweite
    .brief = Eine gerade Anzahl Sprosse kommt, alle sechs Takte einer. Sammle nur den ersten, den dritten und so weiter, in höchstens 60 Takten.
    .hint-1 = Huhu! Eine Schleife kann sich etwas merken. Läuft ein Spross darin, heißt das: Der vorige ist durchgekommen.
    .hint-2 = Jeder Spross, der durchkommt, kann eine Kopie zurückschicken. Sie welkt dann zusammen mit dem nächsten.
    .hint-3 = Geh durch das XOR und teile dann. Führe eine Kopie zurück zum XOR, in einer Schleife aus genau sechs Beeten.

campaign-doubling = Immer doppelt
    .brief = Aus einem Spross mit der Zahl 3, 2, 1 oder 0 müssen 2, 4, 8 oder 16 Sprosse werden. Erlaubt sind insgesamt 11 Beete und 60 Takte.
    .hint-1 = Huhu! Je weiter die Zahl von 4 entfernt ist, desto öfter verdoppelt sich die Schar.
    .hint-2 = Ein Teiler reicht, wenn die ganze Schar immer wieder bei ihm vorbeikommt.
    .hint-3 = Bau eine Schleife mit Teiler, Zähler und Weiche. Führe beide Hälften zurück in dieselbe Schleife.

campaign-doubling-thorny =
    .brief = Aus einem Spross mit der Zahl 4, 3, 2, 1 oder 0 müssen 1, 2, 3, 5 oder 8 Sprosse werden, in höchstens 60 Takten. Du hast einen Zähler.
    .hint-1 = Huhu! Schau dir 1, 2, 3, 5, 8 an: Zwei Nachbarn ergeben zusammen immer die nächste Anzahl.
    .hint-2 = Teile den Spross, bevor er wieder zur Weiche kommt. Bei einem Zwilling muss die Zahl um 1 wachsen, beim anderen um 2.
    .hint-3 = Erst die Weiche, dann zählen, dann teilen. Ein Zwilling läuft gleich zurück zur Weiche. Der andere kreuzt unterwegs den Zähler.

campaign-youngest-first = Der Jüngste zuerst
    .brief = Eine Schar kommt auf einmal. Sammle nur den Spross, der am wenigsten reif ist. Kreise sind am wenigsten reif, Sterne am meisten.
    .hint-1 = Huhu! Sprosse, die zusammen ankommen, stellen sich an. Wer am wenigsten reif ist, steht vorn.
    .hint-2 = Eine Mündung lässt sie einzeln hinaus. Nur der erste muss gar nicht warten.
    .hint-3 = Teile die Schar und schick eine Kopie durch die Mündung. Führe beide auf gleich langen Wegen zum UND.

campaign-youngest-first-thorny =
    .brief = Fünf Sprosse kommen auf einmal. Sammle nur den, der nach Reife geordnet in der Mitte steht: den dritten.
    .hint-1 = Huhu! Der dritte in der Schlange wartet genau zwei Takte in der Mündung.
    .hint-2 = Die Schar ist nur einen Takt lang am Spalier. Wer kommt genau dann aus der Mündung?
    .hint-3 = Mach den Weg der Schar zwei Schritte länger als den mit der Mündung. Der Weg mit der Mündung muss in den ersten Eingang des Spaliers.

campaign-color-code = Der Farbcode
    .brief = Alle kommen rot. Sammle in höchstens 100 Takten Kreise rot, Quadrate grün, Dreiecke blau und Sterne gelb. Die Form darf sich ändern.
    .hint-1 = Huhu! Lass ihn reifen, bis er ein Stern ist, und in jeder Runde einmal blühen.
    .hint-2 = Das zählt verkehrt herum: Die reifste Form dreht die wenigsten Runden.
    .hint-3 = Das NICHT-Spalier dreht die Reihenfolge der Formen um. Es macht auch Rot zu Grün, das spart einmal Blühen.

## Chapter 8

campaign-borrowed-burrow = Der geliehene Bau
    .brief = Bring jeden Spross um zwei Formen und zwei Farben weiter. Der Hase leiht dir einen Bau, der die halbe Arbeit macht.
    .hint-1 = Huhu! Ein Hasenloch schafft die Arbeit eines ganzen Gartens in einem Takt.
    .hint-2 = Schau in den Bau: Dort reift ein Spross einmal und blüht einmal.
    .hint-3 = Setze zwei Hasenlöcher auf den Weg. Beide dürfen in denselben Bau führen, und in einem Loch darf der Weg abbiegen.

campaign-one-burrow = Ein Bau, zwei Türen
    .brief = Dreh auf beiden Wegen die Formen einen Schritt zurück. Die Farben bleiben. Grabe den Bau „zurück“ einmal und benutze ihn zweimal.
    .hint-1 = Huhu! Unter der Erde ist viel Platz.
    .hint-2 = Ein Schritt zurück ist dasselbe wie drei Schritte vor, und zwei Löcher dürfen in denselben Bau führen.
    .hint-3 = Grabe einen Bau mit einer Quelle, drei Reifern und einem Korb in einer Reihe. Setze auf jeden Weg ein Loch dorthin.

campaign-large-litter = Viel Nachwuchs
    .brief = Mach aus einem Spross 27 von derselben Sorte. Du hast einen Teiler und darfst den Bau „Wurf“ füllen.
    .hint-1 = Huhu! Jeder Spross, der im Bau einen Korb erreicht, kommt oben wieder aus dem Loch.
    .hint-2 = Setze den Teiler in den Bau. Dann macht jedes Loch aus einem Spross drei.
    .hint-3 = Führe die drei Ausgänge des Teilers zu den Körben im Bau. Setze oben drei Löcher hintereinander: 3, 9, 27.

campaign-large-litter-thorny =
    .brief = Fülle wieder den Bau „Wurf“. Aus einem Kreis müssen 8 Kreise, 12 Quadrate, 6 Dreiecke und 1 Stern werden, in dieser Reihenfolge.
    .hint-1 = Huhu! Das sind wieder 27, aber die drei Geschwister müssen nicht gleich aussehen.
    .hint-2 = Der eine Stern ist in allen drei Löchern gereift, die 8 Kreise in keinem. Und 8 ist 2 × 2 × 2.
    .hint-3 = Lass im Bau nur eines der drei Kinder des Teilers reifen. Setze oben drei Löcher hintereinander.

campaign-burrows-in-burrows = Der Bau im Bau
    .brief = Erhöhe die Zahl jedes Sprosses um 23. Der Bau „drei“ zählt 3 dazu, und den Bau „groß“ darfst du füllen.
    .hint-1 = Huhu! Ein Bau darf eigene Hasenlöcher haben.
    .hint-2 = Oben ist Platz für drei Beete, im Bau „groß“ für vier. 23 ist 10 + 10 + 3.
    .hint-3 = Fülle „groß“ mit einem Zähler und drei Löchern zu „drei“. Setze oben zwei Löcher zu „groß“ und eins zu „drei“.

campaign-no-time-at-all = Im Nu
    .brief = Lass jeden Spross zum Stern reifen, der am Spalier die Glocke („Glocke“) trifft, in höchstens 40 Takten. Den Bau „reifen“ darfst du füllen.
    .hint-1 = Huhu! Ein Kreis braucht mehr Runden als ein Dreieck, aber die Glocke wartet nicht.
    .hint-2 = Egal, wie lange ein Spross im Bau bleibt: Oben vergeht nur ein Takt.
    .hint-3 = Prüfe im Bau, ob es ein Stern ist, und schick den Rest in einer Schleife durch den Reifer. Mach oben beide Wege gleich lang.

campaign-mirror-pool = Der Spiegelteich
    .brief = Spiegle eine Zahl von 0 bis 5 an der 5, in höchstens 100 Takten: Aus 0 wird 10, aus 3 wird 7, und 5 bleibt 5. Du darfst den Bau „Teich“ graben.
    .hint-1 = Huhu! Eine Schleife kann bis 5 zählen, aber dann hat sie vergessen, wo sie angefangen hat.
    .hint-2 = In einem Bau darf ein Loch sein, das wieder in denselben Bau führt.
    .hint-3 = Zähle einmal auf dem Weg hinunter und einmal auf dem Weg zurück nach oben.

campaign-all-the-way-down = Bis ganz nach unten
    .brief = Rechne alle Zahlen von der Zahl des Sprosses bis zur 5 zusammen: Aus 3 wird 3 + 4 + 5 = 12. Fülle den Bau „Summe“.
    .hint-1 = Huhu! Die Summe ab 3 ist einfach 3 plus die Summe ab 4. Und für Summen hast du einen Bau.
    .hint-2 = Eine 5 läuft direkt in den Korb. Teile alle anderen: Eine Kopie wartet im Pfropfer, der Zahlen zusammenrechnet.
    .hint-3 = Die andere Kopie läuft durch den Zähler, dann durch ein Loch in genau diesen Bau und trifft danach die erste im Pfropfer.

## Names on the board

name-Merry-go-round = Karussell
name-Rabbit-family = Hasenfamilie
name-Rainbow = Regenbogen
name-Sorting-line = Sortierband
name-back = zurück
name-bell = Glocke
name-big = groß
name-blue = blau
name-blue-stars = blaue Sterne
name-blues = Blaue
name-bottom = unten
name-brighter = bunter
name-circle = Kreis
name-circles = Kreise
name-colour = Farbe
name-crowd = Schar
name-early = früh
name-first = eins
name-from-a = von a
name-from-b = von b
name-green = grün
name-hare = Hase
name-late = spät
name-left = links
name-litter = Wurf
name-lower = unten
name-makeover = Verwandlung
name-middle = Mitte
name-ones = Einer
name-pool = Teich
name-post = Post
name-red = rot
name-red-stars = rote Sterne
name-reds = Rote
name-rest = Rest
name-right = rechts
name-ripen = reifen
name-riper = reifer
name-second = zwei
name-shallow = flach
name-shape = Form
name-square = Quadrat
name-squares = Quadrate
name-star = Stern
name-stars = Sterne
name-sum = Summe
name-third = drei
name-three = drei
name-tickets = Karten
name-top = oben
name-tortoise = Schildkröte
name-twos = Zweier
name-upper = oben
name-yellow = gelb
