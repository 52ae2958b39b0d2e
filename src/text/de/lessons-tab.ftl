## The shelf

lessons = Lektionen
new-lesson = Neue Lektion
nameless-lesson = Neue Lektion
add-to-lesson = Zur Lektion hinzufügen
present-as-lesson = Als Lektion vorführen
all-lessons = Übersicht
back-to-lesson = Zurück zur Lektion
shelf = Regal
shelf-welcome = Wählen Sie eine Lektion oder erstellen Sie eine eigene.
shelf-welcome-detail = Jede Schachdatei kann eine Lektion sein: eine lichess-Studie, eine Aufgabensammlung, eine ganze Partie.
shelf-recent = Ihre Lektionen
shelf-open-lesson = Gerade offen: { $name }
shelf-not-begun = { $pages ->
    [one] 1 Seite
   *[other] { $pages } Seiten
}
shelf-stopped = Zuletzt auf Seite { $number } von { $pages }
shelf-taught = Ganz durchgenommen
lesson-goes-on = Hier hat die Lektion beim letzten Mal aufgehört.
lesson-goes-on-detail = Unter „Mehr“ steht „Ab der ersten Seite“.
page-added = Als Seite { $number } zu „{ $name }“ hinzugefügt.
page-added-detail = Geben Sie ihr im Tab „Lektionen“ einen Titel und eine Aufgabe.
too-many-pages = Eine Lektion lässt sich nicht auf mehr als { $most } Seiten erweitern.

## The course

course-name = Demoboard-Kurs
course-numbered = { $number }. { $title }
course-line = { $number }. { $title }: { $aim }
course-term = { $term ->
    [1] Die Figuren
    [2] Schach und Matt
    [3] Partien gewinnen
    [4] Angriff und Abwehr
    [5] Kombinationen
   *[6] Eröffnung bis Endspiel
}
course-today = Heute: { $aim }
course-game-words = Jetzt wird gespielt, zu zweit oder gegen den Computer!
course-puzzle-words = Jetzt wird gespielt! Probiert es gemeinsam an der Tafel und dann auf euren eigenen Brettern.
course-puzzle-note = „Spielen“ startet es an der Tafel. Die Hausaufgabe finden Sie unter „Mehr“.
course-game-note = Der Reiter „Klasse“ bildet die Paare für dieses Spiel, und „Spielen“ startet es an der Tafel. Die Hausaufgabe finden Sie unter „Mehr“.
course-begins = „Weiter“ oder eine Fernbedienung führt Sie durch die Lektion.
course-begins-detail = „Plan drucken“ gibt Ihnen die Fragen und die Lösungen.
course-copied = Was Sie hier ändern, wird zu Ihrer eigenen Lektion.
course-copied-detail = „Speichern“ stellt sie ins Regal. Der Kurs bleibt, wie er ist.
copy-lesson = Kopie bearbeiten
mark-taught = Als behandelt abhaken
more-like-this = Mehr davon
shelf-course = Kurs
shelf-games = Spiele
shelf-up-next = Als Nächstes
shelf-lesson-taught = ✓ Behandelt
shelf-beside = Neben dem Kurs
shelf-rule-book = Jede Regel, mit einem Beispiel auf dem Brett.
shelf-star-routes = Immer neue Wege für jede Figur.

## Presenting

present = Vorführen
edit-lesson = Bearbeiten
lesson-sheet = Arbeitsblatt
    .menu = Arbeitsblatt zu dieser Lektion
