//! PGN's numbered glyphs, and the signs that people write for them.

/// Where a glyph has several signs, the first is the one that we show.
const SIGNS: [(u8, &str); 25] = [
    (1, "!"),
    (2, "?"),
    (3, "!!"),
    (4, "??"),
    (5, "!?"),
    (6, "?!"),
    (7, "□"),
    (10, "="),
    (13, "∞"),
    (14, "⩲"),
    (14, "+="),
    (14, "+/="),
    (15, "⩱"),
    (15, "=+"),
    (15, "=/+"),
    (16, "±"),
    (16, "+/-"),
    (17, "∓"),
    (17, "-/+"),
    (18, "+-"),
    (19, "-+"),
    (22, "⨀"),
    (36, "↑"),
    (40, "→"),
    (132, "⇆"),
];

pub(crate) fn glyph_sign(glyph: u8) -> Option<&'static str> {
    SIGNS.iter().find(|known| known.0 == glyph).map(|known| known.1)
}
