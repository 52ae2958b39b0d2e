//! A class without sockets. A [`Room`] plays its tablets, which are known by their numbers.

mod door;
mod games;
mod keeping;
mod languages;
mod own_pace;
mod seats;
mod sockets;
mod together;
mod tutoring;
mod visitors;

use std::cell::RefCell;
use std::collections::HashMap;
use std::net::IpAddr;
use std::rc::Rc;
use std::sync::{Arc, mpsc};

use serde_json::{Value, json};

use super::device::Connection;
use super::protocol::Farewell;
use super::room::{Classroom, Input, Output};
use super::*;
use crate::game::NodeId;
use crate::rules::Color;
use crate::school::{Effort, Entry, Fact, GroupId, LiveHandout, School, SetKind, Standing};
use crate::teach::lesson::Page;
use crate::testing::record;
use crate::work::{Bell, Work};

const BACK_RANK: &str = "[FEN \"6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w\"][Task \"mate 1\"] *";
const LADDER: &str = "[FEN \"7k/8/8/8/8/8/R7/1R4K1 w\"][Task \"mate 2\"] *";
const KNIGHT: &str = "[FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";

pub struct Room {
    class: Classroom,
    now: std::time::Instant,
    connections: u64,
    tablets: HashMap<usize, Tablet>,
    /// The judge's work, while it is being held up.
    held: Option<Vec<Work>>,
    /// All that the room has asked to have stored.
    entries: Vec<Entry>,
    records: Records,
    receipts: (mpsc::Sender<u64>, mpsc::Receiver<u64>),
}

/// What becomes of the room's facts.
enum Records {
    KeptAtOnce,
    /// No batch is confirmed, unless the test does so.
    Stalled,
    Real(Rc<RefCell<School>>),
}

struct Tablet {
    connection: Connection,
    seq: u64,
    state: Value,
    farewell: Option<Farewell>,
}

/// A group whose pupils have the numbers of their animals for ids.
fn group_of(pupils: u32) -> Gathering {
    let pupils = (0..pupils).map(|number| (PupilId(number.into()), Animal(number))).collect();
    Gathering { group: GroupId(7), is_of_visitors: false, pupils, ..Gathering::of_visitors() }
}

fn exercise(pgn: &str) -> Assignment {
    let record = Arc::new(record(pgn));
    let exercise = Exercise::of(&record, &Page::of(&record).task, NodeId::ROOT).unwrap().unwrap();
    Assignment { page: 1, record, start: NodeId::ROOT, exercise }
}

fn wall(pgn: &str, id: u32, is_revealed: bool) -> Order {
    let exercise = exercise(pgn).exercise;
    let scene = Scene::new(*exercise.position(), Color::White);
    let question =
        Some(WallQuestion { id, exercise, words: String::new(), source: QuestionSource::default(), is_revealed });
    Order::Show(Box::new(Wall { scene, words: String::new(), question, game: None }))
}

fn handout(pages: &[&str]) -> Order {
    let tasks: Vec<_> = (1..).zip(pages).map(|(page, pgn)| Assignment { page, ..exercise(pgn) }).collect();
    let live = LiveHandout { set: SetId(1), pages: String::new(), lesson: None };
    Order::HandOut(Box::new(Handout {
        live,
        kind: SetKind::Handout,
        title: String::new(),
        tasks: tasks.into(),
        own_tasks: std::collections::BTreeMap::new(),
        earlier: std::collections::BTreeMap::new(),
    }))
}

impl Room {
    fn new(gathering: Gathering) -> Room {
        Room {
            class: Classroom::new(gathering, "123456".parse().unwrap(), Bell::new(|| {})),
            now: std::time::Instant::now(),
            connections: 0,
            tablets: HashMap::new(),
            held: None,
            entries: Vec::new(),
            records: Records::KeptAtOnce,
            receipts: mpsc::channel(),
        }
    }

    pub fn opened(opening: Opening, school: Rc<RefCell<School>>) -> Room {
        let class = Classroom::new(opening.gathering.clone(), opening.code, Bell::new(|| {}));
        Room { class, records: Records::Real(school), ..Room::new(opening.gathering) }
    }

    /// A group in which each pupil has claimed their own animal, on the tablet of the same number.
    fn of(pupils: usize) -> Room {
        let mut room = Room::new(group_of(pupils as u32));
        for tablet in 0..pupils {
            room.join(tablet).claim(tablet, tablet);
        }
        room
    }

    fn hear(&mut self, input: Input) -> &mut Room {
        self.class.hear(input);
        let mut outputs = self.class.take_outputs();
        outputs.sort_by_key(|output| matches!(output, Output::Judge(_)));
        for output in outputs {
            let mut tablets = self.tablets.values_mut();
            let mut at = |connection| tablets.find(|it| it.connection == connection);
            match output {
                Output::Show(to, state) => at(to).unwrap().state = serde_json::from_str(&state).unwrap(),
                Output::Dismiss(to, why) => {
                    if let Some(tablet) = at(to) {
                        tablet.farewell = Some(why);
                    }
                }
                Output::Judge(work) if let Some(held) = &mut self.held => held.push(work),
                Output::Judge(work) => {
                    work.run();
                    self.hear(Input::Judged);
                }
                Output::Keep(entries, batch) => self.keep(entries, batch),
            }
        }
        self.take_receipts()
    }

