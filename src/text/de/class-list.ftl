## Why a class list cannot be read

list-no-names = In dieser Liste stehen keine Namen.
list-too-many = Diese Liste ist zu lang. Eine Gruppe hat höchstens { $most } Kinder.
list-too-large = Diese Datei ist zu groß. Eine Klassenliste hat höchstens { $megabytes } MB.
list-text-too-long = Dieser Text ist zu lang für eine Klassenliste. Fügen Sie nur die Namen ein.
list-too-wide = Zeile { $line } hat mehr als { $most } Spalten. Kopieren Sie nur die Namen und fügen Sie sie ein.
list-name-too-long = Der Name in Zeile { $line } hat mehr als { $most } Buchstaben.
list-other-format = Diese Art von Datei lässt sich nicht lesen. Speichern Sie die Liste als .xlsx ohne Passwort oder als CSV, oder fügen Sie die Namen ein.
list-damaged = Diese Arbeitsmappe ist beschädigt. Speichern Sie sie neu, oder fügen Sie die Namen ein.
list-workbook-too-large = Diese Arbeitsmappe enthält zu viel für eine Klassenliste. Kopieren Sie nur die Namen und fügen Sie sie ein.
list-several-sheets = Mehrere Blätter könnten die Liste sein: { $sheets }. Kopieren Sie die Namen aus einem davon und fügen Sie sie ein.
list-several-classes = In Zeile { $line } scheint eine andere Klasse zu beginnen. Nehmen Sie jede Klasse einzeln, oder löschen Sie die Zeile, um aus allen eine Gruppe zu machen.
list-no-name-heading = Zeile { $line } sieht nach Überschriften aus, aber keine steht erkennbar für die Namen der Kinder. Nennen Sie ihre Spalten Vorname und Nachname, oder Kind.
list-which-column = Es ist nicht klar, in welchen Spalten die Namen der Kinder stehen. Nennen Sie nur diese Vorname und Nachname, oder Kind.
list-unclear-commas = Zeile { $line } könnte ein Kind sein oder mehrere. Schreiben Sie jedes Kind in eine eigene Zeile, ohne Kommas.
list-more-cells = Zeile { $line } hat mehr Zellen, als es Überschriften gibt. Setzen Sie eine Zelle mit Komma in Anführungszeichen.
list-open-quote = Ein Anführungszeichen in Zeile { $line } wird nicht geschlossen.
list-several-lines = Der Name in Zeile { $line } enthält einen Zeilenumbruch. Schreiben Sie jedes Kind in genau eine Zeile.

## What was understood, and what was left out

list-only-sheet = Nur dieses Blatt wird gelesen: { $sheet }.
list-title = Zeile { $line } gilt als Titel.
list-header = Zeile { $line } gilt als Kopfzeile.
list-columns-left-out = Weggelassene Spalten: { $columns }
list-lines-left-out = { $count ->
    [one] Zeile { $lines } wird weggelassen: Sie gilt nicht als Kind.
   *[other] Die Zeilen { $lines } werden weggelassen: Sie gelten nicht als Kinder.
}
list-trimmed = { $count ->
    [one] Aus Zeile { $lines } wird nur der Name übernommen.
   *[other] Aus den Zeilen { $lines } wird nur der Name übernommen.
}
list-may-be-title = Zeile { $line } gilt als Kind. Wenn sie ein Titel ist, beenden Sie sie mit einem Doppelpunkt.
list-several-on-a-line = Die Namen in einer Zeile gelten als verschiedene Kinder.
list-two-columns = Jeder Name wird aus zwei Spalten gebildet. Prüfen Sie, ob beide zum Kind gehören und der Vorname vorn steht.
list-surname-before-comma = Was vor einem Komma steht, gilt als Nachname.
list-surname-in-capitals = Wörter in Großbuchstaben gelten als Nachname.
list-surname-guessed = { $count ->
    [one] Prüfen Sie Zeile { $lines }: Nichts zeigt, wo der Nachname endet.
   *[other] Prüfen Sie die Zeilen { $lines }: Nichts zeigt, wo der Nachname endet.
}
list-mixed-classes = Diese Kinder sind aus mehreren Klassen, und alle werden übernommen: { $classes }
list-shared-names = Mehrmals genannt und als verschiedene Kinder übernommen: { $names }
list-guessed-encoding = Die Datei wird als { $encoding } gelesen; das ist geraten. Prüfen Sie Umlaute und Akzente.
