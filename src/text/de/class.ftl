## On the wall

let-class-in = Klasse hereinlassen
invite-class = Code zeigen
class-begin = Starten
class-menu = Klasse
hand-out = Aufgaben austeilen
collect = Gemeinsam zurück zur Tafel
class-window = Klassenfenster
close-class = Klasse schließen
class-how-to-join = Scanne das hier oder tipp die Adresse in deinen Browser:
class-here = { $count ->
    [0] Noch ist niemand da
    [one] 1 Kind ist da
   *[other] { $count } Kinder sind da
}
class-answered = { $count ->
    [one] { $count } von { $pupils } hat geantwortet
   *[other] { $count } von { $pupils } haben geantwortet
}
class-finished = { $count ->
    [one] { $count } von { $pupils } ist fertig
   *[other] { $count } von { $pupils } sind fertig
}
class-preparing = Wird ausgeteilt…
class-nobody = Kommt niemand herein? Die Tablets müssen im selben Netzwerk sein wie dieser Computer. Meist ist eine Firewall im Weg, oder das WLAN trennt die Geräte voneinander, wie ein Gäste-WLAN. Der Hotspot eines Handys hilft dann weiter.
class-no-network = Nur dieser Computer erreicht diese Adresse. Verbinden Sie ihn mit dem Netzwerk der Tablets; die Adresse hier ändert sich dann mit.
class-not-open = Die Klasse kann nicht hereingelassen werden.
class-bad-address = Dieser Computer kann auf { $address } keine Verbindungen annehmen. Prüfen Sie Adresse und Port.
class-closed = Die Klasse ist geschlossen.
handed-out = { $count ->
    [one] Deine Aufgabe ist auf deinem Tablet.
   *[other] Deine { $count } Aufgaben sind auf deinem Tablet.
}
handed-out-detail = Der Reiter Klasse zeigt, wie alle vorankommen.
nothing-to-hand-out = Hier gibt es keine Aufgaben zum Austeilen.
collected = Die Tablets folgen wieder der Tafel.
tally-right = { $count ->
    [one] { $count } von { $pupils } hatte es richtig.
   *[other] { $count } von { $pupils } hatten es richtig.
}
tally-mistake = { $count ->
    [one] { $count } Kind hat { $name } gewählt.
   *[other] { $count } Kinder haben { $name } gewählt.
} { $reason }
tally-missed = { $count ->
    [one] { $count } Kind hat { $square } übersehen.
   *[other] { $count } Kinder haben { $square } übersehen.
}
spotlight = Jemand von euch ist bis hierher gekommen. Was würdet ihr tun?
spotlight-tried = Jemand von euch hat das versucht. Was meint ihr dazu?

## On a tablet

tablet-code = Tipp den Code von der Tafel ein
tablet-join = Mitmachen
tablet-wrong-code = Der Code stimmt nicht. Schau zur Tafel und versuch es noch mal.
tablet-busy = Es gab zu viele falsche Codes. Warte einen Moment.
tablet-lost = Die Tafel wird gesucht… Deine Arbeit geht nicht verloren.
tablet-rejoin = Wieder mitmachen
tablet-full = Die Klasse ist voll.
tablet-removed = Deine Lehrkraft hat dieses Tablet aus der Klasse genommen.
tablet-elsewhere = Du hast die Klasse in einem anderen Tab geöffnet.
tablet-over = Die Stunde ist zu Ende. Tschüss!
tablet-other-protocol = Diese Seite ist veraltet.
tablet-pick = Tipp deine Felder an und drück dann „Fertig“.
tablet-tap = Tipp die Felder auf dem Brett an.
tablet-move = Tipp auf eine Figur und dann auf ein Feld, oder zieh sie dorthin.
tablet-watch = Schau zur Tafel.
tablet-first-move = Wähle den ersten Zug.
tablet-answered = Deine Antwort ist angekommen. Du kannst sie noch ändern.
tablet-you-chose = Du hast { $name } gewählt.
tablet-done = Fertig
tablet-skip = Auslassen
tablet-task = Aufgabe { $number }, { $standing }
tablet-next-move = Wähle den nächsten Zug.
tablet-no-answer = Diesmal hast du nicht geantwortet.
tablet-too-late = Dein letztes Tippen kam zu spät und zählt nicht.
tablet-the-end = Das war die letzte Aufgabe.
tablet-some-left = { $count ->
    [one] 1 Aufgabe ist noch offen.
   *[other] { $count } Aufgaben sind noch offen.
} Versuch es noch mal oder bitte um Hilfe.
tablet-slow = Einen Moment… Deine Antwort ist unterwegs.
tablet-still-closed = Die Klasse ist nicht offen. Sobald sie es ist, geht es hier weiter.
tablet-wrong-path = Diese Seite gibt es nicht. Der Code steht an der Tafel.
tablet-wrong-host = Unter diesem Namen ist die Klasse nicht. Tipp die Adresse mit den Zahlen ein, so wie sie an der Tafel steht.

