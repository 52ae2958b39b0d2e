//! Perfect play in the drills, from tables that are worked out backwards from the end when first needed.
//!
//! A drill is failed once a man is taken, so no table needs another. Here the side that must win is always White.

use std::sync::OnceLock;

use crate::rules::{Color, Drill, Move, Position, Role, Square, SquareSet, attacks};

#[derive(Clone, Copy)]
struct Men {
    bare_king: Square,
    king: Square,
    /// A single man stands here twice.
    army: [Square; 2],
}

struct Tablebase {
    drill: Drill,
    /// For each board with White to move, one more than the moves that it still needs, or 0 if it cannot win.
    attacking: Vec<u8>,
    /// The same with Black to move.
    defending: Vec<u8>,
}

impl Men {
    fn mapped(self, change: impl Fn(Square) -> Square) -> Men {
        Men { bare_king: change(self.bare_king), king: change(self.king), army: self.army.map(change) }
    }

    fn whites(self) -> SquareSet {
        SquareSet::from(self.king) | self.army[0] | self.army[1]
    }
}

impl Tablebase {
    fn role(&self) -> Role {
        self.drill.men()[0]
    }

    /// Mirror images share a place, and so do the two rooks in either order.
    fn index(&self, men: Men) -> usize {
        let turns_over = self.drill != Drill::Pawn && men.bare_king.rank() > 3;
        let mirror = if men.bare_king.file() > 3 { 7 } else { 0 } | if turns_over { 56 } else { 0 };
        let [bare, king, a, b] = [men.bare_king, men.king, men.army[0], men.army[1]].map(|it| it.index() ^ mirror);
        let index = ((bare / 8 * 4 + bare % 8) * 64 + king) * 64 + a.min(b);
        if self.drill == Drill::TwoRooks { index * 64 + a.max(b) } else { index }
    }

    /// The squares that White attacks, if the bare king were not there and its men had this role.
    fn guarded(men: Men, role: Role) -> SquareSet {
        let reach = |from| attacks::of(role.of(Color::White), from, men.whites());
        attacks::king(men.king) | reach(men.army[0]) | reach(men.army[1])
    }

    fn flights(men: Men, role: Role) -> SquareSet {
        attacks::king(men.bare_king) - Tablebase::guarded(men, role)
    }

    /// Whether Black, to move, faces mate, or a pawn that has become something safely and without stalemate.
    fn is_won(&self, men: Men) -> bool {
        let is_check = |role| Tablebase::guarded(men, role).contains(men.bare_king);
        if self.drill != Drill::Pawn {
            return is_check(self.role()) && Tablebase::flights(men, self.role()).is_empty();
        }
        let wins_as = |role| {
            let flights = Tablebase::flights(men, role);
            !flights.contains(men.army[0]) && (flights.any() || is_check(role))
        };
        men.army[0].rank() == 7 && (wins_as(Role::Queen) || wins_as(Role::Rook))
    }

    fn wins(&self) -> Vec<Men> {
        let mut wins = Vec::new();
        let ranks = if self.drill == Drill::Pawn { 8 } else { 4 };
        for bare_king in Square::all().filter(|square| square.file() < 4 && square.rank() < ranks) {
            for king in (!attacks::king(bare_king) - bare_king).iter() {
                let free = !SquareSet::from(king) - bare_king;
                for first in free.iter() {
                    let is_partner =
                        |&other: &Square| if self.drill == Drill::TwoRooks { other > first } else { other == first };
                    let boards =
                        free.iter().filter(is_partner).map(|second| Men { bare_king, king, army: [first, second] });
                    wins.extend(boards.filter(|&men| self.is_won(men)));
                }
            }
        }
        wins
    }

