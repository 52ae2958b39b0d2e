# A name, which no language changes.
program-name = { "Demoboard" }
program-motto = The chess teacher's wall board

## Commands

pause = Pause
resume = Resume
step-forward = Step forward
step-back = Step back
escape = Put down the chosen piece, or deselect
undo = Undo
redo = Redo
flip = Flip the board
full-screen = Full screen
keys = Keys
about = About Demoboard
quit = Quit
cancel = Cancel
close = Close
menu = Menu
menu-file = File
menu-teach = Teach
menu-language = Language
language-chosen = Demoboard now speaks English.
figurines = Little pieces in place of letters
high-contrast = High-contrast board
about-version = Version { $version }
about-licence = Free software under the MIT licence, with no warranty.
menu-recent = Recent

## The parts of the window, for screen readers

board = Board
caption = Caption
palette = Palette
question = Question
notice = Notice
progress = Progress
promotion-choice = Promotion
scroll-bar = Scroll bar
hand = Hand
hand-legend = move
eraser = Eraser
eraser-legend = erase

## The list of keys. A command without a line here stands there with its label.

list-of-keys = List of keys
keys-name = { $key ->
    [Shift] Shift
    [Ctrl] Ctrl
    [space] Space
    [Page_Down] Page Down
    [Page_Up] Page Up
    [Delete] Delete
    [Escape] Escape
   *[other] { $key }
}
keys-white = Choose a white pawn, knight, bishop, rook, queen or king
keys-black = Choose a black piece (FEN has the cases the other way round)
keys-cursor-keys = Arrows, Enter
keys-cursor = Go over the board, and click a square
keys-pause = Pause or resume
keys-next = Next step: reveal, move now, next move
keys-undo = Undo, redo
keys-tabs = One piece, Many pieces, Game, Lessons, Class
keys-presenting = In a lesson: more like this, what if, the teacher's window
keys-pages = In a lesson: the page before, the next, any page
keys-typing = In a game or a lesson, type a move and press Enter
keys-files = Open, save
keys-study = List the games of a file, comment on a move
keys-clipboard = Copy the position as FEN, paste
keys-drawing-keys = Right-drag, right-click
keys-drawing = Draw an arrow or a ring: Shift red, Ctrl blue, both yellow
keys-teaching = Rule book, star routes, pen
keys-paper = Print the board, export a picture
keys-window = This list, the menu, full screen

## The worksheet's form

worksheet-kind = Kind
worksheet-own = My own positions, from a file
worksheet-pages = Pages
worksheet-per-page = Diagrams a page
worksheet-paper = Paper
paper-a4 = A4
paper-letter = Letter
worksheet-make = Make the PDF
