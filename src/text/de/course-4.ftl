### The course, term 4.

## 31

course-counting = Angreifer zählen
    .aim = Vor dem Schlagen Angreifer und Verteidiger zählen.
    .learnt = Zähl die Angreifer, zähl die Verteidiger und dann die Punkte.
    .note = Auch eine gedeckte Figur lässt sich gewinnen, wenn sie öfter angegriffen als gedeckt ist. Viele Kinder hören beim ersten „die ist doch gedeckt“ auf oder schlagen zuerst mit der teuersten Figur.
    .away = Richtet je zwei oder drei Angreifer und Verteidiger auf eine Figur. Tippt beide, wer gewinnt. Spielt es dann aus und zählt die geschlagenen Figuren.
    .lookout = Zähl vor dem Schlagen beide Mannschaften auf dem Feld.
course-counting-a = Zwei gegen einen
    .words = Der Springer auf d5 hat zwei Angreifer und nur einen Verteidiger.
    .note = Die Klasse zeigt beide Zahlen mit den Fingern.
    .after-1 = Der billigere Angreifer schlägt zuerst.
    .after-3 = Weiß hat zwei Springer bekommen und einen hergegeben.
course-counting-b = Zwei gegen zwei
    .words = Jetzt deckt ihn auch noch ein Turm. Wer hat das letzte Wort?
    .note = Weiß darf die Springer tauschen, sollte dann aber aufhören.
    .after-3 = Einmal zu viel geschlagen…
    .after-4 = …und der Verteidiger hat das letzte Wort. Weiß hat 6 Punkte bekommen und 8 hergegeben.
course-counting-c = Zähl auch die Punkte
    .words = Wieder zwei gegen einen. Aber die Dame steht vorn, und der Verteidiger ist nur ein Bauer.
    .note = Lassen Sie zuerst abstimmen. Mehr Angreifer genügen nicht, wenn der erste zu teuer ist.
    .after-3 = Weiß hat 4 Punkte bekommen und 9 hergegeben.
course-counting-find = Wer hat mehr?
    .words = Such ein Feld, auf dem deine Mannschaft größer ist. Wer soll zuerst schlagen?
    .note = Fragen Sie nach drei Zahlen: Angreifer, Verteidiger, gewonnene Punkte.

## 32

course-protect = Decken statt fliehen
    .aim = Eine Figur retten, indem man sie deckt.
    .learnt = Decken hilft, wenn der Angreifer mindestens so viel wert ist wie deine Figur.
    .note = Kinder laufen vor jedem Angriff weg. Wer deckt, lässt die Figur auf ihrem guten Feld, und wenn sie nicht ziehen kann, geht oft nichts anderes. Rechnen Sie damit, dass eine Dame gegen einen Bauern „gedeckt“ wird.
    .away = Greif eine Figur deines Partners an. Er sucht alle Möglichkeiten, sie zu decken, ohne sie zu ziehen. Zählt sie und tauscht.
    .lookout = Ist nach deinem Zug alles gedeckt, was dir gehört?
course-protect-a = Schick einen Freund
    .words = Der Turm greift den Läufer an. Der Läufer muss nicht fliehen.
    .note = Fragen Sie, was passiert, wenn der Turm jetzt schlägt, und was nach dem Bauernzug.
    .after-1 = Der Bauer deckt ihn.
    .after-3 = Das Schlagen hat Schwarz 5 Punkte gekostet und 3 gebracht.
course-protect-b = Zwei in Gefahr
    .words = Der Turm greift zwei Figuren an. Kann eine wegziehen und dabei die andere decken?
    .note = Das ist eine gute Antwort auf eine Gabel. Die Klasse sucht das Feld.
    .after-1 = Der Läufer ist sicher und deckt den Springer.
course-protect-c = Wenn Decken nicht hilft
    .words = Der Läufer greift den Turm an, der mehr wert ist. Hilft ein Verteidiger?
    .note = Lassen Sie abstimmen. Gegen einen billigeren Angreifer reicht Decken nicht.
    .after-3 = Weiß hat 5 Punkte für 3 hergegeben. Der Turm hätte wegziehen müssen.
course-protect-find = Wer kann helfen?
    .words = Eine deiner Figuren ist in Gefahr. Finde einen Zug, der nichts verliert.
    .note = Suchen Sie zuerst, was angegriffen ist. Fragen Sie dann, warum bloßes Weglaufen nicht genügt.

## 33

