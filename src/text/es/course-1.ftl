### The course, term 1.

## 1

course-board = El tablero
    .aim = Encontrar cualquier casilla por su nombre.
    .note = Da a cada pareja un tablero de verdad, con una casilla clara en la esquina derecha. Cinco minutos para explicar, quince para resolver y diez para la carrera. Av Pág lo hace todo, y muestra la respuesta cuando la necesitas.
course-board-a-land-of-64-squares = Un reino de 64 casillas
    .words = El ajedrez se juega en 64 casillas, claras y oscuras. Gira tu tablero para que la esquina de tu mano derecha sea clara.
    .note = Di: «¡Casilla blanca, a la derecha!». Date una vuelta y mira: más o menos la mitad de los tableros estarán mal puestos.
course-board-files = Las columnas
    .words = Una línea que sube por el tablero es una columna. Cada columna tiene una letra. Esta es la columna e.
    .note = Que todos suban con el dedo por la columna e, y luego por la columna a y la columna h.
course-board-ranks = Las filas
    .words = Una línea que va de lado a lado es una fila. Cada fila tiene un número. Esta es la fila 4.
    .note = Los niños confunden las dos palabras durante semanas. No pasa nada, mientras sepan encontrar la casilla.
course-board-every-square-has-a-name = Cada casilla tiene su nombre
    .words = La columna e y la fila 4 se cruzan en una casilla. Se llama e4: primero la letra y luego el número.
    .note = Di: «Es como la calle y el número de una casa». Alguno dirá «4e»: dale la vuelta con cariño.
course-board-diagonals = Las diagonales
    .words = Una línea inclinada es una diagonal. Sus casillas se tocan por las esquinas, y todas son del mismo color.
    .note = Pregunta de qué color son las casillas de cada una de las dos flechas.
course-board-the-postman = El cartero
    .words = El cartero tiene que entregar un paquete. Ve de lado hasta la letra y luego sube hasta el número.
    .note = Que salga un niño a la pizarra mientras los demás señalan en sus tableros. Suelen confundir la b y la d.
course-board-a-whole-file = Una columna entera
    .words = Encuentra todas las casillas de la columna c.
    .note = Que la clase diga cada nombre en voz alta: c1, c2, c3, etcétera.
course-board-a-whole-rank = Una fila entera
    .words = Encuentra todas las casillas de la fila 7.
    .note = El número es siempre el mismo, y cambia la letra.
course-board-the-four-corners = Las cuatro esquinas
    .words = Encuentra las cuatro esquinas y di cómo se llaman.
    .note = Pregunta cuáles son las dos claras: a8 y h1.
course-board-the-centre = El centro
    .words = Las cuatro casillas que están justo en medio son el centro. Encuéntralas y di cómo se llaman.
    .note = Serán las mejores casillas para casi todas las piezas.
course-board-up-the-slope = Cuesta arriba
    .words = Una diagonal empieza en el círculo y sube hacia la derecha. Encuentra sus otras casillas.
    .note = Alguno resbalará a una casilla clara. Di: «No cambies de color».
course-board-buried-treasure = El tesoro enterrado
    .words = Para llegar al tesoro, sube tres casillas desde el círculo y luego ve dos a la derecha. ¿Dónde hay que cavar?
    .note = Pide el nombre de la casilla antes de que nadie la señale.
course-board-from-the-other-side = Desde el otro lado
    .words = Quien juega con las negras ve el tablero al revés, ¡pero las casillas se siguen llamando igual!
    .note = Ahora las letras y los números van al revés. Los niños suelen señalar el sitio donde antes estaba la casilla.

## 2

course-pawn = El peón
    .aim = Mover el peón y capturar con él.
    .note = El peón va primero porque con peones los niños pueden jugar hoy mismo una partida de verdad. El error típico es capturar de frente. Reserva diez minutos para la guerra de peones.
course-pawn-two-teams = Dos equipos
    .words = Cada bando tiene ocho peones. Los blancos suben por el tablero, y los negros bajan. Empiezan las blancas, y después se juega por turnos.
    .note = Que las parejas coloquen esta posición. Verás peones en la primera fila.
