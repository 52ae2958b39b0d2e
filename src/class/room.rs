//! The class as a state machine: what each tablet shows, and which facts come of it.

use std::net::IpAddr;

use super::desks::Desks;
use super::device::Connection;
use super::judges::Judges;
use super::painter::{Painter, Wearer};
use super::poll::Poll;
use super::poll_sets::PollSets;
use super::protocol::{Act, Button, Farewell, Remark, Request, Sight};
use super::seating::{Seating, Sitter};
use super::{Handout, Order, Really, Report, Wall};
use crate::board::Scene;
use crate::net::Code;
use crate::rules::{Color, Position};
use crate::school::{Entry, Gathering, PupilId};
use crate::text::say;
use crate::work::{Bell, Work};

pub enum Input {
    Order(Order),
    /// A tablet has connected, with this secret.
    Join(Connection, String, IpAddr),
    Request(Connection, Request),
    Left(Connection),
    /// The bell has rung for a verdict.
    Judged,
    /// The batches of facts up to this one are on the disk.
    Kept(u64),
}

pub enum Output {
    /// The whole state, which replaces any that is still unsent.
    Show(Connection, String),
    Dismiss(Connection, Farewell),
    /// A search that must be run for a pupil to get their verdict.
    Judge(Work),
    /// A batch of facts for the school, with its number.
    Keep(Vec<Entry>, u64),
}

/// Whether a tablet waits for the disk before it is told of its answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Care {
    Waits,
    /// The teacher has chosen to go on. It lasts until the disk works again.
    GoesOnUnsaved,
}

pub struct Classroom {
    code: Code,
    seating: Seating,
    /// It keeps a tap on another group's animals from being taken for one on this group's.
    lobby_turn: u32,
    wall: Wall,
    poll: Option<Poll>,
    poll_sets: PollSets,
    /// The last handout. It stays when it is collected, in case it goes out again.
    desks: Option<Desks>,
    painter: Painter,
    judges: Judges,
    batches: u64,
    kept: u64,
    care: Care,
    has_news: bool,
}

impl Classroom {
    /// When the bell rings, the room wants [`Input::Judged`].
    pub fn new(gathering: Gathering, code: Code, bell: Bell) -> Classroom {
        let mut room = Classroom {
            code,
            seating: Seating::new(gathering.clone()),
            lobby_turn: rand::random(),
            wall: Wall { scene: Scene::new(Position::empty(), Color::White), words: String::new(), question: None },
            poll: None,
            poll_sets: PollSets::default(),
            desks: None,
            painter: Painter::default(),
            judges: Judges::new(bell),
            batches: 0,
            kept: 0,
            care: Care::Waits,
            has_news: true,
        };
        room.note_gathering(&gathering);
        room
    }

    fn note_gathering(&mut self, gathering: &Gathering) {
        if gathering.is_of_visitors {
            self.seating.entries.push(Entry::Visitors(gathering.group));
        }
        self.seating.entries.push(Entry::Gathered(gathering.group, self.code.to_string()));
    }

