//! A table for the noticeboard, over as many pages as it needs. All lengths are in points.

use cairo::Context;

use super::diagram::BLACK;
use super::text::Font;
use super::vector::{Inking, draw_image};
use super::{Paper, PrintError, export};
use crate::board::Face;
use crate::board::colors::Rgb;

pub const EDGE: f64 = 40.0;
const TOP: f64 = 92.0;
const HEAD_ROW: f64 = 20.0;
const LOWEST_ROW: f64 = 19.0;
const HIGHEST_ROW: f64 = 42.0;
const PADDING: f64 = 4.0;
pub const RULE: Rgb = Rgb(0x8c8c8c);
const STRIPE: Rgb = Rgb(0xfff3d6);

pub struct Listing {
    pub title: String,
    pub subtitle: String,
    /// Each column's heading, and its share of the width.
    pub columns: Vec<(String, f64)>,
    pub rows: Vec<Vec<ListingCell>>,
}

#[derive(Clone)]
pub enum ListingCell {
    Text(String),
    Person(Face),
    /// Where a player would meet themselves.
    Struck,
}

pub fn listings_pdf(listings: &[Listing]) -> Result<Vec<u8>, PrintError> {
    let size = Paper::usual().size();
    let room = size.1 - TOP - HEAD_ROW - EDGE;
    export::pdf(size, |cr| {
        for listing in listings {
            let height = (room / listing.rows.len() as f64).clamp(LOWEST_ROW, HIGHEST_ROW);
            let mut pages: Vec<&[Vec<ListingCell>]> = listing.rows.chunks((room / height).round() as usize).collect();
            pages.resize(pages.len().max(1), &[]);
            for rows in pages {
                listing.draw_page(cr, size.0 - 2.0 * EDGE, rows, height)?;
                cr.show_page()?;
            }
        }
        Ok(())
    })
}

impl Listing {
    fn draw_page(&self, cr: &Context, width: f64, rows: &[Vec<ListingCell>], height: f64) -> Result<(), PrintError> {
        let unit = width / self.columns.iter().map(|(_, share)| share).sum::<f64>();
        let top = TOP + HEAD_ROW;
        let bottom = top + rows.len() as f64 * height;
        STRIPE.paint_with(cr, 1.0);
        for row in (0..rows.len()).step_by(2) {
            cr.rectangle(EDGE, top + row as f64 * height, width, height);
        }
        cr.fill()?;

        BLACK.paint_with(cr, 1.0);
        Font::bold(20.0).write_within(cr, &self.title, EDGE, EDGE + 10.0, width)?;
        Font::plain(11.0).write_within(cr, &self.subtitle, EDGE, EDGE + 34.0, width)?;
        let mut x = EDGE;
        for (column, (heading, share)) in self.columns.iter().enumerate() {
            let cell_width = share * unit;
            Font::bold((cell_width / 2.2).min(10.0)).write_centred(
                cr,
                heading,
                x + cell_width / 2.0,
                TOP + HEAD_ROW / 2.0,
            )?;
            for (row, fields) in rows.iter().enumerate() {
                draw_field(cr, &fields[column], (x, top + row as f64 * height), (cell_width, height))?;
            }
            cr.rectangle(x, top, cell_width, bottom - top);
            RULE.paint_with(cr, 1.0);
            cr.set_line_width(0.5);
            cr.stroke()?;
            BLACK.paint_with(cr, 1.0);
            x += cell_width;
        }
        Ok(())
    }
}

fn draw_field(
    cr: &Context,
    field: &ListingCell,
    (x, y): (f64, f64),
    (width, height): (f64, f64),
) -> Result<(), PrintError> {
    let size = (height * 0.48).min(15.0);
    match field {
        ListingCell::Text(text) => {
            let fitting = 1.4 * width / text.chars().count().max(2) as f64;
            Font::plain(size.min(fitting)).write_centred(cr, text, x + width / 2.0, y + height / 2.0)?;
        }
        ListingCell::Person(face) => {
            draw_face(cr, face, Font::bold(size), (x + PADDING, y), (width - 2.0 * PADDING, height))?;
        }
        ListingCell::Struck => {
            RULE.paint_with(cr, 1.0);
            cr.rectangle(x, y, width, height);
            cr.fill()?;
            BLACK.paint_with(cr, 1.0);
        }
    }
    Ok(())
}

/// A picture, and the name beside it.
fn draw_face(
    cr: &Context,
    face: &Face,
    font: Font,
    (x, y): (f64, f64),
    (width, height): (f64, f64),
) -> Result<(), PrintError> {
    let side = height - 2.0;
    cr.save()?;
    cr.translate(x, y + 1.0);
    cr.scale(side, side);
    draw_image(cr, face.image, Inking::Color)?;
    cr.restore()?;
    Ok(font.write_within(cr, &face.label, x + side + PADDING, y + height / 2.0, width - side - PADDING)?)
}
