//! What stands beside the board while a lesson is presented.

use std::cell::{OnceCell, RefCell};

use gtk::prelude::*;

use super::controls::WallControls;
use super::teacher::TeacherWindow;
use crate::app::LessonsRequest;
use crate::app::View;
use crate::app::activities::lessons::commands::GO_TO_PAGE;
use crate::app::event::LessonsInput;
use crate::app::view::{Dot, LessonView};
use crate::board::Image;
use crate::rules::Role;
use crate::teach::Mark;
use crate::text::say;
use crate::ui::dialogs::number::NumberForm;
use crate::ui::layout::Arrangement;
use crate::ui::panels::SidePanel;
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::{move_entry, widgets};

const DOTS_IN_A_ROW: i32 = 12;
const LONGEST_UNSCROLLED: usize = 1500;
/// Words of more letters than this get the smaller type of that class.
const SMALLER_TYPE: [(usize, &str); 2] = [(130, "long"), (280, "very-long")];

pub struct WallPanel {
    root: gtk::Box,
    /// On a calm wall it has the dots and the main buttons.
    strip: gtk::Box,
    turn: gtk::Box,
    king: Sprite,
    title: gtk::Label,
    place: gtk::Label,
    heading: gtk::Box,
    dots: gtk::Grid,
    shown_dots: RefCell<(usize, Vec<Dot>)>,
    prompt: gtk::Label,
    words: gtk::Label,
    words_box: gtk::ScrolledWindow,
    /// The way to the hidden controls, on a calm wall's first page.
    way: gtk::Label,
    controls: WallControls,
    teacher: OnceCell<TeacherWindow>,
    sender: Sender,
}

impl SidePanel for WallPanel {
    type Data = LessonView;
    const ARRANGEMENT: Arrangement = Arrangement::WidePanel;

    fn new(sender: &Sender) -> WallPanel {
        let [title, prompt, words] = ["lesson-title", "prompt", "words"].map(widgets::styled_paragraph);
        let panel = WallPanel {
            root: widgets::column(),
            strip: widgets::column(),
            heading: widgets::row(),
            turn: gtk::Box::builder().css_classes(["turn"]).accessible_role(gtk::AccessibleRole::Img).build(),
            king: Sprite::new(None),
            place: gtk::Label::builder().css_classes(["place"]).valign(gtk::Align::Start).build(),
            dots: gtk::Grid::builder().accessible_role(gtk::AccessibleRole::Group).build(),
            shown_dots: RefCell::default(),
            words_box: widgets::scroller(&say!("page-words"), &words),
            way: widgets::paragraph(&say!("how-to-find-controls")),
            controls: WallControls::new(sender),
            teacher: OnceCell::new(),
            sender: sender.clone(),
            title,
            prompt,
            words,
        };
        panel.fill();
        panel
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn strip(&self) -> Option<&gtk::Box> {
        Some(&self.strip)
    }

    fn render(&self, lesson: &LessonView, view: &View) {
        widgets::show_prose(&self.title, &lesson.title);
        let place =
            (lesson.index < lesson.pages).then(|| say!("page-of", number = lesson.index + 1, pages = lesson.pages));
        widgets::show_text(&self.place, place.as_deref());
        widgets::show_text(&self.prompt, Some(&*lesson.prompt).filter(|prompt| !prompt.is_empty()));
        if widgets::show_prose(&self.words, &lesson.words) {
            self.words_box.vadjustment().set_value(0.0);
            let letters = self.words.text().chars().count();
            for &(most, class) in &SMALLER_TYPE {
                widgets::set_class(&self.words, class, letters > most);
            }
        }
        self.render_dots(lesson);
        self.turn.set_visible(lesson.turn.is_some());
        if let Some(color) = lesson.turn {
            self.king.show_image(Image::Piece(Role::King.of(color)));
            widgets::set_name(&self.turn, &say!("side-to-move", color = color));
        }
        self.way.set_visible(lesson.index == 0);
        self.controls.render(lesson, view);
        match &lesson.teacher {
            Some(teacher) => {
                self.teacher.get_or_init(|| TeacherWindow::new(&self.sender)).render(lesson, teacher, view);
            }
            None => self.rest(),
        }
    }

    fn rest(&self) {
        if let Some(teacher) = self.teacher.get() {
            teacher.hide();
        }
    }
}

impl WallPanel {
    pub fn serve(&self, request: LessonsRequest, window: &gtk::Window) {
        match request {
            LessonsRequest::StartTyping(character) => move_entry::start_typing(&self.controls.entry, character),
            LessonsRequest::AskPage { page, pages } => {
                let title = GO_TO_PAGE.label();
                let label = say!("page-field");
                let verb = say!("go-there");
                let form = NumberForm { title, label, verb, most: pages, value: page + 1 };
                form.show(window, &self.sender, |number| LessonsInput::TurnTo(number - 1).into());
            }
        }
    }

