## Help

help-about = El tablero mural para enseñar ajedrez: pulsa una letra, haz clic en una casilla y mira adónde puede ir la pieza
help-keys = En la ventana, p n b r q k (peón, caballo, alfil, torre, dama y rey, por sus letras en inglés) eligen una pieza blanca, y P N B R Q K, una negra. En FEN es al revés. F1 muestra todas las teclas.
help-file = Un archivo PGN, FEN, EPD o de problemas de lichess para abrir
help-mode = El modo con el que empezar [por defecto: single]
help-mode-game = Una partida por turnos
help-mode-lessons = Presentar FILE como lección, o mostrar la estantería
help-page = La página de la lección por la que empezar [por defecto: donde se quedó]
help-play = Empezar un minijuego o una práctica de finales: { $list }
help-fen = Una posición con la que empezar, en Varias piezas salvo que se pida una partida
help-delay = Cuánto dura la cuenta atrás [por defecto: 5, o lo fijado en la ventana]
help-seed = Hacer repetibles las elecciones al azar
help-fullscreen = Ocupar toda la pantalla
help-ask = Preguntar antes a la clase: la pieza colocada solo muestra sus jugadas al pulsar Av Pág
help-white = Empezar una partida con estas blancas: human, random, de level1 a level5, o uci:PROGRAMA
help-black = Empezar una partida con estas negras; el bando no indicado es human, salvo que defienda en una práctica de finales
help-clock = Empezar una partida con este reloj, por ejemplo 10+5
help-resume = Seguir con la partida guardada
help-host = Crear una partida en red con blancas, escuchando aquí, por ejemplo 0.0.0.0:26464
help-join = Unirse a la partida creada en esa dirección
help-lang = El idioma: { $list }. Si no se indica, la ventana sigue la configuración regional y los comandos responden en inglés
not-a-language = los idiomas son { $list }
help-class = Dejar entrar a la clase: los alumnos responden en sus tabletas, en http://DIRECCIÓN:PUERTO/CÓDIGO
help-code = Las seis cifras con las que entra el invitado o la clase. Si no se indican, se muestran unas al azar
help-position = La posición [por defecto: la posición inicial]
help-moves = Listar las casillas a las que puede ir una pieza
help-moves-square = Dónde está la pieza, por ejemplo g1
help-why = Explicar por qué una jugada es ilegal; termina con 0 si es legal
help-why-from = Dónde está la pieza
help-why-to = Adónde debe ir
help-perft = Contar todas las líneas de juego hasta una profundidad
help-perft-depth = La longitud de las líneas en medias jugadas, hasta 20
help-check = Leer un archivo y escribir una línea por partida; termina con 1 si alguna tiene un error
help-check-json = Escribir un objeto JSON por partida
help-any-file = Un archivo PGN, FEN, EPD o de problemas de lichess
help-convert = Escribir un archivo como PGN estándar
help-convert-theme = De un archivo de problemas de lichess, solo los de este tema, como fork o mateIn1; repítelo para pedir varios a la vez
help-convert-rating = De un archivo de problemas de lichess, solo los de puntuación en este intervalo, como 600-900
help-convert-take = De un archivo de problemas de lichess, solo los N primeros que encajen
help-answers = Escribir las soluciones de una lección, una línea por página; termina con 1 si alguna tiene un error
help-answers-json = Escribir un objeto JSON por página
help-try = Juzgar una jugada en una frase; termina con 0 si es correcta
help-try-json = Escribir un objeto JSON, con lo que se afirma y las jugadas que lo prueban
help-try-task = Lo que debe hacer la jugada, como capture, check, escape o "mate 2"
help-try-move = La jugada, como Ra7 o a2a7, o una casilla si hay que señalarla. Con --lesson, las jugadas del alumno hasta ahora: se juzga la última
help-course = Listar las lecciones del curso, o escribir una como PGN
help-course-number = El número de una lección
help-present-course = Presentar esta lección del curso
help-worksheet-course = Usar los ejercicios de esta lección del curso
help-review = Escribir las pocas jugadas que decidieron cada partida, una por línea
help-review-json = Escribir un objeto JSON por jugada
help-worksheet = Crear un PDF de ejercicios, con sus soluciones
help-worksheet-kind = El tipo de ejercicio [por defecto: moves]
help-worksheet-pages = Páginas de ejercicios, hasta 50; les siguen otras tantas de soluciones [por defecto: 1]
help-worksheet-seed = Volver a crear la misma ficha; el pie de cada página indica su semilla
help-worksheet-from = Usar todas las posiciones de un archivo PGN, FEN o EPD, en lugar de --kind, --pages y --seed
help-worksheet-paper = El tamaño del papel [por defecto: el habitual en tu país]
help-worksheet-per-page = Diagramas por página
help-worksheet-output = El archivo PDF que se escribirá
help-uci = Jugar como motor UCI, por la entrada y la salida estándar
help-uci-player = Quién juega: random, o de level1 a level5

## Wrong usage

not-a-delay = indica un número de segundos entre 0.001 y 3600
not-a-mini-game = los minijuegos y las prácticas de finales son { $list }
no-sides = { $name } no tiene bandos que indicar
not-a-lesson = el curso tiene las lecciones de la 1 a la { $most }
not-a-page = las páginas se cuentan desde 1
not-a-player = un jugador es human, random, de level1 a level5, o uci:PROGRAMA
not-our-player = indica random, o de level1 a level5
not-a-clock = un reloj es MINUTOS+SEGUNDOS, como 10+5, con 600 como máximo en cada parte
not-an-address = indica una dirección y un puerto, como 192.168.1.20:26464
not-ratings = indica la puntuación mínima y la máxima, como 600-900
not-a-code = el código tiene seis cifras

## Refused input

