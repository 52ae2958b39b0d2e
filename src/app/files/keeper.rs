//! Keeps a recovery copy of all that quitting would lose, and offers back those that earlier runs have left.

use std::collections::HashMap;
use std::path::Path;

use super::name;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::guard::Threat;
use crate::app::tab::Tab;
use crate::app::tabs::Tabs;
use crate::app::view::Notice;
use crate::store::{Complaint, DiskFault, DocumentId, Recovery};
use crate::text::{Reason, say, sentences};
use crate::work::Inbox;

pub struct Keeper {
    /// The open documents that have a copy, each with the count of changes that it was made at.
    kept: HashMap<DocumentId, u64>,
    /// Copies that belong to no open document, the latest last. `None` until the search has ended.
    left: Option<Vec<Recovery>>,
    /// Those of them that the teacher does not want now.
    put_off: Vec<DocumentId>,
    warning: Warning,
    found: Inbox<(Vec<Recovery>, Vec<Complaint>)>,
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
        Keeper { kept: HashMap::new(), left: None, put_off: Vec::new(), warning: Warning::NotNeeded, found }
    }

    pub fn is_searching(&self) -> bool {
        self.left.is_none()
    }

    pub fn is_keeping(&self) -> bool {
        !self.kept.is_empty()
    }

    pub fn take_reply(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        let Some((recoveries, complaints)) = self.found.take() else { return };
        self.left.get_or_insert_default().splice(..0, recoveries);
        complaints.iter().for_each(|complaint| tabs.complain(say!("recovery-unreadable"), complaint.say(), cx));
    }

    /// Brings the copies in line with the documents.
    pub fn follow(&mut self, tabs: &Tabs, cx: &mut Context) {
        let mut before = std::mem::take(&mut self.kept);
        for (tab, editor) in tabs.editors().filter(|(_, editor)| editor.at_stake(Threat::Quit).is_some()) {
            let document = editor.document();
            self.kept.insert(document.id(), document.changes());
            if before.remove(&document.id()) != Some(document.changes()) {
                document.recovery(tab.command().name).into_iter().for_each(|recovery| write(recovery, cx));
            }
        }
        before.into_keys().for_each(|id| forget(id, cx));
    }

    pub fn forget_open_documents(&mut self, cx: &mut Context) {
        self.kept.drain().for_each(|(id, _)| forget(id, cx));
    }

    pub fn set_aside(&mut self, tab: Tab, document: &Document, cx: &mut Context) {
        let Some(recovery) = document.recovery(tab.command().name) else { return };
        self.kept.remove(&recovery.id);
        write(recovery.clone(), cx);
        self.left.get_or_insert_default().push(recovery);
    }

    /// If a copy was left of this document, it belongs to an open one again.
    pub fn take_back(&mut self, id: DocumentId) {
        for recovery in self.left.iter_mut().flat_map(|left| left.extract_if(.., |recovery| recovery.id == id)) {
            self.kept.insert(recovery.id, 0);
        }
    }

    pub fn discard(&mut self, id: DocumentId, cx: &mut Context) {
        self.left.iter_mut().for_each(|left| left.retain(|recovery| recovery.id != id));
        forget(id, cx);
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

fn write(recovery: Recovery, cx: &mut Context) {
    cx.keep(move |store| store.recoveries.keep(&recovery));
}

fn forget(id: DocumentId, cx: &mut Context) {
    cx.keep(move |store| store.recoveries.forget(id));
}
