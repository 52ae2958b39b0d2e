### The course, term 6.

## 51

course-sound-openings = Gesunde Eröffnungen
    .aim = Eine Partie gut beginnen, mit Weiß und mit Schwarz.
    .learnt = Gib jeder Figur ein gutes Feld, und schau, was jeder Zug angreift.
    .note = Zwei Aufbauten reichen für Jahre. Sie werden nicht auswendig gelernt: Fragen Sie bei jedem Zug nach dem Grund. Viele spielen ihren Aufbau, ohne auf den Gegner zu achten.
    .away = Spielt eine Eröffnung von heute am Brett nach. Begründet jeden Zug mit einem Satz. Ohne Grund kein Zug!
    .lookout = Entwickle bis zum zehnten Zug alle Springer und Läufer.
course-sound-openings-a = Die Italienische Partie
    .words = Diese Eröffnung ist fünfhundert Jahre alt, und Weltmeister spielen sie noch heute.
    .note = Fragen Sie bei jedem Zug nach dem Grund, bevor es weitergeht.
    .after-5 = Der Läufer schaut auf den schwachen Punkt.
    .after-9 = Das deckt e4 und öffnet dem anderen Läufer die Tür.
    .after-12 = Beide Könige stehen sicher.
course-sound-openings-b = Das Londoner System
    .words = Auch der andere Zentrumsbauer kann anfangen. Es gelten dieselben drei Regeln.
    .note = Einmal zählt die Reihenfolge: Der Läufer kommt heraus, bevor der e-Bauer zieht.
    .after-5 = Erst kommt der Läufer heraus…
    .after-7 = …damit dieser Bauer ihn nicht einsperrt.
    .after-11 = Weiß ist bereit.
course-sound-openings-c = So nicht
    .words = Beide haben vier Züge gemacht. Schwarz hat drei Figuren entwickelt. Die weißen Springer und Läufer schlafen noch alle.
    .note = Fragen Sie, welche weißen Züge verschenkt waren und wem die Dame das Feld wegnimmt.
course-sound-openings-centre = Dein Anteil
    .words = Hol dir mehr von den vier Zentrumsfeldern.
    .note = Fragen Sie zuerst, ob der neue Bauer gedeckt sein wird.
    .solved = Mehr Raum für deine Figuren.
course-sound-openings-jump = Zum Zentrum
    .words = Weck eine Figur, die springen kann.
    .note = Fragen Sie, welche Zentrumsfelder sie bewachen wird.
    .solved = Von hier bewacht er das Zentrum.
course-sound-openings-view = Solange die Tür offen ist
    .words = Eine deiner Figuren wird bald von den eigenen Leuten eingesperrt. Entwickle sie jetzt.
    .note = Fragen Sie, welchen Bauern Schwarz als Nächstes ziehen möchte und wen das einsperren würde.
    .solved = Rechtzeitig draußen.
course-sound-openings-shelter = Die dritte Regel
    .words = Der Weg ist frei. Halte die dritte goldene Regel ein.
    .note = Der Bauer auf e4 ist angegriffen, aber Weiß bekommt ihn zurück: Der Turm kommt auf die e-Linie.
    .solved = In Sicherheit, und der Turm ist bereit.
course-sound-openings-find = Augen auf
    .words = Die Regeln gelten für ruhige Momente. Schau zuerst, was der letzte Zug getan hat.
    .note = Rechnen Sie mit einem Entwicklungszug ohne Hinschauen.
    .solved = Hinschauen geht vor jeder Regel.

## 52

course-opening-traps = Eröffnungsfallen
    .aim = Die häufigsten Fallen kennen und meiden.
    .learnt = Die meisten Fallen erwischen eine ungedeckte Figur oder einen König ohne Rochade.
    .note = Jede Falle heute ist eine bekannte Idee: Gabel, Abzug, ersticktes Matt. Man lernt sie, um sie zu meiden. Manche Kinder spielen schlechte Züge in der Hoffnung auf eine Falle.
    .away = Zeigt einem anderen Paar eine Falle von heute. Es sucht den Zug, der falsch war, und einen besseren.
    .lookout = Hängt der Bauer wirklich? Schau erst auf die Schachs des Gegners.
course-opening-traps-a = Der falsche Verteidiger
    .words = Der Bauer auf e5 ist angegriffen. Ein Springer würde ihn gut decken. Schau, was passiert, wenn der f-Bauer ihn deckt.
    .note = Fragen Sie, welche Diagonale der f-Bauer öffnet.
    .after-1 = Das öffnet einen Weg zum König.
    .after-3 = Den Springer zu schlagen, macht es schlimmer.
    .after-6 = Ein Doppelangriff.
    .after-8 = Turm und zwei Bauern für einen Springer.
