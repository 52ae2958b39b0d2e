## Why a move is refused

no-piece = Il n’y a pas de pièce en { $square }.
not-your-turn = C’est aux { side } de jouer, et { the-placed-piece } est { piece-color }.
same-square = { the-piece-cap } est déjà en { $piece_square } : pour jouer, il faut changer de case.
not-its-move = { the-placed-piece-cap } ne peut pas aller en { $square } : { $piece ->
    [pawn] { $piece_color ->
        [white] un pion ne fait qu’avancer, vers la rangée 8.
       *[black] un pion ne fait qu’avancer, vers la rangée 1.
    }
    [knight] un cavalier saute en forme de L.
    [bishop] un fou ne se déplace qu’en diagonale.
    [rook] une tour ne va que vers le haut, le bas ou les côtés.
    [queen] une dame ne va que tout droit ou en diagonale.
   *[king] un roi ne fait qu’un seul pas.
}
pawn-too-far = { the-placed-piece-cap } ne peut pas aller en { $square } : un pion n’avance que d’une case, ou de deux à son premier coup.
pawn-off-its-file = { the-placed-piece-cap } ne peut pas aller en { $square } : un pion avance tout droit, et ne prend qu’à une case en diagonale.
own-piece = { the-piece-cap } ne peut pas aller là : { the-placed-other }, de son propre camp, lui barre la route.
blocked = { the-piece-cap } ne peut pas sauter par-dessus { the-placed-other }.
pawn-captures-ahead = Un pion ne prend pas tout droit : { the-placed-other } le bloque.
pawn-needs-capture = Un pion ne va en diagonale que pour prendre, et il n’y a rien en { $square }.
pawn-double-step = { the-placed-piece-cap } ne peut avancer que d’une case : deux cases, c’est seulement à son premier coup.
pinned = { the-piece-cap } ne doit pas bouger : { piece-subject } protège son roi contre { the-placed-other }.
pinned-to-line = { the-piece-cap } doit rester sur sa ligne : { piece-subject } protège son roi contre { the-placed-other }.
king-attacked = Le roi ne peut pas aller en { $square } : { the-placed-other } l’y attaquerait.
check-not-answered = Le roi est mis en échec par { the-placed-other }, et ce coup ne le sauve pas.
king-not-captured = On ne prend jamais un roi : attaquer le roi en { $square }, c’est lui faire échec.
en-passant-lapsed = On ne prend en passant que juste après un double pas : pour { the-placed-other }, c’est trop tard.
en-passant-opens-line = La prise en passant ouvrirait la route { of-placed-other } jusqu’au roi.
must-promote = En { $square }, le pion doit devenir une autre pièce : dis laquelle, par exemple { $square }=D (=Q dans un fichier).
wrong-promotion = Le pion ne peut pas devenir { a-piece } en { $square }.
cannot-promote = Seul un pion arrivé sur la dernière rangée se transforme : rien ne change en { $square }.
castling-beginner-rules = Le roi ne peut pas roquer : il n’y a pas de roque dans les règles pour débutants.
castling-no-rook = Le roi ne peut pas roquer : il n’a pas de tour en { $square }.
castling-king-has-moved = Le roi ne peut pas roquer : il a déjà bougé, même s’il est revenu en { $square }.
castling-rook-has-moved = Le roi ne peut pas roquer : la tour en { $square } a déjà bougé.
castling-right-lost = Le roi ne peut pas roquer : il a déjà bougé, ou bien la tour en { $square } a bougé.
castling-blocked = Le roi ne peut pas roquer : { the-placed-other } barre la route.
castling-out-of-check = Le roi ne peut pas roquer : { the-placed-other } le met en échec.
castling-through-check = Le roi ne peut pas roquer : il passerait par { $square }, une case attaquée par { the-placed-other }.
castling-into-check = Le roi ne peut pas roquer : il arriverait en { $square }, une case attaquée par { the-placed-other }.

## Why a position is refused

setup-no-king = Les { side } n’ont pas de roi.
setup-too-many-pieces = Les { side } ont plus de 16 pièces.
setup-too-many-pawns = Les { side } ont plus de 8 pions.
setup-too-many-promotions = Les { side } ont plus de pièces supplémentaires que leurs pions manquants n’auraient pu en donner.
setup-waiting-side-in-check = Les { side } sont en échec, mais c’est aux { opponent } de jouer.
setup-impossible-check = Les { side } sont mis en échec par trop de pièces : un seul coup ne peut pas faire cela.
pawn-on-edge = un pion ne peut pas se trouver en { $square }
not-a-square = une case s’écrit avec une lettre de a à h et un chiffre de 1 à 8, comme e4