course-interpose = Linien sperren
    .aim = Die Linie eines Angriffs sperren.
    .learnt = Wer dazwischenzieht, braucht einen Freund, der ihn deckt.
    .note = Die Klasse kennt das als Ausweg aus dem Schach. Es hilft gegen Läufer, Turm und Dame, aber nie gegen Springer oder Bauern. Rechnen Sie mit Schilden, die einfach geschlagen werden.
    .away = Zu dritt: Einer leuchtet oder zeigt auf den anderen, der Dritte stellt sich dazwischen. Probiert es dann mit einem „Springer“, der einen weichen Ball darüberwirft.
    .lookout = Wenn sich eine lange Linie, Reihe oder Diagonale öffnet, schau auf beide Enden.
course-interpose-a = Versperr den Weg
    .words = Der Läufer greift den Turm an, und der ist eingesperrt. Etwas muss dazwischenziehen.
    .note = Die Klasse nennt alle Felder zwischen den beiden. Wer erreicht eines?
    .after-1 = Der Bauer sperrt die Diagonale, und der Springer deckt ihn.
course-interpose-b = Ein Schild braucht einen Freund
    .words = Der Springer kann auf dasselbe Feld ziehen. Ist das genauso gut?
    .note = Fragen Sie zuerst, wer den Springer dort decken würde. Niemand.
    .after-2 = Niemand hat den Springer gedeckt.
course-interpose-find = Finde den Schild
    .words = Folge dem Weg des Angriffs. Wo lässt er sich sicher versperren?
    .note = Legen Sie ein Lineal an den Angriff. Fragen Sie bei jedem Feld, wer dorthin kann und wer ihn deckt.

## 34

course-all-defences = Alle Wege der Abwehr
    .aim = Die beste Antwort auf einen Angriff wählen.
    .learnt = Schlagen, wegziehen, decken, dazwischenziehen oder Gegenangriff: Prüf alle fünf.
    .note = Heute sagt niemand, welcher Weg richtig ist. Schreiben Sie alle fünf an, und gehen Sie sie bei jeder Aufgabe durch. Viele Kinder spielen den ersten, den sie sehen.
    .away = Erfindet für jeden Weg ein Handzeichen. Ein Paar baut am Brett einen Angriff auf, und die anderen zeigen alle Zeichen, die helfen würden.
    .lookout = Wirst du angegriffen, such zwei Antworten und spiel die bessere.
course-all-defences-a = Vier auf einmal
    .words = Der Turm greift den Springer an. Er kann wegziehen. Ein Bauer kann ihn decken. Ein Läufer kann dazwischenziehen. Und der andere kann den Turm schlagen.
    .note = Die Klasse ordnet jedem Pfeil seinen Weg zu und stimmt über den besten ab.
    .after-1 = Alle vier helfen, aber dieser gewinnt einen Turm.
course-all-defences-b = Der fünfte Weg: Gegenangriff
    .words = Der Bauer greift zwei Figuren an. Aber eine größere Drohung geht vor.
    .note = Ein Schach ist der sicherste Gegenangriff, denn es muss beantwortet werden.
    .after-1 = Der Turm entkommt mit Schach.
    .after-3 = Jetzt ist auch Zeit für den Springer.
course-all-defences-find = Welcher Weg?
    .words = Du wirst angegriffen. Geh alle Wege durch, bevor du wählst.
    .note = Sagen Sie sie gemeinsam auf, und streichen Sie jeden, der scheitert.

## 35

course-threats = Drohungen sehen
    .aim = Sehen, was der Gegner vorhat, bevor es passiert.
    .learnt = Frag vor jedem Zug: Was täte der Gegner, wenn er noch einmal dran wäre?
    .note = In diesem Alter gehen die meisten Partien durch eine Drohung verloren, nach der niemand gesucht hat. Nicht jeder Angriff droht etwas, und nicht jede Drohung ist ein Angriff. Viele fliehen vor harmlosen Angriffen und übersehen eine kommende Gabel.
    .away = Spielt mit Alarm: Nach jedem Zug sagt dein Partner, was droht, oder „nichts“. Erst dann darf er ziehen.
    .lookout = Frag nach jedem Zug: Was greift er an, und was bereitet er vor?
course-threats-a = Angegriffen oder in Gefahr?
    .words = Beide Figuren sind angegriffen, und beide sind gedeckt. Beim Springer wäre es ein gleicher Tausch. Aber der Turm ist mehr wert als sein Angreifer: Er ist in Gefahr.
    .note = Rechnen Sie beides laut vor: 3 gegen 3, und 5 gegen 3.
course-threats-b = Eine Drohung ohne Angriff
    .words = Beobachte den Springer. Wohin will er als Nächstes?
    .note = Halten Sie nach dem ersten Zug an und fragen Sie, was Weiß fürchten muss.
    .after-1 = Er greift nichts an, aber er hat einen Plan.
    .after-2 = Weiß hat die Frage nicht gestellt…
    .after-3 = …und da ist die Gabel.
