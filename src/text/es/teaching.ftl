## One piece

one-piece = Una pieza
welcome = Pulsa una letra o elige una pieza, y haz clic en una casilla.
piece-keys = Pulsa p (peón), n (caballo), b (alfil), r (torre), q (dama) o k (rey), sus letras en inglés. En mayúscula, son negras.
how-to-choose = Elige una pieza junto al tablero, o pulsa su letra en inglés: p, n, b, r, q o k. Las mayúsculas son negras.
not-a-piece = «{ $letter }» no es la tecla de ninguna pieza.
caps-lock = Bloq Mayús está activado.
choose-first = Primero elige una pieza.
piece-chosen = Haz clic en una casilla para poner { the-colored-piece }.
cannot-stand = No puede haber { a-piece } { piece-color } en { $piece_square }.
pawns-start = { $color ->
    [white] Los peones blancos salen de la fila 2 y nunca retroceden.
   *[black] Los peones negros salen de la fila 7 y nunca retroceden.
}
placed-pawn-promotes = ¡En la última fila, el peón se convierte en dama!
countdown = Cuenta atrás
no-countdown = Sin cuenta atrás
countdown-off = Sin cuenta atrás: cada pieza se queda donde la pones.
countdown-on = La pieza que pongas se moverá tras la cuenta atrás.
countdown-length = Duración de la cuenta atrás
    .menu = Duración de la cuenta atrás…
countdown-seconds = Segundos
countdown-keep = Aceptar
countdown-set = { $seconds ->
    [one] La cuenta atrás dura 1 segundo.
   *[other] La cuenta atrás dura { $seconds } segundos.
}
move-now = Mover ya
keep-moving = Mover sin parar

## Ask

ask = Preguntar
reveal = Mostrar
ask-on = Pon una pieza y deja que la clase busque sus jugadas.
ask-on-detail = Las X rojas no salen hasta que pulses «Mostrar».
ask-question = ¿Adónde puede ir { the-colored-piece } de { $piece_square }?
ask-help = { $squares ->
    [0] Haz clic en las casillas. «Mostrar» da la respuesta.
    [one] { count-of-squares } elegida. «Mostrar» da la respuesta.
   *[other] { count-of-squares } elegidas. «Mostrar» da la respuesta.
}
ask-all-found = { $squares ->
    [one] Has encontrado la única casilla. ¡Muy bien!
   *[other] Has encontrado { $found } de { count-of-squares }. ¡Muy bien!
}
ask-some-found = Has encontrado { $found } de { count-of-squares }.
ask-some-wrong = Has encontrado { $found } de { count-of-squares } y has tenido { $wrong ->
    [one] { $wrong } fallo.
   *[other] { $wrong } fallos.
}

## Many pieces

many-pieces = Varias piezas
many-pieces-welcome = Aquí las piezas se quedan. Elige una y haz clic en una casilla.
many-pieces-welcome-detail = Elige la mano para mover tú las piezas.
how-to-move = Haz clic en una pieza para ver sus jugadas. Luego haz clic en una X roja, o arrastra la pieza hasta allí.
hand-chosen = Ahora mueves tú las piezas.
eraser-chosen = Haz clic en una pieza para quitarla del tablero.
explore = Explorar
position-set-up = La posición está colocada.
remove = Quitar la pieza activa (Varias piezas)
removed = { The-colored-piece } de { $piece_square } ya no está en el tablero.
clear = Vaciar el tablero
board-cleared = El tablero está vacío.
starting-position = Posición inicial
start-set-up = Así empiezan todas las partidas.
pass-turn = Cambiar el turno
side-to-move = Juegan { color }
turn-passed = Les toca a las { color }.
one-step-back = Un paso atrás.
one-step-forward = Un paso adelante.
taking-turns = Las blancas y las negras juegan por turnos.
turns-stop = Las { color } no pueden mover, así que se acaban los turnos.
side-wins = ¡Ganan las { color }!
beginner-rules = Reglas de iniciación
beginner-rules-on = Reglas de iniciación: gana quien captura al rey.
beginner-rules-detail = No hay jaque, enroque ni captura al paso, y los peones se convierten en damas.
full-rules-on = Vuelven las reglas completas del ajedrez.
always-queen = Coronar siempre dama

## Drawing, and attacked squares

pen = Lápiz
pen-up = Arrastra para dibujar una flecha, o toca para hacer un círculo.
pen-up-detail = Repite el dibujo para borrarlo. La gota de arriba cambia el color.
pen-down = Has dejado el lápiz.
next-ink = Cambiar el color
ink-chosen = { $ink ->
    [red] El lápiz dibuja rayitas rojas.
    [blue] El lápiz dibuja rayas largas azules.
    [yellow] El lápiz dibuja puntos amarillos.
   *[green] El lápiz dibuja líneas verdes.
}
rub-out = Borrar los dibujos
white-attacks = Ver qué atacan las blancas
black-attacks = Ver qué atacan las negras
attacks-shown = { $color ->
    [white] Las blancas atacan las casillas que tienen un punto blanco.
   *[black] Las negras atacan las casillas que tienen un cuadrito negro.
}
attacks-both-shown = Las blancas atacan los puntos blancos, y las negras, los cuadritos negros.
attacks-sign = Una señal amarilla marca cada pieza que está atacada y sin defensa.

## Star routes

star-routes = Rutas de estrellas
stars = Estrellas
try-again = Otra vez
show-best-route = Ver la mejor ruta
new-route = Nueva ruta
leave-stars = Dejar las estrellas
route-level = Nivel
route-open = Tablero libre
route-blockers = Obstáculos
route-guards = Guardias
route-par = Mínimo: { $moves }
route-task = Recoge todas las estrellas con { the-placed-piece } en { count-of-moves }.
route-advice-open = Detente en una estrella para recogerla.
route-advice-blockers = Tus propias piezas estorban, y no se mueven de su sitio.
route-advice-guards = No pises las casillas que atacan los guardias negros.
route-guarded = Ahí no: { the-placed-other } vigila { $square }.
route-guard-stands = A los guardias no se les captura: rodea { to-the-placed-other }.
route-stars-left = { $stars ->
    [one] Falta { $stars } estrella.
   *[other] Faltan { $stars } estrellas.
}
route-perfect = ¡Perfecto! Todas las estrellas en { count-of-moves }.
route-perfect-detail = «Nueva ruta» te da otra.
route-done = ¡Has recogido todas las estrellas en { count-of-moves }!
route-done-detail = Se puede hacer en { count-of-moves }. ¿Pruebas otra vez?
route-watch = Mira: se puede hacer en { count-of-moves }.
route-watched = No hay ruta más corta que esta: { count-of-moves }.
route-watched-detail = Ahora prueba tú.
