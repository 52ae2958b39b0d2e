//! A large group is shown a screenful at a time, and drawn a part in each frame. So no size of group holds up the wall.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use gtk::prelude::*;

use crate::text::say;
use crate::ui::widgets;

pub struct Pager {
    pub root: gtk::Box,
    label: gtk::Label,
    buttons: [gtk::Button; 2],
    page: Rc<Cell<usize>>,
}

impl Pager {
    pub fn new(on_turn: impl Fn() + Clone + 'static) -> Pager {
        let page = Rc::new(Cell::new(0_usize));
        let buttons = [("◀", say!("pager-earlier"), -1), ("▶", say!("pager-later"), 1)].map(|(sign, name, step)| {
            let button = gtk::Button::new();
            widgets::as_control(&button, sign);
            widgets::set_name(&button, &name);
            let page = page.clone();
            let on_turn = on_turn.clone();
            button.connect_clicked(move |_| {
                page.set(page.get().saturating_add_signed(step));
                on_turn();
            });
            button
        });
        let root = widgets::row();
        let label = widgets::label_of(gtk::Label::builder(), "");
        root.add_css_class("small-controls");
        root.set_halign(gtk::Align::Center);
        root.append(&buttons[0]);
        root.append(&label);
        root.append(&buttons[1]);
        Pager { root, label, buttons, page }
    }

    /// Which of so many pupils are on the shown page.
    pub fn range(&self, pupils: usize, on_a_page: usize) -> Range<usize> {
        let pages = pupils.div_ceil(on_a_page).max(1);
        let page = self.page.get().min(pages - 1);
        let range = page * on_a_page..pupils.min((page + 1) * on_a_page);
        self.page.set(page);
        self.root.set_visible(pages > 1);
        self.buttons[0].set_sensitive(page > 0);
        self.buttons[1].set_sensitive(page + 1 < pages);
        widgets::set_text(&self.label, &say!("pager", first = range.start + 1, last = range.end, pupils = pupils));
        range
    }
}

/// Does work in steps, of which one is taken in each frame.
#[derive(Default)]
pub struct Instalments {
    is_under_way: Rc<Cell<bool>>,
}

impl Instalments {
    /// A step says whether more is left.
    pub fn start(&self, widget: &impl IsA<gtk::Widget>, step: impl Fn() -> bool + 'static) {
        if self.is_under_way.get() || !step() {
            return;
        }
        let is_under_way = self.is_under_way.clone();
        is_under_way.set(true);
        widget.add_tick_callback(move |_, _| {
            is_under_way.set(step());
            if is_under_way.get() { glib::ControlFlow::Continue } else { glib::ControlFlow::Break }
        });
    }
}
