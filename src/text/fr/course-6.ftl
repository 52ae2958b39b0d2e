### The course, term 6.

## 51

course-sound-openings = Des ouvertures saines
    .aim = Bien commencer une partie, avec les Blancs ou les Noirs.
    .learnt = Donne à chaque pièce une bonne case, et regarde ce qu’attaque chaque coup.
    .note = Deux schémas suffisent pour des années. Ils ne s’apprennent pas par cœur : demandez la raison de chaque coup. Beaucoup dérouleront leur schéma sans regarder l’adversaire.
    .away = Rejouez une ouverture du jour sur un échiquier. Justifiez chaque coup en une phrase. Pas de raison, pas de coup !
    .lookout = Sors tes cavaliers et tes fous avant le dixième coup.
course-sound-openings-a = La partie italienne
    .words = Cette ouverture a cinq cents ans, et les champions la jouent encore.
    .note = Demandez la raison de chaque coup avant de continuer.
    .after-5 = Le fou vise le point faible.
    .after-9 = Ce coup protège e4, et ouvre une porte à l’autre fou.
    .after-12 = Les deux rois sont à l’abri.
course-sound-openings-b = Le système de Londres
    .words = L’autre pion central peut aussi commencer. Les trois mêmes règles s’appliquent.
    .note = L’ordre compte une fois : le fou sort avant que le pion e avance.
    .after-5 = Le fou sort d’abord…
    .after-7 = … pour que ce pion ne l’enferme pas.
    .after-11 = Les Blancs sont prêts.
course-sound-openings-c = Ce qu’il ne faut pas faire
    .words = Chaque camp a joué quatre coups. Les Noirs ont sorti trois pièces. Les cavaliers et les fous blancs dorment tous.
    .note = Demandez quels coups blancs étaient inutiles, et à qui la dame a pris sa case.
course-sound-openings-centre = Ta part
    .words = Occupe davantage les quatre cases du centre.
    .note = Demandez d’abord si le nouveau pion sera défendu.
    .solved = Plus d’espace pour tes pièces.
course-sound-openings-jump = Vers le centre
    .words = Réveille une pièce qui sait sauter.
    .note = Demandez quelles cases du centre elle surveillera.
    .solved = D’ici, il surveille le centre.
course-sound-openings-view = Tant que la porte est ouverte
    .words = Une de tes pièces sera bientôt enfermée par les siens. Sors-la maintenant.
    .note = Demandez quel pion les Noirs aimeraient jouer ensuite, et qui il enfermerait.
    .solved = Sorti à temps.
course-sound-openings-shelter = La troisième règle
    .words = La voie est libre. Applique la troisième règle d’or.
    .note = Le pion e4 est attaqué, mais les Blancs le récupèrent s’il est pris : la tour vient sur la colonne e.
    .solved = À l’abri, et la tour est prête.
course-sound-openings-find = Ouvre l’œil
    .words = Les règles valent pour les moments calmes. Regarde d’abord ce qu’a fait le dernier coup.
    .note = Attendez-vous à un coup de développement joué sans regarder.
    .solved = Regarder passe avant toutes les règles.

## 52

course-opening-traps = Les pièges d’ouverture
    .aim = Connaître les pièges courants, et les éviter.
    .learnt = La plupart des pièges attrapent une pièce non protégée, ou un roi qui n’a pas roqué.
    .note = Chaque piège du jour est une idée connue : fourchette, découverte, mat à l’étouffée. On les apprend pour les éviter. Certains joueront de mauvais coups dans l’espoir d’un piège.
    .away = Montrez un piège du jour à un autre binôme. Il doit trouver le coup fautif, et un meilleur.
    .lookout = Ce pion est-il vraiment à prendre ? Regarde d’abord les échecs de l’adversaire.
course-opening-traps-a = Le mauvais défenseur
    .words = Le pion e5 est attaqué. Un cavalier le défendrait bien. Regarde ce qui arrive avec le pion f.
    .note = Demandez quelle diagonale le pion f ouvre.
    .after-1 = Cela ouvre une route vers le roi.
    .after-3 = Prendre le cavalier aggrave tout.
    .after-6 = Une attaque double.
    .after-8 = Une tour et deux pions contre un cavalier.
