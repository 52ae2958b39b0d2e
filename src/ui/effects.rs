//! Carries out the app's effects. Thinking, the disk and the network run on threads, and come back as events.

use std::io::Write;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use gtk::prelude::*;

use super::dialogs::number::NumberForm;
use super::dialogs::{files, help, lesson_sheet, print, puzzles, worksheet};
use super::sender::Sender;
use super::window::Window;
use crate::app::parts::countdown::MOST_SECONDS;
use crate::app::parts::demo::COUNTDOWN_LENGTH;
use crate::app::{Effect, Event, StoreJob, WindowRequest};
use crate::class::Server;
use crate::engine::Thinker;
use crate::net::Sockets;
use crate::store::Store;
use crate::text::say;

pub struct Effects {
    sender: Sender,
    mailbox: async_channel::Sender<Event>,
    thinker: Thinker,
    sockets: Option<Sockets>,
    class: Option<Server>,
    disk: Option<(mpsc::Sender<StoreJob>, JoinHandle<()>)>,
}

/// Sends events from any thread. Once the window has gone, there is no one to tell.
fn poster(mailbox: &async_channel::Sender<Event>) -> impl Fn(Event) + Send + Sync + use<> {
    let mailbox = mailbox.clone();
    move |event| drop(mailbox.try_send(event))
}

impl Effects {
    pub fn new(mut store: Store, sender: &Sender) -> Effects {
        let ((mailbox, inbox), forwarder) = (async_channel::unbounded::<Event>(), sender.clone());
        glib::spawn_future_local(async move {
            while let Ok(event) = inbox.recv().await {
                forwarder.send(event);
            }
        });
        let ((jobs, queue), post) = (mpsc::channel::<StoreJob>(), poster(&mailbox));
        let thread = thread::spawn(move || queue.into_iter().for_each(|job| job(&mut store, &post)));
        Effects {
            sender: sender.clone(),
            mailbox,
            thinker: Thinker::default(),
            sockets: None,
            class: None,
            disk: Some((jobs, thread)),
        }
    }

    pub fn carry_out(&mut self, effect: Effect, window: &Window) {
        let (root, post, sender) = (&window.root, poster(&self.mailbox), self.sender.clone());
        match effect {
            Effect::Slide(slide) => window.board.slide(slide),
            Effect::Celebrate(square) => window.board.celebrate(square),
            Effect::Report(line) => drop(writeln!(std::io::stderr(), "demoboard: {line}")),
            Effect::Copy(text) => root.clipboard().set_text(&text),
            Effect::ReadClipboard => root.clipboard().read_text_async(gio::Cancellable::NONE, move |text| {
                sender.send(Event::Paste(text.ok().flatten().unwrap_or_default().into()));
            }),
            Effect::Window(WindowRequest::Menu) => window.open_menu(),
            Effect::Window(WindowRequest::FullScreen) => root.set_fullscreened(!root.is_fullscreen()),
            Effect::Window(WindowRequest::Keys) => help::show_keys(root),
            Effect::Window(WindowRequest::About) => help::show_about(root),
            Effect::Window(WindowRequest::PuzzleForm(choice)) => puzzles::show(root, &choice, &sender),
            Effect::Window(WindowRequest::WorksheetForm) => worksheet::show(root, &sender),
            Effect::Window(WindowRequest::LessonSheetForm(sheet)) => lesson_sheet::show(root, *sheet, &sender),
            Effect::Window(WindowRequest::CountdownForm(seconds)) => {
                let (title, label, verb) =
                    (COUNTDOWN_LENGTH.label(), say!("countdown-seconds"), say!("countdown-keep"));
                let form = NumberForm { title, label, verb, most: MOST_SECONDS.into(), value: seconds as usize };
                form.show(root, &sender, |seconds| Event::CountdownLength(seconds as u16));
            }
            Effect::Panel(letter) => window.panels.serve(letter, root),
            Effect::ChooseFile(choice, reply) => files::choose(root, &choice, move |path| sender.send(reply(path))),
            Effect::Print(scene, reply) => print::show(root, *scene, move |printed| sender.send(reply(printed))),
            Effect::Store(job) => drop(self.disk.as_ref().map(|(jobs, _)| jobs.send(job))),
            Effect::Work(work) => drop(thread::spawn(move || work(&post))),
            Effect::Think(request, reply) => self.thinker.think(*request, move |answer| post(reply(answer))),
            Effect::StopThinking => self.thinker.stop(),
            Effect::DismissEngines => self.thinker.dismiss(),
            Effect::OpenSockets(tell) => self.sockets = Some(Sockets::new(move |report| post(tell(report)))),
            Effect::Network(order) => drop(self.sockets.as_ref().map(|sockets| sockets.obey(order))),
            Effect::CloseSockets => self.sockets = None,
            Effect::OpenClass(opening, tell) => {
                self.class = Some(Server::start(*opening, move |news| post(tell(news))))
            }
            Effect::Class(order) => self.class.iter().zip([order]).for_each(|(server, order)| server.obey(order)),
            Effect::CloseClass => self.class = None,
            Effect::Quit => root.application().iter().for_each(gtk::Application::quit),
        }
    }
}

impl Drop for Effects {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.disk.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
