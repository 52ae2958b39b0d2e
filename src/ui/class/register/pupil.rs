//! One pupil's page: their year, and what can be done about them.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::View;
use crate::app::class::commands::{
    ARCHIVE_PUPIL, BRING_PUPIL_BACK, ERASE_PUPIL, FREE_TABLET, RENAME_PUPIL, WRONG_PUPIL,
};
use crate::app::event::ClassInput;
use crate::app::view::{PupilPage, WorkLine};
use crate::board::Image;
use crate::text::{Language, say};
use crate::ui::class::buttons::{CommandButtons, face_button};
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{self, ButtonList};

pub struct PupilSheet {
    pub root: gtk::Box,
    animal: Sprite,
    name: gtk::Label,
    facts: gtk::Label,
    work: gtk::Box,
    moving: ButtonList,
    language: ButtonList,
    buttons: [CommandButtons; 3],
    shown: RefCell<Option<PupilPage>>,
    sender: Sender,
}

impl PupilSheet {
    pub fn new(sender: &Sender) -> PupilSheet {
        let sheet = PupilSheet {
            root: widgets::column(),
            animal: Sprite::new(None),
            name: widgets::styled_paragraph("lesson-title"),
            facts: widgets::styled_paragraph("large"),
            work: gtk::Box::new(gtk::Orientation::Vertical, 2),
            moving: ButtonList::new(&say!("move-pupil")),
            language: ButtonList::wide(widgets::BLANK),
            buttons: [
                &[WRONG_PUPIL, FREE_TABLET][..],
                &[RENAME_PUPIL],
                &[ARCHIVE_PUPIL, BRING_PUPIL_BACK, ERASE_PUPIL],
            ]
            .map(|commands| CommandButtons::new(commands, sender)),
            shown: RefCell::default(),
            sender: sender.clone(),
        };
        let [tablet, rename, leaving] = &sheet.buttons;
        sheet.animal.add_css_class("portrait");
        sheet.animal.set_valign(gtk::Align::Start);
        let of_tablet = widgets::row();
        tablet.append_to(&of_tablet);
        tablet.style(&[WRONG_PUPIL], "suggested-action");
        let words = widgets::column();
        words.set_hexpand(true);
        words.append(&sheet.name);
        words.append(&sheet.facts);
        of_tablet.append(&sheet.language.root);
        words.append(&of_tablet);
        let top = widgets::row();
        top.append(&sheet.animal);
        top.append(&words);
        let actions = widgets::row();
        rename.append_to(&actions);
        actions.append(&sheet.moving.root);
        leaving.append_to(&actions);
        leaving.style(&[ERASE_PUPIL], "careful");
        sheet.root.append(&top);
        sheet.root.append(&widgets::scroller(&say!("pupil-work"), &sheet.work));
        sheet.root.append(&actions);
        sheet
    }

    pub fn render(&self, page: &PupilPage, view: &View) {
        for buttons in &self.buttons {
            buttons.render(view);
        }
        let earlier = self.shown.replace(Some(page.clone()));
        self.animal.show_image(Image::Animal(page.tag.animal.kind()));
        widgets::set_text(&self.name, &page.tag.label);
        widgets::set_text(&self.facts, &page.facts.join("\n"));
        if earlier.as_ref().is_none_or(|earlier| earlier.work != page.work || earlier.games != page.games) {
            widgets::empty(&self.work);
            for line in &page.work {
                self.work.append(&self.line(line));
            }
            for game in &page.games {
                self.work.append(&face_button(game, "game-line", gtk::Orientation::Horizontal, &self.sender));
            }
        }
        if earlier.as_ref().is_none_or(|earlier| earlier.tag != page.tag || earlier.language != page.language) {
            self.list_languages(page);
        }
        self.moving.root.set_visible(!page.other_groups.is_empty());
        if earlier.is_none_or(|earlier| earlier.tag != page.tag || earlier.other_groups != page.other_groups) {
            self.moving.clear();
            let pupil = page.tag.id;
            for &(group, ref name) in &page.other_groups {
                let button =
                    widgets::sending_button(name, &self.sender, move || ClassInput::MovePupil(pupil, group).into());
                widgets::shorten_label(&button, 30);
                widgets::set_name(&button, &say!("move-pupil-to", group = name));
                self.moving.add(&button);
            }
        }
    }

    fn list_languages(&self, page: &PupilPage) {
        let name =
            |language: Option<Language>| language.map_or_else(|| say!("language-of-the-wall"), |it| it.name().into());
        let pupil = page.tag.id;
        self.language.relabel(&say!("pupil-language", name = name(page.language)));
        self.language.clear();
        for language in std::iter::once(None).chain(Language::all().map(Some)) {
            let choose = move || ClassInput::PupilSpeaks(pupil, language).into();
            self.language.add(&widgets::sending_button(&name(language), &self.sender, choose));
        }
    }

    fn line(&self, &WorkLine { set, ref title, standing, ref outcome }: &WorkLine) -> gtk::Button {
        let button = widgets::sending_button(title, &self.sender, move || ClassInput::ShowSet(set).into());
        let sign = gtk::Label::builder().label(standing.sign()).css_classes(["cell", standing.key()]).build();
        let name = widgets::line(title);
        name.set_hexpand(true);
        let face = widgets::row();
        face.append(&sign);
        face.append(&name);
        face.append(&gtk::Label::builder().label(outcome).css_classes(["faint"]).build());
        button.set_child(Some(&face));
        button.set_css_classes(&["work-line"]);
        widgets::set_name(&button, &format!("{title}: {outcome}"));
        button
    }
}
