//! Each pupil's own language.

use std::collections::{BTreeMap, HashMap};

use crate::course::Phrasebook;
use crate::school::PupilId;
use crate::text::{self, Language, Reason, in_language};

#[derive(Default)]
pub struct Interpreter {
    languages: HashMap<PupilId, Language>,
    /// By the wall's language and the pupil's.
    books: HashMap<(Language, Language), Phrasebook>,
}

impl Interpreter {
    pub fn learn(&mut self, codes: &BTreeMap<PupilId, String>) {
        self.languages = codes.iter().filter_map(|(&pupil, code)| Some((pupil, Language::named(code)?))).collect();
    }

    /// `None` is the wall's.
    pub fn language_of(&self, pupil: PupilId) -> Option<Language> {
        self.languages.get(&pupil).copied()
    }

    /// Puts a page's words into the language that is being spoken, if they are the course's.
    pub fn translate(&mut self, words: &mut String) {
        let walls = in_language(None, text::language);
        let own = text::language();
        if own != walls {
            let book = self.books.entry((walls, own)).or_insert_with(|| Phrasebook::between(walls, own));
            if let Some(translation) = book.look_up(words) {
                *words = translation.into();
            }
        }
    }
}

/// A reason as the teacher will read it in the records, whatever language the pupil was told it in.
pub fn for_the_teacher(reason: &impl Reason) -> String {
    in_language(None, || reason.say())
}
