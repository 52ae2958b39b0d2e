//! Where everything goes on a plan. All lengths are in points.

use cairo::Context;

use super::Labelled;
use super::entry::PlanEntry;
use crate::board::Image;
use crate::board::colors::{GOLD, GROUND, OUTLINE};
use crate::paper::diagram::{BLACK, MARGIN, draw_diagram, draw_mover, draw_picture};
use crate::paper::page::{draw_badge, draw_rule};
use crate::paper::text::{Font, Rect};
use crate::paper::vector::Inking;
use crate::paper::{Paper, PrintError};
use crate::text::say;

const EDGE: f64 = 28.0;
const HEAD: f64 = 128.0;
const FOOTER: f64 = 8.0;
const COLUMNS: usize = 2;
/// The rows of the first side and of each later one. The first of these that needs only two sides is taken.
const ROWS: [(usize, usize); 4] = [(4, 5), (5, 6), (6, 7), (8, 10)];
const LARGEST_DIAGRAM: f64 = 96.0;

fn rows_for(pages: usize) -> (usize, usize) {
    ROWS.into_iter().find(|(first, later)| COLUMNS * (first + later) >= pages).unwrap_or(ROWS[ROWS.len() - 1])
}

pub fn sides(pages: usize) -> usize {
    let (first, later) = rows_for(pages);
    1 + pages.saturating_sub(COLUMNS * first).div_ceil(COLUMNS * later)
}

pub fn draw(
    cr: &Context,
    paper: Paper,
    title: &str,
    head: &[Labelled],
    entries: &[PlanEntry],
) -> Result<(), PrintError> {
    let (width, height) = paper.size();
    let inner = width - 2.0 * EDGE;
    let (first_rows, later_rows) = rows_for(entries.len());
    let sides = sides(entries.len());
    let mut numbered = (1..).zip(entries);
    draw_head(cr, title, head, inner)?;
    for side in 0..sides {
        let (top, rows) = if side == 0 { (EDGE + HEAD, first_rows) } else { (EDGE, later_rows) };
        let row_height = (height - EDGE - FOOTER - top) / rows as f64;
        let column_width = inner / COLUMNS as f64;
        for (place, (number, entry)) in numbered.by_ref().take(COLUMNS * rows).enumerate() {
            let x = EDGE + (place % COLUMNS) as f64 * column_width;
            let y = top + (place / COLUMNS) as f64 * row_height;
            draw_entry(cr, number, entry, Rect { x, y, width: column_width - 6.0, height: row_height })?;
        }
        let font = Font::plain(7.0);
        font.write(cr, &say!("plan-footer"), EDGE, height - EDGE)?;
        font.write_up_to(cr, &say!("sheet-page", number = side + 1, pages = sides), width - EDGE, height - EDGE)?;
        cr.show_page()?;
    }
    Ok(())
}

fn draw_head(cr: &Context, title: &str, head: &[Labelled], width: f64) -> Result<(), PrintError> {
    const BAND: f64 = 30.0;
    GROUND.paint_with(cr, 1.0);
    cr.rectangle(EDGE, EDGE, width, HEAD - 6.0);
    cr.fill()?;
    GOLD.paint_with(cr, 1.0);
    cr.rectangle(EDGE, EDGE, width, BAND);
    cr.fill()?;
    draw_picture(cr, Image::Teacher, (EDGE + 4.0, EDGE), BAND, Inking::Color)?;
    BLACK.paint_with(cr, 1.0);
    Font::bold(17.0).write_within(cr, title, EDGE + BAND + 10.0, EDGE + BAND / 2.0, width - BAND - 16.0)?;
    let area = Rect { x: EDGE + 6.0, y: EDGE + BAND + 4.0, width: width - 12.0, height: HEAD - BAND - 13.0 };
    Ok(Font::plain(9.5).fill_labelled(cr, head, area)?)
}

fn draw_entry(cr: &Context, number: usize, entry: &PlanEntry, cell: Rect) -> Result<(), PrintError> {
    const BADGE: f64 = 6.5;
    let side = ((cell.height - 10.0) * 8.0 / (8.0 + MARGIN)).min(LARGEST_DIAGRAM);
    let left = cell.x + side / 8.0 * MARGIN;
    let top = cell.y + 5.0;
    OUTLINE.paint_with(cr, 1.0);
    draw_rule(cr, cell.x, cell.x + cell.width, cell.y, 0.7)?;
    cr.save()?;
    cr.translate(left, top);
    draw_diagram(cr, &entry.board, &entry.shapes, side, Inking::Photocopy)?;
    if let Some(mover) = entry.mover {
        // The page's number has the upper corner.
        cr.translate(0.0, if mover == entry.board.bottom { 0.0 } else { 2.0 * BADGE + 2.0 });
        draw_mover(cr, &entry.board, mover, side)?;
    }
    cr.restore()?;
    BLACK.paint_with(cr, 1.0);
    draw_badge(cr, number, left + side + BADGE + 2.0, top + BADGE - 1.5, BADGE)?;
    let x = left + side + 2.0 * BADGE + 6.0;
    let area = Rect { x, y: top - 1.0, width: cell.x + cell.width - x, height: cell.height - 6.0 };
    Ok(Font::plain(9.5).fill_labelled(cr, &entry.lines, area)?)
}
