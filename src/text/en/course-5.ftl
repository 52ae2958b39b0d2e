### The course, term 5.

## 41

course-using-a-pin = Using a pin
    .aim = Win a pinned piece, or what it seems to guard.
    .learnt = A pinned piece cannot run, and is a poor guard.
    .note = A pin is often only the start. There are two ways to use one: attack the pinned piece again, or take what it pretends to defend. Expect an even swap that lets the pin go.
    .away = Build a pin. Your partner adds one white piece that wins the pinned one. Then you add one black piece that saves it.
    .lookout = If something of yours is pinned, free it soon.
course-using-a-pin-a = Do not take yet
    .words = The knight is pinned. Taking it now would be an even swap. It cannot run, so there is time to fetch help.
    .note = The best helper is the cheapest one.
    .after-1 = A pawn joins in.
    .after-3 = A knight for a pawn at most.
course-using-a-pin-b = A false guard
    .words = The pawn on f7 seems to defend the knight. Does it?
    .note = Have a child try to take back, and say why it is not allowed.
    .after-1 = The pawn is pinned, so it may not take back.
course-using-a-pin-find = It cannot run
    .words = Find the pin that is there already. How can you use it?
    .note = Have the line of the pin shown first. Count what a capture at once would get and give.

## 42

course-remove = Removing the defender
    .aim = Take the guard first, and then the prize.
    .learnt = If a guard is in your way, take the guard.
    .note = Teach the sentence: “I would like to take that, but this one defends it.” Its second half names the first move. Expect the two captures in the wrong order.
    .away = Build a piece with one attacker and one defender. Your partner adds a piece that can swap off the defender, and plays it out.
    .lookout = Which of your pieces has only one defender?
course-remove-a = First the guard
    .words = The rook would like to take the bishop, but the knight defends it.
    .note = Ask who can take the knight, and what that costs.
    .after-1 = An even swap, but the guard is gone.
    .after-3 = Now the bishop is free.
course-remove-b = The guard of a square
    .words = Only the knight stops checkmate on h7.
    .note = Black does better not to take back, and is then a knight down.
    .after-1 = The guard is gone. If Black takes back…
    .after-3 = …it is checkmate.
course-remove-find = Who is in the way?
    .words = What would you like to take? Who defends it?
    .note = Have the class say the whole sentence before anyone moves.

## 43

course-lure-away = Luring away
    .aim = Pull a defender away from its job.
    .learnt = A piece with two jobs cannot do both.
    .note = If the guard cannot be taken, give it something that it has to take. The first move often looks like a blunder, so have the children count to the end. Expect them to shy away from it.
    .away = One child guards two chairs, well apart. Two others each want to sit down. What happens when the first one goes for a chair?
    .lookout = Does one of your pieces have two jobs?
course-lure-away-a = Two jobs
    .words = The pawn on e6 defends both the knight and the bishop. It can take back only once.
    .note = Have the class name both jobs.
    .after-1 = An even swap, if the pawn takes back…
    .after-3 = …but then it has left the bishop.
course-lure-away-b = Even the king
    .words = Only the king defends the queen. Can he be pulled away?
    .note = Ask what else Black could do after the check. There is nothing.
    .after-1 = His only move is to take.
    .after-3 = A queen and a pawn for a bishop.
course-lure-away-find = Too much to do
    .words = Find a defender that has too much to do. Then give it work.
    .note = Ask of each enemy piece: “What is its job?”

## 44

course-push-and-pull = Chasing and luring
    .aim = Push a defender off its square, or pull a target onto one.
    .learnt = If a piece stands wrong for your plan, make it move.
    .note = Both ideas begin with a wish: “If only that piece were not there”, or “If only it stood here”. Have the children say the wish first. Expect them to give up when the fork is not there yet.
    .away = Build a knight's fork. Then take it back by two moves, so that a sacrifice pulls one target onto its square. Let another pair solve it.
    .lookout = Make a wish: where would you like their king or queen to be?
