//! The form that takes a class list, typed or from a file. It shows what was understood, and stays until that is saved.

use std::path::PathBuf;

use super::edits::Edits;
use crate::app::context::Context;
use crate::app::effect::{Effect, FileChoice};
use crate::app::event::{EnrolInput, Namesakes};
use crate::app::view::{Caption, EnrolView, FilledFields};
use crate::school::{
    ClassList, Group, GroupFile, GroupFileFault, ListFault, Name, NameOrder, Overview, Pupil, new_names,
};
use crate::text::{Reason, say};
use crate::work::{Inbox, Job};

#[derive(Default)]
pub struct Enrolling {
    form: Option<EnrolForm>,
    chosen: Inbox<Option<PathBuf>>,
    reading: Option<Job<Result<GroupFile, GroupFileFault>>>,
}

struct EnrolForm {
    /// The group that is being added to, with its pupils.
    group: Option<(Group, Vec<Pupil>)>,
    /// `None` while there is nothing to read.
    list: Option<Result<ClassList, ListFault>>,
    order: NameOrder,
    namesakes: Namesakes,
    filled: Option<(u32, FilledFields)>,
    /// Why the last file or the last try to save was refused.
    refusal: Option<String>,
    is_saving: bool,
}

impl EnrolForm {
    fn new(overview: Option<&Overview>) -> EnrolForm {
        let pupils = |overview: &Overview| overview.pupils.iter().map(|year| year.pupil.clone()).collect();
        EnrolForm {
            group: overview.map(|overview| (overview.group.clone(), pupils(overview))),
            list: None,
            order: NameOrder::AsWritten,
            namesakes: Namesakes::LeftOut,
            filled: None,
            refusal: None,
            is_saving: false,
        }
    }

    fn list(&self) -> Option<&ClassList> {
        self.list.as_ref()?.as_ref().ok()
    }

    fn listed(&self) -> Vec<Name> {
        let names = |list: &ClassList| list.names(if list.can_swap() { self.order } else { NameOrder::AsWritten });
        self.list().map(names).unwrap_or_default()
    }

    fn without_namesakes(&self) -> Vec<Name> {
        new_names(self.group.as_ref().map_or(&[], |(_, pupils)| pupils), &self.listed())
    }

    fn to_add(&self) -> Vec<Name> {
        if self.namesakes == Namesakes::Added { self.listed() } else { self.without_namesakes() }
    }

    fn take_file(&mut self, list: ClassList) {
        let names: Vec<String> = list.names(NameOrder::AsWritten).iter().map(Name::to_string).collect();
        let title = list.title().map(|title| title.to_string()).unwrap_or_default();
        let files = self.filled.as_ref().map_or(0, |(files, _)| files + 1);
        self.filled = Some((files, FilledFields { title, text: names.join("\n") }));
        self.list = Some(Ok(list));
        self.order = NameOrder::AsWritten;
        self.refusal = None;
    }

    fn save(&mut self, title: &str, edits: &Edits, cx: &mut Context) -> Result<(), String> {
        if let Some(Err(fault)) = &self.list {
            return Err(fault.say());
        }
        let names = self.to_add();
        match &self.group {
            Some(_) if names.is_empty() => return Err(say!("enrol-nobody-new")),
            Some((Group { id, .. }, _)) => {
                let id = *id;
                edits.enrol(move |school| Ok(vec![school.add_pupils(id, &names)?]), cx);
            }
            None => {
                let name =
                    Name::new(title).map_err(|fault| say!("enrol-group-name-fault", reason = fault.message()))?;
                edits.enrol(move |school| Ok(vec![school.make_group(&name, &names)?]), cx);
            }
        }
        self.is_saving = true;
        Ok(())
    }
}

impl Enrolling {
    /// Opens the form for more pupils in this group, or else for a new one.
    pub fn open_for(&mut self, group: Option<&Overview>) {
        self.form.get_or_insert_with(|| EnrolForm::new(group));
    }

    pub fn is_open(&self) -> bool {
        self.form.is_some()
    }

    pub fn close(&mut self) {
        self.form = None;
        self.reading = None;
    }

    pub fn refuse(&mut self, reason: String) {
        if let Some(form) = &mut self.form {
            form.refusal = Some(reason);
            form.is_saving = false;
        }
    }

    pub fn choose_file(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::ChooseFile(FileChoice::OpenList, cx.reply_to(&self.chosen)));
    }

    pub fn hear(&mut self, input: EnrolInput, edits: &Edits, cx: &mut Context) {
        let Some(form) = &mut self.form else { return };
        form.refusal = None;
        match input {
            EnrolInput::Typed(text) => form.list = (!text.trim().is_empty()).then(|| ClassList::of_text(&text)),
            EnrolInput::Order(order) => form.order = order,
            EnrolInput::Namesakes(namesakes) => form.namesakes = namesakes,
            EnrolInput::Save(_) if form.is_saving => {}
            EnrolInput::Save(title) => form.refusal = form.save(&title, edits, cx).err(),
            EnrolInput::Cancel => self.close(),
        }
    }

    pub fn take_replies(&mut self, edits: &Edits, cx: &mut Context) {
        while let Some(chosen) = self.chosen.take() {
            if let Some(path) = chosen {
                cx.say(Caption::new(say!("reading-list")));
                self.reading = Some(cx.work_on_file(move |_| GroupFile::read(&path)));
            }
        }
        let Some(read) = self.reading.as_ref().and_then(Job::take) else { return };
        self.reading = None;
        match read {
            Ok(GroupFile::Export(export)) => edits.enrol(move |school| school.import(&export), cx),
            Ok(GroupFile::List(list)) => {
                cx.say(Caption::default());
                self.form.get_or_insert_with(|| EnrolForm::new(None)).take_file(list);
            }
            Err(fault) => {
                cx.complain(say!("list-not-read"), fault.say());
                self.refuse(fault.say());
            }
        }
    }

    pub fn view(&self) -> Option<EnrolView> {
        let form = self.form.as_ref()?;
        let fault = form.list.as_ref().and_then(|list| list.as_ref().err());
        Some(EnrolView {
            group: form.group.as_ref().and_then(|(group, _)| group.name.as_ref()).map(Name::to_string),
            filled: form.filled.clone(),
            names: form.to_add().iter().map(Name::to_string).collect(),
            notes: form.list().map(|list| list.notes().iter().map(Reason::say).collect()).unwrap_or_default(),
            order: form.list().is_some_and(ClassList::can_swap).then_some(form.order),
            namesakes: form.listed().len() - form.without_namesakes().len(),
            complaint: form.refusal.clone().or_else(|| fault.map(Reason::say)),
            is_busy: form.is_saving || self.reading.is_some(),
        })
    }
}
