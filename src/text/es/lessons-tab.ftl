## The shelf

lessons = Lecciones
new-lesson = Nueva lección
nameless-lesson = Nueva lección
add-to-lesson = Añadir a la lección
present-as-lesson = Presentar como lección
all-lessons = Ver lecciones
back-to-lesson = Volver a la lección
shelf = Estantería
shelf-welcome = Elige una lección, o crea la tuya.
shelf-welcome-detail = Cualquier archivo de ajedrez puede ser una lección: un estudio de lichess, unos problemas, una partida entera.
shelf-recent = Tus lecciones
shelf-open-lesson = Abierta ahora: { $name }
shelf-not-begun = { $pages ->
    [one] 1 página
   *[other] { $pages } páginas
}
shelf-stopped = Va por la página { $number } de { $pages }
shelf-taught = Dada hasta el final
lesson-goes-on = Aquí se quedó la lección la última vez.
lesson-goes-on-detail = En «Más» tienes «Desde el principio».
page-added = Añadida a «{ $name }» como página { $number }.
page-added-detail = Ponle un título y un ejercicio en la pestaña Lecciones.
too-many-pages = No se pueden añadir páginas a una lección más allá de { $most }.

## The course

course-name = Curso de Demoboard
course-numbered = { $number }. { $title }
course-line = { $number }. { $title }: { $aim }
course-term = { $term ->
    [1] Conocer las piezas
    [2] Jaque y jaque mate
    [3] Ganar partidas
    [4] Ataque y defensa
    [5] Combinaciones
   *[6] De la apertura al final
}
course-today = Objetivo de hoy. { $aim }
course-game-words = ¡A jugar, por parejas o contra el ordenador!
course-puzzle-words = ¡A jugar! Primero todos juntos en la pizarra, y luego cada uno en su tablero.
course-puzzle-note = Pulsa «Jugar» para empezar en la pizarra. Los deberes están en «Más».
course-game-note = La pestaña Clase hace las parejas para este juego, y «Jugar» lo empieza en la pizarra. Los deberes están en «Más».
course-begins = Avanza por la lección con «Siguiente» o con un mando.
course-begins-detail = «Imprimir el guion» te da qué decir y las soluciones.
course-copied = Lo que cambies aquí será una lección tuya.
course-copied-detail = «Guardar» la pone en la estantería. El curso se queda como está.
copy-lesson = Copiar y editar
mark-taught = Marcada como dada
more-like-this = Más como este
shelf-course = Curso
shelf-games = Juegos
shelf-up-next = La siguiente
shelf-lesson-taught = ✓ Dada
shelf-beside = Además del curso
shelf-rule-book = Todas las reglas, con un ejemplo en el tablero.
shelf-star-routes = Rutas nuevas para cada pieza, sin fin.

## Presenting

present = Presentar
edit-lesson = Editar
lesson-sheet = Ficha
    .menu = Ficha de esta lección
more = Más
onward = Siguiente
show-me = Muéstrame
play-page = Jugar
what-if = ¿Y si…?
what-if-caption = ¿Y si…? Mueve cualquier pieza, blanca o negra.
what-if-detail = Con «Volver a la página» sigue la lección.
back-to-page = Volver a la página
guess-the-move = Adivina la jugada
page-again = Repetir la página
from-the-start = Desde el principio
teachers-window = Ventana del profesor
previous-page = Página anterior
next-page = Página siguiente
go-to-page = Ir a la página
go-there = Ir
page-field = Página
page-number = Página { $number }
page-of = { $number } de { $pages }
page-words = El texto de la página
type-an-answer = Escribe la respuesta
dot-name = { $mark ->
    [at-once] Página { $number }, bien a la primera
    [with-help] Página { $number }, bien con ayuda
    [shown] Página { $number }, mostrada
   *[open] Página { $number }
}
page-unreadable-title = Una página que no se puede leer
page-unreadable = Esta página no se puede leer. Se queda en el archivo tal como está.
page-only-shown = Esta página solo se puede mostrar.
how-to-watch = «Siguiente» muestra la próxima jugada.
how-to-play = «Jugar» empieza el juego. «Siguiente» pasa la página.
how-to-turn = «Siguiente» pasa la página.
how-to-point = Señala en el tablero. «Muéstrame» da la respuesta.
how-to-solve = Haz la jugada en el tablero. «Muéstrame» da la respuesta.
back-to-main-line = Volvemos a donde se separan las variantes.
judge-thinks = Déjame pensar…
solved = ¡Muy bien!
your-move = Te toca otra vez.
have-another-go = Prueba otra vez.
held-still = En pausa. Pulsa Espacio para seguir.
answer-is = La respuesta: { $answer }.
also-right-moves = También vale: { $list }.
squares-left = { $squares ->
    [0] ¡Ya están todas!
    [one] Falta { count-of-squares }.
   *[other] Faltan { count-of-squares }.
}
hint-file = Busca en la columna { $file }.
hint-square = Fíjate en { $square }.
hint-piece = Fíjate en tu { placed-piece }.
hint-move = Lleva tu { piece } a { $square }: { $name }.
summary-title = Fin
summary-end = Aquí termina la lección.
summary-solved = { $count ->
    [one] ¡Muy bien! Has resuelto 1 ejercicio.
   *[other] ¡Muy bien! Has resuelto { $count } ejercicios.
}
summary-at-once = Bien a la primera: { $count }
summary-with-help = Bien con ayuda: { $count }
summary-shown = Vistos entre todos: { $count }

## The teacher's own window

