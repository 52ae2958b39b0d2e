//! Asking outside engines for moves, over UCI.

use std::fmt::Write;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::budget::{Budget, StopSignal};
use super::history::read_move;
use super::invocation::{Invocation, engine_name};
use super::lines::InputLine;
use super::options::{OfferedOption, setting};
use super::process::Process;
use super::{EngineError, MoveRequest};
use crate::rules::{Move, Position, Rules};

/// How late an engine may be. A big one takes seconds to load on a school's computer.
pub const GRACE: Duration = Duration::from_secs(8);
/// How often a wait looks for the stop signal.
const POLL: Duration = Duration::from_millis(10);
/// This is far more than any engine says about one move.
const MAX_LINES: usize = 50_000;
const MAX_OPTIONS: usize = 500;
/// Each side may have an engine of its own.
const MAX_ENGINES: usize = 2;

/// The engines that are kept running between moves.
pub struct Engines {
    idle: Vec<Engine>,
    grace: Duration,
}

impl Engines {
    pub fn new(grace: Duration) -> Engines {
        Engines { idle: Vec::new(), grace }
    }

    /// An engine's move in `position`, where the request's line ends. An engine that fails or is stopped is ended,
    /// so a late answer can never be taken for the next one.
    pub fn ask(
        &mut self,
        program: &str,
        request: &MoveRequest,
        position: &Position,
        budget: &Budget,
    ) -> Result<Move, EngineError> {
        if position.contest().is_some() && position.drill().is_none() {
            return Err(EngineError::MiniGame { program: program.to_owned() });
        }
        if position.rules() != Rules::Fide {
            return Err(EngineError::BeginnerRules { program: program.to_owned() });
        }
        if !position.setup_faults().is_empty() {
            return Err(EngineError::OddPosition { program: program.to_owned() });
        }
        let engine = match self.idle.iter().position(|engine| engine.program == program) {
            Some(index) => self.idle.remove(index),
            None => self.start(program, &budget.stop)?,
        };
        // Starting the engine was on the clock too.
        let time = match request.time {
            Some(_) => budget.time.saturating_sub(budget.started.elapsed()),
            None => budget.time,
        };
        engine.process.send(&position_command(request));
        engine.process.send(&format!("go movetime {}", time.as_millis().max(1)));
        let answer = engine.wait_for("bestmove", time + self.grace, &budget.stop, |_| {})?;
        let mv = read_move(position, &answer).ok_or_else(|| EngineError::IllegalMove {
            program: program.to_owned(),
            answer: answer.chars().filter(char::is_ascii_graphic).take(12).collect(),
        })?;
        self.idle.insert(0, engine);
        self.idle.truncate(MAX_ENGINES);
        Ok(mv)
    }

    fn start(&self, program: &str, stop: &StopSignal) -> Result<Engine, EngineError> {
        let program = program.to_owned();
        let Invocation { file, arguments, options } = Invocation::of(&program)?;
        let engine = match Process::start(&file, &arguments) {
            Ok(process) => Engine { program, process },
            Err(error) => return Err(EngineError::CannotStart { program, reason: error.kind().to_string() }),
        };
        engine.process.send("uci");
        let mut offered = Vec::new();
        let greeting = engine.wait_for("uciok", self.grace, stop, |line| {
            if offered.len() < MAX_OPTIONS
                && let Some(option) = OfferedOption::read(line)
            {
                offered.push(option);
            }
        });
        greeting.map_err(|error| match error {
            EngineError::Silent { program } | EngineError::Exited { program } => EngineError::NotUci { program },
            other => other,
        })?;
        for (name, value) in options {
            engine.process.send(&setting(engine_name(&engine.program), &offered, name, value)?);
        }
        engine.process.send("ucinewgame");
        engine.process.send("isready");
        engine.wait_for("readyok", self.grace, stop, |_| {})?;
        Ok(engine)
    }
}

struct Engine {
    program: String,
    process: Process,
}

impl Engine {
    /// Waits for a line that starts with `keyword`, and gives the word after it.
    fn wait_for(
        &self,
        keyword: &str,
        patience: Duration,
        stop: &StopSignal,
        mut on_other_line: impl FnMut(&str),
    ) -> Result<String, EngineError> {
        let program = self.program.clone();
        let started = Instant::now();
        let mut lines = 0;
        while started.elapsed() < patience && !stop.is_raised() {
            match self.process.output.recv_timeout(POLL) {
                Ok(InputLine::Text(line)) if lines < MAX_LINES => {
                    let mut words = line.split_whitespace();
                    if words.next() == Some(keyword) {
                        return Ok(words.next().unwrap_or_default().to_owned());
                    }
                    on_other_line(&line);
                    lines += 1;
                }
                Ok(_) => return Err(EngineError::Flooded { program }),
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Exited { program }),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(EngineError::Silent { program })
    }
}

/// Tells the game since its last null move or impossible position, either of which can crash an engine.
pub fn position_command(request: &MoveRequest) -> String {
    let mut first = request.start;
    let mut position = request.start;
    let mut moves = String::new();
    for &mv in &request.line {
        let is_possible = position.setup_faults().is_empty();
        position = mv.map_or_else(|| position.after_pass(), |mv| position.after(mv));
        if is_possible && let Some(mv) = mv {
            let _ = write!(moves, " {mv}");
        } else {
            first = position;
            moves.clear();
        }
    }
    format!("position fen {first}{}{moves}", if moves.is_empty() { "" } else { " moves" })
}
