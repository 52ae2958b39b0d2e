//! What is done about one game or one child: a result, a swap, going home.

use super::{PlayFocus, Playtime};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::event::{GameSetup, Player};
use crate::app::guard::Threat;
use crate::app::request::GameStep;
use crate::app::view::Caption;
use crate::board::Scene;
use crate::engine::Computer;
use crate::game::{Ending, GameResult};
use crate::rules::{ByColor, Color, Piece, Role};
use crate::school::club::{ClubChange, ClubGame, Contender, Decision, GameKind, PairingSystem, Round};
use crate::school::{GameId, PupilId};
use crate::text::say;

/// Counts one more of a piece. After as many as a board may well have, it begins again at none.
pub(super) fn with_one_more(focus: PlayFocus, piece: Piece) -> PlayFocus {
    let PlayFocus::Counting(game, mut pieces) = focus else { return focus };
    let most = if piece.role == Role::Pawn { 8 } else { 3 };
    if pieces.iter().filter(|&&counted| counted == piece).count() < most {
        pieces.push(piece);
    } else {
        pieces.retain(|&counted| counted != piece);
    }
    PlayFocus::Counting(game, pieces)
}

impl Playtime {
    /// Whether it has moves on tablets.
    pub(super) fn has_begun(&self, game: &ClubGame) -> bool {
        !game.played.is_empty() || self.board_of(game.id).is_some_and(|board| board.plies > 0)
    }

    /// How it has ended on tablets.
    pub(super) fn ending_of(&self, round: &Round, game: &ClubGame) -> Option<Ending> {
        self.board_of(game.id).map_or_else(|| game.played.replay(&round.terms).ending(), |board| board.ending)
    }

    pub(super) fn scene_of(&self, round: &Round, game: &ClubGame) -> Scene {
        let (position, last_move) =
            self.board_of(game.id).map(|board| (board.position, board.last_move)).unwrap_or_else(|| {
                let replayed = game.played.replay(&round.terms);
                (*replayed.position(), replayed.record.mv(replayed.tip()))
            });
        Scene { last_move, ..Scene::new(position, Color::White) }
    }

    /// Takes the results of the games that have ended on tablets. The room has stored them.
    pub(super) fn take_endings(&mut self) {
        let Some(round) = self.round() else { return };
        let ended = |game: &ClubGame| Some((game.id, self.board_of(game.id)?.ending?.verdict()));
        for (game, result) in Vec::from_iter(round.going().filter_map(ended)) {
            self.records.learn(&ClubChange::Decided(game, Some(Decision::Played(result))));
        }
    }

    pub(super) fn decide(&mut self, id: GameId, decision: Option<Decision>, cx: &mut Context) {
        let Some((round, game)) = self.club().and_then(|club| club.game(id)) else { return };
        let news = match decision {
            Some(Decision::Played(GameResult::Win(winner))) => {
                say!("has-won", name = self.called(game.side(winner), cx))
            }
            Some(Decision::Played(GameResult::Draw)) => say!("tablet-drawn"),
            Some(Decision::LeftOut | Decision::Forfeit(_)) => say!("game-left-out"),
            None => say!("game-goes-on"),
        };
        // The two may have been given new games, on the word of a wrong tap.
        let later = round.games.iter().skip_while(|other| other.id != id).skip(1);
        let clashes =
            |other: &&ClubGame| other.is_going() && game.pupils().any(|pupil| other.has(Contender::Pupil(pupil)));
        let clashing: Vec<&ClubGame> = later.filter(|other| decision.is_none() && clashes(other)).collect();
        if clashing.iter().any(|other| self.has_begun(other)) {
            cx.say(Caption::warning(say!("game-has-begun")));
            return;
        }
        for other in Vec::from_iter(clashing.iter().map(|other| other.id)) {
            self.records.change(ClubChange::Removed(other), cx);
        }
        self.records.change(ClubChange::Decided(id, decision), cx);
        cx.say(Caption::success(news).with_detail(say!("result-can-be-changed")));
    }

    /// The place that a child has in the round: a game that goes on, or their sitting out.
    fn place_of(&self, pupil: PupilId) -> Option<&ClubGame> {
        self.round()?.games_of(pupil).next_back().filter(|game| game.decision.is_none())
    }

