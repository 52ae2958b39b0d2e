## Worksheets

sheet-moves = Kreuze die Züge an
sheet-moves-instruction = Schau dir die Figur im Kästchen an. Kreuze jedes Feld an, auf das sie ziehen kann. Schlagen zählt auch! Weiße Bauern gehen nach oben, schwarze nach unten.
sheet-captures = Was kannst du schlagen?
sheet-captures-instruction = Schau dir die weiße Figur im Kästchen an. Kreise jede schwarze Figur ein, die sie mit einem Zug schlagen kann. Vorsicht: Ein König schlägt nie eine gedeckte Figur.
sheet-routes = Sternenwege
sheet-routes-instruction = Lande mit der Figur im Kästchen in möglichst wenigen Zügen auf jedem Stern. Zeichne den Weg ein. Schlag nie, und halte nie, wo Schwarz angreift. Ein Bauer wird oben zur Dame.
sheet-escape = Raus aus dem Schach
sheet-escape-instruction = Der weiße König steht im Schach! Zeichne einen Pfeil für jeden Zug, der ihn rettet. Du kannst mit dem König weglaufen, dazwischenziehen oder den Angreifer schlagen.
sheet-mate = Matt in einem Zug
sheet-mate-instruction = Weiß ist am Zug. Finde den einen Zug, der mattsetzt: Der schwarze König ist angegriffen, und nichts kann ihn retten. Zeichne einen Pfeil und schreib den Zug auf.
sheet-own = Schachaufgaben
sheet-own-instruction = Schau bei jedem Brett, wer am Zug ist. Zeichne deine Züge als Pfeile ein und schreib die Lösung auf die Zeile. Weiße Bauern gehen nach oben, schwarze nach unten.
sheet-lesson-instruction = Lies die Aufgabe über jedem Brett. Zeichne deine Lösung ein und schreib sie auf die Zeile. Weiße Bauern gehen nach oben, schwarze nach unten.
sheet-footer = Demoboard · { $title } · Startwert { $seed }
sheet-name = Name:
sheet-key = Lösungen
sheet-page = Seite { $number } von { $pages }
sheet-answers-page = Lösungen { $number } von { $pages }

## Above a diagram

heading-piece = { side }{ piece-ending } { piece } auf { $piece_square }
heading-moves = Kreuze an, wohin { der-colored-piece } auf { $piece_square } ziehen kann.
heading-in-check = { side } steht im Schach

## Before the line that a child writes on

blank-squares = Wie viele Felder?
blank-captures = Wie viele Figuren?
blank-moves = Wie viele Züge?
blank-ways = Wie viele Auswege?
blank-mate = Mattzug:
blank-answer = Lösung:

## The answer key. $list is squares or moves.

key-squares = { $squares ->
    [0] { count-of-squares }
   *[other] { count-of-squares }: { $list }
}
key-captures = { $captures ->
    [0] 0 Figuren
    [one] { $captures } Figur: { $list }
   *[other] { $captures } Figuren: { $list }
}
key-route = { count-of-moves }. Ein Weg: { $list }
key-ways = { $ways ->
    [one] { $ways } Ausweg.
   *[other] { $ways } Auswege.
}
key-flee = Weglaufen:{ "\u00A0" }{ $list }.
key-block = Dazwischen:{ "\u00A0" }{ $list }.
key-capture = Schlagen:{ "\u00A0" }{ $list }.
key-mate = { $name }: { Der-piece } zieht von { $piece_square } nach { $square }.
key-other-mate = Oder { $name }: { Der-piece } zieht von { $piece_square } nach { $square }.
key-forced-mate = { $list } erzwingt Matt in { count-of-moves-dative }, etwa { $line }
key-either = { $one } oder { $another }
key-line = { $list }, etwa { $line }
key-trap = Nicht { $name } (grau). { $reason }
key-no-answer = Diese Aufgabe ist nicht lösbar. { $reason }
key-checkmate = Das ist Matt.
key-stalemate = Das ist Patt.
key-no-move = Es gibt keinen erlaubten Zug.
key-legal-moves = { $moves ->
    [one] { $moves } erlaubter Zug: { $list }
   *[other] { $moves } erlaubte Züge: { $list }
}

## Why nothing was printed

paper-pages = Ein Arbeitsblatt hat 1 bis { $most } Seiten mit Aufgaben.
paper-too-many-positions = Die Datei enthält { $count } Partien oder Stellungen, ein Arbeitsblatt fasst aber nur { $most }: Teilen Sie sie in kleinere auf.
paper-unreadable = Partie { $number } ist nicht lesbar, in { $reason }
paper-too-many-puzzles = Die Datei enthält mehr Aufgaben als die { $most }, die ein Arbeitsblatt fasst: Wählen Sie beim Öffnen oder mit convert einige aus und speichern Sie diese als PGN.
paper-left-out = Partie { $number } wird ausgelassen. Sie ist nicht lesbar, in { $reason }
paper-more-left-out = { $count ->
    [one] Eine weitere Partie wird ebenfalls ausgelassen.
   *[other] { $count } weitere Partien werden ebenfalls ausgelassen.
}
paper-too-many-lesson-pages = Ein Arbeitsblatt fasst { $most } Diagramme: Wählen Sie einen Teil der Seiten.
paper-not-pages = Schreiben Sie die Seiten so: 2-5, 8.
paper-no-such-page = Es gibt keine Seite { $number }: Die Lektion endet mit Seite { $pages }.
paper-drawing = Das Bild ließ sich nicht zeichnen: { $reason }.
paper-cancelled = Der Vorgang wurde abgebrochen.
