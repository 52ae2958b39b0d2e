//! The disk: a teacher's own files, and what is kept between runs. See `docs/developers/stored-files.md`.

mod autosave;
mod class;
mod damage;
mod disk;
mod own_files;
mod recovery;
mod saved_game;
mod settings;
mod versions;

use std::path::{Path, PathBuf};

pub use autosave::{FoundGame, GameSlots, Wanted};
pub use class::{ClassFile, CountedEffort, End, Results, read_class_file, read_class_files};
pub use damage::{Complaint, Damage, Fate, Kept};
pub use disk::{
    DiskFault, LockedFile, check_folder, create_privately, is_missing, list, make_folder, read_up_to, remove,
    write_atomically,
};
pub use own_files::{OpenedInput, Overwrite, Stamp, save_file};
pub use recovery::{DocumentId, Recoveries, Recovery};
pub use saved_game::{NetworkSeat, SavedGame};
pub use settings::{Bookmark, ChosenGroup, FileUse, Settings, SettingsFile};

/// All that is kept between runs. One thread uses it, so that writes land in their order.
pub struct Store {
    pub settings: SettingsFile,
    pub autosave: GameSlots,
    pub recoveries: Recoveries,
    /// Where games, recovery copies and the school's records are.
    pub data_folder: PathBuf,
}

impl Store {
    pub fn of_user() -> Store {
        Store::in_folders(&glib::user_config_dir().join("demoboard"), &glib::user_data_dir().join("demoboard"))
    }

    pub fn in_folders(config: &Path, data: &Path) -> Store {
        Store {
            settings: SettingsFile { path: config.join("settings.toml") },
            autosave: GameSlots::new(data.into()),
            recoveries: Recoveries::new(data.into()),
            data_folder: data.into(),
        }
    }
}

#[cfg(test)]
mod tests;
