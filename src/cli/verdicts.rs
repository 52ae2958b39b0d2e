//! `try` and `mistakes`: the judge's verdict on one move, and on all the moves that tempt.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;

use super::files::for_each_game;
use super::lesson::json;
use super::pages::{Doubts, PageArgs};
use super::position::BoardArgs;
use super::{CliResult, Failure, tell};
use crate::game::Record;
use crate::rules::Move;
use crate::teach::judge::{ClaimKind, Finding, Verdict};
use crate::teach::lesson::{Attempt, Exercise, Page, Task, TaskFault, judge, tempting_moves};
use crate::text::moves::{self, san};
use crate::text::{Reason, say};

#[derive(Debug, clap::Args)]
pub struct TryArgs {
    #[arg(long, help = say!("help-try-json"))]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, required_unless_present = "lesson", help = say!("help-try-task"))]
    task: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["task", "fen"], help = say!("help-try-lesson"))]
    lesson: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "lesson", help = say!("help-try-page"))]
    page: Option<NonZeroUsize>,
    #[command(flatten)]
    pages: PageArgs,
    #[arg(value_name = "MOVE", required = true, help = say!("help-try-move"))]
    answers: Vec<String>,
}

#[derive(Debug, clap::Args)]
pub struct MistakesArgs {
    #[arg(long, help = say!("help-mistakes-json"))]
    json: bool,
    #[arg(long, value_name = "N", default_value_t = 0, help = say!("help-mistakes-others"))]
    others: u8,
    #[arg(long, value_name = "N", default_value_t = 0, help = say!("help-mistakes-seed"))]
    seed: u64,
    #[command(flatten)]
    pages: PageArgs,
    #[arg(help = say!("help-any-file"))]
    file: PathBuf,
}

/// What `try` prints. The names of the fields are a contract.
#[derive(Serialize)]
struct TryLine {
    right: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<String>,
    text: String,
    #[serde(flatten)]
    grounds: Option<Grounds>,
}

/// What is claimed of a move that is not right, and how that is proved.
#[derive(Serialize)]
struct Grounds {
    claim: ClaimKind,
    proof: Vec<String>,
    points: i32,
}

/// One line of `mistakes`. The names of the fields are a contract.
#[derive(Serialize)]
struct MistakeLine {
    page: usize,
    task: String,
    fen: String,
    answer: Option<String>,
    #[serde(rename = "move")]
    tried: String,
    #[serde(flatten)]
    verdict: TryLine,
}

impl TryLine {
    fn of(verdict: &Verdict, points: i32) -> TryLine {
        let proof: Vec<String> = verdict.proof.iter().map(Move::to_string).collect();
        TryLine {
            right: verdict.is_right(),
            reply: proof.first().cloned(),
            text: verdict.say(),
            grounds: verdict.claim().map(|claim| Grounds { claim, proof, points }),
        }
    }
}

