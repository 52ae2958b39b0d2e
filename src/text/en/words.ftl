### The names of the pieces and the sides.
###
### A sentence gets its pieces as `$piece`, `$other`, `$second` and `$promotion`, each one of pawn, knight, bishop, rook, queen
### and king, and a side as `$color`, white or black. The messages here turn those keys into words. A language that
### needs cases or articles adds such messages of its own.

# In itself, on one line.
language-name = English
# The letters of the king, the queen, the rook, the bishop and the knight.
piece-letters = { "K Q R B N" }

-pawn = pawn
-knight = knight
-bishop = bishop
-rook = rook
-queen = queen
-king = king

piece = { $piece ->
    [pawn] { -pawn }
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
    [queen] { -queen }
   *[king] { -king }
}
other = { $other ->
    [pawn] { -pawn }
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
    [queen] { -queen }
   *[king] { -king }
}
second = { $second ->
    [pawn] { -pawn }
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
    [queen] { -queen }
   *[king] { -king }
}
promotion = { $promotion ->
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
   *[queen] { -queen }
}
piece-title = { $piece ->
    [pawn] Pawn
    [knight] Knight
    [bishop] Bishop
    [rook] Rook
    [queen] Queen
   *[king] King
}
piece-color = { $piece_color ->
    [white] white
   *[black] black
}
colored-piece = { piece-color } { piece }
placed-piece = { piece } on { $piece_square }
placed-other = { other } on { $other_square }

color = { $color ->
    [white] white
   *[black] black
}
side = { $color ->
    [white] White
   *[black] Black
}
opponent = { $color ->
    [white] Black
   *[black] White
}

## The two pieces that a fork attacks

unlike-victims = the { piece } and the { second }
victims = { $piece ->
    [pawn] { $second ->
        [pawn] two pawns
       *[unlike] { unlike-victims }
    }
    [knight] { $second ->
        [knight] two knights
       *[unlike] { unlike-victims }
    }
    [bishop] { $second ->
        [bishop] two bishops
       *[unlike] { unlike-victims }
    }
    [rook] { $second ->
        [rook] two rooks
       *[unlike] { unlike-victims }
    }
    [queen] { $second ->
        [queen] two queens
       *[unlike] { unlike-victims }
    }
   *[king] { unlike-victims }
}
unlike-your-victims = your { piece } and your { second }
your-victims = { $piece ->
    [pawn] { $second ->
        [pawn] two of your pawns
       *[unlike] { unlike-your-victims }
    }
    [knight] { $second ->
        [knight] two of your knights
       *[unlike] { unlike-your-victims }
    }
    [bishop] { $second ->
        [bishop] two of your bishops
       *[unlike] { unlike-your-victims }
    }
    [rook] { $second ->
        [rook] two of your rooks
       *[unlike] { unlike-your-victims }
    }
    [queen] { $second ->
        [queen] two of your queens
       *[unlike] { unlike-your-victims }
    }
   *[king] { unlike-your-victims }
}

## Counts

count-of-squares = { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
}
count-of-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}

## A square's accessible name lists these after its coordinates. Scripts rely on the English.

square-empty = empty
square-marked = marked
square-guessed = guessed
square-right = right
square-missed = missed
square-wrong = wrong
square-star = star
square-in-check = in check
square-attacked = attacked by { color }
square-undefended = undefended
square-chosen = chosen by { $count }
