//! The page of a round, as data for the window.

use super::{PlayFocus, PlaySight, PlayStep, Playtime};
use crate::app::class::commands::FIRST_NAMES;
use crate::app::context::Context;
use crate::app::event::PlayInput;
use crate::app::view::{
    Caption, CardState, GameCard, PictureButton, PlayBody, PlayView, PupilCard, PupilTag, RegisterBody, RoomTimer,
};
use crate::board::Face;
use crate::game::{GameResult, clock_face};
use crate::rules::{ByColor, Color};
use crate::school::club::{ClubGame, Contender, Decision, PairingSystem, Round};
use crate::school::{Pupil, PupilId};
use crate::text::club::{decision_sign, game_title, tournament_title};
use crate::text::say;

/// The earlier ones are on each child's page, and in the export.
const MOST_GAMES_LISTED: usize = 300;

/// What the children are called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Calling {
    Animals,
    FirstNames,
    WholeNames,
}

impl Calling {
    /// On the wall, unless the teacher has asked for whole names.
    pub fn usual(cx: &Context) -> Calling {
        if cx.is_on(FIRST_NAMES) { Calling::FirstNames } else { Calling::Animals }
    }
}

/// The first word of a name, with the initial of the last where another child has the same.
fn first_name<'a>(pupil: &Pupil, mut others: impl Iterator<Item = &'a Pupil>) -> Option<String> {
    let mut words = pupil.name.as_ref()?.as_str().split(' ');
    let first = words.next()?;
    let is_namesake = |other: &Pupil| {
        other.id != pupil.id && other.name.as_ref().is_some_and(|it| it.as_str().split(' ').next() == Some(first))
    };
    Some(match words.next_back().and_then(|last| last.chars().next()) {
        Some(initial) if others.any(is_namesake) => format!("{first} {initial}."),
        _ => first.into(),
    })
}

impl Playtime {
    pub(super) fn face(&self, side: Contender, calling: Calling) -> Face {
        Face::of(side, |id| {
            let club = self.club()?;
            let pupil = club.pupil(id)?;
            let name = match calling {
                Calling::Animals => None,
                Calling::FirstNames => first_name(pupil, club.members()),
                Calling::WholeNames => pupil.name.as_ref().map(ToString::to_string),
            };
            let animal = Face::of_animal(pupil.animal);
            Some(Face { label: name.unwrap_or(animal.label), ..animal })
        })
    }

    /// What a caption calls a side.
    pub(super) fn called(&self, side: Contender, cx: &Context) -> String {
        self.face(side, Calling::usual(cx)).label
    }

    pub(super) fn pupil_card(&self, pupil: PupilId, note: String, calling: Calling) -> Option<PupilCard> {
        let label = self.face(Contender::Pupil(pupil), calling).label;
        let tag = PupilTag { id: pupil, animal: self.club()?.pupil(pupil)?.animal, label };
        Some(PupilCard { tag, state: CardState::Noted(note) })
    }

    fn number_of(&self, round: &Round) -> usize {
        let rounds = self.club().into_iter().flat_map(|club| club.own_rounds());
        rounds.filter(|other| other.tournament == round.tournament && other.began <= round.began).count()
    }

    pub(super) fn timer(&self, cx: &Context) -> Option<RoomTimer> {
        let round = self.round()?;
        let left = self.time_left(cx)?;
        let title = format!("{}\n{}", tournament_title(round.system, self.number_of(round)), game_title(&round.terms));
        Some(RoomTimer { title, face: clock_face(left), is_over: left.is_zero() })
    }

    /// What the next round will be.
    pub fn plan(&self, cx: &Context) -> String {
        let number = self.club().map_or(1, |club| self.next.round_number(club));
        let title = tournament_title(self.next.system, number);
        say!("round-plan", title = title, game = game_title(&self.next.terms(cx)), count = self.here().len())
    }

    pub fn body(&self, calling: Calling, cx: &Context) -> RegisterBody {
        if let PlayFocus::Swapping(one) = self.focus {
            let board =
                |pupil| self.round()?.games_of(pupil).next_back().filter(|game| game.is_going()).map(|game| game.board);
            let note = |pupil| {
                board(pupil).map_or_else(|| say!("card-waits"), |board| say!("board-number", number = u32::from(board)))
            };
            let others = self.here().into_iter().filter(|&pupil| pupil != one);
            return RegisterBody::Cards(
                others.filter_map(|pupil| self.pupil_card(pupil, note(pupil), calling)).collect(),
            );
        }
        let body = match (self.choices(calling), self.sight, self.round()) {
            (Some(choices), ..) => PlayBody::Choices(choices),
            (None, PlaySight::AllGames, _) => PlayBody::Games(self.all_games(calling)),
            (None, _, Some(round)) => PlayBody::Games(self.boards_of(round, calling)),
            (None, _, None) => PlayBody::Setup(self.next.view(cx)),
        };
        let waiting = self
            .waiting()
            .into_iter()
            .filter(|_| matches!(body, PlayBody::Games(_)) && self.sight != PlaySight::AllGames);
        let is_shown_already = |pupil: PupilId| {
            self.round().and_then(|it| it.games_of(pupil).next_back()).is_some_and(|it| it.has(Contender::Nobody))
        };
        let chip = |pupil| PictureButton {
            face: self.face(Contender::Pupil(pupil), calling),
            input: PlayInput::OpenWaiting(pupil),
            is_current: false,
        };
        let waiting = waiting.filter(|&pupil| !is_shown_already(pupil)).map(chip).collect();
        RegisterBody::Play(Box::new(PlayView { timer: self.timer(cx), body, waiting }))
    }

