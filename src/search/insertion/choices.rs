//! The 3-cycles that bring an orbit nearer to solved, and how far from solved it is.
//!
//! Distinct pieces with no twists need one 3-cycle for every two pieces in each cycle of their order, and
//! any 3-cycle that cuts such a cycle into odd ones saves one. Other orbits are measured by their wrong pieces.

use std::cmp::Reverse;

use fastrand::Rng;

use super::Orbit;
use crate::{model::Arrangement, prune::cycles::Cycle};

/// Distances count each wrong piece as this, and each 3-cycle that is known to be needed as that.
pub const PIECE: i32 = 2;
pub const CYCLE: i32 = 5;
/// So many cycles are enough where none gains anything by itself.
const MOST_DETOURS: usize = 60;

/// A cycle, and about how much nearer it leads.
pub type Choice = (Cycle, i32);

/// For each place of an orbit of distinct pieces, the home of the piece that is there.
pub fn homes(orbit: &Orbit, shown: &[u16]) -> Arrangement {
    let twists = orbit.pieces.twists;
    let mut known = Vec::from_iter(orbit.colours.iter().copied().zip(0..));
    known.sort_unstable();
    let home =
        |&colour: &u16| -> u16 { known[known.partition_point(|it| it.0 < colour)].1 / twists };
    shown.iter().step_by(twists.into()).map(home).collect()
}

impl Orbit {
    fn has_plain_order(&self) -> bool {
        self.is_distinct && self.pieces.twists == 1
    }

    /// The first sticker of each piece that is wrong.
    fn wrong(&self, shown: &[u16]) -> Vec<u16> {
        let firsts = (0..shown.len() as u16).step_by(self.pieces.twists.into());
        firsts.filter(|&it| shown[usize::from(it)] != self.colours[usize::from(it)]).collect()
    }

    pub fn distance(&self, shown: &[u16]) -> i32 {
        match self.has_plain_order() {
            true => {
                homes(self, shown).cycles().iter().map(|it| CYCLE * (it.len() / 2) as i32).sum()
            }
            false => PIECE * self.wrong(shown).len() as i32,
        }
    }

    /// Makes a cycle on the orbit's stickers.
    pub fn play(&self, shown: &mut [u16], cycle: Cycle) {
        for by in 0..self.pieces.twists {
            let [a, b, c] = cycle.map(|sticker| usize::from(self.pieces.twisted(sticker, by)));
            (shown[a], shown[b], shown[c]) = (shown[b], shown[c], shown[a]);
        }
    }

