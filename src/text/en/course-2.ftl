### The course, term 2. A lesson has its title, its aim and a note for the teacher. Each of its parts has a title,
### the words on the wall, a note, and what is said `after` each move or once a task is `solved`.

## 12

course-check = Check!
    .aim = Give check, and see when a king is in check.
    .learnt = A king who is attacked is in check.
    .note = Check is an attack on the king. It does not win the game, and nobody has to say it aloud. Expect children to take a king that was left in check: have them go back, and make another move.
    .away = Your partner puts a king anywhere. Place each of your other pieces so that it gives check, and he cannot take it.
    .lookout = After each of their moves, look: is my king in check?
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
course-check-give-check = Straight at the king
    .words = Find a square from which you attack the king.
    .note = Start from the other king, and follow the lines out from him. Afterwards ask: “Can anything take our piece there?”
course-check-only-one-check = Only one check
    .words = Ask your pieces one by one. Just one of them can give check.
    .note = A capture can be a check too.

## 13

course-escapes = Three ways out
    .aim = Get out of check: run, block or take.
    .learnt = There are three ways out of check: run, block or take.
    .note = Children always run with the king, even when they could take the attacker for nothing. Teach them to try all three ways each time: take, block, run.
    .away = Build a check from which your partner can run, block and take. They must show all three. Then swap.
    .lookout = In check, try all three ways before you move.
course-escapes-way-1-move-away =
    .note = Ask why the king cannot step to e7: it is still on the rook's file.
course-escapes-way-2-block =
    .note = Let one child be the rook, one the king, and a third step between them.
course-escapes-way-3-capture =
    .note = This is often the best way, so look for it first.
course-escapes-a-pinned-piece =
    .note = The red arrow is a move that is not allowed: it would put White's own king in check. This idea gets a whole lesson later.
course-escapes-the-best-way-out = The best way out
    .words = You are in check. There is more than one way out, but one is the best. Run, block or take?
    .note = Try all three ways aloud: take, block, run. Ask of each: “What do we win, and what do we lose?”

## 14

course-mate = Checkmate
    .aim = Give checkmate with a queen or a rook.
    .learnt = Checkmate is a check with no way out.
    .note = Checkmate is a check with no way out, and it wins the game. Children call every check “checkmate”. Each time, have them ask the three questions: can he run, can he block, can he take?
    .away = Build a checkmate with a king, a queen and one helper. Your partner is the referee: can he run, block or take?
    .lookout = Before you say “checkmate”, ask the three questions.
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
    .words = Find a square next to the king that one of your pieces watches already.
    .note = Find the helper first. Which square next to the king does it watch?
    .solved = The king cannot take the queen, because she is defended.
course-mate-the-king-helps = The king helps
    .words = Your own king watches some of the ways out. Who does the rest?
    .note = Mark the squares that the attacking king watches. They form a wall.
    .solved = King and rook together leave no way out.
course-mate-which-check-is-mate = Which check is mate?
    .words = There are several checks, but only one is checkmate.
    .note = Let wrong tries be played: the wall shows the way out.
course-mate-shake-hands = Shake hands
    .words = Now you can play real chess! Shake hands before every game, and again after it, whoever has won.
    .note = Have every pair practise it: look at each other, shake hands, and say “Good luck”. Tell them too that a pawn on the far side may become a queen. Lesson 18 has more on that.

## 15

course-patterns = Checkmate with every piece
    .aim = Give checkmate with a bishop, a knight or a pawn.
    .learnt = Even a small piece can give checkmate, if its friends guard the ways out.
    .note = Strong players remember checkmates as pictures. After each task, ask what job each piece does. Expect children to try only their biggest piece.
    .away = Build a checkmate in which a knight, a bishop or a pawn gives the check. Take that move back, and let your partner find it.
    .lookout = Touch, move! And look at every check that you have.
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
course-patterns-teamwork = Teamwork
    .words = First see which doors your other pieces guard. Then find the check.
    .note = Have the class point at each square round the king, and name its guard.
