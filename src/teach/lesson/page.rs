//! A game of a file, seen as a page of a lesson.

use super::casting::side_in_tag;
pub use super::marks::{GOOD_MOVE, is_marked_wrong, is_praised};
use super::mate_phrase::MatePhrase;
use super::task::mate_length;
use super::{Casting, Query, Task, TaskFault, UnknownTask, stars};
use crate::game::{NodeId, Record};
use crate::notation::{
    BEST_MOVE, GAMEBOOK, MATE_IN, MODE, MOVE_TO_AVOID, ORIENTATION, hint_of, note_of, one_line, parse_move,
    visible_comment,
};
use crate::rules::{Color, Move, Position, Square, SquareSet};
use crate::teach::judge::PageRule;
use crate::teach::mate::{LONGEST, Search};
use crate::teach::puzzle::mates;

pub(super) const TASK: &str = "Task";
pub(super) const QUERY: &str = "Asks";
pub(super) const RULE: &str = "Rule";
/// The side at the bottom of the wall, where `Orientation` is there only to tell lichess who solves.
pub(super) const BOTTOM: &str = "Bottom";
/// What the class has learnt at the end. It stands on a lesson's first page.
pub(super) const LEARNT: &str = "Learnt";
/// What the teacher asks the class, in place of the usual question.
pub(super) const CUE: &str = "Say";
/// With the value "squares", the class has not learnt to read moves yet.
pub(super) const NAMING: &str = "MoveNames";
/// The minutes of something that is done away from the screen.
pub(super) const AWAY: &str = "Away";
pub(super) const TITLE: &str = "ChapterName";
/// The tags in which collections say "Mate in two", besides the title.
const HEADINGS: [&str; 4] = ["Event", "White", "Black", "Termination"];
/// The most letters of a title that are shown or can be typed.
pub const LONGEST_TITLE: usize = 200;
/// The most letters of a page's words, or of its note, that are shown or can be typed.
pub const LONGEST_TEXT: usize = 10_000;

/// A page with its task. Finding an untagged page's task may take a search, so what is quick to tell is in the functions below.
pub struct Page<'a> {
    record: &'a Record,
    pub task: Task,
    /// The text of a task that is not known. Such a page is only shown.
    pub unknown: Option<UnknownTask>,
    /// Where the class begins: after the first move, if a puzzle gives that to the other side.
    pub start: NodeId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    /// There is nothing to get right.
    None,
    Moves(Vec<Move>),
    Squares(SquareSet),
}

/// A text up to its limit, with an ellipsis for the rest. A file may hold more than any screen can lay out.
pub fn within(mut text: String, most_letters: usize) -> String {
    if let Some((end, _)) = text.char_indices().nth(most_letters) {
        text.truncate(end);
        text.pop();
        text.push('…');
    }
    text
}

/// The title as it is shown.
pub fn title(record: &Record) -> Option<String> {
    whole_title(record).map(|title| within(title, LONGEST_TITLE))
}

/// The title, however long. An empty `ChapterName` says that the page has none, whatever its event.
pub fn whole_title(record: &Record) -> Option<String> {
    chapter_name(record).or_else(|| record.tag("Event")).map(one_line).filter(|title| !title.is_empty())
}

/// The `ChapterName` as it is written. Unlike the tags of a game, it has no sign for "not known".
pub(super) fn chapter_name(record: &Record) -> Option<&str> {
    record.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(TITLE)).map(|(_, value)| value.trim())
}

/// The side at the bottom in a lesson. It is White whoever moves, unless the author has turned the board.
pub fn bottom(record: &Record) -> Color {
    let authors = || side_in_tag(record, ORIENTATION).filter(|_| record.tag("PuzzleId").is_none());
    side_in_tag(record, BOTTOM).or_else(authors).unwrap_or(Color::White)
}

pub fn learnt(record: &Record) -> Option<String> {
    record.tag(LEARNT).map(|text| within(text.into(), LONGEST_TITLE))
}

pub fn cue(record: &Record) -> Option<String> {
    record.tag(CUE).map(|text| within(text.into(), LONGEST_TITLE))
}

/// How moves are named in hints, keys and plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveNaming {
    Notation,
    /// From where to where.
    Squares,
}

pub fn move_naming(record: &Record) -> MoveNaming {
    if record.tag(NAMING) == Some("squares") { MoveNaming::Squares } else { MoveNaming::Notation }
}

pub fn minutes_away(record: &Record) -> Option<u8> {
    record.tag(AWAY)?.parse().ok()
}

/// The side at the bottom for one person who studies this page by itself.
pub fn solvers_side(record: &Record) -> Color {
    side_in_tag(record, ORIENTATION).unwrap_or_else(|| match casting(record) {
        Some(casting) => casting.side,
        None if is_puzzle(record) => record.start().turn(),
        None => Color::White,
    })
}

/// Who solves a puzzle that has no `Task` tag. With that tag it is always the side to move.
pub fn casting(record: &Record) -> Option<Casting> {
    (is_puzzle(record) && !has_task_tag(record))
        .then(|| Casting::of(record, named_mate(record).is_some_and(|it| it.is_leading)))
}

