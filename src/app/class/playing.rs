//! How the Class tab serves a round: its pages, its files, and one of its games on the wall.

use super::ClassTab;
use super::commands::{BACK_TO_CLASS, NEXT_BOARD, PREVIOUS_BOARD};
use super::exports::ExportKind;
use super::play::{PlayRequest, Watching, start_of};
use super::register::RegisterPage;
use crate::app::context::Context;
use crate::app::event::Play;
use crate::app::offers::Offers;
use crate::app::steps::{BACK, ESCAPE, NEXT};
use crate::app::tab::Tab;
use crate::app::view::Caption;
use crate::class::WallGame;
use crate::school::GameId;
use crate::school::SetKind;
use crate::teach::practice::Practice;
use crate::text::say;

impl ClassTab {
    /// Whether the register shows the group that can be paired.
    pub(super) fn can_play(&self) -> bool {
        self.playtime
            .club()
            .zip(self.register.overview())
            .is_some_and(|(club, overview)| club.group.id == overview.group.id)
    }

    /// What the tablets may play of the page on the wall. A class that is paired has its games.
    pub(super) fn game_for_the_tablets(&self, game: Play) -> Option<WallGame> {
        match game.practice {
            Practice::Solo(solo) => Some(WallGame::ForOne(solo, game.start)),
            Practice::Contest(_) | Practice::Chess => {
                start_of(game).filter(|_| !self.playtime.is_paired()).map(WallGame::ForTwo)
            }
        }
    }

    pub(super) fn settle_play(&mut self, cx: &mut Context) {
        let session = self.tablets.session.as_ref();
        let is_needed = session.is_some() || self.is_register_in_sight(cx) || self.playtime.club().is_some();
        let group = session.map(|session| session.group).or(cx.group()).filter(|_| is_needed);
        for request in std::mem::take(&mut self.playtime.requests) {
            self.serve(request, cx);
        }
        self.playtime.settle(group, self.tablets.session.as_ref(), cx);
        self.watching.take_if(|watching| !self.playtime.can_watch(watching.game));
    }

    fn serve(&mut self, request: PlayRequest, cx: &mut Context) {
        match request {
            PlayRequest::ShowGames => {
                self.register.elsewhere = None;
                self.register.page = RegisterPage::Games;
                self.caption = Caption::default();
                if !self.is_register_in_sight(cx) {
                    self.step_aside();
                    cx.show(Tab::Class);
                }
            }
            PlayRequest::Watch(game) => {
                self.watch(Some(game), cx);
                cx.show(Tab::Class);
            }
            PlayRequest::HandOut(tasks) => {
                if let Some(session) = &mut self.tablets.session {
                    session.handing_out.send_own(SetKind::Handout, say!("own-turning-points"), tasks, cx);
                    cx.say(Caption::new(say!("turning-points-are-out")).with_detail(say!("handed-out-detail")));
                }
            }
            PlayRequest::Export(export) => {
                if let Some(club) = self.playtime.club() {
                    self.exports.ask_for_file(&club.group, ExportKind::Club(export), export.command().label(), cx);
                }
            }
            PlayRequest::ReadPupils => {
                self.register.read_again();
                self.playtime.read_again();
                self.tablets.renew_roster(cx);
            }
        }
    }

    fn watch(&mut self, game: Option<GameId>, cx: &mut Context) {
        self.spotlight = None;
        self.watching = game.map(|game| Watching::new(game, &self.playtime, cx));
    }

    pub(super) fn offer_the_watched_game(&self, offers: &mut Offers<ClassTab>) {
        let Some(Watching { game, .. }) = self.watching else { return };
        for command in [NEXT_BOARD, NEXT] {
            offers.add(command, move |this, cx| this.watch(this.playtime.board_after(game), cx));
        }
        for command in [PREVIOUS_BOARD, BACK] {
            offers.add(command, move |this, cx| this.watch(this.playtime.board_before(game), cx));
        }
        for command in [BACK_TO_CLASS, ESCAPE] {
            offers.add(command, |this, _| this.watching = None);
        }
    }
}
