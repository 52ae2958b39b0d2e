### The course, term 4.

## 31

course-counting = Compter les attaquants
    .aim = Compter attaquants et défenseurs avant de prendre.
    .learnt = Compte les attaquants, compte les défenseurs, puis compte les points.
    .note = On peut gagner une pièce défendue si elle a plus d’attaquants que de défenseurs. Beaucoup s’arrêteront au premier « mais elle est défendue », ou prendront d’abord avec la pièce la plus chère.
    .away = Braquez deux ou trois attaquants et défenseurs sur une pièce. Pariez sur le vainqueur. Puis jouez les prises, et comptez le butin.
    .lookout = Avant de prendre, compte les deux équipes sur la case.
course-counting-a = Deux contre un
    .words = Le cavalier en d5 a deux attaquants, et un seul défenseur.
    .note = Faites montrer chaque nombre avec les doigts.
    .after-1 = L’attaquant le moins cher prend le premier.
    .after-3 = Les Blancs ont pris deux cavaliers, et en ont donné un.
course-counting-b = Deux contre deux
    .words = Maintenant, une tour le défend aussi. Qui aura le dernier mot ?
    .note = Les Blancs peuvent échanger les cavaliers, mais doivent s’arrêter là.
    .after-3 = Une prise de trop…
    .after-4 = … et le défenseur a le dernier mot. Les Blancs ont reçu 6 points, et en ont donné 8.
course-counting-c = Compte aussi les points
    .words = Encore deux contre un. Mais la dame est devant, et le défenseur n’est qu’un pion.
    .note = Faites d’abord voter. Avoir plus d’attaquants ne suffit pas si le premier coûte trop cher.
    .after-3 = Les Blancs ont reçu 4 points, et en ont donné 9.
course-counting-find = Qui en a le plus ?
    .words = Trouve une case où ton équipe est plus nombreuse. Qui doit prendre en premier ?
    .note = Demandez trois nombres : attaquants, défenseurs, points gagnés.

## 32

course-protect = Protéger
    .aim = Sauver une pièce en lui envoyant un défenseur.
    .learnt = Un défenseur est utile si l’attaquant vaut au moins autant que ta pièce.
    .note = Les enfants fuient à chaque attaque. Protéger garde la pièce sur sa bonne case, et c’est précieux quand elle ne peut pas bouger. Certains voudront « protéger » une dame contre un pion.
    .away = Attaque une pièce de ton partenaire. Il doit trouver toutes les façons de la protéger sans la déplacer. Comptez-les, puis échangez.
    .lookout = Après chaque coup, toutes tes pièces sont-elles protégées ?
course-protect-a = Envoie un ami
    .words = La tour attaque le fou. Le fou n’est pas obligé de fuir.
    .note = Demandez ce qui se passerait si la tour prenait maintenant, puis après le coup de pion.
    .after-1 = Le pion le protège.
    .after-3 = La prise a coûté 5 points aux Noirs, pour 3.
course-protect-b = Deux en danger
    .words = La tour attaque deux pièces. L’une peut-elle fuir tout en protégeant l’autre ?
    .note = C’est une bonne réponse à une fourchette. Laissez la classe chercher la case.
    .after-1 = Le fou est à l’abri, et il protège le cavalier.
course-protect-c = Quand cela ne sert à rien
    .words = Le fou attaque la tour, qui vaut davantage. Un défenseur suffira-t-il ?
    .note = Faites voter. Contre un attaquant moins cher, un défenseur ne suffit pas.
    .after-3 = Les Blancs ont donné 5 points pour 3. La tour aurait dû bouger.
course-protect-find = Qui peut aider ?
    .words = Une de tes pièces est en danger. Trouve un coup qui ne perd rien.
    .note = Cherchez d’abord ce qui est attaqué. Puis demandez pourquoi fuir ne suffit pas.

## 33

course-interpose = Interposer
    .aim = Fermer la ligne d’une attaque.
    .learnt = La pièce qui s’interpose a besoin d’un ami qui la protège.
    .note = La classe connaît déjà cette parade contre l’échec. Elle marche contre un fou, une tour ou une dame, jamais contre un cavalier ou un pion. Attendez-vous à des boucliers qui se font simplement prendre.
    .away = Par trois : l’un vise l’autre avec une lampe ou du doigt, le troisième s’interpose. Essayez ensuite avec un « cavalier », qui lance une balle en mousse par-dessus.
    .lookout = Quand une longue ligne s’ouvre, regarde ses deux bouts.
