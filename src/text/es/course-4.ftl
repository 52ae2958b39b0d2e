### The course, term 4.

## 31

course-counting = Contar atacantes
    .aim = Contar atacantes y defensores antes de capturar.
    .learnt = Cuenta los atacantes, cuenta los defensores y luego cuenta los puntos.
    .note = Una pieza defendida se puede ganar si tiene más atacantes que defensores. Muchos se pararán en el primer «pero está defendida», o capturarán primero con la pieza más valiosa.
    .away = Acumulad dos o tres atacantes y defensores sobre una pieza. Apostad quién gana la pelea. Luego jugadla y contad las piezas capturadas.
    .lookout = Antes de capturar, cuenta los dos equipos en esa casilla.
course-counting-a = Dos contra uno
    .words = El caballo de d5 tiene dos atacantes y un solo defensor.
    .note = Que la clase muestre cada número con los dedos.
    .after-1 = Empieza el atacante más barato.
    .after-3 = Las blancas han capturado dos caballos y entregado uno.
course-counting-b = Dos contra dos
    .words = Ahora también lo defiende una torre. ¿Quién tiene la última palabra?
    .note = Las blancas pueden cambiar los caballos, pero deben parar ahí.
    .after-3 = Una captura de más…
    .after-4 = …y el defensor tiene la última palabra. Las blancas han ganado 6 puntos y entregado 8.
course-counting-c = Cuenta también los puntos
    .words = Otra vez dos contra uno. Pero la dama va delante, y el defensor es un simple peón.
    .note = Votad primero. No basta con tener más atacantes si el primero vale demasiado.
    .after-3 = Las blancas han ganado 4 puntos y entregado 9.
course-counting-find = ¿Quién tiene más?
    .words = Busca una casilla donde tu equipo sea más numeroso. ¿Quién debe capturar primero?
    .note = Pide tres números: atacantes, defensores y puntos ganados.

## 32

course-protect = Proteger
    .aim = Salvar una pieza enviándole un defensor.
    .learnt = Un defensor sirve si el atacante vale al menos tanto como tu pieza.
    .note = Los niños huyen de cualquier ataque. Proteger mantiene la pieza en su buena casilla, y ayuda sobre todo si no puede moverse. Alguno querrá «proteger» la dama contra un peón.
    .away = Ataca una pieza de tu pareja. Tiene que encontrar todas las formas de protegerla sin moverla. Contadlas y cambiad.
    .lookout = Después de cada jugada, ¿está protegido todo lo tuyo?
course-protect-a = Envía a un amigo
    .words = La torre ataca al alfil. El alfil no tiene por qué huir.
    .note = Pregunta qué pasaría si la torre capturara ahora, y qué pasa tras la jugada del peón.
    .after-1 = El peón lo protege.
    .after-3 = Capturarlo les ha costado a las negras 5 puntos a cambio de 3.
course-protect-b = Dos en peligro
    .words = La torre ataca dos piezas. ¿Puede una huir y proteger a la otra?
    .note = Es una buena respuesta a un ataque doble. Deja que la clase busque la casilla.
    .after-1 = El alfil está a salvo y protege al caballo.
course-protect-c = Cuando no sirve
    .words = El alfil ataca a la torre, que vale más. ¿Servirá un defensor?
    .note = Votad. Contra un atacante más barato, un defensor no basta.
    .after-3 = Las blancas han entregado 5 puntos por 3. La torre tenía que moverse.
course-protect-find = ¿Quién puede ayudar?
    .words = Algo tuyo está en peligro. Encuentra una jugada que no pierda nada.
    .note = Buscad primero qué está atacado. Luego pregunta por qué no basta con huir.

## 33

course-interpose = Interponer
    .aim = Cerrar la línea de un ataque.
    .learnt = La pieza que se interpone necesita un amigo que la proteja.
    .note = La clase ya lo conoce como salida de un jaque. Sirve contra cualquier ataque de alfil, torre o dama, y nunca contra un caballo o un peón. Verás escudos que se pierden sin más.
    .away = De tres en tres: uno apunta a otro con una linterna o con el dedo, y el tercero se interpone. Luego probad con un «caballo», que lanza una pelota blanda por encima.
    .lookout = Cuando se abra una línea larga, mira sus dos extremos.
