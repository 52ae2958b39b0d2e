//! SVG pictures, rendered at exactly the size at which they are shown, which keeps them sharp.

mod source;

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;

use gtk::graphene::{Point, Rect};
use gtk::gsk::CairoNode;
use gtk::prelude::*;
use source::{Pixels, pixels};
pub use source::{can_render, finish};

use crate::print::Image;

/// Enough for every picture at three sizes. Resizing the window would otherwise fill memory.
const MOST_NODES: usize = 90;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Wanted {
    image: Image,
    size: i32,
    scale: i32,
}

/// A picture that may still be on its way from another thread. Its first use waits for it.
type Picture = LazyCell<Option<CairoNode>, Box<dyn FnOnce() -> Option<CairoNode>>>;

thread_local! {
    static NODES: RefCell<HashMap<Wanted, Picture>> = RefCell::default();
    static RENDERER: Option<glib::ThreadPool> = glib::ThreadPool::shared(Some(1)).ok();
}

pub fn texture(image: Image, side: i32) -> Option<gtk::gdk::Texture> {
    pixels(image, side).map(|pixels| gtk::gdk::Texture::for_pixbuf(&pixels.to_pixbuf()))
}

/// Starts to make a picture on another thread, so that it is ready when it is first drawn.
pub fn prepare(image: Image, size: i32, scale: i32) {
    let wanted = Wanted { image, size, scale };
    let job = move || pixels(image, size * scale);
    if let Some(job) = RENDERER.with(|renderer| renderer.as_ref()?.push(job).ok()) {
        let picture = Picture::new(Box::new(move || make_node(wanted, &job.join().unwrap_or_default()?)));
        NODES.with_borrow_mut(|nodes| nodes.insert(wanted, picture));
    }
}

/// Draws a picture `size` wide, with its top left corner at a whole pixel.
pub fn draw(widget: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, image: Image, (x, y): (f64, f64), size: i32) {
    let wanted = Wanted { image, size, scale: widget.scale_factor() };
    if size <= 0 {
        return;
    }
    let make = move || make_node(wanted, &pixels(image, size * wanted.scale)?);
    NODES.with_borrow_mut(|nodes| {
        if nodes.len() > MOST_NODES {
            nodes.clear();
        }
        if let Some(node) = &**nodes.entry(wanted).or_insert_with(|| Picture::new(Box::new(make))) {
            snapshot.save();
            snapshot.translate(&Point::new(x.round() as f32, y.round() as f32));
            snapshot.append_node(node);
            snapshot.restore();
        }
    });
}

/// Not a texture, whose pixels GTK 4.8's software renderer would convert again for every square of every frame.
fn make_node(Wanted { size, scale, .. }: Wanted, pixels: &Pixels) -> Option<CairoNode> {
    let node = CairoNode::new(&Rect::new(0.0, 0.0, size as f32, size as f32));
    let cr = node.draw_context();
    cr.scale(1.0 / f64::from(scale), 1.0 / f64::from(scale));
    cr.set_source_pixbuf(&pixels.to_pixbuf(), 0.0, 0.0);
    cr.paint().ok().map(|()| node)
}
