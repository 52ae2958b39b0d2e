//! What the teacher has chosen for the next round.

use crate::app::context::Context;
use crate::app::event::{GameChoice, Play, PlayInput};
use crate::app::view::{PickList, RoundSetup};
use crate::game::TimeControl;
use crate::rules::{Contest, Position};
use crate::school::TournamentId;
use crate::school::club::{Club, OddChild, PairingSystem, RoundWish, Terms};
use crate::school::pairing::Repeats;
use crate::teach::practice::{self, Practice};
use crate::text::club::game_title;
use crate::text::{say, sentences};

pub const STEP_IN_MINUTES: u32 = 5;
pub const MOST_MINUTES: u32 = 180;
/// The clocks on offer, as minutes and seconds.
const CLOCKS: [(f64, f64); 4] = [(3.0, 2.0), (5.0, 3.0), (10.0, 5.0), (15.0, 10.0)];

pub struct NextRound {
    pub system: PairingSystem,
    pub game: GameChoice,
    pub brought: Option<Position>,
    pub odd_child: OddChild,
    pub minutes: u32,
    pub clock: Option<TimeControl>,
    /// It is to begin a new tournament.
    pub is_afresh: bool,
    /// The teacher has said that it goes on with the Swiss of another day.
    pub goes_on: bool,
}

impl Default for NextRound {
    fn default() -> NextRound {
        NextRound {
            system: PairingSystem::Ladder,
            game: GameChoice::Closing,
            brought: None,
            odd_child: OddChild::PlaysTeacher,
            minutes: 20,
            clock: None,
            is_afresh: false,
            goes_on: false,
        }
    }
}

fn usual_start(contest: Contest) -> Option<Position> {
    start_of(Play { practice: Practice::Contest(contest), start: None })
}

/// The board of a game for two, or an example where that comes by chance.
pub fn start_of(Play { practice, start }: Play) -> Option<Position> {
    let board = start.unwrap_or_else(|| practice.board());
    match practice {
        Practice::Contest(contest) => board.in_game(contest.into()),
        Practice::Chess => practice.suits(&board).then_some(board),
        Practice::Solo(_) => None,
    }
}

impl NextRound {
    /// Takes over the group's last choices. A Swiss is for one day, unless the teacher chooses it again.
    pub fn follow_on_from(&mut self, club: &Club) {
        *self = NextRound { game: self.game, brought: self.brought, ..NextRound::default() };
        let Some(last) = club.own_rounds().rfind(|round| round.system.has_standings()) else { return };
        self.odd_child = last.odd_child;
        self.clock = last.terms.clock;
        if last.system != PairingSystem::Swiss || club.is_today(last) {
            self.system = last.system;
        }
    }

    fn start(&self, choice: GameChoice, cx: &Context) -> Option<Position> {
        match choice {
            GameChoice::Closing => start_of(cx.closing_game?),
            GameChoice::Chess => Some(Position::start()),
            GameChoice::MiniGame(contest) => usual_start(contest),
            GameChoice::Brought => self.brought,
        }
    }

    pub fn terms(&self, cx: &Context) -> Terms {
        Terms {
            start: self.start(self.game, cx).unwrap_or_else(Position::start),
            clock: self.clock.filter(|_| cx.has_class),
        }
    }

    pub fn wish(&self, club: &Club, repeats: Repeats, cx: &mut Context) -> RoundWish {
        let mut terms = self.terms(cx);
        if let Some(contest) = terms.start.contest().filter(|&it| usual_start(it) == Some(terms.start)) {
            terms.start = practice::start(contest, &mut cx.rng).in_game(contest.into()).unwrap_or(terms.start);
        }
        let going_on = club.latest(self.system).filter(|_| !self.is_afresh && self.system.has_standings());
        let tournament = going_on.map_or_else(TournamentId::random, |tournament| tournament.id);
        RoundWish { system: self.system, tournament, terms, odd_child: self.odd_child, minutes: self.minutes, repeats }
    }

    pub fn round_number(&self, club: &Club) -> usize {
        1 + club.latest(self.system).filter(|_| !self.is_afresh).map_or(0, |tournament| tournament.rounds.len())
    }

    pub fn view(&self, cx: &Context) -> RoundSetup {
        let contests = Contest::NAMED.into_iter().map(|(contest, _)| GameChoice::MiniGame(contest));
        let choices = [GameChoice::Closing, GameChoice::Brought, GameChoice::Chess].into_iter().chain(contests);
        let label = |choice: GameChoice| {
            let title = game_title(&Terms { start: self.start(choice, cx)?, clock: None });
            Some(if choice == GameChoice::Closing { say!("game-of-the-lesson", title = title) } else { title })
        };
        let game = PickList {
            chosen: label(self.game).unwrap_or_else(|| say!("game-chess")),
            entries: choices.filter_map(|choice| Some((label(choice)?, PlayInput::Choose(choice)))).collect(),
        };
        let clock_label = |clock: Option<TimeControl>| match clock {
            Some(clock) => say!("clock-of", minutes = clock.base.as_secs() / 60, seconds = clock.increment.as_secs()),
            None => say!("no-clock"),
        };
        let clocks = std::iter::once(None).chain(CLOCKS.map(|(minutes, seconds)| TimeControl::new(minutes, seconds)));
        let entries = clocks.map(|clock| (clock_label(clock), PlayInput::Clock(clock))).collect();
        let about_the_system = match self.system {
            PairingSystem::Ladder | PairingSystem::Friendly => say!("about-ladder"),
            PairingSystem::Swiss => sentences([say!("about-swiss"), say!("not-fide")]),
            PairingSystem::AllPlayAll => say!("about-all-play-all"),
            PairingSystem::Simul => say!("about-simul"),
        };
        RoundSetup {
            about_the_system,
            game,
            clock: cx.has_class.then(|| PickList { chosen: clock_label(self.clock), entries }),
            minutes: say!("minutes-to-play", minutes = self.minutes),
        }
    }
}
