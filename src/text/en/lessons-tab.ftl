## The shelf

lessons = Lessons
new-lesson = New lesson
nameless-lesson = New lesson
add-to-lesson = Add to lesson
present-as-lesson = Present as a lesson
all-lessons = All lessons
back-to-lesson = Back to the lesson
shelf = Shelf
shelf-welcome = Pick a lesson, or make your own.
shelf-welcome-detail = Any chess file can be a lesson: a lichess study, a set of puzzles, a whole game.
shelf-recent = Your lessons
shelf-open-lesson = Open now: { $name }
shelf-not-begun = { $pages ->
    [one] 1 page
   *[other] { $pages } pages
}
shelf-stopped = Stopped at page { $number } of { $pages }
shelf-taught = Taught to the end
lesson-goes-on = This is where the lesson stopped last time.
lesson-goes-on-detail = “More” has “From the first page”.
page-added = Added to “{ $name }” as page { $number }.
page-added-detail = Give it a title and a task in the Lessons tab.
too-many-pages = No pages can be added to a lesson beyond { $most }.

## The course

course-name = Demoboard course
course-numbered = { $number }. { $title }
course-line = { $number }. { $title }: { $aim }
course-term = { $term ->
    [1] Meeting the pieces
    [2] Check and checkmate
    [3] Winning games
    [4] Attack and defence
    [5] Combinations
   *[6] From opening to ending
}
course-today = Today: { $aim }
course-game-words = Now play, in pairs or against the computer!
course-puzzle-words = Now play! Try it together on the wall, and then on your own boards.
course-puzzle-note = Press “Play” to start it on the wall. The homework is under “More”.
course-game-note = The Class tab pairs the children for this game, and “Play” starts it on the wall. The homework is under “More”.
course-begins = “Next”, or a remote, takes you through the lesson.
course-begins-detail = “Print the plan” gives you what to say, and the answers.
course-copied = What you change here becomes a lesson of your own.
course-copied-detail = Save puts it on the shelf. The course stays as it is.
copy-lesson = Copy and edit
mark-taught = Ticked as taught
more-like-this = More like this
shelf-course = Course
shelf-games = Games
shelf-up-next = Up next
shelf-lesson-taught = ✓ Taught
shelf-beside = Beside the course
shelf-rule-book = Every rule, with an example on the board.
shelf-star-routes = New routes for every piece, without end.

## Presenting

present = Present
edit-lesson = Edit
lesson-sheet = Worksheet
    .menu = Worksheet from this lesson
more = More
onward = Next
show-me = Show me
play-page = Play
what-if = What if?
what-if-caption = What if? Move any piece of either side.
what-if-detail = “Back to the page” goes on with the lesson.
back-to-page = Back to the page
guess-the-move = Guess the move
page-again = This page again
from-the-start = From the first page
teachers-window = Teacher's window
previous-page = Previous page
next-page = Next page
go-to-page = Go to page
go-there = Go
page-field = Page
page-number = Page { $number }
page-of = { $number } of { $pages }
page-words = The page's words
type-an-answer = Type an answer
dot-name = { $mark ->
    [at-once] Page { $number }, right at once
    [with-help] Page { $number }, right with help
    [shown] Page { $number }, shown
   *[open] Page { $number }
}
page-unreadable-title = A page that cannot be read
page-unreadable = This page cannot be read. It stays in the file as it is.
page-only-shown = This page can only be shown.
how-to-watch = “Next” shows the next move.
how-to-play = “Play” starts the game. “Next” turns the page.
how-to-turn = “Next” turns the page.
how-to-point = Pick on the board. “Show me” gives the answer.
how-to-solve = Make the move on the board. “Show me” gives the answer.
back-to-main-line = Back to where the lines part.
judge-thinks = Let me think…
solved = Well done!
your-move = Your move again.
have-another-go = Try again.
held-still = Held still. Space goes on.
answer-is = The answer: { $answer }.
also-right-moves = Also right: { $list }.
squares-left = { $squares ->
    [0] That is all!
   *[other] { count-of-squares } still to find.
}
hint-file = Look along the { $file }-file.
hint-square = Look at { $square }.
hint-piece = Look at your { placed-piece }.
hint-move = Move your { piece } to { $square }: { $name }.
summary-title = The end
summary-end = That is the end of the lesson.
summary-solved = { $count ->
    [one] Well done! You solved 1 task.
   *[other] Well done! You solved { $count } tasks.
}
summary-at-once = Right at once: { $count }
summary-with-help = Right with help: { $count }
summary-shown = Looked at together: { $count }

