//! The way from one subgroup to the next: its table, and what a search of it is expected to cost.

use std::sync::Arc;

use super::stage::Stage;
use crate::{
    model::{Moves, Structure, Subgroup},
    prune::defined::{FilterRecipe, Growth, Tokens},
};

/// A table may have this many bytes for each in the square root of the cosets, where building and
/// searching would take equally long. It is built once, and searched very often.
const GENEROSITY: f64 = 1500.0;
/// A table that falls short of its radius is of little use, so it gets this many times what a
/// forecast says it needs.
const MARGIN: f64 = 3.0;
/// A table ends at a whole radius, so it usually holds one position for about this many bytes.
const BYTES_PER_POSITION: f64 = 6.0;
/// The work of playing a result, only to find that it looks right and is not in the subgroup.
const WORK_TO_REJECT: f64 = 500.0;

/// What a phase is expected to cost.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub length: f64,
    /// The work of one result, in digits.
    pub hardness: f64,
}

impl Forecast {
    /// By counting sequences alone, as though no two of them did the same.
    pub fn counted(from: &Stage, to: &Stage, most_bytes: u64) -> Self {
        let digits = (from.size - to.size).max(from.looks - to.looks).max(0.0);
        let held = worthwhile_bytes(digits, most_bytes) / BYTES_PER_POSITION;
        let hardness = hardness(digits - held.log10(), slack(from, to));
        Self { length: digits / from.reach, hardness }
    }
}

pub struct Leg {
    pub recipe: FilterRecipe,
    /// The moves that are left after it.
    pub target: Moves,
    /// Whether it ends at the solved puzzle.
    pub is_last: bool,
    /// The logarithm of its cosets.
    pub digits: f64,
    /// These two are those of the stage that it starts from.
    pub is_group: bool,
    pub reach: f64,
    slack: f64,
    growth: Growth,
}

impl Leg {
    /// It has no table until it is [fitted](Self::fit).
    pub fn new(all: &Moves, from: &Stage, to: &Stage) -> Self {
        let (moves, target) = (Arc::new(all.within(&from.strides)), all.within(&to.strides));
        let (layout, keeping) = (&all.model.layout, target.generators());
        let body_of = &to.structure.body_of;
        let is_bonded = |sticker| {
            let own = body_of[layout.place_of(sticker)];
            body_of.iter().filter(|&&body| body == own).count() > 1
        };
        let bonds = Structure::new(layout, &keeping, is_bonded, Some(&from.structure)).bonds;
        let tokens = Arc::new(Tokens::new(&moves, &to.colours, &bonds, &keeping));
        let looks = Subgroup::probable(layout, &to.colours, &moves.generators());
        Self {
            growth: Growth::surveyed(&moves, &tokens),
            recipe: FilterRecipe { moves, tokens, kibibytes: 0 },
            target,
            is_last: to.is_solved,
            digits: from.digits_to(to).max(looks.least_digits_of_looks()),
            is_group: from.is_group,
            reach: from.reach,
            slack: slack(from, to),
        }
    }

    /// Gives it a table of no more than about so many bytes.
    pub fn fit(&mut self, most_bytes: u64) {
        let room = worthwhile_bytes(self.digits, most_bytes);
        let needed = self.growth.keys(self.growth.radius(room));
        self.recipe.kibibytes = (room.min(MARGIN * needed) as u64 >> 10) + 1;
    }

    /// Near the goal, turns that miss the tokens make positions multiply more slowly than they do far
    /// from it. Counting sequences errs the other way, so this takes the mean of the two. Slack counts twice,
    /// since a subgroup that has much has many sequences that do the same.
    pub fn forecast(&self) -> Forecast {
        let Self { digits, reach, slack, growth, .. } = self;
        let held = growth.within(growth.radius((self.recipe.kibibytes << 10) as f64)).log10();
        let measured = growth.depth_of(10_f64.powf(digits - slack) / 2.0) + slack / reach;
        let mean_reach = if growth.is_whole() { *reach } else { (reach + growth.reach()) / 2.0 };
        Forecast {
            length: (digits / reach + measured) / 2.0,
            hardness: hardness(
                (digits - held.min(digits - slack)) * reach / mean_reach,
                2.0 * slack,
            ),
        }
    }
}

/// The digits of the cosets that tokens cannot tell apart.
fn slack(from: &Stage, to: &Stage) -> f64 {
    (to.slack - from.slack).max(0.0)
}

fn worthwhile_bytes(digits: f64, most: u64) -> f64 {
    let cosets = 10_f64.powf(digits);
    (GENEROSITY * cosets.sqrt()).min(8.0 * cosets).min(most as f64).max(1.0)
}

fn hardness(digits_of_lookups: f64, slack: f64) -> f64 {
    (10_f64.powf(digits_of_lookups) + WORK_TO_REJECT * 10_f64.powf(slack)).log10()
}