course-opening-traps-b = Le copieur
    .words = Les Noirs copient les coups des Blancs. Cela ne peut pas durer.
    .note = Les Noirs doivent d’abord chasser le cavalier avec le pion d, et seulement ensuite prendre en e4.
    .after-2 = Trop tôt.
    .after-4 = Le cavalier fuit, et ouvre la colonne e.
    .after-5 = Échec à la découverte, et la dame est attaquée.
course-opening-traps-find = Tombés dans le piège
    .words = L’adversaire s’est trompé. Cherche les échecs, les pièces non protégées, et celles qui n’ont pas d’issue.
    .note = Demandez ensuite quelle était l’idée, et ce que le perdant aurait dû regarder.
    .solved = Le piège s’est refermé.

## 53

course-trading = Échanger quand on mène
    .aim = Transformer une avance en victoire par les échanges.
    .learnt = Quand tu mènes, échange les pièces, et garde tes pions.
    .note = Dix contre neuf, c’est serré ; deux contre un, non. Il faut garder des pions, car un fou ou un cavalier seul ne mate pas. Beaucoup éviteront tout échange de dames.
    .away = Formez deux équipes, de cinq et de quatre. Faites asseoir un joueur de chaque équipe, encore et encore. Quand le joueur en plus compte-t-il le plus ?
    .lookout = Les Blancs ont un cavalier de plus, et échangent. Les Noirs l’évitent.
course-trading-a = Moins de pièces, moins de ruses
    .words = Les Blancs ont un cavalier de plus. Le seul espoir des Noirs est une ruse avec la dame.
    .note = Demandez avec quoi les Noirs peuvent encore attaquer après l’échange.
    .after-2 = Le cavalier et le roi peuvent maintenant ramasser tranquillement des pions.
course-trading-b = Échange, et cours
    .words = La tour noire pourrait arrêter le pion. Et le roi ?
    .note = Tracez le carré du pion avant l’échange, pas après.
    .after-2 = Il ne reste que le roi pour l’arrêter.
    .after-3 = Il ne peut pas entrer dans le carré.
    .after-7 = Trop tard.
course-trading-find = Que resterait-il ?
    .words = Imagine l’échiquier après un échange. Qui gagne alors ?
    .note = Faites cacher les deux pièces avec les mains, puis tracer le carré.
    .solved = La seule pièce qui pouvait arrêter le pion a disparu.

## 54

course-pawn-square = Le carré du pion
    .aim = Voir d’un coup d’œil si un roi rattrape un pion.
    .learnt = Si le roi peut entrer dans le carré, il rattrape le pion.
    .note = La méthode rapide : suivre la diagonale du pion jusqu’à la dernière rangée, ce qui donne le coin opposé. Le trait compte. Le double pas sera souvent oublié.
    .away = Tracez le carré d’un pion avec une ficelle. Avancez le pion, et rétrécissez le carré. Où doit être le roi pour y entrer ?
    .lookout = Avant qu’un pion s’élance, trace son carré.
course-pawn-square-a = Entre dans le carré
    .words = Il reste quatre pas au pion. Comptes-en autant sur le côté : voilà son carré.
    .note = Le roi marche en diagonale, vers le pion et vers son but à la fois.
    .after-1 = Il est dedans.
    .after-7 = Juste à temps.
course-pawn-square-b = Attention au double pas
    .words = Un pion qui n’a pas bougé est plus rapide qu’il n’en a l’air. Trace son carré comme s’il était une rangée plus loin.
    .note = Tracé depuis a2, le carré contiendrait le roi, et serait trompeur.
    .after-1 = Le roi ne peut plus y entrer.
    .after-7 = Il arrive trop tard.
course-pawn-square-corner = Trouve le coin
    .words = Trace le carré de ce pion vers le roi noir. Marque son coin inférieur du côté du roi.
    .note = Dans le second, le carré commence à la rangée 3, à cause du double pas.
