### The course, term 5.

## 41

course-using-a-pin = Aprovechar una clavada
    .aim = Ganar una pieza clavada, o lo que parece defender.
    .learnt = Una pieza clavada no puede huir, y defiende mal.
    .note = La clavada suele ser solo el principio. Se aprovecha de dos maneras: atacando otra vez la pieza clavada, o capturando lo que finge defender. Verás cambios igualados que deshacen la clavada.
    .away = Monta una clavada. Tu pareja añade una pieza blanca que gane la pieza clavada. Luego tú añades una negra que la salve.
    .lookout = Si te clavan una pieza, desclávala pronto.
course-using-a-pin-a = No captures todavía
    .words = El caballo está clavado. Capturarlo ahora sería un cambio igualado. No puede huir, así que hay tiempo de traer ayuda.
    .note = El mejor ayudante es el más barato.
    .after-1 = Se suma un peón.
    .after-3 = Un caballo a cambio, como mucho, de un peón.
course-using-a-pin-b = Un falso defensor
    .words = El peón de f7 parece defender al caballo. ¿Lo defiende?
    .note = Que alguien intente recapturar y explique por qué no se puede.
    .after-1 = El peón está clavado y no puede recapturar.
course-using-a-pin-find = No puede huir
    .words = Busca la clavada que ya existe. ¿Cómo la aprovechas?
    .note = Que muestren primero la línea de la clavada. Contad qué gana y qué entrega una captura inmediata.

## 42

course-remove = Eliminar al defensor
    .aim = Capturar primero al guardián, y luego el premio.
    .learnt = Si un defensor te estorba, captúralo.
    .note = Enseña esta frase: «Me gustaría capturar eso, pero lo defiende esta pieza». Su segunda mitad indica la primera jugada. Verás las dos capturas en el orden equivocado.
    .away = Coloca una pieza con un atacante y un defensor. Tu pareja añade una pieza que pueda cambiarse por el defensor, y lo juega.
    .lookout = ¿Cuál de tus piezas tiene un solo defensor?
course-remove-a = Primero el guardián
    .words = A la torre le gustaría capturar el alfil, pero lo defiende el caballo.
    .note = Pregunta quién puede capturar el caballo, y cuánto cuesta.
    .after-1 = Un cambio igualado, pero ya no hay guardián.
    .after-3 = Ahora el alfil cae sin más.
course-remove-b = El guardián de una casilla
    .words = Solo el caballo impide el mate en h7.
    .note = A las negras les conviene no recapturar, y se quedan con un caballo de menos.
    .after-1 = Ya no hay guardián. Si las negras recapturan…
    .after-3 = …es mate.
course-remove-find = ¿Quién estorba?
    .words = ¿Qué te gustaría capturar? ¿Quién lo defiende?
    .note = Que la clase diga la frase entera antes de mover.

## 43

course-lure-away = La desviación
    .aim = Apartar a un defensor de su tarea.
    .learnt = Una pieza con dos tareas no puede cumplir las dos.
    .note = Si no se puede capturar al guardián, se le ofrece algo que tenga que capturar. La primera jugada suele parecer un error, así que deben contar hasta el final. A muchos les dará miedo.
    .away = Un alumno vigila dos sillas separadas. Otros dos quieren sentarse. ¿Qué pasa cuando el primero va hacia una silla?
    .lookout = ¿Tiene alguna de tus piezas dos tareas?
course-lure-away-a = Dos tareas
    .words = El peón de e6 defiende al caballo y al alfil. Solo puede recapturar una vez.
    .note = Que la clase nombre las dos tareas.
    .after-1 = Un cambio igualado, si el peón recaptura…
    .after-3 = …pero entonces abandona al alfil.
course-lure-away-b = Hasta el rey
    .words = Solo el rey defiende a la dama. ¿Se le puede apartar?
    .note = Pregunta qué otra cosa pueden hacer las negras tras el jaque. Nada.
    .after-1 = Su única jugada es capturar.
    .after-3 = Una dama y un peón por un alfil.
