//! A tournament on paper. Children read these sheets, so none has a rating or a last place.

use super::PrintError;
use super::listing::{Listing, ListingCell, listings_pdf};
use crate::board::Face;
use crate::rules::Color;
use crate::school::PupilId;
use crate::school::club::{Club, ClubGame, Contender, PairingSystem, Placing, Tournament};
use crate::school::pairing::{Outing, Points, Scoring};
use crate::text::club::{decision_sign, game_title, tournament_title};
use crate::text::school::group_label;
use crate::text::{play, say};

/// A wider crosstable goes on over more pages.
const MOST_COLUMNS: usize = 30;

/// With the real name, where there is one.
pub fn named_face(club: &Club, contender: Contender) -> Face {
    Face::of(contender, |id| {
        let pupil = club.pupil(id)?;
        let animal = Face::of_animal(pupil.animal);
        Some(Face { label: pupil.name.as_ref().map_or(animal.label, ToString::to_string), ..animal })
    })
}

fn person(club: &Club, pupil: PupilId) -> ListingCell {
    ListingCell::Person(named_face(club, Contender::Pupil(pupil)))
}

fn text(value: impl ToString) -> ListingCell {
    ListingCell::Text(value.to_string())
}

fn blank(heading: String, tournament: &Tournament, columns: Vec<(String, f64)>) -> Listing {
    let last = tournament.rounds.last();
    let mut facts = vec![tournament_title(tournament.system, tournament.rounds.len())];
    facts.extend(last.map(|round| round.began.day().as_str().to_owned()));
    if tournament.system == PairingSystem::Swiss {
        facts.push(say!("not-fide"));
    }
    let title = format!("{} · {heading}", group_label(&tournament.club.group));
    Listing { title, subtitle: facts.join(" · "), columns, rows: Vec::new() }
}

/// The players in the order of the class list, which tells nothing of their places.
fn by_name(tournament: &Tournament) -> Vec<PupilId> {
    let players = tournament.players(&[]);
    tournament.club.pupils.iter().map(|pupil| pupil.id).filter(|pupil| players.contains(pupil)).collect()
}

/// The boards of the latest round.
pub fn pairings_sheet(tournament: &Tournament) -> Result<Vec<u8>, PrintError> {
    let columns = [
        (say!("listing-board"), 1.1),
        (play::side(Color::White), 4.0),
        (say!("listing-result"), 1.6),
        (play::side(Color::Black), 4.0),
    ];
    let mut listing = blank(say!("listing-pairings"), tournament, columns.into());
    if let Some(round) = tournament.rounds.last() {
        listing.subtitle = format!("{} · {}", game_title(&round.terms), listing.subtitle);
        let row = |game: &ClubGame| {
            let [white, black] =
                Color::ALL.map(|color| ListingCell::Person(named_face(tournament.club, game.side(color))));
            let board = if game.board == 0 { text("") } else { text(game.board) };
            vec![board, white, text(game.decision.map(decision_sign).unwrap_or_default()), black]
        };
        listing.rows = round.games.iter().filter(|game| !round.is_for_fun(game)).map(row).collect();
    }
    listings_pdf(&[listing])
}

/// The leaders with their places, and then everyone else with their games.
pub fn standings_sheet(tournament: &Tournament) -> Result<Vec<u8>, PrintError> {
    let standings = tournament.standings();
    let columns = [
        (say!("listing-place"), 1.2),
        (say!("register-pupil"), 6.0),
        (say!("games-played"), 1.5),
        (say!("listing-points"), 1.5),
    ];
    let mut listing = blank(say!("standings-page"), tournament, columns.into());
    let leaders = standings.leaders();
    if tournament.system == PairingSystem::Swiss {
        listing.columns[3] = (say!("listing-points-and-buchholz"), 3.2);
    }
    for &Placing { pupil, place, games, points, buchholz, .. } in leaders {
        let points = buchholz.map_or(points.to_string(), |buchholz| format!("{points} ({buchholz})"));
        listing.rows.push(vec![text(format!("{place}.")), person(tournament.club, pupil), text(games), text(points)]);
    }
    for placing in
        by_name(tournament).into_iter().filter_map(|pupil| standings.of(pupil)).filter(|it| !leaders.contains(it))
    {
        listing.rows.push(vec![text(""), person(tournament.club, placing.pupil), text(placing.games), text("")]);
    }
    listings_pdf(&[listing])
}

