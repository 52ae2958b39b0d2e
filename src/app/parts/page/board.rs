//! What the class sees of one page. It is a copy, so nothing that is tried on it reaches the file.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Touch;
use crate::app::parts::hand::{self, ALWAYS_QUEEN, Gesture, Hand, Manner, Reach};
use crate::app::view::{Caption, Panel, Showing};
use crate::board::Slide;
use crate::game::{NodeId, Record};
use crate::notation::MoveError;
use crate::rules::{Drawing, Move, Position};
use crate::teach::lesson::page;
use crate::text::{Reason, moves};

pub struct PageBoard {
    pub record: Arc<Record>,
    pub position: Position,
    pub last_move: Option<Move>,
    /// The author's drawings, and what the teacher has drawn since.
    pub drawings: Vec<Drawing>,
    pub words: String,
    pub caption: Caption,
    /// The hand that is free to move either side. While there is a task, its solver has its own.
    pub hand: Hand,
}

impl PageBoard {
    pub fn new(record: Arc<Record>, node: NodeId) -> PageBoard {
        let mut board = PageBoard {
            position: *record.start(),
            record,
            last_move: None,
            drawings: Vec::new(),
            words: String::new(),
            caption: Caption::default(),
            hand: Hand::Empty,
        };
        board.show_node(node);
        board
    }

    pub fn show_node(&mut self, node: NodeId) {
        self.show(*self.record.position(node), self.record.mv(node), Some(node));
    }

    /// Where the author says nothing, the page's own words stand, unless later ones have taken their place.
    pub fn show(&mut self, position: Position, last_move: Option<Move>, node: Option<NodeId>) {
        self.position = position;
        self.last_move = last_move.or_else(|| page::double_step(&position));
        self.hand = Hand::Empty;
        self.drawings = node.map(|node| self.record.notes(node).drawings.clone()).unwrap_or_default();
        let on_the_way = node.into_iter().flat_map(|node| self.record.ancestry(node));
        let is_outdated = on_the_way.filter(|&it| it != NodeId::ROOT).any(|it| self.words_at(Some(it)).is_some());
        let standing = if is_outdated { String::new() } else { page::words(&self.record, NodeId::ROOT) };
        self.words = self.words_at(node).unwrap_or(standing);
    }

    pub fn words_at(&self, node: Option<NodeId>) -> Option<String> {
        node.map(|node| page::words(&self.record, node)).filter(|words| !words.is_empty())
    }

    /// Makes a move on the board, and leaves the words.
    pub fn play(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        if manner == Manner::Slides {
            cx.effects.push(Effect::Slide(Slide::of(&self.position, mv)));
        }
        self.position = self.position.with_turn_of(mv.from).after(mv);
        self.last_move = Some(mv);
        self.drawings = Vec::new();
        self.hand = Hand::Empty;
        self.caption.blame = None;
    }

    /// Lets the hand act, and gives the move that it has made.
    pub fn handle(&mut self, touch: Touch, cx: &Context) -> Option<(Move, Manner)> {
        let reach =
            Reach { position: &self.position, movable: self.position.occupied(), always_queen: cx.is_on(ALWAYS_QUEEN) };
        let was_holding = self.hand.held().is_some();
        match self.hand.touch(touch, reach)? {
            Gesture::Moved(mv, manner) => return Some((mv, manner)),
            Gesture::Refused(refusal) if was_holding => self.caption = refusal.into(),
            Gesture::Refused(refusal) => self.caption = Caption::new(refusal.say()),
            Gesture::AskedPromotion => self.caption = hand::promotion_question(),
            Gesture::Selected(square) => self.caption = hand::marked(&self.position, self.position.placed_at(square)?),
            Gesture::PutDown => {}
        }
        None
    }

    /// Reads a typed move. If it is none, the caption says why.
    pub fn read(&mut self, text: &str) -> Result<Move, MoveError> {
        let read = moves::read(&self.position, text);
        match &read {
            Ok(_) => {}
            Err(MoveError::Illegal(refusal)) => self.caption = (*refusal).into(),
            Err(error) => self.caption = Caption::warning(error.say()),
        }
        read
    }

    pub fn showing(&self, panel: Panel) -> Showing {
        let mut showing = Showing::new(self.position, &self.caption, panel);
        showing.scene.last_move = self.last_move;
        showing.scene.drawings.clone_from(&self.drawings);
        showing.words.clone_from(&self.words);
        showing
    }
}
