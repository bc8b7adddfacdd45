//! A position in 64 bytes, which is one AVX-512 register or two of AVX2.
//!
//! Each place has one byte, its *lane*, which holds the *label* of the sticker at its first spot. The
//! lanes are two halves of 32, and each half numbers its own stickers from 0 to 63. Those of pieces
//! that twist come first, as `twist * pieces + piece`. So "the next sticker clockwise" is an addition
//! modulo their count, which a vector register does for all pieces at once.

mod inverter;

use std::{
    array::from_fn,
    ops::{Deref, DerefMut},
    sync::Arc,
};

pub use inverter::Inverter;

use super::{Arrangement, Form, LaneMask, Layout, Model, Operands};
use crate::simd::{self, Bytes, Kernel, Lanes, NARROW_LANES, Relabel, Shuffle};

const HALF_LANES: usize = 32;
const HALF_LABELS: usize = 64;
/// Every way to share the orbits between the halves is tried, so there may not be many.
const MOST_ORBITS: usize = 12;

/// For each lane, the label that shows there. Unused lanes hold zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(64))]
pub struct State(pub Bytes);

impl Default for State {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl Deref for State {
    type Target = Bytes;

    #[inline(always)]
    fn deref(&self) -> &Bytes {
        &self.0
    }
}

impl DerefMut for State {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Bytes {
        &mut self.0
    }
}

/// Where the packed form has one sticker, and equally its spot.
#[derive(Clone, Copy, Default)]
pub struct Address {
    pub lane: u8,
    pub label: u8,
    /// What its label has more than that of its piece's first sticker.
    pub twist: u8,
}

/// A puzzle whose pieces fit in the lanes.
pub struct Packed {
    model: Arc<Model>,
    /// By sticker.
    addresses: Vec<Address>,
    /// For each half, by label.
    stickers: [[u16; HALF_LABELS]; 2],
    /// For each lane, where its labels wrap round.
    modulus: Bytes,
    used: LaneMask,
}

impl Packed {
    /// `None` unless the orbits can be shared between the halves so that each has at most 32 pieces
    /// and 64 stickers, and all its pieces that twist have equally many orientations.
    pub fn new(model: &Arc<Model>) -> Option<Self> {
        let layout = &model.layout;
        let second_half = best_split(layout)?;
        let mut packed = Self {
            model: model.clone(),
            addresses: vec![Address::default(); layout.stickers()],
            stickers: [[0; HALF_LABELS]; 2],
            modulus: [HALF_LABELS as u8; 64],
            used: 0,
        };
        for half in 0..2 {
            let spans =
                layout.spans().enumerate().filter(|(at, _)| (second_half >> at) & 1 == half);
            let places = spans.flat_map(|(_, (_, places))| &layout.places[places]);
            let (twisting, plain): (Vec<_>, Vec<_>) = places.partition(|spots| spots.len() > 1);
            let twisting_labels: usize = twisting.iter().map(|spots| spots.len()).sum();
            for (index, &spots) in twisting.iter().chain(&plain).enumerate() {
                let lane = half * HALF_LANES + index;
                let mut first_label = index;
                if index < twisting.len() {
                    packed.modulus[lane] = twisting_labels as u8;
                } else {
                    first_label += twisting_labels - twisting.len();
                }
                for (twist, sticker) in (0..).step_by(twisting.len().max(1)).zip(spots.clone()) {
                    let label = first_label + twist;
                    packed.stickers[half][label] = sticker;
                    packed.addresses[usize::from(sticker)] =
                        Address { lane: lane as u8, label: label as u8, twist: twist as u8 };
                }
                packed.used |= 1 << lane;
            }
        }
        Some(packed)
    }

    #[inline(always)]
    pub fn address(&self, sticker: u16) -> Address {
        self.addresses[usize::from(sticker)]
    }

    /// The operand that replaces each sticker by any byte, wherever it lies.
    pub fn relabel_to(&self, mut byte: impl FnMut(u16) -> u8) -> Relabel {
        let mut bytes = [[0; HALF_LABELS]; 2];
        for (sticker, Address { lane, label, .. }) in (0..).zip(&self.addresses) {
            bytes[usize::from(*lane) / HALF_LANES][usize::from(*label)] = byte(sticker);
        }
        Relabel::new(bytes, self.used)
    }

