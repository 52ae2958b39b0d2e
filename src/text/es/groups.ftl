## Groups

groups = Grupos
chosen-group = Grupo: { $group }
visitors = Visitantes
visitors-of = Visitantes, { $date }
earlier-visitors = Visitantes anteriores
tablets = Tabletas
new-group = Nuevo grupo
rename-group = Renombrar el grupo
erase-group = Borrar el grupo…
export-group = Exportar el grupo para otro ordenador
change-group-question = Hay otra clase trabajando en las tabletas. ¿Pasan a { $group }? Todo lo hecho se conserva.
change-group = Cambiar
only-look = Solo mirar
register-welcome = Crea un grupo para cada clase que das. Así Demoboard sabe quién vino, por dónde va el grupo en el curso y cómo avanza cada alumno. Se tarda un minuto, y los nombres se quedan en este ordenador.
advice-no-group = Elige un grupo a la izquierda, o crea uno nuevo.
advice-visitors = Sus animales son solo para hoy. Un grupo recuerda a sus alumnos todo el año.

## Taking a class list

add-pupils = Añadir alumnos
open-list = Abrir una lista o un grupo exportado
filter-lists = Listas de clase y grupos
reading-list = Leyendo el archivo…
list-not-read = No se ha tomado ningún alumno de ese archivo.
enrol-group-name = Nombre del grupo
enrol-group-example = 3.º A, o Club del martes
enrol-group-name-fault = Ponle nombre al grupo. { $reason }
enrol-names = Nombres
enrol-typing = Escribe o pega los nombres, uno por línea
enrol-understood = Lo que se ha entendido
enrol-count = { $count ->
    [0] Aquí aparecerán los alumnos
    [one] Se añadirá 1 alumno
   *[other] Se añadirán { $count } alumnos
}
enrol-swap = El apellido va primero
enrol-namesakes = { $count ->
    [one] 1 ya está en el grupo: añadir otra vez
   *[other] { $count } ya están en el grupo: añadir otra vez
}
enrol-nobody-new = No hay nadie nuevo que añadir.
enrol-too-long = Es demasiado largo para una lista de clase, que tiene como mucho { $most } letras.
enrol-save = Guardar
pupils-added = { $count ->
    [0] Guardado. No había alumnos nuevos.
    [one] Se ha añadido 1 alumno.
   *[other] Se han añadido { $count } alumnos.
}
pupils-added-detail = Cada uno conserva su animal todo el año. «Imprimir tarjetas» les dice cuál es el suyo.
name-field = Nombre
name-keep = Renombrar
name-empty = Un nombre necesita al menos una letra.
name-too-long = Un nombre tiene como mucho { $most } letras.
renamed = Se ha cambiado el nombre.

## Pupils

pupils-page = Quién está
register-here = Hoy: { $count } de { $pupils }
register-empty = Los alumnos aparecen aquí según entran.
register-no-pupils = Este grupo aún no tiene alumnos.
advice-who-is-here = ¿Quién ha venido hoy? Toca tu animal.
advice-who-is-here-detail = Los puntos de una tarjeta abren la página de ese alumno.
all-here = Están todos
print-cards = Imprimir tarjetas
cards-file = Tarjetas de { $group }
card-away = no está
card-here = ✓ está
card-on-tablet = con tableta
card-shares-tablet = la comparte
card-asleep = tableta dormida
card-archived = archivado
about-pupil = Sobre { $name }
show-names = Ver nombres
names-one-screen = Solo hay una pantalla, así que la clase verá los nombres reales y cómo va cada alumno.
names-show-anyway = Mostrarlos
own-window = Abrir una ventana para mi pantalla
own-window-title = La clase, con nombres
pager = Del { $first } al { $last } de { $pupils }
pager-earlier = Alumnos anteriores
pager-later = Más alumnos
advice-pupil = El año de un alumno.
advice-pupil-detail = Haz clic en una línea para ver ese trabajo ejercicio por ejercicio.
pupil-animal = Animal: { $name }
pupil-in-archive = Archivado: su trabajo se conserva, y no puede entrar.
pupil-days = Días de asistencia: { $count } de { $days }.
pupil-tasks = Ejercicios resueltos: { $count } de { $tasks }. Bien a la primera: { $percent } %.
pupil-sheets = Fichas hechas: { $count }.
pupil-needs-help = Le ha costado el último trabajo, y necesita ayuda.
pupil-work = Trabajo hecho
work-outcome = a la primera { $first }, con ayuda { $helped }, sin resolver { $open }
rename-pupil = Cambiar el nombre
move-pupil = Pasar a
move-pupil-to = Pasar a { $group }
archive-pupil = Archivar
bring-pupil-back = De vuelta al grupo
erase-pupil = Borrar al alumno…
pupil-moved = { $name } está ahora en { $group }, con todo su trabajo.
pupil-archived = { $name } pasa al archivo. Su trabajo se conserva.
pupil-is-back = { $name } vuelve a estar en el grupo.
pupil-new-animal = Otro alumno tiene ese animal, así que desde ahora es { $name }. Imprime una tarjeta nueva.

## Progress

