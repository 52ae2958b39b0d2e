## Commands and forms

host = Netzwerkpartie starten
    .menu = Netzwerkpartie starten…
join = Einer Partie beitreten
    .menu = Einer Partie beitreten…
disconnect = Netzwerkpartie verlassen
rematch = Revanche
host-now = Anbieten
join-now = Beitreten
i-play = Ich spiele
who-may-join = Beitreten darf
join-from-anywhere = Jeder Computer im Netzwerk
join-from-here = Nur dieser Computer
port = Port
address = Adresse
address-hint = wie beim Gastgeber angezeigt
address-missing = Geben Sie die Adresse ein, die der Gastgeber anzeigt.
code = Code
code-hint = sechs Ziffern
code-missing = Der Code hat sechs Ziffern.

## The panel

own-seat = { $name } (du)
link-connecting = Wird verbunden…
link-lost = Verbindung unterbrochen
link-stop-waiting = Nicht mehr warten
link-port = Port { $port }
link-port-help = Hinter der Adresse :{ $port } eingeben.

## How the link stands

joining = Verbindung zur Partie unter { $address } wird aufgebaut…
inviting = Warten, bis der andere Spieler beitritt.
inviting-detail = Auf dem anderen Computer „Einer Partie beitreten“ wählen und Adresse und Code eingeben.
unanswered = Von { $address } kommt keine Antwort.
unanswered-detail = Stimmt die Adresse, und bietet der andere Computer eine Partie an? Demoboard versucht es weiter.
connected = Du bist verbunden und spielst mit { side }.
dropped = Die Verbindung ist unterbrochen. Warten, bis sie wieder steht…
dropped-detail = Partie und Uhr warten. Kommt die Verbindung nicht wieder, kannst du die Partie speichern.
network-left = Das ist keine Netzwerkpartie mehr.
network-left-play-on = Du kannst sie speichern oder an diesem Brett weiterspielen.
network-left-undo = „Rückgängig“ holt die vorige Partie zurück.

## Why it ended

port-in-use = Der Port von { $address } ist schon belegt.
port-in-use-detail = Bieten Sie die Partie mit einem anderen Port an.
cannot-host = Demoboard kann unter { $address } keine Partie anbieten: { $reason }.
cannot-host-detail = Prüfen Sie Adresse und Port.
wrong-code = Das ist der falsche Code.
wrong-code-detail = Die sechs Ziffern stehen auf dem Bildschirm des Gastgebers. Bitte noch einmal beitreten.
too-many-tries = Es gab zu viele falsche Codes.
too-many-tries-detail = Bitte ein paar Sekunden warten und noch einmal beitreten.
seat-taken = Diese Partie hat schon zwei Spieler.
other-protocol = Der andere Computer verwendet eine andere Version des Protokolls.
other-protocol-detail = Installieren Sie auf beiden dasselbe Demoboard.
not-let-in = Der Gastgeber lässt diesen Computer nicht beitreten.
peer-left = Der andere Spieler ist gegangen.
peer-left-detail = Du kannst die Partie speichern oder an diesem Brett weiterspielen.
nonsense = Der Gastgeber hat eine Partie geschickt, die gegen die Regeln verstößt.
nonsense-detail = Du kannst die Partie so speichern, wie sie war.

## Offers

own-offer-draw = Du hast Remis angeboten.
own-offer-take-back = Du hast gefragt, ob du deinen Zug zurücknehmen darfst.
own-offer-rematch = Du hast um eine Revanche gebeten.
their-offer-draw = { side } bietet Remis an.
their-offer-take-back = { side } möchte einen Zug zurücknehmen.
their-offer-rematch = { side } möchte eine Revanche mit vertauschten Farben.
offer-gone = Das Angebot wurde abgelehnt oder zurückgezogen.
withdraw = Zurückziehen
