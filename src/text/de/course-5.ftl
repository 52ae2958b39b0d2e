### The course, term 5.

## 41

course-using-a-pin = Eine Fesselung ausnutzen
    .aim = Eine gefesselte Figur gewinnen oder das, was sie zu decken scheint.
    .learnt = Eine gefesselte Figur kann nicht fliehen und deckt schlecht.
    .note = Die Fesselung ist oft erst der Anfang. Man nutzt sie auf zwei Arten: die gefesselte Figur noch einmal angreifen, oder schlagen, was sie nur scheinbar deckt. Rechnen Sie mit einem gleichen Tausch, der die Fesselung auflöst.
    .away = Bau eine Fesselung. Dein Partner setzt eine weiße Figur dazu, die die gefesselte gewinnt. Dann setzt du eine schwarze dazu, die sie rettet.
    .lookout = Ist eine deiner Figuren gefesselt, befrei sie bald.
course-using-a-pin-a = Noch nicht schlagen
    .words = Der Springer ist gefesselt. Ihn jetzt zu schlagen, wäre ein gleicher Tausch. Er kann nicht weg, also ist Zeit, Hilfe zu holen.
    .note = Der beste Helfer ist der billigste.
    .after-1 = Ein Bauer kommt dazu.
    .after-3 = Ein Springer für höchstens einen Bauern.
course-using-a-pin-b = Ein falscher Wächter
    .words = Der Bauer auf f7 scheint den Springer zu decken. Stimmt das?
    .note = Ein Kind versucht zurückzuschlagen und sagt, warum das nicht geht.
    .after-1 = Der Bauer ist gefesselt und darf nicht zurückschlagen.
course-using-a-pin-find = Sie kann nicht weg
    .words = Such die Fesselung, die schon da ist. Wie nutzt du sie aus?
    .note = Lassen Sie zuerst die Linie der Fesselung zeigen. Rechnen Sie nach, was sofortiges Schlagen bringt und kostet.

## 42

course-remove = Den Verteidiger beseitigen
    .aim = Erst den Wächter schlagen, dann die Beute.
    .learnt = Stört dich ein Verteidiger, dann schlag ihn.
    .note = Üben Sie den Satz: „Das würde ich gern schlagen, aber diese Figur deckt es.“ Die zweite Hälfte verrät den ersten Zug. Rechnen Sie mit der falschen Reihenfolge.
    .away = Stell eine Figur mit einem Angreifer und einem Verteidiger auf. Dein Partner setzt eine Figur dazu, die den Verteidiger abtauscht, und spielt es aus.
    .lookout = Welche deiner Figuren ist nur einmal gedeckt?
course-remove-a = Zuerst der Wächter
    .words = Der Turm würde gern den Läufer schlagen, aber der Springer deckt ihn.
    .note = Fragen Sie, wer den Springer schlagen kann und was das kostet.
    .after-1 = Ein gleicher Tausch, aber der Wächter ist weg.
    .after-3 = Jetzt hängt der Läufer.
course-remove-b = Der Wächter eines Feldes
    .words = Nur der Springer verhindert das Matt auf h7.
    .note = Schwarz schlägt besser nicht zurück und hat dann einen Springer weniger.
    .after-1 = Der Wächter ist weg. Schlägt Schwarz zurück…
    .after-3 = …ist es matt.
course-remove-find = Wer stört?
    .words = Was würdest du gern schlagen? Wer deckt es?
    .note = Die Klasse sagt den ganzen Satz, bevor jemand zieht.

## 43

course-lure-away = Die Ablenkung
    .aim = Einen Verteidiger von seiner Aufgabe weglocken.
    .learnt = Eine Figur mit zwei Aufgaben schafft nicht beide.
    .note = Lässt sich der Wächter nicht schlagen, gibt man ihm etwas, das er schlagen muss. Der erste Zug sieht oft wie ein Fehler aus, also rechnen die Kinder bis zum Ende. Viele trauen sich zuerst nicht.
    .away = Ein Kind bewacht zwei weit entfernte Stühle. Zwei andere wollen sich setzen. Was passiert, wenn das erste auf einen Stuhl zugeht?
    .lookout = Hat eine deiner Figuren zwei Aufgaben?
course-lure-away-a = Zwei Aufgaben
    .words = Der Bauer auf e6 deckt den Springer und den Läufer. Zurückschlagen kann er nur einmal.
    .note = Die Klasse nennt beide Aufgaben.
    .after-1 = Ein gleicher Tausch, wenn der Bauer zurückschlägt…
    .after-3 = …aber dann deckt er den Läufer nicht mehr.
