//! A skill's picture and its stars, on paper.

use cairo::Context;

use super::PrintError;
use super::diagram::draw_picture;
use super::vector::Inking;
use crate::board::colors::{GROUND, OUTLINE};
use crate::board::{Badge, Image};
use crate::teach::skills::Skill;

/// Draws the picture on a disc of this side, with the corner of its box at a point.
pub fn draw_skill(cr: &Context, skill: Skill, (x, y): (f64, f64), side: f64) -> Result<(), PrintError> {
    cr.save()?;
    cr.new_path();
    cr.arc(x + side / 2.0, y + side / 2.0, side / 2.0, 0.0, std::f64::consts::TAU);
    GROUND.paint_with(cr, 1.0);
    cr.fill_preserve()?;
    OUTLINE.paint_with(cr, 1.0);
    cr.set_line_width(side / 28.0);
    cr.stroke()?;
    cr.restore()?;
    let Badge { main, corner } = Badge::of(skill);
    draw_picture(cr, main, (x + 0.13 * side, y + 0.1 * side), 0.74 * side, Inking::Color)?;
    corner.map_or(Ok(()), |sign| draw_picture(cr, sign, (x + 0.58 * side, y + 0.54 * side), 0.46 * side, Inking::Color))
}

/// Draws a row of stars, each of this side, with the middle of its top at a point.
pub fn draw_stars(cr: &Context, count: u8, (x, y): (f64, f64), side: f64) -> Result<(), PrintError> {
    let left = x - f64::from(count) * side / 2.0;
    for star in 0..count {
        draw_picture(cr, Image::Star, (left + f64::from(star) * side, y), side, Inking::Color)?;
    }
    Ok(())
}
