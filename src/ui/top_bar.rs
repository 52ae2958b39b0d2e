//! The bar with the tabs, the teaching tools and the menu's button.

use std::cell::{OnceCell, RefCell};

use gtk::prelude::*;

use super::class::GroupButton;
use super::main_menu::MainMenu;
use super::sender::Sender;
use super::tool_bar::{self, ToolBar};
use super::widgets;
use crate::app::{Command, View};

pub struct TopBar {
    pub root: gtk::CenterBox,
    tools: [ToolBar; 2],
    tabs: gtk::Box,
    shown_tabs: RefCell<Vec<Command>>,
    group: OnceCell<GroupButton>,
    sender: Sender,
}

impl TopBar {
    pub fn new(menu: &MainMenu, sender: &Sender) -> TopBar {
        let tabs = gtk::Box::builder().css_classes(["linked"]).build();
        let tools = [tool_bar::ON_THE_BOARD, tool_bar::ELSEWHERE].map(ToolBar::new);
        menu.move_to(&tools[1].root);
        let root = gtk::CenterBox::new();
        root.set_valign(gtk::Align::Center);
        root.add_css_class("top-bar");
        root.set_start_widget(Some(&tools[0].root));
        root.set_center_widget(Some(&tabs));
        root.set_end_widget(Some(&tools[1].root));
        TopBar { root, tools, tabs, shown_tabs: RefCell::default(), group: OnceCell::new(), sender: sender.clone() }
    }

    /// On a calm wall it stands upright, beside the board.
    pub fn stand(&self, orientation: gtk::Orientation) {
        if self.tabs.orientation() != orientation {
            self.root.set_orientation(orientation);
            self.root.set_valign(if orientation == gtk::Orientation::Vertical {
                gtk::Align::Fill
            } else {
                gtk::Align::Center
            });
            self.tabs.set_orientation(orientation);
        }
    }

    pub fn render(&self, view: &View) {
        for tools in &self.tools {
            tools.render(view);
        }
        if view.class.group.is_some() {
            self.group.get_or_init(|| {
                let group = GroupButton::new(&self.sender);
                self.tools[0].root.prepend(&group.root);
                group
            });
        }
        if let Some(group) = self.group.get() {
            group.render(view.class.group.as_ref());
        }
        if self.shown_tabs.replace(view.tabs.clone()) != view.tabs {
            widgets::empty(&self.tabs);
            for &tab in &view.tabs {
                self.tabs.append(&widgets::toggle(tab));
            }
        }
    }
}
