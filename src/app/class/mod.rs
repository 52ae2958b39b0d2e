//! The Class tab: groups, the register, their games and their progress. It also owns the class on tablets, which works beside whichever
//! activity is shown. Nothing here opens the school's records before they are needed.

mod asking;
mod choice;
pub mod commands;
mod edits;
mod enrolling;
mod exports;
mod handing_out;
mod invitation;
mod nods;
mod pages;
mod play;
mod playing;
mod pupil_page;
mod questions;
mod register;
mod register_view;
mod saving;
mod session;
mod skills_page;
mod spotlight;
mod tablets;
mod term_test;
mod tuition;

use std::time::Instant;

use choice::GroupChooser;
use commands::*;
use edits::Edits;
use enrolling::Enrolling;
use exports::ClassExports;
use play::{Playtime, Watching};
use questions::ClassQuestion;
use register::{Register, RegisterPage};
use saving::Saving;
use spotlight::Spotlight;
use tablets::Tablets;

use super::activity::Activity;
use super::context::Context;
use super::event::{Answer, ClassInput, NamesPlace, Screens, Touch};
use super::general::QUIT;
use super::offers::Offers;
use super::poll::{Asking, RoomAnswers};
use super::request::{AppRequest, HandOut};
use super::steps::{ESCAPE, NEXT};
use super::tab::Tab;
use super::view::{Caption, ClassView, Notice, OwnRegister, Panel, Question, Showing};
use crate::game::Record;
use crate::net::Code;
use crate::rules::Position;
use crate::school::{Group, PupilsBoard};
use crate::teach::skills::Skill;
use crate::work::Job;

/// What the command line says of the class.
#[derive(Clone, Debug, Default)]
pub struct ClassOptions {
    /// If an address is given, the class is let in at the start.
    pub address: Option<String>,
    pub code: Option<Code>,
    pub group: Option<Group>,
}

pub struct ClassTab {
    chooser: GroupChooser,
    tablets: Tablets,
    register: Register,
    edits: Edits,
    enrolling: Enrolling,
    exports: ClassExports,
    saving: Saving,
    playtime: Playtime,
    /// The tasks that are being made, to teach a skill again.
    again: Option<(Skill, Job<Vec<Record>>)>,
    spotlight: Option<Spotlight>,
    watching: Option<Watching>,
    question: Option<ClassQuestion>,
    /// Where the teacher has asked to see real names. The own window is open only while it is among these.
    names: Vec<NamesPlace>,
    caption: Caption,
}

impl ClassTab {
    pub fn new(ClassOptions { address, code, group }: ClassOptions, cx: &mut Context) -> ClassTab {
        if group.is_some() {
            choice::choose(group.as_ref(), cx);
        }
        ClassTab {
            chooser: GroupChooser::default(),
            tablets: Tablets::new(address, code, cx),
            register: Register::default(),
            edits: Edits::default(),
            enrolling: Enrolling::default(),
            exports: ClassExports::default(),
            saving: Saving::default(),
            playtime: Playtime::default(),
            again: None,
            spotlight: None,
            watching: None,
            question: None,
            names: Vec::new(),
            caption: Caption::default(),
        }
    }

    pub fn is_in(&self) -> bool {
        self.tablets.session.is_some()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saving.has_unsaved_work()
    }

    pub fn hand_out(&mut self, lesson: HandOut, cx: &mut Context) {
        if let Some(session) = &mut self.tablets.session {
            session.handing_out.begin(lesson, cx);
        }
    }

    /// The teacher has turned to the board, so the invitation leaves it.
    pub fn step_aside(&mut self) {
        if let Some(session) = &mut self.tablets.session {
            session.is_inviting = false;
        }
    }

    /// The program ends, so the next start must not take the class for one that was cut off.
    pub fn send_home(&mut self, cx: &mut Context) {
        self.tablets.close(cx);
    }

    /// Takes the question that the shown activity asks, and says how the room has answered it.
    pub fn ask(&mut self, asking: Option<Asking>) -> RoomAnswers {
        self.tablets.session.as_mut().map(|session| session.ask(asking)).unwrap_or_default()
    }

    /// Tells the tablets what the wall shows.
    pub fn follow(&mut self, showing: Showing, cx: &mut Context) {
        let game = showing.game.and_then(|game| self.game_for_the_tablets(game));
        if let Some(session) = &mut self.tablets.session {
            session.follow(showing, game, cx);
        }
    }

