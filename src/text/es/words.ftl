### Spanish. This folder is model-translated from `en`.
###
### Torre and dama are feminine and the other pieces masculine, so a sentence takes its piece with the article from a
### helper: `the-` (el, la), `The-` at the start of a sentence, `to-the-` (al, a la), `of-the-` (del, de la) and `a-`
### (un, una). `placed` adds the square and `colored` the colour. `piece-it` is the pronoun (lo, la), and `piece-ending`
### the last letter of an adjective (o, a).
###
### `side` is only a label. In a sentence a side is "las { color }" or "las { opponent }", with a plural verb.

language-name = Español
piece-letters = { "R D T A C" }

-pawn = peón
-knight = caballo
-bishop = alfil
-rook = torre
-queen = dama
-king = rey

## $piece

piece = { $piece ->
    [pawn] { -pawn }
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
    [queen] { -queen }
   *[king] { -king }
}
piece-title = { $piece ->
    [pawn] Peón
    [knight] Caballo
    [bishop] Alfil
    [rook] Torre
    [queen] Dama
   *[king] Rey
}
the-piece = { $piece ->
    [rook] la
    [queen] la
   *[other] el
} { piece }
The-piece = { $piece ->
    [rook] La
    [queen] La
   *[other] El
} { piece }
to-the-piece = { $piece ->
    [rook] a la
    [queen] a la
   *[other] al
} { piece }
a-piece = { $piece ->
    [rook] una
    [queen] una
   *[other] un
} { piece }
piece-it = { $piece ->
    [rook] la
    [queen] la
   *[other] lo
}
piece-ending = { $piece ->
    [rook] a
    [queen] a
   *[other] o
}
piece-color = { $piece_color ->
    [white] blanc{ piece-ending }
   *[black] negr{ piece-ending }
}
colored-piece = { piece } { piece-color }
the-colored-piece = { the-piece } { piece-color }
The-colored-piece = { The-piece } { piece-color }
placed-piece = { piece } de { $piece_square }
the-placed-piece = { the-piece } de { $piece_square }
The-placed-piece = { The-piece } de { $piece_square }
to-the-placed-piece = { to-the-piece } de { $piece_square }

## $other

other = { $other ->
    [pawn] { -pawn }
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
    [queen] { -queen }
   *[king] { -king }
}
the-other = { $other ->
    [rook] la
    [queen] la
   *[other] el
} { other }
The-other = { $other ->
    [rook] La
    [queen] La
   *[other] El
} { other }
to-the-other = { $other ->
    [rook] a la
    [queen] a la
   *[other] al
} { other }
of-the-other = { $other ->
    [rook] de la
    [queen] de la
   *[other] del
} { other }
a-other = { $other ->
    [rook] una
    [queen] una
   *[other] un
} { other }
placed-other = { other } de { $other_square }
the-placed-other = { the-other } de { $other_square }
to-the-placed-other = { to-the-other } de { $other_square }
of-the-placed-other = { of-the-other } de { $other_square }

## $second and $promotion

second = { $second ->
    [pawn] { -pawn }
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
    [queen] { -queen }
   *[king] { -king }
}
the-second = { $second ->
    [rook] la
    [queen] la
   *[other] el
} { second }
a-second = { $second ->
    [rook] una
    [queen] una
   *[other] un
} { second }
of-the-second = { $second ->
    [rook] de la
    [queen] de la
   *[other] del
} { second }
# The article alone, for `second` or `second-or-twin` to follow.
second-to-the = { $second ->
    [rook] a la
    [queen] a la
   *[other] al
}
# "Otra torre" where `$piece` is a rook too.
second-or-twin = { $piece ->
    [pawn] { $second ->
        [pawn] otro { second }
       *[other] { second }
    }
    [knight] { $second ->
        [knight] otro { second }
       *[other] { second }
    }
    [bishop] { $second ->
        [bishop] otro { second }
       *[other] { second }
    }
    [rook] { $second ->
        [rook] otra { second }
       *[other] { second }
    }
    [queen] { $second ->
        [queen] otra { second }
       *[other] { second }
    }
   *[king] { second }
}
promotion = { $promotion ->
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
   *[queen] { -queen }
}

## The sides

color = { $color ->
    [white] blancas
   *[black] negras
}
color-masculine = { $color ->
    [white] blanco
   *[black] negro
}
side = { $color ->
    [white] Blancas
   *[black] Negras
}
opponent = { $color ->
    [white] negras
   *[black] blancas
}

## Counts

count-of-squares = { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
}
count-of-moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}

## A square's accessible name. The adjectives agree with "casilla".

square-empty = vacía
square-marked = marcada
square-guessed = señalada
square-right = acertada
square-missed = olvidada
square-wrong = incorrecta
square-star = estrella
square-in-check = en jaque
square-attacked = atacada por las { color }
square-undefended = sin defensa
square-chosen = elegida por { $count }
