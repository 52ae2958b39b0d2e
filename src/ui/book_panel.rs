//! The rule book, beside the board so that the words and the example are seen together.

use gtk::prelude::*;

use super::actions::Actions;
use super::driver::Sender;
use super::widgets;
use crate::app::rule_book::{self, Rule};
use crate::app::{Command, Event, Switch};

pub fn build(actions: &Actions, sender: &Sender) -> gtk::Box {
    let (title, text) = (widgets::paragraph(""), widgets::paragraph(""));
    title.add_css_class("rule-title");
    text.set_yalign(0.0);
    let words = widgets::scroller("The rule", &text);
    words.add_css_class("comment");

    let list = contents();
    let shown_title = title.clone();
    list.connect_row_selected(move |_, row| {
        if let Some(rule) = row.and_then(rule_of) {
            shown_title.set_text(&rule.title);
            text.set_text(&rule.text);
        }
    });
    list.select_row(list.row_at_index(0).as_ref());
    let show_me = gtk::Button::builder().css_classes(["suggested-action"]).build();
    widgets::as_control(&show_me, "Show me");
    let show = {
        let (list, sender) = (list.downgrade(), sender.clone());
        move || {
            list.upgrade()
                .and_then(|list| list.selected_row())
                .into_iter()
                .for_each(|row| sender.send(Event::ShowRule(row.index() as usize)))
        }
    };
    let on_row = show.clone();
    list.connect_row_activated(move |_, _| on_row());
    show_me.connect_clicked(move |_| show());

    let chapters = widgets::scroller("Contents", &list);
    chapters.add_css_class("moves");
    let root = widgets::column();
    root.append(&chapters);
    root.append(&title);
    root.append(&words);
    let close = actions.button("Close", Command::Toggle(Switch::RuleBook));
    root.append(&widgets::button_row(&[show_me, actions.button("Undo", Command::Undo), close]));
    root
}

fn rule_of(row: &gtk::ListBoxRow) -> Option<&'static Rule> {
    rule_book::rules().get(row.index() as usize)
}

fn contents() -> gtk::ListBox {
    let list = gtk::ListBox::builder().activate_on_single_click(false).css_classes(["rules"]).build();
    widgets::set_name(&list, "Rules");
    for rule in rule_book::rules() {
        let row =
            gtk::ListBoxRow::builder().child(&gtk::Label::builder().label(&rule.title).xalign(0.0).build()).build();
        widgets::set_name(&row, &rule.title);
        list.append(&row);
    }
    list.set_header_func(|row, before| {
        let chapter = |row| rule_of(row).map(|rule| rule.chapter.as_str());
        let opening = chapter(row).filter(|&name| before.and_then(chapter) != Some(name));
        row.set_header(
            opening.map(|name| gtk::Label::builder().label(name).xalign(0.0).css_classes(["chapter"]).build()).as_ref(),
        );
    });
    list
}
