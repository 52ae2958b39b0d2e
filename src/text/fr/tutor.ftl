## Fresh tasks

task-level = { $level ->
    [1] Niveau 1 : peu de pièces
    [2] Niveau 2 : plus de pièces
   *[3] Niveau 3 : comme en partie
}
levels-climbing = Du facile au difficile
levels-own = Celui de chaque enfant
field-level = Niveau
field-skill = Compétence
add-tasks = Ajouter six exercices
add-tasks-verb = Ajouter
making-tasks = Création de nouveaux exercices…
tasks-added = Six exercices sont ajoutés : { $title }.
recall-title = Tu t’en souviens ? { $number } sur { $count }

## The tutor on a tablet

own-tasks = Des exercices pour chacun
own-tasks-out = Chaque enfant reçoit maintenant des exercices à son niveau.
own-tasks-title = Exercices personnels
tutor-waits = Ton prochain exercice arrive…
tutor-invites = Appuie sur Suivant pour des exercices rien que pour toi.
collection = Mes étoiles
collection-count = { $count ->
    [0] Trois réussites de suite donnent une étoile.
    [one] Tu as 1 étoile.
   *[other] Tu as { $count } étoiles.
}
collection-new-star = Une nouvelle étoile : { $title } !

## The teacher's page of skills

skills-page = Acquis
earlier-skills = Précédents
later-skills = Suivants
grasp = { $standing ->
    [at-once] sait le faire
    [with-help] l’apprend
    [stuck] a du mal
   *[not-begun] n’a pas essayé
}
teach-again-sentence = À revoir : { $title }. Sur { $pupils } qui ont essayé, { $count } { $count ->
    [one] a
   *[other] ont
} du mal.
nothing-to-teach-again = Rien n’est à revoir.
teach-again = Le revoir
teach-again-title = Révision : { $title }
no-skills-yet = Vous verrez ici ce que chaque enfant sait faire. La page se remplit quand ils résolvent des exercices sur tablette, ou quand vous cochez leurs devoirs.
advice-skills = Chaque case est un enfant pour une compétence.
advice-skills-detail = Or : trois réussites de suite du premier coup. Cliquez sur une case pour afficher six nouveaux exercices sur cette compétence.
pupil-stars = Étoiles : { $count }. Compétences étoilées : { $skills }.
pupil-finds-hard = A du mal avec : { $list }.

## Homework and tests

homework = Devoirs
    .menu = Devoirs…
homework-title = Devoirs : { $title }
homework-as = Format
homework-as-sheets = Fiches à imprimer, avec corrigés (PDF)
homework-as-page = Une page web à envoyer à la maison (HTML)
homework-no-skills = Aucune compétence n’a été trouvée dans les exercices de cette leçon : il n’y a pas de quoi faire des devoirs.
homework-endings = Les devoirs s’enregistrent en .pdf ou en .html.
homework-page-ending = Le nom d’une page web doit finir par .html.
sheets-to-tick = Au retour des fiches, cochez-les dans l’onglet Classe, sous Résultats.
sheet-version = { $letter } · { $title }
term-test = Test du trimestre
    .menu = Test du trimestre…
test-title = Test d’échecs : { $term }
test-of = Test du
test-where = Sur
test-on-paper = Papier : fiches A et B, en alternance
test-on-tablets = Tablettes : d’autres exercices pour chaque enfant
test-make = Créer le test
test-out = Le test est sur les tablettes.
test-out-detail = Il n’y a pas d’indice, et seul le premier essai compte comme réussi du premier coup.
test-nobody = Personne n’est encore là pour passer le test.

## Certificates, and the page for parents

print-certificates = Diplômes
print-reports = Pages pour les parents
certificate-title = Diplôme d’échecs
certificate-stars = { $count ->
    [0] a participé au club d’échecs
    [one] a gagné une étoile au club d’échecs
   *[other] a gagné { $count } étoiles au club d’échecs
}
certificate-teacher = L’enseignant ou l’enseignante
report-title = Échecs : { $name }
report-days = Jours au club d’échecs : { $count }.
report-tasks = Exercices résolus : { $count }.
report-can = Votre enfant sait…
report-learning = Votre enfant apprend à…
report-nothing = Nous n’avons pas encore de trace des exercices de votre enfant.
report-more = et { $count } de plus
report-at-home = À la maison : demandez-lui de vous montrer l’une de ces choses sur un échiquier. Inutile de savoir jouer. Expliquer est un bon exercice.
report-key = Une étoile se gagne avec trois exercices de suite réussis du premier coup : une avec peu de pièces, deux avec plus de pièces, trois dans des positions de vraie partie. Une fiche réussie compte aussi.

## The coach in a game against the computer

game-coach = Entraîneur contre l’ordinateur
coach-missed-mate = Attends ! Tu pouvais faire échec et mat.
coach-offer = Veux-tu reprendre ce coup ?
coach-take-back = Reprendre

## A teacher's own words, as they are

own-words = { $words }
homework-make = Créer les devoirs
