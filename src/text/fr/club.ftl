## Pairing

games-page = Parties
standings-page = Classement
pair = Apparier
pair-for-this = Apparier la classe pour ceci
next-round = Ronde suivante
end-round = Finir la ronde
undo-pairing = Annuler l’appariement
pair-waiting = Les apparier
new-tournament = Recommencer
ladder = Échelle
swiss = Suisse
all-play-all = Toutes rondes
simul = Simultanée
friendly-games = Parties amicales
tournament-round = { $system }, ronde { $number }
round-number = Ronde { $number }
round-plan = { $title } · { $game } · présents : { $count }
about-ladder = Elle dure toute l’année. Chacun joue contre un enfant de son niveau, et manquer une semaine n’est pas grave.
about-swiss = Pour un jour de tournoi : on joue à égalité de points, et jamais deux fois contre le même.
about-all-play-all = Pour un petit groupe : chacun rencontre tous les autres une fois, en autant de jours qu’il faut.
about-simul = Vous jouez contre tous les enfants à la fois, d’échiquier en échiquier.
not-fide = Ces appariements ne sont pas homologués par la FIDE.
setup-system = Qui contre qui
setup-game = Jeu
setup-odd-child = L’enfant sans adversaire
setup-time = Temps de jeu
setup-clock = Pendule sur tablette
odd-plays-teacher = Joue contre l’enseignant
odd-plays-computer = Joue contre l’ordinateur
odd-solves-tasks = Fait des exercices
more-time = +5 min
less-time = −5 min
minutes-to-play = { $minutes } minutes
no-clock = Sans pendule
clock-of = { $minutes } minutes chacun, plus { $seconds } secondes par coup
game-chess = Échecs
game-set-position = Position imposée
game-of-the-lesson = { $title } (de la leçon)
first-names = Prénoms au tableau
one-game-each = Une seule partie chacun
advice-setup = Avec « Apparier », chaque enfant présent a un échiquier.
advice-setup-detail = Pour une position imposée : la placer, puis Menu, Classe, « Apparier la classe pour ceci ».
advice-choose = Faites un choix.
pairing = Appariement…
too-few-to-pair = Il faut deux enfants pour apparier.
too-few-to-pair-detail = Touchez ceux qui sont là, sous « Qui est là ».
no-pairing-apart = Aucun appariement n’est possible : trop d’enfants sont séparés.
no-pairing-apart-detail = La page d’un enfant permet de lever cela.
only-repeats = Il ne reste aucun appariement où chacun a un nouvel adversaire sans que personne soit exempt deux fois.
only-repeats-on-the-ladder = Ce n’est possible que si certains rejouent contre leur dernier adversaire.
allow-repeats = Autoriser une revanche
old-swiss = La dernière ronde suisse date du { $date }. Est-ce un nouveau tournoi ?
new-tournament-question = { $system } : repartir de zéro à la prochaine ronde ? Les parties sont conservées.

## A round

