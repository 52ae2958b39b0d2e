//! A board with all that is marked on it.

use super::shapes::Shape;
use super::square::{Cell, Contrast, Guess, Tint};
use super::{NumberDisc, Orientation, Vote, colors};
use crate::rules::{Blame, ByColor, Color, Drawing, Ink, Move, Placed, Position, Square, SquareSet};
use crate::teach::insight::SquareCount;
use crate::teach::lesson::Picks;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub bottom: Color,
    /// The red Xs.
    pub marks: SquareSet,
    /// The piece that the marks belong to.
    pub selected: Option<Square>,
    pub last_move: Option<Move>,
    pub drawings: Vec<Drawing>,
    pub quiz: Option<Quiz>,
    /// The squares that each side attacks, where the teacher has asked to see them.
    pub attacked: ByColor<SquareSet>,
    pub undefended: SquareSet,
    pub stars: SquareSet,
    pub hint: Option<Move>,
    /// The cause of a refusal.
    pub blame: Option<Blame>,
    pub votes: Vec<Vote>,
    pub count: Option<SquareCount>,
    pub contrast: Contrast,
}

/// The squares that the class has picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quiz {
    Open(SquareSet),
    Revealed(SquareSet),
    /// Each square was judged as it was picked. The missed ones were given away.
    Judged {
        right: SquareSet,
        wrong: SquareSet,
        missed: SquareSet,
    },
}

impl From<Picks> for Quiz {
    fn from(picks: Picks) -> Quiz {
        Quiz::Judged { right: picks.found, wrong: picks.wrong, missed: picks.given }
    }
}

impl Scene {
    pub fn new(position: Position, bottom: Color) -> Scene {
        Scene {
            position,
            bottom,
            marks: SquareSet::EMPTY,
            selected: None,
            last_move: None,
            drawings: Vec::new(),
            quiz: None,
            attacked: ByColor::default(),
            undefended: SquareSet::EMPTY,
            stars: SquareSet::EMPTY,
            hint: None,
            blame: None,
            votes: Vec::new(),
            count: None,
            contrast: Contrast::Usual,
        }
    }

    /// Marks the moves of the piece on a square.
    pub fn select(&mut self, square: Square) {
        self.selected = Some(square);
        self.marks = self.position.destinations(square);
    }

    pub fn cell(&self, square: Square) -> Cell {
        let is_checked = |color| self.position.king(color) == Some(square) && self.position.checkers(color).any();
        let tint = if Color::ALL.into_iter().any(is_checked) {
            Some(Tint::Check)
        } else {
            (self.selected == Some(square)).then_some(Tint::Selected)
        };
        Cell {
            square,
            piece: self.position.piece_at(square),
            marked: self.marks.contains(square),
            has_star: self.stars.contains(square),
            guess: self.guess_on(square),
            attacked_by: ByColor::from_fn(|color| self.attacked[color].contains(square)),
            undefended: self.undefended.contains(square),
            votes: self.votes.iter().filter(|vote| vote.to == square).map(|vote| vote.count).sum(),
            tint,
            contrast: self.contrast,
        }
    }

    /// All that is drawn over the squares, from back to front.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        if let Some(mv) = self.last_move {
            shapes.push(Shape { from: mv.from, to: mv.to, color: colors::LAST_MOVE });
        }
        shapes.extend(self.drawings.iter().copied().map(Shape::from));
        if let Some(mv) = self.hint {
            shapes.push(Shape { from: mv.from, to: mv.to, color: colors::GREEN });
        }
        shapes.extend(self.votes.iter().filter_map(|vote| vote.arrow()));
        let blame = |from, to| Shape { from, to, color: colors::BLAME };
        match self.blame {
            Some(Blame::Square(square)) => shapes.push(blame(square, square)),
            Some(Blame::Attack { from, to }) => shapes.extend([blame(from, from), blame(from, to)]),
            None => {}
        }
        shapes
    }

    /// The numbers of a tally, and those of a square's attackers and defenders.
    pub fn numbers(&self) -> Vec<NumberDisc> {
        let orientation = Orientation(self.bottom);
        let mut discs = Vec::new();
        for (index, vote) in self.votes.iter().enumerate() {
            let earlier = self.votes[..index].iter().filter(|other| other.to == vote.to).count();
            let centre = vote.place(orientation, earlier);
            discs.push(NumberDisc { centre, number: vote.count, color: vote.color(), beside: vote.becomes });
        }
        if let Some(count) = self.count {
            let (x, y) = orientation.centre(count.square);
            let sides = [(Ink::Red, count.attackers, colors::RED), (Ink::Green, count.defenders, colors::GREEN)];
            for (ink, number, color) in sides {
                // It stands at the tip of its side's latest arrow.
                let Some(arrow) =
                    self.drawings.iter().rfind(|it| it.to == count.square && it.ink == ink && !it.is_ring())
                else {
                    continue;
                };
                let (from_x, from_y) = orientation.centre(arrow.from);
                let share = 0.5 / (from_x - x).hypot(from_y - y);
                discs.push(NumberDisc {
                    centre: (x + (from_x - x) * share, y + (from_y - y) * share),
                    number,
                    color,
                    beside: None,
                });
            }
        }
        discs.retain(|disc| disc.number > 0);
        discs
    }

    fn guess_on(&self, square: Square) -> Option<Guess> {
        let is_marked = self.marks.contains(square);
        match self.quiz? {
            Quiz::Open(guesses) => guesses.contains(square).then_some(Guess::Waiting),
            Quiz::Revealed(guesses) if guesses.contains(square) => {
                Some(if is_marked { Guess::Right } else { Guess::Wrong })
            }
            Quiz::Revealed(_) => is_marked.then_some(Guess::Missed),
            Quiz::Judged { right, wrong, missed } => {
                let signs = [(right, Guess::Right), (wrong, Guess::Wrong), (missed, Guess::Missed)];
                signs.into_iter().find_map(|(squares, sign)| squares.contains(square).then_some(sign))
            }
        }
    }
}

/// A move in motion.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// Each piece with its destination. Castling has two.
    pub travellers: Vec<(Placed, Square)>,
    /// The piece that is taken, which stays in sight until the mover arrives.
    pub victim: Option<Placed>,
}

impl Slide {
    pub fn of(before: &Position, mv: Move) -> Slide {
        let before = before.with_turn_of(mv.from);
        let us = before.turn();
        let rook = before.castling_wing(mv).map(|wing| (wing.rook_home(us), wing.rook_target(us)));
        let trips = std::iter::once((mv.from, mv.to)).chain(rook);
        let travellers = trips.filter_map(|(from, to)| Some((before.placed_at(from)?, to))).collect();
        Slide { travellers, victim: before.victim(mv) }
    }
}
