## Commands

game = Partie
new-game = Neue Partie
    .menu = Neue Partie…
play-from-here = Ab hier spielen
hint = Tipp
offer-draw = Remis anbieten
resign = Aufgeben
claim-draw = Remis verlangen
game-list = Partien
comment = Kommentar
other-variation = Zu einer anderen Variante wechseln
copy-game = Partie kopieren
clock = Uhr
touch-move = Berührt, geführt
no-take-backs = Keine Zugrücknahme
long-form = Lange Notation
hide-score = Punkte ausblenden
hide-moves = Züge ausblenden
detach-moves = Züge in eigenem Fenster
go-on = Weiter
options = Optionen

## Captions

a-new-game = Eine neue Partie.
whose-turn = { side } ist am Zug.
cannot-start = Aus dieser Stellung kann keine Partie beginnen.
advice-first-move = Klick auf eine Figur, um ihre Züge zu sehen.
advice-browsing = Das ist nicht der aktuelle Stand der Partie: ▶ führt zurück.
advice-threefold = Diese Stellung kam dreimal vor, also darf Remis verlangt werden.
advice-fifty-moves = Fünfzig Züge sind ohne Schlagen und ohne Bauernzug vergangen, also darf Remis verlangt werden.
advice-threefold-next = Mit { $name } käme eine Stellung zum dritten Mal vor, also darf Remis verlangt werden.
advice-fifty-moves-next = Mit { $name } wären es fünfzig Züge ohne Schlagen und ohne Bauernzug, also darf Remis verlangt werden.
advice-before-reply = Für die Stellung vor diesem Zug darf noch Remis verlangt werden.
advice-won = Hier endete die Partie: { side } hat gewonnen.
advice-drawn = Hier endete die Partie remis.
advice-alternative = Es gab noch einen anderen Weg: Er steht in der Zugliste.
earlier-position = Das ist eine frühere Stellung.
earlier-position-detail = ▶ führt zurück zur Partie.
game-over = Die Partie ist zu Ende.
wait-for-turn = Einen Moment: { side } ist am Zug.
one-move-at-a-time = Tippe nur deinen eigenen Zug.
line-not-played = „{ $token }“ lässt sich nicht spielen, darum wurde keiner der Züge ausgeführt.
near-miss = Meinst du { $name }? Dann drück die Eingabetaste.
touched = Berührt, geführt: Du hast { den-piece } auf { $piece_square } angefasst, also musst du { ihn-piece } ziehen.
game-paused = Die Partie ist angehalten.
game-paused-detail = Drück „Weiter“, wenn du so weit bist.
taken-back = Zurückgenommen.
take-backs-off = Die Zugrücknahme ist ausgeschaltet.
game-is-back = Die vorige Partie ist wieder da.
game-copied = Die Partie ist kopiert und kann eingefügt werden.
comment-moved = Jenen Zug gibt es nicht mehr, darum steht sein Kommentar bei diesem.
hint-sought = Ein guter Zug wird gesucht…
hint-found = Tipp: Zieh doch { den-piece } von { $piece_square } nach { $square }.
no-hint = Es gibt keinen Tipp.

## Questions

resign-question = Gibt { side } auf?
play-on = Weiterspielen
draw-question = { side } bietet Remis an. Ist { opponent } einverstanden?
draw-declined = { side } lehnt das Remis ab, die Partie geht weiter.
accept = Annehmen
decline = Ablehnen
resume-question = { $moves ->
    [0] Eine Partie wurde vor dem ersten Zug verlassen. Fortsetzen?
   *[other] Eine Partie wurde nach { count-of-moves-dative } verlassen. Fortsetzen?
}
resume-has-notes = Wenn Sie neu beginnen, gehen ihre Kommentare und Zeichnungen verloren.
start-afresh = Neu beginnen
no-saved-game = Es gibt keine gespeicherte Partie, darum beginnt eine neue.
saved-game-unreadable = Eine gespeicherte Partie ließ sich nicht öffnen.

## The games of a file

