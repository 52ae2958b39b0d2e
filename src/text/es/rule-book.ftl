rule-book = Reglamento
example = Ejemplo
example-way-back = Con «Deshacer» vuelve tu posición.
book-contents = Índice
book-rules = Reglas
book-rule = La regla
book-show-me = Muéstrame

### Each rule has its title, its text, and what its example shows.

chapter-the-board = El tablero

rule-squares-have-names = Las casillas tienen nombre
    .text = El tablero tiene 64 casillas. Las líneas horizontales se llaman filas y llevan los números del 1 al 8. Las verticales se llaman columnas y llevan las letras de la a a la h. El nombre de una casilla es su letra seguida de su número.
    .example = La torre está en e4: columna e, fila 4. Sus X señalan esa columna y esa fila.
rule-setting-up = Colocar las piezas
    .text = Cada jugador tiene una casilla clara en la esquina de su derecha. En las esquinas van las torres; luego, los caballos, y luego, los alfiles. La dama va en su color, al lado del rey. Empiezan las blancas, y después se juega por turnos.
    .example = La dama blanca está en una casilla clara, y la dama negra, en una oscura.

chapter-the-pieces = Las piezas

rule-the-rook = La torre
    .text = La torre va hacia arriba, hacia abajo o hacia los lados, tan lejos como quiera. No puede saltar por encima de nada.
    .example = La torre avanza hasta que su propio peón de d6 le cierra el paso.
rule-the-bishop = El alfil
    .text = El alfil va en diagonal, tan lejos como quiera. Se pasa toda la partida en casillas del mismo color.
    .example = Este alfil solo podrá pisar casillas oscuras.
rule-the-queen = La dama
    .text = La dama se mueve como una torre o como un alfil, según prefiera. Es la pieza más fuerte.
    .example = Desde el centro, la dama llega a 27 casillas.
rule-the-king = El rey
    .text = El rey da un paso en cualquier dirección. Es lento, pero es la pieza que tienes que proteger.
    .example = El rey puede ir a cualquiera de las 8 casillas que lo rodean.
rule-the-knight = El caballo
    .text = El caballo se mueve en forma de L: dos casillas en línea recta y una hacia un lado. Es la única pieza que salta por encima de otras.
    .example = Los peones no pueden parar al caballo: salta por encima.
rule-the-pawn = El peón
    .text = El peón avanza una casilla y nunca retrocede. La primera vez que se mueve puede avanzar dos.
    .example = Este peón aún no se ha movido, así que puede dar un paso o dos.

chapter-capturing = Las capturas

rule-taking-a-piece = Capturar una pieza
    .text = Para capturar, ve a la casilla de una pieza rival y sácala del tablero. Aunque puedas capturar, no es obligatorio. No puedes capturar tus propias piezas.
    .example = La torre ocupa el lugar del caballo.
rule-how-a-pawn-captures = Cómo captura el peón
    .text = El peón captura avanzando una casilla en diagonal. Una pieza que tenga justo delante solo le cierra el paso.
    .example = El peón puede capturar el caballo o el alfil, pero no la torre que tiene delante.
rule-what-pieces-are-worth = El valor de las piezas
    .text = El peón vale 1 punto. El caballo y el alfil valen 3; la torre, 5, y la dama, 9. Los puntos te ayudan a elegir un buen cambio, pero la partida solo se gana con el jaque mate.
    .example = Las blancas dan un caballo, 3 puntos, por una torre, 5 puntos: un buen cambio.

chapter-check = El jaque

rule-what-check-is = Qué es el jaque
    .text = Cuando el rey está atacado, está en jaque. Hay que salir del jaque enseguida, y hay tres maneras de hacerlo.
    .example = La torre ataca al rey. Eso es jaque.
rule-way-1-move-away = Salida 1: huir
    .text = La primera manera de salir del jaque es llevar el rey a una casilla que no esté atacada.
    .example = El rey se aparta de la columna de la torre.
rule-way-2-block = Salida 2: tapar
    .text = La segunda manera de salir del jaque es poner una pieza entre el atacante y el rey. El jaque de un caballo no se puede tapar.
    .example = El alfil se pone entre la torre y el rey.
rule-way-3-capture = Salida 3: capturar
    .text = La tercera manera de salir del jaque es capturar la pieza que lo da.
    .example = El alfil captura la torre que daba jaque.
rule-no-walking-into-check = Prohibido ponerse en jaque
    .text = El rey nunca puede ir a una casilla atacada. Por eso los dos reyes nunca pueden estar juntos.
    .example = La torre vigila toda la columna d.
