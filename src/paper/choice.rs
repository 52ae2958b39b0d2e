//! A choice of a lesson's pages, as print dialogs take it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::PrintError;

/// The pages that were asked for, such as "2-5, 8". It may be empty.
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

    /// The indices of the chosen pages, in the order that was asked for. No choice gives them all.
    pub(super) fn indices(&self, pages: usize) -> Result<impl Iterator<Item = usize>, PrintError> {
        let mut ends = self.0.iter().flat_map(|range| [*range.start(), *range.end()]);
        if let Some(number) = ends.find(|number| !(1..=pages).contains(number)) {
            return Err(PrintError::NoSuchPage { number, pages });
        }
        let ranges = if self.is_made() { self.0.clone() } else { vec![1..=pages] };
        Ok(ranges.into_iter().flatten().map(|number| number - 1))
    }
}
