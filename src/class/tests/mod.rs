//! A class without sockets. A [`Room`] plays its tablets, which are known by their numbers.

mod door;
mod own_pace;
mod seats;
mod sockets;
mod together;

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::protocol::Farewell;
use super::room::{Classroom, Connection, Input, Output};
use super::*;
use crate::game::NodeId;
use crate::rules::Color;
use crate::store::{SetTask, Standing};
use crate::teach::lesson::Page;
use crate::testing::record;
use crate::work::{Bell, Work};

const BACK_RANK: &str = "[FEN \"6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w\"][Task \"mate 1\"] *";
const LADDER: &str = "[FEN \"7k/8/8/8/8/8/R7/1R4K1 w\"][Task \"mate 2\"] *";
const KNIGHT: &str = "[FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";

pub struct Room {
    class: Classroom,
    connections: u64,
    tablets: HashMap<usize, Tablet>,
    /// The judge's work, while it is being held up.
    held: Option<Vec<Work>>,
}

struct Tablet {
    connection: Connection,
    seq: u64,
    state: Value,
    farewell: Option<Farewell>,
}

fn roll() -> Roll {
    Roll { class: 7, code: "123456".into(), next: 0, pupils: Vec::new() }
}

fn exercise(pgn: &str) -> Assignment {
    let record = Arc::new(record(pgn));
    let exercise = Exercise::of(&record, &Page::of(&record).task, NodeId::ROOT).unwrap().unwrap();
    Assignment { page: 1, record, start: NodeId::ROOT, exercise }
}

fn wall(pgn: &str, id: u32, is_revealed: bool) -> Order {
    let exercise = exercise(pgn).exercise;
    let scene = Scene::new(*exercise.position(), Color::White);
    let question = Some(WallQuestion { id, exercise, words: String::new(), is_revealed });
    Order::Show(Box::new(Wall { scene, words: String::new(), caption: String::new(), question }))
}

fn handout(pages: &[&str]) -> Order {
    let tasks: Vec<_> = (1..).zip(pages).map(|(page, pgn)| Assignment { page, ..exercise(pgn) }).collect();
    let set = tasks.iter().map(|it| SetTask { page: it.page, fen: it.exercise.position().to_string() }).collect();
    Order::HandOut(
        tasks.into(),
        Results { id: 1, class: 7, title: String::new(), date: String::new(), tasks: set, rows: Vec::new() },
    )
}

impl Room {
    pub fn new(roll: Roll) -> Room {
        Room { class: Classroom::new(roll, 0, Bell::new(|| {})), connections: 0, tablets: HashMap::new(), held: None }
    }

    fn of(pupils: usize) -> Room {
        let mut room = Room::new(roll());
        for tablet in 0..pupils {
            room.join(tablet);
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
            }
        }
        self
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

    pub fn order(&mut self, order: Order) -> &mut Room {
        self.hear(Input::Order(order))
    }

    pub fn join(&mut self, tablet: usize) -> &mut Room {
        self.join_with(tablet, &format!("seat-{tablet:016}"))
    }

    fn join_with(&mut self, tablet: usize, seat: &str) -> &mut Room {
        self.connections += 1;
        let connection = Connection(self.connections);
        let seq = self.tablets.get(&tablet).map_or(0, |it| it.seq);
        self.tablets.insert(tablet, Tablet { connection, seq, state: Value::Null, farewell: None });
        self.hear(Input::Join(connection, seat.into()))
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

fn standings(results: &Results, row: usize) -> Vec<Standing> {
    results.rows[row].efforts.iter().map(|effort| effort.standing()).collect()
}

#[test]
fn version_1_of_the_protocol_is_still_spoken() {
    let mut room = Room::new(roll());
    room.order(wall(BACK_RANK, 5, false)).join(0);
    for line in include_str!("../../../tests/formats/class-protocol-v1.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        if sample.get("act").is_some() {
            room.send(0, sample);
        } else if sample.get("farewell").is_some() {
            assert_eq!(serde_json::from_str::<Value>(&Farewell::Over.to_json()).unwrap(), sample);
        } else {
            for (key, value) in sample.as_object().unwrap() {
                assert_eq!(&room.state(0)[key], value, "{key}");
            }
        }
    }
    assert_eq!(room.tally().right, 1);
}
