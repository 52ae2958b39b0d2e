rule-book = Regelbuch
example = Beispiel
example-way-back = „Rückgängig“ holt deine eigene Stellung zurück.
book-contents = Inhalt
book-rules = Regeln
book-rule = Die Regel
book-show-me = Zeig’s mir

chapter-the-board = Das Brett

rule-squares-have-names = Felder haben Namen
    .text = Das Brett hat 64 Felder. Die Reihen laufen quer und haben die Zahlen 1 bis 8. Die Linien laufen von unten nach oben und haben die Buchstaben a bis h. Beim Namen eines Feldes kommt erst der Buchstabe, dann die Zahl.
    .example = Der Turm steht auf e4: Linie e, Reihe 4. Seine Kreuze zeigen diese Linie und diese Reihe.
rule-setting-up = Die Grundstellung
    .text = Beide Spieler haben rechts unten ein helles Feld. In die Ecken kommen die Türme, daneben die Springer, dann die Läufer. Die Dame steht auf ihrer eigenen Farbe, neben dem König. Weiß beginnt, dann wird abwechselnd gezogen.
    .example = Weiße Dame, helles Feld. Schwarze Dame, dunkles Feld.

chapter-the-pieces = Die Figuren

rule-the-rook = Der Turm
    .text = Der Turm zieht nach oben, nach unten oder zur Seite, so weit er will. Springen kann er nicht.
    .example = Der Turm zieht, bis ihm sein eigener Bauer auf d6 im Weg steht.
rule-the-bishop = Der Läufer
    .text = Der Läufer zieht schräg, so weit er will. Er bleibt die ganze Partie über auf einer Farbe.
    .example = Dieser Läufer kommt immer nur auf dunkle Felder.
rule-the-queen = Die Dame
    .text = Die Dame zieht wie ein Turm oder wie ein Läufer, ganz wie sie will. Sie ist die stärkste Figur.
    .example = Von der Mitte aus erreicht die Dame 27 Felder.
rule-the-king = Der König
    .text = Der König geht einen Schritt, egal in welche Richtung. Er ist langsam, aber auf ihn musst du am meisten aufpassen.
    .example = Der König kann auf jedes der 8 Felder um ihn herum gehen.
rule-the-knight = Der Springer
    .text = Der Springer zieht in L-Form: zwei Felder geradeaus, dann eins zur Seite. Als einzige Figur springt er über andere hinweg.
    .example = Die Bauern halten den Springer nicht auf: Er springt über sie.
rule-the-pawn = Der Bauer
    .text = Der Bauer geht ein Feld vorwärts und nie zurück. Bei seinem allerersten Zug darf er zwei Schritte machen.
    .example = Dieser Bauer hat noch nicht gezogen. Er darf einen Schritt gehen oder zwei.

chapter-capturing = Schlagen

rule-taking-a-piece = Eine Figur schlagen
    .text = Zum Schlagen ziehst du auf das Feld einer gegnerischen Figur und nimmst sie vom Brett. Du musst nicht schlagen, nur weil du es kannst. Eigene Figuren darfst du nicht schlagen.
    .example = Der Turm stellt sich auf den Platz des Springers.
rule-how-a-pawn-captures = So schlägt der Bauer
    .text = Der Bauer schlägt ein Feld schräg nach vorn. Eine Figur direkt vor ihm versperrt ihm nur den Weg.
    .example = Der Bauer darf den Springer oder den Läufer schlagen, aber nicht den Turm vor sich.
rule-what-pieces-are-worth = Der Wert der Figuren
    .text = Ein Bauer ist 1 Punkt wert. Springer und Läufer sind je 3 wert, ein Turm 5 und die Dame 9. Die Punkte helfen dir beim Tauschen, aber gewonnen hast du erst mit dem Matt.
    .example = Weiß gibt einen Springer, 3 Punkte, für einen Turm, 5 Punkte: ein guter Tausch.

chapter-check = Schach

rule-what-check-is = Was heißt Schach?
    .text = Wird ein König angegriffen, steht er im Schach. Du musst das Schach sofort abwehren, und dafür gibt es drei Wege.
    .example = Der Turm greift den König an. Das ist Schach.
rule-way-1-move-away = Weg 1: weglaufen
    .text = Der erste Weg aus dem Schach: Der König geht auf ein Feld, das nicht angegriffen ist.
    .example = Der König verlässt die Linie des Turms.
rule-way-2-block = Weg 2: dazwischenziehen
    .text = Der zweite Weg aus dem Schach: Du ziehst eine Figur zwischen den Angreifer und den König. Bei einem Springerschach geht das nicht.
    .example = Der Läufer stellt sich zwischen Turm und König.
rule-way-3-capture = Weg 3: schlagen
    .text = Der dritte Weg aus dem Schach: Du schlägst die Figur, die Schach gibt.
    .example = Der Läufer schlägt den Turm, der Schach gegeben hat.
rule-no-walking-into-check = Nie ins Schach ziehen
    .text = Ein König darf nie auf ein Feld ziehen, das angegriffen ist. Darum stehen zwei Könige nie nebeneinander.
    .example = Der Turm bewacht die ganze d-Linie.
