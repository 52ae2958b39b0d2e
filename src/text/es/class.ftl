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
class-no-network = Solo este ordenador llega a esa dirección. Conéctalo a la red de las tabletas y la dirección cambiará sola.
class-not-open = No se puede dejar entrar a la clase.
class-bad-address = Este ordenador no puede escuchar en { $address }. Revisa la dirección y el puerto.
class-closed = La clase está cerrada.
handed-out = { $count ->
    [one] Tienes el ejercicio en tu tableta.
   *[other] Tienes los { $count } ejercicios en tu tableta.
}
handed-out-detail = La pestaña Clase muestra cómo va cada uno.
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
tablet-first-move = Elige la primera jugada.
tablet-answered = Tu respuesta ha llegado. Todavía puedes cambiarla.
tablet-you-chose = Has elegido { $name }.
tablet-done = Listo
tablet-skip = Saltar
tablet-task = Ejercicio { $number }, { $standing }
tablet-next-move = Elige la siguiente jugada.
tablet-no-answer = Esta vez no has respondido.
tablet-too-late = Tu último toque ha llegado tarde y no cuenta.
tablet-the-end = Ese era el último ejercicio.
tablet-some-left = { $count ->
    [one] Queda 1 ejercicio sin resolver.
   *[other] Quedan { $count } ejercicios sin resolver.
} Prueba otra vez o pide ayuda.
tablet-slow = Un momento… Tu respuesta está de camino.
tablet-still-closed = La clase no está abierta. Esta página entrará cuando lo esté.
tablet-wrong-path = Esa página no existe. Busca el código en la pizarra.
tablet-wrong-host = La clase no está en este nombre. Escribe la dirección con números, tal como está en la pizarra.

## Who is who

tablet-which-animal = Toca tu animal.
tablet-no-animals = Aún no hay nadie en este grupo.
tablet-are-you = { $name }: ¿eres tú?
tablet-yes = Sí
tablet-no = No
tablet-not-me = No soy { $name }
tablet-switch = Le toca a otro
tablet-wait = Espera a que tu profe te deje entrar.
tablet-turned-away = Tu profe ha dicho que no. Mira tu tarjeta y prueba otra vez.
tablet-crowded = Ya sois tres en esta tableta. Pregunta a tu profe.
class-open = La clase ya puede entrar.
class-open-to-group = Entra y toca tu animal.
other-address = Otra dirección
other-visitors = Otra clase
nod-one = { $name } quiere entrar.
nod-several = { $count } alumnos quieren entrar.
nod-taken = Otra tableta dice ser { $name }.
nod-taken-detail = Si la dejas entrar, la primera tendrá que elegir de nuevo.
nod-visitors = { $count ->
    [one] 1 pestaña más quiere entrar.
   *[other] { $count } pestañas más quieren entrar.
}
nod-visitors-detail = Ya hay un visitante con la misma dirección.
nod-let-in = Dejar entrar
nod-turn-away = Rechazar
free-tablet = Liberar la tableta
wrong-pupil = Es otro alumno…
nobodys-work = Nadie: descartar este trabajo
correcting = ¿Quién tiene de verdad la tableta que dice { $name }?
advice-correcting = Toca al alumno que la tiene.
advice-correcting-detail = Recibe la tableta y todo lo que se hizo en ella con el animal equivocado.
two-tablets-question = { $name } también tiene tableta. ¿{ $name } y { $other } se han cambiado los animales, o era el mismo alumno en las dos?
two-tablets-swapped = Cambiados
two-tablets-same = El mismo
claim-corrected = La tableta y su trabajo han pasado de { $name } a { $other }.
claims-swapped = { $name } y { $other } ya tienen su tableta y su trabajo.
claim-dropped = { $name } vuelve a estar libre, y se descarta el trabajo de esa tableta.

## Handing out

hand-out-afresh = Repartir de nuevo
handout-had-before = Este grupo empezó estos ejercicios el { $date }. ¿Sigue cada uno donde lo dejó?
handout-all-finished = Todos han llegado al final de estos ejercicios. ¿Siguen donde están, o los hacen todos otra vez?
handout-go-on = Seguir
handout-start-afresh = Desde cero
set-of-questions = Preguntas en el tablero
tally-promotion = { $piece }: { $count }
spotlight-detail = Mueve cualquier pieza de cualquier bando. Av Pág vuelve atrás.
back-to-class = Volver
