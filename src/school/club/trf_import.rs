//! Taking another program's tournament into a group.

use rusqlite::Connection;

use super::game::{ClubGame, Contender, Decision, GameKind};
use super::round::{OddChild, PairingSystem, Round};
use super::stored::{read_club, store_round, write_change};
use super::terms::Terms;
use super::{Club, ClubChange};
use crate::game::GameResult;
use crate::rules::{ByColor, Color};
use crate::school::fault::SchoolFault;
use crate::school::groups;
use crate::school::ids::{self, GameId, GroupId, PupilId, RoundId, TournamentId};
use crate::school::name::Name;
use crate::school::pairing::{GameScore, Outing, Scoring};
use crate::school::time::Timestamp;
use crate::school::trf::Trf;

/// A name's words in one order, since a tournament file has the surname first.
fn words_of(name: &str) -> Vec<String> {
    let folded = glib::casefold(glib::normalize(name, glib::NormalizeMode::DefaultCompose));
    let mut words: Vec<String> = folded.split([' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect();
    words.sort();
    words
}

/// "Quill, Ada" is Ada Quill.
fn as_spoken(name: &str) -> String {
    name.split_once(',').map_or_else(|| name.into(), |(surname, first)| format!("{first} {surname}"))
}

impl Club {
    /// The pupil who is each of the file's players, or else the name of a new one.
    pub fn players_of(&self, trf: &Trf) -> Result<Vec<Result<PupilId, Name>>, SchoolFault> {
        if trf.table.scoring != Scoring::default() {
            return Err(SchoolFault::OtherScoring);
        }
        let own = self.pupils.iter().filter(|pupil| pupil.group == self.group.id);
        // The file has room for only the start of a long name.
        let shortened = |name: &Name| words_of(&String::from_iter(name.as_str().chars().take(33)));
        let known: Vec<_> = own
            .filter_map(|it| Some((it.id, it.name.as_ref()?)))
            .map(|(id, name)| (id, [words_of(name.as_str()), shortened(name)]))
            .collect();
        let written: Vec<Vec<String>> = trf.table.entrants.iter().map(|entrant| words_of(&entrant.name)).collect();

        let mut players = Vec::new();
        for ((entrant, words), &number) in trf.table.entrants.iter().zip(&written).zip(&trf.numbers) {
            let alike: Vec<PupilId> =
                known.iter().filter(|(_, forms)| forms.contains(words)).map(|(id, _)| *id).collect();
            let is_unique = written.iter().filter(|other| *other == words).count() == 1;
            players.push(match (&alike[..], Name::new(&as_spoken(&entrant.name))) {
                (&[pupil], _) if is_unique => Ok(pupil),
                ([], Ok(name)) if is_unique => Err(name),
                _ => return Err(SchoolFault::WhichPlayer(number)),
            });
        }
        Ok(players)
    }
}

/// Stores a file's rounds as a Swiss, and adds the players that the group lacks. Taken in again, it adds what is new.
pub fn take_in(connection: &Connection, group: GroupId, trf: &Trf, now: Timestamp) -> Result<(), SchoolFault> {
    let before = read_club(connection, group, now)?;
    let new: Vec<Name> = before.players_of(trf)?.into_iter().filter_map(Result::err).collect();
    groups::add(connection, before.group, &new)?;
    let club = read_club(connection, group, now)?;
    let players: Vec<PupilId> = club.players_of(trf)?.into_iter().filter_map(Result::ok).collect();

    let first_round = games_in(trf, 0, &players, "");
    let mark = format!(
        "{} {} {:?}",
        group.0,
        trf.title,
        Vec::from_iter(first_round.iter().map(|game| (game.white.to_string(), game.black.to_string())))
    );
    let start = club.rounds.last().map_or(now, |last| now.max(last.began));
    for number in 0..trf.table.rounds() {
        let round_mark = format!("{mark} {number}");
        let began = start.plus_milliseconds(number as i64 + 1);
        let round = Round {
            id: RoundId(ids::of_text(&round_mark)),
            group: Some(group),
            tournament: TournamentId(ids::of_text(&mark)),
            system: PairingSystem::Swiss,
            terms: Terms::chess(),
            odd_child: OddChild::SolvesTasks,
            began,
            ends: began,
            is_over: true,
            games: games_in(trf, number, &players, &round_mark),
        };
        store_round(connection, &round)?;
    }
    let keep_apart =
        |&(one, other): &(usize, usize)| write_change(connection, &ClubChange::KeptApart(players[one], players[other]));
    trf.table.kept_apart.iter().try_for_each(keep_apart)
}

/// The games of one round. Their ids come from `mark`, so they are the same each time.
fn games_in(trf: &Trf, round: usize, players: &[PupilId], mark: &str) -> Vec<ClubGame> {
    let mut games = Vec::new();
    for (player, entrant) in trf.table.entrants.iter().enumerate() {
        let their_score = |opponent: usize| match trf.table.entrants[opponent].outings.get(round) {
            Some(&(Outing::Game { score: Some(score), .. } | Outing::Forfeit { score, .. })) => Some(score),
            _ => None,
        };
        // A game is taken from the line of the player who comes first.
        let (opponent, color, kind, decision) = match entrant.outings.get(round) {
            Some(&Outing::Game { opponent, color, score }) if player < opponent => {
                (Some(opponent), color, GameKind::Paired, score.map(|own| played(color, own, their_score(opponent))))
            }
            Some(&Outing::Forfeit { opponent, color, score }) if player < opponent => {
                let color = color.unwrap_or(Color::White);
                let decision = match (score, their_score(opponent)) {
                    (GameScore::Win, _) => Decision::Forfeit(color),
                    (_, Some(GameScore::Win)) => Decision::Forfeit(!color),
                    (_, _) => Decision::LeftOut,
                };
                (Some(opponent), color, GameKind::Paired, Some(decision))
            }
            Some(Outing::Bye) => (None, Color::White, GameKind::SitOut, None),
            Some(&Outing::Away(score)) if score != GameScore::Loss => {
                (None, Color::White, GameKind::Excused, Some(played(Color::White, score, None)))
            }
            _ => continue,
        };
        let other = opponent.map_or(Contender::Nobody, |opponent| Contender::Pupil(players[opponent]));
        let sides = ByColor::from_fn(|side| if side == color { Contender::Pupil(players[player]) } else { other });
        let board = opponent.map_or(0, |_| games.iter().filter(|game: &&ClubGame| game.board > 0).count() as u16 + 1);
        let id = GameId(ids::of_text(&format!("{mark} {}", players[player].0)));
        games.push(ClubGame { id, decision, ..ClubGame::new(board, kind, sides) });
    }
    games
}

fn played(color: Color, own: GameScore, theirs: Option<GameScore>) -> Decision {
    match (own, theirs) {
        (GameScore::Win, _) => Decision::Played(GameResult::Win(color)),
        (GameScore::Draw, _) => Decision::Played(GameResult::Draw),
        (GameScore::Loss, Some(GameScore::Win)) => Decision::Played(GameResult::Win(!color)),
        (GameScore::Loss, _) => Decision::LeftOut,
    }
}
