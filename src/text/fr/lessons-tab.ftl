## The shelf

lessons = Leçons
new-lesson = Nouvelle leçon
nameless-lesson = Nouvelle leçon
add-to-lesson = Ajouter à la leçon
present-as-lesson = Présenter en leçon
all-lessons = Les leçons
back-to-lesson = Retour à la leçon
shelf = Bibliothèque
shelf-welcome = Choisissez une leçon, ou créez la vôtre.
shelf-welcome-detail = Tout fichier d’échecs peut servir de leçon : une étude lichess, une série de problèmes, une partie entière.
shelf-recent = Vos leçons
shelf-open-lesson = En cours : { $name }
shelf-not-begun = { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
}
shelf-stopped = Arrêtée à la page { $number } sur { $pages }
shelf-taught = Faite jusqu’au bout
lesson-goes-on = La leçon s’était arrêtée ici la dernière fois.
lesson-goes-on-detail = « Plus » propose « Depuis le début ».
page-added = Page { $number } ajoutée à « { $name } ».
page-added-detail = Donnez-lui un titre et un exercice dans l’onglet Leçons.
too-many-pages = On ne peut pas ajouter de pages à une leçon au-delà de { $most }.

## The course

course-name = Cours Demoboard
course-numbered = { $number }. { $title }
course-line = { $number }. { $title } : { $aim }
course-term = { $term ->
    [1] Découvrir les pièces
    [2] Échec et mat
    [3] Gagner des parties
    [4] Attaque et défense
    [5] Les combinaisons
   *[6] De l’ouverture à la finale
}
course-today = Objectif du jour. { $aim }
course-game-words = À vous de jouer, à deux ou contre l’ordinateur !
course-puzzle-words = À toi de jouer ! Essaie avec la classe au tableau, puis sur ton échiquier.
course-puzzle-note = Appuyez sur « Jouer » pour lancer le jeu au tableau. Les devoirs sont dans « Plus ».
course-game-note = L’onglet Classe forme les paires pour ce jeu, et « Jouer » le lance au tableau. Les devoirs sont dans « Plus ».
course-begins = « Suivant », ou une télécommande, fait avancer la leçon.
course-begins-detail = « Imprimer le plan » vous donne quoi dire, et les réponses.
course-copied = Ce que vous modifiez ici devient votre propre leçon.
course-copied-detail = « Enregistrer » la range dans la bibliothèque. Le cours reste tel quel.
copy-lesson = Copier et modifier
mark-taught = Cochée comme faite
more-like-this = Encore un
shelf-course = Cours
shelf-games = Jeux
shelf-up-next = À suivre
shelf-lesson-taught = ✓ Faite
shelf-beside = En plus du cours
shelf-rule-book = Toutes les règles, avec un exemple sur l’échiquier.
shelf-star-routes = De nouveaux parcours pour chaque pièce, à l’infini.

## Presenting

present = Présenter
edit-lesson = Modifier
lesson-sheet = Fiche
    .menu = Fiche de cette leçon
more = Plus
onward = Suivant
show-me = Montre-moi
play-page = Jouer
what-if = Et si… ?
what-if-caption = Et si… ? Déplace n’importe quelle pièce, blanche ou noire.
what-if-detail = « Retour à la page » reprend la leçon.
back-to-page = Retour à la page
guess-the-move = Deviner le coup
page-again = Refaire la page
from-the-start = Depuis le début
teachers-window = Fenêtre de l’enseignant
previous-page = Page précédente
next-page = Page suivante
go-to-page = Aller à la page
go-there = Aller
page-field = Page
page-number = Page { $number }
page-of = { $number } sur { $pages }
page-words = Texte de la page
type-an-answer = Tape une réponse
dot-name = { $mark ->
    [at-once] Page { $number }, réussie du premier coup
    [with-help] Page { $number }, réussie avec de l’aide
    [shown] Page { $number }, montrée
   *[open] Page { $number }
}
page-unreadable-title = Une page illisible
page-unreadable = Cette page est illisible. Elle reste telle quelle dans le fichier.
page-only-shown = Cette page peut seulement être montrée.
how-to-watch = « Suivant » montre le prochain coup.
how-to-play = « Jouer » lance la partie. « Suivant » tourne la page.
how-to-turn = « Suivant » tourne la page.
how-to-point = Choisis sur l’échiquier. « Montre-moi » donne la réponse.
how-to-solve = Joue le coup sur l’échiquier. « Montre-moi » donne la réponse.
back-to-main-line = Retour là où les variantes se séparent.
judge-thinks = Je réfléchis…
solved = Bravo !
your-move = C’est encore à toi.
have-another-go = Essaie encore.
held-still = En pause. Espace pour continuer.
answer-is = La réponse : { $answer }.
also-right-moves = Juste aussi : { $list }.
squares-left = { $squares ->
    [0] Tout y est !
   *[other] Encore { count-of-squares } à trouver.
}
hint-file = Regarde le long de la colonne { $file }.
hint-square = Regarde la case { $square }.
hint-piece = Regarde { your-piece } en { $piece_square }.
hint-move = Joue { your-piece } en { $square } : { $name }.
summary-title = Fin
summary-end = La leçon est terminée.
summary-solved = { $count ->
    [one] Bravo ! Tu as réussi { $count } exercice.
   *[other] Bravo ! Tu as réussi { $count } exercices.
}
summary-at-once = Du premier coup : { $count }
summary-with-help = Avec de l’aide : { $count }
summary-shown = Vus ensemble : { $count }

## The teacher's own window

