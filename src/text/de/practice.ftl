## The mini-games and drills

shelf-mini-games = Minispiele
shelf-drills = Endspieltraining
practice-title = { $game ->
    [chess] Eine Partie Schach
    [pawn-war] Bauernkampf
    [rook-v-pawns] Turm gegen Bauern
    [bishop-v-pawns] Läufer gegen Bauern
    [knight-v-pawns] Springer gegen Bauern
    [queen-v-pawns] Dame gegen Bauern
    [kings-and-pawns] Könige und Bauern
    [corner-the-queen] Dame in die Ecke
    [eight-queens] Acht Damen
    [knights-tour] Die Springertour
    [name-the-square] Wie heißt das Feld?
    [two-rooks] Matt mit zwei Türmen
    [queen-mate] Matt mit der Dame
    [rook-mate] Matt mit einem Turm
   *[king-and-pawn] König und Bauer
}
practice-goal = { $game ->
    [chess] Wer matt setzt, gewinnt.
    [pawn-war] Bring einen Bauern auf die letzte Reihe oder schlag alle Bauern des Gegners.
    [rook-v-pawns] Der Turm muss alle Bauern schlagen, bevor einer durchkommt oder ihn schlägt.
    [bishop-v-pawns] Der Läufer muss alle Bauern schlagen, bevor einer durchkommt oder ihn schlägt.
    [knight-v-pawns] Der Springer muss alle Bauern schlagen, bevor einer durchkommt oder ihn schlägt.
    [queen-v-pawns] Die Dame muss alle Bauern schlagen, bevor einer durchkommt oder sie schlägt.
    [kings-and-pawns] Bring vor deinem Gegner einen Bauern auf die letzte Reihe, und pass auf deinen König auf.
    [corner-the-queen] Zieht die Dame abwechselnd nach links, nach unten oder schräg nach links unten. Wer sie nach a1 bringt, gewinnt.
    [eight-queens] Stell acht Damen so auf, dass keine eine andere angreift.
    [knights-tour] Spring auf jedes Feld, aber auf keines zweimal.
    [name-the-square] Wie viele Felder schafft die Klasse in einer Minute?
    [two-rooks] Setz mit den beiden Türmen matt, ohne einen zu verlieren.
    [queen-mate] Setz mit König und Dame matt. Vorsicht, Patt!
    [rook-mate] Setz mit König und Turm matt.
   *[king-and-pawn] Führ den Bauern sicher auf die letzte Reihe.
}
practice-unsuited = { $game ->
    [chess] Dieses Spiel braucht beide Könige, in einer erlaubten Stellung.
    [pawn-war] Dieses Spiel braucht Bauern beider Farben, aber keinen König und keine Dame.
    [kings-and-pawns] Dieses Spiel braucht beide Könige und ein paar Bauern, aber keine Dame.
    [corner-the-queen] Dieses Spiel braucht eine Dame der Farbe, die am Zug ist, und sonst nichts.
    [eight-queens] Dieses Spiel braucht bis zu acht Damen und sonst nichts.
    [knights-tour] Dieses Spiel braucht einen Springer und sonst nichts.
    [two-rooks] Diese Übung braucht König und zwei Türme gegen den König allein, in einer erlaubten Stellung.
    [queen-mate] Diese Übung braucht König und Dame gegen den König allein, in einer erlaubten Stellung.
    [rook-mate] Diese Übung braucht König und Turm gegen den König allein, in einer erlaubten Stellung.
    [king-and-pawn] Diese Übung braucht König und Bauer gegen den König allein, in einer erlaubten Stellung.
   *[against-pawns] Dieses Spiel braucht seine Figur auf der einen Seite, Bauern auf der anderen und sonst nichts.
}
task-play = Spielen: { practice-title }
play-again = Noch mal spielen
new-start = Neue Stellung
form-stuck = Wer nicht ziehen kann
stuck-loses = Verliert
stuck-draws = Bekommt Remis
form-crossing = Ein Bauer am Ziel
crossing-at-once = Gewinnt sofort
crossing-must-survive = Gewinnt nur, wenn er nicht geschlagen wird
goal-stuck-draws = Wer nicht ziehen kann, bekommt Remis.
goal-must-survive = Der Bauer darf dort nicht geschlagen werden.
moved-the-queen = { side } hat die Dame von { $from } nach { $square } gezogen.
only-towards-the-corner = In diesem Spiel darf die Dame nur nach links, nach unten oder schräg nach links unten.
engine-mini-game = Die Engine { $program } kennt die Minispiele nicht. Wählen Sie eine der Stufen.

## Why one ends