course-lure-away-find = Demasiado trabajo
    .words = Busca un defensor con demasiado trabajo. Luego dale más.
    .note = Pregunta por cada pieza rival: «¿Cuál es su tarea?».

## 44

course-push-and-pull = Echar y atraer
    .aim = Echar a un defensor de su casilla, o atraer un objetivo a otra.
    .learnt = Si una pieza estorba a tu plan, oblígala a moverse.
    .note = Las dos ideas empiezan con un deseo: «Ojalá esa pieza no estuviera ahí», u «Ojalá estuviera aquí». Que digan primero el deseo. Muchos se rinden si el doble aún no existe.
    .away = Monta un doble de caballo. Luego retrocede dos jugadas, de modo que un sacrificio atraiga un objetivo a su casilla. Que lo resuelva otra pareja.
    .lookout = Pide un deseo: ¿dónde querrías tener al rey o a la dama del rival?
course-push-and-pull-a = Échalo
    .words = El caballo impide el mate en h7. No se puede capturar, pero sí atacar.
    .note = El peón es el mejor para echar a una pieza, porque contra él no sirve proteger.
    .after-1 = Si el caballo huye, es mate.
    .after-2 = Así que las negras paran el mate y pierden el caballo.
course-push-and-pull-b = Atráela
    .words = ¡Ojalá la dama estuviera en d8! Entonces el caballo daría un doble a rey y dama.
    .note = Contad hasta el final: las blancas entregan 5 y ganan 9.
    .after-1 = El cebo.
    .after-3 = El deseo se ha cumplido.
    .after-5 = Una dama por una torre.
course-push-and-pull-find = Empuja
    .words = Un defensor te estropea el plan. Haz que se vaya.
    .note = Pregunta primero qué se podría capturar si no estuviera ese defensor.
course-push-and-pull-pull = Atrae
    .words = ¿Dónde querrías tener un objetivo? Paga para llevarlo allí.
    .note = Que digan el deseo en voz alta. Luego contad qué se entrega y qué se recupera.

## 45

course-double-check = El jaque doble
    .aim = Dar jaque con dos piezas a la vez.
    .learnt = Contra un jaque doble solo sirve mover el rey.
    .note = Ninguna jugada puede capturar o tapar a la vez las dos piezas que dan jaque. Por eso las dos piezas pueden quedar donde podrían capturarlas. Muchos descartarán la jugada justo por eso.
    .away = Pon una torre blanca en e1, un caballo blanco en e4 y el rey negro en e8. Encuentra los dos jaques dobles. Luego prueba con un alfil en e4.
    .lookout = ¿Hay algo escondido en línea con tu rey?
course-double-check-a = El rey debe moverse
    .words = El caballo tapa a la torre. ¿Puede saltar y dar jaque él también?
    .note = Que alguien intente capturar el caballo con el peón. La torre seguiría dando jaque.
    .after-1 = ¡Jaque doble! El peón no puede capturar.
    .after-3 = Y el caballo atacaba además a la dama.
course-double-check-b = ¿Y si no puede moverse?
    .words = Este rey no tiene ninguna casilla libre fuera de la columna de la torre.
    .note = La dama podría capturar el caballo o tapar la torre, pero no las dos cosas.
    .after-1 = Jaque doble, y mate.
course-double-check-find = Dos a la vez
    .words = Una de tus piezas tapa a otra. ¿Hacia dónde debe ir?
    .note = Que muestren primero la línea escondida. Deja probar un jaque simple, para ver cómo se para.

## 46

