## Why a move is refused

no-piece = Auf { $square } steht keine Figur.
not-your-turn = { side } ist am Zug, und { der-piece } auf { $piece_square } ist { piece-color }.
same-square = { Der-piece } steht schon auf { $piece_square }: Ein Zug muss auf ein anderes Feld führen.
not-its-move = { Der-piece } auf { $piece_square } kann nicht nach { $square } ziehen: { $piece ->
    [pawn] { $piece_color ->
        [white] Ein Bauer geht nur vorwärts, zur 8. Reihe hin.
       *[black] Ein Bauer geht nur vorwärts, zur 1. Reihe hin.
    }
    [knight] Ein Springer springt in L-Form.
    [bishop] Ein Läufer zieht nur schräg.
    [rook] Ein Turm zieht nur nach oben, nach unten oder zur Seite.
    [queen] Eine Dame zieht nur gerade oder schräg.
   *[king] Ein König geht nur einen Schritt.
}
pawn-too-far = { Der-piece } auf { $piece_square } kann nicht nach { $square } ziehen: Ein Bauer geht nur ein Feld vor, beim ersten Zug auch zwei.
pawn-off-its-file = { Der-piece } auf { $piece_square } kann nicht nach { $square } ziehen: Ein Bauer geht geradeaus und schlägt nur ein Feld weit schräg.
own-piece = { Der-piece } kann dort nicht hin: { Der-own-other } auf { $other_square } steht im Weg.
blocked = { Der-piece } kann nicht über { den-other } auf { $other_square } springen.
pawn-captures-ahead = Ein Bauer schlägt nicht geradeaus, darum hält { der-other } auf { $other_square } ihn auf.
pawn-needs-capture = Ein Bauer zieht nur zum Schlagen schräg, und auf { $square } steht nichts.
pawn-double-step = { Der-piece } auf { $piece_square } darf nur einen Schritt gehen: Den Doppelschritt gibt es nur beim ersten Zug.
pinned = { Der-piece } muss stehen bleiben: { Er-piece } schützt { seinen-piece } König vor { dem-other } auf { $other_square }.
pinned-to-line = { Der-piece } darf nicht aus dem Weg gehen: { Er-piece } schützt { seinen-piece } König vor { dem-other } auf { $other_square }.
king-attacked = Der König darf nicht nach { $square }: { Der-other } auf { $other_square } würde ihn dort angreifen.
check-not-answered = { Der-other } auf { $other_square } gibt Schach, und dieser Zug rettet den König nicht.
king-not-captured = Ein König wird nie geschlagen: Ein Angriff auf den König auf { $square } heißt Schach.
en-passant-lapsed = En passant geht nur gleich nach dem Doppelschritt. Jetzt ist { der-other } auf { $other_square } davor sicher.
en-passant-opens-line = Nach dem Schlagen en passant hätte { der-other } auf { $other_square } freie Bahn zum König.
must-promote = Der Bauer muss sich auf { $square } umwandeln: Schreib die neue Figur dazu, etwa { $square }=D (in Dateien =Q).
wrong-promotion = Der Bauer kann sich auf { $square } nicht in { einen-piece } umwandeln.
cannot-promote = Nur ein Bauer auf der letzten Reihe wandelt sich um, darum ändert sich auf { $square } nichts.
castling-beginner-rules = Der König darf nicht rochieren: Bei den Anfängerregeln gibt es keine Rochade.
castling-no-rook = Der König darf nicht rochieren: Er hat keinen Turm auf { $square }.
castling-king-has-moved = Der König darf nicht rochieren: Er hat schon gezogen, auch wenn er wieder auf { $square } steht.
castling-rook-has-moved = Der König darf nicht rochieren: Der Turm auf { $square } hat schon gezogen.
castling-right-lost = Der König darf nicht rochieren: Er oder der Turm auf { $square } hat schon gezogen.
castling-blocked = Der König darf nicht rochieren: { Der-other } auf { $other_square } steht im Weg.
castling-out-of-check = Der König darf nicht rochieren: { Der-other } auf { $other_square } gibt ihm Schach.
castling-through-check = Der König darf nicht rochieren: Er müsste über { $square }, und { der-other } auf { $other_square } greift dieses Feld an.
castling-into-check = Der König darf nicht rochieren: Er käme nach { $square }, und { der-other } auf { $other_square } greift dieses Feld an.

## Why a position is refused

