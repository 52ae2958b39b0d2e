//! The half of the hour in which the children play. This side decides who plays whom; the room has the moves.

mod boards;
mod choices;
mod club_copy;
mod files;
mod going_over;
mod offering;
mod rounds;
mod setup;
mod standings;
mod view;
mod watching;

use std::time::{Duration, Instant};

use club_copy::ClubCopy;
pub use files::ClubExport;
pub use going_over::TurningPoints;
use setup::NextRound;
pub use setup::start_of;
pub use view::Calling;
pub use watching::Watching;

use super::session::Session;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::PlayInput;
use crate::class::{BoardReport, Order};
use crate::game::until_next_second;
use crate::rules::Piece;
use crate::school::club::{Club, ClubChange, Finishers, NoPairing, PairingSystem, Round};
use crate::school::pairing::Repeats;
use crate::school::trf::Trf;
use crate::school::{GameId, GroupId, PupilId};
use crate::work::Job;

#[derive(Default)]
pub struct Playtime {
    records: ClubCopy,
    next: NextRound,
    step: PlayStep,
    sight: PlaySight,
    focus: PlayFocus,
    /// The system whose standings are wanted, if not the one that was last played.
    table_of: Option<PairingSystem>,
    /// What the room has last reported.
    seated: Vec<PupilId>,
    boards: Vec<BoardReport>,
    has_tablets: bool,
    fitting: Fitting,
    files: files::TournamentFiles,
    /// The round as the room was last told it.
    told: Option<Round>,
    /// What the Class tab has yet to act on.
    pub requests: Vec<PlayRequest>,
}

pub enum PlayRequest {
    ShowGames,
    Watch(GameId),
    HandOut(TurningPoints),
    Export(ClubExport),
    /// Pupils have been added to the group.
    ReadPupils,
}

/// What the teacher has asked for, which needs the last round to be over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlayIntent {
    Pair(Repeats),
    EndRound,
    GoOver,
}

