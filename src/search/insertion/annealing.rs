//! Simulated annealing of a skeleton, which weighs its length against the pieces that it leaves unsolved.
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

/// The weight of a piece of the core, which no edit may unsolve.
const FORBIDDEN: f32 = 1e6;
/// What any other piece is worth, in its orbit's [unit](Orbit::price).
const PIECE_PRICE: f32 = 1.1;
/// The first temperature and the last, in pieces.
const HOT: f32 = 0.27;
const COLD: f32 = 0.13;
/// The most turns between a move and its inverse.
const LONGEST_SPAN: u32 = 8;
/// What an odd orbit costs, in pieces.
const ODD_PIECES: f32 = 4.0;
/// The work of an edit, beside that for each sticker.
const EDIT_WORK: usize = 30;

/// The moves that edits are made of.
pub struct Edits {
    /// Cheapest first.
    pub all: Vec<Edit>,
    /// For each spot, what it costs to leave a wrong sticker there. A piece's spots share its price.
    weights: Vec<f32>,
    /// For each named move, the spots that it moves.
    moved: Vec<Vec<u16>>,
    /// The mean price of a piece, to which the temperatures are in proportion.
    price: f32,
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
        let mut weights = vec![FORBIDDEN; layout.stickers()];
        let price = |orbit: &Orbit| PIECE_PRICE * orbit.price();
        for orbit in orbits {
            for &sticker in &orbit.pieces.stickers {
                let spots = layout.places[layout.place_of(sticker)].clone();
                let weight = price(orbit) / spots.len() as f32;
                spots.for_each(|spot| weights[usize::from(spot)] = weight);
            }
        }
        let edit = |mut unit: Unit| {
            let is_in_core = |spot: &u16| weights[usize::from(*spot)] == FORBIDDEN;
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
        let price = orbits.iter().map(price).sum::<f32>() / orbits.len() as f32;
        Self { all, weights, moved, price }
    }

    /// About what cycles will cost for the pieces that a look leaves unsolved.
    pub fn unsolved(&self, look: &[u16], colours: &[u16]) -> f32 {
        let spots = look.iter().zip(colours).zip(&self.weights);
        spots.filter(|((shown, own), _)| shown != own).map(|(_, weight)| weight).sum()
    }
}

/// A sequence with a cursor in it.
struct Sweep<'a> {
    search: &'a Insertions,
    edits: &'a Edits,
    before: Vec<Turn>,
    /// From the last turn back to the cursor.
    after: Vec<Turn>,
    /// The look at the cursor, and the one that it would have to be.
    have: Vec<u16>,
    want: Vec<u16>,
    is_odd: Vec<bool>,
    /// What the few turns after the cursor do, and the inverse of that.
    span: [Vec<u16>; 2],
    scratch: Vec<u16>,
    work: usize,
}

impl Insertions {
    pub(super) fn edits(&self) -> &Edits {
        self.edits.get_or_init(|| Edits::new(&self.moves, &self.orbits))
    }

