//! `homework` and `test`: fresh sheets for one child or for a group.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;

use super::meter::Meter;
use super::{CliResult, Failure, group, tasks};
use crate::class::{is_web_page, take_home_page};
use crate::course::syllabus::Topic;
use crate::course::{self, Lesson};
use crate::paper::{FreshSheets, Paper, PrintError, Worksheet};
use crate::school::tutor::GroupSkills;
use crate::school::{Entry, Name, SchoolNews};
use crate::store::check_folder;
use crate::teach::skills::TaskLevel;
use crate::text::{Reason, say};

#[derive(Debug, clap::Args)]
pub struct HomeworkArgs {
    #[arg(long, value_name = "N", value_parser = super::course::lesson, help = say!("help-homework-course"))]
    course: &'static Lesson,
    #[arg(long, value_name = "1|2|3", value_parser = tasks::level, help = say!("help-level"))]
    level: Option<TaskLevel>,
    #[command(flatten)]
    sheets: SheetArgs,
    #[arg(short, long, value_name = "FILE.pdf|FILE.html", help = say!("help-group-output"))]
    output: PathBuf,
}

#[derive(Debug, clap::Args)]
pub struct TestArgs {
    #[arg(long, value_name = "N", value_parser = term, help = say!("help-test-term"))]
    term: usize,
    #[command(flatten)]
    sheets: SheetArgs,
    #[arg(short, long, value_name = "FILE.pdf", help = say!("help-worksheet-output"))]
    output: PathBuf,
}

#[derive(Debug, clap::Args)]
struct SheetArgs {
    #[arg(long, value_name = "N", help = say!("help-tasks-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = group::name, help = say!("help-sheets-group"))]
    group: Option<Name>,
    #[arg(long, value_enum, ignore_case = true, help = say!("help-worksheet-paper"))]
    paper: Option<Paper>,
}

fn term(text: &str) -> Result<usize, String> {
    let most = course::terms().len();
    text.parse().ok().filter(|term| (1..=most).contains(term)).ok_or_else(|| say!("not-a-term", most = most))
}

impl SheetArgs {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(Worksheet::random_seed)
    }

    fn skills(&self) -> Result<Option<GroupSkills>, Failure> {
        let Some(name) = &self.group else { return Ok(None) };
        group::users_school().skills(group::to_teach(name)?.id, None).map(Some).map_err(Failure::refused)
    }

    fn write(&self, sheets: &FreshSheets, path: &Path) -> CliResult {
        let mut meter = Meter::new();
        let made = sheets.make(self.paper.unwrap_or_else(Paper::usual), self.seed(), &mut |share| meter.show(share));
        let (pdf, entries) = made.map_err(Failure::refused)?;
        group::write(path, &pdf)?;
        keep(entries)
    }
}

fn keep(entries: Vec<Entry>) -> CliResult {
    let (faults, told) = mpsc::channel();
    let mut school = group::users_school();
    school.tell = Box::new(move |news| {
        if let SchoolNews::Behind { fault, .. } = news {
            faults.send(fault).unwrap_or_default();
        }
    });
    school.note(entries);
    school.commit();
    told.try_recv().map_or(Ok(ExitCode::SUCCESS), |fault| Err(Failure::refused(fault)))
}

pub fn write_homework(HomeworkArgs { course, level, sheets, output }: &HomeworkArgs) -> CliResult {
    check_folder(output).map_err(|fault| Failure::of_disk(output, fault))?;
    let topic = Topic::of(course);
    let skills = sheets.skills()?;
    if !is_web_page(output) {
        Worksheet::check_name(output).map_err(|_| Failure::of_file(output, &say!("homework-endings")))?;
        return sheets.write(&FreshSheets::homework(&topic, *level, skills.as_ref()), output);
    }
    let mut meter = Meter::new();
    let tasks = topic.homework(*level, skills.as_ref());
    let page = take_home_page(&topic.homework_title().say(), &tasks, sheets.seed(), &mut |share| meter.show(share));
    group::write(output, page.ok_or_else(|| Failure::refused(PrintError::Cancelled))?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

pub fn write_test(TestArgs { term, sheets, output }: &TestArgs) -> CliResult {
    Worksheet::check_name(output).map_err(|error| Failure::of_file(output, &error.say()))?;
    check_folder(output).map_err(|fault| Failure::of_disk(output, fault))?;
    sheets.write(&FreshSheets::test(*term, sheets.skills()?.as_ref()), output)
}
