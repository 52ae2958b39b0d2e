//! The pictures in `images/`, embedded in the program.

use super::square::{Cell, Guess};
use crate::rules::{Color, Piece, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Image {
    Piece(Piece),
    Mark,
    /// A smaller X with corners, which leaves the victim in sight.
    CaptureMark,
    Star,
    Guess(Guess),
    AttackedBy(Color),
    Undefended,
    Hand,
    Eraser,
    Tool(ToolImage),
    Icon,
}

/// A teaching tool in the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ToolImage {
    Pen,
    RubOut,
    Attacks(Color),
    Book,
    AddPage,
}

macro_rules! svg {
    ($name:literal) => {
        include_str!(concat!("../../images/", $name, ".svg"))
    };
}

impl Image {
    pub fn svg(self) -> &'static str {
        match self {
            Image::Piece(Piece { color, role }) => match role {
                Role::Pawn => color.pick(svg!("white-pawn"), svg!("black-pawn")),
                Role::Knight => color.pick(svg!("white-knight"), svg!("black-knight")),
                Role::Bishop => color.pick(svg!("white-bishop"), svg!("black-bishop")),
                Role::Rook => color.pick(svg!("white-rook"), svg!("black-rook")),
                Role::Queen => color.pick(svg!("white-queen"), svg!("black-queen")),
                Role::King => color.pick(svg!("white-king"), svg!("black-king")),
            },
            Image::Mark => svg!("mark"),
            Image::CaptureMark => svg!("capture-mark"),
            Image::Star => svg!("star"),
            Image::Guess(Guess::Waiting) => svg!("guess"),
            Image::Guess(Guess::Right) => svg!("guess-right"),
            Image::Guess(Guess::Missed) => svg!("guess-missed"),
            Image::Guess(Guess::Wrong) => svg!("guess-wrong"),
            Image::AttackedBy(color) => color.pick(svg!("attacked-by-white"), svg!("attacked-by-black")),
            Image::Undefended => svg!("undefended"),
            Image::Hand => svg!("hand"),
            Image::Eraser => svg!("eraser"),
            Image::Tool(ToolImage::Pen) => svg!("pen"),
            Image::Tool(ToolImage::RubOut) => svg!("rub-out"),
            Image::Tool(ToolImage::Attacks(color)) => color.pick(svg!("white-attacks"), svg!("black-attacks")),
            Image::Tool(ToolImage::Book) => svg!("book"),
            Image::Tool(ToolImage::AddPage) => svg!("add-page"),
            Image::Icon => svg!("icon"),
        }
    }

    /// The pictures on one square, from back to front.
    pub fn layers(cell: Cell) -> Vec<Image> {
        let mark = if cell.piece.is_some() || cell.has_star { Image::CaptureMark } else { Image::Mark };
        let hatching = Color::ALL.map(|color| cell.attacked_by[color].then_some(Image::AttackedBy(color)));
        let things = [cell.has_star.then_some(Image::Star), cell.piece.map(Image::Piece)];
        let signs =
            [cell.marked.then_some(mark), cell.guess.map(Image::Guess), cell.undefended.then_some(Image::Undefended)];
        hatching.into_iter().chain(things).chain(signs).flatten().collect()
    }
}
