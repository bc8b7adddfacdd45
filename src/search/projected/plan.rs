//! A written plan that has yet to get its tables.

use super::{
    Embedding, Ending, WrittenEnding, WrittenPlan,
    holds::Holds,
    phase::{Phase, Puzzle},
};
use crate::{
    base::Size,
    model::{Automorphism, Metric, MoveSet},
    search::{Effort, Plan, SearchOptions, Unsuitable},
    store::{HEADER_BYTES, Recipe},
};

pub struct ChainPlan {
    pub written: WrittenPlan,
    pub(super) moves: MoveSet,
    pub(super) phases: Vec<Phase>,
    pub(super) ending: Option<(Embedding, Box<dyn Plan>)>,
    pub(super) holds: Holds,
}

impl ChainPlan {
    /// `endings` are the puzzles in which a plan may end. That one gets the bytes that the phases leave.
    pub fn new(
        written: WrittenPlan,
        moves: &MoveSet,
        (metric, bytes): (Metric, u64),
        endings: &[Ending],
    ) -> Result<Self, Unsuitable> {
        let tables = written.phases.iter().flat_map(|phase| &phase.tables);
        let own: u64 = tables.map(|table| table.bytes + HEADER_BYTES as u64).sum();
        let Some(left) = bytes.checked_sub(own) else {
            return Err(Unsuitable(format!(
                "the plan's tables take {}: raise --table-size",
                Size(own)
            )));
        };
        let ending = written.ending.as_ref().map(|it| ending(it, moves, (metric, left), endings));
        let ending = ending.transpose()?;
        if !moves.is_reversible() {
            return Err(Unsuitable("a written plan needs the inverse of each move".into()));
        }
        let symmetries = &Automorphism::all(moves);
        let puzzle = Puzzle { moves, symmetries, is_axial: metric.is_axial() };
        let phase = |index: usize| {
            Phase::new(&puzzle, &written, index)
                .map_err(|why| Unsuitable(format!("phase {} of the plan {why}", index + 1)))
        };
        let phases = (0..written.phases.len()).map(phase).collect::<Result<_, _>>()?;
        Ok(Self { written, moves: moves.clone(), phases, ending, holds: Holds::new(moves) })
    }

    /// Those of each phase in turn, and then the ending's.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let own = self.phases.iter().flat_map(|phase| &phase.tables);
        let ending = self.ending.iter().flat_map(|(_, plan)| plan.recipes());
        own.map(|recipe| Box::new(recipe.clone()) as _).chain(ending).collect()
    }
}

fn ending(
    WrittenEnding { puzzle, .. }: &WrittenEnding,
    moves: &MoveSet,
    (metric, bytes): (Metric, u64),
    endings: &[Ending],
) -> Result<(Embedding, Box<dyn Plan>), Unsuitable> {
    let refusal = |why: String| Unsuitable(format!("the plan cannot end in `{puzzle}`: {why}"));
    let names = Vec::from_iter(endings.iter().map(|it| it.solid.name())).join(" or ");
    let ending = endings.iter().find(|it| it.solid.name() == puzzle);
    let ending = ending.ok_or_else(|| refusal(format!("it may end in {names}")))?;
    let embedding = Embedding::new(moves, ending.solid)
        .ok_or_else(|| refusal("no moves turn the pieces as its faces do".into()))?;
    let options = SearchOptions {
        effort: Effort::Fast,
        metric,
        table_size: Some(bytes),
        ..SearchOptions::default()
    };
    let lack = |_| {
        refusal(format!(
            "no tables for that fit in the {} that are left: raise --table-size",
            Size(bytes)
        ))
    };
    Ok((embedding, (ending.plan)(&options).map_err(lack)?))
}
