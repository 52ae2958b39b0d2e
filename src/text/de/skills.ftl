## The skills: each one's title, what a child who has it can do, and a nudge that gives no answer away.

skill-title = { $skill ->
    [square-names] Die Namen der Felder
    [pawn-moves] So zieht der Bauer
    [rook-moves] So zieht der Turm
    [bishop-moves] So zieht der Läufer
    [queen-moves] So zieht die Dame
    [knight-moves] So zieht der Springer
    [star-route] Einen Weg planen
    [king-moves] So zieht der König
    [what-it-can-take] Was eine Figur schlagen kann
    [find-the-capture] Das Schlagen finden
    [attackers] Angreifer sehen
    [make-an-attack] Angreifen
    [defenders] Deckung sehen
    [free-capture] Ungedecktes schlagen
    [move-away] Wegziehen
    [good-swap] Vorteilhaft tauschen
    [check] Schach geben
    [flee-check] Aus dem Schach gehen
    [block-check] Ein Schach blocken
    [take-the-checker] Den Schachgeber schlagen
    [mate-in-one] Matt in einem Zug
    [back-rank-mate] Grundreihenmatt
    [supported-mate] Matt mit Helfer
    [smothered-mate] Ersticktes Matt
    [arabian-mate] Arabisches Matt
    [avoid-stalemate] Matt statt Patt
    [castling] Die Rochade
    [promotion] Die Umwandlung
    [en-passant] En passant
    [read-moves] Züge lesen
    [ladder-mate] Das Treppenmatt
    [queen-mate] Matt mit der Dame
    [rook-mate] Matt mit dem Turm
    [stop-mate] Ein Matt abwehren
    [fork] Die Gabel
    [pin] Die Fesselung
    [skewer] Der Spieß
    [discovered-attack] Der Abzugsangriff
    [mate-in-two] Matt in zwei Zügen
    [square-of-the-pawn] Das Quadrat des Bauern
    [opposition] Die Opposition
    [counting-attackers] Angreifer zählen
    [protect] Decken
    [interpose] Dazwischenziehen
    [take-the-attacker] Den Angreifer schlagen
    [see-the-threat] Drohungen sehen
    [knight-fork] Die Springergabel
    [queen-fork] Der Doppelangriff der Dame
    [pawn-fork] Die Bauerngabel
    [attack-the-pinned] Eine Fesselung ausnutzen
    [remove-the-defender] Den Verteidiger beseitigen
    [lure-away] Die Ablenkung
    [chase-away] Den Verteidiger vertreiben
    [lure-in] Die Hinlenkung
    [double-check] Das Doppelschach
    [trap-a-piece] Eine Figur fangen
    [in-between-move] Der Zwischenzug
    [mate-in-three] Matt in drei Zügen
    [swap-and-run] Abtauschen bei Vorteil
    [rook-against-pawn] Turm gegen Bauer
   *[stalemate-trick] Der Patt-Trick
}
skill-can = { $skill ->
    [square-names] ein Feld nach seinem Namen finden
    [pawn-moves] mit dem Bauern ziehen und schlagen
    [rook-moves] mit dem Turm ziehen
    [bishop-moves] mit dem Läufer ziehen
    [queen-moves] mit der Dame ziehen
    [knight-moves] mit dem Springer ziehen
    [star-route] mit einer Figur mehrere Züge vorausplanen
    [king-moves] mit dem König ziehen, ohne ihn in Gefahr zu bringen
    [what-it-can-take] sehen, was eine Figur schlagen kann
    [find-the-capture] die Figur finden, die schlagen kann
    [attackers] sehen, welche Figuren eine andere angreifen
    [make-an-attack] ein Feld finden, von dem aus eine Figur angreift
    [defenders] sehen, welche Figuren eine andere decken
    [free-capture] eine ungedeckte Figur schlagen
    [move-away] eine angegriffene Figur in Sicherheit bringen
    [good-swap] eine kleine Figur gegen eine wertvollere tauschen
    [check] Schach geben
    [flee-check] mit dem König aus dem Schach gehen
    [block-check] bei einem Schach dazwischenziehen
    [take-the-checker] die Figur schlagen, die Schach gibt
    [mate-in-one] in einem Zug mattsetzen
    [back-rank-mate] auf der Grundreihe mattsetzen
    [supported-mate] mit der gedeckten Dame mattsetzen
    [smothered-mate] einen König mattsetzen, den die eigenen Figuren einsperren
    [arabian-mate] mit Turm und Springer mattsetzen
    [avoid-stalemate] Matt und Patt unterscheiden
    [castling] erkennen, wann die Rochade erlaubt ist
    [promotion] einen Bauern in eine Dame verwandeln
    [en-passant] en passant schlagen
    [read-moves] einen aufgeschriebenen Zug lesen
    [ladder-mate] mit zwei Türmen mattsetzen
    [queen-mate] mit König und Dame mattsetzen
    [rook-mate] mit König und Turm mattsetzen
    [stop-mate] ein drohendes Matt sehen und abwehren
    [fork] zwei Figuren zugleich angreifen
    [pin] eine Figur gewinnen, die nicht ausweichen kann
    [skewer] eine Figur vertreiben, um die dahinter zu gewinnen
    [discovered-attack] einen Angriff aufdecken, indem eine andere Figur zieht
    [mate-in-two] ein Matt in zwei Zügen finden
    [square-of-the-pawn] erkennen, ob ein König einen Bauern einholt
    [opposition] ein Bauernendspiel mit dem König gewinnen oder halten
    [counting-attackers] vor dem Schlagen Angreifer und Verteidiger zählen
    [protect] eine Figur decken, die nicht fliehen kann
    [interpose] eine Figur in einen Angriff stellen
    [take-the-attacker] eine Drohung abwehren, indem der Angreifer geschlagen wird
    [see-the-threat] sehen, welche Figuren wirklich in Gefahr sind
    [knight-fork] mit dem Springer gabeln
    [queen-fork] mit der Dame zwei Ziele zugleich angreifen
    [pawn-fork] mit einem Bauern gabeln
    [attack-the-pinned] eine gefesselte Figur noch einmal angreifen
    [remove-the-defender] erst den Verteidiger schlagen, dann die gedeckte Figur
    [lure-away] einen Verteidiger von seiner Aufgabe ablenken
    [chase-away] einen Verteidiger vertreiben
    [lure-in] eine Figur auf ein schlechtes Feld locken
    [double-check] mit zwei Figuren zugleich Schach geben
    [trap-a-piece] eine Figur gewinnen, die nirgends hin kann
    [in-between-move] vor dem naheliegenden Zug einen stärkeren einschieben
    [mate-in-three] ein Matt in drei Zügen finden
    [swap-and-run] so abtauschen, dass ein Bauer durchkommt
    [rook-against-pawn] einen Bauern mit dem Turm aufhalten und gewinnen
   *[stalemate-trick] eine verlorene Partie durch Patt retten
}
skill-nudge = { $skill ->
    [square-names] Erst der Buchstabe, dann die Zahl.
    [pawn-moves] Der Bauer geht geradeaus und schlägt schräg.
    [rook-moves] Der Turm zieht gerade und springt nie.
    [bishop-moves] Der Läufer zieht schräg und springt nie.
    [queen-moves] Schau in alle acht Richtungen.
    [knight-moves] Zwei Schritte gerade, einer zur Seite.
    [star-route] Plane erst den ganzen Weg. Lande nie dort, wo du geschlagen werden kannst.
    [king-moves] Ein Schritt, und nie dorthin, wo er geschlagen werden kann.
    [what-it-can-take] Folge jedem ihrer Wege bis zum Ende.
    [find-the-capture] Frag deine Figuren der Reihe nach.
    [attackers] Schau von dieser Figur aus in alle Richtungen.
    [make-an-attack] Denk einen Zug voraus.
    [defenders] Wer könnte zurückschlagen, wenn sie geschlagen wird?
    [free-capture] Welche Figur ist nicht gedeckt?
    [move-away] Eine deiner Figuren ist in Gefahr. Finde ein sicheres Feld für sie.
    [good-swap] Zähl die Punkte: Nimm mehr, als du hergibst.
    [check] Welche Figur kann den König angreifen?
    [flee-check] Wo ist dein König sicher?
    [block-check] Kann ein Freund deinem König helfen?
    [take-the-checker] Schau dir die Figur genau an, die Schach gibt.
    [mate-in-one] Prüfe jedes Schach. Welches lässt keinen Ausweg?
    [back-rank-mate] Dem König stehen die eigenen Figuren im Weg.
    [supported-mate] Zwei deiner Figuren müssen zusammenarbeiten.
    [smothered-mate] Der König hat gar keinen Platz.
    [arabian-mate] Der König steht in der Ecke. Zwei Figuren genügen.
    [avoid-stalemate] Vorsicht: Kein Zug und kein Schach ist nur remis.
    [castling] Der König hat noch nicht gezogen, ein Turm in seiner Ecke auch nicht.
    [promotion] Ein Bauer ist fast am Ziel. Nutze ihn!
    [en-passant] Schau dir den letzten Zug an.
    [read-moves] Der große Buchstabe ist die Figur.
    [ladder-mate] Ein Turm sperrt den König ein, der andere gibt Schach.
    [queen-mate] Die Dame braucht ihren König. Vorsicht, Patt!
    [rook-mate] Dein König muss die Auswege bewachen.
    [stop-mate] Dein Gegner droht Matt. Wehre es ab!
    [fork] Greif zwei Ziele zugleich an.
    [pin] Such zwei gegnerische Figuren auf einer Linie.
    [skewer] Greif eine wertvolle Figur an, hinter der eine andere steht.
    [discovered-attack] Eine deiner Figuren verdeckt eine andere. Zieh sie mit einer Drohung weg.
    [mate-in-two] Prüfe zuerst die Schachs und denk an jede Antwort.
    [square-of-the-pawn] Es ist ein Wettlauf. Denk an das Quadrat des Bauern.
    [opposition] Zwing den anderen König, Platz zu machen.
    [counting-attackers] Wo hast du mehr Angreifer, als es Verteidiger gibt?
    [protect] Eine deiner Figuren ist in Gefahr. Schick ihr Hilfe.
    [interpose] Eine deiner Figuren ist in Gefahr. Kannst du die Linie schließen?
    [take-the-attacker] Du wirst angegriffen, und Weglaufen reicht nicht.
    [see-the-threat] Angegriffen heißt nicht immer in Gefahr. Zähl nach!
    [knight-fork] Such zwei Ziele, die von einem Feld aus einen Sprung entfernt sind.
    [queen-fork] Such eine ungedeckte Figur und ein zweites Ziel.
    [pawn-fork] Such zwei gegnerische Figuren mit einem Feld dazwischen.
    [attack-the-pinned] Eine Figur ist gefesselt und kann nicht weg. Nutze das aus.
    [remove-the-defender] Was du haben willst, ist gedeckt. Beseitige erst den Verteidiger.
    [lure-away] Ein Verteidiger hat zwei Aufgaben. Beide schafft er nicht.
    [chase-away] Zwing einen Verteidiger, seinen Posten zu verlassen.
    [lure-in] Gib jetzt etwas her, um gleich mehr zu gewinnen.
    [double-check] Gegen zwei Schachs zugleich hilft nur ein Königszug.
    [trap-a-piece] Welche gegnerische Figur hat kein sicheres Feld?
    [in-between-move] Gibt es vor dem Schlagen noch etwas zu erledigen?
    [mate-in-three] Lass dem König keine Atempause.
    [swap-and-run] Stell dir das Brett nur mit Königen und Bauern vor.
    [rook-against-pawn] Halte den Bauern auf, und zahl nicht zu viel dafür.
   *[stalemate-trick] Du liegst weit zurück. Schaffst du noch ein Remis?
}
