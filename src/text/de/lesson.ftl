## What a task asks

prompt-squares = { $squares ->
    [one] Finde das Feld.
    [2] Finde beide Felder.
   *[other] Finde alle { $squares } Felder.
}
prompt-stars = Sammle alle Sterne, mit so wenigen Zügen wie möglich.
prompt-capture = { side } ist am Zug. Schlag eine Figur.
prompt-check = { side } ist am Zug. Gib Schach.
prompt-escape = { side } steht im Schach. Wehr es ab!
prompt-mate = { $moves ->
    [one] { side } ist am Zug. Setz matt.
   *[other] { side } ist am Zug. Setz in { $moves } Zügen matt.
}
prompt-line = { side } ist am Zug. Finde den besten Zug.

query-named = Finde { $square }.
query-prey = Welche Figuren kann { der-piece } auf { $piece_square } schlagen?
query-attackers = Welche Figuren greifen { den-piece } auf { $piece_square } an?
query-defenders = Welche Figuren decken { den-piece } auf { $piece_square }?
query-attacked = Welche { color }en Figuren sind angegriffen?
query-undefended = Welche { color }en Figuren sind nicht gedeckt?
query-pinned = Welche { color }en Figuren sind an ihren König gefesselt?
query-passed = Welche Bauern sind Freibauern?
query-aims = Wohin kann { der-piece } auf { $piece_square } ziehen, um { den-other } anzugreifen?
query-movable = Welche { color }e Figur kann noch ziehen?
query-written = { side } schreibt { $name }. Wo beginnt dieser Zug, und wo endet er?
one-more = Noch eine

## Why a square does not answer the question

objection-no-defence = Leider nein: { Der-piece } deckt { den-other } auf { $other_square } nicht.
objection-safe = Leider nein: Niemand greift { den-piece } auf { $piece_square } an.
objection-not-pinned = Leider nein: { Der-piece } auf { $piece_square } steht nicht allein zwischen { seinem-piece } König und einem Angreifer.
objection-not-passed = Leider nein: Er muss noch am Bauern auf { $square } vorbei.
objection-no-aim = Von { $piece_square } aus greift { der-piece } { den-other } nicht an.
objection-stuck = Leider nein: { Der-piece } auf { $piece_square } kann nicht ziehen.

## Why the right move works

motif-free-capture = Niemand kann zurückschlagen, also bekommst du { den-other } geschenkt.
motif-good-swap = Du bekommst { $gain } Punkte und gibst { $cost } her.
motif-fork = Eine Gabel! { Der-piece } greift { den-other } und { den-second } zugleich an.
motif-fork-of-twins = Eine Gabel! { Der-piece } greift { den-other } auf { $other_square } und { den-other } auf { $square } zugleich an.
motif-pin = Eine Fesselung! { Der-other } steht vor { dem-second } und ist gefesselt.
motif-skewer = Ein Spieß! { Der-other } muss weg, und dahinter steht { der-second }.
motif-discovery = Ein Abzugsangriff! Jetzt greift { der-piece } auf { $piece_square } { den-other } an.

## The first hint

idea-mate = Such ein Schach, bei dem der König nicht weglaufen und niemand dazwischenziehen oder schlagen kann.
idea-sacrifice = Nur Mut: Opfere eine Figur, um etwas Besseres zu bekommen.
idea-fork = Such einen Zug, der zwei Figuren zugleich angreift.
idea-promotion = Einer deiner Bauern ist fast am Ziel.
idea-uncover = Zieh eine Figur aus dem Weg, dann gibt die Figur dahinter Schach.
idea-check = Beginne mit einem Schach, dann hat dein Gegner kaum eine Wahl.
idea-free-capture = Eine Figur deines Gegners ist nicht gedeckt.
idea-capture = Schau dir deine Figuren der Reihe nach an. Was können sie schlagen?
idea-rescue = Eine deiner Figuren ist in Gefahr.
idea-quiet = Kein Schach und kein Schlagen: Such einen Zug, der etwas vorbereitet.
idea-flee = Dein König kann auf ein sicheres Feld gehen.
idea-block = Du kannst eine Figur dazwischenziehen.
idea-take-the-checker = Du kannst die Figur schlagen, die Schach gibt.
idea-aim-at-king = Fang beim anderen König an. Von welchen Feldern aus könntest du ihn angreifen?
idea-route = Plane rückwärts: Von welchen Feldern aus kämst du auf einen Stern?

## Why a task cannot be judged

task-no-right-answer = Die Aufgabe hat in dieser Stellung keine Lösung.
task-too-hard = Es gibt zu viele Wege, um alle zu prüfen: Entfernen Sie ein paar Figuren oder Sterne.
task-needs-page = Diese Aufgabe gehört zur Seite einer Lektion. Ohne die Seite lässt sich ein Zug nicht beurteilen.
task-unknown = „{ $text }“ ist keine Aufgabe. Es gibt show, moves FELD, squares FELD…, stars FELD… (bis zu { $most }), capture, check, escape, mate 1 bis mate 3, line sowie play mit einem dieser Spiele: { $list }.

## For the maker of a page

advice-impossible = Diese Stellung ist unmöglich. { $reason }
advice-no-mate = { side } hat hier kein Matt in { count-of-moves-dative }. Falls { opponent } am Zug ist, spielen Sie den Zug von { opponent } auf dem Brett.
advice-no-line = Spielen Sie die Lösung auf dem Brett.
advice-wrong-answer = Ihr Zug { $name } löst die Aufgabe nicht. { $reason }
advice-solutions = { $count ->
    [one] Es gibt eine Lösung: { $list }.
   *[other] Es gibt { $count } Lösungen: { $list }. Jede davon zählt.
}
advice-rival = { $name } ist so gut wie Ihr Zug: eine zweite Lösung. Spielen Sie auch diesen Zug und wählen Sie „Auch richtig“, oder ändern Sie die Stellung.
query-in-danger = Welche { color }en Figuren sind in Gefahr?
query-safe = Wohin kann { der-piece } auf { $piece_square } ziehen, ohne dass man { ihn-piece } dort schlagen kann?
query-is-it-mate = Ist { side } matt? Wenn ja, markiere den König. Wenn nicht, markiere das Zielfeld des Zuges, der das Schach abwehrt.
query-is-it-stalemate = Ist { side } patt? Wenn ja, markiere den König. Wenn nicht, markiere das Feld, auf das noch ein Zug möglich ist.
query-mate-threat = { side } droht Matt. Markiere die Figur, die ziehen würde, und ihr Zielfeld.
query-threat = Was ist die stärkste Drohung von { side }? Markiere die Figur, die ziehen würde, und ihr Zielfeld.
objection-unsafe = Auf { $piece_square } könnte { der-other } von { $other_square } { den-piece } schlagen.
objection-not-over = Die Partie ist nicht zu Ende: { side } hat noch einen Zug.
objection-no-move = Nach { $square } ist kein Zug erlaubt.
hint-every-piece = Frag zuerst den König und dann jede andere Figur: Kannst du ziehen?
upshot-mate = Es ist matt.
upshot-stalemate = Es ist patt.
upshot-a-move-is-left = Es ist nicht vorbei: { Der-piece } kann von { $piece_square } nach { $square } ziehen.
upshot-threat = Es droht: { Der-piece } zieht von { $piece_square } nach { $square }.
