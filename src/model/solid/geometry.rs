//! Which faces of a solid meet, and the edges and corners where they do.

use std::array::from_fn;

use super::{Kind, Orbits, Sticker, Symmetry, orbits::Orbit};
use crate::model::Face;

/// A cube's or a dodecahedron's faces, numbered so that opposite ones lie half their count apart.
pub struct Geometry {
    pub orbits: Orbits,
    face_count: u8,
    neighbours: [&'static [Face]; 12],
    /// For each kind and sticker number: its own face, then its piece's others, clockwise.
    sticker_faces: [[[Face; 3]; 60]; 2],
    /// For each kind, the sticker on one face whose next sticker clockwise is on another.
    numbers: [[[Option<u8>; 12]; 12]; 2],
}

impl Geometry {
    /// Takes each face's neighbours, clockwise as seen from outside.
    pub fn new<const SIDES: usize>(rings: &'static [[Face; SIDES]]) -> Self {
        // Each piece is listed once, from its lowest face.
        let (mut edges, mut corners) = (Vec::new(), Vec::new());
        for (face, ring) in (0..).zip(rings) {
            for (side, &next) in ring.iter().enumerate().filter(|&(_, &next)| next > face) {
                edges.push([face, next, face]);
                let after = ring[(side + 1) % SIDES];
                if after > face {
                    corners.push([face, next, after]);
                }
            }
        }
        let twisted = |pieces: &[[Face; 3]], sides: usize| -> Vec<[Face; 3]> {
            let by = |twist| pieces.iter().map(move |f| [0, 1, 2].map(|i| f[(twist + i) % sides]));
            (0..sides).flat_map(by).collect()
        };
        let sticker_faces = [twisted(&edges, 2), twisted(&corners, 3)];
        let mut numbers = [[[None; 12]; 12]; 2];
        for (numbers, faces) in numbers.iter_mut().zip(&sticker_faces) {
            for (number, &[face, next, _]) in (0..).zip(faces) {
                numbers[usize::from(face)][usize::from(next)] = Some(number);
            }
        }
        Self {
            orbits: Orbits::new(
                Orbit { pieces: edges.len() as u8, orientations: 2 },
                Orbit { pieces: corners.len() as u8, orientations: 3 },
            ),
            face_count: rings.len() as u8,
            neighbours: padded(rings.iter().map(|ring| &ring[..])),
            sticker_faces: sticker_faces.map(padded),
            numbers,
        }
    }

    pub fn neighbours(&self, face: Face) -> &'static [Face] {
        self.neighbours[usize::from(face)]
    }

    pub fn opposite(&self, face: Face) -> Face {
        let half = self.face_count / 2;
        face.checked_sub(half).unwrap_or(face + half)
    }

    pub fn faces_of(&self, sticker: Sticker) -> &[Face] {
        let faces = &self.sticker_faces[sticker.kind as usize][usize::from(sticker.number)];
        if sticker.kind == Kind::Edge { &faces[..2] } else { faces }
    }

    pub fn sticker(&self, kind: Kind, face: Face, next: Face) -> Option<Sticker> {
        let row = self.numbers[kind as usize].get(usize::from(face))?;
        Some(Sticker { kind, number: (*row.get(usize::from(next))?)? })
    }

    /// The one symmetry of that handedness which takes a pair of adjacent faces onto another.
    pub fn symmetry(&self, from: [Face; 2], onto: [Face; 2], is_mirror: bool) -> Symmetry {
        let order = self.neighbours(0).len();
        let side = |[face, next]: [Face; 2]| {
            let side = self.neighbours(face).iter().position(|&other| other == next);
            side.expect("the faces of a pair are adjacent")
        };
        let mut faces: [Face; 12] = from_fn(|face| face as Face);
        let mut place = |face: Face, image: Face| {
            faces[usize::from(face)] = image;
            faces[usize::from(self.opposite(face))] = self.opposite(image);
        };
        // A face, its ring and their opposites are all the faces there are.
        place(from[0], onto[0]);
        for step in 0..order {
            let image_step = if is_mirror { order - step } else { step };
            place(
                self.neighbours(from[0])[(side(from) + step) % order],
                self.neighbours(onto[0])[(side(onto) + image_step) % order],
            );
        }
        Symmetry::new(&self.orbits, &faces, is_mirror, |sticker| {
            let [own, next, last] = self.sticker_faces[sticker.kind as usize]
                [usize::from(sticker.number)]
            .map(|face| faces[usize::from(face)]);
            // In a mirror, a corner's previous sticker becomes its next.
            let next = if is_mirror && sticker.kind == Kind::Corner { last } else { next };
            self.sticker(sticker.kind, own, next).expect("a symmetry keeps adjacent faces adjacent")
        })
    }

    pub fn rotation(&self, face: Face, steps: u8) -> Symmetry {
        let ring = self.neighbours(face);
        self.symmetry([face, ring[0]], [face, ring[usize::from(steps) % ring.len()]], false)
    }

    /// All rotations, the identity first, and then all reflections.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let (from, mut symmetries) = ([0, self.neighbours(0)[0]], Vec::new());
        for is_mirror in [false, true] {
            for face in 0..self.face_count {
                let onto = |&next| self.symmetry(from, [face, next], is_mirror);
                symmetries.extend(self.neighbours(face).iter().map(onto));
            }
        }
        symmetries
    }
}

/// The items, and then defaults up to the length that the largest solid needs.
fn padded<T: Default, const N: usize>(items: impl IntoIterator<Item = T>) -> [T; N] {
    let mut items = items.into_iter().fuse();
    from_fn(|_| items.next().unwrap_or_default())
}
