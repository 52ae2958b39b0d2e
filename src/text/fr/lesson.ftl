## What a task asks

prompt-squares = { $squares ->
    [one] Trouve la case.
    [2] Trouve les deux cases.
   *[other] Trouve les { $squares } cases.
}
prompt-stars = Ramasse toutes les étoiles, avec le moins de coups possible.
prompt-capture = Aux { side } de jouer. Prends une pièce.
prompt-check = Aux { side } de jouer. Fais échec.
prompt-escape = Les { side } sont en échec. Sauve leur roi !
prompt-mate = { $moves ->
    [one] Aux { side } de jouer. Fais échec et mat.
   *[other] Aux { side } de jouer. Fais mat en { $moves } coups.
}
prompt-line = Aux { side } de jouer. Trouve le meilleur coup.

query-named = Trouve { $square }.
query-prey = Quelles pièces { the-placed-piece } peut-{ piece-subject } prendre ?
query-attackers = Quelles pièces attaquent { the-placed-piece } ?
query-defenders = Quelles pièces défendent { the-placed-piece } ?
query-attacked = Quelles pièces { color-feminine }s sont attaquées ?
query-undefended = Quelles pièces { color-feminine }s n’ont pas de défenseur ?
query-pinned = Quelles pièces { color-feminine }s sont clouées devant leur roi ?
query-passed = Quels pions sont passés ?
query-aims = Où { the-placed-piece } peut-{ piece-subject } aller pour attaquer { the-other } ?
query-movable = Quelle pièce { color-feminine } peut encore bouger ?
query-written = Les { side } notent { $name }. Trouve la case de départ et la case d’arrivée de ce coup.
one-more = Un de plus

## Why a square does not answer the question

objection-no-defence = Pas cette pièce : { the-piece } ne défend pas { the-placed-other }.
objection-safe = Pas cette pièce : rien n’attaque { the-placed-piece }.
objection-not-pinned = Pas cette pièce : { the-placed-piece } n’est pas seul{ piece-e } entre son roi et un attaquant.
objection-not-passed = Pas celui-là : il doit encore dépasser le pion en { $square }.
objection-no-aim = Depuis { $piece_square }, { the-piece } n’attaque pas { the-other }.
objection-stuck = Pas cette pièce : { the-placed-piece } ne peut pas bouger.

## Why the right move works

motif-free-capture = Personne ne peut reprendre : tu gagnes { the-other } sans rien donner.
motif-good-swap = Tu gagnes { $gain ->
    [one] { $gain } point
   *[other] { $gain } points
}, et tu en donnes { $cost }.
motif-fork = Une fourchette ! { the-piece-cap } attaque à la fois { the-other } et { the-second }.
motif-fork-of-twins = Une fourchette ! { the-piece-cap } attaque { the-placed-other }, et aussi { $other ->
    [rook] celle
    [queen] celle
   *[masculine] celui
} qui est en { $square }.
motif-pin = Un clouage ! { the-other-cap } est cloué{ other-e } devant { the-second }.
motif-skewer = Une enfilade ! { the-other-cap } doit bouger, et { the-second } se trouve derrière.
motif-discovery = Une attaque à la découverte ! Maintenant, { the-placed-piece } attaque { the-other }.

## The first hint

idea-mate = Cherche un échec où le roi ne peut pas fuir, et où personne ne peut bloquer ni prendre.
idea-sacrifice = Courage : donne une pièce, pour gagner encore mieux.
idea-fork = Cherche un coup qui attaque deux cibles à la fois.
idea-promotion = Un de tes pions est presque au bout du chemin.
idea-uncover = Écarte une pièce, et celle qui est derrière fera échec.
idea-check = Commence par un échec : l’adversaire n’aura pas beaucoup de choix.
idea-free-capture = Une des pièces adverses n’a pas de défenseur.
idea-capture = Regarde tes pièces une par une. Que peuvent-elles prendre ?
idea-rescue = Une de tes pièces est en danger.
idea-quiet = Ce n’est ni un échec ni une prise. Cherche un coup qui prépare quelque chose.
idea-flee = Ton roi peut aller sur une case sûre.
idea-block = Tu peux bloquer l’échec avec une pièce.
idea-take-the-checker = Tu peux prendre la pièce qui fait échec.
idea-aim-at-king = Pars du roi adverse. Depuis quelles cases pourrais-tu l’attaquer ?
idea-route = Réfléchis à l’envers : depuis quelles cases peux-tu arriver sur une étoile ?

## Why a task cannot be judged

task-no-right-answer = L’exercice n’a pas de bonne réponse dans cette position.
task-too-hard = Il y a trop de possibilités pour les essayer toutes : retirez des pièces ou des étoiles.
task-needs-page = Cet exercice dépend d’une page de leçon : il ne suffit pas, à lui seul, pour juger un coup.
task-unknown = « { $text } » n’est pas un exercice. Les exercices sont show, moves CASE, squares CASE…, stars CASE… (jusqu’à { $most }), capture, check, escape, mate 1 à mate 3, line, et play suivi de l’un de ces noms : { $list }.

## For the maker of a page

advice-impossible = Cette position est impossible. { $reason }
advice-no-mate = Les { side } n’ont pas de mat en { count-of-moves } ici. Si le trait est aux { opponent }, jouez leur coup sur l’échiquier.
advice-no-line = Jouez la réponse sur l’échiquier.
advice-wrong-answer = Votre réponse { $name } ne résout pas l’exercice. { $reason }
advice-solutions = { $count ->
    [one] Il y a { $count } solution : { $list }.
   *[other] Il y a { $count } solutions : { $list }. Toutes sont acceptées.
}
advice-rival = { $name } vaut votre coup : c’est une deuxième solution. Jouez-la et marquez-la « Juste aussi », ou changez la position.
query-in-danger = Quelles pièces { color-feminine }s sont en danger ?
query-safe = Où { the-placed-piece } peut-{ piece-subject } aller sans qu’on puisse { piece-object } prendre ?
query-is-it-mate = Les { side } sont-ils mat ? Si oui, marque leur roi. Sinon, marque la case d’arrivée du coup qui pare l’échec.
query-is-it-stalemate = Les { side } sont-ils pat ? Si oui, marque leur roi. Sinon, marque la case où ils peuvent encore jouer.
query-mate-threat = Les { side } menacent de faire mat. Marque la pièce qui jouerait, et sa case d’arrivée.
query-threat = Quelle est la plus forte menace des { side } ? Marque la pièce qui jouerait, et sa case d’arrivée.
objection-unsafe = En { $piece_square }, { the-placed-other } pourrait prendre { the-piece }.
objection-not-over = La partie n’est pas finie : les { side } ont encore un coup.
objection-no-move = Aucun coup n’est permis en { $square }.
hint-every-piece = Demande d’abord au roi, puis à chaque autre pièce : peux-tu bouger ?
upshot-mate = C’est échec et mat.
upshot-stalemate = C’est pat.
upshot-a-move-is-left = Ce n’est pas fini : { the-placed-piece } peut aller en { $square }.
upshot-threat = La menace : { the-placed-piece } va en { $square }.
