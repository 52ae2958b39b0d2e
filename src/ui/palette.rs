//! The pieces with their keys, for the mouse and for touch.

use gtk::prelude::*;

use super::driver::Sender;
use super::sprite::Sprite;
use super::widgets;
use crate::app::{Event, Mode, Tool, View};
use crate::print::Image;
use crate::rules::{Color, Role};

pub struct Palette {
    pub root: gtk::Grid,
    buttons: Vec<(Tool, gtk::ToggleButton)>,
}

impl Palette {
    pub fn new(sender: &Sender) -> Palette {
        let root = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).css_classes(["spaced"]).build();
        widgets::set_name(&root, "Palette");
        let pieces = Role::ALL.into_iter().rev().flat_map(|role| Color::ALL.map(|color| Tool::Piece(role.of(color))));
        let tools = pieces.chain([Tool::Hand, Tool::Eraser]);
        let buttons: Vec<_> = tools.map(|tool| (tool, tool_button(tool, sender))).collect();
        for (index, (_, button)) in (0..).zip(&buttons) {
            root.attach(button, index % 2, index / 2, 1, 1);
        }
        Palette { root, buttons }
    }

    pub fn render(&self, view: &View) {
        for (tool, button) in &self.buttons {
            button.set_active(*tool == view.tool);
            button.set_visible(matches!(tool, Tool::Piece(_)) || view.mode == Mode::Multi);
            // A star route is always walked by a white piece.
            button.set_sensitive(
                view.route.is_none() || matches!(tool, Tool::Piece(piece) if piece.color == Color::White),
            );
        }
    }
}

fn tool_button(tool: Tool, sender: &Sender) -> gtk::ToggleButton {
    let (image, legend, name) = match tool {
        Tool::Piece(piece) => (Image::Piece(piece), Tool::key(piece).to_string(), piece.to_string()),
        Tool::Hand => (Image::Hand, "move".into(), "Hand".into()),
        Tool::Eraser => (Image::Eraser, "erase".into(), "Eraser".into()),
    };
    let picture = Sprite::new(vec![image]);
    picture.set_vexpand(true);
    let legend = gtk::Label::new(Some(&legend));
    widgets::set_class(&legend, "word", !matches!(tool, Tool::Piece(_)));
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&picture);
    content.append(&legend);

    let button = gtk::ToggleButton::builder().child(&content).css_classes(["tool"]).focus_on_click(false).build();
    widgets::set_name(&button, &name);
    let sender = sender.clone();
    button.connect_clicked(move |_| sender.send(Event::Choose(tool)));
    button
}
