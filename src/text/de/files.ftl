## Commands

open = Öffnen
    .menu = Öffnen…
save = Speichern
save-as = Speichern unter
    .menu = Speichern unter…
copy-position = Stellung kopieren
paste = Einfügen
print = Brett drucken
    .menu = Brett drucken…
export = Bild exportieren
    .menu = Bild exportieren…
worksheet = Arbeitsblatt
    .menu = Arbeitsblatt…

## Opening

opening = { $name } wird geöffnet…
opening-text = Der eingefügte Text wird geöffnet…
cannot-open = Demoboard kann { $name } nicht öffnen.
cannot-open-text = Demoboard kann den eingefügten Text nicht öffnen.
first-game-fault = Partie 1, { $reason }
older-encoding = Die Datei ist nicht in UTF-8 und wurde daher als { $encoding } gelesen.
older-encoding-detail = „Speichern“ schreibt UTF-8 und bewahrt das Original daneben auf.
nothing-to-paste = Es gibt keinen Text zum Einfügen.
not-a-position = Das ist keine Stellung.
position-copied = Die Stellung ist kopiert und kann eingefügt werden.
filter-chess = Partien und Stellungen
filter-all = Alle Dateien

## Choosing from the lichess puzzle file

puzzles-title = Aufgaben auswählen
puzzles-theme = Thema
puzzles-any-theme = Jedes Thema
puzzles-other = Anderes Thema
puzzles-other-name = Sein Name auf lichess
puzzles-no-name = Geben Sie ein Thema ein, etwa smotheredMate.
puzzles-lowest = Niedrigste Wertung
puzzles-highest = Höchste Wertung
puzzles-ratings-hint = Bis 900 passt für Anfänger, bis 1300 für eine Schach-AG.
puzzles-ratings-crossed = Die niedrigste Wertung liegt über der höchsten.
puzzles-count = Anzahl
puzzle-theme-name = { $theme ->
    [mateIn1] Matt in einem Zug
    [hangingPiece] Ungedeckte Figur
    [fork] Gabel
    [pin] Fesselung
    [skewer] Spieß
    [backRankMate] Grundreihenmatt
    [discoveredAttack] Abzugsangriff
    [doubleCheck] Doppelschach
    [mateIn2] Matt in zwei Zügen
    [trappedPiece] Figurenfang
    [promotion] Umwandlung
    [pawnEndgame] Bauernendspiel
   *[opening] In der Eröffnung
}
puzzles-fewer = { $count ->
    [one] Nur eine Aufgabe der Datei passt zu dieser Auswahl.
   *[other] Nur { $count } Aufgaben der Datei passen zu dieser Auswahl.
}
puzzles-left-out = { $count ->
    [one] Eine Zeile ist nicht lesbar und wird ausgelassen.
   *[other] { $count } Zeilen sind nicht lesbar und werden ausgelassen.
}

## Saving

file-stem-game = Partie
file-stem-position = Stellung
file-stem-lesson = Lektion
file-stem-board = Brett
file-stem-worksheet = Arbeitsblatt
saved-as = Gespeichert als { $name }.
not-saved = { $name } ließ sich nicht speichern.
original-kept = Die Datei ist jetzt in UTF-8. Das Original bleibt als { $name } erhalten.
save-elsewhere = { $name } ließ sich nicht speichern. Unter anderem Namen speichern?
needs-pgn = In { $name } ist dafür kein Platz. Wählen Sie einen Namen für eine PGN-Datei.
another-position = { $name } enthält eine andere Stellung. Diese auch behalten?
keep-both = Beide behalten
replace = Ersetzen
unsaved-game = Diese Partie hat ungespeicherte Änderungen. Speichern?
unsaved-position = Diese Stellung hat ungespeicherte Änderungen. Speichern?
unsaved-lesson = Diese Lektion hat ungespeicherte Änderungen. Speichern?
unsaved-network-game = Damit endet die Netzwerkpartie für beide Spieler. Vorher speichern?
discard = Verwerfen
quit-waits = Demoboard wird beendet, sobald alles geschrieben ist.
quit-now = Jetzt beenden
logout-held = Es gibt ungespeicherte Änderungen.
screen-kept-awake = Eine Lektion ist auf dem Bildschirm.

## Recovery

recovery-offer = Ihre Änderungen an { $name } wurden nicht gespeichert.
recovery-offer-nameless = Eine Lektion oder Partie, an der Sie gearbeitet haben, wurde nicht gespeichert.
recovery-question = Ihre letzten Änderungen an { $name } wurden nicht gespeichert. Zurückholen?
recovery-yes = Zurückholen
recovery-later = Jetzt nicht
recovered = Ihre Änderungen sind wieder da.
recovered-detail = Sie sind noch nicht gespeichert.
recovered-apart = { $name } wurde inzwischen geändert oder entfernt, darum stehen die Änderungen für sich. Speichern Sie sie unter neuem Namen.
recovery-unreadable = Einige ungespeicherte Änderungen ließen sich nicht zurückholen.

## Printing and exporting

printed = Das Brett ist gedruckt.
not-printed = Das Brett ließ sich nicht drucken.
printer-refused = Der Drucker hat die Seite nicht angenommen.
export-title = Als PNG, SVG oder PDF exportieren
export-endings = Der Name muss auf .png, .svg oder .pdf enden.
worksheet-ending = Ein Arbeitsblatt ist ein PDF, sein Name muss also auf .pdf enden.
worksheet-save-title = Arbeitsblatt speichern
making = { $name } wird erstellt…
stop = Stopp
stopped = { $name } wurde nicht erstellt.

## The disk

disk-not-found = Die Datei oder der Ordner existiert nicht.
disk-no-folder = Es gibt keinen Ordner { $path }.
disk-denied = Die Datei oder der Ordner ist schreibgeschützt, oder Ihnen fehlt die Berechtigung.
disk-too-large = die Datei ist größer als { $megabytes } MB
disk-changed = Ein anderes Programm oder ein anderer Tab hat die Datei seit dem Öffnen geändert. Wählen Sie „Speichern unter“.
disk-in-use = ein anderes Demoboard benutzt die Datei
disk-other = { $reason }
store-failed = Demoboard kann keine Partien und Einstellungen aufbewahren, aber das Spiel geht weiter.
store-failed-detail = Es kann nicht nach { $path } schreiben: { $reason }
dismiss = OK
settings-unreadable = Die Einstellungen ließen sich nicht lesen.

## What Demoboard keeps between runs. Every kind is a feminine noun, which the sentences rely on.

stored-kind = { $kind ->
    [settings] Einstellungsdatei
    [game] gespeicherte Partie
    [class] Ergebnisliste einer Klasse
   *[recovery] Sicherungskopie
}
stored-newer = Die { stored-kind } in { $path } ist für ein neueres Demoboard und bleibt unverändert.
stored-unreadable = Die { stored-kind } in { $path } lässt sich gerade nicht lesen und bleibt unverändert: { $reason }
stored-set-aside = Die { stored-kind } ist beschädigt ({ $reason }). Sie wird als { $path } aufbewahrt.
stored-left-alone = Die { stored-kind } in { $path } ist beschädigt ({ $reason }) und bleibt unverändert.
damaged-move = ein Zug ist nicht erlaubt: { $reason }
damaged-orphan = ein Zug folgt auf keine Stellung
damaged-drawing = eine Zeichnung ist nicht lesbar
damaged-current = die aktuelle Stellung fehlt
damaged-ending = der Ausgang ist unbekannt
damaged-page = eine Partie darin ist nicht lesbar
