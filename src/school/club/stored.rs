//! Rounds and games in the database.

use std::collections::{BTreeSet, HashMap};

use rusqlite::types::Type;
use rusqlite::{Connection, Row, params};

use super::change::ClubChange;
use super::game::{ClubGame, Contender, Decision, PlayedMoves};
use super::round::Round;
use super::terms::{Terms, WrittenTerms};
use super::{Club, in_order};
use crate::rules::Color;
use crate::school::database::{rows, run};
use crate::school::fault::SchoolFault;
use crate::school::groups::{Group, Pupil};
use crate::school::ids::{ClaimId, GroupId, PupilId, RoundId};
use crate::school::time::Timestamp;

/// A value that this version would not have written.
fn unreadable(cause: &'static str) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into())
}

/// A side has two columns, since a pupil's id must refer to a pupil. Once that is erased, both are empty.
fn columns_of(contender: Contender) -> (Option<PupilId>, Option<String>) {
    match contender {
        Contender::Pupil(pupil) => (Some(pupil), None),
        Contender::Former => (None, None),
        stand_in => (None, Some(stand_in.to_string())),
    }
}

fn contender_in(row: &Row, first_column: usize) -> rusqlite::Result<Contender> {
    match (row.get(first_column)?, row.get::<_, Option<String>>(first_column + 1)?) {
        (Some(pupil), _) => Ok(Contender::Pupil(pupil)),
        (None, Some(stand_in)) => stand_in.parse().map_err(unreadable),
        (None, None) => Ok(Contender::Former),
    }
}

fn game_in(row: &Row) -> rusqlite::Result<(RoundId, ClubGame)> {
    let white_left: Option<u32> = row.get(11)?;
    let played = PlayedMoves {
        moves: row.get(9)?,
        ending: row.get(10)?,
        milliseconds_left: white_left.zip(row.get(12)?).map(|(white, black)| [white, black]),
    };
    let game = ClubGame {
        id: row.get(1)?,
        board: row.get(2)?,
        kind: row.get(3)?,
        white: contender_in(row, 4)?,
        black: contender_in(row, 6)?,
        decision: row.get::<_, Option<String>>(8)?.map(Decision::try_from).transpose().map_err(unreadable)?,
        played,
    };
    Ok((row.get(0)?, game))
}

fn round_in(row: &Row) -> rusqlite::Result<Round> {
    let terms = WrittenTerms { fen: row.get(4)?, mini_game: row.get(5)?, clock: row.get(6)? };
    Ok(Round {
        id: row.get(0)?,
        group: row.get(1)?,
        tournament: row.get(2)?,
        system: row.get(3)?,
        terms: Terms::try_from(terms).map_err(unreadable)?,
        odd_child: row.get(7)?,
        began: row.get(8)?,
        ends: row.get(9)?,
        is_over: row.get(10)?,
        games: Vec::new(),
    })
}

/// A group's rounds, and the games that its pupils have played in others.
pub fn rounds_of(connection: &Connection, group: GroupId) -> Result<Vec<Round>, SchoolFault> {
    let query = "WITH members AS (SELECT id FROM pupils WHERE group_id = ?1)
        SELECT round, id, board, kind, white, white_stand_in, black, black_stand_in, decision, moves, ending, white_ms, black_ms
        FROM games WHERE round IN (SELECT id FROM rounds WHERE group_id = ?1) OR white IN members OR black IN members
        ORDER BY place";
    let mut games: HashMap<RoundId, Vec<ClubGame>> = HashMap::new();
    for id in rows(connection, "SELECT id FROM rounds WHERE group_id = ?", [group], |row| row.get(0))? {
        games.insert(id, Vec::new());
    }
    for (round, game) in rows(connection, query, [group], game_in)? {
        games.entry(round).or_default().push(game);
    }
    let query = "SELECT id, group_id, tournament, system, fen, mini_game, clock, odd_child, began, ends, is_over
        FROM rounds WHERE id = ?";
    let mut rounds = Vec::new();
    for (id, games) in games {
        rounds.extend(rows(connection, query, [id], round_in)?.pop().map(|round| Round { games, ..round }));
    }
    rounds.sort_by_key(|round| (round.began, round.id));
    Ok(rounds)
}

