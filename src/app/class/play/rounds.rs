//! Beginning a round, keeping everyone in it busy, and ending it.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::going_over::turning_points;
use super::{PlayFocus, PlayIntent, PlayRequest, PlaySight, PlayStep, Playtime};
use crate::app::class::commands::ONE_GAME_EACH;
use crate::app::class::session::Session;
use crate::app::context::Context;
use crate::app::event::Settlement;
use crate::app::view::Caption;
use crate::class::{Partner, WallGame};
use crate::game::{self, GameResult};
use crate::rules::{ByColor, Color, Position};
use crate::school::club::{
    ClubChange, ClubGame, Contender, Decision, Finishers, GameKind, NoPairing, OddChild, PairingSystem, Round,
    RoundWish, Terms,
};
use crate::school::pairing::Repeats;
use crate::school::{GameId, PupilId, TournamentId};
use crate::text::say;

/// With less time than this left, nobody begins another game.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(3 * 60);

/// The side with more points wins.
pub fn by_material(points: ByColor<u32>) -> Decision {
    let is_ahead = |&color: &Color| points[color] > points[!color];
    Decision::Played(Color::ALL.into_iter().find(is_ahead).map_or(GameResult::Draw, GameResult::Win))
}

pub fn material(position: &Position) -> ByColor<u32> {
    ByColor::from_fn(|color| game::score(position, color))
}

impl Playtime {
    /// The records are read first, since the register, the day or the room's moves may have changed.
    pub(super) fn intend(&mut self, intent: PlayIntent) {
        self.focus = PlayFocus::None;
        self.step = PlayStep::Reading(intent);
        self.records.read_again();
    }

    pub(super) fn pair_after_all(&mut self) {
        self.next.goes_on = true;
        self.intend(PlayIntent::Pair(Repeats::Never));
    }

    pub(super) fn go_on(&mut self, cx: &mut Context) {
        match std::mem::take(&mut self.step) {
            PlayStep::Reading(intent) if self.records.is_current() => self.carry_out(intent, cx),
            PlayStep::Pairing(job) if let Some(planned) = job.take() => self.take_round(planned, cx),
            PlayStep::GoingOver(job) if let Some(found) = job.take() => self.requests.push(PlayRequest::HandOut(found)),
            step => self.step = step,
        }
    }

    /// The round whose games must have results first. A tournament's last round needs them even a week later.
    pub(super) fn round_to_settle(&self, intent: PlayIntent) -> Option<&Round> {
        let counts_on_results =
            matches!(intent, PlayIntent::Pair(_)) && self.next.system != PairingSystem::Ladder && !self.next.is_afresh;
        let earlier = || {
            self.club()?
                .latest(self.next.system)?
                .rounds
                .pop()
                .filter(|it| counts_on_results && it.system.has_standings())
        };
        self.round().filter(|round| round.system != PairingSystem::Friendly).or_else(earlier)
    }

