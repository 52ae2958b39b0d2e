//! Exercises from a teacher's own file.

use std::iter::successors;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::exercise::{SheetAnswer, SheetExercise, either, listed};
use super::task::of_task;
use super::{MOST_SHEET_PAGES, PageChoice, PageWords, PerPage, PrintError};
use crate::game::{NodeId, Record};
use crate::notation::{Binder, Choice, Contents, Fault, Leaf, Library, Selection, visible_comment};
use crate::rules::{Outcome, Position};
use crate::store::OpenedInput;
use crate::teach::lesson::MoveNaming;
use crate::teach::lesson::{Page, as_puzzle, page, undecided_page};
use crate::teach::mate::{LONGEST, Search};
use crate::teach::puzzle::mates;
use crate::text::moves::numbered;
use crate::text::{Reason, game_title, say, sentences};

/// How much of a main line is written out, which is more than the answer's box holds.
const MOST_PLIES: usize = 200;

/// The games or positions of a file or a lesson, if one worksheet can hold them.
#[derive(Clone, Debug)]
pub struct OwnPositions {
    leaves: Vec<Leaf>,
    older_encoding: Option<&'static str>,
    titles: Titles,
    words: PageWords,
    /// A sentence for each thing that cannot be read.
    pub left_out: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Titles {
    /// A title stands above a diagram only if that has no task, whose answer it could give away.
    WhereHarmless,
    OnlyInTheKey,
}

impl OwnPositions {
    /// Reads the positions of a file. `progress` may cancel.
    pub fn read(
        input: OpenedInput,
        per_page: PerPage,
        progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<OwnPositions, PrintError> {
        let most = MOST_SHEET_PAGES as usize * per_page.count();
        match input {
            OpenedInput::Text(bytes) => match Contents::index(bytes, progress).map_err(PrintError::File)? {
                contents if contents.len() > most => Err(PrintError::TooManyPositions { count: contents.len(), most }),
                contents => OwnPositions::of_games(Library::of(contents)),
            },
            OpenedInput::Puzzles(file) => {
                let one_too_many = Choice { take: Some(most + 1), ..Choice::default() };
                let Selection { library, left_out, .. } =
                    file.select(&one_too_many, progress).map_err(PrintError::File)?;
                let told =
                    |(count, first): (usize, Fault)| sentences([say!("puzzles-left-out", count = count), first.say()]);
                let positions = OwnPositions::of_library(&library, left_out.map(told).into_iter().collect());
                if positions.len() > most { Err(PrintError::TooManyPuzzles { most }) } else { Ok(positions) }
            }
        }
    }

    fn of_library(library: &Library, left_out: Vec<String>) -> OwnPositions {
        let readable = (0..library.len()).filter(|&index| library.is_readable(index));
        let leaves = readable.map(|index| Leaf::Filed(library.clone(), index)).collect();
        OwnPositions {
            leaves,
            older_encoding: library.older_encoding(),
            titles: Titles::WhereHarmless,
            words: PageWords::LeftOut,
            left_out,
        }
    }

    fn of_games(library: Library) -> Result<OwnPositions, PrintError> {
        let bad = (0..library.len()).filter(|&index| !library.is_readable(index));
        let faults = bad.filter_map(|index| Some((index + 1, library.read(index).err()?)));
        let mut faults: Vec<(usize, Fault)> = faults.collect();
        if faults.len() == library.len() {
            let (number, fault) = faults.swap_remove(0);
            return Err(PrintError::Unreadable { number, fault });
        }
        let told = |(number, fault): (usize, Fault)| say!("paper-left-out", number = number, reason = fault.message());
        let mut own = OwnPositions::of_library(&library, faults.into_iter().map(told).collect());
        // In a lesson, the pages that show the idea would give the tasks away.
        let task = |leaf: &Leaf| page::stated_task(&*leaf.read().ok()?);
        if own.leaves.iter().filter_map(task).any(|task| task.has_answer()) {
            own.leaves.retain(|leaf| task(leaf).is_none_or(|task| task.has_answer()));
            own.titles = Titles::OnlyInTheKey;
        }
        Ok(own)
    }

    /// The chosen pages of a lesson. With no choice it takes those that have a task, or else all.
    pub fn of_lesson(binder: &Binder, choice: &PageChoice, per_page: PerPage) -> Result<OwnPositions, PrintError> {
        let most = MOST_SHEET_PAGES as usize * per_page.count();
        let chosen = choice.indices(binder.len())?;
        let mut leaves = Vec::new();
        let mut left_out = Vec::new();
        for index in chosen {
            match binder.leaf(index).read() {
                _ if leaves.len() + left_out.len() == most => return Err(PrintError::TooManyPages { most }),
                Ok(record) => leaves.push((Page::of(&record).task.has_answer(), Leaf::Made(record))),
                Err(fault) => left_out.push((index + 1, fault)),
            }
        }
        if leaves.is_empty()
            && let Some((number, fault)) = left_out.first().cloned()
        {
            return Err(PrintError::Unreadable { number, fault });
        }
        let wants_all = choice.is_made() || leaves.iter().all(|(has_answer, _)| !has_answer);
        let leaves = leaves.into_iter().filter(|(has_answer, _)| wants_all || *has_answer).map(|(_, leaf)| leaf);
        let told = |(number, fault): (usize, Fault)| say!("paper-left-out", number = number, reason = fault.message());
        let left_out = left_out.into_iter().map(told).collect();
        Ok(OwnPositions {
            leaves: leaves.collect(),
            older_encoding: None,
            titles: Titles::OnlyInTheKey,
            words: PageWords::LeftOut,
            left_out,
        })
    }

    /// Leaves out the set-up positions that have moves and no task. `None` if there is nothing else.
    pub fn without_shown_pages(mut self) -> Option<OwnPositions> {
        self.leaves.retain(|leaf| undecided_page(leaf).is_none_or(|record| Page::of(&record).task.has_answer()));
        (!self.leaves.is_empty()).then_some(self)
    }

    /// How many of the puzzles do not settle who solves them.
    pub fn guessed_sides(&self) -> usize {
        let records = self.leaves.iter().filter_map(|leaf| leaf.read().ok());
        let castings = records.filter_map(|record| page::casting(&as_puzzle(Arc::unwrap_or_clone(record))));
        castings.filter(|casting| casting.is_open).count()
    }

    pub fn with_words(self, words: PageWords) -> OwnPositions {
        OwnPositions { words, ..self }
    }

    pub fn older_encoding(&self) -> Option<&'static str> {
        self.older_encoding
    }

