### The course, term 2. A lesson has its title, its aim and a note for the teacher. Each of its parts has a title,
### the words on the wall, a note, and what is said `after` each move or once a task is `solved`.

## 12

course-check = Check!
    .aim = Give check, and see when a king is in check.
    .learnt = A king who is attacked is in check.
    .note = Check is an attack on the king. It does not win the game, and nobody has to say it aloud. Expect children to take a king that was left in check: have them go back, and make another move.
course-check-what-check-is =
    .note = Say: “A king is never taken. He is warned.”
course-check-everyone-can-give-check = From near and far
    .words = A bishop can give check from far away. A knight or a pawn has to come close. Only a king can never give check.
    .note = Ask why a king cannot: he would have to stand next to the other king.
    .after-1 = Check from the bishop!
    .after-2 = The king steps away.
    .after-3 = Check from the knight!
course-check-start-from-the-king = Start from the king
    .words = To find a check, start from the other king. Follow the lines out from him. Can your rook land on one?
    .note = Trace the file and the rank with a finger.
    .after-1 = The rook lands on the king's rank. Check!
course-check-who-gives-check = Who gives check?
    .words = This king is in check.
    .note = Expect the nearest piece, or one that is blocked.
course-check-straight-at-the-king = Straight at the king
    .words = Find a square from which you attack the king.
    .note = Every check counts here, even one that loses the piece. Afterwards ask whether it was a safe one.
course-check-up-close = Up close
    .words = A knight or a pawn has to come close to give check.
    .note = For a knight, start from the king and jump backwards.
course-check-only-one-check = Only one check
    .words = Ask your pieces one by one. Just one of them can give check.
    .note = A capture can be a check too.
course-check-a-hidden-check = A hidden check
    .words = The piece that moves does not have to be the one that gives check.
    .note = Let them puzzle. When the pawn steps forward, the bishop behind it sees the king.

## 13

course-escapes = Three ways out
    .aim = Get out of check: run, block or take.
    .learnt = There are three ways out of check: run, block or take.
    .note = Children always run with the king, even when they could take the attacker for nothing. Teach them to try all three ways each time: take, block, run.
course-escapes-way-1-move-away =
    .note = Ask why the king cannot step to e7: it is still on the rook's file.
course-escapes-way-2-block =
    .note = Let one child be the rook, one the king, and a third step between them.
course-escapes-way-3-capture =
    .note = This is often the best way, so look for it first.
course-escapes-a-pinned-piece =
    .note = The red arrow is a move that is not allowed: it would put White's own king in check. This idea gets a whole lesson later.
course-escapes-run = Run!
    .words = Find a square where the king is safe.
    .note = Expect a step backwards along the line of the check. The wall shows that it is still attacked.
course-escapes-block = Block!
    .words = The king cannot move. Put something in the way.
    .note = Have the class name the squares between the attacker and the king. Who can get to one?
course-escapes-take = Take!
    .words = You cannot run, and you cannot block. Who can take the attacker?
    .note = A knight's check can never be blocked.
course-escapes-the-best-way-out = The best way out
    .words = There is more than one way out. Which one wins something?
    .note = Try all three ways aloud: take, block, run.

## 14

course-mate = Checkmate
    .aim = Give checkmate with a queen or a rook.
    .learnt = Checkmate is a check with no way out.
    .note = Checkmate is a check with no way out, and it wins the game. Children call every check “checkmate”. Each time, have them ask the three questions: can he run, can he block, can he take?
course-mate-checkmate =
    .note = Ask the three questions aloud. The king's own pawns shut him in.
course-mate-only-a-check = Is it checkmate?
    .words = This looks the same, but one pawn has moved. The rook will give check. Is there a way out?
    .note = Take a vote first.
    .after-1 = Check! Can he take? No. Can he block? No. Can he run?
    .after-2 = He can run! So it was only a check.
course-mate-the-queens-hug = The queen's hug
    .words = The queen likes to stand right in front of the king. She needs a friend, so that he cannot take her.
    .note = Point at each square round the black king, and ask who watches it.
    .after-1 = Checkmate! The queen watches every way out, and her king defends her.
