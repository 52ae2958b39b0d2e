//! Where the board's pictures come from: gdk-pixbuf's SVG loader, or the cache of what that rendered before.
//!
//! The loader takes 7 MB and is slow to arrive, and a teacher needs the same few sizes every day.

use std::collections::VecDeque;
use std::sync::{LazyLock, Mutex, MutexGuard, Once, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use gdk_pixbuf::prelude::*;
use gdk_pixbuf::{Colorspace, Pixbuf, PixbufLoader};

use crate::app::Event;
use crate::print::Image;
use crate::store::{self, MOST_PICTURES, PictureCache};
use crate::ui::{StartError, background};

/// Resizing the window renders pictures at every size on the way, so saving waits for this long a pause.
const CALM: Duration = Duration::from_millis(200);

static SAVING: Mutex<()> = Mutex::new(());

/// A square picture. Unlike a `Pixbuf`, it may cross to another thread.
#[derive(Clone)]
struct Pixels {
    bytes: glib::Bytes,
    side: i32,
    row_length: i32,
}

impl Pixels {
    fn of(pixbuf: &Pixbuf, side: i32) -> Option<Pixels> {
        let is_as_wanted = (pixbuf.width(), pixbuf.height()) == (side, side) && pixbuf.has_alpha();
        is_as_wanted.then(|| Pixels { bytes: pixbuf.read_pixel_bytes(), side, row_length: pixbuf.rowstride() })
    }

    fn to_pixbuf(&self) -> Pixbuf {
        Pixbuf::from_bytes(&self.bytes, Colorspace::Rgb, true, 8, self.side, self.side, self.row_length)
    }
}

/// Asks without loading it.
pub fn is_installed() -> bool {
    Pixbuf::formats().iter().any(|format| format.name().as_deref() == Some("svg"))
}

pub fn pixbuf(image: Image, side: i32) -> Option<Pixbuf> {
    let name = PictureCache::name(image.svg(), side);
    let cached = cache().get(&name);
    if let Some(pixels) = cached.and_then(|png| decode(&png, side)) {
        return Some(pixels.to_pixbuf());
    }
    let rendered = render(image, side);
    match &rendered {
        Some(pixels) => keep(name, pixels.clone()),
        None => complain_once(),
    }
    rendered.map(|pixels| pixels.to_pixbuf())
}

/// Waits for a save that is under way and lets no other begin, so that quitting leaves no half-written file.
pub fn finish() {
    std::mem::forget(SAVING.lock());
}

/// A loader that is listed but broken shows only when it is first needed.
fn complain_once() {
    static COMPLAINT: Once = Once::new();
    COMPLAINT.call_once(|| background::post(Event::SvgLoaderBroken(StartError::NoSvgLoader.to_string())));
}

fn render(image: Image, side: i32) -> Option<Pixels> {
    let loader = PixbufLoader::with_type("svg").ok()?;
    loader.set_size(side, side);
    load(&loader, image.svg().as_bytes(), side)
}

fn decode(png: &[u8], side: i32) -> Option<Pixels> {
    let loader = PixbufLoader::with_type("png").ok()?;
    loader.connect_size_prepared(move |loader, width, height| {
        if (width, height) != (side, side) {
            // This stops the loader before it takes the memory.
            loader.set_size(0, 0);
        }
    });
    load(&loader, png, side)
}

fn load(loader: &PixbufLoader, file: &[u8], side: i32) -> Option<Pixels> {
    loader.write(file).and(loader.close()).ok()?;
    Pixels::of(&loader.pixbuf()?, side)
}

fn cache() -> MutexGuard<'static, PictureCache> {
    static CACHE: LazyLock<Mutex<PictureCache>> = LazyLock::new(|| PictureCache::open(&store::pictures_path()).into());
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep(name: String, pixels: Pixels) {
    static SAVER: LazyLock<mpsc::Sender<(String, Pixels)>> = LazyLock::new(|| {
        let (sender, inbox) = mpsc::channel();
        let _ = thread::Builder::new().spawn(move || save_when_calm(&inbox));
        sender
    });
    let _ = SAVER.send((name, pixels));
}

fn save_when_calm(inbox: &mpsc::Receiver<(String, Pixels)>) {
    for first in inbox {
        let mut latest = VecDeque::from([first]);
        while let Ok(next) = inbox.recv_timeout(CALM) {
            latest.push_back(next);
            latest.drain(..latest.len().saturating_sub(MOST_PICTURES));
        }
        for (name, pixels) in latest {
            if let Ok(png) = pixels.to_pixbuf().save_to_bufferv("png", &[]) {
                cache().insert(name, png);
            }
        }
        // A copy, so that drawing never waits for the disk.
        let copy = cache().clone();
        let _saving = SAVING.lock();
        let _ = copy.save(&store::pictures_path());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Color, Role};
    use crate::ui::pictures::{self, Picture};

    #[test]
    fn a_cached_picture_is_the_rendered_one_to_the_last_pixel() {
        for side in [1, 47, 130] {
            let pixels = render(Image::Piece(Role::Knight.of(Color::Black)), side).unwrap();
            let png = pixels.to_pixbuf().save_to_bufferv("png", &[]).unwrap();
            assert_eq!(decode(&png, side).unwrap().bytes, pixels.bytes);
            assert!(decode(&png, side + 1).is_none());
        }
    }

    #[test]
    fn a_piece_looks_the_same_on_a_control_as_on_the_board() {
        for piece in Role::ALL.into_iter().flat_map(|role| Color::ALL.map(|color| role.of(color))) {
            let on_board = render(Image::Piece(piece), 60).unwrap().bytes;
            let on_control = pictures::render(Picture::OnControl(Image::Piece(piece)), 60).unwrap();
            for (loaded, drawn) in on_board.as_chunks().0.iter().zip(on_control.as_chunks().0) {
                let &[red, green, blue, alpha] = loaded;
                let premultiplied = [255, red, green, blue].map(|it| (u16::from(it) * u16::from(alpha) / 255) as u8);
                let drawn = u32::from_ne_bytes(*drawn).to_be_bytes();
                let is_close = premultiplied.iter().zip(drawn).all(|(a, b)| a.abs_diff(b) <= 16);
                assert!(is_close, "{piece}: {premultiplied:?} against {drawn:?}");
            }
        }
    }
}
