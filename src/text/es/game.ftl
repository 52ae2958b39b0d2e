## Commands

game = Partida
new-game = Nueva partida
    .menu = Nueva partida…
play-from-here = Jugar desde aquí
hint = Pista
offer-draw = Ofrecer tablas
resign = Abandonar
claim-draw = Reclamar tablas
game-list = Partidas
comment = Comentar
other-variation = Pasar a otra variante
copy-game = Copiar la partida
clock = Reloj
touch-move = Pieza tocada, pieza movida
no-take-backs = Sin volver atrás
long-form = Notación larga
hide-score = Ocultar los puntos
hide-moves = Ocultar las jugadas
detach-moves = Jugadas en otra ventana
go-on = Reanudar
options = Opciones

## Captions

a-new-game = Una partida nueva.
whose-turn = Juegan las { color }.
cannot-start = No se puede empezar una partida desde aquí.
advice-first-move = Haz clic en una pieza para ver sus jugadas.
advice-browsing = La partida no va por aquí: con ▶ vuelves a ella.
advice-threefold = Esta posición ha aparecido tres veces, así que se pueden reclamar tablas.
advice-fifty-moves = Han pasado cincuenta jugadas sin capturas y sin mover ningún peón, así que se pueden reclamar tablas.
advice-threefold-next = Con { $name } una posición aparecería por tercera vez, así que se pueden reclamar tablas.
advice-fifty-moves-next = Con { $name } serían cincuenta jugadas sin capturas y sin mover ningún peón, así que se pueden reclamar tablas.
advice-before-reply = Aún se pueden reclamar tablas por la posición anterior a esta jugada.
advice-won = La partida terminó aquí: ganaron las { color }.
advice-drawn = La partida terminó aquí en tablas.
advice-alternative = Había otro camino: está en la lista de jugadas.
earlier-position = Esta es una posición anterior.
earlier-position-detail = Con ▶ vuelves a la partida.
game-over = La partida ha terminado.
wait-for-turn = Espera un momento: les toca a las { color }.
one-move-at-a-time = Escribe solo tu propia jugada.
line-not-played = «{ $token }» no se puede jugar, así que no se ha hecho ninguna de las jugadas.
near-miss = ¿Querías decir { $name }? Entonces pulsa Intro.
touched = Pieza tocada, pieza movida: has tocado { the-placed-piece } y tienes que mover{ piece-it }.
game-paused = La partida está en pausa.
game-paused-detail = Pulsa «Reanudar» para seguir.
taken-back = Jugada deshecha.
take-backs-off = Volver atrás está desactivado.
game-is-back = Ha vuelto la partida de antes.
game-copied = Partida copiada, lista para pegar.
comment-moved = Esa jugada ya no está, así que su comentario pasa a esta.
hint-sought = Buscando una buena jugada…
hint-found = Pista: prueba a llevar { the-placed-piece } a { $square }.
no-hint = No hay ninguna pista.

## Questions

resign-question = ¿Abandonan las { color }?
play-on = Seguir jugando
draw-question = Las { color } ofrecen tablas. ¿Aceptan las { opponent }?
draw-declined = Las { color } rechazan las tablas, así que la partida sigue.
accept = Aceptar
decline = Rechazar
resume-question = { $moves ->
    [0] Se dejó una partida antes de la primera jugada. ¿Reanudarla?
   *[other] Se dejó una partida tras { count-of-moves }. ¿Reanudarla?
}
resume-has-notes = Si empiezas de cero, se pierden sus comentarios y dibujos.
start-afresh = Empezar de cero
no-saved-game = No hay ninguna partida guardada, así que esta es nueva.
saved-game-unreadable = No se ha podido abrir una partida guardada.

## The games of a file

how-to-study = Con ▶ avanzas jugada a jugada.
faulty-games = { $count ->
    [one] { $count } partida de este archivo no se puede leer hasta el final: haz clic en ella para ver por qué.
   *[other] { $count } partidas de este archivo no se pueden leer hasta el final: haz clic en una para ver por qué.
}
game-unreadable = No se puede leer la partida { $number }.
mistake = La jugada { $number } de las { color } está anotada como «{ $token }», y no se puede jugar.
move-missing = Falta la jugada { $number } de las { color }.
how-to-put-right = Haz la jugada correcta, y las demás seguirán solas.
written-as = La planilla dice «{ $token }».
put-right = { $count ->
    [one] Se ha leído una jugada más: puedes verla con ▶.
   *[other] Se han leído { $count } jugadas más: puedes verlas con ▶.
}
game-fault = partida { $number }, { $reason }
variation-unreadable = No se ha podido leer una variante hasta el final.
game-of-file = Partida { $number } de { $count }
games-in-file = Partidas del archivo
search-games = Buscar partidas
listing-games = Listando las partidas…
no-game-matches = No coincide ninguna partida.
game-line = { $number }. { $title }
game-line-mistake = { $number }. { $title } (tiene un error)
game-line-unreadable = { $number }. { $title } (no se puede leer)

## The panel

seat-of = Jugador de las { color }
points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
captured-pieces = Capturas: { $list }
score-sheet = Planilla
move-list = Lista de jugadas
moves-window = Jugadas
move-name = Jugada { $text }
type-a-move = Escribe una jugada
commentary = Comentarios
comment-on-move = Sobre esta jugada
comment-keep = Aceptar

## New game

player-person = Persona
player-random = Ordenador, al azar
player-level = Ordenador, nivel { $level }
player-other-engine = Otro motor (UCI)
engine-program = Programa de las { color }
engine-program-hint = Puedes añadir argumentos y opciones, así: stockfish option.Skill Level=3
engine-program-missing = Escribe el nombre del programa del motor.
form-rules = Reglas
rules-full = Reglas completas
rules-beginner = Iniciación: gana quien captura al rey
with-clock = Jugar con reloj
minutes-each = Minutos por jugador
increment = Segundos extra por jugada
seconds-a-move = Segundos por jugada
start-from = Empezar desde
start-usual = La posición inicial
start-board = La posición del tablero
first-to-move = Empiezan
start = Empezar

## Why the computer gave no move

engine-replace = Usar el nivel 5
engine-no-move = El ordenador no tiene ninguna jugada aquí.
engine-broken-game = El ordenador no puede seguir esta partida, porque tiene una jugada ilegal.
engine-no-thread = El ordenador no ha podido ponerse a pensar: { $reason }.
engine-not-found = No se ha encontrado el motor { $program }: instálalo o elige uno de los niveles.
engine-cannot-start = No se ha podido iniciar el motor { $program }: { $reason }.
engine-beginner-rules = El motor { $program } no conoce las reglas de iniciación, así que elige uno de los niveles.
engine-odd-position = El motor { $program } solo juega posiciones posibles en una partida real, así que elige uno de los niveles.
engine-open-quote = El motor { $program } tiene unas comillas sin cerrar.
engine-no-such-option = El motor { $program } no tiene la opción «{ $name }». Las más parecidas son { $list }.
engine-option-range = La opción «{ $name }» de { $program } admite un número entre { $lowest } y { $highest }.
engine-silent = El motor { $program } no respondía, así que se ha detenido.
engine-not-uci = El motor { $program } no responde como un motor UCI. Revisa lo que sigue a su nombre: GNU Chess necesita --uci, y una opción se escribe option.NOMBRE=VALOR.
engine-exited = El motor { $program } se ha cerrado antes de dar una jugada.
engine-flooded = El motor { $program } escribía demasiado sin dar ninguna jugada, así que se ha detenido.
engine-illegal-move = El motor { $program } ha respondido «{ $answer }», que no es una jugada legal, así que se ha detenido.
