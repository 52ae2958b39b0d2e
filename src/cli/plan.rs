//! `plan`: the teacher's sheet for a lesson.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::pages::PageArgs;
use super::worksheet::is_same_file;
use super::{CliResult, Failure};
use crate::course::Lesson;
use crate::notation::{Binder, Choice, Contents, Library};
use crate::paper::{self, Paper, Worksheet};
use crate::store::{OpenedInput, check_folder, write_atomically};
use crate::teach::lesson::Staging;
use crate::text::{Reason, say};

/// One more than a plan holds, so that a larger file is refused and not cut short.
const MOST_PUZZLES: usize = 201;

#[derive(Debug, clap::Args)]
pub struct PlanArgs {
    #[arg(long, value_name = "N", value_parser = super::course::lesson, help = say!("help-plan-course"))]
    #[arg(required_unless_present = "from", conflicts_with = "from")]
    course: Option<&'static Lesson>,
    #[arg(long, value_name = "FILE", help = say!("help-plan-from"))]
    from: Option<PathBuf>,
    #[command(flatten)]
    own_pages: PageArgs,
    #[arg(long, value_enum, ignore_case = true, help = say!("help-worksheet-paper"))]
    paper: Option<Paper>,
    #[arg(short, long, value_name = "FILE.pdf", help = say!("help-worksheet-output"))]
    output: PathBuf,
}

pub fn write(args: &PlanArgs) -> CliResult {
    Worksheet::check_name(&args.output).map_err(|error| Failure::of_file(&args.output, &error.say()))?;
    check_folder(&args.output).map_err(|fault| Failure::of_disk(&args.output, fault))?;
    let (title, pages) = match args.course {
        Some(lesson) => (lesson.numbered_title(), lesson.pages()),
        None => {
            let path = args.from.clone().unwrap_or_default();
            if is_same_file(&path, &args.output) {
                return Err(Failure::of_file(&path, &say!("cli-own-source")));
            }
            let staging = Staging { taken_as: args.own_pages.taken_as, ..Staging::default() };
            (path.file_stem().unwrap_or_default().to_string_lossy().into(), staging.apply(open(&path)?))
        }
    };
    let paper = args.paper.unwrap_or_else(Paper::usual);
    let pdf = paper::plan(&title, &pages, paper, |_| ControlFlow::Continue(())).map_err(Failure::refused)?;
    write_atomically(&args.output, &pdf).map_err(|fault| Failure::of_disk(&args.output, fault))?;
    Ok(ExitCode::SUCCESS)
}

fn open(path: &Path) -> Result<Binder, Failure> {
    let go_on = |_| ControlFlow::Continue(());
    let library = match OpenedInput::of_file(path).map_err(|fault| Failure::of_file(path, &fault.say()))? {
        OpenedInput::Text(bytes) => Contents::index(bytes, go_on).map(Library::of),
        OpenedInput::Puzzles(file) => {
            file.select(&Choice { take: Some(MOST_PUZZLES), ..Choice::default() }, go_on).map(|it| it.library)
        }
    };
    let library = library.map_err(|error| Failure::of_file(path, &error.say()))?;
    super::tell_encoding(path, library.older_encoding());
    Ok(Binder::Whole(library))
}
