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

/// Centres that look alike, each under a number of its own.
const fn centres(name: &'static str, own_name: &'static str, places: &'static [u8]) -> Numbered {
    Numbered { own_name: Some(own_name), numbers_every_piece: true, ..orbit(name, 1, places) }
}

#[rustfmt::skip]
const BIG_CORNERS: Numbered = Numbered {
    offsets: &[0, 0, 0, 0, 2, 2, 0, 1],
    ..orbit("CORNERS", 3, &[3, 1, 0, 2, 4, 6, 7, 5])
};

#[rustfmt::skip]
const BIG_WINGS: Numbered = Numbered {
    own_name: Some("WINGS"),
    offsets: &[0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0],
    twists: Twists::ByPlace,
    ..orbit("EDGES", 2, &[0, 3, 7, 4, 2, 14, 18, 23, 6, 8, 17, 15, 5, 9, 13, 10, 1, 22, 20, 11, 16, 12, 21, 19])
};

// The orders of a big cube's centres, by the figure that the four of one face make.
#[rustfmt::skip]
const SQUARE: &[u8] = &[0, 1, 3, 2, 16, 17, 19, 18, 8, 9, 11, 10, 4, 5, 7, 6, 20, 21, 23, 22, 12, 13, 15, 14];
#[rustfmt::skip]
const MIRRORED_SQUARE: &[u8] = &[1, 0, 2, 3, 17, 16, 18, 19, 9, 8, 10, 11, 5, 4, 6, 7, 21, 20, 22, 23, 13, 12, 14, 15];
#[rustfmt::skip]
const DIAMOND: &[u8] = &[0, 2, 3, 1, 16, 18, 19, 17, 8, 10, 11, 9, 4, 6, 7, 5, 20, 22, 23, 21, 12, 14, 15, 13];

#[rustfmt::skip]
pub const CUBE_6: Numbering = Numbering(&[
    BIG_CORNERS,
    BIG_WINGS,
    Numbered { name: "EDGES2", own_name: Some("WINGS2"), ..BIG_WINGS },
    centres("CENTERS", "CENTERS2", SQUARE),
    centres("CENTERS2", "CENTERS4", SQUARE),
    centres("CENTERS3", "CENTERS3", MIRRORED_SQUARE),
    centres("CENTERS4", "CENTERS", SQUARE),
]);

#[rustfmt::skip]
pub const CUBE_7: Numbering = Numbering(&[
    BIG_CORNERS,
    BIG_WINGS,
    Numbered {
        own_name: Some("EDGES"),
        offsets: &[0, 1, 0, 1, 0, 1, 1, 0, 1, 1, 0, 1],
        ..orbit("EDGES2", 2, &[8, 7, 6, 10, 4, 9, 2, 5, 1, 0, 11, 3])
    },
    Numbered { name: "EDGES3", own_name: Some("WINGS2"), ..BIG_WINGS },
    centres("CENTERS", "CENTERS", SQUARE),
    centres("CENTERS2", "CENTERS3", DIAMOND),
    centres("CENTERS3", "CENTERS4", MIRRORED_SQUARE),
    centres("CENTERS4", "CENTERS5", SQUARE),
    centres("CENTERS5", "CENTERS6", DIAMOND),
    Numbered {
        own_name: Some("CENTERS7"),
        twists: Twists::Hidden,
        ..orbit("CENTERS6", 4, &[2, 1, 3, 0, 4, 5])
    },
    centres("CENTERS7", "CENTERS2", SQUARE),
]);

#[rustfmt::skip]
pub const GIGAMINX: Numbering = Numbering(&[
    Numbered {
        offsets: &[0, 0, 2, 0, 0, 2, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2],
        ..orbit("CORNERS", 3, &[2, 3, 13, 4, 1, 11, 12, 14, 5, 0, 7, 10, 19, 6, 17, 8, 15, 18, 16, 9])
    },
    Numbered {
        own_name: Some("WINGS"),
        offsets: &[
            0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1,
            0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1,
        ],
        twists: Twists::ByPlace,
        ..orbit("EDGES", 2, &[
            5, 7, 36, 10, 2, 28, 32, 38, 12, 55, 17, 15, 4, 25, 34, 48, 52, 14, 18, 44, 23, 59, 6, 56, 27,
            11, 41, 47, 37, 43, 49, 45, 9, 46, 57, 21, 54, 31, 16, 20, 58, 24, 42, 29, 13, 50, 8, 33, 39,
            51, 1, 19, 40, 53, 22, 0, 3, 26, 30, 35,
        ])
    },
    centres("CENTERS", "CENTERS3", &[
        2, 3, 26, 5, 14, 18, 22, 27, 6, 46, 10, 54, 19, 58, 23, 41, 37, 7, 11, 51, 15, 55, 24, 48, 39,
        28, 30, 33, 43, 31, 34, 32, 4, 47, 50, 59, 42, 38, 8, 12, 52, 16, 56, 20, 49, 35, 29, 44, 45,
        57, 0, 53, 36, 40, 13, 9, 1, 17, 21, 25,
    ]),
    Numbered {
        own_name: Some("EDGES"),
        offsets: &[0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 1, 1],
        ..orbit("EDGES2", 2, &[2, 3, 17, 0, 11, 13, 15, 18, 5, 19, 1, 9, 14, 25, 16, 26, 20, 6, 8, 28, 10, 23, 27, 21, 24, 22, 4, 7, 12, 29])
    },
    centres("CENTERS2", "CENTERS2", &[
        2, 3, 26, 5, 14, 18, 22, 27, 6, 46, 10, 54, 19, 58, 23, 41, 37, 7, 11, 51, 15, 55, 24, 48, 39,
        28, 30, 33, 43, 31, 34, 32, 4, 47, 50, 59, 42, 38, 8, 12, 52, 16, 56, 20, 49, 35, 29, 44, 45,
        57, 0, 53, 36, 40, 13, 9, 1, 17, 21, 25,
    ]),
    Numbered {
        own_name: Some("CENTERS"),
        twists: Twists::Hidden,
        ..orbit("CENTERS3", 5, &[0, 5, 1, 2, 3, 4, 9, 10, 11, 8, 7, 6])
    },
]);
