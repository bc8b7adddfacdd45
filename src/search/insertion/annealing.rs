//! Simulated annealing of a skeleton, which weighs its length against the pieces that it leaves unsolved.
//! Insertions use it, when they have work to spare, to find a skeleton that needs fewer cycles.
//!
//! An edit inserts one move, or a move and then its inverse a few turns later. Either may cancel a move
//! that is there, so edits also remove moves and shift them. The second kind changes only the pieces of a
//! commutator, which on a large puzzle are few.
//!
//! The search sweeps a cursor along the sequence. It keeps the look that the turns before the cursor
//! make, and the look that those after it would solve. An edit is judged by comparing just those two.

use fastrand::Rng;

use super::{Insertions, Orbit};
use crate::{
    model::{Arrangement, MoveSet, Turn, Unit},
    search::driver::{Halt, Stop},
};

/// The penalty for a piece of the core, which no edit may unsolve.
const FORBIDDEN: f32 = 1e6;
/// The penalty for any other unsolved piece, as a multiple of its orbit's [price](Orbit::price).
const PIECE_PENALTY: f32 = 1.1;
/// The first temperature and the last, as multiples of a piece's mean penalty.
const HOT: f32 = 0.27;
const COLD: f32 = 0.13;
/// The most turns between a move and its inverse.
const LONGEST_GAP: u32 = 8;
/// The penalty for an orbit with odd parity, which 3-cycles cannot solve, in the same unit.
const ODD_PENALTY: f32 = 4.0;
/// The fixed work of trying an edit. Each sticker that it moves adds to this.
const EDIT_WORK: usize = 30;

/// The moves that edits are made of.
pub struct Edits {
    /// Cheapest first.
    pub all: Vec<Edit>,
    /// For each spot, the penalty for a wrong sticker there. A piece's spots share its penalty.
    penalties: Vec<f32>,
    /// For each named move, the spots that it moves.
    moved: Vec<Vec<u16>>,
    /// The mean penalty for a piece.
    mean_penalty: f32,
}

pub struct Edit {
    pub unit: Unit,
    /// The turns that undo it.
    undoing: Vec<Turn>,
    pub spares_core: bool,
    /// The orbits of distinct pieces whose parity it changes.
    pub odd_orbits: Vec<usize>,
}

impl Edits {
    pub(super) fn new(moves: &MoveSet, orbits: &[Orbit]) -> Self {
        let (model, layout) = (&*moves.model, &moves.model.layout);
        let mut penalties = vec![FORBIDDEN; layout.stickers()];
        let price = |orbit: &Orbit| PIECE_PENALTY * orbit.price();
        for orbit in orbits {
            for &sticker in &orbit.pieces.stickers {
                let spots = layout.places[layout.place_of(sticker)].clone();
                let penalty = price(orbit) / spots.len() as f32;
                spots.for_each(|spot| penalties[usize::from(spot)] = penalty);
            }
        }
        let edit = |mut unit: Unit| {
            let is_in_core = |spot: &u16| penalties[usize::from(*spot)] == FORBIDDEN;
            // The core's spots come first, so that an edit that spoils it is soon given up.
            unit.moved.sort_by_key(|spot| !is_in_core(spot));
            let look = model.colours.then(&unit.effect);
            Edit {
                undoing: model.undo(&unit.turns),
                spares_core: !unit.moved.iter().any(is_in_core),
                odd_orbits: (0..orbits.len()).filter(|&at| orbits[at].is_odd(&look)).collect(),
                unit,
            }
        };
        let mut all = Vec::from_iter(Unit::all(moves).into_iter().map(edit));
        all.sort_by_key(|it| {
            it.unit.turns.iter().map(|&turn| model.signed_steps(turn).abs()).sum::<i32>()
        });
        let mut moved = vec![Vec::new(); model.moves.len()];
        for amounts in moves.by_face() {
            moved[usize::from(amounts[0].turn.face)] =
                model.effect(amounts[0].turn).moved().collect();
        }
        let mean_penalty = orbits.iter().map(price).sum::<f32>() / orbits.len() as f32;
        Self { all, penalties, moved, mean_penalty }
    }

    /// About what cycles will cost for the pieces that a look leaves unsolved.
    pub fn penalty(&self, look: &[u16], colours: &[u16]) -> f32 {
        let spots = look.iter().zip(colours).zip(&self.penalties);
        spots.filter(|((shown, own), _)| shown != own).map(|(_, penalty)| penalty).sum()
    }
}

/// A sequence with a cursor in it.
struct Cursor<'a> {
    search: &'a Insertions,
    edits: &'a Edits,
    before: Vec<Turn>,
    /// From the last turn back to the cursor.
    after: Vec<Turn>,
    /// The look at the cursor, and the one that it would have to be.
    have: Vec<u16>,
    want: Vec<u16>,
    is_odd: Vec<bool>,
    /// What the turns in the gap after the cursor do, and the inverse of that.
    forwards: Vec<u16>,
    backwards: Vec<u16>,
    scratch: Vec<u16>,
    work: usize,
}

