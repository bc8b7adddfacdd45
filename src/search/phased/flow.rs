//! Shares one phase's width among the chunks in which its candidates come, and sets each its goals.

use super::{
    budget::Leg,
    candidates::{Candidates, Level},
    duplicates,
    goals::Goals,
    phase::Phase,
    ranking::Scores,
};
use crate::model::Form;

/// Keeps the power in [`part_of_weight`] above zero, where its formula would divide by zero.
const LEAST_POWER: f64 = 0.01;
/// In the last phase, a chunk gives up beyond the length at which it and those to come should have this
/// many solutions. With fewer, more answers would be left to the last few chunks.
const HOPED_FOR: f64 = 3.0;
/// Ranked candidates are dealt into so many parts for each chunk of results that they should have,
/// unless they have so few that one chunk is sure to hold them.
const PARTS_PER_CHUNK: f64 = 4.0;
const PARTS_IN_ONE_CHUNK: usize = 2;

/// What one phase has been given so far in a pass.
///
/// A chunk's share of the width is its share of the *weight*: a candidate that is one move shorter
/// has as many times more results as the phase has choices of a move. So all chunks stop at about the
/// same length, and together they find what one beam of the whole width would.
#[derive(Default)]
pub struct Flow {
    /// The part of the pass that its chunks so far make up.
    pub progress: f64,
    /// In candidates of length 0, which a float holds with ease.
    weight: f64,
    /// The length of the longest candidate.
    longest: u8,
}

impl Flow {
    /// Counts in a chunk that takes the pass as far as `progress`.
    pub fn goals<F: Form>(
        &mut self,
        leg: &Leg<'_, F>,
        chunk: &Candidates<F>,
        (progress, most): (f64, u8),
        parallel: bool,
    ) -> Goals {
        let (phase, before) = (leg.phase, self.progress);
        let distinct = |levels| duplicates::sift(phase, &chunk.positions, levels, parallel);
        if !leg.is_final && !chunk.estimates.is_empty() {
            let scores = Scores::new(phase, chunk);
            let width = leg.width * self.share(scores.weight(phase), progress);
            let goals = scores.goals(leg, chunk, width.max(1.0), most);
            let parts = (PARTS_PER_CHUNK * width / leg.chunk as f64) as usize;
            let levels = distinct(goals.levels);
            let levels = if parts > PARTS_IN_ONE_CHUNK { dealt(&levels, parts) } else { levels };
            return Goals { levels, ..goals };
        }
        let levels = distinct(chunk.levels());
        let share = self.share(chunk.worth_of_each() * weight(phase, &levels), progress);
        self.longest = self.longest.max(levels[levels.len() - 1].length);
        let (width, hoped_for) = if leg.is_final {
            (leg.width, leg.width * HOPED_FOR * share.max(progress - before) / (1.0 - progress))
        } else {
            (leg.width * share, f64::INFINITY)
        };
        let (width, longest_start) = ((width as usize).max(1), self.longest);
        Goals { levels, width, hoped_for, most, longest_start, ranking: None }
    }

    fn share(&mut self, weight: f64, progress: f64) -> f64 {
        self.weight += weight;
        self.progress = progress;
        progress * weight / self.weight
    }
}

/// Each level in so many parts, ordered so that every chunk of results comes from a fair sample of all.
/// If the best candidates came last, the chunks before theirs would get too much of the next width.
fn dealt(levels: &[Level], parts: usize) -> Vec<Level> {
    let part_of = |part: usize, Level { length, members }: &Level| {
        let [from, to] = [part, part + 1].map(|end| (end * members.len()).div_ceil(parts));
        (from < to).then(|| Level { length: *length, members: members[from..to].into() })
    };
    let all = (0..parts).rev().flat_map(|part| levels.iter().rev().map(move |level| (part, level)));
    all.filter_map(|(part, level)| part_of(part, level)).collect()
}

fn weight(phase: &Phase<impl Form>, levels: &[Level]) -> f64 {
    let of_level = |Level { length, members }: &Level| {
        (0..*length).fold(members.len() as f64, |worth, _| worth / phase.growth)
    };
    levels.iter().map(of_level).sum()
}

/// About what part of the weight of a phase's `width` results lies in the shortest `count` of them.
///
/// Each further move multiplies the results by this phase's growth, and divides their weight by the
/// next one's. So the weight grows as a small power of the count, and most of it comes early.
pub fn part_of_weight(count: f64, width: f64, [phase, next]: [&Phase<impl Form>; 2]) -> f64 {
    let power = (1.0 - next.growth.log(phase.growth)).max(LEAST_POWER);
    ((count.powf(power) - 1.0) / (width.powf(power) - 1.0)).clamp(0.0, 1.0)
}
