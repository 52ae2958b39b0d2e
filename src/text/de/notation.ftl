## A move as text

not-a-move = Das ist kein Zug. So sieht ein Zug aus: e4, Sf3 (in Dateien Nf3) oder g1f3.
foreign-letter = „{ $letter }“ ist hier keine Figur: Es gelten die englischen Buchstaben (K König, Q Dame, R Turm, B Läufer, N Springer).
no-such-piece = { Kein-piece } kann nach { $square } ziehen.
ambiguous-move = Die Figuren auf { $first } und { $second } können beide dorthin ziehen: Welche ist gemeint?
pawn-or-knight = „P“ steht im Niederländischen für den Springer. Ein Springerzug heißt S{ $square } (in Dateien N{ $square }), ein Bauer bekommt keinen Buchstaben.
pawn-or-bishop = Der b-Bauer und ein Läufer können beide nach { $square } ziehen. Der Läuferzug heißt L{ $square } (in Dateien B{ $square }), der Bauernzug bx{ $square }.

## FEN

fen-too-long = ungültige FEN, insgesamt: Sie ist länger als { $most } Bytes
fen-extra = ungültige FEN, insgesamt: „{ $text }“ folgt auf den sechsten und letzten Teil
fen-empty = ungültige FEN, Teil 1 (Figurenstellung): Er ist leer
fen-rank-count = ungültige FEN, Teil 1 (Figurenstellung): Er braucht 8 Reihen mit / dazwischen, hat aber { $count }
fen-not-a-piece = ungültige FEN, Teil 1 (Figurenstellung): { $letter } in Reihe { $rank } ist kein englischer Figurenbuchstabe
fen-two-kings = ungültige FEN, Teil 1 (Figurenstellung): Es gibt zwei { color }e Könige
fen-pawn-on-edge = ungültige FEN, Teil 1 (Figurenstellung): Auf { $square } kann kein Bauer stehen
fen-rank-length = ungültige FEN, Teil 1 (Figurenstellung): Reihe { $rank } hat { $count } statt 8 Felder
fen-turn = ungültige FEN, Teil 2 (Zugrecht): „{ $text }“ ist weder w noch b
fen-castling = ungültige FEN, Teil 3 (Rochade): { $letter } ist keines der Zeichen K, Q, k, q und -
fen-en-passant = ungültige FEN, Teil 4 (en passant): „{ $text }“ ist weder - noch ein Feld der Reihe 3 oder 6
fen-quiet-plies = ungültige FEN, Teil 5 (Halbzugzähler): „{ $text }“ ist keine Zahl von 0 bis { $most }
fen-move-number = ungültige FEN, Teil 6 (Zugnummer): „{ $text }“ ist keine Zahl von 0 bis { $most }

## A game of a file

