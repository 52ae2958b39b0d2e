//! Taking moves back, and looking through them.

use super::{Pace, Play, Purpose};
use crate::app::context::Context;
use crate::app::hand::Hand;
use crate::app::{Activity, Caption, Effect, Slide, Switch};
use crate::game::NodeId;

impl Play {
    pub(super) fn may_take_back(&self, cx: &Context) -> bool {
        self.remote.is_none() && (self.purpose == Purpose::Studying || !cx.is_on(Switch::NoTakeBacks))
    }

    pub(super) fn can_undo(&self) -> bool {
        self.game.tip() != NodeId::ROOT || self.game.declared().is_some() || self.replaced.is_some()
    }

    /// Against the computer, only the person's turns are places to stop.
    fn is_stop(&self, node: NodeId) -> bool {
        self.only_person().is_none_or(|person| self.game.record.position(node).turn() == person)
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if self.game.tip() == NodeId::ROOT
            && self.game.declared().is_none()
            && let Some(replaced) = self.replaced.take()
        {
            self.seat(replaced.0, replaced.1, Purpose::Playing, cx);
            return self.say(Caption::new("The game from before is back."));
        }
        if !self.may_take_back(cx) {
            return self.say(Caption::warning("Take-backs are switched off."));
        }
        // A resignation or an agreed draw is the last thing that happened, so it alone is taken back.
        let moves_back = usize::from(self.game.declared().is_none());
        let stop = self.game.record.ancestry(self.game.tip()).skip(moves_back).find(|&node| self.is_stop(node));
        self.jump(stop.unwrap_or(NodeId::ROOT), cx);
        self.caption = Caption::new(format!("Taken back. {}", self.whose_turn()));
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        let record = &self.game.record;
        let mut line = std::iter::successors(record.next(self.game.tip()), |&node| record.next(node));
        let stop = line.find(|&node| self.is_stop(node)).unwrap_or(record.line_end(self.game.tip()));
        self.jump(stop, cx);
    }

    /// Moves the game itself to another position.
    fn jump(&mut self, node: NodeId, cx: &mut Context) {
        self.interrupt(cx);
        self.slide_to(node, cx);
        self.game.go_to(node, cx.now);
        self.show_game_list(false);
        // Two computers would play the move again before anyone had looked.
        if !self.is_person(self.game.position().turn()) && self.only_person().is_none() {
            self.pace = Pace::Paused;
        }
        self.tell_position();
    }

    /// Shows a position, and leaves a game that is being played where it stands.
    pub(super) fn browse(&mut self, node: NodeId, cx: &mut Context) {
        if self.purpose == Purpose::Studying {
            return self.jump(node, cx);
        }
        self.slide_to(node, cx);
        self.browsing = Some(node).filter(|&node| node != self.game.tip());
        (self.hand, self.hint) = (Hand::Empty, None);
        self.tell_position();
    }

    fn slide_to(&self, node: NodeId, cx: &mut Context) {
        let record = &self.game.record;
        if let Some(mv) = record.mv(node).filter(|_| record.parent(node) == Some(self.shown())) {
            cx.effects.push(Effect::Slide(Slide::of(self.position(), mv)));
        }
    }

    /// The move that could have been made instead of the shown one. They come round in turn.
    pub(super) fn alternative(&self) -> Option<NodeId> {
        let (record, shown) = (&self.game.record, self.shown());
        let parent = record.parent(shown)?;
        let later = record.children(parent).skip_while(|&child| child != shown);
        later.chain(record.children(parent)).find(|&child| child != shown)
    }

    pub(super) fn switch_variation(&mut self, cx: &mut Context) {
        if let Some(other) = self.alternative() {
            self.browse(other, cx);
        }
    }

    pub(super) fn step_back(&mut self, cx: &mut Context) {
        if let Some(parent) = self.game.record.parent(self.shown()) {
            self.browse(parent, cx);
        }
    }

    pub(super) fn step_forward(&mut self, cx: &mut Context) {
        match self.game.record.next(self.shown()) {
            Some(next) if self.browsing.is_some() => self.browse(next, cx),
            Some(_) => self.redo(cx),
            None if self.browsing.is_some() => self.browse(self.game.tip(), cx),
            None if self.pace == Pace::Paused && !self.is_person(self.position().turn()) => self.pace = Pace::OneMove,
            None => {}
        }
    }
}
