## One piece

one-piece = One piece
welcome = Press a letter or pick a piece, then click a square.
piece-keys = Press p, n, b, r, q or k for a white piece, or the capital letter for a black one.
how-to-choose = Pick a piece beside the board, or press p, n, b, r, q or k. Capitals are black.
not-a-piece = “{ $letter }” is not a piece.
caps-lock = Caps Lock is on.
choose-first = Choose a piece first.
piece-chosen = Click a square for the { colored-piece }.
cannot-stand = A { colored-piece } cannot stand on { $piece_square }.
pawns-start = { $color ->
    [white] White pawns start on rank 2, and never go back.
   *[black] Black pawns start on rank 7, and never go back.
}
placed-pawn-promotes = A pawn on the far rank becomes a queen!
countdown = Countdown
no-countdown = No countdown
countdown-off = No countdown: every piece stays where you put it.
countdown-on = A piece that you place moves after the countdown.
countdown-length = Length of the countdown
    .menu = Length of the countdown…
countdown-seconds = Seconds
countdown-keep = Set
countdown-set = { $seconds ->
    [one] The countdown lasts 1 second.
   *[other] The countdown lasts { $seconds } seconds.
}
move-now = Move now
keep-moving = Keep moving

## Ask

ask = Ask
reveal = Reveal
ask-on = Place a piece, and let the class find its moves.
ask-on-detail = The red Xs wait for “Reveal”.
ask-question = Where can the { colored-piece } on { $piece_square } go?
ask-help = { $squares ->
    [0] Click the squares. “Reveal” shows the answer.
   *[other] { count-of-squares } chosen. “Reveal” shows the answer.
}
ask-all-found = You found { $found } of { count-of-squares }. Well done!
ask-some-found = You found { $found } of { count-of-squares }.
ask-some-wrong = You found { $found } of { count-of-squares }, and { $wrong ->
    [one] { $wrong } guess was wrong.
   *[other] { $wrong } guesses were wrong.
}

## Many pieces

many-pieces = Many pieces
many-pieces-welcome = Here the pieces stay. Choose one, then click a square.
many-pieces-welcome-detail = Choose the hand to move pieces yourself.
how-to-move = Click a piece to see its moves. Then click a red X, or drag the piece there.
hand-chosen = Now you move the pieces.
eraser-chosen = Click a piece to take it off the board.
explore = Explore
position-set-up = The position is set up.
remove = Remove the active piece (Many pieces)
removed = The { colored-piece } on { $piece_square } is off the board.
clear = Clear the board
board-cleared = The board is clear.
starting-position = Starting position
start-set-up = This is how every game starts.
pass-turn = Change whose turn it is
side-to-move = { side } to move
turn-passed = { side } is to move.
one-step-back = One step back.
one-step-forward = One step forward.
taking-turns = White and Black take turns.
turns-stop = { side } has no move, so the turns stop.
side-wins = { side } wins!
beginner-rules = Beginner rules
beginner-rules-on = Beginner rules: take the king to win.
beginner-rules-detail = There is no check, castling or en passant, and pawns become queens.
full-rules-on = The full rules of chess are back.
always-queen = Always queen

## Drawing, and attacked squares

pen = Pen
pen-up = Drag to draw an arrow, or tap for a ring.
pen-up-detail = Draw it again to rub it out. The drop at the top changes the colour.
pen-down = The pen is put down.
next-ink = Change the colour
ink-chosen = { $ink ->
    [red] The pen draws red dashes.
    [blue] The pen draws long blue dashes.
    [yellow] The pen draws yellow dots.
   *[green] The pen draws green lines.
}
rub-out = Rub out the drawings
white-attacks = Show what White attacks
black-attacks = Show what Black attacks
attacks-shown = { $color ->
    [white] White attacks the squares with a white dot.
   *[black] Black attacks the squares with a black block.
}
attacks-both-shown = White attacks the white dots, and Black the black blocks.
attacks-sign = A yellow sign marks each piece that is attacked and has no defender.

## Star routes

star-routes = Star routes
stars = Stars
try-again = Try again
show-best-route = Show a best route
new-route = New route
leave-stars = Leave the stars
route-level = Level
route-open = Open board
route-blockers = Blockers
route-guards = Guards
route-par = Best: { $moves }
route-task = Collect every star with the { placed-piece }, in { count-of-moves }.
route-advice-open = Land on a star to collect it.
route-advice-blockers = Your own pieces are in the way, and they stay where they are.
route-advice-guards = Keep off the squares that the black guards attack.
route-guarded = Not there: the { placed-other } guards { $square }.
route-guard-stands = Guards are not captured: go around the { placed-other }.
route-stars-left = { $stars ->
    [one] { $stars } star to go.
   *[other] { $stars } stars to go.
}
route-perfect = Perfect! All the stars in { count-of-moves }.
route-perfect-detail = “New route” gives another.
route-done = You got all the stars in { count-of-moves }!
route-done-detail = It can be done in { count-of-moves }. Try again?
route-watch = Watch: it can be done in { count-of-moves }.
route-watched = That was a best route: { count-of-moves }.
route-watched-detail = Now try it yourself.
