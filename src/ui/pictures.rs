//! SVG pictures as textures of exactly the size at which they are shown, which keeps them sharp.

use std::cell::RefCell;
use std::collections::HashMap;

use gdk_pixbuf::Pixbuf;
use gtk::gdk::{MemoryFormat, MemoryTexture, Texture};
use gtk::graphene::Rect;
use gtk::prelude::*;

use crate::print::Image;

/// Enough for every picture at three sizes. Resizing the window would otherwise fill memory.
const CACHE_LIMIT: usize = 90;

thread_local! {
    static CACHE: RefCell<HashMap<(Image, i32), Option<Texture>>> = RefCell::default();
}

pub fn can_render() -> bool {
    render(Image::Mark, 1).is_some()
}

fn render(image: Image, pixels: i32) -> Option<Pixbuf> {
    let stream = gio::MemoryInputStream::from_bytes(&glib::Bytes::from_static(image.svg().as_bytes()));
    Pixbuf::from_stream_at_scale(&stream, pixels, pixels, true, gio::Cancellable::NONE).ok()
}

/// In the renderers' own pixel format, or the software renderer would convert it again for every square.
fn premultiplied(pixbuf: &Pixbuf) -> Texture {
    let (width, height) = (pixbuf.width(), pixbuf.height());
    let stride = width as usize * 4;
    let mut pixels = vec![0; stride * height as usize];
    Texture::for_pixbuf(pixbuf).download(&mut pixels, stride);
    let format = if cfg!(target_endian = "little") {
        MemoryFormat::B8g8r8a8Premultiplied
    } else {
        MemoryFormat::A8r8g8b8Premultiplied
    };
    MemoryTexture::new(width, height, format, &glib::Bytes::from_owned(pixels), stride).upcast()
}

pub fn texture(image: Image, pixels: i32) -> Option<Texture> {
    CACHE.with_borrow_mut(|cache| {
        if cache.len() > CACHE_LIMIT {
            cache.clear();
        }
        let make = || render(image, pixels.max(1)).map(|pixbuf| premultiplied(&pixbuf));
        cache.entry((image, pixels)).or_insert_with(make).clone()
    })
}

/// Draws a picture `size` wide, with its top left corner at a whole pixel.
pub fn draw(widget: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, image: Image, (x, y): (f64, f64), size: i32) {
    if let Some(texture) = texture(image, size * widget.scale_factor()) {
        snapshot.append_texture(&texture, &Rect::new(x.round() as f32, y.round() as f32, size as f32, size as f32));
    }
}
