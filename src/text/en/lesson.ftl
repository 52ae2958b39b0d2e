## What a task asks

prompt-squares = { $squares ->
    [one] Find the square.
    [2] Find both squares.
   *[other] Find all { $squares } squares.
}
prompt-stars = Collect every star, in as few moves as you can.
prompt-capture = { side } to play. Take a piece.
prompt-check = { side } to play. Give check.
prompt-escape = { side } is in check. Get out of it!
prompt-mate = { $moves ->
    [one] { side } to play. Give checkmate.
   *[other] { side } to play. Give checkmate in { $moves } moves.
}
prompt-line = { side } to play. Find the best move.

query-named = Find { $square }.
query-prey = Which pieces can the { placed-piece } take?
query-attackers = Which pieces attack the { placed-piece }?
query-defenders = Which pieces defend the { placed-piece }?
query-attacked = Which { color } pieces are attacked?
query-undefended = Which { color } pieces have no defender?
query-pinned = Which { color } pieces are pinned to their king?
query-passed = Which pawns are passed?
query-aims = Where can the { placed-piece } go, to attack the { other }?
query-movable = Which { color } piece can still move?
query-written = { side } writes { $name }. Find where that move starts, and where it ends.
one-more = One more

## Why a square does not answer the question

objection-no-defence = Not that one: the { piece } does not defend the { placed-other }.
objection-safe = Not that one: nothing attacks the { placed-piece }.
objection-not-pinned = Not that one: the { placed-piece } is not alone between its king and an attacker.
objection-not-passed = Not that one: it has yet to get past the pawn on { $square }.
objection-no-aim = From { $piece_square }, the { piece } does not attack the { other }.
objection-stuck = Not that one: the { placed-piece } has no move.

## Why the right move works

motif-free-capture = Nothing can take back, so you win the { other } for nothing.
motif-good-swap = You get { $gain } points, and give { $cost }.
motif-fork = A fork! The { piece } attacks the { other } and the { second } at once.
motif-fork-of-twins = A fork! The { piece } attacks the { placed-other }, and the one on { $square } too.
motif-pin = A pin! The { other } is stuck in front of the { second }.
motif-skewer = A skewer! The { other } has to move, and the { second } stands behind.
motif-discovery = A discovered attack! Now the { placed-piece } attacks the { other }.

## The first hint

idea-mate = Look for a check that the king cannot run from, and that nobody can block or take.
idea-sacrifice = Be brave: give a piece away, to get something better.
idea-fork = Look for a move that attacks two things at once.
idea-promotion = One of your pawns is nearly at the end of its road.
idea-uncover = Move one piece out of the way, and the piece behind it gives check.
idea-check = Start with a check, so that the other side has little choice.
idea-free-capture = One of the other side's pieces has no defender.
idea-capture = Look at each of your pieces in turn. What can it take?
idea-rescue = One of your own pieces is in danger.
idea-quiet = It is no check and no capture. Look for a move that gets something ready.
idea-flee = Your king can step to a safe square.
idea-block = You can put a piece in the way of the check.
idea-take-the-checker = You can take the piece that gives check.
idea-aim-at-king = Start from the other king. From which squares could you attack it?
idea-route = Plan backwards: from which squares could you land on a star?

## Why a task cannot be judged

task-no-right-answer = The task has no right answer in this position.
task-too-hard = There are too many ways to try them all: take some pieces or stars away.
task-needs-page = That task belongs to a lesson's page, and one move cannot be judged by it alone.
task-unknown = “{ $text }” is not a task. The tasks are show, moves SQUARE, squares SQUARE…, stars SQUARE… (up to { $most }), capture, check, escape, mate 1 to mate 3, line, and play with one of { $list }.

## For the maker of a page

advice-impossible = This position is impossible. { $reason }
advice-no-mate = { side } has no mate in { count-of-moves } here. If it is { opponent }'s turn, play { opponent }'s move on the board.
advice-no-line = Play the answer on the board.
advice-wrong-answer = Your answer { $name } does not solve it. { $reason }
advice-solutions = { $count ->
    [one] There is one solution: { $list }.
   *[other] There are { $count } solutions: { $list }. Each of them counts.
}
advice-rival = { $name } is as good as your move: a second solution. Play it too and mark it “Also right”, or change the position.
query-in-danger = Which { color } pieces are in danger?
query-safe = Where can the { placed-piece } go, and not be taken?
query-is-it-mate = Is { side } checkmated? If so, mark the king. If not, mark the square of the move that gets out of check.
query-is-it-stalemate = Is { side } stalemated? If so, mark the king. If not, mark the square that a move can go to.
query-mate-threat = { side } threatens checkmate. Mark the piece that would move, and the square that it would go to.
query-threat = What is { side }'s strongest threat? Mark the piece that would move, and the square that it would go to.
objection-unsafe = On { $piece_square }, the { placed-other } could take the { piece }.
objection-not-over = The game is not over: { side } still has a move.
objection-no-move = No move to { $square } is allowed.
hint-every-piece = Ask the king first, and then every other piece: can you move?
upshot-mate = It is checkmate.
upshot-stalemate = It is stalemate.
upshot-a-move-is-left = It is not over: the { placed-piece } can go to { $square }.
upshot-threat = The threat: the { placed-piece } goes to { $square }.
