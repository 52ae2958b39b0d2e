### The course, term 4.

## 31

course-counting = Counting attackers
    .aim = Count attackers and defenders before you take.
    .learnt = Count the attackers, count the defenders, and then count the points.
    .note = A defended piece can still be won, if it has more attackers than defenders. Expect children to stop at the first “but it is defended”, or to take with the dearest piece first.
    .away = Pile two or three attackers and defenders onto one piece. Both of you guess who wins the fight. Then play it out, and count the pieces that are taken.
    .lookout = Before you take, count both teams on that square.
course-counting-a = Two against one
    .words = The knight on d5 has two attackers, and only one defender.
    .note = Have the class show each number on their fingers.
    .after-1 = The cheaper attacker goes first.
    .after-3 = White took two knights, and gave one.
course-counting-b = Two against two
    .words = Now a rook defends it as well. Who has the last word?
    .note = White may swap the knights, but should stop there.
    .after-3 = One capture too many…
    .after-4 = …and the defender has the last word. White got 6 points, and gave 8.
course-counting-c = Count the points too
    .words = It is two against one again. But the queen stands in front, and the defender is only a pawn.
    .note = Take a vote first. More attackers are not enough if the first one is too dear.
    .after-3 = White got 4 points, and gave 9.
course-counting-find = Who has more?
    .words = Find a square where your team is bigger. Who should take first?
    .note = Ask for three numbers: attackers, defenders, and points won.

## 32

course-protect = Protecting
    .aim = Save a piece by sending it a defender.
    .learnt = A defender helps if the attacker is worth at least as much as your piece.
    .note = Children run away from every attack. Protecting keeps a piece on its good square, and helps most when it cannot move. Expect a queen to be “protected” against a pawn.
    .away = Attack one of your partner's pieces. They must find every way to protect it, without moving it. Count the ways, and swap.
    .lookout = At the end of each move, is everything of yours protected?
course-protect-a = Send a friend
    .words = The rook attacks the bishop. The bishop need not run.
    .note = Ask what would happen if the rook took now, and what after the pawn's move.
    .after-1 = The pawn protects it.
    .after-3 = Taking it has cost Black 5 points for 3.
course-protect-b = Two in danger
    .words = The rook attacks two pieces. Can one of them run, and protect the other?
    .note = This is a good answer to a fork. Let the class look for the square.
    .after-1 = The bishop is safe, and it protects the knight.
course-protect-c = When it is no help
    .words = The bishop attacks the rook, which is worth more. Will a defender help?
    .note = Take a vote. Against a cheaper attacker, a defender is not enough.
    .after-3 = White gave 5 points for 3. The rook should have moved.
course-protect-find = Who can help?
    .words = Something of yours is in danger. Find a move that loses nothing.
    .note = First find what is attacked. Then ask why simply running does not work.

## 33

course-interpose = Stepping in between
    .aim = Close the line of an attack.
    .learnt = A piece that steps in between needs a friend to protect it.
    .note = The class knows this as a way out of check. It works against any attack by a bishop, a rook or a queen, and never against a knight or a pawn. Expect a shield that is simply taken.
    .away = In threes: one shines a torch, or points, at another. The third steps in between. Then try it with a “knight”, who throws a soft ball over the top.
    .lookout = When a long line opens, look at both of its ends.
course-interpose-a = Close the line
    .words = The bishop attacks the rook, which is shut in. Something must step in between.
    .note = Have the class name every square between the two. Who can reach one?
    .after-1 = The pawn closes the line, and the knight protects it.
course-interpose-b = A shield needs a friend
    .words = The knight can step onto the same square. Is that just as good?
    .note = Ask first who would protect the knight there. Nobody would.
    .after-2 = Nobody protected the knight.
course-interpose-find = Find the shield
    .words = Follow the line of the attack. Where can it be closed safely?
    .note = Lay a ruler along the attack. For each square on it, ask who can go there, and who protects it.

## 34

course-all-defences = All the ways to defend
    .aim = Choose the best way to meet an attack.
    .learnt = Take, run, protect, step in between, or hit back: look at all five.
    .note = Today nobody says which way is right. Write the five where they can stay, and go through them at every task. Expect children to play the first that they see.
    .away = Give each way a sign with your hands. One pair builds an attack on a real board, and the others show every sign that would work.
    .lookout = When you are attacked, find two answers, and play the better.
