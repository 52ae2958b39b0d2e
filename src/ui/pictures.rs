//! SVG pictures, rendered at exactly the size at which they are shown, which keeps them sharp.

use std::cell::RefCell;
use std::collections::HashMap;

use gdk_pixbuf::Pixbuf;
use gtk::graphene::{Point, Rect};
use gtk::gsk::CairoNode;
use gtk::prelude::*;

use crate::print::Image;

/// Enough for every picture at three sizes. Resizing the window would otherwise fill memory.
const CACHE_LIMIT: usize = 90;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Wanted {
    image: Image,
    size: i32,
    scale: i32,
}

thread_local! {
    static CACHE: RefCell<HashMap<Wanted, Option<CairoNode>>> = RefCell::default();
}

pub fn can_render() -> bool {
    render(Image::Mark, 1).is_some()
}

pub fn render(image: Image, pixels: i32) -> Option<Pixbuf> {
    let stream = gio::MemoryInputStream::from_bytes(&glib::Bytes::from_static(image.svg().as_bytes()));
    Pixbuf::from_stream_at_scale(&stream, pixels.max(1), pixels.max(1), true, gio::Cancellable::NONE).ok()
}

/// Not a texture, whose pixels GTK 4.8's software renderer would convert again for every square of every frame.
fn make_node(Wanted { image, size, scale }: Wanted) -> Option<CairoNode> {
    let node = CairoNode::new(&Rect::new(0.0, 0.0, size as f32, size as f32));
    let cr = node.draw_context();
    cr.scale(1.0 / f64::from(scale), 1.0 / f64::from(scale));
    cr.set_source_pixbuf(&render(image, size * scale)?, 0.0, 0.0);
    cr.paint().ok().map(|()| node)
}

/// Draws a picture `size` wide, with its top left corner at a whole pixel.
pub fn draw(widget: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, image: Image, (x, y): (f64, f64), size: i32) {
    let wanted = Wanted { image, size, scale: widget.scale_factor() };
    CACHE.with_borrow_mut(|cache| {
        if cache.len() > CACHE_LIMIT {
            cache.clear();
        }
        if let Some(node) = cache.entry(wanted).or_insert_with(|| make_node(wanted).filter(|_| size > 0)) {
            snapshot.save();
            snapshot.translate(&Point::new(x.round() as f32, y.round() as f32));
            snapshot.append_node(node);
            snapshot.restore();
        }
    });
}
