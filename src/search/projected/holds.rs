//! The ways to hold a puzzle, and how to make a solution end in another of them.
//!
//! On a 4×4×4, `Dw` does what `Uw` does, but leaves the puzzle held another way. So a solution with a few
//! wide turns can be spelled to end in any hold, at no cost.

use std::sync::OnceLock;

use crate::{
    base::ByHash,
    model::{Arrangement, Move, MoveSet, Role, Turn},
};

/// No solid has nearly so many rotations.
const MOST_ROTATIONS: usize = 1000;

/// The turns that do what one move does, each with the hold that it leaves.
type Spellings = Vec<(Turn, usize)>;

pub struct Holds {
    /// The first is the identity.
    pub rotations: Vec<Arrangement>,
    /// By each one's key.
    indices: ByHash<usize>,
    /// By the rotation that the puzzle is held in, and by move.
    spellings: OnceLock<Vec<Vec<Spellings>>>,
}

impl Holds {
    pub fn new(moves: &MoveSet) -> Self {
        let generators = moves.model.moves.iter().filter(|named| named.role == Role::Rotation);
        let (mut rotations, mut done) = (vec![moves.model.identity()], 0);
        while done < rotations.len().min(MOST_ROTATIONS) {
            for generator in generators.clone() {
                let product = rotations[done].then(generator.step());
                rotations.extend((!rotations.contains(&product)).then_some(product));
            }
            done += 1;
        }
        let indices = rotations.iter().map(Arrangement::key).zip(0..).collect();
        Self { rotations, indices, spellings: OnceLock::new() }
    }

    /// Whether some turn can be spelled to leave another hold.
    pub fn can_change(&self, moves: &MoveSet) -> bool {
        self.spellings(moves)[0].iter().flatten().any(|&(_, hold)| hold != 0)
    }

    /// Turns that do what these and then the rotation of this index do. They are as many if those allow it,
    /// and otherwise have one or two pairs such as `Rw Lw'` more.
    pub fn respelled(&self, moves: &MoveSet, turns: &[Turn], rotation: usize) -> Option<Vec<Turn>> {
        if rotation == 0 {
            return Some(turns.to_vec());
        }
        let changing = self.spellings(moves)[0].iter().flatten().filter(|&&(_, hold)| hold != 0);
        let pairs =
            Vec::from_iter(changing.map(|&(turn, _)| vec![turn, moves.model.inverse(turn)]));
        let twice = pairs.iter().flat_map(|first| pairs.iter().map(|it| [&first[..], it].concat()));
        let mut additions = [Vec::new()].into_iter().chain(pairs.clone()).chain(twice);
        additions.find_map(|more| self.spelled_to(moves, &[turns, &more].concat(), rotation))
    }

    /// Turns that, after the rotation of this index, do what these do but for the hold in which they end.
    /// Each is the first of its spellings, so `Uw` and never `Dw`.
    pub fn spelled_from(
        &self,
        moves: &MoveSet,
        turns: &[Turn],
        mut rotation: usize,
    ) -> Option<Vec<Turn>> {
        let spell = |&turn: &Turn| {
            let spelled;
            (spelled, rotation) = self.spell(moves, moves.get(turn)?, rotation).next()?;
            Some(spelled)
        };
        turns.iter().map(spell).collect()
    }

    /// Keeps one way to spell the turns so far for each hold that they can end in.
    fn spelled_to(&self, moves: &MoveSet, turns: &[Turn], rotation: usize) -> Option<Vec<Turn>> {
        let mut ways = vec![None; self.rotations.len()];
        ways[0] = Some(Vec::new());
        for &turn in turns {
            let (code, mut longer) = (usize::from(moves.get(turn)?.code), vec![None; ways.len()]);
            for (way, spellings) in ways.iter().zip(self.spellings(moves)) {
                let Some(way): &Option<Vec<Turn>> = way else { continue };
                for &(spelled, hold) in &spellings[code] {
                    longer[hold].get_or_insert_with(|| [&way[..], &[spelled]].concat());
                }
            }
            ways = longer;
        }
        ways.swap_remove(rotation)
    }

    fn spellings(&self, moves: &MoveSet) -> &[Vec<Spellings>] {
        self.spellings.get_or_init(|| {
            let in_hold = |rotation| {
                moves.moves().iter().map(|own| self.spell(moves, own, rotation).collect()).collect()
            };
            (0..self.rotations.len()).map(in_hold).collect()
        })
    }

    /// The turns that do what one does in a hold, each with the hold that it leaves.
    fn spell(
        &self,
        moves: &MoveSet,
        own: &Move,
        rotation: usize,
    ) -> impl Iterator<Item = (Turn, usize)> {
        let undone = moves.model.effect(own.turn).inverse().then(&self.rotations[rotation]);
        let hold = move |turn| self.indices.get(&undone.then(moves.model.effect(turn)).key());
        let others = moves.moves().iter().filter(|other| other.cost == own.cost);
        others.filter_map(move |other| Some((other.turn, *hold(other.turn)?)))
    }
}
