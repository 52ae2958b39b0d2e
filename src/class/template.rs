//! The page's HTML, with its words and pictures filled in.

use super::painter;
use crate::board::{Image, Symbol};
use crate::text::{self, say};

/// Puts each text in the place of its `{name}`, as text, and each picture in the place of its comment.
pub fn filled(template: &str, texts: &[(&str, String)]) -> String {
    let common = [("language", text::language().code().into()), ("title", say!("program-name"))];
    let fill = |page: String, (name, text): &(&str, String)| {
        page.replace(&format!("{{{name}}}"), &glib::markup_escape_text(text))
    };
    let symbols =
        [("next", Symbol::Next), ("again", Symbol::Again), ("aloud", Symbol::Aloud), ("always", Symbol::Always)];
    let draw = |page: String, (name, symbol)| page.replace(&format!("<!-- {name} -->"), Image::Symbol(symbol).svg());
    texts.iter().chain(&common).fold(symbols.into_iter().fold(template.into(), draw), fill)
}

pub fn pupils_page() -> String {
    let texts = [
        ("board", say!("board")),
        ("read", say!("read-aloud")),
        ("always", say!("always-read-aloud")),
        ("lost", say!("tablet-lost")),
        ("slow", say!("tablet-slow")),
        ("rejoin", say!("tablet-rejoin")),
        ("closed", say!("tablet-still-closed")),
    ];
    filled(include_str!("page/page.html"), &texts).replace("<!-- pictures -->", &painter::symbols())
}
