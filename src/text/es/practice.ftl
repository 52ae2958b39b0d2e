## The mini-games and drills

shelf-mini-games = Minijuegos
shelf-drills = Práctica de finales
practice-title = { $game ->
    [chess] Una partida de ajedrez
    [pawn-war] Guerra de peones
    [rook-v-pawns] Torre contra peones
    [bishop-v-pawns] Alfil contra peones
    [knight-v-pawns] Caballo contra peones
    [queen-v-pawns] Dama contra peones
    [kings-and-pawns] Reyes y peones
    [corner-the-queen] Arrincona a la dama
    [eight-queens] Las ocho damas
    [knights-tour] El paseo del caballo
    [name-the-square] Nombra la casilla
    [two-rooks] Mate con dos torres
    [queen-mate] Mate con la dama
    [rook-mate] Mate con una torre
   *[king-and-pawn] Rey y peón
}
practice-goal = { $game ->
    [chess] Gana quien da jaque mate.
    [pawn-war] Lleva un peón al otro lado, o captura todos los peones rivales.
    [rook-v-pawns] La torre debe capturar todos los peones antes de que uno llegue al final o la capture.
    [bishop-v-pawns] El alfil debe capturar todos los peones antes de que uno llegue al final o lo capture.
    [knight-v-pawns] El caballo debe capturar todos los peones antes de que uno llegue al final o lo capture.
    [queen-v-pawns] La dama debe capturar todos los peones antes de que uno llegue al final o la capture.
    [kings-and-pawns] Lleva un peón al otro lado antes que tu rival, y cuida de tu rey.
    [corner-the-queen] Por turnos, se mueve la dama a la izquierda, hacia abajo o en diagonal hacia abajo y a la izquierda: gana quien la lleve a a1.
    [eight-queens] Coloca ocho damas sin que ninguna ataque a otra.
    [knights-tour] Salta a todas las casillas sin repetir ninguna.
    [name-the-square] ¿Cuántas casillas acierta la clase en un minuto?
    [two-rooks] Da jaque mate con las dos torres sin perder ninguna.
    [queen-mate] Da jaque mate con rey y dama, y cuidado con ahogar al rey.
    [rook-mate] Da jaque mate con rey y torre.
   *[king-and-pawn] Lleva el peón sano y salvo hasta el otro lado.
}
practice-unsuited = { $game ->
    [chess] Este juego necesita los dos reyes, en una posición legal.
    [pawn-war] Este juego necesita peones de los dos colores, sin reyes ni damas.
    [kings-and-pawns] Este juego necesita los dos reyes y algunos peones, sin damas.
    [corner-the-queen] Este juego necesita una dama del bando que juega, y nada más.
    [eight-queens] Este juego necesita ocho damas como mucho, y nada más.
    [knights-tour] Este juego necesita un caballo, y nada más.
    [two-rooks] Este final necesita rey y dos torres contra rey solo, en una posición legal.
    [queen-mate] Este final necesita rey y dama contra rey solo, en una posición legal.
    [rook-mate] Este final necesita rey y torre contra rey solo, en una posición legal.
    [king-and-pawn] Este final necesita rey y peón contra rey solo, en una posición legal.
   *[against-pawns] Este juego necesita su pieza en un bando, peones en el otro y nada más.
}
task-play = Jugar: { practice-title }
play-again = Jugar otra vez
new-start = Nueva posición
form-stuck = Quien no puede mover
stuck-loses = Pierde
stuck-draws = Hace tablas
form-crossing = El peón que llega al final
crossing-at-once = Gana en el acto
crossing-must-survive = Gana si no lo capturan
goal-stuck-draws = Si no se puede mover, son tablas.
goal-must-survive = El peón solo gana si no lo capturan al llegar.
moved-the-queen = Las { color } han movido la dama de { $from } a { $square }.
only-towards-the-corner = En este juego la dama solo puede ir a la izquierda, hacia abajo o en diagonal hacia abajo y a la izquierda.
engine-mini-game = El motor { $program } no conoce los minijuegos, así que elige uno de los niveles.

## Why one ends