more = Mehr
onward = Weiter
show-me = Zeig’s mir
play-page = Spielen
what-if = Und wenn?
what-if-caption = Was wäre, wenn? Zieh eine beliebige weiße oder schwarze Figur.
what-if-detail = Mit „Zurück zur Seite“ geht die Lektion weiter.
back-to-page = Zurück zur Seite
guess-the-move = Zug erraten
page-again = Diese Seite noch mal
from-the-start = Ab der ersten Seite
teachers-window = Lehrerfenster
previous-page = Vorige Seite
next-page = Nächste Seite
go-to-page = Gehe zu Seite
go-there = Los
page-field = Seite
page-number = Seite { $number }
page-of = { $number } von { $pages }
page-words = Text der Seite
type-an-answer = Antwort eintippen
dot-name = { $mark ->
    [at-once] Seite { $number }, sofort richtig
    [with-help] Seite { $number }, mit Hilfe richtig
    [shown] Seite { $number }, gezeigt
   *[open] Seite { $number }
}
page-unreadable-title = Eine nicht lesbare Seite
page-unreadable = Diese Seite ist nicht lesbar. Sie bleibt unverändert in der Datei.
page-only-shown = Diese Seite lässt sich nur zeigen.
how-to-watch = „Weiter“ zeigt den nächsten Zug.
how-to-play = „Spielen“ startet das Spiel. „Weiter“ blättert um.
how-to-turn = „Weiter“ blättert um.
how-to-point = Tipp die Felder auf dem Brett an. „Zeig’s mir“ verrät die Lösung.
how-to-solve = Mach den Zug auf dem Brett. „Zeig’s mir“ verrät die Lösung.
back-to-main-line = Zurück zu der Stelle, an der sich die Wege trennen.
judge-thinks = Lass mich überlegen…
solved = Gut gemacht!
your-move = Du bist wieder am Zug.
have-another-go = Versuch es noch mal.
held-still = Angehalten. Mit der Leertaste geht es weiter.
answer-is = Die Lösung: { $answer }.
also-right-moves = Auch richtig: { $list }.
squares-left = { $squares ->
    [0] Das sind alle!
   *[other] Noch { count-of-squares } zu finden.
}
hint-file = Schau die { $file }-Linie entlang.
hint-square = Schau dir { $square } an.
hint-piece = Schau dir { deinen-piece } auf { $piece_square } an.
hint-move = Zieh { deinen-piece } nach { $square }: { $name }.
summary-title = Ende
summary-end = Hier ist die Lektion zu Ende.
summary-solved = { $count ->
    [one] Gut gemacht! Du hast 1 Aufgabe gelöst.
   *[other] Gut gemacht! Du hast { $count } Aufgaben gelöst.
}
summary-at-once = Sofort richtig: { $count }
summary-with-help = Mit Hilfe richtig: { $count }
summary-shown = Gemeinsam angeschaut: { $count }

## The teacher's own window

teachers-one-screen = Es gibt nur einen Bildschirm, darum sieht die Klasse auch dieses Fenster.
teachers-note = Ihre Notiz
teachers-key = Die Lösung
teachers-coming = Die nächste Seite
teachers-no-note = Diese Seite hat keine Notiz.
teachers-no-page = Das ist die letzte Seite.
teachers-next-move = Nächster Zug: { $name }
teachers-answer =
    Jetzt richtig: { $list }
    Ganze Lösung: { $line }

## Making