course-interpose-a = Ferme la ligne
    .words = Le fou attaque la tour, qui est enfermée. Il faut interposer quelque chose.
    .note = Faites nommer toutes les cases entre les deux. Qui peut en atteindre une ?
    .after-1 = Le pion ferme la ligne, et le cavalier le protège.
course-interpose-b = Un bouclier a besoin d’un ami
    .words = Le cavalier peut aller sur la même case. Est-ce aussi bon ?
    .note = Demandez d’abord qui y protégerait le cavalier. Personne.
    .after-2 = Personne ne protégeait le cavalier.
course-interpose-find = Trouve le bouclier
    .words = Suis la ligne de l’attaque. Où peut-on la fermer sans risque ?
    .note = Posez une règle sur l’attaque. Pour chaque case, demandez qui peut y aller, et qui l’y protège.

## 34

course-all-defences = Toutes les défenses
    .aim = Choisir la meilleure réponse à une attaque.
    .learnt = Prendre, fuir, protéger, interposer ou contre-attaquer : regarde les cinq.
    .note = Aujourd’hui, personne ne dit laquelle est la bonne. Laissez les cinq affichées, et passez-les en revue à chaque exercice. Beaucoup joueront la première qu’ils voient.
    .away = Inventez un geste pour chaque défense. Un binôme construit une attaque, et les autres montrent les gestes de toutes celles qui marchent.
    .lookout = Quand on t’attaque, trouve deux réponses, et joue la meilleure.
course-all-defences-a = Quatre à la fois
    .words = La tour attaque le cavalier. Il peut fuir. Un pion peut le protéger. Un fou peut s’interposer. Et l’autre fou peut prendre la tour.
    .note = Faites associer chaque flèche à sa défense, puis voter pour la meilleure.
    .after-1 = Les quatre marchent, mais celle-ci gagne une tour.
course-all-defences-b = La cinquième : contre-attaquer
    .words = Le pion attaque deux pièces. Mais une menace plus forte passe d’abord.
    .note = L’échec est la contre-attaque la plus sûre, car on ne peut pas l’ignorer.
    .after-1 = La tour se sauve avec échec.
    .after-3 = Maintenant, on a aussi le temps de sauver le cavalier.
course-all-defences-find = Quelle défense ?
    .words = On t’attaque. Passe toutes les défenses en revue avant de choisir.
    .note = Récitez-les ensemble, et rayez celles qui échouent.

## 35

course-threats = Voir les menaces
    .aim = Voir ce que veut l’adversaire avant que cela arrive.
    .learnt = Avant chaque coup, demande-toi : que ferait l’adversaire si c’était encore à lui de jouer ?
    .note = À cet âge, on perd surtout sur une menace que personne n’a cherchée. Toute attaque n’est pas une menace, et toute menace n’est pas une attaque. Beaucoup fuiront devant une attaque inoffensive, et ne verront pas venir une fourchette.
    .away = Jouez avec alarme : après chaque coup, ton partenaire doit dire ce qu’il menace, ou « rien », avant de pouvoir jouer.
    .lookout = Après chaque coup, demande-toi : qu’attaque-t-il, et que prépare-t-il ?
course-threats-a = Attaquée, ou en danger ?
    .words = Les deux pièces sont attaquées, et toutes deux défendues. Prendre le cavalier serait un échange égal. Mais la tour vaut plus que son attaquant : elle est en danger.
    .note = Comptez chaque prise à voix haute : 3 contre 3, et 5 contre 3.
course-threats-b = Une menace qui n’attaque rien
    .words = Observe le cavalier. Où veut-il aller ensuite ?
    .note = Arrêtez-vous après le premier coup, et demandez ce que les Blancs doivent craindre.
    .after-1 = Il n’attaque rien, mais il a un plan.
    .after-2 = Les Blancs ne se sont pas posé la question…
    .after-3 = … et voici la fourchette.
course-threats-find = Seulement le vrai danger
    .words = Une pièce est en danger si la prendre rapporte des points.
    .note = Beaucoup marqueront toutes les pièces attaquées. Le tableau montre le défenseur.

