//! Coordinates that are found from a definition, with their move tables.
//!
//! A coordinate is a coarser colouring of the puzzle, such as one that shows only the corners' twists.
//! Its values are the looks that the puzzle can have in those colours, and all of them are listed.

use std::{
    cmp::Reverse,
    collections::{HashMap, VecDeque},
    ops::Range,
};

use crate::{
    base::{ByHash, Cancelled},
    model::{Arrangement, Group, Model, MoveSet},
    store::Meter,
};

/// The most values of one coordinate. All of them are in memory while its move table is made.
const MOST_VALUES: usize = 4_000_000;
/// Aspects share a coordinate while it has no more values than this, so that its move table stays in
/// the cache.
const MOST_JOINED: usize = 1 << 16;

#[derive(Clone)]
pub struct Coordinate {
    /// For each of the puzzle's colours, its coarser one.
    recolouring: Arrangement,
    pub values: usize,
}

impl Coordinate {
    /// The coordinate in which colours with the same `class` look alike, unless it has too many values.
    fn new(model: &Model, group: &Group, class: impl Fn(u16) -> (usize, usize)) -> Option<Self> {
        let (colours, mut lowest) = (0..model.layout.stickers() as u16, HashMap::new());
        let recolouring: Arrangement =
            colours.map(|colour| *lowest.entry(class(colour)).or_insert(colour)).collect();
        let values = group.recoloured(&recolouring.then(&model.colours)).looks()?;
        let values = usize::try_from(values).ok().filter(|&values| values <= MOST_VALUES)?;
        Some(Self { recolouring, values })
    }

    /// The two *aspects* of the orbit with these places: which piece is in each, and how it is twisted
    /// there. `None` if either has too many values.
    pub fn aspects(model: &Model, group: &Group, places: &Range<usize>) -> Option<[Self; 2]> {
        let layout = &model.layout;
        let home = |colour| Some(layout.place_of(colour)).filter(|home| places.contains(home));
        let piece = |colour: u16| match home(colour) {
            Some(home) => (1, home),
            None => (0, 0),
        };
        let twist = |colour: u16| match home(colour) {
            Some(home) => {
                (model.pattern[home].modulus, usize::from(colour - layout.places[home].start))
            }
            None => (0, 0),
        };
        Some([Self::new(model, group, piece)?, Self::new(model, group, twist)?])
    }

    /// Fewer coordinates that show the same as some aspects, the largest first. Each aspect joins the
    /// coordinate with which it has the most in common, such as a parity.
    pub fn joined(model: &Model, group: &Group, mut aspects: Vec<Self>) -> Vec<Self> {
        if aspects.is_empty() {
            return vec![Self {
                recolouring: model.colours.iter().map(|_| 0).collect(),
                values: 1,
            }];
        }
        aspects.sort_by_key(|aspect| Reverse(aspect.values));
        let mut coordinates: Vec<Self> = Vec::new();
        for aspect in aspects {
            let join = |(index, known): (usize, &Self)| {
                let class = |colour| {
                    (known.recolouring.at(colour).into(), aspect.recolouring.at(colour).into())
                };
                let both = Self::new(model, group, class)?;
                let is_free = both.values == known.values;
                (is_free || both.values <= MOST_JOINED)
                    .then(|| (both.values / known.values, index, both))
            };
            let joins = coordinates.iter().enumerate().filter_map(join);
            match joins.min_by_key(|(growth, ..)| *growth) {
                Some((_, index, both)) => coordinates[index] = both,
                None => coordinates.push(aspect),
            }
        }
        coordinates.sort_by_key(|coordinate| Reverse(coordinate.values));
        coordinates
    }

    /// A hash of what a look shows in this coordinate. Values are numbered in the order of their keys.
    pub fn key(&self, look: &Arrangement) -> u64 {
        self.recolouring.then(look).key()
    }

    /// Fills in the keys, and for each turn a row of `stride` entries that says what it makes of each value.
    pub fn tabulate(
        &self,
        moves: &MoveSet,
        keys: &mut [u64],
        next: &mut [u32],
        meter: &Meter,
    ) -> Result<(), Cancelled> {
        let (generators, stride) = (moves.generators(), next.len() / moves.moves().len());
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
        // A move's amounts are the multiples of its least, in order. A value that only pads a row maps to itself.
        for (index, amounts) in moves.by_face().enumerate() {
            let step = |value: usize| match sorted.get(value) {
                Some(&(_, number)) => {
                    values[steps[number as usize * generators.len() + index] as usize]
                }
                None => value as u32,
            };
            for value in 0..stride {
                let mut reached = value as u32;
                for each in amounts {
                    reached = step(reached as usize);
                    next[usize::from(each.code) * stride + value] = reached;
                }
            }
        }
        Ok(())
    }
}
