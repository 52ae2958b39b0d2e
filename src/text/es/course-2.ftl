### The course, term 2.

## 12

course-check = ¡Jaque!
    .aim = Dar jaque y ver cuándo un rey está en jaque.
    .note = El jaque es un ataque al rey. No gana la partida, y no hace falta decirlo en voz alta. Los niños querrán capturar al rey que se ha quedado en jaque: que vuelvan atrás y hagan otra jugada.
course-check-what-check-is =
    .note = Di: «Al rey no se le come. Se le avisa».
course-check-everyone-can-give-check = De cerca y de lejos
    .words = El alfil puede dar jaque desde lejos. El caballo y el peón tienen que acercarse. El rey es el único que nunca puede dar jaque.
    .note = Pregunta por qué el rey no puede: tendría que ponerse al lado del otro rey.
    .after-1 = ¡Jaque con el alfil!
    .after-2 = El rey se aparta.
    .after-3 = ¡Jaque con el caballo!
course-check-start-from-the-king = Empieza por el rey
    .words = Para encontrar un jaque, empieza por el rey rival. Sigue las líneas que salen de él. ¿Puede llegar tu torre a alguna?
    .note = Recorre con el dedo la columna y la fila.
    .after-1 = La torre llega a la fila del rey. ¡Jaque!
course-check-who-gives-check = ¿Quién da jaque?
    .words = Este rey está en jaque.
    .note = Señalarán la pieza más cercana, o una que tiene el camino tapado.
course-check-straight-at-the-king = Directo al rey
    .words = Encuentra una casilla desde la que ataques al rey.
    .note = Aquí vale cualquier jaque, aunque pierda la pieza. Después pregunta si era un jaque seguro.
course-check-up-close = Muy de cerca
    .words = El caballo y el peón tienen que acercarse para dar jaque.
    .note = Con el caballo, empieza por el rey y salta al revés.
course-check-only-one-check = Un solo jaque
    .words = Pregunta a tus piezas una por una. Solo una puede dar jaque.
    .note = Una captura también puede ser jaque.
course-check-a-hidden-check = Un jaque escondido
    .words = La pieza que se mueve no tiene por qué ser la que da jaque.
    .note = Deja que le den vueltas. Cuando el peón avanza, el alfil que está detrás ve al rey.

## 13

course-escapes = Tres salidas
    .aim = Salir del jaque: huir, tapar o capturar.
    .note = Los niños siempre huyen con el rey, aunque puedan capturar gratis al atacante. Enséñales a probar siempre las tres salidas: capturar, tapar, huir.
course-escapes-way-1-move-away =
    .note = Pregunta por qué el rey no puede ir a e7: sigue en la columna de la torre.
course-escapes-way-2-block =
    .note = Un niño hace de torre, otro de rey, y un tercero se pone en medio.
course-escapes-way-3-capture =
    .note = Muchas veces es la mejor salida, así que búscala primero.
course-escapes-a-pinned-piece =
    .note = La flecha roja es una jugada prohibida: las blancas dejarían en jaque a su propio rey. Más adelante hay una lección entera sobre esta idea.
course-escapes-run = ¡Huye!
    .words = Encuentra una casilla donde el rey esté a salvo.
    .note = Darán un paso atrás por la misma línea del jaque. La pizarra muestra que ahí sigue atacado.
course-escapes-block = ¡Tapa!
    .words = El rey no puede moverse. Pon algo en medio.
    .note = Que la clase nombre las casillas que hay entre el atacante y el rey. ¿Quién puede llegar a una?
course-escapes-take = ¡Captura!
    .words = No puedes huir ni tapar. ¿Quién puede capturar al atacante?
    .note = El jaque de un caballo nunca se puede tapar.
course-escapes-the-best-way-out = La mejor salida
    .words = Hay más de una salida. ¿Con cuál ganas algo?
    .note = Prueba las tres salidas en voz alta: capturar, tapar, huir.

## 14

course-mate = Jaque mate
    .aim = Dar jaque mate con la dama o con la torre.
    .note = El jaque mate es un jaque sin salida, y gana la partida. Los niños llaman «jaque mate» a cualquier jaque. Que se hagan siempre las tres preguntas: ¿puede huir?, ¿puede tapar?, ¿puede capturar?
