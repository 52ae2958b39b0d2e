//! What the class sees of one page. It is a copy, so nothing that is tried on it reaches the file.

use std::any::Any;
use std::sync::Arc;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Touch;
use crate::app::parts::hand::{self, ALWAYS_QUEEN, Gesture, Hand, Manner, Reach};
use crate::app::view::{Caption, View};
use crate::board::Slide;
use crate::game::{NodeId, Record};
use crate::notation::MoveError;
use crate::rules::{Drawing, Move, Position, SquareSet};
use crate::teach::lesson::page;
use crate::text::{Reason, moves};

pub struct Wall {
    pub record: Arc<Record>,
    pub position: Position,
    pub last_move: Option<Move>,
    /// The author's, and what the teacher has drawn since.
    pub drawings: Vec<Drawing>,
    pub words: String,
    pub caption: Caption,
    pub hand: Hand,
}

/// What a touch or a typed move came to.
pub enum Handling {
    Nothing,
    /// The caption says why.
    Refused,
    Moved(Move, Manner),
}

/// Which pieces the hand may move, and what a pawn may become.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freedom {
    BothSides,
    SideToMove,
    StarRoute,
}

impl Wall {
    pub fn new(record: Arc<Record>) -> Wall {
        let (position, (last_move, drawings, words, caption, hand)) = (*record.start(), Default::default());
        let mut wall = Wall { record, position, last_move, drawings, words, caption, hand };
        wall.show_node(NodeId::ROOT);
        wall
    }

    pub fn show_node(&mut self, node: NodeId) {
        self.show(*self.record.position(node), self.record.mv(node), Some(node));
    }

    /// Where the author says nothing, the page's own words stand.
    pub fn show(&mut self, position: Position, last_move: Option<Move>, node: Option<NodeId>) {
        (self.position, self.last_move, self.hand) = (position, last_move, Hand::Empty);
        self.drawings = node.map(|node| self.record.notes(node).drawings.clone()).unwrap_or_default();
        self.words = self.words_at(node).unwrap_or_else(|| page::words(&self.record, NodeId::ROOT));
    }

    pub fn words_at(&self, node: Option<NodeId>) -> Option<String> {
        node.map(|node| page::words(&self.record, node)).filter(|words| !words.is_empty())
    }

    /// Makes a move on the board, and leaves the words.
    pub fn play(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        if manner == Manner::Slides {
            cx.effects.push(Effect::Slide(Slide::of(&self.position, mv)));
        }
        (self.position, self.last_move) = (self.position.with_turn_of(mv.from).after(mv), Some(mv));
        (self.drawings, self.hand, self.caption.blame) = (Vec::new(), Hand::Empty, None);
    }

    fn movable(&self, freedom: Freedom) -> SquareSet {
        if freedom == Freedom::BothSides { self.position.occupied() } else { self.position.side(self.position.turn()) }
    }

    pub fn handle(&mut self, touch: Touch, freedom: Freedom, cx: &Context) -> Handling {
        let always_queen = freedom == Freedom::StarRoute || cx.is_on(ALWAYS_QUEEN);
        let reach = Reach { position: &self.position, movable: self.movable(freedom), always_queen };
        let was_holding = self.hand.held().is_some();
        // A child who has been refused starts the next try from the piece again, which must not put it down.
        let touch = match touch {
            Touch::Click(square) if freedom != Freedom::BothSides && self.hand == Hand::Holding(square) => {
                Touch::Lift(square)
            }
            touch => touch,
        };
        match self.hand.touch(touch, reach) {
            Some(Gesture::Moved(mv, manner)) => return Handling::Moved(mv, manner),
            Some(Gesture::Refused(refusal)) if was_holding => {
                self.caption = refusal.into();
                return Handling::Refused;
            }
            Some(Gesture::Refused(refusal)) => self.caption = Caption::new(refusal.say()),
            Some(Gesture::AskedPromotion) => self.caption = hand::promotion_question(),
            Some(Gesture::Selected(square)) => {
                let mover = self.position.placed_at(square);
                mover.inspect(|&mover| self.caption = hand::marked(&self.position, mover));
            }
            Some(Gesture::PutDown) | None => {}
        }
        Handling::Nothing
    }

    pub fn read(&mut self, text: &str) -> Handling {
        match moves::read(&self.position, text) {
            Ok(mv) => return Handling::Moved(mv, Manner::Slides),
            Err(MoveError::Illegal(refusal)) => self.caption = refusal.into(),
            Err(error) => self.caption = Caption::warning(error.say()),
        }
        Handling::Refused
    }

    pub fn view(&self, freedom: Option<Freedom>, panel: impl Any) -> View {
        let mut view = View::new(self.position, &self.caption, panel);
        (view.scene.last_move, view.scene.drawings) = (self.last_move, self.drawings.clone());
        view.grip.draggable = freedom.map_or(SquareSet::EMPTY, |freedom| self.movable(freedom));
        self.hand.show(&mut view);
        view.grip.selectable = self.hand.selectable(&view);
        view
    }
}
