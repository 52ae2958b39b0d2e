//! The pieces with their keys, for the mouse and for touch.

use gtk::prelude::*;

use super::layout::Layout;
use super::sender::Sender;
use super::sprite::Sprite;
use super::widgets;
use crate::app::{Event, Palette, Tool};
use crate::board::Image;
use crate::rules::{Color, Piece, Role};
use crate::text::say;

pub struct PaletteGrid {
    pub root: gtk::Grid,
    buttons: Vec<ToolButton>,
}

struct ToolButton {
    tool: Tool,
    button: gtk::ToggleButton,
    picture: Sprite,
}

impl PaletteGrid {
    pub fn new(sender: &Sender) -> PaletteGrid {
        let root = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).css_classes(["spaced"]).build();
        widgets::set_name(&root, &say!("palette"));
        let tools = pieces().map(Tool::Piece).chain([Tool::Hand, Tool::Eraser]);
        let buttons: Vec<_> = tools.map(|tool| tool_button(tool, sender)).collect();
        for (index, ToolButton { button, .. }) in (0..).zip(&buttons) {
            root.attach(button, index % 2, index / 2, 1, 1);
        }
        PaletteGrid { root, buttons }
    }

    pub fn set_layout(&self, layout: Layout) {
        self.buttons.iter().for_each(|button| button.picture.limit_size(picture_size(layout)));
    }

    pub fn render(&self, palette: Palette) {
        for &ToolButton { tool, ref button, .. } in &self.buttons {
            button.set_active(Some(tool) == palette.chosen());
            button.set_visible(matches!(tool, Tool::Piece(_)) || matches!(palette, Palette::AllTools(_)));
            let is_black = matches!(tool, Tool::Piece(piece) if piece.color == Color::Black);
            button.set_sensitive(!(is_black && matches!(palette, Palette::WhitePieces(_))));
        }
    }
}

fn pieces() -> impl Iterator<Item = Piece> {
    Role::ALL.into_iter().rev().flat_map(|role| Color::ALL.map(|color| role.of(color)))
}

/// Just under a button's room in One piece.
fn picture_size(layout: Layout) -> i32 {
    (60.0 * layout.scale) as i32
}

fn tool_button(tool: Tool, sender: &Sender) -> ToolButton {
    let (image, legend, name) = match tool {
        Tool::Piece(piece) => (Image::Piece(piece), Tool::key(piece).to_string(), say!("colored-piece", piece = piece)),
        Tool::Hand => (Image::Hand, say!("hand-legend"), say!("hand")),
        Tool::Eraser => (Image::Eraser, say!("eraser-legend"), say!("eraser")),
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