nameless-game = Partie { $number }
nameless-position = Stellung { $number }
fault = Zeile { $line }: „{ $token }“: { $reason }
pgn-fen = { $reason }.
pgn-missing-move = Der Zug davor fehlt: der { $number }. Zug von { side }.
pgn-mini-game = Das ist kein Minispiel, das sich aus dieser Stellung spielen lässt.
pgn-variant = Das ist eine Schachvariante, und Demoboard spielt nur normales Schach.
pgn-bad-tag = Das ist kein PGN-Tag. Schreiben Sie es in eine Zeile, etwa [White "Anna Schmidt"].
pgn-bad-glyph = Das ist kein Kommentarzeichen. Es gibt $0 bis $255.
pgn-unclosed-comment = Diesem Kommentar fehlt am Ende die Klammer { "}" }.
pgn-unclosed-variation = Dieser Variante fehlt am Ende die Klammer ).
pgn-stray-close = Hier ist keine Variante offen, die enden könnte.
pgn-early-variation = Eine Variante muss auf den Zug folgen, den sie ersetzt.
pgn-moves-among-positions = In einer Liste von Stellungen können keine Züge stehen. Schreiben Sie die Stellung als [FEN "..."] darüber.
pgn-too-many-moves = Die Partie hat mehr als { $most } Züge.
pgn-too-deep = Die Varianten sind mehr als { $most } Ebenen tief verschachtelt.
pgn-too-many-warnings = Die Partie hat mehr als { $most } Fehler in ihren Varianten.
pgn-too-long = Das ist kein Zug: Es ist länger als { $most } Bytes.
pgn-no-such-game = Diese Partie gibt es in der Datei nicht.
game-has-slip = In dieser Partie ist etwas falsch notiert.
convert-slip = Partie { $number }: { $reason }
slip-no-capture = Dieser Zug ist als Schlagzug notiert, schlägt aber nichts.
slip-no-check = Dieser Zug ist mit Schach notiert, gibt aber kein Schach.
slip-no-mate = Dieser Zug ist als Matt notiert, gibt aber nur Schach.
slip-number-skipped = Das ist der { $number }. Zug, aber er trägt eine höhere Nummer: Vielleicht fehlen davor Züge.
slip-result-mate = Das Ergebnis stimmt nicht: { side } hat mattgesetzt.
slip-result-stalemate = Das Ergebnis stimmt nicht: Die Partie endet mit Patt, also remis.

## A whole file

file-empty = Die Datei ist leer.
file-no-chess = Dieser Text enthält keine Partie und keine Stellung: Demoboard liest PGN, FEN und EPD.
file-document = Das ist ein PDF oder ein Dokument aus einer Textverarbeitung: Speichern Sie es als reinen Text, oder kopieren Sie die Züge und fügen Sie sie ein.
file-packed = Das ist eine komprimierte Datei: Entpacken Sie sie und öffnen Sie die PGN-Datei darin.
file-binary = Das ist keine Textdatei: Falls es eine ChessBase- oder Scid-Datenbank ist, exportieren Sie die Partien dort als PGN.
file-too-large = Die Datei ist größer als { $megabytes } MB: Teilen Sie sie in kleinere auf.
file-too-many-games = Die Datei enthält mehr als { $most } Partien: Teilen Sie sie in kleinere auf.
file-cancelled = Das Öffnen der Datei wurde abgebrochen.
file-broken = Die Datei lässt sich nicht bis zum Ende lesen ({ $reason }): Falls sie ein Download ist, laden Sie sie neu herunter.

## The lichess puzzle file

row-cut = Diese Zeile ist unvollständig.
row-unclosed-quote = Ein Anführungszeichen in dieser Zeile wird nie geschlossen und schließt die folgenden Zeilen mit ein.
row-bad-rating = Das ist keine Wertung wie etwa 900.
row-no-solution = Eine Aufgabe braucht ihre Lösung, und in dieser Zeile steht keine.
row-too-long = Zeile { $line } ist länger als { $kilobytes } KB und daher keine Aufgabe. Suchen Sie dort nach einem Anführungszeichen, das nie geschlossen wird.
no-good-row = Keine Aufgabe ist lesbar. Der erste Fehler steht in { $reason }
no-such-puzzle = Keine Aufgabe der Datei passt zu dieser Auswahl. Versuchen Sie einen größeren Wertungsbereich.
no-themes = Die Aufgaben dieser Datei haben keine Themen.
no-such-theme = Keine Aufgabe der Datei hat das Thema „{ $theme }“. Ihre Themen sind { $list }.

## Other languages' piece letters

letters-german = Die Züge wurden mit deutschen Figurenbuchstaben gelesen: K, D, T, L und S.
letters-spanish = Die Züge wurden mit spanischen Figurenbuchstaben gelesen: R ist der König.
letters-french = Die Züge wurden mit französischen Figurenbuchstaben gelesen: R ist der König.
letters-spanish-or-french = Die Züge wurden mit französischen oder spanischen Figurenbuchstaben gelesen: R ist der König.
letters-any = Die Züge wurden wie im Deutschen, Französischen und Spanischen gelesen: D ist die Dame und T der Turm.
