//! The record of a game: a tree of legal moves, with tags and notes.
//!
//! The tree is one flat list, so that no depth of variations can overflow the stack.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{GameResult, Notes};
use crate::rules::{Move, Position};

/// A position in one record. A child's number is always higher than its parent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);

    pub fn number(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Debug)]
struct Node {
    parent: Option<NodeId>,
    /// The move that led here. It is `None` at the root, and for a null move.
    mv: Option<Move>,
    position: Position,
    /// The main line's next move. Its siblings are the variations.
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug)]
pub struct Record {
    /// PGN tags in their order, apart from those that give the result and the starting position.
    pub tags: Vec<(String, String)>,
    nodes: Vec<Node>,
    verdict: Option<GameResult>,
    revision: Revision,
}

/// A mark that differs after every change, and between records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    record: u64,
    changes: u64,
}

impl Revision {
    pub fn is_same_record(self, other: Revision) -> bool {
        self.record == other.record
    }
}

/// One step through a whole record, in the order in which PGN writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(NodeId),
    OpenVariation,
    CloseVariation,
}

static NO_NOTES: Notes =
    Notes { preface: String::new(), comment: String::new(), glyphs: Vec::new(), drawings: Vec::new() };

impl Record {
    pub fn new(start: Position) -> Record {
        static RECORDS_MADE: AtomicU64 = AtomicU64::new(0);
        let root = Node { parent: None, mv: None, position: start, first_child: None, next_sibling: None, notes: None };
        let revision = Revision { record: RECORDS_MADE.fetch_add(1, Ordering::Relaxed), changes: 0 };
        Record { tags: Vec::new(), nodes: vec![root], verdict: None, revision }
    }

    /// The same tags and first words, about another position and with no moves.
    pub fn with_start(&self, start: Position) -> Record {
        let mut record = Record { tags: self.tags.clone(), ..Record::new(start) };
        *record.notes_mut(NodeId::ROOT) = self.notes(NodeId::ROOT).clone();
        record
    }

    /// The same record from another start, with the moves that are still legal and still wanted.
    pub fn replayed(&self, start: Position, is_kept: impl Fn(NodeId) -> bool) -> Record {
        let mut record = self.with_start(start);
        let mut twins = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
        for step in self.walk() {
            if let Step::Move(node) = step
                && let Some(&parent) = self.parent(node).and_then(|parent| twins.get(&parent))
                && is_kept(node)
                && self.mv(node).is_none_or(|mv| record.position(parent).play(mv).is_ok())
            {
                let twin = record.add(parent, self.mv(node));
                record.get_mut(twin).notes.clone_from(&self.get(node).notes);
                twins.insert(node, twin);
            }
        }
        record.verdict = self.verdict.filter(|_| record.len() == self.len());
        record
    }

    /// How many positions it holds.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Where these moves lead, as far as the record has them.
    pub fn follow(&self, line: &[Option<Move>]) -> NodeId {
        let step = |node, &mv| self.child(node, mv).ok_or(node);
        line.iter().try_fold(NodeId::ROOT, step).unwrap_or_else(|last| last)
    }

