//! Cards to cut out, which tell each child their animal. All lengths are in points.

use std::f64::consts::FRAC_PI_2;

use cairo::{Context, Format, ImageSurface};

use super::diagram::BLACK;
use super::text::{Font, Rect};
use super::vector::{Inking, draw_image};
use super::{Paper, PrintError, export};
use crate::board::colors::Rgb;
use crate::board::{Image, animal_name};
use crate::school::{Overview, Pupil};
use crate::text::school::group_label;

const COLUMNS: usize = 2;
const ROWS: usize = 4;
/// The page's margin, which is wider than the strip that a printer cannot reach.
const EDGE: f64 = 30.0;
/// The room between a cut and the frame, for scissors that stray.
const GUTTER: f64 = 7.0;
const PADDING: f64 = 9.0;
const CORNER: f64 = 11.0;
/// The height of the band that holds the child's name.
const BAND: f64 = 48.0;
const CUT_LINE: Rgb = Rgb(0x8c8c8c);
const BAND_COLOR: Rgb = Rgb(0xfff3d6);
const QUIET: Rgb = Rgb(0x555555);

struct Card {
    name: String,
    animal: Image,
    animal_name: String,
}

/// A card for each pupil of a group who is not archived.
pub fn cards_of(overview: &Overview) -> Result<Vec<u8>, PrintError> {
    let card = |pupil: &Pupil| Card {
        name: pupil.name.as_ref().map(ToString::to_string).unwrap_or_default(),
        animal: Image::Animal(pupil.animal.kind()),
        animal_name: animal_name(pupil.animal),
    };
    cards_pdf(&group_label(&overview.group), &Vec::from_iter(overview.members().map(|year| card(&year.pupil))))
}

/// Eight to a page, on the paper of the user's country.
fn cards_pdf(group: &str, cards: &[Card]) -> Result<Vec<u8>, PrintError> {
    let paper = Paper::usual();
    export::pdf(paper.size(), |cr| {
        for page in cards.chunks(COLUMNS * ROWS) {
            draw_page(cr, paper, group, page)?;
            cr.show_page()?;
        }
        Ok(())
    })
}

fn draw_page(cr: &Context, paper: Paper, group: &str, cards: &[Card]) -> Result<(), PrintError> {
    let width = (paper.size().0 - 2.0 * EDGE) / COLUMNS as f64;
    let height = (paper.size().1 - 2.0 * EDGE) / ROWS as f64;
    draw_cut_lines(cr, width, height, cards.len().div_ceil(COLUMNS))?;
    for (slot, card) in cards.iter().enumerate() {
        let x = EDGE + (slot % COLUMNS) as f64 * width + GUTTER;
        let y = EDGE + (slot / COLUMNS) as f64 * height + GUTTER;
        draw_card(cr, group, card, Rect { x, y, width: width - 2.0 * GUTTER, height: height - 2.0 * GUTTER })?;
    }
    Ok(())
}

/// Draws dashed lines around so many rows of cards of this size.
fn draw_cut_lines(cr: &Context, width: f64, height: f64, rows: usize) -> Result<(), cairo::Error> {
    cr.save()?;
    for column in 0..=COLUMNS {
        cr.move_to(EDGE + column as f64 * width, EDGE);
        cr.rel_line_to(0.0, rows as f64 * height);
    }
    for row in 0..=rows {
        cr.move_to(EDGE, EDGE + row as f64 * height);
        cr.rel_line_to(COLUMNS as f64 * width, 0.0);
    }
    CUT_LINE.paint_with(cr, 1.0);
    cr.set_line_width(0.5);
    cr.set_dash(&[4.0, 3.0], 0.0);
    cr.stroke()?;
    cr.restore()
}

fn draw_card(cr: &Context, group: &str, card: &Card, frame: Rect) -> Result<(), PrintError> {
    let band = Rect { y: frame.y + frame.height - BAND, height: BAND, ..frame };
    draw_frame(cr, frame, band)?;

    let side = frame.height - BAND - 2.0 * PADDING;
    cr.save()?;
    cr.translate(frame.x + PADDING, frame.y + PADDING);
    cr.scale(side, side);
    draw_image(cr, card.animal, Inking::Color)?;
    cr.restore()?;

    let x = frame.x + side + 2.0 * PADDING;
    let width = frame.width - side - 3.0 * PADDING;
    let middle = frame.y + PADDING + side / 2.0;
    QUIET.paint_with(cr, 1.0);
    Font::plain(9.0).fill(cr, group, Rect { x, y: middle + 8.0, width, height: side / 2.0 - 8.0 })?;
    BLACK.paint_with(cr, 1.0);
    Font::bold(18.0).write_within(cr, &card.animal_name, x, middle - 7.0, width)?;
    Ok(write_name(cr, &card.name, band)?)
}