finish-crossed = Ein { color }er Bauer ist durchgekommen: { side } gewinnt!
finish-all-taken = { side } hat alle Bauern geschlagen und gewinnt!
finish-piece-taken = { Der-piece } ist geschlagen: { side } gewinnt!
finish-stuck = { side } kann nicht mehr ziehen, also gewinnt { opponent }!
finish-stuck-draw = { side } kann nicht mehr ziehen, also ist es remis.
finish-cornered = { side } hat die Dame in die Ecke gebracht und gewinnt!
finish-lost = { $piece ->
    [pawn] Der König hat den Bauern erwischt.
   *[other] Der König hat { den-piece } geschlagen.
}
finish-too-slow = Fünfzig Züge sind ohne Matt vergangen, also ist es remis.

## Drills

drill-par = Ziel: { count-of-moves }. Bisher: { $made }.
drill-no-par = Gegen die beste Verteidigung ist das nicht zu gewinnen.
drill-at-par = Geschafft in { count-of-moves-dative }, und schneller kann es niemand!
drill-over-par = Geschafft in { count-of-moves-dative }. Es geht in { $par }: Kommst du näher heran?
drill-won = Geschafft in { count-of-moves-dative }.
drill-stalemate = Lass dem König immer ein Feld, bis du mattsetzt. „Rückgängig“ nimmt deinen Zug zurück.
drill-lost = { $piece ->
    [pawn] Lass deinen König vorangehen, und halte den Bauern in seiner Nähe.
   *[other] Stell dich nur neben den König, wenn du dort gedeckt bist.
} „Rückgängig“ nimmt deinen Zug zurück.
drill-slipped = Der Sieg ist weg: Jetzt kann der König den Bauern aufhalten. „Rückgängig“ nimmt deinen Zug zurück.
drill-too-slow = Nimm dem König mit jedem Zug mehr Platz weg, und hol deinen eigenen König zu Hilfe.

## The games for one

solo = Üben
leave-solo = Spiel verlassen
start-again = Von vorn
queens-tally = { $count } von 8
queens-begin = Klick auf ein Feld, um eine Dame dorthin zu stellen.
queens-how = Klick auf eine Dame, um sie wegzunehmen, oder verschieb sie.
queens-safe = { $count ->
    [one] Eine Dame steht sicher.
   *[other] { $count } Damen stehen sicher.
}
queens-clash = Die Damen auf { $square } und { $second } greifen einander an.
queens-full = Es sind schon acht Damen: Verschieb eine oder nimm eine weg.
queens-solved = Acht Damen, und keine greift eine andere an. Gut gemacht!
queens-hint-add = Versuch es mit einer Dame auf { $square }.
queens-hint-remove = So passen keine acht. Nimm die Dame auf { $square } weg.
tour-tally = { $count } von 64
tour-begin = Klick auf das Feld, auf dem der Springer startet.
tour-begin-detail = Eine Ecke ist ein guter Platz.
tour-left = Noch { count-of-squares } zu besuchen.
tour-advice = Besuch die Ecken und den Rand möglichst früh.
tour-visited = Auf { $square } war der Springer schon.
tour-stuck = Der Springer steckt nach { count-of-squares-dative } fest.
tour-stuck-detail = Geh mit „Rückgängig“ zurück und versuch einen anderen Weg.
tour-solved = Alle 64 Felder. Gut gemacht!
tour-hint = Versuch { $square }: Von dort kannst du noch alle besuchen.
tour-hint-tightest = Versuch { $square }: Von dort führen die wenigsten Wege weiter.
tour-hint-tightest-detail = Von hier aus gibt es wohl keine ganze Tour mehr. Mit „Rückgängig“ geht es zurück.
name-it = Nennen
find-it = Finden
race-start = Rennen starten
race-right = Richtig!
race-ready = Bereit? Das Rennen dauert eine Minute.
race-how-to-name = Die Klasse ruft das Feld mit dem Kreis. Die Antwort eintippen oder „Richtig!“ drücken.
race-how-to-find = Du siehst den Namen eines Feldes und klickst auf dieses Feld.
race-name = Auf welchem Feld ist der Kreis?
race-find = Finde { $square }.
race-was = Ja, das war { $square }.
race-not-named = Nicht { $square }. Schau nach unten zum Buchstaben und zur Seite zur Zahl.
race-not-found = Das ist { $square }.
race-paused = Das Rennen ist angehalten.
race-over = Die Zeit ist um: { count-of-squares } richtig!
race-record = Das ist ein neuer Rekord!
race-standing = Sekunden übrig: { $seconds }
race-score = Richtig: { $count }
race-best = Rekord: { $count }
