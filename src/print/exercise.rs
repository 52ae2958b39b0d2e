//! One diagram of a worksheet: its question and its answer, in pictures and in words.

use crate::app::BoardView;
use crate::app::words::{capitalized, count};
use crate::notation::san;
use crate::rules::{Color, Move, Placed, Position, Square, SquareSet};
use crate::teach::puzzle::{WayOut, mates, prey};
use crate::teach::{Route, RouteLevel};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub board: BoardView,
    pub heading: String,
    /// The words before the line that the child writes on.
    pub blank: &'static str,
    pub answer: Answer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    pub marks: SquareSet,
    pub rings: SquareSet,
    pub arrows: Vec<Move>,
    /// Squares to number in order, where arrows alone would be a tangle.
    pub stops: Vec<Square>,
    pub words: String,
}

impl Exercise {
    pub fn moves(position: Position, mover: Placed) -> Exercise {
        let marks = position.destinations(mover.square);
        let answer = Answer { marks, words: counted(marks, "square"), ..Answer::default() };
        Exercise::about(position, mover, "How many squares?", answer)
    }

    pub fn captures(position: Position, mover: Placed) -> Exercise {
        let rings = prey(&position, mover.square);
        let answer = Answer { rings, words: counted(rings, "capture"), ..Answer::default() };
        Exercise::about(position, mover, "How many captures?", answer)
    }

    pub fn route(route: Route, level: RouteLevel) -> Exercise {
        let stops: Vec<Square> = route.best.iter().map(|mv| mv.to).collect();
        let names: Vec<String> = stops.iter().map(Square::to_string).collect();
        let words = format!("{}. One way: {}", count(stops.len(), "move"), names.join(", "));
        let walker = route.position.role_at(route.walker).map(capitalized).unwrap_or_default();
        let setting = match level {
            RouteLevel::Open => "",
            RouteLevel::Blockers => " and blockers",
            RouteLevel::Guards => " and guards",
        };
        let board = BoardView {
            selected: Some(route.walker),
            stars: route.stars,
            ..BoardView::new(route.position, Color::White)
        };
        let answer = Answer { arrows: route.best, stops, words, ..Answer::default() };
        Exercise { board, heading: walker + setting, blank: "How many moves?", answer }
    }

    pub fn escape(position: Position) -> Exercise {
        let arrows = position.legal_moves();
        let ways = WayOut::ALL.into_iter().zip(["Move away", "Block", "Capture"]).filter_map(|(way, name)| {
            let moves: Vec<Move> = arrows.iter().copied().filter(|&mv| WayOut::of(&position, mv) == way).collect();
            (!moves.is_empty()).then(|| format!("{name}:\u{a0}{}.", listed(&position, &moves)))
        });
        let words = format!("{}. {}", count(arrows.len(), "way"), ways.collect::<Vec<_>>().join(" "));
        let heading = format!("{} is in check", position.turn().player());
        let answer = Answer { arrows, words, ..Answer::default() };
        Exercise { heading, blank: "How many ways?", ..Exercise::to_move(position, answer) }
    }

    pub fn mate(position: Position) -> Exercise {
        let arrows = mates(&position);
        let told = arrows.iter().filter_map(|&mv| {
            Some(format!("{}: the {} goes to {}.", san(&position, mv), position.placed_at(mv.from)?, mv.to))
        });
        let words = told.collect::<Vec<_>>().join(" Or ");
        Exercise { blank: "Checkmate:", ..Exercise::to_move(position, Answer { arrows, words, ..Answer::default() }) }
    }

    /// A question about the whole board. White is always at the bottom, so that pawns never seem to turn round.
    pub fn to_move(position: Position, answer: Answer) -> Exercise {
        let heading = format!("{} to move", position.turn().player());
        Exercise { board: BoardView::new(position, Color::White), heading, blank: "Answer:", answer }
    }

    fn about(position: Position, mover: Placed, blank: &'static str, answer: Answer) -> Exercise {
        let board = BoardView { selected: Some(mover.square), ..BoardView::new(position, Color::White) };
        Exercise { board, heading: capitalized(format!("{} {mover}", mover.piece.color)), blank, answer }
    }
}

/// "2 captures: f2 f5".
fn counted(squares: SquareSet, noun: &str) -> String {
    let total = count(squares.len(), noun);
    if squares.is_empty() { total } else { format!("{total}: {}", squares.names().join(" ")) }
}

pub fn listed(position: &Position, moves: &[Move]) -> String {
    moves.iter().map(|&mv| san(position, mv)).collect::<Vec<_>>().join(", ")
}
