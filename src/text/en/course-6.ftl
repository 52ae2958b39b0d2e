### The course, term 6.

## 51

course-sound-openings = Sound openings
    .aim = Start a game well, with either colour.
    .learnt = Give every piece a good square, and look at what each move attacks.
    .note = Two set-ups are enough for years. They are not to be learnt by heart: ask for the reason of each move. Expect children to play their set-up without looking at the other side.
    .away = Play one of today's openings on a real board. For each move, give its reason in one sentence. No reason, no move!
    .lookout = Have all your knights and bishops out by move ten.
course-sound-openings-a = The Italian game
    .words = This opening is five hundred years old, and champions still play it.
    .note = Ask for the reason of each move before you go on.
    .after-5 = The bishop looks at the weak spot.
    .after-9 = This protects e4, and opens a door for the other bishop.
    .after-12 = Both kings are safe.
course-sound-openings-b = The London system
    .words = The other centre pawn can start too. The same three rules hold.
    .note = The order matters once: the bishop comes out before the e-pawn moves.
    .after-5 = The bishop comes out first…
    .after-7 = …so that this pawn does not shut it in.
    .after-11 = White is ready.
course-sound-openings-c = How not to do it
    .words = Both sides have made four moves. Black has three pieces out. All of White's knights and bishops are asleep.
    .note = Ask which of White's moves were wasted, and whose square the queen has taken.
course-sound-openings-centre = Your share
    .words = Take more of the four squares in the centre.
    .note = Ask first whether the new pawn will be defended.
    .solved = More room for your pieces.
course-sound-openings-jump = Towards the centre
    .words = Wake up a piece that can jump.
    .note = Ask which squares of the centre it will watch.
    .solved = From here it watches the centre.
course-sound-openings-view = While the door is open
    .words = One of your pieces will soon be shut in by its own side. Bring it out now.
    .note = Ask which pawn Black would like to move next, and whom that would shut in.
    .solved = Out in time.
course-sound-openings-shelter = The third rule
    .words = The way is clear. Keep the third golden rule.
    .note = The pawn on e4 is attacked, but White gets it back if it is taken: the rook comes to the e-file.
    .solved = Safe, and the rook is ready.
course-sound-openings-find = Eyes open
    .words = The rules are for quiet moments. First look at what the last move did.
    .note = Expect a developing move, played without looking.
    .solved = Looking comes before every rule.

## 52

course-opening-traps = Opening traps
    .aim = Know the common traps, and keep out of them.
    .learnt = Most traps catch a loose piece, or a king who has not castled.
    .note = Every trap today is an idea that the class knows: a fork, a discovered attack, a smothered mate. Learn them to avoid them. Expect children to play bad moves in the hope of a trap.
    .away = Show one of today's traps to another pair. They must find the move where it went wrong, and a better one.
    .lookout = Is that pawn really free? Look at their checks first.
course-opening-traps-a = The wrong defender
    .words = The pawn on e5 is attacked. A knight would defend it well. See what happens with the f-pawn.
    .note = Ask which diagonal the f-pawn opens.
    .after-1 = This opens a road to the king.
    .after-3 = Taking the knight makes it worse.
    .after-6 = A double attack.
    .after-8 = A rook and two pawns for a knight.
course-opening-traps-b = The copycat
    .words = Black copies White's moves. That cannot go on for long.
    .note = Black should first chase the knight with the d-pawn, and only then take on e4.
    .after-2 = Too soon.
    .after-4 = The knight runs, and opens the e-file.
    .after-5 = A discovered check, and the queen is attacked.
course-opening-traps-find = They fell for it
    .words = The other side has gone wrong. Look at checks, loose pieces, and pieces with no way out.
    .note = Afterwards ask which idea it was, and what the loser should have looked at.
    .solved = The trap has closed.

## 53

