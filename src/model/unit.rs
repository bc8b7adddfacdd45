//! The small moves from which commutators are built.

use super::{Arrangement, Move, MoveSet, Turn};

/// No unit turns a move further than this many of its least amount.
const MOST_STEPS: u32 = 2;

/// One turn, or two that commute and between them turn only a slice, as `Rw R'` does.
pub struct Unit {
    pub turns: Vec<Turn>,
    pub effect: Arrangement,
    pub inverse: Arrangement,
    /// The spots that it moves.
    pub moved: Vec<u16>,
}

impl Unit {
    /// They come with their inverses.
    pub fn all(moves: &MoveSet) -> Vec<Self> {
        let model = &*moves.model;
        let is_small = |each: &&Move, least: &Move| {
            model.signed_steps(each.turn).unsigned_abs()
                <= MOST_STEPS * u32::from(least.turn.amount)
        };
        let of_face = |amounts: &[Move]| {
            let small = amounts.iter().filter(|each| is_small(each, &amounts[0]));
            Vec::from_iter(small.map(|each| Self::new(moves, vec![each.turn])))
        };
        let mut units = Vec::from_iter(moves.by_face().flat_map(of_face));
        units.retain(|unit| !unit.moved.is_empty());
        let slice = |wide: &Self| {
            let inner =
                units.iter().filter(|it| it.lies_within(wide)).max_by_key(|it| it.moved.len())?;
            let turns = vec![wide.turns[0], model.inverse(inner.turns[0])];
            model.commute(turns[0], turns[1]).then(|| Self::new(moves, turns))
        };
        let slices = Vec::from_iter(units.iter().filter_map(slice));
        units.extend(slices);
        units
    }

    fn new(moves: &MoveSet, turns: Vec<Turn>) -> Self {
        let effect = moves.model.play(&moves.model.identity(), &turns);
        Self { turns, inverse: effect.inverse(), moved: effect.moved().collect(), effect }
    }

    /// Whether another does all that this does, and more.
    fn lies_within(&self, other: &Self) -> bool {
        self.moved.len() < other.moved.len()
            && self.moved.iter().all(|&spot| other.effect.at(spot) == self.effect.at(spot))
    }
}
