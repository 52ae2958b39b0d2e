//! Printing the board, and writing pictures and worksheets to files.

use std::path::{Path, PathBuf};

use gtk::prelude::*;

use super::driver::Sender;
use super::{background, files};
use crate::app::{BoardView, Event};
use crate::print::{self, Format};
use crate::store;

pub fn print_board(parent: &gtk::Window, board: BoardView, sender: &Sender) {
    let operation = gtk::PrintOperation::builder().job_name("Demoboard").n_pages(1).allow_async(true).build();
    let reporter = sender.clone();
    operation.connect_draw_page(move |_, page, _| {
        let (cr, size) = (page.cairo_context(), page.width().min(page.height()) * 0.9);
        cr.translate((page.width() - size) / 2.0, (page.height() - size) / 2.0);
        if let Err(error) = print::draw_board(&cr, &board, size) {
            reporter.send(Event::Printed(Err(error.to_string())));
        }
    });
    let reporter = sender.clone();
    operation.connect_done(move |_, result| match result {
        gtk::PrintOperationResult::Error => {
            reporter.send(Event::Printed(Err("The printer did not take the page.".into())))
        }
        gtk::PrintOperationResult::Apply => reporter.send(Event::Printed(Ok(()))),
        _ => {}
    });
    if let Err(error) = operation.run(gtk::PrintOperationAction::PrintDialog, Some(parent)) {
        sender.send(Event::Printed(Err(error.to_string())));
    }
}

pub fn export_board(parent: &gtk::Window, board: BoardView) {
    export(parent, "Export as PNG, SVG or PDF", "board.png", move |path| {
        let format = Format::of(path).ok_or("The name must end in .png, .svg or .pdf.")?;
        print::export(&board, format).map_err(|error| error.to_string())
    });
}

/// Asks for a file, and fills it on another thread.
pub fn export(
    parent: &gtk::Window,
    title: &str,
    name: &str,
    make: impl Fn(&Path) -> Result<Vec<u8>, String> + Clone + Send + 'static,
) {
    files::ask_where_to_save(parent, title, Path::new(name), move |path: Option<PathBuf>| {
        let (Some(path), make) = (path, make.clone()) else { return };
        std::thread::spawn(move || {
            let written =
                make(&path).and_then(|bytes| store::write_atomically(&path, &bytes).map_err(store::plain_cause));
            background::post(Event::Exported(path, written));
        });
    });
}