    pub fn hear(&mut self, input: Input) {
        self.has_news = true;
        match input {
            Input::Order(order) => self.obey(order),
            Input::Join(connection, seat, address) => self.seating.join(connection, seat, address),
            Input::Left(connection) => {
                if let Some(at) = self.seating.device_on(connection) {
                    self.seating.devices[at].connection = None;
                }
            }
            Input::Request(connection, Request { seq, turn, act }) => {
                if let Some(at) = self.seating.device_on(connection).filter(|&at| seq > self.seating.devices[at].ack) {
                    self.seating.devices[at].ack = seq;
                    self.seating.devices[at].is_behind = true;
                    self.act(at, turn, act);
                }
            }
            Input::Judged => self.take_verdicts(),
            Input::Kept(batch) => {
                self.kept = self.kept.max(batch);
                self.care = Care::Waits;
            }
        }
        self.gather_facts();
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        let mut outputs = Vec::new();
        outputs.extend(self.seating.farewells.drain(..).map(|(connection, why)| Output::Dismiss(connection, why)));
        let claims = self.seating.changed_claims();
        self.seating.entries.extend(claims);
        for at in 0..self.seating.devices.len() {
            let device = &self.seating.devices[at];
            let may_be_told = device.awaits <= self.kept || self.care == Care::GoesOnUnsaved;
            if let Some(connection) = device.connection.filter(|_| device.is_behind && may_be_told) {
                self.seating.devices[at].is_behind = false;
                outputs.push(Output::Show(connection, self.paint(at)));
            }
        }
        self.gather_facts();
        outputs.extend(self.judges.take_work().into_iter().map(Output::Judge));
        if !self.seating.entries.is_empty() {
            self.batches += 1;
            outputs.push(Output::Keep(std::mem::take(&mut self.seating.entries), self.batches));
        }
        outputs
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn take_report(&mut self) -> Report {
        self.has_news = false;
        Report {
            has_tablets: self.seating.devices.iter().any(|device| device.connection.is_some()),
            seats: self.seating.seats(),
            waiting: self.seating.waiting(),
            tally: self.poll.as_ref().map(Poll::tally),
            finished: self.desks.as_ref().map(Desks::finished).unwrap_or_default(),
            commits: self.kept,
        }
    }

    /// Puts what the poll and the desks have to report into the next batch. Whoever did it waits for that batch.
    fn gather_facts(&mut self) {
        let mut facts = self.desks.as_mut().map(Desks::take_entries).unwrap_or_default();
        if let Some(poll) = &mut self.poll {
            facts.extend(self.poll_sets.file(poll, self.seating.gathering.group));
        }
        for (sitter, entry) in facts {
            if let Some(sitter) = sitter.filter(|_| entry.is_work()) {
                self.seating.note_work(sitter);
                if let Some(at) = self.seating.device_of(sitter.pupil) {
                    self.seating.devices[at].awaits = self.batches + 1;
                }
            }
            self.seating.entries.push(entry);
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Show(wall) => {
                self.show(*wall);
                if self.desks.as_ref().is_some_and(|desks| desks.is_out) {
                    return;
                }
            }
            Order::HandOut(handout) => self.hand_out(*handout),
            Order::Collect => {
                self.seating.entries.push(Entry::HandedOut(None));
                if let Some(desks) = &mut self.desks {
                    desks.is_out = false;
                }
            }
            Order::Forget(set) => {
                self.desks.take_if(|desks| desks.set == set);
                self.poll_sets.forget(set);
            }
            Order::Gather(gathering) => {
                self.note_gathering(&gathering);
                self.seating.change_group(*gathering);
                self.lobby_turn = rand::random();
                self.wall.question = None;
                self.poll = None;
                self.poll_sets = PollSets::default();
                self.desks = None;
            }
            Order::Roster(pupils) => {
                for pupil in self.seating.set_roster(pupils) {
                    self.forget_ballot(pupil);
                }
            }
            Order::Entry(entrance) => self.seating.set_entrance(entrance),
            Order::LetIn(tickets) => self.seating.let_in(&tickets),
            Order::TurnAway(tickets) => self.seating.turn_away(&tickets),
            Order::Free(pupil) => {
                self.seating.free(pupil);
                if self.seating.gathering.is_of_visitors {
                    self.forget_ballot(pupil);
                }
            }
            Order::Mistaken(claimed, really) => self.correct(claimed, really),
            Order::GoOnUnsaved => self.care = Care::GoesOnUnsaved,
        }
        self.tell_everyone();
    }

    fn tell_everyone(&mut self) {
        for device in &mut self.seating.devices {
            device.is_behind = true;
        }
    }

    fn show(&mut self, wall: Wall) {
        match (&wall.question, &mut self.poll) {
            (Some(question), Some(poll)) if poll.question.id == question.id => poll.question = question.clone(),
            (Some(question), poll) => *poll = Some(Poll::after(poll.take(), question.clone(), wall.scene.bottom)),
            (None, _) => {}
        }
        self.wall = wall;
    }

    fn hand_out(&mut self, handout: Handout) {
        let earlier = self.desks.take().filter(|desks| desks.set == handout.live.set);
        self.desks = Some(Desks::new(handout, earlier, self.seating.gathering.group));
    }

    fn forget_ballot(&mut self, pupil: PupilId) {
        if let Some(poll) = &mut self.poll {
            poll.forget(pupil);
        }
    }

    fn correct(&mut self, claimed: PupilId, really: Really) {
        let corrections = self.seating.correct(claimed, really);
        if let Some(poll) = &mut self.poll {
            poll.correct(&corrections);
        }
        if let Some(desks) = &mut self.desks {
            desks.correct(&corrections);
        }
    }

    fn act(&mut self, at: usize, turn: u32, act: Act) {
        match (self.seating.sitter(at), &mut self.desks, &mut self.poll) {
            (None, ..) if turn != self.lobby_turn => {}
            (None, ..) => self.seating.act(at, act),
            _ if act == (Act::Press { button: Button::Switch }) => self.seating.act(at, act),
            (Some(sitter), Some(desks), _) if desks.is_out => desks.act(sitter, turn, act, &mut self.judges),
            (Some(sitter), _, Some(poll)) => poll.act(sitter, turn, act, &mut self.judges),
            (Some(_), ..) => {}
        }
    }

    fn take_verdicts(&mut self) {
        if self.poll.as_mut().is_some_and(|poll| poll.take_verdicts() && poll.question.is_revealed) {
            self.tell_everyone();
        }
        let judged = self.desks.as_mut().map(|desks| desks.take_verdicts(&mut self.judges)).unwrap_or_default();
        for pupil in judged {
            if let Some(at) = self.seating.device_of(pupil) {
                self.seating.devices[at].is_behind = true;
            }
        }
    }

    fn paint(&mut self, at: usize) -> String {
        let ack = self.seating.devices[at].ack;
        let seated = self.seating.sitter(at).and_then(|it| Some((it, self.seating.animal_of(it.pupil)?)));
        let Some((sitter, animal)) = seated else {
            return Painter::paint_lobby(&self.seating.lobby_sight(at), self.lobby_turn, ack);
        };
        let sight = self.sight(sitter);
        let wearer = if self.seating.gathering.is_of_visitors { Wearer::Visitor } else { Wearer::Member };
        self.painter.paint(&sight, animal, wearer, ack)
    }

    fn sight(&mut self, sitter: Sitter) -> Sight {
        if let Some(desks) = self.desks.as_mut().filter(|desks| desks.is_out) {
            return desks.sight(sitter, &mut self.judges);
        }
        let poll = self.poll.as_ref().filter(|_| self.wall.question.is_some());
        poll.and_then(|poll| poll.sight(sitter.pupil, &self.wall.scene)).unwrap_or_else(|| Sight {
            words: self.wall.words.clone(),
            ..Sight::of(self.wall.scene.clone(), Remark::plain(say!("tablet-watch")))
        })
    }
}