#[derive(Default)]
enum PlayStep {
    #[default]
    Idle,
    /// It goes on once the records have been read afresh.
    Reading(PlayIntent),
    Pairing(Job<Result<Round, NoPairing>>),
    GoingOver(Job<TurningPoints>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PlaySight {
    #[default]
    Pairs,
    Boards,
    AllGames,
}

/// What fills the page in the place of the games.
#[derive(Default)]
enum PlayFocus {
    #[default]
    None,
    Game(GameId),
    Waiting(PupilId),
    Swapping(PupilId),
    Leaving(PupilId),
    /// It lists each piece that has been counted.
    Counting(GameId, Vec<Piece>),
    Unfinished(PlayIntent),
    OnlyRepeats,
    /// The last Swiss round was on another day.
    OldSwiss,
    NewTournament,
    /// So many of its players are new to the group.
    Import(Box<Trf>, usize),
}

/// The search for games for those who have none.
#[derive(Default)]
struct Fitting {
    /// What it was last started for. It is not started again for the same.
    asked: Option<(u64, Vec<PupilId>, Finishers)>,
    job: Option<Job<Vec<ClubChange>>>,
}

impl Playtime {
    pub fn club(&self) -> Option<&Club> {
        self.records.club()
    }

    pub fn round(&self) -> Option<&Round> {
        self.club()?.current_round()
    }

    pub fn read_again(&mut self) {
        self.records.read_again();
    }

    pub fn has_left(&self, pupil: PupilId) -> bool {
        self.club().is_some_and(|club| club.left.contains(&pupil))
    }

    pub fn comes_back(&mut self, pupil: PupilId, cx: &mut Context) {
        if let Some(club) = self.club() {
            self.records.change(ClubChange::CameBack(pupil, club.now.day()), cx);
        }
    }

    /// Those who can be paired: marked as here or on a tablet, and not gone home.
    fn here(&self) -> Vec<PupilId> {
        let Some(club) = self.club() else { return Vec::new() };
        // A visitor is only ever here on a tablet.
        let is_marked = |pupil: &PupilId| club.group.name.is_some() && club.present.contains(pupil);
        let members = club.members().map(|pupil| pupil.id);
        members.filter(|pupil| (is_marked(pupil) || self.seated.contains(pupil)) && !self.has_left(*pupil)).collect()
    }

    fn time_left(&self, cx: &Context) -> Option<Duration> {
        Some(self.records.now(cx)?.until(self.round()?.ends))
    }

    pub fn next_tick(&self, cx: &Context) -> Option<Instant> {
        let left = self.time_left(cx).filter(|left| !left.is_zero())?;
        Some(cx.now + until_next_second(left))
    }

    pub fn hear(&mut self, input: PlayInput, cx: &mut Context) {
        let focus = std::mem::take(&mut self.focus);
        match input {
            PlayInput::Choose(game) => self.next.game = game,
            PlayInput::Clock(clock) => self.next.clock = clock,
            PlayInput::Open(game) if self.sight == PlaySight::Boards && self.board_of(game).is_some() => {
                self.requests.push(PlayRequest::Watch(game));
            }
            PlayInput::Open(game) => {
                // Its moves are in the records.
                self.records.read_again();
                self.turn_to(PlayFocus::Game(game));
            }
            PlayInput::OpenWaiting(pupil) => self.turn_to(PlayFocus::Waiting(pupil)),
            PlayInput::Decide(game, decision) => self.decide(game, decision, cx),
            PlayInput::Count(game) => self.focus = PlayFocus::Counting(game, Vec::new()),
            PlayInput::CountPiece(piece) => self.focus = boards::with_one_more(focus, piece),
            PlayInput::Swap(pupil) => self.focus = PlayFocus::Swapping(pupil),
            PlayInput::MayLeave(pupil) => self.focus = PlayFocus::Leaving(pupil),
            PlayInput::Leaves(pupil) => self.send_home(pupil, cx),
            PlayInput::KeepApart(one, other) => self.keep_apart(one, other, cx),
            PlayInput::MayMeet(one, other) => self.let_meet(one, other, cx),
            PlayInput::Watch(game) => self.requests.push(PlayRequest::Watch(game)),
            PlayInput::InGameTab(game) => self.open_in_game_tab(game, cx),
            PlayInput::Settle(settlement) => {
                if let PlayFocus::Unfinished(intent) = focus {
                    self.settle_unfinished(settlement, intent, cx);
                }
            }
            PlayInput::Agree => match focus {
                PlayFocus::OnlyRepeats => self.intend(PlayIntent::Pair(Repeats::IfNeedBe)),
                PlayFocus::OldSwiss => self.pair_after_all(),
                PlayFocus::NewTournament => self.next.is_afresh = true,
                PlayFocus::Import(trf, _) => self.take_in(*trf, cx),
                _ => {}
            },
            PlayInput::StartAfresh => {
                self.next.is_afresh = true;
                self.intend(PlayIntent::Pair(Repeats::Never));
            }
            PlayInput::Back => {}
        }
    }

    fn turn_to(&mut self, focus: PlayFocus) {
        self.focus = focus;
        self.requests.push(PlayRequest::ShowGames);
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        if let Some(is_new_day) = self.records.take_reply(cx) {
            if let Some(club) = self.records.club().filter(|_| is_new_day) {
                self.next.follow_on_from(club);
            }
            self.fitting = Fitting::default();
        }
        self.go_on(cx);
        self.take_files(cx);
        if let Some(changes) = self.fitting.job.as_ref().and_then(Job::take) {
            self.fitting.job = None;
            self.take_new_games(changes, cx);
        }
    }

    /// Keeps the records, the room and the round in line. `group` is the one that is being taught.
    pub fn settle(&mut self, group: Option<GroupId>, session: Option<&Session>, cx: &mut Context) {
        if self.records.keep_up(group, session, cx) {
            let next = std::mem::take(&mut self.next);
            *self = Playtime { records: std::mem::take(&mut self.records), next, ..Playtime::default() };
        }
        let report = session.map(|session| &session.report);
        if std::mem::replace(&mut self.has_tablets, session.is_some()) != session.is_some() {
            self.told = None;
        }
        self.boards = report.map(|report| report.boards.clone()).unwrap_or_default();
        let seats = report.iter().flat_map(|report| &report.seats);
        self.seated = seats.filter(|seat| seat.is_connected).map(|seat| seat.pupil).collect();
        if !self.records.is_current() {
            return;
        }
        self.take_endings();
        if let Some(session) = session {
            self.grant_wishes(session, cx);
        }
        self.fit_in(cx);
        if session.is_some() && self.told.as_ref() != self.round() {
            self.told = self.round().cloned();
            cx.effects.push(Effect::Class(Order::Play(self.told.clone().map(Box::new))));
        }
    }

    fn board_of(&self, game: GameId) -> Option<&BoardReport> {
        self.boards.iter().find(|board| board.game == game)
    }
}