finish-crossed = Un peón { color-masculine } ha llegado al final: ¡ganan las { color }!
finish-all-taken = ¡Las { color } han capturado todos los peones y ganan!
finish-piece-taken = Han capturado { the-piece }: ¡ganan las { color }!
finish-stuck = Las { color } ya no pueden mover: ¡ganan las { opponent }!
finish-stuck-draw = Las { color } ya no pueden mover, así que son tablas.
finish-cornered = ¡Las { color } han llevado la dama a la esquina y ganan!
finish-lost = { $piece ->
    [pawn] El rey ha atrapado al peón.
   *[other] El rey ha capturado { the-piece }.
}
finish-too-slow = Han pasado cincuenta jugadas sin mate, así que son tablas.

## Drills

drill-par = Objetivo: { count-of-moves }. Llevas { $made }.
drill-no-par = Contra la mejor defensa, esto no se puede ganar.
drill-at-par = Lo has hecho en { count-of-moves }: ¡nadie lo haría más rápido!
drill-over-par = Lo has hecho en { count-of-moves }. El objetivo es { $par }: ¿puedes acercarte más?
drill-won = Lo has hecho en { count-of-moves }.
drill-stalemate = Déjale siempre una casilla al rey hasta que des mate. Con «Deshacer» vuelves atrás.
drill-lost = { $piece ->
    [pawn] Lleva tu rey por delante, con el peón siempre cerca.
   *[other] Pon una pieza junto al rey solo si está defendida.
} Con «Deshacer» vuelves atrás.
drill-slipped = Se te ha escapado la victoria: ahora el rey puede parar el peón. Con «Deshacer» vuelves atrás.
drill-too-slow = Quítale espacio al rey con cada jugada, y acerca tu rey para que ayude.

## The games for one

solo = Práctica
leave-solo = Salir del juego
start-again = Empezar de nuevo
queens-tally = { $count } de 8
queens-begin = Haz clic en una casilla para poner una dama.
queens-how = Haz clic en una dama para quitarla, o arrástrala.
queens-safe = { $count ->
    [one] Hay una dama a salvo.
   *[other] Hay { $count } damas a salvo.
}
queens-clash = Las damas de { $square } y { $second } se atacan.
queens-full = Ya hay ocho damas: mueve una o quítala.
queens-solved = Ocho damas, y ninguna ataca a otra. ¡Muy bien!
queens-hint-add = Prueba con una dama en { $square }.
queens-hint-remove = Así no caben las ocho. Quita la dama de { $square }.
tour-tally = { $count } de 64
tour-begin = Haz clic en la casilla de salida del caballo.
tour-begin-detail = Una esquina es un buen sitio.
tour-left = { $squares ->
    [one] Falta { count-of-squares } por visitar.
   *[other] Faltan { count-of-squares } por visitar.
}
tour-advice = Visita pronto las esquinas y los bordes.
tour-visited = El caballo ya ha pasado por { $square }.
tour-stuck = El caballo se ha quedado sin salida después de { count-of-squares }.
tour-stuck-detail = Con «Deshacer» vuelves atrás y puedes probar otro camino.
tour-solved = Las 64 casillas. ¡Muy bien!
tour-hint = Prueba con { $square }: desde allí aún puedes visitarlas todas.
tour-hint-tightest = Prueba con { $square }, que es la que tiene menos salidas.
tour-hint-tightest-detail = Parece que desde aquí no se puede completar el paseo. Con «Deshacer» vuelves atrás.
name-it = Nómbrala
find-it = Búscala
race-start = Empezar la carrera
race-right = ¡Bien!
race-ready = ¿Empezamos? La carrera dura un minuto.
race-how-to-name = La clase dice en voz alta la casilla del círculo. Escribe lo que digan, o pulsa «¡Bien!».
race-how-to-find = Aparece el nombre de una casilla, y tú haces clic en ella.
race-name = ¿En qué casilla está el círculo?
race-find = Busca { $square }.
race-was = Sí, era { $square }.
race-not-named = No es { $square }. Mira abajo la letra, y a un lado el número.
race-not-found = Esa es { $square }.
race-paused = La carrera está en pausa.
race-over = { $squares ->
    [one] Se acabó el tiempo: ¡{ count-of-squares } acertada!
   *[other] Se acabó el tiempo: ¡{ count-of-squares } acertadas!
}
race-record = ¡Nuevo récord!
race-standing = Segundos: { $seconds }
race-score = Aciertos: { $count }
race-best = Récord: { $count }
