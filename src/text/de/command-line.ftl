## Help

help-about = Das Demobrett für den Schachunterricht: Buchstaben drücken, Feld anklicken und sehen, wohin die Figur ziehen darf
help-keys = Im Fenster wählen p n b r q k eine weiße Figur und P N B R Q K eine schwarze: Bauer, Springer, Läufer, Turm, Dame und König, nach ihren englischen Namen. In FEN sind Groß und Klein vertauscht. F1 zeigt alle Tasten.
help-file = Eine PGN-, FEN-, EPD- oder lichess-Aufgabendatei, die geöffnet wird
help-mode = Der Modus beim Start [Standard: single]
help-mode-game = Eine Partie, in der abwechselnd gezogen wird
help-mode-lessons = FILE als Lektion vorführen oder das Regal zeigen
help-page = Die Seite, mit der die Lektion beginnt [Standard: wo sie aufgehört hat]
help-play = Ein Minispiel oder eine Übung starten: { $list }
help-fen = Eine Anfangsstellung, in „Viele Figuren“, sofern keine Partie verlangt ist
help-delay = Dauer des Countdowns [Standard: 5, oder wie im Fenster eingestellt]
help-seed = Die Zufallsauswahl wiederholbar machen
help-fullscreen = Den ganzen Bildschirm füllen
help-ask = Erst die Klasse fragen: Eine aufgestellte Figur zeigt ihre Züge erst mit Bild ab
help-white = Eine Partie starten, in der Weiß so besetzt ist: human, random, level1 bis level5 oder uci:PROGRAMM
help-black = Eine Partie starten, in der Schwarz so besetzt ist; eine nicht genannte Seite ist human, außer sie verteidigt in einer Übung
help-clock = Eine Partie mit dieser Bedenkzeit starten, etwa 10+5
help-resume = Die gespeicherte Partie fortsetzen
help-host = Als Weiß eine Partie unter dieser Adresse anbieten, etwa 0.0.0.0:26464
help-join = Der Partie beitreten, die dort angeboten wird
help-lang = Die Sprache: { $list }. Ohne diese Angabe folgt das Fenster der Systemsprache, und Befehle antworten auf Englisch
not-a-language = die Sprachen sind { $list }
help-class = Die Klasse hereinlassen: Die Kinder antworten auf ihren Tablets, unter http://ADRESSE:PORT/CODE
help-code = Die sechs Ziffern, die den Gast oder die Klasse hereinlassen. Ohne diese Angabe werden zufällige angezeigt
help-position = Die Stellung [Standard: die Grundstellung]
help-moves = Die Felder auflisten, auf die eine Figur ziehen darf
help-moves-square = Wo die Figur steht, etwa g1
help-why = Erklären, warum ein Zug nicht erlaubt ist; Exit-Code 0, wenn er erlaubt ist
help-why-from = Wo die Figur steht
help-why-to = Wohin sie ziehen soll
help-perft = Alle Zugfolgen bis zu einer Tiefe zählen
help-perft-depth = Die Länge der Zugfolgen in Halbzügen, bis zu 20
help-check = Eine Datei lesen und je Partie eine Zeile ausgeben; Exit-Code 1, wenn eine fehlerhaft ist
help-check-json = Je Partie ein JSON-Objekt ausgeben
help-any-file = Eine PGN-, FEN-, EPD- oder lichess-Aufgabendatei
help-convert = Eine Datei als Standard-PGN ausgeben
help-convert-theme = Aus einer lichess-Aufgabendatei nur Aufgaben mit diesem Thema, etwa fork oder mateIn1; mehrfach angeben, um mehrere zugleich zu verlangen
help-convert-rating = Aus einer lichess-Aufgabendatei nur Aufgaben mit einer Wertung in diesem Bereich, etwa 600-900
help-convert-take = Aus einer lichess-Aufgabendatei nur die ersten N passenden
help-answers = Die Lösungen einer Lektion ausgeben, je Seite eine Zeile; Exit-Code 1, wenn eine fehlerhaft ist
help-answers-json = Je Seite ein JSON-Objekt ausgeben
help-try = Einen Zug in einem Satz beurteilen; Exit-Code 0, wenn er richtig ist
help-try-json = Ein JSON-Objekt ausgeben, mit der Aussage und den Zügen, die sie belegen
help-try-task = Was der Zug leisten muss, etwa capture, check, escape oder "mate 2"
help-try-move = Der Zug, etwa Ra7 oder a2a7, oder ein Feld, wenn eines gesucht ist. Mit --lesson die bisherigen Züge des Kindes: Der letzte wird beurteilt
help-course = Die Lektionen des Kurses auflisten oder eine als PGN ausgeben
help-course-number = Die Nummer einer Lektion
help-present-course = Diese Lektion des Kurses vorführen
help-worksheet-course = Die Aufgaben dieser Lektion des Kurses verwenden
help-review = Die wenigen entscheidenden Züge jeder Partie ausgeben, einen je Zeile
help-review-json = Je Zug ein JSON-Objekt ausgeben
help-worksheet = Ein PDF mit Aufgaben und Lösungen erstellen
help-worksheet-kind = Die Art der Aufgaben [Standard: moves]
help-worksheet-pages = Seiten mit Aufgaben, bis zu 50; ebenso viele Seiten mit Lösungen folgen [Standard: 1]
help-worksheet-seed = Dasselbe Arbeitsblatt noch einmal erstellen; der Startwert steht in der Fußzeile jeder Seite
help-worksheet-from = Alle Stellungen einer PGN-, FEN- oder EPD-Datei verwenden, anstelle von --kind, --pages und --seed
help-worksheet-paper = Das Papierformat [Standard: das in Ihrem Land übliche]
help-worksheet-per-page = Diagramme pro Seite
help-worksheet-output = Die PDF-Datei, die geschrieben wird
help-uci = Als UCI-Engine spielen, über Standardeingabe und Standardausgabe
help-uci-player = Wer spielt: random oder level1 bis level5