course-trading = Swapping when ahead
    .aim = Turn a lead into a win, by swapping pieces.
    .learnt = When you are ahead, swap pieces, and keep your pawns.
    .note = Ten against nine is a close match, but two against one is not. Pawns must stay, since a lone bishop or knight cannot give checkmate. Expect children to avoid every swap of queens.
    .away = Make two teams, of five and four. Send one from each to sit down, again and again. When does the extra player matter most?
    .lookout = White is a knight up, and swaps pieces. Black avoids it.
course-trading-a = Fewer pieces, fewer tricks
    .words = White is a knight ahead. Black's only hope is a trick with the queen.
    .note = Ask what Black can still attack with, after the swap.
    .after-2 = Now the knight and king can collect pawns in peace.
course-trading-b = Swap, and run
    .words = Black's rook could stop the pawn. Could the king?
    .note = Draw the pawn's square before the swap, and not after it.
    .after-2 = Only the king is left to stop it.
    .after-3 = He cannot step into the square.
    .after-7 = Too late.
course-trading-find = What would be left?
    .words = Picture the board after a swap. Who wins then?
    .note = Have the class cover the two pieces with their hands, and draw the square.
    .solved = The only piece that could stop the pawn is gone.

## 54

course-pawn-square = The square of the pawn
    .aim = Tell at a glance whether a king catches a pawn.
    .learnt = If the king can step into the square, he catches the pawn.
    .note = The quick way: follow the pawn's diagonal to the last rank, which gives the far corner. It matters whose move it is. Expect the double step to be forgotten.
    .away = Lay out a pawn's square with string on a real board. Move the pawn, and make the square smaller. Where must the king be to get in?
    .lookout = Before a pawn runs, draw its square.
course-pawn-square-a = Step inside
    .words = The pawn has four steps to go. Count as many to the side, and you have its square.
    .note = The king goes slantwise, towards the pawn and its goal at once.
    .after-1 = He is inside.
    .after-7 = Just in time.
course-pawn-square-b = Mind the double step
    .words = A pawn that has not moved is quicker than it looks. Draw its square as if it stood one rank further on.
    .note = Drawn from a2, the square would have the king inside, and would be wrong.
    .after-1 = Now the king cannot get in.
    .after-7 = He is too late.
course-pawn-square-corner = Find the corner
    .words = Draw this pawn's square towards the black king. Mark its lower corner on the king's side.
    .note = In the second one, the square starts on rank 3, because of the double step.
course-pawn-square-find = The race
    .words = Draw the square. Then decide who has to hurry.
    .note = Have the square drawn in the air before anyone moves.
    .solved = That wins the race.
course-pawn-square-chase = The chase
    .words = Now you are the one who has to catch it.
    .note = Expect a step that goes after the pawn, and not into its square.
    .solved = Inside the square, just in time.

## 55

course-opposition = The opposition
    .aim = Use the opposition to win, and to draw.
    .learnt = When the kings stand face to face, the one who has to move must give way.
    .note = Here it is bad to have the move, which children find strange. Expect the pawn to be pushed too early. White wins the game of the two kings: go to e2, and then keep an odd number of squares between them.
    .away = Play with the two kings alone, from e1 and e8. White must reach rank 8, and Black tries to stop it. Who wins if White starts?
    .lookout = White leads the pawn home, king first. Then swap.
course-opposition-a = Who gives way?
    .words = The kings stand face to face, and Black has to move. White has the opposition.
    .note = Ask what Black would like to do most: nothing at all.
    .after-1 = He steps to one side…
    .after-2 = …and White goes past on the other.
    .after-4 = Face to face again, one rank further on.
course-opposition-b = The defender can have it too
    .words = Black steps face to face first. Now it is White who has to move.
    .note = Black copies each step to the side, like a mirror.
    .after-1 = Black has the opposition.
    .after-3 = No way past.
    .after-5 = With care, this is a draw.
