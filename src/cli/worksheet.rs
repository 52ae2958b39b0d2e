//! `worksheet`: exercises and their answers as a PDF.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::{Failure, Outcome};
use crate::notation::Library;
use crate::print::{Paper, PerPage, SheetKind, SheetSource, Worksheet};
use crate::store::{read_library, write_atomically};

#[derive(Debug, clap::Args)]
pub struct WorksheetArgs {
    /// The kind of exercise
    #[arg(long, value_enum, ignore_case = true, default_value = "moves")]
    kind: SheetKind,
    /// Pages of exercises, up to 50; as many pages of answers follow
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Worksheet::MOST_PAGES)))]
    pages: u32,
    /// Make the same worksheet again; each page's footer gives its seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use all the positions of a PGN, FEN or EPD file, in place of --kind, --pages and --seed
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The paper size [default: the usual one in your country]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// Diagrams on each page
    #[arg(long, value_enum, value_name = "N", default_value = "6")]
    per_page: PerPage,
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
}

pub fn write(args: &WorksheetArgs) -> Outcome {
    let source = match &args.from {
        Some(path) if is_same_file(path, &args.output) => {
            return Err(Failure::of_file(path, "the worksheet would replace the file that it is made from"));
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
    let pdf = worksheet.to_pdf().map_err(Failure::refused)?;
    write_atomically(&args.output, &pdf).map_err(|error| Failure::of_file(&args.output, error))?;
    Ok(ExitCode::SUCCESS)
}

fn open(path: &Path) -> Result<Library, Failure> {
    read_library(path).map_err(|reason| Failure::of_file(path, reason))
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
