## Commands

game = Partie
new-game = Nouvelle partie
    .menu = Nouvelle partie…
play-from-here = Jouer d’ici
hint = Indice
offer-draw = Proposer la nulle
resign = Abandonner
claim-draw = Réclamer nulle
game-list = Parties
comment = Commenter
other-variation = Passer à une autre variante
copy-game = Copier la partie
clock = Pendule
touch-move = Pièce touchée
no-take-backs = Sans reprise de coup
long-form = Notation complète
hide-score = Masquer les points
hide-moves = Masquer les coups
detach-moves = Coups dans une fenêtre à part
go-on = Continuer
options = Options

## Captions

a-new-game = Nouvelle partie.
whose-turn = Aux { side } de jouer.
cannot-start = Une partie ne peut pas commencer ainsi.
advice-first-move = Clique sur une pièce pour voir ses coups.
advice-browsing = Ce n’est pas la position actuelle de la partie : ▶ y ramène.
advice-threefold = Cette position est apparue trois fois : on peut réclamer la nulle.
advice-fifty-moves = Cinquante coups ont été joués sans prise ni coup de pion : on peut réclamer la nulle.
advice-threefold-next = { $name } ferait apparaître une position pour la troisième fois : on peut réclamer la nulle.
advice-fifty-moves-next = Avec { $name }, cela ferait cinquante coups sans prise ni coup de pion : on peut réclamer la nulle.
advice-before-reply = On peut encore réclamer la nulle pour la position d’avant ce coup.
advice-won = La partie s’est terminée ici : les { side } ont gagné.
advice-drawn = La partie s’est terminée ici par la nulle.
advice-alternative = Il y avait une autre possibilité : elle est dans la liste des coups.
earlier-position = C’est une position plus ancienne.
earlier-position-detail = ▶ ramène à la partie.
game-over = La partie est finie.
wait-for-turn = Attends un peu : c’est aux { side } de jouer.
one-move-at-a-time = Tape seulement ton propre coup.
line-not-played = « { $token } » ne peut pas être joué : aucun des coups n’a été fait.
near-miss = Voulais-tu dire { $name } ? Alors appuie sur Entrée.
touched = Pièce touchée, pièce à jouer : tu as touché { the-placed-piece }, tu dois donc { piece-object } jouer.
game-paused = La partie est en pause.
game-paused-detail = « Continuer » la relance.
taken-back = Coup repris.
take-backs-off = La reprise de coup est désactivée.
game-is-back = La partie d’avant est de retour.
game-copied = La partie est copiée, prête à être collée.
comment-moved = Ce coup-là n’existe plus : son commentaire est passé sur celui-ci.
hint-sought = Je cherche un bon coup…
hint-found = Indice : essaie de jouer { the-piece } de { $piece_square } en { $square }.
no-hint = Il n’y a pas d’indice.

## Questions

resign-question = Les { side } abandonnent-ils ?
play-on = Continuer
draw-question = Les { side } proposent la nulle. Les { opponent } sont-ils d’accord ?
draw-declined = Les { side } refusent la nulle : la partie continue.
accept = Accepter
decline = Refuser
resume-question = { $moves ->
    [0] Une partie a été interrompue avant son premier coup. La reprendre ?
   *[other] Une partie a été interrompue après { count-of-moves }. La reprendre ?
}
resume-has-notes = Repartir de zéro efface ses commentaires et ses dessins.
start-afresh = Repartir de zéro
no-saved-game = Il n’y a pas de partie enregistrée : en voici une nouvelle.
saved-game-unreadable = Une partie enregistrée n’a pas pu être ouverte.

## The games of a file

