//! Each event's rules, as data over a named puzzle.
//!
//! The least distances, the orientations and which puzzles get random moves are from the WCA's regulation
//! 4b3. The lengths and the spellings are those of TNoodle, its official scrambler.

use super::moves::Moves;
use crate::search::Effort;

pub struct Rules {
    pub name: &'static str,
    pub puzzle: &'static str,
    pub moves: Moves,
    pub body: Body,
    pub extra: Extra,
    /// No scramble's position can be solved in fewer moves. A tip's turn counts as one.
    pub least_distance: usize,
    /// That of the search for a random position's moves.
    pub effort: Effort,
    /// Larger tables would keep a timer waiting for its first scramble.
    pub table_size: u64,
}

/// The moves that do the scrambling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Body {
    /// A uniformly random position's solution, undone.
    RandomState,
    /// The same in exactly so many moves, so that the length tells nothing. The solver must be optimal.
    Padded(usize),
    /// So many random moves.
    RandomMoves(usize),
    /// So many rows of random moves in Pochmann's notation.
    Pochmann(usize),
}

/// What is written beside the body.
#[derive(Clone, Copy)]
pub enum Extra {
    None,
    /// These tips turn after it.
    Tips(&'static [&'static str]),
    /// These moves, about the axes of `x`, `y` and `z`, leave the puzzle in a random orientation.
    Orientation([&'static str; 3]),
    /// These moves come before it and after it, so that the scramble is of no use to a solution.
    Around(&'static [&'static str]),
}

const THIRDS: &[&str] = &["", "'"];
const QUARTERS: &[&str] = &["", "2", "'"];
const FIFTHS: &[&str] = &["", "2", "2'", "'"];

const fn cube(axes: &'static [&'static [&'static str]]) -> Moves {
    Moves { axes, amounts: QUARTERS }
}

const CORNERS: Moves = Moves { axes: &[&["U"], &["L"], &["R"], &["B"]], amounts: THIRDS };

const MINX: Moves = Moves {
    axes: &[&["U", "D"], &["F", "B"], &["L", "DR"], &["BL", "FR"], &["BR", "FL"], &["R", "DL"]],
    amounts: FIFTHS,
};

const CUBE_3: Rules = Rules {
    name: "333",
    puzzle: "cube",
    moves: cube(&[&["U", "D"], &["R", "L"], &["F", "B"]]),
    body: Body::RandomState,
    extra: Extra::None,
    least_distance: 2,
    effort: Effort::Fast,
    table_size: 32_000_000,
};

const CUBE_4: Rules = Rules {
    name: "444",
    puzzle: "4x4x4",
    moves: cube(&[&["U", "D", "Uw"], &["R", "L", "Rw"], &["F", "B", "Fw"]]),
    effort: Effort::Normal,
    ..CUBE_3
};

const CUBE_5: Rules = Rules {
    name: "555",
    puzzle: "5x5x5",
    moves: cube(&[&["U", "D", "Uw", "Dw"], &["R", "L", "Rw", "Lw"], &["F", "B", "Fw", "Bw"]]),
    body: Body::RandomMoves(60),
    ..CUBE_3
};

pub static EVENTS: [Rules; 16] = [
    Rules {
        name: "222",
        puzzle: "2x2x2",
        moves: cube(&[&["U"], &["R"], &["F"]]),
        body: Body::Padded(11),
        least_distance: 4,
        ..CUBE_3
    },
    CUBE_3,
    Rules { name: "333bf", extra: Extra::Orientation(["Rw", "Uw", "Fw"]), ..CUBE_3 },
    Rules { name: "333fm", extra: Extra::Around(&["R'", "U'", "F"]), ..CUBE_3 },
    Rules { name: "333oh", ..CUBE_3 },
    CUBE_4,
    Rules { name: "444bf", extra: Extra::Orientation(["x", "y", "z"]), ..CUBE_4 },
    CUBE_5,
    Rules { name: "555bf", extra: Extra::Orientation(["3Rw", "3Uw", "3Fw"]), ..CUBE_5 },
    Rules {
        name: "666",
        puzzle: "6x6x6",
        moves: cube(&[
            &["U", "D", "Uw", "Dw", "3Uw"],
            &["R", "L", "Rw", "Lw", "3Rw"],
            &["F", "B", "Fw", "Bw", "3Fw"],
        ]),
        body: Body::RandomMoves(80),
        ..CUBE_3
    },
    Rules {
        name: "777",
        puzzle: "7x7x7",
        moves: cube(&[
            &["U", "D", "Uw", "Dw", "3Uw", "3Dw"],
            &["R", "L", "Rw", "Lw", "3Rw", "3Lw"],
            &["F", "B", "Fw", "Bw", "3Fw", "3Bw"],
        ]),
        body: Body::RandomMoves(100),
        ..CUBE_3
    },
    Rules {
        name: "minx",
        puzzle: "megaminx",
        moves: MINX,
        body: Body::Pochmann(7),
        effort: Effort::Normal,
        ..CUBE_3
    },
    Rules {
        name: "pyram",
        puzzle: "pyraminx",
        moves: CORNERS,
        body: Body::Padded(11),
        extra: Extra::Tips(&["u", "l", "r", "b"]),
        least_distance: 6,
        ..CUBE_3
    },
    Rules {
        name: "skewb",
        puzzle: "skewb",
        moves: CORNERS,
        body: Body::Padded(11),
        least_distance: 7,
        ..CUBE_3
    },
    Rules {
        name: "fto",
        puzzle: "fto",
        moves: Moves {
            axes: &[&["U", "D"], &["F", "B"], &["R", "BL"], &["L", "BR"]],
            amounts: THIRDS,
        },
        table_size: 12_000_000,
        ..CUBE_3
    },
    Rules { name: "kilominx", puzzle: "kilominx", moves: MINX, table_size: 4_000_000, ..CUBE_3 },
];

/// The WCA's other events, by their names and in plain words, and why each has no scramble here.
pub const LACKING: [(&[&str], &str); 3] = [
    (
        &["sq1", "square-1", "square1"],
        "the Square-1 changes its shape, so that some of its moves are blocked, and twistable knows only \
         puzzles whose moves can always be made",
    ),
    (&["clock"], "the clock has dials and pins, and twistable knows only puzzles that move pieces"),
    (&["333mbf"], "the multi-blind event has no scramble of its own: draw a `333bf` for each cube"),
];
