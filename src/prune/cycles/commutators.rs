//! The search for sequences that are 3-cycles.
//!
//! A commutator `A z A' z'` moves only the pieces that `A` and `z` share, and those that either brings to
//! their places. If they share one piece, it is a 3-cycle. Nearly every puzzle has such pairs in which `z`
//! is one move and `A` is another between a setup and its undoing, as in `[R U R', D]`.

use crate::{
    base::{Cancelled, random::generator},
    model::{Arrangement, Layout, MoveSet, Turn, Unit},
    store::Meter,
};

/// The most spots that the search looks at: a few seconds.
const MOST_WORK: u64 = 1_500_000_000;
/// If that leaves some orbit with no cycle, setups of two moves get so much more.
const DEEPER_WORK: u64 = 100_000_000;
/// The search's share of the time that a survey takes.
pub const SHARE: f64 = 0.7;

/// Hears a sequence, and one spot that it moves.
pub type Found<'a> = &'a mut dyn FnMut(u16, Vec<Turn>);

pub struct Search<'a> {
    moves: &'a MoveSet,
    units: Vec<Unit>,
    /// For each spot, the units that move it.
    movers: Vec<Vec<u32>>,
    /// The effect of `A` and its inverse. Between uses, they are the identity.
    effects: [Vec<u16>; 2],
    /// For each unit, the spots that it shares with `A`.
    shared: Vec<Vec<u16>>,
    work: u64,
}

impl<'a> Search<'a> {
    pub fn new(moves: &'a MoveSet) -> Self {
        let (units, identity) = (Unit::all(moves), moves.model.identity());
        let mut movers = vec![Vec::new(); identity.len()];
        for (index, unit) in (0..).zip(&units) {
            unit.moved.iter().for_each(|&spot| movers[usize::from(spot)].push(index));
        }
        let (effects, shared) =
            ([identity.to_vec(), identity.to_vec()], vec![Vec::new(); units.len()]);
        Self { moves, units, movers, effects, shared, work: 0 }
    }

    /// Tries every unit, every product of two small ones, and the commutators with setups of one unit.
    pub fn shallow(&mut self, found: Found<'_>, meter: &Meter) -> Result<(), Cancelled> {
        let (model, count) = (&*self.moves.model, self.units.len());
        let is_small = |unit: &&Unit| pieces_in(&model.layout, &unit.moved) <= 3;
        for first in self.units.iter().filter(is_small) {
            offer(&model.layout, (&first.effect, first.turns.clone()), found);
            for second in self.units.iter().filter(is_small) {
                if first.moved.iter().any(|spot| second.moved.contains(spot)) {
                    let turns = [&first.turns[..], &second.turns].concat();
                    offer(&model.layout, (&first.effect.then(&second.effect), turns), found);
                }
            }
        }
        (0..count).for_each(|inner| self.commute_with_all(&[], inner, found));
        for setup in 0..count {
            for inner in 0..count {
                if self.work < MOST_WORK && !self.commute(setup, inner) {
                    self.commute_with_all(&[setup], inner, found);
                }
            }
            meter.advance(SHARE / count as f64)?;
        }
        Ok(())
    }

    /// Tries commutators with random setups of two or three units.
    pub fn deeper(&mut self, found: Found<'_>, meter: &Meter) -> Result<(), Cancelled> {
        let (mut random, count) = (generator(0), self.units.len() as u32);
        let (until, mut tries) = (self.work + DEEPER_WORK, 2 * u64::from(count).pow(3));
        while self.work < until && tries > 0 {
            let units = Vec::from_iter((0..3 + tries % 2).map(|_| random.u32(..count) as usize));
            self.commute_with_all(&units[1..], units[0], found);
            tries -= 1;
            meter.advance(0.0)?;
        }
        Ok(())
    }

    fn commute(&self, one: usize, other: usize) -> bool {
        let agree = |&a: &Turn| {
            self.units[other]
                .turns
                .iter()
                .all(|&b| a.face == b.face || self.moves.model.commute(a, b))
        };
        self.units[one].turns.iter().all(agree)
    }

    /// Tries each unit as `z`, where `A` is the `inner` unit between a setup and its undoing.
    fn commute_with_all(&mut self, setup: &[usize], inner: usize, found: Found<'_>) {
        let Self { moves, units, movers, effects: [forwards, backwards], shared, work } = self;
        let (model, inner) = (&*moves.model, &units[inner]);
        let set_up =
            |spot: u16| setup.iter().rfold(spot, |spot, &unit| units[unit].effect.at(spot));
        let mut touched = Vec::new();
        for &own in &inner.moved {
            let (spot, source) = (set_up(own), set_up(inner.effect.at(own)));
            (forwards[usize::from(spot)], backwards[usize::from(source)]) = (source, spot);
            for &unit in &movers[usize::from(spot)] {
                if shared[unit as usize].is_empty() {
                    touched.push(unit as usize);
                }
                shared[unit as usize].push(spot);
            }
            *work += 1 + movers[usize::from(spot)].len() as u64;
        }
        for unit in touched {
            let z = &units[unit];
            let commutator = |spot: u16| {
                let undone = backwards[usize::from(z.inverse.at(spot))];
                forwards[usize::from(z.effect.at(undone))]
            };
            let near = |&spot: &u16| [spot, forwards[usize::from(spot)], z.effect.at(spot)];
            let suspects = shared[unit].iter().flat_map(near).inspect(|_| *work += 3);
            if let Some(spot) = cycled_spot(&model.layout, suspects, commutator) {
                let before = Vec::from_iter(setup.iter().flat_map(|&it| units[it].turns.clone()));
                let a = [&before[..], &inner.turns, &model.undo(&before)].concat();
                found(spot, [&a[..], &z.turns, &model.undo(&a), &model.undo(&z.turns)].concat());
                *work += 300;
            }
            shared[unit].clear();
        }
        for spot in inner.moved.iter().map(|&own| set_up(own)) {
            (forwards[usize::from(spot)], backwards[usize::from(spot)]) = (spot, spot);
        }
    }
}

/// Passes a sequence on, if it is a 3-cycle.
pub fn offer(layout: &Layout, (effect, turns): (&Arrangement, Vec<Turn>), found: Found<'_>) {
    if let Some(spot) = cycled_spot(layout, effect.moved(), |spot| effect.at(spot)) {
        found(spot, turns);
    }
}

fn pieces_in(layout: &Layout, spots: &[u16]) -> usize {
    spots.chunk_by(|&a, &b| layout.place_of(a) == layout.place_of(b)).count()
}

/// A spot that a permutation moves, if that is a 3-cycle. It can move none but the `suspects`.
fn cycled_spot(
    layout: &Layout,
    mut suspects: impl Iterator<Item = u16>,
    source: impl Fn(u16) -> u16,
) -> Option<u16> {
    let first = suspects.find(|&spot| source(spot) != spot)?;
    let cycle = [first, source(first), source(source(first))];
    let places = cycle.map(|spot| layout.place_of(spot));
    let stays = |spot: u16| source(spot) == spot || places.contains(&layout.place_of(spot));
    (source(cycle[2]) == first && places[0] != places[1] && suspects.all(stays)).then_some(first)
}
