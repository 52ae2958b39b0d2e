//! Writes a game that came from a file, with those lines of its old text that a record has no place for.

use super::lexer::escape_lines;
use super::read::read_with_offsets;
use super::write::{EscapeLines, write_around, write_pgn};
use crate::game::{NodeId, Record};

/// Writes a record in the place of `source`. Each `%` line stays above its move, or goes to the top if that is gone.
pub fn rewrite(source: &str, record: &Record) -> String {
    let lines = escape_lines(source);
    if lines.is_empty() {
        return write_pgn(record);
    }
    let (twins, offsets) = match read_with_offsets(source) {
        Some((old, offsets)) => (twins(&old, record), offsets),
        None => (Vec::new(), Vec::new()),
    };
    let mut escapes = EscapeLines::default();
    for line in lines {
        let moves_above = offsets.partition_point(|&offset| offset < line.start);
        let place = match twins.get(moves_above + 1) {
            _ if moves_above == 0 => &mut escapes.below_the_tags,
            Some(&Some(node)) => escapes.before_moves.entry(node).or_default(),
            None if record.has_moves() => &mut escapes.before_the_result,
            Some(None) | None => &mut escapes.below_the_tags,
        };
        place.push(&source[line]);
    }
    write_around(record, &escapes)
}

/// For each node of the old record, by its number, the node of the new one that the same moves lead to.
fn twins(old: &Record, new: &Record) -> Vec<Option<NodeId>> {
    let mut twins = vec![Some(NodeId::ROOT)];
    for node in (1..).map_while(|number| old.node(number)) {
        let parent = old.parent(node).and_then(|parent| twins[parent.number() as usize]);
        twins.push(parent.and_then(|parent| new.child(parent, old.mv(node))));
    }
    twins
}
