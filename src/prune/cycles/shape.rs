//! An orbit by itself: what the moves do to it, and every way to write its shortest 3-cycles.

use super::{Cycle, CycleOrbit};
use crate::{
    base::Seen,
    model::{Arrangement, Metric, MoveSet, Playable, Turn},
};

/// A word may begin inside a turn of a move that has no more amounts than this.
const MOST_SPLIT_ORDER: u16 = 5;

/// An orbit's own number for a turn.
pub type Letter = u16;

/// A sequence that is a 3-cycle.
pub struct Word {
    pub letters: Box<[Letter]>,
    pub cycle: Cycle,
    pub cost: u32,
    /// The [bits](CycleOrbit::bit) of the faces that it may begin with.
    pub heads: u64,
}

/// Any one orbit that has the shape stands for all.
pub struct Shape {
    pub moves: MoveSet,
    pub orbit: CycleOrbit,
    /// By letter.
    pub turns: Vec<Turn>,
    pub effects: Vec<Arrangement>,
    pub commutators: Vec<Vec<Letter>>,
}

impl Shape {
    pub fn new(moves: &MoveSet, orbit: &CycleOrbit, commutators: Vec<Vec<Letter>>) -> Self {
        let turns = orbit.turns(moves);
        let effects = orbit.effects(moves);
        Self { moves: moves.clone(), orbit: orbit.clone(), turns, effects, commutators }
    }

    /// How many stickers it has.
    pub fn size(&self) -> usize {
        self.orbit.stickers.len()
    }

    pub fn letter(&self, turn: Turn) -> Letter {
        self.turns.binary_search(&turn).expect("the orbit has every amount of its faces") as Letter
    }

    pub fn inverse(&self, letter: Letter) -> Letter {
        self.letter(self.moves.model.inverse(self.turns[usize::from(letter)]))
    }

    pub fn cost(&self, turns: &[Turn]) -> u32 {
        self.moves.length(turns, Metric::Turn)
    }

    /// What a cycle becomes between a setup and its undoing.
    pub fn set_up(&self, cycle: Cycle, setup: Letter) -> Cycle {
        cycle.map(|sticker| self.effects[usize::from(setup)].at(sticker))
    }

    /// The commutators and their inverses, begun at each of their turns. Cheapest first.
    pub fn words(&self) -> Vec<Word> {
        let (model, mut words, mut seen) = (&*self.moves.model, Vec::new(), Seen::default());
        let mut add = |turns: &[Turn], cycle: Cycle| {
            let letters: Arrangement = turns.iter().map(|&turn| self.letter(turn)).collect();
            let is_new = seen.insert(letters.key());
            if is_new {
                let first = model.groups(turns).next().unwrap_or_default();
                let heads = first.iter().fold(0, |bits, turn| bits | self.orbit.bit(turn.face));
                words.push(Word {
                    letters: (*letters).into(),
                    cycle,
                    cost: self.cost(turns),
                    heads,
                });
            }
            is_new
        };
        for letters in &self.commutators {
            let turns = Vec::from_iter(letters.iter().map(|&it| self.turns[usize::from(it)]));
            let [a, b, c] = self.cycle_of(letters);
            for (mut turns, mut cycle) in [(model.undo(&turns), [a, c, b]), (turns, [a, b, c])] {
                while add(&turns, cycle) {
                    let (first, most) = (turns[0], self.cost(&turns) + 1);
                    let splits = model.named(first).order() <= MOST_SPLIT_ORDER;
                    let parts = self.turns.iter().filter(|it| splits && it.face == first.face);
                    for &part in parts.filter(|&&part| part != first) {
                        let (turns, cycle) = self.begun_after(part, &turns, cycle);
                        if self.cost(&turns) <= most {
                            add(&turns, cycle);
                        }
                    }
                    (turns, cycle) = self.begun_after(first, &turns, cycle);
                }
            }
        }
        words.sort_by_key(|word| word.cost);
        words
    }

    /// A sequence with one turn taken off its start and put at its end.
    fn begun_after(&self, first: Turn, turns: &[Turn], cycle: Cycle) -> (Vec<Turn>, Cycle) {
        let undone = self.moves.model.inverse(first);
        let turns = [undone].into_iter().chain(turns.iter().copied()).chain([first]);
        (self.moves.model.merged(turns), self.set_up(cycle, self.letter(undone)))
    }

    fn cycle_of(&self, letters: &[Letter]) -> Cycle {
        let effects = letters.iter().map(|&letter| &self.effects[usize::from(letter)]);
        let effect = Arrangement::identity(self.size()).then_all(effects);
        let first = effect.moved().next().expect("a 3-cycle moves something");
        [first, effect.at(first), effect.at(effect.at(first))]
    }

    /// The same cycle from each of its stickers.
    pub fn spellings(&self, [a, b, c]: Cycle) -> impl Iterator<Item = Cycle> {
        let twisted = move |by| [a, b, c].map(|sticker| self.orbit.twisted(sticker, by));
        (0..self.orbit.twists).map(twisted).flat_map(|[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]])
    }
}
