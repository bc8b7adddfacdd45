//! The megaminx's chains, in the short form that [`plans`](super::plans) lists, and as the search takes them.

use super::SOLID;
use crate::{
    model::{Faces, Metric, Packed},
    search::phased::{ChainPlan, LongDetours, PhasePlan, Stage, Tuning},
};

/// One phase. It may turn the faces that the earlier ones left in play, and ends where those that it
/// does not retire can finish the puzzle. [`Tuning`] explains its numbers.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The names of the faces that go out of play.
    pub retires: &'static str,
    /// Whether it may make [detours](crate::model::Detour) as well as turns.
    pub takes_detours: bool,
    /// Those that its stored solutions may make too.
    pub long_detours: Option<LongDetours>,
    pub solution_radius: u8,
    pub pruning: &'static [u32],
    pub width: f64,
}

/// The sizes of one plan's tables, and the widths that suit them.
pub struct TableSizes {
    pub phases: &'static [Row],
    /// From which scale up a pass has other last phases, and those.
    pub wide_ending: Option<(f64, &'static [Row])>,
    /// Whether its phases [rank](PhasePlan::ranks) their starts.
    pub ranks: bool,
    /// For the optimal search, in KiB.
    pub optimal: &'static [u32],
    /// At `fast`, `normal` and `best`.
    pub scales: [f64; 3],
}

impl TableSizes {
    pub fn chain(&self, metric: Metric) -> ChainPlan<Packed> {
        let rank = |(first, mut phases): (Stage, Vec<PhasePlan>)| {
            phases.iter_mut().for_each(|phase| phase.ranks &= self.ranks);
            (first, phases)
        };
        let chain = chain(metric, rank(phases(metric, SOLID.faces(), self.phases)));
        let Some((least_scale, ending)) = self.wide_ending else { return chain };
        let faces = ending.iter().map(|row| SOLID.faces_named(row.retires)).collect();
        let (first, phases) = rank(phases(metric, faces, ending));
        chain.with_wide_ending(least_scale, first, phases)
    }
}

pub fn chain(metric: Metric, (first, phases): (Stage, Vec<PhasePlan>)) -> ChainPlan<Packed> {
    let moves = SOLID.moves(SOLID.faces(), metric);
    ChainPlan::new(SOLID.form(), (&moves, SOLID.automorphisms()), first, phases)
}

/// The first phase may turn these `faces`.
///
/// No result is sifted: colours tell these subgroups exactly, as a test proves.
pub fn phases(metric: Metric, mut faces: Faces, rows: &[Row]) -> (Stage, Vec<PhasePlan>) {
    let stage = |faces, at: usize| {
        Stage::of_faces(SOLID.model(), faces, rows.get(at).is_some_and(|row| row.takes_detours))
    };
    let (first, mut phases) = (stage(faces, 0), Vec::<PhasePlan>::new());
    for (at, row) in rows.iter().enumerate() {
        let kept = faces - SOLID.faces_named(row.retires);
        let (from, to) = (phases.last().map_or(&first, |phase| &phase.to), stage(kept, at + 1));
        let has_wider_goal =
            !to.detours.is_empty() && to.colours != stage(kept, rows.len()).colours;
        let ends = [named(faces, !from.detours.is_empty()), named(kept, has_wider_goal)];
        let tuning = Tuning {
            cosets: SOLID.states_that_reach(&from.colours) / SOLID.states_that_reach(&to.colours),
            sifts: false,
            tracks_pieces: kept != Faces::NONE,
            most_images: usize::MAX,
            solution_radius: row.solution_radius,
            pruning: row.pruning.into(),
            width: row.width,
            look_ups: None,
        };
        // Without detours, the last phase is so quick that it can look at every candidate.
        let ranks = kept != Faces::NONE || row.takes_detours;
        let name = format!("{}-{metric}-{}-to-{}", SOLID.name(), ends[0], ends[1]);
        phases.push(PhasePlan {
            name,
            to,
            pairs: Vec::new(),
            symmetries: None,
            ranks,
            long_detours: row.long_detours,
            tuning,
        });
        faces = kept;
    }
    (first, phases)
}

/// One end of a phase, in its tables' names.
fn named(faces: Faces, has_detours: bool) -> String {
    match faces {
        Faces::NONE => "solved".into(),
        _ if faces == SOLID.faces() => "all".into(),
        _ => SOLID.names_of(faces, "_") + if has_detours { "_detours" } else { "" },
    }
}
