//! Pictures as the bytes of a file.

use std::path::Path;

use cairo::{Context, ImageSurface, PdfSurface, PdfVersion, Surface, SvgSurface};

use super::diagram::WHITE;
use super::{PrintError, draw_board};
use crate::board::Scene;

/// The side of an exported PNG. With its margins, this makes each square exactly 140 pixels.
const PIXELS: i32 = 1274;
const POINTS: f64 = 455.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Option<Format> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "png" => Some(Format::Png),
            "svg" => Some(Format::Svg),
            "pdf" => Some(Format::Pdf),
            _ => None,
        }
    }
}

/// The board in colour on white, with its coordinates, marks and drawings.
pub fn export(board: &Scene, format: Format) -> Result<Vec<u8>, PrintError> {
    let draw = |cr: &Context, size| {
        WHITE.paint_with(cr, 1.0);
        cr.paint()?;
        draw_board(cr, board, size)
    };
    match format {
        Format::Png => png((PIXELS, PIXELS), |cr| draw_board(cr, board, PIXELS.into())),
        Format::Svg => {
            let surface = SvgSurface::for_stream(POINTS, POINTS, Vec::<u8>::new())?;
            draw(&Context::new(&surface)?, POINTS)?;
            written_to(&surface)
        }
        Format::Pdf => pdf((POINTS, POINTS), |cr| draw(cr, POINTS)),
    }
}

/// A picture on white.
pub(super) fn png(
    (width, height): (i32, i32),
    draw: impl FnOnce(&Context) -> Result<(), PrintError>,
) -> Result<Vec<u8>, PrintError> {
    let surface = ImageSurface::create(cairo::Format::Rgb24, width, height)?;
    let mut bytes = Vec::new();
    let cr = Context::new(&surface)?;
    WHITE.paint_with(&cr, 1.0);
    cr.paint()?;
    draw(&cr)?;
    surface.write_to_png(&mut bytes).map_err(PrintError::drawing)?;
    Ok(bytes)
}

/// A PDF with pages of this size in points. The same drawing gives the same bytes.
pub(super) fn pdf(
    (width, height): (f64, f64),
    draw: impl FnOnce(&Context) -> Result<(), PrintError>,
) -> Result<Vec<u8>, PrintError> {
    let surface = PdfSurface::for_stream(width, height, Vec::<u8>::new())?;
    // Later versions compress the date, out of `blank_date`'s reach.
    surface.restrict(PdfVersion::_1_4)?;
    draw(&Context::new(&surface)?)?;
    let mut bytes = written_to(&surface)?;
    blank_date(&mut bytes);
    Ok(bytes)
}

fn written_to(surface: &Surface) -> Result<Vec<u8>, PrintError> {
    let stream = surface.finish_output_stream().map_err(|failure| PrintError::drawing(failure.error))?;
    surface.status()?;
    stream.downcast().map(|bytes| *bytes).map_err(|_| cairo::Error::WriteError.into())
}

/// Removes the time that cairo stamps a PDF with. Spaces in its place keep the file's table of offsets true.
fn blank_date(pdf: &mut [u8]) {
    const KEY: &[u8] = b"/CreationDate (";
    if let Some(start) = pdf.windows(KEY.len()).rposition(|window| window == KEY)
        && let Some(length) = pdf[start..].iter().position(|&byte| byte == b')')
    {
        pdf[start..=start + length].fill(b' ');
    }
}
