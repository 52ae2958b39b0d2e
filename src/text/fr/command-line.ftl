## Help

help-about = L’échiquier mural du professeur d’échecs : tapez une lettre, cliquez sur une case, et voyez où la pièce peut aller
help-keys = Dans la fenêtre, p n b r q k choisissent une pièce blanche et P N B R Q K une pièce noire : ce sont les initiales anglaises du pion, du cavalier, du fou, de la tour, de la dame et du roi. En FEN, les couleurs sont inversées. F1 affiche toutes les touches.
help-file = Un fichier PGN, FEN, EPD ou de problèmes lichess à ouvrir
help-mode = Le mode de démarrage [par défaut : single]
help-mode-game = Une partie où chacun joue à son tour
help-mode-lessons = Présenter FILE comme une leçon, ou afficher la bibliothèque
help-page = La page à laquelle commencer la leçon [par défaut : là où elle s’est arrêtée]
help-play = Lancer un mini-jeu ou une finale d’entraînement : { $list }
help-fen = Une position de départ, dans Plusieurs pièces sauf si une partie est demandée
help-delay = La durée du minuteur [par défaut : 5, ou celle réglée dans la fenêtre]
help-seed = Rendre les choix aléatoires reproductibles
help-fullscreen = Occuper tout l’écran
help-ask = Interroger d’abord la classe : une pièce posée ne montre ses coups qu’avec la touche Page suivante
help-white = Lancer une partie avec ce joueur pour les Blancs : human, random, level1 à level5, ou uci:PROGRAMME
help-black = Lancer une partie avec ce joueur pour les Noirs ; un camp non précisé est human, sauf s’il défend dans une finale d’entraînement
help-clock = Lancer une partie avec cette cadence, par exemple 10+5
help-resume = Reprendre la partie enregistrée
help-host = Héberger une partie avec les Blancs, en écoutant à cette adresse, par exemple 0.0.0.0:26464
help-join = Rejoindre la partie hébergée à cette adresse
help-lang = La langue : { $list }. Sans cette option, la fenêtre suit la langue du système, et les commandes parlent anglais
not-a-language = les langues sont { $list }
help-class = Faire entrer la classe : les élèves répondent sur leur tablette, à l’adresse http://ADDRESS:PORT/CODE
help-code = Les six chiffres qui font entrer l’invité ou la classe. À défaut, des chiffres tirés au hasard sont affichés
help-position = La position [par défaut : la position de départ]
help-moves = Lister les cases où une pièce peut aller
help-moves-square = La case de la pièce, par exemple g1
help-why = Dire pourquoi un coup est illégal ; code de sortie 0 s’il est légal
help-why-from = La case de la pièce
help-why-to = La case où elle doit aller
help-perft = Compter toutes les suites de coups jusqu’à une profondeur donnée
help-perft-depth = La longueur des suites en demi-coups, jusqu’à 20
help-check = Lire un fichier et afficher une ligne par partie ; code de sortie 1 si l’une contient une erreur
help-check-json = Afficher un objet JSON par partie
help-any-file = Un fichier PGN, FEN, EPD ou de problèmes lichess
help-convert = Afficher un fichier en PGN standard
help-convert-theme = Dans un fichier de problèmes lichess, seulement ceux de ce thème, par exemple fork ou mateIn1 ; répétez l’option pour en demander plusieurs à la fois
help-convert-rating = Dans un fichier de problèmes lichess, seulement ceux classés dans cette plage, par exemple 600-900
help-convert-take = Dans un fichier de problèmes lichess, seulement les N premiers qui conviennent
help-answers = Afficher le corrigé d’une leçon, à raison d’une ligne par page ; code de sortie 1 si l’une contient une erreur
help-answers-json = Afficher un objet JSON par page
help-try = Juger un coup en une phrase ; code de sortie 0 s’il est juste
help-try-json = Écrire un objet JSON, avec ce qui est affirmé et les coups qui le prouvent
help-try-task = Ce que le coup doit faire, par exemple capture, check, escape ou "mate 2"
help-try-move = Le coup, par exemple Ra7 ou a2a7, ou une case s’il faut en montrer une. Avec --lesson, les coups de l’élève jusqu’ici : le dernier est jugé
help-course = Lister les leçons du cours, ou en afficher une en PGN
help-course-number = Le numéro d’une leçon
help-present-course = Présenter cette leçon du cours
help-worksheet-course = Utiliser les exercices de cette leçon du cours
help-review = Afficher les quelques coups qui ont décidé de chaque partie, un par ligne
help-review-json = Afficher un objet JSON par coup
help-worksheet = Créer un PDF d’exercices, avec leur corrigé
help-worksheet-kind = Le type d’exercice [par défaut : moves]
help-worksheet-pages = Le nombre de pages d’exercices, jusqu’à 50 ; autant de pages de corrigé suivent [par défaut : 1]
help-worksheet-seed = Refaire la même fiche ; le pied de chaque page indique sa graine
help-worksheet-from = Utiliser toutes les positions d’un fichier PGN, FEN ou EPD, au lieu de --kind, --pages et --seed
help-worksheet-paper = Le format du papier [par défaut : le format habituel de votre pays]
help-worksheet-per-page = Le nombre de diagrammes par page
help-worksheet-output = Le fichier PDF à écrire
help-uci = Jouer en tant que moteur UCI, sur l’entrée et la sortie standard
help-uci-player = Qui joue : random, ou level1 à level5

