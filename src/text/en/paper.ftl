## Worksheets

sheet-moves = Mark the moves
sheet-moves-instruction = Look at the piece in the box. Draw an X on every square that it can move to. Captures count too! White pawns go up the board, and black pawns go down.
sheet-captures = Find the captures
sheet-captures-instruction = Look at the white piece in the box. Draw a circle around every black piece that it can capture in one move. Careful: a king never captures a piece that is protected.
sheet-routes = Star routes
sheet-routes-instruction = Land on every star with the piece in the box, in as few moves as you can. Draw your route. Never capture, and never stop where a black piece attacks. A pawn becomes a queen at the top.
sheet-escape = Escape from check
sheet-escape-instruction = The white king is in check! Draw an arrow for every move that saves him. You can move the king away, block the check, or capture the attacker.
sheet-mate = Mate in one
sheet-mate-instruction = It is White's turn. Find the one move that gives checkmate: the black king is attacked, and nothing can save him. Draw an arrow, and write the move.
sheet-own = Chess puzzles
sheet-own-instruction = Look at each board, and see whose turn it is. Draw your moves with arrows, and write your answer on the line. White pawns go up the board, and black pawns go down.
sheet-lesson-instruction = Read the task above each board. Draw your answer on the board, and write it on the line. White pawns go up the board, and black pawns go down.
sheet-footer = Demoboard · { $title } · seed { $seed }
sheet-name = Name:
sheet-key = Answer key
sheet-page = Page { $number } of { $pages }
sheet-answers-page = Answers { $number } of { $pages }

## Above a diagram

heading-piece = { side } { placed-piece }
heading-moves = Put an X wherever the { colored-piece } on { $piece_square } can go.
heading-in-check = { side } is in check

## Before the line that a child writes on

blank-squares = How many squares?
blank-captures = How many captures?
blank-moves = How many moves?
blank-ways = How many ways?
blank-mate = Checkmate:
blank-answer = Answer:

## The answer key. $list is squares or moves.

key-squares = { $squares ->
    [0] { count-of-squares }
   *[other] { count-of-squares }: { $list }
}
key-captures = { $captures ->
    [0] 0 captures
    [one] { $captures } capture: { $list }
   *[other] { $captures } captures: { $list }
}
key-route = { count-of-moves }. One way: { $list }
key-ways = { $ways ->
    [one] { $ways } way.
   *[other] { $ways } ways.
}
key-flee = Move away:{ "\u00A0" }{ $list }.
key-block = Block:{ "\u00A0" }{ $list }.
key-capture = Capture:{ "\u00A0" }{ $list }.
key-mate = { $name }: the { placed-piece } goes to { $square }.
key-other-mate = Or { $name }: the { placed-piece } goes to { $square }.
key-forced-mate = { $list } forces mate in { $moves }, as in { $line }
key-either = { $one } or { $another }
key-line = { $list }, as in { $line }
key-trap = Not { $name } (grey). { $reason }
key-no-answer = This task cannot be solved. { $reason }
key-checkmate = It is checkmate.
key-stalemate = It is stalemate.
key-no-move = There is no legal move.
key-legal-moves = { $moves ->
    [one] { $moves } legal move: { $list }
   *[other] { $moves } legal moves: { $list }
}

## Why nothing was printed

paper-pages = A worksheet has from 1 to { $most } pages of exercises.
paper-too-many-positions = The file has { $count } games or positions, and one worksheet holds { $most }: split it into smaller ones.
paper-unreadable = Game { $number } cannot be read, at { $reason }
paper-too-many-puzzles = The file has more puzzles than the { $most } that one worksheet holds: open it or convert it to choose some, and save those as PGN.
paper-left-out = Game { $number } is left out. It cannot be read, at { $reason }
paper-more-left-out = { $count ->
    [one] So is one more game.
   *[other] So are { $count } more games.
}
paper-too-many-lesson-pages = One worksheet holds { $most } diagrams: choose some of the pages.
paper-not-pages = Write the pages like this: 2-5, 8.
paper-no-such-page = There is no page { $number }: the lesson has { $pages }.
paper-drawing = The picture could not be drawn: { $reason }.
paper-cancelled = It was cancelled.
