//! Solving by stored sequences, with no search.
//!
//! A chain of stages brings the pieces home a few at a time. Where a stage's pieces lie is its
//! *case*, and each case has one stored sequence that solves it and keeps the earlier pieces.

mod generate;
mod keepers;
mod listing;
mod stage;

use std::{hint, sync::LazyLock};

pub use generate::instant_sequences;
use stage::Stage;

use super::SOLID;
use crate::{
    model::{Merger, Metric, MoveSet, Packed, State, Turn, lane},
    search::{Answer, Engine, Failure, Plan, Task, Unsuitable},
    simd::{self, Kernel, Lanes, Relabel, prefetch},
    store::{Recipe, Table},
};

/// For each stage, the width of a record and the records, which the build script packs.
#[cfg(not(target_family = "wasm"))]
const RECORDS: &[(usize, &[u8])] = include!(concat!(env!("OUT_DIR"), "/instant.rs"));

/// As text they are a smaller download, and take a few milliseconds to pack.
#[cfg(target_family = "wasm")]
static RECORDS: LazyLock<Vec<(usize, &[u8])>> = LazyLock::new(|| {
    let stages = listing::pack(include_str!("../../../../tables/megaminx-instant.txt"));
    stages.into_iter().map(|(width, records)| (width, &*records.leak())).collect()
});

const CACHE_LINE: usize = 64;

/// Room for any solution.
const MOST_TURNS: usize = 256;

/// All 48 turns. The stored sequences hold their codes.
static MOVES: LazyLock<MoveSet<Packed>> =
    LazyLock::new(|| SOLID.moves(SOLID.faces(), Metric::Turn).compiled(SOLID.form()));

struct Method {
    stages: Vec<Stage>,
    /// By code: the turn, and where it carries each sticker.
    turns: Vec<Turn>,
    carries: Vec<Relabel>,
}

impl Method {
    #[inline(always)]
    fn append(&self, codes: &[u8], turns: &mut Merger<'_>) {
        for &code in codes {
            turns.push(self.turns[usize::from(code)]);
        }
    }
}

static METHOD: LazyLock<Method> = LazyLock::new(|| {
    let moves = MOVES.moves();
    Method {
        stages: Stage::chain(),
        turns: moves.iter().map(|each| each.turn).collect(),
        carries: moves.iter().map(|each| moves[usize::from(each.inverse)].before.clone()).collect(),
    }
});

/// The plan and the engine of the stored sequences, which know one solution of each position.
pub struct Stored;

impl Plan for Stored {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        Vec::new()
    }

    fn open(&self, _: Vec<Table>) -> Result<Box<dyn Engine>, Unsuitable> {
        Ok(Box::new(Self))
    }
}

impl Engine for Stored {
    fn search(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        Ok(Answer::new(vec![solve(&task.position)]))
    }

    /// Read in order, the records reach the cache far sooner than by one miss for each stage of a solve.
    fn warm_up(&self) {
        for &byte in RECORDS.iter().flat_map(|(_, records)| records.iter().step_by(CACHE_LINE)) {
            hint::black_box(byte);
        }
    }
}

/// Turns that solve a legal position, with same-face turns merged.
pub fn solve(position: &State) -> Vec<Turn> {
    simd::dispatch(Solve(position))
}

struct Solve<'a>(&'a State);

impl Kernel for Solve<'_> {
    type Output = Vec<Turn>;

    /// A stage asks where each piece is, while a position says what is in each place. But that is
    /// where each piece is in the *inverse* position. So solve that, and undo the solution.
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Vec<Turn> {
        let (method, solid) = (&*METHOD, &*SOLID);
        let mut spots = lanes.load(self.0);
        let mut turns = Merger::new(solid, MOST_TURNS);
        let mut codes: &[u8] = &[];
        for (stage, &(width, records)) in method.stages.iter().zip(RECORDS.iter()) {
            for &code in codes {
                spots = lanes.relabel(spots, &method.carries[usize::from(code)]);
            }
            let now = lanes.store(spots);
            let start = width * stage.case(|_, piece| now[lane(piece.kind, piece.number)]);
            // The last stage's turns are merged while this one's record comes from memory.
            prefetch(records, start);
            prefetch(records, start + width - 1);
            method.append(codes, &mut turns);
            codes = &records[start + 1..=start + usize::from(records[start])];
        }
        method.append(codes, &mut turns);
        solid.undo(turns.finish())
    }
}

#[cfg(test)]
mod tests;
