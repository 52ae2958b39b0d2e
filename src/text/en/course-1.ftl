### The course, term 1. A lesson has its title, its aim and a note for the teacher. Each of its parts has a title,
### the words on the wall, a note, and what is said `after` each move or once a task is `solved`.

## 1

course-board = The board
    .aim = Find any square by its name.
    .learnt = A square's name is its letter, and then its number.
    .note = Give each pair a real board, with a light square in the right-hand corner. Show for five minutes, solve for fifteen, and race for ten. Page Down does everything, and shows an answer when you need it.
course-board-a-land-of-64-squares = A land of 64 squares
    .words = Chess is played on 64 squares, light and dark. Turn your board so that the corner by your right hand is light.
    .note = Say: “Light on the right!” Walk round and look: about half of the boards will be the wrong way.
course-board-files = Files
    .words = A line that goes up the board is a file. Each file has a letter. This is the e-file.
    .note = Have everyone slide a finger up the e-file, and then up the a-file and the h-file.
course-board-ranks = Ranks
    .words = A line that goes across is a rank. Each rank has a number. This is rank 4.
    .note = Children mix the two words up for weeks. That does no harm, as long as they can find the square.
course-board-every-square-has-a-name = Every square has a name
    .words = The e-file and rank 4 meet on one square. Its name is e4: first the letter, then the number.
    .note = Say: “It is like a street and a house number.” Expect “4e”, and gently turn it round.
course-board-diagonals = Diagonals
    .words = A slanting line is a diagonal. Its squares touch at the corners, and they all have the same colour.
    .note = Ask which colour each of the two arrows stays on.
course-board-the-postman = The postman
    .words = The postman has a parcel to bring. Go along to the letter, then up to the number.
    .note = Let one child come to the board, while the others point on their own boards. Expect b and d to be mixed up.
course-board-a-whole-file = A whole file
    .words = Find every square of the c-file.
    .note = Have the class call out each name: c1, c2, c3, and so on.
course-board-a-whole-rank = A whole rank
    .words = Find every square of rank 7.
    .note = The number stays the same, and the letter changes.
course-board-the-four-corners = The four corners
    .words = Find the four corners, and say their names.
    .note = Ask which two are light: a8 and h1.
course-board-the-centre = The centre
    .words = The four squares in the very middle are called the centre. Find them, and say their names.
    .note = These will be the best squares for nearly every piece.
course-board-up-the-slope = Up the slope
    .words = A diagonal starts at the ring, and slopes up to the right. Find its other squares.
    .note = Expect a slip onto a light square. Say: “Stay on the same colour.”
course-board-buried-treasure = Buried treasure
    .words = The treasure is three squares up from the ring, and then two to the right. Where do you dig?
    .note = Ask for the name of the square before anyone points.
course-board-from-the-other-side = From the other side
    .words = The player with the black pieces sees the board the other way up, but every square keeps its name!
    .note = The letters and numbers now run backwards. Expect children to pick the place where the square used to be.

## 2

course-pawn = The pawn
    .aim = Move a pawn, and take with it.
    .learnt = A pawn walks straight ahead, and takes slantwise.
    .note = The pawn comes first because children can play a real game with pawns today. The mistake to expect is taking straight ahead. Keep ten minutes for the pawn war.
course-pawn-two-teams = Two teams
    .words = Each side has eight pawns. White's pawns walk up the board, and Black's walk down. White moves first, and then you take turns.
    .note = Have the pairs set this up. Expect pawns on the very first rank.
course-pawn-the-pawn =
    .note = Say: “Two steps the first time, if you like. After that, one.”
course-pawn-nose-to-nose = Nose to nose
    .words = A pawn cannot push or jump. When something stands right in front of it, it is stuck.
    .note = Let two children stand nose to nose, and try to walk on.
    .after-1 = The white pawn takes two steps.
    .after-2 = So does the black pawn. Now neither can move.
course-pawn-taking = Taking
    .words = A pawn walks straight, but it takes one step diagonally forward.
    .note = Say: “Walk straight, bite sideways.” The pawn that is taken leaves the board.
    .after-1 = The white pawn takes the black pawn's place.
