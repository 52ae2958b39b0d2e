## Why a move is refused

no-piece = There is no piece on { $square }.
not-your-turn = It is { side }'s turn, and the { placed-piece } is { piece-color }.
same-square = The { piece } is on { $piece_square } already: a move must go somewhere.
not-its-move = The { placed-piece } cannot go to { $square }: { $piece ->
    [pawn] { $piece_color ->
        [white] a pawn only steps forwards, towards rank 8.
       *[black] a pawn only steps forwards, towards rank 1.
    }
    [knight] a knight jumps in an L shape.
    [bishop] a bishop moves only diagonally.
    [rook] a rook moves only up, down or sideways.
    [queen] a queen moves only straight or diagonally.
   *[king] a king takes only one step.
}
pawn-too-far = The { placed-piece } cannot go to { $square }: a pawn steps forwards one square at a time, or two on its first move.
pawn-off-its-file = The { placed-piece } cannot go to { $square }: a pawn steps forwards in a straight line, and captures just one step diagonally.
own-piece = The { piece } cannot go there: its own { placed-other } is in the way.
blocked = The { piece } cannot jump over the { placed-other }.
pawn-captures-ahead = A pawn cannot capture straight ahead, so the { placed-other } stops it.
pawn-needs-capture = A pawn goes diagonally only to capture, and there is nothing on { $square }.
pawn-double-step = The { placed-piece } may take only one step: two steps are just for its first move.
pinned = The { piece } must stay: it shields its king from the { placed-other }.
pinned-to-line = The { piece } must stay on its line: it shields its king from the { placed-other }.
king-attacked = The king cannot go to { $square }: the { placed-other } would attack it there.
check-not-answered = The king is in check from the { placed-other }, and that move does not save it.
king-not-captured = Kings are never captured: attacking the king on { $square } is called check.
en-passant-lapsed = En passant works only right after a double step, so the { placed-other } is safe from it now.
en-passant-opens-line = Capturing en passant would open the way from the { placed-other } to the king.
must-promote = The pawn must become another piece on { $square }: say which, as in { $square }=Q.
wrong-promotion = The pawn cannot become a { piece } on { $square }.
cannot-promote = Only a pawn on the far rank becomes another piece, so nothing changes on { $square }.
castling-beginner-rules = The king cannot castle: beginner rules have no castling.
castling-no-rook = The king cannot castle: it has no rook on { $square }.
castling-king-has-moved = The king cannot castle: it has moved before, even though it is back on { $square }.
castling-rook-has-moved = The king cannot castle: the rook on { $square } has moved before.
castling-right-lost = The king cannot castle: it or the rook on { $square } has moved before.
castling-blocked = The king cannot castle: the { placed-other } is in the way.
castling-out-of-check = The king cannot castle: it is in check from the { placed-other }.
castling-through-check = The king cannot castle: it would pass over { $square }, which the { placed-other } attacks.
castling-into-check = The king cannot castle: it would land on { $square }, which the { placed-other } attacks.

## Why a position is refused

setup-no-king = { side } has no king.
setup-too-many-pieces = { side } has more than 16 pieces.
setup-too-many-pawns = { side } has more than 8 pawns.
setup-too-many-promotions = { side } has more extra pieces than its missing pawns could have become.
setup-waiting-side-in-check = { side } is in check, but it is { opponent }'s turn.
setup-impossible-check = { side } is in check from more pieces than one move could bring about.
pawn-on-edge = a pawn cannot stand on { $square }
not-a-square = a square is a letter from a to h and a number from 1 to 8, such as e4

## Moves

how-it-moves = { $piece ->
    [pawn] { $piece_color ->
        [white] A white pawn steps one square towards rank 8, or two on its first move. It captures diagonally.
       *[black] A black pawn steps one square towards rank 1, or two on its first move. It captures diagonally.
    }
    [knight] A knight jumps in an L shape: two squares one way, then one to the side.
    [bishop] A bishop slides diagonally, as far as it likes, and stays on its colour.
    [rook] A rook slides up, down or sideways, as far as it likes.
    [queen] A queen slides up, down, sideways or diagonally, as far as she likes.
   *[king] A king takes one step in any direction.
}
can-move = The { colored-piece } on { $piece_square } can move to { count-of-squares }.
can-move-and-capture = The { colored-piece } on { $piece_square } can move to { count-of-squares }, and capture { $captures ->
    [one] { $captures } piece.
   *[other] { $captures } pieces.
}
cannot-move = The { colored-piece } on { $piece_square } cannot move.
may-move = The { colored-piece } on { $piece_square } may move to { $square }.
may-castle = The { colored-piece } on { $piece_square } may castle to { $square }.
may-capture = The { colored-piece } on { $piece_square } may capture the { placed-other }.
may-capture-en-passant = The { colored-piece } on { $piece_square } may capture the { placed-other } en passant.
moved = The { colored-piece } moved from { $piece_square } to { $square }.
moved-and-promoted = The { colored-piece } moved from { $piece_square } to { $square } and became a { promotion }!
captured = The { colored-piece } captured the { placed-other }.
captured-en-passant = The { colored-piece } captured the { placed-other } en passant.
captured-and-promoted = The { colored-piece } captured the { placed-other } and became a { promotion }!
castled = { side } castled: the king went to { $square }, and the rook jumped over it.
passed = { side } passed.
promotion-question = What shall the pawn become?
promotion-choices = Choose a queen, a rook, a bishop or a knight.

## Check, and how games end

in-check = The { color } king is in check!
checkmate = Checkmate! { side } wins.
stalemate-of = Stalemate! { side } is not in check, but has no move.
ending-king-taken = { side } took the king, and wins!
ending-stalemate = Stalemate! There is no check and no move, so it is a draw.
ending-dead-material = It is a draw: nobody has enough pieces to give checkmate.
ending-locked-wall = It is a draw: the pawns are locked, so nobody can ever give checkmate.
ending-flag-fall = { side } ran out of time. { opponent } wins.
ending-harmless-flag-fall = It is a draw: { side } ran out of time, but { opponent } could never give checkmate.
ending-resignation = { side } resigned. { opponent } wins.
ending-harmless-resignation = It is a draw: { side } resigned, but { opponent } could never give checkmate.
ending-agreement = It is a draw: both players agreed.
ending-threefold = It is a draw: the same position came three times.
ending-fivefold = It is a draw: the same position came five times.
ending-fifty-moves = It is a draw: fifty moves went by with no capture and no pawn move.
ending-seventy-five-moves = It is a draw: seventy-five moves went by with no capture and no pawn move.
king-onto-rook = { $reason } To castle, move the king two squares.