course-pawn-square-find = La course
    .words = Trace le carré. Puis décide qui doit se dépêcher.
    .note = Faites tracer le carré en l’air avant de jouer.
    .solved = La course est gagnée.
course-pawn-square-chase = La poursuite
    .words = Cette fois, c’est à toi de le rattraper.
    .note = Beaucoup courront derrière le pion au lieu d’entrer dans son carré.
    .solved = Dans le carré, juste à temps.

## 55

course-opposition = L’opposition
    .aim = Se servir de l’opposition pour gagner, et pour annuler.
    .learnt = Quand les rois sont face à face, celui qui doit jouer cède le passage.
    .note = Ici, avoir le trait est un malheur, ce qui étonne les enfants. Le pion sera souvent poussé trop tôt. Les Blancs gagnent le jeu des deux rois : aller en e2, puis garder un nombre impair de cases entre eux.
    .away = Jouez avec les deux rois seuls, depuis e1 et e8. Le blanc doit atteindre la rangée 8, le noir veut l’en empêcher. Qui gagne si les Blancs commencent ?
    .lookout = Les Blancs mènent le pion à dame, roi devant. Puis on échange.
course-opposition-a = Qui cède ?
    .words = Les rois sont face à face, et c’est aux Noirs de jouer. Les Blancs ont l’opposition.
    .note = Demandez ce que les Noirs aimeraient jouer : rien du tout.
    .after-1 = Il s’écarte d’un côté…
    .after-2 = … et le roi blanc passe de l’autre.
    .after-4 = De nouveau face à face, une rangée plus loin.
course-opposition-b = Le défenseur peut l’avoir aussi
    .words = Les Noirs se placent en face les premiers. C’est maintenant aux Blancs de jouer.
    .note = Le roi noir imite chaque pas de côté, comme un miroir.
    .after-1 = Les Noirs ont l’opposition.
    .after-3 = On ne passe pas.
    .after-5 = En jouant bien, c’est partie nulle.
course-opposition-c = Un temps de réserve
    .words = C’est aux Blancs, mais le roi n’a pas à bouger. Le pion a un pas en réserve.
    .note = Voilà pourquoi le roi passe devant, et le pion reste derrière.
    .after-1 = C’est maintenant aux Noirs.
    .after-3 = Et le roi blanc passe.
course-opposition-find = Fais-le céder
    .words = La plupart des coups ne font que nulle. Trouve le gain.
    .note = À chaque essai, demandez qui a le trait une fois les rois face à face.
    .solved = Il ne peut plus te barrer la route.
course-opposition-hold = Barre la route
    .words = Tu défends. La plupart des coups perdent.
    .note = Demandez où veut aller l’autre roi, et comment lui faire face ensuite.
    .solved = La nulle est assurée.

## 56

course-passed-pawns = Les pions passés
    .aim = Repérer un pion passé, et en créer un.
    .learnt = Un pion passé n’a aucun pion adverse devant lui, ni sur sa colonne ni sur les voisines.
    .note = Près de la dernière rangée, un pion passé peut valoir plus qu’une pièce. Un sacrifice qui lui ouvre la voie peut donc être juste. Dans l’activité sans écran, on pousse d’abord le pion qui n’a pas de pion adverse sur sa colonne.
    .away = Placez trois pions contre deux sur une aile. Crée un pion passé. Lequel doit avancer le premier ?
    .lookout = Crée un pion passé sur l’aile où tu as la majorité.
course-passed-pawns-a = La voie est libre
    .words = Aucun pion noir ne peut bloquer le pion d5, ni le prendre en route. C’est un pion passé.
    .note = Regardez trois colonnes : la sienne et ses deux voisines. Demandez pourquoi le pion b4 n’est pas passé.
course-passed-pawns-b = La percée
    .words = Trois contre trois, et aucun pion passé. Mais les blancs sont bien plus près du but.
    .note = Si les Noirs prennent de l’autre pion, cela marche en miroir.
    .after-1 = On en donne un…
    .after-3 = … puis un autre…
    .after-5 = … et plus rien n’arrête le troisième.
