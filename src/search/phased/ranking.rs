//! Decides how far a phase searches from each candidate, by its length and its [estimate](super::estimator).
//!
//! A candidate whose odds are as many times higher as the phase has choices of a move is worth one
//! that is a move shorter. Its *score* is its length less that worth, in fractions of a move. Each
//! gets the whole moves that fit between its score and one threshold, which is set so that the phase
//! should find its width of results. Most get too few to be worth a look-up, and are left out.

use super::{
    budget::Leg,
    candidates::{Candidates, Level},
    estimator::UNIT,
    goals::{Goals, Ranking},
    phase::Phase,
    starts::Starts,
};
use crate::model::Form;

/// The parts of a move in which scores are counted.
const PARTS: i32 = 16;
/// Near the solved puzzle, estimates are far higher than any that were learned from, and would leave
/// out all candidates but one. Beyond this they count alike.
const MOST_ESTIMATE: f64 = 7.0;
/// No candidate is searched from much further than the best.
const MOST_REACH: usize = 64;

pub struct Scores {
    /// By candidate, from the best one's.
    all: Vec<i32>,
    best: i32,
    /// How many candidates have each score or a lower one.
    counts: Vec<u32>,
}

impl Scores {
    pub fn new<F: Form>(
        phase: &Phase<F>,
        Candidates { lengths, estimates, .. }: &Candidates<F>,
    ) -> Self {
        // Rounding hides the last bits of the logarithm, in which systems differ.
        let worth = (1024.0 * f64::from(PARTS) / UNIT / phase.growth.ln()).round() as i32;
        let most = (MOST_ESTIMATE * UNIT) as i16;
        let score = |(&length, &estimate): (&u8, &i16)| {
            i32::from(length) * PARTS - ((i32::from(estimate.min(most)) * worth) >> 10)
        };
        let mut all = Vec::from_iter(lengths.iter().zip(estimates).map(score));
        let (best, worst) =
            all.iter().fold((i32::MAX, i32::MIN), |(a, b), &it| (a.min(it), b.max(it)));
        let spread = (worst - best).min(MOST_REACH as i32 * PARTS);
        let mut counts = vec![0; spread as usize + 1];
        for score in &mut all {
            *score = (*score - best).min(spread);
            counts[*score as usize] += 1;
        }
        for score in 1..counts.len() {
            counts[score] += counts[score - 1];
        }
        Self { all, best, counts }
    }

    /// What the candidates are worth together, in candidates of score 0.
    pub fn weight(&self, phase: &Phase<impl Form>) -> f64 {
        let per_part = (0..PARTS.ilog2()).fold(phase.growth, |root, _| root.sqrt());
        let (mut weight, mut worth, mut below) = (0.0, per_part.powi(-self.best), 0);
        for &count in &self.counts {
            weight += worth * f64::from(count - below);
            (worth, below) = (worth / per_part, count);
        }
        weight
    }

    /// For a phase that is to find `width` results, none longer than `most`.
    pub fn goals<F: Form>(
        &self,
        leg: &Leg<'_, F>,
        candidates: &Candidates<F>,
        width: f64,
        most: u8,
    ) -> Goals {
        let (phase, least_reach) = (leg.phase, leg.phase.least_reach);
        let starts = leg.views.len() as f64 * namings(leg, candidates);
        let threshold = self.threshold(phase, width / starts);

        let limit = (threshold / PARTS as usize) as u8;
        let mut levels =
            Vec::from_iter((0..=limit).map(|length| Level { length, members: Vec::new() }));
        let (mut offsets, mut ranked_most) = (vec![0; self.all.len()], 0);
        let last_score = (threshold - usize::from(least_reach) * PARTS as usize) as i32;
        for (member, &score) in self.all.iter().enumerate().filter(|&(_, &it)| it <= last_score) {
            let length = candidates.lengths[member];
            let Some(left) = most.checked_sub(length) else { continue };
            let rank = limit - left.min(((threshold as i32 - score) / PARTS) as u8);
            levels[usize::from(rank)].members.push(member as u32);
            offsets[member] = length.wrapping_sub(rank);
            ranked_most = ranked_most.max(rank.saturating_add(left));
        }
        levels.retain(|level| !level.members.is_empty());
        Goals {
            levels,
            width: width as usize,
            hoped_for: f64::INFINITY,
            most: ranked_most.min(most.max(limit)),
            longest_start: 0,
            ranking: Some(Ranking { limit, offsets }),
        }
    }

    /// The least at which one view of each candidate should have so many results in all.
    fn threshold(&self, phase: &Phase<impl Form>, results: f64) -> usize {
        let least_reach = phase.least_reach;
        let (mut gains, mut before) = (Vec::new(), 0.0);
        for reach in least_reach..MOST_REACH as u8 {
            let each = phase.expected_results(reach, phase.premove_cost(reach, 0));
            gains.push(each - before);
            before = each;
            if each >= results {
                break;
            }
        }
        let expected = |last_score: usize| -> f64 {
            let count = |score: usize| f64::from(self.counts[score.min(self.counts.len() - 1)]);
            let counts = (0..=last_score).rev().step_by(PARTS as usize).map(count);
            counts.zip(&gains).map(|(count, gain)| count * gain).sum()
        };
        let mut last_scores = 0..(gains.len() - 1) * PARTS as usize;
        let last_score = last_scores.find(|&it| expected(it) >= results).unwrap_or(last_scores.end);
        last_score + usize::from(least_reach) * PARTS as usize
    }
}

fn namings<F: Form>(leg: &Leg<'_, F>, candidates: &Candidates<F>) -> f64 {
    if candidates.partners.is_empty() {
        return 1.0;
    }
    let members = Vec::from_iter((0..candidates.lengths.len() as u32).take(16));
    let (phase, views) = (leg.phase, &leg.views[..]);
    let starts =
        Starts { phase, candidates, members: &members, length: 0, views, premoves: 0..1, done: 0 };
    leg.prober.namings(starts)
}
