### The course, term 5.

## 41

course-using-a-pin = Exploiter un clouage
    .aim = Gagner une pièce clouée, ou ce qu’elle semble garder.
    .learnt = Une pièce clouée ne peut pas fuir, et défend mal.
    .note = Le clouage n’est souvent qu’un début. On l’exploite de deux façons : attaquer encore la pièce clouée, ou prendre ce qu’elle fait semblant de défendre. Attendez-vous à un échange égal qui met fin au clouage.
    .away = Construis un clouage. Ton partenaire ajoute une pièce blanche qui gagne la pièce clouée. Puis tu ajoutes une pièce noire qui la sauve.
    .lookout = Si une de tes pièces est clouée, décloue-la vite.
course-using-a-pin-a = Ne prends pas encore
    .words = Le cavalier est cloué. Le prendre maintenant serait un échange égal. Il ne peut pas fuir : on a le temps d’appeler du renfort.
    .note = Le meilleur renfort est le moins cher.
    .after-1 = Un pion s’en mêle.
    .after-3 = Un cavalier, contre un pion tout au plus.
course-using-a-pin-b = Un faux gardien
    .words = Le pion en f7 semble défendre le cavalier. Est-ce vrai ?
    .note = Qu’un enfant essaie de reprendre, et dise pourquoi c’est interdit.
    .after-1 = Le pion est cloué : il ne peut pas reprendre.
course-using-a-pin-find = Elle ne peut pas fuir
    .words = Trouve le clouage qui existe déjà. Comment en profiter ?
    .note = Faites d’abord montrer la ligne du clouage. Comptez ce qu’une prise immédiate gagne et coûte.

## 42

course-remove = Éliminer le défenseur
    .aim = Prendre d’abord le gardien, puis le butin.
    .learnt = Si un défenseur te gêne, prends-le.
    .note = Apprenez-leur cette phrase : « J’aimerais prendre ça, mais cette pièce le défend. » Sa seconde moitié désigne le premier coup. Attendez-vous aux deux prises dans le mauvais ordre.
    .away = Installe une pièce avec un attaquant et un défenseur. Ton partenaire ajoute une pièce qui peut s’échanger contre le défenseur, et joue la suite.
    .lookout = Laquelle de tes pièces n’a qu’un défenseur ?
course-remove-a = D’abord le gardien
    .words = La tour aimerait prendre le fou, mais le cavalier le défend.
    .note = Demandez qui peut prendre le cavalier, et à quel prix.
    .after-1 = Un échange égal, mais le gardien n’est plus là.
    .after-3 = Maintenant, le fou tombe.
course-remove-b = Le gardien d’une case
    .words = Seul le cavalier empêche le mat en h7.
    .note = Les Noirs font mieux de ne pas reprendre, et ont alors un cavalier de moins.
    .after-1 = Le gardien a disparu. Si les Noirs reprennent…
    .after-3 = … c’est mat.
course-remove-find = Qui gêne ?
    .words = Qu’aimerais-tu prendre ? Qui le défend ?
    .note = Faites dire la phrase entière avant de jouer.

## 43

course-lure-away = La déviation
    .aim = Détourner un défenseur de sa tâche.
    .learnt = Une pièce qui a deux tâches ne peut pas remplir les deux.
    .note = Si l’on ne peut pas prendre le gardien, on lui offre quelque chose qu’il doit prendre. Le premier coup ressemble souvent à une gaffe : faites compter jusqu’au bout. Beaucoup n’oseront pas.
    .away = Un enfant garde deux chaises éloignées. Deux autres veulent s’asseoir. Que se passe-t-il quand le premier se dirige vers une chaise ?
    .lookout = Une de tes pièces a-t-elle deux tâches ?
course-lure-away-a = Deux tâches
    .words = Le pion e6 défend à la fois le cavalier et le fou. Il ne peut reprendre qu’une fois.
    .note = Faites nommer les deux tâches.
    .after-1 = Un échange égal, si le pion reprend…
    .after-3 = … mais il a alors lâché le fou.