course-patterns-touch-move = Touch, move
    .words = If you touch a piece, you must move it, if it can move. So think with your eyes, and not with your hands.
    .note = To set a piece straight, say “I adjust” first. A child who cannot wait can sit on their hands.
    .after-1 = Once you let go, the move is made.
course-patterns-who-strikes = Who strikes?
    .words = It need not be your biggest piece. Ask every one of them.
    .note = Collect all the checks first. Then point at each square round the king, and name its guard.

## 16

course-draws = Stalemate and other draws
    .aim = Tell stalemate from checkmate, and know when nobody wins.
    .learnt = No move and no check: that is stalemate, and nobody wins.
    .note = Many children's games end in stalemate by accident, and the one with more pieces feels cheated. Teach the question that prevents it: “If I play this, can they still move?”
    .away = Build a stalemate with two kings and a queen. Can your partner turn it into a checkmate, by shifting one piece?
    .lookout = White must win, and Black hopes for stalemate. Then swap.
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
course-draws-mate-not-stalemate = Mate, not stalemate
    .words = Careful! One wrong move, and the win is gone.
    .note = Ask someone to find the stalemate too, and play it, so that the class sees both.
course-draws-the-great-escape = The great escape
    .words = You are losing. But look at your own king: where can he go?
    .note = This one is hard. Hint: give the queen away with check, so that she must be taken.
    .solved = Black has to take the queen, and then it is stalemate.
course-draws-save-the-game = Save the game
    .words = You cannot win this. Can you make sure that they cannot either?
    .note = A king with one bishop or one knight cannot give checkmate, and nor can a lone king.
    .solved = Too few pieces are left: it is a draw. That is much better than a loss.
course-draws-offering-a-draw = Offering a draw
    .words = If nobody can get anywhere, make your move and then ask: “Would you like a draw?” Your partner may say yes, or simply play on.
    .note = Ask once, and not at every move. Beginners learn more by playing on, so keep it for positions that are really stuck.

## 17

course-castling = Castling
    .aim = Castle, and know when you may not.
    .learnt = To castle, the king goes two squares, and the rook jumps over him.
    .note = Castling tucks the king away and brings a rook out, in one move. Expect the king and the rook to swap places, or the king to go three squares on the long side. Say: “The king always goes two.”
    .away = Stand in a row of eight places, as a king and two rooks. On “short!” or “long!”, castle on foot. The king always goes two.
    .lookout = Castle within your first ten moves.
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
course-castling-a-trick-question = Look closely
    .words = Which squares does the other side watch? Do they matter?
    .note = Castling is allowed here. Even many adults get this wrong.
course-castling-losing-well = Losing well
    .words = Everyone loses games, even world champions. Shake hands, say “Well played”, and ask: which move would I change?
    .note = Tell of a game that you lost yourself. Winners have a job too: no cheering, and they help to set the pieces up again.

## 18

course-promotion = Pawn magic
    .aim = Promote a pawn, and take en passant.
    .learnt = A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.
    .note = These are the last two rules. Children think that a pawn can only become a piece that was taken: not so, and an upside-down rook will do for a second queen in a friendly game. En passant takes weeks to sink in.
    .away = Put a white pawn on e5, and black pawns on d7 and f7. Black moves one. White says whether it can be taken, and shows how.
    .lookout = Watch for double steps. Make a queen, and then give checkmate.
course-promotion-promotion =
    .note = The new piece stands on the square where the pawn arrived. It cannot stay a pawn, or become a king.
course-promotion-en-passant =
    .note = Say: “You cannot sneak past me with a double step.” It sounds like “on pa-son”.
course-promotion-en-passant-now-or-never =
    .note = Tell the class that the black pawn made its double step, and then both kings moved. So the red arrow is too late. Only a pawn can do it, only to a pawn, and only at once.
course-promotion-the-last-step = The last step
    .words = Reach the end of the board, in the best way.
    .note = A pawn may also promote by taking. Expect the straight step, even onto a square that is watched.
    .solved = A pawn worth 1 has become a queen worth 9.
course-promotion-the-last-word = The last word
    .words = A new piece can give check at once. Choose well!
    .note = In the last of these, a queen does not even give check. Let the class discover the knight.