/// Where the class begins: after the first move, if a puzzle gives that to the other side.
pub(super) fn start(record: &Record) -> NodeId {
    casting(record).map_or(NodeId::ROOT, |casting| casting.start(record))
}

/// Whether it is a set-up position with moves, and does not say if they are to be found or shown.
pub fn is_undecided(record: &Record) -> bool {
    let has_purpose = has_task_tag(record) || is_puzzle(record) || record.tag(MODE).is_some();
    !has_purpose && record.has_moves() && *record.start() != Position::start() && best_moves(record).is_empty()
}

/// Whether a search may find the page to be a mate to give, whatever else it is taken for.
pub fn may_be_a_mate(record: &Record) -> bool {
    mating_line(record, NodeId::ROOT).is_some() || named_mate(record).is_some()
}

/// The pawn's double step that has just been made, if it can be taken en passant. Nothing else on the board shows that.
pub fn double_step(position: &Position) -> Option<Move> {
    let file = position.en_passant_square()?.file();
    let on_rank = |steps| Square::at(file, (!position.turn()).rank(steps));
    Some(Move::new(on_rank(1), on_rank(3)))
}

/// The author's `[%hint]` for the move at a position. One at the very start is also for the move after the opponent's first.
pub fn hint(record: &Record, node: NodeId) -> Option<String> {
    let start = record.parent(node).filter(|&parent| parent == NodeId::ROOT);
    let hint = std::iter::once(node).chain(start).find_map(|node| hint_of(&record.notes(node).comment))?;
    Some(within(hint, LONGEST_TEXT))
}

/// Whether it was written as a lesson's page, whatever its task.
pub fn has_task_tag(record: &Record) -> bool {
    record.tag(TASK).is_some()
}

/// The task that the page's tag names, if it has one that is known.
pub fn stated_task(record: &Record) -> Option<Task> {
    record.tag(TASK)?.parse().ok()
}

/// What a `squares` task is about, if the page says so and has not been changed since.
pub fn query(record: &Record) -> Option<Query> {
    let query = Query::read(record.tag(QUERY)?, record.start())?;
    (stated_task(record)? == Task::Squares(query.answer(record.start()))).then_some(query)
}

/// Whether the page says that its moves are to be found, so that they must not be listed.
pub fn is_puzzle(record: &Record) -> bool {
    let is_meant = || record.tag(MODE) == Some(GAMEBOOK) || record.tag("PuzzleId").is_some();
    stated_task(record).map_or_else(is_meant, |task| task.is_played_out())
}

/// What the wall shows at a position.
pub fn words(record: &Record, node: NodeId) -> String {
    let notes = record.notes(node);
    let is_secret = node == NodeId::ROOT && has_answer_in_words(record);
    let parts = [&notes.preface, &notes.comment].map(|text| visible_comment(text));
    if is_secret { String::new() } else { within(parts.join(" ").trim().into(), LONGEST_TEXT) }
}

/// What only the teacher sees at a position: the last note on the way to it.
pub fn note(record: &Record, node: NodeId) -> String {
    let notes = record.ancestry(node).map(|node| note_of(&record.notes(node).comment));
    let secret = has_answer_in_words(record).then(|| visible_comment(&record.notes(NodeId::ROOT).comment));
    within(notes.chain(secret).find(|note| !note.is_empty()).unwrap_or_default(), LONGEST_TEXT)
}

/// The rule that the page's first move must keep, if its tag names one that is known.
pub fn rule(record: &Record) -> Option<PageRule> {
    record.tag(RULE)?.parse().ok()
}

/// An EPD operation, which the reader has put in the first comment. A teacher's own words have a `Task` with them.
fn remark<'a>(record: &'a Record, start: &str) -> Option<&'a str> {
    let mut remarks = record.notes(NodeId::ROOT).comment.split("; ");
    remarks.find_map(|remark| remark.strip_prefix(start)).filter(|_| record.tag(TASK).is_none())
}

pub(super) fn has_answer_in_words(record: &Record) -> bool {
    let is_count = |words: &str| words.parse::<u32>().is_ok();
    [BEST_MOVE, MOVE_TO_AVOID].iter().any(|start| remark(record, start).is_some())
        || remark(record, MATE_IN).is_some_and(is_count)
}

/// The moves that EPD's `bm` names.
pub(super) fn best_moves(record: &Record) -> Vec<Move> {
    let words = remark(record, BEST_MOVE).unwrap_or_default().split([' ', ',']);
    words.filter_map(|word| parse_move(record.start(), word).ok()).collect()
}

/// The right moves of a `line` at one of its positions, with the author's first.
pub(super) fn lines_moves(record: &Record, node: NodeId) -> Vec<Move> {
    let written = record.children(node).enumerate().filter(|&(at, child)| at == 0 || is_praised(record, child));
    let best = if node == NodeId::ROOT { best_moves(record) } else { Vec::new() };
    let all = written.filter_map(|(_, child)| record.mv(child)).chain(best).chain(mates(record.position(node)));
    let mut moves = Vec::new();
    for mv in all {
        if !moves.contains(&mv) {
            moves.push(mv);
        }
    }
    moves
}

