## Going over a game. { side } made the mistake.

review = Go over the game
review-running = Looking for the moments that decided the game…
review-cancelled = The game was not gone over.
review-none = No big mistakes were found. Well played!
review-line = Game { $number }, move { $move }, { $name }: { $reason }
review-nothing-in = Game { $number }: no big mistakes were found.
review-name = Going over a game
review-name-players = { $white } against { $black }
review-title = { side }'s move { $number }
review-played = In the game, { side } played { $name }.
review-teaser = There was something better!
review-teaser-mate = But there was a checkmate!
review-many-answers = Many moves are better: find one.
review-gave-away = { side } moved the { piece } to { $piece_square }, where the { placed-other } takes it for nothing.
review-gave-cheaply = { side } moved the { piece } to { $piece_square }, where the { placed-other } takes it. That is a bad swap.
review-hung = { side } left the { placed-piece } to be taken: the { placed-other } gets it for nothing.
review-bad-trade = { side } left the { placed-piece } to be taken by the { placed-other }, and gets less back.
review-allowed-mate = { $moves ->
    [one] { side } allowed checkmate: the { other } { other-moves }.
   *[other] { side } allowed checkmate in { $moves } moves: first the { other } { other-moves }.
}
review-allowed-win = { side } let { opponent } win: first the { other } { other-moves }.
review-allowed-fork = { side } allowed a fork: the { other } { other-moves }, and attacks { victims } at once.
review-loses-later = { side } will lose a { piece }: first the { other } { other-moves }.
review-stalemate = { side } was winning, but gave stalemate: { opponent } cannot move, and is not in check.
review-missed-mate = { $moves ->
    [one] { side } missed checkmate: the { piece } could go to { $square }.
   *[other] { side } missed checkmate in { $moves } moves, beginning with the { piece } to { $square }.
}
review-missed-win = { side } missed a win, beginning with the { piece } to { $square }.
review-missed-free = { side } missed a free capture: the { piece } could take the { placed-other }.
review-missed-capture = { side } missed a good capture: the { piece } could take the { placed-other }, and lose less in return.
review-missed-fork = { side } missed a fork: the { other } could go to { $square }, and attack { victims } at once.
review-missed-promotion = { side } missed a promotion: the pawn could go to { $square }.
review-missed-gain = { side } missed a way to win a { other }, beginning with the { piece } to { $square }.
review-allowed-long-mate = { side } allowed a checkmate that cannot be stopped: first the { other } { other-moves }.
review-allowed-promotion = { side } let a pawn through to become a { promotion }: first the { other } { other-moves }.
review-pawn-is-stopped = { side } let the win go: the { other } { other-moves }, and the pawn cannot get through.
review-let-the-win-go = { side } let the win go: the { other } { other-moves }, and it is only a draw.
review-nobody-can-mate = { side } let the win go: too few pieces are left for checkmate.
review-pawn-gets-through = { side } let the draw go: the { other } { other-moves }, and the pawn cannot be stopped.
review-repetition = { side } was winning, but let the same position come three times. That is a draw.
review-wrong-promotion = { side } made the pawn a { promotion }, but a { piece } was far better.
review-praise = Well played, { side }! { $reason }
feat-mate = The { piece } gives checkmate on { $square }.
feat-win = That wins the game.
feat-free-capture = The { piece } takes the { placed-other }, and cannot be taken back.
feat-capture = The { piece } takes the { placed-other }, and less is lost in return.
feat-fork = A fork: the { other } attacks { victims } at once.
feat-promotion = The pawn becomes a { promotion }.
feat-gain = That wins a { piece } in a few moves.
remedy-stops-mate = That stops the checkmate.
remedy-saves = Now the { piece } is not lost.
remedy-checks-first = That is check, so the { piece } cannot be taken yet.
remedy-counterattacks = The { piece } is still attacked, but now the { placed-other } is too.
remedy-gives-nothing-away = That gives nothing away.
remedy-keeps-the-win = Now the game can still be won.
remedy-holds-the-draw = Now the pawn cannot get through.
help-review-praise = Print a good move of each side too
