//! The chains of phases and the sizes of their tables, as data. Trying another chain means editing a list here.

use super::{
    Megaminx, SOLID,
    engine::PhasedPlan,
    instant::Stored,
    phases::{Row, TableSizes},
};
use crate::{
    model::{Faces, Metric},
    search::{Effort, Plan, SearchOptions, Solvable, Unsuitable, phased::LongDetours},
};

/// A row of the lists below. Its width is where a doubling gains as much for its time as in the others.
const fn phase(
    retires: &'static str,
    solution_radius: u8,
    pruning: &'static [u32],
    width: f64,
) -> Row {
    Row { retires, takes_detours: false, long_detours: None, solution_radius, pruning, width }
}

/// A phase that takes detours too, which pays once few faces are left.
const fn detouring(
    retires: &'static str,
    solution_radius: u8,
    pruning: &'static [u32],
    width: f64,
) -> Row {
    Row { takes_detours: true, ..phase(retires, solution_radius, pruning, width) }
}

/// The same row, with long detours up to a cost, and room for so many thousands of stored solutions.
const fn with_long(dearest: u8, thousands: usize, row: Row) -> Row {
    Row { long_detours: Some(LongDetours { dearest, room: 1000 * thousands }), ..row }
}

const MIB: u32 = 1024;

/// At about 1 GB, 256 MB and 32 MB. Smaller tables make the large phases slower, and so narrower. The
/// smallest are for a first answer soon, which the learning of estimates would delay.
pub(super) const BY_TURNS: &[TableSizes] = &[
    TableSizes {
        phases: &[
            phase("D B DR", 5, &[2 * MIB], 2.1),
            phase("FR", 4, &[20, 64], 1.5),
            phase("FL", 4, &[32, 100], 1.5),
            phase("DL", 6, &[2 * MIB, 10 * MIB], 1.6),
            phase("R", 4, &[10, 40], 1.9),
            detouring("BR", 6, &[1500, 10 * MIB], 2.4),
            detouring("BL", 7, &[4 * MIB], 2.9),
            detouring("L", 8, &[24 * MIB, 112 * MIB], 3.3),
            phase("U F", 9, &[0, 0, MIB, 0, 16 * MIB, 0, 160 * MIB], 0.0),
        ],
        wide_ending: Some((8_000.0, &ending_in_turns(&[0, 12 * MIB, 0, 200 * MIB]))),
        ranks: true,
        optimal: &[64, 2 * MIB, 30 * MIB],
        scales: [54.0, 2_600.0, 100_000.0],
    },
    TableSizes {
        phases: &[
            phase("D B DR", 4, &[200, 2 * MIB], 2.1),
            phase("FR", 4, &[20, 64], 1.5),
            phase("FL", 4, &[32, 100], 1.5),
            phase("DL", 6, &[2 * MIB, 10 * MIB], 1.6),
            phase("R", 4, &[10, 40], 1.9),
            detouring("BR", 6, &[1500, 10 * MIB], 2.4),
            detouring("BL", 6, &[700, 4 * MIB], 2.9),
            detouring("L", 7, &[3 * MIB, 24 * MIB], 1.5),
            phase("U F", 9, &[0, 0, MIB, 0, 16 * MIB, 56 * MIB], 0.0),
        ],
        wide_ending: None,
        ranks: true,
        optimal: &[64, 2 * MIB, 30 * MIB],
        scales: [62.0, 2_000.0, 100_000.0],
    },
    TableSizes {
        phases: &[
            phase("D B DR", 4, &[200], 3.5),
            phase("FR", 4, &[20, 64], 2.2),
            phase("FL", 4, &[32, 100], 2.2),
            phase("DL", 5, &[300, 2 * MIB], 0.6),
            phase("R", 4, &[10, 40], 1.4),
            detouring("BR", 5, &[200, 1500], 1.0),
            detouring("BL", 5, &[128, 700], 1.3),
            detouring("L", 6, &[400, 3 * MIB], 0.5),
            phase("U F", 7, &[0, 0, 64, 0, MIB, 0, 11 * MIB], 0.0),
        ],
        wide_ending: None,
        ranks: false,
        optimal: &[64, 1500],
        scales: [24.0, 2_500.0, 100_000.0],
    },
];