    /// Each place's lane, and its first spot.
    fn places(&self) -> impl Iterator<Item = (usize, u16)> {
        self.model.layout.first_spots().map(|spot| (self.address(spot).lane.into(), spot))
    }
}

/// One bit for each orbit that goes in the second half. Even halves are the best, as AVX2 holds 16
/// lanes of each in one register.
fn best_split(layout: &Layout) -> Option<usize> {
    let pieces_of = |chosen: usize| {
        let orbits = layout.orbits.iter().enumerate().filter(|(at, _)| (chosen >> at) & 1 == 1);
        let (mut pieces, mut stickers, mut orientations) = (0, 0, 1);
        for (_, orbit) in orbits {
            if orbit.orientations > 1 && orientations > 1 && orbit.orientations != orientations {
                return None;
            }
            orientations = orientations.max(orbit.orientations);
            pieces += orbit.pieces;
            stickers += orbit.pieces * orbit.orientations;
        }
        (pieces <= HALF_LANES && stickers <= HALF_LABELS).then_some(pieces)
    };
    let count = Some(layout.orbits.len()).filter(|&count| count <= MOST_ORBITS)?;
    let fuller_half = |second: usize| Some((pieces_of(second)?.max(pieces_of(!second)?), second));
    // The first orbit stays in the first half.
    let (_, best) = (0..1 << count).step_by(2).filter_map(fuller_half).min()?;
    Some(best)
}

impl Operands for Packed {
    type Shuffle = Shuffle;
    type Relabel = Relabel;
}

impl Form for Packed {
    type State = State;
    type Vector<L: Lanes> = L::Vector;
    type Inverter = Inverter;

    fn model(&self) -> &Arc<Model> {
        &self.model
    }

    fn state_bytes(&self) -> usize {
        size_of::<State>()
    }

    fn state(&self, permutation: &Arrangement) -> State {
        let mut state = State::default();
        for (lane, spot) in self.places() {
            state[lane] = self.address(permutation.at(spot)).label;
        }
        state
    }

    #[inline(always)]
    fn at(&self, state: &State, spot: u16) -> u16 {
        let Address { lane, twist, .. } = self.address(spot);
        let lane = usize::from(lane % 64);
        let sum = state[lane].wrapping_add(twist);
        let label = sum.min(sum.wrapping_sub(self.modulus[lane]));
        self.stickers[lane / HALF_LANES][usize::from(label) % HALF_LABELS]
    }

    fn fingerprint(state: &State) -> Vec<u64> {
        state.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect()
    }

    fn lanes_where(&self, holds: impl Fn(u16) -> bool) -> LaneMask {
        self.places().filter(|&(_, spot)| holds(spot)).map(|(lane, _)| 1 << lane).sum()
    }

    fn labels(&self, colours: &Arrangement) -> Arrangement {
        colours.lowest_alike(|sticker| self.address(sticker).label.into())
    }

    fn shuffle_by(&self, permutation: &Arrangement) -> Shuffle {
        let (mut source, mut twist): (Bytes, Bytes) = (from_fn(|lane| lane as u8), [0; 64]);
        for (lane, spot) in self.places() {
            let from = self.address(permutation.at(spot));
            (source[lane], twist[lane]) = (from.lane, from.twist);
        }
        Shuffle::new(source, twist, self.modulus)
    }

    fn relabel_by(&self, labels: &Arrangement, lanes: LaneMask) -> Relabel {
        self.relabel_to(|sticker| self.address(labels.at(sticker)).label).within(lanes)
    }

    fn inverter(&self, lanes: LaneMask) -> Inverter {
        Inverter::new(self, lanes & self.used)
    }

    fn dispatch<K: Kernel>(lanes: LaneMask, kernel: K) -> K::Output {
        if lanes & !NARROW_LANES == 0 {
            simd::dispatch_narrow(kernel)
        } else {
            simd::dispatch(kernel)
        }
    }

    #[inline(always)]
    fn load<L: Lanes>(lanes: L, state: &State) -> L::Vector {
        lanes.load(state)
    }

    #[inline(always)]
    fn store<L: Lanes>(lanes: L, vector: L::Vector) -> State {
        State(lanes.store(vector))
    }

    #[inline(always)]
    fn shuffle<L: Lanes>(lanes: L, vector: &L::Vector, by: &Shuffle) -> L::Vector {
        lanes.shuffle(*vector, by)
    }

    #[inline(always)]
    fn relabel<L: Lanes>(lanes: L, vector: &L::Vector, by: &Relabel) -> L::Vector {
        lanes.relabel(*vector, by)
    }

    #[inline(always)]
    fn invert<L: Lanes>(lanes: L, by: &Inverter, of: &L::Vector, to: &mut State) {
        by.invert(lanes, *of, to);
    }

    #[inline(always)]
    fn equals<L: Lanes>(lanes: L, vector: &L::Vector, state: &State) -> bool {
        lanes.equal(*vector, lanes.load(state)) == u64::MAX
    }

    #[inline(always)]
    fn hash<L: Lanes>(lanes: L, vector: &L::Vector) -> u64 {
        lanes.fold(*vector)
    }
}
