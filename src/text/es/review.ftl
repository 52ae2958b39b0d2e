## Going over a game. { color } made the mistake.

review = Repasar la partida
review-running = Buscando los momentos que decidieron la partida…
review-cancelled = No se ha repasado la partida.
review-none = No se han encontrado errores graves. ¡Bien jugado!
review-line = Partida { $number }, jugada { $move }, { $name }: { $reason }
review-nothing-in = Partida { $number }: no se han encontrado errores graves.
review-name = Repaso de una partida
review-name-players = { $white } contra { $black }
review-title = Jugada { $number } de las { color }
review-played = En la partida, las { color } jugaron { $name }.
review-teaser = ¡Había algo mejor!
review-teaser-mate = ¡Pero había un jaque mate!
review-many-answers = Hay muchas jugadas mejores: encuentra una.
review-gave-away = Las { color } llevaron { the-piece } a { $piece_square }, donde { the-placed-other } { piece-it } captura gratis.
review-gave-cheaply = Las { color } llevaron { the-piece } a { $piece_square }, donde { the-placed-other } { piece-it } captura. A cambio se llevan menos.
review-hung = Las { color } dejaron en peligro { the-placed-piece }: { the-placed-other } se { piece-it } lleva gratis.
review-bad-trade = Las { color } dejaron que { the-placed-other } capturara { the-placed-piece }, y se llevan menos a cambio.
review-allowed-mate = { $moves ->
    [one] Las { color } permitieron un jaque mate: { the-other } { other-moves }.
   *[other] Las { color } permitieron un jaque mate en { $moves } jugadas: primero { the-other } { other-moves }.
}
review-allowed-win = Las { color } dejaron ganar a las { opponent }: primero { the-other } { other-moves }.
review-allowed-fork = Las { color } permitieron un ataque doble: { the-other } { other-moves } y ataca a la vez { to-the-piece } y { second-to-the } { second-or-twin }.
review-loses-later = Las { color } perderán { a-piece }: primero { the-other } { other-moves }.
review-stalemate = Las { color } iban ganando, pero ahogaron al rey: las { opponent } no pueden mover y no están en jaque.
review-missed-mate = { $moves ->
    [one] Las { color } no vieron un jaque mate: { the-piece } podía ir a { $square }.
   *[other] Las { color } no vieron un jaque mate en { $moves } jugadas, que empezaba llevando { the-piece } a { $square }.
}
review-missed-win = Las { color } no vieron que podían ganar llevando primero { the-piece } a { $square }.
review-missed-free = Las { color } no vieron una pieza colgada: { the-piece } podía llevarse { the-placed-other }.
review-missed-capture = Las { color } no vieron una buena captura: { the-piece } podía llevarse { the-placed-other }, perdiendo menos a cambio.
review-missed-fork = Las { color } no vieron un ataque doble: { the-other } podía ir a { $square } y atacar a la vez { to-the-piece } y { second-to-the } { second-or-twin }.
review-missed-promotion = Las { color } no vieron que podían coronar: el peón podía ir a { $square }.
review-missed-gain = Las { color } no vieron que podían ganar { a-other } llevando primero { the-piece } a { $square }.
review-allowed-long-mate = Las { color } permitieron un jaque mate que ya no se puede parar: primero { the-other } { other-moves }.
review-allowed-promotion = Las { color } dejaron pasar un peón, que se convierte en { promotion }: primero { the-other } { other-moves }.
review-pawn-is-stopped = Las { color } dejaron escapar la victoria: { the-other } { other-moves }, y el peón no puede pasar.
review-let-the-win-go = Las { color } dejaron escapar la victoria: { the-other } { other-moves }, y solo son tablas.
review-nobody-can-mate = Las { color } dejaron escapar la victoria: no quedan piezas suficientes para dar mate.
review-pawn-gets-through = Las { color } dejaron escapar las tablas: { the-other } { other-moves }, y ya no se puede parar el peón.
review-repetition = Las { color } iban ganando, pero dejaron que la misma posición saliera tres veces. Son tablas.
review-wrong-promotion = Las { color } convirtieron el peón en { promotion }, pero era mucho mejor pedir { a-piece }.
review-praise = ¡Bien jugado por las { color }! { $reason }
feat-mate = Así { the-piece } da jaque mate en { $square }.
feat-win = Así se gana la partida.
feat-free-capture = Así { the-piece } captura { the-placed-other }, y nadie puede recapturar.
feat-capture = Así { the-piece } captura { the-placed-other }, y se pierde menos a cambio.
feat-fork = Un ataque doble: { the-other } ataca a la vez { to-the-piece } y { second-to-the } { second-or-twin }.
feat-promotion = El peón se convierte en { promotion }.
feat-gain = Así se gana { a-piece } en pocas jugadas.
remedy-stops-mate = Así se evita el jaque mate.
remedy-saves = Así no se pierde { the-piece }.
remedy-checks-first = Es jaque, así que todavía no pueden capturar { the-piece }.
remedy-counterattacks = { The-piece } sigue en peligro, pero ahora también lo está { the-placed-other }.
remedy-gives-nothing-away = Así no se regala nada.
remedy-keeps-the-win = Así todavía se puede ganar la partida.
remedy-holds-the-draw = Así el peón no puede pasar.
help-review-praise = Escribir también una buena jugada de cada bando
