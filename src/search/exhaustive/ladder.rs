//! The tables that an exhaustive search may use, from the smallest to the largest.

use std::sync::Arc;

use super::probe::{Endings, Lookups, Prober, Root};
use crate::{
    model::{Arrangement, Automorphism, Faces, MoveSet, Packed, Reduction, Wide},
    prune::{
        hashed::{Colours, Cosets, PruningTable, Sample, SolutionTable, TokenKeys, Tokens},
        table_name,
    },
    search::driver::Halt,
    store::{Recipe, Table, file_bytes},
};

/// Beyond this many stored solutions, pruning tables see as far for a tenth of the memory.
const MOST_STORED: f64 = 1.3e6;
/// With this much room for each key, a pruning table lets about one stranger in fifty through.
const BYTES_PER_KEY: f64 = 1.25;
/// A pruning table that holds more than this share of all looks turns too few away.
const MOST_HELD: f64 = 0.25;
/// The most images under symmetry that share a key. Each takes a hash of its own.
const MOST_IMAGES: usize = 6;
const FARTHEST_HORIZON: u8 = 100;
/// No search gets as far as a cost that this many sequences have.
const COUNTLESS: f64 = 1e18;
/// The work of storing one solution. The unit of work is one hash and its look-up, a few nanoseconds.
const WORK_TO_STORE: f64 = 8.0;

/// One table for each *horizon*: the cost within which the search sees the goal. The first are
/// solution tables, each of which replaces the one before. The rest are pruning tables, which add
/// to all before them.
pub struct Ladder {
    /// The search plays only what its goal can see.
    reduction: Reduction,
    prober: Box<dyn Prober>,
    /// How many positions share a pruning key, and so how many hashes one takes.
    images: usize,
    /// See [`Cosets::skips_idle_turns`].
    pub(super) skips_idle_turns: bool,
    /// How many sequences cost at most 0, 1, 2…, until they end or are countless.
    within: Vec<f64>,
    /// The horizon of the largest solution table.
    radius: u8,
    /// How many keys each pruning table holds.
    keys: Vec<f64>,
    sample: Sample,
}

impl Ladder {
    /// All its tables together fit in `most_bytes`, and their names begin with the `family`. `looks` is
    /// how many positions the goal's colours tell apart.
    pub fn new(
        moves: &MoveSet,
        colours: &Arrangement,
        family: &str,
        looks: f64,
        most_bytes: u64,
    ) -> Self {
        let reduction = Reduction::new(moves, colours);
        let (prober, images, skips_idle_turns) = choose_keys(&reduction.moves, family);
        let mut within: Vec<f64> = Vec::new();
        for count in moves.census(Faces::NONE) {
            within.push(within.last().unwrap_or(&0.0) + count);
            if count > COUNTLESS {
                break;
            }
        }
        let farthest = (within.len() - 1).min(FARTHEST_HORIZON.into()) as u8;
        let sample = prober.sample(farthest);
        let mut ladder = Self {
            reduction,
            prober,
            images,
            skips_idle_turns,
            within,
            radius: 0,
            keys: Vec::new(),
            sample,
        };

        let mut bytes = 0;
        for radius in 1..=farthest.min(SolutionTable::greatest_radius(moves)) {
            if ladder.within(radius) > MOST_STORED {
                break;
            }
            let more = file_bytes(&[&*ladder.prober.solution_recipe(radius)]);
            if bytes + more > most_bytes / 2 {
                break;
            }
            (ladder.radius, bytes) = (radius, bytes + more);
        }
        for horizon in ladder.radius + 1..=farthest {
            let solutions =
                ladder.sample.solutions_within(horizon).unwrap_or(ladder.within(horizon));
            ladder.keys.push(solutions / images as f64);
            bytes += file_bytes(&[&*ladder.recipe(horizon)]);
            if bytes > most_bytes
                || solutions > MOST_HELD * looks
                || ladder.kibibytes(horizon) == u32::MAX
            {
                ladder.keys.pop();
                break;
            }
        }
        ladder
    }

    /// Its moves, on the smaller puzzle that it plays.
    pub(super) fn moves(&self) -> &MoveSet {
        &self.reduction.moves
    }

    /// A position of that puzzle which looks so, unless it is plain that no moves can solve one.
    pub(super) fn position(&self, look: &Arrangement) -> Option<Arrangement> {
        self.reduction.position(look)
    }

    /// The farthest horizon.
    pub fn top(&self) -> u8 {
        self.radius + self.keys.len() as u8
    }

    /// Whether any sequence costs this much or more.
    pub fn goes_as_far_as(&self, cost: u32) -> bool {
        let has_no_end = self.within(u8::MAX) > COUNTLESS;
        cost < u8::MAX.into() && (has_no_end || (cost as usize) < self.within.len())
    }

