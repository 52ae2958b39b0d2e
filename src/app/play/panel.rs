//! The view of a game: the board, and the panel beside it.

use std::rc::Rc;
use std::time::Duration;

use super::computer::Thought;
use super::move_list::{MoveRow, Spelling};
use super::questions::Asked;
use super::{LinkView, Pace, Play, Player, Purpose, Shelf};
use crate::app::context::Context;
use crate::app::{Command, Mode, Switch, View};
use crate::game::{self, NodeId};
use crate::net::Status;
use crate::rules::{Color, Piece};

#[derive(Clone, Debug)]
pub struct GameView {
    /// The top of the board first.
    pub seats: [Seat; 2],
    pub rows: Rc<[MoveRow]>,
    /// The node of the position that is shown.
    pub current: u32,
    pub is_paused: bool,
    pub comment: String,
    pub link: Option<LinkView>,
    pub shelf: Option<Shelf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub color: Color,
    pub name: String,
    pub is_to_move: bool,
    pub time: Option<String>,
    pub score: Option<u32>,
    /// What this side has taken, most valuable first.
    pub captured: Vec<Piece>,
}

impl Play {
    pub(super) fn full_view(&self, cx: &Context) -> View {
        let mut view = View::new(Mode::Game, self.position(), &self.caption, cx);
        view.board.last_move = self.game.record.mv(self.shown());
        view.board.blame = self.blame;
        view.board.drawings = self.game.record.notes(self.shown()).drawings.clone();
        view.board.hint = self.hint;
        view.board.draggable = self.movable(cx);
        self.hand.show(&mut view.board);
        view.board.selectable = self.hand.selectable(&view.board);
        view.question = self.asked.as_ref().map(Asked::question).or_else(|| self.offer_question());
        view.switches.set(Switch::Clock, self.game.clock.is_on());
        view.switches.set(Switch::GameList, self.shelf().is_some_and(|shelf| shelf.is_listing));
        let spelling = if cx.is_on(Switch::LongForm) { Spelling::LongForm } else { Spelling::San };
        view.game = Some(GameView {
            seats: [!cx.bottom(), cx.bottom()].map(|color| self.seat_view(color, cx)),
            rows: self.move_list.borrow_mut().rows(&self.game.record, spelling),
            current: self.shown().number(),
            comment: self.commentary(),
            link: self.link().map(LinkView::of),
            shelf: self.shelf(),
            is_paused: self.pace != Pace::Playing,
        });
        self.allow_commands(&mut view, cx);
        view
    }

    fn allow_commands(&self, view: &mut View, cx: &Context) {
        use Switch::{AlwaysQueen, DetachMoves, HideMoves, HideScore, LongForm, TouchMove};
        view.commands
            .extend([AlwaysQueen, DetachMoves, HideMoves, HideScore, LongForm, TouchMove].map(Command::Toggle));
        view.commands.extend([Command::Escape, Command::Explore, Command::EditComment, Command::CopyPgn]);
        view.allow_if(self.shelf().is_some(), [Command::Toggle(Switch::GameList)]);
        view.allow_if(self.alternative().is_some(), [Command::OtherVariation]);
        view.allow_if(self.shown() != NodeId::ROOT, [Command::Back]);
        view.allow_if(self.browsing.is_some(), [Command::Next]);
        let may_end =
            self.purpose == Purpose::Playing && self.link().is_none_or(|link| *link.status() == Status::Connected);
        view.allow_if(
            may_end && self.is_open() && self.is_person(self.person_in_charge()),
            [Command::Resign, Command::OfferDraw],
        );
        view.allow_if(may_end && self.game.claim().is_some(), [Command::ClaimDraw]);
        match self.link() {
            Some(link) => {
                let may_offer = may_end && link.offer().is_none();
                let record = &self.game.record;
                let has_moved =
                    record.ancestry(self.game.tip()).skip(1).any(|node| self.is_person(record.position(node).turn()));
                view.commands.push(Command::Disconnect);
                view.allow_if(may_offer && has_moved && !cx.is_on(Switch::NoTakeBacks), [Command::Undo]);
                view.allow_if(may_offer && !self.is_open(), [Command::Rematch]);
                view.commands.push(Command::Toggle(Switch::NoTakeBacks));
            }
            None => self.allow_local_commands(view, cx),
        }
    }

    /// The commands that one end of a network game may not give by itself.
    fn allow_local_commands(&self, view: &mut View, cx: &Context) {
        let (is_open, is_persons_turn) = (self.is_open(), self.is_person(self.game.position().turn()));
        let has_future = self.game.record.next(self.game.tip()).is_some();
        view.commands.extend([Switch::Clock, Switch::NoTakeBacks].map(Command::Toggle));
        view.allow_if(self.can_undo(), [Command::Undo]);
        view.allow_if(has_future && self.may_take_back(cx), [Command::Redo]);
        view.allow_if(has_future || self.pace == Pace::Paused && is_open && !is_persons_turn, [Command::Next]);
        let runs_by_itself = self.game.clock.is_on() || !self.is_person(self.person_in_charge());
        view.allow_if(is_open && (runs_by_itself || self.pace != Pace::Playing), [Command::Pause]);
        view.allow_if(
            is_open && is_persons_turn && self.browsing.is_none() && self.thought == Thought::None,
            [Command::Hint],
        );
    }

    fn seat_view(&self, color: Color, cx: &Context) -> Seat {
        let record = &self.game.record;
        let victims =
            record.ancestry(self.shown()).filter_map(|node| record.position_before(node).victim(record.mv(node)?));
        let mut captured: Vec<Piece> =
            victims.map(|victim| victim.piece).filter(|piece| piece.color != color).collect();
        captured.sort_by_key(|piece| std::cmp::Reverse(piece.role as u8));
        Seat {
            color,
            name: self.name_of(color) + if self.remote.is_some() && self.is_person(color) { " (you)" } else { "" },
            is_to_move: self.position().turn() == color && self.ending_shown().is_none(),
            time: self.game.clock.is_on().then(|| clock_face(self.game.clock.read(cx.now)[color])),
            score: (!cx.is_on(Switch::HideScore)).then(|| game::score(self.position(), color)),
            captured,
        }
    }

    pub(super) fn name_of(&self, color: Color) -> String {
        let person = || self.name_in_tags(color).unwrap_or(color.player().into());
        if self.players[color] == Player::Human { person() } else { self.players[color].title() }
    }
}

fn clock_face(left: Duration) -> String {
    let seconds = game::whole_seconds(left);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
