//! The choices for fresh tasks: homework, a term's test, and tasks for a lesson that is being made.

use gtk::prelude::*;

use super::form::Form;
use crate::app::activities::lessons::commands::{ADD_TASKS, HOMEWORK};
use crate::app::event::{ClassInput, FilesInput, HomeworkMedium, HomeworkOrder, LessonsInput};
use crate::app::files::TERM_TEST;
use crate::course;
use crate::teach::skills::{Skill, TaskLevel};
use crate::text::say;
use crate::text::skill::{level_name, title};
use crate::ui::sender::Sender;

const LEVELS: [Option<TaskLevel>; 4] = [None, Some(TaskLevel::Bare), Some(TaskLevel::Busy), Some(TaskLevel::GameLike)];

pub struct LevelField(pub gtk::DropDown);

impl LevelField {
    pub fn add_to(form: &Form) -> LevelField {
        LevelField(form.choice(&say!("field-level"), &LEVELS.map(level_name), 0))
    }

    pub fn chosen(&self) -> Option<TaskLevel> {
        LEVELS.get(self.0.selected() as usize).copied().flatten()
    }
}

pub fn skill_titles() -> impl Iterator<Item = String> {
    Skill::ALL.iter().map(|&skill| title(skill).say())
}

pub fn show_tasks_form(parent: &gtk::Window, sender: &Sender) {
    let form = Form::new(sender);
    let skill = form.choice(&say!("field-skill"), &Vec::from_iter(skill_titles()), Skill::MateInOne as usize);
    let level = LevelField::add_to(&form);
    form.present(parent, &ADD_TASKS.label(), &say!("add-tasks-verb"), move || {
        let skill = Skill::ALL.get(skill.selected() as usize).ok_or_else(|| say!("not-a-skill"))?;
        Ok(LessonsInput::AddTasks(*skill, level.chosen()).into())
    });
}

pub fn show_homework_form(parent: &gtk::Window, order: HomeworkOrder, sender: &Sender) {
    let form = Form::new(sender);
    let medium = form.choice(&say!("homework-as"), &[say!("homework-as-sheets"), say!("homework-as-page")], 0);
    let level = LevelField::add_to(&form);
    if order.group.is_some() {
        // One page goes to every child, so only sheets can be at each one's level.
        let levels = level.0.clone();
        let rename = move |medium: &gtk::DropDown| {
            let name = if medium.selected() == 0 { say!("levels-own") } else { level_name(None) };
            let chosen = levels.selected();
            if let Some(names) = levels.model().and_downcast::<gtk::StringList>() {
                names.splice(0, 1, &[&name]);
            }
            levels.set_selected(chosen);
        };
        rename(&medium);
        medium.connect_selected_notify(rename);
    }
    form.present(parent, &HOMEWORK.label(), &say!("homework-make"), move || {
        let medium = if medium.selected() == 0 { HomeworkMedium::Sheets } else { HomeworkMedium::WebPage };
        Ok(FilesInput::Homework(HomeworkOrder { level: level.chosen(), medium, ..order.clone() }).into())
    });
}

pub fn show_test_form(parent: &gtk::Window, term: usize, has_class: bool, sender: &Sender) {
    let form = Form::new(sender);
    let names = Vec::from_iter(course::terms().iter().map(|&(term, _)| say!("course-term", term = term)));
    let term = form.choice(&say!("test-of"), &names, term - 1);
    let place = form.choice(&say!("test-where"), &[say!("test-on-paper"), say!("test-on-tablets")], has_class.into());
    place.set_sensitive(has_class);
    form.present(parent, &TERM_TEST.label(), &say!("test-make"), move || {
        let term = term.selected() as usize + 1;
        Ok(if place.selected() == 0 { FilesInput::Test(term).into() } else { ClassInput::Test(term).into() })
    });
}
