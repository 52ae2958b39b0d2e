## A move as text

not-a-move = Eso no es una jugada. Escríbela así: e4, Cf3 (en un archivo, Nf3) o g1f3.
foreign-letter = «{ $letter }» no es una pieza: aquí las letras de las piezas van en inglés (K, Q, R, B o N).
no-such-piece = No hay { $piece ->
    [rook] ninguna
    [queen] ninguna
   *[other] ningún
} { piece } que pueda ir a { $square }.
ambiguous-move = Las piezas de { $first } y { $second } pueden ir las dos ahí: indica cuál.
pawn-or-knight = «P» es el caballo en neerlandés, y el peón no lleva letra: escribe solo la casilla para el peón, o C{ $square } para el caballo (en un archivo, N{ $square }).
pawn-or-bishop = Tanto el peón b como un alfil pueden ir a { $square }: escribe el alfil con mayúscula, A{ $square } (en un archivo, B{ $square }), y el peón como bx{ $square }.

## FEN

fen-too-long = FEN incorrecto, en conjunto: ocupa más de { $most } bytes
fen-extra = FEN incorrecto, en conjunto: sobra «{ $text }» tras el sexto y último campo
fen-empty = FEN incorrecto, campo 1 (colocación de las piezas): está vacío
fen-rank-count = FEN incorrecto, campo 1 (colocación de las piezas): necesita 8 filas separadas por /, pero tiene { $count }
fen-not-a-piece = FEN incorrecto, campo 1 (colocación de las piezas): { $letter }, en la fila { $rank }, no es la letra inglesa de una pieza
fen-two-kings = FEN incorrecto, campo 1 (colocación de las piezas): las { color } tienen dos reyes
fen-pawn-on-edge = FEN incorrecto, campo 1 (colocación de las piezas): un peón no puede estar en { $square }
fen-rank-length = FEN incorrecto, campo 1 (colocación de las piezas): la fila { $rank } tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}, no 8
fen-turn = FEN incorrecto, campo 2 (turno): «{ $text }» no es w ni b
fen-castling = FEN incorrecto, campo 3 (enroque): { $letter } no es K, Q, k, q ni -
fen-en-passant = FEN incorrecto, campo 4 (captura al paso): «{ $text }» no es - ni una casilla de la fila 3 o 6
fen-quiet-plies = FEN incorrecto, campo 5 (contador de medias jugadas): «{ $text }» no es un número entre 0 y { $most }
fen-move-number = FEN incorrecto, campo 6 (número de jugada): «{ $text }» no es un número entre 0 y { $most }

## A game of a file

nameless-game = Partida { $number }
nameless-position = Posición { $number }
fault = línea { $line }: «{ $token }»: { $reason }
pgn-fen = { $reason }.
pgn-missing-move = Falta la jugada anterior a esta: la { $number } de las { color }.
pgn-mini-game = Este no es un minijuego que se pueda jugar desde esta posición.
pgn-variant = Esto es una modalidad distinta de ajedrez, y Demoboard solo juega al ajedrez normal.
pgn-bad-tag = Eso no es una etiqueta. Escríbela en una sola línea, así: [White "Ana García"].
pgn-bad-glyph = Eso no es un símbolo de anotación. Van de $0 a $255.
pgn-unclosed-comment = A este comentario le falta la { "}" } que lo cierra.
pgn-unclosed-variation = A esta variante le falta el ) que la cierra.
pgn-stray-close = Aquí no hay ninguna variante que cerrar.
pgn-early-variation = Una variante debe ir después de la jugada a la que sustituye.
pgn-moves-among-positions = En una lista de posiciones no puede haber jugadas. Pon la posición encima de ellas como [FEN "..."].
pgn-too-many-moves = La partida tiene más de { $most } jugadas.
pgn-too-deep = Las variantes están anidadas en más de { $most } niveles.
pgn-too-many-warnings = La partida tiene más de { $most } errores en sus variantes.
pgn-too-long = Eso no es una jugada: ocupa más de { $most } bytes.
pgn-no-such-game = El archivo no tiene esa partida.
game-has-slip = Hay algo mal anotado en esta partida.
convert-slip = partida { $number }: { $reason }
slip-no-capture = Esta jugada está anotada como captura, pero no captura nada.
slip-no-check = Esta jugada está anotada como jaque, pero no da jaque.
slip-no-mate = Esta jugada está anotada como mate, pero solo da jaque.
slip-number-skipped = Esta es la jugada { $number }, pero lleva un número más alto: puede que falten jugadas antes.
slip-result-mate = El resultado está mal: las { color } han dado mate.
slip-result-stalemate = El resultado está mal: la partida acaba en ahogado, que son tablas.

## A whole file

file-empty = El archivo está vacío.
file-no-chess = En este texto no hay partidas ni posiciones: Demoboard lee PGN, FEN y EPD.
file-document = Esto es un PDF o un documento de un procesador de textos: guárdalo como texto sin formato, o copia las jugadas y pégalas.
file-packed = Esto es un archivo comprimido: descomprímelo y abre el PGN que contiene.
file-binary = Esto no es un archivo de texto: si es una base de datos de ChessBase o Scid, exporta las partidas desde allí como PGN.
file-too-large = El archivo ocupa más de { $megabytes } MB: divídelo en otros más pequeños.
file-too-many-games = El archivo tiene más de { $most } partidas: divídelo en otros más pequeños.
file-cancelled = Se ha cancelado la apertura del archivo.
file-broken = El archivo no se puede leer hasta el final ({ $reason }): si es una descarga, vuelve a descargarlo.

## The lichess puzzle file

row-cut = Esta fila está incompleta.
row-unclosed-quote = En esta fila hay unas comillas sin cerrar, que abarcan las filas siguientes.
row-bad-rating = Eso no es una puntuación, como 900.
row-no-solution = Un problema necesita su solución, y esta fila no la tiene.
row-too-long = La línea { $line } ocupa más de { $kilobytes } KB, así que no es un problema de ajedrez. Busca en ella unas comillas sin cerrar.
no-good-row = No se puede leer ningún problema. El primer error está en la { $reason }
no-such-puzzle = Ningún problema del archivo encaja con lo elegido. Prueba con un intervalo de puntuación más amplio.
no-themes = El archivo no indica los temas de sus problemas.
no-such-theme = Ningún problema del archivo tiene el tema «{ $theme }». Sus temas son { $list }.

## Other languages' piece letters

letters-german = Las jugadas se han leído con las letras alemanas de las piezas: K, D, T, L y S.
letters-spanish = Las jugadas se han leído con las letras españolas de las piezas: R es el rey.
letters-french = Las jugadas se han leído con las letras francesas de las piezas: R es el rey.
letters-spanish-or-french = Las jugadas se han leído con las letras españolas o francesas de las piezas: R es el rey.
letters-any = Las jugadas se han leído como en español, francés y alemán: D es la dama y T, la torre.
