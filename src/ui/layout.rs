//! Where each part of the window goes. Lengths are written for 1024x768, and grow with the window.

use gtk::gdk::Rectangle;

const TOP_BAR: f64 = 48.0;
const CAPTION: f64 = 84.0;
const COORDINATES: f64 = 28.0;
const MARGIN: f64 = 12.0;
const PALETTE: f64 = 156.0;
const DEMO_PANEL: f64 = 184.0;
const NARROW_PALETTE: f64 = 100.0;
const WORKSHOP_BOARD: f64 = 440.0;
const SHELF_BOARD: f64 = 224.0;
/// The narrowest and the widest column beside a calm wall's board.
const CALM_COLUMN: (f64, f64) = (236.0, 520.0);
const CALM_CAPTION: f64 = 176.0;
const CALM_STRIP: f64 = 148.0;
const CALM_TOP_BAR: f64 = 268.0;
/// How much wider than 1024 the parts spread, where the board is not in the middle.
const WIDEST_SPREAD: f64 = 1.28;
const WHOLE_BOARD: f64 = 768.0 - TOP_BAR - COORDINATES - CAPTION;

/// What stands beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    PaletteAndPanel,
    WidePanel,
    /// A palette and a smaller board, with a strip under them.
    Workshop,
    /// A small board with a strip under it, and the rest for the panel.
    Shelf,
    /// No board: the panel has all the room.
    PanelAlone,
    /// The board has all the height, and all else is in one column. The top bar and the drawer lie hidden over that.
    Calm,
}

impl Arrangement {
    pub fn has_palette(self) -> bool {
        matches!(self, Arrangement::PaletteAndPanel | Arrangement::Workshop)
    }

    pub fn has_board(self) -> bool {
        self != Arrangement::PanelAlone
    }

    pub fn has_strip(self) -> bool {
        matches!(self, Arrangement::Workshop | Arrangement::Shelf | Arrangement::Calm)
    }