    /// Lets the child who is being swapped change places with this one, and says whether there was such a child.
    pub fn swap_with(&mut self, other: PupilId, cx: &mut Context) -> bool {
        let PlayFocus::Swapping(one) = self.focus else { return false };
        self.focus = PlayFocus::None;
        let mut games: Vec<ClubGame> =
            [one, other].into_iter().filter_map(|pupil| self.place_of(pupil)).cloned().collect();
        games.dedup_by_key(|game| game.id);
        if games.iter().any(|game| self.has_begun(game)) {
            cx.say(Caption::warning(say!("game-has-begun")));
            return true;
        }
        let swapped = |side: Contender| match side.pupil() {
            Some(pupil) if pupil == one => Contender::Pupil(other),
            Some(pupil) if pupil == other => Contender::Pupil(one),
            _ => side,
        };
        let seatings: Vec<_> =
            games.iter().map(|game| (game.id, ByColor::from_fn(|color| swapped(game.side(color))))).collect();
        let are_apart = |sides: &ByColor<Contender>| {
            let pupils = sides[Color::White].pupil().zip(sides[Color::Black].pupil());
            self.club().zip(pupils).is_some_and(|(club, (white, black))| club.are_kept_apart(white, black))
        };
        if seatings.iter().any(|(_, sides)| are_apart(sides)) {
            cx.say(Caption::warning(say!("swap-kept-apart")));
            return true;
        }
        let takes_over = |game: &ClubGame, pupil: PupilId| {
            let has_had_one = |earlier: &ClubGame| earlier.kind != GameKind::Extra && earlier.decision.is_some();
            game.kind != GameKind::Extra && self.round().is_some_and(|round| round.games_of(pupil).any(has_had_one))
        };
        // Nobody has two games that count in one round.
        if games.iter().any(|game| takes_over(game, if game.has(Contender::Pupil(one)) { other } else { one })) {
            cx.say(Caption::warning(say!("swap-has-played")));
            return true;
        }
        for (game, sides) in seatings {
            self.records.change(ClubChange::Reseated(game, sides), cx);
        }
        let [name, second] = [one, other].map(|pupil| self.called(Contender::Pupil(pupil), cx));
        cx.say(Caption::success(say!("swapped", name = name, partner = second)));
        true
    }

    /// Frees a child's opponent for another game. If the two had begun a tournament game, the opponent has won it.
    pub fn break_up(&mut self, pupil: PupilId, cx: &mut Context) {
        let Some(game) = self.place_of(pupil) else { return };
        let change = if self.has_begun(game) {
            let is_in_tournament = game.kind == GameKind::Paired
                && self
                    .round()
                    .is_some_and(|round| matches!(round.system, PairingSystem::Swiss | PairingSystem::AllPlayAll));
            let forfeit = game.color_of(pupil).filter(|_| is_in_tournament).map(|leaver| Decision::Forfeit(!leaver));
            ClubChange::Decided(game.id, Some(forfeit.unwrap_or(Decision::LeftOut)))
        } else {
            ClubChange::Removed(game.id)
        };
        self.records.change(change, cx);
    }

    pub(super) fn send_home(&mut self, pupil: PupilId, cx: &mut Context) {
        if let Some(club) = self.club() {
            self.records.change(ClubChange::Left(pupil, club.now.day()), cx);
        }
        self.break_up(pupil, cx);
        let name = self.called(Contender::Pupil(pupil), cx);
        cx.say(Caption::new(say!("has-gone-home", name = name)).with_detail(say!("has-gone-home-detail")));
    }

    /// If the two are to play now, the teacher is asked whom to swap one of them with.
    pub(super) fn keep_apart(&mut self, one: PupilId, other: PupilId, cx: &mut Context) {
        self.records.change(ClubChange::KeptApart(one, other), cx);
        if self.place_of(one).is_some_and(|game| game.has(Contender::Pupil(other)) && !self.has_begun(game)) {
            self.focus = PlayFocus::Swapping(other);
        } else {
            cx.say(Caption::success(say!("kept-apart")));
        }
    }

    pub(super) fn let_meet(&mut self, one: PupilId, other: PupilId, cx: &mut Context) {
        self.records.change(ClubChange::MayMeet(one, other), cx);
        cx.say(Caption::success(say!("may-meet-again")));
    }

    /// A game with moves opens to be gone through. One against the computer that has none is played there.
    pub(super) fn open_in_game_tab(&mut self, id: GameId, cx: &mut Context) {
        let Some((round, game)) = self.club().and_then(|club| club.game(id)) else { return };
        if game.played.is_empty() {
            let player = |color| {
                if let Contender::Computer(level) = game.side(color) {
                    Player::Computer(Computer::Level(level))
                } else {
                    Player::Human
                }
            };
            let setup = GameSetup { players: ByColor::from_fn(player), ..GameSetup::default() };
            cx.guard(Threat::FreshStart, GameStep::Start(setup, round.terms.start, Vec::new()));
        } else {
            let record = super::files::record_of(round, game, |side| self.called(side, cx));
            cx.guard(Threat::Opening, GameStep::Study(Box::new(Document::of_game(record))));
        }
    }
}