course-opening-traps-b = Der Nachmacher
    .words = Schwarz macht die weißen Züge nach. Das geht nicht lange gut.
    .note = Schwarz sollte den Springer erst mit dem d-Bauern vertreiben und dann auf e4 schlagen.
    .after-2 = Zu früh.
    .after-4 = Der Springer flieht und öffnet die e-Linie.
    .after-5 = Ein Abzugsschach, und die Dame ist angegriffen.
course-opening-traps-find = Hereingefallen
    .words = Der Gegner hat fehlgegriffen. Such nach Schachs, ungedeckten Figuren und Figuren ohne Ausweg.
    .note = Fragen Sie danach, welche Idee es war und worauf der Verlierer hätte achten müssen.
    .solved = Die Falle ist zugeschnappt.

## 53

course-trading = Abtauschen bei Vorteil
    .aim = Einen Vorsprung durch Abtausch zum Sieg führen.
    .learnt = Liegst du vorn, tausch Figuren und behalte deine Bauern.
    .note = Zehn gegen neun ist knapp, zwei gegen einen nicht. Die Bauern müssen bleiben, denn ein Läufer oder Springer allein setzt nicht matt. Viele Kinder meiden jeden Damentausch.
    .away = Bildet zwei Mannschaften, fünf gegen vier. Immer wieder setzt sich aus jeder ein Kind hin. Wann macht das zusätzliche Kind am meisten aus?
    .lookout = Weiß hat einen Springer mehr und tauscht ab. Schwarz weicht aus.
course-trading-a = Weniger Figuren, weniger Tricks
    .words = Weiß hat einen Springer mehr. Schwarz kann nur auf einen Trick mit der Dame hoffen.
    .note = Fragen Sie, womit Schwarz nach dem Tausch noch angreifen kann.
    .after-2 = Jetzt können Springer und König in Ruhe Bauern einsammeln.
course-trading-b = Tauschen und laufen
    .words = Der schwarze Turm könnte den Bauern aufhalten. Der König auch?
    .note = Zeichnen Sie das Quadrat vor dem Tausch, nicht danach.
    .after-2 = Jetzt kann ihn nur noch der König aufhalten.
    .after-3 = Er kommt nicht ins Quadrat.
    .after-7 = Zu spät.
course-trading-find = Was bliebe übrig?
    .words = Stell dir das Brett nach einem Tausch vor. Wer gewinnt dann?
    .note = Die Kinder decken beide Figuren mit den Händen ab und zeichnen das Quadrat.
    .solved = Die einzige Figur, die den Bauern aufhalten konnte, ist weg.

## 54

course-pawn-square = Das Quadrat des Bauern
    .aim = Auf einen Blick sehen, ob ein König einen Bauern einholt.
    .learnt = Kommt der König ins Quadrat, holt er den Bauern ein.
    .note = Der schnelle Weg: der Diagonale des Bauern bis zur letzten Reihe folgen. Dort liegt die gegenüberliegende Ecke. Es kommt darauf an, wer am Zug ist. Der Doppelschritt wird oft vergessen.
    .away = Legt das Quadrat eines Bauern mit einer Schnur aufs Brett. Zieht den Bauern und verkleinert es. Wo muss der König stehen, um hineinzukommen?
    .lookout = Bevor ein Bauer losrennt, zeichne sein Quadrat.
course-pawn-square-a = Hinein!
    .words = Der Bauer hat noch vier Schritte. Zähl ebenso viele zur Seite, dann hast du sein Quadrat.
    .note = Der König geht schräg, zugleich zum Bauern und zu dessen Ziel.
    .after-1 = Er ist drin.
    .after-7 = Gerade rechtzeitig.
course-pawn-square-b = Achtung, Doppelschritt
    .words = Ein Bauer auf dem Startfeld ist schneller, als er aussieht. Zeichne sein Quadrat so, als stünde er eine Reihe weiter.
    .note = Von a2 aus gezeichnet stünde der König im Quadrat, und das wäre falsch.
    .after-1 = Jetzt kommt der König nicht mehr hinein.
    .after-7 = Er kommt zu spät.
course-pawn-square-corner = Finde die Ecke
    .words = Zeichne das Quadrat dieses Bauern zum schwarzen König hin. Markiere seine untere Ecke auf der Seite des Königs.
    .note = In der zweiten Aufgabe beginnt das Quadrat wegen des Doppelschritts auf Reihe 3.
