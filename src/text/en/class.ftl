## On the wall

let-class-in = Let the class in
invite-class = Show the code
class-begin = Start
class-menu = Class
hand-out = Hand out the tasks
collect = Back to the wall together
class-window = Class window
close-class = Close the class
class-how-to-join = Scan this, or type the address into your browser:
class-here = { $count ->
    [0] Nobody is here yet
    [one] 1 pupil is here
   *[other] { $count } pupils are here
}
class-answered = { $count } of { $pupils } have answered
class-finished = { $count } of { $pupils } have finished
class-preparing = Handing out…
class-nobody = Can nobody get in? The tablets must be on the same network as this computer. Usually a firewall is in the way, or the Wi-Fi keeps devices apart, as guest Wi-Fi does. A phone's hotspot gets round that.
class-no-network = Only this computer can reach that address. Connect it to the tablets' network, and the address here will follow.
class-not-open = The class cannot be let in.
class-bad-address = This computer cannot listen on { $address }. Check the address and the port.
class-closed = The class is closed.
handed-out = { $count ->
    [one] Your task is on your tablet.
   *[other] Your { $count } tasks are on your tablet.
}
handed-out-detail = The Class tab shows how everyone is getting on.
nothing-to-hand-out = There are no tasks to hand out here.
collected = The tablets follow the wall again.
tally-right = { $count } of { $pupils } got it right.
# $name is a square or a move, and $reason is a whole sentence.
tally-mistake = { $count } chose { $name }. { $reason }
tally-missed = { $count } missed { $square }.
spotlight = One of you got this far. What would you do?
spotlight-tried = One of you tried this. What do you think?

## On a tablet

tablet-code = Type the code from the wall
tablet-join = Join
tablet-wrong-code = That is not the code. Look at the wall, and try again.
tablet-busy = Too many wrong codes have been tried. Wait a moment.
tablet-lost = Looking for the wall… Your work is safe.
tablet-rejoin = Join again
tablet-full = The class is full.
tablet-removed = Your teacher has taken this tablet out of the class.
tablet-elsewhere = You have the class open in another tab.
tablet-over = The class is over. Goodbye!
tablet-other-protocol = This page is out of date.
tablet-pick = Tap your squares, and then press “Done”.
tablet-tap = Tap the squares on the board.
tablet-move = Tap a piece and then a square, or drag it there.
tablet-watch = Look at the wall.
tablet-first-move = Choose the first move.
tablet-answered = Your answer is in. You can still change it.
tablet-you-chose = You chose { $name }.
tablet-done = Done
tablet-skip = Skip
tablet-task = Task { $number }, { $standing }
tablet-next-move = Choose the next move.
tablet-no-answer = You gave no answer this time.
tablet-too-late = Your last tap came too late to count.
tablet-the-end = That was the last task.
tablet-some-left = { $count ->
    [one] 1 task is not solved yet.
   *[other] { $count } tasks are not solved yet.
} Try again, or ask for help.
tablet-slow = One moment… Your answer is on its way.
tablet-still-closed = The class is not open. This page will join when it is.
tablet-wrong-path = There is no such page. Look at the wall for the code.
tablet-wrong-host = The class is not under this name. Type the address with the numbers, as it stands on the wall.

## Who is who

tablet-which-animal = Tap your animal.
tablet-no-animals = There is nobody in this group yet.
tablet-are-you = { $name }: is that you?
tablet-yes = Yes
tablet-no = No
tablet-not-me = I am not { $name }
tablet-switch = Somebody else's turn
tablet-wait = Wait until your teacher lets you in.
tablet-turned-away = Your teacher said no. Look at your card, and try again.
tablet-crowded = Three of you share this tablet already. Ask your teacher.
class-open = The class can come in.
class-open-to-group = Join, and tap your own animal.
other-address = Other address
other-visitors = Another class
nod-one = { $name } would like to join.
nod-several = { $count } pupils would like to join.
nod-taken = Another tablet says it is { $name }.
nod-taken-detail = If you let it in, the first one must choose again.
nod-visitors = { $count ->
    [one] 1 more tab would like to join.
   *[other] { $count } more tabs would like to join.
}
nod-visitors-detail = A visitor with the same address is in already.
nod-let-in = Let in
nod-turn-away = Turn away
free-tablet = Free the tablet
wrong-pupil = It is another child…
nobodys-work = Nobody: drop this work
correcting = Who really has the tablet that says { $name }?
advice-correcting = Tap the child who has it.
advice-correcting-detail = They get the tablet, and all that was done on it under the wrong animal.
two-tablets-question = { $name } has a tablet too. Have { $name } and { $other } taken each other's animals, or was it the same child on both?
two-tablets-swapped = Swapped
two-tablets-same = Same child
claim-corrected = The tablet and its work have gone from { $name } to { $other }.
claims-swapped = { $name } and { $other } have their own tablets and work now.
claim-dropped = { $name } is free again, and the work on that tablet is dropped.

## Handing out

hand-out-afresh = Hand out afresh
handout-had-before = This group began these tasks on { $date }. Shall everyone go on from where they were?
handout-all-finished = Everyone has come to the end of these tasks. Shall they stay where they are, or do them all again?
handout-go-on = Go on
handout-start-afresh = Start afresh
set-of-questions = Questions on the board
tally-promotion = { $piece }: { $count }
spotlight-detail = Move any piece of either side. Page Down goes back.
back-to-class = Go back
