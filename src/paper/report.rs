//! A page for each child's parents, in their language: what the records show that the child can do. It compares nobody.

use cairo::Context;

use super::diagram::draw_picture;
use super::page::{SheetOwner, draw_rule};
use super::skill_badge::{draw_skill, draw_stars};
use super::text::{Font, Rect};
use super::vector::Inking;
use super::{Paper, PrintError, export};
use crate::board::Image;
use crate::board::colors::{LAST_MOVE, LETTERING};
use crate::school::tutor::{GroupSkills, Learner};
use crate::school::{Overview, PupilYear, Standing};
use crate::teach::skills::Skill;
use crate::text::school::group_label;
use crate::text::{in_language, say, sentences, skill};

const EDGE: f64 = 48.0;
const ROW: f64 = 32.0;
const HEADING: f64 = 34.0;
/// The latest skills are named, and the others counted.
const MOST_ABILITIES: usize = 22;
const MOST_IN_PRACTICE: usize = 4;

pub fn reports(group: &GroupSkills, overview: &Overview, paper: Paper) -> Result<Vec<u8>, PrintError> {
    if group.pupils.is_empty() {
        return Err(PrintError::NoPupils);
    }
    let occasion = format!("{} · {}", group_label(&group.group), group.now.day().as_str());
    export::pdf(paper.size(), |cr| {
        for (pupil, learner) in &group.pupils {
            let owner = SheetOwner::of(pupil);
            in_language(owner.language, || {
                draw_head(cr, &owner, &occasion, overview.year_of(pupil.id), paper)?;
                draw_body(cr, learner, paper)
            })?;
            cr.show_page()?;
        }
        Ok(())
    })
}

fn draw_head(
    cr: &Context,
    owner: &SheetOwner,
    occasion: &str,
    year: Option<&PupilYear>,
    paper: Paper,
) -> Result<(), PrintError> {
    let right = paper.size().0 - EDGE;
    let width = right - EDGE - 80.0;
    // A teacher may keep neither, and then a nought would mislead.
    let days = year.map(|year| year.present.len()).filter(|&days| days > 0).map(|it| say!("report-days", count = it));
    let tasks =
        year.map(|year| year.total.solved()).filter(|&tasks| tasks > 0).map(|it| say!("report-tasks", count = it));
    draw_picture(cr, Image::Animal(owner.animal.kind()), (right - 70.0, EDGE - 6.0), 70.0, Inking::Color)?;
    LETTERING.paint_with(cr, 1.0);
    Font::bold(24.0).write_within(cr, &say!("report-title", name = &owner.name), EDGE, EDGE + 10.0, width)?;
    Font::plain(11.0).write_within(cr, occasion, EDGE, EDGE + 38.0, width)?;
    Font::plain(11.0).write_within(cr, &sentences(days.into_iter().chain(tasks)), EDGE, EDGE + 55.0, width)?;
    Ok(draw_rule(cr, EDGE, right, EDGE + 74.0, 1.5)?)
}

fn draw_body(cr: &Context, learner: &Learner, paper: Paper) -> Result<(), PrintError> {
    let (page_width, page_height) = paper.size();
    let width = page_width - 2.0 * EDGE;
    let (can, mut practises): (Vec<Skill>, Vec<Skill>) =
        learner.tried().rev().partition(|&skill| learner.standing(skill) == Standing::AtOnce);
    practises.truncate(MOST_IN_PRACTICE);
    let mut y = EDGE + 86.0;
    if can.is_empty() && practises.is_empty() {
        return Ok(Font::plain(13.0).fill(
            cr,
            &say!("report-nothing"),
            Rect { x: EDGE, y: y + 10.0, width, height: 60.0 },
        )?);
    }
    for (heading, skills) in [(say!("report-can"), can), (say!("report-learning"), practises)] {
        if skills.is_empty() {
            continue;
        }
        LAST_MOVE.paint_with(cr, 1.0);
        Font::bold(15.0).write_within(cr, &heading, EDGE, y + HEADING / 2.0, width)?;
        LETTERING.paint_with(cr, 1.0);
        y += HEADING;
        let named = &skills[..skills.len().min(MOST_ABILITIES)];
        for row in named.chunks(2) {
            for (column, &skill) in [0.0, 1.0].into_iter().zip(row) {
                let cell = Rect { x: EDGE + column * width / 2.0, y, width: width / 2.0, height: ROW };
                draw_ability(cr, skill, learner.stars(skill), cell)?;
            }
            y += ROW;
        }
        if named.len() < skills.len() {
            Font::plain(10.0).write(cr, &say!("report-more", count = skills.len() - named.len()), EDGE, y + 8.0)?;
            y += 14.0;
        }
    }
    Font::plain(12.0).fill(cr, &say!("report-at-home"), Rect { x: EDGE, y: y + 14.0, width, height: 46.0 })?;
    Ok(Font::plain(8.5).fill(
        cr,
        &say!("report-key"),
        Rect { x: EDGE, y: page_height - EDGE - 14.0, width, height: 26.0 },
    )?)
}

fn draw_ability(cr: &Context, skill: Skill, stars: u8, cell: Rect) -> Result<(), PrintError> {
    draw_skill(cr, skill, (cell.x, cell.y), 27.0)?;
    draw_stars(cr, stars, (cell.x + cell.width - 30.0, cell.y + 5.0), 13.0)?;
    let area = Rect { x: cell.x + 34.0, y: cell.y + 2.0, width: cell.width - 86.0, height: cell.height - 4.0 };
    Ok(Font::plain(10.5).fill(cr, &skill::ability(skill), area)?)
}