course-mate-checkmate =
    .note = Haz las tres preguntas en voz alta. Al rey lo encierran sus propios peones.
course-mate-only-a-check = ¿Es jaque mate?
    .words = Parece lo mismo, pero un peón se ha movido. La torre va a dar jaque. ¿Hay salida?
    .note = Haz primero una votación.
    .after-1 = ¡Jaque! ¿Puede capturar? No. ¿Puede tapar? No. ¿Puede huir?
    .after-2 = ¡Puede huir! Así que solo era jaque.
course-mate-the-queens-hug = El beso de la dama
    .words = A la dama le gusta ponerse justo delante del rey. Necesita un amigo, para que el rey no pueda capturarla.
    .note = Señala cada casilla alrededor del rey negro y pregunta quién la vigila.
    .after-1 = ¡Jaque mate! La dama vigila todas las salidas, y su rey la defiende.
course-mate-behind-the-wall = Detrás de la muralla
    .words = El rey está encerrado por sus propios peones.
    .note = Si hay dos piezas para elegir, pregunta en cada jaque: «¿Alguien puede capturarla?».
    .solved = Es el mate del pasillo.
course-mate-a-hug-with-a-helper = Un beso con ayudante
    .words = Encuentra una casilla junto al rey donde un amigo defienda a tu dama.
    .note = Busca primero al ayudante. ¿Qué casilla vigila junto al rey?
    .solved = El rey no puede capturar la dama, porque está defendida.
course-mate-the-king-helps = El rey ayuda
    .words = Tu rey vigila algunas salidas. La torre hace el resto.
    .note = Marca las casillas que vigila el rey atacante. Forman una muralla.
    .solved = Juntos, el rey y la torre no dejan ninguna salida.
course-mate-which-check-is-mate = ¿Qué jaque es mate?
    .words = Hay varios jaques, pero solo uno es jaque mate.
    .note = Deja que se jueguen los intentos fallidos: la pizarra muestra la salida.

## 15

course-patterns = Mate con todas las piezas
    .aim = Dar jaque mate con el alfil, el caballo o el peón.
    .note = Los buenos jugadores recuerdan los mates como si fueran dibujos. Después de cada ejercicio, pregunta qué trabajo hace cada pieza. Los niños solo probarán con su pieza más grande.
course-patterns-everyone-has-a-job = Cada uno con su trabajo
    .words = Una pieza da el jaque. Las otras vigilan las puertas. Aquí la torre vigila la columna g.
    .note = Pregunta: «¿Qué puertas están ya cerradas? ¿Quién puede dar el jaque?».
    .after-1 = El alfil da el jaque, la torre vigila dos puertas, y el propio peón negro tapa la tercera.
course-patterns-no-room-to-breathe = Sin sitio para respirar
    .words = Este rey tiene demasiados amigos alrededor. Solo un caballo puede alcanzarlo.
    .note = Se llama mate de la coz.
    .after-1 = ¡Jaque mate! El jaque de un caballo no se puede tapar.
course-patterns-rook-and-knight = Torre y caballo
    .words = El caballo vigila g8. Al mismo tiempo puede defender a la torre.
    .note = Es el mate árabe, y tiene más de mil años.
    .after-1 = ¡Jaque mate! El caballo hace dos trabajos a la vez.
course-patterns-the-bishop-strikes = El golpe del alfil
    .words = ¿Qué diagonal lleva hasta el rey?
    .note = Mira primero el color de la casilla del rey. Solo puede dar jaque un alfil que vaya por ese color.
course-patterns-the-knight-strikes = El golpe del caballo
    .words = Salta al revés, desde el rey, para encontrar las casillas que dan jaque.
    .note = Si hay dos jaques, prueba los dos. Desde una de las casillas, el caballo puede tapar a su propio alfil.
course-patterns-the-smallest-hero = El héroe más pequeño
    .words = Hasta un peón puede dar jaque mate.
    .note = El peón queda junto al rey, así que necesita quien lo defienda.