    /// A tag's value, unless that is empty or "?". Capitals in its name do not count.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let value = self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?.1.trim();
        Some(value).filter(|value| !matches!(*value, "" | "?"))
    }

    /// Sets a tag's value, or removes the tag for `None`.
    pub fn set_tag(&mut self, name: &str, value: Option<String>) {
        let is_it = |tag: &(String, String)| tag.0.eq_ignore_ascii_case(name);
        let place = self.tags.iter().position(is_it).unwrap_or(self.tags.len());
        self.tags.retain(|tag| !is_it(tag));
        if let Some(value) = value {
            self.tags.insert(place, (name.into(), value));
        }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The node of this number, if there is one.
    pub fn node(&self, number: u32) -> Option<NodeId> {
        ((number as usize) < self.nodes.len()).then_some(NodeId(number))
    }

    pub fn has_moves(&self) -> bool {
        self.nodes.len() > 1
    }

    pub fn has_notes(&self) -> bool {
        self.nodes.iter().any(|node| node.notes.as_deref().is_some_and(|notes| *notes != NO_NOTES))
    }

    pub fn start(&self) -> &Position {
        self.position(NodeId::ROOT)
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.get(node).position
    }

    /// The move that led to a node.
    pub fn mv(&self, node: NodeId) -> Option<Move> {
        self.get(node).mv
    }

    /// The position that a node's move was made in.
    pub fn position_before(&self, node: NodeId) -> &Position {
        self.position(self.parent(node).unwrap_or(node))
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.get(node).parent
    }

    /// The next move of the line.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.get(node).first_child
    }

    /// The next move, and then its alternatives.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(node), |&child| self.get(child).next_sibling)
    }

    pub fn child(&self, node: NodeId, mv: Option<Move>) -> Option<NodeId> {
        self.children(node).find(|&child| self.mv(child) == mv)
    }

    /// The node itself, then each one before it, and last the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The moves from the start to a node.
    pub fn line_to(&self, node: NodeId) -> Vec<Option<Move>> {
        let mut line: Vec<_> =
            self.ancestry(node).filter(|&node| node != NodeId::ROOT).map(|node| self.mv(node)).collect();
        line.reverse();
        line
    }

    /// The end of the line that goes on from a node.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        successors(Some(node), |&node| self.next(node)).last().unwrap_or(node)
    }

    pub fn main_line_end(&self) -> NodeId {
        self.line_end(NodeId::ROOT)
    }

    /// Adds a legal or null move after the parent's other moves.
    pub fn add(&mut self, parent: NodeId, mv: Option<Move>) -> NodeId {
        self.add_after(parent, self.children(parent).last(), mv)
    }

    /// [`Record::add`] for callers that know the parent's last move, and so spare the search for it.
    pub fn add_after(&mut self, parent: NodeId, last: Option<NodeId>, mv: Option<Move>) -> NodeId {
        let before = self.position(parent);
        let position = mv.map_or_else(|| before.after_pass(), |mv| before.after(mv));
        let id = NodeId(self.nodes.len() as u32);
        match last {
            Some(last) => self.get_mut(last).next_sibling = Some(id),
            None => self.get_mut(parent).first_child = Some(id),
        }
        self.nodes.push(Node {
            parent: Some(parent),
            mv,
            position,
            first_child: None,
            next_sibling: None,
            notes: None,
        });
        id
    }

    /// Forgets every move that was added after this one. It is meant for a record without variations.
    pub fn forget_after(&mut self, last: NodeId) {
        if self.nodes.len() > last.0 as usize + 1 {
            self.revision.changes += 1;
            self.nodes.truncate(last.0 as usize + 1);
            for node in &mut self.nodes {
                node.first_child.take_if(|child| child.0 > last.0);
                node.next_sibling.take_if(|sibling| sibling.0 > last.0);
            }
        }
    }

    /// Makes the main line pass through a node.
    pub fn make_main_line(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            let elder = self.children(parent).find(|&child| self.get(child).next_sibling == Some(node));
            if let Some(elder) = elder {
                self.get_mut(elder).next_sibling = self.get(node).next_sibling;
                self.get_mut(node).next_sibling = self.next(parent);
                self.get_mut(parent).first_child = Some(node);
            }
            node = parent;
        }
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        self.get(node).notes.as_deref().unwrap_or(&NO_NOTES)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.get_mut(node).notes.get_or_insert_default()
    }

    /// The result at the end of the main line.
    pub fn verdict(&self) -> Option<GameResult> {
        self.verdict
    }

    pub fn set_verdict(&mut self, verdict: Option<GameResult>) {
        if self.verdict != verdict {
            self.revision.changes += 1;
            self.verdict = verdict;
        }
    }

    /// Every move: each one, then its alternatives as variations, then the moves after it.
    pub fn walk(&self) -> impl Iterator<Item = Step> {
        enum Pending {
            Emit(Step),
            GoOnFrom(NodeId),
            AlternativesTo(NodeId),
        }
        let mut tasks = vec![Pending::GoOnFrom(NodeId::ROOT)];
        std::iter::from_fn(move || {
            loop {
                match tasks.pop()? {
                    Pending::Emit(step) => return Some(step),
                    Pending::GoOnFrom(node) => {
                        if let Some(next) = self.next(node) {
                            tasks.extend([
                                Pending::GoOnFrom(next),
                                Pending::AlternativesTo(next),
                                Pending::Emit(Step::Move(next)),
                            ]);
                        }
                    }
                    Pending::AlternativesTo(node) => {
                        if let Some(other) = self.get(node).next_sibling {
                            // The last to be pushed is the first to be done.
                            tasks.push(Pending::AlternativesTo(other));
                            tasks.push(Pending::Emit(Step::CloseVariation));
                            tasks.push(Pending::GoOnFrom(other));
                            tasks.push(Pending::Emit(Step::Move(other)));
                            tasks.push(Pending::Emit(Step::OpenVariation));
                        }
                    }
                }
            }
        })
    }

    fn get(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    fn get_mut(&mut self, node: NodeId) -> &mut Node {
        self.revision.changes += 1;
        &mut self.nodes[node.0 as usize]
    }
}
