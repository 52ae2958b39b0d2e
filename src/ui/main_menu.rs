//! The menu that holds all that must not crowd the board.
//!
//! GTK 4.8 never frees a popover that has submenus, nor the models that it has shown. So this one outlasts the
//! window's contents, and each language's model is made only once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use gtk::prelude::*;

use super::{actions, menu};
use crate::app::Section;
use crate::app::general::MENU;
use crate::text::{self, Language, say};

pub struct MainMenu {
    pub button: gtk::MenuButton,
    models: Rc<MenuModels>,
    shown_recent: RefCell<Vec<String>>,
}

struct MenuModels {
    by_language: RefCell<HashMap<Language, gio::Menu>>,
    /// The recent files, which every language's model holds.
    recent: gio::Menu,
}

impl MenuModels {
    fn spoken(&self) -> gio::Menu {
        self.by_language.borrow_mut().entry(text::language()).or_insert_with(|| model(&self.recent)).clone()
    }
}

impl MainMenu {
    pub fn new() -> MainMenu {
        let models = Rc::new(MenuModels { by_language: RefCell::default(), recent: gio::Menu::new() });
        let on_opening = models.clone();
        let button = menu::button(&MENU.label(), move || on_opening.spoken());
        button.set_primary(true);
        MainMenu { button, models, shown_recent: RefCell::default() }
    }

    /// Puts the menu at the end of a new bar, in the language that is spoken now.
    pub fn move_to(&self, bar: &gtk::Box) {
        if let Some(old_bar) = self.button.parent().and_downcast::<gtk::Box>() {
            old_bar.remove(&self.button);
            menu::set_label(&self.button, &MENU.label());
        }
        bar.append(&self.button);
        if let Some(popover) = self.button.popover().and_downcast::<gtk::PopoverMenu>() {
            popover.set_menu_model(Some(&self.models.spoken()));
        }
    }

    pub fn render(&self, recent_files: &[String]) {
        if self.shown_recent.replace(recent_files.into()) == recent_files {
            return;
        }
        self.models.recent.remove_all();
        for path in recent_files {
            // A single underscore would mark a mnemonic.
            let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy().replace('_', "__");
            let item = gio::MenuItem::new(Some(&name), None);
            item.set_action_and_target_value(Some(actions::OPEN_RECENT), Some(&path.to_variant()));
            self.models.recent.append_item(&item);
        }
    }
}

fn model(recent: &gio::Menu) -> gio::Menu {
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
