## Pairing

games-page = Partidas
standings-page = Clasificación
pair = Emparejar
pair-for-this = Emparejar a la clase para esto
next-round = Siguiente ronda
end-round = Terminar la ronda
undo-pairing = Deshacer el emparejamiento
pair-waiting = Emparejarlos
new-tournament = Empezar de nuevo
ladder = Escalera
swiss = Suizo
all-play-all = Liga
simul = Simultánea
friendly-games = Partidas amistosas
tournament-round = { $system }, ronda { $number }
round-number = Ronda { $number }
round-plan = { $title } · { $game } · presentes: { $count }
about-ladder = Dura todo el curso. Cada uno juega con alguien de su nivel, y no pasa nada por faltar una semana.
about-swiss = Para un día de torneo: juegan los que tienen los mismos puntos, y nadie repite rival.
about-all-play-all = Para un grupo pequeño: todos juegan una vez contra todos, en los días que haga falta.
about-simul = Juegas contra todos a la vez, y pasas de tablero en tablero.
not-fide = Estos emparejamientos no están homologados por la FIDE.
setup-system = Quién juega con quién
setup-game = Juego
setup-odd-child = El que sobra
setup-time = Tiempo de juego
setup-clock = Reloj en las tabletas
odd-plays-teacher = Juega con el profe
odd-plays-computer = Juega con el ordenador
odd-solves-tasks = Resuelve ejercicios
more-time = +5 min
less-time = −5 min
minutes-to-play = { $minutes } minutos
no-clock = Sin reloj
clock-of = { $minutes } minutos cada uno, más { $seconds } segundos por jugada
game-chess = Ajedrez
game-set-position = Posición dada
game-of-the-lesson = { $title } (de la lección)
first-names = Nombres de pila en la pizarra
one-game-each = Una partida cada uno
advice-setup = Pulsa «Emparejar», y todos los presentes tendrán tablero.
advice-setup-detail = Para una posición dada, ponla en un tablero y elige Menú, Clase, «Emparejar a la clase para esto».
advice-choose = Elige una opción.
pairing = Emparejando…
too-few-to-pair = Hacen falta dos alumnos para emparejar.
too-few-to-pair-detail = Marca a los que han venido, en «Quién está».
no-pairing-apart = No se puede emparejar: hay demasiados alumnos separados.
no-pairing-apart-detail = En la página de un alumno puedes dejar que vuelvan a jugar.
only-repeats = Ya no hay emparejamiento en el que todos tengan un rival nuevo y nadie descanse dos veces.
only-repeats-on-the-ladder = Solo se puede emparejar si alguien repite el rival de la última vez.
allow-repeats = Permitir repetir
old-swiss = La última ronda del suizo fue el { $date }. ¿Es un torneo nuevo?
new-tournament-question = { $system }: ¿empezamos de nuevo con la próxima ronda? Las partidas se conservan.

## A round

