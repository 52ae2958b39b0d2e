//! A position in a mini-game: whether its board suits the game, where its men may go, and how it ends.

use super::mini_game::Playing;
use super::{
    Color, Contest, Crossing, Drill, Finish, Goal, MiniGame, Position, Role, Rules, Square, SquareSet, attacks,
};

impl Contest {
    fn suits(self, board: &Position, hero: Color) -> bool {
        let has_only = |color, role| board.side(color).any() && board.side(color) == board.pieces(color, role);
        let kings = board.by_role(Role::King);
        // In a race a queen is a pawn that has got through. Any other piece may help.
        let is_a_race = board.by_role(Role::Queen).is_empty();
        let has_pawns = |color| board.pieces(color, Role::Pawn).any();
        match self {
            Contest::PawnWar => is_a_race && kings.is_empty() && has_pawns(hero) && has_pawns(!hero),
            Contest::AgainstPawns(role) => has_only(hero, role) && has_only(!hero, Role::Pawn),
            Contest::KingsAndPawns => is_a_race && board.setup_faults().is_empty(),
            Contest::CornerTheQueen => board.occupied().len() == 1 && has_only(board.turn, Role::Queen),
            Contest::Drill(drill) => {
                let men = board.pieces(hero, drill.men()[0]);
                men.len() == drill.men().len() && board.occupied() == kings | men && board.setup_faults().is_empty()
            }
        }
    }
}

impl Position {
    /// The start of a mini-game, if the board has that game's men. Either colour may have either part.
    pub(crate) fn in_game(self, game: MiniGame) -> Option<Position> {
        let board = self.with_rules(Rules::Fide);
        let hero = Color::ALL.into_iter().find(|&hero| game.contest.suits(&board, hero))?;
        Some(Position { playing: Some(Playing { game, hero }), ..board })
    }

    /// The same board, out of any mini-game.
    pub(crate) fn plain(self) -> Position {
        Position { playing: None, ..self }
    }

    #[inline]
    pub(crate) fn mini_game(&self) -> Option<MiniGame> {
        self.playing.map(|playing| playing.game)
    }

    #[inline]
    pub(crate) fn contest(&self) -> Option<Contest> {
        self.mini_game().map(|game| game.contest)
    }

    /// The drill that is being played, with the side that must win it.
    pub(crate) fn drill(&self) -> Option<(Drill, Color)> {
        let Playing { game, hero } = self.playing?;
        if let Contest::Drill(drill) = game.contest { Some((drill, hero)) } else { None }
    }

    /// Whether a forced win here can only be a checkmate.
    pub(crate) fn is_won_by_mate(&self) -> bool {
        let is_by_mate = |contest| matches!(contest, Contest::Drill(drill) if drill != Drill::Pawn);
        self.rules.goal() == Goal::Checkmate && self.contest().is_none_or(is_by_mate)
    }

    /// The squares that the mini-game lets the movers go to, whatever chess would.
    pub(super) fn open_to(&self, movers: SquareSet) -> SquareSet {
        match (self.contest(), movers.first()) {
            (Some(Contest::CornerTheQueen), Some(from)) => {
                let is_nearer = |to: &Square| to.file() <= from.file() && to.rank() <= from.rank();
                (attacks::straights(from) | attacks::diagonals(from)).iter().filter(is_nearer).collect()
            }
            _ => SquareSet::ALL,
        }
    }

    /// Both players move the one queen, so she takes the colour of whoever is to move.
    #[inline]
    pub(super) fn handed_over(mut self) -> Position {
        if self.contest() == Some(Contest::CornerTheQueen) {
            self.by_color[self.turn] = self.occupied();
            self.by_color[!self.turn] = SquareSet::EMPTY;
        }
        self
    }

    /// How the mini-game ends here, unless that is by the laws of chess.
    pub(crate) fn finish(&self) -> Option<Finish> {
        let Playing { game, hero } = self.playing?;
        let us = self.turn;
        let promoted = |color| self.side(color) - self.by_role(Role::Pawn) - self.by_role(Role::King);
        let queens = |color| self.pieces(color, Role::Queen);
        match game.contest {
            Contest::CornerTheQueen => self.occupied().contains(Square::A1).then_some(Finish::Cornered { winner: !us }),
            Contest::Drill(drill) if self.side(hero).len() <= drill.men().len() => Some(Finish::Lost(drill.men()[0])),
            Contest::Drill(Drill::Pawn) => {
                let can_mate = self.can_win(hero) && (self.has_legal_move() || self.is_check());
                self.crossing(Crossing::MustSurvive, promoted).filter(|_| can_mate)
            }
            Contest::Drill(_) => (self.quiet_plies >= 100 && !self.is_checkmate()).then_some(Finish::TooSlow),
            Contest::KingsAndPawns => self.crossing(game.crossing, queens),
            Contest::AgainstPawns(role) if self.side(hero).is_empty() => {
                Some(Finish::PieceTaken { winner: !hero, role })
            }
            Contest::PawnWar | Contest::AgainstPawns(_) => {
                let has_pawns = |color| game.contest == Contest::PawnWar || color != hero;
                let crossed = |color| if has_pawns(color) { queens(color) } else { SquareSet::EMPTY };
                let is_taken = has_pawns(us) && self.pieces(us, Role::Pawn).is_empty();
                let taken = || is_taken.then_some(Finish::AllTaken { winner: !us });
                let stuck = || (!self.has_legal_move()).then_some(Finish::NoMove { color: us, stuck: game.stuck });
                self.crossing(game.crossing, crossed).or_else(taken).or_else(stuck)
            }
        }
    }

    /// A pawn that must survive has done so once it cannot be taken, or was not.
    fn crossing(&self, rule: Crossing, crossed: impl Fn(Color) -> SquareSet) -> Option<Finish> {
        let us = self.turn;
        let theirs = crossed(!self.turn);
        if crossed(us).any() {
            return Some(Finish::Crossed { winner: us });
        }
        let mut is_in_danger = false;
        if theirs.any() && rule == Crossing::MustSurvive {
            self.for_each_move(SquareSet::ALL, theirs, |_, _| is_in_danger = true);
        }
        (theirs.any() && !is_in_danger).then_some(Finish::Crossed { winner: !us })
    }
}
