//! Blank score sheets, two to a page, with lines high enough for a child's hand. All lengths are in points.

use cairo::Context;

use super::diagram::BLACK;
use super::listing::{EDGE, RULE};
use super::text::{Font, Rect};
use super::{Paper, PrintError, export};
use crate::rules::Color;
use crate::text::{play, say};

const LINE: f64 = 24.0;
const BLOCKS: usize = 4;
const MOVES_IN_A_BLOCK: usize = 10;
const NUMBER_WIDTH: f64 = 18.0;
const GAP: f64 = 8.0;

/// Enough for so many children.
pub fn score_sheets(children: usize) -> Result<Vec<u8>, PrintError> {
    let (width, height) = Paper::usual().size();
    export::pdf((width, height), |cr| {
        for _ in 0..children.div_ceil(2).max(1) {
            for half in [0.0, height / 2.0] {
                draw_sheet(
                    cr,
                    Rect { x: EDGE, y: half + 28.0, width: width - 2.0 * EDGE, height: height / 2.0 - 56.0 },
                )?;
            }
            cr.move_to(0.0, height / 2.0);
            cr.rel_line_to(width, 0.0);
            cr.set_dash(&[4.0, 3.0], 0.0);
            stroke(cr)?;
            cr.set_dash(&[], 0.0);
            cr.show_page()?;
        }
        Ok(())
    })
}

fn stroke(cr: &Context) -> Result<(), cairo::Error> {
    RULE.paint_with(cr, 1.0);
    cr.set_line_width(0.6);
    cr.stroke()?;
    BLACK.paint_with(cr, 1.0);
    Ok(())
}

fn draw_sheet(cr: &Context, sheet: Rect) -> Result<(), cairo::Error> {
    let half = sheet.width / 2.0;
    let blanks = [play::side(Color::White), play::side(Color::Black), say!("score-sheet-date"), say!("listing-result")];
    for (place, label) in blanks.iter().enumerate() {
        let x = sheet.x + (place % 2) as f64 * half;
        let y = sheet.y + 14.0 + (place / 2) as f64 * 28.0;
        let end = Font::bold(11.0).write(cr, label, x, y)?;
        cr.move_to(end + 6.0, y + 6.0);
        cr.line_to(x + half - GAP, y + 6.0);
        stroke(cr)?;
    }

    let block_width = (sheet.width + GAP) / BLOCKS as f64;
    let cell_width = (block_width - GAP - NUMBER_WIDTH) / 2.0;
    let top = sheet.y + sheet.height - MOVES_IN_A_BLOCK as f64 * LINE;
    for block in 0..BLOCKS {
        let left = sheet.x + block as f64 * block_width + NUMBER_WIDTH;
        for (side, color) in Color::ALL.into_iter().enumerate() {
            Font::plain(8.0).write_centred(
                cr,
                &play::side(color),
                left + (side as f64 + 0.5) * cell_width,
                top - 8.0,
            )?;
        }
        for line in 0..MOVES_IN_A_BLOCK {
            let y = top + line as f64 * LINE;
            Font::bold(9.0).write_up_to(
                cr,
                &(block * MOVES_IN_A_BLOCK + line + 1).to_string(),
                left - 3.0,
                y + LINE / 2.0,
            )?;
            cr.rectangle(left, y, cell_width, LINE);
            cr.rectangle(left + cell_width, y, cell_width, LINE);
            stroke(cr)?;
        }
    }
    Ok(())
}