    /// The best skeleton that so much work makes of another.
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
            self.costs.of_all(turns) as f32 + edits.unsolved(end, &model.colours)
        };
        let mut best = (energy(&skeleton, &model.play(look, &skeleton)), skeleton.clone());
        let mut sweep = Sweep {
            search: self,
            edits,
            before: skeleton,
            after: Vec::new(),
            have: Vec::new(),
            want: Vec::new(),
            is_odd: vec![false; self.orbits.len()],
            span: [Vec::new(), Vec::new()],
            scratch: Vec::new(),
            work: 0,
        };
        while (sweep.work as f64) < work {
            sweep.rewind(look);
            loop {
                let done = (sweep.work as f64 / work) as f32;
                let temperature = edits.price * (HOT + (COLD - HOT) * done);
                if done < 1.0 {
                    sweep.try_edits(random.u32(..=LONGEST_SPAN) as usize, temperature, random);
                    stop.check()?;
                }
                if !sweep.advance() {
                    break;
                }
            }
            let energy = energy(&sweep.before, &sweep.have);
            if energy < best.0 && !sweep.is_odd.contains(&true) {
                best = (energy, sweep.before.clone());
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

impl Sweep<'_> {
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

    /// Tries each move at the cursor, with its inverse so many turns later or, for 0, alone. It stops at the
    /// first that it takes.
    fn try_edits(&mut self, turns: usize, temperature: f32, random: &mut Rng) {
        let (model, all) = (&*self.search.moves.model, &self.edits.all);
        let turns = turns.min(self.after.len());
        for span in &mut self.span {
            span.clear();
            span.extend(0..self.have.len() as u16);
        }
        for at in 0..turns {
            self.play(|it| &mut it.span[0], self.after[self.after.len() - 1 - at]);
            self.play(
                |it| &mut it.span[1],
                model.inverse(self.after[self.after.len() - turns + at]),
            );
        }
        self.work += self.have.len() / 8;
        let (later, earlier) = all.split_at(random.u32(..all.len() as u32) as usize);
        for edit in earlier.iter().chain(later) {
            let change = if turns == 0 {
                self.change_by_one(edit)
            } else {
                self.change_by_pair(edit, turns)
            };
            self.work += EDIT_WORK;
            if change.is_some_and(|change| is_accepted(change / temperature, random)) {
                return self.make(edit, turns);
            }
        }
    }

    /// What turns add to the length, between some before them and some after.
    fn added<'t>(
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
            self.added(turns, self.before.iter().rev(), self.after.iter().rev()) as f32;
        for &orbit in &edit.odd_orbits {
            change += self.edits.price * if self.is_odd[orbit] { -ODD_PIECES } else { ODD_PIECES };
        }
        for &spot in moved {
            let (spot, source) = (usize::from(spot), usize::from(effect.at(spot)));
            let is_right = |from: usize| f32::from(self.have[from] == self.want[spot]);
            change += self.edits.weights[spot] * (is_right(spot) - is_right(source));
        }
        self.work += 2 * moved.len();
        Some(change)
    }

    /// `None` if the pair would change nothing, or would spoil the core.
    fn change_by_pair(&mut self, edit: &Edit, turns: usize) -> Option<f32> {
        let (model, [forwards, backwards]) = (&*self.search.moves.model, &self.span);
        let (rest, between) = self.after.split_at(self.after.len() - turns);
        let passes = |turn: &Turn| {
            between.iter().all(|it| it.face == turn.face || model.commute(*turn, *it))
        };
        let Unit { turns: opening, effect, moved, .. } = &edit.unit;
        let mut length = 0;
        for (turn, undoing) in
            opening.iter().zip(edit.undoing.iter().rev()).filter(|it| !passes(it.0))
        {
            length += self.added(&[*turn], self.before.iter().rev(), between.iter().rev());
            length += self.added(&[*undoing], between.iter(), rest.iter().rev());
        }
        if opening.iter().all(passes) {
            return None;
        }
        // The move changes what the puzzle has at the cursor, and its inverse changes what is wanted there.
        // Where both change alike, nothing is gained or lost.
        let (have, want, weights) = (&self.have[..], &self.want[..], &self.edits.weights[..]);
        let mut change = length as f32;
        for (count, &spot) in moved.iter().enumerate() {
            let (spot, source) = (usize::from(spot), usize::from(effect.at(spot)));
            let wanted_from = usize::from(forwards[usize::from(effect.at(backwards[spot]))]);
            if wanted_from != source {
                let is_right = |from: usize| f32::from(have[source] == want[from]);
                change += weights[spot] * (is_right(source) - is_right(wanted_from));
            }
            let late = forwards[spot];
            if effect.at(late) == late {
                let (late, wanted_from) = (usize::from(late), usize::from(forwards[source]));
                let is_right = |from: usize| f32::from(have[late] == want[from]);
                change += weights[late] * (is_right(late) - is_right(wanted_from));
            }
            if change > FORBIDDEN / 2.0 {
                self.work += 4 * count;
                return None;
            }
        }
        self.work += 4 * moved.len();
        Some(change)
    }

    fn make(&mut self, edit: &Edit, turns: usize) {
        let (model, Unit { effect, moved, .. }) = (&*self.search.moves.model, &edit.unit);
        play(&mut self.have, moved, |spot| effect.at(spot), &mut self.scratch);
        model.append(&mut self.before, edit.unit.turns.iter().copied());
        if turns == 0 {
            return edit.odd_orbits.iter().for_each(|&orbit| self.is_odd[orbit] ^= true);
        }
        let [forwards, backwards] = &self.span;
        let late = Vec::from_iter(moved.iter().map(|&spot| forwards[usize::from(spot)]));
        let source = |spot: u16| forwards[usize::from(effect.at(backwards[usize::from(spot)]))];
        play(&mut self.want, &late, source, &mut self.scratch);
        let between = self.after.split_off(self.after.len() - turns);
        model.append(&mut self.after, edit.undoing.iter().rev().copied().chain(between));
    }
}

/// Metropolis's rule, for a change in units of the temperature. It uses no `exp`, whose last bit may differ
/// from one machine to the next.
fn is_accepted(change: f32, random: &mut Rng) -> bool {
    const HALVINGS: i32 = 5;
    const MOST: f32 = 12.0;
    let chance = || (0..HALVINGS).fold(1.0 - change / (1 << HALVINGS) as f32, |it, _| it * it);
    change <= 0.0 || (change < MOST && random.f32() < chance())
}
