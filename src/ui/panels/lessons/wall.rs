//! What stands beside the board while a lesson is presented.

use std::cell::{OnceCell, RefCell};

use gtk::prelude::*;

use super::teacher::TeacherWindow;
use crate::app::LessonsRequest;
use crate::app::activities::lessons::commands::*;
use crate::app::class::commands::{COLLECT, PAIR_FOR_THIS};
use crate::app::event::LessonsInput;
use crate::app::steps::{BACK, HINT, UNDO};
use crate::app::view::{Dot, LessonView};
use crate::app::{Command, Section, View};
use crate::teach::Mark;
use crate::text::say;
use crate::ui::dialogs::number::NumberForm;
use crate::ui::layout::Arrangement;
use crate::ui::panels::SidePanel;
use crate::ui::sender::Sender;
use crate::ui::{menu, move_entry, widgets};

const DOTS_IN_A_ROW: i32 = 12;
/// Words of more letters than this get the smaller type of that class.
const SMALLER_TYPE: [(usize, &str); 2] = [(130, "long"), (280, "very-long")];
/// The longest answer that can be typed, with room for the names of twenty squares.
const LONGEST_ANSWER: i32 = 80;

pub struct WallPanel {
    root: gtk::Box,
    title: gtk::Label,
    place: gtk::Label,
    dots: gtk::Grid,
    shown_dots: RefCell<(usize, Vec<Dot>)>,
    prompt: gtk::Label,
    words: gtk::Label,
    words_box: gtk::ScrolledWindow,
    entry: gtk::Entry,
    /// The rows of buttons for a page, and for "what if?".
    page_buttons: gtk::Box,
    what_if_buttons: gtk::Box,
    /// Buttons that are shown only while they apply.
    occasional: [(Command, gtk::Button); 9],
    notes: gtk::ToggleButton,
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
            place: gtk::Label::builder().css_classes(["place"]).valign(gtk::Align::Start).build(),
            dots: gtk::Grid::builder().accessible_role(gtk::AccessibleRole::Group).build(),
            shown_dots: RefCell::default(),
            words_box: widgets::scroller(&say!("page-words"), &words),
            entry: move_entry::new(&say!("type-an-answer"), LONGEST_ANSWER, sender, |text| {
                LessonsInput::Typed(text).into()
            }),
            page_buttons: widgets::column(),
            what_if_buttons: widgets::sharing_row(&[UNDO, BACK_TO_PAGE].map(widgets::button)),
            occasional: [PLAY, PAIR_FOR_THIS, GUESS, OTHER_SIDE, MORE_LIKE_THIS, HAND_OUT, COLLECT, EDIT, COPY_LESSON]
                .map(|command| (command, widgets::button(command))),
            notes: widgets::toggle(TEACHERS_WINDOW),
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
        self.page_buttons.set_visible(!view.allows(BACK_TO_PAGE));
        self.what_if_buttons.set_visible(view.allows(BACK_TO_PAGE));
        for (command, button) in &self.occasional {
            let is_beside_the_point =
                *command == HAND_OUT && view.allows(COLLECT) || *command == PAIR_FOR_THIS && !view.allows(PLAY);
            button.set_visible(view.allows(*command) && !is_beside_the_point);
        }
        self.notes.set_visible(lesson.opens_with_note);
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
            LessonsRequest::StartTyping(character) => move_entry::start_typing(&self.entry, character),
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
        let [play, pair, guess, other_side, like, hand_out, collect, edit, copy] =
            self.occasional.clone().map(|(_, button)| button);
        let heading = widgets::row();
        let tools = widgets::row();
        let more = widgets::sharing_row(&[widgets::button(SHELF), edit, copy]);
        self.title.set_hexpand(true);
        self.title.set_lines(3);
        self.title.set_ellipsize(gtk::pango::EllipsizeMode::End);
        heading.append(&self.title);
        heading.append(&self.place);
        let main = [HINT, SHOW_ME, ONWARD].map(widgets::button);
        for button in [&main[2], &play] {
            button.add_css_class("suggested-action");
        }
        let main = widgets::sharing_row(&main);
        for buttons in [main.upcast_ref::<gtk::Widget>(), play.upcast_ref(), self.what_if_buttons.upcast_ref()] {
            buttons.add_css_class("large");
        }
        tools.append(&widgets::sign_button("◀", BACK));
        tools.append(&self.entry);
        tools.append(&widgets::button(WHAT_IF));
        for button in &[play, pair, guess, other_side, like, hand_out, collect] {
            self.page_buttons.append(button);
        }
        self.page_buttons.append(&self.notes);
        self.page_buttons.append(&main);
        self.page_buttons.append(&tools);
        more.append(&menu::button(&say!("more"), || menu::of(&[Section::Presenting])));

        self.root.append(&heading);
        self.root.append(&self.dots);
        self.root.append(&self.prompt);
        self.root.append(&self.words_box);
        self.root.append(&self.page_buttons);
        self.root.append(&self.what_if_buttons);
        self.root.append(&more);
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
