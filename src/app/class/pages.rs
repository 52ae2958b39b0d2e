//! What can be done on each page of the register.

use super::ClassTab;
use super::commands::*;
use super::exports::ExportKind;
use super::questions::ClassQuestion;
use super::register::RegisterPage;
use crate::app::context::Context;
use crate::app::effect::{Effect, WindowRequest};
use crate::app::event::NameOf;
use crate::app::offers::Offers;
use crate::app::view::Caption;
use crate::class::{Order, Really, SeatReport};
use crate::paper::TableFormat;
use crate::school::{Entry, Erasure, Name, Overview, Pupil, PupilChange, PupilId, SetId, SetKind};
use crate::text::say;

fn ask_for_name(of: NameOf, name: Option<&Name>) -> impl FnOnce(&mut ClassTab, &mut Context) + use<> {
    let name = name.map(Name::to_string).unwrap_or_default();
    move |_, cx| cx.effects.push(Effect::Window(WindowRequest::NameForm(of, name)))
}

fn ask_to_erase(erasure: Erasure) -> impl FnOnce(&mut ClassTab, &mut Context) {
    move |this, _| this.question = Some(ClassQuestion::Erase(erasure))
}

impl ClassTab {
    pub(super) fn seat_of(&self, pupil: PupilId) -> Option<SeatReport> {
        self.tablets.session.as_ref()?.seat_of(pupil)
    }

    pub(super) fn is_ticking(&self) -> bool {
        self.register.page == RegisterPage::Results
            && self.register.results().is_some_and(|results| results.set.kind == SetKind::Sheet)
    }

    pub(super) fn tap(&mut self, pupil: PupilId, cx: &mut Context) {
        if self.register.page == RegisterPage::Games && self.playtime.swap_with(pupil, cx) {
            return;
        }
        let Some(overview) = self.register.overview() else { return };
        let Some(year) = overview.year_of(pupil) else { return };
        match self.register.page {
            RegisterPage::Correcting(claimed) if claimed == pupil => self.register.page = RegisterPage::Pupils,
            RegisterPage::Correcting(claimed) if self.seat_of(pupil).is_some() => {
                self.question = Some(ClassQuestion::TwoTablets { claimed, really: pupil });
            }
            RegisterPage::Correcting(claimed) => self.correct(claimed, Really::Pupil(pupil), cx),
            _ if self.is_ticking() => self.register.tick(pupil, cx),
            RegisterPage::Games | RegisterPage::Standings => self.register.page = RegisterPage::Pupil(pupil),
            _ if self.playtime.has_left(pupil) => self.playtime.comes_back(pupil, cx),
            // There is no doubt whether these are here.
            _ if overview.group.name.is_none() || year.pupil.is_archived || self.seat_of(pupil).is_some() => {
                self.register.page = RegisterPage::Pupil(pupil);
            }
            _ => {
                let has_come = !year.present.contains(&overview.today);
                self.register.set_presence(pupil, has_come, cx);
                if !has_come {
                    self.playtime.break_up(pupil, cx);
                }
                self.playtime.read_again();
            }
        }
    }

    pub(super) fn take_name(&mut self, of: NameOf, name: Name, cx: &mut Context) {
        match of {
            NameOf::Group(group) => self.edits.rename_group(group, name, cx),
            NameOf::Pupil(pupil) => self.edits.change_pupil(pupil, PupilChange::Rename(name), cx),
            NameOf::NewSheet(group) => {
                let id = SetId::random();
                cx.note(Entry::Set { group, id, kind: SetKind::Sheet, title: name.to_string() });
                self.register.show_set(id);
                self.caption = Caption::default();
            }
        }
    }

