//! A person's moves: clicked or dragged.

use super::commands::TOUCH_MOVE;
use super::sitting::{self, Sitting, tell_position};
use super::table::GameTable;
use crate::app::context::Context;
use crate::app::event::Touch;
use crate::app::parts::hand::{self, ALWAYS_QUEEN, Gesture, Hand, Reach};
use crate::app::view::Caption;
use crate::rules::{Placed, Refusal};
use crate::text::say;

pub fn touch(sitting: &mut dyn Sitting, touch: Touch, cx: &mut Context) {
    match touch {
        Touch::Click(square) => use_hand(sitting, cx, |hand, reach| Some(hand.click(square, reach))),
        Touch::Lift(square) => use_hand(sitting, cx, |hand, reach| Some(hand.lift(square, reach))),
        Touch::Drop(Some(square)) => use_hand(sitting, cx, |hand, reach| hand.drop_on(square, reach)),
        // In a game, no piece leaves the board that way.
        Touch::Drop(None) => {}
        Touch::Promote(role) => use_hand(sitting, cx, |hand, _| hand.promote(role)),
        Touch::Draw(drawing) => {
            let table = sitting.table_mut();
            drawing.toggle_in(&mut table.game.record.notes_mut(table.shown()).drawings);
        }
    }
}

pub fn escape(sitting: &mut dyn Sitting, cx: &mut Context) {
    if sitting.table().hand == Hand::Empty {
        sitting.table_mut().drop_hint(cx);
        tell_position(sitting);
    } else {
        use_hand(sitting, cx, |hand, _| Some(hand.put_down()));
    }
}

/// The piece that touch-move binds. One with no legal move does not.
pub fn touched(table: &GameTable, cx: &Context) -> Option<Placed> {
    let bound = table.bound.filter(|(position, _)| position == table.position()).map(|(_, square)| square);
    let held = bound.or(table.hand.held()).filter(|_| cx.is_on(TOUCH_MOVE))?;
    table.position().placed_at(held).filter(|_| table.position().destinations(held).any())
}

pub fn insist_on(touched: Placed, table: &mut GameTable) {
    table.hand = Hand::Holding(touched.square);
    table.caption = Caption::warning(say!("touched", piece = touched));
}

fn use_hand(sitting: &mut dyn Sitting, cx: &mut Context, act: impl FnOnce(&mut Hand, Reach) -> Option<Gesture>) {
    if let Some(hindrance) = sitting::hindrance(sitting, cx) {
        sitting.table_mut().caption = hindrance;
        return;
    }
    let table = sitting.table_mut();
    let position = *table.position();
    let touched = touched(table, cx);
    let reach =
        Reach { position: &position, movable: position.side(position.turn()), always_queen: cx.is_on(ALWAYS_QUEEN) };
    let Some(gesture) = act(&mut table.hand, reach) else { return };
    if let (Gesture::Selected(square), None, None) = (gesture, touched, table.browsing) {
        table.bound = Some((position, square)).filter(|_| cx.is_on(TOUCH_MOVE) && position.destinations(square).any());
    }
    match (gesture, touched) {
        (Gesture::Selected(_) | Gesture::PutDown, Some(touched)) if table.hand.held() != Some(touched.square) => {
            insist_on(touched, table);
        }
        (Gesture::Refused(refusal), Some(touched)) if !matches!(refusal, Refusal::NoPiece { .. }) => {
            table.caption = Caption::from(refusal).with_detail(say!("touched", piece = touched));
        }
        (Gesture::Selected(square), _) => {
            if let Some(mover) = position.placed_at(square) {
                table.caption = hand::marked(&position, mover);
            }
        }
        (Gesture::PutDown | Gesture::Refused(Refusal::NoPiece { .. }), _) => tell_position(sitting),
        (Gesture::Refused(refusal), _) => table.caption = refusal.into(),
        (Gesture::AskedPromotion, _) => table.caption = hand::promotion_question(),
        (Gesture::Moved(mv, manner), _) => sitting.play_by_hand(mv, manner, cx),
    }
}
