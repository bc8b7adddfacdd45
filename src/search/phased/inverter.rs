//! Inverts positions inside a kernel.

use std::array::from_fn;

use bytemuck::cast;

use crate::{
    model::{Definition, Faces, State, Sticker, lane},
    simd::{Lanes, Relabel, Shuffle},
};

/// Where the inverse lies in its buffer. A lane that does not count has the home 0, outside it.
const OFFSET: usize = 64;

/// For positions that are solved but for the pieces of some faces.
pub struct Inverter {
    solved: State,
    /// The runs of eight lanes that hold such a piece.
    runs: Vec<usize>,
    /// From a sticker to its piece's home lane, in the buffer.
    homes: Relabel,
    /// From a sticker to the twist that undoes its own.
    untwists: Relabel,
    /// Adds its place's number to each lane.
    add_places: Shuffle,
}

impl Inverter {
    pub fn new(definition: &Definition, faces: Faces) -> Self {
        let home = |s: Sticker| (OFFSET + lane(s.kind, definition.place_of(s).number)) as u8;
        let untwist = |s: Sticker| {
            let back = definition.orientations(s.kind) - definition.piece_and_twist(s).1;
            definition.twisted(Sticker { number: 0, ..s }, back).number
        };
        let (lanes, solved) = (definition.lanes_of(faces), definition.solved());
        Self {
            solved,
            runs: (0..8).filter(|run| (lanes >> (8 * run)) as u8 != 0).collect(),
            homes: definition.relabel(home).within(lanes),
            untwists: definition.relabel(untwist),
            add_places: Shuffle::new(from_fn(|lane| lane as u8), solved.0, [0; 64]),
        }
    }

    /// Each piece's home shows, in the inverse, the place where the piece now is.
    #[inline(always)]
    pub fn inverse<L: Lanes>(&self, lanes: L, position: L::Vector) -> L::Vector {
        let homes: [[u8; 8]; 8] = cast(lanes.store(lanes.relabel(position, &self.homes)));
        let untwists = lanes.relabel(position, &self.untwists);
        let shown: [[u8; 8]; 8] = cast(lanes.store(lanes.shuffle(untwists, &self.add_places)));
        let mut buffer = [0; 256];
        buffer[OFFSET..][..64].copy_from_slice(&*self.solved);
        // Eight at a time in registers, as a load for each would wait for the store before it.
        for &run in &self.runs {
            let (homes, shown) =
                (u64::from_le_bytes(homes[run % 8]), u64::from_le_bytes(shown[run % 8]));
            for shift in [0, 8, 16, 24, 32, 40, 48, 56] {
                buffer[usize::from((homes >> shift) as u8)] = (shown >> shift) as u8;
            }
        }
        lanes.load(&buffer.as_chunks().0[OFFSET / 64])
    }
}