    /// The latest game of each board, and last the child who solves tasks.
    pub(super) fn on_the_boards(round: &Round) -> Vec<&ClubGame> {
        let has_no_later =
            |game: &&ClubGame| game.pupils().all(|pupil| round.games_of(pupil).next_back() == Some(game));
        let mut games: Vec<&ClubGame> =
            round.games.iter().rev().filter(|game| game.board > 0 || has_no_later(game)).collect();
        games.sort_by_key(|game| (game.board == 0, game.board, !game.is_going()));
        games.dedup_by_key(|game| game.board);
        games
    }

    fn boards_of(&self, round: &Round, calling: Calling) -> Vec<GameCard> {
        let card = |game: &ClubGame| {
            let number = if game.board == 0 { String::new() } else { game.board.to_string() };
            let board = (self.sight == PlaySight::Boards && game.board > 0).then(|| self.scene_of(round, game));
            GameCard { board, ..self.card(game, number, say!("board-number", number = u32::from(game.board)), calling) }
        };
        let games = Playtime::on_the_boards(round).into_iter();
        games.filter(|game| self.sight != PlaySight::Boards || game.board > 0).map(card).collect()
    }

    /// Each has its day in the place of a board, and the latest comes first.
    fn all_games(&self, calling: Calling) -> Vec<GameCard> {
        let rounds = self.club().into_iter().flat_map(|club| club.own_rounds().rev());
        let games = rounds.flat_map(|round| {
            let day = say!("day-and-month", day = round.began.written("%-d"), month = round.began.written("%-m"));
            round.games.iter().rev().filter(|game| game.board > 0).map(move |game| (day.clone(), game))
        });
        games.take(MOST_GAMES_LISTED).map(|(day, game)| self.card(game, day.clone(), day, calling)).collect()
    }

    fn card(&self, game: &ClubGame, number: String, place: String, calling: Calling) -> GameCard {
        let sides = ByColor::from_fn(|color| self.face(game.side(color), calling));
        let result = game.decision.map(decision_sign);
        let name = match game.pupils().next().filter(|_| game.has(Contender::Nobody)) {
            Some(pupil) => say!("solves-tasks", name = self.face(Contender::Pupil(pupil), calling).label),
            None => {
                let pair = say!(
                    "game-card",
                    place = place,
                    white = &sides[Color::White].label,
                    black = &sides[Color::Black].label
                );
                result.map_or_else(|| pair.clone(), |result| format!("{pair}, {result}"))
            }
        };
        let is_for_fun =
            self.club().and_then(|club| club.game(game.id)).is_some_and(|(round, _)| round.is_for_fun(game));
        let winner = match game.decision {
            Some(Decision::Played(GameResult::Win(winner)) | Decision::Forfeit(winner)) => Some(winner),
            _ => None,
        };
        GameCard { id: game.id, number, sides, result, is_for_fun, winner, name, board: None }
    }

    /// How many of the round's games on tablets are over, and how many there are.
    pub fn games_finished(&self) -> Option<(usize, usize)> {
        let games = self.round()?.games.iter().filter(|game| game.board > 0);
        Some((games.clone().filter(|game| !game.is_going()).count(), games.count()))
    }

    /// The caption, while nothing else has been said.
    pub fn advice(&self, cx: &Context) -> Caption {
        let (headline, detail) = match (&self.step, &self.focus, self.round()) {
            (PlayStep::GoingOver(job), ..) => {
                (say!("going-over-games"), format!("{:.0}%", 100.0 * job.progress().unwrap_or(0.0)))
            }
            (PlayStep::Pairing(_), ..) => (say!("pairing"), String::new()),
            (_, &PlayFocus::Swapping(pupil), _) => {
                (say!("advice-swap", name = self.called(Contender::Pupil(pupil), cx)), String::new())
            }
            (_, PlayFocus::Counting(..), _) => (say!("advice-counting"), say!("advice-counting-detail")),
            (_, PlayFocus::Game(_), _) => (say!("advice-who-won"), say!("result-can-be-changed")),
            (_, PlayFocus::None, _) if self.sight == PlaySight::AllGames => {
                (say!("advice-all-games"), say!("advice-all-games-detail"))
            }
            (_, PlayFocus::None, None) => (say!("advice-setup"), say!("advice-setup-detail")),
            (_, PlayFocus::None, Some(_)) if self.time_left(cx).is_some_and(|left| left.is_zero()) => {
                return Caption::warning(say!("time-is-up")).with_detail(say!("time-is-up-detail"));
            }
            (_, PlayFocus::None, Some(_)) if self.sight == PlaySight::Boards => (say!("advice-boards"), String::new()),
            (_, PlayFocus::None, Some(round))
                if round.system != PairingSystem::Friendly && round.going().all(|game| round.is_for_fun(game)) =>
            {
                (say!("all-results-in"), say!("all-results-in-detail"))
            }
            (_, PlayFocus::None, Some(round)) if round.system == PairingSystem::Swiss => {
                (say!("advice-pairs"), say!("not-fide"))
            }
            (_, PlayFocus::None, Some(_)) => (say!("advice-pairs"), say!("advice-pairs-detail")),
            (..) => (say!("advice-choose"), String::new()),
        };
        Caption::new(headline).with_detail(detail)
    }
}
