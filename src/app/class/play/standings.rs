//! The standings, and one child's games. The class sees the leaders and how much everyone has played, and no more.

use super::Playtime;
use super::view::Calling;
use crate::app::event::{NamesPlace, PlayInput};
use crate::app::view::{Leader, PictureButton, RegisterBody, RegisterView};
use crate::board::Face;
use crate::school::PupilId;
use crate::school::club::{ClubGame, Contender, GameKind, PairingSystem, Placing, Round};
use crate::school::pairing::GameScore;
use crate::text::club::{game_title, tournament_title};
use crate::text::say;

/// The export has the earlier ones.
const MOST_GAMES: usize = 40;

fn points_of(placing: &Placing) -> String {
    let points = placing.points.to_string();
    match placing.buchholz {
        Some(buchholz) => say!("points-and-buchholz", points = points, buchholz = buchholz.to_string()),
        None => say!("points-alone", points = points),
    }
}

impl Playtime {
    /// The system whose standings are shown.
    pub(super) fn ranked_system(&self) -> PairingSystem {
        let last = || self.club()?.own_rounds().map(|round| round.system).rfind(|system| system.has_standings());
        self.table_of.or_else(last).unwrap_or(PairingSystem::Ladder)
    }

    /// The caption, which says how the points come about.
    pub fn about_the_standings(&self) -> (String, String) {
        let system = self.ranked_system();
        if self.records.standings(system).is_none_or(|standings| standings.leaders().is_empty()) {
            return (say!("advice-no-leaders"), say!("advice-standings-detail"));
        }
        let counting = match system {
            PairingSystem::Ladder => say!("advice-ladder-points"),
            PairingSystem::Swiss => say!("advice-buchholz"),
            _ => say!("advice-standings-detail"),
        };
        (say!("advice-standings"), counting)
    }

    pub fn fill_standings(&self, view: &mut RegisterView, place: NamesPlace, calling: Calling) {
        let system = self.ranked_system();
        let (Some(club), Some(standings)) = (self.club(), self.records.standings(system)) else {
            view.body = RegisterBody::Words(say!("no-standings"));
            return;
        };
        view.summary = tournament_title(system, club.latest(system).map_or(0, |tournament| tournament.rounds.len()));
        let cards = if place == NamesPlace::OwnWindow {
            let note = |it: &Placing| {
                say!("card-placing", place = it.place, points = it.points.to_string(), rating = it.rating.to_string())
            };
            standings.placings.iter().filter_map(|it| self.pupil_card(it.pupil, note(it), calling)).collect()
        } else {
            let leader = |it: &Placing| Leader {
                place: it.place,
                face: self.face(Contender::Pupil(it.pupil), calling),
                points: points_of(it),
            };
            view.leaders = standings.leaders().iter().map(leader).collect();
            let games =
                |pupil: PupilId| say!("card-games", count = standings.of(pupil).map_or(0, |placing| placing.games));
            club.members().filter_map(|pupil| self.pupil_card(pupil.id, games(pupil.id), calling)).collect()
        };
        view.body = RegisterBody::Cards(cards);
    }

    /// A sentence on a child's games. Only the teacher's own window has their rating.
    pub fn record_of(&self, pupil: PupilId, place: NamesPlace) -> Option<String> {
        let games = self.club()?.games_of(pupil).filter(|(_, game)| game.kind != GameKind::Excused);
        let scores: Vec<GameScore> = games.filter_map(|(_, game)| game.score(game.color_of(pupil)?)).collect();
        let count = |wanted: GameScore| scores.iter().filter(|&&score| score == wanted).count();
        let played =
            say!("pupil-games", count = scores.len(), won = count(GameScore::Win), drawn = count(GameScore::Draw));
        let standings = self.records.standings(self.ranked_system()).filter(|_| place == NamesPlace::OwnWindow);
        let rating = standings.and_then(|it| Some(say!("pupil-rating", rating = it.of(pupil)?.rating.to_string())));
        (!scores.is_empty()).then(|| crate::text::sentences([played, rating.unwrap_or_default()]))
    }

    pub fn lines_of(&self, pupil: PupilId, calling: Calling) -> Vec<PictureButton> {
        let Some(club) = self.club() else { return Vec::new() };
        let line = |side: Contender, label: &dyn Fn(String) -> String, input: PlayInput| {
            let Face { image, label: name } = self.face(side, calling);
            PictureButton { face: Face { image, label: label(name) }, input, is_current: false }
        };
        let others = club.members().map(|other| other.id).filter(|&other| club.are_kept_apart(pupil, other));
        let apart = others.map(|other| {
            line(
                Contender::Pupil(other),
                &|name| say!("line-kept-apart", name = name),
                PlayInput::MayMeet(pupil, other),
            )
        });
        let game_line = |(round, game): (&Round, &ClubGame)| {
            let color = game.color_of(pupil).filter(|_| !game.has(Contender::Nobody))?;
            let outcome = match game.score(color) {
                Some(GameScore::Win) => "won",
                Some(GameScore::Draw) => "drawn",
                Some(GameScore::Loss) => "lost",
                None => "open",
            };
            let label = |name: String| {
                say!(
                    "line-game",
                    date = round.began.day().as_str(),
                    game = game_title(&round.terms),
                    name = name,
                    outcome = outcome
                )
            };
            Some(line(game.side(!color), &label, PlayInput::Open(game.id)))
        };
        apart.chain(club.games_of(pupil).rev().filter_map(game_line).take(MOST_GAMES)).collect()
    }
}
