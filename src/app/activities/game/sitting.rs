//! What the tab needs of each kind of game, and what it does for all kinds alike.

use std::time::Instant;

use super::autosave::KeptAs;
use super::commands::{
    COACH, COMMENT, COPY_GAME, DETACH_MOVES, HIDE_MOVES, HIDE_SCORE, LONG_FORM, NO_TAKE_BACKS, OTHER_VARIATION,
    TOUCH_MOVE,
};
use super::table::{GameHint, GameTable};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Answer;
use crate::app::offers::Offers;
use crate::app::parts::hand::{ALWAYS_QUEEN, Manner};
use crate::app::steps::{BACK, NEXT, RUB_OUT};
use crate::app::view::GameView;
use crate::app::view::{Caption, Panel, Question, Showing};
use crate::board::Scene;
use crate::game::{Claim, Ending, NodeId};
use crate::notation::write_pgn;
use crate::rules::{Color, Contest, Move, Square, SquareSet};
use crate::text::moves::san;
use crate::text::{play, say, sentences};

pub trait Sitting: 'static {
    fn table(&self) -> &GameTable;

    fn table_mut(&mut self) -> &mut GameTable;

    /// Whether someone at this computer moves for a side.
    fn is_person(&self, color: Color) -> bool;

    fn play_by_hand(&mut self, mv: Move, manner: Manner, cx: &mut Context);

    /// Whether a typed line may go on with the other side's moves. At this board it may, even the computer's.
    fn takes_both_sides_moves(&self) -> bool {
        true
    }

    /// Its own commands.
    fn offers(&self, cx: &Context) -> Offers<Self>
    where
        Self: Sized;

    /// Adds what only this kind of game shows.
    fn complete(&self, panel: &mut GameView);

    /// Gives the document the record, if that has changed.
    fn write_down(&mut self);

    fn wake_at(&self, cx: &Context) -> Option<Instant>;

    fn catch_up(&mut self, cx: &mut Context);

    /// Runs or stops all that goes by itself. A game is live while it is shown and no saved one is on offer.
    fn settle(&mut self, _is_live: bool, _: &mut Context) {}

    /// Why no one at this board may move now, apart from the reasons that all games have.
    fn hindrance(&self, _: &Context) -> Option<Caption> {
        None
    }

    /// What to add when a position is told.
    fn advice(&self) -> String {
        advice(self)
    }

    /// What to say in the place of the shown position's story.
    fn own_caption(&self) -> Option<Caption> {
        None
    }

    /// Adds marks of its own. A piece in the hand shows its moves instead.
    fn mark(&self, _: &mut Scene) {}

    /// The side that belongs at the bottom of the screen.
    fn near_side(&self) -> Color {
        self.only_person().unwrap_or(Color::White)
    }

    fn ending_shown(&self) -> Option<Ending> {
        self.table().ending_shown()
    }

    fn browse(&mut self, node: NodeId, cx: &mut Context) {
        self.table_mut().look_at(node, cx);
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.table_mut().interrupt(cx);
    }

    fn question(&self) -> Option<Question> {
        None
    }

    /// Whether Escape answers its question.
    fn is_asking(&self) -> bool {
        self.question().is_some()
    }

    fn answer(&mut self, _: Answer, _: &mut Context) {}

    /// What is saved beside the game, or `None` if it is not one to be resumed.
    fn kept_as(&self) -> Option<KeptAs> {
        None
    }

    fn take_replies(&mut self, _: &mut Context) {
        self.table_mut().take_hint();
    }

    /// Whether there is more to the game than the computer's first move.
    fn has_begun(&self) -> bool {
        let record = &self.table().game.record;
        let moves = record.len() - 1;
        moves > 1 || moves == 1 && self.is_person(record.start().turn())
    }

    fn only_person(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.is_person(color) && !self.is_person(!color))
    }
}

/// What to add when the position of a game that is being played is told.
pub fn advice(sitting: &(impl Sitting + ?Sized)) -> String {
    let table = sitting.table();
    match table.game.claim() {
        _ if table.browsing.is_some() => say!("advice-browsing"),
        Some(Claim { ending, intended: Some(mv) }) if sitting.is_person(table.position().turn()) => {
            let name = san(table.position(), mv);
            if ending == Ending::Threefold {
                say!("advice-threefold-next", name = name)
            } else {
                say!("advice-fifty-moves-next", name = name)
            }
        }
        Some(Claim { intended: Some(_), .. }) => String::new(),
        Some(Claim { ending: Ending::Threefold, .. }) => say!("advice-threefold"),
        Some(_) => say!("advice-fifty-moves"),
        None if table.shown() == NodeId::ROOT && sitting.is_person(table.position().turn()) => {
            say!("advice-first-move")
        }
        None => String::new(),
    }
}

/// Why the person at the board may not move now.
pub fn hindrance(sitting: &dyn Sitting, cx: &Context) -> Option<Caption> {
    let turn = sitting.table().position().turn();
    let is_over =
        || sitting.ending_shown().map(|ending| Caption::warning(say!("game-over")).with_detail(play::ending(ending)));
    let must_wait = || (!sitting.is_person(turn)).then(|| Caption::warning(say!("wait-for-turn", color = turn)));
    sitting.hindrance(cx).or_else(is_over).or_else(must_wait)
}

