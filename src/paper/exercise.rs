//! One diagram of a worksheet: its question and its answer, in pictures and in words.

use crate::board::Scene;
use crate::rules::{Color, Move, Placed, Position, Role, Square, SquareSet};
use crate::teach::puzzle::{WayOut, mates, prey};
use crate::teach::{Route, RouteLevel};
use crate::text::moves::san;
use crate::text::{self, say, sentences};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub board: Scene,
    pub heading: String,
    /// It may give the answer away, so only the key has it.
    pub title: Option<String>,
    /// The words before the line that the child writes on.
    pub blank: String,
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
        let answer = Answer {
            marks,
            words: say!("key-squares", squares = marks.len(), list = marks.names().join(" ")),
            ..Answer::default()
        };
        Exercise::about(position, mover, say!("blank-squares"), answer)
    }

    pub fn captures(position: Position, mover: Placed) -> Exercise {
        let rings = prey(&position, mover.square);
        let answer = Answer {
            rings,
            words: say!("key-captures", captures = rings.len(), list = rings.names().join(" ")),
            ..Answer::default()
        };
        Exercise::about(position, mover, say!("blank-captures"), answer)
    }

    pub fn route(route: Route, level: RouteLevel) -> Exercise {
        let stops: Vec<Square> = route.best.iter().map(|mv| mv.to).collect();
        let words = say!("key-route", moves = stops.len(), list = text::listed(stops.iter().map(Square::to_string)));
        let walker = route.position.role_at(route.walker).unwrap_or(Role::Rook);
        let heading = match level {
            RouteLevel::Open => say!("piece-title", piece = walker),
            RouteLevel::Blockers => say!("heading-route-with-blockers", piece = walker),
            RouteLevel::Guards => say!("heading-route-with-guards", piece = walker),
        };
        let board =
            Scene { selected: Some(route.walker), stars: route.stars, ..Scene::new(route.position, Color::White) };
        let answer = Answer { arrows: route.best, stops, words, ..Answer::default() };
        Exercise { board, heading, title: None, blank: say!("blank-moves"), answer }
    }

    pub fn escape(position: Position) -> Exercise {
        let arrows = position.legal_moves();
        let ways = WayOut::ALL.into_iter().filter_map(|way| {
            let moves: Vec<Move> = arrows.iter().copied().filter(|&mv| WayOut::of(&position, mv) == way).collect();
            let list = listed(&position, &moves);
            (!moves.is_empty()).then(|| match way {
                WayOut::Flee => say!("key-flee", list = list),
                WayOut::Block => say!("key-block", list = list),
                WayOut::Capture => say!("key-capture", list = list),
            })
        });
        let words = sentences([say!("key-ways", ways = arrows.len())].into_iter().chain(ways));
        let heading = say!("heading-in-check", color = position.turn());
        let answer = Answer { arrows, words, ..Answer::default() };
        Exercise { heading, blank: say!("blank-ways"), ..Exercise::to_move(position, answer) }
    }

    pub fn mate(position: Position) -> Exercise {
        let arrows = mates(&position);
        let words = sentences(arrows.iter().enumerate().filter_map(|(index, &mv)| {
            let (name, mover) = (san(&position, mv), position.placed_at(mv.from)?);
            Some(match index {
                0 => say!("key-mate", name = name, piece = mover, square = mv.to),
                _ => say!("key-other-mate", name = name, piece = mover, square = mv.to),
            })
        }));
        Exercise {
            blank: say!("blank-mate"),
            ..Exercise::to_move(position, Answer { arrows, words, ..Answer::default() })
        }
    }

    /// A question about the whole board. White is always at the bottom, so that pawns never seem to turn round.
    pub fn to_move(position: Position, answer: Answer) -> Exercise {
        let heading = say!("side-to-move", color = position.turn());
        Exercise {
            board: Scene::new(position, Color::White),
            heading,
            title: None,
            blank: say!("blank-answer"),
            answer,
        }
    }

    fn about(position: Position, mover: Placed, blank: String, answer: Answer) -> Exercise {
        let board = Scene { selected: Some(mover.square), ..Scene::new(position, Color::White) };
        Exercise {
            board,
            heading: say!("heading-piece", color = mover.piece.color, piece = mover),
            title: None,
            blank,
            answer,
        }
    }
}

pub fn listed(position: &Position, moves: &[Move]) -> String {
    text::listed(moves.iter().map(|&mv| san(position, mv)))
}

pub fn either(position: &Position, moves: &[Move]) -> Option<String> {
    moves.iter().map(|&mv| san(position, mv)).reduce(|one, another| say!("key-either", one = one, another = another))
}
