## Commands

open = Abrir
    .menu = Abrir…
save = Guardar
save-as = Guardar como
    .menu = Guardar como…
copy-position = Copiar la posición
paste = Pegar
print = Imprimir el tablero
    .menu = Imprimir el tablero…
export = Exportar una imagen
    .menu = Exportar una imagen…
worksheet = Ficha
    .menu = Ficha de ejercicios…

## Opening

opening = Abriendo { $name }…
opening-text = Abriendo el texto pegado…
cannot-open = Demoboard no puede abrir { $name }.
cannot-open-text = Demoboard no puede abrir el texto pegado.
first-game-fault = Partida 1, { $reason }
older-encoding = El archivo no está en UTF-8, así que se ha leído como { $encoding }.
older-encoding-detail = «Guardar» lo escribe en UTF-8 y conserva el original al lado.
nothing-to-paste = No hay texto que pegar.
not-a-position = Eso no es una posición.
position-copied = Posición copiada, lista para pegar.
filter-chess = Partidas y posiciones
filter-all = Todos los archivos

## Choosing from the lichess puzzle file

puzzles-title = Elegir problemas
puzzles-theme = Tema
puzzles-any-theme = Cualquier tema
puzzles-other = Otro tema
puzzles-other-name = Su nombre en lichess
puzzles-no-name = Escribe un tema, como smotheredMate.
puzzles-lowest = Puntuación mínima
puzzles-highest = Puntuación máxima
puzzles-ratings-hint = Hasta 900 va bien para principiantes, y hasta 1300, para un club escolar.
puzzles-ratings-crossed = La puntuación mínima es mayor que la máxima.
puzzles-count = Cuántos
puzzle-theme-name = { $theme ->
    [mateIn1] Mate en una
    [hangingPiece] Pieza indefensa
    [fork] Ataque doble
    [pin] Clavada
    [skewer] Enfilada
    [backRankMate] Mate del pasillo
    [discoveredAttack] Ataque a la descubierta
    [doubleCheck] Jaque doble
    [mateIn2] Mate en dos
    [trappedPiece] Pieza atrapada
    [promotion] Coronación
    [pawnEndgame] Final de peones
   *[opening] En la apertura
}
puzzles-fewer = { $count ->
    [one] Solo un problema del archivo encaja con lo elegido.
   *[other] Solo { $count } problemas del archivo encajan con lo elegido.
}
puzzles-left-out = { $count ->
    [one] Una fila no se puede leer y se omite.
   *[other] { $count } filas no se pueden leer y se omiten.
}

## Saving

file-stem-game = partida
file-stem-position = posición
file-stem-lesson = lección
file-stem-board = tablero
file-stem-worksheet = ficha
saved-as = Se ha guardado como { $name }.
not-saved = No se ha podido guardar { $name }.
original-kept = Ahora está en UTF-8. El original se conserva como { $name }.
save-elsewhere = No se ha podido guardar { $name }. ¿Guardar con otro nombre?
needs-pgn = Esto no cabe en { $name }, así que elige un nombre para un archivo PGN.
another-position = { $name } contiene otra posición. ¿Conservarla también?
keep-both = Conservar ambas
replace = Reemplazar
unsaved-game = Esta partida tiene cambios sin guardar. ¿Guardarlos?
unsaved-position = Esta posición tiene cambios sin guardar. ¿Guardarlos?
unsaved-lesson = Esta lección tiene cambios sin guardar. ¿Guardarlos?
unsaved-network-game = La partida en red terminará para los dos jugadores. ¿Guardarla antes?
discard = Descartar
quit-waits = Demoboard se cerrará en cuanto termine de escribir.
quit-now = Salir ya
logout-held = Hay cambios sin guardar.
screen-kept-awake = Hay una lección en pantalla.

## Recovery

recovery-offer = Tus cambios en { $name } no se guardaron.
recovery-offer-nameless = No se guardó una lección o una partida en la que trabajabas.
recovery-question = Tus últimos cambios en { $name } no se guardaron. ¿Recuperarlos?
recovery-yes = Recuperar
recovery-later = Ahora no
recovered = Se han recuperado tus cambios.
recovered-detail = Aún no están guardados.
recovered-apart = Desde entonces { $name } ha cambiado o ya no existe, así que quedan aparte. Guárdalos con otro nombre.
recovery-unreadable = No se han podido recuperar algunos cambios sin guardar.

## Printing and exporting

printed = Se ha impreso el tablero.
not-printed = No se ha podido imprimir el tablero.
printer-refused = La impresora no ha aceptado la página.
export-title = Exportar como PNG, SVG o PDF
export-endings = El nombre debe terminar en .png, .svg o .pdf.
worksheet-ending = La ficha es un PDF, así que su nombre debe terminar en .pdf.
worksheet-save-title = Guardar la ficha
making = Creando { $name }…
stop = Detener
stopped = No se ha creado { $name }.

## The disk

disk-not-found = No existe ese archivo o carpeta.
disk-no-folder = No existe la carpeta { $path }.
disk-denied = Es de solo lectura, o no tienes permiso para usarlo.
disk-too-large = ocupa más de { $megabytes } MB
disk-changed = Otro programa u otra pestaña ha cambiado el archivo desde que se abrió. Usa «Guardar como».
disk-in-use = otro Demoboard lo está usando
disk-other = { $reason }
store-failed = Demoboard no puede guardar partidas ni ajustes, pero se puede seguir jugando.
store-failed-detail = No puede escribir en { $path }: { $reason }
dismiss = Aceptar
settings-unreadable = No se han podido leer los ajustes.

## What Demoboard keeps between runs. Every kind is masculine, so that the sentences agree with it.

stored-kind = { $kind ->
    [settings] archivo de ajustes
    [game] archivo de la partida guardada
    [class] registro de una clase
   *[recovery] archivo de recuperación
}
stored-newer = El { stored-kind } en { $path } es de un Demoboard más reciente, y se deja como está.
stored-unreadable = El { stored-kind } en { $path } no se puede leer ahora, y se deja como está: { $reason }
stored-set-aside = El { stored-kind } está dañado ({ $reason }). Se conserva como { $path }.
stored-left-alone = El { stored-kind } en { $path } está dañado ({ $reason }), y se deja como está.
damaged-move = hay una jugada ilegal: { $reason }
damaged-orphan = hay una jugada que no sigue a ninguna posición
damaged-drawing = hay un dibujo ilegible
damaged-current = falta la posición actual
damaged-ending = el desenlace es desconocido
damaged-page = contiene una partida ilegible