course-mate-behind-the-wall = Behind the wall
    .words = The king is shut in by his own pawns.
    .note = With two pieces to choose from, ask of each check: “Can something take it?”
    .solved = Checkmate on the back rank.
course-mate-a-hug-with-a-helper = A hug, with a helper
    .words = Find a square next to the king where a friend defends your queen.
    .note = Find the helper first. Which square next to the king does it watch?
    .solved = The king cannot take the queen, because she is defended.
course-mate-the-king-helps = The king helps
    .words = Your own king watches some of the ways out. The rook does the rest.
    .note = Mark the squares that the attacking king watches. They form a wall.
    .solved = King and rook together leave no way out.
course-mate-which-check-is-mate = Which check is mate?
    .words = There are several checks, but only one is checkmate.
    .note = Let wrong tries be played: the wall shows the way out.

## 15

course-patterns = Checkmate with every piece
    .aim = Give checkmate with a bishop, a knight or a pawn.
    .learnt = Even a small piece can give checkmate, if its friends guard the ways out.
    .note = Strong players remember checkmates as pictures. After each task, ask what job each piece does. Expect children to try only their biggest piece.
course-patterns-everyone-has-a-job = Everyone has a job
    .words = One piece gives the check. The others guard the doors. Here the rook guards the g-file.
    .note = Ask: “Which doors are shut already? Who can give the check?”
    .after-1 = The bishop gives the check, the rook guards two doors, and Black's own pawn blocks the third.
course-patterns-no-room-to-breathe = No room to breathe
    .words = This king has too many friends round him. Only a knight can reach him.
    .note = This is called a smothered mate.
    .after-1 = Checkmate! A knight's check cannot be blocked.
course-patterns-rook-and-knight = Rook and knight
    .words = The knight guards g8. It can defend the rook at the same time.
    .note = This checkmate is more than a thousand years old.
    .after-1 = Checkmate! The knight does two jobs at once.
course-patterns-the-bishop-strikes = The bishop strikes
    .words = Which diagonal leads to the king?
    .note = First find the colour of the king's square. Only a bishop on that colour can give check.
course-patterns-the-knight-strikes = The knight strikes
    .words = Jump backwards from the king, to find the squares that give check.
    .note = If there are two checks, try both. From one square the knight may block its own bishop.
course-patterns-the-smallest-hero = The smallest hero
    .words = Even a pawn can give checkmate.
    .note = The pawn stands next to the king, so it needs a defender.
course-patterns-teamwork = Teamwork
    .words = First see which doors your other pieces guard. Then find the check.
    .note = Have the class point at each square round the king, and name its guard.

## 16

course-draws = Stalemate and other draws
    .aim = Tell stalemate from checkmate, and know when nobody wins.
    .learnt = No move and no check: that is stalemate, and nobody wins.
    .note = Many children's games end in stalemate by accident, and the one with more pieces feels cheated. Teach the question that prevents it: “If I play this, can they still move?”
course-draws-stalemate =
    .note = Ask two questions: “Is he in check? Can he move?” No and no is stalemate. Yes and no is checkmate.
course-draws-too-few-pieces =
    .note = Let the pairs try to build a checkmate with only a king and a bishop. It cannot be done.
course-draws-again-and-again = Again and again
    .words = If the same position comes three times, a player may claim a draw. White is behind on points, so White keeps giving check.
    .note = The players may also agree to a draw. And one can be claimed after fifty moves each with no capture and no pawn move.
    .after-1 = Check!
    .after-2 = The only move.
    .after-3 = Check!
    .after-4 = The only move. We are back at the start: that is twice.
    .after-8 = Three times. It is a draw.
course-draws-stalemate-or-not = Stalemate, or not?
    .words = It looks like stalemate, but it is not.
    .note = It is stalemate only if no piece at all can move. Expect children to look at the king alone.