course-pawn-the-pawn =
    .note = Di: «La primera vez, dos pasos si quieres. Después, de uno en uno».
course-pawn-nose-to-nose = Nariz con nariz
    .words = El peón no puede empujar ni saltar. Si tiene algo justo delante, se queda bloqueado.
    .note = Pon a dos niños nariz con nariz, y que intenten seguir caminando.
    .after-1 = El peón blanco da dos pasos.
    .after-2 = El peón negro también. Ahora ninguno puede moverse.
course-pawn-taking = Capturar
    .words = El peón camina recto, pero captura dando un paso adelante en diagonal.
    .note = Di: «Camina de frente y come de lado». El peón capturado sale del tablero.
    .after-1 = El peón blanco ocupa el lugar del peón negro.
course-pawn-one-step-or-two = ¿Un paso o dos?
    .words = ¿Sigue este peón en su casilla de salida?
    .note = Pregunta primero hacia dónde camina. Los peones blancos salen de la fila 2, y los negros, de la fila 7.
course-pawn-walk-or-take = ¿Caminar o capturar?
    .words = Mira de frente, y luego las dos esquinas de delante.
    .note = Algún peón querrá capturar de frente o hacia atrás. La pizarra explica por qué no puede.
course-pawn-snap = ¡Ñam!
    .words = Solo un peón puede capturar. ¿Ves cuál?
    .note = Recorre los peones de izquierda a derecha, y pregunta en cada uno: «¿Este puede comer?».
course-pawn-pawn-race = Carrera de peones
    .words = Detente en todas las estrellas. Usa el paso doble cuando te convenga.
    .note = Una estrella solo cuenta si el peón se detiene en ella. Si le pasa por encima, no la recoge.

## 3

course-rook = La torre
    .aim = Mover la torre en línea recta y capturar con ella.
    .note = La torre es la pieza más fácil, así que deja participar a muchos niños. Verás torres que saltan peones o que doblan una esquina en una sola jugada.
course-rook-straight-lines = Líneas rectas
    .words = Esta pieza parece la torre de un castillo. Se desliza por una columna o por una fila, tan lejos como quiera.
    .note = Que los niños estiren los brazos como un signo de sumar.
course-rook-the-rook =
    .note = Pregunta: «¿Puede caer encima de su propio peón? ¿Puede saltarlo?». No y no.
course-rook-the-rook-takes = La torre captura
    .words = La torre captura igual que se mueve. Se queda en la casilla de la pieza capturada.
    .note = Los niños querrán barrer dos peones en una jugada. Di: «De uno en uno».
    .after-1 = El peón de g3 ya no está. La torre no puede seguir hasta h3 en la misma jugada.
course-rook-round-the-corner = A la vuelta de la esquina
    .words = La torre no puede girar en mitad de una jugada. Para llegar al círculo necesita dos.
    .note = Pide el otro camino: de lado hasta f2, y luego hacia arriba.
course-rook-where-can-it-go = ¿Adónde puede ir?
    .words = Mira en las cuatro direcciones, hasta que algo te cierre el paso.
    .note = Un peón de su color la frena una casilla antes. A uno del otro color puede capturarlo.
course-rook-hungry-rook = La torre hambrienta
    .words = Mira a lo largo de la columna, y luego a lo largo de la fila.
    .note = Alguno capturará en diagonal. Pon una regla sobre las líneas de la torre.
course-rook-star-tracks = El tren de las estrellas
    .words = Piensa todo el viaje antes de mover.
    .note = Una estrella solo cuenta si la torre se detiene en ella. Pregunta «¿Cuántas jugadas?» antes de que nadie lo intente.
course-rook-mind-the-guards = Cuidado con los guardias
    .words = Estos peones son guardias. No los captures, y no te detengas donde puedan capturarte.
    .note = Que la clase señale primero las casillas que vigila cada guardia.

## 4

course-bishop = El alfil
    .aim = Mover el alfil por las diagonales.
    .note = Las diagonales cuestan más de ver que las líneas rectas. Que los niños deslicen el alfil despacio y digan el color de cada casilla. A menudo se les irá al otro color.
course-bishop-the-bishop =
    .note = Que los niños crucen los brazos en forma de X.
