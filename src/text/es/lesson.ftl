## What a task asks

prompt-squares = { $squares ->
    [one] Encuentra la casilla.
    [2] Encuentra las dos casillas.
   *[other] Encuentra las { $squares } casillas.
}
prompt-stars = Recoge todas las estrellas con el menor número de jugadas.
prompt-capture = Juegan las { color }. Captura una pieza.
prompt-check = Juegan las { color }. Da jaque.
prompt-escape = Las { color } están en jaque. ¡Salva al rey!
prompt-mate = { $moves ->
    [one] Juegan las { color }. Da jaque mate.
   *[other] Juegan las { color }. Da jaque mate en { $moves } jugadas.
}
prompt-line = Juegan las { color }. Encuentra la mejor jugada.

query-named = Busca { $square }.
query-prey = ¿Qué piezas puede capturar { the-placed-piece }?
query-attackers = ¿Qué piezas atacan { to-the-placed-piece }?
query-defenders = ¿Qué piezas defienden { to-the-placed-piece }?
query-attacked = ¿Qué piezas { color } están atacadas?
query-undefended = ¿Qué piezas { color } no están defendidas?
query-pinned = ¿Qué piezas { color } están clavadas delante de su rey?
query-passed = ¿Qué peones son pasados?
query-aims = ¿Adónde puede ir { the-placed-piece } para atacar { to-the-other }?
query-movable = ¿Qué pieza de las { color } puede moverse todavía?
query-written = Las { color } anotan { $name }. Busca dónde empieza esa jugada y dónde termina.
one-more = Uno más

## Why a square does not answer the question

objection-no-defence = Esa no: { the-piece } no defiende { to-the-placed-other }.
objection-safe = Esa no: nadie ataca { to-the-placed-piece }.
objection-not-pinned = Esa no: { the-placed-piece } no está sol{ piece-ending } entre su rey y un atacante.
objection-not-passed = Ese no: aún tiene que pasar al peón de { $square }.
objection-no-aim = Desde { $piece_square }, { the-piece } no ataca { to-the-other }.
objection-stuck = Esa no: { the-placed-piece } no puede moverse.

## Why the right move works

motif-free-capture = Nadie puede recapturar, así que te llevas { the-other } gratis.
motif-good-swap = Ganas { $gain } puntos y entregas { $cost }.
motif-fork = ¡Ataque doble! { The-piece } ataca a la vez { to-the-other } y { second-to-the } { second }.
motif-fork-of-twins = ¡Ataque doble! { The-piece } ataca { to-the-placed-other } y también { $other ->
    [rook] a la
    [queen] a la
   *[other] al
} de { $square }.
motif-pin = ¡Una clavada! { The-other } se queda { $other ->
    [rook] clavada
    [queen] clavada
   *[other] clavado
} delante { of-the-second }.
motif-skewer = ¡Una enfilada! { The-other } tiene que apartarse, y detrás está { the-second }.
motif-discovery = ¡Ataque a la descubierta! Ahora { the-placed-piece } ataca { to-the-other }.

## The first hint

idea-mate = Busca un jaque del que el rey no pueda huir, y que nadie pueda parar tapando ni capturando.
idea-sacrifice = Atrévete: entrega una pieza para conseguir algo mejor.
idea-fork = Busca una jugada que ataque dos cosas a la vez.
idea-promotion = Uno de tus peones está casi al final de su camino.
idea-uncover = Aparta una pieza, y la que está detrás dará jaque.
idea-check = Empieza con un jaque, para que tu rival tenga poco donde elegir.
idea-free-capture = Una pieza de tu rival no está defendida.
idea-capture = Mira tus piezas una por una. ¿Qué puede capturar cada una?
idea-rescue = Una de tus piezas está en peligro.
idea-quiet = No es un jaque ni una captura. Busca una jugada que prepare algo.
idea-flee = Tu rey puede ir a una casilla segura.
idea-block = Puedes tapar el jaque con una pieza.
idea-take-the-checker = Puedes capturar la pieza que da jaque.
idea-aim-at-king = Empieza por el rey rival. ¿Desde qué casillas podrías atacarlo?
idea-route = Piensa al revés: ¿desde qué casillas llegarías a una estrella?

## Why a task cannot be judged

task-no-right-answer = El ejercicio no tiene solución en esta posición.
task-too-hard = Hay demasiadas posibilidades para probarlas todas: quita piezas o estrellas.
task-needs-page = Ese ejercicio es de una página de una lección, y por sí solo no basta para juzgar una jugada.
task-unknown = «{ $text }» no es un ejercicio. Los ejercicios son show, moves CASILLA, squares CASILLA…, stars CASILLA… (hasta { $most }), capture, check, escape, de mate 1 a mate 3, line, y play con uno de estos: { $list }.

## For the maker of a page

advice-impossible = Esta posición es imposible. { $reason }
advice-no-mate = Aquí las { color } no tienen mate en { count-of-moves }. Si les toca a las { opponent }, haz su jugada en el tablero.
advice-no-line = Juega la respuesta en el tablero.
advice-wrong-answer = Tu respuesta, { $name }, no lo resuelve. { $reason }
advice-solutions = { $count ->
    [one] Hay una solución: { $list }.
   *[other] Hay { $count } soluciones: { $list }. Todas valen.
}
advice-rival = { $name } es tan buena como tu jugada: es una segunda solución. Juégala también y márcala con «También vale», o cambia la posición.
query-in-danger = ¿Qué piezas { color } están en peligro?
query-safe = ¿Adónde puede ir { the-placed-piece } sin que { piece-it } puedan capturar?
query-is-it-mate = ¿Les han dado mate a las { color }? Si es así, marca su rey. Si no, marca la casilla de la jugada que sale del jaque.
query-is-it-stalemate = ¿Están ahogadas las { color }? Si es así, marca su rey. Si no, marca la casilla a la que todavía pueden mover.
query-mate-threat = Las { color } amenazan mate. Marca la pieza que moverían y la casilla a la que iría.
query-threat = ¿Cuál es la amenaza más fuerte de las { color }? Marca la pieza que moverían y la casilla a la que iría.
objection-unsafe = En { $piece_square }, { the-placed-other } podría capturar { the-piece }.
objection-not-over = La partida no ha terminado: las { color } todavía tienen una jugada.
objection-no-move = No hay ninguna jugada legal a { $square }.
hint-every-piece = Pregunta primero al rey, y luego a cada una de las demás piezas: ¿puedes moverte?
upshot-mate = Es jaque mate.
upshot-stalemate = Es ahogado.
upshot-a-move-is-left = No ha terminado: { the-placed-piece } puede ir a { $square }.
upshot-threat = La amenaza: { the-placed-piece } va a { $square }.
