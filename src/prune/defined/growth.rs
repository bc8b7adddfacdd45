//! The positions nearest to a goal, by breadth-first search, and how fast they multiply.

use super::Tokens;
use crate::{
    base::{Cancelled, Seen},
    model::Moves,
    store::Meter,
};

/// How many positions a survey lists at most.
const SURVEYED: f64 = 100_000.0;
/// How many sequences a build may walk for each key that its table has room for.
const WALKED_PER_KEY: f64 = 3.0;

/// The positions at one distance from the goal.
#[derive(Default)]
pub struct Layer {
    pub keys: Vec<u64>,
    pub locations: Vec<u16>,
}

/// How many positions lie within each radius: counted at first, and then extrapolated.
pub struct Growth {
    counts: Vec<f64>,
    /// The factor for each further unit of cost. It is 1 if all positions were counted.
    rate: f64,
    /// The same for sequences.
    branching: f64,
}

impl Growth {
    /// From a search of a few milliseconds.
    pub fn surveyed(moves: &Moves, tokens: &Tokens) -> Self {
        let listed = list(moves, tokens, [SURVEYED, f64::INFINITY], &Meter::default());
        listed.expect("nothing can cancel this meter").1
    }

    pub fn is_whole(&self) -> bool {
        self.rate == 1.0
    }

    /// The digits that a unit of cost adds.
    pub fn reach(&self) -> f64 {
        self.rate.log10()
    }

    fn last_counted(&self) -> u32 {
        self.counts.len() as u32 - 1
    }

    pub fn within(&self, radius: u32) -> f64 {
        let counted = radius.min(self.last_counted());
        (counted..radius).fold(self.counts[counted as usize], |count, _| count * self.rate)
    }

    /// A filter holds each position once for every radius that it lies within.
    pub fn keys(&self, radius: u32) -> f64 {
        (0..=radius).map(|each| self.within(each)).sum()
    }

    /// The greatest radius of a filter with room for so many keys, which can be built in due time.
    pub fn radius(&self, room: f64) -> u32 {
        let (mut radius, mut walked) = (0, 0.0);
        loop {
            walked = match radius < self.last_counted() {
                true => self.within(radius + 1),
                false => f64::max(walked, 1.0) * self.branching,
            };
            let has_all = self.is_whole() && radius == self.last_counted();
            if has_all || self.keys(radius + 1) > room || walked > WALKED_PER_KEY * room {
                return radius;
            }
            radius += 1;
        }
    }

    /// About how far from the goal so many positions lie.
    pub fn depth_of(&self, positions: f64) -> f64 {
        let counted = self.within(self.last_counted());
        let positions = if self.is_whole() { positions.min(counted / 2.0) } else { positions };
        match self.counts.iter().position(|&count| count >= positions) {
            Some(depth) => depth as f64,
            None => f64::from(self.last_counted()) + (positions / counted).log10() / self.reach(),
        }
    }
}

/// The nearest positions: no more than about `most`, and no more than a filter has `room` for.
pub fn list(
    moves: &Moves,
    tokens: &Tokens,
    [most, room]: [f64; 2],
    meter: &Meter,
) -> Result<(Vec<Layer>, Growth), Cancelled> {
    let (backwards, count) = (moves.inverse_codes(), tokens.count());
    let dearest = moves.choices.iter().map(|choice| choice.cost as usize).max().unwrap_or(1);
    let mut layers = vec![Layer { keys: vec![tokens.goal], locations: tokens.home.clone() }];
    let (mut seen, mut keys) = (Seen::from_iter([tokens.goal]), Vec::new());
    let (rate, branching) = (moves.choices.len().max(2) as f64, moves.branching());
    let mut growth = Growth { counts: vec![1.0], rate, branching };
    while let cost = layers.len()
        && !growth.is_whole()
        && growth.within(cost as u32) <= most
        && growth.keys(cost as u32) <= room
    {
        let mut layer = Layer::default();
        for (earlier, from) in layers.iter().enumerate().skip(cost.saturating_sub(dearest)) {
            let fitting = (0..moves.choices.len())
                .filter(|&code| earlier + moves.choices[code].cost as usize == cost);
            let codes = Vec::from_iter(fitting.map(|code| backwards[code]));
            for index in (0..from.keys.len()).take_while(|_| !codes.is_empty()) {
                let locations = &from.locations[index * count..][..count];
                tokens.next_keys(locations, &mut keys);
                for &code in codes.iter().filter(|&&code| seen.insert(keys[code])) {
                    layer.keys.push(keys[code]);
                    layer.locations.extend(tokens.after(locations, code));
                }
            }
            meter.advance(0.0)?;
        }
        layers.push(layer);
        growth.counts.push(seen.len() as f64);
        // Dear turns leave gaps between the first layers, which say nothing about growth.
        let span = dearest.min(cost);
        let measured = (growth.counts[cost] / growth.counts[cost - span]).powf(1.0 / span as f64);
        growth.rate = if span == dearest { measured } else { measured.max(branching) };
    }
    Ok((layers, growth))
}