pub fn earlier_position() -> Caption {
    Caption::warning(say!("earlier-position")).with_detail(say!("earlier-position-detail"))
}

pub fn movable(sitting: &dyn Sitting, cx: &Context) -> SquareSet {
    let position = sitting.table().position();
    if hindrance(sitting, cx).is_some() { SquareSet::EMPTY } else { position.side(position.turn()) }
}

/// Tells the move that led to the shown position, and what is to happen next.
pub fn tell_position(sitting: &mut dyn Sitting) {
    let table = sitting.table();
    let record = &table.game.record;
    let node = table.shown();
    let position = table.position();
    let last_move = match record.mv(node) {
        Some(mv) => play::moved(record.position_before(node), mv),
        None if node == NodeId::ROOT => String::new(),
        None => say!("passed", color = !position.turn()),
    };
    let turn = table.whose_turn();
    let check = play::check(position);
    sitting.table_mut().caption = match sitting.ending_shown() {
        _ if let Some(caption) = sitting.own_caption() => caption,
        Some(over) => Caption::new(play::ending(over)).with_detail(last_move),
        None if node == NodeId::ROOT => Caption::new(sentences([turn, check])).with_detail(sitting.advice()),
        None => Caption::new(sentences([last_move, check])).with_detail(sentences([turn, sitting.advice()])),
    };
}

pub fn tell_pause(is_paused: bool, sitting: &mut dyn Sitting) {
    if is_paused {
        sitting.table_mut().caption = Caption::new(say!("game-paused")).with_detail(say!("game-paused-detail"));
    } else {
        tell_position(sitting);
    }
}

pub fn resign_question(loser: Color) -> Question {
    Question::new(say!("resign-question", color = loser), say!("resign"), say!("play-on"))
}

pub fn check_flag(sitting: &mut dyn Sitting, cx: &mut Context) {
    let GameTable { referee, game, .. } = sitting.table_mut();
    if referee.watch_flag(game, cx.now) {
        sitting.interrupt(cx);
        tell_position(sitting);
    }
}

pub fn go_to(sitting: &mut dyn Sitting, number: u32, cx: &mut Context) {
    if let Some(node) = sitting.table().game.record.node(number) {
        sitting.browse(node, cx);
        tell_position(sitting);
    }
}

pub fn set_comment(sitting: &mut dyn Sitting, comment: &str) {
    if sitting.table_mut().set_comment(comment) {
        tell_position(sitting);
    } else {
        sitting.table_mut().caption = Caption::warning(say!("comment-moved"));
    }
}

pub fn offers(sitting: &dyn Sitting) -> Offers<dyn Sitting> {
    let mut offers = Offers::<dyn Sitting>::new();
    let table = sitting.table();
    let record = &table.game.record;
    let shown = table.shown();
    let ahead = table.browsing.map(|node| record.next(node).unwrap_or(table.game.tip()));
    for (command, node) in [(BACK, record.parent(shown)), (NEXT, ahead), (OTHER_VARIATION, table.alternative())] {
        if let Some(node) = node {
            offers.add(command, move |sitting, cx| go_to(sitting, node.number(), cx));
        }
    }
    offers.add_if(!record.notes(shown).drawings.is_empty(), RUB_OUT, move |sitting, _| {
        sitting.table_mut().game.record.notes_mut(shown).drawings.clear();
    });
    offers.add(COMMENT, |sitting, cx| sitting.table_mut().ask_for_comment(cx));
    offers.add(COPY_GAME, |sitting, cx| {
        cx.effects.push(Effect::Copy(write_pgn(sitting.table().document.record())));
        sitting.table_mut().caption = Caption::new(say!("game-copied"));
    });
    offers.add_switches([
        ALWAYS_QUEEN,
        COACH,
        DETACH_MOVES,
        HIDE_MOVES,
        HIDE_SCORE,
        LONG_FORM,
        NO_TAKE_BACKS,
        TOUCH_MOVE,
    ]);
    offers
}

pub fn showing(sitting: &dyn Sitting, cx: &Context) -> Showing {
    let table = sitting.table();
    let mut panel = GameView::of(table, sitting.ending_shown().is_none(), cx);
    sitting.complete(&mut panel);
    let mut view = Showing::new(*table.position(), &table.caption, Panel::Game(Box::new(panel)));
    if table.position().contest() == Some(Contest::CornerTheQueen) {
        view.scene.stars = SquareSet::from(Square::A1) - table.position().occupied();
    }
    view.scene.last_move = table.game.record.mv(table.shown());
    view.scene.drawings = table.game.record.notes(table.shown()).drawings.clone();
    view.scene.hint = if let GameHint::Shown(mv) = table.hint { Some(mv) } else { None };
    view.grip.draggable = movable(sitting, cx);
    sitting.mark(&mut view.scene);
    table.hand.show(&mut view);
    view.grip.selectable = table.hand.selectable(&view);
    view.question = sitting.question();
    view
}