course-lure-away-b = Sogar der König
    .words = Nur der König deckt die Dame. Lässt er sich weglocken?
    .note = Fragen Sie, was Schwarz nach dem Schach sonst tun könnte. Nichts.
    .after-1 = Er muss schlagen, einen anderen Zug hat er nicht.
    .after-3 = Dame und Bauer für einen Läufer.
course-lure-away-find = Zu viel zu tun
    .words = Such einen Verteidiger, der zu viel zu tun hat. Dann beschäftige ihn.
    .note = Fragen Sie bei jeder gegnerischen Figur: „Was ist ihre Aufgabe?“

## 44

course-push-and-pull = Vertreiben und Hinlenken
    .aim = Einen Verteidiger verjagen oder ein Ziel auf ein Feld lenken.
    .learnt = Steht eine Figur für deinen Plan falsch, dann zwing sie zu ziehen.
    .note = Beide Ideen beginnen mit einem Wunsch: „Wenn die Figur nur nicht dort stünde“ oder „Wenn sie nur hier stünde“. Die Kinder sagen zuerst den Wunsch. Viele geben auf, wenn die Gabel noch nicht da ist.
    .away = Bau eine Springergabel. Geh dann zwei Züge zurück, sodass ein Opfer ein Ziel auf sein Feld lenkt. Ein anderes Paar löst die Aufgabe.
    .lookout = Wünsch dir was: Wo hättest du den König oder die Dame des Gegners gern?
course-push-and-pull-a = Verjag ihn
    .words = Der Springer verhindert das Matt auf h7. Schlagen kann man ihn nicht, aber angreifen.
    .note = Ein Bauer vertreibt am besten, denn gegen ihn hilft kein Decken.
    .after-1 = Flieht der Springer, ist es matt.
    .after-2 = Also verhindert Schwarz das Matt und verliert den Springer.
course-push-and-pull-b = Lenk sie hin
    .words = Wenn die Dame nur auf d8 stünde! Dann könnte der Springer sie und den König gabeln.
    .note = Rechnen Sie bis zum Ende: Weiß gibt 5 und bekommt 9.
    .after-1 = Der Köder.
    .after-3 = Der Wunsch ist wahr geworden.
    .after-5 = Eine Dame für einen Turm.
course-push-and-pull-find = Vertreiben
    .words = Ein Verteidiger verdirbt deinen Plan. Jag ihn fort.
    .note = Fragen Sie zuerst, was sich schlagen ließe, wenn dieser Verteidiger weg wäre.
course-push-and-pull-pull = Hinlenken
    .words = Wo hättest du ein Ziel gern? Opfere etwas, um es dorthin zu lenken.
    .note = Der Wunsch wird laut gesagt. Rechnen Sie dann, was man gibt und was zurückkommt.

## 45

course-double-check = Das Doppelschach
    .aim = Mit zwei Figuren zugleich Schach geben.
    .learnt = Gegen ein Doppelschach hilft nur ein Königszug.
    .note = Zwei Schachs zugleich lassen sich weder durch Schlagen noch durch Dazwischenziehen abwehren. Darum dürfen beide Figuren sogar hängen. Viele Kinder verwerfen den Zug genau deshalb.
    .away = Stell einen weißen Turm nach e1, einen weißen Springer nach e4 und den schwarzen König nach e8. Finde beide Doppelschachs. Probier es dann mit einem Läufer auf e4.
    .lookout = Lauert etwas auf einer Geraden mit deinem König?
course-double-check-a = Der König muss ziehen
    .words = Der Springer verdeckt den Turm. Kann er abziehen und selbst Schach geben?
    .note = Ein Kind versucht, den Springer mit dem Bauern zu schlagen. Der Turm gäbe weiter Schach.
    .after-1 = Doppelschach! Der Bauer darf nicht schlagen.
    .after-3 = Und der Springer hat auch noch die Dame angegriffen.
course-double-check-b = Und wenn er nicht kann?
    .words = Dieser König hat kein freies Feld außerhalb der Turmlinie.
    .note = Die Dame könnte den Springer schlagen oder die Turmlinie sperren, aber nicht beides.
    .after-1 = Doppelschach und matt.
course-double-check-find = Zwei auf einmal
    .words = Eine deiner Figuren verdeckt eine andere. Wohin soll sie abziehen?
    .note = Lassen Sie zuerst die verdeckte Linie zeigen. Probieren Sie ein einfaches Schach aus, um die Abwehr zu sehen.

## 46

