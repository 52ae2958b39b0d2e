//! Arrows and rings between squares. They are here because both the teaching board and the record keep them.

use super::Square;

/// An arrow, or a ring if both squares are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing {
    pub from: Square,
    pub to: Square,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Ink {
    const LETTERS: [(Ink, u8); 4] = [(Ink::Green, b'G'), (Ink::Red, b'R'), (Ink::Blue, b'B'), (Ink::Yellow, b'Y')];
}

impl Drawing {
    pub fn is_ring(self) -> bool {
        self.from == self.to
    }

    /// Reads "Ge2e4" or "Rd5", as PGN comments have them.
    pub fn from_code(code: &str) -> Option<Drawing> {
        let (letter, from, to) = match *code.as_bytes() {
            [letter, file, rank] => (letter, (file, rank), (file, rank)),
            [letter, file, rank, to_file, to_rank] => (letter, (file, rank), (to_file, to_rank)),
            _ => return None,
        };
        let (ink, _) = Ink::LETTERS.into_iter().find(|&(_, known)| known == letter)?;
        Some(Drawing { from: Square::from_ascii(from.0, from.1)?, to: Square::from_ascii(to.0, to.1)?, ink })
    }

    pub fn code(self) -> String {
        let letter = char::from(Ink::LETTERS[self.ink as usize].1);
        if self.is_ring() { format!("{letter}{}", self.to) } else { format!("{letter}{}{}", self.from, self.to) }
    }

    /// Drawing the same shape again rubs it out, and in another ink recolours it.
    pub fn toggle_in(self, drawings: &mut Vec<Drawing>) {
        let was_there = drawings.contains(&self);
        drawings.retain(|other| (other.from, other.to) != (self.from, self.to));
        if !was_there {
            drawings.push(self);
        }
    }
}
