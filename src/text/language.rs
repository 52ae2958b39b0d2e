//! The languages, and which of them is spoken.

use std::cell::Cell;
use std::sync::{PoisonError, RwLock};

/// Each folder's name and its files, with English first.
const FOLDERS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Language = Language(0);
    pub(super) const COUNT: usize = FOLDERS.len();

    pub fn all() -> impl Iterator<Item = Language> {
        (0..Language::COUNT).map(Language)
    }

    /// The language with this code, or of a locale such as "de_AT.UTF-8".
    pub fn named(name: &str) -> Option<Language> {
        let name = name.split(['.', '@']).next()?.replace('_', "-");
        let with_code = |code: &str| Language::all().find(|language| language.code().eq_ignore_ascii_case(code));
        with_code(&name).or_else(|| with_code(name.split('-').next()?))
    }

    pub fn of_locale() -> Language {
        glib::language_names().iter().find_map(|name| Language::named(name)).unwrap_or(Language::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        FOLDERS[self.0].0
    }

    /// The language's own name for itself. It is looked up without a catalogue, since the menu names them all.
    pub fn name(self) -> &'static str {
        let mut lines = self.files().iter().rev().flat_map(|file| file.lines());
        lines.find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.code())
    }

    pub(super) fn files(self) -> &'static [&'static str] {
        FOLDERS[self.0].1
    }
}

/// What stands for a piece in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSigns {
    Letters,
    Figurines,
}

type Voice = RwLock<(Language, PieceSigns)>;

const FIRST_VOICE: (Language, PieceSigns) = (Language::ENGLISH, PieceSigns::Letters);

#[cfg(not(test))]
fn with_voice<T>(use_it: impl FnOnce(&Voice) -> T) -> T {
    static VOICE: Voice = RwLock::new(FIRST_VOICE);
    use_it(&VOICE)
}

/// Tests run side by side, so each has a voice of its own.
#[cfg(test)]
fn with_voice<T>(use_it: impl FnOnce(&Voice) -> T) -> T {
    thread_local!(static VOICE: Voice = const { RwLock::new(FIRST_VOICE) });
    VOICE.with(use_it)
}

thread_local! {
    /// The language of the one pupil whom this thread is speaking to.
    static OWN_LANGUAGE: Cell<Option<Language>> = const { Cell::new(None) };
}

pub fn language() -> Language {
    OWN_LANGUAGE.get().unwrap_or_else(|| with_voice(|voice| voice.read().unwrap_or_else(PoisonError::into_inner).0))
}

/// Says all that `talk` says in a pupil's own language, or with `None` in the wall's.
pub fn in_language<T>(own: Option<Language>, talk: impl FnOnce() -> T) -> T {
    /// It puts the language back even if a search is stopped, which unwinds.
    struct EarlierLanguage(Option<Language>);

    impl Drop for EarlierLanguage {
        fn drop(&mut self) {
            OWN_LANGUAGE.set(self.0);
        }
    }

    let _earlier = EarlierLanguage(OWN_LANGUAGE.replace(own));
    talk()
}

pub(super) fn piece_signs() -> PieceSigns {
    with_voice(|voice| voice.read().unwrap_or_else(PoisonError::into_inner).1)
}

pub fn speak(language: Language) {
    with_voice(|voice| voice.write().unwrap_or_else(PoisonError::into_inner).0 = language);
}

pub fn write_moves_with(signs: PieceSigns) {
    with_voice(|voice| voice.write().unwrap_or_else(PoisonError::into_inner).1 = signs);
}
