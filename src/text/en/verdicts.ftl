## A right answer. $piece is the pupil's, and $other is the other side's.

judged-checkmate = Checkmate!
judged-forces-mate = Right: after the { other } { other-moves }, you have mate in { $moves }.
judged-check = Check: your { placed-piece } attacks the king.
judged-takes = Right: your { piece } takes the { placed-other }.
judged-fled = Right: your king steps out of check.
judged-blocked = Right: that blocks the check.
judged-took-the-checker = Right: that takes the piece that gave check.
judged-may-go = Right: the { piece } may go to { $square }.
judged-right-square = Yes, { $square } is right.
judged-shortest = { $moves ->
    [0] Right: that is every star.
   *[other] Right: that is a shortest way, with { count-of-moves } to go.
}
judged-as-written = Right: that is the move!
judged-danger = { $reason } But look out: the { other } can take your { piece }.

## Neither right nor wrong

judged-as-good = That move is good too, but there is another to find.

## A wrong answer

judged-stalemate = That is stalemate: the king cannot move, but it is not in check.
judged-check-flees = Check, but not mate: the king escapes to { $square }.
judged-check-captures = Check, but not mate: the { other } can take your { piece }.
judged-check-blocks = Check, but not mate: the { other } can block on { $other_to }.
judged-gives-away = Now the { other } takes your { piece } for nothing.
judged-allows-mate = Now the { other } { other-moves }, and you are checkmated.
judged-allows-later-mate = Now the { other } { other-moves }, and you will be checkmated in { count-of-moves }.
judged-allows-win = Now the { other } { other-moves }, and you will lose the game.
judged-bad-trade = Now the { other } takes your { piece }, and you get less back.
judged-allows-fork = Now the { other } { other-moves }, and attacks { your-victims } at once.
judged-loses-later = Now the { other } { other-moves }, and you will lose your { piece }.
judged-only-draws = Now the { other } { other-moves }, and the pawn cannot get through. It is only a draw.
judged-has-defender = Not that one: the { placed-other } defends the { piece }.
judged-no-attacker = Not that one: the { piece } does not attack the { placed-other }.
judged-slower-mate = That leads to mate too, but in { count-of-moves }: look for a quicker way.
judged-no-check = That is not check: nothing attacks the king.
judged-takes-nothing = That takes nothing: there is no piece on { $square }.
judged-other-piece = That is another piece: the question is about the { placed-piece }.
judged-wrong-square = No, it is not { $square }.
judged-not-a-square = That is not a square: write it like e4.
judged-longer-route = That is not the shortest way, which takes { count-of-moves }.
judged-unexplained = That is not the move that we are looking for.
judged-marked-wrong = The lesson marks that move as a mistake.
judged-out-of-reach = That is not check: from { $piece_square }, the { piece } does not attack the king.
judged-check-in-the-way = That is not check: the { placed-other } is in the way.
judged-allows-long-mate = Now the { other } { other-moves }, and you cannot stop checkmate.
judged-still-hanging = Your { piece } is still in danger: the { other } takes it for nothing.
judged-gives-for-less = Now the { other } takes your { piece }, and you get only a { second } for it.
judged-loses-later-for-less = Now the { other } { other-moves }. You will lose your { piece }, and get less back.
judged-promotes = Now the pawn { other-moves }, and becomes a { promotion }.
judged-promotes-later = Now the { other } { other-moves }. A pawn gets through, and becomes a { promotion }.
judged-wins-piece = That wins a { piece }, but another move wins more.
judged-wins-swap = That wins a { piece } for a { other }, but another move wins more.
judged-wins-promotion = That makes your pawn a { promotion }, but another move wins more.
judged-wins-pawn-at-most = That wins a pawn at most, and another move wins more.
judged-wins-points = { $points ->
    [one] That wins { $points } point, but another move wins more.
   *[other] That wins { $points } points, but another move wins more.
}
judged-even-swap = { $reason } When the taking is over, you have won nothing.
judged-gives-back = Now the { other } { other-moves }. In the end you lose as much as you took.
judged-gains-nothing = { $reason } You have won nothing.
judged-mate-parried = { $reason } There is no mate in time.
judged-no-mate-threat = That threatens no mate, so the { other } has time to go to { $other_to }.
judged-too-slow = That threatens no mate in { $moves }, so the { other } has time to go to { $other_to }.
judged-no-mate-in-time = After that move, there is no mate in time.
judged-much-slower-mate = That leads to mate too, but it takes too long: look for a quicker way.
judged-leads-to-no-mate = Now the { other } { other-moves }, and too few pieces are left for checkmate. It is only a draw.
judged-leads-to-stalemate = Now the { other } { other-moves }, and it ends in stalemate. It is only a draw.
judged-endless-checks = Now the { other } { other-moves }, and the checks never end. It is only a draw.
judged-no-way-to-win = Now the { other } { other-moves }, and you can no longer win. It is only a draw.
judged-nobody-can-mate = Now too few pieces are left for checkmate. It is only a draw.
judged-pawn-gets-through = Now the { other } { other-moves }, and you cannot stop the pawn. The game is lost.

## What a reply does. Another sentence follows each of these.

parry-takes = Now the { other } takes your { piece }.
parry-flees = That is check, but the king escapes to { $square }.
parry-blocks-check = That is check, but the { other } blocks it on { $other_to }.
parry-steps-away = Now the { other } steps away to { $other_to }{ with-check }.
parry-gets-away-in-time = Now the { other } has time to get away to { $other_to }{ with-check }.
parry-defends = Now the { other } { other-moves }, and defends the { placed-piece }.
parry-blocks = Now the { other } { other-moves }, and blocks the way of your { piece }.
parry-guards = Now the { other } { other-moves }, and guards { $guarded }.
parry-makes-room = Now the { other } { other-moves }, so the king has a square on { $other_square }.
parry-stands-ready = Now the { other } { other-moves }, ready to block your check.
parry-attacks = Now the { other } { other-moves }, and attacks your { piece }.
parry-checks = Now the { other } goes to { $other_to }, and you are in check.
parry-has-time = That threatens nothing, so the { other } has time to go to { $other_to }.

## How a move breaks a page's own rule

breach-no-castling = That leaves your king in the middle. Castle!
breach-king-walks = Your king is still in the middle, and now it can never castle.
breach-no-centre-pawn = That puts no pawn on one of the four squares in the centre.
breach-no-development = That does not bring out a new { piece }.
breach-knight-at-the-edge = On { $square }, the knight is at the edge and sees few squares. Bring it towards the centre.
breach-no-attack = From { $piece_square }, the { piece } does not attack the { other }.
breach-stays = The { placed-piece } is still attacked. Bring it to a safe square.
breach-still-in-danger = Your { piece } is not safe there: the { other } can take it.

## How a reply moves

other-moves = { $other_manner ->
    [takes] takes on { $other_to }
    [checks] goes to { $other_to } with check
   *[goes] goes to { $other_to }
}
with-check = { $other_manner ->
    [checks] { " " }with check
   *[goes] { "" }
}
