//! Draws the pictures of `images/` as cairo paths, which stay sharp on paper.
//!
//! The pictures hold nothing but flat paths with round joins, and this reads no more of SVG than that.

use cairo::{Context, LineCap, LineJoin};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::PrintError;
use crate::board::Image;
use crate::rules::{Color, Piece, Role};

/// The side of every picture's view box.
const SIDE: f64 = 100.0;
const HALO: f64 = 13.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inking {
    Color,
    /// Pure black and white, which a photocopier cannot spoil.
    Photocopy,
}

/// Draws a picture into the unit square.
pub fn draw_image(cr: &Context, image: Image, inking: Inking) -> Result<(), PrintError> {
    let document = roxmltree::Document::parse(image.svg()).map_err(PrintError::drawing)?;
    let paths = || document.descendants().filter(|node| node.has_tag_name("path"));
    cr.save()?;
    cr.scale(1.0 / SIDE, 1.0 / SIDE);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_cap(LineCap::Round);
    if inking == Inking::Photocopy {
        // A white rim keeps the hatching of a dark square off the outline.
        cr.set_source_rgb(1.0, 1.0, 1.0);
        cr.set_line_width(HALO);
        for path in paths().filter(|path| path.has_attribute("stroke")) {
            trace(cr, path)?;
        }
        cr.stroke()?;
    }
    // In small print, light trim makes a black piece look white. Knights and bishops need theirs to be known.
    let is_solid = inking == Inking::Photocopy
        && matches!(image, Image::Piece(Piece { color: Color::Black, role }) if !matches!(role, Role::Knight | Role::Bishop));
    for path in paths() {
        let paint = |name| path.attribute(name).and_then(|value| value.parse::<svgtypes::Color>().ok());
        trace(cr, path)?;
        if let Some(color) = paint("fill") {
            paint_with(cr, color, inking);
            cr.fill_preserve()?;
        }
        if let Some(color) = paint("stroke").filter(|&color| !(is_solid && is_light(color))) {
            paint_with(cr, color, inking);
            cr.set_line_width(path.attribute("stroke-width").and_then(|width| width.parse().ok()).unwrap_or(1.0));
            cr.stroke_preserve()?;
        }
        cr.new_path();
    }
    Ok(cr.restore()?)
}

fn is_light(color: svgtypes::Color) -> bool {
    0.3 * f64::from(color.red) + 0.59 * f64::from(color.green) + 0.11 * f64::from(color.blue) > 127.0
}

fn paint_with(cr: &Context, color: svgtypes::Color, inking: Inking) {
    let [red, green, blue, alpha] = [color.red, color.green, color.blue, color.alpha].map(|it| f64::from(it) / 255.0);
    match inking {
        Inking::Color => cr.set_source_rgba(red, green, blue, alpha),
        Inking::Photocopy => {
            let level = if is_light(color) { 1.0 } else { 0.0 };
            cr.set_source_rgb(level, level, level);
        }
    }
}

fn trace(cr: &Context, path: roxmltree::Node) -> Result<(), PrintError> {
    for segment in SimplifyingPathParser::from(path.attribute("d").unwrap_or_default()) {
        match segment.map_err(PrintError::drawing)? {
            SimplePathSegment::MoveTo { x, y } => cr.move_to(x, y),
            SimplePathSegment::LineTo { x, y } => cr.line_to(x, y),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => cr.curve_to(x1, y1, x2, y2, x, y),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let (x0, y0) = cr.current_point()?;
                let near = |end: f64, control: f64| (end + 2.0 * control) / 3.0;
                cr.curve_to(near(x0, x1), near(y0, y1), near(x, x1), near(y, y1), x, y);
            }
            SimplePathSegment::ClosePath => cr.close_path(),
        }
    }
    Ok(())
}