pub fn kept_apart_in(connection: &Connection, group: GroupId) -> Result<BTreeSet<(PupilId, PupilId)>, SchoolFault> {
    let query = "WITH members AS (SELECT id FROM pupils WHERE group_id = ?1)
        SELECT one, other FROM kept_apart WHERE one IN members AND other IN members";
    Ok(rows(connection, query, [group], |row| row.try_into())?.into_iter().collect())
}

pub fn read_club(connection: &Connection, id: GroupId, now: Timestamp) -> Result<Club, SchoolFault> {
    let group = Group::with_id(connection, id)?;
    let rounds = rounds_of(connection, id)?;
    let mut pupils = Pupil::of_group(connection, id)?;
    let mut others: BTreeSet<PupilId> =
        rounds.iter().flat_map(|round| &round.games).flat_map(ClubGame::pupils).collect();
    for pupil in &pupils {
        others.remove(&pupil.id);
    }
    for other in others {
        pupils.extend(Pupil::with_id(connection, other)?);
    }
    let query = "SELECT pupil FROM presence JOIN pupils ON id = pupil WHERE group_id = ? AND day = ?";
    let present = rows(connection, query, (id, now.day()), |row| row.get(0))?.into_iter().collect();
    let left =
        rows(connection, &format!("{query} AND has_left"), (id, now.day()), |row| row.get(0))?.into_iter().collect();
    Ok(Club { group, now, pupils, present, left, rounds, kept_apart: kept_apart_in(connection, id)? })
}

/// Stores a round with its games. Of what is there already, only a game without a decision gains anything.
pub fn store_round(connection: &Connection, round: &Round) -> Result<(), SchoolFault> {
    let Round { id, group, tournament, system, odd_child, began, ends, is_over, .. } = round;
    let WrittenTerms { fen, mini_game, clock } = round.terms.into();
    run(
        connection,
        "INSERT INTO rounds VALUES (?1, (SELECT id FROM groups WHERE id = ?2), ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
         ON CONFLICT (id) DO UPDATE SET group_id = coalesce(group_id, excluded.group_id), is_over = max(is_over, ?11)",
        params![id, group, tournament, system, fen, mini_game, clock, odd_child, began, ends, is_over],
    )?;
    round.games.iter().try_for_each(|game| store_game(connection, *id, game))
}

fn store_game(connection: &Connection, round: RoundId, game: &ClubGame) -> Result<(), SchoolFault> {
    let ClubGame { id, board, kind, decision, played: PlayedMoves { moves, ending, milliseconds_left }, .. } = game;
    let (white, white_stand_in) = columns_of(game.white);
    let (black, black_stand_in) = columns_of(game.black);
    let [white_ms, black_ms] = milliseconds_left.map_or([None, None], |left| left.map(Some));
    let decision = decision.map(Decision::code);
    run(
        connection,
        "INSERT INTO games (id, round, place, board, kind, white, white_stand_in, black, black_stand_in, decision, moves,
             ending, white_ms, black_ms)
         SELECT ?1, id, (SELECT coalesce(max(place) + 1, 0) FROM games WHERE round = ?2), ?3, ?4,
             (SELECT id FROM pupils WHERE id = ?5), ?6, (SELECT id FROM pupils WHERE id = ?7), ?8, ?9, ?10, ?11, ?12, ?13
         FROM rounds WHERE id = ?2
         ON CONFLICT (id) DO UPDATE SET decision = ?9, moves = ?10, ending = ?11, white_ms = ?12, black_ms = ?13
         WHERE decision IS NULL AND length(moves) <= length(?10)",
        params![id, round, board, kind, white, white_stand_in, black, black_stand_in, decision, moves, ending, white_ms, black_ms],
    )?;
    Ok(())
}