    /// Visits the boards that White's last move may have been made on.
    fn before_attack(&self, men: Men, mut visit: impl FnMut(Men)) {
        let occupied = men.whites() | men.bare_king;
        let [first, second] = men.army;
        let origins = |man: Square| match self.role() {
            Role::Pawn => {
                let step = SquareSet::from(man).shifted(-8) - occupied - SquareSet::BACK_RANKS;
                step | ((step & SquareSet::rank(2)).shifted(-8) - occupied)
            }
            role => attacks::of(role.of(Color::White), man, occupied) - occupied,
        };
        if self.drill != Drill::Pawn || first.rank() < 7 {
            let steps = attacks::king(men.king) - occupied - attacks::king(men.bare_king);
            for king in steps.iter() {
                visit(Men { king, ..men });
            }
        }
        if first == second {
            for man in origins(first).iter() {
                visit(Men { army: [man; 2], ..men });
            }
            return;
        }
        for man in origins(first).iter() {
            visit(Men { army: [man, second], ..men });
        }
        for man in origins(second).iter() {
            visit(Men { army: [first, man], ..men });
        }
    }

    fn is_lost(&self, men: Men) -> bool {
        let flights = Tablebase::flights(men, self.role());
        let is_lost_there = |bare_king| self.attacking[self.index(Men { bare_king, ..men })] > 0;
        (flights & men.whites()).is_empty() && flights.iter().all(is_lost_there)
    }

    fn build(drill: Drill) -> Tablebase {
        let size = 64 * 64 * if drill == Drill::TwoRooks { 16 * 64 } else { 32 };
        let mut table = Tablebase { drill, attacking: vec![0; size], defending: vec![0; size] };
        let mut lost = table.wins();
        let mut value = 1;
        for &men in &lost {
            let index = table.index(men);
            table.defending[index] = value;
        }
        while !lost.is_empty() {
            value += 1;
            let mut won = Vec::new();
            let mut known = std::mem::take(&mut table.attacking);
            for men in lost.drain(..) {
                table.before_attack(men, |before| {
                    let slot = &mut known[table.index(before)];
                    if *slot == 0 && !Tablebase::guarded(before, table.role()).contains(before.bare_king) {
                        *slot = value;
                        won.push(before);
                    }
                });
            }
            table.attacking = known;
            for men in won {
                for bare_king in (attacks::king(men.bare_king) - men.whites() - attacks::king(men.king)).iter() {
                    let before = Men { bare_king, ..men };
                    let index = table.index(before);
                    if table.defending[index] == 0 && table.is_lost(before) {
                        table.defending[index] = value;
                        lost.push(before);
                    }
                }
            }
        }
        table
    }
}

/// In how many moves the side that must win a drill does so against the best defence, if it can.
///
/// The first call for a drill takes up to a second, and every later one no time.
pub fn moves_to_win(position: &Position) -> Option<usize> {
    static TABLES: [OnceLock<Tablebase>; 4] = [const { OnceLock::new() }; 4];
    let (drill, hero) = position.drill()?;
    if let Some(finish) = position.finish() {
        return finish.winner().map(|_| 0);
    }
    let army = position.pieces(hero, drill.men()[0]);
    let king = position.king(hero)?;
    let bare_king = position.king(!hero)?;
    let army = [army.first()?, army.iter().last()?];
    let men = Men { bare_king, king, army }.mapped(|square| Square::at(square.file(), hero.rank(square.rank())));
    let table = TABLES[drill as usize].get_or_init(|| Tablebase::build(drill));
    let values = if position.turn() == hero { &table.attacking } else { &table.defending };
    usize::from(values[table.index(men)]).checked_sub(1)
}

/// The quickest wins, or the longest defences. There are none outside a drill, or for a win that has gone.
pub fn best_moves(position: &Position) -> Vec<Move> {
    let Some((_, hero)) = position.drill() else { return Vec::new() };
    let length = |mv| {
        let after = position.after(mv);
        // Taking a man is better still than a draw that has yet to be held.
        moves_to_win(&after).unwrap_or(usize::MAX - usize::from(after.finish().is_none()))
    };
    let lengths: Vec<_> = position.legal_moves().into_iter().map(|mv| (length(mv), mv)).collect();
    let all = lengths.iter().map(|entry| entry.0);
    let best = if position.turn() == hero { all.min().filter(|&moves| moves < usize::MAX - 1) } else { all.max() };
    lengths.iter().filter(|entry| Some(entry.0) == best).map(|entry| entry.1).collect()
}
