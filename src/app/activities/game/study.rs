//! Going through the games of a file. Play may go on from any move, and new moves are variations.

use std::time::Instant;

use super::commands::{AS_LESSON, GAME_LIST};
use super::mistakes::Mistakes;
use super::sitting::{self, Sitting, tell_position};
use super::table::GameTable;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::Effect;
use crate::app::guard::Threat;
use crate::app::offers::Offers;
use crate::app::parts::hand::Manner;
use crate::app::request::LessonsStep;
use crate::app::steps::{NEXT, PAUSE, REDO, UNDO};
use crate::app::tab::Tab;
use crate::app::view::Caption;
use crate::app::view::{GameView, Shelf};
use crate::board::Scene;
use crate::game::{Ending, Game, GameResult, NodeId};
use crate::notation::{Reading, one_line, visible_comment};
use crate::rules::{Color, Move, Outcome};
use crate::teach::lesson::page;
use crate::text::{Reason, game_title, play, say, sentences};

/// The most characters of an author's opening words that fit the caption.
const LONGEST_OPENING_WORDS: usize = 140;

pub struct Study {
    table: GameTable,
    is_listing: bool,
    /// A position may be played out against the clock.
    is_paused: bool,
    mistakes: Mistakes,
}

impl Study {
    pub fn new(mut document: Document) -> Study {
        let reading = document.turn_to(document.page());
        let library = document.library();
        let faulty = (0..library.len()).filter(|&index| !library.is_readable(index)).count();
        let is_listing = library.len() > 1 && !document.is_unsaved();
        let table = GameTable::new(Game::for_study(document.record().clone(), NodeId::ROOT), document);
        let mut study = Study { table, is_listing, is_paused: false, mistakes: Mistakes::default() };
        if let Ok(reading) = reading {
            study.begin(reading);
        }
        if faulty > 0 && study.mistakes.is_empty() {
            study.table.caption.detail = say!("faulty-games", count = faulty);
        }
        study
    }

    pub fn pick_game(&mut self, index: usize, cx: &mut Context) {
        if index >= self.table.document.library().len() {
            return;
        }
        match self.table.document.turn_to(index) {
            Ok(reading) => {
                self.interrupt(cx);
                self.is_listing = false;
                self.is_paused = false;
                self.begin(reading);
                cx.put_at_bottom(Tab::Game, self.near_side());
            }
            Err(fault) => {
                self.table.caption =
                    Caption::warning(say!("game-unreadable", number = index + 1)).with_detail(fault.say());
                cx.effects.push(Effect::Report(say!("game-fault", number = index + 1, reason = fault.message())));
            }
        }
    }

    /// A game with a mistake opens there, and any other at its start.
    fn begin(&mut self, Reading { record, warnings, mistake }: Reading) {
        let first_shown = if mistake.is_some() { record.main_line_end() } else { NodeId::ROOT };
        self.mistakes = Mistakes::of(&record, mistake);
        self.table.game = Game::for_study(record, first_shown);
        let table = &self.table;
        let standing = self
            .ending_shown()
            .map_or_else(|| sentences([table.whose_turn(), play::check(table.position())]), play::ending);
        let help = if table.game.record.has_moves() { say!("how-to-study") } else { String::new() };
        // The list covers the place of the author's opening words.
        let words = one_line(&visible_comment(&table.game.record.notes(NodeId::ROOT).comment));
        let is_told_here = self.is_listing && (1..=LONGEST_OPENING_WORDS).contains(&words.chars().count());
        let help = if is_told_here { words } else { help };
        let title = game_title(table.document.library(), table.document.page());
        self.table.caption = match warnings.first() {
            _ if let Some(caption) = self.own_caption() => caption,
            Some(notice) if notice.is_about_letters() => Caption::new(title).with_detail(notice.cause.say()),
            Some(slip) if slip.is_slip() => Caption::warning(say!("game-has-slip")).with_detail(slip.say()),
            Some(warning) => Caption::warning(say!("variation-unreadable")).with_detail(warning.say()),
            None => Caption::new(title).with_detail(sentences([standing, help])),
        };
    }

    fn undo(&mut self, cx: &mut Context) {
        let game = &self.table.game;
        // A flag fall is the last thing that happened, so it alone is taken back.
        let stop = game.record.parent(game.tip()).filter(|_| game.declared().is_none());
        self.browse(stop.unwrap_or(game.tip()), cx);
        self.table.caption = Caption::new(sentences([say!("taken-back"), self.table.whose_turn()]));
    }
}

