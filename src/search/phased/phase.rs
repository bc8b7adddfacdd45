//! One phase with its tables open, and how many results to expect of it.

use std::sync::{Arc, OnceLock};

use super::{
    Stage, Tuning, estimator::Estimator, membership::Membership, premoves::Premoves, views::Views,
};
use crate::{
    model::{Faces, Form, Sequence},
    prune::hashed::{Cosets, Keys, Marked, PruningTable, SolutionTable, StoredSolution},
    simd::{Kernel, Lanes},
    store::Table,
};

/// No search goes on to where each coset has this many solutions of one cost.
const PLENTY: f64 = 1e9;
/// About how many starts cost as much as one result.
const STARTS_PER_HIT: f64 = 40.0;
/// How many random solutions the tables are asked about, when they seem to know too few.
const SPOT_CHECKS: usize = 32;

/// The solution table, and then the pruning tables from the smallest, each after its radius.
pub type Tables = Vec<(u8, Table)>;

pub struct Phase<F: Form> {
    pub cosets: Arc<Cosets<F>>,
    /// See [`Keys::foresight`].
    foresight: u8,
    /// Whether it ends at the solved puzzle.
    pub is_last: bool,
    pub views: Views<F>,
    pub premoves: Premoves<F>,
    /// Other names for [lookalikes](super::lookalikes). If there are any, each stands in for one of the
    /// `premoves`, which are then all empty.
    pub renamings: Vec<F::Relabel>,
    pub membership: Option<Membership<F>>,
    /// With the table of its weights.
    pub estimator: Option<(Arc<dyn Estimator<F>>, Table)>,
    /// A start that may go this far is worth its look-up, whatever its length.
    pub least_reach: u8,
    pub tuning: Tuning,
    /// By how much the solutions multiply with each unit of cost.
    pub growth: f64,
    /// How many solutions have each cost.
    census: Vec<f64>,
    tables: Tables,
    /// Whether the tables have passed the [`SpotCheck`], once it has been needed.
    pub is_sound: OnceLock<bool>,
}

impl<F: Form> Phase<F> {
    pub fn new(
        cosets: Arc<Cosets<F>>,
        foresight: u8,
        [from, to]: [&Stage; 2],
        tuning: &Tuning,
        views: Views<F>,
        tables: Tables,
    ) -> Self {
        let mut census = Vec::new();
        for count in cosets.census() {
            census.push(count);
            if count > PLENTY * tuning.cosets {
                break;
            }
        }
        // In the last phase, premoves would only spell the same solutions again.
        let takes_premoves = from.is_group && !to.is_solved;
        let premoves = if takes_premoves {
            Premoves::new(cosets.clone())
        } else {
            Premoves::empty(cosets.clone(), 1)
        };
        let growth = match census[..] {
            [.., before, last] if before > 0.0 => (last / before).max(1.0),
            _ => 1.0,
        };
        Self {
            premoves,
            renamings: Vec::new(),
            membership: None,
            estimator: None,
            least_reach: tables[tables.len() - 1].0,
            is_last: to.is_solved,
            tuning: tuning.clone(),
            is_sound: OnceLock::new(),
            cosets,
            foresight,
            views,
            growth,
            census,
            tables,
        }
    }

    /// Takes every start that has a fair chance, though no table is needed to see that far.
    pub fn take_near_starts(&mut self) {
        let is_fair = |&reach: &u8| self.expected_results(reach, 0) * STARTS_PER_HIT >= 1.0;
        self.least_reach = (0..self.horizon()).find(is_fair).unwrap_or(self.horizon());
    }

    /// Makes its starts by other names for lookalikes.
    pub fn rename(&mut self, renamings: Vec<F::Relabel>) {
        self.premoves = Premoves::empty(self.cosets.clone(), renamings.len());
        self.renamings = renamings;
    }

    /// A position after the premoves, or under the names, of this index.
    #[inline(always)]
    pub fn premoved<L: Lanes>(
        &self,
        lanes: L,
        index: usize,
        position: F::Vector<L>,
    ) -> F::Vector<L> {
        match self.renamings.get(index) {
            Some(renaming) => F::relabel(lanes, &position, renaming),
            None => self.cosets.moves.play_before(lanes, self.premoves.get(index), position),
        }
    }

    /// How far from the goal the tables see.
    pub fn horizon(&self) -> u8 {
        self.tables[self.tables.len() - 1].0
    }