setup-no-king = { side } hat keinen König.
setup-too-many-pieces = { side } hat mehr als 16 Figuren.
setup-too-many-pawns = { side } hat mehr als 8 Bauern.
setup-too-many-promotions = { side } hat mehr zusätzliche Figuren, als aus den fehlenden Bauern entstanden sein können.
setup-waiting-side-in-check = { side } steht im Schach, aber { opponent } ist am Zug.
setup-impossible-check = { side } bekommt von mehr Figuren Schach, als nach einem einzigen Zug möglich ist.
pawn-on-edge = auf { $square } kann kein Bauer stehen
not-a-square = ein Feld hat einen Buchstaben von a bis h und eine Zahl von 1 bis 8, etwa e4

## Moves

how-it-moves = { $piece ->
    [pawn] { $piece_color ->
        [white] Ein weißer Bauer geht ein Feld in Richtung 8. Reihe, beim ersten Zug auch zwei. Er schlägt schräg.
       *[black] Ein schwarzer Bauer geht ein Feld in Richtung 1. Reihe, beim ersten Zug auch zwei. Er schlägt schräg.
    }
    [knight] Ein Springer springt in L-Form: zwei Felder geradeaus, dann eins zur Seite.
    [bishop] Ein Läufer zieht schräg, so weit er will, und bleibt auf seiner Farbe.
    [rook] Ein Turm zieht nach oben, nach unten oder zur Seite, so weit er will.
    [queen] Eine Dame zieht nach oben, nach unten, zur Seite oder schräg, so weit sie will.
   *[king] Ein König geht einen Schritt, egal in welche Richtung.
}
can-move = { Der-colored-piece } auf { $piece_square } kann auf { count-of-squares } ziehen.
can-move-and-capture = { Der-colored-piece } auf { $piece_square } kann auf { count-of-squares } ziehen und { $captures ->
    [one] { $captures } Figur schlagen.
   *[other] { $captures } Figuren schlagen.
}
cannot-move = { Der-colored-piece } auf { $piece_square } kann nicht ziehen.
may-move = { Der-colored-piece } auf { $piece_square } darf nach { $square } ziehen.
may-castle = { Der-colored-piece } auf { $piece_square } darf nach { $square } rochieren.
may-capture = { Der-colored-piece } auf { $piece_square } darf { den-other } auf { $other_square } schlagen.
may-capture-en-passant = { Der-colored-piece } auf { $piece_square } darf { den-other } auf { $other_square } en passant schlagen.
moved = { Der-colored-piece } ist von { $piece_square } nach { $square } gezogen.
moved-and-promoted = { Der-colored-piece } ist von { $piece_square } nach { $square } gezogen und ist jetzt { ein-promotion }!
captured = { Der-colored-piece } hat { den-other } auf { $other_square } geschlagen.
captured-en-passant = { Der-colored-piece } hat { den-other } auf { $other_square } en passant geschlagen.
captured-and-promoted = { Der-colored-piece } hat { den-other } auf { $other_square } geschlagen und ist jetzt { ein-promotion }!
castled = { side } hat rochiert: Der König ist nach { $square } gezogen, und der Turm ist über ihn gesprungen.
passed = { side } hat ausgesetzt.
promotion-question = Was soll aus dem Bauern werden?
promotion-choices = Wähle Dame, Turm, Läufer oder Springer.

## Check, and how games end

in-check = Der { color }e König steht im Schach!
checkmate = Schachmatt! { side } gewinnt.
stalemate-of = Patt! { side } steht nicht im Schach, kann aber nicht ziehen.
ending-king-taken = { side } hat den König geschlagen und gewinnt!
ending-stalemate = Patt! Kein Schach und kein Zug mehr: Die Partie ist remis.
ending-dead-material = Remis: Niemand hat genug Figuren zum Mattsetzen.
ending-locked-wall = Remis: Die Bauern blockieren sich, darum kann niemand mehr mattsetzen.
ending-flag-fall = { side } hat die Zeit überschritten. { opponent } gewinnt.
ending-harmless-flag-fall = Remis: { side } hat die Zeit überschritten, aber { opponent } könnte nie mattsetzen.
ending-resignation = { side } hat aufgegeben. { opponent } gewinnt.
ending-harmless-resignation = Remis: { side } hat aufgegeben, aber { opponent } könnte nie mattsetzen.
ending-agreement = Remis: Beide haben sich darauf geeinigt.
ending-threefold = Remis: Dieselbe Stellung kam dreimal vor.
ending-fivefold = Remis: Dieselbe Stellung kam fünfmal vor.
ending-fifty-moves = Remis: Fünfzig Züge lang wurde nichts geschlagen und kein Bauer gezogen.
ending-seventy-five-moves = Remis: Fünfundsiebzig Züge lang wurde nichts geschlagen und kein Bauer gezogen.
king-onto-rook = { $reason } Für die Rochade zieht der König zwei Felder.