course-lure-away-b = Même le roi
    .words = Seul le roi défend la dame. Peut-on l’en détourner ?
    .note = Demandez ce que les Noirs pourraient jouer d’autre après l’échec. Rien.
    .after-1 = Son seul coup est de prendre.
    .after-3 = Une dame et un pion contre un fou.
course-lure-away-find = Trop de travail
    .words = Trouve un défenseur surchargé. Puis donne-lui du travail.
    .note = Demandez pour chaque pièce adverse : « Quelle est sa tâche ? »

## 44

course-push-and-pull = Chasser et attirer
    .aim = Chasser un défenseur de sa case, ou attirer une cible sur une autre.
    .learnt = Si une pièce est mal placée pour ton plan, oblige-la à bouger.
    .note = Les deux idées partent d’un souhait : « Si seulement cette pièce n’était pas là », ou « Si seulement elle était ici ». Faites d’abord dire le souhait. Beaucoup abandonnent si la fourchette n’existe pas encore.
    .away = Construis une fourchette de cavalier. Reviens deux coups en arrière, pour qu’un sacrifice attire une cible sur sa case. Fais-la résoudre par un autre binôme.
    .lookout = Fais un vœu : où aimerais-tu voir le roi ou la dame de l’adversaire ?
course-push-and-pull-a = Chasse-le
    .words = Le cavalier empêche le mat en h7. On ne peut pas le prendre, mais on peut l’attaquer.
    .note = C’est le pion qui chasse le mieux une pièce, car protéger ne sert à rien contre lui.
    .after-1 = Si le cavalier fuit, c’est mat.
    .after-2 = Les Noirs parent donc le mat, et perdent le cavalier.
course-push-and-pull-b = Attire-la
    .words = Si seulement la dame était en d8 ! Le cavalier la prendrait en fourchette avec le roi.
    .note = Comptez jusqu’au bout : les Blancs donnent 5 et reçoivent 9.
    .after-1 = L’appât.
    .after-3 = Le souhait est exaucé.
    .after-5 = Une dame contre une tour.
course-push-and-pull-find = Chasse
    .words = Un défenseur gâche ton plan. Fais-le partir.
    .note = Demandez d’abord ce qu’on pourrait prendre sans ce défenseur.
course-push-and-pull-pull = Attire
    .words = Où aimerais-tu voir une cible ? Paie pour l’y amener.
    .note = Faites dire le souhait tout haut. Puis comptez ce qu’on donne, et ce qu’on récupère.

## 45

course-double-check = L’échec double
    .aim = Faire échec avec deux pièces à la fois.
    .learnt = Contre un échec double, seul un coup de roi est possible.
    .note = Aucun coup ne peut prendre ou bloquer deux pièces à la fois. Toutes deux peuvent donc être en prise. Beaucoup rejetteront le coup justement pour cela.
    .away = Pose une tour blanche en e1, un cavalier blanc en e4, et le roi noir en e8. Trouve les deux échecs doubles. Puis essaie avec un fou en e4.
    .lookout = Quelque chose se cache-t-il sur la ligne de ton roi ?
course-double-check-a = Le roi doit bouger
    .words = Le cavalier masque la tour. Peut-il sauter en faisant échec lui aussi ?
    .note = Laissez un enfant essayer de prendre le cavalier avec le pion. La tour ferait toujours échec.
    .after-1 = Échec double ! Le pion n’a pas le droit de prendre.
    .after-3 = Et le cavalier attaquait aussi la dame.
course-double-check-b = Et s’il ne peut pas ?
    .words = Ce roi n’a aucune case libre hors de la colonne de la tour.
    .note = La dame pourrait prendre le cavalier ou bloquer la tour, mais pas les deux.
    .after-1 = Échec double, et mat.
course-double-check-find = Deux à la fois
    .words = Une de tes pièces en masque une autre. Où doit-elle aller ?
    .note = Faites d’abord montrer la ligne cachée. Laissez essayer un échec simple, pour voir comment il se pare.

## 46

