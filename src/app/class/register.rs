//! The pupils and their results, for the teacher's eyes only.

use std::path::PathBuf;

use super::{CONFIRM_DELETE, DELETE_RESULTS, EXPORT_RESULTS, KEEP_RESULTS};
use crate::app::context::Context;
use crate::app::document::file_stem;
use crate::app::effect::{Effect, FileChoice};
use crate::app::offers::Offers;
use crate::app::request::{AppRequest, Spotlight};
use crate::app::view::{Caption, Presence, RegisterRow, RegisterView};
use crate::board::Animal;
use crate::class::{Assignment, Report, to_csv};
use crate::rules::Drawing;
use crate::store::{Complaint, Effort, Enrolled, Results, SetTask};
use crate::text::{Reason, say};
use crate::work::Inbox;

#[derive(Default)]
pub struct Register {
    /// The results of every handout, the latest first.
    all: Vec<Results>,
    chosen: Option<u32>,
    is_loaded: bool,
    is_deleting: bool,
    loaded: Inbox<(Vec<Results>, Vec<Complaint>)>,
    /// A table that is to be exported, with the file that was chosen for it.
    exported: Inbox<(Option<PathBuf>, Vec<u8>)>,
}

/// What the register needs to know of a class that is in.
#[derive(Clone, Copy)]
pub struct ClassNow<'a> {
    pub report: &'a Report,
    /// The id of the results that are being worked on.
    pub handed_out: Option<u32>,
}

fn name(pupil: &Enrolled) -> String {
    pupil.name.clone().unwrap_or_else(|| Animal::name_of_pupil(pupil.number))
}

fn keep(results: &Results, cx: &mut Context) {
    let results = results.clone();
    cx.keep(move |store| store.class.keep_results(&results));
}

