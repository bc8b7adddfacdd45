//! Keys from the few pieces that a phase solves.
//!
//! A coset is settled by where those pieces lie. Give each of them a random word for every spot, and
//! the exclusive or of their words names the coset: that is Zobrist's hash. A position's inverse
//! lists each piece's spot, so a word takes a few look-ups there. A premove only changes which
//! pieces to look up, and a move only their spots, so neither need be played.
//!
//! The high half of a word is the low half of the word of the coset's mirror image.

use std::array::from_fn;

use xxhash_rust::xxh3::xxh3_64;

use crate::{
    model::{
        Definition, Goal, Inverter, Kind, Move, MoveSet, Sequence, State, Sticker, Symmetry, lane,
    },
    simd::Lanes,
};

/// The most stickers of one piece, and of one kind of piece.
const TWISTS: usize = 3;
const SPOTS: usize = 64;

/// The words that the turns of one face make.
pub type Quartet = [u64; 4];
/// One piece's part of a word, by the byte that gives its spot. Only the first [`SPOTS`] count, and the
/// rest spare a check.
type Row = [u64; 256];

/// Where to find one piece's part of a word.
#[derive(Clone, Copy)]
pub struct Reading {
    /// The lane of the inverse that has its spot.
    pub lane: u8,
    row: u8,
}

impl Reading {
    /// For the tracker's piece of this index, whose first sticker goes by another name.
    fn new(definition: &Definition, index: u8, name: Sticker) -> Self {
        let (piece, twist) = definition.piece_and_twist(name);
        Self { lane: lane(name.kind, piece) as u8, row: index * TWISTS as u8 + twist }
    }

    #[inline(always)]
    fn spot(self, inverse: &State) -> usize {
        inverse[usize::from(self.lane % 64)].into()
    }
}

pub struct Tracker {
    definition: &'static Definition,
    /// The edges come first.
    pieces: Vec<Sticker>,
    /// A [`Row`] for each piece and twist, each overlapping the next.
    rows: Vec<[u64; SPOTS]>,
    /// How to read the word of the position itself.
    plain: Vec<Reading>,
    inverter: Inverter,
}