## Wrong usage

not-a-delay = geben Sie eine Sekundenzahl von 0.001 bis 3600 an
not-a-mini-game = die Minispiele und Übungen sind { $list }
no-sides = bei { $name } gibt es keine Seiten zu besetzen
not-a-lesson = der Kurs hat die Lektionen 1 bis { $most }
not-a-page = Seiten werden ab 1 gezählt
not-a-player = ein Spieler ist human, random, level1 bis level5 oder uci:PROGRAMM
not-our-player = geben Sie random oder level1 bis level5 an
not-a-clock = die Bedenkzeit ist MINUTEN+SEKUNDEN, etwa 10+5, jeweils höchstens 600
not-an-address = geben Sie eine Adresse und einen Port an, etwa 192.168.1.20:26464
not-ratings = geben Sie die niedrigste und die höchste Wertung an, etwa 600-900
not-a-code = der Code hat sechs Ziffern

## Refused input

cli-not-a-square = { $text } ist kein Feld: { not-a-square }
cli-unplayable = aus dieser Stellung kann keine Partie beginnen. { $reasons }
cli-no-output = die Ausgabe lässt sich nicht schreiben: { $reason }
cli-read-only = die Datei ist schreibgeschützt
cli-own-source = das Arbeitsblatt würde die Datei ersetzen, aus der es entsteht
cli-not-puzzles = --theme, --rating und --take wählen aus einer lichess-Aufgabendatei aus, und dies ist keine
cli-unused-with-from = { $flag } hat zusammen mit --from keine Wirkung
cli-older-encoding = die Datei ist nicht in UTF-8 und wurde daher als { $encoding } gelesen
no-display = es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe (prüfen Sie DISPLAY oder WAYLAND_DISPLAY)
no-svg-loader = der SVG-Lader für gdk-pixbuf fehlt oder ist defekt: Installieren Sie das Paket librsvg2-common (librsvg2 unter Fedora, librsvg unter Arch)

## check and convert

check-read = Partie { $number }: { $plies ->
    [one] { $plies } Halbzug
   *[other] { $plies } Halbzüge
}, { $fen }
check-warning = Warnung: { $reason }
check-refused = Partie { $number }: Fehler: { $reason }
convert-variation-kept = Partie { $number }: { $reason } Der Text der Variante bleibt erhalten.
convert-copied = Partie { $number }: { $reason } Die Partie wird unverändert kopiert.
convert-left-out = { $reason } Die Zeile wird ausgelassen.

## answers

nameless-page = Seite { $number }
answers-found = Seite { $number }: { $title } ({ $task }): { $list }
answers-none = Seite { $number }: { $title } ({ $task })
answers-refused = Seite { $number }: Fehler: { $reason }
answers-plain-page = Seite { $number } gilt als Seite ohne Aufgabe. { $reason }
help-try-lesson = Stellung und Aufgabe von einer Seite dieser Datei nehmen
help-try-page = Die Nummer dieser Seite [Standard: 1]
help-mistakes = Die naheliegenden falschen Züge ausgeben, jeden mit seinem Grund
help-mistakes-json = Für jeden Zug ein JSON-Objekt ausgeben
help-mistakes-others = Wie viele stille Züge auf jeder Seite neben Schachs und Schlagzügen versucht werden
help-mistakes-seed = Der Startwert, der diese Züge wählt
mistakes-line = Seite { $number }: { $name }: { $reason }
try-nothing-to-solve = Auf Seite { $number } gibt es nichts zu lösen.
try-earlier-is-wrong = Beurteilt wird nur der letzte Zug, aber schon { $name } ist falsch. { $reason }
try-solved-already = Die Aufgabe ist schon vor { $name } gelöst.
try-one-move = Gib ohne --lesson nur einen Zug an.

