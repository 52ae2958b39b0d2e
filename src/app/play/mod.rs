//! Game mode: the same board and rules, with turns, players, a clock and a record.

mod computer;
mod history;
mod move_list;
mod moving;
mod panel;
mod questions;
mod remote;
mod remote_words;
mod resume;
mod setup;
mod study;
mod telling;

use std::cell::RefCell;
use std::time::Instant;

use computer::Thought;
pub use move_list::{MoveEntry, MoveRow};
pub use panel::{GameView, Seat};
use questions::Asked;
pub use remote::Meeting;
use remote::Remote;
pub use remote_words::{Invitation, LinkView};
use resume::Resume;
pub use setup::{GameSetup, Player};
use study::Document;
pub use study::Shelf;

use super::context::Context;
use super::hand::Hand;
use super::{Activity, Caption, Command, Effect, Event, Mode, Switch, View};
use crate::game::{Branching, Clock, Game, NodeId, Record, Revision};
use crate::net::{Deed, OfferKind};
use crate::notation::write_pgn;
use crate::rules::{Blame, ByColor, Color, Move, Position};

pub struct Play {
    game: Game,
    players: ByColor<Player>,
    purpose: Purpose,
    document: Option<Document>,
    remote: Option<Remote>,
    files_opened: u64,
    /// An earlier position that is being looked at while the game stands elsewhere.
    browsing: Option<NodeId>,
    /// The game before this one, which Undo brings back until a move is made.
    replaced: Option<Box<(Game, ByColor<Player>)>>,
    hand: Hand,
    pace: Pace,
    thought: Thought,
    hint: Option<Move>,
    commenting: Option<(Revision, NodeId)>,
    asked: Option<Asked>,
    resume: Resume,
    caption: Caption,
    blame: Option<Blame>,
    move_list: RefCell<move_list::Cache>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Playing,
    /// The game came from a file, so play may go on from any move, and new moves are variations.
    Studying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    Playing,
    Paused,
    /// Paused, but the computer has been asked for one more move.
    OneMove,
}

impl Play {
    /// The remembered kind of game, ready for its first move.
    pub fn new(setup: &GameSetup) -> Play {
        let mut play = Play {
            game: setup.game(Position::start()),
            players: setup.players.clone(),
            purpose: Purpose::Playing,
            document: None,
            remote: None,
            files_opened: 0,
            browsing: None,
            replaced: None,
            hand: Hand::Empty,
            pace: Pace::Playing,
            thought: Thought::None,
            hint: None,
            commenting: None,
            asked: None,
            resume: Resume::default(),
            caption: Caption::default(),
            blame: None,
            move_list: RefCell::default(),
        };
        play.tell_start();
        play
    }

    /// Starts a game from a position that has no set-up faults.
    pub fn start(&mut self, setup: &GameSetup, position: Position, cx: &mut Context) {
        self.seat(setup.game(position), setup.players.clone(), Purpose::Playing, cx);
        self.tell_start();
        self.settle(cx);
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Puts another game on the board.
    fn seat(&mut self, game: Game, players: ByColor<Player>, purpose: Purpose, cx: &mut Context) {
        self.interrupt(cx);
        self.disconnect(cx);
        cx.effects.push(Effect::DismissEngines);
        let old = (std::mem::replace(&mut self.game, game), std::mem::replace(&mut self.players, players));
        if [self.purpose, purpose].contains(&Purpose::Studying) {
            self.replaced = None;
        } else if old.0.record.has_moves() {
            self.replaced = Some(Box::new(old));
        }
        (self.purpose, self.document) = (purpose, None);
        self.pace = Pace::Playing;
        self.resume.stop_offering();
        cx.put_at_bottom(Mode::Game, self.only_person().unwrap_or(Color::White));
    }

    /// Drops all that belonged to the position that is about to change.
    fn interrupt(&mut self, cx: &mut Context) {
        self.stop_thinking(cx);
        (self.browsing, self.hint, self.asked, self.blame) = (None, None, None, None);
        self.hand = Hand::Empty;
    }

    /// Brings the clock, the computer and the saved copy in line with the game. It follows every event.
    fn settle(&mut self, cx: &mut Context) {
        match self.remote {
            // The link runs the clock.
            Some(_) => {}
            None if cx.mode == Mode::Game && self.pace == Pace::Playing => self.game.run_clock(cx.now),
            None => self.game.clock.stop(cx.now),
        }
        self.let_computer_think(cx);
        self.autosave(cx);
    }

    fn shown(&self) -> NodeId {
        self.browsing.unwrap_or(self.game.tip())
    }

    fn position(&self) -> &Position {
        self.game.record.position(self.shown())
    }

    /// Whether someone at this computer moves for a side.
    fn is_person(&self, color: Color) -> bool {
        self.players[color] == Player::Human && self.link().is_none_or(|link| link.session().color == color)
    }

    fn only_person(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.is_person(color) && !self.is_person(!color))
    }

