//! The Game tab. At its table sits a game at this board, a study of a file, or a game across the room.

mod autosave;
mod coach;
pub mod commands;
mod computer;
mod link_words;
mod local;
mod mistakes;
mod move_list;
mod moving;
mod network;
mod panel;
mod practice;
mod resume;
mod reviewing;
mod safety_net;
mod sitting;
mod starting;
mod study;
mod table;
mod typing;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Instant;

use autosave::Autosave;
use commands::{DISCONNECT, REVIEW};
use local::LocalGame;
use network::NetworkGame;
use resume::Resume;
use reviewing::Reviewing;
use sitting::Sitting;
use study::Study;

use crate::app::activity::{Activity, Editor, Suitability};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::{Effect, GameRequest};
use crate::app::event::{Answer, GameInput, GameSetup, MiniSetup, Touch};
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::request::GameStep;
use crate::app::steps::{ESCAPE, UNDO};
use crate::app::tab::Tab;
use crate::app::view::{Caption, Showing};
use crate::game::Record;
use crate::rules::{Contest, Position};
use crate::text::say;

pub struct GameTab {
    seated: Seated,
    /// The game before this one, which Undo brings back until this one has begun.
    replaced: Option<LocalGame>,
    resume: Resume,
    autosave: Autosave,
    reviewing: Option<Reviewing>,
    /// The next mini-game is offered with the same players and rules.
    last_mini_game: Option<MiniSetup>,
}

enum Seated {
    Local(Box<LocalGame>),
    Study(Box<Study>),
    Network(Box<NetworkGame>),
}

impl Deref for Seated {
    type Target = dyn Sitting;

    fn deref(&self) -> &dyn Sitting {
        match self {
            Seated::Local(game) => &**game,
            Seated::Study(study) => &**study,
            Seated::Network(game) => &**game,
        }
    }
}

impl DerefMut for Seated {
    fn deref_mut(&mut self) -> &mut dyn Sitting {
        match self {
            Seated::Local(game) => &mut **game,
            Seated::Study(study) => &mut **study,
            Seated::Network(game) => &mut **game,
        }
    }
}

impl GameTab {
    /// The remembered kind of game, ready for its first move.
    pub fn new(cx: &Context) -> GameTab {
        let seated =
            Seated::Local(Box::new(LocalGame::start(&GameSetup::remembered(&cx.settings), Position::start(), &[])));
        GameTab {
            seated,
            replaced: None,
            resume: Resume::default(),
            autosave: Autosave::default(),
            reviewing: None,
            last_mini_game: None,
        }
    }

    /// Clears the table, and gives it to another.
    fn seat(&mut self, cleared: &Cleared, cx: &mut Context, newcomer: impl FnOnce(&mut Context) -> Seated) {
        self.reviewing = None;
        self.seated.interrupt(cx);
        self.disconnect(cx);
        self.close(cleared, cx);
        if matches!(&self.seated, Seated::Local(game) if !game.has_begun()) {
            self.forget_unless_noted(cx);
        }
        cx.effects.push(Effect::DismissEngines);
        self.replaced = match (std::mem::replace(&mut self.seated, newcomer(cx)), &self.seated) {
            (Seated::Study(_), _) | (_, Seated::Study(_)) => None,
            (Seated::Local(old), _) if old.has_begun() => Some(*old),
            _ => self.replaced.take(),
        };
        self.resume.stop_offering();
        cx.put_at_bottom(Tab::Game, self.seated.near_side());
    }

    /// Removes the saved copy of a game that is being replaced, and that nobody would want to resume.
    fn forget_unless_noted(&mut self, cx: &mut Context) {
        let record = &self.seated.table().game.record;
        if !record.has_notes() {
            self.autosave.forget(record.revision(), cx);
        }
    }

    /// Ends any link. Its game stays, to be saved or played on at this board.
    fn disconnect(&mut self, cx: &mut Context) {
        if let Seated::Network(game) = &mut self.seated {
            self.seated = Seated::Local(Box::new(LocalGame::left_by_the_network(game.hang_up(cx))));
            // A seat that is given up must leave the saved copy too.
            self.keep(cx);
        }
    }

    fn leave_network_game(&mut self, cx: &mut Context) {
        self.disconnect(cx);
        let detail = match (self.seated.table().game.record.has_moves(), &self.replaced) {
            (true, _) => say!("network-left-play-on"),
            (false, Some(_)) => say!("network-left-undo"),
            (false, None) => String::new(),
        };
        self.say(Caption::new(say!("network-left")).with_detail(detail));
    }

    /// Brings the document and the saved copy in line with the game.
    fn keep(&mut self, cx: &mut Context) {
        self.seated.write_down();
        if let Some(kept) = self.seated.kept_as() {
            self.autosave.follow(self.seated.table(), kept, cx);
        }
    }

