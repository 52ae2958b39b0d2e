## What the teacher asks

cue = Sagen Sie: „{ $question }“
cue-cover = Was wisst ihr darüber schon?
cue-look = Was seht ihr auf dem Brett?
cue-drawings = Was zeigen uns die Pfeile und Ringe?
cue-next-move = Was passiert wohl als Nächstes?
cue-retell = Wer erzählt das mit eigenen Worten?
cue-more = Was seht ihr noch?
cue-why = Wer erklärt uns, warum das richtig ist?
cue-play = Wie gewinnt man dieses Spiel?
cue-moves = Wie zieht diese Figur? Steht ihr etwas im Weg?
cue-squares = Wer kommt und zeigt es? Woher weißt du das?
cue-stars = Welchen Weg nehmen wir? Gibt es einen kürzeren?
cue-capture = Folgt jeder Figur mit dem Finger. Worauf trifft sie?
cue-check = Wo steht der andere König? Welche Figur kann auf ihn zielen?
cue-escape = Kann der König fliehen? Können wir dazwischenziehen? Oder schlagen?
cue-mate = Welche Schachs findet ihr? Gibt es aus jedem einen Ausweg?
cue-longer-mate = Wohin kann der andere König? Was kommt als Antwort auf euren Zug?
cue-line = Was ist angegriffen? Was käme als Antwort auf euren Zug?
cue-end = Wer sagt es mit eigenen Worten?
summary-learnt = Das haben wir gelernt

## An idea, step by step

show-why = Zeig, warum
seen-attacks = { Der-piece } auf { $piece_square } greift { den-other } an.
seen-behind = Dahinter steht { der-piece } auf { $piece_square }.
seen-guards = { Der-piece } auf { $piece_square } bewacht { $list }.
seen-own-pieces = Eigene Figuren stehen auf { $list }.
seen-flight = Der König kann nach { $list }.
seen-helps = { Der-piece } auf { $piece_square } kann den König retten.
seen-attacker = Angreifer { $count }: { der-piece } auf { $piece_square }.
seen-defender = Verteidiger { $count }: { der-piece } auf { $piece_square }.
named-checkmate = Der König kann nicht fliehen, und niemand kann dazwischenziehen oder schlagen: schachmatt!
named-stalemate = Kein Schach und überhaupt kein Zug: patt!
named-check = Es ist Schach, und es gibt einen Ausweg.
named-count = Angreifer: { $attackers }. Verteidiger: { $defenders }.

## Reading aloud

read-aloud = Vorlesen
always-read-aloud = Immer vorlesen
no-voice = Dieser Computer hat keine Stimme für diese Sprache.
no-voice-detail = Installieren Sie die Pakete speech-dispatcher und speech-dispatcher-espeak-ng.
tablet-no-voice = Dieses Tablet hat keine eigene Stimme für diese Sprache. Ein Erwachsener kann in den Einstellungen unter Bedienungshilfen eine hinzufügen.
spoken-file = { $file }
spoken-takes = schlägt
spoken-check = Schach
spoken-mate = schachmatt
spoken-castling = Rochade

## A pupil's own language

pupil-language = Sprache: { $name }
language-of-the-wall = Wie an der Wand
pupil-language-set = Tablet und Blätter von { $name } richten sich danach.
group-sheets = Ein Blatt für jedes Kind
group-sheets-empty = Diese Gruppe hat keine Kinder.

## The plan

lesson-plan = Plan drucken
plan-file = { $title } Plan
plan-aim = Ziel
plan-for-you = Für Sie
plan-ready = Bereitlegen
plan-ready-wall = Den Beamer mit dieser Lektion, dazu eine Fernbedienung oder die Taste Bild ab: Jeder Druck zeigt eine Sache mehr.
plan-ready-boards = Ein Brett mit Figuren für je zwei Kinder.
plan-ready-sheets = Die Blätter, falls Sie Hausaufgaben geben.
plan-time = Etwa { $minutes } Minuten
plan-part = { $part ->
    [showing] Zeigen
    [solving] Lösen
    [away] Ohne Bildschirm
   *[playing] Spielen
}: { $minutes } Min. (S. { $pages }).
plan-say = Sagen
plan-answer = Lösung
plan-moves = Züge
plan-expect = Typischer Fehler
plan-trap = { $name }? { $reason }
plan-footer = Demoboard · Dieses Blatt enthält die Lösungen: Es ist für die Lehrkraft.
plan-too-long = Ein Plan fasst { $most } Seiten einer Lektion, und diese hat mehr.
mistake-moves = Sie vergessen eine Richtung oder ziehen durch eine Figur.
mistake-square = Sie zeigen, bevor sie nachgeprüft haben.
mistake-squares = Sie hören nach dem ersten Fund auf.
mistake-stars = Sie ziehen ohne Plan los und brauchen einen Zug mehr.
mistake-escape = Sie ziehen den König auf ein Feld, das auch angegriffen ist.
mistake-mate = Sie halten ein Schach für matt und suchen keinen Ausweg.
mistake-line = Sie spielen die erste Idee, ohne an die Antwort zu denken.
help-plan = Den Plan einer Lektion für die Lehrkraft als PDF schreiben
help-plan-course = Eine Lektion des Kurses
help-plan-from = Eine eigene Lektion
how-to-find-controls = Zeigen Sie hierher für die übrigen Knöpfe.
plan-label = { $label }:
mistake-capture = Sie ziehen eine Figur so, wie sie nicht ziehen darf, um die andere zu erreichen.
mistake-check = Sie stellen eine Figur nah an den König, wo sie ihn nicht angreift.
cue-placement = Wer hatte beide richtig? Hand hoch!
cue-placed = Wollen wir anfangen?
