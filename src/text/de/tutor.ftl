## Fresh tasks

task-level = { $level ->
    [1] Stufe 1: wenige Figuren
    [2] Stufe 2: mehr Figuren
   *[3] Stufe 3: wie in einer Partie
}
levels-climbing = Von leicht bis schwer
levels-own = Für jedes Kind die eigene
field-level = Stufe
field-skill = Fertigkeit
add-tasks = Sechs Aufgaben dazu
add-tasks-verb = Hinzufügen
making-tasks = Neue Aufgaben entstehen …
tasks-added = Sechs Aufgaben sind hinzugefügt: { $title }.
recall-title = Weißt du noch? { $number } von { $count }

## The tutor on a tablet

own-tasks = Eigene Aufgaben für alle
own-tasks-out = Jedes Kind bekommt jetzt Aufgaben auf seiner Stufe.
own-tasks-title = Eigene Aufgaben
tutor-waits = Gleich kommt deine nächste Aufgabe …
tutor-invites = Drück auf Weiter: Dann kommen Aufgaben nur für dich.
collection = Meine Sterne
collection-count = { $count ->
    [0] Für drei Richtige nacheinander gibt es einen Stern.
    [one] Du hast 1 Stern.
   *[other] Du hast { $count } Sterne.
}
collection-new-star = Ein neuer Stern: { $title }!

## The teacher's page of skills

skills-page = Können
earlier-skills = Frühere
later-skills = Spätere
grasp = { $standing ->
    [at-once] kann es
    [with-help] übt es noch
    [stuck] tut sich schwer
   *[not-begun] noch nicht versucht
}
teach-again-sentence = Bitte wiederholen: { $title }. { $count } von { $pupils }, die es versucht haben, { $count ->
    [one] tut
   *[other] tun
} sich schwer.
nothing-to-teach-again = Nichts muss wiederholt werden.
teach-again = Jetzt wiederholen
teach-again-title = Wiederholung: { $title }
no-skills-yet = Hier sehen Sie, was jedes Kind kann. Die Seite füllt sich, wenn die Kinder Aufgaben auf Tablets lösen oder Sie ihre Hausaufgaben abhaken.
advice-skills = Jedes Kästchen ist ein Kind bei einer Fertigkeit.
advice-skills-detail = Gold: dreimal nacheinander auf Anhieb richtig. Ein Klick bringt sechs neue Aufgaben dazu an die Tafel.
pupil-stars = Sterne: { $count }. Fertigkeiten mit Stern: { $skills }.
pupil-finds-hard = Fällt noch schwer: { $list }.

## Homework and tests

homework = Hausaufgabe
    .menu = Hausaufgabe …
homework-title = Hausaufgabe: { $title }
homework-as = Als
homework-as-sheets = Blätter zum Drucken, mit Lösungen (PDF)
homework-as-page = Eine Webseite für zu Hause (HTML)
homework-no-skills = In den Aufgaben dieser Lektion wurde keine Fertigkeit erkannt. Daraus lässt sich keine Hausaufgabe machen.
homework-endings = Eine Hausaufgabe wird als .pdf oder .html gespeichert.
homework-page-ending = Der Name einer Webseite muss auf .html enden.
sheets-to-tick = Haken Sie die Blätter später im Reiter Klasse unter Ergebnisse ab.
sheet-version = { $letter } · { $title }
term-test = Abschnittstest
    .menu = Abschnittstest …
test-title = Schachtest: { $term }
test-of = Test zu
test-where = Auf
test-on-paper = Papier: Blatt A und B im Wechsel
test-on-tablets = Tablets: für jedes Kind andere Aufgaben
test-make = Test erstellen
test-out = Der Test ist auf den Tablets.
test-out-detail = Es gibt keine Tipps, und nur der erste Versuch zählt als auf Anhieb richtig.
test-nobody = Es ist noch niemand da, der den Test bekommen könnte.

## Certificates, and the page for parents

print-certificates = Urkunden
print-reports = Elternbriefe
certificate-title = Schachurkunde
certificate-stars = { $count ->
    [0] hat in der Schach-AG mitgemacht
    [one] hat in der Schach-AG einen Stern gewonnen
   *[other] hat in der Schach-AG { $count } Sterne gewonnen
}
certificate-teacher = Lehrkraft
report-title = Schach: { $name }
report-days = Tage in der Schach-AG: { $count }.
report-tasks = Gelöste Aufgaben: { $count }.
report-can = Ihr Kind kann …
report-learning = Das übt Ihr Kind gerade:
report-nothing = Zu den Aufgaben Ihres Kindes ist noch nichts festgehalten.
report-more = und { $count } weitere
report-at-home = Zu Hause: Lassen Sie sich eines davon am Brett zeigen. Sie müssen selbst nicht Schach spielen können. Erklären ist eine gute Übung.
report-key = Einen Stern gibt es für drei Aufgaben nacheinander, die auf Anhieb richtig sind: den ersten mit wenigen Figuren, den zweiten mit mehr Figuren, den dritten in Stellungen wie aus einer Partie. Ein gut gelöstes Blatt zählt auch.

## The coach in a game against the computer

game-coach = Trainer gegen den Computer
coach-missed-mate = Halt! Du hättest mattsetzen können.
coach-offer = Willst du den Zug zurücknehmen?
coach-take-back = Zurücknehmen

## A teacher's own words, as they are

own-words = { $words }
homework-make = Hausaufgabe erstellen
