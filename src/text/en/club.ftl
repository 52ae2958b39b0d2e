## Pairing

games-page = Games
standings-page = Standings
pair = Pair
pair-for-this = Pair the class for this
next-round = Next round
end-round = End the round
undo-pairing = Undo the pairing
pair-waiting = Pair them
new-tournament = Start afresh
ladder = Ladder
swiss = Swiss
all-play-all = All play all
simul = Simul
friendly-games = Friendly games
tournament-round = { $system }, round { $number }
round-number = Round { $number }
round-plan = { $title } · { $game } · { $count } here
about-ladder = It runs all year. Whoever is here plays a child of like strength, and a missed week does no harm.
about-swiss = For a tournament day: children with equal points play, and no two meet twice.
about-all-play-all = For a small group: everyone plays everyone once, over as many days as it takes.
about-simul = You play all the children at once, and go from board to board.
not-fide = These pairings are not FIDE-approved.
setup-system = Who plays whom
setup-game = Game
setup-odd-child = The odd child
setup-time = Time to play
setup-clock = Clock on tablets
odd-plays-teacher = Plays the teacher
odd-plays-computer = Plays the computer
odd-solves-tasks = Solves tasks
more-time = +5 min
less-time = −5 min
minutes-to-play = { $minutes } minutes
no-clock = No clock
clock-of = { $minutes } minutes each, and { $seconds } seconds a move
game-chess = Chess
game-set-position = Set position
game-of-the-lesson = { $title } (from the lesson)
first-names = First names on the wall
one-game-each = One game each
advice-setup = Press “Pair”, and everyone who is here gets a board.
advice-setup-detail = For a set position, put it on any board, and choose Menu, Class, “Pair the class for this”.
advice-choose = Choose one.
pairing = Pairing…
too-few-to-pair = It takes two children to pair.
too-few-to-pair-detail = Tap those who are here, under “Who is here”.
no-pairing-apart = No pairing is possible, since too many are kept apart.
no-pairing-apart-detail = A child's page lets them meet again.
only-repeats = No pairing is left in which all meet someone new, and nobody sits out twice.
only-repeats-on-the-ladder = No pairing is left unless some play the same child as last time.
allow-repeats = Allow a repeat
old-swiss = The last Swiss round was on { $date }. Is this a new tournament?
new-tournament-question = { $system }: shall the next round be the first of a new one? The games are kept.

## A round

show-pairs = Pairs
show-boards = Boards
show-all-games = All games
contender-teacher = Teacher
contender-computer = Computer
contender-tasks = Tasks
contender-former = Former pupil
board-number = Board { $number }
game-card = { $place }: { $white } against { $black }
solves-tasks = { $name } solves tasks
waiting-for-a-game = Waiting:
card-waits = has no game
card-left = has left
advice-pairs = Find your animal. White is on the left.
advice-pairs-detail = When your game is over, tap your board.
advice-boards = Tap a board to see it large.
advice-all-games = The latest games come first.
advice-all-games-detail = Tap one to correct its result.
who-won = Board { $number }: who won?
advice-who-won = Tap the winner.
result-won = { $name } won
result-draw = Draw
has-won = { $name } has won.
result-can-be-changed = A result can be corrected under “All games”.
leave-out = Leave out
game-left-out = That game does not count.
still-playing = Still playing
game-goes-on = That game goes on.
game-has-begun = One of them has begun another game on a tablet.
count-the-pieces = Count the pieces
counting = { $name }: { $points }
counter-name = { piece-title }, { piece-color }: { $count }
advice-counting = Tap once for each piece that is still on the board.
advice-counting-detail = Queen 9, rook 5, bishop 3, knight 3, pawn 1. Then tap the result.
count-at-each-board = Tap each board that is not finished, and count its pieces.
count-at-each-board-detail = Then end the round.
unfinished-games = { $count ->
    [one] 1 game has no result. What shall it be?
   *[other] { $count } games have no result. What shall they be?
}
time-is-up = Time is up!
time-is-up-detail = “End the round” settles the games that are not finished.
round-ended = The round is over.
swap-pupil = Swap { $name }
advice-swap = Who changes places with { $name }?
swapped = { $name } and { $partner } have changed places.
swap-kept-apart = That would pair two who are kept apart.
swap-has-played = That child has had their game of this round.
pupil-has-left = { $name } has left
has-gone-home = { $name } is not paired again today.
has-gone-home-detail = If they come back, tap their animal under “Who is here”.
keep-apart = Keep these two apart
kept-apart = These two will not be paired again.
line-kept-apart = Kept apart from { $name }. Tap to let them play again.
may-meet-again = These two may be paired again.
watch-game = Show it large
open-in-game-tab = Go through the moves
play-on-the-wall = Play it on the wall
previous-board = Previous board
next-board = Next board
watch-detail = Page Down goes to the next board.
boards-wait-for-you = { $count ->
    [one] 1 board waits for the teacher.
   *[other] { $count } boards wait for the teacher.
}
class-games-over = Games over: { $count } of { $games }
go-over-games = Go over today's games on the tablets
going-over-games = Looking for each child's turning points…
own-turning-points = Moments from our own games
turning-points-are-out = Your tablet has moments from your own game.

