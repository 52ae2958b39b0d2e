## On the wall

let-class-in = Dejar entrar a la clase
invite-class = Mostrar el código
class-begin = Empezar
class-menu = Clase
hand-out = Repartir los ejercicios
collect = Volver todos a la pizarra
class-window = Ventana de la clase
close-class = Cerrar la clase
class-how-to-join = Escanea esto, o escribe la dirección en tu navegador:
class-here = { $count ->
    [0] Aún no ha entrado nadie
    [one] Ha entrado 1 alumno
   *[other] Han entrado { $count } alumnos
}
class-answered = { $count ->
    [one] Ha respondido { $count } de { $pupils }
   *[other] Han respondido { $count } de { $pupils }
}
class-finished = { $count ->
    [one] Ha terminado { $count } de { $pupils }
   *[other] Han terminado { $count } de { $pupils }
}
class-preparing = Repartiendo…
class-nobody = ¿No puede entrar nadie? Las tabletas deben estar en la misma red que este ordenador. Suele ser cosa de un cortafuegos, o de una wifi que aísla los dispositivos, como las de invitados. Compartir la conexión de un teléfono lo soluciona.
class-no-network = Solo este ordenador llega a esa dirección. Conéctalo a la red de las tabletas y vuelve a dejar entrar a la clase.
class-not-open = No se puede dejar entrar a la clase.
class-bad-address = Este ordenador no puede escuchar en { $address }. Revisa la dirección y el puerto.
class-closed = La clase está cerrada.
handed-out = { $count ->
    [one] Tienes el ejercicio en tu tableta.
   *[other] Tienes los { $count } ejercicios en tu tableta.
}
handed-out-detail = La ventana de la clase muestra cómo va cada uno.
nothing-to-hand-out = Aquí no hay ejercicios que repartir.
collected = Las tabletas vuelven a seguir la pizarra.
tally-right = { $count ->
    [one] Ha acertado { $count } de { $pupils }.
   *[other] Han acertado { $count } de { $pupils }.
}
tally-mistake = { $count ->
    [one] { $count } persona ha elegido { $name }.
   *[other] { $count } personas han elegido { $name }.
} { $reason }
tally-missed = { $count ->
    [one] A { $count } le ha faltado { $square }.
   *[other] A { $count } les ha faltado { $square }.
}
spotlight = Alguien de la clase ha llegado hasta aquí. ¿Qué harías tú?
spotlight-tried = Alguien de la clase ha probado esto. ¿Qué te parece?

## On a tablet

tablet-code = Escribe el código de la pizarra
tablet-join = Entrar
tablet-wrong-code = Ese no es el código. Mira la pizarra y prueba otra vez.
tablet-busy = Se han probado demasiados códigos incorrectos. Espera un momento.
tablet-lost = Buscando la pizarra… Tu trabajo está a salvo.
tablet-rejoin = Volver a entrar
tablet-full = La clase está llena.
tablet-removed = Tu profe ha sacado esta tableta de la clase.
tablet-elsewhere = Tienes la clase abierta en otra pestaña.
tablet-over = La clase ha terminado. ¡Hasta pronto!
tablet-other-protocol = Esta página está desactualizada.
tablet-pick = Toca tus casillas y luego pulsa «Listo».
tablet-tap = Toca las casillas en el tablero.
tablet-move = Toca una pieza y luego una casilla, o arrástrala hasta allí.
tablet-watch = Mira la pizarra.
tablet-first-move = Elige solo la primera jugada.
tablet-answered = Tu respuesta ha llegado. Todavía puedes cambiarla.
tablet-you-chose = Has elegido { $name }.
tablet-done = Listo
tablet-skip = Saltar
tablet-task = Ejercicio { $number }, { $standing }

## In the teacher's class window

register-now = Quién está
register-results = { $title }, { $date }
register-choice = Resultados
register-table = Alumnos y páginas
register-pupil = Alumno
register-empty = Los alumnos aparecen aquí según entran. Escribe sobre el nombre de un animal para cambiarlo.
register-away = ausente
register-name-of = Nombre de { $name }
register-remove = Quitar a { $name }
register-cell = { $name }, página { $number }, { $standing }
register-to-the-wall = Poner esta posición en la pizarra
standing = { $standing ->
    [at-once] bien a la primera
    [with-help] bien con ayuda
    [stuck] atascado
    [working] en curso
   *[not-begun] sin empezar
}
export-results = Exportar como CSV
delete-results = Borrar estos resultados
delete-for-good = Borrar para siempre
keep-results = Conservarlos