pub fn write_change(connection: &Connection, change: &ClubChange) -> Result<(), SchoolFault> {
    match change {
        ClubChange::Paired(round) => return store_round(connection, round),
        ClubChange::Added(round, game) => return store_game(connection, *round, game),
        ClubChange::Unpaired(round) => run(connection, "DELETE FROM rounds WHERE id = ?", [round]),
        ClubChange::Timed(round, ends) => run(connection, "UPDATE rounds SET ends = ? WHERE id = ?", (ends, round)),
        ClubChange::Ended(round) => run(connection, "UPDATE rounds SET is_over = 1 WHERE id = ?", [round]),
        ClubChange::Removed(game) => run(connection, "DELETE FROM games WHERE id = ?", [game]),
        ClubChange::Reseated(game, sides) => {
            let (white, white_stand_in) = columns_of(sides[Color::White]);
            let (black, black_stand_in) = columns_of(sides[Color::Black]);
            let sql = "UPDATE games SET white = (SELECT id FROM pupils WHERE id = ?), white_stand_in = ?,
                black = (SELECT id FROM pupils WHERE id = ?), black_stand_in = ? WHERE id = ?";
            run(connection, sql, (white, white_stand_in, black, black_stand_in, game))
        }
        ClubChange::Decided(game, decision) => {
            run(connection, "UPDATE games SET decision = ? WHERE id = ?", (decision.map(Decision::code), game))
        }
        ClubChange::Moved { game, played: PlayedMoves { moves, ending, milliseconds_left }, result, claims } => {
            let [white_ms, black_ms] = milliseconds_left.map_or([None, None], |left| left.map(Some));
            let decision = result.map(|result| Decision::Played(result).code());
            let sql =
                "UPDATE games SET moves = ?, ending = ?, white_ms = ?, black_ms = ?, decision = coalesce(decision, ?),
                white_claim = ?, black_claim = ? WHERE id = ?";
            run(
                connection,
                sql,
                (moves, ending, white_ms, black_ms, decision, claims[Color::White], claims[Color::Black], game),
            )
        }
        ClubChange::Left(pupil, day) | ClubChange::CameBack(pupil, day) => {
            let has_left = matches!(change, ClubChange::Left(..));
            run(connection, "UPDATE presence SET has_left = ? WHERE pupil = ? AND day = ?", (has_left, pupil, day))
        }
        ClubChange::KeptApart(one, other) => {
            let sql = "INSERT OR IGNORE INTO kept_apart SELECT one.id, other.id FROM pupils AS one, pupils AS other
                WHERE one.id = ? AND other.id = ?";
            run(connection, sql, in_order(*one, *other))
        }
        ClubChange::MayMeet(one, other) => {
            run(connection, "DELETE FROM kept_apart WHERE one = ? AND other = ?", in_order(*one, *other))
        }
    }?;
    Ok(())
}

/// Gives the games that were played under a wrong claim to the child who played them, or to nobody.
pub fn move_games(
    connection: &Connection,
    claim: ClaimId,
    claimed: PupilId,
    really: Option<PupilId>,
) -> Result<(), SchoolFault> {
    for sql in [
        "UPDATE games SET white = (SELECT id FROM pupils WHERE id = ?3) WHERE white = ?1 AND white_claim = ?2",
        "UPDATE games SET black = (SELECT id FROM pupils WHERE id = ?3) WHERE black = ?1 AND black_claim = ?2",
    ] {
        run(connection, sql, (claimed, claim, really))?;
    }
    Ok(())
}

/// Removes the games that no pupil is left in, and the rounds that have neither a group nor a game.
pub fn sweep(connection: &Connection) -> Result<(), SchoolFault> {
    run(connection, "DELETE FROM games WHERE white IS NULL AND black IS NULL", [])?;
    run(connection, "DELETE FROM rounds WHERE group_id IS NULL AND id NOT IN (SELECT round FROM games)", [])?;
    Ok(())
}
