//! Keys from the few pieces that a phase solves.
//!
//! A coset is settled by where those pieces lie. Give each of them a random word for every spot, and
//! the exclusive or of their words names the coset: that is Zobrist's hash. A position's inverse
//! lists each piece's spot, so a word takes a few look-ups there. A premove only changes which
//! pieces to look up, and a move only their spots, so neither need be played.
//!
//! The high half of a word is the low half of the word of the coset's mirror image.

use std::{array::from_fn, ops::Range, sync::Arc};

use xxhash_rust::xxh3::xxh3_64;

use super::{Keys, mix};
use crate::{
    model::{Arrangement, Form, Layout, Move, MoveSet, Packed, Sequence, State, Structure},
    prune::hashed::Cosets,
    simd::Lanes,
};

/// The most stickers of one piece, and of one half of the lanes.
const TWISTS: usize = 3;
const SPOTS: usize = 64;

/// The words that the turns of one face make.
type Quartet = [u64; 4];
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
    fn new(form: &Packed, index: u8, name: u16) -> Self {
        let layout = &form.model().layout;
        let twist = name - layout.places[layout.place_of(name)].start;
        Self { lane: form.address(name).lane, row: index * TWISTS as u8 + twist as u8 }
    }

    #[inline(always)]
    fn spot(self, inverse: &State) -> usize {
        inverse[usize::from(self.lane % 64)].into()
    }
}

pub struct Tracker {
    cosets: Arc<Cosets<Packed>>,
    /// The first sticker of each, in the model's order.
    pieces: Vec<u16>,
    /// A [`Row`] for each piece and twist, each overlapping the next.
    rows: Vec<[u64; SPOTS]>,
    /// How to read the word of the position itself.
    plain: Vec<Reading>,
    /// How far to rotate a word to make that of its mirror image.
    to_image: u32,
}

impl Tracker {
    /// The pieces that it would follow: those whose places change colour, and that have any but their orbit's commonest colour.
    /// `None` if the moves or the pieces have too many amounts or twists for it.
    pub fn pieces(form: &Packed, moves: &MoveSet, colours: &Arrangement) -> Option<Vec<u16>> {
        let (layout, generators) = (&form.model().layout, moves.generators());
        let is_in_play = |sticker: u16| generators.iter().any(|step| step.at(sticker) != sticker);
        let orbit_of = Structure::orbits(layout, &generators);
        let is_changing = |spot: u16| {
            let differs = |other| colours.at(other) != colours.at(spot);
            (0..layout.stickers() as u16)
                .any(|it| orbit_of.at(it) == orbit_of.at(spot) && differs(it))
        };
        let mut pieces = Vec::new();
        for (_, places) in layout.spans() {
            let in_play = layout.places[places].iter().filter(|spots| is_in_play(spots.start));
            let plain = commonest(form, colours, in_play.clone().cloned().flatten());
            let stands_out = |spot| Some(colours.at(spot)) != plain.map(|it| colours.at(it));
            let followed = in_play
                .filter(|&spots| spots.clone().any(stands_out) && spots.clone().any(is_changing));
            pieces.extend(followed.map(|spots| spots.start));
        }
        let fits = layout.orbits.iter().all(|orbit| orbit.orientations <= TWISTS)
            && moves.by_face().all(|of_face| of_face.len() <= size_of::<Quartet>() / 8);
        fits.then_some(pieces)
    }