/// The right moves of a task that needs no record.
pub(super) fn right_moves(position: &Position, task: &Task) -> Result<Vec<Move>, TaskFault> {
    let those =
        |is_right: &dyn Fn(Move) -> bool| position.legal_moves().into_iter().filter(|&mv| is_right(mv)).collect();
    Ok(match *task {
        Task::Show | Task::Play(_) | Task::Squares(_) | Task::Line => Vec::new(),
        Task::Moves(from) => {
            position.with_turn_of(from).legal_moves().into_iter().filter(|mv| mv.from == from).collect()
        }
        Task::Stars(squares) => stars::shortest(position, squares)?.firsts,
        Task::Capture => those(&|mv| position.victim(mv).is_some()),
        Task::Check => those(&|mv| position.after(mv).is_check()),
        Task::Escape => those(&|_| position.is_check()),
        Task::Mate(moves) => Search::default().forcing_moves(position, moves)?,
    })
}

/// The mate that the page's title, its other headings or its first words name.
fn named_mate(record: &Record) -> Option<MatePhrase> {
    let headings = HEADINGS.iter().filter_map(|name| record.tag(name)).map(|text| within(text.into(), LONGEST_TITLE));
    let mut texts = title(record).into_iter().chain(headings).chain([words(record, NodeId::ROOT)]);
    texts.find_map(|text| MatePhrase::find(&text))
}

/// How many moves the side to move at `start` makes in the main line, if they are few and the last is mate.
pub(super) fn mating_line(record: &Record, start: NodeId) -> Option<usize> {
    let end = record.main_line_end();
    let plies = record.ancestry(end).take_while(|&node| node != start).take(2 * LONGEST).count();
    Some(plies.div_ceil(2)).filter(|_| plies % 2 == 1 && record.position(end).is_checkmate())
}

impl<'a> Page<'a> {
    pub fn of(record: &'a Record) -> Page<'a> {
        let mut page = Page { record, task: Task::Show, unknown: None, start: NodeId::ROOT };
        match record.tag(TASK).map(str::parse) {
            Some(Ok(task)) => page.task = task,
            Some(Err(unknown)) => page.unknown = Some(unknown),
            None => {
                page.start = start(record);
                page.task = page.evident_task();
            }
        }
        page
    }

    pub fn position(&self) -> &'a Position {
        self.record.position(self.start)
    }

    fn evident_task(&self) -> Task {
        let record = self.record;
        let is_set_up = *record.start() != Position::start();
        let as_best_move = || remark(record, BEST_MOVE)?.strip_prefix('#');
        let in_remarks = || remark(record, MATE_IN).or_else(as_best_move).and_then(mate_length);
        let mate = || self.mate_in_main_line().or_else(in_remarks).or_else(|| self.mate_by_name());
        let mate = if is_set_up { mate() } else { None };
        match mate {
            Some(moves) => Task::Mate(moves),
            None if is_puzzle(record) && record.has_moves() || !best_moves(record).is_empty() => Task::Line,
            None => Task::Show,
        }
    }

    /// The length of the main line, if it is a forced mate. One that comes of a blunder is there to be shown, and is no puzzle.
    fn mate_in_main_line(&self) -> Option<usize> {
        let moves = mating_line(self.record, self.start)?;
        Search::default().attack(self.position(), moves).ok()?.map(|_| moves)
    }

    /// The mate that the page names, unless its moves or its board show that something else is meant.
    fn mate_by_name(&self) -> Option<usize> {
        let MatePhrase { moves, is_leading } = named_mate(self.record)?;
        let written = self.record.next(self.start).and_then(|node| self.record.mv(node));
        let is_borne_out = match written.or_else(|| best_moves(self.record).first().copied()) {
            Some(first) => {
                Search::default().forcing_moves(self.position(), moves).is_ok_and(|right| right.contains(&first))
            }
            // A title that promises a mate which is not there is a fault, and its author should hear of it.
            None if is_leading && title(self.record).is_some_and(|title| MatePhrase::find(&title).is_some()) => true,
            None => Search::default().attack(self.position(), moves).is_ok_and(|mate| mate.is_some()),
        };
        is_borne_out.then_some(moves)
    }

    /// Every right first answer, not only the author's.
    pub fn answers(&self) -> Result<Answers, TaskFault> {
        let mut moves = match &self.task {
            Task::Show | Task::Play(_) => return Ok(Answers::None),
            &Task::Squares(squares) => return Ok(Answers::Squares(squares)),
            Task::Line => lines_moves(self.record, self.start),
            task => right_moves(self.position(), task)?,
        };
        let is_approved =
            |mv: &Move| self.record.child(self.start, Some(*mv)).is_none_or(|it| !is_marked_wrong(self.record, it));
        if moves.iter().any(is_approved) {
            moves.retain(is_approved);
        }
        moves.sort_by_cached_key(Move::to_string);
        if moves.is_empty() { Err(TaskFault::NoRightAnswer) } else { Ok(Answers::Moves(moves)) }
    }
}
