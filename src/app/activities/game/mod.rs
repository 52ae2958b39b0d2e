//! The Game tab. At its table sits a game at this board, a study of a file, or a game across the room.

mod autosave;
mod coach;
pub mod commands;
mod computer;
mod input;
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
mod setup;
mod sitting;
mod starting;
mod study;
mod table;

use std::any::Any;
use std::ops::{Deref, DerefMut};
use std::time::Instant;

use autosave::Autosave;
pub use commands::TAB;
use commands::{COMMANDS, DISCONNECT, REVIEW};
pub use input::{Input, PanelRequest, StartFrom};
use input::{Outside, Step};
pub use link_words::{Invitation, LinkView};
use local::LocalGame;
pub use move_list::{MoveEntry, MoveRow};
use network::NetworkGame;
pub use panel::{GameView, Seat, Shelf};
pub use practice::MiniSetup;
use resume::Resume;
use reviewing::Reviewing;
pub use setup::{GameSetup, Meeting, Player};
use sitting::Sitting;
use study::Study;

use crate::app::activity::{Activity, Claim, Editor, Entry};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::Effect;
use crate::app::event::{Answer, Letter, Touch};
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::parts::handover::Play;
use crate::app::steps::{ESCAPE, UNDO};
use crate::app::view::{Caption, View};
use crate::game::NodeId;
use crate::rules::Position;
use crate::teach::practice::Practice;
use crate::text::say;

pub(super) const ENTRY: Entry = Entry { tab: TAB, commands: COMMANDS, start: |cx| Box::new(GameTab::new(cx)) };

struct GameTab {
    seated: Seated,
    /// The game before this one, which Undo brings back until a move is made.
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
    fn new(cx: &Context) -> GameTab {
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
        cx.effects.push(Effect::DismissEngines);
        self.replaced = match (std::mem::replace(&mut self.seated, newcomer(cx)), &self.seated) {
            (Seated::Study(_), _) | (_, Seated::Study(_)) => None,
            (Seated::Local(old), _) if old.table().game.record.has_moves() => Some(*old),
            _ => self.replaced.take(),
        };
        self.resume.stop_offering();
        cx.put_at_bottom(TAB, self.seated.near_side());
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

    fn bring_back(&mut self, cleared: &Cleared, cx: &mut Context) {
        if let Some(game) = self.replaced.take() {
            self.seat(cleared, cx, |_| Seated::Local(Box::new(game)));
            self.say(Caption::new(say!("game-is-back")));
        }
    }
}

impl Activity for GameTab {
    fn view(&self, cx: &Context) -> View {
        let mut view = sitting::view(&*self.seated, cx);
        view.question = self.resume.question().or(self.reviewing.as_ref().map(Reviewing::question)).or(view.question);
        view
    }

