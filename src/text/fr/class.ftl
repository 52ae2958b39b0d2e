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
class-no-network = Seul cet ordinateur peut joindre cette adresse. Connectez-le au réseau des tablettes : l’adresse suivra.
class-not-open = Impossible de faire entrer la classe.
class-bad-address = Cet ordinateur ne peut pas écouter sur { $address }. Vérifiez l’adresse et le port.
class-closed = La classe est fermée.
handed-out = { $count ->
    [one] Ton exercice est sur ta tablette.
   *[other] Tes { $count } exercices sont sur ta tablette.
}
handed-out-detail = L’onglet Classe montre où en est chacun.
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
tablet-first-move = Choisis le premier coup.
tablet-answered = Ta réponse est envoyée. Tu peux encore la changer.
tablet-you-chose = Tu as choisi { $name }.
tablet-done = Fini
tablet-skip = Passer
tablet-task = Exercice { $number }, { $standing }
tablet-next-move = Choisis le coup suivant.
tablet-no-answer = Tu n’as pas répondu cette fois.
tablet-too-late = Ton dernier choix est arrivé trop tard pour compter.
tablet-the-end = C’était le dernier exercice.
tablet-some-left = { $count ->
    [one] Il reste { $count } exercice.
   *[other] Il reste { $count } exercices.
} Essaie encore, ou demande de l’aide.
tablet-slow = Un instant… Ta réponse est en route.
tablet-still-closed = La classe n’est pas ouverte. Cette page entrera dès qu’elle le sera.
tablet-wrong-path = Cette page n’existe pas. Le code est au tableau.
tablet-wrong-host = La classe n’est pas à ce nom. Tape l’adresse avec les chiffres, comme au tableau.

## Who is who

tablet-which-animal = Touche ton animal.
tablet-no-animals = Il n’y a encore personne dans ce groupe.
tablet-are-you = { $name } : c’est bien toi ?
tablet-yes = Oui
tablet-no = Non
tablet-not-me = Je ne suis pas { $name }
tablet-switch = Au tour de quelqu’un d’autre
tablet-wait = Attends que ton professeur te fasse entrer.
tablet-turned-away = Ton professeur a dit non. Regarde ta carte, et essaie encore.
tablet-crowded = Vous êtes déjà trois sur cette tablette. Demande à ton professeur.
class-open = La classe peut entrer.
class-open-to-group = Entre, et touche ton animal.
other-address = Autre adresse
other-visitors = Autre classe
nod-one = { $name } voudrait entrer.
nod-several = { $count } élèves voudraient entrer.
nod-taken = Une autre tablette dit être { $name }.
nod-taken-detail = Si elle entre, la première devra choisir de nouveau.
nod-visitors = { $count ->
    [one] { $count } onglet de plus voudrait entrer.
   *[other] { $count } onglets de plus voudraient entrer.
}
nod-visitors-detail = Un visiteur avec la même adresse est déjà là.
nod-let-in = Faire entrer
nod-turn-away = Refuser
free-tablet = Libérer la tablette
wrong-pupil = C’est un autre élève…
nobodys-work = Personne : jeter ce travail
correcting = Qui a vraiment la tablette qui dit { $name } ?
advice-correcting = Touchez l’élève qui l’a.
advice-correcting-detail = Il reçoit la tablette, et tout ce qui y a été fait sous le mauvais animal.
two-tablets-question = { $name } a aussi une tablette. { $name } et { $other } ont-ils échangé leurs animaux, ou était-ce le même élève sur les deux ?
two-tablets-swapped = Échangés
two-tablets-same = Le même
claim-corrected = La tablette et son travail sont passés de { $name } à { $other }.
claims-swapped = { $name } et { $other } ont maintenant leur tablette et leur travail.
claim-dropped = { $name } est de nouveau libre, et le travail de cette tablette est jeté.

## Handing out

hand-out-afresh = Redistribuer
handout-had-before = Ce groupe a commencé ces exercices le { $date }. Chacun reprend-il où il en était ?
handout-all-finished = Tout le monde est au bout de ces exercices. Chacun reste-t-il où il en est, ou les refait-il tous ?
handout-go-on = Reprendre
handout-start-afresh = Recommencer
set-of-questions = Questions sur l’échiquier
tally-promotion = { $piece } : { $count }
spotlight-detail = Déplacez n’importe quelle pièce des deux camps. Page suivante ramène en arrière.
back-to-class = Revenir
