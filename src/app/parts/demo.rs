//! The heart of the teaching boards: mark a piece's moves, count down, and move it.

use std::time::{Duration, Instant};

use rand::seq::IteratorRandom;

use super::countdown::Countdown;
use super::{hand, quiz};
use crate::app::command::{Command, Section, commands};
use crate::app::context::Context;
use crate::app::effect::{Effect, WindowRequest};
use crate::app::offers::Offers;
use crate::app::poll::{Asking, AskingStage, RoomAnswers};
use crate::app::steps::{NEXT, PAUSE, RUB_OUT};
use crate::app::view::{Caption, DemoView, Panel, Showing};
use crate::board::{Quiz, Slide};
use crate::class::QuestionSource;
use crate::rules::{Drawing, Move, Piece, Position, Role, Square, SquareSet};
use crate::teach::TeachingBoard;
use crate::teach::lesson::{Exercise, SquareQuestion};
use crate::text::{play, say};

commands! {
    KEEP_MOVING = Command::switch("keep-moving");
    ASK = Command::switch("ask");
    NO_COUNTDOWN = Command::setting("no-countdown");
    COUNTDOWN_LENGTH = Command::deed("countdown-length").menu(&[Section::Screen]);
}

/// When a placed piece moves by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Always,
    UnlessSwitchedOff,
    Never,
}

/// A second click on a guess within this time is part of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default)]
enum Phase {
    #[default]
    Resting,
    /// The class is guessing where the piece may go.
    Asking(Square, Pace),
    /// The piece is marked, and stays where it is.
    Standing(Square),
    Counting(Square, Countdown),
}

pub struct Demo {
    pub board: TeachingBoard,
    pub caption: Caption,
    pub pace: Pace,
    phase: Phase,
    /// The squares that the class has picked for the presented piece.
    guesses: SquareSet,
    last_guess: Option<(Square, Instant)>,
    room: RoomAnswers,
}

pub fn chosen(piece: Piece) -> Caption {
    Caption::new(say!("piece-chosen", piece = piece)).with_detail(play::how_it_moves(piece))
}

impl Pace {
    pub fn counts_down(self, cx: &Context) -> bool {
        match self {
            Pace::Always => true,
            Pace::UnlessSwitchedOff => !cx.is_on(NO_COUNTDOWN) || cx.is_on(KEEP_MOVING),
            Pace::Never => false,
        }
    }
}

impl Demo {
    pub fn new(caption: Caption, pace: Pace) -> Demo {
        Demo {
            board: TeachingBoard::default(),
            caption,
            pace,
            phase: Phase::Resting,
            guesses: SquareSet::EMPTY,
            last_guess: None,
            room: RoomAnswers::None,
        }
    }

    pub fn position(&self) -> &Position {
        self.board.position()
    }

    /// The piece whose moves are shown.
    pub fn presented(&self) -> Option<Square> {
        match self.phase {
            Phase::Resting => None,
            Phase::Asking(square, _) | Phase::Standing(square) | Phase::Counting(square, _) => Some(square),
        }
    }

    /// Adds a piece to `base` and presents it. Returns whether the piece may stand there.
    pub fn place(&mut self, base: Position, piece: Piece, square: Square, cx: &Context) -> bool {
        let promotes = piece.role == Role::Pawn && square.rank() == piece.color.rank(7);
        let standing = if promotes { Role::Queen.of(piece.color) } else { piece };
        let Ok(position) = base.with_piece(square, standing) else {
            let complaint = Caption::warning(say!("cannot-stand", piece = piece.on(square)));
            self.caption = complaint.with_detail(say!("pawns-start", color = piece.color));
            return false;
        };
        let turn = if self.pace.counts_down(cx) { piece.color } else { base.turn() };
        self.board.set_up(position.with_turn(turn), Some(square));
        self.present(square, cx);
        if promotes {
            self.caption.detail = std::mem::replace(&mut self.caption.headline, say!("placed-pawn-promotes"));
        }
        true
    }

    /// Marks a piece's moves and starts the countdown, or first asks the class.
    pub fn present(&mut self, square: Square, cx: &Context) {
        self.present_at(self.pace, square, cx);
    }