course-draws-mate-not-stalemate = Mate, not stalemate
    .words = Careful! One wrong move, and the win is gone.
    .note = Ask someone to find the stalemate too, and play it, so that the class sees both.
course-draws-the-last-pawn = The last pawn
    .words = That pawn is about to reach the end, and become a queen. Save the game!
    .note = Without the pawn there are too few pieces for checkmate. So it is worth giving anything for it.
    .solved = Nobody can win now. A draw is much better than a loss.
course-draws-the-great-escape = The great escape
    .words = You are losing, but your king has no move. What if you had nothing else to move?
    .note = This one is hard. Hint: give the queen away with check, so that she must be taken.
    .solved = Black has to take the queen, and then it is stalemate.

## 17

course-castling = Castling
    .aim = Castle, and know when you may not.
    .learnt = To castle, the king goes two squares, and the rook jumps over him.
    .note = Castling tucks the king away and brings a rook out, in one move. Expect the king and the rook to swap places, or the king to go three squares on the long side. Say: “The king always goes two.”
course-castling-castling-short =
    .note = Have every pair do it three times, king first. On the wall, move the king two squares and the rook follows.
course-castling-castling-long =
    .note = The rook has further to go, but the king does not.
course-castling-not-after-the-king-has-moved =
    .note = Tell the class that this king went to e2 and came back, so the red arrow is not allowed. The same goes for a rook that has moved. In today's tasks, a king and a rook at home have not moved.
course-castling-not-out-of-check =
    .note = Say: “Not out of check, not through check, not into check.”
course-castling-not-through-check =
    .note = Only the king's three squares matter. The rook may be attacked.
course-castling-is-the-way-clear = Is the way clear?
    .words = The king and the rooks have not moved. Castling counts as a king's move of two squares.
    .note = Look between the king and each rook. Every square there must be empty.
course-castling-is-the-way-safe = Is the way safe?
    .words = The king may not castle out of check, through check or into check.
    .note = Ask about three squares: where he stands, where he passes, and where he lands.
course-castling-a-trick-question = A trick question
    .words = Something is attacked. But is it one of the king's squares?
    .note = Castling is allowed here. Even many adults get this wrong.
course-castling-two-ways-to-check = Two ways to check
    .words = The rook can give check. It can even do it by castling!
    .note = Both ways count. Ask which one also makes the king safe.
course-castling-castle-with-a-bang = Castle with a bang
    .words = Castling moves two pieces, so it can do two jobs.
    .note = Ask what the king does on c1. In the first task he attacks the rook, and in the second he guards c2.
    .solved = The rook gives check, and the king does a job of his own.

## 18

course-promotion = Pawn magic
    .aim = Promote a pawn, and take en passant.
    .learnt = A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.
    .note = These are the last two rules. Children think that a pawn can only become a piece that was taken: not so, and an upside-down rook will do for a second queen in a friendly game. En passant takes weeks to sink in.
course-promotion-promotion =
    .note = The new piece stands on the square where the pawn arrived. It cannot stay a pawn, or become a king.
course-promotion-en-passant =
    .note = Say: “You cannot sneak past me with a double step.” It sounds like “on pa-son”.
course-promotion-en-passant-now-or-never =
    .note = Tell the class that the black pawn made its double step, and then both kings moved. So the red arrow is too late. Only a pawn can do it, only to a pawn, and only at once.
course-promotion-a-new-queen = A new queen
    .words = Reach the end of the board, in the best way.
    .note = A pawn may also promote by taking. Expect the straight step, even onto a square that is watched.
    .solved = A pawn worth 1 has become a queen worth 9.
course-promotion-promote-and-mate = Promote and mate
    .words = The new piece gives check at once. Which piece do you need?
    .note = In the last of these, a queen does not even give check. Let the class discover the knight.
course-promotion-caught-in-passing = Caught in passing
    .words = The arrow shows the last move. Catch that pawn!
    .note = The pawn lands behind the one that it takes, on the square that was skipped.
