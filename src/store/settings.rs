//! The settings file.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{self, Unusable, Versioned};

const VERSION: u32 = 1;
const LARGEST: u64 = 1 << 20;

/// A missing key gets its default. Players and the clock are written as on the command line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    version: u32,
    /// The names of the options that are switched on.
    pub options: Vec<String>,
    pub recent_files: Vec<String>,
    pub white: String,
    pub black: String,
    pub beginner_rules: bool,
    pub clock: String,
    pub clock_on: bool,
    pub last_joined: String,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            options: Vec::new(),
            recent_files: Vec::new(),
            white: "human".into(),
            black: "level1".into(),
            beginner_rules: false,
            clock: "10+5".into(),
            clock_on: false,
            last_joined: String::new(),
        }
    }
}

pub struct SettingsFile {
    /// `None` while the file holds something that must not be overwritten.
    path: Option<PathBuf>,
}

impl SettingsFile {
    /// The settings, or the defaults and a message that says why.
    pub fn open(path: PathBuf) -> (SettingsFile, Settings, Option<String>) {
        let loaded = match disk::read_up_to(&path, LARGEST) {
            Err(_) if !path.exists() => Ok(Settings::default()),
            bytes => bytes.map_err(Unusable::damaged).and_then(|bytes| decode(&bytes)),
        };
        match loaded {
            Ok(settings) => (SettingsFile { path: Some(path) }, settings, None),
            Err(unusable) => {
                let message = unusable.deal_with(&path, "settings file");
                (SettingsFile { path: Some(path).filter(|path| !path.exists()) }, Settings::default(), Some(message))
            }
        }
    }

    pub fn save(&self, settings: &Settings) -> io::Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        disk::write_atomically(path, toml::to_string(settings).map_err(io::Error::other)?.as_bytes())
    }
}

fn decode(bytes: &[u8]) -> Result<Settings, Unusable> {
    toml::from_slice::<Versioned>(bytes).map_err(Unusable::damaged)?.check(VERSION)?;
    toml::from_slice(bytes).map_err(Unusable::damaged)
}
