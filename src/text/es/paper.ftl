## Worksheets

sheet-moves = Marca las jugadas
sheet-moves-instruction = Mira la pieza del recuadro. Dibuja una X en cada casilla a la que puede ir. ¡Las capturas también cuentan! Los peones blancos suben, y los negros bajan.
sheet-captures = Encuentra las capturas
sheet-captures-instruction = Mira la pieza blanca del recuadro. Rodea con un círculo cada pieza negra que puede capturar en una jugada. Cuidado: el rey nunca captura una pieza defendida.
sheet-routes = Rutas de estrellas
sheet-routes-instruction = Lleva la pieza del recuadro a cada estrella con el menor número de jugadas. Dibuja tu ruta. No captures ni te detengas donde ataque una pieza negra. Al llegar arriba, el peón se hace dama.
sheet-escape = Sal del jaque
sheet-escape-instruction = ¡El rey blanco está en jaque! Dibuja una flecha por cada jugada que lo salve. Puedes huir con el rey, tapar el jaque o capturar al atacante.
sheet-mate = Mate en una
sheet-mate-instruction = Juegan las blancas. Encuentra la única jugada que da jaque mate: el rey negro queda atacado y nada puede salvarlo. Dibuja una flecha y anota la jugada.
sheet-own = Problemas de ajedrez
sheet-own-instruction = Mira cada tablero y fíjate en quién juega. Dibuja tus jugadas con flechas y escribe tu respuesta en la línea. Los peones blancos suben, y los negros bajan.
sheet-lesson-instruction = Lee el ejercicio que hay sobre cada tablero. Dibuja tu respuesta en el tablero y escríbela en la línea. Los peones blancos suben, y los negros bajan.
sheet-footer = Demoboard · { $title } · semilla { $seed }
sheet-name = Nombre:
sheet-key = Soluciones
sheet-page = Página { $number } de { $pages }
sheet-answers-page = Soluciones { $number } de { $pages }

## Above a diagram

heading-piece = { piece-title } { $color ->
    [white] blanc{ piece-ending }
   *[black] negr{ piece-ending }
} en { $piece_square }
heading-moves = Marca con una X adónde puede ir { the-colored-piece } de { $piece_square }.
heading-in-check = Las { color } están en jaque

## Before the line that a child writes on

blank-squares = ¿Cuántas casillas?
blank-captures = ¿Cuántas capturas?
blank-moves = ¿Cuántas jugadas?
blank-ways = ¿Cuántas salidas?
blank-mate = Jaque mate:
blank-answer = Respuesta:

## The answer key

key-squares = { $squares ->
    [0] { count-of-squares }
   *[other] { count-of-squares }: { $list }
}
key-captures = { $captures ->
    [0] 0 capturas
    [one] { $captures } captura: { $list }
   *[other] { $captures } capturas: { $list }
}
key-route = { count-of-moves }. Por ejemplo: { $list }
key-ways = { $ways ->
    [one] { $ways } salida.
   *[other] { $ways } salidas.
}
key-flee = Huir:{ "\u00A0" }{ $list }.
key-block = Tapar:{ "\u00A0" }{ $list }.
key-capture = Capturar:{ "\u00A0" }{ $list }.
key-mate = { $name }: { the-placed-piece } va a { $square }.
key-other-mate = O { $name }: { the-placed-piece } va a { $square }.
key-forced-mate = { $list } fuerza mate en { $moves }; por ejemplo, { $line }
key-either = { $one } o { $another }
key-line = { $list }; por ejemplo, { $line }
key-trap = No vale { $name } (en gris). { $reason }
key-no-answer = Este ejercicio no se puede resolver. { $reason }
key-checkmate = Es jaque mate.
key-stalemate = Es rey ahogado.
key-no-move = No hay ninguna jugada legal.
key-legal-moves = { $moves ->
    [one] { $moves } jugada legal: { $list }
   *[other] { $moves } jugadas legales: { $list }
}

## Why nothing was printed

paper-pages = Una ficha tiene de 1 a { $most } páginas de ejercicios.
paper-too-many-positions = El archivo tiene { $count } partidas o posiciones, y en una ficha caben { $most }: divídelo en otros más pequeños.
paper-unreadable = No se puede leer la partida { $number }, en la { $reason }
paper-too-many-puzzles = El archivo tiene más problemas que los { $most } que caben en una ficha: ábrelo o conviértelo para elegir algunos, y guárdalos como PGN.
paper-left-out = Se omite la partida { $number }. No se puede leer, en la { $reason }
paper-more-left-out = { $count ->
    [one] También se omite otra partida.
   *[other] También se omiten otras { $count } partidas.
}
paper-too-many-lesson-pages = En una ficha caben { $most } diagramas: elige solo algunas páginas.
paper-not-pages = Escribe las páginas así: 2-5, 8.
paper-no-such-page = No existe la página { $number }: la lección tiene { $pages }.
paper-drawing = No se ha podido dibujar la imagen: { $reason }.
paper-cancelled = Se ha cancelado.
