### The course, term 6.

## 51

course-sound-openings = Aperturas sanas
    .aim = Empezar bien una partida, con blancas o con negras.
    .learnt = Da a cada pieza una buena casilla, y mira qué ataca cada jugada.
    .note = Con dos esquemas basta para años. No son para aprenderlos de memoria: pide el porqué de cada jugada. Muchos jugarán su esquema sin mirar al rival.
    .away = Jugad en un tablero una de las aperturas de hoy. Explicad cada jugada con una frase. ¡Sin motivo, no hay jugada!
    .lookout = Desarrolla caballos y alfiles antes de la jugada diez.
course-sound-openings-a = La apertura italiana
    .words = Esta apertura tiene quinientos años, y los campeones la siguen jugando.
    .note = Pide el porqué de cada jugada antes de seguir.
    .after-5 = El alfil mira al punto débil.
    .after-9 = Esto protege e4 y abre una puerta al otro alfil.
    .after-12 = Los dos reyes están a salvo.
course-sound-openings-b = El sistema Londres
    .words = También puede empezar el otro peón central. Valen las mismas tres reglas.
    .note = El orden importa una vez: el alfil sale antes de mover el peón de e.
    .after-5 = Primero sale el alfil…
    .after-7 = …para que este peón no lo encierre.
    .after-11 = Las blancas están listas.
course-sound-openings-c = Así no
    .words = Cada bando ha hecho cuatro jugadas. Las negras han sacado tres piezas. Los caballos y alfiles blancos siguen dormidos.
    .note = Pregunta qué jugadas blancas sobraban, y a quién le ha quitado la casilla la dama.
course-sound-openings-centre = Tu parte
    .words = Gana más terreno en las cuatro casillas del centro.
    .note = Pregunta antes si el nuevo peón quedará defendido.
    .solved = Más espacio para tus piezas.
course-sound-openings-jump = Hacia el centro
    .words = Despierta una pieza que sepa saltar.
    .note = Pregunta qué casillas del centro vigilará.
    .solved = Desde aquí vigila el centro.
course-sound-openings-view = Mientras la puerta está abierta
    .words = Una de tus piezas quedará pronto encerrada por los suyos. Sácala ahora.
    .note = Pregunta qué peón quieren mover después las negras, y a quién encerraría.
    .solved = Ha salido a tiempo.
course-sound-openings-shelter = La tercera regla
    .words = El camino está libre. Cumple la tercera regla de oro.
    .note = El peón de e4 está atacado, pero, si lo capturan, las blancas lo recuperan: la torre llega a la columna e.
    .solved = A salvo, y con la torre lista.
course-sound-openings-find = Ojos abiertos
    .words = Las reglas son para los momentos tranquilos. Mira primero qué ha hecho la última jugada.
    .note = Muchos harán una jugada de desarrollo sin mirar.
    .solved = Mirar va antes que cualquier regla.

## 52

course-opening-traps = Celadas de apertura
    .aim = Conocer las celadas más comunes, y no caer en ellas.
    .learnt = Casi todas las celadas cazan una pieza suelta o un rey sin enrocar.
    .note = Cada celada de hoy es una idea conocida: un doble, una descubierta, un mate de la coz. Se aprenden para evitarlas. Algunos harán malas jugadas con la esperanza de una celada.
    .away = Enseñad una celada de hoy a otra pareja. Deben encontrar la jugada equivocada, y otra mejor.
    .lookout = ¿De verdad puedes comerte ese peón? Mira antes los jaques del rival.
course-opening-traps-a = El defensor equivocado
    .words = El peón de e5 está atacado. Un caballo lo defendería bien. Mira qué pasa si lo defiende el peón de f.
    .note = Pregunta qué diagonal abre el peón de f.
    .after-1 = Esto abre un camino hacia el rey.
    .after-3 = Capturar el caballo lo empeora.
    .after-6 = Un ataque doble.
    .after-8 = Una torre y dos peones por un caballo.
