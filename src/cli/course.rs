//! `course`: the list of lessons, or one of them as PGN.

use std::io::{self, Write};
use std::process::ExitCode;

use super::CliResult;
use crate::course::{self, Lesson, placement};
use crate::teach::lesson::writing;
use crate::text::say;

#[derive(Debug, clap::Args)]
pub struct CourseArgs {
    #[arg(value_name = "N", value_parser = lesson, help = say!("help-course-number"))]
    lesson: Option<&'static Lesson>,
    #[arg(long, conflicts_with = "lesson", help = say!("help-course-placement"))]
    placement: bool,
}

pub fn lesson(text: &str) -> Result<&'static Lesson, String> {
    text.parse().ok().and_then(course::lesson).ok_or_else(|| say!("not-a-lesson", most = course::lessons().len()))
}

pub fn print(args: &CourseArgs) -> CliResult {
    let line = |it: &Lesson| say!("course-line", number = it.number, title = it.title(), aim = it.aim()) + "\n";
    let text: String = match args.lesson {
        Some(lesson) => writing::lesson_file(&lesson.pages()).text().into(),
        None if args.placement => writing::lesson_file(&placement::pages()).text().into(),
        None => course::lessons().iter().map(line).collect(),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
