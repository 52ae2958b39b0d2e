//! Our own players as a UCI engine.

use std::io::{self, BufRead, Write};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::budget::StopSignal;
use super::deepen::FinishedDepth;
use super::history::PositionHistory;
use super::lines::{InputLine, read_line};
use super::score::plies_to_end;
use super::skill::Skill;
use super::uci_command::{AnswerTime, Go, UciCommand};
use super::{Computer, OwnPlayer};
use crate::rules::Position;

/// Speaks UCI until `quit` or the end of the input.
pub fn serve(mut input: impl BufRead, output: impl Write + Send, player: OwnPlayer, seed: u64) -> io::Result<()> {
    let output = UciOutput(Mutex::new(output));
    thread::scope(|scope| {
        let game = Some(PositionHistory::new(Position::start()));
        let mut server = UciServer { scope, output: &output, player, seed, game, thinking: None };
        let result = server.listen(&mut input);
        server.stop().and(result)
    })
}

/// Both threads write here, a whole line at a time.
struct UciOutput<W>(Mutex<W>);

impl<W: Write> UciOutput<W> {
    fn say(&self, line: &str) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{line}")?;
        output.flush()
    }

    fn complain(&self, reason: &str) -> io::Result<()> {
        self.say(&format!("info string {reason}"))
    }
}

struct RunningSearch<'scope> {
    thread: ScopedJoinHandle<'scope, io::Result<()>>,
    stop: StopSignal,
    answer: AnswerTime,
}

struct UciServer<'scope, 'env, W> {
    scope: &'scope Scope<'scope, 'env>,
    output: &'env UciOutput<W>,
    player: OwnPlayer,
    seed: u64,
    /// The game to move in. It is `None` after a refused position, so that no move is given for the wrong board.
    game: Option<PositionHistory>,
    thinking: Option<RunningSearch<'scope>>,
}

impl<W: Write + Send> UciServer<'_, '_, W> {
    fn listen(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        while let Some(line) = read_line(input) {
            let InputLine::Text(line) = line else {
                input.skip_until(b'\n')?;
                self.set_game(Err("the line is too long".into()))?;
                continue;
            };
            match UciCommand::parse(&line) {
                Some(UciCommand::Uci) => self.introduce()?,
                Some(UciCommand::IsReady) => self.output.say("readyok")?,
                Some(UciCommand::NewGame) => self.set_game(Ok(PositionHistory::new(Position::start())))?,
                Some(UciCommand::SetOption { name, value }) => self.set_option(&name, &value)?,
                Some(UciCommand::Position(game)) => self.set_game(game)?,
                Some(UciCommand::Go(go)) => self.go(&go)?,
                Some(UciCommand::Stop) => self.stop()?,
                Some(UciCommand::Quit) => return Ok(()),
                None => {}
            }
        }
        // `echo go depth 8 | demoboard uci` deserves its whole answer.
        self.thinking.take_if(|thinking| thinking.answer == AnswerTime::WhenDone).map_or(Ok(()), RunningSearch::finish)
    }

    fn introduce(&self) -> io::Result<()> {
        let player = Computer::from(self.player);
        let players: String = Computer::built_in().map(|player| format!(" var {player}")).collect();
        self.output.say(concat!("id name Demoboard ", env!("CARGO_PKG_VERSION")))?;
        self.output.say("id author the Demoboard authors")?;
        self.output.say(&format!("option name Player type combo default {player}{players}"))?;
        self.output.say(&format!("option name Seed type string default {}", self.seed))?;
        self.output.say("uciok")
    }

    fn set_option(&mut self, name: &str, value: &str) -> io::Result<()> {
        match (name, value.to_lowercase().parse(), value.parse()) {
            ("player", Ok(player), _) => self.player = player,
            ("seed", _, Ok(seed)) => self.seed = seed,
            _ => return self.output.complain("the options are Player (random, level1 to level5) and Seed (a number)"),
        }
        Ok(())
    }

    fn set_game(&mut self, game: Result<PositionHistory, String>) -> io::Result<()> {
        let told = game.as_ref().map_or_else(|reason| self.output.complain(reason), |_| Ok(()));
        self.game = game.ok();
        told
    }

    fn go(&mut self, go: &Go) -> io::Result<()> {
        self.stop()?;
        let Some(game) = self.game.clone() else { return self.output.say("bestmove 0000") };
        let output = self.output;
        let seed = self.seed;
        let skill = match self.player {
            OwnPlayer::Random => Skill::RANDOM,
            OwnPlayer::Level(level) => Skill::of(level),
        };
        let stop = StopSignal::default();
        let answer = go.answer();
        let budget = go.budget(game.position.turn(), stop.clone());
        let thread = thread::Builder::new().spawn_scoped(self.scope, move || {
            let stop = budget.stop.clone();
            // With nobody listening, there is no point in going on.
            let report = |progress| output.say(&info(progress)).unwrap_or_else(|_| stop.raise());
            let best = skill.choose(&game, seed, budget, report);
            while answer == AnswerTime::OnStop && !stop.is_raised() {
                thread::park();
            }
            output.say(&best.map_or("bestmove 0000".into(), |mv| format!("bestmove {mv}")))
        })?;
        self.thinking = Some(RunningSearch { thread, stop, answer });
        Ok(())
    }

    fn stop(&mut self) -> io::Result<()> {
        let Some(thinking) = self.thinking.take() else { return Ok(()) };
        thinking.stop.raise();
        thinking.thread.thread().unpark();
        thinking.finish()
    }
}

impl RunningSearch<'_> {
    fn finish(self) -> io::Result<()> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn info(FinishedDepth { depth, score, best, nodes, time }: FinishedDepth) -> String {
    let score = match plies_to_end(score) {
        Some(plies) => format!("mate {}", score.signum() * ((plies + 1) / 2)),
        None => format!("cp {score}"),
    };
    format!("info depth {depth} score {score} nodes {nodes} time {} pv {best}", time.as_millis())
}
