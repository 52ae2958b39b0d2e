//! Simulated pupils against the real window: how soon a question reaches them, that each answer counts once, and memory.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;
use tungstenite::{Message, WebSocket};

use crate::harness::Window;
use crate::screen::Screen;
use crate::stalls::StallWatch;
use crate::{percentile, resident_megabytes, users_desktop};

const QUESTIONS: usize = 200;
/// How often the wall's tally is read, since that takes longer than a question.
const QUESTIONS_A_TALLY: usize = 20;
/// The pause that keeps a pupil below the server's limit of twenty messages a second.
const BETWEEN_QUESTIONS: Duration = Duration::from_millis(120);

#[derive(Deserialize)]
struct State {
    ack: u64,
    turn: u32,
}

/// When a question came, and how many bytes it had.
type Arrival = (Instant, usize);

pub struct Pupil {
    address: String,
    number: u64,
    socket: WebSocket<TcpStream>,
}

impl Pupil {
    pub fn join(address: String, number: u64) -> Pupil {
        let stream = TcpStream::connect(&address).unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/123456/socket?protocol=2&seat={number:032}");
        Pupil { socket: tungstenite::client(url, stream).unwrap().0, address, number }
    }

    fn wait_for(&mut self, is_wanted: impl Fn(&State) -> bool) -> Option<(State, Instant, String)> {
        loop {
            let message = self.socket.read().ok()?;
            let came = Instant::now();
            let text = message.to_text().ok()?;
            let state = serde_json::from_str(text).ok()?;
            if is_wanted(&state) {
                return Some((state, came, text.into()));
            }
        }
    }

    /// Answers a question. A tap that was lost, or done twice, would leave b3 without its guess.
    fn answer(&mut self, seq: u64, turn: u32) -> Option<()> {
        let tap = json!({ "seq": seq - 1, "turn": turn, "act": "tap", "square": "b3" });
        let done = json!({ "seq": seq, "turn": turn, "act": "press", "button": "done" });
        [tap, done].iter().try_for_each(|request| self.socket.send(Message::text(request.to_string())).ok())
    }

    /// Waits for a question, and answers it with a move.
    pub fn choose_move(&mut self, from: &str, to: &str) -> Option<()> {
        let turn = self.wait_for(|state| state.turn != 0)?.0.turn;
        let drag = json!({ "seq": 1, "turn": turn, "act": "drag", "from": from, "to": to });
        self.socket.send(Message::text(drag.to_string())).ok()?;
        self.wait_for(|state| state.ack == 1).map(|_| ())
    }

    /// Gives the first state that has these words, and when it came.
    pub fn wait_to_read(&mut self, words: &str) -> Option<(Instant, String)> {
        loop {
            let (_, came, text) = self.wait_for(|_| true)?;
            if text.contains(words) {
                return Some((came, text));
            }
        }
    }

    /// Takes an animal of the group.
    pub fn claim(&mut self) -> Option<()> {
        let turn = self.wait_for(|_| true)?.0.turn;
        self.request(json!({ "seq": 1, "turn": turn, "act": "choose", "animal": self.number }))?;
        self.request(json!({ "seq": 2, "turn": turn, "act": "press", "button": "yes" })).map(|_| ())
    }

    /// Sends a request, and gives the turn of the state that confirms it.
    pub fn request(&mut self, request: serde_json::Value) -> Option<u32> {
        self.socket.send(Message::text(request.to_string())).ok()?;
        self.wait_for(|state| request["seq"] == state.ack).map(|(state, ..)| state.turn)
    }

    /// Goes through a handout of tasks that ask where the knight on a1 may go, with a slip now and then. It gives the
    /// milliseconds until each tap was confirmed.
    pub fn work_through(&mut self, tasks: u64, between_taps: Duration) -> Option<Vec<f64>> {
        let mut turn = loop {
            let (state, _, text) = self.wait_for(|_| true)?;
            if text.contains("Skip") {
                break state.turn;
            }
        };
        let mut seq = 2;
        let mut waits = Vec::new();
        sleep(between_taps * self.number as u32 / 200);
        for task in 0..tasks {
            let slip = (task + self.number).is_multiple_of(3).then_some("b2");
            for square in slip.into_iter().chain(["b3", "c2"]) {
                sleep(between_taps);
                seq += 1;
                let sent = Instant::now();
                self.request(json!({ "seq": seq, "turn": turn, "act": "tap", "square": square }))?;
                waits.push(milliseconds(sent.elapsed()));
            }
            seq += 1;
            turn = self.request(json!({ "seq": seq, "turn": turn, "act": "press", "button": "next" }))?;
        }
        Some(waits)
    }