    /// At most so many of the best. None, if no cycles can solve it.
    pub fn choices(&self, shown: &[u16], most: usize, random: &mut Rng) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.has_plain_order() {
            choices = self.cuts(shown, most, random);
        }
        if choices.is_empty() {
            choices = self.homecomings(shown, most, random);
        }
        if choices.is_empty() {
            choices = self.detours(shown, random);
        }
        choices.iter_mut().for_each(|(cycle, _)| *cycle = self.lowest_spelling(*cycle));
        choices.sort_unstable();
        choices.dedup();
        if choices.len() > most {
            shuffle(&mut choices, random);
            choices.sort_by_key(|&(_, gain)| Reverse(gain));
            choices.truncate(most);
        }
        choices
    }

    fn lowest_spelling(&self, mut cycle: Cycle) -> Cycle {
        let lowest = (0..3).min_by_key(|&at| cycle[at]).unwrap_or(0);
        cycle.rotate_left(lowest);
        let back = self.pieces.twists - cycle[0] % self.pieces.twists;
        cycle.map(|sticker| self.pieces.twisted(sticker, back))
    }

    /// Random 3-cycles that cut one cycle of the order into three with at most one even, or that make two
    /// odd cycles of two even ones.
    fn cuts(&self, shown: &[u16], most: usize, random: &mut Rng) -> Vec<Choice> {
        let cycles = homes(self, shown).cycles();
        let places =
            Vec::from_iter(cycles.iter().flat_map(|it| (0..it.len()).map(move |at| (it, at))));
        let even = Vec::from_iter(places.iter().filter(|(cycle, _)| cycle.len().is_multiple_of(2)));
        let mut below = |count: usize| random.u32(..count as u32) as usize;
        let mut choices = Vec::new();
        for _ in 0..(3 * most).min(places.len().pow(3)) {
            let (cycle, at) = places[below(places.len())];
            let (length, along) = (cycle.len(), |by: usize| cycle[(at + by) % cycle.len()]);
            let odd = 1 + 2 * below(length / 2);
            let (others, others_at) =
                even.get(below(even.len().max(1))).map_or((cycle, 0), |it| **it);
            if length.is_multiple_of(2) && others != cycle && below(2) == 0 {
                choices.push(([along(odd), along(0), others[others_at]], CYCLE));
            } else if let next = odd + 1 + 2 * below(length / 2)
                && next < length
            {
                choices.push(([along(next), along(odd), along(0)], CYCLE));
            }
        }
        choices
    }

    /// How many more pieces a cycle leaves at home than there are now.
    fn gain(&self, shown: &[u16], cycle: Cycle) -> i32 {
        let [a, b, c] = cycle.map(usize::from);
        let fits = |from: usize, to: usize| i32::from(shown[from] == self.colours[to]);
        fits(b, a) + fits(c, b) + fits(a, c) - fits(a, a) - fits(b, b) - fits(c, c)
    }

    /// Cycles that bring at least two more pieces home or, if there are none, one.
    fn homecomings(&self, shown: &[u16], most: usize, random: &mut Rng) -> Vec<Choice> {
        let (twists, mut wrong) = (self.pieces.twists, self.wrong(shown));
        shuffle(&mut wrong, random);
        let (mut choices, mut least) = (Vec::new(), 1);
        for &a in &wrong {
            let fits = |b: &u16| shown[usize::from(*b)] == self.colours[usize::from(a)];
            for b in
                wrong.iter().filter(|&&it| it != a).flat_map(|&it| it..it + twists).filter(fits)
            {
                for c in (0..shown.len() as u16).filter(|c| !(a..a + twists).contains(c)) {
                    let gain = self.gain(shown, [a, b, c]);
                    if gain >= least && c / twists != b / twists {
                        // With three pieces left, anything but the best could go round in circles.
                        least = if wrong.len() <= 3 { gain } else { gain.min(2) };
                        choices.push(([a, b, c], PIECE * gain));
                    }
                }
                if choices.len() > 4 * most && least > 1 {
                    break;
                }
            }
            if choices.len() > 8 * most && least > 1 {
                break;
            }
        }
        choices.retain(|&(_, gain)| gain >= PIECE * least);
        choices
    }

    /// Cycles that gain nothing, or even lose, and after which one more gains on the whole. They are for pieces
    /// that are only twisted, and for two that must swap while two identical ones do.
    fn detours(&self, shown: &[u16], random: &mut Rng) -> Vec<Choice> {
        let (twists, wrong) = (self.pieces.twists, self.wrong(shown));
        let mut choices = Vec::new();
        for _ in 0..20 * shown.len() {
            let mut sticker = |index: usize| match wrong.len() > index {
                true => wrong[random.u32(..wrong.len() as u32) as usize] + random.u16(..twists),
                false => random.u16(..shown.len() as u16),
            };
            let mut cycle = [0, 1, 2].map(&mut sticker);
            shuffle(&mut cycle, random);
            let [a, b, c] = cycle.map(|it| it / twists);
            if a == b || b == c || c == a {
                continue;
            }
            let (gain, mut next) = (PIECE * self.gain(shown, cycle), shown.to_vec());
            self.play(&mut next, cycle);
            if self.homecomings(&next, 1, random).iter().any(|(_, more)| gain + more > 0) {
                choices.push((cycle, gain));
            }
            if choices.len() == MOST_DETOURS {
                break;
            }
        }
        choices
    }
}

/// The same on every machine, as one that draws a `usize` is not.
fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
}
