## The mini-games and drills

shelf-mini-games = Mini-games
shelf-drills = Endgame drills
practice-title = { $game ->
    [chess] A game of chess
    [pawn-war] Pawn war
    [rook-v-pawns] Rook against pawns
    [bishop-v-pawns] Bishop against pawns
    [knight-v-pawns] Knight against pawns
    [queen-v-pawns] Queen against pawns
    [kings-and-pawns] Kings and pawns
    [corner-the-queen] Corner the queen
    [eight-queens] Eight queens
    [knights-tour] The knight's tour
    [name-the-square] Name the square
    [two-rooks] Mate with two rooks
    [queen-mate] Mate with the queen
    [rook-mate] Mate with one rook
   *[king-and-pawn] King and pawn
}
practice-goal = { $game ->
    [chess] Checkmate wins.
    [pawn-war] Get a pawn to the far side, or take all the other side's pawns.
    [rook-v-pawns] The rook must take every pawn, before one gets through or takes the rook.
    [bishop-v-pawns] The bishop must take every pawn, before one gets through or takes the bishop.
    [knight-v-pawns] The knight must take every pawn, before one gets through or takes the knight.
    [queen-v-pawns] The queen must take every pawn, before one gets through or takes the queen.
    [kings-and-pawns] Be the first to get a pawn to the far side, and keep your king safe.
    [corner-the-queen] Take turns to move the queen left, down, or slantwise left and down: whoever brings her to a1 wins.
    [eight-queens] Place eight queens so that none attacks another.
    [knights-tour] Jump to every square, and to none of them twice.
    [name-the-square] How many squares can the class get right in one minute?
    [two-rooks] Give checkmate with the two rooks, and lose neither.
    [queen-mate] Give checkmate with king and queen, and beware of stalemate.
    [rook-mate] Give checkmate with king and rook.
   *[king-and-pawn] Lead the pawn safely to the far side.
}
practice-unsuited = { $game ->
    [chess] This game needs both kings, in a legal position.
    [pawn-war] This game needs pawns of both colours, and no king or queen.
    [kings-and-pawns] This game needs both kings, some pawns, and no queen.
    [corner-the-queen] This game needs one queen of the side to move, and nothing else.
    [eight-queens] This game needs up to eight queens, and nothing else.
    [knights-tour] This game needs one knight, and nothing else.
    [two-rooks] This drill needs a king and two rooks against a bare king, in a legal position.
    [queen-mate] This drill needs a king and a queen against a bare king, in a legal position.
    [rook-mate] This drill needs a king and a rook against a bare king, in a legal position.
    [king-and-pawn] This drill needs a king and a pawn against a bare king, in a legal position.
   *[against-pawns] This game needs its piece on one side, pawns on the other, and nothing else.
}
task-play = Play: { practice-title }
play-again = Play again
new-start = New position
form-stuck = A side with no move
stuck-loses = Loses
stuck-draws = Gets a draw
form-crossing = A pawn on the far side
crossing-at-once = Wins at once
crossing-must-survive = Wins only if it is not taken
goal-stuck-draws = Having no move is a draw.
goal-must-survive = The pawn must not be taken there.
moved-the-queen = { side } moved the queen from { $from } to { $square }.
only-towards-the-corner = In this game the queen may only go left, down, or slantwise left and down.
engine-mini-game = The engine { $program } does not know the mini-games, so choose one of the levels.

## Why one ends

finish-crossed = A { color } pawn has got through: { side } wins!
finish-all-taken = { side } has taken every pawn, and wins!
finish-piece-taken = The { piece } has been taken: { side } wins!
finish-stuck = { side } has no move left, so { opponent } wins!
finish-stuck-draw = { side } has no move left, so it is a draw.
finish-cornered = { side } has brought the queen to the corner, and wins!
finish-lost = { $piece ->
    [pawn] The king has caught the pawn.
   *[other] The king has taken the { piece }.
}
finish-too-slow = Fifty moves have gone by without mate, so it is a draw.

## Drills

drill-par = Par: { count-of-moves }. So far: { $made }.
drill-no-par = Against the best defence, this cannot be won.
drill-at-par = That took { count-of-moves }, and nobody could do it faster!
drill-over-par = That took { count-of-moves }. Par is { $par }: can you get closer?
drill-won = That took { count-of-moves }.
drill-stalemate = Always leave the king one square, until you give mate. Undo takes your move back.
drill-lost = { $piece ->
    [pawn] Let your king go in front, and keep the pawn close to it.
   *[other] Stand next to the king only where you are defended.
} Undo takes your move back.
drill-slipped = The win has slipped away: now the king can stop the pawn. Undo takes your move back.
drill-too-slow = Make the king's space smaller with each move, and bring your own king to help.

## The games for one

solo = Practice
leave-solo = Leave the game
start-again = Start again
queens-tally = { $count } of 8
queens-begin = Click a square to put a queen there.
queens-how = Click a queen to take it away, or drag it.
queens-safe = { $count ->
    [one] One queen stands safely.
   *[other] { $count } queens stand safely.
}
queens-clash = The queens on { $square } and { $second } attack each other.
queens-full = There are eight queens already: move one, or take one away.
queens-solved = Eight queens, and none attacks another. Well done!
queens-hint-add = Try a queen on { $square }.
queens-hint-remove = Eight will not fit like this. Take away the queen on { $square }.
tour-tally = { $count } of 64
tour-begin = Click the square where the knight starts.
tour-begin-detail = A corner is a good place.
tour-left = { count-of-squares } still to visit.
tour-advice = Visit the corners and the edges early.
tour-visited = The knight has been on { $square } already.
tour-stuck = The knight is stuck after { count-of-squares }.
tour-stuck-detail = Undo goes back, so you can try another way.
tour-solved = All 64 squares. Well done!
tour-hint = Try { $square }: from there you can still visit them all.
tour-hint-tightest = Try { $square }, which has the fewest ways on.
tour-hint-tightest-detail = There seems to be no whole tour from here. Undo goes back.
name-it = Name it
find-it = Find it
race-start = Start the race
race-right = Right!
race-ready = Ready? The race lasts one minute.
race-how-to-name = The class calls out the square with the ring. Type what they say, or press “Right!”.
race-how-to-find = A square's name is shown, and you click that square.
race-name = Which square has the ring?
race-find = Find { $square }.
race-was = Yes, that was { $square }.
race-not-named = Not { $square }. Go down to the letter, and across to the number.
race-not-found = That is { $square }.
race-paused = The race is paused.
race-over = Time is up: { count-of-squares } right!
race-record = That is a new record!
race-standing = Seconds left: { $seconds }
race-score = Right: { $count }
race-best = Record: { $count }
