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
class-no-network = Nur dieser Computer erreicht diese Adresse. Verbinden Sie ihn mit dem Netzwerk der Tablets und lassen Sie die Klasse noch einmal herein.
class-not-open = Die Klasse kann nicht hereingelassen werden.
class-bad-address = Dieser Computer kann auf { $address } keine Verbindungen annehmen. Prüfen Sie Adresse und Port.
class-closed = Die Klasse ist geschlossen.
handed-out = { $count ->
    [one] Deine Aufgabe ist auf deinem Tablet.
   *[other] Deine { $count } Aufgaben sind auf deinem Tablet.
}
handed-out-detail = Das Klassenfenster zeigt, wie alle vorankommen.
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
tablet-first-move = Wähle nur den ersten Zug.
tablet-answered = Deine Antwort ist angekommen. Du kannst sie noch ändern.
tablet-you-chose = Du hast { $name } gewählt.
tablet-done = Fertig
tablet-skip = Auslassen
tablet-task = Aufgabe { $number }, { $standing }

## In the teacher's class window

register-now = Wer ist da?
register-results = { $title }, { $date }
register-choice = Ergebnisse
register-table = Kinder und Seiten
register-pupil = Kind
register-empty = Hier erscheinen die Kinder, sobald sie mitmachen. Überschreiben Sie einen Tiernamen, um ihn zu ändern.
register-away = abwesend
register-name-of = Name von { $name }
register-remove = { $name } entfernen
register-cell = { $name }, Seite { $number }, { $standing }
register-to-the-wall = Diese Stellung an die Tafel holen
standing = { $standing ->
    [at-once] sofort richtig
    [with-help] mit Hilfe richtig
    [stuck] steckt fest
    [working] in Arbeit
   *[not-begun] nicht begonnen
}
export-results = Als CSV exportieren
delete-results = Diese Ergebnisse löschen
delete-for-good = Endgültig löschen
keep-results = Behalten
