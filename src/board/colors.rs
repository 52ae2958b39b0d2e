//! The one palette of the wall, the dialogs, the tablets and the paper. It stays the same in light and dark themes.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

pub const GROUND: Rgb = Rgb(0xfff7e6);
pub const LETTERING: Rgb = Rgb(0x2e2418);
pub const OUTLINE: Rgb = Rgb(0xdcc69c);
pub const ROAD: Rgb = Rgb(0xf1dfb6);
pub const GOLD: Rgb = Rgb(0xffd234);
pub const LIGHT_SQUARE: Rgb = Rgb(0xf5ebd7);
pub const DARK_SQUARE: Rgb = Rgb(0xcfa574);
/// The stark squares are for a washed-out projector.
pub const STARK_LIGHT_SQUARE: Rgb = Rgb(0xffffff);
pub const STARK_DARK_SQUARE: Rgb = Rgb(0x7d8b9b);
pub const LIGHT_SELECTED: Rgb = Rgb(0xf9e58c);
pub const DARK_SELECTED: Rgb = Rgb(0xe8c65c);
pub const LAST_MOVE: Rgb = Rgb(0x1c64b8);
pub const GREEN: Rgb = Rgb(0x15781b);
pub const RED: Rgb = Rgb(0xc01c28);
pub const BLUE: Rgb = Rgb(0x0a2f94);
pub const YELLOW: Rgb = Rgb(0xffc400);
/// On paper, the arrows of a wrong answer, which must not be taken for the right one.
pub const OUTLINED_GREY: Rgb = Rgb(0xb4b4b4);
pub const GREYS_EDGE: Rgb = Rgb(0);
pub const LIGHT_EDGE: Rgb = Rgb(0xffffff);
pub const DARK_EDGE: Rgb = Rgb(0x4a3000);
pub const BLAME: Rgb = Rgb(0x7b1fa2);
pub const FRAME: Rgb = Rgb(0x6b4a2a);
pub const CHECK: Glow = Glow { color: Rgb(0xff2a1a), radius: 0.68, stops: [(0.25, 1.0), (0.63, 0.75), (1.0, 0.3)] };

/// A colour that fades from the middle of a square.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub color: Rgb,
    /// How far it reaches, in squares.
    pub radius: f64,
    /// Shares of the radius, each with the opacity there.
    pub stops: [(f64, f64); 3],
}

impl Rgb {
    pub fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff) / 255.0)
    }

    pub fn paint_with(self, cr: &cairo::Context, opacity: f64) {
        let [red, green, blue] = self.channels();
        cr.set_source_rgba(red, green, blue, opacity);
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Image;

    /// The red of `images/mark.svg`.
    const MARK: Rgb = Rgb(0xb30010);

    /// Relative luminance, as WCAG 2 defines it.
    fn luminance(color: Rgb) -> f64 {
        let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        color.channels().into_iter().zip([0.2126, 0.7152, 0.0722]).map(|(c, weight)| linear(c) * weight).sum()
    }

    #[test]
    fn the_stark_squares_have_three_to_one_contrast_with_each_other_and_with_a_black_piece() {
        for (lighter, darker) in [(STARK_LIGHT_SQUARE, STARK_DARK_SQUARE), (STARK_DARK_SQUARE, Rgb(0x1d1916))] {
            assert!((luminance(lighter) + 0.05) / (luminance(darker) + 0.05) >= 3.0);
        }
    }

    #[test]
    fn the_red_x_has_three_to_one_contrast_on_both_square_colours() {
        for image in [Image::Mark, Image::CaptureMark] {
            assert!(image.svg().contains(&format!("fill=\"{MARK}\"")));
        }
        for square in [LIGHT_SQUARE, DARK_SQUARE] {
            assert!((luminance(square) + 0.05) / (luminance(MARK) + 0.05) >= 3.0);
        }
    }
}