course-pawn-square-find = Das Wettrennen
    .words = Zeichne das Quadrat. Entscheide dann, wer sich beeilen muss.
    .note = Die Kinder zeichnen das Quadrat in die Luft, bevor jemand zieht.
    .solved = So gewinnst du das Rennen.
course-pawn-square-chase = Die Verfolgung
    .words = Jetzt musst du ihn einholen.
    .note = Viele laufen dem Bauern hinterher, statt ins Quadrat zu gehen.
    .solved = Im Quadrat, gerade rechtzeitig.

## 55

course-opposition = Die Opposition
    .aim = Mit der Opposition gewinnen und remis halten.
    .learnt = Stehen sich die Könige gegenüber, muss Platz machen, wer am Zug ist.
    .note = Hier ist es schlecht, am Zug zu sein, und das finden Kinder seltsam. Oft zieht der Bauer zu früh. Das Spiel der zwei Könige gewinnt Weiß: nach e2 ziehen und dann eine ungerade Zahl von Feldern Abstand halten.
    .away = Spielt nur mit den Königen, von e1 und e8. Weiß will auf Reihe 8, Schwarz will es verhindern. Wer gewinnt, wenn Weiß anfängt?
    .lookout = Weiß führt den Bauern ins Ziel, mit dem König voran. Dann wird getauscht.
course-opposition-a = Wer macht Platz?
    .words = Die Könige stehen sich gegenüber, und Schwarz muss ziehen. Weiß hat die Opposition.
    .note = Fragen Sie, was Schwarz am liebsten täte: gar nichts.
    .after-1 = Er geht zur einen Seite…
    .after-2 = …und Weiß geht auf der anderen vorbei.
    .after-4 = Wieder gegenüber, eine Reihe weiter.
course-opposition-b = Auch der Verteidiger kann sie haben
    .words = Schwarz stellt sich zuerst gegenüber. Jetzt muss Weiß ziehen.
    .note = Schwarz macht jeden Schritt zur Seite nach, wie ein Spiegel.
    .after-1 = Schwarz hat die Opposition.
    .after-3 = Kein Vorbeikommen.
    .after-5 = Wer aufpasst, hält das remis.
course-opposition-c = Ein Zug in Reserve
    .words = Weiß muss ziehen, aber nicht mit dem König. Der Bauer hat einen Schritt in Reserve.
    .note = Darum geht der König voran, und der Bauer bleibt zurück.
    .after-1 = Jetzt ist Schwarz am Zug.
    .after-3 = Und Weiß geht vorbei.
course-opposition-find = Zwing ihn zur Seite
    .words = Die meisten Züge führen nur zum Remis. Finde den Gewinnweg.
    .note = Fragen Sie bei jedem Versuch, wer am Zug ist, wenn sich die Könige gegenüberstehen.
    .solved = Jetzt kann er dich nicht mehr aufhalten.
course-opposition-hold = Lass ihn nicht durch
    .words = Du verteidigst. Die meisten Züge verlieren.
    .note = Fragen Sie, wohin der andere König will und wie man ihm dann gegenübersteht.
    .solved = Das hält remis.

## 56

course-passed-pawns = Freibauern
    .aim = Einen Freibauern erkennen und bilden.
    .learnt = Vor einem Freibauern steht kein gegnerischer Bauer, weder auf seiner Linie noch daneben.
    .note = Kurz vor der letzten Reihe kann ein Freibauer mehr wert sein als eine Figur. Ein Opfer, das ihm den Weg bahnt, kann also richtig sein. In der Übung ohne Bildschirm geht der Bauer voran, der keinen Gegner auf seiner Linie hat.
    .away = Stellt auf einem Flügel drei Bauern gegen zwei auf. Bilde einen Freibauern. Welcher Bauer sollte vorangehen?
    .lookout = Bilde einen Freibauern auf dem Flügel, wo du mehr Bauern hast.
course-passed-pawns-a = Freie Bahn
    .words = Kein schwarzer Bauer kann den Bauern auf d5 blockieren oder unterwegs schlagen. Er ist ein Freibauer.
    .note = Schauen Sie auf drei Linien: seine eigene und beide Nachbarn. Fragen Sie, warum b4 kein Freibauer ist.
course-passed-pawns-b = Der Durchbruch
    .words = Drei gegen drei, und kein Freibauer. Aber die weißen sind viel näher am Ziel.
    .note = Schlägt Schwarz mit dem anderen Bauern, geht es spiegelverkehrt.
    .after-1 = Einer wird geopfert…
    .after-3 = …dann noch einer…
    .after-5 = …und der dritte ist nicht aufzuhalten.
