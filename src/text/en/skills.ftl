## The skills: each one's title, what a child who has it can do, and a nudge that gives no answer away.

skill-title = { $skill ->
    [square-names] Names of the squares
    [pawn-moves] How the pawn moves
    [rook-moves] How the rook moves
    [bishop-moves] How the bishop moves
    [queen-moves] How the queen moves
    [knight-moves] How the knight moves
    [star-route] Planning a route
    [king-moves] How the king moves
    [what-it-can-take] What a piece can take
    [find-the-capture] Finding a capture
    [attackers] Seeing attackers
    [make-an-attack] Making an attack
    [defenders] Seeing defenders
    [free-capture] Taking for free
    [move-away] Moving away
    [good-swap] A good swap
    [check] Giving check
    [flee-check] Stepping out of check
    [block-check] Blocking a check
    [take-the-checker] Taking the checking piece
    [mate-in-one] Mate in one
    [back-rank-mate] Back-rank mate
    [supported-mate] Mate with a helper
    [smothered-mate] Smothered mate
    [arabian-mate] Arabian mate
    [avoid-stalemate] Mate, not stalemate
    [castling] Castling
    [promotion] Promotion
    [en-passant] En passant
    [read-moves] Reading moves
    [ladder-mate] The ladder
    [queen-mate] Mate with the queen
    [rook-mate] Mate with the rook
    [stop-mate] Stopping a mate
    [fork] The fork
    [pin] The pin
    [skewer] The skewer
    [discovered-attack] The discovered attack
    [mate-in-two] Mate in two
    [square-of-the-pawn] The square of the pawn
    [opposition] The opposition
    [counting-attackers] Counting attackers
    [protect] Protecting
    [interpose] Blocking an attack
    [take-the-attacker] Taking the attacker
    [see-the-threat] Seeing threats
    [knight-fork] The knight's fork
    [queen-fork] The queen's double attack
    [pawn-fork] The pawn's fork
    [attack-the-pinned] Using a pin
    [remove-the-defender] Removing the defender
    [lure-away] Luring away
    [chase-away] Chasing away
    [lure-in] Luring in
    [double-check] Double check
    [trap-a-piece] Trapping a piece
    [in-between-move] The in-between move
    [mate-in-three] Mate in three
    [swap-and-run] Swapping when ahead
    [rook-against-pawn] Rook against pawn
   *[stalemate-trick] The stalemate trick
}
skill-can = { $skill ->
    [square-names] find a square by its name
    [pawn-moves] move the pawn, and take with it
    [rook-moves] move the rook
    [bishop-moves] move the bishop
    [queen-moves] move the queen
    [knight-moves] move the knight
    [star-route] plan several moves ahead with one piece
    [king-moves] move the king, and keep him out of danger
    [what-it-can-take] see what a piece can take
    [find-the-capture] find the piece that can take
    [attackers] see which pieces attack another
    [make-an-attack] find a square from which a piece attacks another
    [defenders] see which pieces defend another
    [free-capture] take a piece that nobody defends
    [move-away] move an attacked piece to a safe square
    [good-swap] give a small piece for a bigger one
    [check] give check
    [flee-check] move the king out of check
    [block-check] block a check
    [take-the-checker] take the piece that gives check
    [mate-in-one] give checkmate in one move
    [back-rank-mate] give checkmate on the back rank
    [supported-mate] give checkmate with a defended queen
    [smothered-mate] checkmate a king who is shut in by his own pieces
    [arabian-mate] give checkmate with a rook and a knight
    [avoid-stalemate] tell checkmate from stalemate
    [castling] tell when castling is allowed
    [promotion] turn a pawn into a queen
    [en-passant] take en passant
    [read-moves] read a move that is written down
    [ladder-mate] give checkmate with two rooks
    [queen-mate] give checkmate with king and queen
    [rook-mate] give checkmate with king and rook
    [stop-mate] see a checkmate coming, and stop it
    [fork] attack two pieces at once
    [pin] win a piece that cannot step aside
    [skewer] chase a piece away to win the one behind it
    [discovered-attack] uncover an attack by moving another piece
    [mate-in-two] find a checkmate in two moves
    [square-of-the-pawn] tell whether a king can catch a pawn
    [opposition] use the king to win or to hold a pawn ending
    [counting-attackers] count attackers and defenders before taking
    [protect] protect a piece that cannot run away
    [interpose] put a piece in the way of an attack
    [take-the-attacker] meet a threat by taking the attacker
    [see-the-threat] see which pieces are really in danger
    [knight-fork] fork with a knight
    [queen-fork] attack two things at once with the queen
    [pawn-fork] fork with a pawn
    [attack-the-pinned] attack a pinned piece once more
    [remove-the-defender] take a defender, and then what it defended
    [lure-away] lure a defender away from its job
    [chase-away] chase a defender away
    [lure-in] lure a piece to a bad square
    [double-check] give check with two pieces at once
    [trap-a-piece] win a piece that has nowhere to go
    [in-between-move] slip in a stronger move before the obvious one
    [mate-in-three] find a checkmate in three moves
    [swap-and-run] swap pieces so that a pawn gets through
    [rook-against-pawn] stop a pawn with a rook, and win it
   *[stalemate-trick] save a lost game by stalemate
}
skill-nudge = { $skill ->
    [square-names] First the letter, then the number.
    [pawn-moves] A pawn walks straight ahead, and takes one step diagonally.
    [rook-moves] A rook goes in straight lines, and never jumps.
    [bishop-moves] A bishop goes diagonally, and never jumps.
    [queen-moves] Look in all eight directions.
    [knight-moves] Two steps straight, and one to the side.
    [star-route] Plan the whole way first. Never land where you can be taken.
    [king-moves] One step, and never to where he can be taken.
    [what-it-can-take] Follow each of its ways to the end.
    [find-the-capture] Ask each of your pieces in turn.
    [attackers] Look out from that piece, in every direction.
    [make-an-attack] Think one move ahead.
    [defenders] If it were taken, who could take back?
    [free-capture] Which piece has no defender?
    [move-away] One of your pieces is in danger. Find a safe square for it.
    [good-swap] Count the points: get more than you give.
    [check] Which piece can attack the king?
    [flee-check] Where is your king safe?
    [block-check] Can a friend help your king?
    [take-the-checker] Look hard at the piece that gives check.
    [mate-in-one] Look at every check. Which leaves no way out?
    [back-rank-mate] The king's own pieces are in his way.
    [supported-mate] Two of your pieces must work together.
    [smothered-mate] The king has no room at all.
    [arabian-mate] The king is in the corner. Two pieces are enough.
    [avoid-stalemate] Careful: no move and no check is only a draw.
    [castling] The king has not moved yet, and nor has a rook in its corner.
    [promotion] A pawn is nearly at the end. Use it!
    [en-passant] Look at the last move.
    [read-moves] The big letter is the piece.
    [ladder-mate] One rook keeps the king in, and the other gives check.
    [queen-mate] The queen needs her king. Beware of stalemate!
    [rook-mate] Your king must guard the ways out.
    [stop-mate] Your opponent threatens checkmate. Stop it!
    [fork] Attack two things at once.
    [pin] Look for two enemy pieces on one line.
    [skewer] Attack a big piece that has another behind it.
    [discovered-attack] One of your pieces hides another. Move it with a threat.
    [mate-in-two] Try the checks first, and think of every reply.
    [square-of-the-pawn] It is a race. Think of the pawn's square.
    [opposition] Make the other king give way.
    [counting-attackers] Where do you have more attackers than there are defenders?
    [protect] One of your pieces is in danger. Send it help.
    [interpose] One of your pieces is in danger. Can you close the line?
    [take-the-attacker] You are under attack, and running away is not enough.
    [see-the-threat] Attacked is not always in danger. Count!
    [knight-fork] Look for two targets that one jump can reach.
    [queen-fork] Look for a piece with no defender, and a second target.
    [pawn-fork] Look for two enemy pieces with one square between them.
    [attack-the-pinned] A piece is pinned, and cannot run. Make use of that.
    [remove-the-defender] What you want has a defender. Get rid of that first.
    [lure-away] One defender has two jobs. It cannot do both.
    [chase-away] Make a defender leave its post.
    [lure-in] Give something now, to win more next.
    [double-check] Against two checks at once, only a king's move helps.
    [trap-a-piece] Which enemy piece has no safe square?
    [in-between-move] Before you take, is there something to do first?
    [mate-in-three] Leave the king no time to breathe.
    [swap-and-run] Picture the board with only kings and pawns.
    [rook-against-pawn] Stop the pawn, and do not pay too much for it.
   *[stalemate-trick] You are far behind. Can you still get a draw?
}
