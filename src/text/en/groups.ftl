## Groups

groups = Groups
chosen-group = Group: { $group }
visitors = Visitors
visitors-of = Visitors, { $date }
earlier-visitors = Earlier visitors
tablets = Tablets
new-group = New group
rename-group = Rename the group
erase-group = Erase the group…
export-group = Export the group for another computer
change-group-question = Another class is at work on the tablets. Shall they go to { $group }? All that was done is kept.
change-group = Change
only-look = Only look
register-welcome = Make a group for each class that you teach. Demoboard then knows who was there, where the group is in the course, and how each child is getting on. It takes a minute, and the names stay on this computer.
advice-no-group = Choose a group on the left, or make a new one.
advice-visitors = They get their animals for today only. A group remembers its children all year.

## Taking a class list

add-pupils = Add pupils
open-list = Open a class list or an exported group
filter-lists = Class lists and groups
reading-list = Reading the file…
list-not-read = No pupils were taken from that file.
enrol-group-name = Name of the group
enrol-group-example = 3A, or Tuesday club
enrol-group-name-fault = Give the group a name. { $reason }
enrol-names = Names
enrol-typing = Type or paste the names, one on each line
enrol-understood = What was understood
enrol-count = { $count ->
    [0] The pupils will be listed here
    [one] 1 pupil will be added
   *[other] { $count } pupils will be added
}
enrol-swap = The surname comes first
enrol-namesakes = { $count ->
    [one] 1 is in the group already: add again
   *[other] { $count } are in the group already: add again
}
enrol-nobody-new = There is nobody new to add.
enrol-too-long = That is too long for a class list, which has at most { $most } letters.
enrol-save = Save
pupils-added = { $count ->
    [0] Saved. There were no new pupils.
    [one] 1 pupil was added.
   *[other] { $count } pupils were added.
}
pupils-added-detail = Each keeps an animal all year. “Print cards” tells the children theirs.
name-field = Name
name-keep = Rename
name-empty = A name needs at least one letter.
name-too-long = A name has at most { $most } letters.
renamed = The name is changed.

## Pupils

pupils-page = Who is here
register-here = { $count } of { $pupils } here today
register-empty = Pupils appear here as they join.
register-no-pupils = This group has no pupils yet.
advice-who-is-here = Who is here today? Tap your animal.
advice-who-is-here-detail = The dots on a card open that child's page.
all-here = Everyone is here
print-cards = Print cards
cards-file = { $group } cards
card-away = not here
card-here = ✓ here
card-on-tablet = on a tablet
card-shares-tablet = shares a tablet
card-asleep = tablet asleep
card-archived = archived
about-pupil = About { $name }
show-names = Show names
names-one-screen = There is only one screen, so the class will see the real names, and how each child is getting on.
names-show-anyway = Show them
own-window = Open a window for my own screen
own-window-title = The class, with names
pager = { $first } to { $last } of { $pupils }
pager-earlier = Earlier pupils
pager-later = More pupils
advice-pupil = One child's year.
advice-pupil-detail = Click a line to see that work task by task.
pupil-animal = Animal: { $name }
pupil-in-archive = Archived: the work is kept, and the child cannot join.
pupil-days = Days present: { $count } of { $days }.
pupil-tasks = Tasks solved: { $count } of { $tasks }. Right at once: { $percent }%.
pupil-sheets = Sheets done: { $count }.
pupil-needs-help = Found the latest work hard, and needs help.
pupil-work = Work done
work-outcome = at once { $first }, with help { $helped }, not solved { $open }
rename-pupil = Rename the pupil
move-pupil = Move to
move-pupil-to = Move to { $group }
archive-pupil = Archive
bring-pupil-back = Back into the group
erase-pupil = Erase the pupil…
pupil-moved = { $name } is now in { $group }, with all their work.
pupil-archived = { $name } is archived. The work is kept.
pupil-is-back = { $name } is back in the group.
pupil-new-animal = Another child has that animal, so from now on it is { $name }. Print a new card.

## Progress

