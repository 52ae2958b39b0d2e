## Going over a game. { side } made the mistake.

review = Revoir la partie
review-running = Recherche des moments décisifs de la partie…
review-cancelled = La partie n’a pas été revue.
review-none = Aucune grosse erreur n’a été trouvée. Bien joué !
review-line = Partie { $number }, coup { $move }, { $name } : { $reason }
review-nothing-in = Partie { $number } : aucune grosse erreur n’a été trouvée.
review-name = Retour sur une partie
review-name-players = { $white } contre { $black }
review-title = Coup { $number } des { side }
review-played = Dans la partie, les { side } ont joué { $name }.
review-teaser = Il y avait mieux !
review-teaser-mate = Mais il y avait un mat !
review-many-answers = Beaucoup de coups sont meilleurs : trouves-en un.
review-gave-away = Les { side } ont joué { the-piece } en { $piece_square }, où { the-placed-other } { piece-object } prend sans rien donner.
review-gave-cheaply = Les { side } ont joué { the-piece } en { $piece_square }, où { the-placed-other } { piece-object } prend. Ils reçoivent moins en retour.
review-hung = Les { side } ont laissé en prise { the-placed-piece } : { the-placed-other } { piece-object } prend sans rien donner.
review-bad-trade = Les { side } ont laissé { the-placed-other } prendre { the-placed-piece }, et ils perdent au change.
review-allowed-mate = { $moves ->
    [one] Les { side } ont permis un mat : { the-other } { other-moves }.
   *[other] Les { side } ont permis un mat en { $moves } coups : d’abord, { the-other } { other-moves }.
}
review-allowed-win = Les { side } ont laissé gagner les { opponent } : d’abord, { the-other } { other-moves }.
review-allowed-fork = Les { side } ont permis une fourchette : { the-other } { other-moves }, et attaque à la fois { the-pair }.
review-loses-later = Les { side } vont perdre { a-piece } : d’abord, { the-other } { other-moves }.
review-stalemate = Les { side } allaient gagner, mais ils ont fait pat : les { opponent } ne peuvent plus jouer, et ne sont pas en échec.
review-missed-mate = { $moves ->
    [one] Les { side } ont raté un mat : { the-piece } pouvait aller en { $square }.
   *[other] Les { side } ont raté un mat en { $moves } coups : il fallait d’abord jouer { the-piece } en { $square }.
}
review-missed-win = Les { side } ont raté la victoire : il fallait d’abord jouer { the-piece } en { $square }.
review-missed-free = Les { side } n’ont pas vu une pièce en prise : { the-piece } pouvait prendre { the-placed-other }.
review-missed-capture = Les { side } ont raté une bonne prise : { the-piece } pouvait prendre { the-placed-other }, en gagnant au change.
review-missed-fork = Les { side } ont raté une fourchette : { the-other } pouvait aller en { $square }, et attaquer à la fois { the-pair }.
review-missed-promotion = Les { side } ont raté une promotion : le pion pouvait aller en { $square }.
review-missed-gain = Les { side } ont raté l’occasion de gagner { a-other } : il fallait d’abord jouer { the-piece } en { $square }.
review-allowed-long-mate = Les { side } ont permis un mat imparable : d’abord, { the-other } { other-moves }.
review-allowed-promotion = Les { side } ont laissé passer un pion, qui devient { promotion } : d’abord, { the-other } { other-moves }.
review-pawn-is-stopped = Les { side } ont laissé filer la victoire : { the-other } { other-moves }, et le pion ne peut plus passer.
review-let-the-win-go = Les { side } ont laissé filer la victoire : { the-other } { other-moves }, et ce n’est qu’une partie nulle.
review-nobody-can-mate = Les { side } ont laissé filer la victoire : il ne reste pas assez de pièces pour mater.
review-pawn-gets-through = Les { side } ont laissé filer la nulle : { the-other } { other-moves }, et rien n’arrête plus le pion.
review-repetition = Les { side } allaient gagner, mais ils ont laissé la même position revenir trois fois. La partie est nulle.
review-wrong-promotion = Le pion des { side } est devenu { promotion }, mais il valait bien mieux choisir { a-piece }.
review-praise = Bien joué, les { side } ! { $reason }
feat-mate = Ici, { the-piece } fait mat en { $square }.
feat-win = Ce coup gagne la partie.
feat-free-capture = Ici, { the-piece } prend { the-placed-other }, et rien ne peut reprendre.
feat-capture = Ici, { the-piece } prend { the-placed-other }, en gagnant au change.
feat-fork = Une fourchette : { the-other } attaque à la fois { the-pair }.
feat-promotion = Le pion devient { promotion }.
feat-gain = Ce coup gagne { a-piece } en quelques coups.
remedy-stops-mate = Ce coup empêche le mat.
remedy-saves = Ainsi, on ne perd pas { the-piece }.
remedy-checks-first = C’est un échec, alors on ne peut pas encore prendre { the-piece }.
remedy-counterattacks = { the-piece-cap } reste en prise, mais { the-placed-other } l’est aussi maintenant.
remedy-gives-nothing-away = Ce coup ne donne rien à l’adversaire.
remedy-keeps-the-win = Ainsi, la partie peut encore être gagnée.
remedy-holds-the-draw = Ainsi, le pion ne peut plus passer.
help-review-praise = Afficher aussi un bon coup de chaque camp
