//! The main window: its parts, and the one step that makes them match the view.

use std::rc::{Rc, Weak};

use gtk::prelude::*;

use super::actions::Actions;
use super::board::Board;
use super::caption::CaptionBar;
use super::dialogs::files;
use super::layout::{Arrangement, Layout, Slot};
use super::palette::PaletteGrid;
use super::panels::Panels;
use super::question::QuestionCard;
use super::sender::Sender;
use super::stage::Stage;
use super::style::Style;
use super::top_bar::TopBar;
use super::{click, keys, widgets};
use crate::app::general::{PEN, QUIT};
use crate::app::{Placement, View};
use crate::text::say;

pub struct Window {
    pub root: gtk::Window,
    pub board: Rc<Board>,
    pub panels: Panels,
    actions: Actions,
    stage: Stage,
    style: Style,
    top_bar: TopBar,
    palette: PaletteGrid,
    question: QuestionCard,
    caption: CaptionBar,
}

impl Window {
    pub fn new(application: &gtk::Application, fullscreen: bool, sender: &Sender) -> Rc<Window> {
        let root = gtk::Window::builder().application(application).title(say!("program-name")).build();
        widgets::set_name(&root, &say!("program-name"));
        let display = WidgetExt::display(&root);
        let (width, height) = first_size(&display, fullscreen);
        root.set_default_size(width, height);
        root.set_fullscreened(fullscreen);
        let closer = sender.clone();
        root.connect_close_request(move |_| {
            closer.send(QUIT);
            glib::Propagation::Stop
        });
        let board = Board::new(sender);
        keys::attach(&root, sender);
        click::attach(&board);
        files::accept_drops(&root, sender);

        let (layout, focused) = (Layout::new(width, height, Arrangement::default()), board.clone());
        let window = Rc::new_cyclic(|window: &Weak<Window>| {
            let window = window.clone();
            Window {
                actions: Actions::new(&root, sender, move || focused.take_focus()),
                style: Style::install(&display),
                stage: Stage::new(move |layout| window.upgrade().iter().for_each(|window| window.set_layout(layout))),
                top_bar: TopBar::new(),
                palette: PaletteGrid::new(&board, sender),
                panels: Panels::new(sender),
                caption: CaptionBar::new(layout, sender),
                question: QuestionCard::new(Placement::OverBoard, sender),
                board,
                root,
            }
        });
        window.set_layout(layout);
        window.fill_stage();
        window
    }

    fn fill_stage(&self) {
        self.stage.add(Slot::TopBar, &self.top_bar.root);
        self.stage.add(Slot::Palette, &self.palette.root);
        self.stage.add(Slot::Ranks, &self.board.ranks);
        self.stage.add(Slot::Files, &self.board.files);
        self.stage.add(Slot::Panel, &self.panels.root);
        self.stage.add(Slot::Strip, &self.panels.strips);
        self.stage.add(Slot::Caption, &self.caption.root);
        // Last, so that a dragged piece passes over the other parts.
        self.stage.add(Slot::Board, &self.board.root);
        self.board.root.add_overlay(&self.question.root);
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
        self.board.use_pen(view.is_on(PEN));
        let arrangement = self.panels.render(view);
        self.stage.arrange(arrangement);
        self.palette.root.set_visible(arrangement.has_palette());
        self.panels.strips.set_visible(arrangement.has_strip());
        widgets::set_class(&self.palette.root, "narrow", arrangement.has_strip());
        self.palette.render(view.palette);
        self.top_bar.render(view);
        self.actions.render(view);
        self.caption.render(&view.caption, view.notice.as_ref());
        self.rescue_focus();
    }

    pub fn open_menu(&self) {
        self.top_bar.menu.popup();
    }

    /// A control that is hidden or disabled while it has the focus would swallow the keys. If it is removed, GTK gives
    /// the focus to some other control after the next frame.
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

/// 1024x768 where that fits. In full screen it is the whole monitor, which also serves without a window manager.
fn first_size(display: &gtk::gdk::Display, fullscreen: bool) -> (i32, i32) {
    let monitor = display.monitors().item(0).and_downcast::<gtk::gdk::Monitor>().map(|monitor| monitor.geometry());
    match monitor.filter(|screen| screen.width() > 0 && screen.height() > 0) {
        Some(screen) if fullscreen => (screen.width(), screen.height()),
        Some(screen) => (1024.min(screen.width() * 19 / 20), 768.min(screen.height() * 7 / 8)),
        None => (1024, 768),
    }
}
