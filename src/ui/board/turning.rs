//! The board as it turns round. The pieces stay upright, so that each can be followed with the eye.

use std::f64::consts::PI;
use std::time::Duration;

use gtk::graphene::{Point, Rect};
use gtk::prelude::*;

use crate::board::{Image, Orientation, Scene, colors};
use crate::rules::Square;
use crate::ui::pictures::{self, rgba};

pub const LENGTH: Duration = Duration::from_millis(700);

/// Draws it at a share of the whole time. It ends as the scene has it.
pub fn draw(widget: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, scene: &Scene, time: f64, size: f64) {
    let angle = -PI * (1.0 - time * time * (3.0 - 2.0 * time));
    let (sine, cosine) = angle.sin_cos();
    // It shrinks on the way, so that its corners stay inside.
    let scale = 1.0 / (sine.abs() + cosine.abs());
    let side = size as f32;
    let from_the_middle = |square| {
        let (x, y) = Orientation(scene.bottom).centre(square);
        ((x - 4.0) * size, (y - 4.0) * size)
    };
    snapshot.append_color(&rgba(colors::GROUND, 1.0), &Rect::new(0.0, 0.0, 8.0 * side, 8.0 * side));
    snapshot.save();
    snapshot.translate(&Point::new(4.0 * side, 4.0 * side));
    snapshot.scale(scale as f32, scale as f32);

    snapshot.save();
    snapshot.rotate(angle.to_degrees() as f32);
    for square in Square::all() {
        let (x, y) = from_the_middle(square);
        let area = Rect::new(x as f32 - side / 2.0, y as f32 - side / 2.0, side, side);
        snapshot.append_color(&rgba(scene.cell(square).ground(), 1.0), &area);
    }
    snapshot.restore();

    for placed in scene.position.placed() {
        let (x, y) = from_the_middle(placed.square);
        let corner = (x * cosine - y * sine - size / 2.0, x * sine + y * cosine - size / 2.0);
        pictures::draw(widget, snapshot, Image::Piece(placed.piece), corner, size as i32);
    }
    snapshot.restore();
}
