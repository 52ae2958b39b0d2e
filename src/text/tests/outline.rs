//! What a language's messages are made of.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::text::Language;

/// What each message needs, by its id. An attribute's id is such as `flip.menu`.
pub struct Outline(BTreeMap<String, Needs>);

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
                InlineExpression::VariableReference { id } => {
                    self.variables.insert(id.name.into());
                }
                InlineExpression::MessageReference { id, attribute } => {
                    self.messages.insert(attribute.iter().fold(id.name.into(), |id, it| format!("{id}.{}", it.name)));
                }
                _ => {}
            }
            if let Expression::Select { variants, .. } = expression {
                for variant in variants {
                    self.add(&variant.value);
                }
            }
        }
    }
}

impl Outline {
    pub fn of(language: Language) -> Outline {
        let mut all = BTreeMap::new();
        for entry in language.files().iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body) {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            let attributes = message.attributes.iter().map(|it| (format!("{name}.{}", it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|value| (name.to_owned(), value)).chain(attributes) {
                let mut needs = Needs::default();
                needs.add(pattern);
                assert!(all.insert(id, needs).is_none(), "{name} stands twice");
            }
        }
        Outline(all)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn refers_to(&self, id: &str) -> bool {
        self.0.values().any(|needs| needs.messages.contains(id))
    }

    pub fn variables(&self, id: &str) -> BTreeSet<String> {
        let needs = self.0.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
        needs.messages.iter().flat_map(|other| self.variables(other)).chain(needs.variables.clone()).collect()
    }

    /// The arguments that a message must be given. `$other_square` comes with the argument `other`.
    pub fn arguments(&self, id: &str) -> BTreeSet<String> {
        self.variables(id).iter().filter_map(|name| Some(name.split('_').next()?.into())).collect()
    }
}
