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
query-aims = Where can the { placed-piece } go, to attack the { other }?
query-movable = Which { color } piece can still move?
query-written = { side } writes { $name }. Find where that move starts, and where it ends.
one-more = One more

## Why a square does not answer the question

objection-no-defence = Not that one: the { piece } does not defend the { placed-other }.
objection-safe = Not that one: nothing attacks the { placed-piece }.
objection-not-pinned = Not that one: the { placed-piece } is not alone between its king and an attacker.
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

## A right answer. $piece is the pupil's, and $other is the other side's.

judged-checkmate = Checkmate!
judged-forces-mate = Right: after the { other } goes to { $square }, you have mate in { $moves }.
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

## Neither right nor wrong

judged-as-good = Nothing is wrong with that move, but there is another to find.

## A wrong answer

judged-stalemate = That is stalemate: the king cannot move, but it is not in check.
judged-check-flees = Check, but not mate: the king escapes to { $square }.
judged-check-captures = Check, but not mate: the { other } can take your { piece }.
judged-check-blocks = Check, but not mate: the { other } can block on { $square }.
judged-gives-away = Now the { other } takes your { piece } for nothing.
judged-allows-mate = Now the { other } goes to { $square }, and you are checkmated.
judged-allows-later-mate = Now the { other } goes to { $square }, and you will be checkmated in { count-of-moves }.
judged-allows-win = Now the { other } goes to { $square }, and you will lose the game.
judged-bad-trade = Now the { other } takes your { piece }, and you get less back.
judged-allows-fork = Now the { other } goes to { $square }, and attacks { your-victims } at once.
judged-loses-later = Now the { other } goes to { $square }, and you will lose a { piece }.
judged-misses-mate = That lets the king off: another move leads to checkmate.
judged-wins-less = That wins something, but another move wins more.
judged-wins-nothing = Now the { other } goes to { $square }, and you have won nothing.
judged-taken-back = Now the { other } takes your { piece }, and you have won nothing.
judged-only-draws = Now the { other } goes to { $square }, and the pawn cannot get through. It is only a draw.
judged-weaker = That is allowed, but there is a stronger move.
judged-has-defender = Not that one: the { placed-other } defends the { piece }.
judged-no-attacker = Not that one: the { piece } does not attack the { placed-other }.
judged-slower-mate = That leads to mate too, but in { count-of-moves }: look for a quicker way.
judged-defended = Now the { other } goes to { $square }, and there is no mate in time.
judged-no-check = That is not check: nothing attacks the king.
judged-takes-nothing = That takes nothing: there is no piece on { $square }.
judged-other-piece = That is another piece: the question is about the { placed-piece }.
judged-wrong-square = No, it is not { $square }.
judged-not-a-square = That is not a square: write it like e4.
judged-longer-route = That is not the shortest way, which takes { count-of-moves }.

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