    /// The cosets may have one symmetry, which is its own inverse. `pieces` are [those](Self::pieces).
    pub fn new(cosets: Arc<Cosets<Packed>>, pieces: Vec<u16>) -> Self {
        let (form, layout) = (&*cosets.form, &cosets.form.model().layout);
        let (labels, mirror) = (form.labels(&cosets.colours), cosets.symmetries.first());
        let generators = cosets.moves.generators();
        let is_in_play = |&spot: &u16| generators.iter().any(|step| step.at(spot) != spot);
        let mut rows = vec![[0; SPOTS]; TWISTS * pieces.len() + size_of::<Row>() / (8 * SPOTS)];
        for (&piece, rows) in pieces.iter().zip(rows.chunks_mut(TWISTS)) {
            let spots = spots_of_orbit(layout, piece);
            // The commonest colour adds nothing, so that the many pieces which have no other are left out.
            let plain = commonest(form, &cosets.colours, spots.clone().filter(is_in_play));
            let half = |sticker: u16, spot: u16, seed: u8| {
                let place = &layout.places[layout.place_of(spot)];
                let shown = layout.twisted(sticker, (place.end - spot).into());
                let random = |sticker: u16| {
                    let colour = form.address(labels.at(sticker)).label;
                    xxh3_64(&[form.address(spot).lane, colour, seed]) >> 32
                };
                random(shown) ^ plain.map_or(0, random)
            };
            let part = |spot: u16| {
                let high = match mirror {
                    Some(by) => half(by.images.at(piece), by.images.at(spot), 0),
                    None => half(piece, spot, 1),
                };
                (high << 32) | half(piece, spot, 0)
            };
            for (twist, row) in (0..layout.places[layout.place_of(piece)].len()).zip(rows) {
                for spot in spots.clone() {
                    row[usize::from(form.address(spot).label)] = part(layout.twisted(spot, twist));
                }
            }
        }
        let plain = (0..).zip(&pieces).map(|(at, &piece)| Reading::new(form, at, piece)).collect();
        let to_image = if mirror.is_some() { 32 } else { 0 };
        Self { cosets, pieces, rows, plain, to_image }
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// For each sequence, how to read the word of `premoves · position` from the position's inverse.
    pub fn readings(&self, all: impl Iterator<Item = Sequence>) -> Vec<Reading> {
        let Cosets { form, moves, .. } = &*self.cosets;
        let undo = |each: &Move<Packed>| {
            moves.model.play(&moves.model.identity(), &moves.turns_of(moves.inverse(each)))
        };
        let undoings = Vec::from_iter(moves.moves().iter().map(undo));
        let (mut readings, mut names) = (Vec::new(), Vec::new());
        for premoves in all {
            names.clone_from(&self.pieces);
            for each in moves.pop_all(moves.reversed(premoves)) {
                for name in &mut names {
                    *name = undoings[usize::from(each.code)].at(*name);
                }
            }
            readings.extend((0..).zip(&names).map(|(at, &name)| Reading::new(form, at, name)));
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
    pub fn read_all(&self, readings: &[Reading], inverses: &[State], words: &mut [u64]) {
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

    /// From a word to the pruning tables' key, which it shares with its mirror image.
    #[inline(always)]
    pub fn symmetric_key_of(&self, word: u64) -> u64 {
        mix(word.min(word.rotate_left(self.to_image)))
    }
}

impl Keys for Tracker {
    type Form = Packed;
    /// The word.
    type Digest<L: Lanes> = u64;
    /// Their words, and the code of the face's first move.
    type Children<L: Lanes> = (Quartet, u16);
    type Scratch = ();

    const READS_INVERSE: bool = true;

    #[inline(always)]
    fn cosets(&self) -> &Cosets<Packed> {
        &self.cosets
    }

    #[inline(always)]
    fn read<L: Lanes>(&self, _: L, inverse: &State, (): &mut ()) -> u64 {
        self.plain.iter().fold(0, |word, &reading| word ^ self.part(inverse, reading))
    }

    #[inline(always)]
    fn children<L: Lanes>(
        &self,
        _: L,
        inverse: &State,
        (): &mut (),
        of_face: &[Move<Packed>],
    ) -> (Quartet, u16) {
        // A move after the position is its inverse before the position's inverse.
        let spots: [&[u8; 2 * SPOTS]; 4] = from_fn(|at| {
            let undo = self.cosets.moves.inverse(of_face.get(at).unwrap_or(&of_face[0]));
            bytemuck::cast_ref(&undo.before.labels)
        });
        let mut words = [0; 4];
        for (reading, row) in self.plain.iter().map(|&reading| (reading, self.row(reading))) {
            let from =
                (usize::from(reading.lane / 32) * SPOTS + reading.spot(inverse)) % (2 * SPOTS);
            words = from_fn(|at| words[at] ^ row[usize::from(spots[at][from])]);
        }
        (words, of_face[0].code)
    }

    #[inline(always)]
    fn child<L: Lanes>(&self, _: L, of: &(Quartet, u16), (): &(), next: &Move<Packed>) -> u64 {
        let (words, first) = of;
        words[usize::from(next.code - first) % 4]
    }

    #[inline(always)]
    fn is_same_coset<L: Lanes>(&self, _: L, a: u64, b: u64) -> bool {
        a == b
    }

    #[inline(always)]
    fn key<L: Lanes>(&self, _: L, word: u64) -> u64 {
        word
    }

    #[inline(always)]
    fn symmetric_key<L: Lanes>(&self, _: L, word: u64) -> u64 {
        self.symmetric_key_of(word)
    }
}

/// One of these stickers that has the colour of the most, and of those the highest label.
fn commonest(
    form: &Packed,
    colours: &Arrangement,
    stickers: impl Iterator<Item = u16>,
) -> Option<u16> {
    let mut counts = vec![0; colours.len()];
    colours.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    stickers.max_by_key(|&it| (counts[usize::from(colours.at(it))], form.address(it).label))
}

/// All the spots of a sticker's kind of piece.
fn spots_of_orbit(layout: &Layout, sticker: u16) -> Range<u16> {
    let is_own = |(_, places): &(_, Range<usize>)| places.contains(&layout.place_of(sticker));
    let (_, places) = layout.spans().find(is_own).expect("every place is in an orbit");
    layout.places[places.start].start..layout.places[places.end - 1].end
}
