## What the teacher asks

cue = Di: «{ $question }»
cue-cover = ¿Qué sabéis ya de esto?
cue-look = ¿Qué veis en el tablero?
cue-drawings = ¿Qué nos dicen las flechas y los círculos?
cue-next-move = ¿Qué va a pasar ahora?
cue-retell = ¿Quién lo cuenta con sus palabras?
cue-more = ¿Qué más veis?
cue-why = ¿Quién nos explica por qué está bien?
cue-play = ¿Cómo se gana este juego?
cue-moves = ¿Cómo se mueve esta pieza? ¿Hay algo en su camino?
cue-squares = ¿Quién sale a señalar? ¿Cómo lo sabes?
cue-stars = ¿Por dónde vamos? ¿Hay un camino más corto?
cue-capture = Seguid cada pieza con el dedo. ¿Con qué se encuentra?
cue-check = ¿Dónde está su rey? ¿Qué pieza puede apuntarle?
cue-escape = ¿Puede huir el rey? ¿Podemos tapar? ¿Podemos capturar?
cue-mate = ¿Qué jaques encontráis? ¿Tiene salida cada uno?
cue-longer-mate = ¿Adónde puede ir su rey? ¿Qué responderán a vuestra jugada?
cue-line = ¿Qué está atacado? ¿Qué responderían a vuestra jugada?
cue-end = ¿Quién lo dice con sus palabras?
summary-learnt = Lo que hemos aprendido

## An idea, step by step

show-why = Ver por qué
seen-attacks = { The-piece } de { $piece_square } ataca { to-the-other }.
seen-behind = Detrás está { the-placed-piece }.
seen-guards = { The-piece } de { $piece_square } vigila { $list }.
seen-own-pieces = Las piezas del propio rey ocupan { $list }.
seen-flight = El rey puede ir a { $list }.
seen-helps = { The-piece } de { $piece_square } puede salvar al rey.
seen-attacker = Atacante { $count }: { the-placed-piece }.
seen-defender = Defensor { $count }: { the-placed-piece }.
named-checkmate = El rey no puede huir, y nadie puede tapar ni capturar: ¡jaque mate!
named-stalemate = No hay jaque, ni ninguna jugada: ¡rey ahogado!
named-check = Es jaque, y tiene salida.
named-count = Atacantes: { $attackers }. Defensores: { $defenders }.

## Reading aloud

read-aloud = Leer en voz alta
always-read-aloud = Leer siempre en voz alta
no-voice = Este ordenador no tiene voz para este idioma.
no-voice-detail = Instala los paquetes speech-dispatcher y speech-dispatcher-espeak-ng.
tablet-no-voice = Esta tableta no tiene voz propia para este idioma. Un adulto puede añadirla en los ajustes, en accesibilidad.
spoken-file = { $file }
spoken-takes = por
spoken-check = jaque
spoken-mate = jaque mate
spoken-castling = enroque

## A pupil's own language

pupil-language = Idioma: { $name }
language-of-the-wall = El de la pizarra
pupil-language-set = La tableta y las fichas de { $name } irán en ese idioma.
group-sheets = Una ficha para cada alumno
group-sheets-empty = Este grupo no tiene alumnos.

## The plan

lesson-plan = Imprimir el guion
plan-file = { $title } guion
plan-aim = Objetivo
plan-for-you = Para ti
plan-ready = Ten preparado
plan-ready-wall = El proyector, con esta lección abierta, y un mando o la tecla Av Pág: cada pulsación añade una cosa.
plan-ready-boards = Un tablero con piezas por cada dos alumnos.
plan-ready-sheets = Las fichas, si mandas deberes.
plan-time = Unos { $minutes } minutos
plan-part = { $part ->
    [showing] Mostrar
    [solving] Resolver
    [away] Sin pantalla
   *[playing] Jugar
}: { $minutes } min (p. { $pages }).
plan-say = Di
plan-answer = Solución
plan-moves = Jugadas
plan-expect = Error típico
plan-trap = ¿{ $name }? { $reason }
plan-footer = Demoboard · Esta hoja tiene las soluciones: es para el docente.
plan-too-long = Un guion admite { $most } páginas de una lección, y esta tiene más.
mistake-moves = Olvidan una dirección o atraviesan una pieza.
mistake-square = Señalan sin haberlo comprobado.
mistake-squares = Se paran en la primera que encuentran.
mistake-stars = Empiezan sin plan y necesitan una jugada más.
mistake-escape = Llevan el rey a una casilla también atacada.
mistake-mate = Llaman mate a un jaque, sin buscar la salida.
mistake-line = Juegan su primera idea, sin pensar en la respuesta.
help-plan = Escribe el guion de una lección para el docente, en PDF
help-plan-course = Una lección del curso
help-plan-from = Una lección propia
how-to-find-controls = Apunta aquí para ver los demás controles.
plan-label = { $label }:
mistake-capture = Mueven una pieza como no puede, para llegar a la otra.
mistake-check = Ponen una pieza cerca del rey, donde no lo ataca.
cue-placement = ¡Que levante la mano quien haya acertado los dos!
cue-placed = ¿Empezamos?
