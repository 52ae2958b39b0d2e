//! The class as a state machine: what each tablet shows, and which facts come of it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

use super::desks::Desks;
use super::device::Connection;
use super::games::LiveGames;
use super::interpreter::Interpreter;
use super::judges::Judges;
use super::lobby::Lobby;
use super::painter::{Painter, Wearer};
use super::poll::Poll;
use super::poll_sets::PollSets;
use super::protocol::{Act, Button, Farewell, Remark, Request, Sight};
use super::seating::{Seating, Sitter};
use super::solo::SoloDesk;
use super::tutoring::{TuitionStart, Tutoring};
use super::{Handout, Order, Really, Report, Wall, WallGame};
use crate::board::Scene;
use crate::net::Code;
use crate::rules::{Color, Position};
use crate::school::{Entry, Gathering, PupilId};
use crate::text::{Language, in_language, say};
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
    /// It is this late. All that follows happens at this time.
    Time(Instant),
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

/// What a pupil's tablet is taken up with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupation {
    Playing,
    OwnPace,
    /// It has tasks of its own, from the tutor.
    Tutored,
    /// It follows the wall, and answers its questions.
    Together,
    Solo,
    /// Its game is over, or one is on offer.
    BetweenGames,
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
    tutoring: Option<Tutoring>,
    games: LiveGames,
    solos: HashMap<PupilId, SoloDesk>,
    painter: Painter,
    interpreter: Interpreter,
    judges: Judges,
    batches: u64,
    kept: u64,
    care: Care,
    corrections: u64,
    now: Instant,
    has_news: bool,
}

impl Classroom {
    /// When the bell rings, the room wants [`Input::Judged`].
    pub fn new(gathering: Gathering, code: Code, bell: Bell) -> Classroom {
        let mut room = Classroom {
            code,
            seating: Seating::new(gathering.clone()),
            lobby_turn: rand::random(),
            wall: Wall {
                scene: Scene::new(Position::empty(), Color::White),
                words: String::new(),
                question: None,
                game: None,
            },
            poll: None,
            poll_sets: PollSets::default(),
            desks: None,
            tutoring: None,
            games: LiveGames::default(),
            solos: HashMap::new(),
            painter: Painter::default(),
            interpreter: Interpreter::default(),
            judges: Judges::new(bell),
            batches: 0,
            kept: 0,
            care: Care::Waits,
            corrections: 0,
            now: Instant::now(),
            has_news: true,
        };
        room.note_gathering(&gathering);
        room
    }

    fn note_gathering(&mut self, gathering: &Gathering) {
        self.interpreter.learn(&gathering.languages);
        if gathering.is_of_visitors {
            self.seating.entries.push(Entry::Visitors(gathering.group));
        }
        self.seating.entries.push(Entry::Gathered(gathering.group, self.code.to_string()));
    }

