## Groups

groups = Gruppen
chosen-group = Gruppe: { $group }
visitors = Gäste
visitors-of = Gäste, { $date }
earlier-visitors = Frühere Gäste
tablets = Tablets
new-group = Neue Gruppe
rename-group = Gruppe umbenennen
erase-group = Gruppe löschen…
export-group = Gruppe für einen anderen Computer exportieren
change-group-question = An den Tablets arbeitet eine andere Klasse. Sollen sie an { $group } gehen? Alles Erarbeitete bleibt erhalten.
change-group = Wechseln
only-look = Nur ansehen
register-welcome = Legen Sie für jede Klasse eine Gruppe an. Dann weiß Demoboard, wer da war, wo die Gruppe im Kurs steht und wie jedes Kind vorankommt. Das dauert eine Minute, und die Namen bleiben auf diesem Computer.
advice-no-group = Wählen Sie links eine Gruppe, oder legen Sie eine neue an.
advice-visitors = Ihre Tiere gelten nur heute. Eine Gruppe kennt ihre Kinder das ganze Jahr.

## Taking a class list

add-pupils = Kinder hinzufügen
open-list = Klassenliste oder Gruppe öffnen
filter-lists = Klassenlisten und Gruppen
reading-list = Die Datei wird gelesen…
list-not-read = Aus dieser Datei wurde kein Kind übernommen.
enrol-group-name = Name der Gruppe
enrol-group-example = 3a oder Schach-AG
enrol-group-name-fault = Geben Sie der Gruppe einen Namen. { $reason }
enrol-names = Namen
enrol-typing = Namen tippen oder einfügen, einen pro Zeile
enrol-understood = Was verstanden wurde
enrol-count = { $count ->
    [0] Hier erscheinen die Kinder
    [one] 1 Kind kommt hinzu
   *[other] { $count } Kinder kommen hinzu
}
enrol-swap = Der Nachname steht vorn
enrol-namesakes = { $count ->
    [one] 1 ist schon in der Gruppe: noch einmal
   *[other] { $count } sind schon in der Gruppe: noch einmal
}
enrol-nobody-new = Es gibt niemanden Neues hinzuzufügen.
enrol-too-long = Das ist zu lang für eine Klassenliste, die höchstens { $most } Zeichen hat.
enrol-save = Speichern
pupils-added = { $count ->
    [0] Gespeichert. Es gab keine neuen Kinder.
    [one] 1 Kind ist hinzugekommen.
   *[other] { $count } Kinder sind hinzugekommen.
}
pupils-added-detail = Jedes behält sein Tier das ganze Jahr. Mit „Karten drucken“ erfahren die Kinder ihres.
name-field = Name
name-keep = Umbenennen
name-empty = Ein Name braucht mindestens einen Buchstaben.
name-too-long = Ein Name hat höchstens { $most } Zeichen.
renamed = Der Name ist geändert.

## Pupils

