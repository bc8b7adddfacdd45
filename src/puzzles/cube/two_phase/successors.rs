//! The canonical order of moves, as masks for the moves that came last.
//!
//! The search makes one turn at a time in every metric. In an axial one, a turn of U, R or F may be
//! *joined* by one of the opposite face, which costs only what it exceeds the first by.

use std::{array::from_fn, sync::OnceLock};

use crate::{
    model::{Faces, Metric, Shape, Turn},
    puzzles::cube::{
        Cube,
        moves::{MoveCode, MoveMask},
        trail::Trail,
    },
};

/// The moves that may come next.
#[derive(Clone, Copy)]
pub struct Next {
    /// Those that cost in full.
    pub paid: MoveMask,
    pub joining: MoveMask,
}

/// For each phase, the moves that may follow.
pub struct Successors {
    pub metric: Metric,
    phase_one: [Next; Trail::PAIRS],
    phase_two: [Next; 32],
}

impl Successors {
    pub fn of(metric: Metric) -> &'static Self {
        static RULES: [OnceLock<Successors>; 4] = [const { OnceLock::new() }; 4];
        RULES[metric as usize].get_or_init(|| Self {
            metric,
            phase_one: from_fn(|last_two| in_phase_one(metric, Trail::pair(last_two))),
            phase_two: from_fn(|last| in_phase_two(metric, Trail::pair(last)[1])),
        })
    }

    /// The least by which two solutions of a position can differ in length. Every step changes
    /// the parity of the corners' order, so in steps all its solutions are odd or all are even.
    pub fn stride(&self) -> u8 {
        if self.metric == Metric::Step { 2 } else { 1 }
    }

    #[inline(always)]
    pub fn in_phase_one_after(&self, trail: Trail) -> Next {
        self.phase_one[trail.last_two()]
    }

    #[inline(always)]
    pub fn in_phase_two_after(&self, trail: Trail) -> Next {
        self.phase_two[trail.last().index()]
    }
}

/// In steps, phase one makes a half turn of two clockwise ones. In axial steps that leaves `U2 D2`,
/// which it makes as `U D`, `D U`, so that no turn is ever more than one step ahead of its cost.
fn in_phase_one(metric: Metric, [before, last]: [Option<MoveCode>; 2]) -> Next {
    let single = MoveMask::costing(1, metric);
    let Some(last) = last else { return Next { paid: single, joining: MoveMask::NONE } };
    let Next { mut paid, mut joining } = in_canonical_order(metric, single, last);
    let is_opposite = |before: &MoveCode| before.face() == Cube::solid().opposite(last.face());
    let partner = before.filter(|before| metric == Metric::AxialStep && is_opposite(before));
    match (partner.map(MoveCode::turn), last.turn().amount) {
        (Some(Turn { amount: 2, .. }), _) => joining = MoveMask::NONE,
        (Some(first @ Turn { amount: 1, .. }), 2) => joining = MoveMask::one(MoveCode::new(first)),
        (_, 1) if metric.counts_steps() => paid = paid | MoveMask::one(last),
        _ => {}
    }
    Next { paid, joining }
}

fn in_phase_two(metric: Metric, last: Option<MoveCode>) -> Next {
    let only = |paid| Next { paid, joining: MoveMask::NONE };
    match last {
        None => only(MoveMask::PHASE_TWO),
        Some(last) if MoveMask::PHASE_TWO.contains(last) => {
            in_canonical_order(metric, MoveMask::PHASE_TWO, last)
        }
        // Any other move is the end of phase one, which has already tried all that could join it.
        Some(last) if metric.is_axial() => {
            only(in_canonical_order(metric, MoveMask::PHASE_TWO, last).paid)
        }
        // The opposite face cannot have come before it as a half turn instead, unless phase one were longer.
        Some(last) => only(MoveMask::PHASE_TWO - MoveMask::of_faces(Faces::one(last.face()))),
    }
}

fn in_canonical_order(metric: Metric, moves: MoveMask, last: MoveCode) -> Next {
    let allowed = moves - MoveMask::of_faces(Cube::solid().bars(last.face()));
    let opposite = MoveMask::of_faces(Cube::solid().commuting(last.face()));
    let joining = (allowed & opposite).when(metric.is_axial());
    Next { paid: allowed - joining, joining }
}
