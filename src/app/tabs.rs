//! The activities, and which of them is shown. This is the one place that names them all.

use super::activities::game::{self, GameTab};
use super::activities::lessons::{self, Lessons};
use super::activities::many_pieces::{self, ManyPieces};
use super::activities::one_piece::OnePiece;
use super::activities::rule_book::{self, RuleBook};
use super::activities::solo::{self, SoloTab};
use super::activities::star_routes::{self, StarRoutes};
use super::activity::{Activity, Editor};
use super::class::{self, ClassOptions, ClassTab};
use super::command::Command;
use super::context::Context;
use super::effect::Effect;
use super::event::Play;
use super::general;
use super::guard::Cleared;
use super::offers::Offers;
use super::poll::RoomAnswers;
use super::request::{AppRequest, GuardedStep};
use super::tab::Tab;
use super::view::{Caption, Showing};
use crate::teach::practice::Practice;
use crate::text::sentences;

/// The commands of each activity that has some of its own.
pub const COMMANDS: [&[Command]; 7] = [
    many_pieces::COMMANDS,
    game::commands::COMMANDS,
    lessons::commands::COMMANDS,
    rule_book::COMMANDS,
    star_routes::COMMANDS,
    solo::COMMANDS,
    class::commands::COMMANDS,
];

pub struct Tabs {
    one_piece: OnePiece,
    many_pieces: ManyPieces,
    pub game: GameTab,
    pub lessons: Lessons,
    pub class: ClassTab,
    pub rule_book: RuleBook,
    star_routes: StarRoutes,
    solo: SoloTab,
    shown: Tab,
    /// Those that were shown before, each once, the latest last.
    trail: Vec<Tab>,
}

impl Tabs {
    pub fn new(class: ClassOptions, cx: &mut Context) -> Tabs {
        Tabs {
            one_piece: OnePiece::new(),
            many_pieces: ManyPieces::new(),
            game: GameTab::new(cx),
            lessons: Lessons::new(),
            class: ClassTab::new(class, cx),
            rule_book: RuleBook::new(),
            star_routes: StarRoutes::default(),
            solo: SoloTab::default(),
            shown: cx.shown,
            trail: Vec::new(),
        }
    }

    pub fn get(&self, tab: Tab) -> &dyn Activity {
        match tab {
            Tab::OnePiece => &self.one_piece,
            Tab::ManyPieces => &self.many_pieces,
            Tab::Game => &self.game,
            Tab::Lessons => &self.lessons,
            Tab::Class => &self.class,
            Tab::RuleBook => &self.rule_book,
            Tab::StarRoutes => &self.star_routes,
            Tab::Solo => &self.solo,
        }
    }

    pub fn get_mut(&mut self, tab: Tab) -> &mut dyn Activity {
        match tab {
            Tab::OnePiece => &mut self.one_piece,
            Tab::ManyPieces => &mut self.many_pieces,
            Tab::Game => &mut self.game,
            Tab::Lessons => &mut self.lessons,
            Tab::Class => &mut self.class,
            Tab::RuleBook => &mut self.rule_book,
            Tab::StarRoutes => &mut self.star_routes,
            Tab::Solo => &mut self.solo,
        }
    }

