## Commands

open = Ouvrir
    .menu = Ouvrir…
save = Enregistrer
save-as = Enregistrer sous
    .menu = Enregistrer sous…
copy-position = Copier la position
paste = Coller
print = Imprimer l’échiquier
    .menu = Imprimer l’échiquier…
export = Exporter une image
    .menu = Exporter une image…
worksheet = Fiche d’exercices
    .menu = Fiche d’exercices…

## Opening

opening = Ouverture de « { $name } »…
opening-text = Ouverture du texte collé…
cannot-open = Demoboard ne peut pas ouvrir { $name }.
cannot-open-text = Demoboard ne peut pas ouvrir le texte collé.
first-game-fault = Partie 1, { $reason }
older-encoding = Le fichier n’est pas en UTF-8 : il a été lu en { $encoding }.
older-encoding-detail = « Enregistrer » écrit en UTF-8, et garde l’original à côté.
nothing-to-paste = Il n’y a pas de texte à coller.
not-a-position = Ce n’est pas une position.
position-copied = La position est copiée, prête à être collée.
filter-chess = Parties et positions
filter-all = Tous les fichiers

## Choosing from the lichess puzzle file

puzzles-title = Choisir des problèmes
puzzles-theme = Thème
puzzles-any-theme = Tous les thèmes
puzzles-other = Autre thème
puzzles-other-name = Son nom sur lichess
puzzles-no-name = Saisissez un thème, par exemple smotheredMate.
puzzles-lowest = Classement minimal
puzzles-highest = Classement maximal
puzzles-ratings-hint = Jusqu’à 900 pour des débutants, et jusqu’à 1300 pour un club scolaire.
puzzles-ratings-crossed = Le classement minimal dépasse le classement maximal.
puzzles-count = Nombre
puzzle-theme-name = { $theme ->
    [mateIn1] Mat en un coup
    [hangingPiece] Pièce en prise
    [fork] Fourchette
    [pin] Clouage
    [skewer] Enfilade
    [backRankMate] Mat du couloir
    [discoveredAttack] Attaque à la découverte
    [doubleCheck] Échec double
    [mateIn2] Mat en deux coups
    [trappedPiece] Pièce enfermée
    [promotion] Promotion
    [pawnEndgame] Finale de pions
   *[opening] Dans l’ouverture
}
puzzles-fewer = { $count ->
    [one] { $count } seul problème du fichier correspond à ce choix.
   *[other] Seuls { $count } problèmes du fichier correspondent à ce choix.
}
puzzles-left-out = { $count ->
    [one] { $count } ligne est illisible, et a été ignorée.
   *[other] { $count } lignes sont illisibles, et ont été ignorées.
}

## Saving

file-stem-game = partie
file-stem-position = position
file-stem-lesson = leçon
file-stem-board = échiquier
file-stem-worksheet = fiche
saved-as = Enregistré sous { $name }.
not-saved = Impossible d’enregistrer { $name }.
original-kept = Le fichier est maintenant en UTF-8. L’original est conservé sous le nom { $name }.
save-elsewhere = Impossible d’enregistrer { $name }. Enregistrer sous un autre nom ?
needs-pgn = { $name } ne peut pas contenir tout cela : choisissez un nom de fichier PGN.
another-position = { $name } contient une autre position. La garder aussi ?
keep-both = Garder les deux
replace = Remplacer
unsaved-game = Cette partie a des modifications non enregistrées. Les enregistrer ?
unsaved-position = Cette position a des modifications non enregistrées. Les enregistrer ?
unsaved-lesson = Cette leçon a des modifications non enregistrées. Les enregistrer ?
unsaved-network-game = Cela met fin à la partie en réseau pour les deux joueurs. L’enregistrer d’abord ?
discard = Ne pas enregistrer
quit-waits = Demoboard se fermera dès qu’il aura fini d’écrire.
quit-now = Quitter maintenant
logout-held = Des modifications ne sont pas enregistrées.
screen-kept-awake = Une leçon est à l’écran.

## Recovery

recovery-offer = Vos modifications dans { $name } n’ont pas été enregistrées.
recovery-offer-nameless = Une leçon ou une partie sur laquelle vous travailliez n’a pas été enregistrée.
recovery-question = Vos dernières modifications dans { $name } n’ont pas été enregistrées. Les récupérer ?
recovery-yes = Récupérer
recovery-later = Plus tard
recovered = Vos modifications sont récupérées.
recovered-detail = Elles ne sont pas encore enregistrées.
recovered-apart = { $name } a changé ou disparu depuis : elles sont donc à part. Enregistrez-les sous un nouveau nom.
recovery-unreadable = Certaines modifications non enregistrées n’ont pas pu être récupérées.

## Printing and exporting

printed = L’échiquier est imprimé.
not-printed = L’échiquier n’a pas pu être imprimé.
printer-refused = L’imprimante n’a pas accepté la page.
export-title = Exporter en PNG, SVG ou PDF
export-endings = Le nom doit se terminer par .png, .svg ou .pdf.
worksheet-ending = Une fiche est un PDF : son nom doit se terminer par .pdf.
worksheet-save-title = Enregistrer la fiche
making = Création de « { $name } »…
stop = Arrêter
stopped = Le fichier { $name } n’a pas été créé.

## The disk

disk-not-found = Ce fichier ou ce dossier n’existe pas.
disk-no-folder = Le dossier { $path } n’existe pas.
disk-denied = L’accès est en lecture seule, ou vous n’avez pas les droits nécessaires.
disk-too-large = sa taille dépasse { $megabytes } Mo
disk-changed = Un autre programme ou un autre onglet a modifié le fichier depuis son ouverture. Utilisez « Enregistrer sous ».
disk-in-use = un autre Demoboard l’utilise
disk-other = { $reason }
store-failed = Demoboard ne peut conserver ni les parties ni les réglages, mais le jeu continue.
store-failed-detail = Il ne peut pas écrire dans { $path } : { $reason }
dismiss = OK
settings-unreadable = Les réglages n’ont pas pu être lus.

## What Demoboard keeps between runs. Every kind is a "fichier", so that the sentences agree with all of them.

stored-kind = { $kind ->
    [settings] fichier de réglages
    [game] fichier de partie enregistrée
    [class] fichier de résultats d’une classe
   *[recovery] fichier de récupération
}
stored-newer = Le { stored-kind } { $path } est destiné à une version plus récente de Demoboard : il est laissé tel quel.
stored-unreadable = Le { stored-kind } { $path } est illisible pour le moment, et il est laissé tel quel : { $reason }
stored-set-aside = Le { stored-kind } est endommagé ({ $reason }). Il est conservé sous le nom { $path }.
stored-left-alone = Le { stored-kind } { $path } est endommagé ({ $reason }) : il est laissé tel quel.
damaged-move = un coup est illégal : { $reason }
damaged-orphan = un coup ne suit aucune position
damaged-drawing = un dessin est illisible
damaged-current = il manque la position actuelle
damaged-ending = la fin de la partie est inconnue
damaged-page = une de ses parties est illisible
