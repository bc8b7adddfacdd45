//! Writes a plan for a puzzle that contains one with a solver of its own, as a big cube contains the cube.
//!
//! The phases then need only reduce it to that puzzle. The planner first picks the [subgroups](chain) at
//! which they end, then finds the [pieces](sets) that tell each subgroup from the one before, and last
//! shares those out among [tables].

mod chain;
mod sets;
mod tables;

use sets::PhaseSets;

use crate::{
    base::Cancelled,
    model::{Arrangement, Move, MoveSet, Role, Strides},
    prune::{family_name, table_name},
    search::projected::{
        Choice, Embedding, Ending, WrittenEnding, WrittenPhase, WrittenPlan, WrittenTable,
    },
    store::{Meter, Recipe, Settings, StoreError, load_json, write_json},
};

/// The work of a phase at `normal` is this times the square of its puzzle's digits beyond the ending's, so
/// that a larger puzzle gets the time that its harder phases need.
const WORK_PER_DIGIT: f64 = 1e4;
/// The work that a result is expected to take in the next phase, and what the ending gets of a phase's.
const WORK_PER_RESULT: f64 = 1e4;
const ENDING_SHARE: f64 = 0.1;
const SCALES: [f64; 3] = [0.1, 1.0, 30.0];
/// A phase whose sets have more digits than this gets these margins.
const HARD_DIGITS: f64 = 10.5;
const MARGINS: [u8; 2] = [9, 12];
/// How many choices of pieces a phase tries for a position.
const CHOICES: usize = 16;
/// A table of parities has only a few entries, and this much room keeps them from sharing a slot.
const ORDERS_BYTES: u64 = 50_000;
const RECORD_BYTES: u64 = 1 << 16;
/// Raise it when a change gives other plans.
const VERSION: u64 = 6;

/// What a plan is written for.
#[derive(Clone)]
pub struct ReductionBrief {
    moves: MoveSet,
    ending: Ending,
    /// The most that the tables of all its phases may take.
    most_bytes: u64,
}

impl ReductionBrief {
    /// `None` unless the puzzle contains one of the endings, and has other moves too.
    pub fn new(moves: &MoveSet, endings: &[Ending], most_bytes: u64) -> Option<Self> {
        let inside = |ending: &Ending| Some((*ending, Embedding::new(moves, ending.solid)?));
        let (ending, embedding) =
            endings.iter().filter(|_| moves.is_reversible()).find_map(inside)?;
        let inner = embedding.shared(&moves.strides());
        let moves = without_products(moves, &inner);
        (moves.strides() != inner).then_some(Self { moves, ending, most_bytes })
    }

    /// That takes seconds to write, so it is kept with the tables.
    pub fn planned(&self, settings: &Settings) -> Result<Option<WrittenPlan>, StoreError> {
        load_json(self.clone(), settings)
    }

    fn write(&self, meter: &Meter) -> Result<Option<WrittenPlan>, Cancelled> {
        let Some(embedding) = Embedding::new(&self.moves, self.ending.solid) else {
            return Ok(None);
        };
        let Some((subgroups, digits)) = chain::cheapest(&self.moves, &embedding, meter)? else {
            return Ok(None);
        };
        let work = (WORK_PER_DIGIT * digits * digits).round();
        let puzzle = self.ending.solid.name().into();
        let ending = Some(WrittenEnding { puzzle, work: (ENDING_SHARE * work).round() });
        let mut plan = WrittenPlan { sets: Vec::new(), phases: Vec::new(), ending, scales: SCALES };
        let mut sizes = Vec::new();
        for [from, to] in subgroups.array_windows() {
            let found = PhaseSets::new(&self.moves, &embedding, [from, to]);
            let (followed, checked) = found.sets();
            if followed.is_empty() {
                return Ok(None);
            }
            let digits = Vec::from_iter(followed.iter().map(|set| found.digits(set)));
            let is_hard = digits.iter().sum::<f64>() > HARD_DIGITS;
            let [followed, checks, orders] = [followed, checked, found.orders()].map(|sets| {
                let first = plan.sets.len();
                plan.sets.extend(sets);
                Vec::from_iter(first..plan.sets.len())
            });
            sizes.push(Vec::from_iter(followed.into_iter().zip(digits)));
            let table = |sets| WrittenTable {
                bytes: ORDERS_BYTES,
                is_symmetric: false,
                readings: vec![sets],
            };
            let tables = Vec::from_iter((!orders.is_empty()).then(|| table(orders)));
            let margins = if is_hard { MARGINS.into() } else { Vec::new() };
            let results = (work / WORK_PER_RESULT).round();
            plan.phases.push(WrittenPhase {
                tables,
                checks,
                margins,
                results,
                work,
                ..self.phase(&embedding, [from, to])
            });
        }
        for (number, set) in (1..).zip(&mut plan.sets) {
            set.name += &number.to_string();
        }
        for (phase, tables) in plan.phases.iter_mut().zip(tables::shared(&sizes, self.most_bytes)) {
            phase.tables.splice(..0, tables);
        }
        Ok(Some(plan))
    }

