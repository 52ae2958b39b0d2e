//! Save and Save as, one write at a time.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::{SAVE_AS, name, remember_file};
use crate::app::context::Context;
use crate::app::document::{Document, Draft};
use crate::app::effect::{Effect, FileChoice};
use crate::app::event::Answer;
use crate::app::tab::Tab;
use crate::app::tabs::Tabs;
use crate::app::view::{Caption, Question};
use crate::board::Scene;
use crate::notation::Library;
use crate::rules::Rules;
use crate::store::{self, DiskFault, Overwrite, Stamp};
use crate::text::{Reason, say};
use crate::work::Inbox;

#[derive(Default)]
pub struct Saver {
    /// File choosers that have not answered.
    choosers: usize,
    /// The open question, which is about a tab's document and the file of this name.
    asking: Option<(Tab, String, Doubt)>,
    is_writing: bool,
    /// The saves to come. Each waits for the write before it, since it must know what that has left on the disk.
    queue: VecDeque<SaveOrder>,
    saves: u64,
    /// The choosers' answers. One that was cancelled has no file.
    named: Inbox<SaveOrder>,
    written: Inbox<Written>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    /// Its position would replace another.
    AnotherPosition,
    /// The file could not be written.
    Elsewhere,
}

struct SaveOrder {
    tab: Tab,
    /// What that tab showed.
    scene: Scene,
    /// The file that was chosen, or `None` for the document's own.
    chosen: Option<PathBuf>,
}

struct Written {
    draft: Draft,
    path: PathBuf,
    library: Library,
    result: Result<(Stamp, Option<PathBuf>), DiskFault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    SoFarSoGood,
    NotSaved,
}

impl Saver {
    pub fn is_busy(&self) -> bool {
        self.choosers > 0 || self.asking.is_some() || self.is_writing
    }

    /// How many saves have ended.
    pub fn saves(&self) -> u64 {
        self.saves
    }

    pub fn save(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        self.asking = None;
        self.queue.push_back(SaveOrder { tab: cx.shown, scene: cx.seen.scene.clone(), chosen: None });
        self.serve(tabs, cx);
    }

    pub fn ask_for_name(&mut self, tabs: &Tabs, cx: &mut Context) {
        self.asking = None;
        self.choose(tabs.shown().editor().map(|editor| editor.document()), cx.shown, cx.seen.scene.clone(), cx);
    }

    pub fn question(&self) -> Option<Question> {
        let question = match self.asking.as_ref()? {
            (_, name, Doubt::AnotherPosition) => {
                Question::new(say!("another-position", name = name), say!("keep-both"), say!("replace"))
            }
            (_, name, Doubt::Elsewhere) => Question {
                answers: vec![(SAVE_AS.menu_label(), Answer::Yes)],
                ..Question::bare(say!("save-elsewhere", name = name))
            },
        };
        Some(question.or_cancel())
    }

    pub fn answer(&mut self, answer: Answer, tabs: &mut Tabs, cx: &mut Context) -> SaveOutcome {
        let asked = self.asking.take().filter(|_| answer != Answer::Cancel);
        let Some((editor, doubt)) = asked.and_then(|(tab, _, doubt)| Some((tabs.editor_of(tab)?, doubt))) else {
            return self.give_up();
        };
        let document = editor.document_mut();
        if (doubt, answer) == (Doubt::AnotherPosition, Answer::Yes) {
            document.keep_both();
        }
        match document.own_file().filter(|_| doubt == Doubt::AnotherPosition) {
            Some((path, overwrite)) => self.write(document.draft(&path), path, overwrite, cx),
            None => self.ask_for_name(tabs, cx),
        }
        SaveOutcome::SoFarSoGood
    }

    /// Drops the question, since something else was asked for that must not wait behind it.
    pub fn drop_question(&mut self) {
        if self.asking.take().is_some() {
            self.queue.clear();
        }
    }

    /// Drops a question about a tab that is no longer shown, and says whether there was one.
    pub fn drop_unseen_question(&mut self, cx: &Context) -> bool {
        let is_unseen = self.asking.as_ref().is_some_and(|(tab, ..)| *tab != cx.shown);
        if is_unseen {
            self.drop_question();
        }
        is_unseen
    }

