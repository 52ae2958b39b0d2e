//! A choice of a lesson's pages, as print dialogs take it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::PrintError;

/// Such as "2-5, 8", or nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageChoice(Vec<RangeInclusive<usize>>);

impl FromStr for PageChoice {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<PageChoice, PrintError> {
        let ends: Vec<_> = text.split(['-', '–', '—']).map(str::trim).collect();
        let text = ends.join("-");
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            Some(first.parse().ok()?..=last.parse().ok()?).filter(|range| !range.is_empty())
        };
        let parts = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')).filter(|part| !part.is_empty());
        parts.map(range).collect::<Option<_>>().map(PageChoice).ok_or(PrintError::NotPages)
    }
}

impl PageChoice {
    pub(super) fn is_made(&self) -> bool {
        !self.0.is_empty()
    }

    /// In the order that was asked for. No choice gives them all.
    pub(super) fn indices(&self, pages: usize) -> Result<impl Iterator<Item = usize>, PrintError> {
        let mut ends = self.0.iter().flat_map(|range| [*range.start(), *range.end()]);
        match ends.find(|number| !(1..=pages).contains(number)) {
            Some(number) => Err(PrintError::NoSuchPage { number, pages }),
            None => Ok(self.0.iter().cloned().chain((!self.is_made()).then_some(1..=pages)).flatten().map(|it| it - 1)),
        }
    }
}
