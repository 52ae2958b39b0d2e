## A move as text

not-a-move = Ce n’est pas un coup. Un coup s’écrit comme e4, Cf3 (Nf3 dans un fichier) ou g1f3.
foreign-letter = « { $letter } » n’est pas une pièce : il faut ici les lettres anglaises (K, Q, R, B ou N).
no-such-piece = Aucun{ piece-e } { piece } ne peut aller en { $square }.
ambiguous-move = Les pièces en { $first } et en { $second } peuvent y aller toutes les deux : il faut dire laquelle.
pawn-or-knight = « P » désigne le cavalier en néerlandais : le cavalier s’écrit C{ $square } (N{ $square } dans un fichier), et le pion n’a pas de lettre.
pawn-or-bishop = Le pion b et un fou peuvent tous deux aller en { $square } : le fou s’écrit avec une majuscule, F{ $square } (B{ $square } dans un fichier), et le pion bx{ $square }.

## FEN

fen-too-long = FEN incorrecte, dans son ensemble : elle dépasse { $most } octets
fen-extra = FEN incorrecte, dans son ensemble : « { $text } » suit le sixième et dernier champ
fen-empty = FEN incorrecte, champ 1 (position des pièces) : il est vide
fen-rank-count = FEN incorrecte, champ 1 (position des pièces) : il faut 8 rangées séparées par /, mais il y en a { $count }
fen-not-a-piece = FEN incorrecte, champ 1 (position des pièces) : { $letter }, sur la rangée { $rank }, n’est pas une lettre de pièce
fen-two-kings = FEN incorrecte, champ 1 (position des pièces) : il y a deux rois { color }s
fen-pawn-on-edge = FEN incorrecte, champ 1 (position des pièces) : un pion ne peut pas se trouver en { $square }
fen-rank-length = FEN incorrecte, champ 1 (position des pièces) : la rangée { $rank } a { $count ->
    [one] { $count } case
   *[other] { $count } cases
} au lieu de 8
fen-turn = FEN incorrecte, champ 2 (trait) : « { $text } » n’est ni w ni b
fen-castling = FEN incorrecte, champ 3 (roque) : { $letter } n’est pas l’un des signes K, Q, k, q et -
fen-en-passant = FEN incorrecte, champ 4 (prise en passant) : « { $text } » n’est ni - ni une case de la rangée 3 ou 6
fen-quiet-plies = FEN incorrecte, champ 5 (compteur de demi-coups) : « { $text } » n’est pas un nombre de 0 à { $most }
fen-move-number = FEN incorrecte, champ 6 (numéro du coup) : « { $text } » n’est pas un nombre de 0 à { $most }

## A game of a file

nameless-game = Partie { $number }
nameless-position = Position { $number }
# Other messages put "à la" before this one.
fault = ligne { $line } : « { $token } » : { $reason }
pgn-fen = { $reason }.
pgn-missing-move = Il manque le coup qui précède celui-ci : le coup { $number } des { side }.
pgn-mini-game = Ce n’est pas un mini-jeu jouable à partir de cette position.
pgn-variant = Il s’agit d’une variante du jeu d’échecs, et Demoboard ne joue qu’aux échecs classiques.
pgn-bad-tag = Ce n’est pas une balise. Écrivez-la sur une seule ligne, comme [White "Anne Martin"].
pgn-bad-glyph = Ce n’est pas un symbole d’annotation. Ils vont de $0 à $255.
pgn-unclosed-comment = Il manque le signe { "}" } qui termine ce commentaire.
pgn-unclosed-variation = Il manque le signe ) qui termine cette variante.
pgn-stray-close = Il n’y a pas de variante à terminer ici.
pgn-early-variation = Une variante doit suivre le coup qu’elle remplace.
pgn-moves-among-positions = Une liste de positions ne peut pas contenir de coups. Placez la position au-dessus d’eux, sous la forme [FEN "..."].
pgn-too-many-moves = La partie compte plus de { $most } coups.
pgn-too-deep = Les variantes sont imbriquées sur plus de { $most } niveaux.
pgn-too-many-warnings = La partie compte plus de { $most } erreurs dans ses variantes.
pgn-too-long = Ce n’est pas un coup : ce texte dépasse { $most } octets.
pgn-no-such-game = Le fichier ne contient pas cette partie.
game-has-slip = Quelque chose est mal noté dans cette partie.
convert-slip = partie { $number } : { $reason }
slip-no-capture = Ce coup est noté comme une prise, mais il ne prend rien.
slip-no-check = Ce coup est noté comme un échec, mais il ne fait pas échec.
slip-no-mate = Ce coup est noté comme un mat, mais ce n’est qu’un échec.
slip-number-skipped = C’est le coup { $number }, mais il porte un numéro plus élevé : il manque peut-être des coups avant lui.
slip-result-mate = Le résultat est faux : les { side } ont fait mat.
slip-result-stalemate = Le résultat est faux : la partie se termine par un pat, donc par la nulle.

## A whole file

file-empty = Le fichier est vide.
file-no-chess = Ce texte ne contient ni partie ni position : Demoboard lit les formats PGN, FEN et EPD.
file-document = C’est un document de traitement de texte ou un PDF : enregistrez-le en texte brut, ou copiez les coups et collez-les.
file-packed = C’est un fichier compressé : décompressez-le, puis ouvrez le fichier PGN qu’il contient.
file-binary = Ce n’est pas un fichier texte : s’il s’agit d’une base ChessBase ou Scid, exportez-en les parties au format PGN.
file-too-large = Le fichier dépasse { $megabytes } Mo : découpez-le en fichiers plus petits.
file-too-many-games = Le fichier compte plus de { $most } parties : découpez-le en fichiers plus petits.
file-cancelled = L’ouverture du fichier a été annulée.
file-broken = Impossible de lire le fichier jusqu’au bout ({ $reason }) : s’il a été téléchargé, téléchargez-le de nouveau.

## The lichess puzzle file

row-cut = Cette ligne est tronquée.
row-unclosed-quote = Un guillemet de cette ligne n’est jamais refermé, et englobe les lignes suivantes.
row-bad-rating = Ce n’est pas un classement, tel que 900.
row-no-solution = Un problème doit donner sa solution, et cette ligne n’en a pas.
row-too-long = La ligne { $line } dépasse { $kilobytes } Ko : ce n’est donc pas un problème. Cherchez-y un guillemet jamais refermé.
no-good-row = Aucun problème n’est lisible. La première erreur est à la { $reason }
no-such-puzzle = Aucun problème du fichier ne correspond à ce choix. Essayez une plage de classement plus large.
no-themes = Le fichier n’attribue aucun thème à ses problèmes.
no-such-theme = Aucun problème du fichier n’a le thème « { $theme } ». Ses thèmes sont { $list }.

## Other languages' piece letters

letters-german = Les coups ont été lus avec les initiales allemandes des pièces : K, D, T, L et S.
letters-spanish = Les coups ont été lus avec les initiales espagnoles des pièces : R est le roi.
letters-french = Les coups ont été lus avec les initiales françaises des pièces : R est le roi.
letters-spanish-or-french = Les coups ont été lus avec les initiales françaises ou espagnoles des pièces : R est le roi.
letters-any = Les coups ont été lus comme en français, en espagnol et en allemand : D est la dame et T la tour.
