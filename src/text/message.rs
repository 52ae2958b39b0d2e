//! A message's id with its arguments, before it is put into words.

use std::borrow::Cow;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{self, Catalogue};
use crate::rules::{Color, Piece, Placed, Role, Square};

/// `message!("id", name = value, ...)`. A test holds every use to the catalogue's ids and arguments.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// The words of a [`message!`].
macro_rules! say {
    ($($message:tt)*) => {
        $crate::text::message!($($message)*).say()
    };
}

pub(crate) use {message, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Value {
    Text(String),
    Number(f64),
    Quoted(Message),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message { id: id.into(), arguments: Vec::new() }
    }

    pub fn with(self, name: &str, value: impl Argument) -> Message {
        value.add_to(self, name)
    }

    pub fn say(&self) -> String {
        self.words_in(catalogue::spoken())
    }

    /// The words, or `None` for an attribute that this message does not have.
    pub fn say_if_known(&self) -> Option<String> {
        self.find_or_fall_back(catalogue::spoken())
    }

    /// The English words, for `Display`, which programs rely on whatever language is spoken.
    pub(super) fn english(&self) -> String {
        self.words_in(Catalogue::of(super::Language::ENGLISH))
    }

    pub(super) fn words_in(&self, catalogue: &Catalogue) -> String {
        let words = self.find_or_fall_back(catalogue);
        debug_assert!(words.is_some(), "there is no message {}", self.id);
        words.unwrap_or_else(|| self.id.to_string())
    }

    /// What is not translated yet is said in English, and wholly so.
    fn find_or_fall_back(&self, catalogue: &Catalogue) -> Option<String> {
        self.find_in(catalogue).or_else(|| self.find_in(Catalogue::of(super::Language::ENGLISH)))
    }

    fn find_in(&self, catalogue: &Catalogue) -> Option<String> {
        let arguments = self.arguments.iter().map(|(name, value)| match value {
            Value::Text(text) => (name, FluentValue::from(text)),
            Value::Number(number) => (name, number.into()),
            Value::Quoted(message) => (name, message.words_in(catalogue).into()),
        });
        catalogue.format(&self.id, &arguments.collect::<FluentArgs>())
    }

    fn holding(mut self, name: &str, value: Value) -> Message {
        self.arguments.push((name.into(), value));
        self
    }
}

/// Why something was refused, as data that has a sentence.
pub trait Reason {
    fn message(&self) -> Message;

    fn say(&self) -> String {
        self.message().say()
    }
}

/// What a message can be given. Roles and colours are passed as keys, and the catalogue picks their words. A piece
/// named `other` also gives `$other_color`, and one on a square `$other_square`.
pub trait Argument {
    fn add_to(self, message: Message, name: &str) -> Message;
}

macro_rules! arguments {
    ($($kind:ty),* => |$it:ident| $value:expr) => {
        $(impl Argument for $kind {
            fn add_to(self, message: Message, name: &str) -> Message {
                let $it = self;
                message.holding(name, $value)
            }
        })*
    };
}

arguments!(&str, &String, String, char, Square, Role, Color => |it| Value::Text(it.to_string()));
arguments!(&Path => |it| Value::Text(it.display().to_string()));
arguments!(u8, u32, u64, usize => |it| Value::Number(it as f64));
arguments!(Message => |it| Value::Quoted(it));

impl Argument for Piece {
    fn add_to(self, message: Message, name: &str) -> Message {
        message.with(name, self.role).with(&format!("{name}_color"), self.color)
    }
}

impl Argument for Placed {
    fn add_to(self, message: Message, name: &str) -> Message {
        message.with(name, self.piece).with(&format!("{name}_square"), self.square)
    }
}

/// Gives reasons their English sentence as `Display`, and makes them errors.
macro_rules! english_errors {
    ($($reason:ty),*) => {
        $(impl std::fmt::Display for $reason {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&self.message().english())
            }
        }

        impl std::error::Error for $reason {})*
    };
}

pub(super) use english_errors;
