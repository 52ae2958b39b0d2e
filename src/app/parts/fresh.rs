//! Fresh tasks as pages, made off the GTK thread.

use rand::RngExt;

use crate::app::context::Context;
use crate::game::Record;
use crate::teach::skills::{Commission, compose_all};
use crate::text::skill::{Wording, page_of};
use crate::work::Job;

/// So many tasks are added to a lesson, or teach a skill again.
pub const SERIES: usize = 6;

pub fn fresh_pages(commissions: Vec<Commission>, wording: Wording, cx: &mut Context) -> Job<Vec<Record>> {
    let seed = cx.rng.random();
    cx.search(move |progress| {
        compose_all(&commissions, seed, progress).iter().flatten().map(|fresh| page_of(fresh, wording)).collect()
    })
}