## Who is who

tablet-which-animal = Tipp auf dein Tier.
tablet-no-animals = In dieser Gruppe ist noch niemand.
tablet-are-you = { $name }: Bist du das?
tablet-yes = Ja
tablet-no = Nein
tablet-not-me = Ich bin nicht { $name }
tablet-switch = Jemand anderes ist dran
tablet-wait = Warte, bis deine Lehrkraft dich hereinlässt.
tablet-turned-away = Deine Lehrkraft hat Nein gesagt. Schau auf deine Karte und versuch es noch mal.
tablet-crowded = Ihr seid schon zu dritt an diesem Tablet. Frag deine Lehrkraft.
class-open = Die Klasse kann hereinkommen.
class-open-to-group = Komm herein und tipp auf dein Tier.
other-address = Andere Adresse
other-visitors = Andere Klasse
nod-one = { $name } möchte mitmachen.
nod-several = { $count } Kinder möchten mitmachen.
nod-taken = Ein anderes Tablet meldet sich als { $name }.
nod-taken-detail = Lassen Sie es herein, muss das erste neu wählen.
nod-visitors = { $count ->
    [one] 1 weiterer Tab möchte mitmachen.
   *[other] { $count } weitere Tabs möchten mitmachen.
}
nod-visitors-detail = Ein Gast mit derselben Adresse ist schon da.
nod-let-in = Hereinlassen
nod-turn-away = Abweisen
free-tablet = Tablet freigeben
wrong-pupil = Es ist ein anderes Kind…
nobodys-work = Niemand: Arbeit verwerfen
correcting = Wer hat wirklich das Tablet, auf dem { $name } steht?
advice-correcting = Tippen Sie auf das Kind, das es hat.
advice-correcting-detail = Es bekommt das Tablet und alles, was darauf unter dem falschen Tier getan wurde.
two-tablets-question = { $name } hat auch ein Tablet. Haben { $name } und { $other } ihre Tiere vertauscht, oder war an beiden dasselbe Kind?
two-tablets-swapped = Vertauscht
two-tablets-same = Dasselbe Kind
claim-corrected = Das Tablet und seine Arbeit sind von { $name } zu { $other } gewechselt.
claims-swapped = { $name } und { $other } haben jetzt ihr eigenes Tablet und ihre eigene Arbeit.
claim-dropped = { $name } ist wieder frei, und die Arbeit auf diesem Tablet ist verworfen.

## Handing out

hand-out-afresh = Neu austeilen
handout-had-before = Diese Gruppe hat diese Aufgaben am { $date } begonnen. Sollen alle dort weitermachen, wo sie waren?
handout-all-finished = Alle sind am Ende dieser Aufgaben. Sollen sie dort bleiben oder alle noch einmal lösen?
handout-go-on = Weitermachen
handout-start-afresh = Von vorn
set-of-questions = Fragen am Brett
tally-promotion = { $piece }: { $count }
spotlight-detail = Zieht eine beliebige Figur beider Seiten. Bild ab führt zurück.
back-to-class = Zurückgehen