pupils-page = Wer ist da?
register-here = Heute da: { $count } von { $pupils }
register-empty = Hier erscheinen die Kinder, sobald sie mitmachen.
register-no-pupils = Diese Gruppe hat noch keine Kinder.
advice-who-is-here = Wer ist heute da? Tipp auf dein Tier.
advice-who-is-here-detail = Die Punkte auf einer Karte öffnen die Seite des Kindes.
all-here = Alle sind da
print-cards = Karten drucken
cards-file = Karten { $group }
card-away = nicht da
card-here = ✓ da
card-on-tablet = am Tablet
card-shares-tablet = teilt ein Tablet
card-asleep = Tablet schläft
card-archived = archiviert
about-pupil = Über { $name }
show-names = Namen zeigen
names-one-screen = Es gibt nur einen Bildschirm. Die Klasse sieht also die echten Namen und wie jedes Kind vorankommt.
names-show-anyway = Trotzdem zeigen
own-window = Fenster für meinen Bildschirm öffnen
own-window-title = Die Klasse, mit Namen
pager = { $first } bis { $last } von { $pupils }
pager-earlier = Vorige Kinder
pager-later = Weitere Kinder
advice-pupil = Das Jahr eines Kindes.
advice-pupil-detail = Ein Klick auf eine Zeile zeigt diese Arbeit Aufgabe für Aufgabe.
pupil-animal = Tier: { $name }
pupil-in-archive = Archiviert: Die Arbeit bleibt erhalten, und das Kind kann nicht mitmachen.
pupil-days = Tage anwesend: { $count } von { $days }.
pupil-tasks = Aufgaben gelöst: { $count } von { $tasks }. Sofort richtig: { $percent } %.
pupil-sheets = Arbeitsblätter: { $count }.
pupil-needs-help = Die letzte Arbeit fiel schwer. Das Kind braucht Hilfe.
pupil-work = Erledigte Arbeit
work-outcome = sofort { $first }, mit Hilfe { $helped }, ungelöst { $open }
rename-pupil = Namen ändern
move-pupil = Wechselt zu
move-pupil-to = Wechselt zu { $group }
archive-pupil = Archivieren
bring-pupil-back = Zurück in die Gruppe
erase-pupil = Kind löschen…
pupil-moved = { $name } ist jetzt in { $group }, mit aller Arbeit.
pupil-archived = { $name } ist archiviert. Die Arbeit bleibt erhalten.
pupil-is-back = { $name } ist wieder in der Gruppe.
pupil-new-animal = Dieses Tier hat schon ein anderes Kind, also ist es ab jetzt { $name }. Drucken Sie eine neue Karte.

## Progress

results-page = Ergebnisse
year-page = Das Jahr
register-choice = Welche Ergebnisse
register-pupil = Kind
register-cell = { $name }, { $task }, { $standing }
register-no-results = Es gibt noch keine Ergebnisse. Sie kommen von den Tablets oder über „Blatt abhaken“, wenn die Klasse auf Papier gearbeitet hat.
set-label = { $date } · { $title }{ $kind ->
    [polls] {" "}(an der Tafel)
    [sheet] {" "}(auf Papier)
   *[handout] {""}
}
question-number = Frage { $number }
standing = { $standing ->
    [at-once] sofort richtig
    [with-help] mit Hilfe richtig
    [stuck] steckt fest
    [wrong] falsche Antwort
    [working] in Arbeit
   *[not-begun] nicht begonnen
}
advice-results = Jedes Kästchen ist ein Kind bei einer Aufgabe.
advice-results-detail = Ein Klick holt diese Stellung an die Tafel, ohne den Namen.
advice-year = Jedes Kästchen ist ein Kind bei einer Arbeit.
advice-year-detail = Gold: mindestens die Hälfte bearbeitet, zwei Drittel sofort richtig. Rot: ein Drittel ungelöst. Ein Klick zeigt die Aufgaben.
year-summary = Tage: { $days } · Gelöst: { $count } · Sofort: { $percent } %
needs-help = { $count ->
    [0] Niemand braucht Hilfe.
    [one] Braucht Hilfe:
   *[other] Brauchen Hilfe:
}
pupil-in-need = { $name } braucht Hilfe
no-mistake = Es gibt keinen Fehler zu besprechen.
commonest-mistake = Häufigster Fehler ({ $task }):
show-mistake = An die Tafel holen
commonest-slip = Häufigster Fehler: { $kind }, in { $count ->
    [one] 1 Aufgabe
   *[other] { $count } Aufgaben
}.
slip-kind = { $kind ->
    [illegal] ein Zug, den die Regeln nicht erlauben
    [wrong-square] ein falsches Feld gewählt
    [missed-square] ein Feld übersehen
    [no-mate] eine Verteidigung gegen das Matt übersehen
    [stalemate] patt gesetzt
    [loses] eine Figur eingestellt
    [allows-mate] ein Matt zugelassen
    [misses-gain] einen Materialgewinn übersehen
    [result] das Ergebnis der Partie verdorben
    [long-way] einen Umweg genommen
   *[off-task] ein Zug, der nicht tut, was verlangt war
}
tick-sheet = Blatt abhaken
new-sheet-name = Arbeitsblatt
tick = { $standing ->
    [at-once] gut gemacht
    [with-help] mit Hilfe
    [stuck] fiel schwer
   *[not-begun] nicht gemacht
}
advice-tick = Tippen Sie auf jedes Kind, das das Blatt gemacht hat.
advice-tick-detail = Einmal: gut gemacht. Zweimal: mit Hilfe. Dreimal: fiel schwer. Jedes Tippen wird gespeichert.
export-workbook = Als .xlsx exportieren
export-results = Als CSV exportieren
exporting-group = Die Datei wird erstellt…
table-animal = Tier
table-days = Tage anwesend
table-percent = Sofort richtig, in %
table-mistake = Häufigster Fehler
table-remark = Bemerkung
table-needs-help = braucht Hilfe
table-presence = Anwesenheit
table-endings = Der Name muss auf .xlsx oder .csv enden.

