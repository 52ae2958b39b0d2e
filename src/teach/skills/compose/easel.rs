//! A board that is being set up by chance.

use rand::RngExt;
use rand::rngs::StdRng;

use crate::rules::{Color, Piece, Placed, Position, Role, Square, SquareSet, attacks};
use crate::teach::chance::{any_of, scatter};
use crate::teach::skills::ply::reach;
use crate::teach::skills::{Skill, TaskLevel};

pub const OFFICERS: &[Role] = &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
pub const MINOR: &[Role] = &[Role::Knight, Role::Bishop];
pub const SLIDERS: &[Role] = &[Role::Bishop, Role::Rook, Role::Queen];
pub const HEAVY: &[Role] = &[Role::Rook, Role::Queen];
/// Pieces in about the mix that a game has.
pub const MEN: &[Role] =
    &[Role::Pawn, Role::Pawn, Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Rook, Role::Queen];

pub struct Easel {
    pub position: Position,
    pub rng: StdRng,
    pub skill: Skill,
    pub level: TaskLevel,
}

/// The ranks from one to another, counted from 0 at a side's own end.
pub fn ranks(color: Color, first: u8, last: u8) -> SquareSet {
    (first..=last).fold(SquareSet::EMPTY, |squares, steps| squares | SquareSet::rank(color.rank(steps)))
}

/// The squares of a line that lie beyond its second square, as seen from its first.
pub fn beyond(first: Square, second: Square) -> SquareSet {
    attacks::line(first, second).iter().filter(|&far| attacks::between(first, far).contains(second)).collect()
}

pub fn rim() -> SquareSet {
    SquareSet::BACK_RANKS | SquareSet::file(0) | SquareSet::file(7)
}

impl Easel {
    pub fn new(skill: Skill, level: TaskLevel, rng: StdRng) -> Easel {
        Easel { position: Position::empty(), rng, skill, level }
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.random_range(0..choices.len())]
    }

    pub fn happens(&mut self, chance: f64) -> bool {
        self.rng.random_bool(chance)
    }

    pub fn any_of(&mut self, squares: SquareSet) -> Option<Square> {
        any_of(squares, &mut self.rng)
    }

    /// One of these kinds of piece, if the class has met the one that is drawn, or else a pawn.
    pub fn piece(&mut self, color: Color, roles: &[Role]) -> Piece {
        let role = self.one_of(roles);
        (if self.skill.knows(role) { role } else { Role::Pawn }).of(color)
    }

    /// Puts a piece on one of these squares that is free.
    pub fn put(&mut self, piece: Piece, among: SquareSet) -> Option<Placed> {
        let (position, square) = scatter(self.position, piece, among, &mut self.rng)?;
        // A piece that is put down ends the chance of en passant, which the theme has meant.
        self.position =
            self.position.en_passant_square().map_or(position, |passed| position.with_passed_square(passed));
        Some(piece.on(square))
    }

    pub fn put_one(&mut self, color: Color, roles: &[Role], among: SquareSet) -> Option<Placed> {
        let piece = self.piece(color, roles);
        self.put(piece, among)
    }

    /// Puts a piece where it attacks or defends a square.
    pub fn aim(&mut self, color: Color, roles: &[Role], at: Square) -> Option<Placed> {
        let piece = self.piece(color, roles);
        self.put(piece, self.posts(piece, at))
    }

    /// The squares from which a piece would attack this one.
    pub fn posts(&self, piece: Piece, target: Square) -> SquareSet {
        attacks::of(piece.role.of(!piece.color), target, self.position.occupied())
    }

    pub fn reach(&self, piece: Placed) -> SquareSet {
        reach(&self.position, piece)
    }

    /// Takes a move back: the piece goes to a square from which it can come here.
    pub fn step_back(&mut self, Placed { piece, square }: Placed) -> Option<Placed> {
        let origins = match piece.role {
            Role::Pawn => {
                let step = SquareSet::from(square).shifted(piece.color.pick(-8, 8)) - self.position.occupied();
                step | (step & ranks(piece.color, 2, 2)).shifted(piece.color.pick(-8, 8))
            }
            _ => self.posts(piece, square),
        };
        self.position = self.position.without_piece(square);
        self.put(piece, origins)
    }

    /// Puts a king where it stands in a game: behind a wing at the top level, and else anywhere near home.
    pub fn put_king(&mut self, color: Color) -> Option<Placed> {
        let home = if self.level == TaskLevel::GameLike || self.happens(0.6) {
            let (file, steps) =
                self.one_of(&[(6, 0), (6, 0), (6, 0), (7, 0), (7, 1), (6, 1), (5, 0), (1, 0), (2, 0), (1, 0)]);
            Square::at(file, color.rank(steps)).into()
        } else {
            ranks(color, 0, 1)
        };
        self.put(Role::King.of(color), home)
    }

    /// Adds the kings that are missing, once the class has met them.
    pub fn put_kings(&mut self) -> Option<()> {
        for color in Color::ALL {
            if self.skill.knows(Role::King) && self.position.king(color).is_none() {
                self.put_king(color)?;
            }
        }
        Some(())
    }

    /// Closes the ways out that a piece has, each with a friend in the way or a guard, until there are `left` at most.
    pub fn hem_in(&mut self, color: Color, left: usize, exits: impl Fn(&Position) -> SquareSet) -> Option<()> {
        for _ in 0..self.level.pick([3, 4, 5]) {
            let open = exits(&self.position);
            if open.len() <= left {
                break;
            }
            let exit = self.any_of(open)?;
            if self.happens(0.5) && !self.position.occupied().contains(exit) {
                let is_at_home = ranks(color, 0, 0).contains(exit);
                self.put_one(
                    color,
                    if is_at_home { &[Role::Rook, Role::Rook, Role::Bishop] } else { &[Role::Pawn] },
                    exit.into(),
                )?;
            } else {
                self.aim(!color, &[Role::Pawn, Role::Knight, Role::Bishop, Role::Bishop, Role::Rook], exit)?;
            }
        }
        (exits(&self.position).len() <= left).then_some(())
    }
}
