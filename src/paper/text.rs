//! Words on paper. All of it is plain text: nothing is ever read as markup.

use cairo::Context;
use pangocairo::functions::{create_layout, show_layout};
use pangocairo::pango::{self, EllipsizeMode, FontDescription, Layout, Weight, WrapMode};

/// Pango rounds letters to whole units, so text is laid out this much larger and then scaled down.
const ZOOM: f64 = 16.0;
const PANGO_UNITS: f64 = ZOOM * pango::SCALE as f64;
const SMALLEST: f64 = 5.5;
/// How much of a text is laid out. It is more than any box holds, and a huge comment costs no time.
const MOST_LETTERS: usize = 1000;

#[derive(Clone, Copy)]
pub struct Font {
    size: f64,
    weight: Weight,
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Font {
    pub fn plain(size: f64) -> Font {
        Font { size, weight: Weight::Normal }
    }

    pub fn bold(size: f64) -> Font {
        Font { size, weight: Weight::Bold }
    }

    /// Writes one line that starts at `x` and is centred on `y`, and gives the `x` of its end.
    pub fn write(self, cr: &Context, text: &str, x: f64, y: f64) -> Result<f64, cairo::Error> {
        self.write_aligned(cr, text, x, y, 0.0)
    }

    /// Writes one line, made smaller or cut short to fit a width.
    pub fn write_within(self, cr: &Context, text: &str, x: f64, y: f64, width: f64) -> Result<(), cairo::Error> {
        let needed = f64::from(self.layout(cr, text).size().0) / PANGO_UNITS;
        let layout = Font { size: self.size * ((width - 2.0) / needed).clamp(0.45, 1.0), ..self }.layout(cr, text);
        layout.set_width((width * PANGO_UNITS) as i32);
        layout.set_ellipsize(EllipsizeMode::End);
        show(cr, &layout, x, y - f64::from(layout.size().1) / PANGO_UNITS / 2.0)
    }

    pub fn write_centred(self, cr: &Context, text: &str, x: f64, y: f64) -> Result<f64, cairo::Error> {
        self.write_aligned(cr, text, x, y, 0.5)
    }

    pub fn write_up_to(self, cr: &Context, text: &str, x: f64, y: f64) -> Result<f64, cairo::Error> {
        self.write_aligned(cr, text, x, y, 1.0)
    }

    /// Wraps text into a box. Text that does not fit shrinks, and at the smallest size ends in an ellipsis.
    pub fn fill(self, cr: &Context, text: &str, area: Rect) -> Result<(), cairo::Error> {
        self.fill_aligned(cr, text, area, pango::Alignment::Left)
    }

    pub fn fill_centred(self, cr: &Context, text: &str, area: Rect) -> Result<(), cairo::Error> {
        self.fill_aligned(cr, text, area, pango::Alignment::Center)
    }

    fn fill_aligned(
        mut self,
        cr: &Context,
        text: &str,
        area: Rect,
        alignment: pango::Alignment,
    ) -> Result<(), cairo::Error> {
        loop {
            let layout = self.layout(cr, text);
            layout.set_alignment(alignment);
            layout.set_width((area.width * PANGO_UNITS) as i32);
            layout.set_wrap(WrapMode::WordChar);
            layout.set_height((area.height * PANGO_UNITS) as i32);
            layout.set_ellipsize(EllipsizeMode::End);
            if !layout.is_ellipsized() || self.size <= SMALLEST {
                return show(cr, &layout, area.x, area.y);
            }
            self.size = (self.size * 0.92).max(SMALLEST);
        }
    }

    /// Writes paragraphs that each start with a bold label, as large as a box allows. What does not fit even at the
    /// smallest size is cut, in the longest paragraphs first.
    pub fn fill_labelled(
        mut self,
        cr: &Context,
        paragraphs: &[(String, String)],
        area: Rect,
    ) -> Result<(), cairo::Error> {
        let mut most_letters = MOST_LETTERS;
        loop {
            let layout = self.layout(cr, "");
            let attributes = pango::AttrList::new();
            let mut text = String::new();
            for (label, words) in paragraphs {
                let mut bold = pango::AttrInt::new_weight(Weight::Bold);
                bold.set_start_index(text.len() as u32);
                text += &one_paragraph(label, most_letters);
                bold.set_end_index(text.len() as u32);
                attributes.insert(bold);
                text += &format!("{}{}\n", if label.is_empty() { "" } else { " " }, one_paragraph(words, most_letters));
            }
            layout.set_text(text.trim_end());
            layout.set_attributes(Some(&attributes));
            layout.set_width((area.width * PANGO_UNITS) as i32);
            layout.set_wrap(WrapMode::WordChar);
            if f64::from(layout.size().1) / PANGO_UNITS <= area.height || most_letters == 0 {
                return show(cr, &layout, area.x, area.y);
            }
            if self.size > SMALLEST {
                self.size = (self.size * 0.96).max(SMALLEST);
            } else {
                most_letters = most_letters * 3 / 4;
            }
        }
    }

    fn write_aligned(self, cr: &Context, text: &str, x: f64, y: f64, share: f64) -> Result<f64, cairo::Error> {
        let layout = self.layout(cr, text);
        let [width, height] = <[i32; 2]>::from(layout.size()).map(|units| f64::from(units) / PANGO_UNITS);
        show(cr, &layout, x - width * share, y - height / 2.0)?;
        Ok(x + width * (1.0 - share))
    }

    fn layout(self, cr: &Context, text: &str) -> Layout {
        let mut font = FontDescription::new();
        font.set_family("Sans");
        font.set_weight(self.weight);
        font.set_absolute_size(self.size * PANGO_UNITS);
        let layout = create_layout(cr);
        layout.set_font_description(Some(&font));
        layout.set_text(&one_paragraph(text, MOST_LETTERS));
        layout
    }
}

/// Pango limits a box's height only within one paragraph.
fn one_paragraph(text: &str, most_letters: usize) -> String {
    let is_break = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let ellipsis = text.chars().nth(most_letters).map(|_| '…');
    text.chars().take(most_letters).chain(ellipsis).collect::<String>().replace(is_break, " ")
}

fn show(cr: &Context, layout: &Layout, x: f64, y: f64) -> Result<(), cairo::Error> {
    cr.save()?;
    cr.translate(x, y);
    cr.scale(1.0 / ZOOM, 1.0 / ZOOM);
    cr.move_to(0.0, 0.0);
    show_layout(cr, layout);
    cr.new_path();
    cr.restore()
}
