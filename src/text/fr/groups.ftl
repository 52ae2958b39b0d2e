## Groups

groups = Groupes
chosen-group = Groupe : { $group }
visitors = Visiteurs
visitors-of = Visiteurs, { $date }
earlier-visitors = Visiteurs précédents
tablets = Tablettes
new-group = Nouveau groupe
rename-group = Renommer le groupe
erase-group = Effacer le groupe…
export-group = Exporter le groupe pour un autre ordinateur
change-group-question = Une autre classe travaille sur les tablettes. Doivent-elles passer à { $group } ? Tout ce qui a été fait est gardé.
change-group = Changer
only-look = Juste voir
register-welcome = Créez un groupe pour chacune de vos classes. Demoboard sait alors qui était là, où en est le groupe dans le cours, et comment chaque élève avance. Cela prend une minute, et les noms restent sur cet ordinateur.
advice-no-group = Choisissez un groupe à gauche, ou créez-en un.
advice-visitors = Leurs animaux ne valent que pour aujourd’hui. Un groupe connaît ses élèves toute l’année.

## Taking a class list

add-pupils = Ajouter des élèves
open-list = Ouvrir une liste ou un groupe exporté
filter-lists = Listes de classe et groupes
reading-list = Lecture du fichier…
list-not-read = Aucun élève n’a été pris dans ce fichier.
enrol-group-name = Nom du groupe
enrol-group-example = CE2, ou Club du mardi
enrol-group-name-fault = Donnez un nom au groupe. { $reason }
enrol-names = Noms
enrol-typing = Tapez ou collez les noms, un par ligne
enrol-understood = Ce qui a été compris
enrol-count = { $count ->
    [0] Les élèves s’afficheront ici
    [one] { $count } élève sera ajouté
   *[other] { $count } élèves seront ajoutés
}
enrol-swap = Le nom de famille vient d’abord
enrol-namesakes = { $count ->
    [one] { $count } est déjà dans le groupe : rajouter
   *[other] { $count } sont déjà dans le groupe : rajouter
}
enrol-nobody-new = Il n’y a personne de nouveau à ajouter.
enrol-too-long = C’est trop long pour une liste de classe, qui a au plus { $most } caractères.
enrol-save = Enregistrer
pupils-added = { $count ->
    [0] Enregistré. Il n’y avait pas de nouvel élève.
    [one] { $count } élève a été ajouté.
   *[other] { $count } élèves ont été ajoutés.
}
pupils-added-detail = Chacun garde son animal toute l’année. « Imprimer les cartes » leur dit lequel.
name-field = Nom
name-keep = Renommer
name-empty = Un nom doit avoir au moins une lettre.
name-too-long = Un nom a au plus { $most } caractères.
renamed = Le nom est changé.

## Pupils

pupils-page = Qui est là
register-here = Aujourd’hui : { $count } sur { $pupils }
register-empty = Les élèves apparaissent ici dès leur arrivée.
register-no-pupils = Ce groupe n’a pas encore d’élèves.
advice-who-is-here = Qui est là aujourd’hui ? Touche ton animal.
advice-who-is-here-detail = Les points d’une carte ouvrent la page de l’élève.
all-here = Tous sont là
print-cards = Imprimer les cartes
cards-file = Cartes { $group }
card-away = pas là
card-here = ✓ là
card-on-tablet = sur tablette
card-shares-tablet = en partage
card-asleep = en veille
card-archived = archivé
about-pupil = À propos de { $name }
show-names = Voir les noms
names-one-screen = Il n’y a qu’un écran : la classe verra donc les vrais noms, et où en est chaque élève.
names-show-anyway = Les afficher
own-window = Ouvrir une fenêtre pour mon écran
own-window-title = La classe, avec les noms
pager = { $first } à { $last } sur { $pupils }
pager-earlier = Élèves précédents
pager-later = Élèves suivants
advice-pupil = L’année d’un élève.
advice-pupil-detail = Cliquez sur une ligne pour voir ce travail exercice par exercice.
pupil-animal = Animal : { $name }
pupil-in-archive = Archivé : son travail est gardé, et l’élève ne peut pas entrer.
pupil-days = Jours de présence : { $count } sur { $days }.
pupil-tasks = Exercices réussis : { $count } sur { $tasks }. Du premier coup : { $percent } %.
pupil-sheets = Fiches faites : { $count }.
pupil-needs-help = A eu du mal avec le dernier travail, et a besoin d’aide.
pupil-work = Travail fait
work-outcome = du premier coup { $first }, avec aide { $helped }, non réussi { $open }
rename-pupil = Renommer l’élève
move-pupil = Déplacer vers
move-pupil-to = Déplacer vers { $group }
archive-pupil = Archiver
bring-pupil-back = De retour dans le groupe
erase-pupil = Effacer l’élève…
pupil-moved = { $name } est maintenant dans { $group }, avec tout son travail.
pupil-archived = { $name } passe aux archives. Son travail est gardé.
pupil-is-back = { $name } est de retour dans le groupe.
pupil-new-animal = Un autre élève a cet animal : ce sera donc { $name }. Imprimez une nouvelle carte.

## Progress

