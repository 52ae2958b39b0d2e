## Commands and forms

host = Host a game
    .menu = Host a game…
join = Join a game
    .menu = Join a game…
disconnect = Leave the network game
rematch = Rematch
host-now = Host
join-now = Join
i-play = I play
who-may-join = Who may join
join-from-anywhere = Any computer on the network
join-from-here = This computer only
port = Port
address = Address
address-hint = as on the host's screen
address-missing = Type the address that the host shows.
code = Code
code-hint = six digits
code-missing = The code has six digits.

## The panel

own-seat = { $name } (you)
link-connecting = Connecting…
link-lost = The connection is lost
link-stop-waiting = Stop waiting
link-port = Port { $port }
link-port-help = Type :{ $port } after the address.

## How the link stands

joining = Joining the game at { $address }…
inviting = Waiting for the other player to join.
inviting-detail = On the other computer, choose Join a game, and type the address and the code.
unanswered = There is no answer from { $address }.
unanswered-detail = Check the address, and that the other computer is hosting. Demoboard goes on trying.
connected = You are connected, and you play { side }.
dropped = The connection is lost. Waiting for it to come back…
dropped-detail = The game and its clock wait. If it does not come back, you can save the game.
network-left = This is no longer a network game.
network-left-play-on = You can save it, or play on at this board.
network-left-undo = Undo brings back the game from before.

## Why it ended

port-in-use = The port of { $address } is already in use.
port-in-use-detail = Host again with another port.
cannot-host = Demoboard cannot host at { $address }: { $reason }.
cannot-host-detail = Check the address and the port.
wrong-code = That is the wrong code.
wrong-code-detail = Look at the six digits on the host's screen, and join again.
too-many-tries = There were too many wrong codes.
too-many-tries-detail = Wait a few seconds, and join again.
seat-taken = That game has two players already.
other-protocol = The other computer speaks another version of the protocol.
other-protocol-detail = Install the same Demoboard on both.
not-let-in = The host will not let this computer join.
peer-left = The other player has left.
peer-left-detail = You can save the game, or play on at this board.
nonsense = The host sent a game that breaks the rules.
nonsense-detail = You can save the game as it was.

## Offers

own-offer-draw = You have offered a draw.
own-offer-take-back = You have asked to take your move back.
own-offer-rematch = You have asked for a rematch.
their-offer-draw = { side } offers a draw.
their-offer-take-back = { side } asks to take a move back.
their-offer-rematch = { side } asks for a rematch, with colours swapped.
offer-gone = The offer was declined or withdrawn.
withdraw = Withdraw