course-promotion-caught-in-passing = Caught in passing
    .words = The arrow shows the last move.
    .note = The pawn lands behind the one that it takes, on the square that was skipped.
course-promotion-may-it-or-not = Can it be caught?
    .words = The arrow shows the last move. Was it a double step?
    .note = En passant is allowed only against the pawn that has just made a double step.

## 19

course-writing = Writing moves down
    .aim = Read and write chess moves.
    .learnt = To write a move, write the piece, and then its new square.
    .note = Hand out paper, and have everyone write each answer before it is shown. Expect K for the knight, and a P for the pawn. A game that is written down can be typed in and gone over later.
    .away = Sit back to back, each with a board. Play five moves by passing notes. Then turn round: do the boards look the same?
    .lookout = Write down the first ten moves of both sides.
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
course-writing-write-their-move = Write their move
    .words = Write it on paper first, with all its signs.
    .note = Have two children write it where all can see, and compare. Look for a missing x, + or #.

## 20

course-ladder = Two rooks
    .aim = Checkmate a lone king with two rooks.
    .learnt = One rook is the fence, and the other gives check.
    .note = Children who are far ahead often check for ever, and never win. The ladder is the cure: one rook is a fence, and the other gives check. Expect them to move the fence, or to let the king take a rook.
    .away = Two children are rooks, and hold their arms out as fences. Take turns to step forward, and walk a third child, the king, back to the wall.
    .lookout = Which rook is the fence? Leave it there.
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
course-ladder-no-hurry = No hurry
    .words = Would a check help now? Think where he would go.
    .note = A check now lets the king off the edge. Where he attacks a rook, slide it away along the fence, or defend it.
course-ladder-the-whole-ladder = The whole ladder
    .words = Three moves to go, and the rooks take turns. Check, check, checkmate!
    .note = Let three children make one move each.

## 21

course-queen-mate = King and queen
    .aim = Checkmate a lone king with your king and queen.
    .learnt = Drive the king to the edge, bring your own king, and mind the stalemate.
    .note = There are three steps: shrink the box, stop once he is shut in on the edge, bring the king. The queen cannot do it alone. The mistake to expect is stalemate, when she goes on dancing.
    .away = Dance in pairs. The king takes a step, and the queen copies it, a knight's jump away. She must stop when he reaches the wall.
    .lookout = Before each move, ask: will he still have a square?
course-queen-mate-shrink-the-box = Shrink the box
    .words = Put the queen a knight's jump from the king. Then copy each step that he makes.
    .note = She gives no checks at all. Call it the queen's dance.
    .after-1 = A knight's jump away. He is in a box.
    .after-2 = He takes a slanting step…
    .after-3 = …so she takes the same step.
    .after-4 = He steps sideways…
    .after-5 = …and so does she. The box is smaller.
course-queen-mate-stop-at-the-edge = Stop at the edge
    .words = Once the king is shut in on the edge, stop dancing! Here one more step would be stalemate.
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
    .words = Is everyone in place for the checkmate? Beware of stalemate!
    .note = Expect a check, which lets the lone king off the edge.
course-queen-mate-from-further-away = From further away
    .words = Keep him on the edge, bring help, and finish.
    .note = Ask before each move: “Will he still have a square?”
course-queen-mate-copy-his-step = The queen's dance
    .words = The arrow shows his last step. Copy it: which square does she go to?
    .note = She ends a knight's jump from him again. Expect a check instead.

## 22

course-rook-mate = King and rook
    .aim = Checkmate a lone king with your king and one rook.
    .learnt = The rook shuts the king in, and your own king must help.
    .note = This is the hardest of the three, and few will master it today. The picture to remember: the kings face each other, and the rook checks. Expect checks at the wrong moment.
    .away = Build the checkmate with king and rook on each of the four edges, and then in a corner. Your partner is the referee.
    .lookout = Give check only when the kings face each other.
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
    .words = A check now would let him out. Think what he has to do after your move.
    .note = Ask: “Where will he have to go?” Expect a check at once, which lets him out.
course-rook-mate-three-moves-to-go = Three moves to go
    .words = Take away his squares, one by one.
    .note = These are hard. Use the hints, and let the class vote on each move.
