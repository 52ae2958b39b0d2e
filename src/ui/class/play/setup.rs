//! The choices for the next round. All have answers already, so one press of Pair is enough.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::View;
use crate::app::class::commands::*;
use crate::app::view::{PickList, RoundSetup};
use crate::text::say;
use crate::ui::class::buttons::CommandButtons;
use crate::ui::sender::Sender;
use crate::ui::widgets::{self, ButtonList};

pub struct SetupForm {
    pub root: gtk::Grid,
    buttons: [CommandButtons; 4],
    about: gtk::Label,
    minutes: gtk::Label,
    game: Picker,
    clock: Picker,
    clock_label: gtk::Label,
}

struct Picker {
    list: ButtonList,
    shown: RefCell<Option<PickList>>,
    sender: Sender,
}

impl SetupForm {
    pub fn new(sender: &Sender) -> SetupForm {
        let heading = |text: String| {
            let label = widgets::paragraph(&text);
            label.set_width_chars(11);
            label.set_max_width_chars(11);
            label.add_css_class("key-name");
            label
        };
        let groups = [
            &[LADDER, SWISS, ALL_PLAY_ALL, SIMUL][..],
            &[ODD_PLAYS_TEACHER, ODD_PLAYS_COMPUTER, ODD_SOLVES_TASKS],
            &[LESS_TIME, MORE_TIME],
            &[PAIR],
        ];
        let form = SetupForm {
            root: gtk::Grid::builder().css_classes(["round-setup"]).build(),
            buttons: groups.map(|commands| CommandButtons::new(commands, sender)),
            about: widgets::styled_paragraph("faint"),
            minutes: widgets::label_of(gtk::Label::builder().css_classes(["summary"]).width_chars(12), ""),
            game: Picker::new(&say!("setup-game"), sender),
            clock: Picker::new(&say!("setup-clock"), sender),
            clock_label: heading(say!("setup-clock")),
        };
        let [systems, odd_child, time, pair] = &form.buttons;
        odd_child.wrap_labels();
        pair.style(&[PAIR], "suggested-action");
        form.about.set_max_width_chars(1);
        let time_row = widgets::row();
        time.append_to(&time_row);
        time_row.insert_child_after(&form.minutes, time_row.first_child().as_ref());
        let pair_row = pair.in_a_row();
        pair_row.add_css_class("pair-row");
        pair_row.set_vexpand(true);
        pair_row.set_valign(gtk::Align::End);

        let rows: [(Option<gtk::Label>, gtk::Widget); 6] = [
            (Some(heading(say!("setup-system"))), systems.in_a_row().upcast()),
            (None, form.about.clone().upcast()),
            (Some(heading(say!("setup-game"))), form.game.list.root.clone().upcast()),
            (Some(heading(say!("setup-odd-child"))), odd_child.in_a_row().upcast()),
            (Some(heading(say!("setup-time"))), time_row.upcast()),
            (Some(form.clock_label.clone()), form.clock.list.root.clone().upcast()),
        ];
        for (row, (label, field)) in (0..).zip(&rows) {
            if let Some(label) = label {
                form.root.attach(label, 0, row, 1, 1);
            }
            field.set_hexpand(true);
            form.root.attach(field, 1, row, 1, 1);
        }
        form.root.attach(&pair_row, 0, rows.len() as i32, 2, 1);
        form
    }

    pub fn render(&self, setup: &RoundSetup, view: &View) {
        for buttons in &self.buttons {
            buttons.render_in_place(view);
        }
        widgets::set_text(&self.about, &setup.about_the_system);
        widgets::set_text(&self.minutes, &setup.minutes);
        self.game.render(Some(&setup.game));
        self.clock.render(setup.clock.as_ref());
        self.clock_label.set_visible(setup.clock.is_some());
    }
}

impl Picker {
    fn new(name: &str, sender: &Sender) -> Picker {
        Picker { list: ButtonList::wide(name), shown: RefCell::default(), sender: sender.clone() }
    }

    fn render(&self, wanted: Option<&PickList>) {
        self.list.root.set_visible(wanted.is_some());
        let Some(wanted) = wanted.filter(|&it| self.shown.replace(Some(it.clone())).as_ref() != Some(it)) else {
            return;
        };
        self.list.relabel(&wanted.chosen);
        self.list.clear();
        for &(ref label, input) in &wanted.entries {
            self.list.add(&widgets::sending_button(label, &self.sender, move || input.into()));
        }
    }
}