course-opposition-c = A move to spare
    .words = White has to move, but the king need not. The pawn has a step to spare.
    .note = That is why the king goes first, and the pawn stays behind.
    .after-1 = Now it is Black's turn.
    .after-3 = And White goes past.
course-opposition-find = Make them give way
    .words = Most moves only draw. Find the way to win.
    .note = For each try, ask who has to move once the kings stand face to face.
    .solved = Now they cannot keep you out.
course-opposition-hold = Keep them out
    .words = You are the defender. Most moves lose.
    .note = Ask where the other king wants to go, and how to stand in front of him then.
    .solved = That holds the draw.

## 56

course-passed-pawns = Passed pawns
    .aim = Spot a passed pawn, and make one.
    .learnt = A passed pawn has no enemy pawn in front of it, on its own file or the next ones.
    .note = Close to the last rank, a passed pawn can be worth more than a piece. So a sacrifice that clears its way can be right. Away from the screen, the pawn to go first is the one with no enemy pawn on its own file.
    .away = Set up three pawns against two, on one side of the board. Make a passed pawn. Which pawn should go first?
    .lookout = Make a passed pawn on the side where you have more.
course-passed-pawns-a = Nothing in its way
    .words = No black pawn can block the pawn on d5, or take it on its way. It is a passed pawn.
    .note = Look at three files: its own, and both neighbours. Ask why the pawn on b4 is not passed.
course-passed-pawns-b = The breakthrough
    .words = Three against three, and no passed pawn. But White's are much nearer to the end.
    .note = If Black takes with the other pawn, it works the other way round.
    .after-1 = One is given away…
    .after-3 = …and then another…
    .after-5 = …and the third cannot be stopped.
course-passed-pawns-spot = Who is passed?
    .words = Look at both colours.
    .note = Go from left to right, and look at three files for each.
course-passed-pawns-find = Clear the way
    .words = What is stopping you from making a queen? It may be worth a sacrifice.
    .note = Ask first which pawn is nearest to the end, and who stands in its way.
    .solved = The way is clear.

## 57

course-rook-and-pawn = Rook against pawn
    .aim = Stop a pawn with a rook, and win it.
    .learnt = The rook watches the pawn from behind, and the king comes to help.
    .note = A rook stops a pawn easily. But if it has to give itself up for it, the game is only a draw. So cut the other king off, or bring your own. Expect checks that push the king where he wants to go.
    .away = Put a black king and pawn on a real board. Your partner places a white king and rook. Guess the result, and then play it out.
    .lookout = White must build the fence first, and then win the pawn. Then swap.
course-rook-and-pawn-a = Cut him off
    .words = White's king is far away. So the rook builds a fence that the black king cannot cross.
    .note = If the pawn stays where it is, White's king has all the time that he needs.
    .after-1 = The king cannot cross.
    .after-5 = The pawn has run too far from him.
    .after-7 = The rook is behind it, and wins it.
course-rook-and-pawn-b = Bring the king
    .words = The rook is behind the pawn, but the black king protects it. White needs a second attacker.
    .note = Ask what would happen with White's king far away: the rook would have to give itself up.
    .after-1 = The king comes close.
    .after-3 = A waiting move. Black has no good one.
    .after-5 = The pawn falls, and the rook is safe.
course-rook-and-pawn-find = Just in time
    .words = They are one step from the end. Only one move wins.
    .note = Ask of each try: “Can the pawn promote now? And what happens then?”
    .solved = That was the only way to win. Play it out on your own boards.

## 58

course-stalemate-tricks = Stalemate tricks
    .aim = Save a lost game by stalemate, and do not fall for it.
    .learnt = If your king has no move, get rid of your other moves.
    .note = This is the reason never to give up too soon, and never to relax too soon. The gift must come with check, or be too good to refuse. Expect children to forget a pawn that can still move.
    .away = Build a king with no move, and give him one rook. Your partner finds the check that gives it away for stalemate.
    .lookout = Black looks for stalemate, and White for the win. Then swap.