    fn work(mut self, arrivals: &Sender<Arrival>) -> Option<()> {
        let mut turn = 0;
        for question in 1.. {
            let (state, came, text) = self.wait_for(|state| state.turn != turn && state.turn != 0)?;
            turn = state.turn;
            // A child looks before answering, and so leaves the two cores to the wall meanwhile.
            sleep(BETWEEN_QUESTIONS);
            self.answer(2 * question, turn)?;
            if (question + self.number).is_multiple_of(10) {
                self = Pupil::join(self.address.clone(), self.number);
                self.answer(2 * question, turn)?;
            }
            assert!(self.wait_for(|state| state.ack == 2 * question)?.2.contains("b3, empty, guessed"));
            arrivals.send((came, text.len())).ok()?;
        }
        None
    }
}

/// The peer: one thread that writes the same number of bytes to as many bare sockets.
pub struct BareSockets(Vec<TcpStream>, Receiver<Instant>, Vec<u8>);

impl BareSockets {
    pub fn new(count: usize, bytes: usize) -> BareSockets {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (tell, arrivals) = channel();
        let connect = |_| {
            let mut stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
            let tell = tell.clone();
            let mut message = vec![0; bytes];
            spawn(move || while stream.read_exact(&mut message).is_ok() && tell.send(Instant::now()).is_ok() {});
            listener.accept().unwrap().0
        };
        BareSockets((0..count).map(connect).collect(), arrivals, vec![0; bytes])
    }

    pub fn delays(&mut self) -> Vec<f64> {
        let sent = Instant::now();
        for stream in &mut self.0 {
            stream.write_all(&self.2).unwrap();
        }
        self.1.iter().take(self.0.len()).map(|came| milliseconds(came - sent)).collect()
    }
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub fn run() {
    for pupils in [30, 200] {
        teach(pupils);
    }
}

fn teach(pupils: usize) {
    let desktop = users_desktop(1280, 1024);
    let pages =
        "[FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *\n\n[FEN \"8/8/8/8/8/8/8/2N5 w\"][Task \"moves c1\"] *\n\n";
    let lesson = format!("[Event \"Welcome\"] *\n\n{}", pages.repeat(QUESTIONS / 2));
    std::fs::write(desktop.path("long.pgn"), lesson).unwrap();
    let window = Window::open_on(desktop, &["long.pgn", "--mode=lessons", "--class=127.0.0.1:0", "--code=123456"]);
    let address = window.says("127.0.0.1:").split('/').next().unwrap().to_owned();
    window.press("Start");
    let screen = Screen::of(&window.desktop);
    let (tell, arrivals) = channel();
    for number in 0..pupils {
        let pupil = Pupil::join(address.clone(), number as u64);
        let tell = tell.clone();
        spawn(move || pupil.work(&tell));
    }
    window.shows(&format!("{pupils} pupils are here"));
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    let mut peer = None;
    let mut memory = Vec::new();
    let watch = StallWatch::start(&window);
    for question in 1..=QUESTIONS {
        let asked = screen.page_down();
        let came: Vec<Arrival> = (0..pupils).map(|_| arrivals.recv_timeout(Duration::from_secs(20)).unwrap()).collect();
        ours.extend(came.iter().map(|(time, _)| milliseconds(*time - asked)));
        let is_read = question.is_multiple_of(QUESTIONS_A_TALLY);
        if is_read {
            window.shows(&format!("{pupils} of {pupils} have answered"));
            theirs.extend(peer.get_or_insert_with(|| BareSockets::new(pupils, came[0].1)).delays());
        }
        screen.page_down();
        sleep(BETWEEN_QUESTIONS);
        if is_read {
            window.shows(&format!("b3, empty, marked, right, chosen by {pupils}"));
        }
        if question.is_multiple_of(100) {
            memory.push(format!("{:.1}", resident_megabytes(window.process_id())));
        }
    }
    let [median, ours, theirs] = [percentile(&ours, 0.5), percentile(&ours, 0.95), percentile(&theirs, 0.95)];
    println!(
        "{pupils} pupils: half within {median:.1} ms, 95% within {ours:.1} ms; bare sockets {theirs:.1} ms ({:.0}x)",
        ours / theirs
    );
    println!(
        "  each of {} answers counted once; MB after each 100 questions: {}",
        pupils * QUESTIONS,
        memory.join(", ")
    );
    println!("  {}", watch.finish());
}
