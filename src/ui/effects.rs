//! Carries out the app's effects. Thinking, the disk and the network run on threads, and answer into the app's inboxes.

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use gtk::prelude::*;

use super::dialogs::number::NumberForm;
use super::dialogs::{files, fresh, help, lesson_sheet, name, print, puzzles, worksheet};
use super::screens;
use super::sender::Sender;
use super::window::Window;
use crate::app::parts::countdown::MOST_SECONDS;
use crate::app::parts::demo::COUNTDOWN_LENGTH;
use crate::app::{Effect, Event, StoreJob, WindowRequest};
use crate::class::Server;
use crate::engine::Thinker;
use crate::net::Sockets;
use crate::school::{School, SchoolJob};
use crate::store::Store;
use crate::system::speech::Speaker;
use crate::text::say;
use crate::work::{Bell, run_on_pool};

pub struct Effects {
    sender: Sender,
    thinker: Thinker,
    /// It starts with its first words.
    speaker: Option<Speaker>,
    sockets: Option<Sockets>,
    class: Option<Server>,
    disk: Option<(mpsc::Sender<StoreJob>, JoinHandle<()>)>,
    data_folder: PathBuf,
    /// It starts with its first job.
    school: Option<(mpsc::Sender<SchoolJob>, JoinHandle<()>)>,
}

/// A bell that sends [`Event::Replied`] from any thread. Rings that come together are one event.
pub fn bell(sender: &Sender) -> Bell {
    let (ringer, rings) = async_channel::bounded(1);
    let sender = sender.clone();
    glib::spawn_future_local(async move {
        while rings.recv().await.is_ok() {
            sender.send(Event::Replied);
        }
    });
    // It fails if a ring is waiting already, or the window has gone.
    Bell::new(move || ringer.try_send(()).unwrap_or_default())
}

impl Effects {
    pub fn new(mut store: Store, sender: &Sender) -> Effects {
        let (jobs, queue) = mpsc::channel::<StoreJob>();
        let data_folder = store.data_folder.clone();
        let thread = thread::spawn(move || {
            for job in queue {
                job(&mut store);
            }
        });
        Effects {
            sender: sender.clone(),
            thinker: Thinker::default(),
            speaker: None,
            sockets: None,
            class: None,
            disk: Some((jobs, thread)),
            data_folder,
            school: None,
        }
    }

    /// A way to have jobs run on the school's thread.
    fn way_to_the_school(&mut self) -> impl Fn(SchoolJob) + Send + use<> {
        let (jobs, _) = self.school.get_or_insert_with(|| School::in_folder(&self.data_folder).work_on_a_thread());
        let jobs = jobs.clone();
        // The thread ends only after the last sender has gone.
        move |job| jobs.send(job).unwrap_or_default()
    }

    pub fn carry_out(&mut self, effect: Effect, window: &Window) {
        let root = &window.root;
        let sender = self.sender.clone();
        match effect {
            Effect::Slide(slide) => window.board.slide(slide),
            Effect::Celebrate(square) => window.board.celebrate(square),
            Effect::Triumph => window.board.hold_up_the_cup(),
            Effect::Turn => window.board.turn(),
            Effect::Speak(utterance, reply) => {
                self.speaker.get_or_insert_with(Speaker::start).say(utterance, move |silence| reply.send(silence));
            }
            Effect::Report(line) => {
                let _ = writeln!(std::io::stderr(), "demoboard: {line}");
            }
            Effect::Copy(text) => root.clipboard().set_text(&text),
            Effect::ReadClipboard => root.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
                sender.send(Event::Paste(text.ok().flatten().unwrap_or_default().into()));
            }),
            Effect::Window(WindowRequest::Menu) => window.open_menu(),
            Effect::Window(WindowRequest::FullScreen) => root.set_fullscreened(!root.is_fullscreen()),
            Effect::Window(WindowRequest::Keys) => help::show_keys(root),
            Effect::Window(WindowRequest::About) => help::show_about(root),
            Effect::Window(WindowRequest::PuzzleForm(choice)) => puzzles::show(root, &choice, &sender),
            Effect::Window(WindowRequest::NameForm(of, name)) => {
                name::show(&screens::window_in_use(root), of, &name, &sender);
            }
            Effect::Window(WindowRequest::WorksheetForm) => worksheet::show(root, &sender),
            Effect::Window(WindowRequest::LessonSheetForm(sheet)) => lesson_sheet::show(root, *sheet, &sender),
            Effect::Window(WindowRequest::HomeworkForm(order)) => fresh::show_homework_form(root, *order, &sender),
            Effect::Window(WindowRequest::TestForm { term, has_class }) => {
                fresh::show_test_form(&screens::window_in_use(root), term, has_class, &sender);
            }
            Effect::Window(WindowRequest::TasksForm) => fresh::show_tasks_form(root, &sender),
            Effect::Window(WindowRequest::CountdownForm(seconds)) => {
                let title = COUNTDOWN_LENGTH.label();
                let label = say!("countdown-seconds");
                let verb = say!("countdown-keep");
                let form = NumberForm { title, label, verb, most: MOST_SECONDS.into(), value: seconds as usize };
                form.show(root, &sender, |seconds| Event::CountdownLength(seconds as u16));
            }
            Effect::GamePanel(request) => window.panels.serve_game(request, root),
            Effect::LessonsPanel(request) => window.panels.serve_lessons(request, root),
            Effect::ChooseFile(choice, reply) => {
                files::choose(&screens::window_in_use(root), &choice, move |path| reply.send(path));
            }
            Effect::Print(scene, reply) => print::show(root, *scene, move |printed| reply.send(printed)),
            Effect::Store(job) => {
                if let Some((jobs, _)) = &self.disk {
                    let _ = jobs.send(job);
                }
            }
            Effect::School(job) => self.way_to_the_school()(job),
            Effect::Search(work) => run_on_pool(work),
            Effect::FileWork(work) => {
                thread::spawn(move || work.run());
            }
            Effect::Think(request, reply) => self.thinker.think(*request, move |answer| reply.send(answer)),
            Effect::StopThinking => self.thinker.stop(),
            Effect::DismissEngines => self.thinker.dismiss(),
            Effect::OpenSockets(tell) => self.sockets = Some(Sockets::new(move |report| tell.send(report))),
            Effect::Network(order) => {
                if let Some(sockets) = &self.sockets {
                    sockets.obey(order);
                }
            }
            Effect::CloseSockets => self.sockets = None,
            Effect::OpenClass(opening, tell) => {
                self.class = Some(Server::start(*opening, move |news| tell.send(news), self.way_to_the_school()));
            }
            Effect::Class(order) => {
                if let Some(server) = &self.class {
                    server.obey(order);
                }
            }
            Effect::CloseClass => self.class = None,
            Effect::Quit => {
                if let Some(application) = root.application() {
                    application.quit();
                }
            }
        }
    }
}

impl Drop for Effects {
    fn drop(&mut self) {
        // The server holds a way to the school's thread until it has ended.
        self.class = None;
        if let Some((jobs, thread)) = self.school.take() {
            drop(jobs);
            let _ = thread.join();
        }
        if let Some((jobs, thread)) = self.disk.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
