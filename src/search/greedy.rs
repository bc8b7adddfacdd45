//! A plain beam search that makes one turn after another, and keeps the looks with the most stickers home.
//!
//! It needs no table, and has two uses. A narrow beam [undoes a scramble of a few turns](undo_few_turns). A
//! wide one [brings most pieces home](approach) on a puzzle of very few moves, such as two rings that cross.
//! Cycles need long setups there, while single turns can place identical pieces a few at a time.

use super::{
    Task,
    driver::{Halt, Stop},
};
use crate::{
    base::{Seen, random::generator},
    model::{Arrangement, Model, MoveSet, Turn},
};

/// The width and the depth of the narrow beam.
const NARROW_WIDTH: usize = 3;
const FEW_TURNS: usize = 5;
/// A puzzle with more single steps to choose from does not suit the wide beam.
const MOST_STEPS: usize = 8;
/// For each sticker, the levels that the wide beam expects to take, and those that it goes on for without a gain.
const LEVELS_PER_STICKER: usize = 6;
const PATIENCE_PER_STICKER: usize = 2;
/// What a look takes for each level that it lives: its link to the level before, and its hash in a set.
const TRAIL_BYTES: usize = 32;

/// About how many turns it will take to solve what a look leaves unsolved.
pub type Penalty<'a> = &'a dyn Fn(&Arrangement) -> f32;

/// A look's parent in the level before, and the turn from there.
type Link = (u32, Turn);

struct Beam<'a> {
    model: &'a Model,
    turns: &'a [Turn],
    width: usize,
    most_levels: usize,
    /// It stops after so many levels without a gain.
    patience: usize,
}

/// A solution of a look that is only a few turns from solved, if the beam finds one.
pub fn undo_few_turns(moves: &MoveSet, look: &Arrangement) -> Option<Vec<Turn>> {
    let (model, turns) = (&*moves.model, Vec::from_iter(moves.moves().iter().map(|it| it.turn)));
    let beam = Beam {
        model,
        turns: &turns,
        width: NARROW_WIDTH,
        most_levels: FEW_TURNS,
        patience: FEW_TURNS,
    };
    let penalty = |look: &Arrangement| if *look == model.colours { 0.0 } else { f32::INFINITY };
    let turns = beam.run(look.clone(), &penalty, 0, Stop::default()).ok()?;
    (model.play(look, &turns) == model.colours).then(|| model.merged(turns))
}

/// The single steps that the wide beam would make, or none if the puzzle does not suit it.
pub fn steps(moves: &MoveSet) -> Vec<Turn> {
    let turns = moves.moves().iter().map(|each| each.turn);
    let steps = Vec::from_iter(turns.filter(|&turn| moves.model.signed_steps(turn).abs() == 1));
    if steps.len() <= MOST_STEPS && moves.model.has_lookalikes() { steps } else { Vec::new() }
}

/// The best of the [steps] that so much work finds from a look, by their number and the penalty for the
/// rest. `work` is about nanoseconds.
pub fn approach(
    task: &Task<'_, ()>,
    (model, steps): (&Model, &[Turn]),
    (look, penalty): (&Arrangement, Penalty<'_>),
    (work, seed): (f64, u64),
) -> Result<Vec<Turn>, Halt> {
    // A beam that can turn back lingers among the pieces that are nearest, so the first of two cannot.
    let forwards = Vec::from_iter(steps.iter().copied().filter(|&it| model.signed_steps(it) > 0));
    let (stickers, mut found) = (look.len(), Vec::new());
    let levels = LEVELS_PER_STICKER * stickers;
    for turns in [&forwards, steps] {
        let affordable = (work / (2 * levels * (turns.len() + 4) * stickers) as f64) as u64;
        let in_memory = task.free_bytes() / (2 * levels * TRAIL_BYTES + 4 * stickers) as u64;
        let beam = Beam {
            model,
            turns,
            width: affordable.min(in_memory).max(1) as usize,
            most_levels: 2 * levels,
            patience: PATIENCE_PER_STICKER * stickers,
        };
        let more = beam.run(model.play(look, &found), penalty, seed, task.stop)?;
        model.append(&mut found, more);
    }
    Ok(found)
}

pub fn wrong_stickers(model: &Model, look: impl Iterator<Item = u16>) -> usize {
    look.zip(model.colours.iter()).filter(|(shown, own)| shown != *own).count()
}

impl Beam<'_> {
    /// The turns to the best look that it meets.
    fn run(
        &self,
        look: Arrangement,
        penalty: Penalty<'_>,
        seed: u64,
        stop: Stop<'_>,
    ) -> Result<Vec<Turn>, Halt> {
        let (model, mut random) = (self.model, generator(seed));
        let (mut best, mut best_depth) = (penalty(&look), 0);
        let (mut level, mut seen) = (vec![look], Seen::default());
        let mut trail = Vec::<Vec<Link>>::new();
        while trail.len() < self.most_levels.min(best_depth + self.patience)
            && level[0] != model.colours
        {
            stop.check()?;
            let mut children = Vec::new();
            for (parent, look) in (0..).zip(&level) {
                for &turn in self.turns {
                    let shown = model.effect(turn).iter().map(|&source| look.at(source));
                    let rank = (wrong_stickers(model, shown), random.u32(..));
                    children.push((rank, (parent, turn)));
                }
            }
            children.sort_by_key(|&(rank, _)| rank);
            let child = |(_, link @ (parent, turn)): (_, Link)| {
                let look = level[parent as usize].then(model.effect(turn));
                seen.insert(look.key()).then_some((look, link))
            };
            let (next, links): (Vec<_>, _) =
                children.into_iter().filter_map(child).take(self.width).unzip();
            let Some(first) = next.first() else { break };
            trail.push(links);
            let total = trail.len() as f32 + penalty(first);
            if total < best {
                (best, best_depth) = (total, trail.len());
            }
            level = next;
        }
        let (mut turns, mut at) = (Vec::new(), 0);
        for links in trail[..best_depth].iter().rev() {
            let (parent, turn) = links[at as usize];
            turns.push(turn);
            at = parent;
        }
        turns.reverse();
        Ok(turns)
    }
}