course-bishop-one-for-each-colour = Uno para cada color
    .words = Cada bando tiene dos alfiles. Uno vive en las casillas claras, y el otro, en las oscuras. Nunca pueden chocar.
    .note = Pregunta: «Si tus dos alfiles están en casillas claras, ¿qué ha pasado?». Uno ha resbalado.
course-bishop-the-bishop-takes = El alfil captura
    .words = El alfil no puede saltar. Puede capturar una pieza rival que esté en su diagonal, si no hay nada en medio.
    .note = Pregunta por qué el peón de c6 está a salvo de este alfil mientras siga ahí: está en una casilla clara.
    .after-1 = ¡Capturado! El peón de c6 está en una casilla clara, adonde este alfil nunca podrá ir.
course-bishop-zigzag = Zigzag
    .words = Para subir recto por el tablero, el alfil tiene que ir en zigzag.
    .note = Que un niño trace otro zigzag de c1 a c7, pasando por f4.
course-bishop-slanting-roads = Caminos inclinados
    .words = Sigue cada diagonal hasta el final. ¡Acuérdate de las que van hacia atrás!
    .note = Las diagonales hacia atrás son las que se les olvidan.
course-bishop-sharp-eyes = Vista de lince
    .words = ¿Qué pieza está en la diagonal de un alfil, sin nada en medio?
    .note = Di: «Mira primero el color de la casilla. Solo puede capturar las piezas que estén en ese color».
course-bishop-zigzag-stars = Estrellas en zigzag
    .words = No te salgas de tu color, y piensa todo el viaje.
    .note = Que los niños lo prueben antes en sus tableros.
course-bishop-two-bishops-two-colours = Dos alfiles, dos colores
    .words = ¿Qué alfil puede llegar a cada estrella?
    .note = Separa primero las estrellas por el color de su casilla. Cada alfil recoge las suyas.

## 5

course-queen = La dama
    .aim = Mover la dama como una torre o como un alfil.
    .note = La dama no es nada nuevo: es la pieza de la semana pasada y la de la anterior, juntas. Verás damas que saltan piezas o que cambian de dirección a medio camino.
course-queen-a-rook-and-a-bishop = Una torre y un alfil
    .words = Aquí tienes una torre y un alfil. ¿Y si una sola pieza pudiera moverse como los dos?
    .note = Pide a la clase que nombre cada pieza y que muestre con los brazos cómo se mueve.
course-queen-the-queen =
    .note = Cuenta con la clase las ocho direcciones.
course-queen-strong-but-no-jumper = Es fuerte, pero no salta
    .words = Ni siquiera la dama puede saltar. Elige una línea, recta o diagonal, y no puede pasar por encima de ninguna pieza.
    .note = Pregunta por qué no puede capturar la torre de d8.
    .after-1 = La torre de d8 estaba escondida detrás de un peón, pero el alfil no.
course-queen-eight-directions = Ocho direcciones
    .words = Gira a su alrededor como la aguja de un reloj, de dirección en dirección.
    .note = Encarga cada dirección a un niño distinto.
course-queen-whats-on-the-menu = ¿Qué hay de comer?
    .words = La dama tiene hambre.
    .note = Señalarán alguna pieza que está cerca de ella, pero en ninguna de sus líneas.
course-queen-just-one-bite = Un solo bocado
    .words = Solo se puede capturar una pieza. Mira también a lo lejos.
    .note = Las jugadas largas hacia atrás son las más difíciles de ver.
course-queen-the-queens-necklace = El collar de la dama
    .words = ¿Recto o en diagonal? Elige el camino más rápido.
    .note = Busca un camino en el que cada jugada caiga en una estrella.
course-queen-past-the-guards = Esquiva a los guardias
    .words = No captures a ningún guardia, y no te detengas donde puedan capturarte.
    .note = Busca primero las casillas que vigilan los guardias.

## 6

course-knight = El caballo
    .aim = Saltar con el caballo.
    .note = Es el movimiento más difícil de aprender, así que ve despacio. En cada salto, todos a coro: «un, dos y al lado». El caballo siempre cae en el otro color, y así se descubre enseguida un despiste.