course-push-and-pull-a = Chase it away
    .words = The knight stops checkmate on h7. It cannot be taken, but it can be attacked.
    .note = A pawn is the best chaser, since protecting is no help against it.
    .after-1 = If the knight runs, it is checkmate.
    .after-2 = So Black stops the mate, and loses the knight.
course-push-and-pull-b = Lure it in
    .words = If only the queen stood on d8! Then the knight could fork her and the king.
    .note = Count to the end: White gives 5 and gets 9.
    .after-1 = The bait.
    .after-3 = The wish has come true.
    .after-5 = A queen for a rook.
course-push-and-pull-find = Push
    .words = One defender spoils your plan. Make it leave.
    .note = Ask first what could be taken, if that defender were gone.
course-push-and-pull-pull = Pull
    .words = Where would you like a target to stand? Pay to get it there.
    .note = Have the wish said aloud. Then count what is given, and what comes back.

## 45

course-double-check = Double check
    .aim = Give check with two pieces at once.
    .learnt = Against a double check, only a king's move helps.
    .note = No move can take or block two checking pieces at once. So either of them may stand where it could be taken. Expect children to reject the move for that very reason.
    .away = Put a white rook on e1, a white knight on e4, and the black king on e8. Find both double checks. Then try a bishop on e4.
    .lookout = Is anything hidden on a line with your king?
course-double-check-a = The king must move
    .words = The knight hides the rook. Can it jump away, and give check itself?
    .note = Let a child try to take the knight with the pawn. The rook would still give check.
    .after-1 = Double check! The pawn may not take.
    .after-3 = And the knight attacked the queen as well.
course-double-check-b = And if he cannot move?
    .words = This king has no free square off the rook's file.
    .note = The queen could take the knight, or block the rook, but not both.
    .after-1 = Double check, and checkmate.
course-double-check-find = Two at once
    .words = One of your pieces hides another. Which way should it go?
    .note = Have the hidden line shown first. Let a single check be tried, to see how it is stopped.

## 46

course-trapping = Trapping a piece
    .aim = Win a piece that has nowhere to go.
    .learnt = First see where it can run. If there is nowhere, attack it.
    .note = It is like checkmate, but against another piece. Look at the edge of the board, and at pieces that have grabbed a pawn far from home. Expect an attack that only drives the piece to safety.
    .away = Your partner has one knight, and you have a queen and a rook. Take turns. How many moves do you need to catch it?
    .lookout = Before you go in deep, look for the way back.
course-trapping-a = At the edge
    .words = Black's own pawns take two of the knight's squares. White's pawns guard the other two.
    .note = Have the class name all four, and say what is wrong with each.
    .after-1 = It is attacked, and has no safe square.
course-trapping-b = Shut the door first
    .words = The bishop has grabbed a pawn in the corner. Do not attack it yet!
    .note = Ask where it would run to, if it were attacked at once.
    .after-1 = The door is shut.
    .after-3 = Now the king comes for it. It can get one pawn at most.
course-trapping-find = No way out
    .words = Which of their pieces could be left with no safe square?
    .note = Start with the pieces at the edge. Ask how many ways out each has, and whether one move can shut them.

## 47

course-in-between = The in-between move
    .aim = Do something stronger first, and take afterwards.
    .learnt = Before the obvious capture, look for a check that comes first.
    .note = Children take back at once, without a thought. A check, or a bigger threat, leaves the capture there for the next move. Expect in-between moves that let the prize escape.
    .away = Play with a rule: before every capture, put both hands on the table and name all your checks. Only then may you take.
    .lookout = When you see a good move, look for a better one.
course-in-between-a = It will still be there
    .words = Black has just taken on d1. White can take back at once. But is there something to do first?
    .note = Ask why Black's rook cannot get away in the meantime.
    .after-1 = First a knight, with check.
    .after-3 = And then the rook after all.
course-in-between-b = First things first
    .words = White can take the knight. But White's own rook is hanging.
    .note = Let the class work out what Black plays if the pawn takes at once.
    .after-1 = The rook is swapped off, with check.
    .after-3 = Now the knight can be taken in peace.
