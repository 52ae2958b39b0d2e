program-name = { "Demoboard" }
program-motto = Das Demobrett für den Schachunterricht

## Commands

pause = Pause
resume = Fortsetzen
step-forward = Schritt vor
step-back = Schritt zurück
escape = Figur ablegen oder Auswahl aufheben
undo = Rückgängig
redo = Erneut
flip = Brett drehen
full-screen = Vollbild
keys = Tasten
about = Über Demoboard
quit = Beenden
cancel = Abbrechen
close = Schließen
menu = Menü
menu-file = Datei
menu-teach = Unterricht
menu-language = Sprache
language-chosen = Demoboard spricht jetzt Deutsch.
figurines = Figurensymbole statt Buchstaben
high-contrast = Kontrastreiches Brett
about-version = Version { $version }
about-licence = Freie Software unter der MIT-Lizenz, ohne Gewährleistung.
menu-recent = Zuletzt geöffnet

## The parts of the window, for screen readers

board = Brett
caption = Erklärung
palette = Palette
question = Frage
notice = Hinweis
progress = Fortschritt
promotion-choice = Umwandlung
scroll-bar = Bildlaufleiste
hand = Hand
hand-legend = ziehen
eraser = Radierer
eraser-legend = weg

## The list of keys

list-of-keys = Liste der Tasten
keys-name = { $key ->
    [Shift] Umschalt
    [Ctrl] Strg
    [space] Leertaste
    [Page_Down] Bild ab
    [Page_Up] Bild auf
    [Delete] Entf
    [Escape] Esc
   *[other] { $key }
}
keys-white = Weiße Figur, nach den englischen Namen: p Bauer, n Springer, b Läufer, r Turm, q Dame, k König
keys-black = Schwarze Figur (in FEN sind Groß und Klein vertauscht)
keys-cursor-keys = Pfeiltasten, Eingabe
keys-cursor = Über das Brett gehen, ein Feld anklicken
keys-pause = Anhalten oder fortsetzen
keys-next = Nächster Schritt: aufdecken, jetzt ziehen, nächster Zug
keys-undo = Rückgängig, wiederholen
keys-tabs = Eine Figur, Viele Figuren, Partie, Lektionen, Klasse
keys-presenting = In einer Lektion: „Mehr davon“, „Und wenn?“, Lehrerfenster
keys-pages = In einer Lektion: vorige, nächste, beliebige Seite
keys-typing = In Partie oder Lektion: Zug tippen, Eingabe drücken
keys-files = Öffnen, speichern
keys-study = Partien einer Datei auflisten, Zug kommentieren
keys-clipboard = Stellung als FEN kopieren, einfügen
keys-drawing-keys = Rechte Maustaste
keys-drawing = Ziehen: Pfeil, Klick: Kreis. Umschalt rot, Strg blau, beide gelb
keys-teaching = Regelbuch, Sternenwege, Stift
keys-paper = Brett drucken, Bild exportieren
keys-window = Diese Liste, Menü, Vollbild

## The worksheet's form

worksheet-kind = Art
worksheet-own = Eigene Stellungen aus einer Datei
worksheet-pages = Seiten
worksheet-per-page = Diagramme pro Seite
worksheet-paper = Papier
paper-a4 = A4
paper-letter = Letter
worksheet-make = PDF erstellen