course-knight-one-two-and-turn = Un, dos y al lado
    .words = El caballo dibuja una L. Avanza dos casillas en línea recta, y luego una hacia un lado.
    .note = Que los niños hagan el movimiento caminando por las baldosas.
    .after-1 = ¡Un, dos y al lado! Ha salido de una casilla oscura y cae en una clara.
course-knight-the-knight =
    .note = Las ocho casillas de llegada forman una rueda. Pregunta de qué color son todas.
course-knight-it-takes-where-it-lands = Captura donde cae
    .words = El caballo solo captura en la casilla donde cae. A las piezas que salta no les pasa nada.
    .note = Los niños querrán quitar los peones que salta, como en el juego de las damas.
    .after-1 = Ha capturado la torre. Los dos peones siguen ahí.
course-knight-count-the-jumps = Cuenta los saltos
    .words = En la esquina, el caballo tiene pocos saltos. En el centro tiene muchos.
    .note = Después pregunta dónde le gustaría vivir a un caballo.
course-knight-hop-and-snap = Salta y come
    .words = No basta con estar cerca. Tiene que estar a salto de caballo.
    .note = Señalarán la pieza que está justo al lado del caballo.
course-knight-stepping-stones = De piedra en piedra
    .words = Salta de estrella en estrella. A veces tendrás que pasar por una casilla vacía.
    .note = Si la clase se atasca, piensa al revés: ¿desde dónde llegaría el caballo a esa estrella?
course-knight-so-near-and-yet-so-far = Tan cerca y tan lejos
    .words = La estrella está muy cerca, pero el caballo no puede llegar caminando.
    .note = Para ir a la casilla de al lado necesita tres saltos. Para ir dos casillas en diagonal, cuatro.

## 7

course-king = El rey
    .aim = Mover el rey sin peligro y colocar todas las piezas.
    .note = La idea nueva es que el rey nunca puede ponerse donde podrían capturarlo. Los niños querrán comerse el rey del otro: di «Vuelve a ponerlo, esa jugada no vale». Después, que cada pareja coloque el tablero entero.
course-king-the-king =
    .note = Que todos den un pasito muy majestuoso.
course-king-never-into-danger = Nunca hacia el peligro
    .words = El rey nunca puede pisar una casilla donde podrían capturarlo. La torre vigila toda la columna d, así que él no puede entrar ahí.
    .note = Esto no pasa con ninguna otra pieza. Las demás pueden meterse en peligro, aunque sea una tontería.
course-king-kings-keep-their-distance = Los reyes guardan las distancias
    .words = Los dos reyes nunca pueden estar juntos. Siempre queda un hueco entre ellos.
    .note = Pregunta por qué: cada uno se estaría metiendo en peligro.
course-king-setting-up =
    .note = Haz una carrera por parejas para colocar las piezas. Verás cambiados el rey y la dama, o los caballos y los alfiles.
course-king-one-small-step = Un pasito
    .words = El rey da un solo paso, y nunca pisa a una pieza suya.
    .note = Gira a su alrededor como la aguja de un reloj.
course-king-is-it-safe = ¿Hay peligro?
    .words = Antes de cada paso, pregúntate: ¿podrían capturarlo ahí?
    .note = Traza primero las líneas de las piezas rivales. Luego mira qué queda.
course-king-the-king-bites-back = El rey también come
    .words = El rey puede capturar una pieza, pero solo si después nadie puede capturarlo a él.
    .note = Querrán capturar con el rey una pieza protegida por una compañera. La pizarra muestra cuál la protege.
course-king-a-royal-walk = El paseo del rey
    .words = Los pasos en diagonal son tan rápidos como los rectos. Si hay guardias, no pises donde puedan capturarte.
    .note = Cuenta los pasos en voz alta con la clase.
course-king-who-has-swapped-places = ¿Quién se ha cambiado de sitio?
    .words = Hay dos piezas mal colocadas. Encuentra las dos.
    .note = Di: «Torre, caballo y alfil, de la esquina hacia dentro. La dama, en su color».

## 8