teachers-one-screen = Solo hay una pantalla, así que la clase también ve esta ventana.
teachers-note = Tu nota
teachers-key = La respuesta
teachers-coming = La página siguiente
teachers-no-note = Esta página no tiene nota.
teachers-no-page = Esta es la última página.
teachers-next-move = Próxima jugada: { $name }
teachers-answer =
    Ahora: { $list }
    Completa: { $line }

## Making

field-title = Título
field-words = Texto en la pizarra
field-note = Tu nota, que no sale en la pizarra
field-move-words = Texto tras { $name }
field-too-long = Este texto tiene más de { $most } caracteres, así que no se puede cambiar aquí. Se queda en el archivo tal como está.
field-task = Ejercicio
field-task-details = La posición y su respuesta
task-name = { $task ->
    [mate] Mate en { $moves }
    [capture] Captura una pieza
    [check] Da jaque
    [escape] Sal del jaque
    [line] Encuentra mis jugadas
    [moves] ¿Adónde puede ir?
    [squares] Encuentra las casillas
    [stars] Recoge las estrellas
   *[show] Ninguno: la clase mira
}
suggestion = { $task ->
    [mate] Esto es mate en { $moves }.
    [escape] El rey está en jaque.
    [moves] ¿Preguntar adónde puede ir esta pieza?
   *[line] ¿Pedir a la clase que encuentre estas jugadas?
}
use-suggestion = Usar como ejercicio
set-up-page = Colocar
answer-page = Respuesta
answer-page-moves = Jugadas
white-moves = Juegan blancas
black-moves = Juegan negras
one-move-back = Una jugada atrás
one-move-on = Una jugada adelante
also-right = También vale
delete-move = Borrar jugada
new-page = Nueva página
copy-page = Copiar
delete-page = Borrar
page-earlier = Antes
page-later = Después
thumbnail-name = { $number }. { $title }
make-set-up = Coloca la posición.
make-set-up-detail = Arrastra piezas al tablero, o elige una y haz clic en las casillas. Para quitar una pieza, arrástrala fuera.
make-pick-piece = Haz clic en la pieza por la que se pregunta a la clase.
make-pick-squares = Haz clic en las casillas que debe encontrar la clase.
make-pick-stars = Haz clic en las casillas que llevan estrella, hasta { $most }.
make-play-moves = Haz las jugadas que verá la clase.
make-play-answer = Juega la respuesta en el tablero.
make-play-line-detail = Haz las jugadas de los dos bandos. Retrocede para añadir otro intento, con tu propio texto.
make-play-answer-detail = Puedes dejárselo a Demoboard: acepta todas las respuestas correctas.
piece-placed = { The-colored-piece } está en { $piece_square }.
moves-dropped = Se han quitado las jugadas que ya no encajan en esta posición.
moves-dropped-detail = Con «Deshacer» las recuperas.
moves-and-others = { $line } (aquí también se ha jugado: { $list })
advice-no-squares = Elige «Respuesta» y señala en el tablero de qué trata el ejercicio.
page-moved = Ahora es la página { $number }.
page-deleted = Se ha borrado la página { $number }.
page-deleted-detail = Con «Deshacer» la recuperas.
pages-pasted = { $count ->
    [one] Añadida como última página.
   *[other] Se han añadido { $count } páginas.
}

## The worksheet's form

sheet-pages-hint = Por ejemplo, 2-5, 8. Si lo dejas vacío, entran todas las páginas con ejercicio.
sheet-words = El texto de las páginas
sheet-words-left-out = Omitir
sheet-words-printed = Imprimir
sheet-preview = Vista previa
sheet-preview-of = Hoja { $number } de { $pages }
sheet-previous = Hoja anterior
sheet-next = Hoja siguiente

## Other people's puzzles

file-use-question = Este archivo tiene posiciones con jugadas. ¿Quieres que la clase las resuelva o que las vea?
file-use-caption = Puedes cambiarlo después, en «Más».
file-use-puzzles = Resolverlas
file-use-show = Mostrarlas
solve-positions = La clase resuelve las posiciones de este archivo
solve-other-side = Resolver con el otro bando
side-not-settled = El archivo no dice quién resuelve: la clase lleva las { color }.
sides-guessed = { $count ->
    [one] 1 problema no dice quién lo resuelve, así que el bando se ha supuesto por sus jugadas.
   *[other] { $count } problemas no dicen quién los resuelve, así que el bando se ha supuesto por sus jugadas.
}
paper-last-move = { $heading } (Flecha gris: la última jugada.)
course-idea = La idea: { $title }.
course-away = Lejos de la pantalla
course-away-note = Léelo en voz alta, y que una pareja lo muestre antes de empezar. Para a los cinco minutos.
cue-away = ¿Quién sabe explicar qué vamos a hacer?
shelf-second-year = Segundo año
placement-test = Prueba de nivel
placement-words = ¿Por dónde debe empezar esta clase? Los ejercicios van de dos en dos, cada vez más difíciles. Cada uno responde solo, en papel o en la tableta.
placement-note = Que respondan en las tabletas o en papel. Tras cada solución, que levante la mano quien haya acertado.
placement-question = ¿Seguimos, o empezamos aquí?
placement-stop = ¿Ha acertado los dos la mayoría? Entonces seguid. Si no, parad la prueba y empezad por la lección «{ $title }».
placement-passed = ¡Esta clase ya sabe mucho! Empezad por la lección «{ $title }».
placement-learnt = Ya sabemos por dónde empezar.
help-course-placement = Imprimir la prueba de nivel
start-there = Empezar por esa lección
