//! Which part of the app each event and command is for. What is not named here goes to the shown activity.

use super::files::Intent;
use super::{Activity, Answer, App, Caption, Command, Effect, Event, Mode, Source, Switch, words};

impl App {
    pub(super) fn dispatch(&mut self, event: Event) {
        match event {
            Event::Key(typed) => self.press(typed),
            Event::Command(command) if self.view().allows(command) => self.obey(command),
            Event::Command(_) => {}
            Event::Answer(answer) if self.files.question().is_some() => self.answer_about_files(answer),
            Event::Meet(meeting) => self.intend(Intent::Meet(meeting)),
            Event::NewGame(setup, from) => self.new_game(&setup, from),
            Event::Thought(..) | Event::FoundGame(_) | Event::Network(..) => self.play.handle(event, &mut self.cx),
            Event::StoreFailed(reason) => self.warn_of_store(reason),
            Event::SettingsUnreadable(reason) => self.complain("The settings could not be read.", reason),
            Event::SvgLoaderBroken(reason) => self.complain("A picture library needs repair.", reason),
            Event::Choose(_) => {
                self.cx.switches.set(Switch::Pen, false);
                self.forward(event);
            }
            Event::ShowRule(index) => self.show_example(index),
            Event::Exported(path, written) => self.report_writing(&path, written),
            Event::Printed(Ok(())) => self.say(Caption::new("The board is printed.")),
            Event::Printed(Err(reason)) => self.complain("The board could not be printed.", reason),
            Event::Paste(text) => self.paste(text),
            Event::Open(path) => self.open(Source::File(path)),
            Event::Loading(generation, progress) => self.note_progress(generation, progress),
            Event::Loaded(generation, loaded) => self.receive_file(generation, loaded),
            Event::SaveAs(path) => self.save_as(path),
            Event::Written(path, written) => self.receive_saved(path, written),
            _ => self.forward(event),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Show(mode) => self.show_mode(mode),
            Command::Flip => self.cx.put_at_bottom(self.cx.mode, !self.cx.bottom()),
            Command::CopyFen => self.copy_fen(),
            Command::Escape if self.files.question().is_some() => self.answer_about_files(Answer::Cancel),
            Command::Escape if self.cx.is_on(Switch::Pen) => self.obey(Command::Toggle(Switch::Pen)),
            Command::Undo | Command::Back if self.is_showing_example() => {
                self.forward(Event::Command(command));
                self.return_from_example();
            }
            Command::StarRoutes => self.start_routes(),
            Command::Toggle(switch) => {
                self.cx.switches.set(switch, !self.view().is_on(switch));
                self.cx.remember_switches();
                if let Some(caption) = words::switched(switch, self.cx.is_on(switch)) {
                    self.say(caption);
                }
                self.forward(Event::Command(command));
            }
            Command::PlayFromHere => self.play_from(self.view().board.position),
            Command::Explore => {
                self.cx.put_at_bottom(Mode::Multi, self.cx.bottom());
                self.explore(self.view().board.position);
            }
            Command::OpenRecent(index) => self.open(Source::File(self.cx.settings.recent_files[index].clone().into())),
            Command::Save => self.save(),
            Command::SaveAs => self.ask_where_to_save(),
            Command::Quit => self.intend(Intent::Quit),
            _ => self.forward(Event::Command(command)),
        }
    }

    fn warn_of_store(&mut self, reason: String) {
        if !std::mem::replace(&mut self.has_warned_of_store, true) {
            self.complain("Demoboard cannot keep games or settings, but play goes on.", reason);
        }
    }

    fn copy_fen(&mut self) {
        let fen = self.view().board.position.to_string();
        self.say(Caption::new("The position is copied, ready to paste.").with_detail(fen.clone()));
        self.cx.effects.push(Effect::Copy(fen));
    }
}
