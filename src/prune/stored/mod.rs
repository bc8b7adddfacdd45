//! Stored sequences that bring the pieces home one at a time, with no search. Their solutions are long, so
//! they serve only where there are no short [cycles](super::cycles).
//!
//! There is a sequence for each member of each level of a stabiliser chain.
//! The file has a number for each level and spot, which says where that entry's turns end, and then
//! the codes of all the turns.

mod macros;
mod sequences;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use macros::small_macros;
use sequences::sequences;

use super::{family_name, table_name};
use crate::{
    base::Cancelled,
    model::{Arrangement, Group, MoveIndex, MoveSet, Turn},
    store::{Meter, Recipe, Table},
};

/// The file's size is fixed before the sequences are found. It has so many turns for each entry, and
/// so many more, up to a limit; only puzzles with very few moves come near this.
const TURNS_PER_ENTRY: u64 = 1024;
const SPARE_TURNS: u64 = 1 << 16;
const MOST_TURNS: u64 = 1 << 24;
/// Raise it when a change gives other sequences.
const VERSION: u64 = 2;

#[derive(Clone)]
pub struct StoredRecipe {
    moves: Arc<MoveSet>,
    /// Each level's spot, and how many stickers can come there.
    levels: Vec<(u16, usize)>,
    /// How many turns the file has space for.
    turns: u64,
}

impl StoredRecipe {
    /// It first solves the pieces that the fewest of a `chain` of subgroups touch, so that it can take over
    /// after any phase. Its turns take at most `most_bytes`.
    pub fn new(moves: &MoveSet, group: &Group, chain: &[MoveSet], most_bytes: u64) -> Self {
        let rebased = group.rebased(&moves.model.colours, order(moves, chain));
        let levels = Vec::from_iter(rebased.levels().filter(|&(_, count)| count > 1));
        let entries: u64 = levels.iter().map(|&(_, count)| count as u64).sum();
        let turns = (TURNS_PER_ENTRY * entries + SPARE_TURNS).min(MOST_TURNS).min(most_bytes / 2);
        Self { moves: moves.clone().into(), levels, turns }
    }

    fn index_bytes(&self) -> usize {
        4 * (1 + self.levels.len() * self.moves.model.layout.stickers())
    }
}

/// The places in the order that leaves the most moves free for longest, as in building blocks by hand.
fn order(moves: &MoveSet, chain: &[MoveSet]) -> Vec<u16> {
    let movers = |moves: &MoveSet, spot: u16| {
        let steps = moves.by_face().map(|amounts| amounts[0].turn);
        let moving = steps.filter(|&step| moves.model.effect(step).at(spot) != spot);
        Vec::from_iter(moving.map(|step| step.face))
    };
    let spots = moves.model.layout.first_spots();
    let touching =
        |spot| chain.iter().filter(|subgroup| !movers(subgroup, spot).is_empty()).count();
    let mut waiting = Vec::from_iter(spots.map(|spot| (touching(spot), movers(moves, spot), spot)));
    let (mut order, mut free) = (Vec::new(), vec![true; moves.model.moves.len()]);
    let count_free = |faces: &[MoveIndex], free: &[bool]| {
        faces.iter().filter(|&&face| free[usize::from(face)]).count()
    };
    while let Some(at) =
        (0..waiting.len()).min_by_key(|&at| (waiting[at].0, count_free(&waiting[at].1, &free)))
    {
        let (_, movers, spot) = waiting.remove(at);
        for face in movers {
            free[usize::from(face)] = false;
        }
        order.push(spot);
    }
    order
}

impl Recipe for StoredRecipe {
    fn name(&self) -> String {
        table_name(&family_name(&self.moves.model), &self.identity()) + "-sequences"
    }

    fn identity(&self) -> Vec<u64> {
        let spots: Arrangement = self.levels.iter().map(|&(spot, _)| spot).collect();
        [self.moves.fingerprint(), vec![spots.key(), self.turns, VERSION]].concat()
    }

    fn bytes(&self) -> u64 {
        self.index_bytes() as u64 + 2 * self.turns
    }

    fn scratch_bytes(&self) -> u64 {
        sequences::scratch_bytes(&self.levels, self.moves.model.layout.stickers())
    }

    /// Leaves all zeros if there are no sequences that fit.
    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let (mut ends, mut codes) = (vec![0], Vec::new());
        let found = sequences(&self.moves, &self.levels, self.turns, meter)?;
        for entry in found.iter().flatten().flatten() {
            let turns = entry.iter().flat_map(|entry| &entry.turns);
            codes
                .extend(turns.map(|&turn| self.moves.get(turn).expect("it is made of these").code));
            ends.push(codes.len() as u32);
        }
        if !codes.is_empty() && codes.len() as u64 <= self.turns {
            let (index, turns) = entries.split_at_mut(self.index_bytes());
            index.copy_from_slice(bytemuck::cast_slice(&ends));
            turns[..2 * codes.len()].copy_from_slice(bytemuck::cast_slice(&codes));
        }
        Ok(Vec::new())
    }
}

/// The table in use.
pub struct Stored {
    pub recipe: StoredRecipe,
    pub table: Table,
}

impl Stored {
    /// Turns that solve a position with named pieces. `None` if no sequences could be stored.
    pub fn solve(&self, position: &Arrangement) -> Option<Vec<Turn>> {
        let StoredRecipe { moves, levels, .. } = &self.recipe;
        let (model, mut position, mut turns) = (&moves.model, position.clone(), Vec::new());
        for (level, &(home, _)) in levels.iter().enumerate() {
            let entry = Vec::from_iter(
                self.entry(level, position.iter().position(|&shown| shown == home)?),
            );
            position = model.play(&position, &entry);
            model.append(&mut turns, entry);
        }
        position.is_identity().then_some(turns)
    }

    /// Turns that fill each level's place with whichever piece of its colour is nearest, and the
    /// position that they leave. That is solved, unless the choices came to an impossible parity.
    pub fn solve_by_colour(&self, position: &Arrangement) -> (Vec<Turn>, Arrangement) {
        let StoredRecipe { moves, levels, .. } = &self.recipe;
        let (model, mut turns) = (&moves.model, Vec::new());
        let mut look = model.colours.then(position);
        for (level, &(home, _)) in levels.iter().enumerate() {
            let wanted = model.colours.at(home);
            let entries = (0..look.len())
                .filter(|&spot| look[spot] == wanted)
                .map(|spot| self.entry(level, spot));
            let nearest =
                entries.filter(|entry| entry.len() > 0).min_by_key(ExactSizeIterator::len);
            if let Some(entry) = nearest.filter(|_| look.at(home) != wanted).map(Vec::from_iter) {
                look = model.play(&look, &entry);
                model.append(&mut turns, entry);
            }
        }
        (turns, look)
    }

    fn entry(&self, level: usize, spot: usize) -> impl ExactSizeIterator<Item = Turn> {
        let (index, codes) = self.table.bytes().split_at(self.recipe.index_bytes());
        let (ends, codes): (&[u32], &[u16]) =
            (bytemuck::cast_slice(index), bytemuck::cast_slice(codes));
        let moves = &self.recipe.moves;
        let at = level * moves.model.layout.stickers() + spot;
        codes[ends[at] as usize..ends[at + 1] as usize]
            .iter()
            .map(|&code| moves.moves()[usize::from(code)].turn)
    }
}