course-trapping = Enfermer une pièce
    .aim = Gagner une pièce qui n’a nulle part où aller.
    .learnt = Regarde d’abord où elle peut fuir. S’il n’y a aucune case, attaque-la.
    .note = C’est comme un mat, mais contre une autre pièce. Cherchez au bord, et parmi les pièces parties voler un pion loin de chez elles. Attendez-vous à une attaque qui ne fait que pousser la pièce à l’abri.
    .away = Ton partenaire a un cavalier, et toi une dame et une tour. Jouez à tour de rôle. En combien de coups l’attrapes-tu ?
    .lookout = Avant de t’aventurer chez l’adversaire, cherche le chemin du retour.
course-trapping-a = Au bord
    .words = Ses propres pions enlèvent deux cases au cavalier. Les pions blancs gardent les deux autres.
    .note = Faites nommer les quatre, et dire ce qui ne va pas avec chacune.
    .after-1 = Il est attaqué, et n’a aucune case sûre.
course-trapping-b = Ferme d’abord la porte
    .words = Le fou a volé un pion dans le coin. Ne l’attaque pas encore !
    .note = Demandez où il fuirait si on l’attaquait tout de suite.
    .after-1 = La porte est fermée.
    .after-3 = Le roi vient le chercher. Le fou aura un pion tout au plus.
course-trapping-find = Sans issue
    .words = Quelle pièce adverse pourrait se retrouver sans case sûre ?
    .note = Commencez par les pièces au bord. Demandez combien d’issues a chacune, et si un seul coup peut les fermer.

## 47

course-in-between = Le coup intermédiaire
    .aim = Jouer d’abord un coup plus fort, et prendre ensuite.
    .learnt = Avant la prise évidente, cherche un échec à donner d’abord.
    .note = Les enfants reprennent aussitôt, sans réfléchir. Un échec, ou une menace plus forte, laisse la prise pour le coup suivant. Attendez-vous à des coups intermédiaires qui laissent filer le butin.
    .away = Jouez avec cette règle : avant chaque prise, pose les mains sur la table et cite tous les échecs possibles. Ensuite seulement, tu peux prendre.
    .lookout = Quand tu vois un bon coup, cherches-en un meilleur.
course-in-between-a = Elle sera encore là
    .words = Les Noirs viennent de prendre en d1. Les Blancs peuvent reprendre tout de suite. Mais y a-t-il mieux à faire d’abord ?
    .note = Demandez pourquoi la tour noire ne peut pas se sauver entre-temps.
    .after-1 = D’abord un cavalier, avec échec.
    .after-3 = Et puis la tour quand même.
course-in-between-b = Chaque chose en son temps
    .words = Les Blancs peuvent prendre le cavalier. Mais leur propre tour est en prise.
    .note = Faites chercher ce que jouent les Noirs si le pion prend tout de suite.
    .after-1 = La tour s’échange, avec échec.
    .after-3 = On peut maintenant prendre tranquillement le cavalier.
course-in-between-find = Pas si vite
    .words = Tu peux prendre quelque chose tout de suite. Un autre ordre est-il meilleur ?
    .note = Faites dire les deux ordres jusqu’au bout, avec leurs points.

## 48

course-back-rank = La dernière rangée
    .aim = Profiter d’une dernière rangée faible, et soigner la sienne.
    .learnt = Si un roi n’a pas d’air, compte les gardiens de sa dernière rangée.
    .note = Ce mat décide de très nombreuses parties d’enfants. La classe le connaît en un coup ; aujourd’hui, il faut d’abord déborder ou dévier les gardiens. Beaucoup oublieront leur propre dernière rangée.
    .away = Installez deux rois roqués, chacun avec une tour et trois pions, et jouez. Celui qui quitte sa dernière rangée sans donner d’air à son roi verra vite pourquoi il ne fallait pas.
    .lookout = Avant de sortir ta dernière tour, donne de l’air à ton roi.
course-back-rank-a = Trop peu de gardiens
    .words = Deux pièces attaquent e8, et une seule la garde.
    .note = Quand cela finit par un mat, les points ne comptent pas.
    .after-1 = Même la dame peut passer devant.
    .after-3 = Échec et mat.
course-back-rank-b = Un gardien qui ne peut pas partir
    .words = La tour semble défendre la dame. Mais on a besoin de cette tour à la maison.
    .note = Les Noirs font mieux de ne pas reprendre, et ont alors une dame de moins.
    .after-1 = Si la tour reprend…
    .after-3 = … plus personne ne garde la dernière rangée.