course-in-between-find = Not so fast
    .words = You can take something at once. Is another order better?
    .note = Have both orders said aloud to the end, with their points.

## 48

course-back-rank = The back rank
    .aim = Use a weak back rank, and look after your own.
    .learnt = If a king has no window, count the guards of his back rank.
    .note = This mate decides a great many children's games. The class knows it in one move; today the guards must be outnumbered or lured away first. Expect children to forget their own back rank.
    .away = Set up two castled kings, each with a rook and three pawns. Play on. Whoever leaves the back rank with no window will soon see why not.
    .lookout = Before your last rook leaves home, open a window.
course-back-rank-a = Too few guards
    .words = Two pieces attack e8, and only one guards it.
    .note = When it ends in checkmate, the points do not count.
    .after-1 = Even the queen may go first.
    .after-3 = Checkmate.
course-back-rank-b = A guard who may not leave
    .words = The rook seems to defend the queen. But it is needed at home.
    .note = Black does better not to take back, and is then a queen down.
    .after-1 = If the rook takes back…
    .after-3 = …nobody guards the back rank.
course-back-rank-find = No window
    .words = Count who attacks the back rank, and who guards it.
    .note = Ask what can step in between, and whether it is defended there.

## 49

course-mate-pictures = Famous checkmates
    .aim = Know the best-known checkmates as pictures.
    .learnt = Know the picture, and you can find the moves that lead to it.
    .note = The names do not matter, but children love them. At each final position, ask for every piece's job. Expect the picture to be missed when it is turned round.
    .away = Look at one of today's checkmates for ten seconds. Then build it from memory on a real board, in another corner.
    .lookout = Does their king's corner remind you of a picture?
course-mate-pictures-a = Anastasia's mate
    .words = The knight guards g8 and g6. If only the h-file were open!
    .note = Ask which piece could give check on the h-file.
    .after-1 = The queen opens it.
    .after-3 = Knight and rook: checkmate at the edge.
course-mate-pictures-b = Boden's mate
    .words = One bishop guards the dark squares. The other needs a way in.
    .note = It usually happens to a king who has castled long.
    .after-1 = The pawn has to take.
    .after-3 = The two bishops cross like scissors.
course-mate-pictures-c = The smothered mate
    .words = Queen and knight dance together. Every move is a check.
    .note = The class met the end of this last year. Here is how it comes about.
    .after-3 = Double check. On f8, the king would be mated by the queen.
    .after-5 = The king cannot take, so the rook must.
    .after-7 = Smothered by his own pieces.
course-mate-pictures-find = Find the picture
    .words = Some you have seen, and some are new. Which squares are shut already?
    .note = Afterwards let the class give each new picture a name of its own.

## 50

course-longer-mates = Mate in two and three
    .aim = Work out a forced checkmate before you move.
    .learnt = Look at every check, and at every answer to it.
    .note = Checks leave few answers, so a child can see to the end. Have the whole line said before a piece is touched. Then comes a famous game, and the term's revision.
    .away = One of you faces the wall, away from the board. The other reads out a mate in two, move by move. Can you say where every piece stands at the end?
    .lookout = When their king has few squares, try every check in your head.
course-longer-mates-a = Only one answer
    .words = The bishop guards g8. Which check forces Black to open the h-file?
    .note = Ask who can use that file, once it is open.
    .after-1 = The pawn has to take.
    .after-3 = And the file is open.
course-longer-mates-b = Start from the end
    .words = The queen would give checkmate on h7. How can she get there, with check all the way?
    .note = Think backwards: first the picture, and then the moves.
    .after-1 = The rook makes way, and pulls the king onto the file.
    .after-3 = She comes with check.
    .after-5 = That was the picture.
course-longer-mates-find = See it to the end
    .words = Say it all first: I go there, they go there, and then…
    .note = Let one child be the defender, and look for a way out.
course-longer-mates-c = Réti against Tartakower
    .words = Two young masters played this game in Vienna, in 1910. Réti had White.
    .note = Ask who has more pieces out, and whose king is safer.
    .after-16 = Black has won a knight. But look at the d-file!