course-patterns-teamwork = Trabajo en equipo
    .words = Mira primero qué puertas vigilan tus otras piezas. Luego busca el jaque.
    .note = Que la clase señale cada casilla alrededor del rey y diga quién la vigila.

## 16

course-draws = El ahogado y otras tablas
    .aim = Distinguir el ahogado del jaque mate, y saber cuándo no gana nadie.
    .note = Muchas partidas infantiles acaban en ahogado sin querer, y quien tiene más piezas lo vive como una injusticia. Enseña la pregunta que lo evita: «Si juego esto, ¿mi rival podrá mover?».
course-draws-stalemate =
    .note = Haz dos preguntas: «¿Está en jaque? ¿Puede mover?». No y no es ahogado. Sí y no es jaque mate.
course-draws-too-few-pieces =
    .note = Que las parejas intenten montar un jaque mate solo con rey y alfil. No se puede.
course-draws-again-and-again = Una y otra vez
    .words = Si la misma posición aparece tres veces, un jugador puede reclamar tablas. Las blancas tienen menos puntos, así que dan jaque sin parar.
    .note = Los jugadores también pueden acordar tablas. Y se pueden reclamar tras cincuenta jugadas de cada uno sin capturas y sin mover ningún peón.
    .after-1 = ¡Jaque!
    .after-2 = La única jugada.
    .after-3 = ¡Jaque!
    .after-4 = La única jugada. Estamos como al principio: van dos veces.
    .after-8 = Tres veces. Son tablas.
course-draws-stalemate-or-not = ¿Ahogado o no?
    .words = Parece rey ahogado, pero no lo es.
    .note = Solo hay ahogado si no puede moverse ninguna pieza. Los niños mirarán solo al rey.
course-draws-mate-not-stalemate = Mate, no ahogado
    .words = ¡Cuidado! Una mala jugada, y adiós a la victoria.
    .note = Pide a alguien que encuentre también el ahogado y lo juegue, para que la clase vea las dos cosas.
course-draws-the-last-pawn = El último peón
    .words = Ese peón está a punto de llegar al final y convertirse en dama. ¡Salva la partida!
    .note = Sin el peón no quedan piezas suficientes para dar mate. Por eso vale la pena dar lo que sea por él.
    .solved = Ya no puede ganar nadie. Hacer tablas es mucho mejor que perder.
course-draws-the-great-escape = La gran escapada
    .words = Vas perdiendo, pero tu rey no puede moverse. ¿Y si no tuvieras nada más que mover?
    .note = Este es difícil. Pista: entrega la dama con jaque, de modo que haya que capturarla.
    .solved = Las negras tienen que capturar la dama, y entonces tu rey queda ahogado.

## 17

course-castling = El enroque
    .aim = Enrocar, y saber cuándo no se puede.
    .note = El enroque pone el rey a cubierto y saca una torre, en una sola jugada. Verás que el rey y la torre se intercambian el sitio, o que el rey da tres pasos en el enroque largo. Di: «El rey siempre da dos pasos».
course-castling-castling-short =
    .note = Que cada pareja lo haga tres veces, empezando por el rey. En la pizarra, mueve el rey dos casillas y la torre irá sola.
course-castling-castling-long =
    .note = La torre tiene más camino, pero el rey no.
course-castling-not-after-the-king-has-moved =
    .note = Cuenta a la clase que este rey fue a e2 y volvió, así que la flecha roja no vale. Lo mismo pasa con una torre que se ha movido. En los ejercicios de hoy no se ha movido ninguno.
course-castling-not-out-of-check =
    .note = Di: «Ni estando en jaque, ni pasando por jaque, ni quedando en jaque».
course-castling-not-through-check =
    .note = Solo importan las tres casillas del rey. La torre puede estar atacada.
course-castling-is-the-way-clear = ¿Está libre el camino?
    .words = El rey y las torres no se han movido. El enroque cuenta como una jugada del rey, de dos casillas.
    .note = Mira entre el rey y cada torre. Todas esas casillas tienen que estar vacías.
course-castling-is-the-way-safe = ¿Es seguro el camino?
    .words = El rey no puede enrocar si está en jaque, si pasa por jaque o si queda en jaque.
    .note = Pregunta por tres casillas: dónde está, por dónde pasa y adónde llega.