/// A Swiss has a column for each round, and any other tournament one for each opponent.
pub fn crosstable_sheet(tournament: &Tournament) -> Result<Vec<u8>, PrintError> {
    let players = by_name(tournament);
    let table = tournament.crosstable(&players);
    let cells: Vec<Vec<ListingCell>> = if tournament.system == PairingSystem::Swiss {
        table
            .entrants
            .iter()
            .map(|entrant| entrant.outings.iter().map(|&it| text(outing_sign(it, table.scoring))).collect())
            .collect()
    } else {
        against_each(tournament, &players)
    };

    let mut listings = Vec::new();
    let width = cells.first().map_or(0, Vec::len);
    let points = table.points();
    for first in (0..width.max(1)).step_by(MOST_COLUMNS) {
        let shown = first..width.min(first + MOST_COLUMNS);
        let share = (14.0 / shown.len().max(1) as f64).min(1.6);
        let mut columns = vec![(String::new(), 0.8), (say!("register-pupil"), 5.0)];
        columns.extend(shown.clone().map(|column| ((column + 1).to_string(), share)));
        let has_total = tournament.system != PairingSystem::Ladder;
        columns.extend(has_total.then(|| (say!("listing-points"), 1.6)));
        let mut listing = blank(say!("listing-crosstable"), tournament, columns);
        if tournament.system == PairingSystem::Swiss {
            listing.subtitle = format!("{} · {}", listing.subtitle, say!("listing-swiss-key"));
        }
        for (player, &pupil) in players.iter().enumerate() {
            let mut row = vec![text(player + 1), person(tournament.club, pupil)];
            row.extend_from_slice(&cells[player][shown.clone()]);
            row.extend(has_total.then(|| text(points[player])));
            listing.rows.push(row);
        }
        listings.push(listing);
    }
    listings_pdf(&listings)
}

/// The opponent's number, the own colour and the points: "7 □ ½".
fn outing_sign(outing: Outing, scoring: Scoring) -> String {
    let points = scoring.of(outing);
    match outing {
        Outing::Game { opponent, color, score } => {
            format!(
                "{} {} {}",
                opponent + 1,
                color.pick('□', '■'),
                score.map(|_| points.to_string()).unwrap_or_default()
            )
        }
        Outing::Forfeit { opponent, .. } => format!("{} {}", opponent + 1, if points > Points(0) { '+' } else { '–' }),
        Outing::Bye | Outing::Away(_) if points > Points(0) => points.to_string(),
        Outing::Bye | Outing::Away(_) => "–".into(),
    }
}

/// The points that each has won from each.
fn against_each(tournament: &Tournament, players: &[PupilId]) -> Vec<Vec<ListingCell>> {
    let mut won: Vec<Vec<Option<Points>>> = vec![vec![None; players.len()]; players.len()];
    let number = |side: Contender| players.iter().position(|&pupil| side == Contender::Pupil(pupil));
    for game in tournament.rounds.iter().flat_map(|round| round.counted()) {
        for color in Color::ALL {
            if let (Some(own), Some(other), Some(score)) =
                (number(game.side(color)), number(game.side(!color)), game.score(color))
            {
                won[own][other].get_or_insert_default().0 += Scoring::default().of_score(score).0;
            }
        }
    }
    let field = |own: usize, other: usize| match won[own][other] {
        _ if own == other => ListingCell::Struck,
        points => text(points.map(|points| points.to_string()).unwrap_or_default()),
    };
    (0..players.len()).map(|own| (0..players.len()).map(|other| field(own, other)).collect()).collect()
}
