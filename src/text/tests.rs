//! The catalogue and the code that names its messages must agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, Reason, say};
use crate::rules::{CastlingFault, Color, Refusal, Role, Square};

/// The variables and the other messages that a message names.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(named) | Expression::Select { selector: named, .. }) = expression;
            match named {
                // `$other_square` comes with the argument `other`.
                InlineExpression::VariableReference { id } => {
                    self.variables.extend(id.name.split('_').next().map(Into::into))
                }
                InlineExpression::MessageReference { id, .. } => drop(self.messages.insert(id.name.into())),
                _ => {}
            }
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| self.add(&variant.value));
            }
        }
    }
}

fn catalogue() -> BTreeMap<String, Needs> {
    let mut all = BTreeMap::new();
    for entry in Language::ENGLISH.files().iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body) {
        let Entry::Message(message) = entry else { continue };
        let mut needs = Needs::default();
        message.value.iter().for_each(|pattern| needs.add(pattern));
        assert!(all.insert(message.id.name.into(), needs).is_none(), "{} stands twice", message.id.name);
    }
    all
}

fn variables(catalogue: &BTreeMap<String, Needs>, id: &str) -> BTreeSet<String> {
    let needs = catalogue.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
    needs.messages.iter().flat_map(|other| variables(catalogue, other)).chain(needs.variables.clone()).collect()
}

fn source(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let is_code = path.extension().is_some_and(|ending| ending == "rs" || ending == "toml");
    let text = if is_code && !path.ends_with(file!()) { fs::read_to_string(path).unwrap() } else { String::new() };
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn all_source() -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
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
    let (catalogue, source) = (catalogue(), all_source());
    let starts = ["say!(", "message!("].into_iter().flat_map(|name| source.match_indices(name));
    let calls: Vec<_> = starts.filter_map(|(at, name)| call(&source[at + name.len()..])).collect();
    assert!(calls.len() > 300, "the source was misread");
    for (id, given) in calls {
        assert_eq!(given, variables(&catalogue, id), "{id}");
    }
}

#[test]
fn no_message_is_left_unused() {
    let (catalogue, source) = (catalogue(), all_source());
    let is_quoted = |id: &String| catalogue.values().any(|needs| needs.messages.contains(id));
    let unused: Vec<_> =
        catalogue.keys().filter(|id| !source.contains(&format!("\"{id}\"")) && !is_quoted(id)).collect();
    assert_eq!(unused, Vec::<&String>::new());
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
fn a_castling_fault_displays_as_the_cause_alone() {
    let fault = CastlingFault::NoRook { square: Square::H1 };
    assert_eq!(fault.to_string(), "it has no rook on h1");
    assert_eq!(Refusal::Castling(fault).say(), "The king cannot castle: it has no rook on h1.");
}
