//! `worksheet`: exercises and their answers as a PDF.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::{Failure, Outcome};
use crate::notation::Library;
use crate::paper::{Paper, PerPage, SheetKind, SheetSource, Worksheet};
use crate::store::{open_file, write_atomically};
use crate::text::{Reason, say};

#[derive(Debug, clap::Args)]
pub struct WorksheetArgs {
    #[arg(long, value_enum, ignore_case = true, default_value = "moves", help = say!("help-worksheet-kind"))]
    kind: SheetKind,
    #[arg(long, value_name = "N", default_value = "1", help = say!("help-worksheet-pages"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Worksheet::MOST_PAGES)))]
    pages: u32,
    #[arg(long, value_name = "N", help = say!("help-worksheet-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", help = say!("help-worksheet-from"))]
    from: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true, help = say!("help-worksheet-paper"))]
    paper: Option<Paper>,
    #[arg(long, value_enum, value_name = "N", default_value = "6", help = say!("help-worksheet-per-page"))]
    per_page: PerPage,
    #[arg(short, long, value_name = "FILE.pdf", help = say!("help-worksheet-output"))]
    output: PathBuf,
}

pub fn write(args: &WorksheetArgs) -> Outcome {
    let source = match &args.from {
        Some(path) if is_same_file(path, &args.output) => {
            return Err(Failure::of_file(path, &say!("cli-own-source")));
        }
        Some(path) => SheetSource::Own(open(path)?),
        None => SheetSource::Generated(args.kind),
    };
    let worksheet = Worksheet {
        source,
        paper: args.paper.unwrap_or_else(Paper::usual),
        per_page: args.per_page,
        pages: args.pages,
        seed: args.seed.unwrap_or_else(Worksheet::random_seed),
    };
    let pdf = worksheet.to_pdf(|_| ControlFlow::Continue(())).map_err(Failure::refused)?;
    write_atomically(&args.output, &pdf).map_err(|fault| Failure::of_disk(&args.output, fault))?;
    Ok(ExitCode::SUCCESS)
}

fn open(path: &Path) -> Result<Library, Failure> {
    let opened = open_file(path, |_| ControlFlow::Continue(()));
    opened.map(|(library, _)| library).map_err(|fault| Failure::of_file(path, &fault.say()))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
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
