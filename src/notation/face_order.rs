//! The order in which a sticker string lists its faces.

use crate::geometry::Polyhedron;

/// The orders in which programs list a cube's faces.
const COMMON: [&str; 12] = [
    "U R F D L B",
    "U L F R B D",
    "U F R B L D",
    "U D F B L R",
    "U D L R F B",
    "U D F B R L",
    "U D R L F B",
    "F R B L U D",
    "F B U D L R",
    "F B L R U D",
    "U F L B R D",
    "U B R F L D",
];

/// For each face, how many faces a sticker string lists before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceOrder([u8; 12]);

impl Default for FaceOrder {
    fn default() -> Self {
        Self(std::array::from_fn(|face| face as u8))
    }
}

impl FaceOrder {
    /// Reads each face's one-letter name once, as in `ULFRBD` or `u, l, f, r, b, d`.
    pub fn read(solid: &Polyhedron, names: &str) -> Option<Self> {
        let letters: Vec<char> = names.chars().filter(|&c| c != ',' && c != ' ').collect();
        let mut order = Self::default();
        for (face, name) in solid.names.iter().enumerate() {
            let is_it = |letter: &char| name.eq_ignore_ascii_case(&letter.to_string());
            order.0[face] = letters.iter().position(is_it)? as u8;
        }
        (letters.len() == solid.names.len()).then_some(order)
    }

    /// The same for an option, whose refusal gives an example.
    pub fn chosen(solid: &Polyhedron, names: &str) -> Result<Self, String> {
        if solid.names.iter().any(|name| name.len() > 1) {
            return Err(
                "only a cube's, a skewb's or a pyraminx's faces have a choice of order".into()
            );
        }
        Self::read(solid, names).ok_or_else(|| {
            let example = if solid.names.len() == 6 { "ULFRBD" } else { "FRDL" };
            format!(
                "`{}` is no order of faces: name each once, as in {example}",
                names.escape_debug()
            )
        })
    }

    /// Those that other programs use for a solid, each with its faces' names.
    pub fn common(solid: &Polyhedron) -> impl Iterator<Item = (&'static str, Self)> {
        COMMON.into_iter().filter_map(|names| Some((names, Self::read(solid, names)?)))
    }

    /// Where a string in this order has the sticker with this index in the usual one.
    pub fn place_of(self, index: usize, stickers_per_face: usize) -> usize {
        let (face, on_face) = (index / stickers_per_face, index % stickers_per_face);
        usize::from(self.0[face]) * stickers_per_face + on_face
    }
}