course-pawn-one-step-or-two = One step or two?
    .words = Is this pawn still on the square where it started?
    .note = Ask first which way it walks. White's pawns start on rank 2, and Black's on rank 7.
course-pawn-walk-or-take = Walk or take?
    .words = Look straight ahead, and then at both corners in front.
    .note = Expect a pawn that takes straight ahead or backwards. The wall says why it cannot.
course-pawn-snap = Snap!
    .words = Only one pawn can take. Can you spot it?
    .note = Go along the pawns from left to right, and ask of each: “Can this one bite?”
course-pawn-pawn-race = Pawn race
    .words = Land on each star. Use the double step when it helps.
    .note = A star counts only when the pawn stops on it. Jumping over one does not collect it.

## 3

course-rook = The rook
    .aim = Move the rook in straight lines, and take with it.
    .learnt = The rook moves in straight lines, and never jumps.
    .note = The rook is the easiest piece, so let many children have a turn. Expect rooks that jump over pawns, or turn a corner in one move.
course-rook-straight-lines = Straight lines
    .words = The rook looks like a tower. It slides along a file or a rank, as far as it likes.
    .note = Have the children stretch out their arms like a plus sign.
course-rook-the-rook =
    .note = Ask: “Can it land on its own pawn? Can it jump over?” No, and no.
course-rook-the-rook-takes = The rook takes
    .words = The rook takes in the same way that it moves. It stops on the square of the piece that it takes.
    .note = Expect children to sweep up two pawns in one move. Say: “One at a time.”
    .after-1 = The pawn on g3 is gone. The rook cannot go on to h3 in the same move.
course-rook-round-the-corner = Round the corner
    .words = A rook cannot turn in the middle of a move. To reach the ring it needs two moves.
    .note = Ask for the other way: along to f2, and then up.
course-rook-where-can-it-go = Where can it go?
    .words = Slide in all four directions, until something is in the way.
    .note = A pawn of its own colour stops it one square before. A pawn of the other colour can be taken.
course-rook-hungry-rook = Hungry rook
    .words = Look along the file, and then along the rank.
    .note = Expect a diagonal capture. Lay a ruler along the rook's lines.
course-rook-star-tracks = Star tracks
    .words = Plan the whole trip before you move.
    .note = A star counts only when the rook stops on it. Ask “How many moves?” before anyone tries.
course-rook-mind-the-guards = Mind the guards
    .words = These pawns are guards. Do not take them, and do not stop where they could take you.
    .note = First have the class point at the squares that each guard watches.

## 4

course-bishop = The bishop
    .aim = Move the bishop along the diagonals.
    .learnt = The bishop moves slantwise, and stays on its colour.
    .note = Diagonals are harder to see than straight lines. Have the children slide the bishop slowly, and say the colour of each square. Expect it to drift onto the other colour.
course-bishop-the-bishop =
    .note = Have the children cross their arms like an X.
course-bishop-one-for-each-colour = One for each colour
    .words = Each side has two bishops. One lives on the light squares, and one on the dark squares. They can never bump into each other.
    .note = Ask: “If both of your bishops stand on light squares, what has happened?” One has slipped.
course-bishop-the-bishop-takes = The bishop takes
    .words = The bishop cannot jump. It can take an enemy piece on its diagonal, if nothing is in the way.
    .note = Ask why the pawn on c6 is safe from this bishop for as long as it stays there: it is on a light square.
    .after-1 = Got it! The pawn on c6 is on a light square, where this bishop can never go.
course-bishop-zigzag = Zigzag
    .words = To go straight up the board, a bishop has to zigzag.
    .note = Let a child trace another zigzag from c1 to c7, by way of f4.
course-bishop-slanting-roads = Slanting roads
    .words = Follow each diagonal to its end. Remember the ones that go backwards!
    .note = The backward diagonals are the ones that children forget.
course-bishop-sharp-eyes = Sharp eyes
    .words = Which piece stands on a bishop's diagonal, with nothing in between?
    .note = Say: “First look at the colour. Only pieces on that colour can be taken.”