teachers-one-screen = Il n’y a qu’un écran : la classe voit donc aussi cette fenêtre.
teachers-note = Votre note
teachers-key = La réponse
teachers-coming = La page suivante
teachers-no-note = Cette page n’a pas de note.
teachers-no-page = C’est la dernière page.
teachers-next-move = Prochain coup : { $name }
teachers-answer =
    À jouer maintenant : { $list }
    En entier : { $line }

## Making

field-title = Titre
field-words = Texte au tableau
field-note = Votre note, jamais au tableau
field-move-words = Texte après { $name }
field-too-long = Ce texte dépasse { $most } caractères et ne peut pas être modifié ici. Il reste tel quel dans le fichier.
field-task = Exercice
field-task-details = La position et sa réponse
task-name = { $task ->
    [mate] Mat en { $moves }
    [capture] Prendre une pièce
    [check] Faire échec
    [escape] Parer l’échec
    [line] Trouver mes coups
    [moves] Où peut aller la pièce ?
    [squares] Trouver les cases
    [stars] Ramasser les étoiles
   *[show] Aucun : la classe regarde
}
suggestion = { $task ->
    [mate] C’est un mat en { $moves }.
    [escape] Le roi est en échec.
    [moves] Demander où peut aller cette pièce ?
   *[line] Faire trouver ces coups à la classe ?
}
use-suggestion = En faire l’exercice
set-up-page = Position
answer-page = Réponse
answer-page-moves = Coups
white-moves = Trait aux Blancs
black-moves = Trait aux Noirs
one-move-back = Coup précédent
one-move-on = Coup suivant
also-right = Juste aussi
delete-move = Ôter le coup
new-page = Nouvelle page
copy-page = Copier
delete-page = Supprimer
page-earlier = Avant
page-later = Après
thumbnail-name = { $number }. { $title }
make-set-up = Installez la position.
make-set-up-detail = Faites glisser des pièces sur l’échiquier, ou choisissez-en une et cliquez sur des cases. Pour ôter une pièce, faites-la glisser dehors.
make-pick-piece = Cliquez sur la pièce sur laquelle porte la question.
make-pick-squares = Cliquez sur les cases que la classe doit trouver.
make-pick-stars = Cliquez sur les cases qui auront une étoile, { $most } au plus.
make-play-moves = Jouez les coups que la classe regardera.
make-play-answer = Jouez la réponse sur l’échiquier.
make-play-line-detail = Jouez les coups des deux camps. Revenez en arrière pour ajouter un autre essai, avec votre propre texte.
make-play-answer-detail = Vous pouvez laisser faire Demoboard : il accepte toutes les bonnes réponses.
piece-placed = { the-colored-piece-cap } est en { $piece_square }.
moves-dropped = Les coups qui ne conviennent plus à cette position ont été retirés.
moves-dropped-detail = « Revenir » les ramène.
moves-and-others = { $line } (également joué ici : { $list })
advice-no-squares = Choisissez « Réponse », puis cliquez sur l’échiquier pour désigner l’objet de l’exercice.
page-moved = C’est maintenant la page { $number }.
page-deleted = La page { $number } est supprimée.
page-deleted-detail = « Revenir » la ramène.
pages-pasted = { $count ->
    [one] Page ajoutée à la fin.
   *[other] { $count } pages ajoutées.
}

## The worksheet's form

sheet-pages-hint = Par exemple 2-5, 8. Laissez vide pour prendre toutes les pages qui ont un exercice.
sheet-words = Texte des pages
sheet-words-left-out = Omettre
sheet-words-printed = Imprimer
sheet-preview = Aperçu
sheet-preview-of = Feuille { $number } sur { $pages }
sheet-previous = Feuille précédente
sheet-next = Feuille suivante

## Other people's puzzles

file-use-question = Ce fichier contient des positions avec des coups. La classe doit-elle les résoudre ou les regarder ?
file-use-caption = Vous pourrez changer cela plus tard, sous « Plus ».
file-use-puzzles = Les résoudre
file-use-show = Les montrer
solve-positions = La classe résout les positions de ce fichier
solve-other-side = Résoudre pour l’autre camp
side-not-settled = Le fichier ne dit pas qui cherche : la classe a les { side }.
sides-guessed = { $count ->
    [one] { $count } problème ne dit pas qui le résout : le camp a été deviné d’après ses coups.
   *[other] { $count } problèmes ne disent pas qui les résout : le camp a été deviné d’après leurs coups.
}
paper-last-move = { $heading } (Flèche grise : le dernier coup.)
course-idea = L’idée : { $title }.
course-away = Loin de l’écran
course-away-note = Lisez la consigne, et faites-la montrer par un binôme avant de commencer. Arrêtez au bout de cinq minutes.
cue-away = Qui peut expliquer ce que nous allons faire ?
shelf-second-year = Deuxième année
placement-test = Test de niveau
placement-words = Par où cette classe doit-elle commencer ? Les exercices vont par deux, de plus en plus durs. Chacun répond seul, sur papier ou sur tablette.
placement-note = Les enfants répondent sur tablette ou sur papier. Après chaque solution, ceux qui l’avaient lèvent la main.
placement-question = On continue, ou on commence ici ?
placement-stop = La plupart ont réussi les deux ? Alors on continue. Sinon, arrêtez le test, et commencez par la leçon « { $title } ».
placement-passed = Cette classe en sait déjà beaucoup ! Commencez par la leçon « { $title } ».
placement-learnt = Nous savons maintenant par où commencer.
help-course-placement = Afficher le test de niveau
start-there = Commencer par cette leçon
