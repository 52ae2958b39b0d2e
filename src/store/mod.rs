//! What is kept between runs: settings, and the game in progress. `docs/files.md` gives the formats.

mod autosave;
mod disk;
mod saved_game;
mod settings;

use std::path::PathBuf;

pub use autosave::{Autosave, Found, Wanted};
pub use disk::{Stamps, plain_cause, read_up_to, write_atomically};
pub use saved_game::{NetworkSeat, SavedGame};
pub use settings::{Settings, SettingsFile};

pub fn settings_path() -> PathBuf {
    glib::user_config_dir().join("demoboard/settings.toml")
}

pub fn games_folder() -> PathBuf {
    glib::user_data_dir().join("demoboard")
}

#[cfg(test)]
mod tests;
