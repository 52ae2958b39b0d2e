//! The file choosers, and files that are dropped on the window.

use std::cell::Cell;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use gtk::prelude::*;

use crate::app::class::commands::{OPEN_LIST, OPEN_TRF};
use crate::app::files::OPEN;
use crate::app::{Event, FileChoice};
use crate::text::say;
use crate::ui::sender::Sender;

pub fn accept_drops(window: &gtk::Window, sender: &Sender) {
    let target = gtk::DropTarget::new(glib::Type::INVALID, gtk::gdk::DragAction::COPY);
    target.set_types(&[gio::File::static_type(), String::static_type()]);
    let sender = sender.clone();
    target.connect_drop(move |_, dropped, _, _| {
        if let Some(path) = dropped.get::<gio::File>().ok().and_then(|file| file.path()) {
            sender.send(Event::Open(path));
        } else if let Ok(text) = dropped.get() {
            sender.send(Event::Paste(text));
        } else {
            return false;
        }
        true
    });
    window.add_controller(target);
}

/// Shows a file chooser. `on_choice` gets `None` if the person cancels.
pub fn choose(parent: &gtk::Window, choice: &FileChoice, on_choice: impl FnOnce(Option<PathBuf>) + 'static) {
    match choice {
        FileChoice::Open => {
            let endings = ["pgn", "fen", "epd", "fns", "csv", "zst", "txt"];
            show(open_chooser(parent, &OPEN.label(), &say!("filter-chess"), &endings), on_choice);
        }
        FileChoice::OpenList => {
            let endings = ["txt", "csv", "tsv", "xlsx", "xls", "ods", "json"];
            show(open_chooser(parent, &OPEN_LIST.label(), &say!("filter-lists"), &endings), on_choice);
        }
        FileChoice::OpenTournament => {
            show(open_chooser(parent, &OPEN_TRF.label(), "TRF", &["trf", "trfx", "txt"]), on_choice);
        }
        FileChoice::Save { title, suggestion } => {
            let ending = suggestion.extension().unwrap_or_default().to_owned();
            show(save_chooser(parent, title, suggestion), move |path| {
                on_choice(path.map(|path| with_ending(path, &ending)));
            });
        }
    }
}

fn open_chooser(parent: &gtk::Window, title: &str, kind: &str, endings: &[&str]) -> gtk::FileChooserNative {
    let chooser = gtk::FileChooserNative::new(Some(title), Some(parent), gtk::FileChooserAction::Open, None, None);
    let usual = gtk::FileFilter::new();
    let all = gtk::FileFilter::new();
    usual.set_name(Some(kind));
    for ending in endings {
        usual.add_suffix(ending);
    }
    all.set_name(Some(&say!("filter-all")));
    all.add_pattern("*");
    chooser.add_filter(&usual);
    chooser.add_filter(&all);
    chooser
}

fn save_chooser(parent: &gtk::Window, title: &str, suggestion: &Path) -> gtk::FileChooserNative {
    let chooser = gtk::FileChooserNative::new(Some(title), Some(parent), gtk::FileChooserAction::Save, None, None);
    if let Some(folder) = suggestion.parent().filter(|folder| folder.is_absolute()) {
        // The folder may be gone, and then the chooser's own will do.
        let _ = chooser.set_current_folder(Some(&gio::File::for_path(folder)));
    }
    chooser.set_current_name(&suggestion.file_name().unwrap_or_default().to_string_lossy());
    chooser
}

/// Gives a bare name its ending, unless that would replace a file that the chooser has not asked about.
fn with_ending(path: PathBuf, ending: &OsStr) -> PathBuf {
    let completed = path.with_extension(ending);
    if path.extension().is_some() || path.exists() || completed.exists() { path } else { completed }
}

fn show(chooser: gtk::FileChooserNative, on_choice: impl FnOnce(Option<PathBuf>) + 'static) {
    chooser.set_modal(true);
    // GTK does not keep a native chooser alive, so its own handler does until it has answered.
    let waiting = Cell::new(Some((chooser.clone(), on_choice)));
    chooser.connect_response(move |_, response| {
        if let Some((chooser, on_choice)) = waiting.take() {
            let file = if response == gtk::ResponseType::Accept { chooser.file() } else { None };
            on_choice(file.and_then(|file| file.path()));
        }
    });
    chooser.show();
}
