### French, model-translated from `en`.
###
### The rook (la tour) and the queen (la dame) are feminine, and the other pieces are masculine. So sentences take
### their pieces through the helpers below: `the-…` (le fou, la tour), `a-…` (un, une), `your-…` (ton, ta) and `of-…`
### (du, de la). Those that end in `-cap` begin a sentence. `piece-subject` is il or elle, `piece-object` is le or la,
### and `piece-e` is the e of a feminine participle. `side` and `opponent` have no article, since `side` is also a
### label: sentences write "les { side }", with a plural verb.
###
### Children are addressed as tu, and the teacher as vous. A no-break space stands before ? ! : ; and inside « ».

language-name = Français
piece-letters = { "R D T F C" }

-pawn = pion
-knight = cavalier
-bishop = fou
-rook = tour
-queen = dame
-king = roi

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
    [pawn] Pion
    [knight] Cavalier
    [bishop] Fou
    [rook] Tour
    [queen] Dame
   *[king] Roi
}
piece-color = { $piece_color ->
    [white] { piece-white }
   *[black] noir{ piece-e }
}
colored-piece = { piece } { piece-color }
placed-piece = { piece } en { $piece_square }
placed-other = { other } en { $other_square }

color = { $color ->
    [white] blanc
   *[black] noir
}
side = { $color ->
    [white] Blancs
   *[black] Noirs
}
opponent = { $color ->
    [white] Noirs
   *[black] Blancs
}

## Gender

piece-object = { $piece ->
    [rook] la
    [queen] la
   *[masculine] le
}
piece-article-cap = { $piece ->
    [rook] La
    [queen] La
   *[masculine] Le
}
other-article = { $other ->
    [rook] la
    [queen] la
   *[masculine] le
}
piece-subject = { $piece ->
    [rook] elle
    [queen] elle
   *[masculine] il
}
piece-e = { $piece ->
    [rook] e
    [queen] e
   *[masculine] { "" }
}
other-e = { $other ->
    [rook] e
    [queen] e
   *[masculine] { "" }
}
piece-white = { $piece ->
    [rook] blanche
    [queen] blanche
   *[masculine] blanc
}

the-piece = { piece-object } { piece }
the-piece-cap = { piece-article-cap } { piece }
the-placed-piece = { piece-object } { placed-piece }
the-placed-piece-cap = { piece-article-cap } { placed-piece }
the-colored-piece = { piece-object } { colored-piece }
the-colored-piece-cap = { piece-article-cap } { colored-piece }
the-other = { other-article } { other }
the-placed-other = { other-article } { placed-other }
the-other-cap = { $other ->
    [rook] La
    [queen] La
   *[masculine] Le
} { other }
the-second = { $second ->
    [rook] la
    [queen] la
   *[masculine] le
} { second }
a-second = { $second ->
    [rook] une
    [queen] une
   *[masculine] un
} { second }
a-piece = un{ piece-e } { piece }
a-other = un{ other-e } { other }
your-piece = { $piece ->
    [rook] ta
    [queen] ta
   *[masculine] ton
} { piece }
your-second = { $second ->
    [rook] ta
    [queen] ta
   *[masculine] ton
} { second }
of-placed-other = { $other ->
    [rook] de la
    [queen] de la
   *[masculine] du
} { placed-other }
color-feminine = { $color ->
    [white] blanche
   *[black] noire
}

# The two targets of a fork, which may be of one kind: "deux tours", and not "la tour et la tour".
the-unlike-pair = { the-piece } et { the-second }
the-pair = { $piece ->
    [pawn] { $second ->
        [pawn] deux { -pawn }s
       *[unlike] { the-unlike-pair }
    }
    [knight] { $second ->
        [knight] deux { -knight }s
       *[unlike] { the-unlike-pair }
    }
    [bishop] { $second ->
        [bishop] deux { -bishop }s
       *[unlike] { the-unlike-pair }
    }
    [rook] { $second ->
        [rook] deux { -rook }s
       *[unlike] { the-unlike-pair }
    }
    [queen] { $second ->
        [queen] deux { -queen }s
       *[unlike] { the-unlike-pair }
    }
   *[king] { the-unlike-pair }
}
your-unlike-pair = { your-piece } et { your-second }
your-pair = { $piece ->
    [pawn] { $second ->
        [pawn] deux de tes { -pawn }s
       *[unlike] { your-unlike-pair }
    }
    [knight] { $second ->
        [knight] tes deux { -knight }s
       *[unlike] { your-unlike-pair }
    }
    [bishop] { $second ->
        [bishop] tes deux { -bishop }s
       *[unlike] { your-unlike-pair }
    }
    [rook] { $second ->
        [rook] tes deux { -rook }s
       *[unlike] { your-unlike-pair }
    }
    [queen] { $second ->
        [queen] tes deux { -queen }s
       *[unlike] { your-unlike-pair }
    }
   *[king] { your-unlike-pair }
}

## Counts

count-of-squares = { $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
}
count-of-moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}

## A square's accessible name lists these after its coordinates. They agree with "case", which is feminine.

square-empty = vide
square-marked = marquée
square-guessed = proposée
square-right = juste
square-missed = oubliée
square-wrong = fausse
square-star = étoile
square-in-check = en échec
square-attacked = attaquée par les { side }
square-undefended = sans défense
square-chosen = choisie par { $count }
