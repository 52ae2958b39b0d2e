rule-book = Règles du jeu
example = Exemple
example-way-back = « Revenir » ramène ta position.
book-contents = Sommaire
book-rules = Règles
book-rule = La règle
book-show-me = Montre-moi

chapter-the-board = L’échiquier

rule-squares-have-names = Les cases ont un nom
    .text = L’échiquier a 64 cases. Les lignes couchées sont les rangées, numérotées de 1 à 8. Les lignes debout sont les colonnes, avec les lettres de a à h. Le nom d’une case, c’est sa lettre, puis son chiffre.
    .example = La tour est en e4 : colonne e, rangée 4. Ses croix montrent cette colonne et cette rangée.
rule-setting-up = La position de départ
    .text = Chaque joueur a une case claire dans le coin à sa droite. Les tours vont dans les coins, puis viennent les cavaliers, puis les fous. La dame se place sur sa couleur, à côté du roi. Les Blancs commencent, puis chacun joue à son tour.
    .example = La dame blanche est sur une case claire, et la dame noire sur une case foncée.

chapter-the-pieces = Les pièces

rule-the-rook = La tour
    .text = La tour glisse vers le haut, le bas ou les côtés, aussi loin qu’elle veut. Elle ne saute jamais par-dessus une pièce.
    .example = La tour glisse jusqu’à ce que son propre pion, en d6, lui barre la route.
rule-the-bishop = Le fou
    .text = Le fou glisse en diagonale, aussi loin qu’il veut. Il reste sur la même couleur pendant toute la partie.
    .example = Ce fou ne visitera jamais que des cases foncées.
rule-the-queen = La dame
    .text = La dame se déplace comme une tour ou comme un fou, à son choix. C’est la pièce la plus forte.
    .example = Depuis le centre, la dame atteint 27 cases.
rule-the-king = Le roi
    .text = Le roi fait un seul pas, dans n’importe quelle direction. Il est lent, mais c’est lui que tu dois protéger.
    .example = Le roi peut aller sur chacune des 8 cases qui l’entourent.
rule-the-knight = Le cavalier
    .text = Le cavalier se déplace en forme de L : deux cases tout droit, puis une sur le côté. C’est la seule pièce qui saute par-dessus les autres.
    .example = Les pions n’arrêtent pas le cavalier : il saute par-dessus.
rule-the-pawn = Le pion
    .text = Le pion avance d’une case, et ne recule jamais. À son tout premier coup, il peut avancer de deux cases.
    .example = Ce pion n’a pas encore bougé : il peut avancer d’une case ou de deux.

chapter-capturing = La prise

rule-taking-a-piece = Prendre une pièce
    .text = Pour prendre, va sur la case d’une pièce adverse et retire cette pièce de l’échiquier. On n’est pas obligé de prendre dès qu’on le peut. Tu ne peux pas prendre tes propres pièces.
    .example = La tour prend la place du cavalier.
rule-how-a-pawn-captures = Comment prend le pion
    .text = Le pion prend en avançant d’une case en diagonale. Une pièce placée juste devant lui ne fait que le bloquer.
    .example = Le pion peut prendre le cavalier ou le fou, mais pas la tour qui est devant lui.
rule-what-pieces-are-worth = La valeur des pièces
    .text = Un pion vaut 1 point. Un cavalier ou un fou en vaut 3, une tour 5 et une dame 9. Les points t’aident à choisir un bon échange, mais seul l’échec et mat fait gagner la partie.
    .example = Les Blancs donnent un cavalier, 3 points, contre une tour, 5 points : c’est un bon échange.

chapter-check = L’échec

rule-what-check-is = Qu’est-ce qu’un échec ?
    .text = Un roi attaqué est en échec. Il faut parer l’échec tout de suite, et il y a trois façons de le faire.
    .example = La tour attaque le roi. C’est un échec.
rule-way-1-move-away = Parade 1 : fuir
    .text = La première façon de parer un échec, c’est de mettre le roi sur une case qui n’est pas attaquée.
    .example = Le roi quitte la colonne de la tour.
rule-way-2-block = Parade 2 : bloquer
    .text = La deuxième façon de parer un échec, c’est de placer une pièce entre l’attaquant et le roi. On ne peut pas bloquer l’échec d’un cavalier.
    .example = Le fou se place entre la tour et le roi.
rule-way-3-capture = Parade 3 : prendre
    .text = La troisième façon de parer un échec, c’est de prendre la pièce qui fait échec.
    .example = Le fou prend la tour qui faisait échec.
rule-no-walking-into-check = On ne se met pas en échec
    .text = Un roi n’a jamais le droit d’aller sur une case attaquée. Les deux rois ne peuvent donc jamais se toucher.
    .example = La tour surveille toute la colonne d.