course-trapping = Eine Figur fangen
    .aim = Eine Figur gewinnen, die nirgends hinkann.
    .learnt = Schau zuerst, wohin sie fliehen kann. Gibt es kein Feld, greif sie an.
    .note = Das ist wie ein Matt, nur gegen eine andere Figur. Suchen Sie am Rand und bei Figuren, die weit von daheim einen Bauern geraubt haben. Rechnen Sie mit Angriffen, die die Figur nur in Sicherheit treiben.
    .away = Dein Partner hat einen Springer, du hast Dame und Turm. Zieht abwechselnd. Wie viele Züge brauchst du, um ihn zu fangen?
    .lookout = Bevor du tief eindringst, such den Rückweg.
course-trapping-a = Am Rand
    .words = Auf zwei Feldern des Springers stehen eigene Bauern. Die anderen zwei werden von weißen Bauern bewacht.
    .note = Die Klasse nennt alle vier und sagt, was jeweils nicht geht.
    .after-1 = Er ist angegriffen und hat kein sicheres Feld.
course-trapping-b = Erst die Tür zu
    .words = Der Läufer hat in der Ecke einen Bauern geraubt. Greif ihn noch nicht an!
    .note = Fragen Sie, wohin er bei einem sofortigen Angriff fliehen würde.
    .after-1 = Die Tür ist zu.
    .after-3 = Jetzt holt ihn der König. Mehr als einen Bauern bekommt er nicht.
course-trapping-find = Kein Ausweg
    .words = Welcher gegnerischen Figur kannst du alle sicheren Felder nehmen?
    .note = Beginnen Sie mit den Figuren am Rand. Fragen Sie, wie viele Auswege jede hat, und ob ein Zug sie versperren kann.

## 47

course-in-between = Der Zwischenzug
    .aim = Erst etwas Stärkeres tun und danach schlagen.
    .learnt = Such vor dem naheliegenden Schlagen ein Schach, das zuerst kommt.
    .note = Kinder schlagen sofort zurück, ohne nachzudenken. Nach einem Schach oder einer größeren Drohung kann man immer noch schlagen. Rechnen Sie mit Zwischenzügen, nach denen die Beute entkommt.
    .away = Spielt mit dieser Regel: Leg vor jedem Schlagen beide Hände auf den Tisch und nenn alle deine Schachs. Erst dann darfst du schlagen.
    .lookout = Siehst du einen guten Zug, such einen besseren.
course-in-between-a = Er läuft nicht weg
    .words = Schwarz hat gerade auf d1 geschlagen. Weiß kann sofort zurückschlagen. Aber gibt es vorher noch etwas zu tun?
    .note = Fragen Sie, warum der schwarze Turm inzwischen nicht entkommen kann.
    .after-1 = Zuerst ein Springer, mit Schach.
    .after-3 = Und dann trotzdem der Turm.
course-in-between-b = Eins nach dem anderen
    .words = Weiß kann den Springer schlagen. Aber der eigene Turm hängt.
    .note = Die Klasse rechnet aus, was Schwarz spielt, wenn der Bauer sofort schlägt.
    .after-1 = Der Turm wird mit Schach abgetauscht.
    .after-3 = Jetzt lässt sich der Springer in Ruhe schlagen.
course-in-between-find = Nicht so schnell
    .words = Du kannst sofort etwas schlagen. Ist eine andere Reihenfolge besser?
    .note = Lassen Sie beide Reihenfolgen bis zum Ende aufsagen, mit den Punkten.

## 48

course-back-rank = Die Grundreihe
    .aim = Eine schwache Grundreihe ausnutzen und die eigene schützen.
    .learnt = Hat ein König kein Luftloch, zähl die Wächter seiner Grundreihe.
    .note = Dieses Matt entscheidet sehr viele Kinderpartien. Die Klasse kennt es in einem Zug. Heute braucht man mehr Angreifer als Wächter, oder man muss die Wächter erst ablenken. Viele vergessen die eigene Grundreihe.
    .away = Baut zwei rochierte Könige mit je einem Turm und drei Bauern auf, und spielt. Wer ohne Luftloch die Grundreihe verlässt, merkt bald, warum das falsch war.
    .lookout = Bevor dein letzter Turm loszieht, mach ein Luftloch.
course-back-rank-a = Zu wenige Wächter
    .words = Zwei Figuren greifen e8 an, und nur eine bewacht es.
    .note = Wenn es mit Matt endet, zählen die Punkte nicht.
    .after-1 = Sogar die Dame darf vorangehen.
    .after-3 = Matt.
course-back-rank-b = Ein Wächter, der nicht wegdarf
    .words = Der Turm scheint die Dame zu decken. Aber er wird daheim gebraucht.
    .note = Schwarz schlägt besser nicht zurück und hat dann eine Dame weniger.
    .after-1 = Schlägt der Turm zurück…
    .after-3 = …bewacht niemand die Grundreihe.