cli-not-a-square = { $text } no es una casilla: { not-a-square }
cli-unplayable = no se puede empezar una partida desde esta posición. { $reasons }
cli-no-output = no se puede escribir la salida: { $reason }
cli-read-only = el archivo es de solo lectura
cli-own-source = la ficha reemplazaría el archivo del que sale
cli-not-puzzles = --theme, --rating y --take eligen en un archivo de problemas de lichess, y este no lo es
cli-unused-with-from = { $flag } no tiene efecto con --from
cli-older-encoding = no está en UTF-8, así que se ha leído como { $encoding }
no-display = no hay ninguna pantalla en la que abrir una ventana (revisa DISPLAY o WAYLAND_DISPLAY)
no-svg-loader = el cargador de SVG de gdk-pixbuf falta o no funciona: instala el paquete librsvg2-common (librsvg2 en Fedora, librsvg en Arch)

## check and convert

check-read = partida { $number }: { $plies ->
    [one] { $plies } media jugada
   *[other] { $plies } medias jugadas
}, { $fen }
check-warning = Aviso: { $reason }
check-refused = partida { $number }: error: { $reason }
convert-variation-kept = partida { $number }: { $reason } Se conserva el texto de la variante.
convert-copied = partida { $number }: { $reason } La partida se copia tal cual.
convert-left-out = { $reason } Se omite la fila.

## answers

nameless-page = Página { $number }
answers-found = página { $number }: { $title } ({ $task }): { $list }
answers-none = página { $number }: { $title } ({ $task })
answers-refused = página { $number }: error: { $reason }
answers-plain-page = la página { $number } se trata como una página sin ejercicio. { $reason }
help-try-lesson = Tomar la posición y la tarea de una página de este archivo
help-try-page = El número de esa página [por defecto: 1]
help-mistakes = Escribir las jugadas equivocadas más tentadoras, cada una con su motivo
help-mistakes-json = Escribir un objeto JSON por jugada
help-mistakes-others = Cuántas jugadas tranquilas se prueban en cada página, además de jaques y capturas
help-mistakes-seed = La semilla que elige esas jugadas
mistakes-line = página { $number }: { $name }: { $reason }
try-nothing-to-solve = En la página { $number } no hay nada que resolver.
try-earlier-is-wrong = Solo se juzga la última jugada, pero { $name } ya está mal. { $reason }
try-solved-already = La tarea ya está resuelta antes de { $name }.
try-one-move = Sin --lesson, indica una sola jugada.

## Other people's puzzles

help-as = Cómo tomar las posiciones de un archivo que tienen jugadas pero no ejercicio [por defecto: show; en una ficha, puzzles]
page-remark = página { $number }: { $reason }
cli-taken-as-show = { $count ->
    [one] 1 posición tiene jugadas pero no ejercicio, y solo se muestra: --as puzzles la convierte en ejercicio
   *[other] { $count } posiciones tienen jugadas pero no ejercicio, y solo se muestran: --as puzzles las convierte en ejercicios
}
cli-all-shown = con --as show no queda ninguna página que resolver

## Groups

help-mode-class = Los grupos, la asistencia y los resultados
help-teach-group = Empezar con este grupo elegido
help-group = Listar, importar, exportar o borrar grupos de alumnos
help-group-list = Mostrar el nombre de cada grupo
help-group-import = Tomar una lista de clase o un grupo exportado. La segunda vez solo se añade lo nuevo
help-group-export = Mostrar todo lo guardado, en JSON
help-group-forget = Borrar para siempre un grupo o uno de sus alumnos
help-group-progress = Escribir el año de un grupo como hoja de cálculo
help-group-cards = Escribir una tarjeta para cada alumno, con su nombre y su animal
help-group-name = El nombre del grupo
help-group-only = Solo este grupo [por defecto: todos, y los visitantes]
help-group-file = Texto, CSV, .xlsx, o JSON de group export
help-group-swap = El apellido va primero, si la lista no lo dice
help-group-pupil = El nombre del alumno, o el de su animal [por defecto: todo el grupo]
help-group-output = El archivo que se escribe
no-such-group = No hay ningún grupo llamado { $group }. { $count ->
    [0] Aún no hay grupos.
   *[other] Hay: { $list }.
}
no-such-pupil = No hay ningún alumno llamado { $name } en { $group }.
which-pupil = Varios alumnos se llaman así. Indica uno de estos: { $list }.
group-imported = { $group }: añadidos { $count }, en total { $pupils }.

## Skills, fresh tasks, homework and tests

help-skills = Lista las destrezas, una por línea: su identificador, su título y lo que requiere
help-tasks = Escribe ejercicios nuevos de una destreza, como lección en PGN
help-skill = El identificador de la destreza, tal como lo da `demoboard skills`
help-level = 1 tiene pocas piezas y 3 parece una partida. Sin él, los ejercicios van de fácil a difícil
help-count = Cuántos ejercicios, hasta { $most }
help-tasks-seed = La misma semilla da los mismos ejercicios
help-homework = Crea deberes nuevos para una lección del curso, en PDF o en una página web
help-homework-course = La lección del curso
help-sheets-group = Crea una ficha para cada alumno de este grupo y las guarda para marcarlas
help-test = Crea la prueba de un trimestre en PDF, con fichas A y B para los vecinos
help-test-term = El trimestre del curso
help-group-certificates = Crea un diploma para cada alumno, en PDF
help-group-reports = Crea una hoja para la familia de cada alumno, en PDF
help-answers-traits = Con --json, añade los rasgos de los que sale cada dificultad
not-a-skill = No existe esa destreza. `demoboard skills` da la lista.
not-a-level = El nivel es 1, 2 o 3.
not-a-count = La cantidad es un número de 1 a { $most }.
not-a-term = El trimestre es un número de 1 a { $most }.