## Erasing

delete-results = Diese Ergebnisse löschen
delete-results-question = Die Ergebnisse von { $title } löschen? Das lässt sich nicht rückgängig machen.
delete-for-good = Endgültig löschen
keep-results = Behalten
erase-group-question = { $group } mit den Namen der Kinder und all ihrer Arbeit von diesem Computer und aus seinen Sicherungen löschen? Das lässt sich nicht rückgängig machen.
erase-pupil-question = { $name } mit Namen und aller Arbeit von diesem Computer und aus seinen Sicherungen löschen? Das lässt sich nicht rückgängig machen. Archivieren erhält die Arbeit.
erase-for-good = Für immer löschen
erasing = Wird gelöscht…
erased = Für immer gelöscht.
not-wholly-erased = Nicht vollständig gelöscht.

## The records

records-unreadable = Die Gruppen lassen sich nicht lesen.
records-unchanged = Es wurde nichts geändert.
records-newer = Die Daten in { $path } gehören zu einem neueren Demoboard und bleiben unberührt.
records-damaged = Die Daten in { $path } sind beschädigt und bleiben unberührt. Ersetzen Sie sie durch eine Kopie, oder verschieben Sie sie, um neu anzufangen. ({ $reason })
records-disk-full = Der Datenträger ist voll.
records-busy = Ein anderes Programm hält die Daten fest.
records-backup-kept = Die Sicherung { $path } lässt sich nicht ändern. Entfernen Sie diese Datei und löschen Sie noch einmal.
records-traces-kept = Die Daten sind fort, aber bis zum nächsten Löschen können Spuren in der Datei bleiben. { $reason }
records-gone = Diese Gruppe oder dieses Kind wurde inzwischen gelöscht.
group-name-taken = Es gibt schon eine Gruppe namens { $group }.
too-many-groups = Es kann höchstens { $most } Gruppen geben.
too-many-pupils = Eine Gruppe fasst höchstens { $most } Kinder, mit den archivierten { $all }.
not-an-export = Das ist keine von Demoboard exportierte Gruppe: { $reason }
newer-export = Diese Gruppe hat ein neueres Demoboard exportiert.
export-has-no-group = In dieser Datei ist keine Gruppe.
which-group = Diese Datei hat mehrere Gruppen. Nennen Sie eine davon: { $list }.
earlier-results-left-out = Einige frühere Ergebnisse ließen sich nicht übernehmen.
unsaved-records = Anwesenheit und Ergebnisse lassen sich nicht speichern.
unsaved-tablets-wait = Antworten werden nicht gespeichert; die Tablets warten.
unsaved-go-on = Trotzdem weiter
unsaved-kept-in-memory = Vorerst wird nichts gespeichert. Es wird nachgeholt, sobald es geht, solange Demoboard offen bleibt.
unsaved-caught-up = Jetzt ist wieder alles gespeichert.
unsaved-loss = { $count ->
    [one] 1 Antwort oder Haken ist nicht gespeichert und ginge verloren.
   *[other] { $count } Antworten und Haken sind nicht gespeichert und gingen verloren.
} { $reason }
