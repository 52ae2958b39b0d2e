rule-book = Rule book
example = Example
example-way-back = Undo brings your own position back.
book-contents = Contents
book-rules = Rules
book-rule = The rule
book-show-me = Show me

### Each rule has its title, its text, and what its example shows.

chapter-the-board = The board

rule-squares-have-names = Squares have names
    .text = The board has 64 squares. The rows are called ranks, and have the numbers 1 to 8. The columns are called files, and have the letters a to h. A square's name is its letter and then its number.
    .example = The rook is on e4: file e, rank 4. Its Xs show that file and that rank.
rule-setting-up = Setting up
    .text = Each player has a light square in the right-hand corner. Rooks go in the corners, then knights, then bishops. The queen stands on her own colour, next to the king. White moves first, and then you take turns.
    .example = The white queen is on a light square, and the black queen on a dark one.

chapter-the-pieces = The pieces

rule-the-rook = The rook
    .text = A rook slides up, down or sideways, as far as it likes. It cannot jump over anything.
    .example = The rook slides until its own pawn on d6 is in the way.
rule-the-bishop = The bishop
    .text = A bishop slides diagonally, as far as it likes. It stays on one colour for the whole game.
    .example = This bishop can only ever visit dark squares.
rule-the-queen = The queen
    .text = The queen moves like a rook or like a bishop, whichever she chooses. She is the strongest piece.
    .example = From the middle, the queen reaches 27 squares.
rule-the-king = The king
    .text = The king takes one step in any direction. He is slow, but he is the piece that you must keep safe.
    .example = The king can step to any of the 8 squares around him.
rule-the-knight = The knight
    .text = A knight moves in an L shape: two squares one way, then one to the side. It is the only piece that jumps over others.
    .example = The pawns cannot stop the knight: it jumps over them.
rule-the-pawn = The pawn
    .text = A pawn steps one square forward, and never goes back. On its very first move it may take two steps.
    .example = This pawn has not moved yet, so it may take one step or two.

chapter-capturing = Capturing

rule-taking-a-piece = Taking a piece
    .text = To capture, move onto the square of an enemy piece and take it off the board. You do not have to capture just because you can. You cannot take your own pieces.
    .example = The rook takes the knight's place.
rule-how-a-pawn-captures = How a pawn captures
    .text = A pawn captures one square diagonally forward. A piece straight in front of it just blocks it.
    .example = The pawn may take the knight or the bishop, but not the rook in front.
rule-what-pieces-are-worth = What pieces are worth
    .text = A pawn is worth 1 point. A knight or a bishop is worth 3, a rook 5 and a queen 9. Points help you to choose a good swap, but only checkmate wins the game.
    .example = White gives a knight, 3 points, for a rook, 5 points: a good swap.

chapter-check = Check

rule-what-check-is = What check is
    .text = A king that is attacked is in check. You must get out of check at once, and there are three ways to do it.
    .example = The rook attacks the king. That is check.
rule-way-1-move-away = Way 1: move away
    .text = The first way out of check is to move the king to a square that is not attacked.
    .example = The king steps off the rook's file.
rule-way-2-block = Way 2: block
    .text = The second way out of check is to put a piece between the attacker and the king. A knight's check cannot be blocked.
    .example = The bishop steps in between the rook and the king.
rule-way-3-capture = Way 3: capture
    .text = The third way out of check is to capture the piece that gives it.
    .example = The bishop takes the rook that gave check.
rule-no-walking-into-check = No walking into check
    .text = A king may never move to a square that is attacked. So two kings can never stand side by side.
    .example = The rook guards the whole d-file.
rule-a-pinned-piece = A pinned piece
    .text = A piece that shields its king from an attack is pinned. It may not step out of that line.
    .example = If the knight moved, its king would be in check.
rule-checkmate = Checkmate
    .text = If a king is in check and there is no way out, it is checkmate. The game is over, and the player who gave checkmate wins.
    .example = The king cannot run, and nothing can block or capture the rook.

chapter-castling = Castling

rule-castling-short = Castling short
    .text = Once in a game you may move two pieces together. The king goes two squares towards a rook, and the rook jumps over him. Move the king first.
    .example = The king goes to g1, and the rook to f1.
rule-castling-long = Castling long
    .text = You may also castle with the rook that is further away. The king still goes just two squares.
    .example = The king goes to c1, and the rook to d1.
rule-not-past-a-piece = Not past a piece
    .text = Every square between the king and the rook must be empty.
    .example = The bishop has to come out first.
rule-not-after-the-king-has-moved = Not after the king has moved
    .text = Once the king has moved, he can never castle, even if he comes back.
    .example = This king went to e2 and came back.
rule-not-after-the-rook-has-moved = Not after the rook has moved
    .text = You cannot castle with a rook that has moved, even if it comes back. The other rook may still do it.
    .example = This rook went to g1 and came back.
rule-not-out-of-check = Not out of check
    .text = You cannot castle to get out of check.
    .example = White must deal with the check in another way.
rule-not-through-check = Not through check
    .text = The king may not pass over a square that is attacked.
    .example = The bishop watches f1.
rule-not-into-check = Not into check
    .text = The king may not land on a square that is attacked.
    .example = The bishop watches g1.

chapter-pawn-tricks = Pawn tricks

rule-promotion = Promotion
    .text = A pawn that reaches the far rank becomes a queen, a rook, a bishop or a knight. You choose, and you may have more than one queen.
    .example = The pawn reaches the end of the board.
rule-en-passant = En passant
    .text = If a pawn takes two steps and lands beside an enemy pawn, that pawn may capture it as if it had taken only one. The name is French for “in passing”.
    .example = The black pawn runs past, and the white pawn catches it on d6.
rule-en-passant-now-or-never = En passant: now or never
    .text = You may capture en passant only on the very next move.
    .example = White moved the king first, so the chance has gone.

chapter-draws = Draws

rule-stalemate = Stalemate
    .text = If it is your turn, you are not in check, and you have no legal move, it is stalemate. Nobody wins: the game is a draw.
    .example = The black king is not attacked, but he has nowhere to go.
rule-too-few-pieces = Too few pieces
    .text = If nobody has enough pieces to give checkmate, the game is a draw. A king with one bishop, or with one knight, is not enough.
    .example = Only a bishop is left beside the kings, so it is a draw.
rule-the-same-position-again = The same position again
    .text = If the same position comes three times, a player may claim a draw. The fifth time, it is a draw without asking.
    .example = The knights go out and back twice, so the first position comes three times.
rule-fifty-moves = Fifty moves
    .text = If both players make fifty moves with no capture and no pawn move, a player may claim a draw. After seventy-five, it is a draw without asking.
    .example = This is the fiftieth move with no capture and no pawn move.
rule-agreeing-to-a-draw = Agreeing to a draw
    .text = A player may offer a draw. If the other agrees, the game ends there. If not, play goes on.
    .example = The pawns are stuck and the kings cannot get past, so the players may agree to a draw.
