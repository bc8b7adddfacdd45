//! Predicts one phase's length and the work of searching it, and sizes its tables, so that the planner can
//! compare plans without building any.
//!
//! Counts span many orders of magnitude, so most are kept as logarithms to base ten.

use std::{collections::HashSet, iter::successors, sync::Arc};

use super::subgroups::{Measured, Subgroups};
use crate::{
    base::random::generator,
    model::{Automorphism, Group, MoveSet, Structure, Way},
    prune::hashed::{Colours, Cosets, Growth, Keys, SolutionTable, Tokens, Tracker},
    search::phased::Tuning,
    store::HEADER_BYTES,
};

/// Building and one search would take equally long with tables of about the square root of the cosets.
/// Tables are built only once, so they may have this many times as many bytes.
const BYTES_PER_ROOT: f64 = 1500.0;
/// A table ends at a whole radius, and so leaves some of its budget unused. It usually holds one position
/// for this many bytes of the budget.
const BYTES_PER_POSITION: f64 = 3.0;
/// The part of a phase's bytes that its solution table may have, and the most solutions in that.
const SOLUTIONS_SHARE: f64 = 0.3;
const MOST_SOLUTIONS: f64 = 6e6;
const BYTES_PER_SOLUTION: f64 = 10.0;
/// This is enough for a small phase's tables to hold all of it.
const MOST_BYTES_PER_COSET: f64 = 80.0;
/// What a pruning table is given for each key, and the least that is any use.
const BYTES_PER_KEY: f64 = 1.5;
const LEAST_BYTES_PER_KEY: f64 = 0.9;
/// A pruning table that holds more than this share of all cosets turns too few away.
const MOST_HELD: f64 = 0.4;
/// How many sequences a build may walk for each byte that it is allowed.
const WALKED_PER_BYTE: f64 = 3.0;
/// No search comes near this radius.
const FARTHEST: u8 = 100;

/// Before a phase is surveyed, symmetry is assumed to give it this many views or, in the last phase, to let
/// this many positions share a key.
const USUAL_SYMMETRIES: f64 = 8.0;

/// A goal about no more pieces than this has keys that follow those.
const MOST_TRACKED: usize = 7;
/// The sizes of symmetry group that are tried for keys, and what each image adds to the time of a look-up.
const IMAGES: [usize; 5] = [1, 2, 4, 8, 16];
const WORK_PER_IMAGE: f64 = 0.3;
/// The work of making a result and starting from it, and that of sifting one, in look-ups.
const RESULT_WORK: f64 = 30.0;
const SIFT_WORK: f64 = 70.0;
/// If this many random positions with a goal's colours all lie in its subgroup, sifting is taken to be needless.
const SAMPLES: usize = 24;

/// What a phase is expected to cost.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub length: f64,
    /// log₁₀ of the look-ups for one result.
    pub hardness: f64,
    /// Whether it ends at the solved puzzle.
    pub is_last: bool,
}

impl Forecast {
    /// By counting sequences alone, as though no two of them did the same.
    pub fn counted(from: &Measured, to: &Measured, most_bytes: u64) -> Self {
        let digits = (from.size - to.size).max(from.looks - to.looks).max(0.0);
        let is_last = to.stage.is_solved;
        let (views, images) =
            if is_last { (1.0, USUAL_SYMMETRIES) } else { (USUAL_SYMMETRIES, 1.0) };
        let held = images * worthwhile_bytes(digits, most_bytes) / BYTES_PER_POSITION;
        let hardness = hardness(digits - held.log10(), slack(from, to));
        Self { length: (digits - views.log10()) / from.branching, hardness, is_last }
    }
}

/// One choice of tables for a phase.
pub struct Sizing {
    pub tuning: Tuning,
    pub forecast: Forecast,
    /// The disk that its tables take.
    pub bytes: u64,
}

/// One phase, with the positions near its goal counted.
pub struct Survey {
    moves: MoveSet,
    /// How many solutions have each cost, as far as a solution table could hold them.
    census: Vec<f64>,
    pub pairs: Vec<[u16; 2]>,
    /// log₁₀ of the number of its cosets.
    pub digits: f64,
    /// log₁₀ of how many of those share a key.
    slack: f64,
    /// log₁₀ of its moves' branching factor.
    pub branching: f64,
    growth: Growth,
    is_last: bool,
    /// How many distinct views a position has: its symmetric images, and their inverses.
    views: f64,
    tracks_pieces: bool,
    /// The kinds of keys that it may have.
    choices: Vec<KeyChoice>,
}

#[derive(Clone, Copy)]
struct KeyChoice {
    images: usize,
    foresight: u8,
    /// The time of a look-up, where that of the plainest is 1.
    work: f64,
}