## 36

course-stop-mate = Parer un mat
    .aim = Voir venir un mat, et l’empêcher.
    .learnt = Contre un mat : donner de l’air, fermer la ligne, garder la case, ou prendre un attaquant.
    .note = Il faut d’abord voir le mat : faites-le montrer à chaque fois. Attendez-vous à des défenses qui parent un mat et en permettent un autre, ou qui donnent une pièce.
    .away = Construis une menace de mat en un coup. Ton partenaire cherche le plus de parades possible. Puis on échange.
    .lookout = Compte les pièces adverses qui regardent ton roi.
course-stop-mate-a = Ouvre une fenêtre
    .words = Les Noirs menacent de faire le mat du couloir.
    .note = Un pas de pion suffit. Inutile de pousser les trois.
    .after-1 = Le roi a maintenant une case de fuite.
    .after-3 = Ce n’était qu’un échec.
course-stop-mate-b = Ferme la ligne
    .words = La dame veut prendre en g2, où le fou la protégerait.
    .note = Demandez laquelle des deux lignes est la plus facile à fermer.
    .after-1 = La diagonale du fou est coupée, et la dame est attaquée en prime.
course-stop-mate-c = Prends le complice
    .words = La dame veut aller en g2. Pour cela, elle a besoin du pion.
    .note = Garder g2 depuis f1 parerait aussi le mat. Demandez ce qui est le mieux.
    .after-1 = Le complice a disparu, et la dame blanche garde g2.
course-stop-mate-find = Pare-le !
    .words = Les { opponent } menacent de faire mat. Pare la menace sans rien perdre.
    .note = Faites d’abord montrer la menace. Après chaque essai, demandez s’il reste un autre mat.

## 37

course-knight-forks = La fourchette de cavalier
    .aim = Trouver une fourchette de cavalier, et la voir venir.
    .learnt = Un cavalier prend en fourchette des pièces posées sur la même couleur.
    .note = Le cavalier attaque sans être attaqué en retour, sauf par un autre cavalier. Faites d’abord regarder la couleur des cases des cibles. Attendez-vous à des fourchettes sur une case gardée.
    .away = Pose un roi et une dame tout près, sur des cases de même couleur. Mets un jeton sur chaque case d’où un cavalier attaque les deux. Y en a-t-il toujours une ?
    .lookout = Quand un cavalier approche, regarde ses deux prochains sauts.
course-knight-forks-a = La même couleur
    .words = Le roi et la dame sont tous deux sur des cases claires. Une case foncée les voit-elle tous les deux ?
    .note = Toutes les cases qu’attaque un cavalier sont de la même couleur.
    .after-1 = La fourchette royale !
    .after-3 = Une dame gagnée sans rien donner.
course-knight-forks-b = Vraiment gardée ?
    .words = La case de la fourchette est f6. Un pion semble la garder. Regarde mieux !
    .note = Demandez ce qui arriverait au roi noir si le pion prenait.
    .after-1 = Le pion est cloué : il n’a pas le droit de prendre.
course-knight-forks-find = Un saut, deux cibles
    .words = Trouve deux cibles sur la même couleur. Puis ramasse ton butin.
    .note = Raisonnez à l’envers : sautez depuis chaque cible, et voyez où les sauts se rejoignent.

## 38

course-queen-forks = L’attaque double de la dame
    .aim = Créer deux menaces à la fois avec la dame.
    .learnt = Les cibles de la dame : le roi, une pièce non protégée, et une case de mat.
    .note = La dame vaut si cher qu’une pièce défendue n’est pas une cible pour elle. Commencez chaque exercice par la liste des pièces non protégées. Attendez-vous à des échecs qui n’attaquent rien d’autre.
    .away = Pose un roi et un cavalier non protégé. Trouve toutes les cases sûres d’où une dame attaque les deux. Qui en trouve le plus ?
    .lookout = Quelles pièces ne sont pas protégées, chez lui et chez toi ?
course-queen-forks-a = Un échec, et une pièce non protégée
    .words = Le cavalier n’a pas de défenseur. Quel échec l’attaque aussi ?
    .note = Listez d’abord les échecs. Puis suivez les lignes de la dame depuis chacun.
    .after-1 = Échec sur la rangée, et attaque sur la diagonale.
    .after-3 = Le cavalier n’a pas eu le temps de fuir.