impl Insertions {
    pub(super) fn edits(&self) -> &Edits {
        self.edits.get_or_init(|| Edits::new(&self.moves, &self.orbits))
    }

    /// Edits a skeleton until the work is spent, and returns the best that it met.
    pub(super) fn anneal(
        &self,
        (look, skeleton): (&Arrangement, Vec<Turn>),
        work: f64,
        random: &mut Rng,
        stop: Stop<'_>,
    ) -> Result<Vec<Turn>, Halt> {
        if work == 0.0 {
            return Ok(skeleton);
        }
        let (model, edits) = (&*self.moves.model, self.edits());
        let energy = |turns: &[Turn], end: &[u16]| {
            self.costs.of_all(turns) as f32 + edits.penalty(end, &model.colours)
        };
        let mut best = (energy(&skeleton, &model.play(look, &skeleton)), skeleton.clone());
        let mut cursor = Cursor {
            search: self,
            edits,
            before: skeleton,
            after: Vec::new(),
            have: Vec::new(),
            want: Vec::new(),
            is_odd: vec![false; self.orbits.len()],
            forwards: Vec::new(),
            backwards: Vec::new(),
            scratch: Vec::new(),
            work: 0,
        };
        while (cursor.work as f64) < work {
            cursor.rewind(look);
            loop {
                let done = (cursor.work as f64 / work) as f32;
                let temperature = edits.mean_penalty * (HOT + (COLD - HOT) * done);
                if done < 1.0 {
                    cursor.try_edits(random.u32(..=LONGEST_GAP) as usize, temperature, random);
                    stop.check()?;
                }
                if !cursor.advance() {
                    break;
                }
            }
            let energy = energy(&cursor.before, &cursor.have);
            if energy < best.0 && !cursor.is_odd.contains(&true) {
                best = (energy, cursor.before.clone());
            }
        }
        Ok(best.1)
    }
}

/// Plays a permutation that moves only these spots.
fn play(look: &mut [u16], moved: &[u16], source: impl Fn(u16) -> u16, scratch: &mut Vec<u16>) {
    scratch.clear();
    scratch.extend(moved.iter().map(|&spot| look[usize::from(source(spot))]));
    for (&spot, &shown) in moved.iter().zip(&*scratch) {
        look[usize::from(spot)] = shown;
    }
}

