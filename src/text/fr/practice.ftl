## The mini-games and drills

shelf-mini-games = Mini-jeux
shelf-drills = Finales d’entraînement
practice-title = { $game ->
    [chess] Une partie d’échecs
    [pawn-war] La bataille des pions
    [rook-v-pawns] Tour contre pions
    [bishop-v-pawns] Fou contre pions
    [knight-v-pawns] Cavalier contre pions
    [queen-v-pawns] Dame contre pions
    [kings-and-pawns] Rois et pions
    [corner-the-queen] La dame au coin
    [eight-queens] Les huit dames
    [knights-tour] Le parcours du cavalier
    [name-the-square] Nomme la case
    [two-rooks] Mat avec deux tours
    [queen-mate] Mat avec la dame
    [rook-mate] Mat avec une tour
   *[king-and-pawn] Roi et pion
}
practice-goal = { $game ->
    [chess] Celui qui fait mat gagne.
    [pawn-war] Mène un pion jusqu’au bout, ou prends tous les pions adverses.
    [rook-v-pawns] La tour doit prendre tous les pions, avant que l’un d’eux n’arrive au bout ou ne la prenne.
    [bishop-v-pawns] Le fou doit prendre tous les pions, avant que l’un d’eux n’arrive au bout ou ne le prenne.
    [knight-v-pawns] Le cavalier doit prendre tous les pions, avant que l’un d’eux n’arrive au bout ou ne le prenne.
    [queen-v-pawns] La dame doit prendre tous les pions, avant que l’un d’eux n’arrive au bout ou ne la prenne.
    [kings-and-pawns] Mène un pion jusqu’au bout avant ton adversaire, et veille sur ton roi.
    [corner-the-queen] Chacun son tour déplace la dame vers la gauche, vers le bas, ou les deux : qui l’amène en a1 gagne.
    [eight-queens] Place huit dames sans qu’aucune n’en attaque une autre.
    [knights-tour] Saute sur toutes les cases, mais jamais deux fois sur la même.
    [name-the-square] Combien de cases la classe peut-elle trouver en une minute ?
    [two-rooks] Fais mat avec les deux tours, sans en perdre une seule.
    [queen-mate] Fais mat avec le roi et la dame, et attention au pat.
    [rook-mate] Fais mat avec le roi et la tour.
   *[king-and-pawn] Conduis le pion sain et sauf jusqu’au bout.
}
practice-unsuited = { $game ->
    [chess] Pour ce jeu, il faut les deux rois, dans une position légale.
    [pawn-war] Pour ce jeu, il faut des pions des deux couleurs, sans roi ni dame.
    [kings-and-pawns] Pour ce jeu, il faut les deux rois et des pions, sans dame.
    [corner-the-queen] Pour ce jeu, il faut une dame du camp qui a le trait, et rien d’autre.
    [eight-queens] Pour ce jeu, il faut huit dames au plus, et rien d’autre.
    [knights-tour] Pour ce jeu, il faut un cavalier, et rien d’autre.
    [two-rooks] Pour cette finale, il faut un roi et deux tours contre un roi seul, dans une position légale.
    [queen-mate] Pour cette finale, il faut un roi et une dame contre un roi seul, dans une position légale.
    [rook-mate] Pour cette finale, il faut un roi et une tour contre un roi seul, dans une position légale.
    [king-and-pawn] Pour cette finale, il faut un roi et un pion contre un roi seul, dans une position légale.
   *[against-pawns] Pour ce jeu, il faut sa pièce dans un camp, des pions dans l’autre, et rien de plus.
}
task-play = Jeu : { practice-title }
play-again = Rejouer
new-start = Autre position
form-stuck = Un camp qui ne peut plus jouer
stuck-loses = Perd
stuck-draws = Fait nulle
form-crossing = Un pion arrivé au bout
crossing-at-once = Gagne aussitôt
crossing-must-survive = Ne gagne que s’il n’est pas pris
goal-stuck-draws = Si on ne peut plus jouer, la partie est nulle.
goal-must-survive = Le pion ne doit pas se faire prendre à l’arrivée.
moved-the-queen = Les { side } ont joué la dame de { $from } en { $square }.
only-towards-the-corner = Dans ce jeu, la dame ne peut aller que vers la gauche, vers le bas, ou les deux à la fois.
engine-mini-game = Le moteur { $program } ne connaît pas les mini-jeux : choisissez l’un des niveaux.

