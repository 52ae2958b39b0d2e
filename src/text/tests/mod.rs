//! The catalogue and the code that names its messages must agree.

mod outline;
mod translations;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use outline::Outline;

use super::{Language, say};
use crate::rules::{Color, Role, Square};

fn source(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let is_code = path.extension().is_some_and(|ending| ending == "rs" || ending == "toml");
    let text = if is_code && !path.to_string_lossy().contains("text/tests") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    };
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn all_source() -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn is_named_in(source: &str, id: &str) -> bool {
    let message = id.split('.').next().unwrap();
    // `Language::name` reads its line itself.
    message == "language-name" || source.contains(&format!("\"{message}\""))
}

/// The id and the names of the arguments, from the text that follows a macro's opening bracket.
fn call(text: &str) -> Option<(&str, BTreeSet<String>)> {
    let (id, rest) = text.trim_start().strip_prefix('"')?.split_once('"')?;
    let mut depth = 1;
    let outermost = rest.chars().map_while(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        (depth > 0).then_some(if depth == 1 { c } else { ' ' })
    });
    let outermost: String = outermost.collect();
    Some((id, outermost.split(',').filter_map(|part| Some(part.split_once(" =")?.0.trim().into())).collect()))
}

#[test]
fn every_message_is_given_exactly_the_arguments_that_it_uses() {
    let catalogue = Outline::of(Language::ENGLISH);
    let source = all_source();
    let starts = ["say!(", "message!("].into_iter().flat_map(|name| source.match_indices(name));
    let calls: Vec<_> = starts.filter_map(|(at, name)| call(&source[at + name.len()..])).collect();
    assert!(calls.len() > 300, "the source was misread");
    for (id, given) in calls {
        assert_eq!(given, catalogue.arguments(id), "{id}");
    }
}

#[test]
fn no_message_is_left_unused() {
    let source = all_source();
    for language in Language::all() {
        let catalogue = Outline::of(language);
        let is_used = |id: &&str| is_named_in(&source, id) || catalogue.refers_to(id);
        assert_eq!(Vec::from_iter(catalogue.ids().filter(|id| !is_used(id))), [""; 0], "{}", language.code());
    }
}

#[test]
fn numbers_choose_the_singular_or_the_plural() {
    let knight = Role::Knight.of(Color::Black).on(Square::A1);
    assert_eq!(
        say!("can-move-and-capture", piece = knight, squares = 2_usize, captures = 1_usize),
        "The black knight on a1 can move to 2 squares, and capture 1 piece."
    );
}

#[test]
fn a_persons_text_is_never_read_as_fluent() {
    assert_eq!(say!("saved-as", name = "{ $name } { -king }"), "Saved as { $name } { -king }.");
}

#[test]
fn a_fork_of_two_like_pieces_does_not_name_one_twice() {
    let told = |second| {
        let by = Role::Knight.of(crate::rules::Color::Black).on(Square::B3);
        let reply =
            crate::teach::judge::NamedReply { by, to: Square::A1, manner: crate::teach::judge::ReplyManner::Goes };
        say!("judged-allows-fork", other = reply, piece = Role::Rook, second = second)
    };
    assert!(told(Role::Rook).contains("attacks two of your rooks at once"));
    assert!(told(Role::Queen).contains("attacks your rook and your queen at once"));
}
