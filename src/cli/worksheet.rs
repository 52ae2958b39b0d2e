//! `worksheet`: exercises and their answers as a PDF.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::meter::Meter;
use super::pages::PageArgs;
use super::{CliResult, Failure, tell, tell_encoding};
use crate::course::Lesson;
use crate::notation::TakenAs;
use crate::paper::{
    MOST_SHEET_PAGES, OwnPositions, PageChoice, PageWords, Paper, PerPage, PrintError, SheetKind, SheetSource,
    Worksheet,
};
use crate::store::{OpenedInput, check_folder, write_atomically};
use crate::teach::skills::{Skill, TaskLevel};
use crate::text::{Reason, say};

#[derive(Debug, clap::Args)]
pub struct WorksheetArgs {
    #[arg(long, value_enum, ignore_case = true, help = say!("help-worksheet-kind"))]
    kind: Option<SheetKind>,
    #[arg(long, value_name = "ID", value_parser = super::tasks::skill, help = say!("help-skill"))]
    #[arg(conflicts_with_all = ["kind", "from", "course"])]
    skill: Option<Skill>,
    #[arg(long, value_name = "1|2|3", value_parser = super::tasks::level, help = say!("help-level"))]
    #[arg(conflicts_with_all = ["from", "course"])]
    level: Option<TaskLevel>,
    #[arg(long, value_name = "N", help = say!("help-worksheet-pages"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_SHEET_PAGES)))]
    pages: Option<u32>,
    #[arg(long, value_name = "N", help = say!("help-worksheet-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", help = say!("help-worksheet-from"))]
    from: Option<PathBuf>,
    #[command(flatten)]
    own_pages: PageArgs,
    #[arg(long, value_name = "N", value_parser = super::course::lesson, help = say!("help-worksheet-course"))]
    #[arg(conflicts_with_all = ["kind", "pages", "seed", "from"])]
    course: Option<&'static Lesson>,
    #[arg(long, value_enum, ignore_case = true, help = say!("help-worksheet-paper"))]
    paper: Option<Paper>,
    #[arg(long, value_enum, value_name = "N", default_value = "6", help = say!("help-worksheet-per-page"))]
    per_page: PerPage,
    #[arg(short, long, value_name = "FILE.pdf", help = say!("help-worksheet-output"))]
    output: PathBuf,
}

pub fn write(args: &WorksheetArgs) -> CliResult {
    Worksheet::check_name(&args.output).map_err(|error| Failure::of_file(&args.output, &error.say()))?;
    check_folder(&args.output).map_err(|fault| Failure::of_disk(&args.output, fault))?;
    let source = match &args.from {
        Some(path) if is_same_file(path, &args.output) => {
            return Err(Failure::of_file(path, &say!("cli-own-source")));
        }
        Some(path) => SheetSource::Own(open(path, args)?),
        None if let Some(lesson) = args.course => {
            let own = OwnPositions::of_lesson(&lesson.pages(), &PageChoice::default(), args.per_page)
                .map_err(Failure::refused)?;
            SheetSource::Lesson(lesson.numbered_title(), own.with_words(PageWords::Printed))
        }
        None => SheetSource::Generated(
            args.skill.map(SheetKind::Skill).or(args.kind).unwrap_or(SheetKind::Moves),
            args.level,
        ),
    };
    let worksheet = Worksheet {
        source,
        paper: args.paper.unwrap_or_else(Paper::usual),
        per_page: args.per_page,
        pages: args.pages.unwrap_or(1),
        seed: args.seed.unwrap_or_else(Worksheet::random_seed),
    };
    let mut meter = Meter::new();
    let pdf = worksheet.to_pdf(|share| meter.show(share)).map_err(Failure::refused)?;
    write_atomically(&args.output, &pdf).map_err(|fault| Failure::of_disk(&args.output, fault))?;
    Ok(ExitCode::SUCCESS)
}

fn open(path: &Path, args: &WorksheetArgs) -> Result<OwnPositions, Failure> {
    let input = OpenedInput::of_file(path).map_err(|fault| Failure::of_file(path, &fault.say()))?;
    let own = OwnPositions::read(input, args.per_page, |_| ControlFlow::Continue(())).map_err(|error| match error {
        PrintError::File(error) => Failure::of_file(path, &error.say()),
        error => Failure::refused(error),
    })?;
    let own = match args.own_pages.taken_as {
        Some(TakenAs::Show) => {
            own.without_shown_pages().ok_or_else(|| Failure::of_file(path, &say!("cli-all-shown")))?
        }
        Some(TakenAs::Puzzles) | None => own,
    };
    if let count @ 1.. = own.guessed_sides() {
        tell(&say!("sides-guessed", count = count));
    }
    let flags = [("--kind", args.kind.is_some()), ("--pages", args.pages.is_some()), ("--seed", args.seed.is_some())];
    for (flag, is_given) in flags {
        if is_given {
            tell(&say!("cli-unused-with-from", flag = flag));
        }
    }
    tell_encoding(path, own.older_encoding());
    for sentence in &own.left_out {
        tell(sentence);
    }
    Ok(own)
}

pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

impl ValueEnum for SheetKind {
    fn value_variants<'a>() -> &'a [SheetKind] {
        &SheetKind::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, aliases): (_, &[&str]) = match self {
            SheetKind::Moves => ("moves", &["mark-the-moves", "mark-moves"]),
            SheetKind::Captures => ("captures", &["find-the-captures", "find-captures"]),
            SheetKind::Routes => ("routes", &["star-routes", "stars"]),
            SheetKind::Escape => ("escape", &["escape-from-check", "escape-check", "check"]),
            SheetKind::Mate => ("mate", &["mate-in-one", "mate-in-1"]),
            SheetKind::Skill(_) => return None,
        };
        Some(PossibleValue::new(name).aliases(aliases).help(self.title()))
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Paper] {
        &[Paper::A4, Paper::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
        }))
    }
}

impl ValueEnum for PerPage {
    fn value_variants<'a>() -> &'a [PerPage] {
        &[PerPage::Six, PerPage::Twelve]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            PerPage::Six => "6",
            PerPage::Twelve => "12",
        }))
    }
}