## Wrong usage

not-a-delay = indiquez un nombre de secondes de 0.001 à 3600
not-a-mini-game = les mini-jeux et les finales d’entraînement sont { $list }
no-sides = { $name } n’a pas de camps à attribuer
not-a-lesson = le cours comprend les leçons 1 à { $most }
not-a-page = les pages sont numérotées à partir de 1
not-a-player = un joueur est human, random, level1 à level5, ou uci:PROGRAMME
not-our-player = indiquez random, ou level1 à level5
not-a-clock = une cadence s’écrit MINUTES+SECONDES, par exemple 10+5, chaque nombre valant au plus 600
not-an-address = indiquez une adresse et un port, par exemple 192.168.1.20:26464
not-ratings = indiquez le classement minimal et le classement maximal, par exemple 600-900
not-a-code = le code comporte six chiffres

## Refused input

cli-not-a-square = { $text } n’est pas une case : { not-a-square }
cli-unplayable = une partie ne peut pas commencer dans cette position. { $reasons }
cli-no-output = impossible d’écrire le résultat : { $reason }
cli-read-only = le fichier est en lecture seule
cli-own-source = la fiche remplacerait le fichier dont elle est tirée
cli-not-puzzles = --theme, --rating et --take choisissent dans un fichier de problèmes lichess, et celui-ci n’en est pas un
cli-unused-with-from = { $flag } est sans effet avec --from
cli-older-encoding = il n’est pas en UTF-8, et a donc été lu en { $encoding }
no-display = aucun affichage ne permet d’ouvrir une fenêtre (vérifiez DISPLAY ou WAYLAND_DISPLAY)
no-svg-loader = le chargeur SVG de gdk-pixbuf est absent ou défectueux : installez le paquet librsvg2-common (librsvg2 sous Fedora, librsvg sous Arch)

## check and convert

check-read = partie { $number } : { $plies ->
    [one] { $plies } demi-coup
   *[other] { $plies } demi-coups
}, { $fen }
check-warning = Avertissement : { $reason }
check-refused = partie { $number } : erreur : { $reason }
convert-variation-kept = partie { $number } : { $reason } Le texte de la variante est conservé.
convert-copied = partie { $number } : { $reason } La partie est copiée telle quelle.
convert-left-out = { $reason } La ligne est ignorée.

## answers

