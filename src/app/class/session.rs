//! A class that is in.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::asking::OpenQuestion;
use super::commands::{BEGIN, INVITE, OTHER_ADDRESS};
use super::handing_out::HandingOut;
use super::tuition::TuitionOrders;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::generation::Generation;
use crate::app::offers::Offers;
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::steps::{ESCAPE, NEXT};
use crate::app::view::Showing;
use crate::class::{Entrance, Order, Report, SeatReport, Tally, Wall, WallGame};
use crate::net::Code;
use crate::school::{Entry, Gathering, GroupId, PupilId, SetId};

/// If nobody has come by then, the wall says what may be wrong.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The time of the last sign of life tells, after a crash, whether the class can still be there.
const BETWEEN_SIGNS_OF_LIFE: Duration = Duration::from_secs(60);

pub struct Session {
    pub generation: Generation,
    pub code: Code,
    pub group: GroupId,
    is_of_visitors: bool,
    /// Whether its visitors were taken over from before a crash.
    pub has_visitors_from_before: bool,
    /// The addresses that pupils can reach, with the one on the wall first. There are none until it listens.
    pub addresses: Vec<SocketAddr>,
    pub opened: Instant,
    pub is_inviting: bool,
    pub report: Report,
    pub asked: Option<OpenQuestion>,
    pub handing_out: HandingOut,
    pub tuition: TuitionOrders,
    /// What the room was last told.
    entrance: Entrance,
    shown: Option<Wall>,
    last_sign_of_life: Instant,
}

impl Session {
    pub fn new(generation: Generation, code: Code, gathering: &Gathering, cx: &Context) -> Session {
        Session {
            generation,
            code,
            group: gathering.group,
            is_of_visitors: gathering.is_of_visitors,
            has_visitors_from_before: gathering.is_of_visitors && !gathering.claims.is_empty(),
            addresses: Vec::new(),
            opened: cx.now,
            is_inviting: true,
            report: Report::default(),
            asked: None,
            handing_out: HandingOut::default(),
            tuition: TuitionOrders::default(),
            entrance: Entrance::Free,
            shown: None,
            last_sign_of_life: cx.now,
        }
    }

    /// The next class on the same server.
    pub fn followed_by(self, gathering: &Gathering, cx: &Context) -> Session {
        Session { addresses: self.addresses, ..Session::new(self.generation, self.code, gathering, cx) }
    }

    pub fn named_group(&self) -> Option<GroupId> {
        Some(self.group).filter(|_| !self.is_of_visitors)
    }

    pub fn seat_of(&self, pupil: PupilId) -> Option<SeatReport> {
        self.report.seats.iter().copied().find(|seat| seat.pupil == pupil)
    }

    /// A network that has just been joined, such as a hotspot, is the one that is meant.
    pub fn take_addresses(&mut self, mut addresses: Vec<SocketAddr>) {
        addresses.sort_by_key(|address| self.addresses.iter().position(|known| known == address));
        self.addresses = addresses;
    }

    /// The set that has just been handed out. That is the start of the lesson, unless it only goes on after a crash.
    pub fn take_new_handout(&mut self) -> Option<SetId> {
        let (set, is_start) = self.handing_out.news.take()?;
        self.is_inviting &= !is_start;
        Some(set)
    }

    pub fn wake_at(&self, now: Instant) -> Instant {
        let sign_of_life = self.last_sign_of_life + BETWEEN_SIGNS_OF_LIFE;
        Some(self.opened + PATIENCE).filter(|&due| due > now).map_or(sign_of_life, |due| due.min(sign_of_life))
    }

    pub fn offers(&self) -> Offers<Session> {
        let mut offers = Offers::<Session>::new();
        if self.is_inviting {
            for command in [BEGIN, ESCAPE] {
                offers.add(command, |this, _| this.is_inviting = false);
            }
            offers.add_if(!self.has_answers(), NEXT, |this, _| this.is_inviting = false);
            offers.add_if(self.addresses.len() > 1, OTHER_ADDRESS, |this, _| this.addresses.rotate_left(1));
        }
        offers.add(INVITE, |this, _| this.is_inviting = true);
        offers.include(self.handing_out.offers(), |this| Some(&mut this.handing_out));
        offers
    }

    /// The tally of the question that is in sight.
    pub fn tally(&self) -> Option<&Tally> {
        let asked = self.asked.as_ref().filter(|asked| asked.stage.is_some())?;
        self.report.tally.as_ref().filter(|tally| tally.question == asked.question.id)
    }

    pub fn game_on_offer(&self) -> Option<WallGame> {
        self.shown.as_ref()?.game
    }

    /// Whether a question is open, or tasks are out.
    pub fn has_work_for_the_class(&self) -> bool {
        self.handing_out.out().is_some() || self.shown.as_ref().is_some_and(|wall| wall.question.is_some())
    }

    fn has_answers(&self) -> bool {
        self.tally().is_some_and(|tally| tally.begun > 0)
    }

    /// Takes the question that the shown activity asks, and says how the room has answered it.
    pub fn ask(&mut self, asking: Option<Asking>) -> RoomAnswers {
        self.asked = OpenQuestion::follow(self.asked.take(), asking).filter(|_| self.handing_out.out().is_none());
        let is_revealed = self.asked.as_ref().is_some_and(|asked| asked.question.is_revealed);
        match self.tally().filter(|tally| tally.begun > 0) {
            None => RoomAnswers::None,
            Some(_) if !is_revealed => RoomAnswers::Private,
            Some(tally) if tally.unjudged > 0 => RoomAnswers::BeingJudged,
            Some(tally) => RoomAnswers::Tallied(Box::new(tally.clone())),
        }
    }

    /// Tells the tablets what the wall shows.
    pub fn follow(&mut self, showing: Showing, game: Option<WallGame>, cx: &mut Context) {
        if self.last_sign_of_life + BETWEEN_SIGNS_OF_LIFE <= cx.now {
            self.last_sign_of_life = cx.now;
            cx.note(Entry::StillIn);
        }
        let entrance = if self.is_inviting { Entrance::Free } else { Entrance::ByNod };
        if std::mem::replace(&mut self.entrance, entrance) != entrance {
            cx.effects.push(Effect::Class(Order::Entry(entrance)));
        }
        let question = self.asked.as_ref().filter(|asked| asked.stage.is_some()).map(|asked| asked.question.clone());
        let wall = Wall { scene: showing.scene, words: showing.words, question, game };
        if self.shown.as_ref() != Some(&wall) {
            cx.effects.push(Effect::Class(Order::Show(Box::new(wall.clone()))));
            self.shown = Some(wall);
        }
    }
}