impl Cursor<'_> {
    fn play(&mut self, look: fn(&mut Self) -> &mut Vec<u16>, turn: Turn) {
        let (effect, moved) =
            (self.search.moves.model.effect(turn), &self.edits.moved[usize::from(turn.face)]);
        let mut scratch = std::mem::take(&mut self.scratch);
        play(look(self), moved, |spot| effect.at(spot), &mut scratch);
        self.scratch = scratch;
        self.work += moved.len();
    }

    /// Takes the cursor from the end to the start.
    fn rewind(&mut self, look: &Arrangement) {
        let model = &*self.search.moves.model;
        (self.have, self.want) = (look.to_vec(), model.colours.to_vec());
        while let Some(turn) = self.before.pop() {
            self.play(|it| &mut it.want, model.inverse(turn));
            self.after.push(turn);
        }
        self.work += look.len();
    }

    /// Takes the cursor past one turn, if there is one.
    fn advance(&mut self) -> bool {
        let Some(turn) = self.after.pop() else { return false };
        self.play(|it| &mut it.have, turn);
        self.play(|it| &mut it.want, turn);
        self.search.moves.model.append(&mut self.before, [turn]);
        true
    }

    /// Tries each move at the cursor, with its inverse `gap` turns later or, for a gap of 0, alone. It stops
    /// at the first edit that it accepts.
    fn try_edits(&mut self, gap: usize, temperature: f32, random: &mut Rng) {
        let (model, all) = (&*self.search.moves.model, &self.edits.all);
        let gap = gap.min(self.after.len());
        for effect in [&mut self.forwards, &mut self.backwards] {
            effect.clear();
            effect.extend(0..self.have.len() as u16);
        }
        for at in 0..gap {
            self.play(|it| &mut it.forwards, self.after[self.after.len() - 1 - at]);
            self.play(
                |it| &mut it.backwards,
                model.inverse(self.after[self.after.len() - gap + at]),
            );
        }
        self.work += self.have.len() / 8;
        // It starts at a random edit.
        let (head, tail) = all.split_at(random.u32(..all.len() as u32) as usize);
        for edit in tail.iter().chain(head) {
            let change =
                if gap == 0 { self.change_by_one(edit) } else { self.change_by_pair(edit, gap) };
            self.work += EDIT_WORK;
            if change.is_some_and(|change| is_accepted(change / temperature, random)) {
                return self.make(edit, gap);
            }
        }
    }

    /// What turns add to the length, between some before them and some after.
    fn added_length<'t>(
        &self,
        turns: &[Turn],
        before: impl Iterator<Item = &'t Turn> + Clone,
        after: impl Iterator<Item = &'t Turn> + Clone,
    ) -> i32 {
        let costs = &self.search.costs;
        let added = |&turn: &Turn| {
            let partner =
                costs.partner(turn, before.clone()).or_else(|| costs.partner(turn, after.clone()));
            costs.of(turn) - partner.map_or(0, |partner| costs.joining(partner, turn).0)
        };
        turns.iter().map(added).sum()
    }

    fn change_by_one(&mut self, edit: &Edit) -> Option<f32> {
        if !edit.spares_core {
            return None;
        }
        let Unit { turns, effect, moved, .. } = &edit.unit;
        let mut change =
            self.added_length(turns, self.before.iter().rev(), self.after.iter().rev()) as f32;
        for &orbit in &edit.odd_orbits {
            change += self.edits.mean_penalty
                * if self.is_odd[orbit] { -ODD_PENALTY } else { ODD_PENALTY };
        }
        for &spot in moved {
            let (spot, source) = (usize::from(spot), usize::from(effect.at(spot)));
            let is_right = |from: usize| f32::from(self.have[from] == self.want[spot]);
            change += self.edits.penalties[spot] * (is_right(spot) - is_right(source));
        }
        self.work += 2 * moved.len();
        Some(change)
    }

    /// `None` if the pair would change nothing, or would spoil the core.
    fn change_by_pair(&mut self, edit: &Edit, gap: usize) -> Option<f32> {
        let (model, forwards, backwards) =
            (&*self.search.moves.model, &self.forwards, &self.backwards);
        let (rest, between) = self.after.split_at(self.after.len() - gap);
        let commutes_with_gap = |turn: &Turn| {
            between.iter().all(|it| it.face == turn.face || model.commute(*turn, *it))
        };
        let Unit { turns: opening, effect, moved, .. } = &edit.unit;
        let mut length = 0;
        for (turn, undoing) in
            opening.iter().zip(edit.undoing.iter().rev()).filter(|it| !commutes_with_gap(it.0))
        {
            length += self.added_length(&[*turn], self.before.iter().rev(), between.iter().rev());
            length += self.added_length(&[*undoing], between.iter(), rest.iter().rev());
        }
        if opening.iter().all(commutes_with_gap) {
            return None;
        }
        // The move changes what the puzzle has at the cursor, and its inverse changes what is wanted there.
        // Where both change alike, nothing is gained or lost.
        let (have, want, penalties) = (&self.have[..], &self.want[..], &self.edits.penalties[..]);
        let mut change = length as f32;
        for (count, &spot) in moved.iter().enumerate() {
            let (spot, source) = (usize::from(spot), usize::from(effect.at(spot)));
            let wanted_from = usize::from(forwards[usize::from(effect.at(backwards[spot]))]);
            if wanted_from != source {
                let is_right = |from: usize| f32::from(have[source] == want[from]);
                change += penalties[spot] * (is_right(source) - is_right(wanted_from));
            }
            let after_gap = forwards[spot];
            if effect.at(after_gap) == after_gap {
                let (after_gap, wanted_from) =
                    (usize::from(after_gap), usize::from(forwards[source]));
                let is_right = |from: usize| f32::from(have[after_gap] == want[from]);
                change += penalties[after_gap] * (is_right(after_gap) - is_right(wanted_from));
            }
            if change > FORBIDDEN / 2.0 {
                self.work += 4 * count;
                return None;
            }
        }
        self.work += 4 * moved.len();
        Some(change)
    }

    fn make(&mut self, edit: &Edit, gap: usize) {
        let (model, Unit { effect, moved, .. }) = (&*self.search.moves.model, &edit.unit);
        play(&mut self.have, moved, |spot| effect.at(spot), &mut self.scratch);
        model.append(&mut self.before, edit.unit.turns.iter().copied());
        if gap == 0 {
            for &orbit in &edit.odd_orbits {
                self.is_odd[orbit] ^= true;
            }
            return;
        }
        let (forwards, backwards) = (&self.forwards, &self.backwards);
        let after_gap = Vec::from_iter(moved.iter().map(|&spot| forwards[usize::from(spot)]));
        let source = |spot: u16| forwards[usize::from(effect.at(backwards[usize::from(spot)]))];
        play(&mut self.want, &after_gap, source, &mut self.scratch);
        let between = self.after.split_off(self.after.len() - gap);
        model.append(&mut self.after, edit.undoing.iter().rev().copied().chain(between));
    }
}

/// Metropolis's rule, for a change in units of the temperature. (1 − x/32)³² stands in for `exp(-x)`,
/// whose last bit may differ from one machine to the next.
fn is_accepted(change: f32, random: &mut Rng) -> bool {
    const HALVINGS: i32 = 5;
    const MOST_CHANGE: f32 = 12.0;
    let chance = || (0..HALVINGS).fold(1.0 - change / (1 << HALVINGS) as f32, |it, _| it * it);
    change <= 0.0 || (change < MOST_CHANGE && random.f32() < chance())
}