## The teacher's own window

teachers-one-screen = There is only one screen, so the class can see this window too.
teachers-note = Your note
teachers-key = The answer
teachers-coming = The next page
teachers-no-note = This page has no note.
teachers-no-page = This is the last page.
teachers-next-move = Next move: { $name }
teachers-answer =
    Right now: { $list }
    All of it: { $line }

## Making

field-title = Title
field-words = Words on the wall
field-note = Your own note, never on the wall
field-move-words = Words after { $name }
field-too-long = This text is longer than { $most } letters, so it cannot be changed here. It stays in the file as it is.
field-task = Task
field-task-details = The position and its answer
task-name = { $task ->
    [mate] Mate in { $moves }
    [capture] Take a piece
    [check] Give check
    [escape] Get out of check
    [line] Find my moves
    [moves] Where may a piece go?
    [squares] Find the squares
    [stars] Collect the stars
   *[show] None: the class watches
}
suggestion = { $task ->
    [mate] This is mate in { $moves }.
    [escape] The king is in check.
    [moves] Ask where this piece may go?
   *[line] Let the class find these moves?
}
use-suggestion = Make it the task
set-up-page = Set up
answer-page = Answer
answer-page-moves = Moves
white-moves = White to move
black-moves = Black to move
one-move-back = One move back
one-move-on = One move on
also-right = Also right
delete-move = Delete move
new-page = New page
copy-page = Copy
delete-page = Delete
page-earlier = Earlier
page-later = Later
thumbnail-name = { $number }. { $title }
make-set-up = Set up the position.
make-set-up-detail = Drag pieces onto the board, or pick one and click squares. Drag a piece off to remove it.
make-pick-piece = Click the piece that the class is asked about.
make-pick-squares = Click the squares that the class must find.
make-pick-stars = Click the squares that get a star, up to { $most }.
make-play-moves = Play the moves that the class will watch.
make-play-answer = Play the answer on the board.
make-play-line-detail = Play both sides' moves. Step back to add another try, with words of your own.
make-play-answer-detail = You may leave that to Demoboard: it accepts every right answer.
piece-placed = The { colored-piece } stands on { $piece_square }.
moves-dropped = The moves that no longer fit this position are gone.
moves-dropped-detail = Undo brings them back.
moves-and-others = { $line } (also played here: { $list })
advice-no-squares = Choose “Answer”, and click on the board what the task is about.
page-moved = This is page { $number } now.
page-deleted = Page { $number } is deleted.
page-deleted-detail = Undo brings it back.
pages-pasted = { $count ->
    [one] Added as the last page.
   *[other] Added { $count } pages.
}

## The worksheet's form

sheet-pages-hint = Such as 2-5, 8. Left empty, it takes every page with a task.
sheet-words = The pages' words
sheet-words-left-out = Leave out
sheet-words-printed = Print
sheet-preview = Preview
sheet-preview-of = Sheet { $number } of { $pages }
sheet-previous = Previous sheet
sheet-next = Next sheet

## Other people's puzzles

file-use-question = This file has positions with moves. Shall the class solve them, or watch them?
file-use-caption = You can change this later, under “More”.
file-use-puzzles = Solve them
file-use-show = Show them
solve-positions = The class solves this file's positions
solve-other-side = Solve for the other side
side-not-settled = The file does not say who solves: the class has { side }.
sides-guessed = { $count ->
    [one] 1 puzzle does not say who solves it, so the side was guessed from its moves.
   *[other] { $count } puzzles do not say who solves them, so the side was guessed from their moves.
}
paper-last-move = { $heading } (Grey arrow: the last move.)
course-idea = The idea: { $title }.
course-away = Away from the screen
course-away-note = Read it out, and have one pair show it before all begin. Stop after five minutes.
cue-away = Who can say what we are going to do?
shelf-second-year = Second year
placement-test = Placement test
placement-words = Where should this class start? The tasks come in pairs, and get harder. Everyone answers alone, on paper or on a tablet.
placement-note = Have the children answer on tablets or on paper. After each answer, ask for a show of hands.
placement-question = Go on, or start here?
placement-stop = Did most of the class get both right? Then go on. If not, stop the test, and start with the lesson “{ $title }”.
placement-passed = This class knows a lot already! Start with the lesson “{ $title }”.
placement-learnt = Now we know where to start.
help-course-placement = Print the placement test
start-there = Start with that lesson
