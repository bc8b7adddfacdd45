//! A planned chain as data, and the table that keeps it from one run to the next.

use serde::{Deserialize, Serialize};

use super::{
    Planner,
    forecast::Survey,
    subgroups::{Measured, Subgroups},
};
use crate::{
    base::Cancelled,
    model::{Automorphism, MoveSet, Strides},
    prune::{family_name, table_name},
    search::{
        Unsuitable,
        phased::{PhasePlan, Stage, Tuning},
    },
    store::{Check, Meter, Recipe, Settings, StoreError},
};

/// The most bytes for one phase's tables, and the part of all the phases' bytes that it may have.
const MOST_PHASE_BYTES: u64 = 400_000_000;
const PHASE_SHARE: f64 = 0.4;
/// A user's own phase may take this many digits of look-ups for a result: about a minute.
const HARDEST_GIVEN: f64 = 9.5;
const MOST_PHASES: usize = 40;
/// Room for that many, as JSON.
const RECORD_BYTES: u64 = 1 << 16;
/// Raise it when a change gives other plans.
const VERSION: u64 = 2;

/// What a chain is planned for.
#[derive(Clone)]
pub struct Brief {
    pub moves: MoveSet,
    /// The most that the tables of all its phases may take.
    pub most_bytes: u64,
}

/// One phase of a planned chain.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    /// The subgroup at which it ends.
    pub strides: Strides,
    /// Whether that is the solved puzzle.
    pub is_last: bool,
    pairs: Vec<[u16; 2]>,
    pub tuning: Tuning,
    pub bytes: u64,
}

impl Brief {
    /// The planner's own chain. That takes seconds to choose, so it is kept with the tables.
    pub fn planned(&self, settings: &Settings) -> Result<Vec<Record>, StoreError> {
        let table = settings.load(&[Box::new(self.clone())], Check::Entries)?.swap_remove(0);
        let json = table.bytes().split(|&byte| byte == 0).next().unwrap_or_default();
        Ok(serde_json::from_slice(json).unwrap_or_default())
    }

    /// Phases through these subgroups, and on to the solved puzzle if one more can get there.
    pub fn through(&self, given: &[Strides]) -> Result<Vec<Record>, Unsuitable> {
        let symmetries = Automorphism::all(&self.moves);
        let subgroups = Subgroups::new(&self.moves, &symmetries);
        let mut chain = vec![subgroups.measured(&self.moves.strides())];
        for (number, strides) in (1..).zip(given) {
            let to = subgroups.measured(strides);
            self.check(&subgroups, &chain[chain.len() - 1], &to)
                .map_err(|why| Unsuitable(format!("subgroup {number} of the plan {why}")))?;
            chain.push(to);
        }
        let solved = subgroups.measured(&vec![0; self.moves.model.moves.len()]);
        if self.check(&subgroups, &chain[chain.len() - 1], &solved).is_ok() {
            chain.push(solved);
        }
        Ok(self.tuned(&subgroups, &chain))
    }

    /// The first stage of a chain, and the data of its phases.
    pub fn phases(&self, records: &[Record]) -> (Stage, Vec<PhasePlan>) {
        let (subgroups, family) =
            (Subgroups::new(&self.moves, &[]), family_name(&self.moves.model));
        let (first, mut phases) = (subgroups.stage(&self.moves.strides()), Vec::new());
        let mut from = &first.strides;
        for Record { strides, pairs, tuning, .. } in records {
            let ends = from.iter().chain(strides).map(|&stride| u64::from(stride));
            let keys = [tuning.most_images as u64, tuning.tracks_pieces.into()];
            let identity =
                Vec::from_iter(self.moves.fingerprint().into_iter().chain(ends).chain(keys));
            phases.push(PhasePlan {
                name: table_name(&family, &identity),
                to: subgroups.stage(strides),
                pairs: pairs.clone(),
                tuning: tuning.clone(),
            });
            from = strides;
        }
        (first, phases)
    }

    fn phase_bytes(&self) -> u64 {
        MOST_PHASE_BYTES.min((PHASE_SHARE * self.most_bytes as f64) as u64)
    }

    /// Says why there can be no phase from one subgroup to another.
    fn check(
        &self,
        subgroups: &Subgroups<'_>,
        from: &Measured,
        to: &Measured,
    ) -> Result<(), String> {
        if !from.is_above(to) {
            return Err(match to.is_within(from) {
                true => "reaches all that the moves before it do".into(),
                false => "has a move that those before it cannot make".into(),
            });
        }
        let survey = Survey::new(subgroups, from, to);
        if survey.tuned(self.phase_bytes()).1.hardness > HARDEST_GIVEN {
            return Err(format!(
                "is too far for one phase, with about 1e{:.0} cosets: put another before it, or raise --table-size",
                survey.digits
            ));
        }
        Ok(())
    }

    /// Sizes the tables of a chain. While they are too large together, the largest shrink.
    fn tuned(&self, subgroups: &Subgroups<'_>, chain: &[Measured]) -> Vec<Record> {
        let survey = |[from, to]: &[Measured; 2]| {
            let survey = Survey::new(subgroups, from, to);
            let sifts = !to.stage.is_solved && survey.needs_sifting(&self.moves, to);
            (survey, sifts)
        };
        let surveys = Vec::from_iter(chain.array_windows().map(survey));
        let mut most = MOST_PHASE_BYTES.min(self.most_bytes);
        loop {
            let record = |((survey, sifts), to): (&(Survey, bool), &Measured)| {
                let tuning = Tuning { sifts: *sifts, ..survey.tuned(most).0 };
                let (strides, pairs) = (to.stage.strides.clone(), survey.pairs.clone());
                Record {
                    strides,
                    is_last: to.stage.is_solved,
                    pairs,
                    bytes: survey.bytes(&tuning),
                    tuning,
                }
            };
            let records = Vec::from_iter(surveys.iter().zip(&chain[1..]).map(record));
            if most == 0
                || records.iter().map(|record| record.bytes).sum::<u64>() <= self.most_bytes
            {
                return records;
            }
            most -= most.div_ceil(10);
        }
    }
}

/// The table is the records as JSON, and then zeros.
impl Recipe for Brief {
    fn name(&self) -> String {
        table_name(&family_name(&self.moves.model), &self.identity()) + "-plan"
    }

    fn identity(&self) -> Vec<u64> {
        [self.moves.fingerprint(), vec![self.most_bytes, VERSION]].concat()
    }

    fn bytes(&self) -> u64 {
        RECORD_BYTES
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let symmetries = Automorphism::all(&self.moves);
        let subgroups = Subgroups::new(&self.moves, &symmetries);
        let mut chain = Planner::new(&subgroups, self.phase_bytes()).chain(meter)?;
        chain.truncate(1 + MOST_PHASES);
        let json =
            serde_json::to_vec(&self.tuned(&subgroups, &chain)).expect("records are plain data");
        if let Some(front) = entries.get_mut(..json.len()) {
            front.copy_from_slice(&json);
        }
        Ok(Vec::new())
    }
}