fn write_name(cr: &Context, name: &str, band: Rect) -> Result<(), cairo::Error> {
    let x = band.x + CORNER;
    let width = band.width - 2.0 * CORNER;
    let wrapped = Font::bold(16.0);
    if width_of(name, wrapped)? <= width {
        Font::bold(24.0).write_within(cr, name, x, band.y + band.height / 2.0, width)
    } else {
        wrapped.fill(cr, name, Rect { x, y: band.y + 5.0, width, height: band.height - 9.0 })
    }
}

/// How wide a line is, found by writing it where nobody sees it.
fn width_of(text: &str, font: Font) -> Result<f64, cairo::Error> {
    let scrap = ImageSurface::create(Format::A8, 1, 1)?;
    font.write(&Context::new(&scrap)?, text, 0.0, 0.0)
}

fn draw_frame(cr: &Context, frame: Rect, band: Rect) -> Result<(), cairo::Error> {
    cr.save()?;
    trace_rounded(cr, frame);
    cr.clip();
    cr.rectangle(band.x, band.y, band.width, band.height);
    BAND_COLOR.paint_with(cr, 1.0);
    cr.fill()?;
    cr.restore()?;
    trace_rounded(cr, frame);
    BLACK.paint_with(cr, 1.0);
    cr.set_line_width(1.2);
    cr.stroke()
}

fn trace_rounded(cr: &Context, frame: Rect) {
    let left = frame.x + CORNER;
    let right = frame.x + frame.width - CORNER;
    let top = frame.y + CORNER;
    let bottom = frame.y + frame.height - CORNER;
    cr.new_sub_path();
    for (quarter, (x, y)) in [(right, bottom), (left, bottom), (left, top), (right, top)].into_iter().enumerate() {
        let start = quarter as f64 * FRAC_PI_2;
        cr.arc(x, y, CORNER, start, start + FRAC_PI_2);
    }
    cr.close_path();
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::school::Animal;

    fn card(name: &str, animal: Animal) -> Card {
        Card { name: name.into(), animal: Image::Animal(animal), animal_name: "Fox".into() }
    }

    fn picture(name: &str, animal: Animal) -> Vec<u8> {
        let frame = Rect { x: 0.0, y: 0.0, width: 253.0, height: 169.0 };
        export::png((253, 169), |cr| draw_card(cr, "Sample class", &card(name, animal), frame)).unwrap()
    }

    #[test]
    fn eight_cards_fill_a_page() {
        for (count, pages) in [(1, 1), (8, 1), (9, 2), (36, 5)] {
            let cards = Vec::from_iter(Animal::all().take(count).map(|animal| card("Ada", animal)));
            let pdf = cards_pdf("Sample class", &cards).unwrap();
            assert!(String::from_utf8_lossy(&pdf).contains(&format!("/Count {pages}\n")), "{count} cards");
        }
    }

    #[test]
    fn every_animal_is_drawn_whole_and_unlike_the_others() {
        for animal in Animal::all() {
            let svg = roxmltree::Document::parse(Image::Animal(animal).svg()).unwrap();
            for node in svg.root_element().descendants().skip(1).filter(roxmltree::Node::is_element) {
                let is_path = node.has_tag_name("path") && node.has_attribute("fill");
                let is_bare_group = node.has_tag_name("g") && !node.has_attribute("stroke");
                assert!((is_path || is_bare_group) && !node.has_attribute("transform"), "{animal:?}: {node:?}");
            }
        }
        let pictures = BTreeSet::from_iter(Animal::all().map(|animal| picture("Ada", animal)));
        assert_eq!(pictures.len(), Animal::all().count());
    }

    #[test]
    fn the_last_letter_of_the_longest_name_is_on_the_card() {
        let animal = Animal::all().next().unwrap();
        for letter in ["W", "Ж", "م", "李"] {
            for length in [12, 20, 80] {
                let ending_in = |last: &str| picture(&(letter.repeat(length - 1) + last), animal);
                assert!(ending_in("O") != ending_in("Q"), "{length} times {letter}");
            }
        }
    }

    #[test]
    fn a_name_is_not_markup() {
        let animal = Animal::all().next().unwrap();
        assert!(picture("<b>Ada</b>", animal) != picture("Ada", animal));
    }
}
