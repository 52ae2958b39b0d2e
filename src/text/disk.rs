//! Why a file could not be read or written.

use std::io::ErrorKind;

use super::{Message, Reason, message};
use crate::store::{Complaint, Damage, DiskFault, Fate, Kept};

impl Reason for DiskFault {
    fn message(&self) -> Message {
        match self {
            DiskFault::TooLarge { megabytes } => message!("disk-too-large", megabytes = *megabytes),
            DiskFault::ReadOnly => message!("disk-denied"),
            DiskFault::NoFolder(folder) => message!("disk-no-folder", path = folder.as_path()),
            DiskFault::Changed => message!("disk-changed"),
            DiskFault::InUse => message!("disk-in-use"),
            DiskFault::System(error) => match error.kind() {
                ErrorKind::NotFound => message!("disk-not-found"),
                ErrorKind::PermissionDenied => message!("disk-denied"),
                _ => {
                    let words = error.to_string();
                    message!("disk-other", reason = words.split(" (os error").next().unwrap_or_default())
                }
            },
        }
    }
}

impl Reason for Complaint {
    fn message(&self) -> Message {
        let path = self.path.as_path();
        let kind = self.kept.key();
        match &self.fate {
            Fate::Newer => message!("stored-newer", kind = kind, path = path),
            Fate::Unreadable(fault) => {
                message!("stored-unreadable", kind = kind, reason = fault.message(), path = path)
            }
            Fate::SetAside(damage, kept) => {
                message!("stored-set-aside", kind = kind, reason = damage.message(), path = kept.as_path())
            }
            Fate::LeftAlone(damage) => {
                message!("stored-left-alone", kind = kind, reason = damage.message(), path = path)
            }
        }
    }
}

impl Kept {
    fn key(self) -> &'static str {
        match self {
            Kept::Settings => "settings",
            Kept::Game => "game",
            Kept::Recovery => "recovery",
            Kept::Class => "class",
        }
    }
}

impl Reason for Damage {
    fn message(&self) -> Message {
        match self {
            Damage::TooLarge { megabytes } => message!("disk-too-large", megabytes = *megabytes),
            Damage::Syntax(words) => message!("disk-other", reason = words),
            Damage::Start(error) => error.message(),
            Damage::Move(error) => message!("damaged-move", reason = error.message()),
            Damage::Orphan => message!("damaged-orphan"),
            Damage::Drawing => message!("damaged-drawing"),
            Damage::Current => message!("damaged-current"),
            Damage::Ending => message!("damaged-ending"),
            Damage::Clock => message!("not-a-clock"),
            Damage::MiniGame => message!("pgn-mini-game"),
            Damage::Page => message!("damaged-page"),
        }
    }
}