course-passed-pawns-spot = Wer ist frei?
    .words = Schau dir beide Farben an.
    .note = Gehen Sie von links nach rechts, und schauen Sie jeweils auf drei Linien.
course-passed-pawns-find = Mach den Weg frei
    .words = Was hindert dich daran, dir eine Dame zu holen? Es könnte ein Opfer wert sein.
    .note = Fragen Sie zuerst, welcher Bauer dem Ziel am nächsten ist und wer ihm im Weg steht.
    .solved = Der Weg ist frei.

## 57

course-rook-and-pawn = Turm gegen Bauer
    .aim = Einen Bauern mit dem Turm aufhalten und gewinnen.
    .learnt = Der Turm bewacht den Bauern von hinten, und der König kommt zu Hilfe.
    .note = Ein Turm hält einen Bauern leicht auf. Muss er sich aber für ihn opfern, ist es nur remis. Also schneidet man den König ab oder holt den eigenen. Rechnen Sie mit Schachs, die den König dorthin treiben, wo er hinwill.
    .away = Stell den schwarzen König und einen schwarzen Bauern auf. Dein Partner setzt den weißen König und Turm ein. Tippt das Ergebnis und spielt es aus.
    .lookout = Weiß muss zuerst den Zaun bauen und dann den Bauern gewinnen. Dann wird getauscht.
course-rook-and-pawn-a = Schneid ihn ab
    .words = Der weiße König ist weit weg. Also baut der Turm einen Zaun, über den der schwarze König nicht kommt.
    .note = Bleibt der Bauer stehen, hat der weiße König alle Zeit der Welt.
    .after-1 = Der König kommt nicht hinüber.
    .after-5 = Der Bauer ist ihm zu weit davongelaufen.
    .after-7 = Der Turm steht dahinter und gewinnt ihn.
course-rook-and-pawn-b = Hol den König
    .words = Der Turm steht hinter dem Bauern, aber der schwarze König deckt ihn. Weiß braucht einen zweiten Angreifer.
    .note = Fragen Sie, was wäre, wenn der weiße König weit weg stünde: Der Turm müsste sich opfern.
    .after-1 = Der König kommt heran.
    .after-3 = Ein Wartezug. Schwarz hat keinen guten.
    .after-5 = Der Bauer fällt, und der Turm bleibt.
course-rook-and-pawn-find = Gerade noch rechtzeitig
    .words = Der Gegner ist einen Schritt vor dem Ziel. Nur ein Zug gewinnt.
    .note = Fragen Sie bei jedem Versuch: „Kann der Bauer jetzt umwandeln? Und was passiert dann?“
    .solved = Nur so gewinnst du. Spielt es an euren Brettern zu Ende.

## 58

course-stalemate-tricks = Patt-Tricks
    .aim = Eine verlorene Partie ins Patt retten und selbst nicht hereinfallen.
    .learnt = Hat dein König keinen Zug, werde deine anderen Züge los.
    .note = Darum gibt man nie zu früh auf und fühlt sich nie zu früh sicher. Das Geschenk muss mit Schach kommen oder unwiderstehlich sein. Oft wird ein Bauer vergessen, der noch ziehen kann.
    .away = Stell einen König ohne Zug auf und gib ihm einen Turm. Dein Partner sucht das Schach, das den Turm für ein Patt opfert.
    .lookout = Schwarz sucht das Patt, Weiß den Gewinn. Dann wird getauscht.
course-stalemate-tricks-a = Eine Figur zu viel
    .words = Der schwarze König hat keinen Zug. Wenn nur der Turm weg wäre!
    .note = Schlägt Weiß nicht, holt sich der Turm die Dame.
    .after-1 = Schlagen, oder die Dame verlieren.
    .after-2 = Patt!
course-stalemate-tricks-b = Die sichere Ecke
    .words = Hat der Gegner einen Randbauern, lauf in die Ecke vor dem Bauern. Von dort vertreibt dich niemand.
    .note = Ein Kind versucht, mit Weiß zu gewinnen. Es geht nicht.
    .after-3 = In der Ecke.
    .after-4 = Patt.
course-stalemate-tricks-find = Die letzte Hoffnung
    .words = Du liegst weit zurück. Zähl die Züge, die du noch hast.
    .note = Fragen Sie zuerst, welche Figuren noch ziehen können und wie man sie loswird.
    .solved = Patt: Ein halber Punkt ist gerettet.
