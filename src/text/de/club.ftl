## Pairing

games-page = Partien
standings-page = Tabelle
pair = Auslosen
pair-for-this = Die Klasse dafür auslosen
next-round = Nächste Runde
end-round = Runde beenden
undo-pairing = Auslosung zurücknehmen
pair-waiting = Jetzt auslosen
new-tournament = Neu beginnen
ladder = Rangliste
swiss = Schweizer
all-play-all = Vollrunde
simul = Simultan
friendly-games = Freie Partien
tournament-round = { $system }, Runde { $number }
round-number = Runde { $number }
round-plan = { $title } · { $game } · { $count } da
about-ladder = Sie läuft das ganze Jahr. Wer da ist, spielt gegen ein ähnlich starkes Kind, und eine verpasste Woche schadet nicht.
about-swiss = Für einen Turniertag: Punktgleiche spielen gegeneinander, und niemand trifft zweimal denselben Gegner.
about-all-play-all = Für eine kleine Gruppe: Jeder spielt einmal gegen jeden, auch über mehrere Wochen.
about-simul = Sie spielen gegen alle Kinder zugleich und gehen von Brett zu Brett.
not-fide = Diese Auslosung ist nicht von der FIDE anerkannt.
setup-system = Wer gegen wen
setup-game = Spiel
setup-odd-child = Wer übrig bleibt
setup-time = Spielzeit
setup-clock = Uhr auf Tablets
odd-plays-teacher = Spielt gegen die Lehrkraft
odd-plays-computer = Spielt gegen den Computer
odd-solves-tasks = Löst Aufgaben
more-time = +5 Min.
less-time = −5 Min.
minutes-to-play = { $minutes } Minuten
no-clock = Ohne Uhr
clock-of = Je { $minutes } Minuten, plus { $seconds } Sekunden pro Zug
game-chess = Schach
game-set-position = Vorgegebene Stellung
game-of-the-lesson = { $title } (aus der Lektion)
first-names = Vornamen an der Tafel
one-game-each = Nur eine Partie pro Kind
advice-setup = Nach „Auslosen“ hat jedes anwesende Kind ein Brett.
advice-setup-detail = Für eine eigene Stellung: aufbauen, dann Menü, Klasse, „Die Klasse dafür auslosen“.
advice-choose = Bitte auswählen.
pairing = Es wird ausgelost…
too-few-to-pair = Zum Auslosen braucht es zwei Kinder.
too-few-to-pair-detail = Tippen Sie unter „Wer ist da?“ alle an, die da sind.
no-pairing-apart = Keine Auslosung ist möglich, weil zu viele getrennt bleiben sollen.
no-pairing-apart-detail = Auf der Seite eines Kindes lässt sich das aufheben.
only-repeats = Es gibt keine Auslosung mehr, bei der alle einen neuen Gegner haben und niemand zweimal aussetzt.
only-repeats-on-the-ladder = Es geht nur, wenn jemand gegen dasselbe Kind spielt wie letztes Mal.
allow-repeats = Wiederholung erlauben
old-swiss = Die letzte Schweizer Runde war am { $date }. Ist das ein neues Turnier?
new-tournament-question = { $system }: Mit der nächsten Runde neu beginnen? Die Partien bleiben erhalten.

## A round

