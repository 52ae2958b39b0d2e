//! Fair colours: nobody gets one of them three times running, or three times more than the other.

use crate::rules::{ByColor, Color};

/// The colour that a player is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColorDue {
    pub color: Color,
    urgency: Urgency,
    /// How many more games they have had with the other colour.
    arrears: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// It would be the other colour than last time.
    Mild,
    /// It would even out their games.
    Strong,
    Absolute,
}

impl ColorDue {
    /// `None` before the first game.
    pub fn after(had: &[Color]) -> Option<ColorDue> {
        let last = *had.last()?;
        let whites = had.iter().filter(|&&color| color == Color::White).count();
        let blacks = had.len() - whites;
        let arrears = whites.abs_diff(blacks);
        let rarer = if whites < blacks { Color::White } else { Color::Black };
        let (color, urgency) = match arrears {
            2.. => (rarer, Urgency::Absolute),
            _ if had.ends_with(&[last, last]) => (!last, Urgency::Absolute),
            1 => (rarer, Urgency::Strong),
            0 => (!last, Urgency::Mild),
        };
        Some(ColorDue { color, urgency, arrears })
    }
}

/// How urgent the wish is that must be denied, if these two play.
pub fn denied(first: Option<ColorDue>, second: Option<ColorDue>) -> Option<Urgency> {
    let (first, second) = first.zip(second)?;
    (first.color == second.color).then_some(first.urgency.min(second.urgency))
}

/// Seats two players, of whom the first stands higher. They get `otherwise` if neither has played.
pub fn seat(first: (usize, &[Color]), second: (usize, &[Color]), otherwise: Color) -> ByColor<usize> {
    let firsts_color = match (ColorDue::after(first.1), ColorDue::after(second.1)) {
        (None, None) => otherwise,
        (Some(due), None) => due.color,
        (None, Some(due)) => !due.color,
        (Some(own), Some(other)) if own.color != other.color => own.color,
        (Some(own), Some(other)) => match (own.urgency, own.arrears).cmp(&(other.urgency, other.arrears)) {
            std::cmp::Ordering::Greater => own.color,
            std::cmp::Ordering::Less => !own.color,
            std::cmp::Ordering::Equal => {
                // They swap the colours that they had when those last differed.
                let mut back = first.1.iter().rev().zip(second.1.iter().rev());
                back.find(|(own, other)| own != other).map_or(own.color, |(_, &other)| other)
            }
        },
    };
    ByColor::from_fn(|color| if color == firsts_color { first.0 } else { second.0 })
}
