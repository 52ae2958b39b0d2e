//! A certificate for each child, in their language. It says only what the records bear out. All lengths are in points.

use std::cmp::Reverse;

use cairo::Context;

use super::diagram::draw_picture;
use super::page::{SheetOwner, draw_rule};
use super::skill_badge::{draw_skill, draw_stars};
use super::text::{Font, Rect};
use super::vector::Inking;
use super::{Paper, PrintError, export};
use crate::board::colors::{DARK_SQUARE, FRAME, GOLD, LAST_MOVE, LETTERING, LIGHT_SQUARE};
use crate::board::{Image, Symbol};
use crate::rules::{Color, Role};
use crate::school::tutor::{GroupSkills, Learner};
use crate::text::school::group_label;
use crate::text::{in_language, say, skill};

/// The page's margin, which is wider than the strip that a printer cannot reach.
const EDGE: f64 = 26.0;
/// How many squares the border has along the page, and up it.
const SQUARES: (u8, u8) = (41, 29);
const MOST_BADGES: usize = 7;
const BADGE_WIDTH: f64 = 96.0;

pub fn certificates(group: &GroupSkills, paper: Paper) -> Result<Vec<u8>, PrintError> {
    if group.pupils.is_empty() {
        return Err(PrintError::NoPupils);
    }
    let (height, width) = paper.size();
    let occasion = format!("{} · {}", group_label(&group.group), group.now.day().as_str());
    export::pdf((width, height), |cr| {
        for (pupil, learner) in &group.pupils {
            let owner = SheetOwner::of(pupil);
            draw_border(cr, width, height)?;
            in_language(owner.language, || draw_words(cr, &owner, learner, &occasion, (width, height)))?;
            cr.show_page()?;
        }
        Ok(())
    })
}

/// The rim of a chessboard.
fn draw_border(cr: &Context, width: f64, height: f64) -> Result<(), cairo::Error> {
    let (columns, rows) = SQUARES;
    let across = (width - 2.0 * EDGE) / f64::from(columns);
    let down = (height - 2.0 * EDGE) / f64::from(rows);
    for column in 0..columns {
        for row in (0..rows).filter(|&row| [0, columns - 1].contains(&column) || [0, rows - 1].contains(&row)) {
            (if (column + row) % 2 == 0 { DARK_SQUARE } else { LIGHT_SQUARE }).paint_with(cr, 1.0);
            cr.rectangle(EDGE + f64::from(column) * across, EDGE + f64::from(row) * down, across, down);
            cr.fill()?;
        }
    }
    for (color, left, top) in
        [(FRAME, EDGE, EDGE), (FRAME, EDGE + across, EDGE + down), (GOLD, EDGE + across + 5.0, EDGE + down + 5.0)]
    {
        color.paint_with(cr, 1.0);
        cr.rectangle(left, top, width - 2.0 * left, height - 2.0 * top);
        cr.set_line_width(1.6);
        cr.stroke()?;
    }
    Ok(())
}

fn draw_words(
    cr: &Context,
    owner: &SheetOwner,
    learner: &Learner,
    occasion: &str,
    (width, height): (f64, f64),
) -> Result<(), PrintError> {
    let middle = width / 2.0;
    let line = |top: f64, height: f64, margin: f64| Rect { x: margin, y: top, width: width - 2.0 * margin, height };
    for x in [72.0, width - 152.0] {
        draw_picture(cr, Image::Symbol(Symbol::Trophy), (x, 66.0), 80.0, Inking::Color)?;
    }
    LAST_MOVE.paint_with(cr, 1.0);
    Font::bold(44.0).fill_centred(cr, &say!("certificate-title"), line(76.0, 58.0, 160.0))?;
    draw_picture(cr, Image::Animal(owner.animal.kind()), (middle - 52.0, 138.0), 104.0, Inking::Color)?;
    LETTERING.paint_with(cr, 1.0);
    Font::bold(38.0).fill_centred(cr, &owner.name, line(246.0, 50.0, 80.0))?;
    Font::plain(19.0).fill_centred(
        cr,
        &say!("certificate-stars", count = learner.all_stars()),
        line(300.0, 28.0, 80.0),
    )?;
    draw_collection(cr, learner, middle, 348.0)?;

    let foot = height - 84.0;
    Font::plain(12.0).write_within(cr, occasion, 84.0, foot, middle - 100.0)?;
    draw_rule(cr, width - 300.0, width - 84.0, foot, 0.7)?;
    Font::plain(9.0).write_centred(cr, &say!("certificate-teacher"), width - 192.0, foot + 10.0)?;
    Ok(())
}

/// The skills with the most stars, or a row of pieces for a child who has none yet.
fn draw_collection(cr: &Context, learner: &Learner, middle: f64, top: f64) -> Result<(), PrintError> {
    let mut collection = learner.collection();
    collection.sort_by_key(|&(skill, stars)| Reverse((stars, skill)));
    collection.truncate(MOST_BADGES);
    collection.sort();
    if collection.is_empty() {
        for (place, role) in (0..).zip(Role::ALL) {
            let corner = (middle + f64::from(place - 3) * 76.0, top + 12.0);
            draw_picture(cr, Image::Piece(role.of(Color::ALL[place as usize % 2])), corner, 76.0, Inking::Color)?;
        }
    }
    for (place, &(skill, stars)) in collection.iter().enumerate() {
        let x = middle + (place as f64 - collection.len() as f64 / 2.0) * BADGE_WIDTH;
        draw_skill(cr, skill, (x + BADGE_WIDTH / 2.0 - 31.0, top), 62.0)?;
        draw_stars(cr, stars, (x + BADGE_WIDTH / 2.0, top + 64.0), 20.0)?;
        let area = Rect { x: x + 3.0, y: top + 87.0, width: BADGE_WIDTH - 6.0, height: 38.0 };
        Font::bold(9.5).fill_centred(cr, &skill::title(skill).say(), area)?;
    }
    Ok(())
}