results-page = Results
year-page = The year
register-choice = Which results
register-pupil = Pupil
register-cell = { $name }, { $task }, { $standing }
register-no-results = There are no results yet. They come from the tablets, or from “Tick a sheet” when the class has worked on paper.
set-label = { $date } · { $title }{ $kind ->
    [polls] {" "}(on the wall)
    [sheet] {" "}(on paper)
   *[handout] {""}
}
question-number = Question { $number }
standing = { $standing ->
    [at-once] right at once
    [with-help] right with help
    [stuck] stuck
    [wrong] wrong answer
    [working] working
   *[not-begun] not begun
}
advice-results = Each square is one child at one task.
advice-results-detail = Click one to put that position on the wall, without the name.
advice-year = Each square is one child at one piece of work.
advice-year-detail = Gold: at least half done, two thirds of it right at once. Red: a third not solved. Click one to see its tasks.
year-summary = Days: { $days } · Solved: { $count } · At once: { $percent }%
needs-help = { $count ->
    [0] Nobody needs help.
    [one] Needs help:
   *[other] Need help:
}
pupil-in-need = { $name } needs help
no-mistake = There is no mistake to go over.
commonest-mistake = Commonest mistake ({ $task }):
show-mistake = Put it on the wall
commonest-slip = Commonest mistake: { $kind }, in { $count ->
    [one] 1 task
   *[other] { $count } tasks
}.
slip-kind = { $kind ->
    [illegal] a move that the rules do not allow
    [wrong-square] picking a wrong square
    [missed-square] missing a square
    [no-mate] overlooking a defence against mate
    [stalemate] giving stalemate
    [loses] letting a piece be taken
    [allows-mate] allowing checkmate
    [misses-gain] missing a way to win material
    [result] spoiling the game's result
    [long-way] going the long way round
   *[off-task] a move that does not do what was asked
}
tick-sheet = Tick a sheet
new-sheet-name = Worksheet
tick = { $standing ->
    [at-once] did well
    [with-help] needed help
    [stuck] found it hard
   *[not-begun] not done
}
advice-tick = Tap each child who did the sheet.
advice-tick-detail = Once: did well. Twice: needed help. Three times: found it hard. Each tap is saved.
export-workbook = Export as .xlsx
export-results = Export as CSV
exporting-group = Making the file…
table-animal = Animal
table-days = Days present
table-percent = Right at once, in %
table-mistake = Commonest mistake
table-remark = Remark
table-needs-help = needs help
table-presence = Attendance
table-endings = The name must end in .xlsx or .csv.

## Erasing

delete-results = Delete these results
delete-results-question = Delete the results of { $title }? This cannot be undone.
delete-for-good = Delete for good
keep-results = Keep them
erase-group-question = Erase { $group }, with its pupils' names and all their work, from this computer and its backups? This cannot be undone.
erase-pupil-question = Erase { $name }, with the name and all the work, from this computer and its backups? This cannot be undone. Archiving keeps the work.
erase-for-good = Erase for good
erasing = Erasing…
erased = Erased for good.
not-wholly-erased = Not wholly erased.

## The records

records-unreadable = The groups cannot be read.
records-unchanged = Nothing was changed.
records-newer = The records in { $path } are for a newer Demoboard, and are left alone.
records-damaged = The records in { $path } are damaged, and are left alone. Put a copy in their place, or move them away to start anew. ({ $reason })
records-disk-full = The disk is full.
records-busy = Another program is holding the records.
records-backup-kept = The backup { $path } cannot be changed. Delete that file, and erase again.
records-traces-kept = The records are gone, but traces may stay in the file until something else is erased. { $reason }
records-gone = That group or pupil has been erased meanwhile.
group-name-taken = There is a group called { $group } already.
too-many-groups = There can be at most { $most } groups.
too-many-pupils = A group holds at most { $most } pupils, or { $all } with those who are archived.
not-an-export = This is no group that Demoboard has exported: { $reason }
newer-export = This group was exported by a newer Demoboard.
export-has-no-group = There is no group in this file.
which-group = This file has several groups. Name one of them: { $list }.
earlier-results-left-out = Some earlier results could not be taken in.
unsaved-records = The register and the results cannot be saved.
unsaved-tablets-wait = Answers cannot be saved, so the tablets wait.
unsaved-go-on = Go on unsaved
unsaved-kept-in-memory = Nothing is saved for now. It will be as soon as it can, if Demoboard stays open.
unsaved-caught-up = Everything is saved again.
unsaved-loss = { $count ->
    [one] 1 answer or tick is not saved, and would be lost.
   *[other] { $count } answers and ticks are not saved, and would be lost.
} { $reason }