nameless-page = Page { $number }
answers-found = page { $number } : { $title } ({ $task }) : { $list }
answers-none = page { $number } : { $title } ({ $task })
answers-refused = page { $number } : erreur : { $reason }
answers-plain-page = la page { $number } est traitée comme une page ordinaire. { $reason }
help-try-lesson = Prendre la position et l’exercice dans une page de ce fichier
help-try-page = Le numéro de cette page [par défaut : 1]
help-mistakes = Écrire les mauvais coups les plus tentants, chacun avec sa raison
help-mistakes-json = Écrire un objet JSON par coup
help-mistakes-others = Le nombre de coups tranquilles à essayer sur chaque page, en plus des échecs et des prises
help-mistakes-seed = La graine qui choisit ces coups
mistakes-line = page { $number } : { $name } : { $reason }
try-nothing-to-solve = Il n’y a rien à résoudre à la page { $number }.
try-earlier-is-wrong = Seul le dernier coup est jugé, mais { $name } est déjà faux. { $reason }
try-solved-already = L’exercice est déjà résolu avant { $name }.
try-one-move = Sans --lesson, donnez un seul coup.

## Other people's puzzles

help-as = Comment prendre les positions d’un fichier qui ont des coups mais pas d’exercice [par défaut : show ; sur une fiche, puzzles]
page-remark = page { $number } : { $reason }
cli-taken-as-show = { $count ->
    [one] { $count } position a des coups mais pas d’exercice, et n’est que montrée : --as puzzles en fait un exercice
   *[other] { $count } positions ont des coups mais pas d’exercice, et ne sont que montrées : --as puzzles en fait des exercices
}
cli-all-shown = avec --as show, il ne reste aucune page à résoudre

## Groups

help-mode-class = Les groupes, les présences et les résultats
help-teach-group = Commencer avec ce groupe
help-group = Lister, importer, exporter ou effacer des groupes d’élèves
help-group-list = Afficher le nom de chaque groupe
help-group-import = Reprendre une liste de classe ou un groupe exporté. La deuxième fois, seul le nouveau est ajouté
help-group-export = Afficher tout ce qui est enregistré, en JSON
help-group-forget = Effacer pour de bon un groupe ou l’un de ses élèves
help-group-progress = Écrire l’année d’un groupe dans un tableur
help-group-cards = Écrire une carte pour chaque élève, avec son nom et son animal
help-group-name = Le nom du groupe
help-group-only = Seulement ce groupe [par défaut : tous, et les visiteurs]
help-group-file = Texte, CSV, .xlsx, ou JSON de group export
help-group-swap = Le nom de famille vient d’abord, quand la liste ne le dit pas
help-group-pupil = Le nom de l’élève, ou celui de son animal [par défaut : tout le groupe]
help-group-output = Le fichier à écrire
no-such-group = Il n’y a pas de groupe nommé { $group }. { $count ->
    [0] Il n’y a pas encore de groupe.
   *[other] Il y a : { $list }.
}
no-such-pupil = Il n’y a pas d’élève nommé { $name } dans { $group }.
which-pupil = Plusieurs élèves portent ce nom. Donnez l’un de ceux-ci : { $list }.
group-imported = { $group } : { $count } en plus, { $pupils } en tout.

## Skills, fresh tasks, homework and tests

help-skills = Liste les compétences, une par ligne : identifiant, titre et prérequis
help-tasks = Écrit de nouveaux exercices sur une compétence, en leçon PGN
help-skill = L’identifiant de la compétence, tel que `demoboard skills` le donne
help-level = 1 a peu de pièces, 3 ressemble à une partie. Sans cela, les exercices vont du facile au difficile
help-count = Le nombre d’exercices, jusqu’à { $most }
help-tasks-seed = La même graine donne les mêmes exercices
help-homework = Crée de nouveaux devoirs pour une leçon du cours, en PDF ou en une page web
help-homework-course = La leçon du cours
help-sheets-group = Crée une fiche par élève de ce groupe, et garde les fiches pour les cocher
help-test = Crée le test d’un trimestre en PDF, avec des fiches A et B pour les voisins
help-test-term = Le trimestre du cours
help-group-certificates = Crée un diplôme pour chaque élève, en PDF
help-group-reports = Crée une page pour les parents de chaque élève, en PDF
help-answers-traits = Avec --json, ajoute les traits dont chaque difficulté est faite
not-a-skill = Cette compétence n’existe pas. `demoboard skills` en donne la liste.
not-a-level = Le niveau est 1, 2 ou 3.
not-a-count = Le nombre va de 1 à { $most }.
not-a-term = Le trimestre est un nombre de 1 à { $most }.
