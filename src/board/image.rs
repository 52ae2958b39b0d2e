//! The pictures in `images/`, embedded in the program.

use super::square::{Cell, Guess};
use crate::rules::{Color, Piece, Role};
use crate::school::Animal;
use crate::teach::lesson::LessonSign;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Image {
    Piece(Piece),
    Mark,
    /// A smaller X with corners, which leaves the victim in sight.
    CaptureMark,
    Star,
    Guess(Guess),
    /// A guess's sign in a corner, which leaves a piece in sight.
    SmallGuess(Guess),
    Animal(Animal),
    Teacher,
    /// The computer, as a player.
    Robot,
    /// The sign of a drawn game.
    Draw,
    AttackedBy(Color),
    Undefended,
    Hand,
    Eraser,
    Tool(ToolImage),
    Symbol(Symbol),
    Sign(LessonSign),
    Icon,
}

/// A teaching tool in the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ToolImage {
    Pen,
    Ink,
    RubOut,
    Attacks(Color),
    Book,
    AddPage,
}

/// The picture on a button, for a child who cannot read its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Next,
    Back,
    Skip,
    Hint,
    Show,
    Why,
    Aloud,
    Always,
    Again,
    TakeBack,
    Yes,
    No,
    Resign,
    Partner,
    Play,
    Trophy,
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
            Image::Guess(Guess::Waiting) | Image::SmallGuess(Guess::Waiting) => svg!("guess"),
            Image::Guess(Guess::Right) => svg!("guess-right"),
            Image::Guess(Guess::Missed) => svg!("guess-missed"),
            Image::Guess(Guess::Wrong) | Image::SmallGuess(Guess::Wrong) => svg!("guess-wrong"),
            Image::SmallGuess(Guess::Right) => svg!("small-guess-right"),
            Image::SmallGuess(Guess::Missed) => svg!("small-guess-missed"),
            Image::Animal(animal) => super::animal::svg(animal),
            Image::Teacher => svg!("teacher"),
            Image::Draw => svg!("draw"),
            Image::Robot => svg!("robot"),
            Image::AttackedBy(color) => color.pick(svg!("attacked-by-white"), svg!("attacked-by-black")),
            Image::Undefended => svg!("undefended"),
            Image::Hand => svg!("hand"),
            Image::Eraser => svg!("eraser"),
            Image::Tool(ToolImage::Pen) => svg!("pen"),
            Image::Tool(ToolImage::Ink) => svg!("ink"),
            Image::Tool(ToolImage::RubOut) => svg!("rub-out"),
            Image::Tool(ToolImage::Attacks(color)) => color.pick(svg!("white-attacks"), svg!("black-attacks")),
            Image::Tool(ToolImage::Book) => svg!("book"),
            Image::Tool(ToolImage::AddPage) => svg!("add-page"),
            Image::Symbol(symbol) => symbol.svg(),
            Image::Sign(sign) => svg_of_sign(sign),
            Image::Icon => svg!("icon"),
        }
    }

    /// Every picture that [`Image::layers`] can give.
    pub fn of_squares() -> impl Iterator<Item = Image> {
        let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Image::Piece(role.of(color))));
        let guesses = [Guess::Waiting, Guess::Right, Guess::Missed, Guess::Wrong];
        let signs = [Image::Mark, Image::CaptureMark, Image::Star, Image::Undefended];
        pieces
            .chain(signs)
            .chain(guesses.map(Image::Guess))
            .chain(guesses.map(Image::SmallGuess))
            .chain(Color::ALL.map(Image::AttackedBy))
    }

    /// The pictures on one square, from back to front. A guess's sign takes the place of the red X.
    pub fn layers(cell: Cell) -> Vec<Image> {
        let sign = match (cell.guess, cell.piece.is_some() || cell.has_star) {
            (Some(guess), false) => Some(Image::Guess(guess)),
            (Some(guess), true) => Some(Image::SmallGuess(guess)),
            (None, is_taken) => cell.marked.then_some(if is_taken { Image::CaptureMark } else { Image::Mark }),
        };
        let attacks = Color::ALL.map(|color| cell.attacked_by[color].then_some(Image::AttackedBy(color)));
        let things = [cell.has_star.then_some(Image::Star), cell.piece.map(Image::Piece)];
        things
            .into_iter()
            .chain(attacks)
            .chain([sign, cell.undefended.then_some(Image::Undefended)])
            .flatten()
            .collect()
    }
}

impl Symbol {
    pub const ALL: [Symbol; 16] = [
        Symbol::Next,
        Symbol::Back,
        Symbol::Skip,
        Symbol::Hint,
        Symbol::Show,
        Symbol::Why,
        Symbol::Aloud,
        Symbol::Always,
        Symbol::Again,
        Symbol::TakeBack,
        Symbol::Yes,
        Symbol::No,
        Symbol::Resign,
        Symbol::Partner,
        Symbol::Play,
        Symbol::Trophy,
    ];

    fn svg(self) -> &'static str {
        match self {
            Symbol::Next => svg!("signs/next"),
            Symbol::Back => svg!("signs/back"),
            Symbol::Skip => svg!("signs/skip"),
            Symbol::Hint => svg!("signs/hint"),
            Symbol::Show => svg!("signs/eye"),
            Symbol::Why => svg!("signs/why"),
            Symbol::Aloud => svg!("signs/aloud"),
            Symbol::Always => svg!("signs/always"),
            Symbol::Again => svg!("signs/again"),
            Symbol::TakeBack => svg!("signs/take-back"),
            Symbol::Yes => svg!("signs/yes"),
            Symbol::No => svg!("signs/no"),
            Symbol::Resign => svg!("signs/resign"),
            Symbol::Partner => svg!("signs/partner"),
            Symbol::Play => svg!("signs/play"),
            Symbol::Trophy => svg!("signs/trophy"),
        }
    }
}

fn svg_of_sign(sign: LessonSign) -> &'static str {
    match sign {
        LessonSign::Board => svg!("signs/board"),
        LessonSign::Take => svg!("signs/take"),
        LessonSign::Target => svg!("signs/target"),
        LessonSign::Shield => svg!("signs/shield"),
        LessonSign::Scales => svg!("signs/scales"),
        LessonSign::Alarm => svg!("signs/alarm"),
        LessonSign::Door => svg!("signs/door"),
        LessonSign::Mate => svg!("signs/mate"),
        LessonSign::Equal => svg!("draw"),
        LessonSign::Swap => svg!("signs/swap"),
        LessonSign::Spark => svg!("signs/spark"),
        LessonSign::Pencil => svg!("pen"),
        LessonSign::Flag => svg!("signs/flag"),
        LessonSign::Fork => svg!("signs/fork"),
        LessonSign::Pin => svg!("signs/pin"),
        LessonSign::Skewer => svg!("signs/skewer"),
        LessonSign::Eye => svg!("signs/eye"),
        LessonSign::Two => svg!("signs/two"),
    }
}
