//! Whether the teacher has a screen that the class cannot see.

use gtk::gdk::{Display, Monitor, Rectangle};
use gtk::prelude::*;

use super::widgets;
use crate::text::say;

/// Whether all that is shown is on one screen. A mirrored projector is listed as a monitor of its own, over the same
/// area, so monitors that overlap count as one.
pub fn has_one_screen() -> bool {
    let Some(display) = Display::default() else { return true };
    let areas = display.monitors().iter::<Monitor>().flatten().map(|monitor| monitor.geometry()).collect();
    are_one_screen(areas)
}

/// The window that the teacher is working in. A dialog opens over that, which may be on their own screen.
pub fn window_in_use(main: &gtk::Window) -> gtk::Window {
    let windows =
        || gtk::Window::list_toplevels().into_iter().filter_map(|window| window.downcast::<gtk::Window>().ok());
    let form = windows().find(|window| window.is_visible() && window.is_modal());
    form.or_else(|| windows().find(|window| window.is_visible() && window.is_active())).unwrap_or_else(|| main.clone())
}

/// Whether every area overlaps the first, itself or by way of others. One without a size is switched off.
fn are_one_screen(mut areas: Vec<Rectangle>) -> bool {
    areas.retain(|area| area.width() > 0 && area.height() > 0);
    let mut reached = Vec::from_iter(areas.pop());
    while let Some(area) = reached.pop() {
        reached.extend(areas.extract_if(.., |other| area.intersect(other).is_some()));
    }
    areas.is_empty()
}

/// The warning, in a window for the teacher's own screen, that the class can see it.
pub struct OneScreenWarning {
    pub root: gtk::Label,
}

impl OneScreenWarning {
    pub fn new() -> OneScreenWarning {
        let root = widgets::paragraph(&say!("teachers-one-screen"));
        root.set_css_classes(&["advice", "warning"]);
        OneScreenWarning { root }
    }

    /// Looks at the screens again, since a projector may be plugged in or mirrored at any time.
    pub fn render(&self) {
        self.root.set_visible(has_one_screen());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_one(areas: &[(i32, i32, i32)]) -> bool {
        are_one_screen(areas.iter().map(|&(x, width, height)| Rectangle::new(x, 0, width, height)).collect())
    }

    #[test]
    fn a_mirrored_projector_is_no_second_screen() {
        assert!(is_one(&[(0, 1920, 1080), (0, 1920, 1080)]));
        assert!(is_one(&[(0, 1920, 1080), (0, 1024, 768)]));
        assert!(is_one(&[(0, 1000, 768), (500, 1000, 768), (1000, 1000, 768)]));
    }

    #[test]
    fn a_screen_beside_the_projector_is_a_second_one_unless_it_is_switched_off() {
        assert!(!is_one(&[(0, 1920, 1080), (1920, 1024, 768)]));
        assert!(!is_one(&[(0, 1920, 1080), (1920, 1024, 768), (0, 1920, 1080)]));
        assert!(is_one(&[(0, 1920, 1080), (1920, 0, 0)]));
        assert!(is_one(&[]));
    }
}
