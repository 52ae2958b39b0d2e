//! chess.com's arrows and highlights: `[%c_arrow g1f3;keyPressed;none;from;g1;to;f3]`.

use crate::rules::{Drawing, Ink};

pub const ARROW: &str = "c_arrow";
pub const HIGHLIGHT: &str = "c_highlight";

/// Reads one item of a command. Its colour is told by the key that was held while it was drawn.
pub fn drawing(command: &str, item: &str) -> Option<Drawing> {
    let (plain, with_control) = match command {
        ARROW => (Ink::Yellow, Ink::Red),
        HIGHLIGHT => (Ink::Red, Ink::Yellow),
        _ => return None,
    };
    let mut fields = item.split(';');
    let shape = Drawing::from_code(&format!("G{}", fields.next()?))?;
    let ink = match fields.skip_while(|&field| field != "keyPressed").nth(1) {
        Some("shift") => Ink::Green,
        Some("ctrl") => with_control,
        Some("alt") => Ink::Blue,
        _ => plain,
    };
    Some(Drawing { ink, ..shape })
}
