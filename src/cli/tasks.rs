//! `skills` and `tasks`: what can be practised, and fresh tasks for it.

use std::io::{self, Write};
use std::process::ExitCode;

use super::CliResult;
use super::meter::Meter;
use crate::notation::Binder;
use crate::paper::Worksheet;
use crate::teach::lesson::writing;
use crate::teach::skills::{Commission, MOST_FRESH_TASKS, Skill, TaskLevel, compose_all};
use crate::text::say;
use crate::text::skill::{Wording, page_of, title};

#[derive(Debug, clap::Args)]
pub struct TasksArgs {
    #[arg(long, value_name = "ID", value_parser = skill, help = say!("help-skill"))]
    skill: Skill,
    #[arg(long, value_name = "1|2|3", value_parser = level, help = say!("help-level"))]
    level: Option<TaskLevel>,
    #[arg(long, value_name = "N", default_value = "6", value_parser = count)]
    #[arg(help = say!("help-count", most = MOST_FRESH_TASKS))]
    count: usize,
    #[arg(long, value_name = "N", help = say!("help-tasks-seed"))]
    seed: Option<u64>,
}

pub fn skill(text: &str) -> Result<Skill, String> {
    Skill::named(text).ok_or_else(|| say!("not-a-skill"))
}

pub fn level(text: &str) -> Result<TaskLevel, String> {
    text.parse::<u8>().ok().and_then(|number| number.try_into().ok()).ok_or_else(|| say!("not-a-level"))
}

fn count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_FRESH_TASKS).contains(count));
    count.ok_or_else(|| say!("not-a-count", most = MOST_FRESH_TASKS))
}

pub fn list_skills() -> CliResult {
    let mut out = io::stdout().lock();
    for &skill in Skill::ALL {
        let needs = Vec::from_iter(skill.needs().iter().map(|need| need.id()));
        writeln!(out, "{}\t{}\t{}", skill.id(), title(skill).say(), needs.join(" "))?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn print(args: &TasksArgs) -> CliResult {
    let commissions = Commission::series(args.skill, args.level, args.count);
    let mut meter = Meter::new();
    let tasks = compose_all(&commissions, args.seed.unwrap_or_else(Worksheet::random_seed), |share| meter.show(share));
    let pages = Binder::of(tasks.iter().flatten().map(|task| page_of(task, Wording::Guided).into()));
    io::stdout().write_all(writing::lesson_file(&pages).text().as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
