## A right answer. $piece is the pupil's, and $other is the other side's.

judged-checkmate = Échec et mat !
judged-forces-mate = Bravo : si { the-other } { other-moves }, tu fais mat en { count-of-moves }.
judged-check = Échec : { your-piece } en { $piece_square } attaque le roi.
judged-takes = Bravo : { your-piece } prend { the-placed-other }.
judged-fled = Bravo : ton roi échappe à l’échec.
judged-blocked = Bravo : ce coup bloque l’échec.
judged-took-the-checker = Bravo : tu prends la pièce qui faisait échec.
judged-may-go = Bravo : { the-piece } peut aller en { $square }.
judged-right-square = Oui, c’est bien { $square }.
judged-shortest = { $moves ->
    [0] Bravo : tu as toutes les étoiles.
   *[other] Bravo : il n’y a pas de chemin plus court. Encore { count-of-moves }.
}
judged-as-written = Bravo : c’est le bon coup !
judged-danger = { $reason } Mais attention : { the-other } peut prendre { your-piece }.

## Neither right nor wrong

judged-as-good = Ce coup est bon aussi, mais il y en a un autre à trouver.

## A wrong answer

judged-stalemate = C’est pat : le roi ne peut pas bouger, mais il n’est pas en échec.
judged-check-flees = Échec, mais pas mat : le roi s’enfuit en { $square }.
judged-check-captures = Échec, mais pas mat : { the-other } peut prendre { your-piece }.
judged-check-blocks = Échec, mais pas mat : { the-other } peut bloquer en { $other_to }.
judged-gives-away = Maintenant, { the-other } prend { your-piece } sans rien donner.
judged-allows-mate = Maintenant, { the-other } { other-moves }, et tu es échec et mat.
judged-allows-later-mate = Maintenant, { the-other } { other-moves }, et tu seras mat en { count-of-moves }.
judged-allows-win = Maintenant, { the-other } { other-moves }, et tu vas perdre la partie.
judged-bad-trade = Maintenant, { the-other } prend { your-piece }, et tu perds au change.
judged-allows-fork = Maintenant, { the-other } { other-moves }, et attaque à la fois { your-pair }.
judged-loses-later = Maintenant, { the-other } { other-moves }, et tu vas perdre { your-piece }.
judged-only-draws = Maintenant, { the-other } { other-moves }, et le pion ne peut plus passer. Ce n’est qu’une partie nulle.
judged-has-defender = Pas cette pièce : { the-placed-other } défend { the-piece }.
judged-no-attacker = Pas cette pièce : { the-piece } n’attaque pas { the-placed-other }.
judged-slower-mate = Ce coup mène aussi au mat, mais en { count-of-moves } : cherche plus rapide.
judged-no-check = Ce n’est pas un échec : rien n’attaque le roi.
judged-takes-nothing = Ce coup ne prend rien : il n’y a pas de pièce en { $square }.
judged-other-piece = Ce n’est pas la bonne pièce : la question porte sur { the-placed-piece }.
judged-wrong-square = Non, ce n’est pas { $square }.
judged-not-a-square = Ce n’est pas une case : écris par exemple e4.
judged-longer-route = Ce n’est pas le chemin le plus court, qui se fait en { count-of-moves }.
judged-unexplained = Ce n’est pas le coup que nous cherchons.
judged-marked-wrong = La leçon indique que ce coup est une erreur.
judged-out-of-reach = Ce n’est pas un échec : depuis { $piece_square }, { the-piece } n’attaque pas le roi.
judged-check-in-the-way = Ce n’est pas un échec : { the-placed-other } barre la route.
judged-allows-long-mate = Maintenant, { the-other } { other-moves }, et tu ne peux plus éviter le mat.
judged-still-hanging = Le danger est toujours là : { the-other } prend { your-piece } sans rien donner.
judged-gives-for-less = Maintenant, { the-other } prend { your-piece }, et tu n’as qu’{ a-second } en échange.
judged-loses-later-for-less = Maintenant, { the-other } { other-moves }. Tu vas perdre { your-piece }, et recevoir moins en échange.
judged-promotes = Maintenant, le pion { other-moves } et devient { promotion }.
judged-promotes-later = Maintenant, { the-other } { other-moves }. Un pion va au bout et devient { promotion }.
judged-wins-piece = Ce coup gagne { a-piece }, mais un autre gagne davantage.
judged-wins-swap = Ce coup gagne { a-piece } contre { a-other }, mais un autre gagne davantage.
judged-wins-promotion = Ainsi ton pion devient { promotion }, mais un autre coup gagne davantage.
judged-wins-pawn-at-most = Ce coup gagne au mieux un pion, et un autre gagne davantage.
judged-wins-points = { $points ->
    [one] Ce coup gagne { $points } point, mais un autre gagne davantage.
   *[other] Ce coup gagne { $points } points, mais un autre gagne davantage.
}
judged-even-swap = { $reason } Une fois les prises terminées, tu n’as rien gagné.
judged-gives-back = Maintenant, { the-other } { other-moves }. Au bout du compte, tu perds autant que tu as pris.
judged-gains-nothing = { $reason } Tu n’as rien gagné.
judged-mate-parried = { $reason } Le mat n’arrive pas à temps.
judged-no-mate-threat = Ce coup ne menace pas de mater, alors { the-other } a le temps d’aller en { $other_to }.
judged-too-slow = Ce coup ne menace pas de mater en { count-of-moves }, alors { the-other } a le temps d’aller en { $other_to }.
judged-no-mate-in-time = Après ce coup, le mat n’arrive pas à temps.
judged-much-slower-mate = Ce coup mène aussi au mat, mais c’est trop long : cherche plus rapide.
judged-leads-to-no-mate = Maintenant, { the-other } { other-moves }, et il ne reste pas assez de pièces pour mater. Ce n’est qu’une partie nulle.
judged-leads-to-stalemate = Maintenant, { the-other } { other-moves }, et cela finit par un pat. Ce n’est qu’une partie nulle.
judged-endless-checks = Maintenant, { the-other } { other-moves }, et c’est l’échec perpétuel. Ce n’est qu’une partie nulle.
judged-no-way-to-win = Maintenant, { the-other } { other-moves }, et tu ne peux plus gagner. Ce n’est qu’une partie nulle.
judged-nobody-can-mate = Maintenant, il ne reste pas assez de pièces pour mater. Ce n’est qu’une partie nulle.
judged-pawn-gets-through = Maintenant, { the-other } { other-moves }, et tu ne peux plus arrêter le pion. La partie est perdue.

