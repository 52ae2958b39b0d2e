//! A command is one row of the table: its name, its keys and its places in the menus.

use crate::text::Message;

/// Declares commands, and lists them as `COMMANDS`.
macro_rules! commands {
    ($($constant:ident = $command:expr;)*) => {
        $(pub const $constant: $crate::app::Command = $command;)*
        pub const COMMANDS: &[$crate::app::Command] = &[$($constant),*];
    };
}

pub(super) use commands;

#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// The name is also the id of its label in the catalogue. A setting is stored by this name, so never rename one.
    pub name: &'static str,
    pub kind: Kind,
    /// Its shortcuts, as GTK writes them. The first is the one that people are shown.
    pub keys: &'static [&'static str],
    /// Its line in the list of keys, which commands may share. Without one, its label stands there.
    pub help: Option<&'static str>,
    pub sections: &'static [Section],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Deed,
    /// It is on or off, as whoever offers it says.
    Choice,
    /// It is on or off, as the context remembers until the program ends.
    Switch,
    /// A switch that lasts between runs.
    Setting,
}

/// A group of items in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Files,
    Clipboard,
    Paper,
    Lessons,
    Attacks,
    Drawing,
    NewGames,
    Endings,
    Rules,
    Screen,
    Program,
    GameRules,
    GameLooks,
    Presenting,
    Class,
    Language,
}

impl Command {
    pub const fn deed(name: &'static str) -> Command {
        Command { name, kind: Kind::Deed, keys: &[], help: None, sections: &[] }
    }

    pub const fn choice(name: &'static str) -> Command {
        Command { kind: Kind::Choice, ..Command::deed(name) }
    }

    pub const fn switch(name: &'static str) -> Command {
        Command { kind: Kind::Switch, ..Command::deed(name) }
    }

    pub const fn setting(name: &'static str) -> Command {
        Command { kind: Kind::Setting, ..Command::deed(name) }
    }

    pub const fn keys(self, keys: &'static [&'static str]) -> Command {
        Command { keys, ..self }
    }

    pub const fn help(self, id: &'static str) -> Command {
        Command { help: Some(id), ..self }
    }

    pub const fn menu(self, sections: &'static [Section]) -> Command {
        Command { sections, ..self }
    }

    pub fn label(self) -> String {
        Message::new(self.name).say()
    }

    pub fn menu_label(self) -> String {
        Message::new(format!("{}.menu", self.name)).say_if_known().unwrap_or_else(|| self.label())
    }

    pub fn help_line(self) -> String {
        Message::new(self.help.unwrap_or(self.name)).say()
    }
}

impl PartialEq for Command {
    fn eq(&self, other: &Command) -> bool {
        self.name == other.name
    }
}