course-trapping = Atrapar una pieza
    .aim = Ganar una pieza que no tiene adónde ir.
    .learnt = Mira primero adónde puede huir. Si no tiene salida, atácala.
    .note = Es como un mate, pero a otra pieza. Buscad en los bordes, y entre las piezas que han comido un peón lejos de casa. Verás ataques que solo empujan la pieza a un lugar seguro.
    .away = Tu pareja tiene un caballo, y tú una dama y una torre. Jugad por turnos. ¿Cuántas jugadas necesitas para cazarlo?
    .lookout = Antes de meterte muy adentro, busca el camino de vuelta.
course-trapping-a = En el borde
    .words = Sus propios peones le quitan dos casillas al caballo. Los peones blancos vigilan las otras dos.
    .note = Que la clase nombre las cuatro y diga qué falla en cada una.
    .after-1 = Está atacado, y no tiene casilla segura.
course-trapping-b = Cierra antes la puerta
    .words = El alfil se ha comido un peón en el rincón. ¡No lo ataques todavía!
    .note = Pregunta adónde huiría si se le atacara ya.
    .after-1 = La puerta está cerrada.
    .after-3 = Ahora el rey va a por él. Como mucho se llevará un peón.
course-trapping-find = Sin salida
    .words = ¿Qué pieza rival podría quedarse sin casillas seguras?
    .note = Empezad por las piezas del borde. Pregunta cuántas salidas tiene cada una, y si una sola jugada puede cerrarlas.

## 47

course-in-between = La jugada intermedia
    .aim = Hacer antes algo más fuerte, y capturar después.
    .learnt = Antes de la captura evidente, busca un jaque que vaya primero.
    .note = Los niños recapturan al instante, sin pensar. Un jaque, o una amenaza mayor, deja la captura para la jugada siguiente. Verás intermedias que dejan escapar el premio.
    .away = Jugad con esta regla: antes de cada captura, pon las manos en la mesa y di todos tus jaques. Solo entonces puedes capturar.
    .lookout = Cuando veas una buena jugada, busca otra mejor.
course-in-between-a = Seguirá ahí
    .words = Las negras acaban de capturar en d1. Las blancas pueden recapturar ya. Pero ¿hay algo que hacer antes?
    .note = Pregunta por qué la torre negra no puede escapar mientras tanto.
    .after-1 = Primero un caballo, con jaque.
    .after-3 = Y después, la torre de todos modos.
course-in-between-b = Cada cosa a su tiempo
    .words = Las blancas pueden capturar el caballo. Pero su propia torre está colgando.
    .note = Que la clase calcule qué juegan las negras si el peón captura ya.
    .after-1 = La torre se cambia, con jaque.
    .after-3 = Ahora se puede capturar el caballo con calma.
course-in-between-find = No tan deprisa
    .words = Puedes capturar algo ya. ¿Es mejor otro orden?
    .note = Que digan los dos órdenes hasta el final, con sus puntos.

## 48

course-back-rank = La última fila
    .aim = Aprovechar una última fila débil, y cuidar la propia.
    .learnt = Si un rey no tiene aire, cuenta los defensores de su última fila.
    .note = Este mate decide muchísimas partidas infantiles. La clase lo conoce en una jugada; hoy hay que superar o desviar antes a los defensores. Muchos olvidarán su propia última fila.
    .away = Colocad dos reyes enrocados, cada uno con torre y tres peones, y jugad. Quien deje la última fila sin dar aire a su rey verá pronto por qué no debía.
    .lookout = Antes de sacar tu última torre, dale aire a tu rey.
course-back-rank-a = Pocos defensores
    .words = Dos piezas atacan e8, y solo una la defiende.
    .note = Si termina en mate, los puntos no cuentan.
    .after-1 = Hasta la dama puede ir delante.
    .after-3 = Jaque mate.
course-back-rank-b = Un guardián que no puede irse
    .words = La torre parece defender a la dama. Pero hace falta en casa.
    .note = A las negras les conviene no recapturar, y se quedan sin dama.
    .after-1 = Si la torre recaptura…
    .after-3 = …nadie vigila la última fila.
