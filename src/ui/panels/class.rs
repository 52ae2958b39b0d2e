//! The two panels of the Class tab: the register, and what stands beside a pupil's position.

use gtk::prelude::*;

use super::SidePanel;
use crate::app::View;
use crate::app::class::commands::BACK_TO_CLASS;
use crate::app::event::NamesPlace;
use crate::ui::class::RegisterPages;
use crate::ui::layout::Arrangement;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct RegisterPanel(RegisterPages);

impl SidePanel for RegisterPanel {
    type Data = ();
    const ARRANGEMENT: Arrangement = Arrangement::PanelAlone;

    fn new(sender: &Sender) -> RegisterPanel {
        RegisterPanel(RegisterPages::new(NamesPlace::Wall, sender))
    }

    fn root(&self) -> &gtk::Box {
        &self.0.root
    }

    fn render(&self, (): &(), view: &View) {
        if let Some(register) = &view.class.on_the_wall {
            self.0.render(register, view);
        }
    }
}

pub struct SpotlightPanel {
    root: gtk::Box,
    prompt: gtk::Label,
}

impl SidePanel for SpotlightPanel {
    type Data = String;
    const ARRANGEMENT: Arrangement = Arrangement::WidePanel;

    fn new(_: &Sender) -> SpotlightPanel {
        let root = widgets::column();
        let prompt = widgets::styled_paragraph("prompt");
        let back = widgets::button(BACK_TO_CLASS);
        back.set_css_classes(&["control", "large", "suggested-action"]);
        back.set_vexpand(true);
        back.set_valign(gtk::Align::End);
        root.append(&prompt);
        root.append(&back);
        SpotlightPanel { root, prompt }
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn render(&self, prompt: &String, _: &View) {
        widgets::show_text(&self.prompt, Some(prompt.as_str()).filter(|prompt| !prompt.is_empty()));
    }
}