rule-a-pinned-piece = Une pièce clouée
    .text = Une pièce qui sert de bouclier à son roi contre une attaque est clouée. Elle n’a pas le droit de quitter cette ligne.
    .example = Si le cavalier bougeait, son roi serait en échec.
rule-checkmate = Échec et mat
    .text = Quand un roi est en échec et que rien ne peut le sauver, il est échec et mat. La partie est finie, et le joueur qui a fait mat a gagné.
    .example = Le roi ne peut pas fuir, et rien ne peut bloquer ni prendre la tour.

chapter-castling = Le roque

rule-castling-short = Le petit roque
    .text = Une fois par partie, tu peux déplacer deux pièces d’un seul coup. Le roi fait deux pas vers une tour, et la tour saute par-dessus lui. Déplace d’abord le roi.
    .example = Le roi va en g1, et la tour en f1.
rule-castling-long = Le grand roque
    .text = Tu peux aussi roquer avec la tour la plus éloignée. Là encore, le roi ne fait que deux pas.
    .example = Le roi va en c1, et la tour en d1.
rule-not-past-a-piece = Pas si une pièce gêne
    .text = Toutes les cases entre le roi et la tour doivent être vides.
    .example = Il faut d’abord sortir le fou.
rule-not-after-the-king-has-moved = Pas si le roi a bougé
    .text = Une fois que le roi a bougé, il ne peut plus jamais roquer, même s’il revient à sa place.
    .example = Ce roi est allé en e2, puis il est revenu.
rule-not-after-the-rook-has-moved = Pas si la tour a bougé
    .text = Tu ne peux pas roquer avec une tour qui a bougé, même si elle revient à sa place. Avec l’autre tour, c’est encore possible.
    .example = Cette tour est allée en g1, puis elle est revenue.
rule-not-out-of-check = Pas pour parer un échec
    .text = Tu ne peux pas roquer quand ton roi est en échec.
    .example = Les Blancs doivent parer l’échec autrement.
rule-not-through-check = Pas à travers un échec
    .text = Le roi n’a pas le droit de passer par une case attaquée.
    .example = Le fou surveille f1.
rule-not-into-check = Pas pour arriver en échec
    .text = Le roi n’a pas le droit d’arriver sur une case attaquée.
    .example = Le fou surveille g1.

chapter-pawn-tricks = Les secrets du pion

rule-promotion = La promotion
    .text = Un pion qui atteint la dernière rangée se transforme en dame, en tour, en fou ou en cavalier. C’est toi qui choisis, et tu peux avoir plusieurs dames.
    .example = Le pion arrive au bout de l’échiquier.
rule-en-passant = La prise en passant
    .text = Si un pion avance de deux cases et arrive à côté d’un pion adverse, celui-ci peut le prendre comme s’il n’avait avancé que d’une case. Il l’attrape au passage : c’est la prise « en passant ».
    .example = Le pion noir passe en courant, et le pion blanc l’attrape en d6.
rule-en-passant-now-or-never = En passant : maintenant ou jamais
    .text = On ne peut prendre en passant qu’au coup qui suit, pas plus tard.
    .example = Les Blancs ont d’abord joué leur roi : l’occasion est passée.

chapter-draws = La partie nulle

rule-stalemate = Le pat
    .text = Si c’est à toi de jouer, que tu n’es pas en échec et que tu n’as aucun coup permis, tu es pat. Personne ne gagne : la partie est nulle.
    .example = Le roi noir n’est pas attaqué, mais il ne peut aller nulle part.
rule-too-few-pieces = Pas assez de pièces
    .text = Si personne n’a assez de pièces pour faire échec et mat, la partie est nulle. Un roi avec un seul fou, ou avec un seul cavalier, ne suffit pas.
    .example = À part les rois, il ne reste qu’un fou : la partie est nulle.
rule-the-same-position-again = Encore la même position
    .text = Si la même position apparaît trois fois, un joueur peut réclamer la nulle. La cinquième fois, la partie est nulle sans qu’on le demande.
    .example = Les cavaliers font deux allers-retours : la première position apparaît donc trois fois.
rule-fifty-moves = Les cinquante coups
    .text = Si chaque joueur joue cinquante coups sans prise ni coup de pion, on peut réclamer la nulle. Après soixante-quinze coups, la partie est nulle sans qu’on le demande.
    .example = Voici le cinquantième coup sans prise ni coup de pion.
rule-agreeing-to-a-draw = La nulle d’un commun accord
    .text = Un joueur peut proposer la nulle. Si l’autre accepte, la partie s’arrête là. Sinon, elle continue.
    .example = Les pions sont bloqués et les rois ne peuvent pas passer : les joueurs peuvent se mettre d’accord pour faire nulle.