course-taking = Capturar piezas
    .aim = Ver todas las piezas que puedes capturar.
    .note = Los principiantes ganan cuando ven las capturas. Enseña hoy un solo hábito: antes de cada jugada, señalar cada pieza propia y preguntarse qué puede capturar. Se les escaparán las jugadas largas y las que van hacia atrás.
course-taking-taking-a-piece =
    .note = «Capturar» y «comer» significan lo mismo. A diferencia del juego de las damas, capturar no es obligatorio.
course-taking-how-a-pawn-captures =
    .note = El peón es la única pieza que no captura igual que se mueve.
course-taking-ask-every-piece = Pregunta a cada pieza
    .words = Pregunta a tus piezas una por una. Torre, ¿puedes capturar? No. ¿Caballo? No. ¿Alfil? ¡Sí!
    .note = Hazlo en voz alta, y que la clase responda por cada pieza.
    .after-1 = El alfil estaba lejos, pero no le quitaba ojo a la torre.
course-taking-one-hunter = Un solo cazador
    .words = Sigue los movimientos de esta pieza en todas las direcciones.
    .note = Pide primero el número: «¿Cuántas puede capturar?». Que los niños lo indiquen con los dedos.
course-taking-the-whole-team = Todo el equipo
    .words = Solo una de tus piezas puede capturar algo. Pregúntales una por una.
    .note = No dejes que el más rápido lo diga en voz alta. Espera a que la mitad levante la mano.
course-taking-in-a-crowd = Entre la multitud
    .words = Ahora hay más piezas, pero sigue habiendo una sola captura.
    .note = Propón un orden: dama, torres, alfiles, caballos, peones y rey.

## 9

course-attacking = Atacar
    .aim = Crear una amenaza y ver las del rival.
    .note = Una pieza ataca lo que podría capturar en su próxima jugada. El hábito de hoy: cuando mueva el rival, preguntarse «¿Qué ataca ahora esa pieza?». Los niños solo miran sus propios planes, así que se les olvidará.
course-attacking-i-could-take-you = ¡Que te como!
    .words = Una pieza ataca a otra cuando podría capturarla en la próxima jugada. La torre todavía no ataca nada. ¡Fíjate!
    .note = Pregunta primero: «¿Adónde podría ir la torre para mirar al caballo?».
    .after-1 = Ahora la torre ataca al caballo.
    .after-2 = El caballo ha visto el peligro y se ha ido de un salto.
course-attacking-two-against-one = Dos contra uno
    .words = Varias piezas pueden atacar el mismo objetivo. El alfil y el caballo atacan los dos al peón de d5.
    .note = Pregunta por qué la torre no ataca también d5: su propio peón está en medio.
course-attacking-what-does-it-want = ¿Qué quiere?
    .words = Después de cada jugada de tu rival, detente y pregúntate: ¿qué ataca ahora esa pieza?
    .note = Que la clase diga la pregunta en voz alta. Es la frase más útil del curso.
    .after-1 = El alfil se ha movido. ¿Qué quiere? ¡Ataca a la torre!
course-attacking-who-is-attacking = ¿Quién ataca?
    .words = Empieza en el círculo y mira hacia fuera por todas las líneas. Luego busca caballos.
    .note = Señalarán alguna pieza que apunta bien, pero tiene el camino tapado.
course-attacking-danger = ¡Peligro!
    .words = Mira el tablero con los ojos de tu rival.
    .note = Repasa las piezas rivales de una en una, y sigue sus líneas.
course-attacking-take-aim = Apunta bien
    .words = Prepárate para capturar, pero no captures todavía.
    .note = Piensa al revés: pon un dedo en el objetivo y muévelo como si fuera tu pieza.

## 10

course-defending = Defender
    .aim = Proteger tus piezas y capturar las que nadie defiende.
    .note = Una pieza está defendida cuando una compañera podría recapturar en su casilla. Casi todas las partidas infantiles se deciden por piezas que quedan sin defensa. Los niños capturan todo lo que pueden, sin preguntarse quién recaptura.
course-defending-if-you-take-me = Si me comes…
    .words = El peón de e6 defiende al caballo. Si la torre captura el caballo, el peón captura la torre.
    .note = Di: «Si tú me comes, mi amigo te come a ti».
    .after-1 = La torre captura el caballo…
    .after-2 = …y el peón recaptura. ¡Ay!