course-bishop-zigzag-stars = Zigzag stars
    .words = Stay on your colour, and plan the whole trip.
    .note = Have the children try it on their own boards first.
course-bishop-two-bishops-two-colours = Two bishops, two colours
    .words = Which bishop can reach which star?
    .note = Sort the stars by colour first. Each bishop collects its own.

## 5

course-queen = The queen
    .aim = Move the queen like a rook or like a bishop.
    .learnt = The queen moves like a rook or like a bishop.
    .note = The queen is nothing new: she is last week's piece and the one before, together. Expect her to jump over things, or to change direction half-way.
course-queen-a-rook-and-a-bishop = A rook and a bishop
    .words = Here are a rook and a bishop. What if one piece could do both?
    .note = Ask the class to name each piece, and to show its moves with their arms.
course-queen-the-queen =
    .note = Count the eight directions together.
course-queen-strong-but-no-jumper = Strong, but no jumper
    .words = Even the queen cannot jump. She picks one line, straight or slanting, and cannot go past a piece on it.
    .note = Ask why she cannot take the rook on d8.
    .after-1 = The rook on d8 was hidden behind a pawn, but the bishop was not.
course-queen-eight-directions = Eight directions
    .words = Go round her like the hand of a clock, one direction at a time.
    .note = Give each direction to a different child.
course-queen-whats-on-the-menu = What's on the menu?
    .words = The queen is hungry.
    .note = Expect a piece that is near her, but on none of her lines.
course-queen-just-one-bite = Just one bite
    .words = Only one piece can be taken. Look far away, too.
    .note = Long backward moves are the hardest to see.
course-queen-the-queens-necklace = The queen's necklace
    .words = Straight or slanting? Pick the quickest way.
    .note = Look for a way on which every move lands on a star.
course-queen-past-the-guards = Past the guards
    .words = Do not take a guard, and do not stop where one could take you.
    .note = First find the squares that the guards watch.

## 6

course-knight = The knight
    .aim = Jump with the knight.
    .learnt = The knight jumps: two squares straight, and one to the side.
    .note = This is the hardest move to learn, so go slowly. Chant “one, two, and turn” for every jump. A knight always lands on the other colour, which is a quick way to spot a slip.
course-knight-one-two-and-turn = One, two, and turn
    .words = The knight is the horse. It goes two squares in a straight line, and then one to the side.
    .note = Let the children walk the move on the floor tiles.
    .after-1 = One, two, and turn! It began on a dark square, and lands on a light one.
course-knight-the-knight =
    .note = The eight landing squares make a ring. Ask which colour they all have.
course-knight-it-takes-where-it-lands = It takes where it lands
    .words = The knight takes only on the square where it lands. The pieces that it jumps over are safe.
    .note = Expect children to remove the pawns that it jumps over, as in draughts.
    .after-1 = The rook is taken. Both pawns are still there.
course-knight-count-the-jumps = Count the jumps
    .words = A knight in the corner has few jumps. A knight in the middle has many.
    .note = Afterwards ask where a knight would like to live.
course-knight-hop-and-snap = Hop and snap
    .words = Near is not enough. It has to be a knight's jump away.
    .note = Expect the piece that stands right beside the knight.
course-knight-stepping-stones = Stepping stones
    .words = Hop from star to star. Sometimes you need an empty square in between.
    .note = If the class is stuck, work backwards: from where could the knight reach that star?
course-knight-so-near-and-yet-so-far = So near, and yet so far
    .words = The star is very close, but the knight cannot just step there.
    .note = The square beside a knight takes three jumps. Two squares along a diagonal takes four.

## 7

course-king = The king
    .aim = Move the king safely, and set up the whole board.
    .learnt = The king takes one step, and never into danger.
    .note = The new idea is that a king may never stand where he could be taken. Expect children to take each other's kings: say “Put him back, that move is not allowed.” Then let each pair set up a whole board.
course-king-the-king =
    .note = Let everyone take one small, royal step.
