## What the teacher asks

cue = Say: “{ $question }”
cue-cover = What do you know about this already?
cue-look = What do you see on the board?
cue-drawings = What do the arrows and rings tell us?
cue-next-move = What will happen next?
cue-retell = Who can say that in their own words?
cue-more = What else do you see?
cue-why = Who can tell us why that is right?
cue-play = How do you win this game?
cue-moves = How does this piece move? Is anything in its way?
cue-squares = Who will come and point? How do you know?
cue-stars = Which way shall we go? Is there a shorter one?
cue-capture = Follow each piece with your finger. What does it run into?
cue-check = Where is their king? Which piece can aim at him?
cue-escape = Can the king run? Can we block? Can we take?
cue-mate = Which checks can you find? Is there a way out of each?
cue-longer-mate = Where can their king go? What will they answer to your move?
cue-line = What is attacked? What would they answer to your move?
cue-end = Who can say it in their own words?
summary-learnt = What we learnt

## An idea, step by step

show-why = Show why
seen-attacks = The { placed-piece } attacks the { other }.
seen-behind = Behind it stands the { placed-piece }.
seen-guards = The { placed-piece } guards { $list }.
seen-own-pieces = The king's own pieces stand on { $list }.
seen-flight = The king can go to { $list }.
seen-helps = The { placed-piece } can save the king.
seen-attacker = Attacker { $count }: the { placed-piece }.
seen-defender = Defender { $count }: the { placed-piece }.
named-checkmate = The king cannot run, and nothing can block or take: checkmate!
named-stalemate = No check, and no move at all: stalemate!
named-check = It is check, and there is a way out.
named-count = Attackers: { $attackers }. Defenders: { $defenders }.

## Reading aloud

read-aloud = Read aloud
always-read-aloud = Always read aloud
no-voice = This computer has no voice for this language.
no-voice-detail = Install the packages speech-dispatcher and speech-dispatcher-espeak-ng.
tablet-no-voice = This tablet has no voice of its own for this language. A grown-up can add one in its settings, under accessibility.
spoken-file = { $file ->
    [A] eh
   *[other] { $file }
}
spoken-takes = takes
spoken-check = check
spoken-mate = checkmate
spoken-castling = castles

## A pupil's own language

pupil-language = Language: { $name }
language-of-the-wall = As on the wall
pupil-language-set = { $name }'s tablet and sheets will follow that.
group-sheets = A sheet for each child
group-sheets-empty = This group has no pupils.

## The plan

lesson-plan = Print the plan
plan-file = { $title } plan
plan-aim = Aim
plan-for-you = For you
plan-ready = Have ready
plan-ready-wall = The projector, with this lesson open, and a remote or the Page Down key: each press adds one thing.
plan-ready-boards = A board and pieces for every two children.
plan-ready-sheets = The sheets, if you give homework.
plan-time = About { $minutes } minutes
plan-part = { $part ->
    [showing] Show
    [solving] Solve
    [away] Away from the screen
   *[playing] Play
}: { $minutes } min (p. { $pages }).
plan-say = Say
plan-answer = Answer
plan-moves = Moves
plan-expect = Expect
plan-trap = { $name }? { $reason }
plan-footer = Demoboard · This sheet has the answers: it is for the teacher.
plan-too-long = A plan can hold { $most } pages of a lesson, and this one has more.
mistake-moves = They forget a direction, or go through a piece.
mistake-square = They point before they have checked.
mistake-squares = They stop at the first one that they find.
mistake-stars = They set off without a plan, and need a move more.
mistake-escape = They move the king to a square that is attacked too.
mistake-mate = They call a check mate, and do not look for the way out.
mistake-line = They play their first idea, and do not ask what comes back.
help-plan = Write the teacher's plan of a lesson as a PDF
help-plan-course = A lesson of the course
help-plan-from = A lesson of your own
how-to-find-controls = Point here for the other controls.
plan-label = { $label }:
mistake-capture = They move a piece in a way that it cannot go, to get at the other one.
mistake-check = They put a piece near the king, where it does not attack him.
cue-placement = Hands up, who had both right?
cue-placed = Shall we begin?
