//! The file choosers, and files that are dropped on the window.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use gtk::prelude::*;

use super::driver::Sender;
use crate::app::Event;

pub fn accept_drops(window: &gtk::Window, sender: &Sender) {
    let target = gtk::DropTarget::new(glib::Type::INVALID, gtk::gdk::DragAction::COPY);
    target.set_types(&[gio::File::static_type(), String::static_type()]);
    let sender = sender.clone();
    target.connect_drop(move |_, dropped, _, _| {
        let file = dropped.get::<gio::File>().ok().and_then(|file| file.path()).map(Event::Open);
        file.or_else(|| dropped.get().ok().map(Event::Paste)).map(|event| sender.send(event)).is_some()
    });
    window.add_controller(target);
}

pub fn ask_what_to_open(parent: &gtk::Window, on_choice: impl Fn(PathBuf) + 'static) {
    let chooser = gtk::FileChooserNative::new(Some("Open"), Some(parent), gtk::FileChooserAction::Open, None, None);
    let (chess, all) = (gtk::FileFilter::new(), gtk::FileFilter::new());
    chess.set_name(Some("Games and positions"));
    ["pgn", "fen", "epd", "txt"].into_iter().for_each(|ending| chess.add_suffix(ending));
    all.set_name(Some("All files"));
    all.add_pattern("*");
    chooser.add_filter(&chess);
    chooser.add_filter(&all);
    show(chooser, move |path| {
        if let Some(path) = path {
            on_choice(path);
        }
    });
}

/// `on_choice` gets `None` if the person cancels.
pub fn ask_where_to_save(
    parent: &gtk::Window,
    title: &str,
    suggestion: &Path,
    on_choice: impl Fn(Option<PathBuf>) + 'static,
) {
    let chooser = gtk::FileChooserNative::new(Some(title), Some(parent), gtk::FileChooserAction::Save, None, None);
    if let Some(folder) = suggestion.parent().filter(|folder| folder.is_absolute()) {
        // The folder may be gone, and then the chooser's own will do.
        let _ = chooser.set_current_folder(Some(&gio::File::for_path(folder)));
    }
    chooser.set_current_name(&suggestion.file_name().unwrap_or_default().to_string_lossy());
    let ending = suggestion.extension().unwrap_or_default().to_owned();
    show(chooser, move |path| on_choice(path.map(|path| with_ending(path, &ending))));
}

/// Gives a bare name its ending, unless that would replace a file that the chooser has not asked about.
fn with_ending(path: PathBuf, ending: &OsStr) -> PathBuf {
    let completed = path.with_extension(ending);
    if path.extension().is_some() || path.exists() || completed.exists() { path } else { completed }
}

fn show(chooser: gtk::FileChooserNative, on_choice: impl Fn(Option<PathBuf>) + 'static) {
    chooser.set_modal(true);
    // GTK does not keep a native chooser alive, so its own handler does until it has answered.
    let alive = RefCell::new(Some(chooser.clone()));
    chooser.connect_response(move |chooser, response| {
        on_choice(chooser.file().filter(|_| response == gtk::ResponseType::Accept).and_then(|file| file.path()));
        alive.take();
    });
    chooser.show();
}
