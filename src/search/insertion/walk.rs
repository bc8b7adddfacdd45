//! A plain beam search that lengthens a skeleton move by move, and keeps the looks with the most pieces home.
//!
//! It is for puzzles of very few moves, such as two rings that cross. Their cycles need long setups, while
//! single moves can bring identical pieces home a few at a time.

use super::{Insertions, annealing::Edit};
use crate::{
    base::{Seen, random::generator},
    model::{Arrangement, Turn},
    search::{Task, driver::Halt},
};

/// With more moves to choose from, annealing does better.
const MOST_MOVES: usize = 8;
/// The levels that it expects for each sticker, and that it goes on for without a gain.
const LEVELS_PER_STICKER: usize = 6;
const PATIENCE_PER_STICKER: usize = 2;
/// What a look takes for each level that it lives: its step back, and its hash in a set.
const TRAIL_BYTES: usize = 32;

/// The look of the level before, and the move from there.
type Step = (u32, u32);

impl Insertions {
    /// The moves of each walk to make in turn. There are none unless the puzzle suits them.
    pub(super) fn walks(&self) -> Vec<Vec<&Edit>> {
        let suits = |edit: &&Edit| edit.spares_core && self.costs.of_all(&edit.unit.turns) == 1;
        let all = Vec::from_iter(self.edits().all.iter().filter(suits));
        if all.len() > MOST_MOVES || self.orbits.iter().any(|orbit| orbit.is_distinct) {
            return Vec::new();
        }
        // A beam that can turn back lingers among the pieces that are nearest, so the first cannot.
        let is_forwards = |edit: &&Edit| self.moves.model.signed_steps(edit.unit.turns[0]) > 0;
        vec![all.iter().copied().filter(is_forwards).collect(), all]
    }

    /// The best turns that so much work finds from a look.
    pub(super) fn walk(
        &self,
        task: &Task<'_, ()>,
        (look, moves): (Arrangement, &[&Edit]),
        (work, seed): (f64, u64),
    ) -> Result<Vec<Turn>, Halt> {
        let (colours, stickers) = (&self.moves.model.colours, look.len());
        let levels = LEVELS_PER_STICKER * stickers;
        let affordable = (work / (levels * (moves.len() + 4) * stickers) as f64) as u64;
        let in_memory = task.free_bytes() / (2 * levels * TRAIL_BYTES + 4 * stickers) as u64;
        let width = affordable.min(in_memory).max(1) as usize;

        let mut random = generator(seed);
        let energy =
            |depth: usize, look: &Arrangement| depth as f32 + self.edits().unsolved(look, colours);
        let (mut best, mut best_depth) = (energy(0, &look), 0);
        let (mut level, mut seen, mut trail) =
            (vec![look], Seen::default(), Vec::<Vec<Step>>::new());
        while trail.len() < (best_depth + PATIENCE_PER_STICKER * stickers).min(2 * levels)
            && level[0] != *colours
        {
            task.stop.check()?;
            let mut children = Vec::new();
            for (parent, look) in (0..).zip(&level) {
                for (index, edit) in (0..).zip(moves) {
                    let shown = edit.unit.effect.iter().map(|&source| look.at(source));
                    let wrong =
                        shown.zip(colours.iter()).filter(|(shown, own)| shown != *own).count();
                    children.push(((wrong, random.u32(..)), (parent, index)));
                }
            }
            children.sort_by_key(|&(rank, _)| rank);
            let child = |(_, step @ (parent, index)): (_, Step)| {
                let look = level[parent as usize].then(&moves[index as usize].unit.effect);
                seen.insert(look.key()).then_some((look, step))
            };
            let (next, steps): (Vec<_>, _) =
                children.into_iter().filter_map(child).take(width).unzip();
            let Some(first) = next.first() else { break };
            trail.push(steps);
            if energy(trail.len(), first) < best {
                (best, best_depth) = (energy(trail.len(), first), trail.len());
            }
            level = next;
        }
        let (mut turns, mut at) = (Vec::new(), 0);
        for steps in trail[..best_depth].iter().rev() {
            let (parent, index) = steps[at as usize];
            turns.extend(moves[index as usize].unit.turns.iter().rev());
            at = parent;
        }
        turns.reverse();
        Ok(turns)
    }
}
