## Why a move is refused

no-piece = No hay ninguna pieza en { $square }.
not-your-turn = Les toca a las { color }, y { the-placed-piece } es { piece-color }.
same-square = { The-piece } ya está en { $piece_square }: para mover hay que ir a otra casilla.
not-its-move = { The-placed-piece } no puede ir a { $square }: { $piece ->
    [pawn] { $piece_color ->
        [white] el peón solo va hacia delante, hacia la fila 8.
       *[black] el peón solo va hacia delante, hacia la fila 1.
    }
    [knight] el caballo salta en forma de L.
    [bishop] el alfil solo se mueve en diagonal.
    [rook] la torre solo se mueve hacia arriba, hacia abajo o hacia los lados.
    [queen] la dama solo se mueve en línea recta o en diagonal.
   *[king] el rey solo da un paso.
}
pawn-too-far = { The-placed-piece } no puede ir a { $square }: el peón solo avanza una casilla, o dos en su primera jugada.
pawn-off-its-file = { The-placed-piece } no puede ir a { $square }: el peón avanza en línea recta, y captura a un solo paso en diagonal.
own-piece = { The-piece } no puede ir ahí: se lo impide su { $other ->
    [rook] propia
    [queen] propia
   *[other] propio
} { placed-other }.
blocked = { The-piece } no puede saltar por encima { of-the-placed-other }.
pawn-captures-ahead = El peón no captura de frente, así que { the-placed-other } le cierra el paso.
pawn-needs-capture = El peón solo va en diagonal para capturar, y en { $square } no hay nada.
pawn-double-step = { The-placed-piece } solo puede dar un paso: los dos pasos son solo para su primera jugada.
pinned = { The-piece } no puede moverse: protege a su rey { of-the-placed-other }.
pinned-to-line = { The-piece } no puede salir de su línea: protege a su rey { of-the-placed-other }.
king-attacked = El rey no puede ir a { $square }: allí lo atacaría { the-placed-other }.
check-not-answered = { The-other } de { $other_square } da jaque al rey, y esa jugada no lo salva.
king-not-captured = Al rey nunca se le captura: atacar al rey de { $square } se llama dar jaque.
en-passant-lapsed = Solo se captura al paso justo después del paso doble, así que { the-placed-other } ya se ha librado.
en-passant-opens-line = Capturar al paso le abriría { to-the-placed-other } el camino hasta el rey.
must-promote = El peón tiene que convertirse en otra pieza en { $square }: di en cuál, por ejemplo { $square }=D (en un archivo, =Q).
wrong-promotion = El peón no puede convertirse en { piece } en { $square }.
cannot-promote = Solo corona el peón que llega a la última fila, así que en { $square } no cambia nada.
castling-beginner-rules = El rey no puede enrocar: con las reglas de iniciación no hay enroque.
castling-no-rook = El rey no puede enrocar: no tiene torre en { $square }.
castling-king-has-moved = El rey no puede enrocar: ya se ha movido, aunque haya vuelto a { $square }.
castling-rook-has-moved = El rey no puede enrocar: la torre de { $square } ya se ha movido.
castling-right-lost = El rey no puede enrocar: él o la torre de { $square } ya se han movido.
castling-blocked = El rey no puede enrocar: { the-placed-other } está en medio.
castling-out-of-check = El rey no puede enrocar: { the-placed-other } le está dando jaque.
castling-through-check = El rey no puede enrocar: pasaría por { $square }, casilla atacada por { the-placed-other }.
castling-into-check = El rey no puede enrocar: acabaría en { $square }, casilla atacada por { the-placed-other }.

## Why a position is refused

setup-no-king = Las { color } no tienen rey.
setup-too-many-pieces = Las { color } tienen más de 16 piezas.
setup-too-many-pawns = Las { color } tienen más de 8 peones.
setup-too-many-promotions = Las { color } tienen más piezas extra de las que podrían haber coronado con los peones que les faltan.
setup-waiting-side-in-check = Las { color } están en jaque, pero les toca a las { opponent }.
setup-impossible-check = Las { color } reciben jaque de más piezas de lo que es posible con una sola jugada.
pawn-on-edge = un peón no puede estar en { $square }
not-a-square = una casilla es una letra de la a a la h y un número del 1 al 8, como e4