course-all-defences-a = Four at once
    .words = The rook attacks the knight. It can run. A pawn can protect it. A bishop can step in between. And the other bishop can take the rook.
    .note = Let the class match each arrow to its way, and vote for the best.
    .after-1 = All four would do, but this one wins a rook.
course-all-defences-b = The fifth way: hit back
    .words = The pawn attacks two pieces. But a bigger threat must be answered first.
    .note = A check is the safest way to hit back, since it cannot be ignored.
    .after-1 = The rook gets away with check.
    .after-3 = Now there is time for the knight too.
course-all-defences-find = Which way?
    .words = You are under attack. Go through all the ways before you choose.
    .note = Say them aloud together, and cross out each one that fails.

## 35

course-threats = Seeing threats
    .aim = See what the other side wants, before it happens.
    .learnt = Before each move, ask: what would they do, if it were their move again?
    .note = Most games at this age are lost to a threat that nobody looked for. Not every attack is a threat, and not every threat is an attack. Expect children to flee from harmless attacks, and to miss a fork that is coming.
    .away = Play with an alarm: after each move, your partner must say what it threatens, or “nothing”, before they may move.
    .lookout = Ask after each move: what does it attack, and what does it prepare?
course-threats-a = Attacked, or in danger?
    .words = Both pieces are attacked, and both are defended. Taking the knight would be an even swap. But the rook is worth more than its attacker: it is in danger.
    .note = Count each capture aloud: 3 for 3, and 5 for 3.
course-threats-b = A threat that attacks nothing
    .words = Watch the knight. Where does it want to go next?
    .note = Stop after the first move, and ask what White should fear.
    .after-1 = It attacks nothing, but it has a plan.
    .after-2 = White has not asked the question…
    .after-3 = …and here is the fork.
course-threats-find = Real danger only
    .words = A piece is in danger if taking it would win points.
    .note = Expect every attacked piece to be marked. The wall shows the defender.

## 36

course-stop-mate = Defending against mate
    .aim = See a checkmate coming, and stop it.
    .learnt = To stop a mate: make room, close the line, guard the square, or take an attacker.
    .note = First the class must see the mate, so have it shown on the board each time. Expect defences that stop one mate and allow another, or that give a piece away.
    .away = Build a threat of mate in one. Your partner finds as many different defences as they can. Then swap.
    .lookout = Count the enemy pieces that look at your king.
course-stop-mate-a = Open a window
    .words = Black threatens checkmate on the back rank.
    .note = One pawn's step is enough. Do not move all three.
    .after-1 = Now the king has a way out.
    .after-3 = It was only a check.
course-stop-mate-b = Close the line
    .words = The queen wants to take on g2, where the bishop would protect her.
    .note = Ask which of the two lines is easier to close.
    .after-1 = The bishop is cut off, and the queen is attacked too.
course-stop-mate-c = Take the helper
    .words = The queen wants to go to g2. She needs the pawn for that.
    .note = Guarding g2 from f1 would stop the mate too. Ask which is better.
    .after-1 = The helper is gone, and White's queen guards g2.
course-stop-mate-find = Stop it!
    .words = { opponent } threatens checkmate. Stop it, and lose nothing.
    .note = Have the threat shown first. After each try, ask whether there is another mate.

## 37

course-knight-forks = Knight forks
    .aim = Find a knight's fork, and see one coming.
    .learnt = A knight forks pieces that stand on the same colour.
    .note = A knight attacks without being attacked back, unless by another knight. Have the children look at the colours of the targets first. Expect forks on a guarded square.
    .away = Put a king and a queen on squares of one colour, close together. Lay a counter on every square from which a knight forks them. Is there always one?
    .lookout = When a knight comes near, look at its next two jumps.
course-knight-forks-a = The same colour
    .words = The king and the queen both stand on light squares. Is there a dark square that sees them both?
    .note = All the squares that a knight attacks have one colour.
    .after-1 = The royal fork!
    .after-3 = A queen for nothing.
