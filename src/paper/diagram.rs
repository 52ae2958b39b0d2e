//! A whole board with its coordinates, marks and drawings.

use cairo::{Context, RadialGradient};

use super::PrintError;
use super::text::Font;
use super::vector::{Inking, draw_image};
use crate::board::colors::{FRAME, LIGHT_SQUARE, Rgb};
use crate::board::{Cell, Image, Orientation, Scene, Shape, Tint};
use crate::rules::{Color, Role, Square};

pub const BLACK: Rgb = Rgb(0);
pub const WHITE: Rgb = Rgb(0xffffff);
/// The room for coordinates at the left and below, in squares.
pub const MARGIN: f64 = 0.55;
const HATCH_LINES: u8 = 4;

/// Draws the board in colour into a square of this size at the origin.
pub fn draw_board(cr: &Context, board: &Scene, size: f64) -> Result<(), PrintError> {
    let side = size * 8.0 / (8.0 + 2.0 * MARGIN);
    cr.save()?;
    cr.translate((size - side) / 2.0, (size - side) / 2.0);
    draw_diagram(cr, board, &board.shapes(), side, Inking::Color)?;
    Ok(cr.restore()?)
}

/// Draws the 64 squares with this side at the origin, and the coordinates outside them.
pub fn draw_diagram(
    cr: &Context,
    board: &Scene,
    shapes: &[Shape],
    side: f64,
    inking: Inking,
) -> Result<(), PrintError> {
    let orientation = Orientation(board.bottom);
    let on_each_square = |draw: &dyn Fn(Square) -> Result<(), PrintError>| {
        for square in Square::all() {
            let (column, row) = orientation.cell(square);
            cr.save()?;
            cr.translate(column.into(), row.into());
            draw(square)?;
            cr.restore()?;
        }
        Ok::<(), PrintError>(())
    };
    cr.save()?;
    cr.scale(side / 8.0, side / 8.0);
    if inking == Inking::Color {
        // One ground under all the squares leaves no seams between them.
        LIGHT_SQUARE.paint_with(cr, 1.0);
        cr.rectangle(0.0, 0.0, 8.0, 8.0);
        cr.fill()?;
    }
    on_each_square(&|square| match inking {
        Inking::Color => Ok(paint_square(cr, board.cell(square))?),
        Inking::Photocopy => Ok(hatch_square(cr, square)?),
    })?;
    let draw_pictures = || {
        on_each_square(&|square| {
            for image in Image::layers(board.cell(square)) {
                draw_image(cr, image, inking)?;
            }
            Ok(())
        })
    };
    match inking {
        Inking::Color => {
            draw_lines(cr, inking)?;
            draw_pictures()?;
            for shape in shapes {
                shape.draw(cr, orientation, board.position.occupied())?;
            }
        }
        Inking::Photocopy => {
            // Black ink over a piece would hide it, so arrows go underneath. A second coat makes a shape solid.
            let coats = || shapes.iter().chain(shapes);
            for arrow in coats().filter(|shape| shape.from != shape.to) {
                arrow.draw(cr, orientation, board.position.occupied())?;
            }
            draw_pictures()?;
            draw_lines(cr, inking)?;
            for ring in coats().filter(|shape| shape.from == shape.to) {
                ring.draw(cr, orientation, board.position.occupied())?;
            }
            on_each_square(&|square| Ok(frame_square(cr, board.cell(square).tint)?))?;
        }
    }
    cr.restore()?;
    Ok(draw_coordinates(cr, orientation, side / 8.0)?)
}

/// Draws a picture of this side with its corner at a point.
pub fn draw_picture(
    cr: &Context,
    image: Image,
    (x, y): (f64, f64),
    side: f64,
    inking: Inking,
) -> Result<(), PrintError> {
    cr.save()?;
    cr.translate(x, y);
    cr.scale(side, side);
    draw_image(cr, image, inking)?;
    Ok(cr.restore()?)
}

