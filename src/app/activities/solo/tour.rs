//! The knight's tour on the board.

use super::{Pastime, START_AGAIN, read_squares, write_squares};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Touch;
use crate::app::offers::Offers;
use crate::app::steps::{BACK, HINT, NEXT, UNDO};
use crate::app::view::{Caption, Showing};
use crate::app::view::{Panel, SoloView};
use crate::board::{Quiz, Slide};
use crate::rules::{Blame, Color, Move, Position, Role, Square, SquareSet};
use crate::teach::practice::Solo;
use crate::teach::practice::tour::{self, TourHint};
use crate::text::say;

#[derive(Default)]
pub struct Tour {
    path: Vec<Square>,
    /// What Start again has cleared, which Undo brings back.
    cleared: Vec<Square>,
    hint: Option<Move>,
    caption: Caption,
}

impl Tour {
    /// Begins a tour. With no start given, it goes on where it was left.
    pub fn new(start: Option<Square>, cx: &Context) -> Tour {
        let path = match start {
            Some(square) => vec![square],
            None => read_squares(&cx.settings.knights_tour).take(64).collect(),
        };
        let mut tour = Tour::default();
        tour.tell();
        for square in path {
            tour.jump(square);
        }
        tour
    }

    fn left(&self) -> SquareSet {
        !self.path.iter().copied().collect::<SquareSet>()
    }

    fn exits(&self) -> SquareSet {
        self.path.last().map_or(SquareSet::EMPTY, |&at| tour::exits(at, self.left()))
    }

    fn position(&self) -> Position {
        let board =
            self.path.last().and_then(|&at| Position::empty().with_piece(at, Role::Knight.of(Color::White)).ok());
        board.unwrap_or(Position::empty())
    }

    /// Tries a jump, and says whether the knight went.
    fn jump(&mut self, to: Square) -> bool {
        if let Some(refusal) = self.path.last().and_then(|&from| self.position().refusal(from, to)) {
            self.caption = refusal.into();
        } else if self.path.contains(&to) {
            self.caption = Caption::warning(say!("tour-visited", square = to)).blaming(Some(Blame::Square(to)));
        } else {
            self.path.push(to);
            self.tell();
            return true;
        }
        false
    }

    fn tell(&mut self) {
        self.hint = None;
        self.caption = match self.left().len() {
            64 => Caption::new(say!("tour-begin")).with_detail(say!("tour-begin-detail")),
            0 => Caption::success(say!("tour-solved")),
            _ if self.exits().is_empty() => {
                Caption::warning(say!("tour-stuck", squares = self.path.len())).with_detail(say!("tour-stuck-detail"))
            }
            left => Caption::new(say!("tour-left", squares = left)).with_detail(say!("tour-advice")),
        };
    }

    fn hint(&mut self, _: &mut Context) {
        let Some(&at) = self.path.last() else { return };
        let (to, caption) = match tour::hint(at, self.left()) {
            Some(TourHint::Tour(to)) => (to, Caption::new(say!("tour-hint", square = to))),
            Some(TourHint::Tightest(to)) => (
                to,
                Caption::new(say!("tour-hint-tightest", square = to)).with_detail(say!("tour-hint-tightest-detail")),
            ),
            None => return,
        };
        self.hint = Some(Move::new(at, to));
        self.caption = caption;
    }
}

impl Pastime for Tour {
    fn showing(&self, _: &Context) -> Showing {
        let tally = say!("tour-tally", count = self.path.len());
        let at = self.path.last().copied();
        let panel = Panel::Solo(SoloView { game: Solo::KnightsTour, tally, standing: String::new() });
        let mut view = Showing::new(self.position(), &self.caption, panel);
        let scene = &mut view.scene;
        let visited = !self.left() - scene.position.occupied();
        scene.quiz = Some(Quiz::Judged { right: visited, wrong: SquareSet::EMPTY, missed: SquareSet::EMPTY });
        scene.selected = at;
        scene.marks = self.exits();
        scene.hint = self.hint;
        view.grip.draggable = scene.position.occupied();
        view
    }

    fn offers(&self) -> Offers<Self> {
        let mut offers = Offers::<Tour>::new();
        for command in [HINT, NEXT] {
            offers.add_if(self.exits().any(), command, Tour::hint);
        }
        offers.add_if(!self.path.is_empty(), START_AGAIN, |tour, _| {
            tour.cleared = std::mem::take(&mut tour.path);
            tour.tell();
        });
        for command in [UNDO, BACK] {
            offers.add_if(!self.path.is_empty() || !self.cleared.is_empty(), command, |tour, _| {
                if tour.path.pop().is_none() {
                    tour.path = std::mem::take(&mut tour.cleared);
                }
                tour.tell();
            });
        }
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        let (Touch::Click(to) | Touch::Drop(Some(to))) = touch else { return };
        let before = self.position();
        let from = self.path.last().copied();
        if from != Some(to) && self.jump(to) {
            if let Some(from) = from
                && matches!(touch, Touch::Click(_))
            {
                cx.effects.push(Effect::Slide(Slide::of(&before, Move::new(from, to))));
            }
            if self.left().is_empty() {
                cx.effects.push(Effect::Celebrate(to));
            }
        }
    }

    fn caption(&mut self) -> &mut Caption {
        &mut self.caption
    }

    fn remember(&self, cx: &mut Context) {
        let kept = if self.left().is_empty() { String::new() } else { write_squares(self.path.iter().copied()) };
        cx.remember(move |settings| settings.knights_tour.clone_from(&kept));
    }
}