course-knight-forks-b = Is it really guarded?
    .words = The forking square is f6. A pawn seems to guard it. Look again!
    .note = Ask what would happen to Black's king if the pawn took.
    .after-1 = The pawn is pinned, so it may not take.
course-knight-forks-find = One jump, two targets
    .words = Find two targets on the same colour. Then collect your prize.
    .note = Work backwards: jump from each target, and see where the jumps meet.

## 38

course-queen-forks = The queen's double attack
    .aim = Make two threats at once with the queen.
    .learnt = The queen's targets are the king, a piece with no defender, and a square for checkmate.
    .note = The queen is worth so much that a defended piece is no target for her. So start each task by listing the undefended pieces. Expect checks that attack nothing else.
    .away = Place a king and an undefended knight. Find every square from which a queen attacks both, and cannot be taken. Who finds more?
    .lookout = Which pieces have no defender, theirs and yours?
course-queen-forks-a = A check, and a loose piece
    .words = The knight has no defender. Which check attacks it too?
    .note = List the checks first. Then follow the queen's lines from each.
    .after-1 = Check along the rank, and an attack along the diagonal.
    .after-3 = The knight had no time to run.
course-queen-forks-b = A square can be a target
    .words = If the queen reached h7, it would be checkmate. And the knight has no defender.
    .note = There is no check here, so this one is harder to see.
    .after-1 = She threatens checkmate, and attacks the knight.
    .after-2 = The checkmate must be stopped.
course-queen-forks-find = What is loose?
    .words = Find what nobody defends. Then find a second target.
    .note = Draw the lines out from both targets, and see where they cross.

## 39

course-every-fork = Everyone can fork
    .aim = Make a double attack with a pawn, a bishop, a rook or the king.
    .learnt = Every piece can attack two things at once, even the king.
    .note = The cheaper the attacker, the more targets it has: for a pawn, any piece will do, defended or not. Expect children to look only at their knights and their queen.
    .away = Build one fork with each of the six kinds of piece, all against a king or undefended pieces. Which pair has all six first?
    .lookout = Do not leave two pieces on one rank with one square between them.
course-every-fork-a = The pawn
    .words = The rook defends the bishop. A pawn does not care!
    .note = The forking pawn needs a defender. Here it has one.
    .after-1 = It attacks both.
    .after-3 = Black got a pawn, and gave a bishop.
course-every-fork-b = The king
    .words = When few pieces are left, the king can hunt too. He can take only what is left with no defender.
    .note = Ask whether either piece can move so that it defends the other. Neither can.
    .after-1 = He attacks both.
    .after-3 = One got away, and the other did not.
course-every-fork-find = Who forks?
    .words = Find two targets. Then ask each of your pieces whether it can reach both.
    .note = Go through the pieces from the cheapest upwards.

## 40

course-legal = Two old games
    .aim = Guess a master's moves, and go over the term.
    .learnt = A gift may be a trap. Before you take, ask what they want.
    .note = Both games are short, and in both the loser grabs something without asking why it was offered. Let the class argue before each guess. The revision comes after them.
    .away = Play Légal's game on a real board, from memory, with a partner to help. Then find a better fifth move for Black.
    .lookout = If they leave a piece to be taken, ask why.
course-legal-a = Légal's game
    .words = This game is said to have been played in Paris, about 1750. Légal had White.
    .note = Ask after each move who has more pieces out.
    .after-8 = The bishop pins the knight to the queen. But such a pin does not forbid the move.
course-legal-b = Greco's game
    .words = Gioachino Greco wrote this game down about four hundred years ago. Watch the pawns near Black's king.
    .note = Ask which diagonal Black's third move has opened.
    .after-8 = The bishop is about to win a rook. But who looks after the king?
course-legal-c = Guess the move
    .words = You are the master now. Légal played something astonishing. What was it?
    .note = Collect three ideas, and vote. If Black takes the knight, the queen takes the bishop, and White has won a pawn.
    .solved = He leaves his queen to be taken! What has he seen?
course-legal-d = What he had seen
    .words = Black took the gift, and did not ask why.
    .note = Three small pieces do it all. Ask afterwards what job each one has.