/// Puts the king of the side to move beside a diagram at the origin, at that side's end of the board.
pub fn draw_mover(cr: &Context, board: &Scene, mover: Color, side: f64) -> Result<(), PrintError> {
    let size = side / 8.0;
    let y = if mover == board.bottom { side - size } else { 0.0 };
    // The ring tells it from a king on the board.
    BLACK.paint_with(cr, 1.0);
    cr.new_path();
    cr.arc(side + 0.8 * size, y + size / 2.0, 0.55 * size, 0.0, std::f64::consts::TAU);
    cr.set_line_width(0.06 * size);
    cr.stroke()?;
    draw_picture(
        cr,
        Image::Piece(Role::King.of(mover)),
        (side + 0.4 * size, y + 0.08 * size),
        0.8 * size,
        Inking::Photocopy,
    )
}

fn paint_square(cr: &Context, cell: Cell) -> Result<(), cairo::Error> {
    cr.rectangle(0.0, 0.0, 1.0, 1.0);
    cell.ground().paint_with(cr, 1.0);
    if let Some(glow) = cell.glow() {
        cr.fill_preserve()?;
        let gradient = RadialGradient::new(0.5, 0.5, 0.0, 0.5, 0.5, glow.radius);
        let [red, green, blue] = glow.color.channels();
        for &(share, opacity) in &glow.stops {
            gradient.add_color_stop_rgba(share, red, green, blue, opacity);
        }
        cr.set_source(&gradient)?;
    }
    cr.fill()
}

/// Hatches a dark square, as in old chess books: a copier turns grey into mud or into nothing.
fn hatch_square(cr: &Context, square: Square) -> Result<(), cairo::Error> {
    BLACK.paint_with(cr, 1.0);
    if square.is_dark() {
        for line in 0..HATCH_LINES {
            let along = (f64::from(line) + 0.5) / f64::from(HATCH_LINES);
            for (from, to) in [((0.0, along), (along, 0.0)), ((along, 1.0), (1.0, along))] {
                cr.move_to(from.0, from.1);
                cr.line_to(to.0, to.1);
            }
        }
        cr.set_line_width(0.018);
        cr.stroke()?;
    }
    Ok(())
}

/// Draws a box round the selected square, in place of its colour.
fn frame_square(cr: &Context, tint: Option<Tint>) -> Result<(), cairo::Error> {
    if tint == Some(Tint::Selected) {
        BLACK.paint_with(cr, 1.0);
        cr.rectangle(0.0, 0.0, 1.0, 1.0);
        cr.set_line_width(0.12);
        cr.stroke()?;
    }
    Ok(())
}

fn draw_lines(cr: &Context, inking: Inking) -> Result<(), cairo::Error> {
    BLACK.paint_with(cr, 1.0);
    if inking == Inking::Photocopy {
        for line in (1..8).map(f64::from) {
            cr.move_to(line, 0.0);
            cr.line_to(line, 8.0);
            cr.move_to(0.0, line);
            cr.line_to(8.0, line);
        }
        cr.set_line_width(0.018);
        cr.stroke()?;
    }
    let (color, width) = if inking == Inking::Photocopy { (BLACK, 0.06) } else { (FRAME, 0.03) };
    color.paint_with(cr, 1.0);
    cr.rectangle(-width / 2.0, -width / 2.0, 8.0 + width, 8.0 + width);
    cr.set_line_width(width);
    cr.stroke()
}

fn draw_coordinates(cr: &Context, orientation: Orientation, unit: f64) -> Result<(), cairo::Error> {
    // Small diagrams need letters that are large for their squares.
    let font = Font::plain((unit * 0.3).max(7.0).min(unit * 0.48));
    BLACK.paint_with(cr, 1.0);
    for line in 0..8 {
        let square = orientation.square(line, line);
        let along = (f64::from(line) + 0.5) * unit;
        font.write_centred(cr, &square.file_letter().to_string(), along, (8.06 + MARGIN / 2.0) * unit)?;
        font.write_centred(cr, &square.rank_digit().to_string(), -(0.04 + MARGIN / 2.0) * unit, along)?;
    }
    Ok(())
}
