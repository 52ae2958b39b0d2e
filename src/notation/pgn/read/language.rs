//! In which language's letters a game is read.

use super::{OnFault, Reader};
use crate::notation::PieceLetters;
use crate::notation::fault::{Cause, Fault};
use crate::notation::pgn::Mistake;
use crate::rules::Role;

/// Reads a game in English letters or, if it has a fault in those, in any others in which it has none.
pub(super) fn read_in_its_language(
    text: &str,
    first_line: usize,
    on_fault: OnFault,
) -> Result<(Reader<'_>, Option<Mistake>), Fault> {
    let mut english = Reader::below_the_tags(text, first_line)?;
    let outcome = english.read(on_fault);
    let first_fault = match &outcome {
        Err(fault) | Ok(Some(Mistake { fault, .. })) => Some(fault),
        Ok(None) => english.warnings.first().or(english.slips.first()),
    };
    if let Some(fault @ Fault { cause: Cause::Move(_) | Cause::MissingMove { .. } | Cause::Slip(_), .. }) = first_fault
    {
        let read_in = |letters| {
            let mut reader = Reader { letters: Some(letters), ..Reader::below_the_tags(text, first_line).ok()? };
            reader.read(OnFault::Refuse).ok()?;
            is_likelier(&reader, &english, fault).then_some((letters, reader))
        };
        let (languages, mut readers): (Vec<_>, Vec<_>) = PieceLetters::ALL.into_iter().filter_map(read_in).unzip();
        if let Some(mut reader) = readers.pop() {
            reader.warnings.push(Fault { cause: Cause::OtherLetters(languages), ..fault.clone() });
            return Ok((reader, None));
        }
    }
    Ok((english, outcome?))
}

/// Whether a whole reading in other letters is to be trusted more than the English one, which has this fault.
fn is_likelier(other: &Reader, english: &Reader, fault: &Fault) -> bool {
    if !other.warnings.is_empty() {
        return false;
    }
    if matches!(fault.cause, Cause::Slip(_)) {
        // Every move is legal either way, and only the signs of check and capture can tell.
        return other.slips.is_empty();
    }
    // One rook's move that is written wrongly must not pass for a French king's.
    let stuck_at = english.record.position(english.line.tip);
    let has_rook = stuck_at.pieces(stuck_at.turn(), Role::Rook).any();
    other.has_foreign_letter || !has_rook || other.translated_moves > 1
}