course-promotion-may-it-or-not = Can it be caught?
    .words = The arrow shows the last move. Was it a double step?
    .note = En passant is allowed only against the pawn that has just made a double step.
course-promotion-the-only-way-out = Is it all over?
    .words = The arrow shows the last move. It looks like checkmate, but is it?
    .note = The pawn that gives check has just made a double step.

## 19

course-writing = Writing moves down
    .aim = Read and write chess moves.
    .learnt = To write a move, write the piece, and then its new square.
    .note = Hand out paper, and have everyone write each answer before it is shown. Expect K for the knight, and a P for the pawn. A game that is written down can be typed in and gone over later.
course-writing-a-letter-and-a-square = A letter and a square
    .words = Write the piece's letter, and the square where it lands. K is the king, Q the queen, R the rook, B the bishop and N the knight.
    .note = The king has the K, so the knight gets N. Pieces have capitals, and files have small letters.
    .after-1 = This is Nf3.
    .after-2 = And this is Nc6.
course-writing-pawns-and-captures = Pawns and captures
    .words = A pawn has no letter: just write the square. An x means “takes”.
    .note = When a pawn takes, write the file that it came from.
    .after-1 = This is e4.
    .after-2 = This is d5.
    .after-3 = The e-pawn takes on d5: exd5.
    .after-4 = The queen takes on d5: Qxd5.
course-writing-special-signs = Special signs
    .words = Check is + and checkmate is #. Castling short is O-O, and castling long is O-O-O.
    .note = A promotion is written e8=Q. If two rooks could go to a square, add the file that yours came from, as in Rae1.
    .after-1 = This is O-O.
    .after-2 = This is Kh8.
    .after-3 = And this is Rf8#.
course-writing-read-the-move = Read the move
    .words = Which piece is it, and where does it go?
    .note = Read the move aloud in full: “knight to f6”. No capital letter means a pawn.
course-writing-read-the-signs = Read the signs
    .words = An x means “takes”, and + means check. A small letter before the square tells which file the piece comes from.
    .note = In Nbd2 both knights could reach d2, and the b tells which one does.
course-writing-write-it-first = Write it first
    .words = Write your move on paper, with all its signs. Then play it.
    .note = Type a child's answer into the box beside the board, just as it was written. The caption says if it cannot be read.

## 20

course-ladder = Two rooks
    .aim = Checkmate a lone king with two rooks.
    .learnt = One rook is the fence, and the other gives check.
    .note = Children who are far ahead often check for ever, and never win. The ladder is the cure: one rook is a fence, and the other gives check. Expect them to move the fence, or to let the king take a rook.
course-ladder-the-ladder = The ladder
    .words = One rook is a fence that the king cannot cross. The other gives check. Then they swap jobs.
    .note = Say “fence, check, fence, check”, and climb hand over hand.
    .after-1 = Check. The rook on a5 is the fence.
    .after-3 = Now the rook on b6 is the fence.
    .after-5 = Checkmate at the top of the ladder.
course-ladder-too-close = Too close!
    .words = The king attacks a rook. Do not panic: slide it far away, along the same fence.
    .note = Rooks work just as well from far away, and the king is slow.
    .after-1 = The fence is still there.
    .after-3 = Checkmate.
course-ladder-mate-in-two = Mate in two
    .words = “Mate in two” means: you move, they move, and then you give checkmate. It has to work whatever they do.
    .note = Count on your fingers: me, you, me.
    .after-1 = Move one: check.
    .after-2 = The king has to go to the edge.
    .after-3 = Move two: checkmate.
course-ladder-the-last-rung = The last rung
    .words = One rook is the fence. Leave it there, and use the other.
    .note = Ask first: “Which rook is the fence?” The ladder works towards any of the four edges.
course-ladder-two-rungs-to-go = Two rungs to go
    .words = Push the king to the edge, and then finish.
    .note = Expect a check with the fence rook, which lets the king back out.
course-ladder-build-the-fence-first = Build the fence first
    .words = Do not give check yet. Keep the king on the edge, and keep both rooks safe.
    .note = A check now lets the king off the edge. Where he attacks a rook, slide it away along the fence, or defend it.