    pub fn present_at(&mut self, pace: Pace, square: Square, cx: &Context) {
        self.phase = Phase::Asking(square, pace);
        self.guesses = SquareSet::EMPTY;
        self.last_guess = None;
        if cx.is_on(ASK) { self.guess(square, cx.now) } else { self.reveal(cx) }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking(..))
    }

    /// Picks a square, or unpicks it.
    pub fn guess(&mut self, square: Square, now: Instant) {
        let Some(mover) = self.presented().and_then(|asked| self.position().placed_at(asked)) else { return };
        let before = self.last_guess.replace((square, now));
        if before.is_none_or(|(last, then)| last != square || now > then + DOUBLE_CLICK) {
            self.guesses = (self.guesses ^ square) - mover.square;
        }
        self.caption = quiz::question(mover, self.guesses);
    }

    /// Drops a question that the teacher has moved on from. If the room has answered it, its tally comes first.
    pub fn stop_asking(&mut self, cx: &Context) {
        if self.room == RoomAnswers::Private {
            self.reveal(cx);
        } else if self.is_asking() {
            self.rest();
        }
    }

    pub fn reveal(&mut self, cx: &Context) {
        let Phase::Asking(square, pace) = self.phase else { return };
        let Some(mover) = self.position().placed_at(square) else { return };
        self.caption = if self.guesses.any() {
            quiz::score(self.position(), mover, self.guesses)
        } else {
            hand::marked(self.position(), mover)
        };
        self.phase = if pace.counts_down(cx) && self.position().destinations(square).any() {
            Phase::Counting(square, Countdown::start(cx.now, cx.delay))
        } else {
            Phase::Standing(square)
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

    pub fn is_counting(&self) -> bool {
        self.countdown().is_some()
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
        self.caption = Caption::new(play::moved(self.position(), mv));
        self.board.play(mv);
        self.rest();
    }

    pub fn draw(&mut self, drawing: Drawing) {
        self.board.redraw(|drawings| drawing.toggle_in(drawings));
    }

    /// The commands that all teaching boards treat alike.
    pub fn offers(&self) -> Offers<Demo> {
        let mut offers = Offers::<Demo>::new();
        offers.add(ASK, |demo, cx| {
            if demo.is_asking() {
                demo.reveal(cx);
            } else if cx.is_on(ASK) {
                demo.caption = Caption::new(say!("ask-on")).with_detail(say!("ask-on-detail"));
            }
        });
        offers.add_if(self.pace != Pace::Never, COUNTDOWN_LENGTH, |_, cx| {
            cx.effects.push(Effect::Window(WindowRequest::CountdownForm(cx.delay.as_secs())));
        });
        offers.add_if(self.is_asking(), NEXT, |demo, cx| demo.reveal(cx));
        offers.add_if(self.is_counting(), PAUSE, |demo, cx| demo.toggle_pause(cx.now));
        offers.add_if(!self.board.drawings().is_empty(), RUB_OUT, |demo, _| demo.board.redraw(Vec::clear));
        offers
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

    pub fn panel(&self, cx: &Context) -> DemoView {
        DemoView { countdown: self.countdown().map(|it| it.view(cx.delay, cx.now)), is_asking: self.is_asking() }
    }

    pub fn showing(&self, panel: Panel) -> Showing {
        let mut view = Showing::new(*self.position(), &self.caption, panel);
        let scene = &mut view.scene;
        scene.last_move = self.board.last_move();
        scene.drawings = self.board.drawings().into();
        match self.phase {
            Phase::Resting => {}
            Phase::Asking(square, _) => {
                scene.selected = Some(square);
                scene.quiz = Some(Quiz::Open(self.guesses));
            }
            Phase::Standing(square) | Phase::Counting(square, _) => {
                scene.select(square);
                scene.quiz = self.guesses.any().then_some(Quiz::Revealed(self.guesses));
            }
        }
        self.room.draw(scene);
        view.is_turn_open = self.board.is_turn_open();
        view
    }

    pub fn asking(&self) -> Option<Asking> {
        let exercise = Exercise::Pick(SquareQuestion::moves_of(*self.position(), self.presented()?));
        let stage = if self.is_asking() { AskingStage::Open } else { AskingStage::Revealed };
        Some(Asking { exercise, stage, words: String::new(), source: QuestionSource::default() })
    }

    pub fn hear_room(&mut self, answers: &RoomAnswers, now: Instant) {
        let Some(caption) = self.room.follow(answers) else { return };
        self.caption = caption;
        // A countdown would walk the piece away from its tally.
        if self.wake_at(now).is_some() {
            self.toggle_pause(now);
        }
    }

    fn countdown(&self) -> Option<Countdown> {
        match self.phase {
            Phase::Counting(_, countdown) => Some(countdown),
            Phase::Resting | Phase::Asking(..) | Phase::Standing(_) => None,
        }
    }

    fn change_countdown(&mut self, change: impl FnOnce(&mut Countdown)) {
        if let Phase::Counting(_, countdown) = &mut self.phase {
            change(countdown);
        }
    }
}
