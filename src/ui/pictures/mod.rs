//! SVG pictures, rendered at exactly the size at which they are shown, which keeps them sharp.

mod loader;

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use cairo::{Context, Format, ImageSurface, ImageSurfaceDataOwned};
use gtk::gdk::{MemoryFormat, MemoryTexture, Texture};
use gtk::graphene::{Point, Rect};
use gtk::gsk::CairoNode;
use gtk::prelude::*;
pub use loader::{finish, is_installed};

use crate::print::{Finish, Image, draw_image};

/// Enough for every picture at three sizes. Resizing the window would otherwise fill memory.
const MOST_NODES: usize = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// Rendered by gdk-pixbuf's SVG loader, unless that is broken.
    OnBoard(Image),
    /// Drawn as on paper, so that the window opens without waiting for the loader.
    OnControl(Image),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Wanted {
    picture: Picture,
    size: i32,
    scale: i32,
}

/// It may still be on its way from another thread. Its first use waits for it.
type Node = LazyCell<Option<CairoNode>, Box<dyn FnOnce() -> Option<CairoNode>>>;

thread_local! {
    static NODES: RefCell<HashMap<Wanted, Node>> = RefCell::default();
    static RENDERER: Option<glib::ThreadPool> = glib::ThreadPool::shared(Some(1)).ok();
}

pub fn texture(image: Image, side: i32) -> Option<Texture> {
    // cairo keeps a pixel as one number, in the processor's order of bytes.
    let format = match cfg!(target_endian = "little") {
        true => MemoryFormat::B8g8r8a8Premultiplied,
        false => MemoryFormat::A8r8g8b8Premultiplied,
    };
    let pixels = render(Picture::OnControl(image), side)?;
    Some(MemoryTexture::new(side, side, format, &glib::Bytes::from(&*pixels), 4 * side as usize).upcast())
}

/// Starts to make a picture on another thread, so that it is ready when it is first drawn.
pub fn prepare(picture: Picture, size: i32, scale: i32) {
    let wanted = Wanted { picture, size, scale };
    let job = move || render(picture, size * scale);
    NODES.with_borrow_mut(|nodes| {
        if size > 0
            && let Entry::Vacant(place) = nodes.entry(wanted)
            && let Some(job) = RENDERER.with(|renderer| renderer.as_ref()?.push(job).ok())
        {
            place.insert(Node::new(Box::new(move || make_node(wanted, job.join().unwrap_or_default()?))));
        }
    });
}

/// Draws a picture `size` wide, with its top left corner at a whole pixel.
pub fn draw(widget: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, picture: Picture, (x, y): (f64, f64), size: i32) {
    let wanted = Wanted { picture, size, scale: widget.scale_factor() };
    if size <= 0 {
        return;
    }
    let make = move || make_node(wanted, render(picture, size * wanted.scale)?);
    NODES.with_borrow_mut(|nodes| {
        if nodes.len() > MOST_NODES {
            nodes.clear();
        }
        if let Some(node) = &**nodes.entry(wanted).or_insert_with(|| Node::new(Box::new(make))) {
            snapshot.save();
            snapshot.translate(&Point::new(x.round() as f32, y.round() as f32));
            snapshot.append_node(node);
            snapshot.restore();
        }
    });
}

fn render(picture: Picture, side: i32) -> Option<ImageSurfaceDataOwned> {
    let surface = ImageSurface::create(Format::ARgb32, side, side).ok()?;
    let cr = Context::new(&surface).ok()?;
    let (image, loaded) = match picture {
        Picture::OnBoard(image) => (image, loader::pixbuf(image, side)),
        Picture::OnControl(image) => (image, None),
    };
    if let Some(pixbuf) = loaded {
        cr.set_source_pixbuf(&pixbuf, 0.0, 0.0);
        cr.paint().ok()?;
    } else {
        cr.scale(side.into(), side.into());
        draw_image(&cr, image, Finish::Color).ok()?;
    }
    drop(cr);
    surface.take_data().ok()
}

/// Not a texture, whose pixels GTK 4.8's software renderer would convert again for every square of every frame.
fn make_node(Wanted { size, scale, .. }: Wanted, pixels: ImageSurfaceDataOwned) -> Option<CairoNode> {
    let node = CairoNode::new(&Rect::new(0.0, 0.0, size as f32, size as f32));
    let cr = node.draw_context();
    cr.scale(1.0 / f64::from(scale), 1.0 / f64::from(scale));
    cr.set_source_surface(pixels.into_inner(), 0.0, 0.0).and(cr.paint()).ok().map(|()| node)
}