pub(super) const BY_STEPS: &[TableSizes] = &[
    TableSizes {
        phases: &[
            phase("D B DR", 6, &[700, 2 * MIB], 2.1),
            phase("FR", 6, &[20, 48], 1.5),
            phase("FL", 6, &[32, 80], 1.5),
            phase("DL", 8, &[MIB, 3 * MIB, 8 * MIB], 1.6),
            phase("R", 6, &[16, 32], 1.9),
            detouring("BR", 8, &[MIB, 4 * MIB, 14 * MIB], 2.4),
            detouring("BL", 8, &[500, 2 * MIB, 6 * MIB], 2.9),
            detouring("L", 9, &[3 * MIB, 12 * MIB, 48 * MIB], 2.0),
            phase("U F", 13, &[0, 0, 4 * MIB, 0, 24 * MIB, 0, 160 * MIB], 0.0),
        ],
        wide_ending: Some((6_000.0, &ending_in_steps(&[0, 0, 24 * MIB, 0, 256 * MIB]))),
        ranks: true,
        optimal: &[64, 2 * MIB, 30 * MIB],
        scales: [44.0, 1_850.0, 50_000.0],
    },
    TableSizes {
        phases: &[
            phase("D B DR", 5, &[128, 700], 2.1),
            phase("FR", 6, &[20, 48], 1.5),
            phase("FL", 6, &[32, 80], 1.5),
            phase("DL", 7, &[200, MIB, 3 * MIB, 8 * MIB], 1.6),
            phase("R", 6, &[16, 32], 1.9),
            detouring("BR", 7, &[256, MIB, 4 * MIB, 14 * MIB], 2.4),
            detouring("BL", 8, &[500, 2 * MIB, 6 * MIB], 2.9),
            detouring("L", 9, &[3 * MIB, 12 * MIB, 48 * MIB], 2.0),
            phase("U F", 13, &[0, 0, 4 * MIB, 0, 24 * MIB], 0.0),
        ],
        wide_ending: None,
        ranks: true,
        optimal: &[64, 2 * MIB, 30 * MIB],
        scales: [44.0, 1_850.0, 80_000.0],
    },
    TableSizes {
        phases: &[
            phase("D B DR", 5, &[128, 700], 3.5),
            phase("FR", 5, &[8, 20, 48], 2.2),
            phase("FL", 5, &[8, 32, 80], 2.2),
            phase("DL", 6, &[40, 200, MIB], 0.6),
            phase("R", 5, &[4, 16, 32], 1.4),
            detouring("BR", 6, &[64, 256, MIB], 1.0),
            detouring("BL", 7, &[128, 500, 2 * MIB], 1.3),
            detouring("L", 8, &[700, 3 * MIB], 0.5),
            phase("U F", 11, &[0, 0, 512, 0, 0, 8600], 0.0),
        ],
        wide_ending: None,
        ranks: false,
        optimal: &[64, 1500],
        scales: [30.0, 2_000.0, 80_000.0],
    },
];

/// A last phase that takes detours, with these pruning tables, and the phase before it. That one leaves
/// the edges' flips to the last, so its results are cheap, and the last needs many.
const fn ending_in_turns(pruning: &'static [u32]) -> [Row; 2] {
    [
        with_long(6, 1_800, detouring("L", 7, &[1500, 4 * MIB], 14.0)),
        with_long(6, 4_950, detouring("U F", 9, pruning, 0.0)),
    ]
}

const fn ending_in_steps(pruning: &'static [u32]) -> [Row; 2] {
    [
        with_long(7, 13_100, detouring("L", 10, &[4 * MIB], 24.0)),
        with_long(8, 4_850, detouring("U F", 11, pruning, 0.0)),
    ]
}

/// At about 8 GB and 2 GB. The room goes to the wide ending, which narrower passes can then afford.
pub(super) const LARGE_BY_TURNS: &[TableSizes] = &[
    TableSizes {
        wide_ending: Some((1_000.0, &ending_in_turns(&[0, 12 * MIB, 0, 200 * MIB, 0, 5600 * MIB]))),
        ..BY_TURNS[0]
    },
    TableSizes {
        wide_ending: Some((1_000.0, &ending_in_turns(&[0, 12 * MIB, 64 * MIB, 0, 1050 * MIB]))),
        ..BY_TURNS[0]
    },
];

pub(super) const LARGE_BY_STEPS: &[TableSizes] = &[
    TableSizes {
        wide_ending: Some((
            1_000.0,
            &ending_in_steps(&[0, 0, 24 * MIB, 0, 256 * MIB, 0, 4400 * MIB]),
        )),
        ..BY_STEPS[0]
    },
    TableSizes {
        wide_ending: Some((1_000.0, &ending_in_steps(&[0, 0, 24 * MIB, 80 * MIB, 0, 1050 * MIB]))),
        ..BY_STEPS[0]
    },
];

impl Solvable for Megaminx {
    fn searches_with(faces: Faces) -> bool {
        faces == SOLID.faces()
    }

    fn plans(options: &SearchOptions) -> Result<Vec<Box<dyn Plan>>, Unsuitable> {
        let (large, chains) = match options.metric {
            Metric::Turn => (LARGE_BY_TURNS, BY_TURNS),
            _ => (LARGE_BY_STEPS, BY_STEPS),
        };
        if options.effort == Effort::Instant {
            return Ok(vec![Box::new(Stored)]);
        }
        let plan = |sizes| Box::new(PhasedPlan::new(options.metric, options.effort, sizes)) as _;
        // Working a plan out takes a moment, so the large ones are weighed only on request.
        Ok(large.iter().filter(|_| options.table_size.is_some()).chain(chains).map(plan).collect())
    }
}
