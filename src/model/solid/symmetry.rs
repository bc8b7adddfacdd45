//! Rotations and reflections of the whole puzzle.

use std::array::from_fn;

use super::{Kind, Orbits, Sticker};
use crate::model::{Face, Faces, Turn};

/// A symmetry, held as where it takes each face and each sticker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    faces: [Face; 16],
    is_mirror: bool,
    stickers: [[u8; 64]; 2],
}

impl Symmetry {
    pub fn identity() -> Self {
        let stickers = [from_fn(|number| number as u8); 2];
        Self { faces: from_fn(|face| face as Face), is_mirror: false, stickers }
    }

    /// The symmetry that takes face `f` to `faces[f]`, and each sticker to its `image`.
    pub fn new(
        orbits: &Orbits,
        faces: &[Face],
        is_mirror: bool,
        image: impl Fn(Sticker) -> Sticker,
    ) -> Self {
        let mut symmetry = Self { is_mirror, ..Self::identity() };
        symmetry.faces[..faces.len()].copy_from_slice(faces);
        for kind in Kind::BOTH {
            for (slot, sticker) in
                symmetry.stickers[kind as usize].iter_mut().zip(orbits.stickers(kind))
            {
                *slot = image(sticker).number;
            }
        }
        symmetry
    }

    pub fn is_mirror(&self) -> bool {
        self.is_mirror
    }

    /// This symmetry, and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        Self {
            faces: self.faces.map(|face| next.face(face)),
            is_mirror: self.is_mirror != next.is_mirror,
            stickers: from_fn(|kind| {
                self.stickers[kind].map(|number| next.stickers[kind][usize::from(number)])
            }),
        }
    }

    pub fn inverse(&self) -> Self {
        let stickers = self.stickers.each_ref().map(inverted);
        Self { faces: inverted(&self.faces), is_mirror: self.is_mirror, stickers }
    }

    pub fn face(&self, face: Face) -> Face {
        self.faces[usize::from(face)]
    }

    pub fn faces(&self, faces: Faces) -> Faces {
        faces.iter().map(|face| self.face(face)).collect()
    }

    pub fn turn(&self, order: u8, turn: Turn) -> Turn {
        let turn = if self.is_mirror { turn.inverse(order) } else { turn };
        Turn { face: self.face(turn.solid_face()).into(), ..turn }
    }

    pub fn sticker(&self, sticker: Sticker) -> Sticker {
        let number = self.stickers[sticker.kind as usize][usize::from(sticker.number)];
        Sticker { number, ..sticker }
    }
}

fn inverted<const N: usize>(permutation: &[u8; N]) -> [u8; N] {
    let mut inverse = [0; N];
    for (from, &to) in (0..).zip(permutation) {
        inverse[usize::from(to)] = from;
    }
    inverse
}
