//! What shows at every spot.

use std::ops::Deref;

/// For each spot, the sticker that shows there: a permutation. Or only its colour: a *look*.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Arrangement(Box<[u16]>);

impl Deref for Arrangement {
    type Target = [u16];

    #[inline]
    fn deref(&self) -> &[u16] {
        &self.0
    }
}

impl FromIterator<u16> for Arrangement {
    fn from_iter<I: IntoIterator<Item = u16>>(shown: I) -> Self {
        Self(shown.into_iter().collect())
    }
}

impl Arrangement {
    pub fn identity(stickers: usize) -> Self {
        (0..stickers as u16).collect()
    }

    #[inline]
    pub fn at(&self, spot: u16) -> u16 {
        self[usize::from(spot)]
    }

    /// This, and then the moves that make `next`. If this is a colouring, the look of `next`.
    #[inline]
    pub fn then(&self, next: &Self) -> Self {
        next.iter().map(|&spot| self.at(spot)).collect()
    }

    /// This, and then each of those.
    pub fn then_all<'a>(&self, all: impl IntoIterator<Item = &'a Self>) -> Self {
        let (mut current, mut spare) = (self.clone(), self.clone());
        for next in all {
            for (shown, &spot) in spare.0.iter_mut().zip(next.iter()) {
                *shown = current.at(spot);
            }
            std::mem::swap(&mut current, &mut spare);
        }
        current
    }

    /// For each sticker of a permutation, the spot where it shows.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for (spot, &sticker) in (0..).zip(self.iter()) {
            inverse.0[usize::from(sticker)] = spot;
        }
        inverse
    }

    /// The colouring of colours that makes this look into another, if there is one.
    pub fn recolouring_to(&self, other: &Self) -> Option<Self> {
        let mut recolouring = Self::identity(self.len());
        for (&colour, &image) in self.iter().zip(other.iter()) {
            recolouring.0[usize::from(colour)] = image;
        }
        (recolouring.then(self) == *other).then_some(recolouring)
    }

    /// For each sticker of a colouring, the one of its colour that has the lowest `rank`.
    pub fn lowest_alike(&self, rank: impl Fn(u16) -> u16) -> Self {
        let mut lowest: Vec<Option<u16>> = vec![None; self.len()];
        for (sticker, &colour) in (0..).zip(self.iter()) {
            let known = &mut lowest[usize::from(colour)];
            if known.is_none_or(|known| rank(sticker) < rank(known)) {
                *known = Some(sticker);
            }
        }
        self.iter().filter_map(|&colour| lowest[usize::from(colour)]).collect()
    }

    /// The spots at which another shows something else.
    pub fn differences(&self, other: &Self) -> Vec<u16> {
        (0..self.len() as u16).filter(|&spot| self.at(spot) != other.at(spot)).collect()
    }

    /// The spots at which a permutation does something.
    pub fn moved(&self) -> impl Iterator<Item = u16> {
        (0..).zip(self.iter()).filter(|(spot, sticker)| spot != *sticker).map(|(spot, _)| spot)
    }

    pub fn is_identity(&self) -> bool {
        self.moved().next().is_none()
    }

    /// A permutation's cycles, without the stickers that stay.
    pub fn cycles(&self) -> Vec<Vec<u16>> {
        let (mut is_seen, mut cycles) = (vec![false; self.len()], Vec::new());
        for mut spot in self.moved() {
            let mut cycle = Vec::new();
            while !std::mem::replace(&mut is_seen[usize::from(spot)], true) {
                cycle.push(spot);
                spot = self.at(spot);
            }
            cycles.extend((!cycle.is_empty()).then_some(cycle));
        }
        cycles
    }

    /// How many repeats of a permutation do nothing, or `usize::MAX` if that is more.
    pub fn order(&self) -> usize {
        let multiple = |order: usize, cycle: &Vec<u16>| {
            order.saturating_mul(cycle.len() / gcd(order, cycle.len()))
        };
        self.cycles().iter().fold(1, multiple)
    }

    /// A permutation repeated so many times.
    pub fn power(&self, times: usize) -> Self {
        let mut power = Self::identity(self.len());
        for cycle in self.cycles() {
            for (at, &spot) in cycle.iter().enumerate() {
                power.0[usize::from(spot)] = cycle[(at + times % cycle.len()) % cycle.len()];
            }
        }
        power
    }

    /// The same on every machine.
    pub fn key(&self) -> u64 {
        let mix = |key: u64, &shown: &u16| {
            (key ^ u64::from(shown)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
        };
        self.iter().fold(1, mix)
    }
}

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
