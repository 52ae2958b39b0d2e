//! The teaching tools, as pictures in the top bar.

use gtk::prelude::*;

use super::sprite::Sprite;
use super::{actions, widgets};
use crate::app::activities::lessons::commands::ADD_TO_LESSON;
use crate::app::activities::rule_book::RULE_BOOK;
use crate::app::activities::star_routes::STAR_ROUTES;
use crate::app::general::{BLACK_ATTACKS, NEXT_INK, PEN, WHITE_ATTACKS};
use crate::app::steps::RUB_OUT;
use crate::app::tab::ONE_PIECE;
use crate::app::{Command, Kind, View};
use crate::board::{Image, ToolImage};
use crate::rules::{Color, Ink};

/// The tools that work on the board.
pub const ON_THE_BOARD: &[(Command, Image)] = &[
    (PEN, Image::Tool(ToolImage::Pen)),
    (NEXT_INK, Image::Tool(ToolImage::Ink)),
    (RUB_OUT, Image::Tool(ToolImage::RubOut)),
    (WHITE_ATTACKS, Image::Tool(ToolImage::Attacks(Color::White))),
    (BLACK_ATTACKS, Image::Tool(ToolImage::Attacks(Color::Black))),
];
/// The tools that lead elsewhere.
pub const ELSEWHERE: &[(Command, Image)] = &[
    (RULE_BOOK, Image::Tool(ToolImage::Book)),
    (STAR_ROUTES, Image::Star),
    (ADD_TO_LESSON, Image::Tool(ToolImage::AddPage)),
];

pub struct ToolBar {
    pub root: gtk::Box,
    buttons: Vec<(Command, gtk::Button)>,
}

impl ToolBar {
    pub fn new(tools: &[(Command, Image)]) -> ToolBar {
        let root = widgets::row();
        let buttons = Vec::from_iter(tools.iter().map(|&(command, image)| (command, button(command, image))));
        for (_, button) in &buttons {
            root.append(button);
        }
        ToolBar { root, buttons }
    }

    /// Shows the tools. Nothing may crowd One piece, so it has only a pen in use, which changes what a touch does.
    /// The register has no board to use them on.
    pub fn render(&self, view: &View) {
        for &(command, ref button) in &self.buttons {
            let is_for_pen = [PEN, NEXT_INK].contains(&command) && view.is_on(PEN);
            let is_bare = view.is_on(ONE_PIECE) || view.class.on_the_wall.is_some();
            button.set_visible(is_for_pen || !is_bare && command != NEXT_INK);
            for (ink, class) in [(Ink::Green, "green"), (Ink::Red, "red"), (Ink::Blue, "blue"), (Ink::Yellow, "yellow")]
            {
                widgets::set_class(button, class, command == NEXT_INK && view.ink == ink);
            }
        }
    }
}

fn button(command: Command, image: Image) -> gtk::Button {
    let button = if command.kind == Kind::Deed { gtk::Button::new() } else { gtk::ToggleButton::new().upcast() };
    button.set_action_name(Some(&actions::name(command)));
    button.set_child(Some(&Sprite::new(Some(image))));
    button.set_css_classes(&["tool", "small"]);
    button.set_focus_on_click(false);
    button.set_tooltip_text(Some(&command.label()));
    widgets::set_name(&button, &command.label());
    button
}
