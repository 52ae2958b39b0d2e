//! SVG pictures, rendered by gdk-pixbuf at exactly the size at which they are shown, which keeps them sharp.

use std::cell::RefCell;
use std::collections::HashMap;

use gdk_pixbuf::PixbufLoader;
use gtk::gdk::{RGBA, Texture};
use gtk::graphene::Rect;
use gtk::prelude::*;

use crate::board::Image;
use crate::board::colors::Rgb;

/// How many textures are kept: enough for every picture at four sizes. Resizing the window would otherwise fill memory.
const MOST_TEXTURES: usize = 320;
const ICON_SIDE: i32 = 96;

thread_local! {
    static TEXTURES: RefCell<HashMap<(Image, i32), Option<Texture>>> = RefCell::default();
}

/// The program's icon, or `None` if the SVG loader is missing or broken.
pub fn icon() -> Option<Texture> {
    texture(Image::Icon, ICON_SIDE)
}

pub fn texture(image: Image, side: i32) -> Option<Texture> {
    let loader = PixbufLoader::with_type("svg").ok()?;
    loader.set_size(side, side);
    loader.write(image.svg().as_bytes()).and(loader.close()).ok()?;
    Some(Texture::for_pixbuf(&loader.pixbuf()?))
}

/// Draws a picture `size` wide, with its top left corner at a whole pixel.
pub fn draw(widget: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, image: Image, (x, y): (f64, f64), size: i32) {
    let side = size * widget.scale_factor();
    if side <= 0 {
        return;
    }
    TEXTURES.with_borrow_mut(|textures| {
        if textures.len() > MOST_TEXTURES {
            textures.clear();
        }
        if let Some(texture) = textures.entry((image, side)).or_insert_with(|| texture(image, side)) {
            snapshot.append_texture(texture, &Rect::new(x.round() as f32, y.round() as f32, size as f32, size as f32));
        }
    });
}

pub fn rgba(color: Rgb, opacity: f64) -> RGBA {
    let [red, green, blue] = color.channels().map(|channel| channel as f32);
    RGBA::new(red, green, blue, opacity as f32)
}