show-pairs = Paare
show-boards = Bretter
show-all-games = Alle Partien
contender-teacher = Lehrkraft
contender-computer = Computer
contender-tasks = Aufgaben
contender-former = Ehemaliges Kind
board-number = Brett { $number }
game-card = { $place }: { $white } gegen { $black }
solves-tasks = { $name } löst Aufgaben
waiting-for-a-game = Es warten:
card-waits = ohne Partie
card-left = ist gegangen
advice-pairs = Such dein Tier. Weiß steht links.
advice-pairs-detail = Wenn deine Partie aus ist, tipp auf dein Brett.
advice-boards = Tippen Sie auf ein Brett, um es groß zu sehen.
advice-all-games = Die neuesten Partien stehen vorn.
advice-all-games-detail = Tippen Sie auf eine, um das Ergebnis zu ändern.
who-won = Brett { $number }: Wer hat gewonnen?
advice-who-won = Tipp auf den Sieger.
result-won = { $name } gewinnt
result-draw = Remis
has-won = { $name } hat gewonnen.
result-can-be-changed = Ein Ergebnis lässt sich unter „Alle Partien“ ändern.
leave-out = Nicht werten
game-left-out = Diese Partie wird nicht gewertet.
still-playing = Spielen noch
game-goes-on = Diese Partie geht weiter.
game-has-begun = Eines der Kinder hat auf dem Tablet schon eine Partie begonnen.
count-the-pieces = Figuren zählen
counting = { $name }: { $points }
counter-name = { piece-title }, { piece-color }: { $count }
advice-counting = Tipp einmal für jede Figur, die noch auf dem Brett steht.
advice-counting-detail = Dame 9, Turm 5, Läufer 3, Springer 3, Bauer 1. Tipp dann auf das Ergebnis.
count-at-each-board = Tippen Sie auf jedes offene Brett, und zählen Sie die Figuren.
count-at-each-board-detail = Beenden Sie dann die Runde.
unfinished-games = { $count ->
    [one] 1 Partie hat kein Ergebnis. Was soll gelten?
   *[other] { $count } Partien haben kein Ergebnis. Was soll gelten?
}
time-is-up = Die Zeit ist um!
time-is-up-detail = „Runde beenden“ entscheidet die offenen Partien.
round-ended = Die Runde ist beendet.
swap-pupil = { $name } tauschen
advice-swap = Wer tauscht mit { $name }?
swapped = { $name } und { $partner } haben getauscht.
swap-kept-apart = Dann träfen zwei aufeinander, die getrennt bleiben sollen.
swap-has-played = Dieses Kind hat seine Partie dieser Runde schon gespielt.
pupil-has-left = { $name } ist gegangen
has-gone-home = { $name } wird heute nicht mehr ausgelost.
has-gone-home-detail = Kommt das Kind zurück, tippen Sie unter „Wer ist da?“ auf sein Tier.
keep-apart = Diese zwei trennen
kept-apart = Diese zwei werden nicht mehr gegeneinander ausgelost.
line-kept-apart = Getrennt von { $name }. Antippen hebt das auf.
may-meet-again = Diese zwei dürfen wieder gegeneinander spielen.
watch-game = Groß zeigen
open-in-game-tab = Züge nachspielen
play-on-the-wall = An der Tafel spielen
previous-board = Voriges Brett
next-board = Nächstes Brett
watch-detail = Bild ab führt zum nächsten Brett.
boards-wait-for-you = { $count ->
    [one] 1 Brett wartet auf die Lehrkraft.
   *[other] { $count } Bretter warten auf die Lehrkraft.
}
class-games-over = Beendet: { $count } von { $games }
go-over-games = Heutige Partien auf den Tablets besprechen
going-over-games = Die Wendepunkte jedes Kindes werden gesucht…
own-turning-points = Momente aus unseren Partien
turning-points-are-out = Auf deinem Tablet sind Momente aus deiner Partie.

## Standings

no-standings = So wurde noch keine Runde gespielt.
advice-standings = Die Spitze, und die Partien aller Kinder.
advice-standings-detail = Jede Partie, die du zu Ende spielst, macht dich stärker.
card-games = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
}
card-placing = { $place }. · { $points } · ({ $rating })
points-alone = Punkte: { $points }
points-and-buchholz = { $points }, Buchholz { $buchholz }
pupil-games = Partien: { $count }. Gewonnen: { $won }. Remis: { $drawn }.
pupil-rating = Wertung: { $rating }.
line-game = { $date } · { $game } gegen { $name }{ $outcome ->
    [won] : gewonnen
    [drawn] : remis
    [lost] : verloren
   *[open] {""}
}

## On paper

print-pairings = Paarungen drucken
print-standings = Tabelle drucken
print-crosstable = Kreuztabelle drucken
print-score-sheets = Partieformulare drucken
export-games = Partien als PGN exportieren
listing-pairings = Paarungen
listing-crosstable = Kreuztabelle
listing-board = Brett
listing-result = Ergebnis
listing-place = Platz
listing-points = Punkte
score-sheets = Partieformulare
score-sheet-date = Datum

## On a tablet

tablet-your-turn = Du bist dran.
tablet-turn-of = { $name } ist dran.
tablet-take-back = Zurück
tablet-play-computer = Gegen den Computer
tablet-play-partner = Gegen ein Kind
tablet-looking-for-partner = Es geht los, sobald noch ein Kind einen Gegner sucht.
tablet-resign-question = { $name }, gibst du diese Partie auf?
tablet-offers-draw = { $name } bietet Remis an. Einverstanden?
tablet-asks-take-back = { $name } möchte einen Zug zurücknehmen. Einverstanden?
tablet-declined = Die Antwort ist Nein, es geht weiter.
tablet-you-won = Du hast gewonnen!
tablet-drawn = Die Partie ist remis.
tablet-game-stopped = Diese Partie wurde abgebrochen.
tablet-teacher-decided = Das Ergebnis wurde an der Tafel eingetragen.
tablet-queens-full = Es sind schon acht Damen. Tipp auf eine, um sie wegzunehmen.

