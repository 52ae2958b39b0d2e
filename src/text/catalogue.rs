//! The Fluent files, built into the program.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Language, language};

/// With this variable set, every letter of the catalogue gets an accent, so that words from elsewhere stand out.
const PSEUDO_LANGUAGE: &str = "DEMOBOARD_PSEUDO_LANGUAGE";

pub struct Catalogue(FluentBundle<FluentResource>);

static PSEUDO: LazyLock<Option<Catalogue>> = LazyLock::new(|| {
    std::env::var_os(PSEUDO_LANGUAGE)?;
    let mut catalogue = Catalogue::read(Language::ENGLISH);
    catalogue.0.set_transform(Some(accented));
    Some(catalogue)
});

/// The catalogue of the language that people are spoken to in.
pub fn spoken() -> &'static Catalogue {
    PSEUDO.as_ref().unwrap_or_else(|| Catalogue::of(language()))
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Catalogue {
        static ALL: [OnceLock<Catalogue>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        ALL[language.0].get_or_init(|| Catalogue::read(language))
    }

    fn read(language: Language) -> Catalogue {
        Catalogue::of_files(language, language.files())
    }

    /// The tests parse every file, so a slip in one cannot ship.
    pub(super) fn of_files(language: Language, files: &[&str]) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Isolating marks would end up in accessible names and in files.
        bundle.set_use_isolating(false);
        for &file in files {
            bundle.add_resource_overriding(FluentResource::try_new(file.into()).unwrap_or_else(|(rest, _)| rest));
        }
        Catalogue(bundle)
    }

    /// The words of a message, if it is there with all that it refers to. An id such as `flip.menu` names an attribute.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.0.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let words = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| words.into())
    }
}

fn accented(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "àƀçđéƒĝĥîĵķłɱñöþɋŕšţüʋŵẋýž";
    const CAPITALS: &str = "ÀƁÇĐÉƑĜĤÎĴĶŁṀÑÖÞɊŔŠŢÜƲŴẊÝŽ";
    let twins = || ('a'..='z').chain('A'..='Z').zip(SMALL.chars().chain(CAPITALS.chars()));
    text.chars().map(|letter| twins().find(|twin| twin.0 == letter).map_or(letter, |twin| twin.1)).collect()
}
