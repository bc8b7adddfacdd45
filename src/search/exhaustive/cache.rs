//! Builds a larger table only once the searches so far would have paid for it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use super::{Ladder, Tables};
use crate::store::{Check, Location, Progress, Settings, StoreError, Table};

/// A table that is kept is taken to serve this many runs like the one that builds it.
const REUSE: f64 = 4.0;
/// A table of up to this many solutions is quicker to build than to keep.
const MOST_IN_MEMORY: f64 = 10_000.0;
/// The work of opening a table's file, in the [`Ladder`]'s units.
const WORK_TO_OPEN: f64 = 50_000.0;
/// A table is read whole for damage once searches have done a unit of work for this many of its
/// bytes, when that adds about a tenth to their time. Until then it is spot-checked.
const BYTES_CHECKED_PER_WORK: f64 = 5.0;
/// The work that a slow machine does in a second, when it builds a table.
const WORK_PER_SECOND: f64 = 2e7;

/// The tables of a ladder that the searches have come to need.
pub struct TableCache {
    pub ladder: Arc<Ladder>,
    settings: Settings,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    /// How many starts have been swept at each cost.
    sweeps: BTreeMap<u8, f64>,
    /// For each radius, the work of getting its table.
    prices: Vec<f64>,
    /// By radius, with how closely each has been checked.
    open: BTreeMap<u8, (Table, Check)>,
    tables: Option<Arc<Tables>>,
}

impl TableCache {
    pub fn new(ladder: Ladder, settings: Settings) -> Self {
        Self { ladder: Arc::new(ladder), settings, usage: Mutex::default() }
    }

    /// The tables with which to sweep so many starts at this cost. None is built that would take longer
    /// than the time that is left.
    pub fn tables_for(
        &self,
        starts: usize,
        cost: u8,
        time_left: Option<Duration>,
    ) -> Result<Arc<Tables>, StoreError> {
        let ladder = &self.ladder;
        let usage = &mut *self.usage.lock().unwrap_or_else(PoisonError::into_inner);
        if usage.prices.is_empty() {
            usage.prices = self.prices();
        }
        *usage.sweeps.entry(cost).or_default() += starts as f64;
        let work = |horizon: u8| -> f64 {
            usage.sweeps.iter().map(|(&cost, n)| n * ladder.work_to_sweep(horizon, cost)).sum()
        };
        let price = |horizon: u8| -> f64 {
            let missing =
                ladder.horizons(horizon).filter(|radius| !usage.open.contains_key(radius));
            missing.map(|radius| usage.prices[usize::from(radius)]).sum()
        };
        let most = time_left.map_or(f64::INFINITY, |it| it.as_secs_f64() * WORK_PER_SECOND / REUSE);
        let lowest =
            usage.tables.as_ref().map_or(self.farthest_in_memory(), |tables| tables.horizon);
        let totals = (lowest..=ladder.top())
            .filter(|&horizon| price(horizon) <= most)
            .map(|horizon| (work(horizon) + price(horizon), horizon));
        let horizon = totals.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(lowest, |(_, best)| best);

        let checked_bytes = (work(horizon) * BYTES_CHECKED_PER_WORK) as usize;
        for radius in ladder.horizons(horizon) {
            let check = match usage.open.get(&radius) {
                None => Check::Header,
                Some((table, Check::Header)) if table.bytes().len() <= checked_bytes => {
                    Check::Entries
                }
                Some(_) => continue,
            };
            usage.open.insert(radius, self.load(radius, check)?);
            usage.tables = None;
        }
        let open = |radius| usage.open[&radius].0.clone();
        let tables =
            || Arc::new(ladder.open(horizon, ladder.horizons(horizon).map(open).collect()));
        Ok(usage.tables.get_or_insert_with(tables).clone())
    }

    /// The tables that are kept for the farthest horizon.
    pub fn kept_horizons(&self) -> impl Iterator<Item = u8> {
        self.ladder.horizons(self.ladder.top()).filter(|&radius| !self.is_in_memory(radius))
    }

    fn is_in_memory(&self, radius: u8) -> bool {
        self.ladder.within(radius) <= MOST_IN_MEMORY
    }

    /// The farthest horizon that needs no file.
    fn farthest_in_memory(&self) -> u8 {
        (0..=self.ladder.top()).take_while(|&radius| self.is_in_memory(radius)).last().unwrap_or(0)
    }

    fn prices(&self) -> Vec<f64> {
        let price = |radius| match self.settings.holds(&*self.ladder.recipe(radius)) {
            None => self.ladder.work_to_build(radius),
            Some(true) => WORK_TO_OPEN,
            Some(false) => WORK_TO_OPEN + self.ladder.work_to_build(radius) / REUSE,
        };
        (0..=self.ladder.top()).map(price).collect()
    }

    /// Damage would hide solutions without a sign, so no table is used unchecked.
    fn load(&self, radius: u8, check: Check) -> Result<(Table, Check), StoreError> {
        let mut settings = self.settings.clone();
        if self.is_in_memory(radius) {
            (settings.location, settings.progress) = (Location::Memory, Progress::default());
        }
        let table = settings.load(&[self.ladder.recipe(radius)], check)?.swap_remove(0);
        if check == Check::Entries || settings.location == Location::Memory {
            Ok((table, Check::Entries))
        } else if self.ladder.passes_spot_check(radius, &table) {
            Ok((table, Check::Header))
        } else {
            self.load(radius, Check::Entries)
        }
    }
}
