//! Exercises from a teacher's own file.

use std::iter::successors;
use std::ops::ControlFlow;

use super::exercise::{Answer, Exercise, listed};
use super::{PerPage, PrintError, Worksheet};
use crate::game::{NodeId, Record};
use crate::notation::{Choice, Contents, Fault, Library, NULL_MOVE, Selection, san, visible_comment};
use crate::rules::{Color, Outcome, Position};
use crate::store::Input;
use crate::teach::mate::{LONGEST, Search};
use crate::teach::puzzle::mates;
use crate::text::{Reason, game_title, say, sentences};

/// More than the answer's box holds.
const MOST_PLIES: usize = 200;

/// The games or positions of a file, if one worksheet can hold them.
#[derive(Clone, Debug)]
pub struct OwnPositions {
    library: Library,
    /// A sentence for each thing that cannot be read.
    pub left_out: Vec<String>,
}

impl OwnPositions {
    /// `progress` may cancel.
    pub fn read(
        input: Input,
        per_page: PerPage,
        progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<OwnPositions, PrintError> {
        let most = Worksheet::MOST_PAGES as usize * per_page.count();
        match input {
            Input::Text(bytes) => match Contents::index(bytes, progress).map_err(PrintError::File)? {
                contents if contents.len() > most => Err(PrintError::TooManyPositions { count: contents.len(), most }),
                contents => OwnPositions::of_games(Library::of(contents)),
            },
            Input::Puzzles(file) => {
                let one_too_many = Choice { take: Some(most + 1), ..Choice::default() };
                let Selection { library, left_out } = file.select(&one_too_many, progress).map_err(PrintError::File)?;
                let told =
                    |(count, first): (usize, Fault)| sentences([say!("puzzles-left-out", count = count), first.say()]);
                let positions = OwnPositions { library, left_out: left_out.map(told).into_iter().collect() };
                if positions.library.len() > most { Err(PrintError::TooManyPuzzles { most }) } else { Ok(positions) }
            }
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
        Ok(OwnPositions { library, left_out: faults.into_iter().map(told).collect() })
    }

    pub fn older_encoding(&self) -> Option<&'static str> {
        self.library.older_encoding()
    }

    pub(super) fn len(&self) -> usize {
        (0..self.library.len()).filter(|&index| self.library.is_readable(index)).count()
    }

    pub(super) fn exercises(&self) -> impl Iterator<Item = Exercise> {
        (0..self.library.len()).filter_map(|index| page(&self.library, index))
    }
}

fn page(library: &Library, index: usize) -> Option<Exercise> {
    let reading = library.read(index).ok()?;
    let mut exercise = exercise(&reading.record);
    if library.title(index).name.is_some() {
        exercise.heading = format!("{} · {}", exercise.heading, game_title(library, index));
    }
    Some(exercise)
}

fn exercise(record: &Record) -> Exercise {
    let start = *record.start();
    match record.next(NodeId::ROOT) {
        Some(first) if start != Position::start() => {
            let arrows = record.mv(first).into_iter().collect();
            Exercise::to_move(start, Answer { arrows, words: main_line(record), ..Answer::default() })
        }
        Some(_) => {
            // A whole game is shown where it ends, or one move earlier if that leaves a mate to find.
            let end = record.main_line_end();
            by_the_rules(*if record.position(end).is_checkmate() {
                record.position_before(end)
            } else {
                record.position(end)
            })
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
    let plies = nodes.enumerate().map(|(index, node)| {
        let before = record.position_before(node);
        let mv = record.mv(node).map_or(NULL_MOVE.into(), |mv| san(before, mv));
        match before.turn() {
            Color::White => format!("{}.{mv}", before.move_number()),
            Color::Black if index == 0 => format!("{}...{mv}", before.move_number()),
            Color::Black => mv,
        }
    });
    plies.collect::<Vec<_>>().join(" ")
}

/// The most pointed question that the rules can answer about a position.
fn by_the_rules(position: Position) -> Exercise {
    let told = |words: String| Exercise::to_move(position, Answer { words, ..Answer::default() });
    let moves = position.legal_moves();
    // A lone piece is the subject whoever's turn it is.
    let movers = if position.occupied().has_several() { position.side(position.turn()) } else { position.occupied() };
    let only_mover = movers.first().filter(|_| !movers.has_several()).and_then(|square| position.placed_at(square));
    if position.is_checkmate() {
        told(say!("key-checkmate"))
    } else if !mates(&position).is_empty() {
        Exercise::mate(position)
    } else if position.is_check() {
        Exercise::escape(position)
    } else if position.outcome() == Some(Outcome::Stalemate) && position.occupied().has_several() {
        told(say!("key-stalemate"))
    } else if let Some(mover) = only_mover {
        Exercise::moves(position, mover)
    } else if moves.is_empty() {
        told(say!("key-no-move"))
    } else if let Some(answer) = forced_mate(&position) {
        Exercise::to_move(position, answer)
    } else {
        told(say!("key-legal-moves", moves = moves.len(), list = listed(&position, &moves)))
    }
}

/// Every first move of the quickest mate, and one whole line.
fn forced_mate(position: &Position) -> Option<Answer> {
    let mut search = Search::default();
    let (length, _) = search.quickest(position, LONGEST).ok()??;
    let firsts = search.forcing_moves(position, length).ok()?;
    let names = firsts.iter().map(|&mv| san(position, mv));
    let list = names.reduce(|first, second| say!("key-either", first = first, second = second))?;
    let mut example = Record::new(*position);
    let line = search.line(position, *firsts.first()?, length).ok()?;
    line.into_iter().fold(NodeId::ROOT, |node, mv| example.add(node, Some(mv)));
    let words = say!("key-forced-mate", list = list, moves = length, line = main_line(&example));
    Some(Answer { arrows: firsts, words, ..Answer::default() })
}