    fn fill(&self) {
        self.title.set_hexpand(true);
        self.title.set_lines(3);
        self.title.set_ellipsize(gtk::pango::EllipsizeMode::End);
        self.turn.set_valign(gtk::Align::Start);
        self.turn.append(&self.king);
        self.words.set_yalign(0.0);
        self.words.set_vexpand(true);
        self.way.add_css_class("faint");
        self.strip.set_valign(gtk::Align::End);
        self.heading.append(&self.turn);
        self.heading.append(&self.title);
        self.root.append(&self.heading);
        self.root.append(&self.prompt);
        self.root.append(&self.words_box);
    }

    /// With a drawer the wall is calm, and only the dots and the main buttons stay in sight.
    pub fn put_controls_in(&self, drawer: Option<&gtk::Box>) {
        if drawer.is_some() && self.words.text().chars().count() <= LONGEST_UNSCROLLED {
            self.take_words_out();
        } else if self.words_box.child().is_none() {
            self.root.remove(&self.words);
            self.words_box.set_child(Some(&self.words));
            self.words_box.set_visible(true);
        }
        let home = drawer.unwrap_or(&self.root);
        if self.controls.others.parent().as_ref() == Some(home.upcast_ref()) {
            return;
        }
        widgets::move_into(home, &self.controls.others);
        if drawer.is_some() {
            self.root.append(&self.way);
            widgets::move_into(&self.controls.others, &self.place);
            widgets::move_into(&self.strip, &self.dots);
            widgets::move_into(&self.strip, &self.controls.main);
        } else {
            if self.way.parent().is_some() {
                self.root.remove(&self.way);
            }
            widgets::move_into(&self.heading, &self.place);
            widgets::move_into(&self.root, &self.dots);
            widgets::move_into(&self.root, &self.controls.main);
            self.root.reorder_child_after(&self.dots, Some(&self.heading));
        }
    }

    /// Outside their scroller the words ask for their whole height, and a calm wall draws them small enough.
    fn take_words_out(&self) {
        if let Some(viewport) = self.words_box.child().and_downcast::<gtk::Viewport>() {
            viewport.set_child(gtk::Widget::NONE);
            self.words_box.set_child(gtk::Widget::NONE);
            self.words_box.set_visible(false);
            self.root.insert_child_after(&self.words, Some(&self.words_box));
        }
    }

    fn render_dots(&self, LessonView { index, dots, .. }: &LessonView) {
        let wanted = (*index, dots.clone());
        if self.shown_dots.replace(wanted.clone()) == wanted {
            return;
        }
        while let Some(child) = self.dots.first_child() {
            self.dots.remove(&child);
        }
        for (place, &(page, mark)) in (0..).zip(dots) {
            let (class, sign) = match mark {
                Some(Mark::AtOnce) => ("at-once", "★"),
                Some(Mark::WithHelp) => ("with-help", "✓"),
                Some(Mark::Shown) => ("shown", widgets::BLANK),
                None => ("open", widgets::BLANK),
            };
            let dot = gtk::Button::builder().label(sign).focusable(false).build();
            dot.set_css_classes(&["dot", class]);
            widgets::set_name(&dot, &say!("dot-name", number = page + 1, mark = class));
            widgets::light(&dot, page == *index);
            let sender = self.sender.clone();
            dot.connect_clicked(move |_| sender.send(LessonsInput::TurnTo(page)));
            self.dots.attach(&dot, place % DOTS_IN_A_ROW, place / DOTS_IN_A_ROW, 1, 1);
        }
    }
}
