//! Where cubing.js lists each piece of the named puzzles. `js/test/cubing.test.js` holds these to it.

use crate::notation::definition::{Numbered, Numbering, Twists};

/// An orbit that the model has under the same name.
const fn orbit(name: &'static str, orientations: usize, places: &'static [u8]) -> Numbered {
    Numbered {
        own_name: Some(name),
        places,
        twists: Twists::Kept,
        ..hidden(name, places.len(), orientations)
    }
}

const fn hidden(name: &'static str, pieces: usize, orientations: usize) -> Numbered {
    Numbered {
        name,
        pieces,
        orientations,
        own_name: None,
        places: &[],
        offsets: &[],
        twists: Twists::Hidden,
        numbers_every_piece: false,
    }
}

const CUBE_CORNERS: Numbered = orbit("CORNERS", 3, &[0, 2, 3, 1, 4, 5, 7, 6]);

pub const CUBE_2: Numbering = Numbering(&[CUBE_CORNERS]);

#[rustfmt::skip]
const CUBE_WINGS: Numbered = Numbered {
    offsets: &[0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0],
    twists: Twists::ByPlace,
    ..orbit("EDGES", 2, &[3, 5, 0, 6, 7, 18, 14, 23, 1, 16, 8, 19, 4, 20, 13, 17, 2, 22, 11, 21, 9, 12, 10, 15])
};

#[rustfmt::skip]
const CUBE_X_CENTRES: Numbered =
    orbit("CENTERS", 1, &[3, 2, 0, 1, 21, 20, 22, 23, 9, 8, 10, 11, 16, 17, 19, 18, 12, 13, 15, 14, 5, 4, 6, 7]);

pub const CUBE_4: Numbering = Numbering(&[CUBE_CORNERS, CUBE_WINGS, CUBE_X_CENTRES]);

#[rustfmt::skip]
pub const CUBE_5: Numbering = Numbering(&[
    Numbered { own_name: Some("WINGS"), ..CUBE_WINGS },
    Numbered { own_name: Some("MIDGES"), ..orbit("EDGES2", 2, &[4, 9, 6, 5, 8, 7, 2, 10, 3, 1, 11, 0]) },
    CUBE_CORNERS,
    Numbered {
        own_name: Some("TCENTERS"),
        ..orbit("CENTERS", 1, &[1, 2, 0, 3, 20, 22, 21, 23, 8, 10, 9, 11, 16, 19, 17, 18, 12, 15, 13, 14, 4, 6, 5, 7])
    },
    Numbered { name: "CENTERS2", own_name: Some("XCENTERS"), ..CUBE_X_CENTRES },
    Numbered { own_name: Some("CENTERS"), twists: Twists::Hidden, ..orbit("CENTERS3", 4, &[2, 4, 1, 0, 5, 3]) },
]);

const PYRAMINX_CORNERS: Numbered =
    Numbered { offsets: &[0, 1, 1, 1], ..orbit("CORNERS", 3, &[0, 3, 2, 1]) };

pub const PYRAMINX: Numbering = Numbering(&[
    Numbered { offsets: &[0, 0, 0, 1, 1, 0], ..orbit("EDGES", 2, &[0, 2, 3, 5, 4, 1]) },
    PYRAMINX_CORNERS,
    Numbered { name: "CORNERS2", own_name: Some("TIPS"), ..PYRAMINX_CORNERS },
]);

pub const SKEWB: Numbering = Numbering(&[
    orbit("CORNERS", 3, &[1, 2, 4, 0, 5, 6, 3, 7]),
    Numbered { twists: Twists::Hidden, ..orbit("CENTERS", 4, &[2, 4, 1, 0, 5, 3]) },
]);

#[rustfmt::skip]
pub const KILOMINX: Numbering = Numbering(&[
    hidden("EDGES", 30, 2),
    hidden("EDGES2", 30, 2),
    Numbered {
        offsets: &[0, 0, 0, 2, 0, 2, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 1],
        ..orbit("CORNERS", 3, &[0, 2, 1, 5, 9, 8, 3, 4, 7, 19, 11, 10, 12, 13, 14, 15, 17, 18, 16, 6])
    },
    hidden("CENTERS", 12, 5),
]);

#[rustfmt::skip]
pub const FTO: Numbering = Numbering(&[
    Numbered {
        own_name: Some("CORNERS"),
        offsets: &[0, 1, 2, 1, 1, 1],
        ..orbit("C4RNER", 4, &[4, 0, 3, 2, 5, 1])
    },
    Numbered {
        numbers_every_piece: true,
        ..orbit("CENTERS", 1, &[3, 4, 21, 19, 22, 7, 12, 6, 14, 11, 15, 8, 16, 17, 5, 23, 20, 13, 10, 18, 0, 9, 2, 1])
    },
    Numbered {
        twists: Twists::ByHolding { odd_piece: 5 },
        ..orbit("EDGES", 2, &[3, 5, 11, 8, 6, 9, 0, 7, 2, 10, 4, 1])
    },
]);