course-stalemate-tricks-a = One piece too many
    .words = Black's king has no move. If only the rook were gone!
    .note = If White does not take, the rook takes the queen.
    .after-1 = Take it, or lose the queen.
    .after-2 = Stalemate!
course-stalemate-tricks-b = The safe corner
    .words = Against a pawn on the edge, run to the corner in front of it. Nothing can drive you out.
    .note = Let a child try to win it for White. It cannot be done.
    .after-3 = In the corner.
    .after-4 = Stalemate.
course-stalemate-tricks-find = The last hope
    .words = You are far behind. Count the moves that you have left.
    .note = Ask first which pieces can still move, and how to be rid of them.
    .solved = Stalemate: half a point is saved.
course-stalemate-tricks-careful = Do not fall for it
    .words = Now you are the one who is winning. Careful!
    .note = Afterwards have someone show a move that would be stalemate.

## 59

course-tournament = Playing in a tournament
    .aim = Play with a clock and a score sheet, and know what to do if something goes wrong.
    .learnt = Move, press, write. If in doubt, stop the clock and put up your hand.
    .note = Have clocks and pencils ready; the Class tab prints score sheets. A win is 1 point, a draw a half, and a loss 0. Expect children with a clock to play far too fast.
    .away = Practise with a clock, or tap the table: move, press with the same hand, write. Make ten moves each, and compare your sheets.
    .lookout = Play as in a tournament: shake hands, keep quiet, and write every move.
course-tournament-a = The clock
    .words = Each player has their own time. If yours runs out, you lose, unless the other side could never give checkmate.
    .note = Fifteen minutes is a long time. Most children use three of them.
    .after-1 = Move first. Then press the clock, with the same hand.
    .after-2 = Now Black presses, and White's time runs again.
course-tournament-b = The score sheet
    .words = Write down both players' moves, each after it is played. One line has a number, White's move, and Black's.
    .note = Have everyone write these four moves. At the end go the result, 1–0, 0–1 or ½–½, and both signatures.
    .after-2 = Line 1 is d4, and d5.
    .after-4 = Line 2 is c4, and dxc4.
course-tournament-c = Look before you shake hands
    .words = White calls checkmate, and holds out a hand. Do not just believe it. If you disagree, stop the clock and call the arbiter.
    .note = The arbiter is the referee. Call them for an illegal move too. Once a result is agreed, it usually stands.
    .after-1 = It was not checkmate at all.
course-tournament-read = From the score sheet
    .words = After a tournament, you can play your games again from the sheet.
    .note = Read the move aloud in full first.
course-tournament-write = On the clock
    .words = You have one minute. Use all of it! Then play your move, and write it down.
    .note = Time the minute, and let nobody answer before it is over.

## 60

course-opera = A night at the opera
    .aim = Guess the moves of a famous game, and go over the year.
    .learnt = Bring out every piece, open the lines, and the combinations will come.
    .note = This one game has most of the course in it: quick development, a double attack, two pins, luring away, and a checkmate with the last two pieces. Ask the class to name each as it comes.
    .away = Play the whole game through on a real board, as far as you can from memory. Three of Black's big pieces never moved: the king, a rook and a bishop!
    .lookout = Bring every piece into play before you attack.
course-opera-a = Paris, 1858
    .words = Paul Morphy played this game in a box at the opera, against a duke and a count. He had White.
    .note = Keep count of the pieces that each side has out.
    .after-8 = Black gives up the only piece that was out.
    .after-11 = White has two pieces out, and Black has none.
course-opera-b = No time for pawns
    .words = Morphy could take the pawn on b7. He would rather bring out his pieces.
    .note = Ask why Black's bishop cannot come out: the queen is in its way.
    .after-1 = One more piece.
    .after-3 = Another, with a pin.
    .after-4 = Black attacks the bishop. Must it go back?
