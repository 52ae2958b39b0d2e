//! The road that winds from lesson to lesson through the year.

use std::f64::consts::FRAC_PI_2;

use gtk::prelude::*;

use crate::board::colors;

pub const STOPS_IN_A_ROW: usize = 6;
/// How far down in its cell a stop's picture has its middle.
const HEIGHT_OF_ROAD: f64 = 0.31;

/// The column and the row of a stop. Every other row runs backwards.
pub fn place_of(stop: usize) -> (usize, usize) {
    let row = stop / STOPS_IN_A_ROW;
    let along = stop % STOPS_IN_A_ROW;
    (if row.is_multiple_of(2) { along } else { STOPS_IN_A_ROW - 1 - along }, row)
}

pub fn road(stops: usize) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
    area.set_draw_func(move |_, cr, width, height| {
        // A failed stroke leaves the road out of one frame, and there is no one to tell.
        let _ = draw(cr, stops, width.into(), height.into());
    });
    area
}

fn draw(cr: &cairo::Context, stops: usize, width: f64, height: f64) -> Result<(), cairo::Error> {
    let cell_width = width / STOPS_IN_A_ROW as f64;
    let cell_height = height / stops.div_ceil(STOPS_IN_A_ROW) as f64;
    let thickness = cell_height / 7.0;
    for stop in 0..stops {
        let (column, row) = place_of(stop);
        let x = (column as f64 + 0.5) * cell_width;
        let y = (row as f64 + HEIGHT_OF_ROAD) * cell_height;
        if stop > 0 && stop.is_multiple_of(STOPS_IN_A_ROW) {
            // It swings out round the name of the stop above.
            let outwards = if column == 0 { -1.0 } else { 1.0 };
            cr.save()?;
            cr.translate(x, y - cell_height / 2.0);
            cr.scale(outwards * (cell_width - thickness) / 2.0, cell_height / 2.0);
            cr.arc(0.0, 0.0, 1.0, -FRAC_PI_2, FRAC_PI_2);
            cr.restore()?;
        }
        cr.line_to(x, y);
    }
    colors::ROAD.paint_with(cr, 1.0);
    cr.set_line_width(thickness);
    cr.stroke_preserve()?;
    colors::LIGHT_EDGE.paint_with(cr, 1.0);
    cr.set_line_width(thickness / 6.0);
    cr.set_dash(&[thickness / 2.0], 0.0);
    cr.stroke()
}
