//! Inverts positions inside a kernel.

use std::array::from_fn;

use bytemuck::cast;

use super::{Packed, State};
use crate::{
    model::{Form, LaneMask},
    simd::{Lanes, Relabel, Shuffle},
};

/// Keeps each of eight bytes below 64, so that it is a lane.
const LANE_BITS: u64 = u64::from_le_bytes([63; 8]);

/// For positions that are solved but for the pieces in some lanes.
pub struct Inverter {
    solved: State,
    /// The runs of eight lanes that hold such a piece.
    runs: Vec<usize>,
    /// From a sticker to its piece's home lane.
    homes: Relabel,
    /// Makes each lane that holds no such piece its own home.
    add_idle: Shuffle,
    /// From a sticker to the twist that undoes its own.
    untwists: Relabel,
    /// Adds its place's number to each lane.
    add_places: Shuffle,
}

impl Inverter {
    pub(super) fn new(packed: &Packed, lanes: LaneMask) -> Self {
        let layout = &packed.model.layout;
        let untwist = |sticker: u16| {
            let spots = &layout.places[layout.place_of(sticker)];
            packed.address(layout.twisted(spots.start, (spots.end - sticker).into())).twist
        };
        let solved = packed.state(&packed.model.identity());
        let adding = |addends| Shuffle::new(from_fn(|lane| lane as u8), addends, [0; 64]);
        Self {
            solved,
            runs: (0..8).filter(|run| (lanes >> (8 * run)) as u8 != 0).collect(),
            homes: packed.relabel_to(|sticker| packed.address(sticker).lane).within(lanes),
            add_idle: adding(from_fn(|lane| if (lanes >> lane) & 1 == 0 { lane as u8 } else { 0 })),
            untwists: packed.relabel_to(untwist),
            add_places: adding(solved.0),
        }
    }

    /// Each piece's home shows, in the inverse, the place where the piece now is. It is written a
    /// byte at a time, so a vector that is loaded from it at once has to wait.
    #[inline(always)]
    pub fn invert<L: Lanes>(&self, lanes: L, position: L::Vector, inverse: &mut State) {
        let homes = lanes.shuffle(lanes.relabel(position, &self.homes), &self.add_idle);
        let shown = lanes.shuffle(lanes.relabel(position, &self.untwists), &self.add_places);
        let [homes, shown]: [[[u8; 8]; 8]; 2] = cast([lanes.store(homes), lanes.store(shown)]);
        *inverse = self.solved;
        // Eight at a time in registers, as a load for each would wait for the store before it.
        for &run in &self.runs {
            let homes = u64::from_le_bytes(homes[run % 8]) & LANE_BITS;
            let shown = u64::from_le_bytes(shown[run % 8]);
            for shift in [0, 8, 16, 24, 32, 40, 48, 56] {
                inverse[usize::from((homes >> shift) as u8)] = (shown >> shift) as u8;
            }
        }
    }
}
