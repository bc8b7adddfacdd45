//! A planned chain as data, and the table that keeps it from one run to the next.

use serde::{Deserialize, Serialize};

use super::{
    Planner,
    forecast::{Sizing, Survey, two_figures},
    prices::{byte_prices, cheapest_sizing},
    subgroups::{Measured, Subgroups},
};
use crate::{
    base::Cancelled,
    model::{Automorphism, Group, MoveSet, Strides},
    prune::{family_name, table_name},
    search::{
        Unsuitable,
        phased::{PhasePlan, Stage, Tuning},
    },
    store::{Meter, Recipe, Settings, StoreError, load_json, write_json},
};

/// The most bytes for one phase's tables. More would take minutes to build.
const MOST_PHASE_BYTES: u64 = 400_000_000;
/// A user's own phase may take ten to this power of look-ups for a result: about a minute.
const HARDEST_GIVEN: f64 = 9.5;
/// The moves that ten times the work gains in any phase, as its results are then less alike.
const LEAST_GAIN: f64 = 0.1;
const MOST_PHASES: usize = 40;
/// Room for that many, as JSON.
const RECORD_BYTES: u64 = 1 << 16;
/// Raise it when a change gives other plans.
const VERSION: u64 = 5;

/// What a chain is planned for.
#[derive(Clone)]
pub struct Brief {
    /// Those that its phases make.
    pub moves: MoveSet,
    /// Those of all the puzzle's moves. A later phase may have some that the first lacks.
    pub symmetries: Vec<Automorphism>,
    /// The most that the tables of all its phases may take.
    most_bytes: u64,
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
    /// A face that is another with a rotation would have the phases find every result twice for each
    /// time that it turns. So it is left out, unless the puzzle or the `given` subgroups need it.
    pub fn new(all: &MoveSet, group: &Group, given: &[Strides], most_bytes: u64) -> Self {
        let (fewer, model) = (all.without_rotated_copies(), &all.model);
        let has_all = |moves: MoveSet| moves.moves().iter().all(|it| fewer.get(it.turn).is_some());
        let are_enough = !has_all(all.clone())
            && given.iter().all(|strides| has_all(all.within(strides)))
            && Group::probable(&model.layout, &model.colours, &fewer.generators()).digits()
                > group.digits() - 1e-6;
        let moves = if are_enough { fewer } else { all.clone() };
        Self { moves, symmetries: Automorphism::all(all), most_bytes }
    }

    /// The planner's own chain. That takes seconds to choose, so it is kept with the tables.
    pub fn planned(&self, settings: &Settings) -> Result<Vec<Record>, StoreError> {
        load_json(self.clone(), settings)
    }

    /// Phases through these subgroups, and on to the solved puzzle if one more can get there.
    pub fn through(&self, given: &[Strides]) -> Result<Vec<Record>, Unsuitable> {
        let subgroups = Subgroups::new(&self.moves, &self.symmetries);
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
            (Subgroups::new(&self.moves, &self.symmetries), family_name(&self.moves.model));
        let (first, mut phases) = (subgroups.stage(&self.moves.strides()), Vec::new());
        let mut from = &first.strides;
        for Record { strides, is_last, pairs, tuning, .. } in records {
            let ends = from.iter().chain(strides).map(|&stride| u64::from(stride));
            let keys = [tuning.most_images, self.symmetries.len(), tuning.tracks_pieces.into()]
                .map(|it| it as u64);
            let identity =
                Vec::from_iter(self.moves.fingerprint().into_iter().chain(ends).chain(keys));
            phases.push(PhasePlan {
                name: table_name(&family, &identity),
                to: subgroups.stage(strides),
                pairs: pairs.clone(),
                symmetries: is_last.then(|| subgroups.last_symmetries(from)),
                ranks: false,
                long_detours: None,
                tuning: tuning.clone(),
            });
            from = strides;
        }
        (first, phases)
    }

    fn phase_bytes(&self) -> u64 {
        MOST_PHASE_BYTES.min(self.most_bytes)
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
        if survey.tuned(self.phase_bytes()).forecast.hardness > HARDEST_GIVEN {
            return Err(format!(
                "is too far for one phase, with about 1e{:.0} cosets: put another before it, or raise --table-size",
                survey.digits
            ));
        }
        Ok(())
    }

    /// Sizes the tables of a chain. The price of a byte rises until they fit together.
    fn tuned(&self, subgroups: &Subgroups<'_>, chain: &[Measured]) -> Vec<Record> {
        let surveys = chain.array_windows().map(|[from, to]| Survey::new(subgroups, from, to));
        let surveys = Vec::from_iter(surveys);
        let sizings = Vec::from_iter(surveys.iter().map(|it| it.sizings(self.phase_bytes())));
        let mut chosen = Vec::new();
        for byte_price in byte_prices() {
            chosen = Vec::from_iter(sizings.iter().map(|all| cheapest_sizing(all, byte_price).0));
            if chosen.iter().map(|sizing| sizing.bytes).sum::<u64>() <= self.most_bytes {
                break;
            }
        }
        let record = |((survey, sizing), to): ((&Survey, &Sizing), &Measured)| {
            let sifts = !to.stage.is_solved && survey.needs_sifting(&self.moves, to);
            Record {
                strides: to.stage.strides.clone(),
                is_last: to.stage.is_solved,
                pairs: survey.pairs.clone(),
                tuning: Tuning { sifts, ..sizing.tuning.clone() },
                bytes: sizing.bytes,
            }
        };
        let mut records = Vec::from_iter(surveys.iter().zip(chosen).zip(&chain[1..]).map(record));
        for (record, share) in records.iter_mut().zip(shares_of_work(&surveys)) {
            record.tuning.width = two_figures(record.tuning.width * share);
        }
        // A solution is the last phase's one best result.
        if let Some(last) = records.last_mut().filter(|last| last.is_last) {
            last.tuning.width = 0.0;
        }
        records
    }
}

/// For each phase but the last, its work as a multiple of the mean.
///
/// Ten times as many results lengthen a phase by one move over log₁₀ of its branching factor, and
/// shorten the next by as much over its own. So work pays most where the branching factor falls.
fn shares_of_work(surveys: &[Survey]) -> Vec<f64> {
    let gain = |[this, next]: &[Survey; 2]| {
        LEAST_GAIN + (1.0 / next.branching - 1.0 / this.branching).max(0.0)
    };
    let gains = Vec::from_iter(surveys.array_windows().map(gain));
    let mean = gains.iter().sum::<f64>() / gains.len() as f64;
    gains.iter().map(|gain| gain / mean).collect()
}

impl Recipe for Brief {
    fn name(&self) -> String {
        table_name(&family_name(&self.moves.model), &self.identity()) + "-plan"
    }

    fn identity(&self) -> Vec<u64> {
        [self.moves.fingerprint(), vec![self.symmetries.len() as u64, self.most_bytes, VERSION]]
            .concat()
    }

    fn bytes(&self) -> u64 {
        RECORD_BYTES
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let subgroups = Subgroups::new(&self.moves, &self.symmetries);
        let mut chain =
            Planner::new(&subgroups, self.most_bytes, self.phase_bytes()).chain(meter)?;
        chain.truncate(1 + MOST_PHASES);
        write_json(&self.tuned(&subgroups, &chain), entries);
        Ok(Vec::new())
    }
}