course-threats-find = Nur echte Gefahr
    .words = Eine Figur ist in Gefahr, wenn der Gegner sie schlagen und dabei Punkte gewinnen kann.
    .note = Viele markieren jede angegriffene Figur. Die Tafel zeigt den Verteidiger.

## 36

course-stop-mate = Ein Matt abwehren
    .aim = Ein Matt kommen sehen und verhindern.
    .learnt = Gegen ein Matt hilft: Platz schaffen, den Weg versperren, das Feld decken oder einen Angreifer schlagen.
    .note = Zuerst muss die Klasse das Matt sehen. Lassen Sie es jedes Mal zeigen. Rechnen Sie mit Zügen, die ein Matt verhindern und ein anderes zulassen oder eine Figur einstellen.
    .away = Bau eine Mattdrohung auf. Dein Partner sucht möglichst viele verschiedene Verteidigungen. Dann wird getauscht.
    .lookout = Zähl die gegnerischen Figuren, die auf deinen König schauen.
course-stop-mate-a = Mach ein Luftloch
    .words = Schwarz droht, auf der Grundreihe mattzusetzen.
    .note = Ein Bauernschritt genügt. Nicht alle drei ziehen!
    .after-1 = Jetzt hat der König ein Fluchtfeld.
    .after-3 = Es war nur ein Schach.
course-stop-mate-b = Versperr den Weg
    .words = Die Dame will auf g2 schlagen, wo der Läufer sie decken würde.
    .note = Fragen Sie, welche der beiden Linien sich leichter sperren lässt.
    .after-1 = Der Läufer ist ausgesperrt, und die Dame ist auch noch angegriffen.
course-stop-mate-c = Schlag den Helfer
    .words = Die Dame will nach g2. Dazu braucht sie den Bauern.
    .note = Auch von f1 aus ließe sich g2 decken. Fragen Sie, was besser ist.
    .after-1 = Der Helfer ist weg, und die weiße Dame deckt g2.
course-stop-mate-find = Wehr es ab!
    .words = { opponent } droht Matt. Wehr es ab, ohne etwas zu verlieren.
    .note = Lassen Sie zuerst die Drohung zeigen. Fragen Sie nach jedem Versuch, ob es ein anderes Matt gibt.

## 37

course-knight-forks = Die Springergabel
    .aim = Eine Springergabel finden und kommen sehen.
    .learnt = Ein Springer gabelt Figuren, die auf derselben Feldfarbe stehen.
    .note = Ein Springer greift an, ohne selbst angegriffen zu sein, außer von einem anderen Springer. Die Kinder schauen zuerst auf die Feldfarbe der Ziele. Rechnen Sie mit Gabeln auf gedeckten Feldern.
    .away = Stell König und Dame nah beieinander auf Felder derselben Farbe. Leg ein Plättchen auf jedes Feld, von dem ein Springer beide angreift. Gibt es immer eins?
    .lookout = Kommt ein Springer näher, schau auf seine nächsten zwei Sprünge.
course-knight-forks-a = Dieselbe Farbe
    .words = König und Dame stehen beide auf hellen Feldern. Gibt es ein dunkles Feld, das beide sieht?
    .note = Alle Felder, die ein Springer angreift, haben dieselbe Farbe.
    .after-1 = Eine Gabel auf König und Dame!
    .after-3 = Eine ganze Dame gewonnen.
course-knight-forks-b = Wirklich gedeckt?
    .words = Das Gabelfeld ist f6. Ein Bauer scheint es zu decken. Schau noch einmal hin!
    .note = Fragen Sie, was mit dem schwarzen König wäre, wenn der Bauer schlüge.
    .after-1 = Der Bauer ist gefesselt und darf nicht schlagen.
course-knight-forks-find = Ein Sprung, zwei Ziele
    .words = Such zwei Ziele auf derselben Farbe. Dann hol dir die Beute.
    .note = Denken Sie rückwärts: von jedem Ziel aus springen und schauen, wo sich die Sprünge treffen.

## 38

course-queen-forks = Der Doppelangriff der Dame
    .aim = Mit der Dame zwei Drohungen zugleich aufstellen.
    .learnt = Die Ziele der Dame sind der König, eine ungedeckte Figur und ein Mattfeld.
    .note = Die Dame ist so viel wert, dass gedeckte Figuren für sie kein Ziel sind. Sammeln Sie bei jeder Aufgabe zuerst die ungedeckten. Rechnen Sie mit Schachs, die sonst nichts angreifen.
    .away = Stell einen König und einen ungedeckten Springer auf. Such alle sicheren Felder, von denen aus eine Dame beide angreift. Wer findet mehr?
    .lookout = Welche Figuren sind ungedeckt, bei ihm und bei dir?