course-opening-traps-b = El copión
    .words = Las negras copian las jugadas blancas. Eso no puede durar.
    .note = Las negras deben echar primero al caballo con el peón de d, y solo después capturar en e4.
    .after-2 = Demasiado pronto.
    .after-4 = El caballo huye y abre la columna e.
    .after-5 = Jaque a la descubierta, y la dama está atacada.
course-opening-traps-find = Han caído
    .words = El rival se ha equivocado. Mira los jaques, las piezas sueltas y las piezas sin salida.
    .note = Después pregunta qué idea era, y qué debió mirar el que pierde.
    .solved = La celada se ha cerrado.

## 53

course-trading = Cambiar con ventaja
    .aim = Convertir la ventaja en victoria cambiando piezas.
    .learnt = Con ventaja, cambia piezas y conserva los peones.
    .note = Diez contra nueve está reñido, pero dos contra uno no. Hay que conservar peones, porque un alfil o un caballo solo no da mate. Muchos evitarán siempre el cambio de damas.
    .away = Formad dos equipos, de cinco y de cuatro. Sentad a uno de cada equipo, una y otra vez. ¿Cuándo se nota más el jugador de más?
    .lookout = Las blancas, con caballo de más, cambian piezas. Las negras lo evitan.
course-trading-a = Menos piezas, menos trucos
    .words = Las blancas tienen un caballo de más. La única esperanza negra es un truco con la dama.
    .note = Pregunta con qué pueden atacar las negras tras el cambio.
    .after-2 = Ahora el caballo y el rey pueden recoger peones con calma.
course-trading-b = Cambia y corre
    .words = La torre negra podría parar el peón. ¿Y el rey?
    .note = Dibujad el cuadrado del peón antes del cambio, no después.
    .after-2 = Solo queda el rey para pararlo.
    .after-3 = No puede entrar en el cuadrado.
    .after-7 = Demasiado tarde.
course-trading-find = ¿Qué quedaría?
    .words = Imagina el tablero después de un cambio. ¿Quién gana entonces?
    .note = Que tapen con las manos las dos piezas y dibujen el cuadrado.
    .solved = Ya no está la única pieza que podía parar el peón.

## 54

course-pawn-square = El cuadrado del peón
    .aim = Ver de un vistazo si un rey alcanza a un peón.
    .learnt = Si el rey puede entrar en el cuadrado, alcanza al peón.
    .note = El truco rápido: seguir la diagonal del peón hasta la última fila, y ahí está la esquina opuesta. Importa a quién le toca. Muchos olvidarán el paso doble.
    .away = Marcad con un cordel el cuadrado de un peón. Avanzad el peón y reducid el cuadrado. ¿Dónde debe estar el rey para entrar?
    .lookout = Antes de que corra un peón, dibuja su cuadrado.
course-pawn-square-a = Entra
    .words = Al peón le faltan cuatro pasos. Cuenta otros tantos hacia el lado, y tendrás su cuadrado.
    .note = El rey va en diagonal, hacia el peón y hacia su meta a la vez.
    .after-1 = Ya está dentro.
    .after-7 = Justo a tiempo.
course-pawn-square-b = Ojo con el paso doble
    .words = Un peón que no se ha movido es más rápido de lo que parece. Dibuja su cuadrado como si estuviera una fila más adelante.
    .note = Dibujado desde a2, el cuadrado incluiría al rey, y engañaría.
    .after-1 = Ahora el rey no puede entrar.
    .after-7 = Llega tarde.
course-pawn-square-corner = Busca la esquina
    .words = Dibuja el cuadrado de este peón hacia el rey negro. Marca su esquina inferior del lado del rey.
    .note = En el segundo, el cuadrado empieza en la fila 3, por el paso doble.
