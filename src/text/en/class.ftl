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
class-no-network = Only this computer can reach that address. Connect it to the tablets' network, and let the class in again.
class-not-open = The class cannot be let in.
class-bad-address = This computer cannot listen on { $address }. Check the address and the port.
class-closed = The class is closed.
handed-out = { $count ->
    [one] Your task is on your tablet.
   *[other] Your { $count } tasks are on your tablet.
}
handed-out-detail = The class window shows how everyone is getting on.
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
tablet-first-move = Choose only the first move.
tablet-answered = Your answer is in. You can still change it.
tablet-you-chose = You chose { $name }.
tablet-done = Done
tablet-skip = Skip
tablet-task = Task { $number }, { $standing }

## In the teacher's class window

register-now = Who is here
register-results = { $title }, { $date }
register-choice = Results
register-table = Pupils and pages
register-pupil = Pupil
register-empty = Pupils appear here as they join. Type over an animal's name to change it.
register-away = away
register-name-of = Name of { $name }
register-remove = Remove { $name }
register-cell = { $name }, page { $number }, { $standing }
register-to-the-wall = Put this position on the wall
standing = { $standing ->
    [at-once] right at once
    [with-help] right with help
    [stuck] stuck
    [working] working
   *[not-begun] not begun
}
export-results = Export as CSV
delete-results = Delete these results
delete-for-good = Delete for good
keep-results = Keep them