course-castling-a-trick-question = Pregunta con trampa
    .words = Hay algo atacado. Pero ¿es una de las casillas del rey?
    .note = Aquí se puede enrocar. Hasta muchos adultos se equivocan.
course-castling-two-ways-to-check = Dos maneras de dar jaque
    .words = La torre puede dar jaque. ¡Incluso con el enroque!
    .note = Valen las dos maneras. Pregunta cuál pone además el rey a salvo.
course-castling-castle-with-a-bang = Un enroque explosivo
    .words = El enroque mueve dos piezas, así que puede hacer dos trabajos.
    .note = Pregunta qué hace el rey en c1. En el primer ejercicio ataca a la torre, y en el segundo vigila c2.
    .solved = La torre da jaque, y el rey hace su propio trabajo.

## 18

course-promotion = La magia del peón
    .aim = Coronar un peón y capturar al paso.
    .note = Son las dos últimas reglas. Los niños creen que el peón solo puede convertirse en una pieza ya capturada: no es así, y en una partida amistosa una torre boca abajo sirve de segunda dama. La captura al paso tarda semanas en asentarse.
course-promotion-promotion =
    .note = La pieza nueva se pone en la casilla a la que ha llegado el peón. No puede seguir siendo peón ni convertirse en rey.
course-promotion-en-passant =
    .note = Di: «Con el paso doble no te me escapas». También la oirán con su nombre francés, «en passant».
course-promotion-en-passant-now-or-never =
    .note = Cuenta a la clase que el peón negro dio su paso doble y luego se movieron los dos reyes. Por eso la flecha roja llega tarde. Solo lo hace un peón, solo a otro peón y solo en el acto.
course-promotion-a-new-queen = Una dama nueva
    .words = Llega al final del tablero de la mejor manera.
    .note = El peón también puede coronar capturando. Los niños avanzarán de frente, aunque la casilla esté vigilada.
    .solved = Un peón que valía 1 se ha convertido en una dama que vale 9.
course-promotion-promote-and-mate = Corona y da mate
    .words = La pieza nueva da jaque en cuanto aparece. ¿Qué pieza necesitas?
    .note = En el último, la dama ni siquiera da jaque. Deja que la clase descubra el caballo.
course-promotion-caught-in-passing = Atrapado al paso
    .words = La flecha muestra la última jugada. ¡Atrapa a ese peón!
    .note = Tu peón cae detrás del peón capturado, en la casilla que este se ha saltado.
course-promotion-may-it-or-not = ¿Se puede atrapar?
    .words = La flecha muestra la última jugada. ¿Ha sido un paso doble?
    .note = Solo se puede capturar al paso el peón que acaba de dar un paso doble.
course-promotion-the-only-way-out = ¿Se acabó todo?
    .words = La flecha muestra la última jugada. Parece jaque mate, pero ¿lo es?
    .note = El peón que da jaque acaba de dar un paso doble.

## 19

course-writing = Anotar las jugadas
    .aim = Leer y escribir jugadas de ajedrez.
    .note = Reparte papel, y que todos escriban cada respuesta antes de verla. Verás una R de «reina» para la dama, y una P para el peón. Una partida anotada se puede teclear y repasar más tarde.
course-writing-a-letter-and-a-square = Una letra y una casilla
    .words = Escribe la letra de la pieza y la casilla a la que llega. R es el rey, D la dama, T la torre, A el alfil y C el caballo.
    .note = La R es del rey, y por eso decimos dama y no reina. Las piezas van en mayúscula, y las columnas, en minúscula.
    .after-1 = Esto es Cf3.
    .after-2 = Y esto es Cc6.
course-writing-pawns-and-captures = Peones y capturas
    .words = El peón no tiene letra: escribe solo la casilla. Una x significa «captura».
    .note = Cuando captura un peón, se escribe la columna de la que sale.
    .after-1 = Esto es e4.
    .after-2 = Esto es d5.
    .after-3 = El peón de la columna e captura en d5: exd5.
    .after-4 = La dama captura en d5: Dxd5.