how-to-study = ▶ fait défiler les coups.
faulty-games = { $count ->
    [one] { $count } partie de ce fichier ne peut pas être lue jusqu’au bout : cliquez dessus pour savoir pourquoi.
   *[other] { $count } parties de ce fichier ne peuvent pas être lues jusqu’au bout : cliquez sur l’une d’elles pour savoir pourquoi.
}
game-unreadable = La partie { $number } est illisible.
mistake = Le coup { $number } des { side } est noté « { $token } », ce qui est impossible à jouer.
move-missing = Il manque le coup { $number } des { side }.
how-to-put-right = Jouez le bon coup, et le reste suivra.
written-as = La feuille indique « { $token } ».
put-right = { $count ->
    [one] { $count } coup de plus a été lu : ▶ le montre.
   *[other] { $count } coups de plus ont été lus : ▶ les fait défiler.
}
game-fault = partie { $number }, { $reason }
variation-unreadable = Une variante n’a pas pu être lue jusqu’au bout.
game-of-file = Partie { $number } sur { $count }
games-in-file = Parties du fichier
search-games = Chercher une partie
listing-games = Lecture des parties…
no-game-matches = Aucune partie ne correspond.
game-line = { $number }. { $title }
game-line-mistake = { $number }. { $title } (contient une erreur)
game-line-unreadable = { $number }. { $title } (illisible)

## The panel

seat-of = Joueur des { side }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
captured-pieces = Prises : { $list }
score-sheet = Feuille de partie
move-list = Liste des coups
moves-window = Coups
move-name = Coup { $text }
type-a-move = Tape un coup
commentary = Commentaire
comment-on-move = Sur ce coup
comment-keep = Garder

## New game

player-person = Humain
player-random = Ordinateur, au hasard
player-level = Ordinateur, niveau { $level }
player-other-engine = Autre moteur (UCI)
engine-program = Programme des { side }
engine-program-hint = Des arguments et des options peuvent suivre, par exemple : stockfish option.Skill Level=3
engine-program-missing = Saisissez le nom de programme du moteur.
form-rules = Règles
rules-full = Règles complètes
rules-beginner = Débutants : prendre le roi pour gagner
with-clock = Jouer à la pendule
minutes-each = Minutes par joueur
increment = Secondes en plus par coup
seconds-a-move = Secondes par coup
start-from = Partir de
start-usual = La position habituelle
start-board = La position sur l’échiquier
first-to-move = Qui commence
start = Commencer

## Why the computer gave no move

engine-replace = Utiliser le niveau 5
engine-no-move = L’ordinateur n’a aucun coup à jouer ici.
engine-broken-game = L’ordinateur ne peut pas suivre cette partie, car elle contient un coup illégal.
engine-no-thread = L’ordinateur n’a pas pu commencer à réfléchir : { $reason }.
engine-not-found = Le moteur { $program } est introuvable : installez-le, ou choisissez l’un des niveaux.
engine-cannot-start = Le moteur { $program } n’a pas pu être lancé : { $reason }.
engine-beginner-rules = Le moteur { $program } ne connaît pas les règles pour débutants : choisissez l’un des niveaux.
engine-odd-position = Le moteur { $program } ne joue que les positions possibles dans une vraie partie : choisissez l’un des niveaux.
engine-open-quote = La commande du moteur { $program } contient un guillemet jamais refermé.
engine-no-such-option = Le moteur { $program } n’a pas d’option « { $name } ». Les plus proches sont { $list }.
engine-option-range = L’option « { $name } » du moteur { $program } attend un nombre de { $lowest } à { $highest }.
engine-silent = Le moteur { $program } n’a pas répondu : il a été arrêté.
engine-not-uci = Le moteur { $program } ne répond pas comme un moteur UCI. Vérifiez ce qui suit son nom : GNU Chess a besoin de --uci, et une option s’écrit option.NOM=VALEUR.
engine-exited = Le moteur { $program } s’est fermé avant de donner un coup.
engine-flooded = Le moteur { $program } a écrit beaucoup trop de texte sans donner de coup : il a été arrêté.
engine-illegal-move = Le moteur { $program } a répondu « { $answer } », qui n’est pas un coup légal : il a été arrêté.
