## Fresh tasks

task-level = { $level ->
    [1] Level 1: bare boards
    [2] Level 2: more pieces
   *[3] Level 3: like a game
}
levels-climbing = From easy to hard
levels-own = Each child's own
field-level = Level
field-skill = Skill
add-tasks = Add six tasks
add-tasks-verb = Add
making-tasks = Making fresh tasks…
tasks-added = Six tasks are added: { $title }.
recall-title = Do you remember? { $number } of { $count }

## The tutor on a tablet

own-tasks = Own tasks for everyone
own-tasks-out = Each child now gets tasks at their own level.
own-tasks-title = Own tasks
tutor-waits = Your next task is coming…
tutor-invites = Press Next for tasks that are just for you.
collection = My stars
collection-count = { $count ->
    [0] Three right in a row win a star.
    [one] You have 1 star.
   *[other] You have { $count } stars.
}
collection-new-star = A new star: { $title }!

## The teacher's page of skills

skills-page = Skills
earlier-skills = Earlier skills
later-skills = Later skills
grasp = { $standing ->
    [at-once] can do it
    [with-help] is learning it
    [stuck] finds it hard
   *[not-begun] has not tried it
}
teach-again-sentence = Teach again: { $title }. { $count } of the { $pupils } who tried it { $count ->
    [one] finds
   *[other] find
} it hard.
nothing-to-teach-again = Nothing needs teaching again.
teach-again = Teach it again
teach-again-title = Again: { $title }
no-skills-yet = Here you will see what each child can do. It fills as they solve tasks on tablets, or as you tick their homework.
advice-skills = Each square is one child at one skill.
advice-skills-detail = Gold: three in a row were right at once. Click a square to put six fresh tasks of that skill on the wall.
pupil-stars = Stars: { $count }. Skills with a star: { $skills }.
pupil-finds-hard = Finds hard: { $list }.

## Homework and tests

homework = Homework
    .menu = Homework…
homework-title = Homework: { $title }
homework-as = As
homework-as-sheets = Sheets to print, with keys (PDF)
homework-as-page = One web page to send home (HTML)
homework-no-skills = No skill was found in this lesson's tasks, so there is nothing to make homework from.
homework-endings = Homework is saved as .pdf or .html.
homework-page-ending = The name of a web page must end in .html.
sheets-to-tick = When the sheets come back, tick them in the Class tab under Results.
sheet-version = { $letter } · { $title }
term-test = Term test
    .menu = Term test…
test-title = Chess test: { $term }
test-of = Test of
test-where = On
test-on-paper = Paper: sheets A and B, in turn
test-on-tablets = Tablets: other tasks for each child
test-make = Make the test
test-out = The test is on the tablets.
test-out-detail = It has no hints, and only a first try counts as right at once.
test-nobody = Nobody has joined yet, so there is no one to give the test to.

## Certificates, and the page for parents

print-certificates = Certificates
print-reports = Pages for parents
certificate-title = Chess Certificate
certificate-stars = { $count ->
    [0] has taken part in the chess club
    [one] has won a star in the chess club
   *[other] has won { $count } stars in the chess club
}
certificate-teacher = Teacher
report-title = Chess: { $name }
report-days = Days at chess club: { $count }.
report-tasks = Tasks solved: { $count }.
report-can = Your child can…
report-learning = Your child is learning to…
report-nothing = We have no record of your child's tasks yet.
report-more = and { $count } more
report-at-home = At home: ask your child to show you one of these on a board. You need not play chess yourself. Explaining it is good practice.
report-key = A star is won with three tasks in a row that are right at the first try: one on bare boards, two with more pieces, and three in positions like a real game's. A sheet that is done well counts too.

## The coach in a game against the computer

game-coach = Coach against the computer
coach-missed-mate = Wait! You could have given checkmate.
coach-offer = Take that move back?
coach-take-back = Take it back

## A teacher's own words, as they are

own-words = { $words }
homework-make = Make the homework