field-title = Titel
field-words = Text an der Tafel
field-note = Ihre Notiz, nie an der Tafel
field-move-words = Text nach { $name }
field-too-long = Dieser Text hat mehr als { $most } Zeichen und lässt sich hier nicht ändern. Er bleibt unverändert in der Datei.
field-task = Aufgabe
field-task-details = Die Stellung und ihre Lösung
task-name = { $task ->
    [mate] Matt in { $moves }
    [capture] Eine Figur schlagen
    [check] Schach geben
    [escape] Schach abwehren
    [line] Meine Züge finden
    [moves] Wohin darf die Figur?
    [squares] Felder finden
    [stars] Sterne sammeln
   *[show] Keine: nur zuschauen
}
suggestion = { $task ->
    [mate] Das ist Matt in { count-of-moves-dative }.
    [escape] Der König steht im Schach.
    [moves] Fragen, wohin diese Figur darf?
   *[line] Die Klasse diese Züge finden lassen?
}
use-suggestion = Zur Aufgabe machen
set-up-page = Aufbau
answer-page = Lösung
answer-page-moves = Züge
white-moves = Weiß am Zug
black-moves = Schwarz am Zug
one-move-back = Einen Zug zurück
one-move-on = Einen Zug vor
also-right = Auch richtig
delete-move = Zug löschen
new-page = Neue Seite
copy-page = Kopie
delete-page = Löschen
page-earlier = Früher
page-later = Später
thumbnail-name = { $number }. { $title }
make-set-up = Bauen Sie die Stellung auf.
make-set-up-detail = Ziehen Sie Figuren aufs Brett, oder wählen Sie eine und klicken Sie auf Felder. Zum Entfernen ziehen Sie sie vom Brett.
make-pick-piece = Klicken Sie auf die Figur, nach der die Klasse gefragt wird.
make-pick-squares = Klicken Sie auf die Felder, die die Klasse finden soll.
make-pick-stars = Klicken Sie auf bis zu { $most } Felder, die einen Stern bekommen.
make-play-moves = Spielen Sie die Züge, die die Klasse sehen soll.
make-play-answer = Spielen Sie die Lösung auf dem Brett.
make-play-line-detail = Spielen Sie die Züge beider Seiten. Gehen Sie zurück, um einen anderen Versuch mit eigenem Text zu ergänzen.
make-play-answer-detail = Sie können das auch Demoboard überlassen: Es erkennt jede richtige Lösung an.
piece-placed = { Der-colored-piece } steht auf { $piece_square }.
moves-dropped = Die Züge, die nicht mehr zu dieser Stellung passen, sind entfernt.
moves-dropped-detail = „Rückgängig“ holt sie zurück.
moves-and-others = { $line } (hier auch gespielt: { $list })
advice-no-squares = Wählen Sie „Lösung“ und klicken Sie auf dem Brett an, worum es in der Aufgabe geht.
page-moved = Das ist jetzt Seite { $number }.
page-deleted = Seite { $number } ist gelöscht.
page-deleted-detail = „Rückgängig“ holt sie zurück.
pages-pasted = { $count ->
    [one] Als letzte Seite hinzugefügt.
   *[other] { $count } Seiten hinzugefügt.
}

## The worksheet's form

sheet-pages-hint = Zum Beispiel 2-5, 8. Ohne Angabe wird jede Seite mit einer Aufgabe genommen.
sheet-words = Text der Seiten
sheet-words-left-out = Weglassen
sheet-words-printed = Drucken
sheet-preview = Vorschau
sheet-preview-of = Blatt { $number } von { $pages }
sheet-previous = Voriges Blatt
sheet-next = Nächstes Blatt

## Other people's puzzles

file-use-question = Diese Datei enthält Stellungen mit Zügen. Soll die Klasse sie lösen oder ansehen?
file-use-caption = Unter „Mehr“ lässt sich das später ändern.
file-use-puzzles = Lösen lassen
file-use-show = Vorführen
solve-positions = Die Klasse löst die Stellungen dieser Datei
solve-other-side = Für die andere Seite lösen
side-not-settled = Die Datei sagt nicht, wer löst: Die Klasse hat { side }.
sides-guessed = { $count ->
    [one] Bei 1 Aufgabe steht nicht, wer sie löst. Die Seite wurde aus den Zügen erraten.
   *[other] Bei { $count } Aufgaben steht nicht, wer sie löst. Die Seite wurde aus den Zügen erraten.
}
paper-last-move = { $heading } (Grauer Pfeil: der letzte Zug.)
course-idea = Die Idee: { $title }.
course-away = Ohne Bildschirm
course-away-note = Lesen Sie es vor, und lassen Sie es ein Paar vormachen. Nach fünf Minuten ist Schluss.
cue-away = Wer kann erklären, was wir jetzt machen?
shelf-second-year = Zweites Jahr
placement-test = Einstufungstest
placement-words = Wo soll diese Klasse anfangen? Es kommen immer zwei Aufgaben, und sie werden schwerer. Jeder antwortet für sich, auf Papier oder auf dem Tablet.
placement-note = Die Kinder antworten auf dem Tablet oder auf Papier. Nach jeder Lösung meldet sich, wer sie hatte.
placement-question = Weiter, oder hier anfangen?
placement-stop = Hatten die meisten beide richtig? Dann geht es weiter. Wenn nicht, endet der Test hier, und ihr beginnt mit der Lektion „{ $title }“.
placement-passed = Diese Klasse kann schon viel! Beginnt mit der Lektion „{ $title }“.
placement-learnt = Jetzt wissen wir, wo wir anfangen.
help-course-placement = Den Einstufungstest ausgeben
start-there = Mit dieser Lektion beginnen