course-king-never-into-danger = Never into danger
    .words = The king may never step onto a square where he could be taken. The rook watches the whole d-file, so he must keep off it.
    .note = This is true of no other piece. Any other piece may go into danger, even if that is silly.
course-king-kings-keep-their-distance = Kings keep their distance
    .words = Two kings can never stand side by side. There is always a gap between them.
    .note = Ask why: each would be stepping into danger.
course-king-setting-up =
    .note = Have the pairs race to set up. Expect the king and queen swapped, or the knights and bishops.
course-king-one-small-step = One small step
    .words = The king takes one step, and never onto a piece of his own.
    .note = Go round him like the hand of a clock.
course-king-is-it-safe = Is it safe?
    .words = Before each step, ask: could something take him there?
    .note = First trace the lines of the other side's pieces. Then see what is left.
course-king-the-king-bites-back = The king bites back
    .words = A king may take a piece, but only if nothing could take him back.
    .note = Expect the king to take a piece that a friend is guarding. The wall shows that friend.
course-king-a-royal-walk = A royal walk
    .words = Slanting steps are just as quick as straight ones. If there are guards, do not step where they could take you.
    .note = Count the steps aloud together.
course-king-who-has-swapped-places = Who has swapped places?
    .words = Two pieces are on the wrong squares. Find both.
    .note = Say: “Rook, knight, bishop, from the corner inwards. The queen stands on her own colour.”

## 8

course-taking = Taking pieces
    .aim = See every piece that you can take.
    .learnt = Before you move, look at all that you can take.
    .note = Beginners win by noticing captures. Teach one habit today: before each move, point at each of your pieces and ask what it can take. Expect long moves and backward moves to be missed.
course-taking-taking-a-piece =
    .note = “Capture” and “take” mean the same. Unlike in draughts, a capture is a choice.
course-taking-how-a-pawn-captures =
    .note = The pawn is the only piece that takes differently from how it moves.
course-taking-ask-every-piece = Ask every piece
    .words = Ask your pieces one by one. Rook, can you take? No. Knight? No. Bishop? Yes!
    .note = Do this aloud, with the class giving each piece's answer.
    .after-1 = The bishop was far away, but it saw the rook all along.
course-taking-one-hunter = One hunter
    .words = Follow this piece's moves in every direction.
    .note = Ask for the number first: “How many can it take?” Let the children show it on their fingers.
course-taking-the-whole-team = The whole team
    .words = Just one of your pieces can take something. Ask them one by one.
    .note = Do not let the quickest child call out. Wait until half of the hands are up.
course-taking-in-a-crowd = In a crowd
    .words = There are more pieces now, but there is still only one capture.
    .note = Suggest an order: queen, rooks, bishops, knights, pawns, king.

## 9

course-attacking = Attacking
    .aim = Make a threat, and notice the threats against you.
    .learnt = After each move, ask: what does it attack?
    .note = A piece attacks what it could take on its next move. The habit for today: after the other player moves, ask “What does that piece attack now?” Children look at their own plans only, so expect them to forget.
course-attacking-i-could-take-you = I could take you
    .words = A piece attacks another when it could take it next move. The rook attacks nothing yet. Watch!
    .note = Ask first: “Where could the rook go, to look at the knight?”
    .after-1 = Now the rook attacks the knight.
    .after-2 = The knight saw the danger, and jumped away.
course-attacking-two-against-one = Two against one
    .words = More than one piece can attack the same target. The bishop and the knight both attack the pawn on d5.
    .note = Ask why the rook does not attack d5 too: its own pawn is in the way.
course-attacking-what-does-it-want = What does it want?
    .words = After every move of the other player, stop and ask: what does that piece attack now?
    .note = Have the class say the question aloud. It is the most useful sentence of the year.
    .after-1 = The bishop has moved. What does it want? It attacks the rook!
course-attacking-who-is-attacking = Who is attacking?
    .words = Start at the ring, and look outwards along every line. Then look for knights.
    .note = Expect a piece that points the right way but is blocked.
course-attacking-danger = Danger!
    .words = Look at the board with the other side's eyes.
    .note = Take the other side's pieces one at a time, and follow their lines.
