//! Writes the recovery copies, and merges the writes of one that changes faster than is worth writing.
//!
//! The disk never has more than one write of a copy before it, so Save never waits behind a queue of them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::app::context::Context;
use crate::store::{DocumentId, Recovery};
use crate::work::Inbox;

/// A copy of more bytes than this is not written after every key.
const LARGE: usize = 100_000;
/// A large copy is written once the edits have paused for this long.
const LULL: Duration = Duration::from_secs(1);
/// No edit waits longer than this, however steadily the teacher types.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Copier {
    copies: HashMap<DocumentId, CopyState>,
    /// The writes that have ended, each with its size if it succeeded.
    ended: Inbox<(DocumentId, Option<usize>)>,
}

#[derive(Default)]
struct CopyState {
    /// The size at which it was last written.
    bytes: usize,
    is_being_written: bool,
    unwritten: Option<UnwrittenCopy>,
}

/// The latest state of a document, which stands for all the edits since the last write.
struct UnwrittenCopy {
    recovery: Recovery,
    first_edit: Instant,
    last_edit: Instant,
}

impl CopyState {
    /// When to write next. That is not known while a write is under way.
    fn due(&self) -> Option<Instant> {
        let unwritten = self.unwritten.as_ref().filter(|_| !self.is_being_written)?;
        if self.bytes <= LARGE {
            return Some(unwritten.first_edit);
        }
        Some((unwritten.last_edit + LULL).min(unwritten.first_edit + LONGEST_WAIT))
    }

    fn write(&mut self, ended: &Inbox<(DocumentId, Option<usize>)>, cx: &mut Context) {
        let Some(UnwrittenCopy { recovery, .. }) = self.unwritten.take() else { return };
        self.is_being_written = true;
        let reply = cx.reply_to(ended);
        cx.keep(move |store| {
            let written = store.recoveries.keep(&recovery);
            reply.send((recovery.id, written.as_ref().ok().copied()));
            written.map(|_| ())
        });
    }
}

impl Copier {
    /// Takes a document's latest state, in the place of any that is still unwritten.
    pub fn update(&mut self, recovery: Recovery, now: Instant) {
        let copy = self.copies.entry(recovery.id).or_default();
        let first_edit = copy.unwritten.as_ref().map_or(now, |unwritten| unwritten.first_edit);
        copy.unwritten = Some(UnwrittenCopy { recovery, first_edit, last_edit: now });
    }

    pub fn write_due(&mut self, cx: &mut Context) {
        for copy in self.copies.values_mut() {
            if copy.due().is_some_and(|due| due <= cx.now) {
                copy.write(&self.ended, cx);
            }
        }
    }

    /// Writes all that is unwritten, since the program may be about to end.
    pub fn write_all(&mut self, cx: &mut Context) {
        for copy in self.copies.values_mut() {
            copy.write(&self.ended, cx);
        }
    }

    pub fn remove(&mut self, id: DocumentId, cx: &mut Context) {
        // Its size stays known, since the document may be edited again.
        if let Some(copy) = self.copies.get_mut(&id) {
            copy.unwritten = None;
        }
        cx.keep(move |store| store.recoveries.forget(id));
    }

    pub fn take_replies(&mut self) {
        while let Some((id, bytes)) = self.ended.take() {
            if let Some(copy) = self.copies.get_mut(&id) {
                copy.is_being_written = false;
                copy.bytes = bytes.unwrap_or(copy.bytes);
            }
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.copies.values().filter_map(CopyState::due).min()
    }
}
