//! Chooses a chain of subgroups, from the moves alone, and sizes the tables of its phases.
//!
//! The [general engine](super::general) asks for it when a puzzle is too large for a complete table.
//!
//! It climbs from the solved puzzle, adding one move or one more amount of a move at a time, and widens
//! only the most promising few subgroups of each size. The cheapest way down through all that it has
//! met is then the plan. A subgroup that no phases lead down from is left to the stored sequences.
//!
//! Counting sequences flatters a puzzle on which many of them do the same. So the phases of the cheapest
//! way are surveyed and priced again, until that way has none but surveyed ones. Its tables have a price
//! too, which rises until they fit.
//!
//! For a puzzle that contains the cube or the megaminx, it [writes a plan](written) that ends there instead.

mod forecast;
mod prices;
mod record;
mod subgroups;
#[cfg(test)]
mod tests;
mod written;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    iter,
    ops::RangeInclusive,
};

use forecast::{Forecast, Sizing, Survey, rounded};
use prices::{STORED_COST, byte_prices, cheapest_sizing, is_feasible, price};
pub use record::{Brief, Record};
use subgroups::{Measured, Subgroups};
pub use written::ReductionBrief;

use crate::{base::Cancelled, model::Strides, store::Meter};

/// No phases could take a useful bite out of a puzzle whose number of positions has more digits.
pub const MOST_DIGITS: f64 = 110.0;
/// A phase that ends at a smaller subgroup might as well end at the solved puzzle. If it is the first, it
/// is then an optimal search.
const LEAST_DIGITS: f64 = 2.0;
/// How many subgroups are looked at. Each takes time as the cube of the stickers.
const WORK: u64 = 1_900_000_000;
const SUBGROUPS: RangeInclusive<usize> = 200..=5_000;
/// Subgroups compete with those whose sizes lie in the same one of so many bands.
const BANDS: usize = 20;

/// Until a phase is surveyed, it is taken to get this part of all the bytes.
const PHASE_SHARE: f64 = 0.4;
/// The most phases that are surveyed. Each takes some milliseconds.
const MOST_SURVEYS: usize = 300;

struct Known {
    group: Measured,
    kind: Kind,
    /// The expected cost from it to the solved puzzle, and the next subgroup on that way.
    cost: f64,
    next: Option<usize>,
}

/// Subgroups that are alike in these are nearly always each other's images under a symmetry.
type Kind = [i64; 4];

fn kind(group: &Measured) -> Kind {
    [group.size, group.looks, group.slack, group.branching].map(rounded)
}

struct Planner<'a> {
    subgroups: &'a Subgroups<'a>,
    /// For the tables of all phases, and of one.
    most_bytes: u64,
    phase_bytes: u64,
    /// The first is the solved puzzle.
    known: Vec<Known>,
    /// By the kinds of a phase's two ends, its tables that are large enough.
    surveyed: HashMap<[Kind; 2], Vec<Sizing>>,
}

/// A subgroup, and those that one phase may reach from it, each with its price by counting.
type Ways = (usize, Vec<(usize, f64)>);

impl<'a> Planner<'a> {
    fn new(subgroups: &'a Subgroups<'a>, most_bytes: u64, phase_bytes: u64) -> Self {
        let group = subgroups.measured(&vec![0; subgroups.moves.model.moves.len()]);
        Self {
            subgroups,
            most_bytes,
            phase_bytes,
            surveyed: HashMap::new(),
            known: vec![Known { kind: kind(&group), group, cost: 0.0, next: None }],
        }
    }

    /// The whole group, and then the subgroups at which the phases end.
    fn chain(mut self, meter: &Meter) -> Result<Vec<Measured>, Cancelled> {
        let top = self.subgroups.measured(&self.subgroups.moves.strides());
        if top.looks > MOST_DIGITS || top.stage.is_solved {
            return Ok(vec![top]);
        }
        self.explore(&top, meter)?;
        self.known.push(Known { kind: kind(&top), group: top, cost: 0.0, next: None });
        let mut by_size = Vec::from_iter(1..self.known.len());
        let turns = |index: &usize| {
            self.subgroups.moves.within(&self.known[*index].group.stage.strides).moves().len()
        };
        by_size.sort_by_cached_key(turns);
        let ways = Vec::from_iter(by_size.iter().map(|&at| (at, self.ways(&self.known[at].group))));
        let mut way = Vec::new();
        for byte_price in byte_prices() {
            way = self.cheapest_way(&ways, byte_price, meter)?;
            let sizings = way.array_windows().map(|&ends| &self.surveyed[&self.kinds(ends)]);
            let bytes = sizings.map(|sizings| cheapest_sizing(sizings, byte_price).0.bytes);
            if bytes.sum::<u64>() <= self.most_bytes {
                break;
            }
        }
        Ok(way.iter().map(|&at| self.known[at].group.clone()).collect())
    }

