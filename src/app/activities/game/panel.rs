//! What the panel beside a game shows.

use super::commands::{HIDE_SCORE, LONG_FORM};
use super::move_list::Spelling;
use super::table::GameTable;
use crate::app::context::Context;
use crate::app::tab::Tab;
use crate::app::view::{GameView, Seat};
use crate::game;
use crate::notation::visible_comment;
use crate::rules::{Color, Piece};
use crate::teach::lesson::MoveNaming;

impl GameView {
    pub(super) fn of(table: &GameTable, goes_on: bool, cx: &Context) -> GameView {
        let record = &table.game.record;
        let bottom = cx.bottom(Tab::Game);
        let notes = record.notes(table.shown());
        GameView {
            seats: [!bottom, bottom].map(|color| seat(table, color, goes_on, cx)),
            rows: table.move_list.borrow_mut().rows(record, spelling(cx)),
            current: table.shown().number(),
            is_paused: false,
            comment: format!("{}\n{}", visible_comment(&notes.preface), visible_comment(&notes.comment)).trim().into(),
            goal: record.start().mini_game().map(super::practice::goal),
            standing: None,
            is_past: !table.is_open(),
            link: None,
            shelf: None,
        }
    }
}

fn spelling(cx: &Context) -> Spelling {
    if cx.is_on(LONG_FORM) {
        Spelling::LongForm
    } else if cx.course_lesson.is_some_and(|lesson| lesson.move_naming() == MoveNaming::Squares) {
        Spelling::Squares
    } else {
        Spelling::San
    }
}

fn seat(table: &GameTable, color: Color, goes_on: bool, cx: &Context) -> Seat {
    let record = &table.game.record;
    let clock = &table.game.clock;
    let victims =
        record.ancestry(table.shown()).filter_map(|node| record.position_before(node).victim(record.mv(node)?));
    let mut captured: Vec<Piece> = victims.map(|victim| victim.piece).filter(|piece| piece.color != color).collect();
    captured.sort_by_key(|piece| std::cmp::Reverse(piece.role as u8));
    Seat {
        color,
        name: table.name_in_tags(color),
        is_to_move: table.position().turn() == color && goes_on,
        time: clock.is_on().then(|| game::clock_face(clock.read(cx.now)[color])),
        score: (!cx.is_on(HIDE_SCORE) && record.start().mini_game().is_none())
            .then(|| game::score(table.position(), color)),
        captured,
    }
}
