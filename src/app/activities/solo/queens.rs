//! Eight queens on the board.

use super::{Pastime, START_AGAIN, read_squares, write_squares};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Touch;
use crate::app::offers::Offers;
use crate::app::steps::{BACK, HINT, NEXT, UNDO};
use crate::app::view::{Caption, Showing};
use crate::app::view::{Panel, SoloView};
use crate::rules::{Color, Drawing, Ink, Move, Position, Role, Square, SquareSet};
use crate::teach::practice::Solo;
use crate::teach::practice::queens::{self, ALL, QueensHint};
use crate::text::say;

#[derive(Default)]
pub struct Queens {
    queens: SquareSet,
    earlier: Vec<SquareSet>,
    lifted: Option<Square>,
    hint: Option<Square>,
    caption: Caption,
}

impl Queens {
    /// Begins the puzzle. With no queens given, it goes on where it was left.
    pub fn new(given: Option<SquareSet>, cx: &Context) -> Queens {
        let queens = given.unwrap_or_else(|| read_squares(&cx.settings.eight_queens).take(ALL).collect());
        let mut game = Queens { queens, ..Queens::default() };
        game.tell();
        game
    }

    fn is_solved(&self) -> bool {
        self.queens.len() == ALL && queens::clashes(self.queens).is_empty()
    }

    fn change_to(&mut self, queens: SquareSet) {
        self.earlier.push(std::mem::replace(&mut self.queens, queens));
        self.tell();
    }

    fn tell(&mut self) {
        self.hint = None;
        self.caption = match queens::clashes(self.queens).last() {
            Some(&(first, second)) => {
                Caption::warning(say!("queens-clash", square = first, second = second)).with_detail(say!("queens-how"))
            }
            None if self.queens.is_empty() => Caption::new(say!("queens-begin")),
            None if self.is_solved() => Caption::success(say!("queens-solved")),
            None => Caption::new(say!("queens-safe", count = self.queens.len())).with_detail(say!("queens-how")),
        };
    }

    fn hint(&mut self, _: &mut Context) {
        let (square, words) = match queens::hint(self.queens) {
            Some(QueensHint::Add(square)) => (square, say!("queens-hint-add", square = square)),
            Some(QueensHint::Remove(square)) => (square, say!("queens-hint-remove", square = square)),
            None => return,
        };
        self.hint = Some(square);
        self.caption = Caption::new(words);
    }
}

impl Pastime for Queens {
    fn showing(&self, _: &Context) -> Showing {
        let place = |board: Position, square| board.with_piece(square, Role::Queen.of(Color::White)).unwrap_or(board);
        let tally = say!("queens-tally", count = self.queens.len());
        let panel = Panel::Solo(SoloView { game: Solo::EightQueens, tally, standing: String::new() });
        let mut view = Showing::new(self.queens.iter().fold(Position::empty(), place), &self.caption, panel);
        let clashes = queens::clashes(self.queens).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        view.scene.drawings = clashes.map(|(from, to)| Drawing { from, to, ink: Ink::Red }).collect();
        view.scene.hint = self.hint.map(|square| Move::new(square, square));
        view.grip.draggable = self.queens;
        view.scene.selected = self.lifted;
        view
    }

    fn offers(&self) -> Offers<Self> {
        let mut offers = Offers::<Queens>::new();
        for command in [HINT, NEXT] {
            offers.add_if(!self.is_solved(), command, Queens::hint);
        }
        offers.add_if(self.queens.any(), START_AGAIN, |game, _| game.change_to(SquareSet::EMPTY));
        for command in [UNDO, BACK] {
            offers.add_if(!self.earlier.is_empty(), command, |game, _| {
                game.queens = game.earlier.pop().unwrap_or_default();
                game.tell();
            });
        }
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let (queens, square) = match (touch, self.lifted.take()) {
            (Touch::Lift(square), _) => {
                self.lifted = self.queens.contains(square).then_some(square);
                return;
            }
            (Touch::Click(square), _) => (self.queens ^ square, square),
            (Touch::Drop(None), Some(from)) => (self.queens - from, from),
            (Touch::Drop(Some(to)), Some(from)) if !self.queens.contains(to) => ((self.queens - from) | to, to),
            _ => return,
        };
        if queens.len() > ALL {
            self.caption = Caption::warning(say!("queens-full"));
            return;
        }
        self.change_to(queens);
        if self.is_solved() {
            cx.effects.push(Effect::Celebrate(square));
        }
    }

    fn caption(&mut self) -> &mut Caption {
        &mut self.caption
    }

    fn remember(&self, cx: &mut Context) {
        let kept = if self.is_solved() { String::new() } else { write_squares(self.queens.iter()) };
        cx.remember(move |settings| settings.eight_queens.clone_from(&kept));
    }
}