    pub fn hear(&mut self, input: ClassInput, cx: &mut Context) {
        match input {
            ClassInput::ListGroups => self.chooser.list(cx),
            ClassInput::Choose(group) => self.ask_to_teach(group, cx),
            ClassInput::LookAt(group) => self.look_at(Some(group)),
            ClassInput::ShowSet(set) => self.register.show_set(set),
            ClassInput::Tap(pupil) => self.tap(pupil, cx),
            ClassInput::OpenPupil(pupil) => self.register.page = RegisterPage::Pupil(pupil),
            ClassInput::Spotlight(pupil, place) => {
                let board = self.register.results().and_then(|results| results.board_of(pupil, place));
                self.put_on_the_wall(board, cx);
            }
            ClassInput::Teach(skill) => self.teach_again(skill, cx),
            ClassInput::Test(term) => {
                if let Some(session) = &mut self.tablets.session {
                    session.handing_out.give_test(term, session.group, cx);
                }
            }
            ClassInput::PupilSpeaks(pupil, language) => self.edits.set_language(pupil, language, cx),
            ClassInput::MovePupil(pupil, group) => self.edits.move_pupil(pupil, group, cx),
            ClassInput::Named(of, name) => self.take_name(of, name, cx),
            ClassInput::ShowNames(place, Screens::One) => self.question = Some(ClassQuestion::ShowNames(place)),
            ClassInput::ShowNames(place, Screens::Several) => self.show_names(place),
            ClassInput::HideNames(place) => self.names.retain(|&other| other != place),
            ClassInput::Play(input) => {
                self.caption = Caption::default();
                self.playtime.hear(input, cx);
            }
            ClassInput::Enrol(input) => self.enrolling.hear(input, &self.edits, cx),
        }
    }

    fn show_names(&mut self, place: NamesPlace) {
        self.names.push(place);
        self.register.go_stale();
    }

    fn put_on_the_wall(&mut self, board: Option<PupilsBoard>, cx: &mut Context) {
        let Some(board) = board else { return };
        let came_from = self.spotlight.take().map_or(cx.shown, |earlier| earlier.came_from);
        self.spotlight = Some(Spotlight::new(board, came_from, cx));
        self.step_aside();
        cx.show(Tab::Class);
    }

    fn leave_spotlight(&mut self, cx: &mut Context) {
        if let Some(spotlight) = self.spotlight.take() {
            cx.show(spotlight.came_from);
        }
    }

    pub fn question(&self) -> Option<Question> {
        let of_handout = || self.tablets.session.as_ref()?.handing_out.question();
        self.question.as_ref().map(|question| self.word(question)).or_else(of_handout)
    }

    pub fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        if let Some(question) = self.question.take() {
            self.act_on(question, answer, cx);
        } else if let Some(session) = &mut self.tablets.session {
            session.handing_out.answer(answer, cx);
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        self.saving.notice(self.is_in()).or_else(|| nods::notice(&self.tablets.session.as_ref()?.report.waiting))
    }

    pub fn answer_notice(&mut self, answer: Answer, cx: &mut Context) {
        if self.saving.notice(self.is_in()).is_some() {
            self.saving.answer(answer, cx);
        } else if let Some(session) = &mut self.tablets.session {
            nods::answer(answer, &mut session.report.waiting, cx);
        }
    }

    /// It comes before the usual way to quit, while there is work that could not be saved.
    pub fn offer_to_quit(&self) -> Offers<ClassTab> {
        let mut offers = Offers::<ClassTab>::new();
        offers.add_if(self.has_unsaved_work(), QUIT, |this, _| this.question = Some(ClassQuestion::QuitUnsaved));
        offers
    }

    pub fn offers_in_every_tab(&self, cx: &Context) -> Offers<ClassTab> {
        let mut offers = Offers::<ClassTab>::new();
        offers.add_if(self.question().is_some(), ESCAPE, |this, cx| this.take_answer(Answer::Cancel, cx));
        offers.add(CLASS_WINDOW, |this, cx| {
            this.step_aside();
            this.spotlight = None;
            this.watching = None;
            cx.show(Tab::Class);
        });
        offers.include(self.tablets.offers(), |this| Some(&mut this.tablets));
        offers.include(self.playtime.offers_in_every_tab(cx), |this| Some(&mut this.playtime));
        if self.is_register_in_sight(cx) {
            self.offer_the_pages(&mut offers, cx);
        }
        offers
    }

    fn is_on_the_wall(&self, cx: &Context) -> bool {
        cx.shown == Tab::Class && self.spotlight.is_none() && self.watching.is_none()
    }

    fn is_register_in_sight(&self, cx: &Context) -> bool {
        self.is_on_the_wall(cx) || self.names.contains(&NamesPlace::OwnWindow)
    }

    pub fn view(&self, cx: &Context) -> ClassView {
        let session = self.tablets.session.as_ref();
        let own_window =
            || OwnRegister { register: self.register_view(NamesPlace::OwnWindow, cx), question: self.question() };
        ClassView {
            group: self.chooser.view(cx),
            count: session.map(|session| invitation::count(session, self.playtime.games_finished())),
            invitation: session.and_then(|session| invitation::of(session, cx)),
            on_the_wall: self.is_on_the_wall(cx).then(|| self.register_view(NamesPlace::Wall, cx)),
            own_window: self.names.contains(&NamesPlace::OwnWindow).then(own_window),
            enrolling: self.enrolling.view(),
        }
    }
}

