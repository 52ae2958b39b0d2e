//! The print dialog.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::Printed;
use crate::board::Scene;
use crate::paper;
use crate::text::{Reason, say};

pub fn show(parent: &gtk::Window, scene: Scene, on_end: impl FnOnce(Printed) + 'static) {
    let on_end = Cell::new(Some(on_end));
    // The first outcome counts.
    let end = Rc::new(move |printed| {
        if let Some(on_end) = on_end.take() {
            on_end(printed);
        }
    });
    let on_page = end.clone();
    let on_done = end.clone();
    let operation = gtk::PrintOperation::builder().job_name(say!("program-name")).n_pages(1).allow_async(true).build();
    operation.connect_draw_page(move |_, page, _| {
        let cr = page.cairo_context();
        let size = page.width().min(page.height()) * 0.9;
        cr.translate((page.width() - size) / 2.0, (page.height() - size) / 2.0);
        if let Err(error) = paper::draw_board(&cr, &scene, size) {
            on_page(Printed::Failed(error.say()));
        }
    });
    operation.connect_done(move |_, result| {
        on_done(match result {
            gtk::PrintOperationResult::Error => Printed::Failed(say!("printer-refused")),
            gtk::PrintOperationResult::Apply => Printed::Done,
            _ => Printed::Cancelled,
        });
    });
    if let Err(error) = operation.run(gtk::PrintOperationAction::PrintDialog, Some(parent)) {
        end(Printed::Failed(error.to_string()));
    }
}