course-attacking-take-aim = Take aim
    .words = Get ready to take, but do not take yet.
    .note = Work backwards: put a finger on the target, and move it like your own piece.

## 10

course-defending = Defending
    .aim = Keep your pieces safe, and take those that nobody defends.
    .learnt = Before you take, ask: who takes back?
    .note = A piece is defended when a friend could take back on its square. Most children's games are decided by pieces that are left undefended. Expect children to take whatever they can, without asking who takes back.
course-defending-if-you-take-me = If you take me…
    .words = The pawn on e6 defends the knight. If the rook takes the knight, the pawn takes the rook.
    .note = Say: “If you take me, my friend takes you.”
    .after-1 = The rook takes the knight…
    .after-2 = …and the pawn takes back. Ouch!
course-defending-a-free-gift = A free gift
    .words = Nothing defends the bishop. White can take it, and lose nothing.
    .note = Ask: “Who could take back?” Nobody.
    .after-1 = A whole bishop, for nothing.
course-defending-four-ways-to-be-safe = Four ways to be safe
    .words = The rook attacks the bishop. The bishop can run away. A friend can defend it, or step in between. The fourth way is to take the attacker, but here nobody can.
    .note = Let the class match each arrow to its way: the bishop runs, the rook defends, the knight steps in between. On d4 the pawn defends the knight.
course-defending-who-is-the-bodyguard = Who is the bodyguard?
    .words = Imagine that the piece in the ring is taken. Who could take back?
    .note = It helps to lift the piece off a real board, and put one of the other colour there.
course-defending-all-alone = All alone
    .words = Some pieces have no friend looking after them.
    .note = Ask of each piece in turn: “Who defends this one?”
course-defending-which-one-is-free = Which one is free?
    .words = You can take two pieces, but one is a trap. Take the one that nobody defends.
    .note = Before each try ask: “Who takes back?” A wrong try is played out on the wall, so let it happen.
course-defending-rescue = Rescue!
    .words = One of your pieces is attacked. Find it, and bring it to a safe square.
    .note = First ask which piece is in danger. Then test each square that it could run to.
    .solved = Safe again.

## 11

course-values = Good swaps
    .aim = Count points, and swap only when you gain.
    .learnt = A pawn is worth 1, a knight or a bishop 3, a rook 5 and the queen 9.
    .note = The points are a guide to swaps, and do not decide who wins. Chant them: 1, 3, 3, 5, 9. Expect children to fear every swap, even a pawn for a queen.
course-values-what-is-it-worth = What is it worth?
    .words = A pawn is worth 1 point. A knight is worth 3, and so is a bishop. A rook is worth 5, and the queen 9.
    .note = Write the numbers where they can stay. The king has no price, since he is never taken.
course-values-a-good-swap = A knight for a rook?
    .words = The rook is defended. Should the knight take it anyway?
    .note = Count aloud: “We get 5, we give 3.”
    .after-1 = White gets 5 points…
    .after-2 = …and gives 3. White is 2 points better off: a good swap.
course-values-a-bad-swap = A queen for a rook?
    .words = The queen can take a rook. Should she?
    .note = Take a vote before you show it.
    .after-1 = White gets 5 points…
    .after-2 = …but gives 9. White is 4 points worse off: a bad swap.
course-values-the-biggest-prize = The biggest prize
    .words = You can take more than one piece. Which is worth the most?
    .note = Have the class name every capture, with its points, before they choose.
course-values-give-a-little-get-a-lot = Give a little, get a lot
    .words = They will take back, but you still come out ahead. Count it!
    .note = Ask for both numbers: “What do we get? What do we give?”
course-values-send-the-smallest = Who should take?
    .words = Two of your pieces can take. Which one would you rather lose?
    .note = The piece that takes will be taken back, so send the cheaper one.
course-values-all-that-glitters = Is bigger better?
    .words = The biggest piece is not always the best one to take. Count what you get, and what you give.
    .note = Expect the queen to grab the rook. That gets 5 and gives 9.