show-pairs = Paires
show-boards = Échiquiers
show-all-games = Toutes
contender-teacher = Enseignant
contender-computer = Ordinateur
contender-tasks = Exercices
contender-former = Ancien élève
board-number = Échiquier { $number }
game-card = { $place } : { $white } contre { $black }
solves-tasks = { $name } fait des exercices
waiting-for-a-game = En attente :
card-waits = sans partie
card-left = n’est plus là
advice-pairs = Trouve ton animal. Les Blancs sont à gauche.
advice-pairs-detail = Quand ta partie est finie, touche ton échiquier.
advice-boards = Touchez un échiquier pour le voir en grand.
advice-all-games = Les dernières parties viennent en premier.
advice-all-games-detail = Touchez-en une pour corriger son résultat.
who-won = Échiquier { $number } : qui a gagné ?
advice-who-won = Touche le vainqueur.
result-won = { $name } gagne
result-draw = Nulle
has-won = { $name } a gagné.
result-can-be-changed = Un résultat se corrige sous « Toutes ».
leave-out = Ne pas compter
game-left-out = Cette partie ne compte pas.
still-playing = Ils jouent encore
game-goes-on = Cette partie continue.
game-has-begun = L’un d’eux a déjà commencé une partie sur tablette.
count-the-pieces = Compter les pièces
counting = { $name } : { $points }
counter-name = { piece-title }, { piece-color } : { $count }
advice-counting = Touche une fois par pièce encore sur l’échiquier.
advice-counting-detail = Dame 9, tour 5, fou 3, cavalier 3, pion 1. Touche ensuite le résultat.
count-at-each-board = Touchez chaque échiquier non terminé, et comptez ses pièces.
count-at-each-board-detail = Finissez ensuite la ronde.
unfinished-games = { $count ->
    [one] 1 partie n’a pas de résultat. Que décider ?
   *[other] { $count } parties n’ont pas de résultat. Que décider ?
}
time-is-up = Le temps est écoulé !
time-is-up-detail = « Finir la ronde » règle les parties non terminées.
round-ended = La ronde est finie.
swap-pupil = Échanger { $name }
advice-swap = Qui change de place avec { $name } ?
swapped = { $name } et { $partner } ont changé de place.
swap-kept-apart = Cela réunirait deux enfants qui sont séparés.
swap-has-played = Cet enfant a déjà joué sa partie de cette ronde.
pupil-has-left = { $name } s’en va
has-gone-home = { $name } ne joue plus aujourd’hui.
has-gone-home-detail = S’il revient, touchez son animal sous « Qui est là ».
keep-apart = Séparer ces deux-là
kept-apart = Ces deux-là ne seront plus appariés.
line-kept-apart = Ne joue pas contre { $name }. Touchez pour le permettre de nouveau.
may-meet-again = Ces deux-là peuvent de nouveau se rencontrer.
watch-game = Voir en grand
open-in-game-tab = Rejouer les coups
play-on-the-wall = Jouer au tableau
previous-board = Échiquier précédent
next-board = Échiquier suivant
watch-detail = Page suivante mène à l’échiquier suivant.
boards-wait-for-you = { $count ->
    [one] 1 échiquier attend l’enseignant.
   *[other] { $count } échiquiers attendent l’enseignant.
}
class-games-over = Finies : { $count } sur { $games }
go-over-games = Revoir les parties du jour sur les tablettes
going-over-games = Recherche des tournants de chaque enfant…
own-turning-points = Moments de nos parties
turning-points-are-out = Ta tablette montre des moments de ta partie.

## Standings

no-standings = Aucune ronde n’a encore été jouée ainsi.
advice-standings = Les premiers, et les parties de chacun.
advice-standings-detail = Chaque partie terminée te fait progresser.
card-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
card-placing = { $place }. · { $points } · ({ $rating })
points-alone = Points : { $points }
points-and-buchholz = { $points }, Buchholz { $buchholz }
pupil-games = Parties jouées : { $count }. Gagnées : { $won }. Nulles : { $drawn }.
pupil-rating = Cote : { $rating }.
line-game = { $date } · { $game } contre { $name }{ $outcome ->
    [won] , gagnée
    [drawn] , nulle
    [lost] , perdue
   *[open] {""}
}

## On paper

print-pairings = Imprimer les appariements
print-standings = Imprimer le classement
print-crosstable = Imprimer la grille
print-score-sheets = Imprimer des feuilles de partie
export-games = Exporter les parties en PGN
listing-pairings = Appariements
listing-crosstable = Grille
listing-board = Échiquier
listing-result = Résultat
listing-place = Place
listing-points = Points
score-sheets = Feuilles de partie
score-sheet-date = Date

## On a tablet

tablet-your-turn = À toi de jouer.
tablet-turn-of = { $name } doit jouer.
tablet-take-back = Reprendre
tablet-play-computer = Contre l’ordinateur
tablet-play-partner = Contre un camarade
tablet-looking-for-partner = Ta partie commence dès qu’un autre enfant cherche un adversaire.
tablet-resign-question = { $name }, abandonnes-tu cette partie ?
tablet-offers-draw = { $name } propose la nulle. D’accord ?
tablet-asks-take-back = { $name } veut reprendre un coup. D’accord ?
tablet-declined = C’est non : la partie continue.
tablet-you-won = Tu as gagné !
tablet-drawn = La partie est nulle.
tablet-game-stopped = Cette partie a été arrêtée.
tablet-teacher-decided = Le résultat a été noté au tableau.
tablet-queens-full = Il y a déjà huit dames. Touches-en une pour l’enlever.

