//! Made-up pupils who learn and forget, taught by the tutor and in a fixed order. `docs/developers/figures.md` has the
//! figures that `cargo test --lib simulated -- --nocapture` prints.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{Learner, Syllabus, Trial, TrialOutcome};
use crate::school::Timestamp;
use crate::teach::skills::{Commission, Skill, TaskLevel, TaskProfile};

const PUPILS: u64 = 60;
/// Each week teaches one more skill.
const WEEKS: usize = 30;
const TASKS_A_WEEK: usize = 18;
/// What one task teaches at best, in the units of the logistic curve.
const GAIN: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Teaching {
    Tutor,
    /// The week's skill for everyone, from easy to hard.
    FixedOrder,
}

#[derive(Clone, Copy, Debug)]
enum Learning {
    /// A task teaches the most when it could go either way.
    BestWhenStretched,
    /// Every task teaches the same, which gives the tutor's choice of level no credit.
    AlwaysTheSame,
}

#[derive(Default)]
struct Memory {
    strength: f64,
    /// In how many weeks it has been practised. With each it fades more slowly.
    weeks: u32,
    last_week: Option<usize>,
}

struct SimulatedPupil {
    talent: f64,
    memories: BTreeMap<Skill, Memory>,
}

impl SimulatedPupil {
    fn chance(&self, Commission { skill, level }: Commission) -> f64 {
        let strength = self.memories.get(&skill).map_or(0.0, |memory| memory.strength);
        1.0 / (1.0 + (level.pick([-0.8, 0.4, 1.6]) - self.talent - strength).exp())
    }

    fn practise(&mut self, commission: Commission, week: usize, learning: Learning) {
        let chance = self.chance(commission);
        let memory = self.memories.entry(commission.skill).or_default();
        memory.strength += match learning {
            Learning::BestWhenStretched => GAIN * 4.0 * chance * (1.0 - chance),
            Learning::AlwaysTheSame => GAIN * 0.6,
        };
        memory.weeks += u32::from(memory.last_week.replace(week) != Some(week));
    }

    /// Half is forgotten in four weeks, or in four more for each further week of practice.
    fn forget_for_a_week(&mut self) {
        for memory in self.memories.values_mut() {
            memory.strength *= 0.5_f64.powf(1.0 / (4.0 * f64::from(memory.weeks)));
        }
    }
}

/// The share of the year's tasks that were right, and the chance of a task at level 2 at its end.
fn a_year(seed: u64, teaching: Teaching, learning: Learning) -> (f64, f64) {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut pupil = SimulatedPupil { talent: -1.0 + 2.5 * seed as f64 / PUPILS as f64, memories: BTreeMap::new() };
    let mut learner = Learner::default();
    let mut right = 0;
    for (week, &skill) in Skill::ALL[..WEEKS].iter().enumerate() {
        let syllabus = Syllabus { taught: Skill::ALL[..week].iter().copied().collect(), today: vec![skill] };
        for (minute, fixed) in Commission::series(skill, None, TASKS_A_WEEK).into_iter().enumerate() {
            let at = Timestamp::default().plus_minutes((week * 7 * 24 * 60 + minute) as i64);
            let task = if teaching == Teaching::Tutor { learner.next(&syllabus, at).unwrap() } else { fixed };
            let is_right = rng.random_bool(pupil.chance(task));
            let outcome = if is_right { TrialOutcome::Right } else { TrialOutcome::Slipped };
            learner.take(&Trial { at, profile: TaskProfile { skills: vec![task.skill], level: task.level }, outcome });
            pupil.practise(task, week, learning);
            right += usize::from(is_right);
        }
        pupil.forget_for_a_week();
    }
    let chances = Skill::ALL[..WEEKS].iter().map(|&skill| pupil.chance(Commission { skill, level: TaskLevel::Busy }));
    (right as f64 / (WEEKS * TASKS_A_WEEK) as f64, chances.sum::<f64>() / WEEKS as f64)
}

#[test]
fn simulated_pupils_get_about_four_in_five_right_and_keep_more_than_in_a_fixed_order() {
    for learning in [Learning::BestWhenStretched, Learning::AlwaysTheSame] {
        let [tutored, fixed] = [Teaching::Tutor, Teaching::FixedOrder].map(|teaching| {
            let years = Vec::from_iter((0..PUPILS).map(|seed| a_year(seed, teaching, learning)));
            let mean = |years: &[(f64, f64)]| years.iter().map(|year| year.0).sum::<f64>() / years.len() as f64;
            let thirds = Vec::from_iter(years.chunks(years.len() / 3).map(mean));
            let kept = years.iter().map(|year| year.1).sum::<f64>() / years.len() as f64;
            println!(
                "{learning:?}, {teaching:?}: right {:.2}, by thirds of talent {thirds:.2?}, kept {kept:.2}",
                mean(&years)
            );
            (mean(&years), thirds[2] - thirds[0], kept)
        });
        assert!((0.73..0.87).contains(&tutored.0), "{tutored:?}");
        assert!(tutored.1 < fixed.1 && tutored.2 > fixed.2, "{tutored:?} {fixed:?}");
    }
}
