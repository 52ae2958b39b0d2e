//! The pieces with their keys, for the mouse and for touch.

use gtk::prelude::*;

use super::driver::Sender;
use super::layout::Layout;
use super::pictures::{self, Picture};
use super::sprite::Sprite;
use super::widgets;
use crate::app::{Event, Mode, Tool, View};
use crate::print::Image;
use crate::rules::{Color, Piece, Role};

pub struct Palette {
    pub root: gtk::Grid,
    buttons: Vec<ToolButton>,
}

struct ToolButton {
    tool: Tool,
    button: gtk::ToggleButton,
    picture: Sprite,
}

impl Palette {
    pub fn new(sender: &Sender) -> Palette {
        let root = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).css_classes(["spaced"]).build();
        widgets::set_name(&root, "Palette");
        let tools = pieces().map(Tool::Piece).chain([Tool::Hand, Tool::Eraser]);
        let buttons: Vec<_> = tools.map(|tool| tool_button(tool, sender)).collect();
        for (index, ToolButton { button, .. }) in (0..).zip(&buttons) {
            root.attach(button, index % 2, index / 2, 1, 1);
        }
        Palette { root, buttons }
    }

    pub fn prepare_pictures(layout: Layout, scale_factor: i32) {
        for piece in pieces() {
            pictures::prepare(Picture::OnControl(Image::Piece(piece)), picture_size(layout), scale_factor);
        }
    }

    pub fn set_layout(&self, layout: Layout) {
        self.buttons.iter().for_each(|button| button.picture.limit_size(picture_size(layout)));
    }

    pub fn render(&self, view: &View) {
        for ToolButton { tool, button, .. } in &self.buttons {
            button.set_active(*tool == view.tool);
            button.set_visible(matches!(tool, Tool::Piece(_)) || view.mode == Mode::Multi);
            // A star route is always walked by a white piece.
            button.set_sensitive(
                view.route.is_none() || matches!(tool, Tool::Piece(piece) if piece.color == Color::White),
            );
        }
    }
}

fn pieces() -> impl Iterator<Item = Piece> {
    Role::ALL.into_iter().rev().flat_map(|role| Color::ALL.map(|color| role.of(color)))
}

/// Just under a button's room in One piece, so that it is known before any button is laid out.
fn picture_size(layout: Layout) -> i32 {
    (60.0 * layout.scale) as i32
}

fn tool_button(tool: Tool, sender: &Sender) -> ToolButton {
    let (image, legend, name) = match tool {
        Tool::Piece(piece) => (Image::Piece(piece), Tool::key(piece).to_string(), piece.to_string()),
        Tool::Hand => (Image::Hand, "move".into(), "Hand".into()),
        Tool::Eraser => (Image::Eraser, "erase".into(), "Eraser".into()),
    };
    let picture = Sprite::new(Some(image));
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
    ToolButton { tool, button, picture }
}