## Tournament files

export-trf = Exporter le suisse en TRF
open-trf = Ouvrir un suisse en TRF
trf-question = { $count ->
    [one] Ce tournoi a { $players } joueurs et { $count } ronde.
   *[other] Ce tournoi a { $players } joueurs et { $count } rondes.
}
trf-new-pupils = Nouveaux, qui seront ajoutés au groupe : { $count }.
trf-take-in = L’importer
trf-taken-in = Le tournoi est importé. « Apparier » fait la ronde suivante.
trf-no-players = Ce n’est pas un fichier TRF : il n’a aucune ligne de joueur, commençant par 001.
trf-line = ligne { $line } : { $reason }
trf-no-code = Elle ne commence par aucun code connu. Celle d’un joueur commence par 001.
trf-columns = Ses champs ne sont pas dans leurs colonnes. On les aligne avec des espaces.
trf-not-a-number = « { $token } » est à la place d’un nombre. Les colonnes sont-elles à leur place ?
trf-number-taken = Un autre joueur a aussi le numéro { $number }.
trf-not-a-result = À la ronde { $round }, « { $token } » n’est pas un adversaire, une couleur et un résultat.
trf-no-such-player = Aucun joueur n’a le numéro { $number }.
trf-contradicted = À la ronde { $round }, la ligne du joueur { $number } donne un autre adversaire, une autre couleur ou un autre résultat.
trf-wrong-points = Son total est { $stated }, mais ses résultats font { $counted }.
trf-wrong-count = Elle annonce { $stated } joueurs, mais le fichier en a { $counted }.
trf-too-many-players = Il peut y avoir au plus { $most } joueurs.
trf-too-many-rounds = Il peut y avoir au plus { $most } rondes.
trf-which-player = Le joueur { $number } n’a pas de nom, ou a le même qu’un autre.
trf-other-scoring = Un groupe compte 1, ½ et 0, et ce tournoi compte autrement.
trf-unfinished = Le joueur { $number } n’a pas de résultat à la ronde { $round }.
trf-all-played = Toutes les rondes prévues par la ligne XXR ont été jouées : { $count }.
trf-too-few = Il reste moins de deux joueurs à apparier.
trf-only-repeats = Il ne reste aucun appariement valide pour la ronde { $round } : deux joueurs se retrouveraient, ou l’un serait exempt deux fois. --repeat le permet.
has-the-bye = Exempt : { $name }
help-pair = Apparie la ronde suivante d’un tournoi suisse. Non homologué par la FIDE
help-pair-json = Écrit la ronde en JSON, avec les numéros de départ
help-pair-repeat = S’il ne reste aucun appariement valide, permet le moins de répétitions possible
help-standings = Écrit le classement d’un tournoi suisse, avec le Buchholz
help-standings-json = Écrit une ligne de JSON par joueur
help-trf = Le tournoi, au format TRF de la FIDE
games-played = Parties
day-and-month = { $day }/{ $month }
count-again = Recompter
for-fun = amicale
for-fun-detail = Cette partie est amicale, et ne donne pas de points.
all-results-in = Tous les résultats sont là.
all-results-in-detail = « Finir la ronde » quand vous voulez.
new-pair = Ces deux-là jouent ensemble maintenant.
pupil-leaves-question = { $name } ne revient plus aujourd’hui ?
advice-no-leaders = Personne n’est encore seul en tête.
advice-ladder-points = Une victoire rapporte d’autant plus que ton adversaire est bien classé.
advice-buchholz = À égalité, le Buchholz départage : les points de tous tes adversaires.
listing-points-and-buchholz = Points (Buchholz)
listing-swiss-key = 7 □ 1 : contre le numéro 7, avec les Blancs, 1 point
tablet-partner-away = La tablette de { $name } dort. Préviens ton adversaire ou l’enseignant.
