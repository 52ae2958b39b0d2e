//! One diagram of a worksheet: its question and its answer, in pictures and in words.

use crate::board::Scene;
use crate::rules::{Color, Move, Placed, Position, Square, SquareSet};
use crate::teach::lesson::Attempt;
use crate::teach::lesson::MoveNaming;
use crate::teach::lesson::page;
use crate::teach::puzzle::{WayOut, mates, prey};
use crate::text::moves::named;
use crate::text::{self, say, sentences};

#[derive(Clone, Debug, PartialEq)]
pub struct SheetExercise {
    pub board: Scene,
    /// The side to move, where a move is asked for.
    pub mover: Option<Color>,
    pub heading: String,
    /// The page's title. It may give the answer away, so only the key has it.
    pub title: Option<String>,
    /// The words before the line that the child writes on.
    pub blank: String,
    pub answer: SheetAnswer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetAnswer {
    pub marks: SquareSet,
    pub rings: SquareSet,
    pub arrows: Vec<Move>,
    /// Squares to number in order, where arrows alone would be a tangle.
    pub stops: Vec<Square>,
    pub words: String,
    /// The lesson's task, whose likeliest wrong answer the key explains.
    pub attempt: Option<Attempt>,
}

impl SheetExercise {
    pub fn moves(position: Position, mover: Placed) -> SheetExercise {
        let marks = position.destinations(mover.square);
        let answer = SheetAnswer {
            marks,
            words: say!("key-squares", squares = marks.len(), list = marks.names().join(" ")),
            ..SheetAnswer::default()
        };
        SheetExercise::about(position, mover, say!("blank-squares"), answer)
    }

    pub fn captures(position: Position, mover: Placed) -> SheetExercise {
        let rings = prey(&position, mover.square);
        let answer = SheetAnswer {
            rings,
            words: say!("key-captures", captures = rings.len(), list = rings.names().join(" ")),
            ..SheetAnswer::default()
        };
        SheetExercise::about(position, mover, say!("blank-captures"), answer)
    }

    pub fn escape(naming: MoveNaming, position: Position) -> SheetExercise {
        let arrows = position.legal_moves();
        let ways = WayOut::ALL.into_iter().filter_map(|way| {
            let moves: Vec<Move> = arrows.iter().copied().filter(|&mv| WayOut::of(&position, mv) == way).collect();
            let list = listed(naming, &position, &moves);
            (!moves.is_empty()).then(|| match way {
                WayOut::Flee => say!("key-flee", list = list),
                WayOut::Block => say!("key-block", list = list),
                WayOut::Capture => say!("key-capture", list = list),
            })
        });
        let words = sentences([say!("key-ways", ways = arrows.len()), sentences(ways)]);
        let heading = say!("heading-in-check", color = position.turn());
        let answer = SheetAnswer { arrows, words, ..SheetAnswer::default() };
        SheetExercise { heading, blank: say!("blank-ways"), ..SheetExercise::to_move(position, answer) }
    }

    pub fn mate(naming: MoveNaming, position: Position) -> SheetExercise {
        let arrows = mates(&position);
        let words = sentences(arrows.iter().enumerate().filter_map(|(index, &mv)| {
            let name = named(naming, &position, mv);
            let mover = position.placed_at(mv.from)?;
            Some(match index {
                0 => say!("key-mate", name = name, piece = mover, square = mv.to),
                _ => say!("key-other-mate", name = name, piece = mover, square = mv.to),
            })
        }));
        SheetExercise {
            blank: say!("blank-mate"),
            ..SheetExercise::to_move(position, SheetAnswer { arrows, words, ..SheetAnswer::default() })
        }
    }

    /// A question about the whole board. White is always at the bottom, so that pawns never seem to turn round.
    pub fn to_move(position: Position, answer: SheetAnswer) -> SheetExercise {
        let heading = say!("side-to-move", color = position.turn());
        SheetExercise {
            board: Scene { last_move: page::double_step(&position), ..Scene::new(position, Color::White) },
            mover: Some(position.turn()),
            heading,
            title: None,
            blank: say!("blank-answer"),
            answer,
        }
    }

    fn about(position: Position, mover: Placed, blank: String, answer: SheetAnswer) -> SheetExercise {
        let last_move = page::double_step(&position);
        let board = Scene { selected: Some(mover.square), last_move, ..Scene::new(position, Color::White) };
        SheetExercise {
            board,
            mover: None,
            heading: say!("heading-piece", color = mover.piece.color, piece = mover),
            title: None,
            blank,
            answer,
        }
    }
}

pub fn listed(naming: MoveNaming, position: &Position, moves: &[Move]) -> String {
    text::listed(moves.iter().map(|&mv| named(naming, position, mv)))
}

pub fn either(naming: MoveNaming, position: &Position, moves: &[Move]) -> Option<String> {
    moves
        .iter()
        .map(|&mv| named(naming, position, mv))
        .reduce(|one, another| say!("key-either", one = one, another = another))
}
