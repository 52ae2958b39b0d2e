//! The stars that fly up from a right answer, and the cup for a won game or a finished lesson.

use std::f64::consts::TAU;
use std::time::Duration;

pub const LENGTH: Duration = Duration::from_millis(1100);
pub const CUP_LENGTH: Duration = Duration::from_millis(1900);
/// The width of the cup, in squares.
pub const CUP_SIZE: f64 = 3.4;
/// The width of a star, in squares.
pub const STAR_SIZE: f64 = 0.55;
const STARS: u8 = 9;

/// Where each star is, in squares from where they began, at a share of the whole time.
pub fn stars(time: f64) -> impl Iterator<Item = (f64, f64)> {
    let flown = 1.0 - (1.0 - time).powi(3);
    (0..STARS).map(move |star| {
        let angle = TAU * f64::from(star) / f64::from(STARS);
        let reach = if star % 2 == 0 { 1.7 } else { 1.15 };
        (angle.sin() * reach * flown, -angle.cos() * reach * flown + 0.5 * time * time)
    })
}

pub fn opacity(time: f64) -> f64 {
    (3.0 * (1.0 - time)).clamp(0.0, 1.0)
}

/// The cup's share of its size. It springs up, a little too far, and settles.
pub fn cup_scale(time: f64) -> f64 {
    let left = (4.0 * time).min(1.0) - 1.0;
    1.0 + 2.7 * left.powi(3) + 1.7 * left.powi(2)
}