show-pairs = Parejas
show-boards = Tableros
show-all-games = Todas
contender-teacher = Profe
contender-computer = Ordenador
contender-tasks = Ejercicios
contender-former = Antiguo alumno
board-number = Tablero { $number }
game-card = { $place }: { $white } contra { $black }
solves-tasks = { $name } resuelve ejercicios
waiting-for-a-game = Esperan:
card-waits = sin partida
card-left = se ha ido
advice-pairs = Busca tu animal. Las blancas están a la izquierda.
advice-pairs-detail = Cuando acabe tu partida, toca tu tablero.
advice-boards = Toca un tablero para verlo en grande.
advice-all-games = Las últimas partidas van primero.
advice-all-games-detail = Toca una para corregir su resultado.
who-won = Tablero { $number }: ¿quién ha ganado?
advice-who-won = Toca a quien ha ganado.
result-won = Gana { $name }
result-draw = Tablas
has-won = Ha ganado { $name }.
result-can-be-changed = Un resultado se puede corregir en «Todas».
leave-out = No contar
game-left-out = Esa partida no cuenta.
still-playing = Siguen jugando
game-goes-on = Esa partida continúa.
game-has-begun = Uno de ellos ya ha empezado otra partida en la tableta.
count-the-pieces = Contar las piezas
counting = { $name }: { $points }
counter-name = { piece-title }, { piece-color }: { $count }
advice-counting = Toca una vez por cada pieza que queda en el tablero.
advice-counting-detail = Dama 9, torre 5, alfil 3, caballo 3, peón 1. Luego toca el resultado.
count-at-each-board = Toca cada tablero sin terminar y cuenta sus piezas.
count-at-each-board-detail = Luego termina la ronda.
unfinished-games = { $count ->
    [one] 1 partida no tiene resultado. ¿Qué hacemos?
   *[other] { $count } partidas no tienen resultado. ¿Qué hacemos?
}
time-is-up = ¡Se acabó el tiempo!
time-is-up-detail = «Terminar la ronda» decide las partidas sin acabar.
round-ended = La ronda ha terminado.
swap-pupil = Cambiar a { $name }
advice-swap = ¿Quién se cambia con { $name }?
swapped = { $name } y { $partner } se han cambiado de sitio.
swap-kept-apart = Eso juntaría a dos alumnos que están separados.
swap-has-played = Ese alumno ya ha jugado su partida de esta ronda.
pupil-has-left = { $name } se ha ido
has-gone-home = { $name } ya no juega hoy.
has-gone-home-detail = Si vuelve, toca su animal en «Quién está».
keep-apart = Separar a estos dos
kept-apart = Estos dos no volverán a jugar juntos.
line-kept-apart = No juega con { $name }. Toca para permitirlo de nuevo.
may-meet-again = Estos dos pueden volver a jugar juntos.
watch-game = Ver en grande
open-in-game-tab = Repasar las jugadas
play-on-the-wall = Jugar en la pizarra
previous-board = Tablero anterior
next-board = Siguiente tablero
watch-detail = Av Pág pasa al siguiente tablero.
boards-wait-for-you = { $count ->
    [one] 1 tablero espera al profe.
   *[other] { $count } tableros esperan al profe.
}
class-games-over = Acabadas: { $count } de { $games }
go-over-games = Repasar las partidas de hoy en las tabletas
going-over-games = Buscando los momentos clave de cada alumno…
own-turning-points = Momentos de nuestras partidas
turning-points-are-out = En tu tableta hay momentos de tu propia partida.

## Standings

no-standings = Todavía no se ha jugado ninguna ronda así.
advice-standings = Los primeros, y las partidas de todos.
advice-standings-detail = Cada partida que terminas te hace más fuerte.
card-games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
card-placing = { $place }. · { $points } · ({ $rating })
points-alone = Puntos: { $points }
points-and-buchholz = { $points }, Buchholz { $buchholz }
pupil-games = Partidas jugadas: { $count }. Ganadas: { $won }. Tablas: { $drawn }.
pupil-rating = Elo interno: { $rating }.
line-game = { $date } · { $game } contra { $name }{ $outcome ->
    [won] : victoria
    [drawn] : tablas
    [lost] : derrota
   *[open] {""}
}

## On paper

print-pairings = Imprimir los emparejamientos
print-standings = Imprimir la clasificación
print-crosstable = Imprimir el cuadro cruzado
print-score-sheets = Imprimir planillas
export-games = Exportar las partidas como PGN
listing-pairings = Emparejamientos
listing-crosstable = Cuadro cruzado
listing-board = Tablero
listing-result = Resultado
listing-place = Puesto
listing-points = Puntos
score-sheets = Planillas
score-sheet-date = Fecha

## On a tablet

tablet-your-turn = Te toca.
tablet-turn-of = Le toca a { $name }.
tablet-take-back = Deshacer
tablet-play-computer = Contra el ordenador
tablet-play-partner = Contra un compañero
tablet-looking-for-partner = Empezarás en cuanto otro alumno pida un compañero.
tablet-resign-question = { $name }, ¿abandonas esta partida?
tablet-offers-draw = { $name } ofrece tablas. ¿Aceptas?
tablet-asks-take-back = { $name } quiere deshacer una jugada. ¿Aceptas?
tablet-declined = La respuesta es no: la partida sigue.
tablet-you-won = ¡Has ganado!
tablet-drawn = Son tablas.
tablet-game-stopped = Esta partida se ha parado.
tablet-teacher-decided = El resultado se ha anotado en la pizarra.
tablet-queens-full = Ya hay ocho damas. Toca una para quitarla.