impl Survey {
    pub fn new(subgroups: &Subgroups<'_>, from: &Measured, to: &Measured) -> Self {
        let (all, colours) = (subgroups.moves, &to.stage.colours);
        let (layout, target) = (&all.model.layout, all.within(&to.stage.strides));
        let (moves, kept) = from.stage.moves_to(all, &to.stage);
        let body_of = &to.structure.body_of;
        let is_bonded = |sticker| {
            let own = body_of[layout.place_of(sticker)];
            body_of.iter().filter(|&&body| body == own).count() > 1
        };
        let keeping = target.generators();
        let pairs = Structure::new(layout, &keeping, is_bonded, Some(&from.structure)).bonds;
        let looks = Group::probable(layout, colours, &moves.generators());

        let plain = KeyChoice { images: 1, foresight: 0, work: 1.0 };
        let (mut tracks_pieces, mut choices) = (false, vec![plain]);
        if let Some(form) = subgroups.packed.as_ref().filter(|_| pairs.is_empty()) {
            let own = to.stage.is_solved.then(|| subgroups.last_symmetries(&from.stage.strides));
            let symmetries =
                to.stage.symmetries(&moves, own.as_deref().unwrap_or(subgroups.symmetries));
            let pieces = Tracker::pieces(form, &moves, colours).filter(|_| !to.stage.is_solved);
            tracks_pieces = pieces.is_some_and(|pieces| pieces.len() <= MOST_TRACKED);
            if tracks_pieces && symmetries.iter().any(|by| by.images == by.sources) {
                choices = vec![KeyChoice { images: 2, ..plain }];
            }
            for most in IMAGES.into_iter().skip(1).filter(|_| !tracks_pieces) {
                let symmetries = Automorphism::subgroup(&all.model, &symmetries, most);
                let images = 1 + symmetries.len();
                let mut choice = KeyChoice { images, foresight: 0, work: 1.0 };
                choice.work += WORK_PER_IMAGE * (images - 1) as f64;
                if to.stage.is_solved {
                    let cosets =
                        Cosets { symmetries, ..Cosets::new(form, &moves, colours, String::new()) };
                    choice.foresight = Colours::new(Arc::new(cosets)).with_fan().foresight();
                }
                choices.push(choice);
            }
        }
        let greatest_radius = usize::from(SolutionTable::greatest_radius(&moves));
        Self {
            growth: Growth::surveyed(&moves, &Tokens::new(&moves, colours, &pairs, &keeping)),
            digits: from.digits_to(to).max(looks.least_digits_of_looks()),
            slack: slack(from, to),
            branching: from.branching,
            is_last: to.stage.is_solved,
            views: views(subgroups, &moves, from, to),
            census: moves.census(kept).take(1 + greatest_radius).collect(),
            moves,
            pairs,
            tracks_pieces,
            choices,
        }
    }

    /// The best tables in about so many bytes. Until the whole chain is known, it assumes that results need
    /// sifting, and that this phase gets as much work as any other.
    pub fn tuned(&self, most_bytes: u64) -> Sizing {
        let bytes = worthwhile_bytes(self.digits, most_bytes);
        let tuned = self.choices.iter().map(|&choice| self.with_keys(choice, bytes));
        let best = tuned.min_by_key(|sizing| rounded(sizing.forecast.hardness));
        best.expect("there are always plain keys")
    }

    /// The same for ever fewer bytes, down to next to none.
    pub fn sizings(&self, most_bytes: u64) -> Vec<Sizing> {
        let most = worthwhile_bytes(self.digits, most_bytes) as u64;
        let sizes = successors(Some(most), |&bytes| (bytes > 0).then_some(bytes * 3 / 4));
        let mut sizings = Vec::from_iter(sizes.map(|bytes| self.tuned(bytes)));
        sizings.dedup_by_key(|sizing| sizing.bytes);
        sizings
    }

    fn with_keys(&self, choice: KeyChoice, bytes: f64) -> Sizing {
        let (cosets, visible) = (10_f64.powf(self.digits), 10_f64.powf(self.digits - self.slack));
        let most_solutions =
            (SOLUTIONS_SHARE * bytes / BYTES_PER_SOLUTION).min(MOST_SOLUTIONS).min(2.0 * cosets);
        let (mut solution_radius, mut solutions) = (0, 1.0);
        for (radius, &count) in (1..).zip(&self.census[1..]) {
            if solutions + count > most_solutions {
                break;
            }
            (solution_radius, solutions) = (radius, solutions + count);
        }

        let solution_bytes = SolutionTable::bytes(solutions as usize);
        let mut left = bytes - solution_bytes as f64;
        let (mut pruning, mut horizon) = (Vec::new(), solution_radius);
        while horizon < FARTHEST && horizon >= choice.foresight {
            let filled = horizon + 1 - choice.foresight;
            let keys = self.growth.within(filled) / choice.images as f64;
            if self.growth.within(horizon + 1) > MOST_HELD * visible
                || LEAST_BYTES_PER_KEY * keys > left
                || self.walked(filled) * choice.work / choice.images as f64
                    > WALKED_PER_BYTE * bytes
            {
                break;
            }
            let size = (BYTES_PER_KEY * keys).min(left);
            pruning.push(two_figures(size / 1024.0).max(1.0) as u32);
            (left, horizon) = (left - size, horizon + 1);
        }

        let pruning_bytes: u64 = pruning.iter().map(|&kibibytes| u64::from(kibibytes) << 10).sum();
        let headers = (HEADER_BYTES * (1 + pruning.len())) as u64;
        let forecast = self.forecast(horizon, choice.work);
        let look_ups = 10_f64.powf(forecast.hardness);
        let tuning = Tuning {
            cosets: two_figures(cosets).max(1.0),
            sifts: true,
            tracks_pieces: self.tracks_pieces,
            most_images: choice.images,
            solution_radius,
            pruning,
            width: 1.0 / two_figures(look_ups),
            look_ups: Some(two_figures(look_ups / choice.work)),
        };
        Sizing { tuning, forecast, bytes: solution_bytes + pruning_bytes + headers }
    }

