## Worksheets

sheet-moves = Marque les coups
sheet-moves-instruction = Regarde la pièce encadrée. Fais une croix sur chaque case où elle peut aller. Les prises comptent aussi ! Les pions blancs montent, et les pions noirs descendent.
sheet-captures = Trouve les prises
sheet-captures-instruction = Regarde la pièce blanche encadrée. Entoure chaque pièce noire qu’elle peut prendre en un coup. Attention : un roi ne prend jamais une pièce protégée.
sheet-routes = Parcours d’étoiles
sheet-routes-instruction = Pose la pièce encadrée sur chaque étoile, avec le moins de coups possible. Trace ton parcours. Ne prends rien, et ne t’arrête jamais sur une case attaquée par les Noirs. Tout en haut, un pion devient une dame.
sheet-escape = Pare l’échec
sheet-escape-instruction = Le roi blanc est en échec ! Trace une flèche pour chaque coup qui le sauve. Tu peux fuir avec le roi, bloquer l’échec ou prendre l’attaquant.
sheet-mate = Mat en un coup
sheet-mate-instruction = C’est aux Blancs de jouer. Trouve le seul coup qui fait échec et mat : le roi noir est attaqué, et rien ne peut le sauver. Trace une flèche, et écris le coup.
sheet-own = Problèmes d’échecs
sheet-own-instruction = Sur chaque échiquier, regarde à qui c’est de jouer. Trace tes coups avec des flèches, et écris ta réponse sur la ligne. Les pions blancs montent, et les pions noirs descendent.
sheet-lesson-instruction = Lis la consigne au-dessus de chaque échiquier. Dessine ta réponse sur l’échiquier, et écris-la sur la ligne. Les pions blancs montent, et les pions noirs descendent.
sheet-footer = Demoboard · { $title } · graine { $seed }
sheet-name = Prénom :
sheet-key = Corrigé
sheet-page = Page { $number } sur { $pages }
sheet-answers-page = Corrigé { $number } sur { $pages }

## Above a diagram

heading-piece = { piece-title } { $color ->
    [white] { piece-white }
   *[black] noir{ piece-e }
} en { $piece_square }
heading-moves = Fais une croix partout où { the-colored-piece } en { $piece_square } peut aller.
heading-in-check = Les { side } sont en échec

## Before the line that a child writes on

blank-squares = Combien de cases ?
blank-captures = Combien de prises ?
blank-moves = Combien de coups ?
blank-ways = Combien de parades ?
blank-mate = Échec et mat :
blank-answer = Réponse :

## The answer key. $list is squares or moves.

key-squares = { $squares ->
    [0] { count-of-squares }
   *[other] { count-of-squares } : { $list }
}
key-captures = { $captures ->
    [0] 0 prise
    [one] { $captures } prise : { $list }
   *[other] { $captures } prises : { $list }
}
key-route = { count-of-moves }. Par exemple : { $list }
key-ways = { $ways ->
    [one] { $ways } parade.
   *[other] { $ways } parades.
}
key-flee = Fuir :{ "\u00A0" }{ $list }.
key-block = Bloquer :{ "\u00A0" }{ $list }.
key-capture = Prendre :{ "\u00A0" }{ $list }.
key-mate = { $name } : { the-piece } va de { $piece_square } en { $square }.
key-other-mate = Ou { $name } : { the-piece } va de { $piece_square } en { $square }.
key-forced-mate = { $list } force le mat en { $moves }, par exemple { $line }
key-either = { $one } ou { $another }
key-line = { $list }, par exemple { $line }
key-trap = Pas { $name } (en gris). { $reason }
key-no-answer = Cet exercice n’a pas de solution. { $reason }
key-checkmate = C’est échec et mat.
key-stalemate = C’est pat.
key-no-move = Il n’y a aucun coup légal.
key-legal-moves = { $moves ->
    [one] { $moves } coup légal : { $list }
   *[other] { $moves } coups légaux : { $list }
}

## Why nothing was printed

paper-pages = Une fiche compte de 1 à { $most } pages d’exercices.
paper-too-many-positions = Le fichier contient { $count } parties ou positions, et une fiche en accepte { $most } : découpez-le en fichiers plus petits.
paper-unreadable = La partie { $number } est illisible, à la { $reason }
paper-too-many-puzzles = Le fichier contient plus de problèmes que les { $most } qui tiennent dans une fiche : ouvrez-le ou convertissez-le pour en choisir quelques-uns, et enregistrez-les en PGN.
paper-left-out = La partie { $number } est ignorée. Elle est illisible, à la { $reason }
paper-more-left-out = { $count ->
    [one] { $count } autre partie est ignorée aussi.
   *[other] { $count } autres parties sont ignorées aussi.
}
paper-too-many-lesson-pages = Une fiche contient au plus { $most } diagrammes : choisissez une partie des pages.
paper-not-pages = Écrivez les pages ainsi : 2-5, 8.
paper-no-such-page = Il n’y a pas de page { $number } : la leçon en compte { $pages }.
paper-drawing = L’image n’a pas pu être dessinée : { $reason }.
paper-cancelled = L’opération a été annulée.
