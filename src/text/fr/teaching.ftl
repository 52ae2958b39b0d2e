## One piece

one-piece = Une pièce
welcome = Tape une lettre ou choisis une pièce, puis clique sur une case.
piece-keys = Tape l’initiale anglaise : p (pion), n (cavalier), b (fou), r (tour), q (dame) ou k (roi). En majuscule, la pièce est noire.
how-to-choose = Choisis une pièce à côté de l’échiquier, ou tape son initiale anglaise : p, n, b, r, q ou k. En majuscule, elle est noire.
not-a-piece = La touche « { $letter } » ne donne pas de pièce.
caps-lock = La touche Verr. Maj est activée.
choose-first = Choisis d’abord une pièce.
piece-chosen = Clique sur une case pour y poser { the-colored-piece }.
cannot-stand = Un{ piece-e } { colored-piece } ne peut pas se trouver en { $piece_square }.
pawns-start = { $color ->
    [white] Les pions blancs partent de la rangée 2, et ne reculent jamais.
   *[black] Les pions noirs partent de la rangée 7, et ne reculent jamais.
}
placed-pawn-promotes = Sur la dernière rangée, un pion devient une dame !
countdown = Minuteur
no-countdown = Sans minuteur
countdown-off = Sans minuteur : chaque pièce reste là où tu la poses.
countdown-on = La pièce que tu poses se déplace à la fin du compte à rebours.
countdown-length = Durée du minuteur
    .menu = Durée du minuteur…
countdown-seconds = Secondes
countdown-keep = Valider
countdown-set = { $seconds ->
    [one] Le minuteur dure { $seconds } seconde.
   *[other] Le minuteur dure { $seconds } secondes.
}
move-now = Jouer le coup
keep-moving = En continu

## Ask

ask = Question
reveal = Révéler
ask-on = Posez une pièce, et laissez la classe trouver ses coups.
ask-on-detail = Les croix rouges attendent « Révéler ».
ask-question = Où peut aller { the-colored-piece } en { $piece_square } ?
ask-help = { $squares ->
    [0] Clique sur les cases. « Révéler » montre la réponse.
    [one] { count-of-squares } choisie. « Révéler » montre la réponse.
   *[other] { count-of-squares } choisies. « Révéler » montre la réponse.
}
squares-found = { $found ->
    [one] { $found } case
   *[other] { $found } cases
} sur { $squares }
ask-all-found = Tu as trouvé { squares-found }. Bravo !
ask-some-found = Tu as trouvé { squares-found }.
ask-some-wrong = Tu as trouvé { squares-found }, et tu as fait { $wrong ->
    [one] { $wrong } erreur.
   *[other] { $wrong } erreurs.
}

## Many pieces

many-pieces = Plusieurs pièces
many-pieces-welcome = Ici, les pièces restent en place. Choisis-en une, puis clique sur une case.
many-pieces-welcome-detail = Choisis la main pour déplacer les pièces toi-même.
how-to-move = Clique sur une pièce pour voir ses coups. Puis clique sur une croix rouge, ou fais-y glisser la pièce.
hand-chosen = Maintenant, c’est toi qui déplaces les pièces.
eraser-chosen = Clique sur une pièce pour l’enlever de l’échiquier.
explore = Explorer
position-set-up = La position est en place.
remove = Enlever la pièce active (Plusieurs pièces)
removed = { the-colored-piece-cap } en { $piece_square } a quitté l’échiquier.
clear = Vider l’échiquier
board-cleared = L’échiquier est vide.
starting-position = Position de départ
start-set-up = Toutes les parties commencent ainsi.
pass-turn = Changer le trait
side-to-move = Trait aux { side }
turn-passed = C’est aux { side } de jouer.
one-step-back = Un pas en arrière.
one-step-forward = Un pas en avant.
taking-turns = Les Blancs et les Noirs jouent chacun leur tour.
turns-stop = Les { side } ne peuvent plus jouer : on s’arrête là.
side-wins = Les { side } gagnent !
beginner-rules = Règles pour débutants
beginner-rules-on = Règles pour débutants : prends le roi pour gagner.
beginner-rules-detail = Il n’y a ni échec, ni roque, ni prise en passant, et les pions deviennent des dames.
full-rules-on = Les règles complètes des échecs sont de retour.
always-queen = Toujours une dame

## Drawing, and attacked squares

pen = Crayon
pen-up = Fais glisser pour tracer une flèche, ou touche une case pour l’entourer.
pen-up-detail = Refais le même dessin pour l’effacer. La goutte, en haut, change la couleur.
pen-down = Le crayon est posé.
next-ink = Changer de couleur
ink-chosen = { $ink ->
    [red] Le crayon trace des tirets rouges.
    [blue] Le crayon trace de longs tirets bleus.
    [yellow] Le crayon trace des pointillés jaunes.
   *[green] Le crayon trace des traits verts.
}
rub-out = Effacer les dessins
white-attacks = Montrer les attaques des Blancs
black-attacks = Montrer les attaques des Noirs
attacks-shown = { $color ->
    [white] Les Blancs attaquent les cases marquées d’un point blanc.
   *[black] Les Noirs attaquent les cases marquées d’un carré noir.
}
attacks-both-shown = Les Blancs attaquent les points blancs, et les Noirs les carrés noirs.
attacks-sign = Un panneau jaune signale chaque pièce attaquée qui n’a pas de défenseur.

## Star routes

star-routes = Parcours d’étoiles
stars = Étoiles
try-again = Réessayer
show-best-route = Voir une solution
new-route = Autre parcours
leave-stars = Quitter les étoiles
route-level = Niveau
route-open = Voie libre
route-blockers = Obstacles
route-guards = Gardes
route-par = Objectif : { $moves }
route-task = Ramasse toutes les étoiles avec { the-placed-piece }, en { count-of-moves }.
route-advice-open = Arrête-toi sur une étoile pour la ramasser.
route-advice-blockers = Tes propres pièces te barrent la route, et elles ne bougent pas.
route-advice-guards = Évite les cases attaquées par les gardes noirs.
route-guarded = Pas là : { the-placed-other } surveille { $square }.
route-guard-stands = On ne prend pas les gardes : contourne { the-placed-other }.
route-stars-left = { $stars ->
    [one] Encore { $stars } étoile.
   *[other] Encore { $stars } étoiles.
}
route-perfect = Parfait ! Toutes les étoiles en { count-of-moves }.
route-perfect-detail = « Autre parcours » en propose un nouveau.
route-done = Tu as ramassé toutes les étoiles en { count-of-moves } !
route-done-detail = On peut y arriver en { count-of-moves }. Tu réessaies ?
route-watch = Regarde : on peut y arriver en { count-of-moves }.
route-watched = Il n’y a pas plus court que ce parcours : { count-of-moves }.
route-watched-detail = À toi d’essayer, maintenant.
