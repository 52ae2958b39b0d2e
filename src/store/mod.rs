//! What is kept between runs: settings, the game in progress, and pictures. `docs/files.md` gives the formats.

mod autosave;
mod disk;
mod picture_cache;
mod saved_game;
mod settings;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub use autosave::{Autosave, Found, Wanted};
pub use disk::{Stamps, plain_cause, read_up_to, write_atomically};
pub use picture_cache::{MOST_PICTURES, PictureCache};
pub use saved_game::{NetworkSeat, SavedGame};
pub use settings::{Settings, SettingsFile};

use crate::notation::{LARGEST_FILE, Library};

/// Reads a teacher's file to its end. The error is a plain sentence.
pub fn read_library(path: &Path) -> Result<Library, String> {
    let bytes = read_up_to(path, LARGEST_FILE).map_err(plain_cause)?;
    Library::load(bytes, |_| ControlFlow::Continue(())).map_err(|error| error.to_string())
}

pub fn settings_path() -> PathBuf {
    glib::user_config_dir().join("demoboard/settings.toml")
}

pub fn games_folder() -> PathBuf {
    glib::user_data_dir().join("demoboard")
}

pub fn pictures_path() -> PathBuf {
    glib::user_cache_dir().join("demoboard/pictures-v1")
}

#[cfg(test)]
mod tests;
