//! How fast the positions near a goal multiply, by a short breadth-first search.

use super::Tokens;
use crate::{base::Seen, model::MoveSet};

/// About how many positions a survey lists at most. It then takes a few milliseconds.
const SURVEYED: f64 = 100_000.0;

/// How many positions lie within each radius: counted at first, and then extrapolated.
pub struct Growth {
    counts: Vec<f64>,
    /// The factor for each further unit of cost. It is 1 if all positions were counted.
    rate: f64,
}

impl Growth {
    pub fn surveyed(moves: &MoveSet, tokens: &Tokens) -> Self {
        let dearest = moves.moves().iter().map(|each| usize::from(each.cost)).max().unwrap_or(1);
        // For each cost, the tokens' locations in each position, one after another.
        let mut layers = vec![tokens.home.clone()];
        let (mut seen, mut keys) = (Seen::from_iter([tokens.goal]), Vec::new());
        let mut growth = Self { counts: vec![1.0], rate: moves.moves().len().max(2) as f64 };
        while let cost = layers.len()
            && !growth.is_whole()
            && cost < u8::MAX.into()
            && growth.within(cost as u8) <= SURVEYED
        {
            let mut layer = Vec::new();
            for (earlier, from) in layers.iter().enumerate().skip(cost.saturating_sub(dearest)) {
                let fitting =
                    moves.moves().iter().filter(|it| earlier + usize::from(it.cost) == cost);
                let backwards = Vec::from_iter(fitting.map(|each| usize::from(each.inverse)));
                for locations in
                    from.chunks(tokens.count().max(1)).filter(|_| !backwards.is_empty())
                {
                    tokens.next_keys(locations, &mut keys);
                    for &code in backwards.iter().filter(|&&code| seen.insert(keys[code])) {
                        layer.extend(tokens.after(locations, code));
                    }
                }
            }
            layers.push(layer);
            growth.counts.push(seen.len() as f64);
            // Dear turns leave gaps between the first layers, which say nothing about growth.
            let span = dearest.min(cost);
            let measured =
                (growth.counts[cost] / growth.counts[cost - span]).powf(1.0 / span as f64);
            growth.rate = if span == dearest { measured } else { measured.max(moves.branching()) };
        }
        growth
    }

    /// Whether it has counted every position.
    pub fn is_whole(&self) -> bool {
        self.rate == 1.0
    }

    pub fn rate(&self) -> f64 {
        self.rate
    }

    /// The greatest radius whose positions were counted.
    pub fn last_counted(&self) -> u8 {
        (self.counts.len() - 1) as u8
    }

    pub fn within(&self, radius: u8) -> f64 {
        let counted = radius.min(self.last_counted());
        (counted..radius).fold(self.counts[usize::from(counted)], |count, _| count * self.rate)
    }

    /// About how far from the goal so many positions lie.
    pub fn depth_of(&self, positions: f64) -> f64 {
        let counted = self.within(self.last_counted());
        let positions = if self.is_whole() { positions.min(counted / 2.0) } else { positions };
        match self.counts.iter().position(|&count| count >= positions) {
            Some(depth) => depth as f64,
            None => f64::from(self.last_counted()) + (positions / counted).log(self.rate),
        }
    }
}
