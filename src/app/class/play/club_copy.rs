//! A copy of one group's games. A change is made to it at once, and to the records in their own time.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use crate::app::class::session::Session;
use crate::app::context::Context;
use crate::app::generation::Generation;
use crate::school::club::{Club, ClubChange, PairingSystem, Standings};
use crate::school::{Entry, GroupId, SchoolFault, Timestamp};
use crate::work::Inbox;

#[derive(Default)]
pub struct ClubCopy {
    group: Option<GroupId>,
    /// The club, and when it was read.
    read: Option<(Club, Instant)>,
    reading: Option<Inbox<Result<Club, SchoolFault>>>,
    is_stale: bool,
    /// The room, its seats and its corrections. When those change, the room has written what this copy lacks.
    room: Option<(Generation, usize, u64)>,
    revision: u64,
    /// They are wanted for every view, but change only with the games.
    standings: RefCell<Option<(u64, Rc<Standings>)>>,
}

impl ClubCopy {
    pub fn club(&self) -> Option<&Club> {
        self.read.as_ref().map(|(club, _)| club)
    }

    /// It differs after every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_current(&self) -> bool {
        !self.is_stale && self.reading.is_none()
    }

    pub fn now(&self, cx: &Context) -> Option<Timestamp> {
        let (club, read_at) = self.read.as_ref()?;
        Some(club.now.plus_milliseconds(cx.now.saturating_duration_since(*read_at).as_millis() as i64))
    }

    pub fn read_again(&mut self) {
        self.is_stale = true;
        self.reading = None;
    }

    /// Has the records read if that is due, and says whether they are another group's.
    pub fn keep_up(&mut self, group: Option<GroupId>, session: Option<&Session>, cx: &mut Context) -> bool {
        let is_another = self.group != group;
        if is_another {
            *self = ClubCopy { group, is_stale: true, ..ClubCopy::default() };
        }
        let room = session.map(|it| (it.generation, it.report.seats.len(), it.report.corrections));
        if std::mem::replace(&mut self.room, room) != room {
            self.read_again();
        }
        if std::mem::take(&mut self.is_stale)
            && let Some(group) = group
        {
            let inbox = Inbox::default();
            cx.ask_school(&inbox, move |school| school.club(group));
            self.reading = Some(inbox);
        }
        is_another
    }

    /// If the records have just been read, it says whether that is the first time today. The register tells of a fault.
    pub fn take_reply(&mut self, cx: &Context) -> Option<bool> {
        let reply = self.reading.as_ref()?.take()?;
        self.reading = None;
        let club = reply.ok()?;
        let is_new_day = self.club().is_none_or(|earlier| earlier.now.day() != club.now.day());
        self.read = Some((club, cx.now));
        self.revision += 1;
        Some(is_new_day)
    }

    pub fn change(&mut self, change: ClubChange, cx: &mut Context) {
        self.learn(&change);
        cx.note(Entry::Club(change));
        if self.reading.is_some() {
            self.read_again();
        }
    }

    /// Takes a change that the records have already.
    pub fn learn(&mut self, change: &ClubChange) {
        if let Some((club, _)) = &mut self.read {
            club.change(change);
            self.revision += 1;
        }
    }

    pub fn standings(&self, system: PairingSystem) -> Option<Rc<Standings>> {
        let mut known = self.standings.borrow_mut();
        if !known.as_ref().is_some_and(|(revision, it)| *revision == self.revision && it.system == system) {
            *known = self.club()?.latest(system).map(|tournament| (self.revision, Rc::new(tournament.standings())));
        }
        known.as_ref().map(|(_, standings)| standings.clone())
    }
}
