//! A position with its past, which the repetition rule needs.

use crate::rules::{Color, Move, Position, Role, Wing};

#[derive(Clone, Debug, PartialEq)]
pub struct PositionHistory {
    pub position: Position,
    /// The keys of the positions before this one, oldest first.
    pub earlier: Vec<u64>,
}

impl PositionHistory {
    pub fn new(position: Position) -> PositionHistory {
        PositionHistory { position, earlier: Vec::new() }
    }

    /// The game after a line, if all its moves are legal.
    pub fn replay(start: Position, line: &[Option<Move>]) -> Option<PositionHistory> {
        line.iter().try_fold(PositionHistory::new(start), |history, &mv| history.then(mv))
    }

    /// The game after a move that is known to be legal.
    pub fn after(mut self, mv: Move) -> PositionHistory {
        self.earlier.push(key(&self.position));
        self.position = self.position.after(mv);
        self
    }

    /// Whether the position has been on the board before.
    pub fn is_repetition(&self) -> bool {
        self.earlier_occurrences() > 0
    }

    /// How often the position has been on the board before.
    pub fn earlier_occurrences(&self) -> usize {
        let now = key(&self.position);
        self.earlier.iter().filter(|&&earlier| earlier == now).count()
    }

    /// The game after a legal move or a null move.
    pub fn then(mut self, mv: Option<Move>) -> Option<PositionHistory> {
        self.earlier.push(key(&self.position));
        self.position = match mv {
            Some(mv) => self.position.play(mv).ok()?,
            None => self.position.after_pass(),
        };
        Some(self)
    }
}

/// The legal move that UCI writes as `text`.
pub fn read_move(position: &Position, text: &str) -> Option<Move> {
    position.legal_moves().into_iter().find(|mv| mv.to_string().eq_ignore_ascii_case(text))
}

/// A hash that is equal for positions that the repetition rule calls the same.
pub fn key(position: &Position) -> u64 {
    let mut state = position.en_passant_square().map_or(0, |square| square.index() as u64);
    state = state << 2 | (position.turn() as u64) << 1 | position.rules() as u64;
    for color in Color::ALL {
        for wing in Wing::ALL {
            state = state << 1 | u64::from(position.has_castling_right(color, wing));
        }
    }
    let hash = mix(mix(!state) ^ position.side(Color::White).0);
    Role::ALL.into_iter().fold(hash, |hash, role| mix(hash ^ position.by_role(role).0))
}

/// Folds a wide product onto itself, so that high bits reach low ones too.
fn mix(bits: u64) -> u64 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(bits) * GOLDEN_RATIO;
    product as u64 ^ (product >> 64) as u64
}