    pub(super) fn offer_the_pages(&self, offers: &mut Offers<ClassTab>, cx: &Context) {
        offers.add(NEW_GROUP, |this, _| this.enrolling.open_for(None));
        offers.add(OPEN_LIST, |this, cx| this.enrolling.choose_file(cx));
        let Some(overview) = self.register.overview() else { return };
        let mut pages = vec![
            (PUPILS_PAGE, RegisterPage::Pupils),
            (RESULTS_PAGE, RegisterPage::Results),
            (SKILLS_PAGE, RegisterPage::Skills),
            (YEAR_PAGE, RegisterPage::Year),
        ];
        if self.can_play() {
            pages.extend([(GAMES_PAGE, RegisterPage::Games), (STANDINGS_PAGE, RegisterPage::Standings)]);
            let of_the_page = match self.register.page {
                RegisterPage::Games => self.playtime.offer_the_games(cx),
                RegisterPage::Standings => self.playtime.offer_the_standings(),
                _ => self.playtime.offer_to_pair(),
            };
            offers.include(of_the_page, |this| Some(&mut this.playtime));
        }
        for (command, page) in pages {
            offers.add_choice(command, self.register.page == page, move |this, _| {
                this.register.page = page;
                this.register.go_stale();
                this.caption = Caption::default();
            });
        }
        self.offer_the_group(overview, offers);
        match self.register.page {
            RegisterPage::Pupils if overview.group.name.is_some() => {
                let away = overview.members().filter(|year| !year.present.contains(&overview.today));
                let away: Vec<PupilId> = away.map(|year| year.pupil.id).collect();
                offers.add_if(!away.is_empty(), ALL_HERE, |this, cx| {
                    for pupil in away {
                        this.register.set_presence(pupil, true, cx);
                    }
                    this.playtime.read_again();
                });
            }
            RegisterPage::Results => self.offer_the_results(overview, offers),
            RegisterPage::Skills => self.offer_the_skills(offers),
            RegisterPage::Pupil(pupil) if let Some(year) = overview.year_of(pupil) => {
                self.offer_the_pupil(&year.pupil, overview, offers);
            }
            RegisterPage::Correcting(claimed) => {
                offers.add(NOBODYS_WORK, move |this, cx| this.correct(claimed, Really::Nobody, cx));
            }
            RegisterPage::Pupils
            | RegisterPage::Games
            | RegisterPage::Standings
            | RegisterPage::Year
            | RegisterPage::Pupil(_) => {}
        }
    }

    fn offer_the_group(&self, overview: &Overview, offers: &mut Offers<ClassTab>) {
        let group = &overview.group;
        let set = self.register.results().map(|it| &it.set).filter(|_| self.register.page == RegisterPage::Results);
        let mut exports = vec![
            (EXPORT_WORKBOOK, ExportKind::Table(set.cloned(), TableFormat::Workbook)),
            (EXPORT_RESULTS, ExportKind::Table(set.cloned(), TableFormat::Csv)),
            (EXPORT_GROUP, ExportKind::Group),
        ];
        if group.name.is_some() {
            exports.extend([
                (PRINT_CARDS, ExportKind::Cards),
                (PRINT_CERTIFICATES, ExportKind::Certificates),
                (PRINT_REPORTS, ExportKind::Reports),
            ]);
            offers.add(ADD_PUPILS, |this, _| this.enrolling.open_for(this.register.overview()));
            offers.add(RENAME_GROUP, ask_for_name(NameOf::Group(group.id), group.name.as_ref()));
            let new_sheet = Name::new(&say!("new-sheet-name")).ok();
            match self.register.sheet_to_tick() {
                Some(sheet) => offers.add(TICK_SHEET, move |this, _| this.register.show_set(sheet)),
                None => offers.add(TICK_SHEET, ask_for_name(NameOf::NewSheet(group.id), new_sheet.as_ref())),
            };
        }
        for (command, kind) in exports {
            let group = group.clone();
            offers.add(command, move |this, cx| this.exports.ask_for_file(&group, kind, command.label(), cx));
        }
        offers.add(ERASE_GROUP, ask_to_erase(Erasure::Group(group.id)));
    }

    fn offer_the_results(&self, overview: &Overview, offers: &mut Offers<ClassTab>) {
        let Some(results) = self.register.results() else { return };
        let out = self.tablets.session.as_ref().and_then(|session| session.handing_out.out());
        let erasure = Erasure::Results(overview.group.id, results.set.id);
        offers.add_if(out != Some(results.set.id), DELETE_RESULTS, ask_to_erase(erasure));
        offers.add_if(results.mistake.is_some(), SHOW_MISTAKE, |this, cx| {
            let board = this.register.results().and_then(|results| results.board_of_mistake());
            this.put_on_the_wall(board, cx);
        });
    }

    fn offer_the_pupil(&self, pupil: &Pupil, overview: &Overview, offers: &mut Offers<ClassTab>) {
        let id = pupil.id;
        let is_member = overview.group.name.is_some();
        let change = move |change| move |this: &mut ClassTab, cx: &mut Context| this.edits.change_pupil(id, change, cx);
        // While names are hidden, the form starts empty.
        let name = pupil.name.as_ref().filter(|_| !self.names.is_empty());
        offers.add(RENAME_PUPIL, ask_for_name(NameOf::Pupil(id), name));
        offers.add_if(is_member && !pupil.is_archived, ARCHIVE_PUPIL, change(PupilChange::Archive));
        offers.add_if(pupil.is_archived, BRING_PUPIL_BACK, change(PupilChange::BringBack));
        offers.add(ERASE_PUPIL, ask_to_erase(Erasure::Pupil(id)));
        if self.seat_of(id).is_some() {
            offers.add(FREE_TABLET, move |_, cx| cx.effects.push(Effect::Class(Order::Free(id))));
            offers.add_if(is_member, WRONG_PUPIL, move |this, _| {
                this.register.page = RegisterPage::Correcting(id);
                this.caption = Caption::default();
            });
        }
    }
}