impl Sitting for Study {
    fn table(&self) -> &GameTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut GameTable {
        &mut self.table
    }

    fn is_person(&self, _: Color) -> bool {
        true
    }

    fn play_by_hand(&mut self, mv: Move, manner: Manner, cx: &mut Context) {
        self.is_listing = false;
        self.is_paused = false;
        let is_new = self.table.game.record.child(self.table.shown(), Some(mv)).is_none();
        if let Err(refusal) = self.table.play(mv, manner, cx) {
            self.table.caption = refusal.into();
            return;
        }
        let tip = self.table.game.tip();
        let added = is_new.then(|| self.mistakes.put_right(&mut self.table.game.record, tip)).flatten();
        tell_position(self);
        if let Some(count @ 1..) = added {
            self.table.caption.detail = say!("put-right", count = count);
        }
    }

    fn offers(&self, _: &Context) -> Offers<Self> {
        let mut offers = Offers::<Study>::new();
        let game = &self.table.game;
        offers.include(self.table.aids(true), |study| Some(&mut study.table));
        offers.add_if(game.tip() != NodeId::ROOT || game.declared().is_some(), UNDO, Study::undo);
        if let Some(next) = game.record.next(game.tip()) {
            for command in [NEXT, REDO] {
                offers.add(command, move |study, cx| sitting::go_to(study, next.number(), cx));
            }
        }
        offers.add_if(self.table.is_open() && (game.clock.is_on() || self.is_paused), PAUSE, |study, _| {
            study.is_paused = !study.is_paused;
            sitting::tell_pause(study.is_paused, study);
        });
        offers.add(AS_LESSON, |study, cx| {
            cx.guard(Threat::Opening, LessonsStep::Present(Box::new(study.table.document.copy_as_lesson())));
        });
        if self.table.document.library().len() > 1 {
            offers.add_choice(GAME_LIST, self.is_listing, |study, _| study.is_listing = !study.is_listing);
        }
        offers
    }

    fn complete(&self, panel: &mut GameView) {
        let document = &self.table.document;
        let shelf = Shelf { library: document.library().clone(), document: document.id(), index: document.page() };
        panel.shelf = Some(shelf).filter(|shelf| shelf.library.len() > 1);
        panel.is_paused = self.is_paused;
        panel.is_past = !page::is_puzzle(&self.table.game.record);
        // The list of moves would give the answer away.
        if page::is_puzzle(&self.table.game.record) && self.table.shown() == NodeId::ROOT {
            panel.rows = [].into();
        }
    }

    fn write_down(&mut self) {
        if self.table.is_ahead_of_document() {
            self.table.document.edit(self.table.game.record.clone());
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.table.game.clock.next_tick(cx.now)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        sitting::check_flag(self, cx);
    }

    fn settle(&mut self, is_live: bool, cx: &mut Context) {
        self.table.keep_time(is_live && !self.is_paused, cx.now);
    }

    fn near_side(&self) -> Color {
        page::solvers_side(&self.table.game.record)
    }

    fn own_caption(&self) -> Option<Caption> {
        self.mistakes.caption(&self.table.game.record, self.table.shown())
    }

    fn mark(&self, scene: &mut Scene) {
        scene.marks = self.mistakes.marks(&self.table.game.record, self.table.shown()).unwrap_or(scene.marks);
    }

    fn advice(&self) -> String {
        let record = &self.table.game.record;
        match record.verdict().filter(|_| self.table.shown() == record.main_line_end()) {
            Some(GameResult::Win(winner)) => say!("advice-won", color = winner),
            Some(GameResult::Draw) => say!("advice-drawn"),
            None if self.table.alternative().is_some() => say!("advice-alternative"),
            None => String::new(),
        }
    }

    /// A lesson on two bare kings is a drawn game, but it must still be playable.
    fn ending_shown(&self) -> Option<Ending> {
        self.table.ending_shown().filter(|ending| {
            !matches!(
                ending,
                Ending::OnBoard(Outcome::DeadMaterial | Outcome::LockedWall)
                    | Ending::Fivefold
                    | Ending::SeventyFiveMoves
            )
        })
    }

    fn browse(&mut self, node: NodeId, cx: &mut Context) {
        self.table.jump(node, cx);
        self.is_listing = false;
    }
}