## Tournament files

export-trf = Schweizer Turnier als TRF exportieren
open-trf = Schweizer Turnier aus TRF öffnen
trf-question = { $count ->
    [one] Dieses Turnier hat { $players } Spieler und 1 Runde.
   *[other] Dieses Turnier hat { $players } Spieler und { $count } Runden.
}
trf-new-pupils = Neu in der Gruppe und werden aufgenommen: { $count }.
trf-take-in = Übernehmen
trf-taken-in = Das Turnier ist übernommen. „Auslosen“ macht die nächste Runde.
trf-no-players = Das ist keine TRF-Datei: Sie hat keine Spielerzeile, die mit 001 beginnt.
trf-line = Zeile { $line }: { $reason }
trf-no-code = Sie beginnt mit keinem bekannten Code. Eine Spielerzeile beginnt mit 001.
trf-columns = Die Felder stehen nicht in ihren Spalten. Sie werden mit Leerzeichen ausgerichtet.
trf-not-a-number = „{ $token }“ steht, wo eine Zahl hingehört. Stimmen die Spalten?
trf-number-taken = Ein anderer Spieler hat auch die Nummer { $number }.
trf-not-a-result = In Runde { $round } ist „{ $token }“ nicht Gegner, Farbe und Ergebnis.
trf-no-such-player = Kein Spieler hat die Nummer { $number }.
trf-contradicted = In Runde { $round } nennt die Zeile von Spieler { $number } einen anderen Gegner, eine andere Farbe oder ein anderes Ergebnis.
trf-wrong-points = Die Punktzahl ist { $stated }, aber die Ergebnisse ergeben { $counted }.
trf-wrong-count = Sie nennt { $stated } Spieler, aber die Datei hat { $counted }.
trf-too-many-players = Es kann höchstens { $most } Spieler geben.
trf-too-many-rounds = Es kann höchstens { $most } Runden geben.
trf-which-player = Spieler { $number } hat keinen Namen oder denselben wie ein anderer.
trf-other-scoring = Eine Gruppe zählt 1, ½ und 0, dieses Turnier aber anders.
trf-unfinished = Spieler { $number } hat in Runde { $round } kein Ergebnis.
trf-all-played = Alle Runden, die die Zeile XXR vorsieht, sind gespielt: { $count }.
trf-too-few = Es bleiben weniger als zwei Spieler zum Auslosen.
trf-only-repeats = Für Runde { $round } gibt es keine gültige Auslosung mehr: Zwei träfen sich erneut, oder jemand hätte ein zweites Freilos. --repeat erlaubt das.
has-the-bye = Freilos: { $name }
help-pair = Lost die nächste Runde eines Schweizer Turniers aus. Nicht von der FIDE anerkannt
help-pair-json = Gibt die Runde als JSON aus, mit Startnummern
help-pair-repeat = Erlaubt möglichst wenige Wiederholungen, wenn es anders nicht geht
help-standings = Gibt die Tabelle eines Schweizer Turniers aus, mit Buchholz
help-standings-json = Gibt für jeden Spieler eine Zeile JSON aus
help-trf = Das Turnier, im TRF-Format der FIDE
games-played = Partien
day-and-month = { $day }.{ $month }.
count-again = Neu zählen
for-fun = zum Spaß
for-fun-detail = Diese Partie ist zum Spaß und gibt keine Punkte.
all-results-in = Alle Ergebnisse sind da.
all-results-in-detail = Weiter geht es mit „Runde beenden“.
new-pair = Diese beiden spielen jetzt miteinander.
pupil-leaves-question = Ist { $name } für heute gegangen?
advice-no-leaders = Noch liegt niemand klar vorn.
advice-ladder-points = Ein Sieg zählt umso mehr, je höher dein Gegner jetzt steht.
advice-buchholz = Bei gleichen Punkten entscheidet Buchholz: die Punkte all deiner Gegner.
listing-points-and-buchholz = Punkte (Buchholz)
listing-swiss-key = 7 □ 1: gegen Nummer 7, mit Weiß, 1 Punkt
tablet-partner-away = Das Tablet von { $name } schläft. Sag es deinem Gegenüber oder der Lehrkraft.
