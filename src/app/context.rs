//! What all activities share.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;

use super::command::{Command, Kind};
use super::effect::Effect;
use super::event::{Play, Tool};
use super::generation::Generation;
use super::guard::Threat;
use super::request::{AppRequest, GuardedStep};
use super::tab::Tab;
use super::view::{Caption, Showing};
use crate::course::Lesson;
use crate::rules::{Color, Ink};
use crate::school::{CoursePlace, Entry, GroupId, PlaceChange, School, SchoolNews};
use crate::store::{DiskFault, Settings, Store};
use crate::text::sentences;
use crate::work::{Bell, Inbox, Job, Progress, Reply};

pub struct Context {
    /// The time of the event being handled.
    pub now: Instant,
    /// What the shown activity showed when that event came.
    pub seen: Showing,
    /// The tab of the shown activity.
    pub shown: Tab,
    pub rng: StdRng,
    pub delay: Duration,
    pub tool: Tool,
    /// What the pen draws with.
    pub ink: Ink,
    pub settings: Settings,
    /// Pupils can answer on their tablets.
    pub has_class: bool,
    /// The game that the open lesson ends with.
    pub closing_game: Option<Play>,
    /// The lesson of the course that is open.
    pub course_lesson: Option<&'static Lesson>,
    /// A group's place in the course, once it has been read.
    pub group_place: Option<(GroupId, CoursePlace)>,
    pub school_news: Inbox<SchoolNews>,
    has_used_school: bool,
    pub effects: Vec<Effect>,
    pub requests: VecDeque<AppRequest>,
    /// The places where something that Demoboard keeps between runs could not be written.
    pub store_faults: Inbox<(PathBuf, DiskFault)>,
    bell: Bell,
    /// For each tab, the side whose back rank is at the bottom of the screen.
    bottoms: HashMap<Tab, Color>,
    switches: HashSet<&'static str>,
    generation: Generation,
    store_jobs: u64,
}

impl Context {
    pub fn new(delay: Duration, settings: Settings, rng: StdRng, bell: Bell, now: Instant) -> Context {
        Context {
            now,
            seen: Showing::blank(),
            shown: Tab::OnePiece,
            rng,
            delay,
            tool: Tool::Hand,
            ink: Ink::Green,
            settings,
            has_class: false,
            closing_game: None,
            course_lesson: None,
            group_place: None,
            school_news: Inbox::default(),
            has_used_school: false,
            effects: Vec::new(),
            requests: VecDeque::new(),
            store_faults: Inbox::default(),
            bell,
            bottoms: HashMap::new(),
            switches: HashSet::new(),
            generation: Generation::default(),
            store_jobs: 0,
        }
    }

    pub fn next_generation(&mut self) -> Generation {
        self.generation = self.generation.next();
        self.generation
    }

    pub fn request(&mut self, request: AppRequest) {
        self.requests.push_back(request);
    }

    pub fn show(&mut self, tab: Tab) {
        self.request(AppRequest::Show(tab));
    }

    pub fn say(&mut self, caption: Caption) {
        self.request(AppRequest::Say(caption));
    }

    /// Tells of a fault in the caption and on standard error.
    pub fn complain(&mut self, headline: String, reason: String) {
        self.effects.push(Effect::Report(sentences([headline.clone(), reason.clone()])));
        self.say(Caption::warning(headline).with_detail(reason));
    }

    pub fn go_back(&mut self) {
        self.request(AppRequest::GoBack);
    }

    /// Asks the guard for leave to replace an activity's document.
    pub fn guard(&mut self, threat: Threat, step: impl Into<GuardedStep>) {
        self.request(AppRequest::Guarded(threat, step.into()));
    }