course-interpose-a = Cierra la línea
    .words = El alfil ataca a la torre, que está encerrada. Algo tiene que interponerse.
    .note = Que la clase nombre las casillas que hay entre los dos. ¿Quién llega a alguna?
    .after-1 = El peón cierra la línea, y el caballo lo protege.
course-interpose-b = El escudo necesita un amigo
    .words = El caballo puede ir a la misma casilla. ¿Es igual de bueno?
    .note = Pregunta antes quién protegería ahí al caballo. Nadie.
    .after-2 = Nadie protegía al caballo.
course-interpose-find = Busca el escudo
    .words = Sigue la línea del ataque. ¿Dónde puede cerrarse sin peligro?
    .note = Pon una regla sobre el ataque. En cada casilla, pregunta quién puede ir y quién lo protege.

## 34

course-all-defences = Todas las defensas
    .aim = Elegir la mejor respuesta a un ataque.
    .learnt = Capturar, huir, proteger, interponer o contraatacar: mira las cinco.
    .note = Hoy nadie dice cuál es la buena. Deja las cinco escritas a la vista, y repasadlas en cada ejercicio. Muchos jugarán la primera que vean.
    .away = Inventad un gesto para cada defensa. Una pareja monta un ataque en un tablero, y los demás hacen los gestos de todas las que sirven.
    .lookout = Si te atacan, busca dos respuestas y juega la mejor.
course-all-defences-a = Cuatro a la vez
    .words = La torre ataca al caballo. Puede huir. Un peón puede protegerlo. Un alfil puede interponerse. Y el otro alfil puede capturar la torre.
    .note = Que la clase relacione cada flecha con su defensa, y vote la mejor.
    .after-1 = Las cuatro sirven, pero esta gana una torre.
course-all-defences-b = La quinta: contraatacar
    .words = El peón ataca dos piezas. Pero una amenaza mayor hay que atenderla antes.
    .note = El jaque es el contraataque más seguro, porque no se puede ignorar.
    .after-1 = La torre escapa con jaque.
    .after-3 = Ahora hay tiempo también para el caballo.
course-all-defences-find = ¿Qué defensa?
    .words = Te atacan. Repasa todas las defensas antes de elegir.
    .note = Decidlas juntos en voz alta, y tachad las que no sirvan.

## 35

course-threats = Ver las amenazas
    .aim = Ver lo que quiere el rival antes de que ocurra.
    .learnt = Antes de mover, pregunta: ¿qué haría el rival si le tocara otra vez?
    .note = A esta edad, casi todas las partidas se pierden por una amenaza que nadie buscó. No todo ataque es una amenaza, ni toda amenaza es un ataque. Muchos huirán de ataques inofensivos y no verán venir un doble.
    .away = Jugad con alarma: tras cada jugada, tu pareja debe decir qué amenaza, o «nada», antes de poder mover.
    .lookout = Tras cada jugada, pregunta: ¿qué ataca y qué prepara?
course-threats-a = ¿Atacada, o en peligro?
    .words = Las dos piezas están atacadas, y las dos defendidas. Capturar el caballo sería un cambio igualado. Pero la torre vale más que su atacante: está en peligro.
    .note = Contad en voz alta cada captura: 3 por 3, y 5 por 3.
course-threats-b = Una amenaza que no ataca nada
    .words = Mira el caballo. ¿Adónde quiere ir después?
    .note = Para tras la primera jugada y pregunta qué deben temer las blancas.
    .after-1 = No ataca nada, pero tiene un plan.
    .after-2 = Las blancas no se han hecho la pregunta…
    .after-3 = …y aquí llega el doble.
course-threats-find = Solo el peligro de verdad
    .words = Una pieza está en peligro si capturarla gana puntos.
    .note = Muchos marcarán todas las piezas atacadas. La pizarra muestra al defensor.