    /// About how many sequences it takes to fill a table of this radius. The first few levels are walked
    /// without repeats, and the rest without turns that move no piece that matters.
    fn walked(&self, radius: u8) -> f64 {
        let counted = radius.min(self.growth.last_counted());
        let rate = (self.growth.rate() * 10_f64.powf(self.branching)).sqrt();
        self.growth.within(counted) * rate.powi((radius - counted).into())
    }

    /// Near the goal, turns that miss the pieces that matter make positions multiply more slowly than
    /// they do far from it. Counting sequences errs the other way, so this takes the mean of the two.
    /// Cosets that share a key count twice, since such a subgroup also has many sequences with one effect.
    fn forecast(&self, horizon: u8, work_per_look_up: f64) -> Forecast {
        let &Self { digits, branching, slack, ref growth, .. } = self;
        let held = growth.within(horizon).log10().min(digits - slack);
        let measured = growth.depth_of(10_f64.powf(digits - slack) / 2.0) + slack / branching;
        let mean_branching =
            if growth.is_whole() { branching } else { (branching + growth.rate().log10()) / 2.0 };
        let look_ups = (digits - held) * branching / mean_branching + work_per_look_up.log10();
        Forecast {
            length: (digits / branching + measured) / 2.0 - self.views.log10() / branching,
            hardness: hardness(look_ups, 2.0 * slack),
            is_last: self.is_last,
        }
    }

    /// Whether some positions that its keys take for the goal are outside the subgroup.
    pub fn needs_sifting(&self, all: &MoveSet, to: &Measured) -> bool {
        let (layout, stage) = (&all.model.layout, &to.stage);
        let group = Group::probable(layout, &stage.colours, &self.moves.generators());
        let target = all.within(&stage.strides);
        let parts = Vec::from_iter(target.generators().into_iter().map(|it| stage.named_part(it)));
        let subgroup = Group::probable(layout, &stage.colours, &Vec::from_iter(&parts));
        let mut random = generator(0);
        let is_inside = |_| {
            // Two members that look alike differ by one that shows the goal's colours.
            let member = group.random(&mut random);
            let Way::By(other) = group.naming(&stage.colours.then(&member)) else { return false };
            subgroup.contains(&stage.named_part(&member.then(&other.inverse())))
        };
        !self.pairs.is_empty() || !(0..SAMPLES).all(is_inside)
    }
}

/// How many views the phase will take of each candidate.
fn views(subgroups: &Subgroups<'_>, moves: &MoveSet, from: &Measured, to: &Measured) -> f64 {
    if to.stage.is_solved {
        return 1.0;
    }
    let symmetries = subgroups.symmetries.iter().filter(|by| by.keeps(moves));
    let goals = HashSet::<_>::from_iter(symmetries.map(|by| to.stage.seen_by(moves, by)));
    goals.len() as f64 * if from.stage.is_group && moves.is_reversible() { 2.0 } else { 1.0 }
}

/// log₁₀ of how many cosets share a key.
fn slack(from: &Measured, to: &Measured) -> f64 {
    (to.slack - from.slack).max(0.0)
}

fn worthwhile_bytes(digits: f64, most: u64) -> f64 {
    let cosets = 10_f64.powf(digits);
    (BYTES_PER_ROOT * cosets.sqrt()).min(MOST_BYTES_PER_COSET * cosets).min(most as f64).max(1.0)
}

fn hardness(digits_of_look_ups: f64, slack: f64) -> f64 {
    let sifting = if slack > 0.01 { SIFT_WORK * 10_f64.powf(slack) } else { 0.0 };
    (10_f64.powf(digits_of_look_ups) + RESULT_WORK + sifting).log10()
}

/// Rounds to two significant figures. Machines may differ in the last bits of a power, and a plan must not.
pub fn two_figures(number: f64) -> f64 {
    format!("{number:.1e}").parse().expect("a number was just printed")
}

/// Rounds a logarithm, for the same reason.
pub fn rounded(digits: f64) -> i64 {
    (digits * 1e4).round() as i64
}
