//! A file's games as the pages of a lesson, for every subcommand that takes `--as`.

use std::io;
use std::path::Path;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::files::for_each_game;
use super::{Failure, tell};
use crate::game::Record;
use crate::notation::{Fault, Reading, TakenAs};
use crate::teach::lesson::{Page, as_puzzle, page};
use crate::text::{Reason, say};

#[derive(Debug, clap::Args)]
pub struct PageArgs {
    #[arg(long = "as", value_enum, value_name = "USE", ignore_case = true, help = say!("help-as"))]
    pub taken_as: Option<TakenAs>,
}

/// What a file has left open, counted in pages.
#[derive(Default)]
pub struct Doubts {
    shown: usize,
    guessed_sides: usize,
}

impl PageArgs {
    /// A game as a page. It says on standard error if the piece letters were not English.
    pub fn take(&self, number: usize, reading: Reading, doubts: &mut Doubts) -> Record {
        if let Some(notice) = reading.other_letters() {
            tell(&say!("page-remark", number = number, reason = notice.cause.message()));
        }
        let record = if self.taken_as == Some(TakenAs::Puzzles) { as_puzzle(reading.record) } else { reading.record };
        if self.taken_as.is_none() && page::is_undecided(&record) && !Page::of(&record).task.has_answer() {
            doubts.shown += 1;
        }
        if page::casting(&record).is_some_and(|casting| casting.is_open) {
            doubts.guessed_sides += 1;
        }
        record
    }

    /// Visits each page with its number from 1, and gives what the file has left open.
    pub fn for_each_page(
        &self,
        path: &Path,
        mut visit: impl FnMut(usize, Result<Record, Fault>) -> io::Result<()>,
    ) -> Result<Doubts, Failure> {
        let mut doubts = Doubts::default();
        for_each_game(path, |number, reading| visit(number, reading.map(|it| self.take(number, it, &mut doubts))))?;
        Ok(doubts)
    }
}

impl Doubts {
    pub fn tell(&self) {
        if self.shown > 0 {
            tell(&say!("cli-taken-as-show", count = self.shown));
        }
        if self.guessed_sides > 0 {
            tell(&say!("sides-guessed", count = self.guessed_sides));
        }
    }
}

impl ValueEnum for TakenAs {
    fn value_variants<'a>() -> &'a [TakenAs] {
        &[TakenAs::Puzzles, TakenAs::Show]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            TakenAs::Puzzles => "puzzles",
            TakenAs::Show => "show",
        }))
    }
}
