## A right answer. $piece is the pupil's, and $other is the other side's.

judged-checkmate = Checkmate!
judged-forces-mate = Right: after the { other } goes to { $square }, you have mate in { $moves }.
judged-check = Check: your { placed-piece } attacks the king.
judged-takes = Right: your { piece } takes the { placed-other }.
judged-fled = Right: your king steps out of check.
judged-blocked = Right: that blocks the check.
judged-took-the-checker = Right: that takes the piece that gave check.
judged-may-go = Right: the { piece } may go to { $square }.
judged-right-square = Right: { $square } is one of them.
judged-shortest = { $moves ->
    [0] Right: that is every star.
   *[other] Right: that is a shortest way, with { count-of-moves } to go.
}

## A wrong answer

judged-stalemate = That is stalemate: the king cannot move, but it is not in check.
judged-check-flees = Check, but not mate: the king escapes to { $square }.
judged-check-captures = Check, but not mate: the { other } can take your { piece }.
judged-check-blocks = Check, but not mate: the { other } can block on { $square }.
judged-gives-away = Now the { other } takes your { piece } for nothing.
judged-allows-mate = Now the { other } goes to { $square }, and you are checkmated.
judged-slower-mate = That leads to mate too, but in { count-of-moves }: look for a quicker way.
judged-defended = Now the { other } goes to { $square }, and there is no mate in time.
judged-no-check = That is not check: nothing attacks the king.
judged-takes-nothing = That takes nothing: there is no piece on { $square }.
judged-other-piece = That is another piece: the question is about the { placed-piece }.
judged-wrong-square = { $square } is not one of them.
judged-not-a-square = That is not a square: write it like e4.
judged-longer-route = That is not the shortest way, which takes { count-of-moves }.

## Why a task cannot be judged

task-no-right-answer = The task has no right answer in this position.
task-too-hard = There are too many ways to try them all: take some pieces or stars away.
task-needs-page = That task belongs to a lesson's page, and one move cannot be judged by it alone.
task-unknown = “{ $text }” is not a task. The tasks are show, moves SQUARE, squares SQUARE…, stars SQUARE… (up to { $most }), capture, check, escape, mate 1 to mate 3, line and play NAME.