    /// The way for another thread, or a dialog, to answer into an inbox.
    pub fn reply_to<T: Send + 'static>(&self, inbox: &Inbox<T>) -> Reply<T> {
        inbox.reply(&self.bell)
    }

    /// Starts work that only thinks.
    pub fn search<T: Send + 'static>(&mut self, search: impl FnOnce(Progress) -> T + Send + 'static) -> Job<T> {
        let (job, work) = Job::new(&self.bell, search);
        self.effects.push(Effect::Search(work));
        job
    }

    /// Starts work that reads or writes one of the teacher's files.
    pub fn work_on_file<T: Send + 'static>(&mut self, task: impl FnOnce(Progress) -> T + Send + 'static) -> Job<T> {
        let (job, work) = Job::new(&self.bell, task);
        self.effects.push(Effect::FileWork(work));
        job
    }

    pub fn bottom(&self, tab: Tab) -> Color {
        self.bottoms.get(&tab).copied().unwrap_or(Color::White)
    }

    /// Turns one activity's board, so that playing Black does not turn the demo upside down.
    pub fn put_at_bottom(&mut self, tab: Tab, color: Color) {
        self.bottoms.insert(tab, color);
    }

    /// Turns an activity's board round before the eyes of the class.
    pub fn turn_board(&mut self, tab: Tab) {
        self.put_at_bottom(tab, !self.bottom(tab));
        if tab == self.shown {
            self.effects.push(Effect::Turn);
        }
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
                if is_on {
                    settings.options.push(switch.name.into());
                }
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
            let faults = self.reply_to(&self.store_faults);
            self.on_disk(move |store| {
                if let Err(fault) = store.settings.change(change) {
                    faults.send((store.settings.path.clone(), fault));
                }
            });
        }
    }

    pub fn on_disk(&mut self, job: impl FnOnce(&mut Store) + Send + 'static) {
        self.store_jobs += 1;
        self.effects.push(Effect::Store(Box::new(job)));
    }

    /// Writes in the data folder, and warns if that fails.
    pub fn keep(&mut self, job: impl FnOnce(&mut Store) -> Result<(), DiskFault> + Send + 'static) {
        let faults = self.reply_to(&self.store_faults);
        self.on_disk(move |store| {
            if let Err(fault) = job(store) {
                faults.send((store.data_folder.clone(), fault));
            }
        });
    }

    /// Has the school's records read or changed, off this thread, and the answer put into an inbox.
    pub fn ask_school<T: Send + 'static>(
        &mut self,
        inbox: &Inbox<T>,
        job: impl FnOnce(&mut School) -> T + Send + 'static,
    ) {
        let reply = self.reply_to(inbox);
        self.at_school(move |school| reply.send(job(school)));
    }

    pub fn at_school(&mut self, job: impl FnOnce(&mut School) + Send + 'static) {
        if !std::mem::replace(&mut self.has_used_school, true) {
            let news = self.reply_to(&self.school_news);
            self.effects.push(Effect::School(Box::new(|school| school.tell = Box::new(move |it| news.send(it)))));
        }
        self.effects.push(Effect::School(Box::new(job)));
    }

    pub fn note(&mut self, entry: Entry) {
        self.at_school(|school| school.note([entry]));
    }

    /// The group that is being taught.
    pub fn group(&self) -> Option<GroupId> {
        self.settings.group.as_ref().map(|group| GroupId(group.id))
    }

    /// How far the course has been taught to that group. It is `None` until the records have been read.
    pub fn course_place(&self) -> Option<CoursePlace> {
        match (self.group(), &self.group_place) {
            (None, _) => Some(CoursePlace::in_settings(&self.settings)),
            (Some(chosen), Some((group, place))) if chosen == *group => Some(place.clone()),
            (Some(_), _) => None,
        }
    }

    pub fn change_course_place(&mut self, change: PlaceChange) {
        let Some(chosen) = self.group() else {
            self.remember(move |settings| {
                let mut place = CoursePlace::in_settings(settings);
                place.change(&change);
                place.put_into(settings);
            });
            return;
        };
        if let Some((_, place)) = self.group_place.as_mut().filter(|(group, _)| *group == chosen) {
            place.change(&change);
        }
        self.note(Entry::Place(chosen, change));
    }

    /// How many jobs the disk has been given so far.
    pub fn store_jobs(&self) -> u64 {
        self.store_jobs
    }
}
