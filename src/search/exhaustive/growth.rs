//! Builds a larger table only once the searches so far would have paid for it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use super::{Ladder, Tables};
use crate::store::{Check, Location, Progress, Settings, StoreError, Table};

/// A table that is kept is taken to serve this many runs like the one that builds it.
const REUSE: f64 = 4.0;
/// A table of up to this many solutions is quicker to build than to keep.
const FLEETING: f64 = 10_000.0;
/// The work of opening a table's file, in the [`Ladder`]'s units.
const WORK_TO_OPEN: f64 = 50_000.0;
/// A table is read whole for damage once searches have done a unit of work for this many of its
/// bytes, when that adds about a tenth to their time. Until then it is spot-checked.
const BYTES_CHECKED_PER_WORK: f64 = 5.0;

/// A ladder, and how far up it the searches have come.
pub struct Growth {
    pub ladder: Arc<Ladder>,
    settings: Settings,
    climb: Mutex<Climb>,
}

#[derive(Default)]
struct Climb {
    /// How many starts have been swept at each cost.
    sweeps: BTreeMap<u8, f64>,
    /// For each rung, the work of getting its table.
    prices: Vec<f64>,
    /// By rung, with how closely each has been checked.
    open: BTreeMap<u8, (Table, Check)>,
    tables: Option<Arc<Tables>>,
}

impl Growth {
    pub fn new(ladder: Ladder, settings: Settings) -> Self {
        Self { ladder: Arc::new(ladder), settings, climb: Mutex::default() }
    }

    /// The tables with which to sweep so many starts at this cost.
    pub fn tables_for(&self, starts: usize, cost: u8) -> Result<Arc<Tables>, StoreError> {
        let ladder = &self.ladder;
        let climb = &mut *self.climb.lock().unwrap_or_else(PoisonError::into_inner);
        if climb.prices.is_empty() {
            climb.prices = self.prices();
        }
        *climb.sweeps.entry(cost).or_default() += starts as f64;
        let work = |horizon: u8| -> f64 {
            climb.sweeps.iter().map(|(&cost, n)| n * ladder.work_to_sweep(horizon, cost)).sum()
        };
        let total = |horizon: u8| {
            let missing = ladder.rungs(horizon).filter(|rung| !climb.open.contains_key(rung));
            work(horizon) + missing.map(|rung| climb.prices[usize::from(rung)]).sum::<f64>()
        };
        let lowest = climb.tables.as_ref().map_or(self.fleeting(), |tables| tables.horizon);
        let totals = (lowest..=ladder.top()).map(|horizon| (total(horizon), horizon));
        let horizon = totals.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(lowest, |(_, best)| best);

        let checked_bytes = (work(horizon) * BYTES_CHECKED_PER_WORK) as usize;
        for rung in ladder.rungs(horizon) {
            let check = match climb.open.get(&rung) {
                None => Check::Header,
                Some((table, Check::Header)) if table.bytes().len() <= checked_bytes => {
                    Check::Entries
                }
                Some(_) => continue,
            };
            climb.open.insert(rung, self.load(rung, check)?);
            climb.tables = None;
        }
        let open = |rung| climb.open[&rung].0.clone();
        let tables = || Arc::new(ladder.open(horizon, ladder.rungs(horizon).map(open).collect()));
        Ok(climb.tables.get_or_insert_with(tables).clone())
    }

    /// The tables that are kept for the farthest horizon.
    pub fn kept_rungs(&self) -> impl Iterator<Item = u8> {
        self.ladder.rungs(self.ladder.top()).filter(|&rung| !self.is_fleeting(rung))
    }

    fn is_fleeting(&self, rung: u8) -> bool {
        self.ladder.within(rung) <= FLEETING
    }

    /// The farthest horizon that needs no file.
    fn fleeting(&self) -> u8 {
        (0..=self.ladder.top()).take_while(|&rung| self.is_fleeting(rung)).last().unwrap_or(0)
    }

    fn prices(&self) -> Vec<f64> {
        let price = |rung| match self.settings.holds(&*self.ladder.recipe(rung)) {
            None => self.ladder.work_to_build(rung),
            Some(true) => WORK_TO_OPEN,
            Some(false) => WORK_TO_OPEN + self.ladder.work_to_build(rung) / REUSE,
        };
        (0..=self.ladder.top()).map(price).collect()
    }

    /// Damage would hide solutions without a sign, so no table is used unchecked.
    fn load(&self, rung: u8, check: Check) -> Result<(Table, Check), StoreError> {
        let mut settings = self.settings.clone();
        if self.is_fleeting(rung) {
            (settings.location, settings.progress) = (Location::Memory, Progress::default());
        }
        let table = settings.load(&[self.ladder.recipe(rung)], check)?.swap_remove(0);
        if check == Check::Entries || settings.location == Location::Memory {
            Ok((table, Check::Entries))
        } else if self.ladder.passes_spot_check(rung, &table) {
            Ok((table, Check::Header))
        } else {
            self.load(rung, Check::Entries)
        }
    }
}