    /// The games without a result, but for those that are only for fun and may never have been noticed.
    pub(super) fn unsettled<'a>(&self, round: &'a Round) -> impl Iterator<Item = &'a ClubGame> {
        round.going().filter(|game| !round.is_for_fun(game) || self.has_begun(game))
    }

    fn carry_out(&mut self, intent: PlayIntent, cx: &mut Context) {
        let Some(club) = self.club() else { return };
        let last_swiss = club.latest(PairingSystem::Swiss).and_then(|mut swiss| swiss.rounds.pop());
        let is_old_swiss =
            self.next.system == PairingSystem::Swiss && last_swiss.is_some_and(|round| !club.is_today(round));
        if matches!(intent, PlayIntent::Pair(_)) && is_old_swiss && !self.next.goes_on && !self.next.is_afresh {
            self.turn_to(PlayFocus::OldSwiss);
            return;
        }
        if self.round_to_settle(intent).is_some_and(|round| self.unsettled(round).next().is_some()) {
            self.turn_to(PlayFocus::Unfinished(intent));
            return;
        }
        self.end_round(cx);
        let Some(club) = self.club().cloned() else { return };
        match intent {
            PlayIntent::EndRound => cx.say(Caption::new(say!("round-ended"))),
            PlayIntent::GoOver => {
                self.step = PlayStep::GoingOver(cx.search(move |progress| turning_points(&club, progress)));
            }
            PlayIntent::Pair(repeats) => {
                let wish = self.next.wish(&club, repeats, cx);
                let mut here = self.here();
                here.shuffle(&mut cx.rng);
                self.step = PlayStep::Pairing(cx.search(move |_| club.plan_round(&wish, &here)));
            }
        }
    }

    fn take_round(&mut self, planned: Result<Round, NoPairing>, cx: &mut Context) {
        match planned {
            Ok(round) => {
                self.records.change(ClubChange::Paired(Box::new(round)), cx);
                self.next.is_afresh = false;
                self.next.goes_on = false;
                self.sight = PlaySight::Pairs;
                self.table_of = None;
                self.turn_to(PlayFocus::None);
            }
            Err(NoPairing::OnlyRepeats) => self.turn_to(PlayFocus::OnlyRepeats),
            Err(NoPairing::TooFew) => {
                cx.say(Caption::warning(say!("too-few-to-pair")).with_detail(say!("too-few-to-pair-detail")));
            }
            Err(NoPairing::Impossible) => {
                cx.say(Caption::warning(say!("no-pairing-apart")).with_detail(say!("no-pairing-apart-detail")));
            }
        }
    }

    /// Games that are still going are left out.
    fn end_round(&mut self, cx: &mut Context) {
        let Some(round) = self.round().cloned() else { return };
        for game in round.going() {
            self.leave_out(game, cx);
        }
        self.records.change(ClubChange::Ended(round.id), cx);
        self.sight = PlaySight::Pairs;
    }

    /// A second game that has not begun may never have been noticed, so nothing of it is kept.
    fn leave_out(&mut self, game: &ClubGame, cx: &mut Context) {
        let is_kept = game.kind != GameKind::Extra || self.has_begun(game);
        self.records.change(
            if is_kept { ClubChange::Decided(game.id, Some(Decision::LeftOut)) } else { ClubChange::Removed(game.id) },
            cx,
        );
    }

    pub(super) fn settle_unfinished(&mut self, settlement: Settlement, intent: PlayIntent, cx: &mut Context) {
        let Some(round) = self.round_to_settle(intent).cloned() else { return };
        let mut uncounted = 0;
        for game in Vec::from_iter(self.unsettled(&round)) {
            let decision = match settlement {
                Settlement::LeftOut => None,
                Settlement::Drawn => Some(Decision::Played(GameResult::Draw)),
                Settlement::ByMaterial if self.has_begun(game) => {
                    Some(by_material(material(&self.scene_of(&round, game).position)))
                }
                Settlement::ByMaterial => {
                    uncounted += 1;
                    continue;
                }
            };
            match decision {
                Some(_) => self.records.change(ClubChange::Decided(game.id, decision), cx),
                None => self.leave_out(game, cx),
            }
        }
        if uncounted == 0 {
            self.intend(intent);
        } else if let Some(now) = self.records.now(cx) {
            // Whoever has been counted must not be given another game.
            self.records.change(ClubChange::Timed(round.id, now.min(round.ends)), cx);
            self.sight = if self.round().is_some() { PlaySight::Pairs } else { PlaySight::AllGames };
            cx.say(Caption::new(say!("count-at-each-board")).with_detail(say!("count-at-each-board-detail")));
        }
    }

    /// Looks for games for latecomers, and for those who have finished.
    pub(super) fn fit_in(&mut self, cx: &mut Context) {
        let left = self.time_left(cx).unwrap_or_default();
        let has_more_games = left >= TIME_FOR_A_GAME && !cx.is_on(ONE_GAME_EACH);
        let is_quiet = matches!(self.step, PlayStep::Idle)
            && !matches!(self.focus, PlayFocus::Unfinished(_) | PlayFocus::Swapping(_));
        if left.is_zero() || !is_quiet {
            self.fitting = super::Fitting::default();
            return;
        }
        let finishers = if has_more_games { Finishers::PlayAgain(Repeats::Never) } else { Finishers::Wait };
        let asked = Some((self.records.revision(), self.here(), finishers));
        if self.fitting.asked != asked {
            self.fitting.asked = asked;
            self.look_for_games(finishers, cx);
        }
    }

    pub(super) fn look_for_games(&mut self, finishers: Finishers, cx: &mut Context) {
        self.fitting.job = None;
        let (Some(club), Some(round)) = (self.club(), self.round()) else { return };
        if round.system == PairingSystem::Friendly || self.waiting().is_empty() {
            return;
        }
        let begun: Vec<GameId> = self.boards.iter().filter(|board| board.plies > 0).map(|board| board.game).collect();
        let (club, round, here) = (club.clone(), round.clone(), self.here());
        self.fitting.job = Some(cx.search(move |_| club.fit_in(&round, &here, &begun, finishers)));
    }

    pub(super) fn take_new_games(&mut self, changes: Vec<ClubChange>, cx: &mut Context) {
        // Those who have just finished are at the wall, and see their new board. These two may be anywhere.
        let late_game = changes.iter().find_map(|change| match change {
            ClubChange::Added(_, game) if game.kind == GameKind::Paired && game.is_between_pupils() => Some(game),
            _ => None,
        });
        if let Some(game) = late_game {
            let [white, black] = Color::ALL.map(|color| self.called(game.side(color), cx));
            let place = say!("board-number", number = u32::from(game.board));
            cx.say(
                Caption::new(say!("game-card", place = place, white = white, black = black))
                    .with_detail(say!("new-pair")),
            );
        }
        for change in changes {
            self.records.change(change, cx);
        }
    }

    pub(super) fn waiting(&self) -> Vec<PupilId> {
        let Some(round) = self.round() else { return Vec::new() };
        let mut here = self.here();
        here.retain(|&pupil| !round.is_playing(pupil));
        here
    }

    /// Gives those a game who have asked for one on their tablets. They go back to the wall with its next question.
    pub(super) fn grant_wishes(&mut self, session: &Session, cx: &mut Context) {
        let system = self.round().map(|round| round.system);
        if system == Some(PairingSystem::Friendly) && session.has_work_for_the_class() {
            self.end_round(cx);
        }
        let Some(WallGame::ForTwo(start)) = session.game_on_offer() else { return };
        let is_free = |pupil: PupilId| self.round().is_none_or(|round| !round.is_playing(pupil));
        let wanting = |wanted: Partner| -> Vec<PupilId> {
            let wishes = session.report.wishes.iter().filter(|&&(pupil, partner)| partner == wanted && is_free(pupil));
            wishes.map(|&(pupil, _)| pupil).collect()
        };
        let alone = wanting(Partner::Computer);
        let pairs =
            self.club().map(|club| club.pairs_among(&wanting(Partner::Child), Repeats::IfNeedBe)).unwrap_or_default();
        if alone.is_empty() && pairs.is_empty() {
            return;
        }
        if self.round().is_none_or(|round| round.terms.start != start) {
            self.begin_friendly_round(start, cx);
        }
        for sides in pairs {
            let Some(round) = self.round() else { return };
            let game = ClubGame::new(
                round.free_board([]),
                GameKind::Extra,
                ByColor::from_fn(|color| Contender::Pupil(sides[color])),
            );
            self.records.change(ClubChange::Added(round.id, game), cx);
        }
        for pupil in alone {
            let (Some(club), Some(round)) = (self.club(), self.round()) else { return };
            let game = club.game_alone(round, pupil, OddChild::PlaysComputer, GameKind::Extra);
            self.records.change(ClubChange::Added(round.id, game), cx);
        }
    }

    fn begin_friendly_round(&mut self, start: Position, cx: &mut Context) {
        self.end_round(cx);
        let (Some(club), Some(now)) = (self.club(), self.records.now(cx)) else { return };
        let wish = RoundWish {
            system: PairingSystem::Friendly,
            tournament: TournamentId::random(),
            terms: Terms { start, clock: None },
            odd_child: OddChild::PlaysComputer,
            minutes: self.next.minutes,
            repeats: Repeats::IfNeedBe,
        };
        let round = Round { ends: now.plus_minutes(wish.minutes.into()), ..club.blank_round(&wish) };
        self.records.change(ClubChange::Paired(Box::new(round)), cx);
    }
}
