## Commands and forms

host = Crear una partida en red
    .menu = Crear una partida en red…
join = Unirse a una partida
    .menu = Unirse a una partida…
disconnect = Dejar la partida en red
rematch = Revancha
host-now = Crear
join-now = Unirse
i-play = Juego con
who-may-join = Quién puede unirse
join-from-anywhere = Cualquier ordenador de la red
join-from-here = Solo este ordenador
port = Puerto
address = Dirección
address-hint = la que muestra el anfitrión
address-missing = Escribe la dirección que muestra el anfitrión.
code = Código
code-hint = seis cifras
code-missing = El código tiene seis cifras.

## The panel

own-seat = { $name } (tú)
link-connecting = Conectando…
link-lost = Se ha perdido la conexión
link-stop-waiting = No esperar más
link-port = Puerto { $port }
link-port-help = Escribe :{ $port } después de la dirección.

## How the link stands

joining = Entrando en la partida de { $address }…
inviting = Esperando a que se una el otro jugador.
inviting-detail = En el otro ordenador, elige «Unirse a una partida» y escribe la dirección y el código.
unanswered = No hay respuesta de { $address }.
unanswered-detail = Revisa la dirección y que el otro ordenador haya creado la partida. Demoboard sigue intentándolo.
connected = Ya hay conexión, y juegas con las { color }.
dropped = Se ha perdido la conexión. Esperando a que vuelva…
dropped-detail = La partida y su reloj esperan. Si no vuelve, puedes guardar la partida.
network-left = Esta ya no es una partida en red.
network-left-play-on = Puedes guardarla, o seguir jugando en este tablero.
network-left-undo = Con «Deshacer» vuelve la partida de antes.

## Why it ended

port-in-use = El puerto de { $address } ya está en uso.
port-in-use-detail = Vuelve a crear la partida con otro puerto.
cannot-host = Demoboard no puede crear la partida en { $address }: { $reason }.
cannot-host-detail = Revisa la dirección y el puerto.
wrong-code = Ese código no es correcto.
wrong-code-detail = Mira las seis cifras en la pantalla del anfitrión y vuelve a unirte.
too-many-tries = Ha habido demasiados códigos incorrectos.
too-many-tries-detail = Espera unos segundos y vuelve a unirte.
seat-taken = Esa partida ya tiene dos jugadores.
other-protocol = El otro ordenador usa otra versión del protocolo.
other-protocol-detail = Instala el mismo Demoboard en los dos.
not-let-in = El anfitrión no deja unirse a este ordenador.
peer-left = El otro jugador se ha ido.
peer-left-detail = Puedes guardar la partida, o seguir jugando en este tablero.
nonsense = El anfitrión ha enviado una partida que incumple las reglas.
nonsense-detail = Puedes guardar la partida como estaba.

## Offers

own-offer-draw = Has ofrecido tablas.
own-offer-take-back = Has pedido deshacer tu jugada.
own-offer-rematch = Has pedido la revancha.
their-offer-draw = Las { color } ofrecen tablas.
their-offer-take-back = Las { color } piden deshacer una jugada.
their-offer-rematch = Las { color } piden la revancha, con los colores cambiados.
offer-gone = La propuesta se ha rechazado o retirado.
withdraw = Retirar
