//! PGN's numbered glyphs, and the signs that people write for them.

use super::typography::is_dash;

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

/// Glyphs whose signs are only shown. Most are Black's twin of one that is read as White's.
const ALSO_SHOWN: [(u8, &str); 27] = [
    (8, "□"),
    (9, "??"),
    (11, "="),
    (12, "="),
    (20, "+--"),
    (21, "--+"),
    (23, "⨀"),
    (26, "○"),
    (27, "○"),
    (32, "⟳"),
    (33, "⟳"),
    (37, "↑"),
    (41, "→"),
    (44, "=∞"),
    (45, "=∞"),
    (133, "⇆"),
    (136, "⨁"),
    (137, "⨁"),
    (138, "⨁"),
    (139, "⨁"),
    (140, "∆"),
    (141, "∇"),
    (142, "≥"),
    (143, "≤"),
    (144, "="),
    (145, " RR"),
    (146, " N"),
];

pub(crate) fn glyph_sign(glyph: u8) -> Option<&'static str> {
    SIGNS.iter().chain(&ALSO_SHOWN).find(|known| known.0 == glyph).map(|known| known.1)
}

/// The glyph whose sign starts a text, and the rest. The longest sign wins, so "!?" is one glyph.
pub fn strip_glyph(text: &str) -> Option<(u8, &str)> {
    let after = |sign: &str| {
        let mut chars = text.chars();
        let is_match = sign.chars().all(|want| chars.next().is_some_and(|c| c == want || want == '-' && is_dash(c)));
        is_match.then_some(chars.as_str())
    };
    SIGNS.iter().filter_map(|&(glyph, sign)| Some((glyph, after(sign)?))).min_by_key(|(_, rest)| rest.len())
}