    /// The cheapest way down from the last known subgroup that has none but surveyed phases. The `ways`
    /// are listed from the smallest subgroup up.
    fn cheapest_way(
        &mut self,
        ways: &[Ways],
        byte_price: f64,
        meter: &Meter,
    ) -> Result<Vec<usize>, Cancelled> {
        loop {
            let may_survey = self.surveyed.len() < MOST_SURVEYS.min(self.most_subgroups() / 8);
            for (from, ways) in ways {
                let prices = ways.iter().filter_map(|&(to, counted)| {
                    match self.surveyed.get(&self.kinds([*from, to])) {
                        Some(sizings) if sizings.is_empty() => None,
                        Some(sizings) => Some((to, cheapest_sizing(sizings, byte_price).1)),
                        None => may_survey.then_some((to, counted)),
                    }
                });
                (self.known[*from].cost, self.known[*from].next) =
                    self.cheapest(&self.known[*from].group, prices);
            }
            let way = iter::successors(Some(self.known.len() - 1), |&at| self.known[at].next);
            let (way, before) = (Vec::from_iter(way), self.surveyed.len());
            for &ends in way.array_windows() {
                if !self.surveyed.contains_key(&self.kinds(ends)) {
                    self.surveyed.insert(self.kinds(ends), self.survey(ends));
                    meter.advance(0.0)?;
                }
            }
            if self.surveyed.len() == before {
                return Ok(way);
            }
        }
    }

    fn most_subgroups(&self) -> usize {
        let stickers = self.subgroups.moves.model.layout.stickers() as u64;
        ((WORK / stickers.pow(3)) as usize).clamp(*SUBGROUPS.start(), *SUBGROUPS.end())
    }

    fn kinds(&self, ends: [usize; 2]) -> [Kind; 2] {
        ends.map(|index| self.known[index].kind)
    }

    fn survey(&self, ends: [usize; 2]) -> Vec<Sizing> {
        let [from, to] = ends.map(|index| &self.known[index].group);
        let mut sizings = Survey::new(self.subgroups, from, to).sizings(self.phase_bytes);
        sizings.retain(|sizing| is_feasible(sizing.forecast));
        sizings
    }

    fn explore(&mut self, top: &Measured, meter: &Meter) -> Result<(), Cancelled> {
        let allowance = self.most_subgroups() / BANDS;
        let band = |group: &Measured| (group.looks / (top.looks + 1e-3) * BANDS as f64) as usize;
        let mut open = BTreeMap::from([(0, vec![0])]);
        let (mut tried, mut met, mut widened) = (HashSet::new(), HashSet::new(), HashSet::new());
        let mut spent = [0; BANDS];
        while let Some((at, mut waiting)) = open.pop_first() {
            // What a band leaves of its allowance goes to the next.
            let is_spent = spent.iter().sum::<usize>() > allowance * (at + 1) && spent[at] > 0;
            let score = |&index: &usize| {
                let Known { group, cost, .. } = &self.known[index];
                -rounded(cost - 1.3 * group.looks / top.branching)
            };
            waiting.sort_by_key(score);
            let Some(index) = waiting.pop().filter(|_| !is_spent || open.is_empty()) else {
                continue;
            };
            open.insert(at, waiting);
            open.retain(|_, waiting| !waiting.is_empty());
            let group = &self.known[index].group;
            if !widened.insert(self.known[index].kind) {
                continue;
            }
            for strides in self
                .wider(&group.stage.strides)
                .into_iter()
                .filter(|each| tried.insert(each.clone()))
            {
                let group = self.subgroups.measured(&strides);
                spent[at] += 1;
                if top.is_above(&group)
                    && !group.stage.is_solved
                    && met.insert(group.stage.strides.clone())
                {
                    let (cost, next) = self.cheapest(&group, self.ways(&group).into_iter());
                    open.entry(band(&group).min(BANDS - 1)).or_default().push(self.known.len());
                    self.known.push(Known { kind: kind(&group), group, cost, next });
                }
                meter.advance(1.0 / (allowance * BANDS).max(1) as f64)?;
            }
        }
        Ok(())
    }

    /// Each way to let one move turn by more amounts.
    fn wider(&self, strides: &Strides) -> Vec<Strides> {
        let (moves, mut wider) = (self.subgroups.moves, Vec::new());
        for choice in moves.moves().iter().filter(|choice| choice.is_listed()) {
            let (face, amount) = (usize::from(choice.turn.face), choice.turn.amount);
            let present = if strides[face] == 0 {
                moves.model.named(choice.turn).order()
            } else {
                strides[face]
            };
            if amount < present && present.is_multiple_of(amount) {
                let mut strides = strides.clone();
                strides[face] = amount;
                wider.push(strides);
            }
        }
        wider
    }

    /// The known subgroups that one phase may reach, each with its price by counting.
    fn ways(&self, from: &Measured) -> Vec<(usize, f64)> {
        let bytes = self.phase_bytes.min((PHASE_SHARE * self.most_bytes as f64) as u64);
        let way = |(index, Known { group: to, .. }): (usize, &Known)| {
            if !from.is_above(to) || (index > 0 && to.looks < LEAST_DIGITS) {
                return None;
            }
            let forecast = Forecast::counted(from, to, bytes);
            is_feasible(forecast).then(|| (index, price(forecast)))
        };
        self.known.iter().enumerate().filter_map(way).collect()
    }

    /// The least cost to the solved puzzle, by one of these ways or by stored sequences.
    fn cheapest(
        &self,
        from: &Measured,
        ways: impl Iterator<Item = (usize, f64)>,
    ) -> (f64, Option<usize>) {
        let stored = STORED_COST * (from.looks + 1.0);
        let phases = ways.map(|(to, price)| (price + self.known[to].cost, Some(to)));
        phases.fold((stored, None), |best, way| std::cmp::min_by_key(best, way, |it| rounded(it.0)))
    }
}