    /// How many sequences cost at most that much.
    pub fn within(&self, cost: u8) -> f64 {
        self.within[usize::from(cost).min(self.within.len() - 1)]
    }

    /// The greatest cost within which there are no more sequences than that.
    pub fn depth_within(&self, sequences: f64) -> u8 {
        (self.within.partition_point(|&within| within <= sequences) - 1) as u8
    }

    /// The tables that a search with this horizon reads, by their own horizons.
    pub fn horizons(&self, horizon: u8) -> impl Iterator<Item = u8> + use<> {
        horizon.min(self.radius)..=horizon
    }

    pub fn recipe(&self, horizon: u8) -> Box<dyn Recipe> {
        if horizon <= self.radius {
            self.prober.solution_recipe(horizon)
        } else {
            self.prober.pruning_recipe(horizon, self.kibibytes(horizon))
        }
    }

    /// The tables of all the [horizons](Self::horizons) of this one, put to use.
    pub fn open(self: &Arc<Self>, horizon: u8, tables: Vec<Table>) -> Tables {
        Tables { ladder: self.clone(), radius: horizon.min(self.radius), horizon, tables }
    }

    pub(super) fn work_to_build(&self, horizon: u8) -> f64 {
        match horizon.checked_sub(self.radius + 1) {
            Some(index) => self.keys[usize::from(index)] * self.work_to_probe(horizon),
            None => self.within(horizon) * WORK_TO_STORE,
        }
    }

    /// The work of finding one start's solutions of one cost.
    pub(super) fn work_to_sweep(&self, horizon: u8, cost: u8) -> f64 {
        self.within(cost.saturating_sub(horizon)) * self.work_to_probe(horizon)
    }

    /// Whether a pruning table holds what a few samples say that it must. A solution table is small
    /// enough to check whole, and never passes.
    pub(super) fn passes_spot_check(&self, horizon: u8, table: &Table) -> bool {
        horizon > self.radius && self.sample.is_known_to(PruningTable::new(table.bytes()), horizon)
    }

    fn work_to_probe(&self, horizon: u8) -> f64 {
        if horizon > self.radius { self.images as f64 } else { 1.0 }
    }

    fn kibibytes(&self, horizon: u8) -> u32 {
        (self.keys[usize::from(horizon - self.radius - 1)] * BYTES_PER_KEY / 1024.0).ceil() as u32
    }
}

/// The keys for a puzzle whose goal is to be solved, how many images share one, and whether to look for
/// idle turns.
fn choose_keys(moves: &MoveSet, family: &str) -> (Box<dyn Prober>, usize, bool) {
    let (model, name) = (&moves.model, table_name(family, &moves.fingerprint()));
    let Some(form) = Packed::new(model) else {
        let cosets =
            Arc::new(Cosets::new(&Arc::new(Wide(model.clone())), moves, &model.colours, name));
        let (skips_idle_turns, tokens) =
            (cosets.skips_idle_turns, Tokens::new(moves, &model.colours, &[], &[]));
        return (Box::new(Arc::new(TokenKeys { cosets, tokens })), 1, skips_idle_turns);
    };
    let mut cosets = Cosets::new(&Arc::new(form), moves, &model.colours, name);
    // With many faces, positions multiply so fast that symmetry seldom buys a further radius.
    if moves.moves().iter().all(|each| !each.commuting.meets(moves.faces())) {
        let all = Automorphism::all(moves);
        cosets.symmetries = Automorphism::subgroup(model, &Vec::from_iter(&all[1..]), MOST_IMAGES);
    }
    let (images, skips_idle_turns) = (cosets.images(), cosets.skips_idle_turns);
    (Box::new(Arc::new(Colours::new(cosets.into()))), images, skips_idle_turns)
}

/// The open tables of one horizon.
pub struct Tables {
    pub ladder: Arc<Ladder>,
    /// Solutions up to this cost are stored whole.
    pub(super) radius: u8,
    pub(super) horizon: u8,
    pub(super) tables: Vec<Table>,
}

impl Tables {
    /// All the ways to finish one opening.
    pub(super) fn probe(&self, root: &Root, skips_idle_turns: bool) -> Result<Endings, Halt> {
        let Self { ladder, radius, tables, .. } = self;
        let lookups = Lookups {
            moves: ladder.moves(),
            radius: *radius,
            solutions: SolutionTable::new(tables[0].bytes()),
            pruning: tables[1..].iter().map(|table| PruningTable::new(table.bytes())).collect(),
            skips_idle_turns,
        };
        ladder.prober.probe(&lookups, root)
    }
}
