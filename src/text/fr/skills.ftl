## The skills: each one's title, what a child who has it can do, and a nudge that gives no answer away.

skill-title = { $skill ->
    [square-names] Le nom des cases
    [pawn-moves] La marche du pion
    [rook-moves] La marche de la tour
    [bishop-moves] La marche du fou
    [queen-moves] La marche de la dame
    [knight-moves] La marche du cavalier
    [star-route] Prévoir un chemin
    [king-moves] La marche du roi
    [what-it-can-take] Ce qu’une pièce peut prendre
    [find-the-capture] Trouver une prise
    [attackers] Voir les attaquants
    [make-an-attack] Attaquer
    [defenders] Voir les défenseurs
    [free-capture] Prendre une pièce sans défense
    [move-away] Fuir l’attaque
    [good-swap] Un bon échange
    [check] Faire échec
    [flee-check] Fuir l’échec
    [block-check] Parer un échec
    [take-the-checker] Prendre la pièce qui fait échec
    [mate-in-one] Mat en un coup
    [back-rank-mate] Le mat du couloir
    [supported-mate] Le baiser de la mort
    [smothered-mate] Le mat à l’étouffée
    [arabian-mate] Le mat arabe
    [avoid-stalemate] Mat, et pas pat
    [castling] Le roque
    [promotion] La promotion
    [en-passant] La prise en passant
    [read-moves] Lire les coups
    [ladder-mate] Le mat de l’escalier
    [queen-mate] Le mat avec la dame
    [rook-mate] Le mat avec la tour
    [stop-mate] Parer un mat
    [fork] La fourchette
    [pin] Le clouage
    [skewer] L’enfilade
    [discovered-attack] L’attaque à la découverte
    [mate-in-two] Mat en deux coups
    [square-of-the-pawn] Le carré du pion
    [opposition] L’opposition
    [counting-attackers] Compter les attaquants
    [protect] Protéger
    [interpose] Interposer
    [take-the-attacker] Prendre l’attaquant
    [see-the-threat] Voir les menaces
    [knight-fork] La fourchette de cavalier
    [queen-fork] L’attaque double de la dame
    [pawn-fork] La fourchette de pion
    [attack-the-pinned] Exploiter un clouage
    [remove-the-defender] Éliminer le défenseur
    [lure-away] La déviation
    [chase-away] Chasser le défenseur
    [lure-in] L’attraction
    [double-check] L’échec double
    [trap-a-piece] Enfermer une pièce
    [in-between-move] Le coup intermédiaire
    [mate-in-three] Mat en trois coups
    [swap-and-run] Échanger quand on mène
    [rook-against-pawn] Tour contre pion
   *[stalemate-trick] Le piège du pat
}
skill-can = { $skill ->
    [square-names] trouver une case par son nom
    [pawn-moves] déplacer le pion et prendre avec lui
    [rook-moves] déplacer la tour
    [bishop-moves] déplacer le fou
    [queen-moves] déplacer la dame
    [knight-moves] déplacer le cavalier
    [star-route] prévoir plusieurs coups avec une pièce
    [king-moves] déplacer le roi sans le mettre en danger
    [what-it-can-take] voir ce qu’une pièce peut prendre
    [find-the-capture] trouver la pièce qui peut prendre
    [attackers] voir quelles pièces en attaquent une autre
    [make-an-attack] trouver une case d’où attaquer une pièce
    [defenders] voir quelles pièces en défendent une autre
    [free-capture] prendre une pièce que rien ne défend
    [move-away] mettre à l’abri une pièce attaquée
    [good-swap] donner une petite pièce contre une plus forte
    [check] faire échec
    [flee-check] sortir le roi de l’échec
    [block-check] couvrir un échec
    [take-the-checker] prendre la pièce qui fait échec
    [mate-in-one] faire mat en un coup
    [back-rank-mate] faire le mat du couloir
    [supported-mate] faire mat avec la dame protégée
    [smothered-mate] mater un roi enfermé par ses propres pièces
    [arabian-mate] faire mat avec la tour et le cavalier
    [avoid-stalemate] distinguer le mat du pat
    [castling] savoir quand le roque est permis
    [promotion] mener un pion à dame
    [en-passant] prendre en passant
    [read-moves] lire un coup noté
    [ladder-mate] faire mat avec deux tours
    [queen-mate] faire mat avec le roi et la dame
    [rook-mate] faire mat avec le roi et la tour
    [stop-mate] voir venir un mat et le parer
    [fork] attaquer deux pièces à la fois
    [pin] gagner une pièce qui ne peut pas s’écarter
    [skewer] chasser une pièce pour gagner celle qui est derrière
    [discovered-attack] démasquer une attaque en jouant une autre pièce
    [mate-in-two] trouver un mat en deux coups
    [square-of-the-pawn] savoir si un roi rattrape un pion
    [opposition] gagner ou sauver une finale de pions avec le roi
    [counting-attackers] compter attaquants et défenseurs avant de prendre
    [protect] protéger une pièce qui ne peut pas fuir
    [interpose] placer une pièce en travers d’une attaque
    [take-the-attacker] parer une menace en prenant l’attaquant
    [see-the-threat] voir quelles pièces sont vraiment en danger
    [knight-fork] faire une fourchette avec le cavalier
    [queen-fork] attaquer deux cibles à la fois avec la dame
    [pawn-fork] faire une fourchette avec un pion
    [attack-the-pinned] attaquer encore une pièce clouée
    [remove-the-defender] prendre un défenseur, puis ce qu’il défendait
    [lure-away] détourner un défenseur de sa tâche
    [chase-away] chasser un défenseur
    [lure-in] attirer une pièce sur une mauvaise case
    [double-check] faire échec avec deux pièces à la fois
    [trap-a-piece] gagner une pièce qui n’a plus de case
    [in-between-move] glisser un coup plus fort avant le coup évident
    [mate-in-three] trouver un mat en trois coups
    [swap-and-run] échanger les pièces pour faire passer un pion
    [rook-against-pawn] arrêter un pion avec la tour, et le gagner
   *[stalemate-trick] sauver par le pat une partie perdue
}
skill-nudge = { $skill ->
    [square-names] D’abord la lettre, puis le chiffre.
    [pawn-moves] Le pion avance tout droit et prend en diagonale.
    [rook-moves] La tour va tout droit et ne saute jamais.
    [bishop-moves] Le fou va en diagonale et ne saute jamais.
    [queen-moves] Regarde dans les huit directions.
    [knight-moves] Deux pas tout droit, un pas de côté.
    [star-route] Prévois d’abord tout le chemin. Ne t’arrête jamais là où on peut te prendre.
    [king-moves] Un seul pas, et jamais là où on peut le prendre.
    [what-it-can-take] Suis chacun de ses chemins jusqu’au bout.
    [find-the-capture] Interroge tes pièces une par une.
    [attackers] Regarde depuis cette pièce, dans toutes les directions.
    [make-an-attack] Pense un coup plus loin.
    [defenders] Si on la prend, qui peut reprendre ?
    [free-capture] Quelle pièce n’a pas de défenseur ?
    [move-away] Une de tes pièces est en danger. Trouve-lui une case sûre.
    [good-swap] Compte les points : prends plus que tu ne donnes.
    [check] Quelle pièce peut attaquer le roi ?
    [flee-check] Où ton roi est-il à l’abri ?
    [block-check] Une pièce amie peut-elle aider ton roi ?
    [take-the-checker] Regarde bien la pièce qui fait échec.
    [mate-in-one] Regarde tous les échecs. Lequel ne laisse aucune issue ?
    [back-rank-mate] Le roi est gêné par ses propres pièces.
    [supported-mate] Deux de tes pièces doivent travailler ensemble.
    [smothered-mate] Le roi n’a pas du tout de place.
    [arabian-mate] Le roi est dans le coin. Deux pièces suffisent.
    [avoid-stalemate] Attention : sans coup et sans échec, la partie est nulle.
    [castling] Le roi n’a pas encore bougé, ni la tour qui est dans son coin.
    [promotion] Un pion est presque au bout. Profites-en !
    [en-passant] Regarde le dernier coup.
    [read-moves] La majuscule, c’est la pièce.
    [ladder-mate] Une tour enferme le roi, l’autre fait échec.
    [queen-mate] La dame a besoin de son roi. Attention au pat !
    [rook-mate] Ton roi doit garder les sorties.
    [stop-mate] Ton adversaire menace de faire mat. Empêche-le !
    [fork] Attaque deux cibles à la fois.
    [pin] Cherche deux pièces adverses sur une même ligne.
    [skewer] Attaque une pièce forte qui en cache une autre.
    [discovered-attack] Une de tes pièces en cache une autre. Joue-la avec une menace.
    [mate-in-two] Essaie d’abord les échecs, et pense à chaque réponse.
    [square-of-the-pawn] C’est une course. Pense au carré du pion.
    [opposition] Oblige l’autre roi à céder le passage.
    [counting-attackers] Où as-tu plus d’attaquants qu’il n’y a de défenseurs ?
    [protect] Une de tes pièces est en danger. Envoie-lui de l’aide.
    [interpose] Une de tes pièces est en danger. Peux-tu fermer la ligne ?
    [take-the-attacker] Tu es attaqué, et fuir ne suffit pas.
    [see-the-threat] Attaquée ne veut pas toujours dire en danger. Compte !
    [knight-fork] Cherche deux cibles à un saut de la même case.
    [queen-fork] Cherche une pièce sans défenseur, et une deuxième cible.
    [pawn-fork] Cherche deux pièces adverses séparées par une case.
    [attack-the-pinned] Une pièce est clouée et ne peut pas fuir. Profites-en.
    [remove-the-defender] Ce que tu veux est défendu. Débarrasse-toi d’abord du défenseur.
    [lure-away] Un défenseur a deux tâches. Il ne peut pas faire les deux.
    [chase-away] Oblige un défenseur à quitter son poste.
    [lure-in] Donne quelque chose maintenant, pour gagner plus ensuite.
    [double-check] Contre deux échecs à la fois, seul le roi peut bouger.
    [trap-a-piece] Quelle pièce adverse n’a aucune case sûre ?
    [in-between-move] Avant de prendre, y a-t-il autre chose à faire ?
    [mate-in-three] Ne laisse pas souffler le roi.
    [swap-and-run] Imagine l’échiquier avec seulement les rois et les pions.
    [rook-against-pawn] Arrête le pion, sans le payer trop cher.
   *[stalemate-trick] Tu as beaucoup de retard. Peux-tu encore faire nulle ?
}