pub fn try_move(args: &TryArgs) -> CliResult {
    let line = match (&args.lesson, &args.answers[..]) {
        (Some(file), answers) => {
            let number = args.page.map_or(1, NonZeroUsize::get);
            on_page(read_page(file, number, &args.pages)?, number, answers)?
        }
        (None, [answer]) => {
            let task: Task = args.task.as_deref().unwrap_or_default().parse().map_err(Failure::refused)?;
            let (verdict, points) =
                judge(&args.board.position()?, &task, answer, moves::read).map_err(Failure::refused)?;
            TryLine::of(&verdict, points)
        }
        (None, _) => return Err(Failure::Refused(say!("try-one-move"))),
    };
    writeln!(io::stdout(), "{}", if args.json { json(&line)? } else { line.text })?;
    Ok(if line.right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn exercise_of(record: Record) -> Result<Option<Exercise>, TaskFault> {
    let record = Arc::new(record);
    let Page { task, start, .. } = Page::of(&record);
    Exercise::of(&record, &task, start)
}

fn read_page(file: &Path, number: usize, args: &PageArgs) -> Result<Record, Failure> {
    let mut found = None;
    let mut pages = 0;
    for_each_game(file, |page, reading| {
        pages = page;
        if page == number {
            found = Some(reading);
        }
        Ok(())
    })?;
    let reading =
        found.ok_or_else(|| Failure::of_file(file, &say!("paper-no-such-page", number = number, pages = pages)))?;
    let mut doubts = Doubts::default();
    let record = args.take(number, reading.map_err(|fault| Failure::of_file(file, &fault.say()))?, &mut doubts);
    doubts.tell();
    Ok(record)
}

/// Plays the pupil's answers with the replies between them, and judges the last.
fn on_page(record: Record, number: usize, answers: &[String]) -> Result<TryLine, Failure> {
    let exercise = exercise_of(record).map_err(Failure::refused)?;
    let mut exercise = exercise.ok_or_else(|| Failure::Refused(say!("try-nothing-to-solve", number = number)))?;
    let mut judged: Option<(&String, TryLine)> = None;
    for answer in answers {
        if let Some((earlier, line)) = judged.filter(|(_, line)| !line.right) {
            return Err(Failure::Refused(say!("try-earlier-is-wrong", name = earlier, reason = line.text)));
        }
        let line = match &mut exercise {
            Exercise::Pick(question) if let Ok(square) = answer.to_lowercase().parse() => {
                TryLine::of(&question.judge(square), 0)
            }
            Exercise::Pick(question) => TryLine::of(
                &judge(&question.position, &question.task, answer, moves::read).map_err(Failure::refused)?.0,
                0,
            ),
            Exercise::Move(attempt) if attempt.is_solved() => {
                return Err(Failure::Refused(say!("try-solved-already", name = answer)));
            }
            Exercise::Move(attempt) => play(attempt, answer).map_err(Failure::refused)?,
        };
        judged = Some((answer, line));
    }
    judged.map(|(_, line)| line).ok_or_else(|| Failure::Refused(say!("try-one-move")))
}

/// Judges a typed move. After a right one, the attempt goes on.
fn play(attempt: &mut Attempt, answer: &str) -> Result<TryLine, TaskFault> {
    let mv = match moves::read(&attempt.position, answer) {
        Ok(mv) => mv,
        Err(error) => return Ok(TryLine::of(&Finding::Unplayable(error).into(), 0)),
    };
    let tried = attempt.try_move(mv)?;
    let line = TryLine::of(&tried.verdict, tried.verdict.points(&attempt.position, mv));
    if let Some(then) = tried.then {
        *attempt = then;
    }
    Ok(line)
}

pub fn mistakes(args: &MistakesArgs) -> CliResult {
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    let doubts = args.pages.for_each_page(&args.file, |page, record| {
        let exercise =
            record.map_err(|fault| fault.say()).and_then(|record| exercise_of(record).map_err(|fault| fault.say()));
        match exercise {
            Ok(Some(Exercise::Move(attempt))) => write_mistakes(&mut out, page, &attempt, args)?,
            Ok(Some(Exercise::Pick(_)) | None) => {}
            Err(reason) => {
                tell(&say!("answers-refused", number = page, reason = reason));
                status = ExitCode::FAILURE;
            }
        }
        Ok(())
    })?;
    doubts.tell();
    Ok(status)
}

fn write_mistakes(out: &mut impl Write, page: usize, attempt: &Attempt, args: &MistakesArgs) -> io::Result<()> {
    let position = &attempt.position;
    let mut rng = StdRng::seed_from_u64(args.seed.wrapping_add(page as u64));
    for mv in tempting_moves(attempt, args.others.into(), &mut rng) {
        let verdict = match attempt.try_move(mv) {
            Ok(tried) => TryLine::of(&tried.verdict, tried.verdict.points(position, mv)),
            Err(fault) => {
                tell(&say!("answers-refused", number = page, reason = fault.say()));
                continue;
            }
        };
        if args.json {
            let answer = attempt.right.first().map(Move::to_string);
            let task = attempt.task.to_string();
            let line = MistakeLine { page, task, fen: position.to_string(), answer, tried: mv.to_string(), verdict };
            writeln!(out, "{}", json(&line)?)?;
        } else {
            writeln!(out, "{}", say!("mistakes-line", number = page, name = san(position, mv), reason = verdict.text))?;
        }
    }
    Ok(())
}
