## A move as text

not-a-move = That is not a move. Write it like e4, Nf3 or g1f3.
foreign-letter = “{ $letter }” is not a piece: piece letters must be English (K, Q, R, B or N).
no-such-piece = There is no { piece } that can go to { $square }.
ambiguous-move = The pieces on { $first } and { $second } can both go there: say which one.
pawn-or-knight = “P” is a knight in Dutch, and piece letters must be English: write N{ $square } for the knight, or no letter for a pawn.
pawn-or-bishop = Both the b-pawn and a bishop can go to { $square }: write pieces with capitals, as in B{ $square }, and the pawn as bx{ $square }.

## FEN

fen-too-long = bad FEN, as a whole: it is longer than { $most } bytes
fen-extra = bad FEN, as a whole: "{ $text }" follows the sixth and last field
fen-empty = bad FEN, field 1 (piece placement): it is empty
fen-rank-count = bad FEN, field 1 (piece placement): it needs 8 ranks with / between them, but has { $count }
fen-not-a-piece = bad FEN, field 1 (piece placement): { $letter } on rank { $rank } is not a piece letter
fen-two-kings = bad FEN, field 1 (piece placement): it has two { color } kings
fen-pawn-on-edge = bad FEN, field 1 (piece placement): a pawn cannot stand on { $square }
fen-rank-length = bad FEN, field 1 (piece placement): rank { $rank } has { $count } squares, not 8
fen-turn = bad FEN, field 2 (side to move): "{ $text }" is neither w nor b
fen-castling = bad FEN, field 3 (castling): { $letter } is not one of K, Q, k, q and -
fen-en-passant = bad FEN, field 4 (en passant): "{ $text }" is not - or a square on rank 3 or 6
fen-quiet-plies = bad FEN, field 5 (halfmove clock): "{ $text }" is not a number from 0 to { $most }
fen-move-number = bad FEN, field 6 (move number): "{ $text }" is not a number from 0 to { $most }

## A game of a file

nameless-game = Game { $number }
nameless-position = Position { $number }
fault = line { $line }: “{ $token }”: { $reason }
pgn-fen = { $reason }.
pgn-missing-move = The move before this one is missing: { side }'s move { $number }.
pgn-mini-game = This is not a mini-game that can be played from this position.
pgn-variant = This is a chess variant, and Demoboard plays only ordinary chess.
pgn-bad-tag = That is not a tag. Write it on one line, like [White "Ann Smith"].
pgn-bad-glyph = That is not a glyph. They go from $0 to $255.
pgn-unclosed-comment = This comment has no { "}" } to end it.
pgn-unclosed-variation = This variation has no ) to end it.
pgn-stray-close = There is no variation to end here.
pgn-early-variation = A variation must follow the move that it replaces.
pgn-moves-among-positions = Moves cannot stand in a list of positions. Put the position above them as [FEN "..."].
pgn-too-many-moves = The game has more than { $most } moves.
pgn-too-deep = Variations are nested more than { $most } deep.
pgn-too-many-warnings = The game has more than { $most } faults in its variations.
pgn-too-long = That is not a move: it is longer than { $most } bytes.
pgn-no-such-game = The file has no such game.
game-has-slip = Something in this game is written wrongly.
convert-slip = game { $number }: { $reason }
slip-no-capture = This move is written as a capture, but it takes nothing.
slip-no-check = This move is written as a check, but it gives none.
slip-no-mate = This move is written as mate, but it is only check.
slip-number-skipped = This is move { $number }, but it has a higher number: moves may be missing before it.
slip-result-mate = The result is wrong: { side } has given mate.
slip-result-stalemate = The result is wrong: the game ends in stalemate, which is a draw.

## A whole file

file-empty = The file is empty.
file-no-chess = There is no game or position in this text: Demoboard reads PGN, FEN and EPD.
file-document = This is a word-processor or PDF document: save it as plain text, or copy the moves and paste them.
file-packed = This is a compressed file: unpack it, and open the PGN file inside.
file-binary = This is not a text file: if it is a ChessBase or Scid database, export the games from there as PGN.
file-too-large = The file is larger than { $megabytes } MB: split it into smaller ones.
file-too-many-games = The file has more than { $most } games: split it into smaller ones.
file-cancelled = Opening the file was cancelled.
file-broken = The file cannot be read to its end ({ $reason }): if it is a download, get it again.

## The lichess puzzle file

row-cut = This row is cut short.
row-unclosed-quote = A quotation mark in this row is never closed, and takes in the rows below.
row-bad-rating = That is not a rating, such as 900.
row-no-solution = A puzzle needs its solution, and this row has none.
row-too-long = Line { $line } is longer than { $kilobytes } KB, so it is not a puzzle. Look there for a quotation mark that is never closed.
no-good-row = No puzzle can be read. The first fault is at { $reason }
no-such-puzzle = No puzzle in the file fits that choice. Try a wider range of ratings.
no-themes = The file gives its puzzles no themes.
no-such-theme = No puzzle in the file has the theme “{ $theme }”. Its themes are { $list }.

## Other languages' piece letters

letters-german = The moves were read with German piece letters: K, D, T, L and S.
letters-spanish = The moves were read with Spanish piece letters: R is the king.
letters-french = The moves were read with French piece letters: R is the king.
letters-spanish-or-french = The moves were read with French or Spanish piece letters: R is the king.
letters-any = The moves were read as in German, French and Spanish: D is the queen, and T the rook.