rule-a-pinned-piece = Eine gefesselte Figur
    .text = Eine Figur, die ihren König vor einem Angriff schützt, ist gefesselt. Sie darf dem Angreifer den Weg nicht freigeben.
    .example = Würde der Springer ziehen, stünde sein König im Schach.
rule-checkmate = Schachmatt
    .text = Steht ein König im Schach und es gibt keinen Ausweg, ist er schachmatt. Die Partie ist zu Ende, und wer mattgesetzt hat, gewinnt.
    .example = Der König kann nicht weglaufen, und keine Figur kann dazwischenziehen oder den Turm schlagen.

chapter-castling = Die Rochade

rule-castling-short = Die kurze Rochade
    .text = Einmal in der Partie darfst du zwei Figuren zugleich ziehen. Der König geht zwei Felder auf einen Turm zu, und der Turm springt über ihn. Zieh zuerst den König.
    .example = Der König geht nach g1, der Turm nach f1.
rule-castling-long = Die lange Rochade
    .text = Du darfst auch mit dem Turm rochieren, der weiter weg steht. Auch dann geht der König nur zwei Felder.
    .example = Der König geht nach c1, der Turm nach d1.
rule-not-past-a-piece = Nicht über eine Figur
    .text = Alle Felder zwischen König und Turm müssen frei sein.
    .example = Erst muss der Läufer heraus.
rule-not-after-the-king-has-moved = Nicht nach einem Königszug
    .text = Hat der König einmal gezogen, darf er nie mehr rochieren, auch wenn er zurückkommt.
    .example = Dieser König war auf e2 und ist zurückgekommen.
rule-not-after-the-rook-has-moved = Nicht nach einem Turmzug
    .text = Mit einem Turm, der schon gezogen hat, darfst du nicht rochieren, auch wenn er zurückkommt. Mit dem anderen Turm geht es noch.
    .example = Dieser Turm war auf g1 und ist zurückgekommen.
rule-not-out-of-check = Nicht aus dem Schach
    .text = Du darfst nicht rochieren, um aus dem Schach zu kommen.
    .example = Weiß muss das Schach anders abwehren.
rule-not-through-check = Nicht durch das Schach
    .text = Der König darf nicht über ein Feld ziehen, das angegriffen ist.
    .example = Der Läufer bewacht f1.
rule-not-into-check = Nicht ins Schach
    .text = Der König darf nicht auf einem Feld landen, das angegriffen ist.
    .example = Der Läufer bewacht g1.

chapter-pawn-tricks = Bauerntricks

rule-promotion = Die Umwandlung
    .text = Erreicht ein Bauer die letzte Reihe, wird er zur Dame, zum Turm, zum Läufer oder zum Springer. Du hast die Wahl, und du darfst auch mehrere Damen haben.
    .example = Der Bauer erreicht das Ende des Bretts.
rule-en-passant = En passant
    .text = Landet ein Bauer mit einem Doppelschritt neben einem gegnerischen Bauern, darf dieser ihn so schlagen, als wäre er nur einen Schritt gegangen. Der Name ist französisch und heißt „im Vorbeigehen“.
    .example = Der schwarze Bauer läuft vorbei, und der weiße erwischt ihn auf d6.
rule-en-passant-now-or-never = En passant: jetzt oder nie
    .text = En passant darfst du nur gleich im nächsten Zug schlagen.
    .example = Weiß hat erst den König gezogen. Jetzt ist es zu spät.

chapter-draws = Remis

rule-stalemate = Patt
    .text = Du bist am Zug, stehst nicht im Schach und hast keinen erlaubten Zug? Das ist Patt. Niemand gewinnt: Die Partie ist remis, also unentschieden.
    .example = Der schwarze König ist nicht angegriffen, aber er kann nirgends hin.
rule-too-few-pieces = Zu wenige Figuren
    .text = Hat niemand genug Figuren zum Mattsetzen, ist die Partie remis. Ein König mit einem Läufer oder mit einem Springer reicht nicht.
    .example = Außer den Königen ist nur noch ein Läufer da, also ist es remis.
rule-the-same-position-again = Immer dieselbe Stellung
    .text = Kommt dieselbe Stellung dreimal vor, darf ein Spieler Remis verlangen. Beim fünften Mal ist es von selbst remis.
    .example = Die Springer ziehen zweimal hinaus und zurück. So kommt die erste Stellung dreimal vor.
rule-fifty-moves = Fünfzig Züge
    .text = Machen beide Spieler fünfzig Züge, ohne zu schlagen oder einen Bauern zu ziehen, darf ein Spieler Remis verlangen. Nach fünfundsiebzig ist es von selbst remis.
    .example = Das ist der fünfzigste Zug ohne Schlagen und ohne Bauernzug.
rule-agreeing-to-a-draw = Remis vereinbaren
    .text = Ein Spieler darf Remis anbieten. Nimmt der andere an, ist die Partie zu Ende. Sonst geht sie weiter.
    .example = Die Bauern stecken fest, und die Könige kommen nicht vorbei. Da können sich beide auf Remis einigen.