course-pawn-square-find = La carrera
    .words = Dibuja el cuadrado. Luego decide quién tiene prisa.
    .note = Que dibujen el cuadrado en el aire antes de mover.
    .solved = Así se gana la carrera.
course-pawn-square-chase = La persecución
    .words = Ahora te toca a ti alcanzarlo.
    .note = Muchos irán detrás del peón, en vez de entrar en su cuadrado.
    .solved = Dentro del cuadrado, justo a tiempo.

## 55

course-opposition = La oposición
    .aim = Usar la oposición para ganar y para hacer tablas.
    .learnt = Con los reyes frente a frente, el que tiene que mover cede el paso.
    .note = Aquí es malo que te toque, y a los niños les extraña. Muchos avanzarán el peón demasiado pronto. El juego de los dos reyes lo ganan las blancas: van a e2 y luego mantienen un número impar de casillas entre ambos.
    .away = Jugad solo con los reyes, desde e1 y e8. El blanco debe llegar a la fila 8, y el negro intenta impedirlo. ¿Quién gana si empiezan las blancas?
    .lookout = Las blancas llevan el peón a coronar, con el rey delante. Luego cambiad.
course-opposition-a = ¿Quién cede?
    .words = Los reyes están frente a frente, y les toca a las negras. Las blancas tienen la oposición.
    .note = Pregunta qué preferirían hacer las negras: nada.
    .after-1 = Se aparta hacia un lado…
    .after-2 = …y el blanco pasa por el otro.
    .after-4 = Otra vez frente a frente, una fila más allá.
course-opposition-b = El defensor también puede tenerla
    .words = Las negras se ponen enfrente primero. Ahora les toca mover a las blancas.
    .note = El rey negro copia cada paso lateral, como un espejo.
    .after-1 = Las negras tienen la oposición.
    .after-3 = No hay paso.
    .after-5 = Con cuidado, son tablas.
course-opposition-c = Un tiempo de reserva
    .words = Les toca a las blancas, pero no hace falta mover el rey. El peón tiene un paso de reserva.
    .note = Por eso el rey va delante y el peón se queda atrás.
    .after-1 = Ahora les toca a las negras.
    .after-3 = Y el blanco pasa.
course-opposition-find = Que cedan el paso
    .words = Casi todas las jugadas solo hacen tablas. Encuentra cómo ganar.
    .note = En cada intento, pregunta a quién le toca cuando los reyes queden enfrentados.
    .solved = Ya no pueden cerrarte el paso.
course-opposition-hold = Cierra el paso
    .words = Ahora defiendes tú. Casi todas las jugadas pierden.
    .note = Pregunta adónde quiere ir el otro rey, y cómo ponerse entonces enfrente.
    .solved = Así se mantienen las tablas.

## 56

course-passed-pawns = Peones pasados
    .aim = Reconocer un peón pasado, y crearlo.
    .learnt = Un peón pasado no tiene peones rivales delante, ni en su columna ni en las vecinas.
    .note = Cerca de la última fila, un peón pasado puede valer más que una pieza. Por eso puede ser bueno un sacrificio que le abra paso. En la actividad sin pantalla, avanza primero el peón que no tiene un peón rival en su columna.
    .away = Colocad tres peones contra dos en un flanco. Crea un peón pasado. ¿Qué peón debe avanzar primero?
    .lookout = Crea un peón pasado en el flanco donde tienes mayoría.
course-passed-pawns-a = Nada en su camino
    .words = Ningún peón negro puede bloquear al peón de d5 ni capturarlo por el camino. Es un peón pasado.
    .note = Mirad tres columnas: la suya y las dos vecinas. Pregunta por qué el de b4 no es pasado.
course-passed-pawns-b = La ruptura
    .words = Tres contra tres, y ningún peón pasado. Pero los blancos están mucho más cerca de la meta.
    .note = Si las negras capturan con el otro peón, se hace lo mismo por el otro lado.
    .after-1 = Se entrega uno…
    .after-3 = …y luego otro…
    .after-5 = …y al tercero no hay quien lo pare.