    pub fn proceed(&mut self, step: GameStep, cleared: &Cleared, cx: &mut Context) {
        match step {
            GameStep::Start(setup, position, drawings) => {
                // To try a drill again is to give up the last try.
                if position.drill().is_some() && position.drill() == self.seated.table().game.record.start().drill() {
                    self.forget_unless_noted(cx);
                }
                self.seat(cleared, cx, |_| Seated::Local(Box::new(LocalGame::start(&setup, position, &drawings))));
            }
            GameStep::Meet(meeting) => self.seat(cleared, cx, |cx| Seated::Network(NetworkGame::meet(meeting, cx))),
            GameStep::Resume(saved) => {
                self.seat(cleared, cx, |cx| match NetworkGame::meet_again(&saved, cx) {
                    Some(game) => Seated::Network(game),
                    None => Seated::Local(Box::new(LocalGame::resume(*saved))),
                });
                self.autosave.take_over(cx);
            }
            GameStep::Study(document) => self.open(*document, cleared, cx),
            GameStep::BringBack => self.bring_back(cleared, cx),
            GameStep::Rematch(deed) => {
                if let Seated::Network(game) = &mut self.seated {
                    game.rematch(deed, cleared, cx);
                }
            }
        }
    }

    pub fn hear(&mut self, input: GameInput, cx: &mut Context) {
        match input {
            GameInput::TypedMove(text) => typing::play(&mut *self.seated, &text, cx),
            GameInput::GoTo(number) => sitting::go_to(&mut *self.seated, number, cx),
            GameInput::Comment(comment) => sitting::set_comment(&mut *self.seated, &comment),
            GameInput::CommentTyped(words) => self.seated.table_mut().type_comment(&words),
            GameInput::CommentCancelled => self.seated.table_mut().cancel_comment(),
            GameInput::PickGame(index) => {
                if let Seated::Study(study) = &mut self.seated {
                    study.pick_game(index, cx);
                }
            }
            GameInput::NewGame(setup, from) => starting::new_game(setup, from, cx),
            GameInput::Start(setup, position) => starting::start(setup, position, Vec::new(), cx),
            GameInput::MiniGame(setup) => practice::start(self.last_mini_game.insert(setup).clone(), cx),
            GameInput::Meet(meeting) => self.resume.meet(meeting, cx),
            GameInput::MeetAgain(meeting) => self.resume.meet_again(meeting, cx),
            GameInput::Resume => self.resume.at_once(cx),
        }
    }

    /// Offers a mini-game or begins a drill, from a board or else from its own start.
    pub fn propose(&self, contest: Contest, start: Option<Position>, cx: &mut Context) {
        practice::propose(contest, start, self.last_mini_game.as_ref(), cx);
    }

    /// Asks who plays chess, from the board on the wall if that is given.
    pub fn propose_chess(&self, start: Option<Position>, cx: &mut Context) {
        match start {
            Some(_) => starting::play_from_here(cx),
            None => starting::ask_for_a_new_game(cx),
        }
    }

    fn bring_back(&mut self, cleared: &Cleared, cx: &mut Context) {
        if let Some(game) = self.replaced.take() {
            self.seat(cleared, cx, |_| Seated::Local(Box::new(game)));
            self.say(Caption::new(say!("game-is-back")));
        }
    }
}

impl Activity for GameTab {
    fn showing(&self, cx: &Context) -> Showing {
        let mut view = sitting::showing(&*self.seated, cx);
        view.question = self.resume.question().or(self.reviewing.as_ref().map(Reviewing::question)).or(view.question);
        view
    }

