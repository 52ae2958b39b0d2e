//! Numbers on the board, each in a disc.

use gtk::graphene::{Point, Rect};
use gtk::gsk::RoundedRect;
use gtk::pango;
use gtk::prelude::*;

use crate::board::{Image, NumberDisc};
use crate::ui::pictures::{self, rgba};

/// The radius of a disc, in squares.
const RADIUS: f64 = 0.27;

pub fn draw(widget: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, discs: &[NumberDisc], size: f64) {
    for disc in discs {
        let (x, y) = disc.centre;
        if let Some(piece) = disc.beside {
            let side = (2.0 * RADIUS * size) as f32;
            let corner = ((x - 2.7 * RADIUS) * size, (y - RADIUS) * size);
            let bounds = Rect::new(corner.0 as f32, corner.1 as f32, 1.7 * side, side);
            snapshot.push_rounded_clip(&RoundedRect::from_rect(bounds, side / 2.0));
            snapshot.append_color(&gtk::gdk::RGBA::WHITE, &bounds);
            snapshot.pop();
            pictures::draw(widget, snapshot, Image::Piece(piece), corner, side as i32);
        }
        snapshot.save();
        snapshot.translate(&Point::new((x * size) as f32, (y * size) as f32));
        for (share, color) in [(1.0, gtk::gdk::RGBA::WHITE), (0.88, rgba(disc.color, 1.0))] {
            let radius = (RADIUS * size * share) as f32;
            let bounds = Rect::new(-radius, -radius, 2.0 * radius, 2.0 * radius);
            snapshot.push_rounded_clip(&RoundedRect::from_rect(bounds, radius));
            snapshot.append_color(&color, &bounds);
            snapshot.pop();
        }
        let number = widget.create_pango_layout(Some(&disc.number.to_string()));
        let mut font = pango::FontDescription::new();
        font.set_weight(pango::Weight::Bold);
        font.set_absolute_size(size * if disc.number < 100 { 0.3 } else { 0.22 } * f64::from(pango::SCALE));
        number.set_font_description(Some(&font));
        let (width, height) = number.pixel_size();
        snapshot.translate(&Point::new(-width as f32 / 2.0, -height as f32 / 2.0));
        snapshot.append_layout(&number, &gtk::gdk::RGBA::WHITE);
        snapshot.restore();
    }
}