results-page = Resultados
year-page = El año
register-choice = Qué resultados
register-pupil = Alumno
register-cell = { $name }, { $task }, { $standing }
register-no-results = Aún no hay resultados. Llegan de las tabletas, o de «Anotar una ficha» cuando la clase ha trabajado en papel.
set-label = { $date } · { $title }{ $kind ->
    [polls] {" "}(en la pizarra)
    [sheet] {" "}(en papel)
   *[handout] {""}
}
question-number = Pregunta { $number }
standing = { $standing ->
    [at-once] bien a la primera
    [with-help] bien con ayuda
    [stuck] atascado
    [wrong] respuesta errónea
    [working] en curso
   *[not-begun] sin empezar
}
advice-results = Cada casilla es un alumno en un ejercicio.
advice-results-detail = Haz clic en una para poner esa posición en la pizarra, sin el nombre.
advice-year = Cada casilla es un alumno en un trabajo.
advice-year-detail = Dorado: al menos la mitad hecha, dos tercios a la primera. Rojo: un tercio sin resolver. Haz clic para ver sus ejercicios.
year-summary = Días: { $days } · Resueltos: { $count } · A la primera: { $percent } %
needs-help = { $count ->
    [0] Nadie necesita ayuda.
    [one] Necesita ayuda:
   *[other] Necesitan ayuda:
}
pupil-in-need = { $name } necesita ayuda
no-mistake = No hay ningún error que repasar.
commonest-mistake = Error más común ({ $task }):
show-mistake = Ponerlo en la pizarra
commonest-slip = Error más común: { $kind }, en { $count ->
    [one] 1 ejercicio
   *[other] { $count } ejercicios
}.
slip-kind = { $kind ->
    [illegal] una jugada que las reglas no permiten
    [wrong-square] elegir una casilla equivocada
    [missed-square] olvidar una casilla
    [no-mate] no ver una defensa contra el mate
    [stalemate] ahogar al rey
    [loses] dejarse capturar una pieza
    [allows-mate] permitir el mate
    [misses-gain] no ver cómo ganar material
    [result] estropear el resultado de la partida
    [long-way] dar un rodeo
   *[off-task] una jugada que no hace lo que se pide
}
tick-sheet = Anotar una ficha
new-sheet-name = Ficha
tick = { $standing ->
    [at-once] muy bien
    [with-help] con ayuda
    [stuck] le costó
   *[not-begun] sin hacer
}
advice-tick = Toca a cada alumno que ha hecho la ficha.
advice-tick-detail = Una vez: muy bien. Dos: con ayuda. Tres: le costó. Cada toque se guarda.
export-workbook = Exportar como .xlsx
export-results = Exportar como CSV
exporting-group = Creando el archivo…
table-animal = Animal
table-days = Días de asistencia
table-percent = Bien a la primera, en %
table-mistake = Error más común
table-remark = Observación
table-needs-help = necesita ayuda
table-presence = Asistencia
table-endings = El nombre debe terminar en .xlsx o .csv.

## Erasing

delete-results = Borrar estos resultados
delete-results-question = ¿Borrar los resultados de { $title }? No se puede deshacer.
delete-for-good = Borrar para siempre
keep-results = Conservarlos
erase-group-question = ¿Borrar { $group }, con los nombres de sus alumnos y todo su trabajo, de este ordenador y de sus copias de seguridad? No se puede deshacer.
erase-pupil-question = ¿Borrar a { $name }, con su nombre y todo su trabajo, de este ordenador y de sus copias de seguridad? No se puede deshacer. Archivar conserva el trabajo.
erase-for-good = Borrar del todo
erasing = Borrando…
erased = Borrado del todo.
not-wholly-erased = No se ha borrado del todo.

## The records

records-unreadable = No se pueden leer los grupos.
records-unchanged = No se ha cambiado nada.
records-newer = Los registros de { $path } son de un Demoboard más nuevo, y no se tocan.
records-damaged = Los registros de { $path } están dañados, y no se tocan. Pon una copia en su lugar, o apártalos para empezar de nuevo. ({ $reason })
records-disk-full = El disco está lleno.
records-busy = Otro programa tiene ocupados los registros.
records-backup-kept = No se puede cambiar la copia de seguridad { $path }. Elimina ese archivo y vuelve a borrar.
records-traces-kept = Los registros ya no están, pero pueden quedar restos en el archivo hasta el próximo borrado. { $reason }
records-gone = Ese grupo o alumno se ha borrado mientras tanto.
group-name-taken = Ya hay un grupo llamado { $group }.
too-many-groups = Puede haber como mucho { $most } grupos.
too-many-pupils = Un grupo admite como mucho { $most } alumnos, o { $all } con los archivados.
not-an-export = Esto no es un grupo exportado por Demoboard: { $reason }
newer-export = Este grupo lo exportó un Demoboard más nuevo.
export-has-no-group = No hay ningún grupo en este archivo.
which-group = Este archivo tiene varios grupos. Indica uno de ellos: { $list }.
earlier-results-left-out = No se han podido incorporar algunos resultados anteriores.
unsaved-records = No se pueden guardar la asistencia ni los resultados.
unsaved-tablets-wait = Las respuestas no se guardan; las tabletas esperan.
unsaved-go-on = Seguir sin guardar
unsaved-kept-in-memory = Por ahora no se guarda nada. Se guardará en cuanto se pueda, si Demoboard sigue abierto.
unsaved-caught-up = Todo vuelve a estar guardado.
unsaved-loss = { $count ->
    [one] Hay 1 respuesta o marca sin guardar, y se perdería.
   *[other] Hay { $count } respuestas y marcas sin guardar, y se perderían.
} { $reason }