    pub fn take_replies(&mut self, tabs: &mut Tabs, cx: &mut Context) -> SaveOutcome {
        let mut outcome = SaveOutcome::SoFarSoGood;
        while let Some(order) = self.named.take() {
            self.choosers -= 1;
            match order.chosen {
                Some(_) => self.queue.push_back(order),
                None => outcome = SaveOutcome::NotSaved,
            }
        }
        if let Some(written) = self.written.take()
            && self.finish(written, tabs, cx) == SaveOutcome::NotSaved
        {
            outcome = SaveOutcome::NotSaved;
        }
        self.serve(tabs, cx);
        outcome
    }

    fn serve(&mut self, tabs: &mut Tabs, cx: &mut Context) {
        while !self.is_writing
            && self.asking.is_none()
            && let Some(SaveOrder { tab, scene, chosen }) = self.queue.pop_front()
        {
            let document = tabs.editor_of(tab).map(|editor| &*editor.document_mut());
            match (chosen, document.and_then(|document| Some((document, document.own_file()?)))) {
                (None, None) => {
                    if let Some(path) = document.and_then(Document::path) {
                        cx.say(Caption::new(say!("needs-pgn", name = name(path))));
                    }
                    self.choose(document, tab, scene, cx);
                }
                (None, Some((document, (path, _)))) if document.would_replace_a_position() => {
                    self.asking = Some((tab, name(&path), Doubt::AnotherPosition));
                }
                (None, Some((document, (path, overwrite)))) => self.write(document.draft(&path), path, overwrite, cx),
                (Some(path), _) => {
                    let whole =
                        document.map_or_else(|| board_alone(&scene).draft(&path), |document| document.draft(&path));
                    // A name for FEN gets the shown position, and nothing that FEN cannot hold.
                    let bare = || Document::of_position(scene.position.with_rules(Rules::Fide), &[]).draft(&path);
                    self.write(whole.or_else(bare), path, Overwrite::Confirmed, cx);
                }
            }
        }
    }

    fn choose(&mut self, document: Option<&Document>, tab: Tab, scene: Scene, cx: &mut Context) {
        let alone = board_alone(&scene);
        let document = document.unwrap_or(&alone);
        let choice = FileChoice::Save { title: say!("save"), suggestion: document.suggested_name() };
        self.choosers += 1;
        let reply = cx.reply_to(&self.named).wrapping(move |chosen| SaveOrder { tab, scene: scene.clone(), chosen });
        cx.effects.push(Effect::ChooseFile(choice, reply));
    }

    fn write(&mut self, draft: Option<Draft>, path: PathBuf, overwrite: Overwrite, cx: &mut Context) {
        let Some(draft) = draft else { return };
        self.is_writing = true;
        let reply = cx.reply_to(&self.written);
        cx.on_disk(move |_| {
            let library = draft.to_library();
            let result = store::save_file(&path, library.text(), &overwrite);
            reply.send(Written { draft, path, library, result });
        });
    }

    fn finish(
        &mut self,
        Written { draft, path, library, result }: Written,
        tabs: &mut Tabs,
        cx: &mut Context,
    ) -> SaveOutcome {
        self.is_writing = false;
        let (stamp, original) = match result {
            Ok(saved) => saved,
            Err(fault) => {
                tabs.complain(say!("not-saved", name = name(&path)), fault.say(), cx);
                if tabs.shown().editor().is_none_or(|editor| editor.document().id() != draft.id) {
                    return self.give_up();
                }
                self.queue.clear();
                self.asking = Some((cx.shown, name(&path), Doubt::Elsewhere));
                return SaveOutcome::SoFarSoGood;
            }
        };
        self.saves += 1;
        let detail = original.map(|copy| say!("original-kept", name = name(&copy))).unwrap_or_default();
        tabs.say(Caption::new(say!("saved-as", name = name(&path))).with_detail(detail));
        remember_file(&path, cx);
        let owner = tabs.editors().find(|(_, editor)| editor.document().id() == draft.id).map(|(tab, _)| tab);
        if let Some(editor) = owner.and_then(|tab| tabs.editor_of(tab)) {
            editor.document_mut().mark_saved(draft.changes, path, stamp, library);
        }
        SaveOutcome::SoFarSoGood
    }

    /// A later "Saved" would hide that this one was not.
    fn give_up(&mut self) -> SaveOutcome {
        self.queue.clear();
        SaveOutcome::NotSaved
    }
}

/// What is saved of an activity that has no document.
fn board_alone(scene: &Scene) -> Document {
    Document::of_position(scene.position, &scene.drawings)
}