course-back-rank-find = Sin aire
    .words = Cuenta quién ataca la última fila y quién la defiende.
    .note = Pregunta qué puede interponerse, y si queda defendido ahí.

## 49

course-mate-pictures = Mates famosos
    .aim = Reconocer el dibujo de los mates más famosos.
    .learnt = Si conoces el dibujo, encontrarás las jugadas que llevan a él.
    .note = Los nombres no importan, pero a los niños les encantan. En cada posición final, pregunta por la tarea de cada pieza. Muchos no reconocerán el dibujo si está girado.
    .away = Mira diez segundos uno de los mates de hoy. Luego móntalo de memoria en un tablero, en otra esquina.
    .lookout = ¿Te recuerda el rincón del rey rival a algún dibujo de mate?
course-mate-pictures-a = El mate de Anastasia
    .words = El caballo vigila g8 y g6. ¡Ojalá estuviera abierta la columna h!
    .note = Pregunta qué pieza podría dar jaque en la columna h.
    .after-1 = La dama la abre.
    .after-3 = Caballo y torre: mate en la banda.
course-mate-pictures-b = El mate de Boden
    .words = Un alfil vigila las casillas oscuras. El otro necesita una entrada.
    .note = Suele ocurrirle a un rey que ha enrocado largo.
    .after-1 = El peón tiene que capturar.
    .after-3 = Los dos alfiles se cruzan como unas tijeras.
course-mate-pictures-c = El mate de la coz
    .words = La dama y el caballo bailan juntos. Todas las jugadas son jaque.
    .note = La clase vio el final el año pasado. Así es como se llega a él.
    .after-3 = Jaque doble. Si el rey fuera a f8, la dama le daría mate.
    .after-5 = El rey no puede capturar, así que debe hacerlo la torre.
    .after-7 = Asfixiado por sus propias piezas.
course-mate-pictures-find = Busca el dibujo
    .words = Algunos ya los conoces, y otros son nuevos. ¿Qué casillas están ya cerradas?
    .note = Después, que la clase ponga nombre a cada dibujo nuevo.

## 50

course-longer-mates = Mate en dos y en tres
    .aim = Calcular un mate forzado antes de mover.
    .learnt = Mira todos los jaques, y todas las respuestas a cada uno.
    .note = Los jaques dejan pocas respuestas, así que un niño puede ver hasta el final. Que digan toda la variante antes de tocar una pieza. Después vienen una partida famosa y el repaso.
    .away = Uno se pone de espaldas al tablero. El otro le dicta un mate en dos, jugada a jugada. ¿Sabes decir dónde queda cada pieza al final?
    .lookout = Si el rey rival tiene pocas casillas, prueba de cabeza todos los jaques.
course-longer-mates-a = Una sola respuesta
    .words = El alfil vigila g8. ¿Qué jaque obliga a las negras a abrir la columna h?
    .note = Pregunta quién puede usar esa columna cuando se abra.
    .after-1 = El peón tiene que capturar.
    .after-3 = Y la columna está abierta.
course-longer-mates-b = Empieza por el final
    .words = La dama daría mate en h7. ¿Cómo llega allí, siempre con jaque?
    .note = Pensad al revés: primero el dibujo, luego las jugadas.
    .after-1 = La torre deja paso y atrae al rey a la columna.
    .after-3 = Ella llega con jaque.
    .after-5 = Ese era el dibujo.
course-longer-mates-find = Hasta el final
    .words = Dilo todo antes: yo voy ahí, él va allí, y entonces…
    .note = Que un alumno haga de defensor y busque una salida.
course-longer-mates-c = Réti contra Tartakower
    .words = Dos jóvenes maestros jugaron esta partida en Viena, en 1910. Réti llevaba las blancas.
    .note = Pregunta quién ha desarrollado más piezas, y qué rey está más seguro.
    .after-16 = Las negras han ganado un caballo. ¡Pero mira la columna d!
