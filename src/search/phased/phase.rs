//! One phase with its tables open, and how many results to expect of it.

use std::sync::{Arc, OnceLock};

use super::{twins::Twins, views::Views};
use crate::{
    model::{Faces, Sequence},
    prune::hashed::{
        Cosets, Family, Marked, PruningTable, Reading, SolutionTable, StoredSolution, Tracker,
    },
    simd::{self, Kernel, Lanes},
    store::Table,
};

/// The most sequences of premoves that a phase keeps ready. More would only slow the start.
const MOST_PREMOVES: f64 = 3_000.0;
/// No search goes on to where each coset has this many solutions of one cost.
const PLENTY: f64 = 1e9;
/// How many random solutions the tables are asked about, when they seem to know too few.
const SPOT_CHECKS: usize = 32;

pub struct Phase {
    pub cosets: Arc<Cosets>,
    pub views: Views,
    pub twins: Twins,
    /// Sequences to play *before* a position, cheapest first, with their costs. If `premoves ·
    /// position · sequence` reaches the goal, the premoves simply go last in the solution. Sharing a
    /// phase's turns between the two sides gives more sequences of each length, so some shorter
    /// ones succeed.
    pub premoves: Vec<(Sequence, u8)>,
    /// If it has a tracker: for each sequence of premoves, a reading for each of the tracker's pieces.
    readings: Vec<Reading>,
    pub solution_radius: u8,
    /// By how much the solutions multiply with each unit of cost.
    pub growth: f64,
    coset_count: f64,
    /// How many solutions have each cost.
    census: Vec<f64>,
    /// The solution table, and then the pruning tables from the smallest, each after its radius.
    tables: Vec<(u8, Table)>,
    spot_check: OnceLock<bool>,
}

impl Phase {
    pub fn new(cosets: Arc<Cosets>, coset_count: f64, tables: Vec<(u8, Table)>) -> Self {
        let mut census = Vec::new();
        for count in cosets.census() {
            census.push(count);
            if count > PLENTY * coset_count {
                break;
            }
        }
        let (definition, faces, kept) =
            (cosets.definition, cosets.moves.faces(), cosets.kept_faces());
        // With nothing kept, premoves would only spell the same solutions again.
        let is_affordable = |&cost: &usize| {
            kept != Faces::NONE && census[..=cost].iter().sum::<f64>() < MOST_PREMOVES
        };
        let dearest = (0..census.len()).take_while(is_affordable).last().unwrap_or(0);
        let growth = match census[..] {
            [.., before, last] => (last / before).max(1.0),
            _ => 1.0,
        };
        let premoves = cosets.moves.sequences(cosets.kept, dearest as u8);
        let sequences = premoves.iter().map(|&(sequence, _)| sequence);
        let readings = match &cosets.tracker {
            Some(tracker) => tracker.readings(&cosets.moves, sequences),
            None => Vec::new(),
        };
        Self {
            growth,
            premoves,
            readings,
            views: Views::new(definition, faces, kept),
            twins: Twins::new(definition, faces, kept),
            spot_check: OnceLock::new(),
            cosets,
            solution_radius: tables[0].0,
            coset_count,
            census,
            tables,
        }
    }

    /// How far from the goal the tables see.
    pub fn horizon(&self) -> u8 {
        self.tables[self.tables.len() - 1].0
    }

    /// Whether no solution costs more than this, as happens with one face or commuting ones.
    pub fn is_exhausted_at(&self, cost: u8) -> bool {
        let is_finite = self.census.last().is_some_and(|&count| count <= PLENTY * self.coset_count);
        is_finite && usize::from(cost) + 1 >= self.census.len()
    }

    pub fn solution_table(&self) -> SolutionTable<'_> {
        SolutionTable::new(
            self.tables[0].1.bytes(),
            self.solutions_within(self.solution_radius) as usize,
        )
    }

    /// For each reach from just past the solution table to the horizon, the table to ask and its radius.
    pub fn pruning_tables(&self) -> Vec<(PruningTable<'_>, u8)> {
        // A fan sees ahead through a plain turn only. Where a detour may come next it needs a larger
        // table, and so at the horizon it overlooks those.
        let margin =
            if self.cosets.moves.detours() == Faces::NONE { 0 } else { self.cosets.foresight() };
        let table = |reach: u8| {
            let at = self.tables.partition_point(|&(radius, _)| radius < reach + margin);
            let (radius, table) = &self.tables[at.min(self.tables.len() - 1)];
            (PruningTable::new(table.bytes()), *radius)
        };
        (self.solution_radius + 1..=self.horizon()).map(table).collect()
    }

    /// The premoves that cost at most that much.
    pub fn premoves_within(&self, most: u8) -> &[(Sequence, u8)] {
        &self.premoves[..self.premoves.partition_point(|&(_, cost)| cost <= most)]
    }

    /// How its tracker reads a position's word after the premoves of this index.
    #[inline(always)]
    pub fn readings(&self, premoves: usize) -> &[Reading] {
        let count = self.cosets.tracker.as_ref().map_or(0, Tracker::piece_count);
        &self.readings[premoves * count..][..count]
    }

    fn solutions_within(&self, most: u8) -> f64 {
        self.census.iter().take(usize::from(most) + 1).sum()
    }

    /// How many results one view of a random position has, on average, within `reach`.
    /// Every solution solves one coset, so that is just the solutions for each coset.
    pub fn expected_results(&self, reach: u8, premove_cost: u8) -> f64 {
        let dearest = premove_cost.min(self.premoves[self.premoves.len() - 1].1).min(reach);
        let with_premoves =
            |cost: u8| self.census[usize::from(cost)] * self.solutions_within(reach - cost);
        (0..=dearest).map(with_premoves).sum::<f64>() / self.coset_count
    }

    /// Whether the tables know a sample of solutions, as sound ones must.
    pub fn passes_spot_check(&self) -> bool {
        *self.spot_check.get_or_init(|| simd::dispatch(SpotCheck(self)))
    }
}

struct SpotCheck<'a>(&'a Phase);

impl Kernel for SpotCheck<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> bool {
        let Self(phase) = self;
        let (cosets, radius) = (&*phase.cosets, phase.solution_radius);
        let (solutions, pruning) = (phase.solution_table(), phase.pruning_tables());
        let detours = cosets.moves.detours();
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..SPOT_CHECKS {
            let mut position = lanes.load(&cosets.definition.solved());
            let (mut sequence, mut cost, mut barred) = (Sequence::EMPTY, 0, cosets.kept);
            while let Some(next) =
                random.choice(Vec::from_iter(cosets.moves.allowed(barred | detours).flatten()))
                && cost + next.cost <= phase.horizon()
            {
                position = lanes.shuffle(position, &next.after);
                sequence = cosets.moves.push(sequence, next.inverse);
                (cost, barred) = (cost + next.cost, next.barred_after(barred));
                let clue = Family::new(lanes, cosets, position).parent(lanes, cosets);
                let key = clue.key(lanes, cosets);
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
                    clue.pruning_keys(lanes, cosets, (Faces::NONE, radius), ask);
                    if !is_known {
                        return false;
                    }
                }
            }
        }
        true
    }
}