    pub fn hear(&mut self, input: Input) {
        self.has_news |= !matches!(input, Input::Time(_));
        match input {
            Input::Time(now) => self.now = now,
            Input::Order(order) => self.obey(order),
            Input::Join(connection, seat, address) => {
                self.seating.join(connection, seat, address);
                if let Some(at) = self.seating.device_on(connection) {
                    self.tell_the_opponent(at);
                }
            }
            Input::Left(connection) => {
                if let Some(at) = self.seating.device_on(connection) {
                    self.seating.devices[at].connection = None;
                    self.tell_the_opponent(at);
                }
            }
            Input::Request(connection, Request { seq, turn, act }) => {
                if let Some(at) = self.seating.device_on(connection).filter(|&at| seq > self.seating.devices[at].ack) {
                    self.seating.devices[at].ack = seq;
                    self.seating.devices[at].is_behind = true;
                    in_language(self.language_at(at), || self.act(at, turn, act));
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
        self.games.catch_up(&self.seating, &mut self.judges, self.now);
        self.gather_moves();
        let mut outputs = Vec::new();
        outputs.extend(self.seating.farewells.drain(..).map(|(connection, why)| Output::Dismiss(connection, why)));
        let claims = self.seating.changed_claims();
        self.seating.entries.extend(claims);
        for at in 0..self.seating.devices.len() {
            let device = &self.seating.devices[at];
            let may_be_told = device.awaits <= self.kept || self.care == Care::GoesOnUnsaved;
            if let Some(connection) = device.connection.filter(|_| device.is_behind && may_be_told) {
                self.seating.devices[at].is_behind = false;
                outputs.push(Output::Show(connection, in_language(self.language_at(at), || self.paint(at))));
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

    /// When a flag falls, or the computer is to move.
    pub fn wake_at(&self) -> Option<Instant> {
        self.games.wake_at(self.now)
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
            boards: self.games.boards(),
            wishes: self.games.wishes(),
            corrections: self.corrections,
        }
    }

    /// Puts what the poll and the desks have to report into the next batch. Whoever did it waits for that batch.
    fn gather_facts(&mut self) {
        self.gather_moves();
        let mut facts = self.desks.as_mut().map(Desks::take_entries).unwrap_or_default();
        facts.extend(self.tutoring.iter_mut().flat_map(Tutoring::take_entries));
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

    /// Neither player is shown a move before it is on the disk.
    fn gather_moves(&mut self) {
        for (sides, change) in self.games.take_news() {
            self.has_news = true;
            for pupil in Color::ALL.into_iter().filter_map(|color| sides[color].pupil()) {
                let Some(at) = self.seating.device_of(pupil) else { continue };
                self.seating.devices[at].is_behind = true;
                if let Some(sitter) = self.seating.sitter_of(pupil).filter(|_| change.is_some()) {
                    self.seating.note_work(sitter);
                    self.seating.devices[at].awaits = self.batches + 1;
                }
            }
            self.seating.entries.extend(change.map(Entry::Club));
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Show(wall) => {
                self.show(*wall);
                self.tell_those_who_follow_the_wall();
                return;
            }
            Order::HandOut(handout) => self.hand_out(*handout),
            Order::Tutor(tuition) => {
                if tuition.start == TuitionStart::AtOnce {
                    self.desks = None;
                    self.seating.entries.push(Entry::HandedOut(None));
                }
                self.tutoring = Some(Tutoring::new(*tuition, self.seating.gathering.group));
            }
            Order::Collect => {
                self.tutoring = None;
                self.seating.entries.push(Entry::HandedOut(None));
                if let Some(desks) = &mut self.desks {
                    desks.is_out = false;
                }
            }
            Order::Play(round) => self.games.follow(round.as_deref()),
            Order::Move(game, plies, mv) => {
                self.games.teachers_move(game, plies, mv, &self.seating, self.now);
                return;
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
                self.tutoring = None;
                self.games = LiveGames::default();
                self.solos.clear();
            }
            Order::Roster(pupils) => {
                for pupil in self.seating.set_roster(pupils) {
                    self.forget_ballot(pupil);
                }
            }
            Order::Languages(codes) => {
                let earlier = std::mem::replace(&mut self.seating.gathering.languages, codes.clone());
                self.interpreter.learn(&codes);
                for &pupil in earlier.keys().chain(codes.keys()).filter(|it| earlier.get(it) != codes.get(it)) {
                    if let Some(desks) = &mut self.desks {
                        desks.clear_desk(pupil);
                    }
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

    /// A tablet has come or gone, which whoever plays against it should know.
    fn tell_the_opponent(&mut self, at: usize) {
        let opponent = self.seating.sitter(at).and_then(|sitter| self.games.opponent_of(sitter.pupil));
        if let Some(other) = opponent.and_then(|pupil| self.seating.device_of(pupil)) {
            self.seating.devices[other].is_behind = true;
        }
    }

    fn tell_everyone(&mut self) {
        for device in &mut self.seating.devices {
            device.is_behind = true;
        }
    }

    fn tell_those_who_follow_the_wall(&mut self) {
        for at in 0..self.seating.devices.len() {
            let occupation = self.seating.sitter(at).map(|sitter| self.occupation_of(sitter.pupil));
            self.seating.devices[at].is_behind |=
                !matches!(occupation, Some(Occupation::Playing | Occupation::OwnPace | Occupation::Tutored));
        }
    }

    fn occupation_of(&self, pupil: PupilId) -> Occupation {
        let has_tasks = |desks: &Desks| desks.is_for(pupil) && (desks.is_out || self.games.sits_out(pupil));
        match self.wall.game {
            _ if self.games.is_playing(pupil) => Occupation::Playing,
            _ if self.tutoring.as_ref().is_some_and(|tutoring| tutoring.is_for(pupil)) => Occupation::Tutored,
            _ if self.desks.as_ref().is_some_and(has_tasks) => Occupation::OwnPace,
            _ if self.wall.question.is_some() => Occupation::Together,
            Some(WallGame::ForOne(..)) => Occupation::Solo,
            _ if self.games.has_something_for(pupil) => Occupation::BetweenGames,
            _ => Occupation::Together,
        }
    }

    fn solo_desk(&mut self, pupil: PupilId) -> Option<&mut SoloDesk> {
        let Some(WallGame::ForOne(solo, start)) = self.wall.game else { return None };
        Some(self.solos.entry(pupil).or_insert_with(|| SoloDesk::new(solo, start)))
    }

    fn show(&mut self, wall: Wall) {
        if wall.game.is_some() && wall.game != self.wall.game {
            self.solos.clear();
        }
        self.games.offer(if let Some(WallGame::ForTwo(start)) = wall.game { Some(start) } else { None });
        match (&wall.question, &mut self.poll) {
            (Some(question), Some(poll)) if poll.question.id == question.id => poll.question = question.clone(),
            (Some(question), poll) => *poll = Some(Poll::after(poll.take(), question.clone(), wall.scene.bottom)),
            (None, _) => {}
        }
        self.wall = wall;
    }

    fn hand_out(&mut self, handout: Handout) {
        let earlier = self.desks.take().filter(|desks| desks.set == handout.live.set);
        self.tutoring.take_if(|_| earlier.is_none());
        self.desks = Some(Desks::new(handout, earlier, self.seating.gathering.group));
    }

    fn forget_ballot(&mut self, pupil: PupilId) {
        if let Some(poll) = &mut self.poll {
            poll.forget(pupil);
        }
    }

    fn correct(&mut self, claimed: PupilId, really: Really) {
        let corrections = self.seating.correct(claimed, really);
        self.corrections += 1;
        if let Some(poll) = &mut self.poll {
            poll.correct(&corrections);
        }
        if let Some(desks) = &mut self.desks {
            desks.correct(&corrections);
        }
        if let Some(tutoring) = &mut self.tutoring {
            tutoring.correct(&corrections);
        }
    }

    fn act(&mut self, at: usize, turn: u32, act: Act) {
        let Some(sitter) = self.seating.sitter(at).filter(|_| act != Act::Press { button: Button::Switch }) else {
            if turn == self.lobby_turn || self.seating.sitter(at).is_some() {
                self.seating.act(at, act);
            }
            return;
        };
        match (self.occupation_of(sitter.pupil), &mut self.desks, &mut self.poll) {
            (Occupation::Playing | Occupation::BetweenGames, ..) => {
                self.games.act(sitter.pupil, turn, act, &self.seating, self.now);
            }
            (Occupation::OwnPace, Some(desks), _)
                if let Some(tutoring) = &mut self.tutoring
                    && act == (Act::Press { button: Button::Next })
                    && desks.is_at_the_end(sitter.pupil, turn) =>
            {
                tutoring.begin(sitter, &desks.trials(sitter.pupil, tutoring.now()), &mut self.judges);
            }
            (Occupation::Tutored, ..) => {
                if let Some(tutoring) = &mut self.tutoring {
                    tutoring.act(sitter, turn, act, &mut self.judges);
                }
            }
            (Occupation::OwnPace, Some(desks), _) => desks.act(sitter, turn, act, &mut self.judges),
            (Occupation::Together, _, Some(poll)) => poll.act(sitter, turn, act, &mut self.judges),
            (Occupation::OwnPace | Occupation::Together, ..) => {}
            (Occupation::Solo, ..) => {
                if let Some(desk) = self.solo_desk(sitter.pupil) {
                    desk.act(act);
                }
            }
        }
    }

    fn take_verdicts(&mut self) {
        if self.poll.as_mut().is_some_and(|poll| poll.take_verdicts() && poll.question.is_revealed) {
            self.tell_everyone();
        }
        let mut judged = self
            .desks
            .as_mut()
            .map(|desks| desks.take_verdicts(&mut self.judges, &self.interpreter))
            .unwrap_or_default();
        if let Some(tutoring) = &mut self.tutoring {
            judged.extend(tutoring.take_replies(&mut self.judges, &self.interpreter));
        }
        for pupil in judged {
            if let Some(at) = self.seating.device_of(pupil) {
                self.seating.devices[at].is_behind = true;
            }
        }
    }

    /// The language of the pupil who is at a tablet, or is being asked who they are.
    fn language_at(&self, at: usize) -> Option<Language> {
        let pupil = match self.seating.devices[at].lobby {
            Some(Lobby::Confirming(pupil) | Lobby::Waiting(_, Some(pupil))) => pupil,
            _ => self.seating.sitter(at)?.pupil,
        };
        self.interpreter.language_of(pupil)
    }

    fn paint(&mut self, at: usize) -> String {
        let ack = self.seating.devices[at].ack;
        let seated = self.seating.sitter(at).and_then(|it| Some((it, self.seating.animal_of(it.pupil)?)));
        let Some((sitter, animal)) = seated else {
            return Painter::paint_lobby(&self.seating.lobby_sight(at), self.lobby_turn, ack);
        };
        let mut sight = self.sight(sitter);
        self.interpreter.translate(&mut sight.words);
        let wearer = if self.seating.gathering.is_of_visitors { Wearer::Visitor } else { Wearer::Member };
        self.painter.paint(&sight, animal, wearer, ack)
    }

    fn sight(&mut self, sitter: Sitter) -> Sight {
        let own = match self.occupation_of(sitter.pupil) {
            Occupation::Playing | Occupation::BetweenGames => self.games.sight(sitter.pupil, &self.seating, self.now),
            Occupation::OwnPace => self.desks.as_mut().map(|desks| {
                let mut sight = desks.sight(sitter, &mut self.judges);
                if self.tutoring.is_some() && desks.is_at_the_end(sitter.pupil, sight.turn) {
                    Tutoring::invite(&mut sight);
                }
                sight
            }),
            Occupation::Tutored => self.tutoring.as_mut().map(|tutoring| tutoring.sight(sitter, &mut self.judges)),
            Occupation::Solo => self.solo_desk(sitter.pupil).map(|desk| desk.sight()),
            Occupation::Together => {
                let poll = self.poll.as_ref().filter(|_| self.wall.question.is_some());
                poll.and_then(|poll| poll.sight(sitter.pupil, &self.wall.scene))
            }
        };
        own.unwrap_or_else(|| Sight {
            words: self.wall.words.clone(),
            ..Sight::of(self.wall.scene.clone(), Remark::plain(say!("tablet-watch")))
        })
    }
}
