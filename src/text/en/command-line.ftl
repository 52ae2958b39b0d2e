## Help

help-about = The chess teacher's wall board: press a letter, click a square, and see where the piece may go
help-keys = In the window, p n b r q k choose a white piece and P N B R Q K a black one. FEN has it the other way round. F1 lists all the keys.
help-file = A PGN, FEN, EPD or lichess puzzle file to open
help-mode = The mode to start in [default: single]
help-mode-game = A game with turns
help-mode-lessons = Present FILE as a lesson, or show the shelf
help-page = The page of the lesson to begin at [default: where it stopped]
help-play = Start a mini-game or a drill: { $list }
help-fen = A position to start with, in Many pieces unless a game is asked for
help-delay = How long the countdown lasts [default: 5, or as set in the window]
help-seed = Make the random choices repeatable
help-fullscreen = Fill the screen
help-ask = Ask the class first: a placed piece shows its moves only on Page Down
help-white = Start a game with this White: human, random, level1 to level5, or uci:PROGRAM
help-black = Start a game with this Black; a side not named is human, unless it defends in a drill
help-clock = Start a game with this clock, such as 10+5
help-resume = Go on with the saved game
help-host = Host a game as White, listening here, such as 0.0.0.0:26464
help-join = Join the game that is hosted there
help-lang = The language: { $list }. Without it the window follows the locale, and commands speak English
not-a-language = the languages are { $list }
help-class = Let the class in: pupils answer on their tablets, at http://ADDRESS:PORT/CODE
help-code = The six digits that let the guest or the class in. Without them, random ones are shown
help-position = The position [default: the starting position]
help-moves = List the squares that a piece may move to
help-moves-square = Where the piece stands, such as g1
help-why = Say why a move is illegal; exit 0 if it is legal
help-why-from = Where the piece stands
help-why-to = Where it is to go
help-perft = Count all lines of play to a depth
help-perft-depth = The length of the lines in plies, up to 20
help-check = Read a file and print one line for each game; exit 1 if any has an error
help-check-json = Print one JSON object for each game
help-any-file = A PGN, FEN, EPD or lichess puzzle file
help-convert = Print a file as standard PGN
help-convert-theme = Of a lichess puzzle file, only puzzles with this theme, such as fork or mateIn1; repeat it to ask for several at once
help-convert-rating = Of a lichess puzzle file, only puzzles rated in this range, such as 600-900
help-convert-take = Of a lichess puzzle file, only the first N that fit
help-answers = Print a lesson's answer key, one line for each page; exit 1 if any has an error
help-answers-json = Print one JSON object for each page
help-try = Judge one move in a sentence; exit 0 if it is right
help-try-json = Print a JSON object, with the claim and the moves that prove it
help-try-task = What the move must do, such as capture, check, escape or "mate 2"
help-try-move = The move, such as Ra7 or a2a7, or a square where the task is to point. With --lesson, the pupil's moves so far: the last is judged
help-course = List the lessons of the course, or print one as PGN
help-course-number = The number of a lesson
help-present-course = Present this lesson of the course
help-worksheet-course = Use the tasks of this lesson of the course
help-review = Print the few moves that decided each game, one a line
help-review-json = Print one JSON object for each move
help-worksheet = Make a PDF of exercises, with an answer key
help-worksheet-kind = The kind of exercise [default: moves]
help-worksheet-pages = Pages of exercises, up to 50; as many pages of answers follow [default: 1]
help-worksheet-seed = Make the same worksheet again; each page's footer gives its seed
help-worksheet-from = Use all the positions of a PGN, FEN or EPD file, in place of --kind, --pages and --seed
help-worksheet-paper = The paper size [default: the usual one in your country]
help-worksheet-per-page = Diagrams on each page
help-worksheet-output = The PDF file to write
help-uci = Play as a UCI engine, on standard input and output
help-uci-player = Who plays: random, or level1 to level5

## Wrong usage

not-a-delay = give a number of seconds from 0.001 to 3600
not-a-mini-game = the mini-games and drills are { $list }
no-sides = { $name } has no sides to name
not-a-lesson = the course has the lessons 1 to { $most }
not-a-page = pages are counted from 1
not-a-player = a player is human, random, level1 to level5, or uci:PROGRAM
not-our-player = give random, or level1 to level5
not-a-clock = a clock is MINUTES+SECONDS, such as 10+5, each at most 600
not-an-address = give an address and a port, such as 192.168.1.20:26464
not-ratings = give the lowest and the highest rating, such as 600-900
not-a-code = the code has six digits

## Refused input

