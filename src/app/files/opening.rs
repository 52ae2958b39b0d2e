//! Opening a file or pasted text. It is read on another thread.

use std::path::PathBuf;

use super::{Intent, name};
use crate::app::{App, Caption, Effect, Generation};
use crate::notation::{FileKind, Library};
use crate::rules::Position;

#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    Text(String),
}

#[derive(Debug)]
pub struct Loading {
    generation: Generation,
    pub path: Option<PathBuf>,
    /// `None` until the first report, so that a small file shows no progress at all.
    pub progress: Option<f32>,
}

impl App {
    pub fn open(&mut self, source: Source) {
        let generation = self.cx.next_generation();
        let path = if let Source::File(path) = &source { Some(path.clone()) } else { None };
        self.files.loading = Some(Loading { generation, path, progress: None });
        self.cx.effects.push(Effect::Load(generation, source));
    }

    pub fn paste(&mut self, text: String) {
        if text.trim().is_empty() {
            return self.say(Caption::warning("There is no text to paste."));
        }
        let starts_like_fen = text.split_whitespace().next().is_some_and(|word| word.matches('/').count() > 1);
        let is_one_fen = starts_like_fen && text.trim().lines().count() == 1 && !text.contains(';');
        match text.parse::<Position>() {
            Ok(position) => self.explore(position.with_rules(self.cx.rules())),
            Err(error) if is_one_fen => {
                self.say(Caption::warning("That is not a position.").with_detail(error.to_string()))
            }
            Err(_) => self.open(Source::Text(text)),
        }
    }

    pub fn note_progress(&mut self, generation: Generation, progress: f32) {
        if let Some(loading) = self.files.loading.as_mut().filter(|loading| loading.generation == generation) {
            loading.progress = Some(progress);
        }
    }

    pub fn receive_file(&mut self, generation: Generation, loaded: Result<Library, String>) {
        let Some(Loading { path, .. }) = self.files.loading.take_if(|loading| loading.generation == generation) else {
            return;
        };
        let library = match loaded.and_then(with_a_readable_game) {
            Ok(library) => library,
            Err(reason) => return self.complain(format!("Demoboard cannot open {}.", name(path.as_deref())), reason),
        };
        if let Some(path) = &path {
            self.remember_file(path);
            self.cx.effects.push(Effect::NoteOpened(path.clone()));
        }
        if library.kind() == FileKind::Fen
            && library.len() == 1
            && let Ok(only) = library.read(0)
        {
            self.explore(*only.record.start());
            self.files.position_path = path;
        } else {
            self.intend(Intent::Study(library, path));
        }
    }
}

/// A file with nothing readable in it is refused with its first game's fault.
fn with_a_readable_game(library: Library) -> Result<Library, String> {
    if library.first_readable().is_none() {
        library.read(0).map_err(|fault| format!("Game 1, {fault}"))?;
    }
    Ok(library)
}
