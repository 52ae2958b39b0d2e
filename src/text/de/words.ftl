### German, model-translated from `en`.
###
### Only the queen is feminine, and only the pawn changes its form ("den Bauern"). A helper is named after its masculine
### form and its variable: `den-other` is the accusative of `$other` ("den Turm", "die Dame"), `ihn-piece` the pronoun for
### `$piece`, and `Der-piece`, with a capital, begins a sentence. `color` and `piece-color` are bare adjectives, to which a
### sentence adds the ending. The `-dative` counts follow "in", "nach" and "von".

language-name = Deutsch
# König, Dame, Turm, Läufer, Springer.
piece-letters = { "K D T L S" }

-pawn = Bauer
-knight = Springer
-bishop = Läufer
-rook = Turm
-queen = Dame
-king = König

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
piece-title = { piece }
piece-color = { $piece_color ->
    [white] weiß
   *[black] schwarz
}
# Of an adjective with no article before it.
piece-ending = { $piece ->
    [queen] e
   *[other] er
}
colored-piece = { piece-color }{ piece-ending } { piece }

color = { $color ->
    [white] weiß
   *[black] schwarz
}
side = { $color ->
    [white] Weiß
   *[black] Schwarz
}
opponent = { $color ->
    [white] Schwarz
   *[black] Weiß
}

## Articles, cases and pronouns

der-piece = { $piece ->
    [queen] die { -queen }
   *[other] der { piece }
}
Der-piece = { $piece ->
    [queen] Die { -queen }
   *[other] Der { piece }
}
den-piece = { $piece ->
    [pawn] den { -pawn }n
    [queen] die { -queen }
   *[other] den { piece }
}
dem-piece = { $piece ->
    [pawn] dem { -pawn }n
    [queen] der { -queen }
   *[other] dem { piece }
}
einen-piece = { $piece ->
    [pawn] einen { -pawn }n
    [queen] eine { -queen }
   *[other] einen { piece }
}
Kein-piece = { $piece ->
    [queen] Keine { -queen }
   *[other] Kein { piece }
}
Dein-piece = { $piece ->
    [queen] Deine { -queen }
   *[other] Dein { piece }
}
deinen-piece = { $piece ->
    [pawn] deinen { -pawn }n
    [queen] deine { -queen }
   *[other] deinen { piece }
}
er-piece = { $piece ->
    [queen] sie
   *[other] er
}
Er-piece = { $piece ->
    [queen] Sie
   *[other] Er
}
ihn-piece = { $piece ->
    [queen] sie
   *[other] ihn
}
seinen-piece = { $piece ->
    [queen] ihren
   *[other] seinen
}
seinem-piece = { $piece ->
    [queen] ihrem
   *[other] seinem
}
der-colored-piece = { $piece ->
    [queen] die { piece-color }e { -queen }
   *[other] der { piece-color }e { piece }
}
Der-colored-piece = { $piece ->
    [queen] Die { piece-color }e { -queen }
   *[other] Der { piece-color }e { piece }
}
den-colored-piece = { $piece ->
    [pawn] den { piece-color }en { -pawn }n
    [queen] die { piece-color }e { -queen }
   *[other] den { piece-color }en { piece }
}
kein-colored-piece = { $piece ->
    [queen] keine { piece-color }e { -queen }
   *[other] kein { piece-color }er { piece }
}
der-other = { $other ->
    [queen] die { -queen }
   *[other] der { other }
}
Der-other = { $other ->
    [queen] Die { -queen }
   *[other] Der { other }
}
den-other = { $other ->
    [pawn] den { -pawn }n
    [queen] die { -queen }
   *[other] den { other }
}
dem-other = { $other ->
    [pawn] dem { -pawn }n
    [queen] der { -queen }
   *[other] dem { other }
}
vom-other = { $other ->
    [pawn] vom { -pawn }n
    [queen] von der { -queen }
   *[other] vom { other }
}
einen-other = { $other ->
    [pawn] einen { -pawn }n
    [queen] eine { -queen }
   *[other] einen { other }
}
einen-second = { $second ->
    [pawn] einen { -pawn }n
    [queen] eine { -queen }
   *[other] einen { second }
}
Der-own-other = { $other ->
    [queen] Die eigene { -queen }
   *[other] Der eigene { other }
}
der-second = { $second ->
    [queen] die { -queen }
   *[other] der { second }
}
den-second = { $second ->
    [pawn] den { -pawn }n
    [queen] die { -queen }
   *[other] den { second }
}
dem-second = { $second ->
    [pawn] dem { -pawn }n
    [queen] der { -queen }
   *[other] dem { second }
}
deinen-second = { $second ->
    [pawn] deinen { -pawn }n
    [queen] deine { -queen }
   *[other] deinen { second }
}
ein-promotion = { $promotion ->
    [queen] eine { -queen }
   *[other] ein { promotion }
}

## Counts

count-of-squares = { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Felder
}
count-of-squares-dative = { $squares ->
    [one] { $squares } Feld
   *[other] { $squares } Feldern
}
count-of-moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
count-of-moves-dative = { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}

## A square's accessible name lists these after its coordinates.

square-empty = leer
square-marked = markiert
square-guessed = geraten
square-right = richtig
square-missed = übersehen
square-wrong = falsch
square-star = Stern
square-in-check = im Schach
square-attacked = von { side } angegriffen
square-undefended = ungedeckt
square-chosen = von { $count } gewählt

## The two pieces that a fork attacks

unlike-victims = { den-piece } und { den-second }
victims = { $piece ->
    [pawn] { $second ->
        [pawn] zwei Bauern
       *[unlike] { unlike-victims }
    }
    [knight] { $second ->
        [knight] zwei Springer
       *[unlike] { unlike-victims }
    }
    [bishop] { $second ->
        [bishop] zwei Läufer
       *[unlike] { unlike-victims }
    }
    [rook] { $second ->
        [rook] zwei Türme
       *[unlike] { unlike-victims }
    }
    [queen] { $second ->
        [queen] zwei Damen
       *[unlike] { unlike-victims }
    }
   *[king] { unlike-victims }
}
unlike-your-victims = { deinen-piece } und { deinen-second }
your-victims = { $piece ->
    [pawn] { $second ->
        [pawn] zwei deiner Bauern
       *[unlike] { unlike-your-victims }
    }
    [knight] { $second ->
        [knight] zwei deiner Springer
       *[unlike] { unlike-your-victims }
    }
    [bishop] { $second ->
        [bishop] zwei deiner Läufer
       *[unlike] { unlike-your-victims }
    }
    [rook] { $second ->
        [rook] zwei deiner Türme
       *[unlike] { unlike-your-victims }
    }
    [queen] { $second ->
        [queen] zwei deiner Damen
       *[unlike] { unlike-your-victims }
    }
   *[king] { unlike-your-victims }
}
