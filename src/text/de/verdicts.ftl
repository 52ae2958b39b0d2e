## A right answer. $piece is the pupil's, and $other is the other side's.

judged-checkmate = Schachmatt!
judged-forces-mate = Richtig: { Zieht } { der-other } { dorthin }, setzt du in { count-of-moves-dative } matt.
judged-check = Schach: { Dein-piece } auf { $piece_square } greift den König an.
judged-takes = Richtig: { Dein-piece } schlägt { den-other } auf { $other_square }.
judged-fled = Richtig: Dein König geht aus dem Schach.
judged-blocked = Richtig: Jetzt steht eine Figur dazwischen.
judged-took-the-checker = Richtig: Du schlägst die Figur, die Schach gegeben hat.
judged-may-go = Richtig: { Der-piece } darf nach { $square } ziehen.
judged-right-square = Ja, { $square } ist richtig.
judged-shortest = { $moves ->
    [0] Richtig: Das waren alle Sterne.
   *[other] Richtig: Kürzer geht es nicht. Noch { count-of-moves }.
}
judged-as-written = Richtig: Das ist der Zug!
judged-danger = { $reason } Aber Vorsicht: { Der-other } kann { deinen-piece } schlagen.

## Neither right nor wrong

judged-as-good = Dieser Zug ist auch gut, aber gesucht ist ein anderer.

## A wrong answer

judged-stalemate = Das ist Patt: Der König kann nicht ziehen, steht aber nicht im Schach.
judged-check-flees = Schach, aber kein Matt: Der König entkommt nach { $square }.
judged-check-captures = Schach, aber kein Matt: { Der-other } kann { deinen-piece } schlagen.
judged-check-blocks = Schach, aber kein Matt: { Der-other } kann auf { $other_to } dazwischenziehen.
judged-gives-away = Jetzt schlägt { der-other } { deinen-piece }, und du bekommst nichts dafür.
judged-allows-mate = Jetzt { zieht } { der-other } { dorthin }, und du bist matt.
judged-allows-later-mate = Jetzt { zieht } { der-other } { dorthin }, und du bist in { count-of-moves-dative } matt.
judged-allows-win = Jetzt { zieht } { der-other } { dorthin }, und du wirst die Partie verlieren.
judged-bad-trade = Jetzt schlägt { der-other } { deinen-piece }, und du bekommst weniger zurück.
judged-allows-fork = Jetzt { zieht } { der-other } { dorthin } und greift { your-victims } zugleich an.
judged-loses-later = Jetzt { zieht } { der-other } { dorthin }, und du wirst { deinen-piece } verlieren.
judged-only-draws = Jetzt { zieht } { der-other } { dorthin }, und der Bauer kommt nicht durch. Das ist nur remis.
judged-has-defender = Leider nein: { Der-other } auf { $other_square } deckt { den-piece }.
judged-no-attacker = Leider nein: { Der-piece } greift { den-other } auf { $other_square } nicht an.
judged-slower-mate = Auch das führt zum Matt, aber erst in { count-of-moves-dative }: Es geht schneller.
judged-no-check = Das ist kein Schach: Niemand greift den König an.
judged-takes-nothing = Damit schlägst du nichts: Auf { $square } steht keine Figur.
judged-other-piece = Das ist eine andere Figur: Es geht um { den-piece } auf { $piece_square }.
judged-wrong-square = Nein, { $square } ist es nicht.
judged-not-a-square = Das ist kein Feld. Schreib es so: e4.
judged-longer-route = Das ist nicht der kürzeste Weg: Es geht in { count-of-moves-dative }.
judged-unexplained = Das ist nicht der gesuchte Zug.
judged-marked-wrong = In der Lektion gilt dieser Zug als Fehler.
judged-out-of-reach = Das ist kein Schach: Von { $piece_square } aus greift { der-piece } den König nicht an.
judged-check-in-the-way = Das ist kein Schach: { Der-other } auf { $other_square } steht im Weg.
judged-allows-long-mate = Jetzt { zieht } { der-other } { dorthin }, und du kannst das Matt nicht mehr verhindern.
judged-still-hanging = Die Gefahr bleibt: { Der-other } schlägt { deinen-piece }, und du bekommst nichts dafür.
judged-gives-for-less = Jetzt schlägt { der-other } { deinen-piece }, und du bekommst nur { einen-second } dafür.
judged-loses-later-for-less = Jetzt { zieht } { der-other } { dorthin }. Du wirst { deinen-piece } verlieren und weniger zurückbekommen.
judged-promotes = Jetzt { zieht } der Bauer { dorthin } und wird { ein-promotion }.
judged-promotes-later = Jetzt { zieht } { der-other } { dorthin }. Ein Bauer läuft durch und wird { ein-promotion }.
judged-wins-piece = Das gewinnt { einen-piece }, aber ein anderer Zug bringt mehr.
judged-wins-swap = Du bekommst { einen-piece } für { einen-other }, aber ein anderer Zug bringt mehr.
judged-wins-promotion = So wird dein Bauer { ein-promotion }, aber ein anderer Zug bringt mehr.
judged-wins-pawn-at-most = Das gewinnt höchstens einen Bauern, und ein anderer Zug bringt mehr.
judged-wins-points = { $points ->
    [one] Das gewinnt { $points } Punkt, aber ein anderer Zug bringt mehr.
   *[other] Das gewinnt { $points } Punkte, aber ein anderer Zug bringt mehr.
}
judged-even-swap = { $reason } Wenn alles geschlagen ist, hast du nichts gewonnen.
judged-gives-back = Jetzt { zieht } { der-other } { dorthin }. Am Ende verlierst du so viel, wie du geschlagen hast.
judged-gains-nothing = { $reason } Du hast nichts gewonnen.
judged-mate-parried = { $reason } Das Matt kommt nicht rechtzeitig.
judged-no-mate-threat = Das droht kein Matt, also hat { der-other } Zeit, nach { $other_to } zu ziehen.
judged-too-slow = Das droht kein Matt in { count-of-moves-dative }, also hat { der-other } Zeit, nach { $other_to } zu ziehen.
judged-no-mate-in-time = Nach diesem Zug kommt das Matt nicht rechtzeitig.
judged-much-slower-mate = Auch das führt zum Matt, dauert aber zu lange: Es geht schneller.
judged-leads-to-no-mate = Jetzt { zieht } { der-other } { dorthin }, und zum Mattsetzen bleiben zu wenige Figuren. Das ist nur remis.
judged-leads-to-stalemate = Jetzt { zieht } { der-other } { dorthin }, und es endet im Patt. Das ist nur remis.
judged-endless-checks = Jetzt { zieht } { der-other } { dorthin } und es gibt Dauerschach. Das ist nur remis.
judged-no-way-to-win = Jetzt { zieht } { der-other } { dorthin }, und du kannst nicht mehr gewinnen. Das ist nur remis.
judged-nobody-can-mate = Jetzt bleiben zum Mattsetzen zu wenige Figuren. Das ist nur remis.
judged-pawn-gets-through = Jetzt { zieht } { der-other } { dorthin }, und du hältst den Bauern nicht mehr auf. Die Partie ist verloren.