    /// Whether no solution costs more than this, as happens with one face or commuting ones.
    pub fn is_exhausted_at(&self, cost: u8) -> bool {
        let is_finite =
            self.census.last().is_some_and(|&count| count <= PLENTY * self.tuning.cosets);
        is_finite && usize::from(cost) + 1 >= self.census.len()
    }

    pub fn solution_table(&self) -> SolutionTable<'_> {
        SolutionTable::new(self.tables[0].1.bytes())
    }

    /// For each reach from just past the solution table to the horizon, the table to ask and its radius.
    pub fn pruning_tables(&self) -> Vec<(PruningTable<'_>, u8)> {
        // A fan sees ahead through a plain turn only. Where a detour may come next it needs a larger
        // table, and so at the horizon it overlooks those.
        let margin = if self.cosets.moves.detours() == Faces::NONE { 0 } else { self.foresight };
        let table = |reach: u8| {
            let at = self.tables.partition_point(|&(radius, _)| radius < reach + margin);
            let (radius, table) = &self.tables[at.min(self.tables.len() - 1)];
            (PruningTable::new(table.bytes()), *radius)
        };
        (self.tuning.solution_radius + 1..=self.horizon()).map(table).collect()
    }

    /// The dearest premoves for a candidate that has this reach, if those up to a cost are `affordable`.
    pub fn premove_cost(&self, reach: u8, affordable: u8) -> u8 {
        // The inverse has the solutions that are mostly premoves, with the two sides exchanged.
        let useful = if self.views.takes_inverses() { reach / 2 } else { reach };
        // Where no table sees the goal yet, a turn costs the same on either side, so premoves are free.
        let worthwhile = affordable.max(reach.saturating_sub(self.least_reach));
        worthwhile.min(useful).max(reach.saturating_sub(self.horizon()))
    }

    fn solutions_within(&self, most: u8) -> f64 {
        self.census.iter().take(usize::from(most) + 1).sum()
    }

    /// How many results one view of a random position has, on average, within `reach`.
    /// Every solution solves one coset, so that is just the solutions for each coset.
    pub fn expected_results(&self, reach: u8, premove_cost: u8) -> f64 {
        let dearest = premove_cost.min(self.premoves.dearest()).min(reach);
        let with_premoves =
            |cost: u8| self.census[usize::from(cost)] * self.solutions_within(reach - cost);
        (0..=dearest).map(with_premoves).sum::<f64>() / self.tuning.cosets
    }
}

/// Asks the tables about a sample of solutions, which sound ones must know.
pub struct SpotCheck<'a, K: Keys> {
    pub keys: &'a K,
    pub phase: &'a Phase<K::Form>,
}

impl<K: Keys> Kernel for SpotCheck<'_, K> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> bool {
        let (Self { keys, phase }, mut scratch) = (self, K::Scratch::default());
        let (cosets, radius) = (&*phase.cosets, phase.tuning.solution_radius);
        let (solutions, pruning) = (phase.solution_table(), phase.pruning_tables());
        let detours = cosets.moves.detours();
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..SPOT_CHECKS {
            let mut source = cosets.solved();
            let (mut sequence, mut cost, mut barred) = (Sequence::EMPTY, 0, cosets.kept);
            while let Some(next) =
                random.choice(Vec::from_iter(cosets.moves.allowed(barred | detours).flatten()))
                && cosets.moves.inverse(next).cost <= phase.horizon() - cost
            {
                source = keys.source_after(lanes, &source, next);
                sequence = cosets.moves.push(sequence, next.inverse);
                (cost, barred) =
                    (cost + cosets.moves.inverse(next).cost, next.barred_after(barred));
                let digest = keys.read(lanes, &source, &mut scratch);
                let key = keys.key(lanes, digest);
                let is_listed = |bucket: &[StoredSolution]| {
                    bucket.iter().any(|stored| stored.sequence() == sequence)
                };
                if cost <= radius
                    && !(solutions.may_hold(key) && solutions.bucket(key).is_some_and(is_listed))
                {
                    return false;
                }
                for &(table, radius) in &pruning[cost.saturating_sub(radius + 1).into()..] {
                    let mut is_known = false;
                    let ask = |key| is_known |= table.may_hold(key);
                    keys.pruning_keys(lanes, digest, (Faces::NONE, radius), ask);
                    if !is_known {
                        return false;
                    }
                }
            }
        }
        true
    }
}