course-passed-pawns-spot = Qui est passé ?
    .words = Regarde les deux couleurs.
    .note = Allez de gauche à droite, en regardant trois colonnes pour chacun.
course-passed-pawns-find = Ouvre la voie
    .words = Qu’est-ce qui t’empêche d’aller à dame ? Cela vaut peut-être un sacrifice.
    .note = Demandez d’abord quel pion est le plus près du but, et qui le gêne.
    .solved = La voie est libre.

## 57

course-rook-and-pawn = Tour contre pion
    .aim = Arrêter un pion avec la tour, et le gagner.
    .learnt = La tour surveille le pion par-derrière, et le roi vient l’aider.
    .note = Une tour arrête facilement un pion. Mais si elle doit se sacrifier contre lui, ce n’est que nulle. Il faut donc couper le roi adverse, ou amener le sien. Attendez-vous à des échecs qui poussent le roi là où il veut aller.
    .away = Pose un roi et un pion noirs. Ton partenaire place un roi et une tour blancs. Pariez sur le résultat, puis jouez.
    .lookout = Les Blancs doivent d’abord dresser la barrière, puis gagner le pion. Ensuite, on échange.
course-rook-and-pawn-a = Coupe-lui la route
    .words = Le roi blanc est loin. La tour dresse donc une barrière que le roi noir ne peut pas franchir.
    .note = Si le pion ne bouge pas, le roi blanc a tout son temps.
    .after-1 = Le roi ne peut pas passer.
    .after-5 = Le pion s’est trop éloigné de lui.
    .after-7 = La tour est derrière, et le gagne.
course-rook-and-pawn-b = Amène le roi
    .words = La tour est derrière le pion, mais le roi noir le protège. Il faut aux Blancs un second attaquant.
    .note = Demandez ce qui arriverait si le roi blanc était loin : la tour devrait se sacrifier.
    .after-1 = Le roi s’approche.
    .after-3 = Un coup d’attente. Les Noirs n’en ont pas de bon.
    .after-5 = Le pion tombe, et la tour est sauve.
course-rook-and-pawn-find = Juste à temps
    .words = L’adversaire est à un pas du but. Un seul coup gagne.
    .note = Demandez à chaque essai : « Le pion peut-il aller à dame ? Et ensuite ? »
    .solved = C’était le seul moyen de gagner. Terminez sur vos échiquiers.

## 58

course-stalemate-tricks = Les pièges du pat
    .aim = Sauver grâce au pat une partie perdue, et ne pas s’y laisser prendre.
    .learnt = Si ton roi ne peut pas bouger, débarrasse-toi de tes autres coups.
    .note = Voilà pourquoi il ne faut ni abandonner ni se relâcher trop tôt. Le cadeau doit venir avec échec, ou être impossible à refuser. Beaucoup oublieront un pion qui peut encore avancer.
    .away = Installe un roi sans coup, et donne-lui une tour. Ton partenaire cherche l’échec qui la sacrifie pour le pat.
    .lookout = Les Noirs cherchent le pat, les Blancs le gain. Puis on échange.
course-stalemate-tricks-a = Une pièce de trop
    .words = Le roi noir n’a aucun coup. Si seulement la tour n’était pas là !
    .note = Si les Blancs ne prennent pas, la tour prend la dame.
    .after-1 = Il faut la prendre, ou perdre la dame.
    .after-2 = Pat !
course-stalemate-tricks-b = Le coin sûr
    .words = Contre un pion de la tour, cours dans le coin devant lui. Rien ne peut t’en chasser.
    .note = Laissez un enfant essayer de gagner avec les Blancs. C’est impossible.
    .after-3 = Dans le coin.
    .after-4 = Pat.
course-stalemate-tricks-find = Le dernier espoir
    .words = Tu es loin derrière. Compte les coups qui te restent.
    .note = Demandez d’abord quelles pièces peuvent encore bouger, et comment s’en débarrasser.
    .solved = Pat : un demi-point de sauvé.