## 36

course-stop-mate = Defenderse del mate
    .aim = Ver venir un mate, y pararlo.
    .learnt = Para parar un mate: da aire al rey, cierra la línea, vigila la casilla o captura a un atacante.
    .note = Primero hay que ver el mate: que alguien lo muestre cada vez. Verás defensas que paran un mate y permiten otro, o que regalan una pieza.
    .away = Monta una amenaza de mate en una. Tu pareja busca todas las defensas que pueda. Luego cambiad.
    .lookout = Cuenta las piezas rivales que miran a tu rey.
course-stop-mate-a = Abre una ventana
    .words = Las negras amenazan el mate del pasillo.
    .note = Basta con el paso de un peón. No hay que mover los tres.
    .after-1 = Ahora el rey tiene una salida.
    .after-3 = Solo era un jaque.
course-stop-mate-b = Cierra la línea
    .words = La dama quiere capturar en g2, donde la protegería el alfil.
    .note = Pregunta cuál de las dos líneas es más fácil de cerrar.
    .after-1 = El alfil queda tapado, y además la dama está atacada.
course-stop-mate-c = Captura al ayudante
    .words = La dama quiere ir a g2. Para eso necesita al peón.
    .note = Vigilar g2 desde f1 también pararía el mate. Pregunta qué es mejor.
    .after-1 = Ya no hay ayudante, y la dama blanca vigila g2.
course-stop-mate-find = ¡Páralo!
    .words = Las { opponent } amenazan mate. Páralo sin perder nada.
    .note = Que muestren primero la amenaza. Tras cada intento, pregunta si queda otro mate.

## 37

course-knight-forks = El doble de caballo
    .aim = Encontrar un doble de caballo, y verlo venir.
    .learnt = El caballo da dobles a piezas que están en casillas del mismo color.
    .note = El caballo ataca sin que le ataquen, salvo otro caballo. Que miren primero el color de las casillas de los objetivos. Verás dobles desde casillas vigiladas.
    .away = Pon un rey y una dama cerca, en casillas del mismo color. Coloca una ficha en cada casilla desde la que un caballo ataca a los dos. ¿La hay siempre?
    .lookout = Si se acerca un caballo, mira sus dos próximos saltos.
course-knight-forks-a = El mismo color
    .words = El rey y la dama están en casillas claras. ¿Hay una casilla oscura que mire a los dos?
    .note = Todas las casillas que ataca un caballo son del mismo color.
    .after-1 = ¡Doble a rey y dama!
    .after-3 = Una dama a cambio de nada.
course-knight-forks-b = ¿De verdad está vigilada?
    .words = La casilla del doble es f6. Parece que un peón la vigila. ¡Mira otra vez!
    .note = Pregunta qué le pasaría al rey negro si el peón capturara.
    .after-1 = El peón está clavado y no puede capturar.
course-knight-forks-find = Un salto, dos objetivos
    .words = Busca dos objetivos en casillas del mismo color. Luego cobra tu premio.
    .note = Pensad al revés: saltad desde cada objetivo, y mirad dónde coinciden los saltos.

## 38

course-queen-forks = El ataque doble de dama
    .aim = Crear dos amenazas a la vez con la dama.
    .learnt = Los objetivos de la dama son el rey, una pieza sin defensa y una casilla de mate.
    .note = La dama vale tanto que una pieza defendida no es objetivo para ella. Empezad cada ejercicio enumerando las piezas sin defensa. Verás jaques que no atacan nada más.
    .away = Coloca un rey y un caballo sin defensa. Busca todas las casillas desde las que una dama ataca a los dos sin que la capturen. ¿Quién encuentra más?
    .lookout = ¿Qué piezas están sin defensa, suyas y tuyas?
course-queen-forks-a = Un jaque y una pieza suelta
    .words = El caballo no tiene defensa. ¿Qué jaque lo ataca también?
    .note = Enumerad primero los jaques. Luego seguid las líneas de la dama desde cada uno.
    .after-1 = Jaque por la fila, y ataque por la diagonal.
    .after-3 = El caballo no tuvo tiempo de huir.