rule-a-pinned-piece = Una pieza clavada
    .text = Una pieza que hace de escudo a su rey contra un ataque está clavada. No puede salirse de esa línea.
    .example = Si el caballo se moviera, su rey quedaría en jaque.
rule-checkmate = Jaque mate
    .text = Si el rey está en jaque y no hay salida, es jaque mate. La partida termina, y gana quien ha dado el mate.
    .example = El rey no puede huir, y nadie puede tapar el jaque ni capturar la torre.

chapter-castling = El enroque

rule-castling-short = El enroque corto
    .text = Una vez por partida puedes mover dos piezas juntas. El rey da dos pasos hacia una torre, y la torre salta por encima de él. Mueve primero el rey.
    .example = El rey va a g1, y la torre, a f1.
rule-castling-long = El enroque largo
    .text = También puedes enrocar con la torre que está más lejos. El rey sigue dando solo dos pasos.
    .example = El rey va a c1, y la torre, a d1.
rule-not-past-a-piece = No con piezas en medio
    .text = Todas las casillas entre el rey y la torre tienen que estar vacías.
    .example = Primero tiene que salir el alfil.
rule-not-after-the-king-has-moved = No si el rey se ha movido
    .text = Si el rey se ha movido, ya nunca podrá enrocar, aunque vuelva a su sitio.
    .example = Este rey fue a e2 y volvió.
rule-not-after-the-rook-has-moved = No si la torre se ha movido
    .text = No puedes enrocar con una torre que se ha movido, aunque vuelva a su sitio. Con la otra torre todavía se puede.
    .example = Esta torre fue a g1 y volvió.
rule-not-out-of-check = No estando en jaque
    .text = No puedes enrocar para salir de un jaque.
    .example = Las blancas tienen que salir del jaque de otra manera.
rule-not-through-check = No pasando por jaque
    .text = El rey no puede pasar por una casilla atacada.
    .example = El alfil vigila f1.
rule-not-into-check = No quedando en jaque
    .text = El rey no puede terminar en una casilla atacada.
    .example = El alfil vigila g1.

chapter-pawn-tricks = Los trucos del peón

rule-promotion = La coronación
    .text = El peón que llega a la última fila corona: se convierte en dama, torre, alfil o caballo. Tú eliges, y puedes tener más de una dama.
    .example = El peón llega al final del tablero.
rule-en-passant = La captura al paso
    .text = Si un peón da dos pasos y se queda al lado de un peón rival, este puede capturarlo como si hubiera dado solo uno. Se llama «al paso» porque lo atrapa mientras pasa.
    .example = El peón negro pasa corriendo, y el peón blanco lo atrapa en d6.
rule-en-passant-now-or-never = Al paso: ahora o nunca
    .text = Solo puedes capturar al paso justo en la jugada siguiente.
    .example = Las blancas han movido antes el rey, así que han perdido la ocasión.

chapter-draws = Las tablas

rule-stalemate = El rey ahogado
    .text = Si te toca jugar, no estás en jaque y no tienes ninguna jugada legal, tu rey está ahogado. No gana nadie: la partida acaba en tablas.
    .example = El rey negro no está atacado, pero no tiene adónde ir.
rule-too-few-pieces = Sin piezas para dar mate
    .text = Si nadie tiene piezas suficientes para dar jaque mate, la partida acaba en tablas. No basta con el rey y un alfil, ni con el rey y un caballo.
    .example = Además de los reyes solo queda un alfil, así que son tablas.
rule-the-same-position-again = Otra vez la misma posición
    .text = Si la misma posición aparece tres veces, un jugador puede reclamar tablas. A la quinta, son tablas sin que nadie las pida.
    .example = Los caballos salen y vuelven dos veces, así que la primera posición aparece tres veces.
rule-fifty-moves = Cincuenta jugadas
    .text = Si cada jugador hace cincuenta jugadas sin capturas y sin mover ningún peón, se pueden reclamar tablas. A las setenta y cinco, son tablas sin que nadie las pida.
    .example = Esta es la jugada número cincuenta sin capturas y sin mover ningún peón.
rule-agreeing-to-a-draw = Tablas por acuerdo
    .text = Un jugador puede ofrecer tablas. Si el otro acepta, la partida termina ahí. Si no, se sigue jugando.
    .example = Los peones están bloqueados y los reyes no pueden pasar, así que los jugadores pueden acordar tablas.
