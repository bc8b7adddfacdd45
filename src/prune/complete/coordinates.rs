//! Coordinates that nobody had to write: a coordinate is a coarser colouring, and its values are the
//! looks that it has.

use std::{
    cmp::Reverse,
    collections::{HashMap, VecDeque},
};

use crate::{
    base::{ByHash, Cancelled},
    model::{Arrangement, Model, Moves, Subgroup},
    store::Meter,
};

/// The most values of one coordinate. All of them are listed while its move table is made.
pub const MOST_VALUES: u64 = 4_000_000;
/// Aspects share a coordinate while it has no more values than this, so that its move table stays in
/// the cache.
const MOST_JOINED: u64 = 1 << 16;

pub struct Coordinate {
    /// For each of the puzzle's colours, its coarser one.
    recolouring: Arrangement,
    pub values: usize,
}

impl Coordinate {
    /// Some that tell all positions apart between them, the largest first, unless one would be too large.
    ///
    /// Each orbit has two aspects: which piece is in each place, and how it is twisted there. An aspect
    /// joins the coordinate with which it has the most in common, such as a parity.
    pub fn covering(model: &Model, group: &Subgroup) -> Option<Vec<Self>> {
        let layout = &model.layout;
        let of = |key: &dyn Fn(u16) -> (usize, usize)| {
            let mut lowest = HashMap::new();
            let recolouring = (0..layout.stickers() as u16)
                .map(|colour| *lowest.entry(key(colour)).or_insert(colour));
            let recolouring: Arrangement = recolouring.collect();
            let values = group.recoloured(&recolouring.then(&model.colours)).looks()?.saturated();
            (values <= MOST_VALUES).then_some(Self { recolouring, values: values as usize })
        };
        let mut aspects = Vec::new();
        for (_, places) in layout.spans() {
            let home = |colour| Some(layout.place_of(colour)).filter(|home| places.contains(home));
            let twist = |colour: u16, home: usize| usize::from(colour - layout.places[home].start);
            aspects.push(of(&|colour| home(colour).map_or((0, 0), |home| (1, home)))?);
            aspects.push(of(&|colour| {
                home(colour)
                    .map_or((0, 0), |home| (model.pattern[home].modulus, twist(colour, home)))
            })?);
        }
        aspects.sort_by_key(|aspect| Reverse(aspect.values));

        let mut coordinates: Vec<Self> = Vec::new();
        for aspect in aspects {
            let joined = |(index, known): (usize, &Self)| {
                let both =
                    of(&|c| (known.recolouring.at(c).into(), aspect.recolouring.at(c).into()))?;
                let is_free = both.values == known.values;
                (is_free || both.values as u64 <= MOST_JOINED)
                    .then(|| (both.values / known.values, index, both))
            };
            match coordinates
                .iter()
                .enumerate()
                .filter_map(joined)
                .min_by_key(|(factor, ..)| *factor)
            {
                Some((_, index, both)) => coordinates[index] = both,
                None => coordinates.push(aspect),
            }
        }
        coordinates.sort_by_key(|coordinate| Reverse(coordinate.values));
        Some(coordinates)
    }

    /// What names a look's value. Values are numbered in the order of their keys.
    pub fn key(&self, look: &Arrangement) -> u64 {
        self.recolouring.then(look).key()
    }

    /// Fills in the keys, and for each turn a row of `stride` entries that says what it makes of each value.
    pub fn tabulate(
        &self,
        moves: &Moves,
        keys: &mut [u64],
        next: &mut [u32],
        meter: &Meter,
    ) -> Result<(), Cancelled> {
        let (generators, stride) = (moves.generators(), next.len() / moves.choices.len());
        let solved = self.recolouring.then(&moves.model.colours);
        let mut numbers = ByHash::from_iter([(solved.key(), 0)]);
        let (mut open, mut steps) = (VecDeque::from([solved]), Vec::new());
        while let Some(look) = open.pop_front() {
            for generator in &generators {
                let (after, count) = (look.then(generator), numbers.len() as u32);
                let number = *numbers.entry(after.key()).or_insert(count);
                open.extend((number == count).then_some(after));
                steps.push(number);
            }
            meter.advance(0.0)?;
        }
        let (mut sorted, mut values) = (Vec::from_iter(numbers), vec![0; self.values]);
        sorted.sort_unstable();
        for (value, &(key, number)) in sorted.iter().enumerate() {
            (keys[value], values[number as usize]) = (key, value as u32);
        }
        // A move's amounts are the multiples of its least, in order. What pads a row stays as it is.
        for (index, (_, codes)) in moves.spans.iter().enumerate() {
            let step = |value: usize| match sorted.get(value) {
                Some(&(_, number)) => {
                    values[steps[number as usize * generators.len() + index] as usize]
                }
                None => value as u32,
            };
            for value in 0..stride {
                let mut reached = value as u32;
                for code in codes.clone() {
                    reached = step(reached as usize);
                    next[code * stride + value] = reached;
                }
            }
        }
        Ok(())
    }
}