course-queen-forks-b = Una casilla también es un objetivo
    .words = Si la dama llegara a h7, sería mate. Y el caballo no tiene defensa.
    .note = Aquí no hay jaque, así que cuesta más verlo.
    .after-1 = Amenaza mate y ataca al caballo.
    .after-2 = Hay que parar el mate.
course-queen-forks-find = ¿Qué está suelto?
    .words = Busca lo que nadie defiende. Luego busca un segundo objetivo.
    .note = Trazad las líneas que salen de los dos objetivos, y mirad dónde se cruzan.

## 39

course-every-fork = Todos dan dobles
    .aim = Hacer un ataque doble con peón, alfil, torre o rey.
    .learnt = Todas las piezas pueden atacar dos cosas a la vez, hasta el rey.
    .note = Cuanto más barato es el atacante, más objetivos tiene: a un peón le vale cualquier pieza, defendida o no. Muchos mirarán solo sus caballos y su dama.
    .away = Montad un ataque doble con cada una de las seis piezas, contra el rey o piezas sin defensa. ¿Qué pareja tiene antes los seis?
    .lookout = No dejes dos piezas en una fila con una casilla en medio.
course-every-fork-a = El peón
    .words = La torre defiende al alfil. ¡A un peón le da igual!
    .note = El peón que hace la horquilla necesita un defensor. Aquí lo tiene.
    .after-1 = Ataca a los dos.
    .after-3 = Las negras han ganado un peón y entregado un alfil.
course-every-fork-b = El rey
    .words = Cuando quedan pocas piezas, el rey también caza. Solo puede capturar lo que se queda sin defensa.
    .note = Pregunta si alguna de las dos puede moverse defendiendo a la otra. Ninguna puede.
    .after-1 = Ataca a los dos.
    .after-3 = Uno escapó, y el otro no.
course-every-fork-find = ¿Quién da el doble?
    .words = Busca dos objetivos. Luego pregunta a cada pieza si alcanza a los dos.
    .note = Repasad las piezas, empezando por la más barata.

## 40

course-legal = Dos partidas antiguas
    .aim = Adivinar las jugadas de un maestro, y repasar el trimestre.
    .learnt = Un regalo puede ser una trampa. Antes de capturar, pregunta qué quiere el rival.
    .note = Las dos partidas son cortas, y en ambas el que pierde captura algo sin preguntarse por qué se lo ofrecen. Deja que la clase discuta antes de cada jugada. Después viene el repaso.
    .away = Reproduce de memoria la partida de Légal, con ayuda de tu pareja. Luego busca una quinta jugada mejor para las negras.
    .lookout = Si el rival deja una pieza colgando, pregúntate por qué.
course-legal-a = La partida de Légal
    .words = Se cuenta que esta partida se jugó en París, hacia 1750. Légal llevaba las blancas.
    .note = Pregunta tras cada jugada quién ha desarrollado más piezas.
    .after-8 = El alfil clava el caballo contra la dama. Pero una clavada así no prohíbe moverlo.
course-legal-b = La partida de Greco
    .words = Gioachino Greco anotó esta partida hace unos cuatrocientos años. Fíjate en los peones cercanos al rey negro.
    .note = Pregunta qué diagonal ha abierto la tercera jugada de las negras.
    .after-8 = El alfil va a ganar una torre. Pero ¿quién cuida del rey?
course-legal-c = Adivina la jugada
    .words = Ahora el maestro eres tú. Légal jugó algo asombroso. ¿Qué fue?
    .note = Recoge tres ideas y votad. Si las negras capturan el caballo, la dama captura el alfil, y las blancas han ganado un peón.
    .solved = ¡Deja que le capturen la dama! ¿Qué habrá visto?
course-legal-d = Lo que había visto
    .words = Las negras aceptaron el regalo sin preguntarse por qué.
    .note = Tres piezas menores lo hacen todo. Pregunta después qué tarea tiene cada una.