## Moves

how-it-moves = { $piece ->
    [pawn] { $piece_color ->
        [white] Un pion blanc avance d’une case vers la rangée 8, ou de deux à son premier coup. Il prend en diagonale.
       *[black] Un pion noir avance d’une case vers la rangée 1, ou de deux à son premier coup. Il prend en diagonale.
    }
    [knight] Le cavalier saute en forme de L : deux cases tout droit, puis une sur le côté.
    [bishop] Le fou glisse en diagonale, aussi loin qu’il veut, et reste sur sa couleur.
    [rook] La tour glisse vers le haut, le bas ou les côtés, aussi loin qu’elle veut.
    [queen] La dame glisse vers le haut, le bas, les côtés ou en diagonale, aussi loin qu’elle veut.
   *[king] Le roi fait un seul pas, dans n’importe quelle direction.
}
can-move = { the-colored-piece-cap } en { $piece_square } peut aller sur { count-of-squares }.
can-move-and-capture = { the-colored-piece-cap } en { $piece_square } peut aller sur { count-of-squares }, et prendre { $captures ->
    [one] { $captures } pièce.
   *[other] { $captures } pièces.
}
cannot-move = { the-colored-piece-cap } en { $piece_square } ne peut pas bouger.
may-move = { the-colored-piece-cap } en { $piece_square } peut aller en { $square }.
may-castle = { the-colored-piece-cap } en { $piece_square } peut roquer en { $square }.
may-capture = { the-colored-piece-cap } en { $piece_square } peut prendre { the-placed-other }.
may-capture-en-passant = { the-colored-piece-cap } en { $piece_square } peut prendre en passant { the-placed-other }.
moved = { the-colored-piece-cap } est allé{ piece-e } de { $piece_square } en { $square }.
moved-and-promoted = { the-colored-piece-cap } est allé{ piece-e } de { $piece_square } en { $square } et s’est transformé{ piece-e } en { promotion } !
captured = { the-colored-piece-cap } a pris { the-placed-other }.
captured-en-passant = { the-colored-piece-cap } a pris en passant { the-placed-other }.
captured-and-promoted = { the-colored-piece-cap } a pris { the-placed-other } et s’est transformé{ piece-e } en { promotion } !
castled = Les { side } ont roqué : le roi est allé en { $square }, et la tour a sauté par-dessus.
passed = Les { side } ont passé leur tour.
promotion-question = En quoi le pion se transforme-t-il ?
promotion-choices = Choisis une dame, une tour, un fou ou un cavalier.

## Check, and how games end

in-check = Le roi { color } est en échec !
checkmate = Échec et mat ! Les { side } gagnent.
stalemate-of = Pat ! Les { side } ne sont pas en échec, mais ne peuvent plus jouer.
ending-king-taken = Les { side } ont pris le roi : ils gagnent !
ending-stalemate = Pat ! Pas d’échec, mais aucun coup possible : la partie est nulle.
ending-dead-material = Partie nulle : personne n’a assez de pièces pour faire échec et mat.
ending-locked-wall = Partie nulle : les pions sont bloqués, et personne ne pourra plus faire échec et mat.
ending-flag-fall = Les { side } n’ont plus de temps. Les { opponent } gagnent.
ending-harmless-flag-fall = Partie nulle : les { side } n’ont plus de temps, mais les { opponent } n’auraient jamais pu mater.
ending-resignation = Les { side } ont abandonné. Les { opponent } gagnent.
ending-harmless-resignation = Partie nulle : les { side } ont abandonné, mais les { opponent } n’auraient jamais pu mater.
ending-agreement = Partie nulle : les deux joueurs se sont mis d’accord.
ending-threefold = Partie nulle : la même position est apparue trois fois.
ending-fivefold = Partie nulle : la même position est apparue cinq fois.
ending-fifty-moves = Partie nulle : cinquante coups ont été joués sans prise ni coup de pion.
ending-seventy-five-moves = Partie nulle : soixante-quinze coups ont été joués sans prise ni coup de pion.
king-onto-rook = { $reason } Pour roquer, déplace le roi de deux cases.