    fn keep(&mut self, entries: Vec<Entry>, batch: u64) {
        let receipts = self.receipts.0.clone();
        self.entries.extend(entries.clone());
        match &self.records {
            Records::KeptAtOnce => receipts.send(batch).unwrap(),
            Records::Stalled => {}
            Records::Real(school) => {
                let mut school = school.borrow_mut();
                school.note(entries);
                school.when_written(move || receipts.send(batch).unwrap_or_default());
                school.commit();
            }
        }
    }

    pub fn take_receipts(&mut self) -> &mut Room {
        match self.receipts.1.try_iter().last() {
            Some(batch) => self.hear(Input::Kept(batch)),
            None => self,
        }
    }

    /// The facts that the room has reported of a pupil.
    fn facts(&self, pupil: i64) -> Vec<&Fact> {
        let of_pupil = |entry| {
            if let &Entry::Did(PupilId(id), _, ref done) = entry {
                Some(&done.fact).filter(|_| id == pupil)
            } else {
                None
            }
        };
        self.entries.iter().filter_map(of_pupil).collect()
    }

    fn standings(&self, pupil: i64, tasks: usize) -> Vec<Standing> {
        Effort::at_each(tasks, self.facts(pupil)).iter().map(|effort| effort.standing()).collect()
    }

    pub fn hold_the_judge(&mut self) -> &mut Room {
        self.held = Some(Vec::new());
        self
    }

    pub fn let_the_judge_work(&mut self) -> &mut Room {
        for work in self.held.take().unwrap() {
            work.run();
        }
        self.hear(Input::Judged)
    }

    /// Lets time pass, and wakes the room only when it has asked to be woken.
    pub fn wait(&mut self, seconds: u64) -> &mut Room {
        self.now += std::time::Duration::from_secs(seconds);
        while let Some(wake) = self.class.wake_at().filter(|&wake| wake <= self.now) {
            self.hear(Input::Time(wake));
            assert_ne!(self.class.wake_at(), Some(wake), "the room would spin");
        }
        self.hear(Input::Time(self.now))
    }

    pub fn order(&mut self, order: Order) -> &mut Room {
        self.hear(Input::Order(order))
    }

    pub fn join(&mut self, tablet: usize) -> &mut Room {
        self.join_with(tablet, &format!("seat-{tablet:016}"), [192, 0, (tablet / 256) as u8, tablet as u8].into())
    }

    fn join_with(&mut self, tablet: usize, seat: &str, address: IpAddr) -> &mut Room {
        self.connections += 1;
        let connection = Connection(self.connections);
        let seq = self.tablets.get(&tablet).map_or(0, |it| it.seq);
        self.tablets.insert(tablet, Tablet { connection, seq, state: Value::Null, farewell: None });
        self.hear(Input::Join(connection, seat.into(), address))
    }

    fn leave(&mut self, tablet: usize) -> &mut Room {
        self.hear(Input::Left(self.tablets[&tablet].connection))
    }

    fn send(&mut self, tablet: usize, request: Value) -> &mut Room {
        self.hear(Input::Request(self.tablets[&tablet].connection, serde_json::from_value(request).unwrap()))
    }

    fn act(&mut self, tablet: usize, mut request: Value) -> &mut Room {
        let Tablet { seq, state, .. } = self.tablets.get_mut(&tablet).unwrap();
        *seq += 1;
        request["seq"] = json!(*seq);
        request["turn"] = state["turn"].clone();
        self.send(tablet, request)
    }

    /// Taps an animal, and confirms it.
    pub fn claim(&mut self, tablet: usize, animal: usize) -> &mut Room {
        self.act(tablet, json!({ "act": "choose", "animal": animal })).press(tablet, "yes")
    }

    /// Taps each square in a list such as "e2 e4".
    pub fn tap(&mut self, tablet: usize, squares: &str) -> &mut Room {
        squares.split(' ').fold(self, |room, square| room.act(tablet, json!({ "act": "tap", "square": square })))
    }

    pub fn press(&mut self, tablet: usize, button: &str) -> &mut Room {
        self.act(tablet, json!({ "act": "press", "button": button }))
    }

    pub fn report(&mut self) -> Report {
        self.class.take_report()
    }

    fn tally(&mut self) -> Tally {
        self.report().tally.unwrap()
    }

    pub fn state(&self, tablet: usize) -> &Value {
        &self.tablets[&tablet].state
    }

    /// Looks through all that the tablet was last sent.
    #[track_caller]
    pub fn shows(&mut self, tablet: usize, words: &str) -> &mut Room {
        let state = self.state(tablet);
        assert!(state.to_string().contains(words), "wanted {words:?} beside {} {}", state["prompt"], state["remark"]);
        self
    }
}
