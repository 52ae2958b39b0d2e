//! Arrows and rings. One unit is one square.

use std::f64::consts::TAU;

use cairo::{Context, LineCap, LineJoin};

use super::colors::{self, Rgb};
use super::geometry::Orientation;
use crate::rules::{Drawing, Ink, Square, attacks};

/// An arrow between two squares, or a ring if they are the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub color: Rgb,
}

const SHAFT: f64 = 0.15;
const HEAD_LENGTH: f64 = 0.36;
const HEAD_WIDTH: f64 = 0.44;
/// How far an arrow stays from the centre of its target, so that it does not hide the piece there.
const STAND_OFF: f64 = 0.3;

impl Shape {
    pub fn draw(self, cr: &Context, orientation: Orientation) -> Result<(), cairo::Error> {
        self.color.paint_with(cr, 0.8);
        let (from, to) = (orientation.centre(self.from), orientation.centre(self.to));
        if self.from == self.to {
            cr.new_path();
            cr.arc(from.0, from.1, 0.45, 0.0, TAU);
            cr.set_line_width(0.085);
            return cr.stroke();
        }
        // A knight's arrow bends, long leg first, as children are taught to count the move.
        let bend = if (to.0 - from.0).abs() > (to.1 - from.1).abs() { (to.0, from.1) } else { (from.0, to.1) };
        let bend = attacks::knight(self.from).contains(self.to).then_some(bend);
        draw_arrow(cr, from, bend, to)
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

fn draw_arrow(cr: &Context, from: Point, bend: Option<Point>, to: Point) -> Result<(), cairo::Error> {
    let last_turn = bend.unwrap_or(from);
    let start = towards(from, bend.unwrap_or(to), 0.12);
    let tip = towards(to, last_turn, STAND_OFF);
    let neck = towards(to, last_turn, STAND_OFF + HEAD_LENGTH);
    cr.move_to(start.0, start.1);
    for (x, y) in bend.into_iter().chain([neck]) {
        cr.line_to(x, y);
    }
    cr.set_line_width(SHAFT);
    cr.set_line_cap(LineCap::Butt);
    cr.set_line_join(LineJoin::Round);
    cr.stroke()?;

    let spread = HEAD_WIDTH / HEAD_LENGTH / 2.0;
    let (across_x, across_y) = ((neck.1 - tip.1) * spread, (tip.0 - neck.0) * spread);
    cr.move_to(tip.0, tip.1);
    cr.line_to(neck.0 + across_x, neck.1 + across_y);
    cr.line_to(neck.0 - across_x, neck.1 - across_y);
    cr.fill()
}