## Why one ends

finish-crossed = Un pion { color } est arrivé au bout : les { side } gagnent !
finish-all-taken = Les { side } ont pris tous les pions : ils gagnent !
finish-piece-taken = { the-piece-cap } a été pris{ piece-e } : les { side } gagnent !
finish-stuck = Les { side } ne peuvent plus jouer : les { opponent } gagnent !
finish-stuck-draw = Les { side } ne peuvent plus jouer : la partie est nulle.
finish-cornered = Les { side } ont amené la dame dans le coin : ils gagnent !
finish-lost = { $piece ->
    [pawn] Le roi a attrapé le pion.
   *[other] Le roi a pris { the-piece }.
}
finish-too-slow = Cinquante coups ont été joués sans mat : la partie est nulle.

## Drills

drill-par = Objectif : { count-of-moves }. Déjà joués : { $made }.
drill-no-par = Contre la meilleure défense, on ne peut pas gagner ici.
drill-at-par = Réussi en { count-of-moves } : personne ne peut faire plus vite !
drill-over-par = Réussi en { count-of-moves }. L’objectif est de { $par } : peux-tu t’en rapprocher ?
drill-won = Réussi en { count-of-moves }.
drill-stalemate = Laisse toujours une case au roi, jusqu’au moment du mat. « Revenir » reprend ton coup.
drill-lost = { $piece ->
    [pawn] Fais passer ton roi devant, et garde le pion près de lui.
   *[other] Ne place une pièce à côté du roi que si elle est défendue.
} « Revenir » reprend ton coup.
drill-slipped = La victoire s’est envolée : le roi peut maintenant arrêter le pion. « Revenir » reprend ton coup.
drill-too-slow = À chaque coup, laisse moins de place au roi, et amène le tien en renfort.

## The games for one

solo = Entraînement
leave-solo = Quitter le jeu
start-again = Recommencer
queens-tally = { $count } sur 8
queens-begin = Clique sur une case pour y poser une dame.
queens-how = Clique sur une dame pour l’enlever, ou fais-la glisser.
queens-safe = { $count ->
    [one] { $count } dame est en sécurité.
   *[other] { $count } dames sont en sécurité.
}
queens-clash = Les dames en { $square } et en { $second } s’attaquent.
queens-full = Il y a déjà huit dames : déplaces-en une, ou enlèves-en une.
queens-solved = Huit dames, et aucune n’en attaque une autre. Bravo !
queens-hint-add = Essaie une dame en { $square }.
queens-hint-remove = Comme ça, les huit ne tiendront pas. Enlève la dame en { $square }.
tour-tally = { $count } sur 64
tour-begin = Clique sur la case de départ du cavalier.
tour-begin-detail = Un coin est un bon choix.
tour-left = Encore { count-of-squares } à visiter.
tour-advice = Visite les coins et les bords sans tarder.
tour-visited = Le cavalier est déjà passé en { $square }.
tour-stuck = Le cavalier est coincé après { count-of-squares }.
tour-stuck-detail = « Revenir » reprend ton coup, pour essayer un autre chemin.
tour-solved = Les 64 cases y sont. Bravo !
tour-hint = Essaie { $square } : de là, tu peux encore toutes les visiter.
tour-hint-tightest = Essaie { $square }, la case qui a le moins de sorties.
tour-hint-tightest-detail = D’ici, le parcours complet semble impossible. « Revenir » reprend ton coup.
name-it = Nommer
find-it = Trouver
race-start = Lancer la course
race-right = Juste !
race-ready = À vos marques ! La course dure une minute.
race-how-to-name = La classe nomme la case entourée. Tapez sa réponse, ou appuyez sur « Juste ! ».
race-how-to-find = Le nom d’une case s’affiche, et tu cliques sur cette case.
race-name = Quelle case est entourée ?
race-find = Trouve { $square }.
race-was = Oui, c’était { $square }.
race-not-named = Ce n’est pas { $square }. Descends jusqu’à la lettre, puis cherche le chiffre sur le côté.
race-not-found = Ça, c’est { $square }.
race-paused = La course est en pause.
race-over = Temps écoulé : { count-of-squares } { $squares ->
    [one] trouvée
   *[other] trouvées
} !
race-record = C’est un nouveau record !
race-standing = Secondes restantes : { $seconds }
race-score = Trouvées : { $count }
race-best = Record : { $count }
