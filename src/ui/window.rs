//! The main window: its parts, and the one step that makes them match the view.

use std::rc::{Rc, Weak};

use gtk::prelude::*;

use super::actions::Actions;
use super::board::Board;
use super::caption::CaptionBar;
use super::class::ClassParts;
use super::drawer::Drawer;
use super::layout::{Arrangement, Layout, Slot};
use super::main_menu::MainMenu;
use super::palette::PaletteGrid;
use super::panels::{Panels, WallManner};
use super::question::QuestionCard;
use super::sender::Sender;
use super::shell::Shell;
use super::stage::Stage;
use super::style::Style;
use super::top_bar::TopBar;
use super::{click, widgets};
use crate::app::general::PEN;
use crate::app::{Placement, View};

pub struct Window {
    pub root: gtk::Window,
    pub board: Rc<Board>,
    pub panels: Panels,
    actions: Actions,
    stage: Stage,
    drawer: Rc<Drawer>,
    style: Rc<Style>,
    top_bar: TopBar,
    menu: Rc<MainMenu>,
    palette: PaletteGrid,
    question: QuestionCard,
    caption: CaptionBar,
    class: ClassParts,
}

impl Window {
    pub fn new(shell: &Shell, sender: &Sender) -> Rc<Window> {
        let Shell { root, style, menu } = shell.clone();
        let (width, height) = shell.size();
        let board = Board::new(sender);
        click::attach(&board);

        let layout = Layout::new(width, height, Arrangement::default());
        let focused = board.clone();
        let window = Rc::new_cyclic(|window: &Weak<Window>| {
            let window = window.clone();
            let stage = Stage::new(move |layout| {
                if let Some(window) = window.upgrade() {
                    window.set_layout(layout);
                }
            });
            let top_bar = TopBar::new(&menu, sender);
            let panels = Panels::new(sender);
            Window {
                drawer: Drawer::new(&stage, [top_bar.root.clone().upcast(), panels.drawer.clone().upcast()]),
                actions: Actions::new(&root, sender, move || focused.take_focus()),
                style,
                stage,
                top_bar,
                menu,
                palette: PaletteGrid::new(&board, sender),
                panels,
                caption: CaptionBar::new(layout, sender),
                question: QuestionCard::new(Placement::OverBoard, sender),
                class: ClassParts::new(sender),
                board,
                root,
            }
        });
        window.set_layout(layout);
        window.fill_stage();
        window
    }

    fn fill_stage(&self) {
        self.stage.add(Slot::Palette, &self.palette.root);
        self.stage.add(Slot::Ranks, &self.board.ranks);
        self.stage.add(Slot::Files, &self.board.files);
        self.stage.add(Slot::Panel, &self.panels.root);
        self.stage.add(Slot::Strip, &self.panels.strips);
        self.stage.add(Slot::Caption, &self.caption.root);
        self.stage.add(Slot::TopBar, &self.top_bar.root);
        self.stage.add(Slot::Drawer, &self.panels.drawer);
        // Last, so that a dragged piece passes over the other parts.
        self.stage.add(Slot::Board, &self.board.root);
        self.stage.add(Slot::Card, &self.question.root);
        self.root.set_child(Some(&self.stage));
    }

    pub fn present(&self, icon: &gtk::gdk::Texture) {
        self.board.take_focus();
        self.root.present();
        self.caption.fit();
        // Not by name, since the icon theme has ours only once it is installed.
        if let Some(toplevel) = self.root.surface().and_downcast::<gtk::gdk::Toplevel>() {
            toplevel.set_icon_list(std::slice::from_ref(icon));
        }
    }

    pub fn render(&self, view: &View) {
        self.question.render(view.question.as_ref());
        self.board.render(&view.scene, view.grip);
        self.board.use_pen(view.is_on(PEN).then_some(view.ink));
        // A notice that waits for an answer needs more room than a calm wall has.
        let is_asking = view.notice.as_ref().is_some_and(|notice| notice.progress.is_none());
        let manner = if self.root.is_fullscreen() && !is_asking { WallManner::Calm } else { WallManner::Busy };
        let arrangement = self.panels.render(view, manner);
        let is_calm = arrangement == Arrangement::Calm;
        widgets::set_class(&self.stage, "calm", is_calm);
        let has_calmed = self.drawer.set_calm(is_calm);
        let has_board_come = arrangement.has_board() && !self.board.root.get_visible();
        self.panels.drawer.set_visible(is_calm);
        self.top_bar.stand(if is_calm { gtk::Orientation::Vertical } else { gtk::Orientation::Horizontal });
        self.stage.arrange(arrangement);
        self.board.root.set_visible(arrangement.has_board());
        self.board.ranks.set_visible(arrangement.has_board());
        self.board.files.set_visible(arrangement.has_board());
        self.palette.root.set_visible(arrangement.has_palette());
        self.panels.strips.set_visible(arrangement.has_strip());
        widgets::set_class(&self.palette.root, "narrow", arrangement.has_strip());
        self.palette.render(view.palette);
        self.top_bar.render(view);
        self.menu.render(&view.recent_files);
        self.actions.render(view);
        self.class.render(view, &self.root, &self.stage, &self.caption.root);
        self.caption.render(view);
        // A focus that stayed in the top bar would take Space, and keep a calm wall's drawer out.
        if (has_calmed || has_board_come) && view.question.is_none() {
            self.board.take_focus();
        }
        self.rescue_focus();
    }

    pub fn open_menu(&self) {
        self.menu.button.popup();
    }

    /// Gives the board the focus if a hidden, disabled or removed control has it. The first two would swallow the keys,
    /// and after the last GTK would give the focus to some other control.
    fn rescue_focus(&self) {
        let focus = GtkWindowExt::focus(&self.root);
        if !focus.is_some_and(|widget| widget.root().is_some() && widget.is_sensitive() && widget.is_visible()) {
            self.board.take_focus();
        }
    }

    fn set_layout(&self, layout: Layout) {
        self.style.set_scale(layout.scale);
        self.palette.set_layout(layout);
        self.caption.set_layout(layout);
    }
}
