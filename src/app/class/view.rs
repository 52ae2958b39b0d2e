//! What the wall shows of a class. It holds no name.

use std::net::SocketAddr;
use std::time::Instant;

use super::register::Register;
use super::session::{PATIENCE, Session};
use crate::app::view::{Count, Invitation};
use crate::text::say;

/// A machine with more addresses has virtual ones that no pupil needs.
const MOST_ADDRESSES: usize = 3;

fn short(address: &SocketAddr) -> String {
    address.to_string().trim_end_matches(":80").into()
}

fn with_code(session: &Session) -> Option<String> {
    Some(format!("{}/{}", short(session.addresses.first()?), session.report.roll.code))
}

pub fn invitation(session: &Session, now: Instant) -> Option<Invitation> {
    let link = format!("http://{}", with_code(session).filter(|_| session.is_inviting)?);
    let here = session.report.here.len();
    let trouble = if here > 0 || now < session.opened + PATIENCE {
        None
    } else if session.addresses.iter().all(|address| address.ip().is_loopback()) {
        Some(say!("class-no-network"))
    } else {
        Some(say!("class-nobody"))
    };
    let addresses = session.addresses.iter().take(MOST_ADDRESSES).map(short).collect();
    Some(Invitation {
        link,
        addresses,
        code: session.report.roll.code.clone(),
        arrivals: say!("class-here", count = here),
        trouble,
    })
}

pub fn count(session: &Session, register: &Register) -> Count {
    let here = &session.report.here;
    // Whoever is done still counts when their tablet falls asleep.
    let of = |done: &[u32]| (done.len(), here.len() + done.iter().filter(|pupil| !here.contains(pupil)).count());
    let share = |count: usize, pupils: usize| Some(count as f32 / pupils.max(1) as f32);
    let is_open = session.asked.as_ref().is_some_and(|asked| asked.stage.is_some() && !asked.question.is_revealed);
    let (text, share) = if let Some((_, job)) = &session.preparing {
        (say!("class-preparing"), job.progress())
    } else if let Some(results) = session.handed_out().and_then(|id| register.with_id(id)) {
        let (count, pupils) =
            of(&Vec::from_iter(results.rows.iter().filter(|row| row.is_finished()).map(|row| row.number)));
        (say!("class-finished", count = count, pupils = pupils), share(count, pupils))
    } else if is_open && let (count, pupils @ 1..) = of(session.tally().map_or(&[], |tally| &tally.answered)) {
        (say!("class-answered", count = count, pupils = pupils), share(count, pupils))
    } else {
        (say!("class-here", count = here.len()), None)
    };
    Count { text, address: with_code(session).unwrap_or_default(), share }
}