how-to-study = ▶ geht die Züge durch.
faulty-games = { $count ->
    [one] { $count } Partie dieser Datei ist nicht bis zum Ende lesbar: Ein Klick darauf zeigt, warum.
   *[other] { $count } Partien dieser Datei sind nicht bis zum Ende lesbar: Ein Klick auf eine davon zeigt, warum.
}
game-unreadable = Partie { $number } ist nicht lesbar.
mistake = Als { $number }. Zug von { side } ist „{ $token }“ notiert, und das lässt sich nicht spielen.
move-missing = Der { $number }. Zug von { side } fehlt.
how-to-put-right = Spielen Sie den richtigen Zug, dann folgt der Rest.
written-as = Auf dem Formular steht „{ $token }“.
put-right = { $count ->
    [one] Ein weiterer Zug ist gelesen: ▶ zeigt ihn.
   *[other] { $count } weitere Züge sind gelesen: ▶ geht sie durch.
}
game-fault = Partie { $number }, { $reason }
variation-unreadable = Eine Variante war nicht bis zum Ende lesbar.
game-of-file = Partie { $number } von { $count }
games-in-file = Partien der Datei
search-games = Partien durchsuchen
listing-games = Partien werden aufgelistet…
no-game-matches = Keine Partie passt.
game-line = { $number }. { $title }
game-line-mistake = { $number }. { $title } (mit Fehler)
game-line-unreadable = { $number }. { $title } (nicht lesbar)

## The panel

seat-of = Spieler mit { side }
points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
captured-pieces = Geschlagen: { $list }
score-sheet = Partieformular
move-list = Zugliste
moves-window = Züge
move-name = Zug { $text }
type-a-move = Zug eintippen
commentary = Kommentare
comment-on-move = Zu diesem Zug
comment-keep = Übernehmen

## New game

player-person = Mensch
player-random = Computer, zufällig
player-level = Computer, Stufe { $level }
player-other-engine = Andere Engine (UCI)
engine-program = Programm für { side }
engine-program-hint = Argumente und Optionen dürfen folgen, etwa: stockfish option.Skill Level=3
engine-program-missing = Geben Sie den Programmnamen der Engine ein.
form-rules = Regeln
rules-full = Alle Regeln
rules-beginner = Anfänger: Wer den König schlägt, gewinnt
with-clock = Mit Uhr spielen
minutes-each = Minuten pro Spieler
increment = Extrasekunden pro Zug
seconds-a-move = Sekunden pro Zug
start-from = Beginnen mit
start-usual = Grundstellung
start-board = Stellung auf dem Brett
first-to-move = Zuerst zieht
start = Starten

## Why the computer gave no move

engine-replace = Stufe 5 nehmen
engine-no-move = Der Computer hat hier keinen Zug.
engine-broken-game = Der Computer kann dieser Partie nicht folgen, weil einer ihrer Züge nicht erlaubt ist.
engine-no-thread = Der Computer konnte nicht anfangen zu rechnen: { $reason }.
engine-not-found = Die Engine { $program } wurde nicht gefunden: Installieren Sie sie oder wählen Sie eine der Stufen.
engine-cannot-start = Die Engine { $program } ließ sich nicht starten: { $reason }.
engine-beginner-rules = Die Engine { $program } kennt die Anfängerregeln nicht. Wählen Sie eine der Stufen.
engine-odd-position = Die Engine { $program } spielt nur Stellungen, die in einer echten Partie entstehen können. Wählen Sie eine der Stufen.
engine-open-quote = Bei der Engine { $program } wird ein Anführungszeichen nie geschlossen.
engine-no-such-option = Die Engine { $program } hat keine Option „{ $name }“. Am ähnlichsten sind { $list }.
engine-option-range = Die Option „{ $name }“ von { $program } erwartet eine Zahl von { $lowest } bis { $highest }.
engine-silent = Die Engine { $program } hat nicht geantwortet und wurde beendet.
engine-not-uci = Die Engine { $program } antwortet nicht wie eine UCI-Engine. Prüfen Sie, was auf ihren Namen folgt: GNU Chess braucht --uci, und eine Option schreibt man option.NAME=WERT.
engine-exited = Die Engine { $program } hat sich beendet, bevor sie einen Zug genannt hat.
engine-flooded = Die Engine { $program } hat viel zu viel ausgegeben, ohne einen Zug zu nennen, und wurde beendet.
engine-illegal-move = Die Engine { $program } hat „{ $answer }“ geantwortet. Das ist kein erlaubter Zug, darum wurde sie beendet.
