//! What the Class tab asks before it acts. A question stands on the wall, so it names a pupil by their animal.

use super::ClassTab;
use super::choice;
use super::register::RegisterPage;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Answer, NamesPlace};
use crate::app::request::AppRequest;
use crate::app::tab::Tab;
use crate::app::view::{Caption, Question};
use crate::board::animal_name;
use crate::class::{Order, Really};
use crate::school::{Erasure, GroupId, PupilId};
use crate::text::say;
use crate::text::school::{group_label, set_label};

#[derive(Clone, Copy)]
pub enum ClassQuestion {
    ShowNames(NamesPlace),
    Erase(Erasure),
    /// Another class is at work on the tablets.
    ChangeGroup(Option<GroupId>),
    /// The pupil who really has a tablet has another one too.
    TwoTablets {
        claimed: PupilId,
        really: PupilId,
    },
    QuitUnsaved,
}

impl ClassTab {
    fn animal_name_of(&self, pupil: PupilId) -> String {
        let year = self.register.overview().and_then(|overview| overview.year_of(pupil));
        year.map(|year| animal_name(year.pupil.animal)).unwrap_or_default()
    }

    fn label_of(&self, group: Option<GroupId>) -> String {
        group.and_then(|id| self.chooser.with_id(id)).map_or_else(|| say!("visitors"), group_label)
    }

    pub(super) fn word(&self, question: &ClassQuestion) -> Question {
        // The safe answer comes first, since that has the keyboard.
        let careful =
            |text, no, yes| Question { answers: vec![(no, Answer::No), (yes, Answer::Yes)], ..Question::bare(text) };
        let erase = |text| careful(text, say!("cancel"), say!("erase-for-good"));
        match *question {
            ClassQuestion::ShowNames(_) => careful(say!("names-one-screen"), say!("cancel"), say!("names-show-anyway")),
            ClassQuestion::Erase(Erasure::Group(group)) => {
                erase(say!("erase-group-question", group = self.label_of(Some(group))))
            }
            ClassQuestion::Erase(Erasure::Pupil(pupil)) => {
                erase(say!("erase-pupil-question", name = self.animal_name_of(pupil)))
            }
            ClassQuestion::Erase(Erasure::Results(..)) => {
                let title = self.register.results().map(|results| set_label(&results.set)).unwrap_or_default();
                careful(say!("delete-results-question", title = title), say!("keep-results"), say!("delete-for-good"))
            }
            ClassQuestion::ChangeGroup(group) => {
                let text = say!("change-group-question", group = self.label_of(group));
                Question::new(text, say!("change-group"), say!("only-look")).or_cancel()
            }
            ClassQuestion::TwoTablets { claimed, really } => {
                let name = self.animal_name_of(really);
                let text = say!("two-tablets-question", name = &name, other = self.animal_name_of(claimed));
                Question::new(text, say!("two-tablets-swapped"), say!("two-tablets-same")).or_cancel()
            }
            ClassQuestion::QuitUnsaved => careful(self.saving.loss(), say!("cancel"), say!("quit-now")),
        }
    }

    pub(super) fn act_on(&mut self, question: ClassQuestion, answer: Answer, cx: &mut Context) {
        match (question, answer) {
            (ClassQuestion::ShowNames(place), Answer::Yes) => self.show_names(place),
            (ClassQuestion::Erase(erasure), Answer::Yes) => self.edits.erase(erasure, cx),
            (ClassQuestion::ChangeGroup(group), Answer::Yes) => self.teach(group, cx),
            (ClassQuestion::ChangeGroup(group), Answer::No) => {
                let latest_visitors = self.chooser.groups.iter().find(|it| it.name.is_none()).map(|it| it.id);
                self.look_at(group.or(latest_visitors));
                cx.show(Tab::Class);
            }
            (ClassQuestion::TwoTablets { claimed, really }, Answer::Yes) => {
                self.correct(claimed, Really::SwappedWith(really), cx);
            }
            (ClassQuestion::TwoTablets { claimed, really }, Answer::No) => {
                self.correct(claimed, Really::Pupil(really), cx);
            }
            (ClassQuestion::QuitUnsaved, Answer::Yes) => cx.request(AppRequest::Quit),
            (_, Answer::No | Answer::Cancel) => {}
        }
    }

    pub(super) fn has_class_at_work(&self) -> bool {
        self.tablets.session.as_ref().is_some_and(|session| !session.is_inviting && !session.report.seats.is_empty())
    }

    pub(super) fn ask_to_teach(&mut self, group: Option<GroupId>, cx: &mut Context) {
        if group != cx.group() && self.has_class_at_work() {
            self.question = Some(ClassQuestion::ChangeGroup(group));
        } else {
            self.teach(group, cx);
        }
    }

    fn teach(&mut self, group: Option<GroupId>, cx: &mut Context) {
        choice::choose(group.and_then(|id| self.chooser.with_id(id)), cx);
        self.look_at(None);
    }

    /// Turns to another group. Its names must be asked for again, since its class may be the one in the room.
    pub(super) fn look_at(&mut self, elsewhere: Option<GroupId>) {
        self.register.look_at(elsewhere);
        self.names.retain(|&place| place != NamesPlace::Wall);
        self.caption = Caption::default();
    }

    pub(super) fn correct(&mut self, claimed: PupilId, really: Really, cx: &mut Context) {
        let name = self.animal_name_of(claimed);
        cx.say(Caption::success(match really {
            Really::Nobody => say!("claim-dropped", name = name),
            Really::Pupil(pupil) => say!("claim-corrected", name = name, other = self.animal_name_of(pupil)),
            Really::SwappedWith(pupil) => say!("claims-swapped", name = name, other = self.animal_name_of(pupil)),
        }));
        cx.effects.push(Effect::Class(Order::Mistaken(claimed, really)));
        self.register.page = RegisterPage::Pupils;
    }
}
