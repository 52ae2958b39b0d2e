## Going over a game. { side } made the mistake.

review = Partie besprechen
review-running = Die entscheidenden Momente der Partie werden gesucht…
review-cancelled = Die Partie wurde nicht durchgesehen.
review-none = Keine großen Fehler gefunden. Gut gespielt!
review-line = Partie { $number }, Zug { $move }, { $name }: { $reason }
review-nothing-in = Partie { $number }: keine großen Fehler gefunden.
review-name = Partiebesprechung
review-name-players = { $white } gegen { $black }
review-title = Der { $number }. Zug von { side }
review-played = In der Partie spielte { side } { $name }.
review-teaser = Es gab etwas Besseres!
review-teaser-mate = Dabei gab es ein Matt!
review-many-answers = Viele Züge sind besser: Finde einen.
review-gave-away = { side } hat { den-piece } nach { $piece_square } gezogen. Dort bekommt { der-other } auf { $other_square } { ihn-piece } geschenkt.
review-gave-cheaply = { side } hat { den-piece } nach { $piece_square } gezogen. Dort wird { er-piece } { vom-other } auf { $other_square } geschlagen. Dafür kommt weniger zurück.
review-hung = { side } hat { den-piece } auf { $piece_square } im Stich gelassen: { Der-other } auf { $other_square } bekommt { ihn-piece } geschenkt.
review-bad-trade = { side } lässt zu, dass { der-other } auf { $other_square } { den-piece } auf { $piece_square } schlägt, und bekommt weniger zurück.
review-allowed-mate = { $moves ->
    [one] { side } hat ein Matt zugelassen: { Der-other } { zieht } { dorthin }.
   *[other] { side } hat ein Matt in { $moves } Zügen zugelassen: Zuerst { zieht } { der-other } { dorthin }.
}
review-allowed-win = { side } hat { opponent } den Sieg ermöglicht: Zuerst { zieht } { der-other } { dorthin }.
review-allowed-fork = { side } hat eine Gabel zugelassen: { Der-other } { zieht } { dorthin } und greift { victims } zugleich an.
review-loses-later = { side } wird { einen-piece } verlieren: Zuerst { zieht } { der-other } { dorthin }.
review-stalemate = { side } stand auf Gewinn, hat aber pattgesetzt: { opponent } kann nicht ziehen und steht nicht im Schach.
review-missed-mate = { $moves ->
    [one] { side } hat ein Matt übersehen: { Der-piece } konnte nach { $square } ziehen.
   *[other] { side } hat ein Matt in { $moves } Zügen übersehen: Zuerst zieht { der-piece } nach { $square }.
}
review-missed-win = { side } hat einen Sieg verpasst: Zuerst zieht { der-piece } nach { $square }.
review-missed-free = { side } hat ein Geschenk übersehen: { Der-piece } konnte { den-other } auf { $other_square } schlagen.
review-missed-capture = { side } hat einen guten Tausch übersehen: { Der-piece } konnte { den-other } auf { $other_square } schlagen, und das hätte weniger gekostet als gebracht.
review-missed-fork = { side } hat eine Gabel übersehen: { Der-other } konnte nach { $square } ziehen und { victims } zugleich angreifen.
review-missed-promotion = { side } hat eine Umwandlung übersehen: Der Bauer konnte nach { $square } ziehen.
review-missed-gain = { side } hätte { einen-other } gewinnen können: Zuerst zieht { der-piece } nach { $square }.
review-allowed-long-mate = { side } hat ein Matt zugelassen, das nicht mehr zu stoppen ist: Zuerst { zieht } { der-other } { dorthin }.
review-allowed-promotion = { side } hat einen Bauern durchgelassen, der { ein-promotion } wird: Zuerst { zieht } { der-other } { dorthin }.
review-pawn-is-stopped = { side } hat den Sieg verschenkt: { Der-other } { zieht } { dorthin }, und der Bauer kommt nicht durch.
review-let-the-win-go = { side } hat den Sieg verschenkt: { Der-other } { zieht } { dorthin }, und es wird nur remis.
review-nobody-can-mate = { side } hat den Sieg verschenkt: Zum Mattsetzen bleiben zu wenige Figuren.
review-pawn-gets-through = { side } hat das Remis verschenkt: { Der-other } { zieht } { dorthin }, und der Bauer ist nicht mehr aufzuhalten.
review-repetition = { side } stand auf Gewinn, hat aber dreimal dieselbe Stellung zugelassen. Das ist remis.
review-wrong-promotion = Bei { side } wurde der Bauer { ein-promotion }. Viel besser war es, { einen-piece } zu wählen.
review-praise = Gut gespielt, { side }! { $reason }
feat-mate = { Der-piece } setzt auf { $square } matt.
feat-win = Das gewinnt die Partie.
feat-free-capture = { Der-piece } schlägt { den-other } auf { $other_square }, und niemand kann zurückschlagen.
feat-capture = { Der-piece } schlägt { den-other } auf { $other_square }, und das kostet weniger, als es bringt.
feat-fork = Eine Gabel: { Der-other } greift { victims } zugleich an.
feat-promotion = Der Bauer wird { ein-promotion }.
feat-gain = Das gewinnt in wenigen Zügen { einen-piece }.
remedy-stops-mate = Das verhindert das Matt.
remedy-saves = So geht { der-piece } nicht verloren.
remedy-checks-first = Das ist Schach, also kann { der-piece } noch nicht geschlagen werden.
remedy-counterattacks = { Der-piece } ist noch angegriffen, aber jetzt auch { der-other } auf { $other_square }.
remedy-gives-nothing-away = Dieser Zug verschenkt nichts.
remedy-keeps-the-win = So ist die Partie noch zu gewinnen.
remedy-holds-the-draw = So kommt der Bauer nicht durch.
help-review-praise = Auch einen guten Zug jeder Seite ausgeben
