//! The rule book, beside the board so that the words and the example are seen together.

use gtk::prelude::*;

use super::SidePanel;
use crate::app::activities::rule_book::RULE_BOOK;
use crate::app::steps::UNDO;
use crate::app::{Event, View};
use crate::course::rule_book::{self, Rule};
use crate::text::say;
use crate::ui::layout::Arrangement;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct BookPanel(gtk::Box);

impl SidePanel for BookPanel {
    type Data = ();
    const ARRANGEMENT: Arrangement = Arrangement::WidePanel;

    fn new(sender: &Sender) -> BookPanel {
        BookPanel(build(sender))
    }

    fn root(&self) -> &gtk::Box {
        &self.0
    }

    fn render(&self, _: &(), _: &View) {}
}

fn build(sender: &Sender) -> gtk::Box {
    let title = widgets::paragraph("");
    let text = widgets::paragraph("");
    title.add_css_class("rule-title");
    text.set_yalign(0.0);
    let words = widgets::scroller(&say!("book-rule"), &text);
    words.add_css_class("comment");

    let list = contents();
    let shown_title = title.clone();
    list.connect_row_selected(move |_, row| {
        if let Some(rule) = row.and_then(rule_of) {
            shown_title.set_text(&rule.title());
            text.set_text(&rule.text());
        }
    });
    list.select_row(list.row_at_index(0).as_ref());
    let show_me = gtk::Button::builder().css_classes(["suggested-action"]).build();
    widgets::as_control(&show_me, &say!("book-show-me"));
    let show = {
        let list = list.downgrade();
        let sender = sender.clone();
        move || {
            if let Some(rule) = list.upgrade().and_then(|list| rule_of(&list.selected_row()?)) {
                sender.send(Event::ShowRule(rule));
            }
        }
    };
    let on_row = show.clone();
    list.connect_row_activated(move |_, _| on_row());
    show_me.connect_clicked(move |_| show());

    let chapters = widgets::scroller(&say!("book-contents"), &list);
    chapters.add_css_class("moves");
    let root = widgets::column();
    root.append(&chapters);
    root.append(&title);
    root.append(&words);
    let close = widgets::button(RULE_BOOK);
    widgets::relabel(&close, &say!("close"));
    root.append(&widgets::sharing_row(&[show_me, widgets::button(UNDO), close]));
    root
}

fn rule_of(row: &gtk::ListBoxRow) -> Option<&'static Rule> {
    rule_book::rules().get(row.index() as usize)
}

fn contents() -> gtk::ListBox {
    let list = gtk::ListBox::builder().activate_on_single_click(false).css_classes(["rules"]).build();
    widgets::set_name(&list, &say!("book-rules"));
    for rule in rule_book::rules() {
        let row =
            gtk::ListBoxRow::builder().child(&gtk::Label::builder().label(rule.title()).xalign(0.0).build()).build();
        widgets::set_name(&row, &rule.title());
        list.append(&row);
    }
    list.set_header_func(|row, before| {
        let chapter = |row| rule_of(row).map(Rule::chapter);
        let opening = chapter(row).filter(|name| before.and_then(chapter).as_ref() != Some(name));
        row.set_header(
            opening.map(|name| gtk::Label::builder().label(name).xalign(0.0).css_classes(["chapter"]).build()).as_ref(),
        );
    });
    list
}
