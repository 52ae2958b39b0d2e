//! What a task asks, and what the judge says.

use super::{Message, Reason, listed, message, practice, say};
use crate::game::Record;
use crate::rules::{Move, Position};
use crate::teach::lesson::{
    Attempt, Idea, MoveHint, MoveNaming, PageRemark, SquareHint, Task, TaskFault, UnknownTask, page,
};
use crate::teach::puzzle::WayOut;
use crate::teach::stars::MOST_STARS;
use crate::text::moves::{named, named_line, san};

impl Reason for TaskFault {
    fn message(&self) -> Message {
        match self {
            TaskFault::NoRightAnswer => message!("task-no-right-answer"),
            TaskFault::TooHard => message!("task-too-hard"),
            TaskFault::NeedsPage => message!("task-needs-page"),
        }
    }
}

impl Reason for UnknownTask {
    fn message(&self) -> Message {
        message!("task-unknown", text = &self.0, most = MOST_STARS, list = practice::names())
    }
}

impl Reason for Idea {
    fn message(&self) -> Message {
        match self {
            Idea::Mate => message!("idea-mate"),
            Idea::Sacrifice => message!("idea-sacrifice"),
            Idea::Fork => message!("idea-fork"),
            Idea::Promotion => message!("idea-promotion"),
            Idea::Uncover => message!("idea-uncover"),
            Idea::Check => message!("idea-check"),
            Idea::FreeCapture => message!("idea-free-capture"),
            Idea::Capture => message!("idea-capture"),
            Idea::Rescue => message!("idea-rescue"),
            Idea::Quiet => message!("idea-quiet"),
            Idea::Escape(WayOut::Flee) => message!("idea-flee"),
            Idea::Escape(WayOut::Block) => message!("idea-block"),
            Idea::Escape(WayOut::Capture) => message!("idea-take-the-checker"),
            Idea::AimAtKing => message!("idea-aim-at-king"),
            Idea::Route => message!("idea-route"),
        }
    }
}

impl Reason for SquareHint {
    fn message(&self) -> Message {
        match *self {
            SquareHint::HowItMoves(piece) => message!("how-it-moves", piece = piece),
            SquareHint::EveryPiece => message!("hint-every-piece"),
            SquareHint::File(letter) => message!("hint-file", file = letter),
            SquareHint::Square(square) => message!("hint-square", square = square),
        }
    }
}

/// A hint at a task of this record, whose author's own comes first. `None` once it is solved.
pub fn hint(hint: MoveHint, Attempt { position, task, right, node, .. }: &Attempt, record: &Record) -> Option<String> {
    let mv = *right.first()?;
    let mover = position.placed_at(mv.from)?;
    Some(match hint {
        MoveHint::Idea if let Some(authors) = node.and_then(|node| page::hint(record, node)) => authors,
        MoveHint::Idea => Idea::of(position, task, mv).say(),
        MoveHint::Piece => say!("hint-piece", piece = mover),
        MoveHint::Move => {
            say!("hint-move", piece = mover, square = mv.to, name = named(page::move_naming(record), position, mv))
        }
    })
}

/// What the class is asked. It is empty for a page that is only shown.
pub fn prompt(task: &Task, position: &Position) -> String {
    let color = position.turn();
    match *task {
        Task::Show => String::new(),
        Task::Moves(from) => position.placed_at(from).map(|it| say!("ask-question", piece = it)).unwrap_or_default(),
        Task::Squares(squares) => say!("prompt-squares", squares = squares.len()),
        Task::Stars(_) => say!("prompt-stars"),
        Task::Capture => say!("prompt-capture", color = color),
        Task::Check => say!("prompt-check", color = color),
        Task::Escape => say!("prompt-escape", color = color),
        Task::Mate(moves) => say!("prompt-mate", color = color, moves = moves),
        Task::Line => say!("prompt-line", color = color),
        Task::Play(game) => practice::goal(game),
    }
}

/// Moves by their names, as far as a line has room.
pub fn move_names(naming: MoveNaming, position: &Position, moves: &[Move]) -> String {
    const MOST: usize = 8;
    let names = moves.iter().take(MOST).map(|&mv| named(naming, &position.with_turn_of(mv.from), mv));
    listed(names.chain((moves.len() > MOST).then(|| "…".into())))
}

pub fn remark(remark: &PageRemark, task: &Task, position: &Position) -> String {
    match (remark, task) {
        (PageRemark::Impossible(fault), _) => say!("advice-impossible", reason = fault.message()),
        (PageRemark::Unsolvable(TaskFault::NoRightAnswer), &Task::Mate(moves)) => {
            say!("advice-no-mate", color = position.turn(), moves = moves)
        }
        (PageRemark::Unsolvable(fault), _) => fault.say(),
        (&PageRemark::Unsuited(game), _) => practice::unsuited(game),
        (PageRemark::NoLine, _) => say!("advice-no-line"),
        (&PageRemark::WrongAnswer(mv, finding), _) => {
            say!("advice-wrong-answer", name = san(position, mv), reason = finding.message())
        }
        (PageRemark::Solutions(moves), _) => {
            say!("advice-solutions", count = moves.len(), list = move_names(MoveNaming::Notation, position, moves))
        }
        (&PageRemark::Rival(mv), _) => say!("advice-rival", name = san(position, mv)),
    }
}

/// Moves that follow one another. In a star route one side makes them all.
pub fn line_names(naming: MoveNaming, start: &Position, line: &[Move]) -> String {
    let is_one_side = line.get(1).is_some_and(|second| start.after(line[0]).side(start.turn()).contains(second.from));
    if !is_one_side || naming == MoveNaming::Squares {
        return named_line(naming, start, line.iter().copied().map(Some));
    }
    let names = line
        .iter()
        .scan(*start, |board, &mv| Some(san(&std::mem::replace(board, board.after(mv).with_turn(start.turn())), mv)));
    listed(names)
}

fn with_task(message: Message, task: &Task) -> String {
    let moves = if let Task::Mate(moves) = *task { moves } else { 0 };
    message.with("task", task.to_string().split(' ').next().unwrap_or_default()).with("moves", moves).say()
}

/// The name by which the maker of a page chooses a task.
pub fn task_name(task: &Task) -> String {
    match task {
        Task::Play(game) => say!("task-play", game = game.name()),
        _ => with_task(Message::new("task-name"), task),
    }
}

pub fn suggestion(task: &Task) -> String {
    with_task(Message::new("suggestion"), task)
}
