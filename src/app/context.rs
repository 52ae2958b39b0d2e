//! What all activities share.

use std::any::Any;
use std::collections::{HashMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;

use super::command::{Command, Kind};
use super::document::Document;
use super::effect::{Effect, Post};
use super::event::{Event, Letter, Tool};
use super::guard::Threat;
use super::view::{Caption, View};
use crate::rules::{Color, Ink, Position};
use crate::store::{DiskFault, Settings, Store};

pub struct Context {
    /// The time of the event being handled.
    pub now: Instant,
    /// What the window showed when that event came.
    pub seen: View,
    /// The tab of the shown activity.
    pub shown: Command,
    pub rng: StdRng,
    pub delay: Duration,
    pub tool: Tool,
    /// What the pen draws with.
    pub ink: Ink,
    pub settings: Settings,
    /// Pupils can answer on their tablets.
    pub has_class: bool,
    pub effects: Vec<Effect>,
    pub requests: VecDeque<Request>,
    /// For each tab, the side whose back rank is at the bottom of the screen.
    bottoms: HashMap<&'static str, Color>,
    switches: HashSet<&'static str>,
    generation: Generation,
    store_jobs: u64,
}

/// What an activity asks of the app.
pub enum Request {
    Show(Command),
    /// In the caption of whichever activity is shown.
    Say(Caption),
    /// Lets the shown activity's own panel be seen.
    Uncover,
    /// To the activity that was shown before.
    GoBack,
    /// The step goes to the tab's [`Editor`](super::activity::Editor) once the guard has let it pass.
    Guarded {
        tab: Command,
        threat: Threat,
        step: Letter,
    },
    Open(PathBuf),
    /// To whichever activity takes its content.
    Pass(Letter),
    /// The document was replaced by something that could not be asked about. Its edits are to be offered back.
    SetAside(Command, Box<Document>),
}

/// Tells a reply from those to earlier requests, which are stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation(u64);

impl Context {
    pub fn new(shown: Command, delay: Duration, settings: Settings, rng: StdRng, now: Instant) -> Context {
        Context {
            now,
            seen: View::new(Position::empty(), &Caption::default(), ()),
            shown,
            rng,
            delay,
            tool: Tool::Hand,
            ink: Ink::Green,
            settings,
            has_class: false,
            effects: Vec::new(),
            requests: VecDeque::new(),
            bottoms: HashMap::new(),
            switches: HashSet::new(),
            generation: Generation::default(),
            store_jobs: 0,
        }
    }

    pub fn next_generation(&mut self) -> Generation {
        self.generation.0 += 1;
        self.generation
    }

    pub fn show(&mut self, tab: Command) {
        self.requests.push_back(Request::Show(tab));
    }

    pub fn say(&mut self, caption: Caption) {
        self.requests.push_back(Request::Say(caption));
    }

    pub fn pass(&mut self, content: impl Any + Send) {
        self.requests.push_back(Request::Pass(Letter::new(content)));
    }

    pub fn go_back(&mut self) {
        self.requests.push_back(Request::GoBack);
    }

    /// Asks the guard for leave to replace a tab's document.
    pub fn guard(&mut self, tab: Command, threat: Threat, step: impl Any + Send) {
        self.requests.push_back(Request::Guarded { tab, threat, step: Letter::new(step) });
    }

    pub fn bottom(&self, tab: Command) -> Color {
        self.bottoms.get(tab.name).copied().unwrap_or(Color::White)
    }

    /// Turns one activity's board, so that playing Black does not turn the demo upside down.
    pub fn put_at_bottom(&mut self, tab: Command, color: Color) {
        self.bottoms.insert(tab.name, color);
    }

    pub fn is_on(&self, switch: Command) -> bool {
        match switch.kind {
            Kind::Setting => self.settings.options.iter().any(|option| option == switch.name),
            Kind::Switch | Kind::Choice | Kind::Deed => self.switches.contains(switch.name),
        }
    }

    pub fn set(&mut self, switch: Command, is_on: bool) {
        if switch.kind == Kind::Setting {
            self.remember(move |settings| {
                settings.options.retain(|option| option != switch.name);
                settings.options.extend(is_on.then(|| switch.name.into()));
            });
        } else if is_on {
            self.switches.insert(switch.name);
        } else {
            self.switches.remove(switch.name);
        }
    }

    /// The change is made here and again in the file, which another running copy may have changed too.
    pub fn remember(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.on_disk(move |store, post| {
                if let Err(fault) = store.settings.change(change) {
                    post(Event::StoreFailed(store.settings.path.clone(), fault));
                }
            });
        }
    }

    pub fn on_disk(&mut self, job: impl FnOnce(&mut Store, Post) + Send + 'static) {
        self.store_jobs += 1;
        self.effects.push(Effect::Store(Box::new(job)));
    }

    /// Writes in the data folder, and warns if that fails.
    pub fn keep(&mut self, job: impl FnOnce(&mut Store, Post) -> Result<(), DiskFault> + Send + 'static) {
        self.on_disk(|store, post| {
            if let Err(fault) = job(store, post) {
                post(Event::StoreFailed(store.data_folder.clone(), fault));
            }
        });
    }

    /// How many jobs the disk has been given so far.
    pub fn store_jobs(&self) -> u64 {
        self.store_jobs
    }
}