    /// The palette's width, with the gap between it and the ranks.
    fn palette_room(self) -> f64 {
        match self {
            Arrangement::PaletteAndPanel => PALETTE + 8.0,
            Arrangement::Workshop => NARROW_PALETTE + 8.0,
            Arrangement::WidePanel | Arrangement::Shelf | Arrangement::PanelAlone | Arrangement::Calm => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    TopBar,
    Palette,
    Ranks,
    Board,
    Files,
    Panel,
    Strip,
    Caption,
    /// The controls that a calm wall keeps out of sight.
    Drawer,
    /// What lies over the board. Where that is small or gone, it has the middle of the window.
    Card,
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
    /// The size of a board that has all the room.
    full_size: f64,
    panel_width: f64,
}

impl Layout {
    pub fn new(width: i32, height: i32, arrangement: Arrangement) -> Layout {
        let width = f64::from(width);
        let height = f64::from(height);
        let scale = (width / 1024.0).min(height / 768.0);
        // Squares are whole pixels, so that all 64 are equal and their pictures are sharp.
        let whole = |length: f64| (length * scale / 8.0).floor() * 8.0;
        let full_size = whole(WHOLE_BOARD);
        let margin = MARGIN * scale;
        let centred = |least: f64, most: f64| {
            let room_beside = width - full_size - 2.0 * margin;
            let panel_width = (room_beside - (width - full_size) / 2.0).clamp(least * scale, most * scale);
            (full_size, ((width - full_size) / 2.0).min(room_beside - panel_width), panel_width)
        };
        let at_left = |board: f64| {
            let edge = (width - 1024.0 * WIDEST_SPREAD * scale).max(0.0) / 2.0 + margin;
            let board_x = edge + (arrangement.palette_room() + COORDINATES) * scale;
            (whole(board), board_x, width - edge - board_x - whole(board) - margin)
        };
        let (board_size, board_x, panel_width) = match arrangement {
            Arrangement::PaletteAndPanel => centred(DEMO_PANEL, DEMO_PANEL * 1.15),
            Arrangement::WidePanel | Arrangement::PanelAlone => at_left(WHOLE_BOARD),
            Arrangement::Workshop => at_left(WORKSHOP_BOARD),
            Arrangement::Shelf => at_left(SHELF_BOARD),
            Arrangement::Calm => return Layout::calm(width, height, scale),
        };
        let board_y = ((height - full_size - (768.0 - WHOLE_BOARD) * scale) / 2.0 + TOP_BAR * scale).round();
        Layout { scale, arrangement, width, board_x: board_x.round(), board_y, board_size, full_size, panel_width }
    }

    fn calm(width: f64, height: f64, scale: f64) -> Layout {
        let beside = (COORDINATES + 2.0 * MARGIN) * scale;
        let room = (height - (COORDINATES + MARGIN / 2.0) * scale).min(width - beside - CALM_COLUMN.0 * scale);
        let size = (room / 8.0).floor() * 8.0;
        let panel_width = (width - beside - size).min(CALM_COLUMN.1 * scale);
        let board_x = ((width - beside - size - panel_width) / 2.0 + COORDINATES * scale).round();
        let board_y = ((height - size - (COORDINATES - MARGIN / 2.0) * scale) / 2.0).round();
        let arrangement = Arrangement::Calm;
        Layout { scale, arrangement, width, board_x, board_y, board_size: size, full_size: size, panel_width }
    }

    pub fn is_calm(&self) -> bool {
        self.arrangement == Arrangement::Calm
    }

    /// Where a part of a calm wall's column starts and ends, measured from the top of the board.
    fn in_the_column(&self, slot: Slot) -> Option<(f64, f64)> {
        let end = self.board_size + (COORDINATES - MARGIN / 2.0) * self.scale;
        let gap = MARGIN / 2.0 * self.scale;
        let strip = end - CALM_STRIP * self.scale;
        let caption = strip - CALM_CAPTION * self.scale;
        let drawer = CALM_TOP_BAR * self.scale;
        match slot {
            Slot::Panel => Some((0.0, caption - gap)),
            Slot::Caption => Some((caption, strip - gap)),
            Slot::Strip => Some((strip, end)),
            Slot::TopBar => Some((0.0, drawer)),
            Slot::Drawer => Some((drawer, caption - gap)),
            Slot::Palette | Slot::Ranks | Slot::Board | Slot::Files | Slot::Card => None,
        }
    }

    pub fn place(&self, slot: Slot) -> Rectangle {
        let &Layout { scale, width, board_x: x, board_y: y, board_size: size, full_size, .. } = self;
        let margin = MARGIN * scale;
        let strip = COORDINATES * scale;
        let palette = self.arrangement.palette_room() * scale;
        let left = if palette > 0.0 { x - strip - palette } else { x };
        let [x, y, width, height] = match slot {
            _ if self.is_calm()
                && let Some((top, bottom)) = self.in_the_column(slot) =>
            {
                [x + size + margin, y + top.round(), self.panel_width, bottom.round() - top.round()]
            }
            Slot::Drawer => [0.0; 4],
            Slot::TopBar => [margin, 0.0, width - 2.0 * margin, TOP_BAR * scale],
            Slot::Palette => [left, y, palette - 8.0 * scale, size],
            Slot::Ranks => [x - strip, y, strip, size],
            Slot::Board => [x, y, size, size],
            Slot::Files => [x, y + size, size, strip],
            Slot::Card if self.arrangement.has_board() && size == full_size => [x, y, size, size],
            Slot::Card => [(width - full_size) / 2.0, y, full_size, full_size],
            Slot::Panel if !self.arrangement.has_board() => {
                [x - strip, y, width - 2.0 * (x - strip), full_size + strip - margin / 2.0]
            }
            Slot::Panel if self.arrangement.has_strip() => {
                [x + size + margin, y, self.panel_width, full_size + strip - margin / 2.0]
            }
            Slot::Panel => [x + size + margin, y, self.panel_width, size],
            Slot::Strip => [left, y + size + strip, x + size - left, (full_size - size - margin / 2.0).max(0.0)],
            Slot::Caption => [margin, y + full_size + strip, width - 2.0 * margin, (CAPTION - 4.0) * scale],
        };
        Rectangle::new(x.round() as i32, y.round() as i32, width.round() as i32, height.round() as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_calm_walls_board_takes_all_the_height_but_that_of_its_letters() {
        for (width, height) in [(1024, 768), (1366, 768), (1920, 1080)] {
            assert!(Layout::new(width, height, Arrangement::Calm).place(Slot::Board).height() * 100 >= height * 94);
        }
    }

    #[test]
    fn at_every_size_the_parts_fit_and_the_squares_are_whole_pixels() {
        use Slot::*;
        for (width, height) in [(1024, 768), (1920, 1080), (1280, 720), (777, 555), (640, 1000), (3840, 2160)] {
            for arrangement in [
                Arrangement::PaletteAndPanel,
                Arrangement::WidePanel,
                Arrangement::Workshop,
                Arrangement::Shelf,
                Arrangement::PanelAlone,
                Arrangement::Calm,
            ] {
                let layout = Layout::new(width, height, arrangement);
                let window = Rectangle::new(0, 0, width, height);
                let own = [arrangement.has_palette().then_some(Palette), arrangement.has_strip().then_some(Strip)];
                for slot in
                    [TopBar, Ranks, Board, Files, Panel, Caption, Card].into_iter().chain(own.into_iter().flatten())
                {
                    assert_eq!(window.union(&layout.place(slot)), window, "{slot:?} at {width}x{height}");
                }
                let board = layout.place(Board);
                assert_eq!((board.width() % 8, board.width()), (0, board.height()));
                assert!(
                    height > width || arrangement.has_strip() || board.height() * 4 >= height * 3,
                    "too small at {width}x{height}"
                );
            }
        }
    }
}