    pub fn is_open(&self) -> bool {
        self.game.ending().is_none()
    }

    fn branching(&self) -> Branching {
        if self.purpose == Purpose::Studying { Branching::NewVariation } else { Branching::NewMainLine }
    }

    fn toggle_pause(&mut self, cx: &mut Context) {
        self.stop_thinking(cx);
        self.asked = None;
        if self.pace == Pace::Playing {
            self.pace = Pace::Paused;
            self.say(Caption::new("The game is paused.").with_detail("Press Space to go on."));
        } else {
            self.pace = Pace::Playing;
            self.tell_position();
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Undo if self.remote.is_some() => self.ask_link(Deed::Offer(OfferKind::TakeBack), cx),
            Command::OfferDraw if self.remote.is_some() => self.ask_link(Deed::Offer(OfferKind::Draw), cx),
            Command::ClaimDraw if self.remote.is_some() => self.ask_link(Deed::ClaimDraw, cx),
            Command::Rematch => self.ask_link(Deed::Offer(OfferKind::Rematch), cx),
            Command::Disconnect => self.leave_network_game(cx),
            Command::Pause => self.toggle_pause(cx),
            Command::Escape => self.escape(cx),
            Command::Undo => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Next => self.step_forward(cx),
            Command::Back => self.step_back(cx),
            Command::Hint => self.ask_for_hint(cx),
            Command::Resign => self.ask(Asked::Resign(self.person_in_charge())),
            Command::OfferDraw => self.offer_draw(cx),
            Command::ClaimDraw => {
                if let Some(claim) = self.game.claim() {
                    self.end(claim, cx);
                }
            }
            Command::ClearDrawings => self.game.record.notes_mut(self.shown()).drawings.clear(),
            Command::OtherVariation => self.switch_variation(cx),
            Command::EditComment => self.ask_for_comment(cx),
            Command::CopyPgn => {
                cx.effects.push(Effect::Copy(write_pgn(&self.tagged_record())));
                self.say(Caption::new("The game is copied, ready to paste."));
            }
            Command::Toggle(Switch::GameList) => self.show_game_list(cx.is_on(Switch::GameList)),
            Command::Toggle(Switch::Clock) => self.game.clock.toggle(cx.now),
            _ => {}
        }
    }
}

impl Activity for Play {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        // A move that comes after the flag has fallen is too late, even if the timer was later still.
        if self.remote.is_none() && self.game.check_flag(cx.now) {
            self.interrupt(cx);
            self.tell_position();
        }
        match event {
            Event::Click(square) => self.use_hand(cx, |hand, reach| Some(hand.click(square, reach))),
            Event::Lift(square) => self.use_hand(cx, |hand, reach| Some(hand.lift(square, reach))),
            Event::Drop(Some(square)) => self.use_hand(cx, |hand, reach| hand.drop_on(square, reach)),
            Event::Promote(role) => self.use_hand(cx, |hand, _| hand.promote(role)),
            Event::TypedMove(text) => self.play_typed(&text, cx),
            Event::GoTo(number) => {
                if let Some(node) = self.game.record.node(number) {
                    self.browse(node, cx);
                }
            }
            Event::Draw(drawing) => drawing.toggle_in(&mut self.game.record.notes_mut(self.shown()).drawings),
            Event::Comment(comment) => self.set_comment(&comment),
            Event::PickGame(index) => self.pick_game(index, cx),
            Event::Answer(answer) => self.answer(answer, cx),
            Event::Thought(generation, reply) => self.receive_thought(generation, reply, cx),
            Event::Network(generation, report) => self.hear(generation, report, cx),
            Event::FoundGame(found) => self.offer_resume(found, cx),
            Event::Wake => self.play_ready_move(cx),
            Event::Command(command) => self.obey(command, cx),
            _ => {}
        }
        self.settle(cx);
    }

    fn view(&self, cx: &Context) -> View {
        self.full_view(cx)
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        // A guest's clock may stand at zero until the host says that the flag has fallen.
        let tick = self.game.clock.next_tick(cx.now).filter(|&tick| self.remote.is_none() || tick > cx.now);
        tick.into_iter().chain(self.thought.due()).min()
    }

    fn say(&mut self, caption: Caption) {
        (self.caption, self.blame) = (caption, None);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.look_for_saved_game(cx);
        self.settle(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop_thinking(cx);
        if self.remote.is_none() {
            self.game.clock.stop(cx.now);
        }
    }
}

impl GameSetup {
    fn game(&self, start: Position) -> Game {
        Game::new(Record::new(start.with_rules(self.rules)), Clock::new(self.control, self.clock_on))
    }
}