course-queen-forks-a = Schach und eine ungedeckte Figur
    .words = Der Springer ist ungedeckt. Welches Schach greift ihn auch an?
    .note = Sammeln Sie zuerst die Schachs. Folgen Sie dann jeweils den Linien der Dame.
    .after-1 = Schach auf der Reihe, Angriff auf der Diagonale.
    .after-3 = Der Springer hatte keine Zeit zu fliehen.
course-queen-forks-b = Auch ein Feld kann ein Ziel sein
    .words = Käme die Dame nach h7, wäre es matt. Und der Springer ist ungedeckt.
    .note = Hier gibt es kein Schach, darum ist es schwerer zu sehen.
    .after-1 = Sie droht Matt und greift den Springer an.
    .after-2 = Das Matt muss abgewehrt werden.
course-queen-forks-find = Was ist ungedeckt?
    .words = Such, was niemand deckt. Dann such ein zweites Ziel.
    .note = Ziehen Sie von beiden Zielen aus Linien, und schauen Sie, wo sie sich kreuzen.

## 39

course-every-fork = Jeder kann gabeln
    .aim = Mit Bauer, Läufer, Turm oder König doppelt angreifen.
    .learnt = Jede Figur kann zwei Dinge zugleich angreifen, sogar der König.
    .note = Je billiger der Angreifer, desto mehr Ziele hat er: Dem Bauern ist jede Figur recht, gedeckt oder nicht. Viele Kinder schauen nur auf Springer und Dame.
    .away = Baut mit jeder der sechs Figurenarten eine Gabel, gegen den König oder ungedeckte Figuren. Welches Paar hat zuerst alle sechs?
    .lookout = Stell nicht zwei Figuren mit einem Feld Abstand auf eine Reihe.
course-every-fork-a = Der Bauer
    .words = Der Turm deckt den Läufer. Einem Bauern ist das egal!
    .note = Der gabelnde Bauer braucht Deckung. Hier hat er sie.
    .after-1 = Er greift beide an.
    .after-3 = Schwarz hat einen Bauern bekommen und einen Läufer hergegeben.
course-every-fork-b = Der König
    .words = Sind nur noch wenige Figuren da, geht auch der König auf Jagd. Schlagen kann er nur, was ungedeckt zurückbleibt.
    .note = Fragen Sie, ob eine der beiden so ziehen kann, dass sie die andere deckt. Keine kann es.
    .after-1 = Er greift beide an.
    .after-3 = Einer ist entkommen, der andere nicht.
course-every-fork-find = Wer gabelt?
    .words = Such zwei Ziele. Frag dann jede deiner Figuren, ob sie beide erreicht.
    .note = Gehen Sie die Figuren durch, von der billigsten an.

## 40

course-legal = Zwei alte Partien
    .aim = Die Züge eines Meisters raten und den Abschnitt wiederholen.
    .learnt = Ein Geschenk kann eine Falle sein. Frag vor dem Schlagen, was der Gegner will.
    .note = Beide Partien sind kurz, und in beiden greift der Verlierer zu, ohne zu fragen, warum er das darf. Lassen Sie die Klasse vor jedem Zug diskutieren. Danach kommt die Wiederholung.
    .away = Spiel Légals Partie aus dem Gedächtnis nach, dein Partner hilft. Such dann einen besseren fünften Zug für Schwarz.
    .lookout = Lässt der Gegner eine Figur hängen, frag dich, warum.
course-legal-a = Légals Partie
    .words = Diese Partie soll um 1750 in Paris gespielt worden sein. Légal hatte Weiß.
    .note = Fragen Sie nach jedem Zug, wer mehr Figuren entwickelt hat.
    .after-8 = Der Läufer fesselt den Springer an die Dame. Aber so eine Fesselung verbietet den Zug nicht.
course-legal-b = Grecos Partie
    .words = Gioachino Greco hat diese Partie vor etwa vierhundert Jahren aufgeschrieben. Achte auf die Bauern beim schwarzen König.
    .note = Fragen Sie, welche Diagonale der dritte Zug von Schwarz geöffnet hat.
    .after-8 = Der Läufer will den Turm gewinnen. Aber wer passt auf den König auf?
course-legal-c = Rate den Zug
    .words = Jetzt bist du der Meister. Légal spielte etwas Erstaunliches. Was war es?
    .note = Sammeln Sie drei Ideen und lassen Sie abstimmen. Schlägt Schwarz den Springer, nimmt die Dame den Läufer, und Weiß hat einen Bauern gewonnen.
    .solved = Er lässt seine Dame einfach stehen! Was hat er gesehen?
course-legal-d = Was er gesehen hatte
    .words = Schwarz nahm das Geschenk an, ohne nach dem Grund zu fragen.
    .note = Drei Leichtfiguren erledigen alles. Fragen Sie danach, welche Aufgabe jede hat.
