## Commands

game = Game
new-game = New game
    .menu = New game…
play-from-here = Play from here
hint = Hint
offer-draw = Offer a draw
resign = Resign
claim-draw = Claim a draw
game-list = Games
comment = Comment
other-variation = Switch to another variation
copy-game = Copy the game
clock = Clock
touch-move = Touch-move
no-take-backs = No take-backs
long-form = Long-form moves
hide-score = Hide the score
hide-moves = Hide the moves
detach-moves = Moves in their own window
go-on = Go on
options = Options

## Captions

a-new-game = A new game.
whose-turn = { side } to move.
cannot-start = A game cannot start from here.
advice-first-move = Click a piece to see its moves.
advice-browsing = This is not where the game stands: ▶ leads back.
advice-threefold = This position has come three times, so a draw may be claimed.
advice-fifty-moves = Fifty moves have gone by with no capture or pawn move, so a draw may be claimed.
advice-threefold-next = { $name } would bring a position about for the third time, so a draw may be claimed.
advice-fifty-moves-next = { $name } would make fifty moves with no capture or pawn move, so a draw may be claimed.
advice-before-reply = A draw may still be claimed for the position before this move.
advice-won = The game ended here: { side } won.
advice-drawn = The game ended here in a draw.
advice-alternative = There was another way: it is in the list of moves.
earlier-position = This is an earlier position.
earlier-position-detail = ▶ leads back to the game.
game-over = The game is over.
wait-for-turn = Wait a moment: it is { side }'s turn.
one-move-at-a-time = Type only your own move.
line-not-played = “{ $token }” cannot be played, so none of the moves was made.
near-miss = Did you mean { $name }? Then press Enter.
touched = Touch-move: you touched the { placed-piece }, so it must move.
game-paused = The game is paused.
game-paused-detail = Press “Go on” when you are ready.
taken-back = Taken back.
take-backs-off = Take-backs are switched off.
game-is-back = The game from before is back.
game-copied = The game is copied, ready to paste.
comment-moved = That move is gone, so its comment is on this one.
hint-sought = Looking for a good move…
hint-found = Hint: try moving the { placed-piece } to { $square }.
no-hint = There is no hint.

## Questions

resign-question = Does { side } give up?
play-on = Play on
draw-question = { side } offers a draw. Does { opponent } agree?
draw-declined = { side } declines the draw, so play goes on.
accept = Accept
decline = Decline
resume-question = { $moves ->
    [0] A game was left before its first move. Resume it?
   *[other] A game was left after { count-of-moves }. Resume it?
}
resume-has-notes = Starting afresh drops its comments and drawings.
start-afresh = Start afresh
no-saved-game = There is no saved game, so this is a new one.
saved-game-unreadable = A saved game could not be opened.

## The games of a file

how-to-study = ▶ steps through the moves.
faulty-games = { $count ->
    [one] { $count } game in this file cannot be read to its end: click one to see why.
   *[other] { $count } games in this file cannot be read to the end: click one to see why.
}
game-unreadable = Game { $number } cannot be read.
mistake = { side }'s move { $number } is written “{ $token }”, which cannot be played.
move-missing = { side }'s move { $number } is missing.
how-to-put-right = Play the right move, and the rest will follow.
written-as = The sheet has “{ $token }”.
put-right = { $count ->
    [one] One more move is read: ▶ shows it.
   *[other] { $count } more moves are read: ▶ steps through them.
}
game-fault = game { $number }, { $reason }
variation-unreadable = A variation could not be read to its end.
game-of-file = Game { $number } of { $count }
games-in-file = Games in the file
search-games = Search the games
listing-games = Listing the games…
no-game-matches = No game matches.
game-line = { $number }. { $title }
game-line-mistake = { $number }. { $title } (has a mistake)
game-line-unreadable = { $number }. { $title } (cannot be read)

## The panel

seat-of = { side } player
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
captured-pieces = Captured: { $list }
score-sheet = Score sheet
move-list = Move list
moves-window = Moves
move-name = Move { $text }
type-a-move = Type a move
commentary = Commentary
comment-on-move = On this move
comment-keep = Keep

## New game

player-person = Person
player-random = Computer, random
player-level = Computer, level { $level }
player-other-engine = Another engine (UCI)
engine-program = { side }'s program
engine-program-hint = Arguments and options may follow, as in: stockfish option.Skill Level=3
engine-program-missing = Type the engine's program name.
form-rules = Rules
rules-full = Full rules
rules-beginner = Beginner: take the king to win
with-clock = Play with a clock
minutes-each = Minutes each
increment = Extra seconds a move
# The same field, for screen readers and scripts.
seconds-a-move = Seconds a move
start-from = Start from
start-usual = The usual position
start-board = The position on the board
first-to-move = First to move
start = Start

## Why the computer gave no move

engine-replace = Use level 5
engine-no-move = The computer has no move to play here.
engine-broken-game = The computer cannot follow this game, because one of its moves is not legal.
engine-no-thread = The computer could not start thinking: { $reason }.
engine-not-found = The engine { $program } was not found: install it, or choose one of the levels.
engine-cannot-start = The engine { $program } could not be started: { $reason }.
engine-beginner-rules = The engine { $program } does not know beginner rules, so choose one of the levels.
engine-odd-position = The engine { $program } plays only positions that a real game can reach, so choose one of the levels.
engine-open-quote = The engine { $program } has a quotation mark that is never closed.
engine-no-such-option = The engine { $program } has no option “{ $name }”. The nearest are { $list }.
engine-option-range = The option “{ $name }” of { $program } takes a number from { $lowest } to { $highest }.
engine-silent = The engine { $program } did not answer, so it was stopped.
engine-not-uci = The engine { $program } does not answer as a UCI engine. Check what follows its name: GNU Chess needs --uci, and an option is written option.NAME=VALUE.
engine-exited = The engine { $program } closed before it gave a move.
engine-flooded = The engine { $program } wrote far too much without giving a move, so it was stopped.
engine-illegal-move = The engine { $program } answered "{ $answer }", which is not a legal move, so it was stopped.
