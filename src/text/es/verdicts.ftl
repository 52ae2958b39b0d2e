## A right answer. $piece is the pupil's, and $other is the other side's.

judged-checkmate = ¡Jaque mate!
judged-forces-mate = ¡Bien! Si { the-other } { other-moves }, tienes mate en { $moves }.
judged-check = Jaque: tu { placed-piece } ataca al rey.
judged-takes = ¡Bien! Tu { piece } captura { the-placed-other }.
judged-fled = ¡Bien! Tu rey escapa del jaque.
judged-blocked = ¡Bien! Así tapas el jaque.
judged-took-the-checker = ¡Bien! Así capturas la pieza que daba jaque.
judged-may-go = ¡Bien! { The-piece } puede ir a { $square }.
judged-right-square = Sí, { $square } es correcta.
judged-shortest = { $moves ->
    [0] ¡Bien! Ya tienes todas las estrellas.
    [one] ¡Bien! No hay camino más corto: queda { count-of-moves }.
   *[other] ¡Bien! No hay camino más corto: quedan { count-of-moves }.
}
judged-as-written = ¡Bien! ¡Esa es la jugada!
judged-danger = { $reason } Pero cuidado: { the-other } puede capturar tu { piece }.

## Neither right nor wrong

judged-as-good = Esa jugada también es buena, pero hay que encontrar otra.

## A wrong answer

judged-stalemate = Eso es rey ahogado: no puede moverse, pero no está en jaque.
judged-check-flees = Es jaque, pero no mate: el rey escapa a { $square }.
judged-check-captures = Es jaque, pero no mate: { the-other } puede capturar tu { piece }.
judged-check-blocks = Es jaque, pero no mate: { the-other } puede taparlo en { $other_to }.
judged-gives-away = Ahora { the-other } se lleva tu { piece } gratis.
judged-allows-mate = Ahora { the-other } { other-moves }, y te dan jaque mate.
judged-allows-later-mate = Ahora { the-other } { other-moves }, y te darán jaque mate en { count-of-moves }.
judged-allows-win = Ahora { the-other } { other-moves }, y perderás la partida.
judged-bad-trade = Ahora { the-other } captura tu { piece }, y tú te llevas menos a cambio.
judged-allows-fork = Ahora { the-other } { other-moves } y ataca a la vez a tu { piece } y a tu { second-or-twin }.
judged-loses-later = Ahora { the-other } { other-moves }, y perderás tu { piece }.
judged-only-draws = Ahora { the-other } { other-moves }, y el peón no puede pasar. Solo son tablas.
judged-has-defender = Esa no: { the-placed-other } defiende { to-the-piece }.
judged-no-attacker = Esa no: { the-piece } no ataca { to-the-placed-other }.
judged-slower-mate = Así también das mate, pero en { count-of-moves }: busca un camino más rápido.
judged-no-check = Eso no es jaque: nadie ataca al rey.
judged-takes-nothing = Así no capturas nada: no hay ninguna pieza en { $square }.
judged-other-piece = Esa es otra pieza: la pregunta es sobre { the-placed-piece }.
judged-wrong-square = No, no es { $square }.
judged-not-a-square = Eso no es una casilla. Escríbela así: e4.
judged-longer-route = Ese no es el camino más corto, que es de { count-of-moves }.
judged-unexplained = Esa no es la jugada que buscamos.
judged-marked-wrong = La lección marca esa jugada como un error.
judged-out-of-reach = Eso no es jaque: desde { $piece_square }, { the-piece } no ataca al rey.
judged-check-in-the-way = Eso no es jaque: { the-placed-other } está en medio.
judged-allows-long-mate = Ahora { the-other } { other-moves }, y ya no puedes evitar el jaque mate.
judged-still-hanging = Tu { piece } sigue en peligro: { the-other } { piece-it } captura sin dar nada a cambio.
judged-gives-for-less = Ahora { the-other } captura tu { piece }, y tú solo te llevas { a-second }.
judged-loses-later-for-less = Ahora { the-other } { other-moves }. Perderás tu { piece }, y te llevarás menos a cambio.
judged-promotes = Ahora el peón { other-moves } y se convierte en { promotion }.
judged-promotes-later = Ahora { the-other } { other-moves }. Un peón llega al final y se convierte en { promotion }.
judged-wins-piece = Así ganas { a-piece }, pero hay otra jugada que gana más.
judged-wins-swap = Así ganas { a-piece } a cambio de { a-other }, pero hay otra jugada que gana más.
judged-wins-promotion = Así tu peón se convierte en { promotion }, pero hay otra jugada que gana más.
judged-wins-pawn-at-most = Así ganas como mucho un peón, y hay otra jugada que gana más.
judged-wins-points = { $points ->
    [one] Así ganas { $points } punto, pero hay otra jugada que gana más.
   *[other] Así ganas { $points } puntos, pero hay otra jugada que gana más.
}
judged-even-swap = { $reason } Cuando acaban las capturas, no has ganado nada.
judged-gives-back = Ahora { the-other } { other-moves }. Al final pierdes tanto como has capturado.
judged-gains-nothing = { $reason } No has ganado nada.
judged-mate-parried = { $reason } El mate no llega a tiempo.
judged-no-mate-threat = Eso no amenaza mate, así que { the-other } tiene tiempo de ir a { $other_to }.
judged-too-slow = Eso no amenaza mate en { $moves }, así que { the-other } tiene tiempo de ir a { $other_to }.
judged-no-mate-in-time = Con esa jugada, el mate no llega a tiempo.
judged-much-slower-mate = Así también das mate, pero tardas demasiado: busca un camino más rápido.
judged-leads-to-no-mate = Ahora { the-other } { other-moves }, y no quedan piezas suficientes para dar mate. Solo son tablas.
judged-leads-to-stalemate = Ahora { the-other } { other-moves }, y todo acaba en rey ahogado. Solo son tablas.
judged-endless-checks = Ahora { the-other } { other-moves }, y hay jaque continuo. Solo son tablas.
judged-no-way-to-win = Ahora { the-other } { other-moves }, y ya no puedes ganar. Solo son tablas.
judged-nobody-can-mate = Ahora no quedan piezas suficientes para dar mate. Solo son tablas.
judged-pawn-gets-through = Ahora { the-other } { other-moves }, y ya no puedes parar el peón. La partida está perdida.