## Other people's puzzles

help-as = Wofür die aufgebauten Stellungen einer Datei gelten, die Züge, aber keine Aufgabe haben [Standard: show; auf einem Arbeitsblatt puzzles]
page-remark = Seite { $number }: { $reason }
cli-taken-as-show = { $count ->
    [one] 1 aufgebaute Stellung hat Züge, aber keine Aufgabe, und wird nur gezeigt: --as puzzles macht sie zur Aufgabe
   *[other] { $count } aufgebaute Stellungen haben Züge, aber keine Aufgabe, und werden nur gezeigt: --as puzzles macht sie zu Aufgaben
}
cli-all-shown = mit --as show bleibt keine Seite zum Lösen übrig

## Groups

help-mode-class = Die Gruppen, die Anwesenheit und die Ergebnisse
help-teach-group = Mit dieser Gruppe beginnen
help-group = Gruppen auflisten, importieren, exportieren oder löschen
help-group-list = Den Namen jeder Gruppe ausgeben
help-group-import = Eine Klassenliste oder eine exportierte Gruppe übernehmen. Beim zweiten Mal kommt nur Neues hinzu
help-group-export = Alles Gespeicherte als JSON ausgeben
help-group-forget = Eine Gruppe oder eines ihrer Kinder für immer löschen
help-group-progress = Das Jahr einer Gruppe als Tabelle schreiben
help-group-cards = Für jedes Kind eine Karte mit Name und Tier schreiben
help-group-name = Der Name der Gruppe
help-group-only = Nur diese Gruppe [Vorgabe: alle und die Gäste]
help-group-file = Text, CSV, .xlsx oder JSON von group export
help-group-swap = Der Nachname steht vorn, wo die Liste es nicht selbst sagt
help-group-pupil = Der Name des Kindes oder seines Tiers [Vorgabe: die ganze Gruppe]
help-group-output = Die Datei, die geschrieben wird
no-such-group = Es gibt keine Gruppe namens { $group }. { $count ->
    [0] Es gibt noch keine Gruppen.
   *[other] Es gibt: { $list }.
}
no-such-pupil = In { $group } gibt es kein Kind namens { $name }.
which-pupil = Mehrere Kinder heißen so. Geben Sie eines davon an: { $list }.
group-imported = { $group }: { $count } hinzugefügt, { $pupils } insgesamt.

## Skills, fresh tasks, homework and tests

help-skills = Listet die Fertigkeiten auf, eine je Zeile: Kennung, Titel und Voraussetzungen
help-tasks = Gibt neue Aufgaben zu einer Fertigkeit aus, als Lektion in PGN
help-skill = Die Kennung der Fertigkeit, wie `demoboard skills` sie nennt
help-level = 1 hat wenige Figuren, 3 sieht aus wie eine Partie. Ohne Angabe von leicht bis schwer
help-count = Wie viele Aufgaben, bis zu { $most }
help-tasks-seed = Derselbe Startwert ergibt dieselben Aufgaben
help-homework = Erstellt eine neue Hausaufgabe zu einer Lektion des Kurses, als PDF oder als eine Webseite
help-homework-course = Die Lektion des Kurses
help-sheets-group = Erstellt für jedes Kind dieser Gruppe ein Blatt und merkt die Blätter zum Abhaken vor
help-test = Erstellt den Test eines Abschnitts als PDF, mit Blatt A und B für Nachbarn
help-test-term = Der Abschnitt des Kurses
help-group-certificates = Erstellt für jedes Kind eine Urkunde, als PDF
help-group-reports = Erstellt für die Eltern jedes Kindes eine Seite, als PDF
help-answers-traits = Nennt mit --json auch die Merkmale, aus denen sich jede Schwierigkeit ergibt
not-a-skill = Diese Fertigkeit gibt es nicht. `demoboard skills` listet alle auf.
not-a-level = Die Stufe ist 1, 2 oder 3.
not-a-count = Die Anzahl ist eine Zahl von 1 bis { $most }.
not-a-term = Der Abschnitt ist eine Zahl von 1 bis { $most }.
