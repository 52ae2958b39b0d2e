//! Where each part of the window goes. Lengths are written for 1024x768, and grow with the window.

use gtk::gdk::Rectangle;

const TOP_BAR: f64 = 48.0;
const CAPTION: f64 = 84.0;
const COORDINATES: f64 = 28.0;
const MARGIN: f64 = 12.0;
const PALETTE: f64 = 156.0;
const DEMO_PANEL: f64 = 184.0;
const GAME_PANEL: f64 = 352.0;

/// What stands beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    PaletteAndPanel,
    WidePanel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    TopBar,
    Palette,
    Ranks,
    Board,
    Files,
    Panel,
    Caption,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Pixels for each unit of length.
    pub scale: f64,
    arrangement: Arrangement,
    width: f64,
    board_x: f64,
    board_y: f64,
    board_size: f64,
    panel_width: f64,
}

impl Layout {
    pub fn new(width: i32, height: i32, arrangement: Arrangement) -> Layout {
        let (width, height) = (f64::from(width), f64::from(height));
        let scale = (width / 1024.0).min(height / 768.0);
        let frame_height = (TOP_BAR + COORDINATES + CAPTION) * scale;
        // Squares are whole pixels, so that all 64 are equal and their pictures are sharp.
        let board_size = ((768.0 * scale - frame_height) / 8.0).floor() * 8.0;
        let (least, most) = match arrangement {
            Arrangement::PaletteAndPanel => (DEMO_PANEL, DEMO_PANEL * 1.15),
            Arrangement::WidePanel => (GAME_PANEL, GAME_PANEL * 1.25),
        };
        let room_beside = width - board_size - 2.0 * MARGIN * scale;
        let panel_width = (room_beside - (width - board_size) / 2.0).clamp(least * scale, most * scale);
        let board_x = ((width - board_size) / 2.0).min(room_beside - panel_width).round();
        let board_y = ((height - board_size - frame_height) / 2.0 + TOP_BAR * scale).round();
        Layout { scale, arrangement, width, board_x, board_y, board_size, panel_width }
    }

    pub fn place(&self, slot: Slot) -> Rectangle {
        let &Layout { scale, width, board_x: x, board_y: y, board_size: size, .. } = self;
        let (margin, strip) = (MARGIN * scale, COORDINATES * scale);
        let [x, y, width, height] = match slot {
            Slot::TopBar => [margin, 0.0, width - 2.0 * margin, TOP_BAR * scale],
            Slot::Palette => [x - strip - (PALETTE + 8.0) * scale, y, PALETTE * scale, size],
            Slot::Ranks => [x - strip, y, strip, size],
            Slot::Board => [x, y, size, size],
            Slot::Files => [x, y + size, size, strip],
            Slot::Panel => [x + size + margin, y, self.panel_width, size],
            Slot::Caption => [margin, y + size + strip, width - 2.0 * margin, (CAPTION - 4.0) * scale],
        };
        Rectangle::new(x.round() as i32, y.round() as i32, width.round() as i32, height.round() as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_every_size_the_parts_fit_and_the_squares_are_whole_pixels() {
        use Slot::*;
        for (width, height) in [(1024, 768), (1920, 1080), (1280, 720), (777, 555), (640, 1000), (3840, 2160)] {
            for arrangement in [Arrangement::PaletteAndPanel, Arrangement::WidePanel] {
                let layout = Layout::new(width, height, arrangement);
                let window = Rectangle::new(0, 0, width, height);
                let slots = [TopBar, Ranks, Board, Files, Panel, Caption, Palette];
                for &slot in &slots[..if arrangement == Arrangement::WidePanel { 6 } else { 7 }] {
                    assert_eq!(window.union(&layout.place(slot)), window, "{slot:?} at {width}x{height}");
                }
                let board = layout.place(Board);
                assert_eq!((board.width() % 8, board.width()), (0, board.height()));
                assert!(height > width || board.height() * 4 >= height * 3, "too small at {width}x{height}");
            }
        }
    }
}
