//! What the wall shows of a class that is in: how to join it, and how many have.

use std::net::SocketAddr;

use super::session::{PATIENCE, Session};
use crate::app::context::Context;
use crate::app::view::{Count, Invitation};
use crate::class::SeatReport;
use crate::school::PupilId;
use crate::text::say;

fn short(address: &SocketAddr) -> String {
    address.to_string().trim_end_matches(":80").into()
}

fn with_code(session: &Session) -> Option<String> {
    Some(format!("{}/{}", short(session.addresses.first()?), session.code))
}

fn here(session: &Session) -> impl Iterator<Item = &SeatReport> {
    session.report.seats.iter().filter(|seat| seat.is_connected)
}

pub fn of(session: &Session, cx: &Context) -> Option<Invitation> {
    let link = format!("http://{}", with_code(session).filter(|_| session.is_inviting)?);
    let trouble = if session.report.has_tablets || cx.now < session.opened + PATIENCE {
        None
    } else if session.addresses.iter().all(|address| address.ip().is_loopback()) {
        Some(say!("class-no-network"))
    } else {
        Some(say!("class-nobody"))
    };
    Some(Invitation {
        link,
        address: short(session.addresses.first()?),
        code: session.code.to_string(),
        group: cx.settings.group.as_ref().map(|group| group.name.clone()),
        arrivals: say!("class-here", count = here(session).count()),
        animals: here(session).map(|seat| seat.animal).collect(),
        trouble,
    })
}

/// `games` is how many of a round's games are over, and how many it has.
pub fn count(session: &Session, games: Option<(usize, usize)>) -> Count {
    // Whoever is done still counts when their tablet falls asleep.
    let of = |done: &[PupilId]| (done.len(), done.len() + here(session).filter(|it| !done.contains(&it.pupil)).count());
    let share = |count: usize, pupils: usize| Some(count as f32 / pupils.max(1) as f32);
    let is_open = session.asked.as_ref().is_some_and(|asked| asked.stage.is_some() && !asked.question.is_revealed);
    let (text, share) = if let Some(progress) = session.handing_out.progress() {
        (say!("class-preparing"), progress)
    } else if let Some((count, games @ 1..)) = games {
        (say!("class-games-over", count = count, games = games), share(count, games))
    } else if session.handing_out.out().is_some() && !session.handing_out.is_tutoring() {
        let mut finished = session.report.finished.clone();
        finished.retain(|&pupil| session.seat_of(pupil).is_some());
        let (count, pupils) = of(&finished);
        (say!("class-finished", count = count, pupils = pupils), share(count, pupils))
    } else if is_open && let (count, pupils @ 1..) = of(session.tally().map_or(&[], |tally| &tally.answered)) {
        (say!("class-answered", count = count, pupils = pupils), share(count, pupils))
    } else {
        (say!("class-here", count = here(session).count()), None)
    };
    Count { text, address: with_code(session).unwrap_or_default(), share }
}