## What a reply does. Another sentence follows each of these.

parry-takes = Ahora { the-other } captura tu { piece }.
parry-flees = Es jaque, pero el rey escapa a { $square }.
parry-blocks-check = Es jaque, pero { the-other } lo tapa en { $other_to }.
parry-steps-away = Ahora { the-other } se aparta a { $other_to }{ with-check }.
parry-gets-away-in-time = Ahora { the-other } tiene tiempo de escaparse a { $other_to }{ with-check }.
parry-defends = Ahora { the-other } { other-moves } y defiende { to-the-placed-piece }.
parry-blocks = Ahora { the-other } { other-moves } y le cierra el paso a tu { piece }.
parry-guards = Ahora { the-other } { other-moves } y vigila { $guarded }.
parry-makes-room = Ahora { the-other } { other-moves }, y el rey tiene una salida en { $other_square }.
parry-stands-ready = Ahora { the-other } { other-moves }, desde donde puede tapar tu jaque.
parry-attacks = Ahora { the-other } { other-moves } y ataca a tu { piece }.
parry-checks = Ahora { the-other } va a { $other_to }, y estás en jaque.
parry-has-time = Eso no amenaza nada, así que { the-other } tiene tiempo de ir a { $other_to }.

## How a move breaks a page's own rule

breach-no-castling = Así tu rey se queda en el centro. ¡Enroca!
breach-king-walks = Tu rey sigue en el centro, y ya no podrá enrocar.
breach-no-centre-pawn = Así no pones ningún peón en una de las cuatro casillas del centro.
breach-no-development = Aquí hay que sacar { a-piece } que aún no haya salido.
breach-knight-at-the-edge = En { $square }, el caballo está en el borde y ve pocas casillas. Llévalo hacia el centro.
breach-no-attack = Desde { $piece_square }, { the-piece } no ataca { to-the-other }.
breach-stays = El ataque { to-the-placed-piece } sigue ahí. Lléva{ piece-it } a una casilla segura.
breach-still-in-danger = Ahí sigue el peligro: { the-other } puede capturar tu { piece }.

## How a reply moves

other-moves = { $other_manner ->
    [takes] captura en { $other_to }
    [checks] va a { $other_to } con jaque
   *[goes] va a { $other_to }
}
with-check = { $other_manner ->
    [checks] { " " }con jaque
   *[goes] { "" }
}