## Standings

no-standings = No round has been played in this way yet.
advice-standings = The leaders, and everyone's games.
advice-standings-detail = Every game that you finish makes you stronger.
card-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
card-placing = { $place }. · { $points } · ({ $rating })
points-alone = Points: { $points }
points-and-buchholz = { $points }, Buchholz { $buchholz }
pupil-games = Games played: { $count }. Won: { $won }. Drawn: { $drawn }.
pupil-rating = Rating: { $rating }.
line-game = { $date } · { $game } against { $name }{ $outcome ->
    [won] : won
    [drawn] : drawn
    [lost] : lost
   *[open] {""}
}

## On paper

print-pairings = Print the pairings
print-standings = Print the standings
print-crosstable = Print the crosstable
print-score-sheets = Print score sheets
export-games = Export the games as PGN
listing-pairings = Pairings
listing-crosstable = Crosstable
listing-board = Board
listing-result = Result
listing-place = Place
listing-points = Points
score-sheets = Score sheets
score-sheet-date = Date

## On a tablet

tablet-your-turn = Your move.
tablet-turn-of = { $name } to move.
tablet-take-back = Take back
tablet-play-computer = Play the computer
tablet-play-partner = Play a partner
tablet-looking-for-partner = Your game begins as soon as another child asks for a partner.
tablet-resign-question = { $name }, do you give up this game?
tablet-offers-draw = { $name } offers a draw. Do you agree?
tablet-asks-take-back = { $name } asks to take a move back. Do you agree?
tablet-declined = The answer is no, so the game goes on.
tablet-you-won = You have won!
tablet-drawn = It is a draw.
tablet-game-stopped = This game has been stopped.
tablet-teacher-decided = The result was entered at the wall.
tablet-queens-full = There are eight queens already. Tap one to take it away.

## Tournament files

export-trf = Export the Swiss as TRF
open-trf = Open a Swiss in TRF
trf-question = { $count ->
    [one] This tournament has { $players } players and 1 round.
   *[other] This tournament has { $players } players and { $count } rounds.
}
trf-new-pupils = New to the group, and to be added to it: { $count }.
trf-take-in = Take it in
trf-taken-in = The tournament is taken in. “Pair” makes its next round.
trf-no-players = This is no TRF file: it has no player's line, which begins with 001.
trf-line = line { $line }: { $reason }
trf-no-code = It begins with no known code. A player's line begins with 001.
trf-columns = Its fields are not in their columns. They are lined up with spaces.
trf-not-a-number = “{ $token }” stands where a number should. Are the columns in their places?
trf-number-taken = Another player has the number { $number } too.
trf-not-a-result = In round { $round }, “{ $token }” is no opponent, colour and result.
trf-no-such-player = No player has the number { $number }.
trf-contradicted = In round { $round }, the line of player { $number } tells of another opponent, colour or result.
trf-wrong-points = Its points are { $stated }, but its results make { $counted }.
trf-wrong-count = It names { $stated } players, but the file has { $counted }.
trf-too-many-players = There can be at most { $most } players.
trf-too-many-rounds = There can be at most { $most } rounds.
trf-which-player = Player { $number } has no name, or one that several have.
trf-other-scoring = A group counts 1, ½ and 0, and this tournament counts otherwise.
trf-unfinished = Player { $number } has no result in round { $round }.
trf-all-played = All the rounds that the XXR line allows have been played: { $count }.
trf-too-few = Fewer than two players are left to pair.
trf-only-repeats = No legal pairing is left for round { $round }: two would meet again, or a player get a second bye. --repeat allows that.
has-the-bye = Bye: { $name }
help-pair = Pair the next round of a Swiss tournament. The pairings are not FIDE-approved
help-pair-json = Print the round as JSON, with starting numbers
help-pair-repeat = If no legal pairing is left, allow as few repeats as can be
help-standings = Print the standings of a Swiss tournament, with Buchholz
help-standings-json = Print a line of JSON for each player
help-trf = The tournament, in FIDE's TRF
games-played = Games
day-and-month = { $day }/{ $month }
count-again = Count again
for-fun = for fun
for-fun-detail = This game is for fun, and gives no points.
all-results-in = All the results are in.
all-results-in-detail = “End the round” when you are ready.
new-pair = These two play each other now.
pupil-leaves-question = Has { $name } gone home for today?
advice-no-leaders = Nobody is clear in front yet.
advice-ladder-points = A win earns more, the higher your opponent stands on the ladder now.
advice-buchholz = With equal points, Buchholz decides: the points of all whom you have played.
listing-points-and-buchholz = Points (Buchholz)
listing-swiss-key = 7 □ 1: against number 7, with White, 1 point
tablet-partner-away = { $name }'s tablet is asleep. Tell your partner, or your teacher.