## Moves

how-it-moves = { $piece ->
    [pawn] { $piece_color ->
        [white] El peón blanco avanza una casilla hacia la fila 8, o dos en su primera jugada. Captura en diagonal.
       *[black] El peón negro avanza una casilla hacia la fila 1, o dos en su primera jugada. Captura en diagonal.
    }
    [knight] El caballo salta en forma de L: dos casillas en línea recta y una hacia un lado.
    [bishop] El alfil va en diagonal, tan lejos como quiera, y nunca cambia de color.
    [rook] La torre va hacia arriba, hacia abajo o hacia los lados, tan lejos como quiera.
    [queen] La dama va hacia arriba, hacia abajo, hacia los lados o en diagonal, tan lejos como quiera.
   *[king] El rey da un paso en cualquier dirección.
}
can-move = { The-colored-piece } de { $piece_square } puede ir a { count-of-squares }.
can-move-and-capture = { The-colored-piece } de { $piece_square } puede ir a { count-of-squares } y capturar { $captures ->
    [one] { $captures } pieza.
   *[other] { $captures } piezas.
}
cannot-move = { The-colored-piece } de { $piece_square } no puede moverse.
may-move = { The-colored-piece } de { $piece_square } puede ir a { $square }.
may-castle = { The-colored-piece } de { $piece_square } puede enrocar yendo a { $square }.
may-capture = { The-colored-piece } de { $piece_square } puede capturar { the-placed-other }.
may-capture-en-passant = { The-colored-piece } de { $piece_square } puede capturar al paso { the-placed-other }.
moved = { The-colored-piece } ha ido de { $piece_square } a { $square }.
moved-and-promoted = ¡{ The-colored-piece } ha ido de { $piece_square } a { $square } y se ha convertido en { promotion }!
captured = { The-colored-piece } ha capturado { the-placed-other }.
captured-en-passant = { The-colored-piece } ha capturado al paso { the-placed-other }.
captured-and-promoted = ¡{ The-colored-piece } ha capturado { the-placed-other } y se ha convertido en { promotion }!
castled = Las { color } han enrocado: el rey ha ido a { $square } y la torre ha saltado por encima.
passed = Las { color } han pasado el turno.
promotion-question = ¿En qué se convierte el peón?
promotion-choices = Elige dama, torre, alfil o caballo.

## Check, and how games end

in-check = ¡El rey { color-masculine } está en jaque!
checkmate = ¡Jaque mate! Ganan las { color }.
stalemate-of = ¡Rey ahogado! Las { color } no están en jaque, pero no pueden mover.
ending-king-taken = ¡Las { color } han capturado al rey y ganan!
ending-stalemate = ¡Rey ahogado! No hay jaque ni jugada posible, así que son tablas.
ending-dead-material = Son tablas: nadie tiene piezas suficientes para dar jaque mate.
ending-locked-wall = Son tablas: los peones están bloqueados, así que nadie podrá dar jaque mate.
ending-flag-fall = A las { color } se les ha acabado el tiempo. Ganan las { opponent }.
ending-harmless-flag-fall = Son tablas: a las { color } se les ha acabado el tiempo, pero las { opponent } nunca podrían dar jaque mate.
ending-resignation = Las { color } abandonan. Ganan las { opponent }.
ending-harmless-resignation = Son tablas: las { color } abandonan, pero las { opponent } nunca podrían dar jaque mate.
ending-agreement = Son tablas: los dos jugadores están de acuerdo.
ending-threefold = Son tablas: la misma posición ha aparecido tres veces.
ending-fivefold = Son tablas: la misma posición ha aparecido cinco veces.
ending-fifty-moves = Son tablas: han pasado cincuenta jugadas sin capturas y sin mover ningún peón.
ending-seventy-five-moves = Son tablas: han pasado setenta y cinco jugadas sin capturas y sin mover ningún peón.
king-onto-rook = { $reason } Para enrocar, mueve el rey dos casillas.