course-ladder-the-whole-ladder = The whole ladder
    .words = Three moves to go, and the rooks take turns. Check, check, checkmate!
    .note = Let three children make one move each.

## 21

course-queen-mate = King and queen
    .aim = Checkmate a lone king with your king and queen.
    .learnt = Drive the king to the edge, bring your own king, and mind the stalemate.
    .note = There are three steps: shrink the box, stop at the edge, bring the king. The queen cannot do it alone. The mistake to expect is stalemate, when she follows the king right into the corner.
course-queen-mate-shrink-the-box = Shrink the box
    .words = Put the queen a knight's jump from the king. Then copy each step that he makes.
    .note = She gives no checks at all. Call it the queen's dance.
    .after-1 = A knight's jump away. He is in a box.
    .after-2 = He takes a slanting step…
    .after-3 = …so she takes the same step.
    .after-4 = He steps sideways…
    .after-5 = …and so does she. The box is smaller.
course-queen-mate-stop-at-the-edge = Stop at the edge
    .words = When the king is in the corner, stop! One more step of the dance would be stalemate.
    .note = Say: “Leave him two squares to walk between.”
    .after-1 = Stalemate! He has no move, and he is not in check. The queen should have stayed on e7.
course-queen-mate-bring-the-king = Bring the king
    .words = The queen keeps him on the edge. Now walk your own king over to help.
    .note = The queen stays still until the very last move.
    .after-5 = Checkmate. The king defends the queen.
course-queen-mate-how-much-room = How much room?
    .words = Always know where the lone king can go.
    .note = A king with no squares at all would be stalemated. Have the children count his squares before every move.
course-queen-mate-the-last-move = The last move
    .words = The kings are close. Finish it!
    .note = There are two pictures: the hug, and a check along the edge while the kings face each other.
course-queen-mate-one-more-step = One more step
    .words = Your king is not quite close enough. Beware of stalemate!
    .note = Expect a check, which lets the lone king off the edge.
course-queen-mate-from-further-away = From further away
    .words = Keep him on the edge, bring your king, and finish.
    .note = Ask before each move: “Will he still have a square?”

## 22

course-rook-mate = King and rook
    .aim = Checkmate a lone king with your king and one rook.
    .learnt = The rook shuts the king in, and your own king must help.
    .note = This is the hardest of the three, and few will master it today. The picture to remember: the kings face each other, and the rook checks. Expect checks at the wrong moment.
course-rook-mate-face-to-face = Face to face
    .words = When the kings face each other, your king is a wall. Then the rook's check pushes the other king back.
    .note = Point at the three squares that the white king guards.
    .after-1 = Check, and he cannot come forward.
    .after-2 = He has to go back a rank.
course-rook-mate-at-the-edge = At the edge
    .words = At the edge he cannot go back. The same check is now checkmate.
    .note = It is the same picture as before, two ranks further up.
    .after-1 = Checkmate.
course-rook-mate-the-waiting-move = The waiting move
    .words = The kings do not face each other yet. So wait with the rook, until the black king has to step in front of yours.
    .note = Black would like to stay still, but has to move.
    .after-1 = The rook shuts the door on the left.
    .after-2 = The only move. Now the kings face each other.
    .after-3 = Checkmate.
course-rook-mate-where-can-he-go = Where can he go?
    .words = See how the king and the rook share the work.
    .note = Ask of each square that he cannot use: “Who guards it?”
course-rook-mate-the-last-move = The last move
    .words = Your king is the wall. Give the check along the edge.
    .note = In a corner, the kings need not be exactly face to face.
course-rook-mate-get-ready-first = Get ready first
    .words = No check yet! Make a quiet move, so that he has to step in front of your king.
    .note = Ask: “Where will he have to go?” Expect a check at once, which lets him out.
course-rook-mate-three-moves-to-go = Three moves to go
    .words = Take away his squares, one by one.
    .note = These are hard. Use the hints, and let the class vote on each move.