## What a reply does. Another sentence follows each of these.

parry-takes = Maintenant, { the-other } prend { your-piece }.
parry-flees = C’est un échec, mais le roi s’enfuit en { $square }.
parry-blocks-check = C’est un échec, mais { the-other } s’interpose en { $other_to }.
parry-steps-away = Maintenant, { the-other } s’écarte en { $other_to }{ with-check }.
parry-gets-away-in-time = Maintenant, { the-other } a le temps de s’échapper en { $other_to }{ with-check }.
parry-defends = Maintenant, { the-other } { other-moves } et défend { the-placed-piece }.
parry-blocks = Maintenant, { the-other } { other-moves } et bloque { your-piece }.
parry-guards = Maintenant, { the-other } { other-moves } et surveille { $guarded }.
parry-makes-room = Maintenant, { the-other } { other-moves }, et le roi a une case de fuite en { $other_square }.
parry-stands-ready = Maintenant, { the-other } { other-moves }, pour pouvoir bloquer ton échec.
parry-attacks = Maintenant, { the-other } { other-moves } et attaque { your-piece }.
parry-checks = Maintenant, { the-other } va en { $other_to }, et tu es en échec.
parry-has-time = Ce coup ne menace rien, alors { the-other } a le temps d’aller en { $other_to }.

## How a move breaks a page's own rule

breach-no-castling = Ton roi reste au milieu. Roque !
breach-king-walks = Ton roi est encore au milieu, et il ne pourra plus roquer.
breach-no-centre-pawn = Ce coup ne met aucun pion sur l’une des quatre cases du centre.
breach-no-development = Ici, il faut sortir { a-piece } qui n’a pas encore bougé.
breach-knight-at-the-edge = En { $square }, le cavalier est au bord et voit peu de cases. Amène-le vers le centre.
breach-no-attack = Depuis { $piece_square }, { the-piece } n’attaque pas { the-other }.
breach-stays = { the-placed-piece-cap } est toujours attaqué{ piece-e }. Mets-{ piece-object } à l’abri.
breach-still-in-danger = Cette case n’est pas sûre : { the-other } peut prendre { your-piece }.

## How a reply moves

other-moves = { $other_manner ->
    [takes] prend en { $other_to }
    [checks] va en { $other_to } avec échec
   *[goes] va en { $other_to }
}
with-check = { $other_manner ->
    [checks] { " " }avec échec
   *[goes] { "" }
}