    /// A phase's moves, goal and choices. If some faces are others with a rotation, it skips those and
    /// takes the puzzle however it is held.
    fn phase(&self, embedding: &Embedding, [from, to]: [&Strides; 2]) -> WrittenPhase {
        let (all, kept) = (self.moves.strides(), self.moves.without_rotated_copies().strides());
        let rotations =
            |keeping: &[&Strides]| self.rotations(keeping).map(|it| it * u16::from(kept != all));
        let may_skip = rotations(&[]).any(|stride| stride > 0);
        let skipped = |(&own, &kept): (&u16, &u16)| if may_skip && kept == 0 { own } else { 0 };
        let choosing: Strides = match *from == all && may_skip {
            true => rotations(&[]).collect(),
            false => embedding.shared(from),
        };
        WrittenPhase {
            moves: from.clone(),
            skipped: from.iter().zip(&kept).map(skipped).collect(),
            goal: to
                .iter()
                .zip(rotations(&[from, to]))
                .map(|(&own, turned)| own.max(turned))
                .collect(),
            choice: Some(Choice { moves: choosing, most: CHOICES }),
            ..WrittenPhase::default()
        }
    }

    /// For each named move that is a rotation, its least amount that takes each subgroup to itself.
    fn rotations(&self, subgroups: &[&Strides]) -> impl Iterator<Item = u16> + use<> {
        let model = &*self.moves.model;
        let keeps = |rotation: &Arrangement, moves: &MoveSet| {
            let effect = |each: &Move| model.effect(each.turn);
            let images =
                moves.moves().iter().map(|it| rotation.inverse().then(effect(it)).then(rotation));
            images.into_iter().all(|image| moves.moves().iter().any(|it| *effect(it) == image))
        };
        let sets = Vec::from_iter(subgroups.iter().map(|strides| self.moves.within(strides)));
        let mut strides = Vec::new();
        for named in &model.moves {
            let mut amounts =
                (0..).zip(named.powers()).skip(1).filter(|_| named.role == Role::Rotation);
            let least = amounts.find(|(_, power)| sets.iter().all(|moves| keeps(power, moves)));
            strides.push(least.map_or(0, |(amount, _)| amount));
        }
        strides.into_iter()
    }
}

/// Leaves out each face that two others make between them, as `Rw R'` makes `2R`, unless it is to be `kept`.
/// With those, there would be too many subgroups to weigh.
fn without_products(moves: &MoveSet, kept: &[u16]) -> MoveSet {
    let (model, mut strides) = (&*moves.model, moves.strides());
    for face in (0..strides.len()).rev().filter(|&face| kept[face] == 0) {
        let own = std::mem::take(&mut strides[face]);
        let others = moves.within(&strides);
        let effects = || others.moves().iter().map(|each| model.effect(each.turn));
        let step = &model.moves[face].powers()[usize::from(own)];
        if !effects().any(|first| effects().any(|second| first.then(second) == *step)) {
            strides[face] = own;
        }
    }
    moves.within(&strides)
}

impl Recipe for ReductionBrief {
    fn name(&self) -> String {
        table_name(&family_name(&self.moves.model), &self.identity()) + "-written-plan"
    }

    fn identity(&self) -> Vec<u64> {
        [self.moves.fingerprint(), vec![self.most_bytes, VERSION]].concat()
    }

    fn bytes(&self) -> u64 {
        RECORD_BYTES
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        write_json(&self.write(meter)?, entries);
        Ok(Vec::new())
    }
}
