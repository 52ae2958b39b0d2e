//! Arrows and rings. One unit is one square.

use std::f64::consts::TAU;

use cairo::{Context, LineCap, LineJoin};

use super::colors::{self, Rgb};
use super::geometry::Orientation;
use crate::rules::{Drawing, Ink, Square, SquareSet, attacks};

/// An arrow between two squares, or a ring if they are the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub color: Rgb,
}

const EDGE: f64 = 0.015;
/// A printed board is small, and a copier loses a thinner line.
const PRINTED_EDGE: f64 = 0.035;
const SHAFT: f64 = 0.15;
const HEAD_LENGTH: f64 = 0.36;
const HEAD_WIDTH: f64 = 0.44;
/// How far an arrow stays from the centre of its target, so that it does not hide the piece there.
const STAND_OFF: f64 = 0.3;

/// A shape's geometry, for whatever draws it.
pub enum Figure {
    Ring { centre: Point, radius: f64 },
    Arrow { shaft: Vec<Point>, head: [Point; 3] },
}

impl Shape {
    pub fn figure(self, orientation: Orientation, occupied: SquareSet) -> Figure {
        let from = orientation.centre(self.from);
        let to = orientation.centre(self.to);
        if self.from == self.to {
            return Figure::Ring { centre: from, radius: 0.44 };
        }
        // A knight's arrow bends, long leg first, as children are taught to count the move. Over a piece it goes straight,
        // or it would seem to come from that piece.
        let bend = if (to.0 - from.0).abs() > (to.1 - from.1).abs() { (to.0, from.1) } else { (from.0, to.1) };
        let corner = orientation.square_under(bend.0, bend.1);
        let is_clear =
            |corner: Square| (occupied & (attacks::between(self.from, corner) | SquareSet::from(corner))).is_empty();
        let bends = attacks::knight(self.from).contains(self.to) && corner.is_some_and(is_clear);
        arrow(from, bends.then_some(bend), to)
    }

    pub fn line_width(self) -> f64 {
        if self.from == self.to { 0.085 } else { SHAFT }
    }

    /// Lengths of ink and gap by turns, so that a colour-blind child can tell the four inks apart.
    pub fn dashes(self) -> &'static [f64] {
        match self.color {
            colors::RED => &[0.14, 0.0727],
            colors::BLUE => &[0.39, 0.0708],
            colors::YELLOW => &[0.07, 0.0363],
            _ => &[],
        }
    }

    /// The colour that lies under an ink and a little beyond it, so that it stands out on any square or piece.
    pub fn edge(self) -> Option<Rgb> {
        match self.color {
            colors::GREEN | colors::RED | colors::BLUE => Some(colors::LIGHT_EDGE),
            colors::YELLOW => Some(colors::DARK_EDGE),
            colors::OUTLINED_GREY => Some(colors::GREYS_EDGE),
            _ => None,
        }
    }

    pub fn draw(self, cr: &Context, orientation: Orientation, occupied: SquareSet) -> Result<(), cairo::Error> {
        let figure = self.figure(orientation, occupied);
        cr.set_line_cap(LineCap::Butt);
        cr.set_line_join(LineJoin::Round);
        if let Some(edge) = self.edge() {
            edge.paint_with(cr, 1.0);
            self.trace(cr, &figure, &[], if edge == colors::GREYS_EDGE { PRINTED_EDGE } else { EDGE })?;
        }
        self.color.paint_with(cr, if self.edge().is_some() { 1.0 } else { 0.8 });
        self.trace(cr, &figure, self.dashes(), 0.0)
    }

    fn trace(self, cr: &Context, figure: &Figure, dashes: &[f64], beyond: f64) -> Result<(), cairo::Error> {
        cr.set_line_width(self.line_width() + 2.0 * beyond);
        cr.set_dash(dashes, 0.0);
        cr.new_path();
        match figure {
            &Figure::Ring { centre, radius } => {
                cr.arc(centre.0, centre.1, radius, 0.0, TAU);
                cr.stroke()?;
            }
            Figure::Arrow { shaft, head } => {
                for &(x, y) in shaft {
                    cr.line_to(x, y);
                }
                cr.stroke()?;
                for &(x, y) in head {
                    cr.line_to(x, y);
                }
                cr.close_path();
                cr.fill_preserve()?;
                cr.set_line_width(2.0 * beyond);
                cr.stroke()?;
            }
        }
        cr.set_dash(&[], 0.0);
        Ok(())
    }
}

impl From<Drawing> for Shape {
    fn from(Drawing { from, to, ink }: Drawing) -> Shape {
        let color = match ink {
            Ink::Green => colors::GREEN,
            Ink::Red => colors::RED,
            Ink::Blue => colors::BLUE,
            Ink::Yellow => colors::YELLOW,
        };
        Shape { from, to, color }
    }
}

type Point = (f64, f64);

/// The point that lies `distance` from `from` on the way to `to`.
fn towards(from: Point, to: Point, distance: f64) -> Point {
    let share = distance / (to.0 - from.0).hypot(to.1 - from.1);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

fn arrow(from: Point, bend: Option<Point>, to: Point) -> Figure {
    let last_turn = bend.unwrap_or(from);
    let start = towards(from, bend.unwrap_or(to), 0.12);
    let tip = towards(to, last_turn, STAND_OFF);
    let neck = towards(to, last_turn, STAND_OFF + HEAD_LENGTH);
    let spread = HEAD_WIDTH / HEAD_LENGTH / 2.0;
    let across_x = (neck.1 - tip.1) * spread;
    let across_y = (tip.0 - neck.0) * spread;
    Figure::Arrow {
        shaft: match bend {
            Some(bend) => vec![start, bend, neck],
            None => vec![start, neck],
        },
        head: [tip, (neck.0 + across_x, neck.1 + across_y), (neck.0 - across_x, neck.1 - across_y)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Color;

    #[test]
    fn a_knights_arrow_bends_only_over_empty_squares() {
        let jump = Shape { from: Square::G1, to: Square::F3, color: colors::GREEN };
        let points = |square: Square| match jump.figure(Orientation(Color::White), square.into()) {
            Figure::Arrow { shaft, .. } => shaft.len(),
            Figure::Ring { .. } => 0,
        };
        assert_eq!([Square::F2, Square::G2, Square::G3].map(points), [3, 2, 2]);
    }
}