course-stalemate-tricks-careful = Ne t’y laisse pas prendre
    .words = Cette fois, c’est toi qui gagnes. Attention !
    .note = Faites ensuite montrer un coup qui ferait pat.

## 59

course-tournament = Jouer un tournoi
    .aim = Jouer avec pendule et feuille de partie, et savoir quoi faire en cas de problème.
    .learnt = Joue, appuie, note. En cas de doute, arrête la pendule et lève la main.
    .note = Préparez pendules et crayons ; l’onglet Classe imprime des feuilles de partie. Une victoire vaut 1 point, une nulle un demi, une défaite 0. Avec une pendule, beaucoup joueront bien trop vite.
    .away = Entraînez-vous avec une pendule, ou en tapant sur la table : joue, appuie de la même main, note. Dix coups chacun, puis comparez vos feuilles.
    .lookout = Comme en tournoi : serre la main, reste silencieux, note chaque coup.
course-tournament-a = La pendule
    .words = Chaque joueur a son propre temps. Si le tien est écoulé, tu perds, sauf si l’adversaire ne peut plus du tout faire mat.
    .note = Quinze minutes, c’est long. La plupart des enfants en utilisent trois.
    .after-1 = Joue d’abord. Puis appuie sur la pendule, de la même main.
    .after-2 = Les Noirs appuient à leur tour, et le temps des Blancs repart.
course-tournament-b = La feuille de partie
    .words = Note les coups des deux joueurs, chacun une fois joué. Une ligne porte un numéro, le coup blanc et le coup noir.
    .note = Faites noter ces quatre coups à tous. À la fin viennent le résultat, 1–0, 0–1 ou ½–½, et les deux signatures.
    .after-2 = La ligne 1, c’est d4 et d5.
    .after-4 = La ligne 2, c’est c4 et dxc4.
course-tournament-c = Regarde avant de serrer la main
    .words = Les Blancs annoncent mat, et te tendent la main. Ne les crois pas sur parole. En cas de désaccord, arrête la pendule et appelle l’arbitre.
    .note = On appelle aussi l’arbitre pour un coup illégal. Un résultat accepté est en général définitif.
    .after-1 = Ce n’était pas mat du tout.
course-tournament-read = D’après la feuille
    .words = Après un tournoi, tu peux rejouer tes parties grâce à la feuille.
    .note = Lisez d’abord le coup en entier, à voix haute.
course-tournament-write = La pendule tourne
    .words = Tu as une minute. Utilise-la en entier ! Puis joue ton coup, et note-le.
    .note = Chronométrez la minute, et que personne ne réponde avant la fin.

## 60

course-opera = Une soirée à l’opéra
    .aim = Deviner les coups d’une partie célèbre, et réviser l’année.
    .learnt = Sors toutes tes pièces, ouvre les lignes, et les combinaisons viendront.
    .note = Presque tout le cours tient dans cette partie : développement rapide, attaque double, deux clouages, déviation, et un mat avec les deux dernières pièces. Faites nommer chaque idée au passage.
    .away = Rejoue toute la partie sur un échiquier, de mémoire autant que possible. Trois pièces noires n’ont jamais bougé : le roi, une tour et un fou !
    .lookout = Mets toutes tes pièces en jeu avant d’attaquer.
course-opera-a = Paris, 1858
    .words = Paul Morphy a joué cette partie dans une loge d’opéra, contre un duc et un comte. Il avait les Blancs.
    .note = Tenez le compte des pièces sorties de chaque côté.
    .after-8 = Les Noirs échangent leur seule pièce sortie.
    .after-11 = Les Blancs ont deux pièces en jeu, les Noirs aucune.
course-opera-b = Pas de temps pour les pions
    .words = Morphy pourrait prendre le pion b7. Il préfère sortir ses pièces.
    .note = Demandez pourquoi le fou noir ne peut pas sortir : la dame le gêne.
    .after-1 = Encore une pièce en jeu.
    .after-3 = Encore une, avec clouage.
    .after-4 = Les Noirs attaquent le fou. Doit-il reculer ?
