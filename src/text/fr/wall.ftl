## What the teacher asks

cue = Dites : « { $question } »
cue-cover = Que savez-vous déjà là-dessus ?
cue-look = Que voyez-vous sur l’échiquier ?
cue-drawings = Que nous disent les flèches et les cercles ?
cue-next-move = Que va-t-il se passer ?
cue-retell = Qui peut raconter cela avec ses mots ?
cue-more = Que voyez-vous d’autre ?
cue-why = Qui nous explique pourquoi c’est juste ?
cue-play = Comment gagne-t-on à ce jeu ?
cue-moves = Comment bouge cette pièce ? Quelque chose la gêne-t-il ?
cue-squares = Qui vient montrer ? Comment le sais-tu ?
cue-stars = Par où passer ? Y a-t-il un chemin plus court ?
cue-capture = Suivez chaque pièce du doigt. Que rencontre-t-elle ?
cue-check = Où est leur roi ? Quelle pièce peut le viser ?
cue-escape = Le roi peut-il fuir ? Peut-on s’interposer ? Peut-on prendre ?
cue-mate = Quels échecs trouvez-vous ? Chacun a-t-il une parade ?
cue-longer-mate = Où peut aller leur roi ? Que vont-ils répondre à votre coup ?
cue-line = Qu’est-ce qui est attaqué ? Que répondraient-ils à votre coup ?
cue-end = Qui peut le redire avec ses mots ?
summary-learnt = Ce que nous avons appris

## An idea, step by step

show-why = Voir pourquoi
seen-attacks = { the-placed-piece-cap } attaque { the-other }.
seen-behind = Derrière se trouve { the-placed-piece }.
seen-guards = { the-placed-piece-cap } contrôle { $list }.
seen-own-pieces = Les pièces du roi occupent { $list }.
seen-flight = Le roi peut aller en { $list }.
seen-helps = { the-placed-piece-cap } peut sauver le roi.
seen-attacker = Attaquant { $count } : { the-placed-piece }.
seen-defender = Défenseur { $count } : { the-placed-piece }.
named-checkmate = Le roi ne peut pas fuir, et rien ne peut s’interposer ni prendre : échec et mat !
named-stalemate = Pas d’échec, et aucun coup possible : pat !
named-check = C’est échec, et il y a une parade.
named-count = Attaquants : { $attackers }. Défenseurs : { $defenders }.

## Reading aloud

read-aloud = Lire à voix haute
always-read-aloud = Toujours lire à voix haute
no-voice = Cet ordinateur n’a pas de voix pour cette langue.
no-voice-detail = Installez les paquets speech-dispatcher et speech-dispatcher-espeak-ng.
tablet-no-voice = Cette tablette n’a pas de voix pour cette langue. Un adulte peut en ajouter une dans les réglages, sous accessibilité.
spoken-file = { $file }
spoken-takes = prend
spoken-check = échec
spoken-mate = échec et mat
spoken-castling = roque

## A pupil's own language

pupil-language = Langue : { $name }
language-of-the-wall = Comme au tableau
pupil-language-set = La tablette et les fiches de { $name } suivront ce choix.
group-sheets = Une fiche pour chaque enfant
group-sheets-empty = Ce groupe n’a pas d’élèves.

## The plan

lesson-plan = Imprimer le plan
plan-file = { $title } plan
plan-aim = Objectif
plan-for-you = Pour vous
plan-ready = À préparer
plan-ready-wall = Le projecteur, avec cette leçon ouverte, et une télécommande ou la touche Page suivante : chaque appui ajoute une chose.
plan-ready-boards = Un échiquier et ses pièces pour deux enfants.
plan-ready-sheets = Les fiches, si vous donnez des devoirs.
plan-time = Environ { $minutes } minutes
plan-part = { $part ->
    [showing] Montrer
    [solving] Résoudre
    [away] Sans écran
   *[playing] Jouer
} : { $minutes } min (p. { $pages }).
plan-say = Dites
plan-answer = Réponse
plan-moves = Coups
plan-expect = Erreur à prévoir
plan-trap = { $name } ? { $reason }
plan-footer = Demoboard · Cette feuille contient les réponses : elle est pour l’enseignant.
plan-too-long = Un plan peut contenir { $most } pages d’une leçon, et celle-ci en a plus.
mistake-moves = Ils oublient une direction, ou traversent une pièce.
mistake-square = Ils montrent avant d’avoir vérifié.
mistake-squares = Ils s’arrêtent à la première trouvée.
mistake-stars = Ils partent sans plan, et jouent un coup de trop.
mistake-escape = Ils mettent le roi sur une case attaquée elle aussi.
mistake-mate = Ils prennent un échec pour un mat, sans chercher la parade.
mistake-line = Ils jouent leur première idée, sans penser à la réponse.
help-plan = Écrire le plan d’une leçon pour l’enseignant, en PDF
help-plan-course = Une leçon du cours
help-plan-from = Une de vos leçons
how-to-find-controls = Pointez ici pour les autres commandes.
plan-label = { $label } :
mistake-capture = Ils déplacent une pièce comme elle ne le peut pas, pour atteindre l’autre.
mistake-check = Ils posent une pièce près du roi, là où elle ne l’attaque pas.
cue-placement = Qui a réussi les deux ? Levez la main !
cue-placed = On commence ?