## What a reply does. Another sentence follows each of these.

parry-takes = Jetzt schlägt { der-other } { deinen-piece }.
parry-flees = Das ist Schach, aber der König entkommt nach { $square }.
parry-blocks-check = Das ist Schach, aber { der-other } zieht auf { $other_to } dazwischen.
parry-steps-away = Jetzt weicht { der-other } { dorthin } aus.
parry-gets-away-in-time = Jetzt hat { der-other } Zeit, { dorthin } zu entwischen.
parry-defends = Jetzt { zieht } { der-other } { dorthin } und deckt { den-piece } auf { $piece_square }.
parry-blocks = Jetzt { zieht } { der-other } { dorthin } und blockiert { deinen-piece }.
parry-guards = Jetzt { zieht } { der-other } { dorthin } und bewacht { $guarded }.
parry-makes-room = Jetzt { zieht } { der-other } { dorthin }, und der König hat das Fluchtfeld { $other_square }.
parry-stands-ready = Jetzt { zieht } { der-other } { dorthin } und kann bei einem Schach dazwischenziehen.
parry-attacks = Jetzt { zieht } { der-other } { dorthin } und greift { deinen-piece } an.
parry-checks = Jetzt zieht { der-other } nach { $other_to }, und du stehst im Schach.
parry-has-time = Das droht nichts, also hat { der-other } Zeit, nach { $other_to } zu ziehen.

## How a move breaks a page's own rule

breach-no-castling = So bleibt dein König in der Mitte. Rochiere!
breach-king-walks = Dein König steht noch in der Mitte, und jetzt darf er nie mehr rochieren.
breach-no-centre-pawn = So kommt kein Bauer auf eines der vier Felder im Zentrum.
breach-no-development = Hier sollst du { einen-piece } neu ins Spiel bringen.
breach-knight-at-the-edge = Auf { $square } steht der Springer am Rand und sieht nur wenige Felder. Zieh ihn Richtung Zentrum.
breach-no-attack = Von { $piece_square } aus greift { der-piece } { den-other } nicht an.
breach-stays = { Der-piece } auf { $piece_square } ist noch angegriffen. Bring { ihn-piece } auf ein sicheres Feld.
breach-still-in-danger = Dort ist es nicht sicher: { Der-other } kann { deinen-piece } schlagen.

## How a reply moves

zieht = { $other_manner ->
    [takes] schlägt
   *[goes] zieht
}
Zieht = { $other_manner ->
    [takes] Schlägt
   *[goes] Zieht
}
dorthin = { $other_manner ->
    [takes] auf { $other_to }
    [checks] mit Schach nach { $other_to }
   *[goes] nach { $other_to }
}
