//! Builds the table of what every 3-cycle of one shape of orbit costs. The search starts from the shape's
//! commutators, and wraps them in ever more setups.
//!
//! An entry is a cost, in two bytes. A *table of triples* has an entry for any three stickers. An orbit that
//! is too large for that gets a *table of pairs*, whose entry for two stickers is the cheapest cycle that has
//! both, whatever its third. Any cycle can be made from a few of those, usually three.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Cycle, VERSION,
    shape::{Letter, Shape},
};
use crate::{
    base::Cancelled,
    model::Arrangement,
    prune::{family_name, table_name},
    store::{Meter, Recipe},
};

/// A table of triples is built only if its entries times its setups are at most this, which takes a second
/// or two, and if the orbit has at most this many stickers.
const MOST_TRIPLE_WORK: usize = 600_000_000;
const MOST_TRIPLE_STICKERS: usize = 256;
/// An orbit with more turns than this uses only some amounts of each face as setups.
const MOST_SETUPS: usize = 256;
/// With this few stickers, reaching every pair does not prove that every triple can be reached.
const FEW_STICKERS: usize = 64;

/// How to build the table for one shape of orbit.
#[derive(Clone)]
pub struct CycleRecipe {
    pub(super) shape: Arc<Shape>,
    /// Whether it is a table of triples, and not of pairs.
    pub(super) has_triples: bool,
    /// The turns that may be setups, each with the cost of making it and undoing it.
    pub(super) setups: Vec<(Letter, u16)>,
}

impl CycleRecipe {
    /// A table of pairs, which every shape can afford.
    pub(super) fn of_pairs(shape: Shape) -> Self {
        let model = &*shape.moves.model;
        let mut setups = Vec::new();
        for amounts in shape.turns.chunk_by(|a, b| a.face == b.face) {
            for &turn in amounts {
                let steps = model.signed_steps(turn).unsigned_abs() / u32::from(amounts[0].amount);
                let is_listed = shape.moves.get(turn).is_some_and(|each| each.is_listed());
                if (is_listed || turn == amounts[0])
                    && (shape.turns.len() <= MOST_SETUPS || steps.is_power_of_two())
                {
                    let cost = shape.cost(&[turn, model.inverse(turn)]);
                    setups.push((shape.letter(turn), cost.min(u16::MAX.into()) as u16));
                }
            }
        }
        Self { shape: shape.into(), has_triples: false, setups }
    }

    /// A table of triples for the same shape, which gives shorter cycles. `None` if it would take too long to fill.
    pub(super) fn of_triples(&self) -> Option<Self> {
        let size = self.shape.size();
        (size <= MOST_TRIPLE_STICKERS && size.pow(3) <= MOST_TRIPLE_WORK / self.setups.len())
            .then(|| Self { has_triples: true, ..self.clone() })
    }

    /// Whether setups can turn one of a shape's commutators into every 3-cycle of the orbit. On a large orbit
    /// it checks only pairs: a group that has one 3-cycle, and can take any two points to any two others,
    /// has all 3-cycles.
    pub(super) fn is_complete(mut shape: Shape) -> bool {
        shape.commutators.truncate(1);
        let (size, twists) = (shape.size(), usize::from(shape.orbit.twists));
        let mut recipe = Self { has_triples: size <= FEW_STICKERS, ..Self::of_pairs(shape) };
        let turns = &recipe.shape.turns;
        recipe.setups.dedup_by_key(|(letter, _)| turns[usize::from(*letter)].face);
        recipe.setups.iter_mut().for_each(|(_, cost)| *cost = 1);
        let mut costs = vec![0; recipe.entries()];
        // Each sticker of a cycle must be on another piece than those before it.
        let thirds = if recipe.has_triples { size - 2 * twists } else { 1 };
        recipe.search(&mut costs, &Meter::default()).is_ok()
            && costs.iter().filter(|&&cost| cost > 0).count() == size * (size - twists) * thirds
    }

    fn entries(&self) -> usize {
        self.shape.size().pow(if self.has_triples { 3 } else { 2 })
    }

    #[inline(always)]
    pub(super) fn index(&self, cycle: Cycle) -> usize {
        let (size, [a, b, c]) = (self.shape.size(), cycle.map(usize::from));
        if self.has_triples { (a * size + b) * size + c } else { a * size + b }
    }

    /// Fills in the costs by Dijkstra's algorithm. A cost of 0 means that the cycle has not been reached.
    fn search(&self, costs: &mut [u16], meter: &Meter) -> Result<(), Cancelled> {
        let mut open = BTreeMap::<u16, Vec<Cycle>>::new();
        let reach = |costs: &mut [u16], open: &mut Vec<Cycle>, [a, b, c]: Cycle, cost: u16| {
            let known = costs[self.index([a, b, c])];
            if known == 0 || cost < known {
                costs[self.index([a, b, c])] = cost;
                if self.has_triples {
                    (costs[self.index([b, c, a])], costs[self.index([c, a, b])]) = (cost, cost);
                }
                open.push([a, b, c]);
            }
        };
        for word in self.shape.words() {
            let cost = word.cost.min(u16::MAX.into()) as u16;
            for cycle in self.shape.spellings(word.cycle) {
                reach(costs, open.entry(cost).or_default(), cycle, cost);
            }
        }
        // The share of the whole table that one cycle fills, for the progress meter.
        let share = if self.has_triples { 3.0 } else { 1.0 } / costs.len() as f64;
        while let Some((cost, mut cycles)) = open.pop_first() {
            cycles.retain(|&cycle| costs[self.index(cycle)] == cost);
            if cycles.is_empty() {
                continue;
            }
            for &(setup, setup_cost) in &self.setups {
                let Some(total) = cost.checked_add(setup_cost) else { continue };
                let reached = open.entry(total).or_default();
                for &cycle in &cycles {
                    reach(costs, reached, self.shape.set_up(cycle, setup), total);
                }
                meter.advance(share * cycles.len() as f64 / self.setups.len() as f64)?;
            }
        }
        Ok(())
    }
}

impl Recipe for CycleRecipe {
    fn name(&self) -> String {
        table_name(&family_name(&self.shape.moves.model), &self.identity()) + "-cycles"
    }

    fn identity(&self) -> Vec<u64> {
        let Shape { moves, orbit, commutators, .. } = &*self.shape;
        let [stickers, letters] = [&orbit.stickers, &commutators.concat()]
            .map(|numbers| Arrangement::from_iter(numbers.iter().copied()).key());
        [moves.fingerprint(), vec![stickers, letters, self.has_triples.into(), VERSION]].concat()
    }

    fn bytes(&self) -> u64 {
        2 * self.entries() as u64
    }

    fn scratch_bytes(&self) -> u64 {
        (size_of::<Cycle>() * self.entries()) as u64
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        self.search(bytemuck::cast_slice_mut(entries), meter).map(|()| Vec::new())
    }
}
