//! A board that a teacher may change freely, and take each change back.

use std::collections::VecDeque;

use crate::rules::{Drawing, Move, Position, Rules, Square};

/// How many changes can be undone. The oldest are forgotten, so that "Keep moving" can run all day.
const UNDO_LIMIT: usize = 5000;

/// One state of the board.
#[derive(Clone, Debug)]
struct BoardState {
    position: Position,
    last_move: Option<Move>,
    /// The piece that was last placed or moved.
    newest: Option<Square>,
    drawings: Vec<Drawing>,
    /// Whether nothing but the order of placing has settled whose turn it is.
    is_turn_open: bool,
    /// Whether the rule book put it here, so that the next example takes its place.
    is_example: bool,
}

impl BoardState {
    fn of(position: Position) -> BoardState {
        BoardState {
            position,
            last_move: None,
            newest: None,
            drawings: Vec::new(),
            is_turn_open: false,
            is_example: false,
        }
    }

    fn after(&self, mv: Move) -> BoardState {
        BoardState {
            last_move: Some(mv),
            newest: Some(mv.to),
            ..BoardState::of(self.position.with_turn_of(mv.from).after(mv))
        }
    }
}

#[derive(Debug)]
pub struct TeachingBoard {
    past: VecDeque<BoardState>,
    present: BoardState,
    future: Vec<BoardState>,
}

impl Default for TeachingBoard {
    fn default() -> Self {
        TeachingBoard { past: VecDeque::new(), present: BoardState::of(Position::empty()), future: Vec::new() }
    }
}

impl TeachingBoard {
    /// A board that shows this position, and has nothing to undo.
    pub fn showing(position: Position, drawings: &[Drawing]) -> TeachingBoard {
        TeachingBoard {
            present: BoardState { drawings: drawings.into(), ..BoardState::of(position.plain()) },
            ..TeachingBoard::default()
        }
    }

    pub fn position(&self) -> &Position {
        &self.present.position
    }

    pub fn last_move(&self) -> Option<Move> {
        self.present.last_move
    }

    pub fn newest(&self) -> Option<Square> {
        self.present.newest
    }

    pub fn drawings(&self) -> &[Drawing] {
        &self.present.drawings
    }

    pub fn is_turn_open(&self) -> bool {
        self.present.is_turn_open
    }

    /// Shows another position. `newest` is the piece that it is about. Drawings stay when one piece is
    /// added to others or taken from them.
    pub fn set_up(&mut self, position: Position, newest: Option<Square>) {
        let has_changed_little =
            (position.occupied() ^ self.position().occupied()).len() <= 1 && position.occupied().has_several();
        let drawings = if has_changed_little { self.drawings().into() } else { Vec::new() };
        let is_one_less = position.occupied().len() + 1 == self.position().occupied().len();
        let is_turn_open = newest.is_some() || is_one_less && self.is_turn_open();
        self.push(BoardState { newest, drawings, is_turn_open, ..BoardState::of(position) });
    }

    /// Makes a legal move, for whichever colour its piece has.
    pub fn play(&mut self, mv: Move) {
        self.push(self.present.after(mv));
    }

    pub fn redraw(&mut self, change: impl FnOnce(&mut Vec<Drawing>)) {
        let mut state = BoardState { is_example: false, ..self.present.clone() };
        change(&mut state.drawings);
        self.push(state);
    }

    /// Shows a position from elsewhere, under its own rules.
    pub fn bring(&mut self, position: Position, drawings: &[Drawing]) {
        self.use_rules(position.rules());
        self.push(BoardState { drawings: drawings.into(), ..BoardState::of(position) });
    }

    pub fn is_example(&self) -> bool {
        self.present.is_example
    }

    /// Shows an example. Examples follow one another in one step, so that one Undo leaves them all.
    pub fn show_example(&mut self, position: Position, last_move: Option<Move>) {
        self.use_rules(position.rules());
        let state = BoardState { last_move, is_example: true, ..BoardState::of(position) };
        if self.is_example() || !self.can_undo() {
            self.show(state);
        } else {
            self.push(state);
        }
    }

    /// Changes the rules. They are a setting and not a step, so Undo leaves them alone.
    pub fn use_rules(&mut self, rules: Rules) {
        self.present.position = self.position().with_rules(rules);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.past.pop_back() {
            let left = self.show(state);
            self.future.push(left);
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.future.pop() {
            let left = self.show(state);
            self.past.push_back(left);
        }
    }

    fn push(&mut self, state: BoardState) {
        if self.past.len() == UNDO_LIMIT {
            self.past.pop_front();
        }
        let left = self.show(state);
        self.past.push_back(left);
        self.future.clear();
    }

    /// Shows a state, and returns the one that was shown before.
    fn show(&mut self, mut state: BoardState) -> BoardState {
        state.position = state.position.with_rules(self.position().rules());
        std::mem::replace(&mut self.present, state)
    }
}