    pub(super) fn len(&self) -> usize {
        self.leaves.len()
    }

    pub(super) fn exercises(&self) -> impl Iterator<Item = SheetExercise> {
        let told = |mut exercise: SheetExercise| {
            if exercise.board.last_move.is_some() {
                exercise.heading = say!("paper-last-move", heading = exercise.heading);
            }
            exercise
        };
        self.leaves.iter().filter_map(|leaf| self.exercise(leaf)).map(told)
    }

    fn exercise(&self, leaf: &Leaf) -> Option<SheetExercise> {
        // On paper, moves from a set-up position can only be an answer.
        let record = Arc::new(as_puzzle(Arc::unwrap_or_clone(leaf.read().ok()?)));
        let is_harmless =
            self.titles == Titles::WhereHarmless && !(record.has_moves() && *record.start() != Position::start());
        let title = match leaf {
            Leaf::Filed(library, index) if self.titles == Titles::WhereHarmless => {
                library.title(*index).name.map(|_| game_title(library, *index))
            }
            _ => page::title(&record),
        };
        Some(match (of_task(&record, self.words), title) {
            (Some(exercise), title) => SheetExercise { title, ..exercise },
            (None, Some(title)) if is_harmless => {
                let exercise = exercise(&record);
                SheetExercise { heading: format!("{} · {title}", exercise.heading), ..exercise }
            }
            (None, title) => SheetExercise { title, ..exercise(&record) },
        })
    }
}

fn exercise(record: &Record) -> SheetExercise {
    let start = *record.start();
    match record.next(NodeId::ROOT) {
        Some(first) if start != Position::start() => {
            let arrows = record.mv(first).into_iter().collect();
            SheetExercise::to_move(start, SheetAnswer { arrows, words: main_line(record), ..SheetAnswer::default() })
        }
        Some(_) => {
            // A whole game is shown where it ends, or one move earlier if that leaves a mate to find.
            let end = record.main_line_end();
            let is_mate = record.position(end).is_checkmate();
            by_the_rules(if is_mate { *record.position_before(end) } else { *record.position(end) })
        }
        None => {
            // The teacher's remark, such as EPD's best move, comes before what the rules can say.
            let mut exercise = by_the_rules(start);
            let remark = visible_comment(&record.notes(NodeId::ROOT).comment);
            if !remark.is_empty() {
                exercise.answer.words = format!("{remark} · {}", exercise.answer.words);
            }
            exercise
        }
    }
}

fn main_line(record: &Record) -> String {
    let nodes = successors(record.next(NodeId::ROOT), |&node| record.next(node)).take(MOST_PLIES);
    numbered(record.start(), nodes.map(|node| record.mv(node)))
}

/// The most pointed question that the rules can answer about a position.
fn by_the_rules(position: Position) -> SheetExercise {
    let told = |words: String| SheetExercise::to_move(position, SheetAnswer { words, ..SheetAnswer::default() });
    let moves = position.legal_moves();
    // A lone piece is the subject whoever's turn it is.
    let movers = if position.occupied().has_several() { position.side(position.turn()) } else { position.occupied() };
    let only_mover =
        if movers.has_several() { None } else { movers.first().and_then(|square| position.placed_at(square)) };
    if position.is_checkmate() {
        told(say!("key-checkmate"))
    } else if !mates(&position).is_empty() {
        SheetExercise::mate(MoveNaming::Notation, position)
    } else if position.is_check() {
        SheetExercise::escape(MoveNaming::Notation, position)
    } else if position.outcome() == Some(Outcome::Stalemate) && position.occupied().has_several() {
        told(say!("key-stalemate"))
    } else if let Some(mover) = only_mover {
        SheetExercise::moves(position, mover)
    } else if moves.is_empty() {
        told(say!("key-no-move"))
    } else if let Some(answer) = forced_mate(&position) {
        SheetExercise::to_move(position, answer)
    } else {
        told(say!("key-legal-moves", moves = moves.len(), list = listed(MoveNaming::Notation, &position, &moves)))
    }
}

/// Every first move of the quickest mate, and one whole line.
fn forced_mate(position: &Position) -> Option<SheetAnswer> {
    let mut search = Search::default();
    let (length, _) = search.quickest(position, LONGEST).ok()??;
    let firsts = search.forcing_moves(position, length).ok()?;
    let list = either(MoveNaming::Notation, position, &firsts)?;
    let line = search.line(position, *firsts.first()?, length).ok()?;
    let words =
        say!("key-forced-mate", list = list, moves = length, line = numbered(position, line.into_iter().map(Some)));
    Some(SheetAnswer { arrows: firsts, words, ..SheetAnswer::default() })
}