    pub fn offers(&self, cx: &Context) -> Offers<Tabs> {
        let mut offers = Offers::<Tabs>::new();
        match self.shown {
            Tab::OnePiece => offers.include(self.one_piece.offers(cx), |tabs| Some(&mut tabs.one_piece)),
            Tab::ManyPieces => offers.include(self.many_pieces.offers(cx), |tabs| Some(&mut tabs.many_pieces)),
            Tab::Game => offers.include(self.game.offers(cx), |tabs| Some(&mut tabs.game)),
            Tab::Lessons => offers.include(self.lessons.offers(cx), |tabs| Some(&mut tabs.lessons)),
            Tab::Class => {
                offers.include(self.class.offers(cx), |tabs| Some(&mut tabs.class));
                offers.include(self.lessons.offer_to_hand_out(cx), |tabs| Some(&mut tabs.lessons));
            }
            Tab::RuleBook => offers.include(self.rule_book.offers(cx), |tabs| Some(&mut tabs.rule_book)),
            Tab::StarRoutes => offers.include(self.star_routes.offers(cx), |tabs| Some(&mut tabs.star_routes)),
            Tab::Solo => offers.include(self.solo.offers(cx), |tabs| Some(&mut tabs.solo)),
        }
        offers.include(self.many_pieces.entrances(), |tabs| Some(&mut tabs.many_pieces));
        offers.include(self.game.entrances(), |tabs| Some(&mut tabs.game));
        offers.include(self.lessons.entrances(), |tabs| Some(&mut tabs.lessons));
        offers.include(self.rule_book.entrances(), |tabs| Some(&mut tabs.rule_book));
        offers.include(self.star_routes.entrances(), |tabs| Some(&mut tabs.star_routes));
        for tab in self.in_top_bar() {
            offers.add_choice(tab.command(), tab == self.shown, move |tabs, cx| {
                if tab == tabs.shown {
                    cx.request(AppRequest::Uncover);
                }
                tabs.show(tab, cx);
            });
        }
        offers
    }

    /// Takes a step that the guard has let pass, and shows its tab.
    pub fn proceed(&mut self, step: GuardedStep, cleared: &Cleared, cx: &mut Context) {
        let tab = step.tab();
        match step {
            GuardedStep::Explore(scene) => self.many_pieces.explore(&scene, cleared, cx),
            GuardedStep::Example(rule) => self.rule_book.show_example(rule, cleared, cx),
            GuardedStep::Game(step) => self.game.proceed(step, cleared, cx),
            GuardedStep::Lessons(step) => self.lessons.proceed(step, cleared, cx),
        }
        self.show(tab, cx);
    }

    pub fn play(&mut self, play: Play, cx: &mut Context) {
        match play.practice {
            Practice::Contest(contest) => self.game.propose(contest, play.start, cx),
            Practice::Solo(solo) => self.solo.begin(solo, play.start, cx),
            Practice::Chess => self.game.propose_chess(play.start, cx),
        }
    }

    pub fn editors(&self) -> impl Iterator<Item = (Tab, &dyn Editor)> {
        Tab::ALL.into_iter().filter_map(|tab| Some((tab, self.get(tab).editor()?)))
    }

    pub fn editor_of(&mut self, tab: Tab) -> Option<&mut dyn Editor> {
        self.get_mut(tab).editor_mut()
    }

    pub fn shown(&self) -> &dyn Activity {
        self.get(self.shown)
    }

    pub fn shown_mut(&mut self) -> &mut dyn Activity {
        self.get_mut(self.shown)
    }

    pub fn show(&mut self, tab: Tab, cx: &mut Context) {
        if tab != self.shown {
            self.trail.retain(|&earlier| earlier != tab);
            self.trail.push(self.shown);
            self.switch_to(tab, cx);
        }
    }

    pub fn go_back(&mut self, cx: &mut Context) {
        let earlier = self.trail.pop().unwrap_or(Tab::OnePiece);
        self.switch_to(earlier, cx);
    }

    fn switch_to(&mut self, tab: Tab, cx: &mut Context) {
        self.shown_mut().hear_room(&RoomAnswers::None, cx);
        self.shown_mut().leave(cx);
        self.shown = tab;
        cx.shown = tab;
        self.shown_mut().enter(cx);
    }

    pub fn say(&mut self, caption: Caption) {
        self.shown_mut().say(caption);
    }

    /// Tells of a fault in the caption and on standard error.
    pub fn complain(&mut self, headline: String, reason: String, cx: &mut Context) {
        cx.effects.push(Effect::Report(sentences([headline.clone(), reason.clone()])));
        self.say(Caption::warning(headline).with_detail(reason));
    }

    /// What the shown activity shows, the way up and with the marks that the teacher has asked for.
    pub fn showing(&self, cx: &Context) -> Showing {
        let mut showing = self.shown().showing(cx);
        showing.scene.bottom = cx.bottom(self.shown);
        general::dress(&mut showing.scene, cx);
        showing
    }

    pub fn in_top_bar(&self) -> impl Iterator<Item = Tab> {
        Tab::ALL.into_iter().filter(|&tab| self.get(tab).has_tab())
    }
}