course-back-rank-find = Pas d’air
    .words = Compte qui attaque la dernière rangée, et qui la garde.
    .note = Demandez ce qui peut s’interposer, et si c’est défendu.

## 49

course-mate-pictures = Les mats célèbres
    .aim = Reconnaître les tableaux de mat les plus connus.
    .learnt = Qui connaît le tableau de mat trouve les coups qui y mènent.
    .note = Les noms importent peu, mais les enfants les adorent. À chaque position finale, demandez le rôle de chaque pièce. Retourné, le tableau passe souvent inaperçu.
    .away = Regarde un mat du jour pendant dix secondes. Puis reconstruis-le de mémoire, dans un autre coin.
    .lookout = Le coin du roi adverse te rappelle-t-il un tableau de mat ?
course-mate-pictures-a = Le mat d’Anastasie
    .words = Le cavalier garde g8 et g6. Si seulement la colonne h était ouverte !
    .note = Demandez quelle pièce pourrait faire échec sur la colonne h.
    .after-1 = La dame l’ouvre.
    .after-3 = Cavalier et tour : mat à la bande.
course-mate-pictures-b = Le mat de Boden
    .words = Un fou garde les cases foncées. L’autre a besoin d’une entrée.
    .note = Cela arrive surtout à un roi qui a fait le grand roque.
    .after-1 = Le pion est obligé de prendre.
    .after-3 = Les deux fous se croisent comme des ciseaux.
course-mate-pictures-c = Le mat à l’étouffée
    .words = La dame et le cavalier dansent ensemble. Chaque coup est un échec.
    .note = La classe en a vu la fin l’an dernier. Voici comment on y arrive.
    .after-3 = Échec double. Si le roi allait en f8, la dame ferait mat.
    .after-5 = Le roi ne peut pas prendre : la tour doit le faire.
    .after-7 = Étouffé par ses propres pièces.
course-mate-pictures-find = Trouve le tableau de mat
    .words = Tu en connais certains, d’autres sont nouveaux. Quelles cases sont déjà fermées ?
    .note = Laissez ensuite la classe baptiser chaque nouveau tableau.

## 50

course-longer-mates = Mat en deux et en trois
    .aim = Calculer un mat forcé avant de jouer.
    .learnt = Regarde chaque échec, et chaque réponse possible.
    .note = Les échecs laissent peu de réponses : un enfant peut voir jusqu’au bout. Faites dire toute la variante avant de toucher une pièce. Viennent ensuite une partie célèbre et la révision.
    .away = L’un tourne le dos à l’échiquier. L’autre lui dicte un mat en deux, coup par coup. Sais-tu dire où se trouve chaque pièce à la fin ?
    .lookout = Quand le roi adverse a peu de cases, essaie tous les échecs dans ta tête.
course-longer-mates-a = Une seule réponse
    .words = Le fou garde g8. Quel échec oblige les Noirs à ouvrir la colonne h ?
    .note = Demandez qui pourra utiliser cette colonne une fois ouverte.
    .after-1 = Le pion est obligé de prendre.
    .after-3 = Et la colonne est ouverte.
course-longer-mates-b = Pars de la fin
    .words = La dame ferait mat en h7. Comment y arriver, en faisant échec à chaque coup ?
    .note = Raisonnez à l’envers : d’abord le tableau, puis les coups.
    .after-1 = La tour libère la place, et attire le roi sur la colonne.
    .after-3 = Elle arrive avec échec.
    .after-5 = Voilà le tableau de mat.
course-longer-mates-find = Jusqu’au bout
    .words = Annonce tout avant de jouer : je joue là, il joue là, et alors…
    .note = Qu’un enfant prenne la défense, et cherche une issue.
course-longer-mates-c = Réti contre Tartakover
    .words = Deux jeunes maîtres ont joué cette partie à Vienne, en 1910. Réti avait les Blancs.
    .note = Demandez qui a sorti le plus de pièces, et quel roi est le mieux abrité.
    .after-16 = Les Noirs ont gagné un cavalier. Mais regarde la colonne d !