course-back-rank-find = Kein Luftloch
    .words = Zähl, wer die Grundreihe angreift und wer sie bewacht.
    .note = Fragen Sie, was dazwischenziehen kann und ob es dort gedeckt ist.

## 49

course-mate-pictures = Berühmte Mattbilder
    .aim = Die bekanntesten Mattbilder wiedererkennen.
    .learnt = Wer das Mattbild kennt, findet auch die Züge dorthin.
    .note = Die Namen sind nicht wichtig, aber Kinder lieben sie. Fragen Sie in jeder Schlussstellung nach der Aufgabe jeder Figur. Gespiegelt wird das Bild oft nicht erkannt.
    .away = Schau dir ein Matt von heute zehn Sekunden an. Bau es dann aus dem Gedächtnis nach, in einer anderen Ecke.
    .lookout = Erinnert dich die Ecke des gegnerischen Königs an ein Mattbild?
course-mate-pictures-a = Anastasias Matt
    .words = Der Springer bewacht g8 und g6. Wenn nur die h-Linie offen wäre!
    .note = Fragen Sie, welche Figur auf der h-Linie Schach geben könnte.
    .after-1 = Die Dame öffnet sie.
    .after-3 = Springer und Turm: Matt am Rand.
course-mate-pictures-b = Bodens Matt
    .words = Ein Läufer bewacht die dunklen Felder. Der andere braucht einen Zugang.
    .note = Meist trifft es einen König nach der langen Rochade.
    .after-1 = Der Bauer muss schlagen.
    .after-3 = Die beiden Läufer kreuzen sich wie eine Schere.
course-mate-pictures-c = Das erstickte Matt
    .words = Dame und Springer tanzen zusammen. Jeder Zug ist ein Schach.
    .note = Das Ende kennt die Klasse aus dem letzten Jahr. So kommt es zustande.
    .after-3 = Doppelschach. Ginge der König nach f8, würde die Dame mattsetzen.
    .after-5 = Der König darf nicht schlagen, also muss es der Turm tun.
    .after-7 = Von den eigenen Figuren erstickt.
course-mate-pictures-find = Finde das Mattbild
    .words = Manche kennst du, manche sind neu. Welche Felder sind schon versperrt?
    .note = Danach gibt die Klasse jedem neuen Bild einen eigenen Namen.

## 50

course-longer-mates = Matt in zwei und drei Zügen
    .aim = Ein erzwungenes Matt vor dem Ziehen ausrechnen.
    .learnt = Schau dir jedes Schach an, und jede Antwort darauf.
    .note = Schachs lassen nur wenige Antworten, darum sieht auch ein Kind bis zum Ende. Die ganze Variante wird gesagt, bevor jemand eine Figur anfasst. Danach folgen eine berühmte Partie und die Wiederholung.
    .away = Einer dreht sich vom Brett weg. Der andere liest ihm ein Matt in zwei Zügen vor. Kannst du sagen, wo am Ende jede Figur steht?
    .lookout = Hat der gegnerische König wenige Felder, probier jedes Schach im Kopf aus.
course-longer-mates-a = Nur eine Antwort
    .words = Der Läufer bewacht g8. Welches Schach zwingt Schwarz, die h-Linie zu öffnen?
    .note = Fragen Sie, wer diese Linie nutzen kann, sobald sie offen ist.
    .after-1 = Der Bauer muss schlagen.
    .after-3 = Und die Linie ist offen.
course-longer-mates-b = Vom Ende her denken
    .words = Auf h7 würde die Dame mattsetzen. Wie kommt sie mit lauter Schachs dorthin?
    .note = Denken Sie rückwärts: erst das Mattbild, dann die Züge.
    .after-1 = Der Turm macht Platz und lenkt den König auf die Linie.
    .after-3 = Sie kommt mit Schach.
    .after-5 = Das war das Mattbild.
course-longer-mates-find = Bis zum Ende sehen
    .words = Sag erst alles: Ich ziehe dorthin, er dahin, und dann…
    .note = Ein Kind übernimmt die Verteidigung und sucht einen Ausweg.
course-longer-mates-c = Réti gegen Tartakower
    .words = Zwei junge Meister spielten diese Partie 1910 in Wien. Réti hatte Weiß.
    .note = Fragen Sie, wer besser entwickelt ist und wessen König sicherer steht.
    .after-16 = Schwarz hat einen Springer gewonnen. Aber schau auf die d-Linie!
