//! A lesson's closing game for one, on a tablet. Nothing of it is stored.

use rand::seq::IteratorRandom;

use super::protocol::{Act, Button, Remark, Sight};
use crate::board::{Quiz, Scene};
use crate::rules::{Blame, Color, Drawing, Ink, Position, Role, Square, SquareSet};
use crate::teach::practice::{Practice, Solo, queens, tour};
use crate::text::{Reason, practice, say, sentences};

pub struct SoloDesk {
    solo: Solo,
    /// The queens, the knight's way, or the squares that were asked for, in their order.
    squares: Vec<Square>,
    /// What was wrong with the last tap.
    slip: Option<(String, Option<Blame>)>,
}

fn board_with(role: Role, squares: impl Iterator<Item = Square>) -> Position {
    squares.fold(Position::empty(), |board, square| board.with_piece(square, role.of(Color::White)).unwrap_or(board))
}

impl SoloDesk {
    pub fn new(solo: Solo, start: Option<Position>) -> SoloDesk {
        let squares = start.filter(|_| solo != Solo::NameTheSquare).map(|board| board.occupied().iter().collect());
        let mut desk = SoloDesk { solo, squares: squares.unwrap_or_default(), slip: None };
        if solo == Solo::NameTheSquare {
            desk.ask_for_a_square();
        }
        desk
    }

    fn taken(&self) -> SquareSet {
        self.squares.iter().copied().collect()
    }

    fn ask_for_a_square(&mut self) {
        if self.squares.len() == 64 {
            self.squares.clear();
        }
        self.squares.extend((!self.taken()).iter().choose(&mut rand::rng()));
    }

    pub fn act(&mut self, act: Act) {
        self.slip = None;
        match act {
            Act::Tap { square } | Act::Drag { to: square, .. } => self.tap(square),
            Act::Press { button: Button::TakeBack } if self.solo != Solo::NameTheSquare => _ = self.squares.pop(),
            Act::Press { button: Button::Again } => *self = SoloDesk::new(self.solo, None),
            Act::Press { .. } | Act::Choose { .. } => {}
        }
    }

    fn tap(&mut self, square: Square) {
        let last = self.squares.last().copied();
        let is_taken = self.taken().contains(square);
        match self.solo {
            Solo::EightQueens if is_taken => self.squares.retain(|&queen| queen != square),
            Solo::EightQueens if self.squares.len() >= queens::ALL => {
                self.slip = Some((say!("tablet-queens-full"), None));
            }
            Solo::KnightsTour if last == Some(square) => {}
            Solo::KnightsTour
                if let Some(refusal) =
                    last.and_then(|at| board_with(Role::Knight, last.into_iter()).refusal(at, square)) =>
            {
                self.slip = Some((refusal.say(), refusal.blame()));
            }
            Solo::KnightsTour if is_taken => {
                self.slip = Some((say!("tour-visited", square = square), Some(Blame::Square(square))));
            }
            Solo::EightQueens | Solo::KnightsTour => self.squares.push(square),
            Solo::NameTheSquare if last == Some(square) => self.ask_for_a_square(),
            Solo::NameTheSquare => {
                self.slip = Some((say!("race-not-found", square = square), Some(Blame::Square(square))));
            }
        }
    }

    pub fn sight(&self) -> Sight {
        let mut sight = Sight::of(Scene::new(Position::empty(), Color::White), Remark::plain(say!("tablet-tap")));
        sight.prompt = practice::goal(Practice::Solo(self.solo));
        match (self.solo, self.squares.last()) {
            (_, None) => {}
            (Solo::EightQueens, Some(_)) => self.show_queens(&mut sight),
            (Solo::KnightsTour, Some(&at)) => self.show_tour(at, &mut sight),
            (Solo::NameTheSquare, Some(&asked)) => {
                sight.prompt = say!("race-find", square = asked);
                if let [.., found, _] = self.squares[..] {
                    let score = say!("race-score", count = self.squares.len() - 1);
                    sight.remark = Remark::right(sentences([say!("race-was", square = found), score]));
                }
            }
        }
        if self.solo != Solo::NameTheSquare && !self.squares.is_empty() {
            sight.buttons = vec![Button::TakeBack, Button::Again];
        }
        if let Some((reason, blame)) = &self.slip {
            sight.remark = Remark::wrong(reason.clone());
            sight.scene.blame = *blame;
        }
        sight
    }

    fn show_queens(&self, sight: &mut Sight) {
        let clashes = queens::clashes(self.taken());
        sight.scene.position = board_with(Role::Queen, self.squares.iter().copied());
        sight.scene.drawings = clashes.iter().map(|&(from, to)| Drawing { from, to, ink: Ink::Red }).collect();
        sight.remark = match clashes.last() {
            Some(&(first, second)) => Remark::wrong(say!("queens-clash", square = first, second = second)),
            None if self.squares.len() == queens::ALL => Remark::right(say!("queens-solved")),
            None => Remark::plain(say!("queens-safe", count = self.squares.len())),
        };
    }

    fn show_tour(&self, at: Square, sight: &mut Sight) {
        let left = !self.taken();
        let scene = &mut sight.scene;
        scene.position = board_with(Role::Knight, std::iter::once(at));
        scene.quiz = Some(Quiz::Judged { right: self.taken() - at, wrong: SquareSet::EMPTY, missed: SquareSet::EMPTY });
        scene.selected = Some(at);
        scene.marks = tour::exits(at, left);
        sight.movable = at.into();
        sight.remark = match left.len() {
            0 => Remark::right(say!("tour-solved")),
            _ if scene.marks.is_empty() => Remark::wrong(say!("tour-stuck", squares = self.squares.len())),
            left => Remark::plain(say!("tour-left", squares = left)),
        };
    }
}
