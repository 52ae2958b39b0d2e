//! The tabs, the teaching tools, and the menu that holds all that must not crowd the board.

use std::cell::RefCell;
use std::path::Path;

use gtk::prelude::*;

use super::tool_bar::{self, ToolBar};
use super::{actions, menu, widgets};
use crate::app::general::MENU;
use crate::app::{Command, Section, View};
use crate::text::{Language, say};

pub struct TopBar {
    pub root: gtk::CenterBox,
    pub menu: gtk::MenuButton,
    tools: [ToolBar; 2],
    tabs: gtk::Box,
    shown_tabs: RefCell<Vec<Command>>,
    recent: gio::Menu,
    shown_recent: RefCell<Vec<String>>,
}

impl TopBar {
    pub fn new() -> TopBar {
        let tabs = gtk::Box::builder().css_classes(["linked"]).build();
        let recent = gio::Menu::new();
        let in_menu = recent.clone();
        let menu = menu::button(&MENU.label(), move || main_menu(&in_menu));
        menu.set_primary(true);
        let tools = [tool_bar::ON_THE_BOARD, tool_bar::ELSEWHERE].map(ToolBar::new);
        tools[1].root.append(&menu);
        let root = gtk::CenterBox::new();
        root.set_valign(gtk::Align::Center);
        root.set_start_widget(Some(&tools[0].root));
        root.set_center_widget(Some(&tabs));
        root.set_end_widget(Some(&tools[1].root));
        TopBar { root, menu, tools, tabs, shown_tabs: RefCell::default(), recent, shown_recent: RefCell::default() }
    }

    pub fn render(&self, view: &View) {
        for tools in &self.tools {
            tools.render(view);
        }
        if self.shown_tabs.replace(view.tabs.clone()) != view.tabs {
            widgets::empty(&self.tabs);
            for &tab in &view.tabs {
                self.tabs.append(&widgets::toggle(tab));
            }
        }
        if self.shown_recent.replace(view.recent_files.clone()) != view.recent_files {
            self.recent.remove_all();
            for path in &view.recent_files {
                // A single underscore would mark a mnemonic.
                let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy().replace('_', "__");
                let item = gio::MenuItem::new(Some(&name), None);
                item.set_action_and_target_value(Some(actions::OPEN_RECENT), Some(&path.to_variant()));
                self.recent.append_item(&item);
            }
        }
    }
}

fn main_menu(recent: &gio::Menu) -> gio::Menu {
    let folders = gio::Menu::new();
    let file = menu::of(&[Section::Files, Section::Clipboard, Section::Paper]);
    file.append_section(Some(&say!("menu-recent")), recent);
    folders.append_submenu(Some(&say!("menu-file")), &file);
    folders
        .append_submenu(Some(&say!("menu-teach")), &menu::of(&[Section::Lessons, Section::Attacks, Section::Drawing]));
    folders.append_submenu(Some(&say!("class-menu")), &menu::of(&[Section::Class]));
    let languages = menu::of(&[Section::Language]);
    for (place, language) in (0..).zip(Language::all()) {
        let item = gio::MenuItem::new(Some(language.name()), None);
        item.set_action_and_target_value(Some(actions::SPEAK), Some(&language.code().to_variant()));
        languages.insert_item(place, &item);
    }
    folders.append_submenu(Some(&say!("menu-language")), &languages);
    let main = menu::of(&[Section::NewGames, Section::Endings, Section::Rules, Section::Screen, Section::Program]);
    main.prepend_section(None, &folders);
    main
}