## Tournament files

export-trf = Exportar el suizo como TRF
open-trf = Abrir un suizo en TRF
trf-question = { $count ->
    [one] Este torneo tiene { $players } jugadores y 1 ronda.
   *[other] Este torneo tiene { $players } jugadores y { $count } rondas.
}
trf-new-pupils = Nuevos en el grupo, que se añadirán: { $count }.
trf-take-in = Importarlo
trf-taken-in = El torneo se ha importado. «Emparejar» hace la siguiente ronda.
trf-no-players = No es un archivo TRF: no tiene ninguna línea de jugador, que empieza por 001.
trf-line = línea { $line }: { $reason }
trf-no-code = No empieza por un código conocido. La de un jugador empieza por 001.
trf-columns = Sus campos no están en sus columnas. Se alinean con espacios.
trf-not-a-number = «{ $token }» está donde debe ir un número. ¿Están las columnas en su sitio?
trf-number-taken = Otro jugador tiene también el número { $number }.
trf-not-a-result = En la ronda { $round }, «{ $token }» no es un rival, un color y un resultado.
trf-no-such-player = Ningún jugador tiene el número { $number }.
trf-contradicted = En la ronda { $round }, la línea del jugador { $number } da otro rival, color o resultado.
trf-wrong-points = Tiene { $stated } puntos, pero sus resultados suman { $counted }.
trf-wrong-count = Indica { $stated } jugadores, pero el archivo tiene { $counted }.
trf-too-many-players = Puede haber como mucho { $most } jugadores.
trf-too-many-rounds = Puede haber como mucho { $most } rondas.
trf-which-player = El jugador { $number } no tiene nombre, o lo comparte con otro.
trf-other-scoring = Un grupo puntúa 1, ½ y 0, y este torneo puntúa de otra forma.
trf-unfinished = El jugador { $number } no tiene resultado en la ronda { $round }.
trf-all-played = Ya se han jugado todas las rondas que permite la línea XXR: { $count }.
trf-too-few = Quedan menos de dos jugadores que emparejar.
trf-only-repeats = No queda emparejamiento válido para la ronda { $round }: dos repetirían rival, o alguien descansaría dos veces. --repeat lo permite.
has-the-bye = Descansa: { $name }
help-pair = Empareja la siguiente ronda de un torneo suizo. No está homologado por la FIDE
help-pair-json = Escribe la ronda como JSON, con los números iniciales
help-pair-repeat = Si no queda emparejamiento válido, permite las mínimas repeticiones
help-standings = Escribe la clasificación de un torneo suizo, con Buchholz
help-standings-json = Escribe una línea de JSON por jugador
help-trf = El torneo, en el formato TRF de la FIDE
games-played = Partidas
day-and-month = { $day }/{ $month }
count-again = Contar otra vez
for-fun = amistosa
for-fun-detail = Esta partida es amistosa y no da puntos.
all-results-in = Ya están todos los resultados.
all-results-in-detail = Pulsa «Terminar la ronda» cuando quieras.
new-pair = Ahora juegan estos dos.
pupil-leaves-question = ¿Se ha ido { $name } por hoy?
advice-no-leaders = Todavía no destaca nadie.
advice-ladder-points = Una victoria vale más cuanto más arriba está ahora tu rival.
advice-buchholz = A igualdad de puntos decide el Buchholz: los puntos de todos tus rivales.
listing-points-and-buchholz = Puntos (Buchholz)
listing-swiss-key = 7 □ 1: contra el número 7, con blancas, 1 punto
tablet-partner-away = La tableta de { $name } está dormida. Avisa a tu rival o a tu profe.