course-defending-a-free-gift = Un regalo
    .words = Nadie defiende al alfil. Las blancas pueden capturarlo sin perder nada.
    .note = Pregunta: «¿Quién podría recapturar?». Nadie.
    .after-1 = Un alfil entero, y gratis.
course-defending-four-ways-to-be-safe = Cuatro maneras de salvarse
    .words = La torre ataca al alfil. El alfil puede huir. Un amigo puede defenderlo, o ponerse en medio. La cuarta manera es capturar al atacante, pero aquí nadie puede.
    .note = Que la clase una cada flecha con su manera: el alfil huye, la torre defiende, el caballo se pone en medio. En d4, el peón defiende al caballo.
course-defending-who-is-the-bodyguard = ¿Quién es el guardaespaldas?
    .words = Imagina que capturan la pieza del círculo. ¿Quién podría recapturar?
    .note = Ayuda quitar la pieza de un tablero de verdad y poner en su lugar una del otro color.
course-defending-all-alone = Sin compañía
    .words = Algunas piezas no tienen ningún amigo que las cuide.
    .note = Pregunta pieza por pieza: «¿Quién defiende a esta?».
course-defending-which-one-is-free = ¿Cuál sale gratis?
    .words = Puedes capturar dos piezas, pero una es una trampa. Captura la que nadie defiende.
    .note = Antes de cada intento pregunta: «¿Quién recaptura?». Los intentos fallidos se juegan en la pizarra, así que deja que ocurran.
course-defending-rescue = ¡Al rescate!
    .words = Una de tus piezas está atacada. Encuéntrala y llévala a una casilla segura.
    .note = Pregunta primero qué pieza está en peligro. Luego comprueba cada casilla a la que podría huir.
    .solved = Otra vez a salvo.

## 11

course-values = Buenos cambios
    .aim = Contar puntos y cambiar solo cuando sales ganando.
    .note = Los puntos orientan en los cambios, pero no deciden quién gana. Que los repitan a coro: 1, 3, 3, 5, 9. A los niños les dará miedo cualquier cambio, incluso el de un peón por una dama.
course-values-what-is-it-worth = ¿Cuánto vale?
    .words = El peón vale 1 punto. El caballo vale 3, igual que el alfil. La torre vale 5, y la dama, 9.
    .note = Escribe los números donde puedan quedarse a la vista. El rey no tiene precio, porque nunca se captura.
course-values-a-good-swap = ¿Un caballo por una torre?
    .words = La torre está defendida. ¿Le conviene al caballo capturarla de todos modos?
    .note = Cuenta en voz alta: «Ganamos 5, damos 3».
    .after-1 = Las blancas ganan 5 puntos…
    .after-2 = …y dan 3. Salen ganando 2 puntos: un buen cambio.
course-values-a-bad-swap = ¿Una dama por una torre?
    .words = La dama puede capturar una torre. ¿Le conviene?
    .note = Haz una votación antes de mostrarlo.
    .after-1 = Las blancas ganan 5 puntos…
    .after-2 = …pero dan 9. Salen perdiendo 4 puntos: un mal cambio.
course-values-the-biggest-prize = El premio gordo
    .words = Puedes capturar más de una pieza. ¿Cuál vale más?
    .note = Antes de elegir, que la clase nombre todas las capturas, con sus puntos.
course-values-give-a-little-get-a-lot = Da poco y gana mucho
    .words = Tu rival recapturará, pero aun así sales ganando. ¡Haz la cuenta!
    .note = Pide los dos números: «¿Cuánto ganamos? ¿Cuánto damos?».
course-values-send-the-smallest = ¿Quién debe capturar?
    .words = Dos de tus piezas pueden capturar. ¿Cuál prefieres perder?
    .note = La pieza que capture caerá después, así que manda la que vale menos.
course-values-all-that-glitters = ¿Cuanto más grande, mejor?
    .words = La pieza más grande no siempre es la mejor captura. Cuenta lo que ganas y lo que das.
    .note = Querrán llevarse la torre con la dama. Así se ganan 5 y se dan 9.