    fn offers(&self, cx: &Context) -> Offers<Self> {
        let mut offers = Offers::<GameTab>::new();
        let game = &self.seated.table().game;
        let is_asking = self.resume.question().is_some() || self.reviewing.is_some() || self.seated.is_asking();
        offers.add_if(is_asking, ESCAPE, |tab, cx| tab.answer(Answer::Cancel, cx));
        offers.add(ESCAPE, |tab, cx| moving::escape(&mut *tab.seated, cx));
        match self.seated {
            Seated::Local(ref local) if self.replaced.is_some() && !local.has_begun() && game.declared().is_none() => {
                offers.add(UNDO, |_, cx| cx.guard(Threat::FreshStart, GameStep::BringBack));
            }
            Seated::Network(_) => offers.add(DISCONNECT, GameTab::leave_network_game),
            Seated::Local(_) | Seated::Study(_) => {}
        }
        // Across the room, it would be help that the other player does not get.
        let is_fair = !matches!(self.seated, Seated::Network(_)) || game.ending().is_some();
        offers.add_if(game.record.has_moves() && is_fair && self.reviewing.is_none(), REVIEW, |tab, cx| {
            tab.reviewing = Some(Reviewing::start(tab.seated.table().game.record.clone(), cx));
        });
        match &self.seated {
            Seated::Local(game) => offers.include(game.offers(cx), |tab| {
                if let Seated::Local(game) = &mut tab.seated { Some(&mut **game) } else { None }
            }),
            Seated::Study(game) => offers.include(game.offers(cx), |tab| {
                if let Seated::Study(game) = &mut tab.seated { Some(&mut **game) } else { None }
            }),
            Seated::Network(game) => offers.include(game.offers(cx), |tab| {
                if let Seated::Network(game) = &mut tab.seated { Some(&mut **game) } else { None }
            }),
        }
        offers.include(sitting::offers(&*self.seated), |tab| Some(&mut *tab.seated));
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        moving::touch(&mut *self.seated, touch, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.seated.table_mut().caption = caption;
    }

    fn entrances(&self) -> Offers<Self> {
        starting::entrances()
    }

    fn type_character(&mut self, character: char, cx: &mut Context) {
        cx.effects.push(Effect::GamePanel(GameRequest::StartTyping(character)));
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        if self.resume.question().is_some() {
            sitting::tell_position(&mut *self.seated);
            self.resume.answer(answer, &mut self.autosave, cx);
        } else if self.reviewing.take().is_some() {
            self.say(Caption::new(say!("review-cancelled")));
        } else {
            self.seated.answer(answer, cx);
        }
    }

    fn take_replies(&mut self, cx: &mut Context) {
        self.reviewing.take_if(|reviewing| reviewing.take_reply(cx));
        self.seated.take_replies(cx);
        self.autosave.take_replies();
        if let Some(caption) = self.resume.take_replies(cx) {
            self.say(caption);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.seated.wake_at(cx)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.seated.catch_up(cx);
        self.seated.write_down();
    }

    fn settle(&mut self, cx: &mut Context) {
        if matches!(&self.seated, Seated::Network(game) if game.is_over()) {
            self.disconnect(cx);
        }
        if self.seated.has_begun() {
            self.replaced = None;
        }
        if self.seated.table().game.record.has_moves() {
            self.resume.stop_offering();
        }
        let is_live = cx.shown == Tab::Game && !self.resume.is_pending();
        self.seated.settle(is_live, cx);
        self.keep(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.resume.look_once(cx);
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }

    fn editor_mut(&mut self) -> Option<&mut dyn Editor> {
        Some(self)
    }
}

impl Editor for GameTab {
    fn document(&self) -> &Document {
        &self.seated.table().document
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.seated.table_mut().document
    }

    fn page_being_typed(&self) -> Option<&Arc<Record>> {
        self.seated.table().typed_page.as_ref()
    }

    fn at_stake(&self, threat: Threat) -> Option<Stake> {
        let document = self.document();
        let game = &self.seated.table().game;
        let record = &game.record;
        let is_open = game.ending().is_none();
        if matches!(self.seated, Seated::Network(_)) && threat != Threat::Quit && record.has_moves() && is_open {
            return Some(Stake::NetworkGame);
        }
        // Undo brings bare moves back after a fresh start, and an unfinished game is saved for resuming.
        let loses_play = || match threat {
            Threat::Opening => {
                record.has_moves() && (is_open || record.start().drill().is_none()) || record.has_notes()
            }
            Threat::FreshStart => record.has_notes(),
            Threat::Quit if is_open => self.autosave.has_failed() && (record.has_moves() || record.has_notes()),
            Threat::Quit => record.has_notes(),
        };
        (document.has_unsaved_edits() || document.is_unsaved() && loses_play()).then_some(Stake::Game)
    }

    fn suitability(&self, document: &Document, cx: &Context) -> Option<Suitability> {
        Some(if cx.shown == Tab::Game && !document.holds_positions() {
            Suitability::InSight
        } else {
            Suitability::LastResort
        })
    }

    fn open(&mut self, document: Document, cleared: &Cleared, cx: &mut Context) {
        self.seat(cleared, cx, |_| Seated::Study(Box::new(Study::new(document))));
    }

    /// The clock has run since the last move.
    fn prepare_to_quit(&mut self, cx: &mut Context) {
        if let Some(kept) = self.seated.kept_as() {
            self.autosave.save(self.seated.table(), kept, cx);
        }
    }

    fn close(&mut self, cleared: &Cleared, cx: &mut Context) {
        if cleared.discards(self.document()) {
            self.autosave.forget(self.seated.table().game.record.revision(), cx);
        }
    }
}
