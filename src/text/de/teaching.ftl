## One piece

one-piece = Eine Figur
welcome = Drück einen Buchstaben oder wähle eine Figur. Klick dann auf ein Feld.
piece-keys = Drück p (Bauer), n (Springer), b (Läufer), r (Turm), q (Dame) oder k (König). Kleine Buchstaben sind weiß, große schwarz.
how-to-choose = Wähle eine Figur neben dem Brett oder drück p, n, b, r, q oder k (nach den englischen Namen). Große Buchstaben sind schwarz.
not-a-piece = Die Taste „{ $letter }“ gehört zu keiner Figur.
caps-lock = Die Feststelltaste ist an.
choose-first = Wähle zuerst eine Figur.
piece-chosen = Klick auf ein Feld für { den-colored-piece }.
cannot-stand = Auf { $piece_square } kann { kein-colored-piece } stehen.
pawns-start = { $color ->
    [white] Weiße Bauern starten auf Reihe 2 und gehen nie zurück.
   *[black] Schwarze Bauern starten auf Reihe 7 und gehen nie zurück.
}
placed-pawn-promotes = Ein Bauer auf der letzten Reihe wird zur Dame!
countdown = Countdown
no-countdown = Kein Countdown
countdown-off = Kein Countdown: Jede Figur bleibt, wo du sie hinstellst.
countdown-on = Eine Figur, die du aufstellst, zieht nach dem Countdown.
countdown-length = Dauer des Countdowns
    .menu = Dauer des Countdowns…
countdown-seconds = Sekunden
countdown-keep = Festlegen
countdown-set = { $seconds ->
    [one] Der Countdown dauert 1 Sekunde.
   *[other] Der Countdown dauert { $seconds } Sekunden.
}
move-now = Jetzt ziehen
keep-moving = Weiterziehen

## Ask

ask = Fragen
reveal = Aufdecken
ask-on = Eine Figur aufstellen, und die Klasse sucht ihre Züge.
ask-on-detail = Die roten Kreuze kommen erst mit „Aufdecken“.
ask-question = Wohin kann { der-colored-piece } auf { $piece_square } ziehen?
ask-help = { $squares ->
    [0] Klick auf die Felder. „Aufdecken“ zeigt die Lösung.
   *[other] { count-of-squares } gewählt. „Aufdecken“ zeigt die Lösung.
}
ask-all-found = { $squares ->
    [one] Du hast das einzige Feld gefunden. Gut gemacht!
   *[other] Du hast { $found } von { count-of-squares-dative } gefunden. Gut gemacht!
}
ask-some-found = Du hast { $found } von { count-of-squares-dative } gefunden.
ask-some-wrong = Du hast { $found } von { count-of-squares-dative } gefunden, und { $wrong ->
    [one] { $wrong } Versuch war falsch.
   *[other] { $wrong } Versuche waren falsch.
}

## Many pieces

many-pieces = Viele Figuren
many-pieces-welcome = Hier bleiben die Figuren stehen. Wähle eine und klick auf ein Feld.
many-pieces-welcome-detail = Wähle die Hand, um die Figuren selbst zu ziehen.
how-to-move = Klick auf eine Figur, um ihre Züge zu sehen. Klick dann auf ein rotes Kreuz oder zieh die Figur dorthin.
hand-chosen = Jetzt ziehst du die Figuren.
eraser-chosen = Klick auf eine Figur, um sie vom Brett zu nehmen.
explore = Erkunden
position-set-up = Die Stellung ist aufgebaut.
remove = Aktive Figur entfernen (Viele Figuren)
removed = { Der-colored-piece } auf { $piece_square } ist vom Brett genommen.
clear = Brett leeren
board-cleared = Das Brett ist leer.
starting-position = Grundstellung
start-set-up = So beginnt jede Partie.
pass-turn = Zugrecht wechseln
side-to-move = { side } am Zug
turn-passed = { side } ist am Zug.
one-step-back = Ein Schritt zurück.
one-step-forward = Ein Schritt vor.
taking-turns = Weiß und Schwarz ziehen abwechselnd.
turns-stop = { side } kann nicht ziehen, darum geht es nicht weiter.
side-wins = { side } gewinnt!
beginner-rules = Anfängerregeln
beginner-rules-on = Anfängerregeln: Wer den König schlägt, gewinnt.
beginner-rules-detail = Es gibt kein Schach, keine Rochade und kein en passant, und Bauern werden zu Damen.
full-rules-on = Jetzt gelten wieder alle Schachregeln.
always-queen = Immer Dame

## Drawing, and attacked squares

pen = Stift
pen-up = Zieh, um einen Pfeil zu zeichnen, oder tipp für einen Kreis.
pen-up-detail = Noch einmal zeichnen radiert ihn weg. Der Tropfen oben wechselt die Farbe.
pen-down = Der Stift ist weggelegt.
next-ink = Farbe wechseln
ink-chosen = { $ink ->
    [red] Der Stift zeichnet rote Striche.
    [blue] Der Stift zeichnet lange blaue Striche.
    [yellow] Der Stift zeichnet gelbe Punkte.
   *[green] Der Stift zeichnet grüne Linien.
}
rub-out = Zeichnungen wegradieren
white-attacks = Zeigen, was Weiß angreift
black-attacks = Zeigen, was Schwarz angreift
attacks-shown = { $color ->
    [white] Die Felder mit einem weißen Punkt greift Weiß an.
   *[black] Die Felder mit einem schwarzen Kästchen greift Schwarz an.
}
attacks-both-shown = Weiß greift die weißen Punkte an, Schwarz die schwarzen Kästchen.
attacks-sign = Ein gelbes Schild warnt bei jeder Figur, die angegriffen und nicht gedeckt ist.

## Star routes

star-routes = Sternenwege
stars = Sterne
try-again = Noch mal
show-best-route = Besten Weg zeigen
new-route = Neuer Weg
leave-stars = Sternenwege beenden
route-level = Stufe
route-open = Freie Bahn
route-blockers = Hürden
route-guards = Wächter
route-par = Ziel: { $moves }
route-task = Sammle mit { dem-piece } auf { $piece_square } alle Sterne, in { count-of-moves-dative }.
route-advice-open = Lande auf einem Stern, um ihn einzusammeln.
route-advice-blockers = Deine eigenen Figuren stehen im Weg, und sie rühren sich nicht.
route-advice-guards = Meide die Felder, die von den schwarzen Wächtern angegriffen werden.
route-guarded = Nicht dorthin: { Der-other } auf { $other_square } bewacht { $square }.
route-guard-stands = Wächter werden nicht geschlagen: Geh um { den-other } auf { $other_square } herum.
route-stars-left = { $stars ->
    [one] Noch { $stars } Stern.
   *[other] Noch { $stars } Sterne.
}
route-perfect = Perfekt! Alle Sterne in { count-of-moves-dative }.
route-perfect-detail = Mit „Neuer Weg“ geht es weiter.
route-done = Du hast alle Sterne in { count-of-moves-dative } gesammelt!
route-done-detail = Es geht auch in { count-of-moves-dative }. Noch mal?
route-watch = Schau zu: Es geht in { count-of-moves-dative }.
route-watched = Kürzer geht es nicht: { count-of-moves }.
route-watched-detail = Jetzt bist du dran.