impl Tracker {
    /// `mirror` must keep the goal, and be its own inverse.
    pub fn new(
        definition: &'static Definition,
        moves: &MoveSet,
        goal: &Goal,
        mirror: Option<&Symmetry>,
    ) -> Self {
        let in_play = |sticker: &Sticker| definition.touches(*sticker, moves.faces());
        // The commonest colour adds nothing, so that the many pieces which have no other are left out.
        let plain = Kind::BOTH.map(|kind| {
            let alike = |&sticker: &Sticker| goal.alike(definition, sticker).count();
            definition.stickers(kind).filter(in_play).max_by_key(alike).map(|s| goal.colour(s))
        });
        let half = |sticker: Sticker, spot: Sticker, seed: u8| {
            let (place, twist) = definition.piece_and_twist(spot);
            let shown = definition.twisted(sticker, definition.orientations(spot.kind) - twist);
            let random = |colour| xxh3_64(&[lane(spot.kind, place) as u8, colour, seed]) >> 32;
            random(goal.colour(shown)) ^ plain[spot.kind as usize].map_or(0, random)
        };
        let part = |piece: Sticker, spot: Sticker| {
            let high = match mirror {
                Some(by) => half(by.sticker(piece), by.sticker(spot), 0),
                None => half(piece, spot, 1),
            };
            (high << 32) | half(piece, spot, 0)
        };
        let is_tracked = |&piece: &Sticker| {
            let twists = 0..definition.orientations(piece.kind);
            twists.map(|twist| definition.twisted(piece, twist)).any(|spot| part(piece, spot) != 0)
        };
        let pieces = Vec::from_iter(definition.all_places().filter(in_play).filter(is_tracked));
        let mut rows = vec![[0; SPOTS]; TWISTS * pieces.len() + size_of::<Row>() / (8 * SPOTS)];
        for (&piece, rows) in pieces.iter().zip(rows.chunks_mut(TWISTS)) {
            for (twist, row) in (0..definition.orientations(piece.kind)).zip(rows) {
                for (spot, word) in definition.stickers(piece.kind).zip(row) {
                    *word = part(piece, definition.twisted(spot, twist));
                }
            }
        }
        Self {
            inverter: Inverter::new(definition, moves.faces()),
            plain: (0..)
                .zip(&pieces)
                .map(|(at, &piece)| Reading::new(definition, at, piece))
                .collect(),
            definition,
            pieces,
            rows,
        }
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// For each sequence, how to read the word of `premoves · position` from the position's inverse.
    pub fn readings(&self, moves: &MoveSet, all: impl Iterator<Item = Sequence>) -> Vec<Reading> {
        let (mut readings, mut names) = (Vec::new(), Vec::new());
        for premoves in all {
            names.clone_from(&self.pieces);
            for each in moves.pop_all(moves.reversed(premoves)) {
                let undo = &moves.moves()[usize::from(each.inverse)].before;
                for name in &mut names {
                    name.number = undo.labels[name.kind as usize][usize::from(name.number)];
                }
            }
            readings.extend(
                (0..).zip(&names).map(|(at, &name)| Reading::new(self.definition, at, name)),
            );
        }
        readings
    }

    #[inline(always)]
    fn row(&self, reading: Reading) -> &Row {
        self.rows[reading.row.into()..].as_flattened().first_chunk().expect("the last is padded")
    }

    /// One piece's part of a word.
    #[inline(always)]
    pub fn part(&self, inverse: &State, reading: Reading) -> u64 {
        self.row(reading)[reading.spot(inverse)]
    }

    /// Adds the parts that some readings give to the word of each inverse.
    #[inline(always)]
    pub fn read(&self, readings: &[Reading], inverses: &[State], words: &mut [u64]) {
        // With their number fixed, the readings stay in registers.
        let (fives, rest) = readings.as_chunks::<5>();
        fives.iter().for_each(|five| self.read_some(five, inverses, words));
        match *rest {
            [a] => self.read_some(&[a], inverses, words),
            [a, b] => self.read_some(&[a, b], inverses, words),
            [a, b, c] => self.read_some(&[a, b, c], inverses, words),
            [a, b, c, d] => self.read_some(&[a, b, c, d], inverses, words),
            _ => {}
        }
    }

    #[inline(always)]
    fn read_some<const N: usize>(
        &self,
        some: &[Reading; N],
        inverses: &[State],
        words: &mut [u64],
    ) {
        let rows: [(&Row, Reading); N] = from_fn(|at| (self.row(some[at]), some[at]));
        for (word, inverse) in words.iter_mut().zip(inverses) {
            *word = rows.iter().fold(*word, |word, (row, each)| word ^ row[each.spot(inverse)]);
        }
    }

    #[inline(always)]
    pub fn invert<L: Lanes>(&self, lanes: L, position: L::Vector) -> State {
        self.inverter.inverse(lanes, position)
    }

    #[inline(always)]
    pub fn word(&self, inverse: &State) -> u64 {
        self.plain.iter().fold(0, |word, &reading| word ^ self.part(inverse, reading))
    }

    /// The words after each move of one face.
    #[inline(always)]
    pub fn words_after(&self, moves: &MoveSet, inverse: &State, of_face: &[Move]) -> Quartet {
        // A move after the position is its inverse before the position's inverse.
        let spots: [&[u8; 2 * SPOTS]; 4] = from_fn(|at| {
            let undo = of_face.get(at).unwrap_or(&of_face[0]).inverse;
            bytemuck::cast_ref(&moves.moves()[usize::from(undo)].before.labels)
        });
        let mut words = [0; 4];
        for (reading, row) in self.plain.iter().map(|&reading| (reading, self.row(reading))) {
            let from =
                (usize::from(reading.lane / 32) * SPOTS + reading.spot(inverse)) % (2 * SPOTS);
            words = from_fn(|at| words[at] ^ row[usize::from(spots[at][from])]);
        }
        words
    }
}