results-page = Résultats
year-page = L’année
register-choice = Quels résultats
register-pupil = Élève
register-cell = { $name }, { $task }, { $standing }
register-no-results = Il n’y a pas encore de résultats. Ils viennent des tablettes, ou de « Noter une fiche » quand la classe a travaillé sur papier.
set-label = { $date } · { $title }{ $kind ->
    [polls] {" "}(au tableau)
    [sheet] {" "}(sur papier)
   *[handout] {""}
}
question-number = Question { $number }
standing = { $standing ->
    [at-once] réussi du premier coup
    [with-help] réussi avec de l’aide
    [stuck] en difficulté
    [wrong] réponse fausse
    [working] en cours
   *[not-begun] pas commencé
}
advice-results = Chaque case est un élève devant un exercice.
advice-results-detail = Cliquez sur l’une pour mettre cette position au tableau, sans le nom.
advice-year = Chaque case est un élève devant un travail.
advice-year-detail = Or : au moins la moitié faite, deux tiers du premier coup. Rouge : un tiers non réussis. Cliquez pour voir les exercices.
year-summary = Jours : { $days } · Réussis : { $count } · Du premier coup : { $percent } %
needs-help = { $count ->
    [0] Personne n’a besoin d’aide.
    [one] A besoin d’aide :
   *[other] Ont besoin d’aide :
}
pupil-in-need = { $name } a besoin d’aide
no-mistake = Il n’y a pas d’erreur à revoir.
commonest-mistake = Erreur la plus fréquente ({ $task }) :
show-mistake = La mettre au tableau
commonest-slip = Erreur la plus fréquente : { $kind }, dans { $count ->
    [one] { $count } exercice
   *[other] { $count } exercices
}.
slip-kind = { $kind ->
    [illegal] un coup que les règles interdisent
    [wrong-square] choisir une mauvaise case
    [missed-square] oublier une case
    [no-mate] ne pas voir une défense contre le mat
    [stalemate] faire pat
    [loses] laisser prendre une pièce
    [allows-mate] se laisser mater
    [misses-gain] manquer un gain de matériel
    [result] gâcher le résultat de la partie
    [long-way] faire un détour
   *[off-task] un coup qui ne fait pas ce qui est demandé
}
tick-sheet = Noter une fiche
new-sheet-name = Fiche
tick = { $standing ->
    [at-once] très bien
    [with-help] avec de l’aide
    [stuck] a eu du mal
   *[not-begun] pas fait
}
advice-tick = Touchez chaque élève qui a fait la fiche.
advice-tick-detail = Une fois : très bien. Deux fois : avec de l’aide. Trois fois : a eu du mal. Tout est enregistré.
export-workbook = Exporter en .xlsx
export-results = Exporter en CSV
exporting-group = Création du fichier…
table-animal = Animal
table-days = Jours de présence
table-percent = Du premier coup, en %
table-mistake = Erreur la plus fréquente
table-remark = Remarque
table-needs-help = a besoin d’aide
table-presence = Présences
table-endings = Le nom doit finir par .xlsx ou .csv.

## Erasing

delete-results = Supprimer ces résultats
delete-results-question = Supprimer les résultats de { $title } ? C’est définitif.
delete-for-good = Supprimer définitivement
keep-results = Les garder
erase-group-question = Effacer { $group }, avec les noms de ses élèves et tout leur travail, de cet ordinateur et de ses sauvegardes ? C’est définitif.
erase-pupil-question = Effacer { $name }, avec son nom et tout son travail, de cet ordinateur et de ses sauvegardes ? C’est définitif. Archiver garde le travail.
erase-for-good = Effacer pour de bon
erasing = Effacement…
erased = Effacé pour de bon.
not-wholly-erased = L’effacement n’est pas complet.

## The records

records-unreadable = Impossible de lire les groupes.
records-unchanged = Rien n’a été changé.
records-newer = Les données de { $path } sont celles d’un Demoboard plus récent, et restent intactes.
records-damaged = Les données de { $path } sont abîmées, et restent intactes. Remplacez-les par une copie, ou déplacez-les pour repartir de zéro. ({ $reason })
records-disk-full = Le disque est plein.
records-busy = Un autre programme occupe les données.
records-backup-kept = La sauvegarde { $path } ne peut pas être modifiée. Supprimez ce fichier, puis effacez de nouveau.
records-traces-kept = Les données sont parties, mais des traces peuvent rester dans le fichier jusqu’au prochain effacement. { $reason }
records-gone = Ce groupe ou cet élève a été effacé entre-temps.
group-name-taken = Il y a déjà un groupe nommé { $group }.
too-many-groups = Il peut y avoir au plus { $most } groupes.
too-many-pupils = Un groupe compte au plus { $most } élèves, ou { $all } avec les archivés.
not-an-export = Ce n’est pas un groupe exporté par Demoboard : { $reason }
newer-export = Ce groupe a été exporté par un Demoboard plus récent.
export-has-no-group = Il n’y a aucun groupe dans ce fichier.
which-group = Ce fichier contient plusieurs groupes. Nommez-en un : { $list }.
earlier-results-left-out = Certains résultats antérieurs n’ont pas pu être repris.
unsaved-records = Impossible d’enregistrer les présences et les résultats.
unsaved-tablets-wait = Réponses non enregistrées : les tablettes attendent.
unsaved-go-on = Continuer sans
unsaved-kept-in-memory = Rien n’est enregistré pour l’instant. Ce sera fait dès que possible, si Demoboard reste ouvert.
unsaved-caught-up = Tout est de nouveau enregistré.
unsaved-loss = { $count ->
    [one] { $count } réponse ou coche n’est pas enregistrée, et serait perdue.
   *[other] { $count } réponses et coches ne sont pas enregistrées, et seraient perdues.
} { $reason }
