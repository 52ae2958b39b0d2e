//! The heart of both teaching modes: mark a piece's moves, count down, and move it.

use std::time::Instant;

use rand::seq::IteratorRandom;

use super::context::Context;
use super::countdown::Countdown;
use super::quiz::{self, Quiz};
use super::{Caption, Command, Effect, Event, Mode, Slide, Switch, View, words};
use crate::rules::{Blame, Move, Piece, Position, Refusal, Role, Square, SquareSet};
use crate::teach::TeachingBoard;

#[derive(Clone, Copy, Debug, Default)]
enum Phase {
    #[default]
    Resting,
    /// The class is guessing where the piece may go.
    Asking(Square),
    /// The piece is marked, but has no move to count down to.
    Stuck(Square),
    Counting(Square, Countdown),
}

pub struct Demo {
    pub board: TeachingBoard,
    phase: Phase,
    /// The squares that the class has picked for the presented piece.
    guesses: SquareSet,
    caption: Caption,
    blame: Option<Blame>,
}

impl Demo {
    pub fn new(caption: Caption) -> Demo {
        Demo { board: TeachingBoard::default(), phase: Phase::Resting, guesses: SquareSet::EMPTY, caption, blame: None }
    }

    pub fn position(&self) -> &Position {
        self.board.position()
    }

    pub fn say(&mut self, caption: Caption) {
        self.explain(caption, None);
    }

    /// Says something, and points at the cause of a refusal.
    pub fn explain(&mut self, caption: Caption, refusal: Option<Refusal>) {
        self.caption = caption;
        self.blame = refusal.and_then(Refusal::blame);
    }

    pub fn caption_mut(&mut self) -> &mut Caption {
        &mut self.caption
    }

    /// The piece whose moves are shown.
    pub fn presented(&self) -> Option<Square> {
        match self.phase {
            Phase::Resting => None,
            Phase::Asking(square) | Phase::Stuck(square) | Phase::Counting(square, _) => Some(square),
        }
    }

    /// Adds a piece to `base` and presents it. Returns whether the piece may stand there.
    pub fn place(&mut self, base: Position, piece: Piece, square: Square, cx: &Context) -> bool {
        let promotes = piece.role == Role::Pawn && square.rank() == piece.color.rank(7);
        let standing = if promotes { Role::Queen.of(piece.color) } else { piece };
        let Ok(position) = base.with_piece(square, standing) else {
            let reason =
                format!("{} pawns start on rank {}, and never go back.", piece.color.player(), piece.color.pick(2, 7));
            self.say(Caption::warning(format!("A {piece} cannot stand on {square}.")).with_detail(reason));
            return false;
        };
        self.board.set_up(position.with_turn(piece.color), Some(square));
        self.present(square, cx);
        if promotes {
            let reach = std::mem::take(&mut self.caption.headline);
            self.caption.headline = "A pawn on the far rank becomes a queen!".into();
            self.caption.detail = reach;
        }
        true
    }