impl Register {
    pub fn load(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_loaded, true) {
            let reply = cx.reply_to(&self.loaded);
            cx.on_disk(move |store| reply.send(store.class.all_results()));
        }
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        if let Some((all, complaints)) = self.loaded.take() {
            self.all.extend(all);
            for complaint in complaints {
                cx.say(Caption::warning(complaint.say()));
            }
        }
        while let Some((chosen, table)) = self.exported.take() {
            if let Some(path) = chosen {
                cx.request(AppRequest::Write(path, table));
            }
        }
    }

    fn export(&self, id: u32, cx: &mut Context) {
        let Some(results) = self.with_id(id) else { return };
        let stem = file_stem(&format!("{} {}", results.title, results.date)).unwrap_or_default();
        let suggestion = PathBuf::from(stem).with_extension("csv");
        let table = to_csv(results);
        let reply = cx.reply_to(&self.exported).wrapping(move |chosen| (chosen, table.clone()));
        cx.effects.push(Effect::ChooseFile(FileChoice::Save { title: EXPORT_RESULTS.label(), suggestion }, reply));
    }

    pub fn with_id(&self, id: u32) -> Option<&Results> {
        self.all.iter().find(|results| results.id == id)
    }

    /// The results that are looked at. With no class in, there is no list of pupils to look at instead.
    fn shown(&self, session: Option<ClassNow>) -> Option<&Results> {
        self.chosen.and_then(|id| self.with_id(id)).or(self.all.first().filter(|_| session.is_none()))
    }

    pub fn choose(&mut self, index: usize, session: Option<ClassNow>) {
        let results = index.checked_sub(usize::from(session.is_some())).and_then(|index| self.all.get(index));
        self.chosen = results.map(|results| results.id);
        self.is_deleting = false;
    }

    /// The same tasks, handed to the same class, go on where they were.
    pub fn begin(&mut self, class: u32, title: String, tasks: &[Assignment], cx: &mut Context) -> Results {
        let tasks: Vec<_> =
            tasks.iter().map(|it| SetTask { page: it.page, fen: it.exercise.position().to_string() }).collect();
        let earlier = self.all.iter().find(|it| it.class == class && it.tasks == tasks).cloned();
        let results = earlier.unwrap_or_else(|| {
            let date =
                glib::DateTime::now_local().and_then(|now| now.format("%Y-%m-%d %H:%M")).unwrap_or_default().into();
            self.all.insert(0, Results { id: rand::random(), class, title, date, tasks, rows: Vec::new() });
            self.all[0].clone()
        });
        self.chosen = Some(results.id);
        self.is_deleting = false;
        cx.remember(|settings| settings.has_class_results = true);
        results
    }

    pub fn update(&mut self, Report { roll, results: fresh, .. }: &Report, cx: &mut Context) {
        for results in self.all.iter_mut().filter(|results| results.class == roll.class) {
            let mut rows = fresh.as_ref().filter(|fresh| fresh.id == results.id).unwrap_or(results).rows.clone();
            for row in &mut rows {
                let earlier = || Some(results.rows.iter().find(|it| it.number == row.number)?.name.clone());
                let pupil = roll.pupils.iter().find(|pupil| pupil.number == row.number);
                row.name = pupil.map(name).or_else(earlier).unwrap_or(row.name.clone());
            }
            if rows != results.rows {
                results.rows = rows;
                keep(results, cx);
            }
        }
    }

    pub fn spotlight(&self, pupil: u32, task: usize, session: Option<ClassNow>) -> Option<Spotlight> {
        let results = self.shown(session)?;
        let set = results.tasks.get(task)?;
        let effort = results.rows.iter().find(|row| row.number == pupil)?.efforts.get(task)?;
        Some(Spotlight {
            title: results.title.clone(),
            page: set.page,
            position: effort.fen.as_ref().unwrap_or(&set.fen).parse().ok()?,
            tried: effort.tried.as_deref().and_then(Drawing::from_code),
        })
    }

    pub fn offers(&self, session: Option<ClassNow>) -> Offers<Register> {
        let mut offers = Offers::<Register>::new();
        let Some(&Results { id, .. }) = self.shown(session) else { return offers };
        let is_in_use = session.is_some_and(|session| session.handed_out == Some(id));
        offers.add_if(!self.is_deleting, EXPORT_RESULTS, move |this, cx| this.export(id, cx));
        offers.add_if(!self.is_deleting && !is_in_use, DELETE_RESULTS, |this, _| this.is_deleting = true);
        offers.add_if(self.is_deleting, KEEP_RESULTS, |this, _| this.is_deleting = false);
        offers.add_if(self.is_deleting, CONFIRM_DELETE, move |this, cx| {
            this.all.retain(|results| results.id != id);
            this.chosen = None;
            this.is_deleting = false;
            let has_more = !this.all.is_empty();
            cx.keep(move |store| store.class.forget_results(id));
            cx.remember(move |settings| settings.has_class_results = has_more);
        });
        offers
    }

    pub fn view(&self, session: Option<ClassNow>) -> RegisterView {
        let shown = self.shown(session);
        let report = session.map(|session| session.report);
        let titles = self.all.iter().map(|it| say!("register-results", title = &it.title, date = &it.date));
        let choices = report.map(|_| say!("register-now")).into_iter().chain(titles).collect();
        let chosen = self
            .all
            .iter()
            .position(|it| Some(it.id) == shown.map(|it| it.id))
            .map_or(0, |at| at + usize::from(report.is_some()));
        let report = report.filter(|report| shown.is_none_or(|it| it.class == report.roll.class));
        let presence = |number| match report {
            Some(report) if report.here.contains(&number) => Presence::Here,
            Some(report) if report.roll.pupils.iter().any(|pupil| pupil.number == number) => Presence::Away,
            _ => Presence::Gone,
        };
        let row = |number, name, efforts: &[Effort]| RegisterRow {
            number,
            name,
            presence: presence(number),
            standings: efforts.iter().map(Effort::standing).collect(),
        };
        let rows = match shown {
            Some(results) => results.rows.iter().map(|it| row(it.number, it.name.clone(), &it.efforts)).collect(),
            None => {
                report.iter().flat_map(|report| &report.roll.pupils).map(|it| row(it.number, name(it), &[])).collect()
            }
        };
        RegisterView {
            choices,
            chosen,
            pages: shown.iter().flat_map(|it| &it.tasks).map(|task| task.page).collect(),
            rows,
        }
    }
}