course-passed-pawns-spot = ¿Cuáles son pasados?
    .words = Fíjate en los dos colores.
    .note = Id de izquierda a derecha, mirando tres columnas para cada uno.
course-passed-pawns-find = Abre el camino
    .words = ¿Qué te impide coronar? Quizá merezca un sacrificio.
    .note = Pregunta primero qué peón está más cerca de la meta, y quién le estorba.
    .solved = El camino está libre.

## 57

course-rook-and-pawn = Torre contra peón
    .aim = Parar un peón con la torre, y ganarlo.
    .learnt = La torre vigila al peón por detrás, y el rey acude a ayudar.
    .note = Una torre detiene un peón con facilidad. Pero si tiene que entregarse por él, solo son tablas. Hay que cortar al rey rival o acercar el propio. Verás jaques que empujan al rey justo adonde quiere ir.
    .away = Pon un rey y un peón negros. Tu pareja coloca un rey y una torre blancos. Adivinad el resultado, y luego jugad la posición.
    .lookout = Las blancas deben cortar primero al rey, y luego ganar el peón. Después cambiad.
course-rook-and-pawn-a = Córtale el paso
    .words = El rey blanco está lejos. Así que la torre levanta una valla que el rey negro no puede cruzar.
    .note = Si el peón se queda quieto, el rey blanco tiene todo el tiempo del mundo.
    .after-1 = El rey no puede pasar.
    .after-5 = El peón se ha alejado demasiado de él.
    .after-7 = La torre está detrás, y lo gana.
course-rook-and-pawn-b = Acerca el rey
    .words = La torre está detrás del peón, pero el rey negro lo protege. Las blancas necesitan un segundo atacante.
    .note = Pregunta qué pasaría con el rey blanco lejos: la torre tendría que entregarse.
    .after-1 = El rey se acerca.
    .after-3 = Una jugada de espera. Las negras no tienen ninguna buena.
    .after-5 = Cae el peón, y la torre se salva.
course-rook-and-pawn-find = Justo a tiempo
    .words = El rival está a un paso de la meta. Solo gana una jugada.
    .note = Pregunta en cada intento: «¿Puede coronar ahora? ¿Y qué pasa entonces?».
    .solved = Era la única forma de ganar. Terminadlo en vuestros tableros.

## 58

course-stalemate-tricks = Trucos de ahogado
    .aim = Salvar con un ahogado una partida perdida, y no caer en él.
    .learnt = Si tu rey no puede moverse, deshazte de tus otras jugadas.
    .note = Por eso no hay que rendirse ni confiarse demasiado pronto. El regalo debe llegar con jaque, o ser imposible de rechazar. Muchos olvidarán un peón que aún puede moverse.
    .away = Coloca un rey sin jugadas y dale una torre. Tu pareja busca el jaque que la entrega y consigue el ahogado.
    .lookout = Las negras buscan el ahogado; las blancas, ganar. Luego cambiad.
course-stalemate-tricks-a = Sobra una pieza
    .words = El rey negro no puede moverse. ¡Ojalá no estuviera la torre!
    .note = Si las blancas no capturan, la torre se come la dama.
    .after-1 = O la capturas, o pierdes la dama.
    .after-2 = ¡Ahogado!
course-stalemate-tricks-b = El rincón seguro
    .words = Contra un peón de torre, corre a la esquina que tiene delante. De ahí no te saca nadie.
    .note = Que alguien intente ganar con blancas. Es imposible.
    .after-3 = En la esquina.
    .after-4 = Ahogado.
course-stalemate-tricks-find = La última esperanza
    .words = Vas muy por detrás. Cuenta las jugadas que te quedan.
    .note = Pregunta primero qué piezas pueden moverse aún, y cómo deshacerse de ellas.
    .solved = Ahogado: medio punto salvado.
