//! Keeps a recovery copy of all that quitting would lose, and offers back those that earlier runs have left.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::copier::Copier;
use super::name;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::guard::Threat;
use crate::app::tab::Tab;
use crate::app::tabs::Tabs;
use crate::app::view::Notice;
use crate::game::Record;
use crate::store::{Complaint, DiskFault, DocumentId, Recovery};
use crate::text::{Reason, say, sentences};
use crate::work::Inbox;

pub struct Keeper {
    /// The open documents that have a copy, each with the state that it was made of.
    kept: HashMap<DocumentId, CopiedState>,
    copier: Copier,
    /// Copies that belong to no open document, the latest last. `None` until the search has ended.
    left: Option<Vec<Recovery>>,
    /// Those of them that the teacher does not want now.
    put_off: Vec<DocumentId>,
    warning: Warning,
    found: Inbox<(Vec<Recovery>, Vec<Complaint>)>,
}

/// What tells whether a document has changed since its copy was made.
#[derive(Default)]
struct CopiedState {
    changes: u64,
    typed: Option<Arc<Record>>,
}

impl CopiedState {
    fn is(&self, other: &CopiedState) -> bool {
        self.changes == other.changes && self.typed.as_ref().map(Arc::as_ptr) == other.typed.as_ref().map(Arc::as_ptr)
    }
}

/// An unwritable folder gets one warning, not one for each move.
enum Warning {
    NotNeeded,
    Shown(String),
    Dismissed,
}

impl Keeper {
    pub fn new(cx: &mut Context) -> Keeper {
        let found = Inbox::default();
        let reply = cx.reply_to(&found);
        cx.on_disk(move |store| reply.send(store.recoveries.find()));
        Keeper {
            kept: HashMap::new(),
            copier: Copier::default(),
            left: None,
            put_off: Vec::new(),
            warning: Warning::NotNeeded,
            found,
        }
    }

    pub fn is_searching(&self) -> bool {
        self.left.is_none()
    }

    pub fn is_keeping(&self) -> bool {
        !self.kept.is_empty()
    }

    pub fn take_replies(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        self.copier.take_replies();
        let Some((recoveries, complaints)) = self.found.take() else { return };
        self.left.get_or_insert_default().splice(..0, recoveries);
        for complaint in &complaints {
            tabs.complain(say!("recovery-unreadable"), complaint.say(), cx);
        }
    }

    /// Brings the copies in line with the documents.
    pub fn follow(&mut self, tabs: &Tabs, cx: &mut Context) {
        let mut before = std::mem::take(&mut self.kept);
        for (tab, editor) in tabs.editors() {
            let typed = editor.page_being_typed().cloned();
            if typed.is_none() && editor.at_stake(Threat::Quit).is_none() {
                continue;
            }
            let document = editor.document();
            let state = CopiedState { changes: document.changes(), typed };
            if before.remove(&document.id()).is_none_or(|copied| !copied.is(&state)) {
                let recovery = match &state.typed {
                    Some(page) => Some(document.recovery_with(page.clone(), tab.command().name)),
                    None => document.recovery(tab.command().name),
                };
                match recovery {
                    Some(recovery) => self.copier.update(recovery, cx.now),
                    None => self.copier.remove(document.id(), cx),
                }
            }
            self.kept.insert(document.id(), state);
        }
        for id in before.into_keys() {
            self.copier.remove(id, cx);
        }
        self.copier.write_due(cx);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.copier.wake_at()
    }

    pub fn prepare_to_quit(&mut self, cx: &mut Context) {
        self.copier.write_all(cx);
    }

    pub fn forget_open_documents(&mut self, cx: &mut Context) {
        for (id, _) in self.kept.drain() {
            self.copier.remove(id, cx);
        }
    }

    pub fn set_aside(&mut self, tab: Tab, document: &Document, cx: &mut Context) {
        let Some(recovery) = document.recovery(tab.command().name) else { return };
        self.kept.remove(&recovery.id);
        self.copier.update(recovery.clone(), cx.now);
        self.copier.write_all(cx);
        self.left.get_or_insert_default().push(recovery);
    }

    /// If a copy was left of this document, it belongs to an open one again.
    pub fn take_back(&mut self, id: DocumentId) {
        for recovery in self.left.iter_mut().flat_map(|left| left.extract_if(.., |recovery| recovery.id == id)) {
            self.kept.insert(recovery.id, CopiedState::default());
        }
    }

    pub fn discard(&mut self, id: DocumentId, cx: &mut Context) {
        if let Some(left) = &mut self.left {
            left.retain(|recovery| recovery.id != id);
        }
        self.copier.remove(id, cx);
    }

    pub fn left_for(&self, path: &Path) -> Option<&Recovery> {
        self.left.iter().flatten().rfind(|recovery| recovery.file.as_ref().is_some_and(|file| file.0 == path))
    }

    pub fn warn(&mut self, place: &Path, fault: &DiskFault, cx: &mut Context) {
        if let Warning::NotNeeded = self.warning {
            let reason = say!("store-failed-detail", path = place, reason = fault.message());
            cx.effects.push(Effect::Report(sentences([say!("store-failed"), reason.clone()])));
            self.warning = Warning::Shown(reason);
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        let (text, detail, answers) = if let Warning::Shown(reason) = &self.warning {
            (say!("store-failed"), reason.clone(), vec![(say!("dismiss"), Answer::Cancel)])
        } else {
            let text = match &self.on_offer()?.file {
                Some((path, _)) => say!("recovery-offer", name = name(path)),
                None => say!("recovery-offer-nameless"),
            };
            (text, String::new(), vec![(say!("recovery-yes"), Answer::Yes), (say!("recovery-later"), Answer::Cancel)])
        };
        Some(Notice { text, detail, answers, progress: None })
    }

    /// The copy to bring back, if that is the answer.
    pub fn answer(&mut self, answer: Answer) -> Option<Recovery> {
        if let Warning::Shown(_) = self.warning {
            self.warning = Warning::Dismissed;
            return None;
        }
        let offered = self.on_offer()?.clone();
        if answer != Answer::Yes {
            self.put_off.push(offered.id);
        }
        (answer == Answer::Yes).then_some(offered)
    }

    fn on_offer(&self) -> Option<&Recovery> {
        self.left.iter().flatten().rfind(|recovery| !self.put_off.contains(&recovery.id))
    }
}
