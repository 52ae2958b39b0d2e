## On the wall

let-class-in = Faire entrer la classe
invite-class = Afficher le code
class-begin = Commencer
class-menu = Classe
hand-out = Distribuer les exercices
collect = Revenir tous au tableau
class-window = Fenêtre de la classe
close-class = Fermer la classe
class-how-to-join = Scanne ce code, ou tape l’adresse dans ton navigateur :
class-here = { $count ->
    [0] Encore personne
    [one] { $count } élève est là
   *[other] { $count } élèves sont là
}
class-answered = { $count } sur { $pupils } { $count ->
    [one] a répondu
   *[other] ont répondu
}
class-finished = { $count } sur { $pupils } { $count ->
    [one] a fini
   *[other] ont fini
}
class-preparing = Distribution…
class-nobody = Personne n’arrive à entrer ? Les tablettes doivent être sur le même réseau que cet ordinateur. Le plus souvent, un pare-feu fait obstacle, ou le Wi-Fi isole les appareils, comme un Wi-Fi invité. Le partage de connexion d’un téléphone évite ce problème.
class-no-network = Seul cet ordinateur peut joindre cette adresse. Connectez-le au réseau des tablettes, puis faites de nouveau entrer la classe.
class-not-open = Impossible de faire entrer la classe.
class-bad-address = Cet ordinateur ne peut pas écouter sur { $address }. Vérifiez l’adresse et le port.
class-closed = La classe est fermée.
handed-out = { $count ->
    [one] Ton exercice est sur ta tablette.
   *[other] Tes { $count } exercices sont sur ta tablette.
}
handed-out-detail = La fenêtre de la classe montre où en est chacun.
nothing-to-hand-out = Il n’y a pas d’exercice à distribuer ici.
collected = Les tablettes suivent de nouveau le tableau.
tally-right = { $count } sur { $pupils } { $count ->
    [one] a trouvé.
   *[other] ont trouvé.
}
tally-mistake = { $count ->
    [one] { $count } élève a choisi
   *[other] { $count } élèves ont choisi
} { $name }. { $reason }
tally-missed = { $count ->
    [one] { $count } élève a oublié
   *[other] { $count } élèves ont oublié
} { $square }.
spotlight = Quelqu’un de la classe en est arrivé là. Que ferais-tu ?
spotlight-tried = Quelqu’un de la classe a essayé ceci. Qu’en penses-tu ?

## On a tablet

tablet-code = Tape le code affiché au tableau
tablet-join = Entrer
tablet-wrong-code = Ce n’est pas le bon code. Regarde le tableau, et essaie encore.
tablet-busy = Il y a eu trop de codes faux. Attends un peu.
tablet-lost = Je cherche le tableau… Ton travail n’est pas perdu.
tablet-rejoin = Revenir
tablet-full = La classe est complète.
tablet-removed = Ton professeur a retiré cette tablette de la classe.
tablet-elsewhere = La classe est déjà ouverte dans un autre onglet.
tablet-over = La classe est finie. Au revoir !
tablet-other-protocol = Cette page n’est plus à jour.
tablet-pick = Touche tes cases, puis appuie sur « Fini ».
tablet-tap = Touche les cases sur l’échiquier.
tablet-move = Touche une pièce puis une case, ou fais glisser la pièce.
tablet-watch = Regarde le tableau.
tablet-first-move = Choisis seulement le premier coup.
tablet-answered = Ta réponse est envoyée. Tu peux encore la changer.
tablet-you-chose = Tu as choisi { $name }.
tablet-done = Fini
tablet-skip = Passer
tablet-task = Exercice { $number }, { $standing }

## In the teacher's class window

register-now = Qui est là
register-results = { $title }, { $date }
register-choice = Résultats
register-table = Élèves et pages
register-pupil = Élève
register-empty = Les élèves apparaissent ici dès leur arrivée. Pour changer un nom d’animal, écrivez par-dessus.
register-away = hors ligne
register-name-of = Nom pour { $name }
register-remove = Retirer { $name }
register-cell = { $name }, page { $number }, { $standing }
register-to-the-wall = Mettre cette position au tableau
standing = { $standing ->
    [at-once] réussi du premier coup
    [with-help] réussi avec de l’aide
    [stuck] en difficulté
    [working] en cours
   *[not-begun] pas commencé
}
export-results = Exporter en CSV
delete-results = Supprimer ces résultats
delete-for-good = Supprimer définitivement
keep-results = Les garder
