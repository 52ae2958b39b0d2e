## Commands and forms

host = Héberger une partie
    .menu = Héberger une partie…
join = Rejoindre une partie
    .menu = Rejoindre une partie…
disconnect = Quitter la partie en réseau
rematch = Revanche
host-now = Héberger
join-now = Rejoindre
i-play = Ma couleur
who-may-join = Qui peut se connecter
join-from-anywhere = Tout ordinateur du réseau
join-from-here = Cet ordinateur seulement
port = Port
address = Adresse
address-hint = comme sur l’écran de l’hôte
address-missing = Saisissez l’adresse affichée par l’hôte.
code = Code
code-hint = six chiffres
code-missing = Le code comporte six chiffres.

## The panel

own-seat = { $name } (toi)
link-connecting = Connexion…
link-lost = Connexion perdue
link-stop-waiting = Ne plus attendre
link-port = Port { $port }
link-port-help = Tapez « :{ $port } » après l’adresse.

## How the link stands

joining = Connexion à la partie sur { $address }…
inviting = En attente de l’autre joueur.
inviting-detail = Sur l’autre ordinateur, choisissez « Rejoindre une partie », puis saisissez l’adresse et le code.
unanswered = { $address } ne répond pas.
unanswered-detail = Vérifiez l’adresse, et que l’autre ordinateur héberge bien une partie. Demoboard continue d’essayer.
connected = La connexion est établie, et tu as les { side }.
dropped = La connexion est perdue. En attente de son retour…
dropped-detail = La partie et la pendule attendent. Si la connexion ne revient pas, on peut enregistrer la partie.
network-left = Ce n’est plus une partie en réseau.
network-left-play-on = On peut l’enregistrer, ou la continuer sur cet échiquier.
network-left-undo = « Revenir » ramène la partie d’avant.

## Why it ended

port-in-use = Le port de l’adresse { $address } est déjà utilisé.
port-in-use-detail = Hébergez la partie sur un autre port.
cannot-host = Demoboard ne peut pas héberger de partie sur { $address } : { $reason }.
cannot-host-detail = Vérifiez l’adresse et le port.
wrong-code = Ce n’est pas le bon code.
wrong-code-detail = Regardez les six chiffres sur l’écran de l’hôte, puis réessayez.
too-many-tries = Il y a eu trop de codes erronés.
too-many-tries-detail = Attendez quelques secondes, puis réessayez.
seat-taken = Cette partie a déjà deux joueurs.
other-protocol = L’autre ordinateur utilise une autre version du protocole.
other-protocol-detail = Installez la même version de Demoboard sur les deux.
not-let-in = L’hôte refuse la connexion de cet ordinateur.
peer-left = L’autre joueur est parti.
peer-left-detail = On peut enregistrer la partie, ou la continuer sur cet échiquier.
nonsense = L’hôte a envoyé une partie contraire aux règles.
nonsense-detail = On peut enregistrer la partie telle qu’elle était.

## Offers

own-offer-draw = Tu as proposé la nulle.
own-offer-take-back = Tu as demandé à reprendre ton coup.
own-offer-rematch = Tu as demandé une revanche.
their-offer-draw = Les { side } proposent la nulle.
their-offer-take-back = Les { side } demandent à reprendre un coup.
their-offer-rematch = Les { side } demandent une revanche, en changeant de couleur.
offer-gone = La proposition a été refusée ou retirée.
withdraw = Retirer