course-queen-forks-b = Une case peut être une cible
    .words = Si la dame arrivait en h7, ce serait mat. Et le cavalier n’a pas de défenseur.
    .note = Il n’y a pas d’échec ici : c’est plus difficile à voir.
    .after-1 = Elle menace de faire mat, et attaque le cavalier.
    .after-2 = Il faut parer le mat.
course-queen-forks-find = Qu’est-ce qui traîne ?
    .words = Trouve ce que personne ne défend. Puis cherche une seconde cible.
    .note = Tracez les lignes qui partent des deux cibles, et voyez où elles se croisent.

## 39

course-every-fork = Tout le monde fait des fourchettes
    .aim = Faire une attaque double avec un pion, un fou, une tour ou le roi.
    .learnt = Toute pièce peut attaquer deux choses à la fois, même le roi.
    .note = Moins l’attaquant est cher, plus il a de cibles : pour un pion, toute pièce fait l’affaire, défendue ou non. Beaucoup ne regarderont que leurs cavaliers et leur dame.
    .away = Construisez une fourchette avec chacune des six pièces, contre le roi ou des pièces non protégées. Quel binôme a les six en premier ?
    .lookout = Ne laisse pas deux pièces sur une rangée à une case d’écart.
course-every-fork-a = Le pion
    .words = La tour défend le fou. Un pion s’en moque !
    .note = Le pion qui fait la fourchette a besoin d’un défenseur. Ici, il en a un.
    .after-1 = Il attaque les deux.
    .after-3 = Les Noirs ont reçu un pion, et donné un fou.
course-every-fork-b = Le roi
    .words = Quand il reste peu de pièces, le roi chasse aussi. Il ne peut prendre que ce qui reste sans défenseur.
    .note = Demandez si l’une des deux peut bouger en défendant l’autre. Aucune ne le peut.
    .after-1 = Il attaque les deux.
    .after-3 = L’un s’est sauvé, l’autre non.
course-every-fork-find = Qui fait la fourchette ?
    .words = Trouve deux cibles. Puis demande à chaque pièce si elle peut atteindre les deux.
    .note = Passez les pièces en revue, en partant de la moins chère.

## 40

course-legal = Deux parties anciennes
    .aim = Deviner les coups d’un maître, et réviser le trimestre.
    .learnt = Un cadeau peut être un piège. Avant de prendre, demande-toi ce que veut l’adversaire.
    .note = Les deux parties sont courtes, et chaque fois le perdant prend sans se demander pourquoi on le lui permet. Laissez la classe débattre avant chaque coup. La révision vient ensuite.
    .away = Rejoue de mémoire la partie de Légal, aidé par ton partenaire. Puis trouve un meilleur cinquième coup pour les Noirs.
    .lookout = Si on te laisse une pièce en prise, demande-toi pourquoi.
course-legal-a = La partie de Légal
    .words = Cette partie aurait été jouée à Paris, vers 1750. Légal avait les Blancs.
    .note = Demandez après chaque coup qui a sorti le plus de pièces.
    .after-8 = Le fou cloue le cavalier sur la dame. Mais un tel clouage n’interdit pas de le déplacer.
course-legal-b = La partie de Greco
    .words = Gioachino Greco a noté cette partie il y a environ quatre cents ans. Surveille les pions près du roi noir.
    .note = Demandez quelle diagonale le troisième coup des Noirs a ouverte.
    .after-8 = Le fou va gagner une tour. Mais qui veille sur le roi ?
course-legal-c = Devine le coup
    .words = Le maître, c’est toi. Légal a joué un coup stupéfiant. Lequel ?
    .note = Recueillez trois idées, puis votez. Si les Noirs prennent le cavalier, la dame prend le fou, et les Blancs ont gagné un pion.
    .solved = Il laisse sa dame en prise ! Qu’a-t-il vu ?
course-legal-d = Ce qu’il avait vu
    .words = Les Noirs ont pris le cadeau, sans se demander pourquoi.
    .note = Trois pièces mineures font tout. Demandez ensuite le rôle de chacune.
