//! The main window: its parts, and the two steps that make them match the view.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::actions::Actions;
use super::board::Board;
use super::caption::CaptionBar;
use super::driver::Sender;
use super::layout::{Arrangement, Layout, Slot};
use super::palette::Palette;
use super::panels::Panels;
use super::question::QuestionCard;
use super::stage::Stage;
use super::style::Style;
use super::{Startup, files, keys, menu, pictures, widgets};
use crate::app::{Command, Event, Placement, Switch, View};
use crate::print::Image;

const ICON_SIDE: i32 = 96;

/// What is painted straight after an event. The rest follows in the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstFrame {
    Board,
    BoardAndControls,
}

impl FirstFrame {
    /// After a click the class looks at the board. Other events may rearrange the window, which must happen at once.
    pub fn after(event: &Event) -> FirstFrame {
        match event {
            Event::Click(_) | Event::Lift(_) | Event::Drop(_) => FirstFrame::Board,
            _ => FirstFrame::BoardAndControls,
        }
    }
}

pub struct Window {
    pub root: gtk::Window,
    pub board: Rc<Board>,
    pub actions: Actions,
    pub recent: menu::RecentFiles,
    stage: Stage,
    style: Style,
    palette: Palette,
    panels: Panels,
    question: QuestionCard,
    caption: CaptionBar,
    unfinished: Cell<Option<(View, FirstFrame)>>,
}

impl Window {
    pub fn new(startup: Startup, sender: &Sender) -> Window {
        let root = gtk::Window::builder().title("Demoboard").build();
        widgets::set_name(&root, "Demoboard");
        let display = WidgetExt::display(&root);
        let (width, height) = first_size(&display, startup);
        root.set_default_size(width, height);
        root.set_fullscreened(startup.fullscreen);
        keys::attach(&root, sender);
        files::accept_drops(&root, sender);
        let closer = sender.clone();
        root.connect_close_request(move |_| {
            closer.send(Event::Command(Command::Quit));
            glib::Propagation::Stop
        });

        let layout = Layout::new(width, height, Arrangement::default());
        let actions = Actions::new(&root, sender);
        let resizer = sender.clone();
        let window = Window {
            style: Style::install(&display),
            stage: Stage::new(move |layout| resizer.with_window(|window| window.set_layout(layout))),
            board: Board::new(sender),
            recent: menu::RecentFiles::default(),
            palette: Palette::new(sender),
            panels: Panels::new(&actions, sender),
            caption: CaptionBar::new(layout),
            unfinished: Cell::new(None),
            question: QuestionCard::new(Placement::OverBoard, sender),
            actions,
            root,
        };
        window.set_layout(layout);
        window.fill_stage(sender);
        window
    }

    /// Gives another thread a start on what the first frame will need.
    pub fn prepare(display: &gtk::gdk::Display, startup: Startup) {
        let (width, height) = first_size(display, startup);
        let scale_factor = first_monitor(display).map_or(1, |monitor| monitor.scale_factor());
        Palette::prepare_pictures(Layout::new(width, height, Arrangement::default()), scale_factor);
    }

    fn fill_stage(&self, sender: &Sender) {
        self.stage.add(Slot::TopBar, &menu::top_bar(&self.actions, sender));
        self.stage.add(Slot::Palette, &self.palette.root);
        self.stage.add(Slot::Ranks, &self.board.ranks);
        self.stage.add(Slot::Files, &self.board.files);
        self.stage.add(Slot::Panel, &self.panels.root);
        self.stage.add(Slot::Caption, &self.caption.root);
        // Last, so that a dragged piece passes over the other parts.
        self.stage.add(Slot::Board, &self.board.root);
        self.board.root.add_overlay(&self.question.root);
        self.root.set_child(Some(&self.stage));
    }

    pub fn present(&self) {
        self.finish_rendering();
        self.board.take_focus();
        self.root.present();
        self.caption.fit();
        // After the first frame, and not by name: the icon theme is slow to read, and has ours only once installed.
        let root = self.root.clone();
        glib::idle_add_local_once(move || {
            if let Some(toplevel) = root.surface().and_downcast::<gtk::gdk::Toplevel>() {
                toplevel.set_icon_list(pictures::texture(Image::Icon, ICON_SIDE).as_slice());
            }
        });
    }

    pub fn render(&self, view: View, first: FirstFrame) {
        self.question.render(view.question.as_ref());
        self.board.render(&view.board);
        self.board.prepare_for_click(view.tool);
        self.board.use_pen(view.is_on(Switch::Pen));
        if first == FirstFrame::BoardAndControls {
            self.render_controls(&view);
        }
        self.rescue_focus();
        self.unfinished.set(Some((view, first)));
    }

    /// Shows what would have held up the marks. New text lays out the window again, a changed control widens what is
    /// repainted, and each square's new name is a message on the accessibility bus.
    pub fn finish_rendering(&self) {
        let Some((view, first)) = self.unfinished.take() else { return };
        if first == FirstFrame::Board {
            self.render_controls(&view);
            self.rescue_focus();
        }
        self.caption.render(&view.caption);
        self.board.name_squares();
    }

    fn render_controls(&self, view: &View) {
        let arrangement = self.panels.render(view, &self.actions);
        self.stage.arrange(arrangement);
        self.palette.root.set_visible(arrangement == Arrangement::PaletteAndPanel);
        self.recent.render(&self.actions, &view.recent_files);
        self.actions.render(view);
        self.palette.render(view);
    }

    pub fn start_typing(&self, character: char) {
        if let Some(panel) = self.panels.game.get() {
            panel.start_typing(character);
        }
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
        self.panels.demo.dial.set_scale(layout.scale);
        self.palette.set_layout(layout);
        self.caption.set_layout(layout);
    }
}

/// 1024x768 where that fits. In full screen it is the whole monitor, which also serves without a window manager.
fn first_size(display: &gtk::gdk::Display, startup: Startup) -> (i32, i32) {
    let monitor = first_monitor(display).map(|monitor| monitor.geometry());
    match monitor.filter(|screen| screen.width() > 0 && screen.height() > 0) {
        Some(screen) if startup.fullscreen => (screen.width(), screen.height()),
        Some(screen) => (1024.min(screen.width() * 19 / 20), 768.min(screen.height() * 7 / 8)),
        None => (1024, 768),
    }
}

fn first_monitor(display: &gtk::gdk::Display) -> Option<gtk::gdk::Monitor> {
    display.monitors().item(0).and_downcast()
}