course-writing-special-signs = Signos especiales
    .words = El jaque es + y el jaque mate es #. El enroque corto es O-O, y el enroque largo, O-O-O.
    .note = La coronación se escribe e8=D. Si dos torres pueden ir a una casilla, se añade la columna de la que sale la tuya, como en Tae1.
    .after-1 = Esto es O-O.
    .after-2 = Esto es Rh8.
    .after-3 = Y esto es Tf8#.
course-writing-read-the-move = Lee la jugada
    .words = ¿Qué pieza es, y adónde va?
    .note = Lee la jugada entera en voz alta: «caballo a f6». Si no hay mayúscula, es un peón.
course-writing-read-the-signs = Lee los signos
    .words = Una x significa «captura», y + significa jaque. Una minúscula antes de la casilla indica de qué columna sale la pieza.
    .note = En Cbd2 los dos caballos podían ir a d2, y la b indica cuál va.
course-writing-write-it-first = Primero, anótala
    .words = Escribe tu jugada en un papel, con todos sus signos. Luego juégala.
    .note = Teclea la respuesta de un niño en el recuadro junto al tablero, tal como la haya escrito. El mensaje avisa si no se puede leer.

## 20

course-ladder = Dos torres
    .aim = Dar mate a un rey solitario con dos torres.
    .note = Los niños que llevan mucha ventaja suelen dar jaques sin fin y no ganan nunca. El remedio es el mate de la escalera: una torre hace de barrera y la otra da jaque. Suelen mover la barrera, o dejar que el rey capture una torre.
course-ladder-the-ladder = La escalera
    .words = Una torre es una barrera que el rey no puede cruzar. La otra da jaque. Luego se cambian los papeles.
    .note = Di «barrera, jaque, barrera, jaque», y haz como que trepas, una mano tras otra.
    .after-1 = Jaque. La torre de a5 es la barrera.
    .after-3 = Ahora la barrera es la torre de b6.
    .after-5 = Jaque mate en lo alto de la escalera.
course-ladder-too-close = ¡Demasiado cerca!
    .words = El rey ataca a una torre. No te asustes: llévala bien lejos, por la misma barrera.
    .note = Las torres trabajan igual de bien desde lejos, y el rey es lento.
    .after-1 = La barrera sigue ahí.
    .after-3 = Jaque mate.
course-ladder-mate-in-two = Mate en dos
    .words = «Mate en dos» significa: mueves tú, mueve tu rival, y entonces das jaque mate. Tiene que funcionar haga lo que haga.
    .note = Cuenta con los dedos: yo, tú, yo.
    .after-1 = Primera jugada: jaque.
    .after-2 = El rey tiene que irse al borde.
    .after-3 = Segunda jugada: jaque mate.
course-ladder-the-last-rung = El último peldaño
    .words = Una torre es la barrera. Déjala ahí y usa la otra.
    .note = Pregunta primero: «¿Qué torre es la barrera?». La escalera funciona hacia cualquiera de los cuatro bordes.
course-ladder-two-rungs-to-go = Faltan dos peldaños
    .words = Empuja al rey hasta el borde, y luego remata.
    .note = Darán jaque con la torre que hace de barrera, y el rey se volverá a escapar.
course-ladder-build-the-fence-first = Primero, la barrera
    .words = No des jaque todavía. Mantén al rey en el borde, y las dos torres a salvo.
    .note = Un jaque ahora deja que el rey salga del borde. Si ataca a una torre, aléjala por la barrera o defiéndela.
course-ladder-the-whole-ladder = La escalera entera
    .words = Faltan tres jugadas, y las torres se turnan. ¡Jaque, jaque y jaque mate!
    .note = Que tres niños hagan una jugada cada uno.

## 21

course-queen-mate = Rey y dama
    .aim = Dar mate a un rey solitario con tu rey y tu dama.
    .note = Son tres pasos: encoger la caja, parar en el borde y acercar el rey. La dama no puede hacerlo sola. El error típico es el ahogado, cuando persigue al rey hasta la misma esquina.
