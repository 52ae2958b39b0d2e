//! The version of each stored format, and the migrations. Files are always written in the newest version.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::damage::{Kept, Unusable};

impl Kept {
    pub(super) fn newest_version(self) -> u32 {
        match self {
            Kept::Game => 3,
            Kept::Settings | Kept::Recovery | Kept::Class => 1,
        }
    }
}

/// The field that every version of every format has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Reads a JSON file of any version up to the newest.
pub fn from_json<T: DeserializeOwned>(bytes: &[u8], kept: Kept) -> Result<T, Unusable> {
    let Versioned { version } = serde_json::from_slice(bytes).map_err(Unusable::syntax)?;
    if version == kept.newest_version() {
        return serde_json::from_slice(bytes).map_err(Unusable::syntax);
    }
    migrated(serde_json::from_slice(bytes).map_err(Unusable::syntax)?, version, kept)
}

/// Reads a TOML file of any version up to the newest.
pub fn from_toml<T: DeserializeOwned>(bytes: &[u8], kept: Kept) -> Result<T, Unusable> {
    let Versioned { version } = toml::from_slice(bytes).map_err(Unusable::syntax)?;
    if version == kept.newest_version() {
        return toml::from_slice(bytes).map_err(Unusable::syntax);
    }
    migrated(toml::from_slice(bytes).map_err(Unusable::syntax)?, version, kept)
}

/// Brings a file of another version up to the newest. A key that a version only added needs no step.
fn migrated<T: DeserializeOwned>(mut file: Value, version: u32, kept: Kept) -> Result<T, Unusable> {
    if version > kept.newest_version() {
        return Err(Unusable::Newer);
    }
    if let Some(fields) = file.as_object_mut() {
        if kept == Kept::Game
            && version < 3
            && let Some(exact @ Value::String(_)) = fields.remove("exact-ending")
        {
            fields.insert("ending".into(), exact);
        }
        fields.insert("version".into(), kept.newest_version().into());
    }
    serde_json::from_value(file).map_err(Unusable::syntax)
}