course-stalemate-tricks-careful = No caigas
    .words = Ahora vas ganando tú. ¡Cuidado!
    .note = Después, que alguien muestre una jugada que ahogaría.

## 59

course-tournament = Jugar un torneo
    .aim = Jugar con reloj y planilla, y saber qué hacer si algo va mal.
    .learnt = Mueve, pulsa, anota. Si dudas, para el reloj y levanta la mano.
    .note = Ten preparados relojes y lápices; la pestaña Clase imprime planillas. Ganar da 1 punto, las tablas medio y perder 0. Con reloj, muchos jugarán demasiado deprisa.
    .away = Practicad con un reloj, o dando en la mesa: mueve, pulsa con la misma mano, anota. Haced diez jugadas cada uno y comparad las planillas.
    .lookout = Como en un torneo: da la mano, guarda silencio y anota cada jugada.
course-tournament-a = El reloj
    .words = Cada jugador tiene su propio tiempo. Si se te acaba, pierdes, salvo que al rival le sea imposible dar mate.
    .note = Quince minutos son mucho tiempo. Casi todos los niños usan tres.
    .after-1 = Primero mueve. Luego pulsa el reloj, con la misma mano.
    .after-2 = Ahora pulsan las negras, y vuelve a correr el tiempo de las blancas.
course-tournament-b = La planilla
    .words = Anota las jugadas de los dos, cada una después de hacerse. Cada línea lleva un número, la jugada blanca y la negra.
    .note = Que todos anoten estas cuatro jugadas. Al final van el resultado, 1–0, 0–1 o ½–½, y las dos firmas.
    .after-2 = La línea 1 es d4 y d5.
    .after-4 = La línea 2 es c4 y dxc4.
course-tournament-c = Mira antes de dar la mano
    .words = Las blancas cantan mate y te tienden la mano. No te lo creas sin más. Si no estás de acuerdo, para el reloj y llama al árbitro.
    .note = Al árbitro se le llama también por una jugada ilegal. Un resultado aceptado ya no suele cambiarse.
    .after-1 = No era mate, ni mucho menos.
course-tournament-read = Desde la planilla
    .words = Después de un torneo, puedes reproducir tus partidas con la planilla.
    .note = Leed primero la jugada entera en voz alta.
course-tournament-write = Con el reloj en marcha
    .words = Tienes un minuto. ¡Úsalo entero! Luego haz tu jugada y anótala.
    .note = Cronometra el minuto, y que nadie responda antes.

## 60

course-opera = Una noche en la ópera
    .aim = Adivinar las jugadas de una partida famosa, y repasar el año.
    .learnt = Desarrolla todas las piezas, abre líneas, y las combinaciones llegarán.
    .note = En esta partida está casi todo el curso: desarrollo rápido, un ataque doble, dos clavadas, una desviación y un mate con las dos últimas piezas. Que la clase nombre cada idea cuando aparezca.
    .away = Reproduce toda la partida en un tablero, de memoria hasta donde puedas. Tres piezas negras no llegaron a moverse: ¡el rey, una torre y un alfil!
    .lookout = Pon en juego todas tus piezas antes de atacar.
course-opera-a = París, 1858
    .words = Paul Morphy jugó esta partida en un palco de la ópera, contra un duque y un conde. Llevaba las blancas.
    .note = Llevad la cuenta de las piezas que ha desarrollado cada bando.
    .after-8 = Las negras entregan la única pieza que habían sacado.
    .after-11 = Las blancas tienen dos piezas en juego, y las negras ninguna.
course-opera-b = Sin tiempo para peones
    .words = Morphy podría capturar el peón de b7. Prefiere desarrollar sus piezas.
    .note = Pregunta por qué no puede salir el alfil negro: le estorba la dama.
    .after-1 = Una pieza más.
    .after-3 = Y otra, con clavada.
    .after-4 = Las negras atacan al alfil. ¿Tiene que retirarse?