course-queen-mate-shrink-the-box = Encoge la caja
    .words = Pon la dama a salto de caballo del rey. Luego copia cada paso que él dé.
    .note = La dama no da ni un jaque. Llámalo el baile de la dama.
    .after-1 = A salto de caballo. El rey está metido en una caja.
    .after-2 = Él da un paso en diagonal…
    .after-3 = …y ella da el mismo paso.
    .after-4 = Él da un paso de lado…
    .after-5 = …y ella también. La caja es más pequeña.
course-queen-mate-stop-at-the-edge = Para en el borde
    .words = Cuando el rey esté en la esquina, ¡alto! Un paso más del baile y lo ahogarías.
    .note = Di: «Déjale dos casillas para que pasee».
    .after-1 = ¡Rey ahogado! No puede moverse y no está en jaque. La dama tenía que haberse quedado en e7.
course-queen-mate-bring-the-king = Acerca el rey
    .words = La dama no lo deja salir del borde. Ahora acerca tu rey para que ayude.
    .note = La dama se queda quieta hasta la última jugada.
    .after-5 = Jaque mate. El rey defiende a la dama.
course-queen-mate-how-much-room = ¿Cuánto sitio tiene?
    .words = Fíjate siempre en adónde puede ir el rey solitario.
    .note = Un rey sin ninguna casilla estaría ahogado. Que los niños cuenten sus casillas antes de cada jugada.
course-queen-mate-the-last-move = La última jugada
    .words = Los reyes están cerca. ¡Remata!
    .note = Hay dos dibujos: el beso, y un jaque por el borde con los reyes frente a frente.
course-queen-mate-one-more-step = Un paso más
    .words = A tu rey le falta acercarse un poco. ¡Cuidado con el ahogado!
    .note = Darán un jaque, que deja al rey solitario salir del borde.
course-queen-mate-from-further-away = Desde más lejos
    .words = No lo dejes salir del borde, acerca tu rey y remata.
    .note = Pregunta antes de cada jugada: «¿Le quedará alguna casilla?».

## 22

course-rook-mate = Rey y torre
    .aim = Dar mate a un rey solitario con tu rey y una torre.
    .note = Es el más difícil de los tres, y pocos lo dominarán hoy. El dibujo que hay que recordar: los reyes frente a frente, y la torre da jaque. Verás jaques a destiempo.
course-rook-mate-face-to-face = Frente a frente
    .words = Cuando los reyes están frente a frente, tu rey es una muralla. Entonces el jaque de la torre empuja al otro rey hacia atrás.
    .note = Señala las tres casillas que vigila el rey blanco.
    .after-1 = Jaque, y no puede avanzar.
    .after-2 = Tiene que retroceder una fila.
course-rook-mate-at-the-edge = En el borde
    .words = En el borde ya no puede retroceder. El mismo jaque es ahora jaque mate.
    .note = Es el mismo dibujo de antes, dos filas más arriba.
    .after-1 = Jaque mate.
course-rook-mate-the-waiting-move = La jugada de espera
    .words = Los reyes aún no están frente a frente. Espera con la torre, hasta que el rey negro tenga que ponerse delante del tuyo.
    .note = A las negras les gustaría quedarse quietas, pero tienen que mover.
    .after-1 = La torre cierra la puerta de la izquierda.
    .after-2 = La única jugada. Ahora los reyes están frente a frente.
    .after-3 = Jaque mate.
course-rook-mate-where-can-he-go = ¿Adónde puede ir?
    .words = Mira cómo se reparten el trabajo el rey y la torre.
    .note = En cada casilla a la que no puede ir, pregunta: «¿Quién la vigila?».
course-rook-mate-the-last-move = La última jugada
    .words = Tu rey es la muralla. Da el jaque por el borde.
    .note = En una esquina no hace falta que los reyes estén justo frente a frente.
course-rook-mate-get-ready-first = Primero, prepáralo
    .words = ¡Todavía no des jaque! Haz una jugada tranquila, para que tenga que ponerse delante de tu rey.
    .note = Pregunta: «¿Adónde tendrá que ir?». Darán jaque enseguida, y así se escapa.
course-rook-mate-three-moves-to-go = Faltan tres jugadas
    .words = Quítale las casillas, una por una.
    .note = Estos son difíciles. Usa las pistas, y que la clase vote cada jugada.
