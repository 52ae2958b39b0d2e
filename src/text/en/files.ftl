## Commands

open = Open
    .menu = Open…
save = Save
save-as = Save as
    .menu = Save as…
copy-position = Copy the position
paste = Paste
print = Print the board
    .menu = Print the board…
export = Export a picture
    .menu = Export a picture…
worksheet = Worksheet
    .menu = Worksheet…

## Opening

opening = Opening { $name }…
opening-text = Opening the pasted text…
cannot-open = Demoboard cannot open { $name }.
cannot-open-text = Demoboard cannot open the pasted text.
first-game-fault = Game 1, { $reason }
older-encoding = The file is not in UTF-8, so it was read as { $encoding }.
older-encoding-detail = Save writes UTF-8, and keeps the original beside it.
nothing-to-paste = There is no text to paste.
not-a-position = That is not a position.
position-copied = The position is copied, ready to paste.
filter-chess = Games and positions
filter-all = All files

## Choosing from the lichess puzzle file

puzzles-title = Choose puzzles
puzzles-theme = Theme
puzzles-any-theme = Any theme
puzzles-other = Another theme
puzzles-other-name = Its name on lichess
puzzles-no-name = Type a theme, such as smotheredMate.
puzzles-lowest = Lowest rating
puzzles-highest = Highest rating
puzzles-ratings-hint = Up to 900 suits beginners, and up to 1300 a school club.
puzzles-ratings-crossed = The lowest rating is above the highest.
puzzles-count = How many
puzzle-theme-name = { $theme ->
    [mateIn1] Mate in one
    [hangingPiece] Unguarded piece
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [backRankMate] Back-rank mate
    [discoveredAttack] Discovered attack
    [doubleCheck] Double check
    [mateIn2] Mate in two
    [trappedPiece] Trapped piece
    [promotion] Promotion
    [pawnEndgame] Pawn ending
   *[opening] In the opening
}
puzzles-fewer = { $count ->
    [one] Only one puzzle in the file fits that choice.
   *[other] Only { $count } puzzles in the file fit that choice.
}
puzzles-left-out = { $count ->
    [one] One row cannot be read, and is left out.
   *[other] { $count } rows cannot be read, and are left out.
}

## Saving

# Suggested names, without their endings.
file-stem-game = game
file-stem-position = position
file-stem-lesson = lesson
file-stem-board = board
file-stem-worksheet = worksheet
saved-as = Saved as { $name }.
not-saved = { $name } could not be saved.
original-kept = It is in UTF-8 now. The original is kept as { $name }.
save-elsewhere = { $name } could not be saved. Save under another name?
needs-pgn = { $name } has no room for this, so choose a name for a PGN file.
another-position = { $name } holds another position. Keep that one too?
keep-both = Keep both
replace = Replace
unsaved-game = This game has changes that are not saved. Save them?
unsaved-position = This position has changes that are not saved. Save them?
unsaved-lesson = This lesson has changes that are not saved. Save them?
unsaved-network-game = This ends the network game for both players. Save it first?
discard = Discard
quit-waits = Demoboard will quit as soon as it has finished writing.
quit-now = Quit now
# Shown by the desktop when someone logs out.
logout-held = There are changes that are not saved.
screen-kept-awake = A lesson is on the screen.

## Recovery

recovery-offer = Your changes to { $name } were not saved.
recovery-offer-nameless = A lesson or a game that you were working on was not saved.
recovery-question = Your last changes to { $name } were not saved. Bring them back?
recovery-yes = Bring back
recovery-later = Not now
recovered = Your changes are back.
recovered-detail = They are not saved yet.
recovered-apart = { $name } has changed or gone since, so they stand by themselves. Save them under a new name.
recovery-unreadable = Some unsaved changes could not be brought back.

## Printing and exporting

printed = The board is printed.
not-printed = The board could not be printed.
printer-refused = The printer did not take the page.
export-title = Export as PNG, SVG or PDF
export-endings = The name must end in .png, .svg or .pdf.
worksheet-ending = A worksheet is a PDF, so its name must end in .pdf.
worksheet-save-title = Save the worksheet
making = Making { $name }…
stop = Stop
stopped = { $name } was not made.

## The disk

disk-not-found = There is no such file or folder.
disk-no-folder = There is no folder { $path }.
disk-denied = It is read-only, or not yours to use.
disk-too-large = it is larger than { $megabytes } MB
disk-changed = Another program or tab has changed the file since it was opened. Use Save as.
disk-in-use = another Demoboard is using it
# In the words of the system or of a library.
disk-other = { $reason }
store-failed = Demoboard cannot keep games or settings, but play goes on.
store-failed-detail = It cannot write to { $path }: { $reason }
dismiss = OK
settings-unreadable = The settings could not be read.

## What Demoboard keeps between runs. $kind is settings, game or recovery.

stored-kind = { $kind ->
    [settings] settings file
    [game] saved game
    [class] record of a class
   *[recovery] recovery copy
}
stored-newer = The { stored-kind } in { $path } is for a newer Demoboard, and is left alone.
stored-unreadable = The { stored-kind } in { $path } cannot be read just now, and is left alone: { $reason }
stored-set-aside = The { stored-kind } is damaged ({ $reason }). It is kept as { $path }.
stored-left-alone = The { stored-kind } in { $path } is damaged ({ $reason }), and is left alone.
damaged-move = a move is illegal: { $reason }
damaged-orphan = a move follows no position
damaged-drawing = a drawing is unreadable
damaged-current = the current position is missing
damaged-ending = the ending is unknown
damaged-page = a game in it is unreadable