    /// Marks a piece's moves and starts the countdown, or first asks the class.
    pub fn present(&mut self, square: Square, cx: &Context) {
        (self.phase, self.guesses) = (Phase::Asking(square), SquareSet::EMPTY);
        if cx.is_on(Switch::Ask) { self.guess(square) } else { self.reveal(cx) }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking(_))
    }

    /// Picks a square, or unpicks it.
    pub fn guess(&mut self, square: Square) {
        let Some(mover) = self.presented().and_then(|asked| self.position().placed_at(asked)) else { return };
        self.guesses = (self.guesses ^ square) - mover.square;
        self.say(quiz::question(mover, self.guesses));
    }

    /// Drops a question that the teacher has moved on from.
    pub fn stop_asking(&mut self) {
        if self.is_asking() {
            self.rest();
        }
    }

    pub fn reveal(&mut self, cx: &Context) {
        let Phase::Asking(square) = self.phase else { return };
        let Some(mover) = self.position().placed_at(square) else { return };
        let (caption, refusal) = if self.guesses.any() {
            quiz::score(self.position(), mover, self.guesses)
        } else {
            words::marked(self.position(), mover)
        };
        self.explain(caption, refusal);
        // A wrong guess has its own sign.
        self.blame.take_if(|blame| matches!(*blame, Blame::Square(square) if self.guesses.contains(square)));
        self.phase = if self.position().destinations(square).any() {
            Phase::Counting(square, Countdown::start(cx.now, cx.delay))
        } else {
            Phase::Stuck(square)
        };
    }

    /// Presents a piece, and keeps the news of the move before it as the headline.
    pub fn present_next(&mut self, square: Square, cx: &Context) {
        let news = std::mem::take(&mut self.caption.headline);
        self.present(square, cx);
        self.caption.detail = std::mem::replace(&mut self.caption.headline, news);
    }

    pub fn rest(&mut self) {
        self.phase = Phase::Resting;
    }

    pub fn is_due(&self, now: Instant) -> bool {
        self.countdown().is_some_and(|countdown| countdown.is_due(now))
    }

    /// Ends the countdown with a move to a marked square, each as likely as any other.
    pub fn move_at_random(&mut self, cx: &mut Context) -> Option<Move> {
        let Phase::Counting(from, _) = self.phase else { return None };
        let to = self.position().destinations(from).iter().choose(&mut cx.rng)?;
        let mv = self.position().queening(from, to);
        cx.effects.push(Effect::Slide(Slide::of(self.position(), mv)));
        self.play(mv);
        Some(mv)
    }

    pub fn play(&mut self, mv: Move) {
        self.say(Caption::new(words::moved(self.position(), mv)));
        self.board.play(mv);
        self.rest();
    }

    /// Handles the events that both teaching modes treat alike, and hands back the others.
    pub fn handle_shared(&mut self, event: Event, cx: &Context) -> Option<Event> {
        match event {
            Event::Click(square) if self.is_asking() => self.guess(square),
            Event::Command(Command::Next | Command::Toggle(Switch::Ask)) if self.is_asking() => self.reveal(cx),
            Event::Command(Command::Pause) => self.toggle_pause(cx.now),
            Event::Draw(drawing) => self.board.redraw(|drawings| drawing.toggle_in(drawings)),
            Event::Command(Command::ClearDrawings) => self.board.redraw(Vec::clear),
            _ => return Some(event),
        }
        None
    }

    pub fn toggle_pause(&mut self, now: Instant) {
        self.change_countdown(|countdown| countdown.toggle_pause(now));
    }

    pub fn hide(&mut self, now: Instant) {
        self.change_countdown(|countdown| countdown.hide(now));
    }

    pub fn unhide(&mut self, now: Instant) {
        self.change_countdown(|countdown| countdown.unhide(now));
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.countdown()?.next_tick(now)
    }

    pub fn view(&self, mode: Mode, cx: &Context) -> View {
        let mut view = View::new(mode, self.position(), &self.caption, cx);
        view.board.last_move = self.board.last_move();
        view.board.blame = self.blame;
        view.board.drawings = self.board.drawings().into();
        match self.phase {
            Phase::Resting => {}
            Phase::Asking(square) => {
                (view.board.selected, view.board.quiz) = (Some(square), Some(Quiz::Open(self.guesses)))
            }
            Phase::Stuck(square) | Phase::Counting(square, _) => {
                view.board.select(square);
                view.board.quiz = self.guesses.any().then_some(Quiz::Revealed(self.guesses));
            }
        }
        view.countdown = self.countdown().map(|countdown| countdown.view(cx.delay, cx.now));
        view.commands.extend([Command::Escape, Command::Toggle(Switch::KeepMoving), Command::Toggle(Switch::Ask)]);
        view.allow_if(self.is_asking(), [Command::Next]);
        view.allow_if(view.countdown.is_some(), [Command::Pause, Command::Next]);
        view.allow_if(self.board.can_undo(), [Command::Undo, Command::Back]);
        view.allow_if(self.board.can_redo(), [Command::Redo]);
        view
    }

    fn countdown(&self) -> Option<Countdown> {
        match self.phase {
            Phase::Counting(_, countdown) => Some(countdown),
            Phase::Resting | Phase::Asking(_) | Phase::Stuck(_) => None,
        }
    }

    fn change_countdown(&mut self, change: impl FnOnce(&mut Countdown)) {
        if let Phase::Counting(_, countdown) = &mut self.phase {
            change(countdown);
        }
    }
}