course-stalemate-tricks-careful = Fall nicht darauf herein
    .words = Jetzt stehst du auf Gewinn. Vorsicht!
    .note = Danach zeigt jemand einen Zug, der pattsetzen würde.

## 59

course-tournament = Im Turnier spielen
    .aim = Mit Uhr und Partieformular spielen und wissen, was bei Problemen zu tun ist.
    .learnt = Ziehen, drücken, schreiben. Im Zweifel die Uhr anhalten und sich melden.
    .note = Legen Sie Uhren und Stifte bereit; der Reiter „Klasse“ druckt Partieformulare. Ein Sieg zählt 1 Punkt, ein Remis einen halben, eine Niederlage 0. Mit Uhr spielen viele Kinder viel zu schnell.
    .away = Übt mit einer Uhr oder klopft auf den Tisch: ziehen, mit derselben Hand drücken, schreiben. Macht je zehn Züge und vergleicht eure Zettel.
    .lookout = Spiel wie im Turnier: Hand geben, leise sein, jeden Zug aufschreiben.
course-tournament-a = Die Uhr
    .words = Jeder hat seine eigene Bedenkzeit. Läuft deine ab, verlierst du, außer der Gegner kann unmöglich mattsetzen.
    .note = Fünfzehn Minuten sind lang. Die meisten Kinder verbrauchen drei davon.
    .after-1 = Erst ziehen. Dann mit derselben Hand die Uhr drücken.
    .after-2 = Jetzt drückt Schwarz, und die Zeit von Weiß läuft wieder.
course-tournament-b = Das Partieformular
    .words = Schreib die Züge beider Spieler auf, jeden erst, wenn er gespielt ist. In einer Zeile stehen die Nummer, der weiße und der schwarze Zug.
    .note = Alle schreiben diese vier Züge mit. Am Ende kommen das Ergebnis, 1–0, 0–1 oder ½–½, und beide Unterschriften.
    .after-2 = In Zeile 1 stehen d4 und d5.
    .after-4 = In Zeile 2 stehen c4 und dxc4.
course-tournament-c = Erst schauen, dann die Hand geben
    .words = Weiß ruft Matt und streckt die Hand aus. Glaub es nicht einfach. Seid ihr uneinig, halte die Uhr an und ruf den Schiedsrichter.
    .note = Auch bei einem regelwidrigen Zug ruft man den Schiedsrichter. Ein anerkanntes Ergebnis bleibt meist bestehen.
    .after-1 = Es war gar nicht matt.
course-tournament-read = Vom Partieformular
    .words = Nach dem Turnier kannst du deine Partien vom Formular nachspielen.
    .note = Lesen Sie den Zug zuerst vollständig vor.
course-tournament-write = Die Uhr läuft
    .words = Du hast eine Minute. Nutze sie ganz! Dann zieh und schreib den Zug auf.
    .note = Stoppen Sie die Minute, und lassen Sie niemanden vorher antworten.

## 60

course-opera = Ein Abend in der Oper
    .aim = Die Züge einer berühmten Partie raten und das Jahr wiederholen.
    .learnt = Entwickle jede Figur, öffne die Linien, dann kommen die Kombinationen von selbst.
    .note = In dieser Partie steckt fast der ganze Kurs: schnelle Entwicklung, ein Doppelangriff, zwei Fesselungen, eine Ablenkung und ein Matt mit den letzten beiden Figuren. Die Klasse benennt jede Idee, wenn sie kommt.
    .away = Spiel die ganze Partie am Brett nach, so weit es geht aus dem Gedächtnis. Drei schwarze Figuren haben nie gezogen: der König, ein Turm und ein Läufer!
    .lookout = Bring jede Figur ins Spiel, bevor du angreifst.
course-opera-a = Paris, 1858
    .words = Paul Morphy spielte diese Partie in einer Opernloge, gegen einen Herzog und einen Grafen. Er hatte Weiß.
    .note = Zählen Sie mit, wie viele Figuren jede Seite entwickelt hat.
    .after-8 = Schwarz tauscht die einzige entwickelte Figur ab.
    .after-11 = Weiß hat zwei Figuren im Spiel, Schwarz keine.
course-opera-b = Keine Zeit für Bauern
    .words = Morphy könnte den Bauern auf b7 schlagen. Lieber entwickelt er seine Figuren.
    .note = Fragen Sie, warum der schwarze Läufer nicht herauskann: Die Dame steht ihm im Weg.
    .after-1 = Noch eine Figur im Spiel.
    .after-3 = Noch eine, mit Fesselung.
    .after-4 = Schwarz greift den Läufer an. Muss er zurück?
