## Fresh tasks

task-level = { $level ->
    [1] Nivel 1: pocas piezas
    [2] Nivel 2: más piezas
   *[3] Nivel 3: como en una partida
}
levels-climbing = De fácil a difícil
levels-own = El de cada alumno
field-level = Nivel
field-skill = Destreza
add-tasks = Añadir seis ejercicios
add-tasks-verb = Añadir
making-tasks = Preparando ejercicios nuevos…
tasks-added = Se han añadido seis ejercicios: { $title }.
recall-title = ¿Te acuerdas? { $number } de { $count }

## The tutor on a tablet

own-tasks = Ejercicios propios para todos
own-tasks-out = Cada alumno recibe ahora ejercicios de su nivel.
own-tasks-title = Ejercicios propios
tutor-waits = Ya viene tu siguiente ejercicio…
tutor-invites = Pulsa Siguiente para hacer ejercicios solo para ti.
collection = Mis estrellas
collection-count = { $count ->
    [0] Con tres aciertos seguidos ganas una estrella.
    [one] Tienes 1 estrella.
   *[other] Tienes { $count } estrellas.
}
collection-new-star = ¡Una estrella nueva: { $title }!

## The teacher's page of skills

skills-page = Destrezas
earlier-skills = Anteriores
later-skills = Siguientes
grasp = { $standing ->
    [at-once] lo domina
    [with-help] lo está aprendiendo
    [stuck] le cuesta
   *[not-begun] no lo ha intentado
}
teach-again-sentence = Conviene repasar: { $title }. Le cuesta a { $count } de { $pupils } que lo han intentado.
nothing-to-teach-again = No hace falta repasar nada.
teach-again = Repasarlo
teach-again-title = Repaso: { $title }
no-skills-yet = Aquí verá qué sabe hacer cada alumno. Se va llenando cuando resuelven ejercicios en las tabletas o cuando usted marca sus deberes.
advice-skills = Cada casilla es un alumno en una destreza.
advice-skills-detail = Dorado: tres aciertos seguidos a la primera. Haga clic en una casilla para proyectar seis ejercicios nuevos de esa destreza.
pupil-stars = Estrellas: { $count }. Destrezas con estrella: { $skills }.
pupil-finds-hard = Le cuesta: { $list }.

## Homework and tests

homework = Deberes
    .menu = Deberes…
homework-title = Deberes: { $title }
homework-as = Formato
homework-as-sheets = Fichas para imprimir, con soluciones (PDF)
homework-as-page = Una página web para mandar a casa (HTML)
homework-no-skills = No se ha encontrado ninguna destreza en los ejercicios de esta lección, así que no hay de qué hacer deberes.
homework-endings = Los deberes se guardan como .pdf o .html.
homework-page-ending = El nombre de una página web debe terminar en .html.
sheets-to-tick = Cuando le devuelvan las fichas, márquelas en la pestaña Clase, en Resultados.
sheet-version = { $letter } · { $title }
term-test = Prueba del trimestre
    .menu = Prueba del trimestre…
test-title = Prueba de ajedrez: { $term }
test-of = Prueba de
test-where = En
test-on-paper = Papel: fichas A y B, alternadas
test-on-tablets = Tabletas: ejercicios distintos para cada alumno
test-make = Preparar la prueba
test-out = La prueba está en las tabletas.
test-out-detail = No tiene pistas, y solo el primer intento cuenta como acierto a la primera.
test-nobody = Aún no ha entrado nadie, así que no hay a quién dar la prueba.

## Certificates, and the page for parents

print-certificates = Diplomas
print-reports = Hojas para las familias
certificate-title = Diploma de ajedrez
certificate-stars = { $count ->
    [0] ha participado en el club de ajedrez
    [one] ha ganado una estrella en el club de ajedrez
   *[other] ha ganado { $count } estrellas en el club de ajedrez
}
certificate-teacher = Profesor o profesora
report-title = Ajedrez: { $name }
report-days = Días en el club de ajedrez: { $count }.
report-tasks = Ejercicios resueltos: { $count }.
report-can = Su hijo o hija sabe…
report-learning = Su hijo o hija está aprendiendo a…
report-nothing = Todavía no tenemos registro de sus ejercicios.
report-more = y { $count } más
report-at-home = En casa: pídale que le enseñe una de estas cosas en un tablero. No hace falta que usted sepa jugar. Explicarlo es un buen ejercicio.
report-key = Una estrella se gana con tres ejercicios seguidos acertados a la primera: una con pocas piezas, dos con más piezas y tres en posiciones como las de una partida. Una ficha bien hecha también cuenta.

## The coach in a game against the computer

game-coach = Entrenador contra el ordenador
coach-missed-mate = ¡Espera! Podías dar jaque mate.
coach-offer = ¿Quieres volver atrás esa jugada?
coach-take-back = Volver atrás

## A teacher's own words, as they are

own-words = { $words }
homework-make = Crear los deberes