cli-not-a-square = { $text } is not a square: { not-a-square }
cli-unplayable = a game cannot start from this position. { $reasons }
cli-no-output = cannot write the output: { $reason }
cli-read-only = the file is read-only
cli-own-source = the worksheet would replace the file that it is made from
cli-not-puzzles = --theme, --rating and --take choose from a lichess puzzle file, and this is not one
cli-unused-with-from = { $flag } has no effect with --from
cli-older-encoding = it is not in UTF-8, so it was read as { $encoding }
no-display = there is no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)
no-svg-loader = the SVG loader for gdk-pixbuf is missing or broken: install the package librsvg2-common (librsvg2 on Fedora, librsvg on Arch)

## check and convert

check-read = game { $number }: { $plies ->
    [one] { $plies } ply
   *[other] { $plies } plies
}, { $fen }
check-warning = Warning: { $reason }
check-refused = game { $number }: error: { $reason }
convert-variation-kept = game { $number }: { $reason } The variation's text is kept.
convert-copied = game { $number }: { $reason } The game is copied as it is.
convert-left-out = { $reason } The row is left out.

## answers

nameless-page = Page { $number }
answers-found = page { $number }: { $title } ({ $task }): { $list }
answers-none = page { $number }: { $title } ({ $task })
answers-refused = page { $number }: error: { $reason }
answers-plain-page = page { $number } is taken as a plain page. { $reason }
help-try-lesson = Take the position and the task from a page of this file
help-try-page = The number of that page [default: 1]
help-mistakes = Print the wrong moves that a child is likely to try, each with its reason
help-mistakes-json = Print one JSON object for each move
help-mistakes-others = How many quiet moves to try on each page, besides the checks and captures
help-mistakes-seed = The seed that chooses those moves
mistakes-line = page { $number }: { $name }: { $reason }
try-nothing-to-solve = Page { $number } has nothing to get right.
try-earlier-is-wrong = Only the last move is judged, but { $name } is wrong already. { $reason }
try-solved-already = The task is solved before { $name }.
try-one-move = Without --lesson, give one move.

## Other people's puzzles

help-as = How to take a file's set-up positions that have moves and no task [default: show; on a worksheet, puzzles]
page-remark = page { $number }: { $reason }
cli-taken-as-show = { $count ->
    [one] 1 set-up position has moves and no task, and is only shown: --as puzzles makes it a task
   *[other] { $count } set-up positions have moves and no task, and are only shown: --as puzzles makes them tasks
}
cli-all-shown = with --as show, no page is left to solve

## Groups

help-mode-class = The groups, the register and the results
help-teach-group = Start with this group chosen
help-group = List, import, export or erase groups of pupils
help-group-list = Print the name of each group
help-group-import = Take a class list or an exported group. A second time, only what is new is added
help-group-export = Print all that is stored, as JSON
help-group-forget = Erase a group, or one of its pupils, for good
help-group-progress = Write a group's year as a spreadsheet
help-group-cards = Write a card for each pupil, with their name and animal
help-group-name = The group's name
help-group-only = Only this group [default: all, and the visitors]
help-group-file = Text, CSV, .xlsx, or JSON from group export
help-group-swap = The surname comes first, where the list itself does not say
help-group-pupil = The pupil's name, or their animal's [default: the whole group]
help-group-output = The file to write
no-such-group = There is no group called { $group }. { $count ->
    [0] There are no groups yet.
   *[other] There is: { $list }.
}
no-such-pupil = There is no pupil called { $name } in { $group }.
which-pupil = Several pupils have that name. Give one of these: { $list }.
group-imported = { $group }: { $count } added, { $pupils } in all.

## Skills, fresh tasks, homework and tests

help-skills = List the skills, one a line: its id, its title, and what it needs first
help-tasks = Print fresh tasks of one skill, as a lesson in PGN
help-skill = The skill's id, as `demoboard skills` lists it
help-level = 1 is bare, and 3 looks like a game. Without it, the tasks go from easy to hard
help-count = How many tasks, up to { $most }
help-tasks-seed = The same seed gives the same tasks
help-homework = Make fresh homework for a lesson of the course, as a PDF or as one web page
help-homework-course = The lesson of the course
help-sheets-group = Make a sheet for each pupil of this group, and keep the sheets to be ticked
help-test = Make the test of one term as a PDF, with sheets A and B for neighbours
help-test-term = The term of the course
help-group-certificates = Make a certificate for each pupil, as a PDF
help-group-reports = Make a page for each pupil's parents, as a PDF
help-answers-traits = With --json, add the traits that each difficulty is made of
not-a-skill = There is no such skill. `demoboard skills` lists them.
not-a-level = A level is 1, 2 or 3.
not-a-count = The count is a number from 1 to { $most }.
not-a-term = A term is a number from 1 to { $most }.