impl Activity for ClassTab {
    fn showing(&self, cx: &Context) -> Showing {
        match &self.spotlight {
            Some(spotlight) => spotlight.showing(cx),
            None if let Some(showing) = self.watching.as_ref().and_then(|it| it.showing(&self.playtime, cx)) => showing,
            None if self.caption == Caption::default() => {
                Showing::new(Position::empty(), &self.advice(cx), Panel::Register)
            }
            None => Showing::new(Position::empty(), &self.caption, Panel::Register),
        }
    }

    fn offers(&self, _: &Context) -> Offers<ClassTab> {
        let mut offers = Offers::<ClassTab>::new();
        if let Some(spotlight) = &self.spotlight {
            offers.add_if(!spotlight.bench.demo.is_asking(), NEXT, ClassTab::leave_spotlight);
            for command in [BACK_TO_CLASS, ESCAPE] {
                offers.add(command, ClassTab::leave_spotlight);
            }
            offers.include(spotlight.bench.offers(), |this| Some(&mut this.spotlight.as_mut()?.bench));
        }
        self.offer_the_watched_game(&mut offers);
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if let Some(spotlight) = &mut self.spotlight {
            spotlight.touch(touch, cx);
        } else if let Some(watching) = &mut self.watching {
            watching.touch(touch, &self.playtime, cx);
        }
    }

    fn say(&mut self, caption: Caption) {
        match &mut self.spotlight {
            Some(spotlight) => spotlight.bench.demo.caption = caption,
            None if let Some(watching) = &mut self.watching => watching.say(caption, &self.playtime),
            None => self.caption = caption,
        }
    }

    fn take_replies(&mut self, cx: &mut Context) {
        self.chooser.take_replies(cx);
        self.exports.take_replies(cx);
        self.take_tasks_to_teach(cx);
        self.playtime.take_replies(cx);
        self.enrolling.take_replies(&self.edits, cx);
        if self.saving.take_news(cx) {
            self.register.go_stale();
        }
        while let Some(outcome) = self.edits.take_outcome() {
            self.follow_edit(outcome, cx);
        }
        let was_in = self.is_in();
        // The pages of a round need nothing that a move changes, and moves wait for the same thread as a reading.
        let is_about_games = matches!(self.register.page, RegisterPage::Games | RegisterPage::Standings);
        if self.tablets.take_replies(cx) && !(is_about_games && self.playtime.round().is_some()) {
            self.register.go_stale();
        }
        if self.is_in() && !was_in {
            self.saving.ask_again();
        }
        if let Some(groups) = self.register.take_reply(cx) {
            self.chooser.take_groups(groups, cx);
        }
    }

    fn asking(&self) -> Option<Asking> {
        self.spotlight.as_ref()?.bench.demo.asking()
    }

    fn hear_room(&mut self, answers: &RoomAnswers, cx: &mut Context) {
        if let Some(spotlight) = &mut self.spotlight {
            spotlight.bench.demo.hear_room(answers, cx.now);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        let of_session = self.tablets.session.as_ref().map(|session| session.wake_at(cx.now));
        let of_register = self.register.wake_at().filter(|_| self.is_register_in_sight(cx));
        let of_timer = self.playtime.next_tick(cx).filter(|_| cx.shown == Tab::Class || self.is_register_in_sight(cx));
        [of_session, of_register, of_timer, self.saving.wake_at()].into_iter().flatten().min()
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.saving.catch_up(cx);
    }

    fn settle(&mut self, cx: &mut Context) {
        self.tablets.follow_group(cx);
        self.settle_play(cx);
        if let Some(session) = &mut self.tablets.session {
            if let Some(set) = session.take_new_handout() {
                self.register.follow_handout(set);
                if session.handing_out.is_tutoring() {
                    self.register.page = RegisterPage::Skills;
                }
            }
            if let Some(wish) = session.handing_out.wish.take() {
                session.tuition.place(wish, session.group, cx);
            }
        }
        if cx.shown == Tab::Lessons {
            self.chooser.read_course_place(cx);
        }
        if self.is_register_in_sight(cx) {
            let taught = self.tablets.session.as_ref().map(|session| session.group).or(cx.group());
            self.register.keep_up(taught, cx);
        }
    }

    fn speak_anew(&mut self, cx: &mut Context) {
        if let Some(session) = &mut self.tablets.session {
            session.handing_out.speak_anew(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.request(AppRequest::Uncover);
        self.register.read_again();
        self.playtime.read_again();
    }

    /// Names are asked for each time, so that they never come back unexpectedly.
    fn leave(&mut self, _: &mut Context) {
        self.names.retain(|&place| place != NamesPlace::Wall);
        self.spotlight = None;
        self.watching = None;
        self.caption = Caption::default();
    }
}
