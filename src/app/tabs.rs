//! The activities, and which of them is shown.

use std::any::Any;

use super::activity::{Activity, Editor, Entry};
use super::command::Command;
use super::context::{Context, Request};
use super::effect::Effect;
use super::offers::Offers;
use super::view::{Caption, View};
use crate::text::sentences;

pub struct Tabs {
    all: Vec<(Command, Box<dyn Activity>)>,
    shown: usize,
    /// Those that were shown before, each once, the latest last.
    trail: Vec<usize>,
}

impl Tabs {
    /// The first is shown.
    pub fn new(entries: &[Entry], cx: &mut Context) -> Tabs {
        Tabs { all: entries.iter().map(|entry| (entry.tab, (entry.start)(cx))).collect(), shown: 0, trail: Vec::new() }
    }

    pub fn all(&self) -> impl Iterator<Item = (Command, &dyn Activity)> {
        self.all.iter().map(|(tab, activity)| (*tab, &**activity))
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut dyn Activity> {
        self.all.iter_mut().map(|(_, activity)| &mut **activity)
    }

    pub fn editors(&self) -> impl Iterator<Item = (Command, &dyn Editor)> {
        self.all().filter_map(|(tab, activity)| Some((tab, activity.editor()?)))
    }

    pub fn editors_mut(&mut self) -> impl Iterator<Item = &mut dyn Editor> {
        self.all_mut().filter_map(Activity::editor_mut)
    }

    pub fn editor_of(&mut self, tab: Command) -> Option<&mut dyn Editor> {
        self.all.iter_mut().find(|entry| entry.0 == tab)?.1.editor_mut()
    }

    pub fn shown(&self) -> &dyn Activity {
        &*self.all[self.shown].1
    }

    pub fn shown_mut(&mut self) -> &mut dyn Activity {
        &mut *self.all[self.shown].1
    }

    pub fn show(&mut self, tab: Command, cx: &mut Context) {
        if let Some(index) = self.all.iter().position(|entry| entry.0 == tab).filter(|&index| index != self.shown) {
            self.trail.retain(|&earlier| earlier != index);
            self.trail.push(self.shown);
            self.switch_to(index, cx);
        }
    }

    pub fn go_back(&mut self, cx: &mut Context) {
        let earlier = self.trail.pop().unwrap_or(0);
        self.switch_to(earlier, cx);
    }

    fn switch_to(&mut self, index: usize, cx: &mut Context) {
        self.shown_mut().leave(cx);
        (self.shown, cx.shown) = (index, self.all[index].0);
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

    pub fn view(&self, cx: &Context) -> View {
        let mut view = self.shown().view(cx);
        view.scene.bottom = cx.bottom(cx.shown);
        view.cover = self.all().find_map(|(_, activity)| activity.cover(cx));
        view.tabs = self.in_top_bar().collect();
        view
    }

    pub fn offers(&self, cx: &Context) -> Offers<Tabs> {
        let mut offers = Offers::<Tabs>::new();
        offers.include(self.shown().offers(cx), |tabs| Some(tabs.shown_mut() as &mut dyn Any));
        for (index, (_, activity)) in self.all().enumerate() {
            offers.include(activity.entrances(), move |tabs| Some(&mut *tabs.all[index].1 as &mut dyn Any));
        }
        self.in_top_bar().for_each(|tab| {
            offers.add_choice(tab, tab == cx.shown, move |tabs, cx| {
                cx.requests.extend((tab == cx.shown).then_some(Request::Uncover));
                tabs.show(tab, cx);
            })
        });
        offers
    }

    fn in_top_bar(&self) -> impl Iterator<Item = Command> {
        self.all().filter(|(_, activity)| activity.has_tab()).map(|(tab, _)| tab)
    }
}
