//! Disguises a training scramble.
//!
//! The shortest scramble for a case is its algorithm backwards, which would give the answer away. So the
//! scramble gets random turns at its ends, and a solver finds the turns between them.

use crate::{
    api::Result,
    base::random::{Random, Seed},
    model::{Arrangement, MoveSet, Playable, Turn},
};

/// How many random turns each end of a scramble gets on the first try.
const LEAST_PADDING: usize = 3;
/// It stops trying at this many. With one face, or faces that all commute, any number of turns merges into
/// a few, so the scramble would never be long enough.
const MOST_PADDING: usize = 100;

/// Turns whose effect is `member`. They end with random turns, and begin with some too if `pads_start`.
///
/// `between` finds the turns in the middle, given the effect that they must have. Those may cancel the random
/// ones. If fewer than `shortest` turns are left, it tries again with more random ones.
pub(crate) fn padded(
    (member, seed): (&Arrangement, Seed),
    moves: &MoveSet,
    (shortest, pads_start): (usize, bool),
    between: &dyn Fn(&Arrangement) -> Result<Vec<Turn>>,
) -> Result<Vec<Turn>> {
    let (mut random, mut padding) = (seed.padding_generator(), LEAST_PADDING);
    loop {
        let mut draw = |_| random.one_of(moves.moves()).turn;
        let start_padding = if pads_start { padding } else { 0 };
        let first = Vec::from_iter((0..start_padding).map(&mut draw));
        let last = Vec::from_iter((0..padding).map(&mut draw));
        let undone = moves.play(&moves.solved(), &moves.undo(first.clone()));
        let effect = moves.play(&undone.then(member), &moves.undo(last.clone()));
        let turns = moves.merged([first, between(&effect)?, last].concat());
        if turns.len() >= shortest || padding == MOST_PADDING {
            return Ok(moves.spelled(&turns));
        }
        padding += 1;
    }
}