    fn offers(&self, cx: &Context) -> Offers<dyn Any> {
        let (mut offers, game) = (Offers::<GameTab>::new(), &self.seated.table().game);
        let is_asking = self.resume.question().is_some() || self.reviewing.is_some() || self.seated.is_asking();
        offers.add_if(is_asking, ESCAPE, |tab, cx| tab.answer(Answer::Cancel, cx));
        offers.add(ESCAPE, |tab, cx| moving::escape(&mut *tab.seated, cx));
        match self.seated {
            Seated::Local(_) if self.replaced.is_some() && game.tip() == NodeId::ROOT && game.declared().is_none() => {
                offers.add(UNDO, |_, cx| cx.guard(TAB, Threat::FreshStart, Step::BringBack));
            }
            Seated::Network(_) => offers.add(DISCONNECT, GameTab::leave_network_game),
            Seated::Local(_) | Seated::Study(_) => {}
        }
        // Across the room, it would be help that the other player does not get.
        let is_fair = !matches!(self.seated, Seated::Network(_)) || game.ending().is_some();
        offers.add_if(game.record.has_moves() && is_fair && self.reviewing.is_none(), REVIEW, |tab, cx| {
            tab.reviewing = Some(Reviewing::start(tab.seated.table().game.record.clone(), cx));
        });
        offers.include(self.seated.offers(cx), |tab| Some(&mut *tab.seated as &mut dyn Any));
        offers.include(sitting::offers(&*self.seated), |tab| Some(&mut *tab.seated));
        offers.into_any()
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        moving::touch(&mut *self.seated, touch, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.seated.table_mut().caption = caption;
    }

    fn entrances(&self) -> Offers<dyn Any> {
        starting::entrances()
    }

    fn type_character(&mut self, character: char, cx: &mut Context) {
        PanelRequest::StartTyping(character).send(cx);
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

    fn receive(&mut self, letter: &mut Letter, cx: &mut Context) {
        self.reviewing.take_if(|reviewing| reviewing.receive(letter, cx));
        let is_for_two = |play: &Play| matches!(play.practice, Practice::Contest(_));
        if let Some(Play { practice: Practice::Contest(contest), start }) = letter.take_if(is_for_two) {
            practice::propose(contest, start, self.last_mini_game.as_ref(), cx);
        }
        if let Seated::Local(game) = &mut self.seated {
            game.coach.receive(letter);
        }
        match (letter.take(), &mut self.seated) {
            (Some(Input::TypedMove(text)), _) => moving::play_typed(&mut *self.seated, &text, cx),
            (Some(Input::GoTo(number)), _) => sitting::go_to(&mut *self.seated, number, cx),
            (Some(Input::Comment(comment)), _) => sitting::set_comment(&mut *self.seated, &comment),
            (Some(Input::PickGame(index)), Seated::Study(study)) => study.pick_game(index, cx),
            (Some(Input::NewGame(setup, from)), _) => starting::new_game(setup, from, cx),
            (Some(Input::Start(setup, position)), _) => starting::start(setup, position, Vec::new(), cx),
            (Some(Input::MiniGame(setup)), _) => practice::start(self.last_mini_game.insert(setup).clone(), cx),
            (Some(Input::Meet(meeting)), _) => self.resume.meet(meeting, cx),
            (Some(Input::MeetAgain(meeting)), _) => self.resume.meet_again(meeting, cx),
            (Some(Input::Resume), _) => self.resume.at_once(cx),
            (Some(Input::PickGame(_)) | None, _) => {}
        }
        match letter.take() {
            Some(Outside::Thought(generation, reply)) => self.seated.receive_thought(generation, reply, cx),
            Some(Outside::Network(generation, report)) => {
                if let Seated::Network(game) = &mut self.seated {
                    game.hear(generation, report, cx);
                }
            }
            Some(Outside::Found(found)) => {
                self.resume.receive(found, cx).into_iter().for_each(|caption| self.say(caption));
            }
            Some(Outside::Autosaved(outcome)) => self.autosave.outcome = outcome,
            None => {}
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
        if self.seated.table().game.record.has_moves() {
            self.replaced = None;
            self.resume.stop_offering();
        }
        let is_live = cx.shown == TAB && !self.resume.is_pending();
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

    fn at_stake(&self, threat: Threat) -> Option<Stake> {
        let (document, game) = (self.document(), &self.seated.table().game);
        let (record, is_open) = (&game.record, game.ending().is_none());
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

    fn claim(&self, document: &Document, cx: &Context) -> Option<Claim> {
        Some(if cx.shown == TAB && !document.holds_positions() { Claim::InSight } else { Claim::LastResort })
    }

    fn open(&mut self, document: Document, cleared: &Cleared, cx: &mut Context) {
        self.seat(cleared, cx, |_| Seated::Study(Box::new(Study::new(document))));
    }

    fn proceed(&mut self, mut step: Letter, cleared: &Cleared, cx: &mut Context) {
        match step.take() {
            Some(Step::Start(setup, position, drawings)) => {
                self.seat(cleared, cx, |_| Seated::Local(Box::new(LocalGame::start(&setup, position, &drawings))));
            }
            Some(Step::Meet(meeting)) => self.seat(cleared, cx, |cx| Seated::Network(NetworkGame::meet(meeting, cx))),
            Some(Step::Resume(saved)) => {
                self.seat(cleared, cx, |cx| match NetworkGame::meet_again(&saved, cx) {
                    Some(game) => Seated::Network(game),
                    None => Seated::Local(Box::new(LocalGame::resume(*saved))),
                });
                self.autosave.take_over(cx);
            }
            Some(Step::BringBack) => self.bring_back(cleared, cx),
            Some(Step::Rematch(deed)) => {
                if let Seated::Network(game) = &mut self.seated {
                    game.rematch(deed, cleared, cx);
                }
            }
            None => {}
        }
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
