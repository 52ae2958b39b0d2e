## The skills: each one's title, what a child who has it can do, and a nudge that gives no answer away.

skill-title = { $skill ->
    [square-names] Los nombres de las casillas
    [pawn-moves] Cómo mueve el peón
    [rook-moves] Cómo mueve la torre
    [bishop-moves] Cómo mueve el alfil
    [queen-moves] Cómo mueve la dama
    [knight-moves] Cómo mueve el caballo
    [star-route] Planear un camino
    [king-moves] Cómo mueve el rey
    [what-it-can-take] Qué puede capturar
    [find-the-capture] Encontrar una captura
    [attackers] Ver a los atacantes
    [make-an-attack] Preparar un ataque
    [defenders] Ver a los defensores
    [free-capture] Capturar una pieza indefensa
    [move-away] Retirar la pieza
    [good-swap] Un buen cambio
    [check] Dar jaque
    [flee-check] Huir del jaque
    [block-check] Cubrir un jaque
    [take-the-checker] Capturar al que da jaque
    [mate-in-one] Mate en una
    [back-rank-mate] El mate del pasillo
    [supported-mate] Mate con ayudante
    [smothered-mate] El mate de la coz
    [arabian-mate] El mate árabe
    [avoid-stalemate] Mate, no ahogado
    [castling] El enroque
    [promotion] La coronación
    [en-passant] La captura al paso
    [read-moves] Leer jugadas
    [ladder-mate] El mate de la escalera
    [queen-mate] Mate con la dama
    [rook-mate] Mate con la torre
    [stop-mate] Evitar el mate
    [fork] El ataque doble
    [pin] La clavada
    [skewer] La enfilada
    [discovered-attack] El ataque a la descubierta
    [mate-in-two] Mate en dos
    [square-of-the-pawn] El cuadrado del peón
    [opposition] La oposición
    [counting-attackers] Contar atacantes
    [protect] Proteger
    [interpose] Interponer
    [take-the-attacker] Capturar al atacante
    [see-the-threat] Ver las amenazas
    [knight-fork] El doble de caballo
    [queen-fork] El ataque doble de dama
    [pawn-fork] La horquilla de peón
    [attack-the-pinned] Aprovechar una clavada
    [remove-the-defender] Eliminar al defensor
    [lure-away] La desviación
    [chase-away] Echar al defensor
    [lure-in] La atracción
    [double-check] El jaque doble
    [trap-a-piece] Atrapar una pieza
    [in-between-move] La jugada intermedia
    [mate-in-three] Mate en tres
    [swap-and-run] Cambiar con ventaja
    [rook-against-pawn] Torre contra peón
   *[stalemate-trick] El truco del ahogado
}
skill-can = { $skill ->
    [square-names] encontrar una casilla por su nombre
    [pawn-moves] mover el peón y capturar con él
    [rook-moves] mover la torre
    [bishop-moves] mover el alfil
    [queen-moves] mover la dama
    [knight-moves] mover el caballo
    [star-route] planear varias jugadas con una pieza
    [king-moves] mover el rey sin ponerlo en peligro
    [what-it-can-take] ver qué puede capturar una pieza
    [find-the-capture] encontrar la pieza que puede capturar
    [attackers] ver qué piezas atacan a otra
    [make-an-attack] encontrar una casilla desde la que atacar una pieza
    [defenders] ver qué piezas defienden a otra
    [free-capture] capturar una pieza que nadie defiende
    [move-away] llevar una pieza atacada a una casilla segura
    [good-swap] dar una pieza de poco valor por otra de más
    [check] dar jaque
    [flee-check] sacar al rey del jaque
    [block-check] cubrir un jaque
    [take-the-checker] capturar la pieza que da jaque
    [mate-in-one] dar mate en una jugada
    [back-rank-mate] dar el mate del pasillo
    [supported-mate] dar mate con la dama defendida
    [smothered-mate] dar mate a un rey encerrado por sus piezas
    [arabian-mate] dar mate con torre y caballo
    [avoid-stalemate] distinguir el mate del ahogado
    [castling] saber cuándo se puede enrocar
    [promotion] coronar un peón
    [en-passant] capturar al paso
    [read-moves] leer una jugada anotada
    [ladder-mate] dar mate con dos torres
    [queen-mate] dar mate con rey y dama
    [rook-mate] dar mate con rey y torre
    [stop-mate] ver venir un mate y evitarlo
    [fork] atacar dos piezas a la vez
    [pin] ganar una pieza que no puede apartarse
    [skewer] echar a una pieza para ganar la que tiene detrás
    [discovered-attack] descubrir un ataque moviendo otra pieza
    [mate-in-two] encontrar un mate en dos jugadas
    [square-of-the-pawn] saber si un rey alcanza a un peón
    [opposition] usar el rey para ganar o salvar un final de peones
    [counting-attackers] contar atacantes y defensores antes de capturar
    [protect] proteger una pieza que no puede huir
    [interpose] poner una pieza en medio de un ataque
    [take-the-attacker] parar una amenaza capturando al atacante
    [see-the-threat] ver qué piezas corren peligro de verdad
    [knight-fork] hacer un ataque doble con el caballo
    [queen-fork] atacar dos cosas a la vez con la dama
    [pawn-fork] hacer una horquilla con un peón
    [attack-the-pinned] volver a atacar una pieza clavada
    [remove-the-defender] capturar un defensor y luego lo que defendía
    [lure-away] desviar a un defensor de su tarea
    [chase-away] echar a un defensor de su sitio
    [lure-in] atraer una pieza a una mala casilla
    [double-check] dar jaque con dos piezas a la vez
    [trap-a-piece] ganar una pieza que no tiene adónde ir
    [in-between-move] intercalar una jugada más fuerte antes de la evidente
    [mate-in-three] encontrar un mate en tres jugadas
    [swap-and-run] cambiar piezas para que un peón corone
    [rook-against-pawn] parar un peón con la torre y ganarlo
   *[stalemate-trick] salvar con el ahogado una partida perdida
}
skill-nudge = { $skill ->
    [square-names] Primero la letra, luego el número.
    [pawn-moves] El peón avanza recto y captura en diagonal.
    [rook-moves] La torre va en línea recta y nunca salta.
    [bishop-moves] El alfil va en diagonal y nunca salta.
    [queen-moves] Mira en las ocho direcciones.
    [knight-moves] Dos pasos rectos y uno al lado.
    [star-route] Planea antes todo el camino. No te pares donde te puedan capturar.
    [king-moves] Un paso, y nunca adonde lo puedan capturar.
    [what-it-can-take] Sigue cada uno de sus caminos hasta el final.
    [find-the-capture] Pregunta a tus piezas una por una.
    [attackers] Mira desde esa pieza en todas las direcciones.
    [make-an-attack] Piensa una jugada más allá.
    [defenders] Si la capturan, ¿quién puede recapturar?
    [free-capture] ¿Qué pieza no tiene defensor?
    [move-away] Una de tus piezas está en peligro. Búscale una casilla segura.
    [good-swap] Cuenta los puntos: recibe más de lo que das.
    [check] ¿Qué pieza puede atacar al rey?
    [flee-check] ¿Dónde está a salvo tu rey?
    [block-check] ¿Puede una pieza amiga ayudar a tu rey?
    [take-the-checker] Fíjate bien en la pieza que da jaque.
    [mate-in-one] Mira todos los jaques. ¿Cuál no deja salida?
    [back-rank-mate] Al rey le estorban sus propias piezas.
    [supported-mate] Dos de tus piezas tienen que trabajar juntas.
    [smothered-mate] El rey no tiene nada de sitio.
    [arabian-mate] El rey está en el rincón. Bastan dos piezas.
    [avoid-stalemate] Cuidado: sin jugadas y sin jaque son solo tablas.
    [castling] El rey aún no se ha movido, ni tampoco la torre de su rincón.
    [promotion] Un peón casi ha llegado al final. ¡Aprovéchalo!
    [en-passant] Mira la última jugada.
    [read-moves] La mayúscula es la pieza.
    [ladder-mate] Una torre encierra al rey y la otra da jaque.
    [queen-mate] La dama necesita a su rey. ¡Ojo con el ahogado!
    [rook-mate] Tu rey tiene que vigilar las salidas.
    [stop-mate] Tu rival amenaza mate. ¡Evítalo!
    [fork] Ataca dos cosas a la vez.
    [pin] Busca dos piezas rivales en la misma línea.
    [skewer] Ataca una pieza valiosa que tenga otra detrás.
    [discovered-attack] Una de tus piezas tapa a otra. Muévela con una amenaza.
    [mate-in-two] Prueba primero los jaques y piensa en cada respuesta.
    [square-of-the-pawn] Es una carrera. Piensa en el cuadrado del peón.
    [opposition] Haz que el otro rey ceda el paso.
    [counting-attackers] ¿Dónde tienes más atacantes que defensores hay?
    [protect] Una de tus piezas está en peligro. Mándale ayuda.
    [interpose] Una de tus piezas está en peligro. ¿Puedes cerrar la línea?
    [take-the-attacker] Te están atacando, y huir no basta.
    [see-the-threat] Atacada no siempre es en peligro. ¡Cuenta!
    [knight-fork] Busca dos blancos a un salto de la misma casilla.
    [queen-fork] Busca una pieza sin defensor y un segundo blanco.
    [pawn-fork] Busca dos piezas rivales con una casilla en medio.
    [attack-the-pinned] Hay una pieza clavada que no puede huir. Aprovéchalo.
    [remove-the-defender] Lo que quieres tiene un defensor. Quítalo antes de en medio.
    [lure-away] Un defensor tiene dos tareas. No puede con las dos.
    [chase-away] Haz que un defensor deje su puesto.
    [lure-in] Da algo ahora para ganar más después.
    [double-check] Contra dos jaques a la vez, solo sirve mover el rey.
    [trap-a-piece] ¿Qué pieza rival no tiene casilla segura?
    [in-between-move] Antes de capturar, ¿hay algo que hacer primero?
    [mate-in-three] No dejes respirar al rey.
    [swap-and-run] Imagina el tablero solo con reyes y peones.
    [rook-against-pawn] Para el peón, y no pagues demasiado por él.
   *[stalemate-trick] Vas perdiendo por mucho. ¿Aún puedes hacer tablas?
}
