//! Patterns in another program's orbits and numbering.
//!
//! A named puzzle's own orbits hold only what a search needs. cubing.js lists the same pieces in another
//! order, counts their twists the other way round and from other stickers, and has some that no one can see.

use std::ops::Range;

use crate::model::{Layout, Model, Orbit, Piece};

/// The other program's orbits, in its order.
pub struct Numbering(pub &'static [Numbered]);

/// One of the other program's orbits.
pub struct Numbered {
    pub name: &'static str,
    pub pieces: usize,
    pub orientations: usize,
    /// The model's name for it. `None` if its pieces are hidden inside the puzzle.
    pub own_name: Option<&'static str>,
    /// For each of its places, the model's.
    pub places: &'static [u8],
    /// For each of its places, how far round from the model's first sticker its own lies. Empty for all 0.
    pub offsets: &'static [u8],
    pub twists: Twists,
    /// Whether pieces that look alike have numbers of their own. If not, they share the lowest.
    pub numbers_every_piece: bool,
}

/// What the model knows of an orbit's twists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twists {
    Kept,
    /// They cannot be seen.
    Hidden,
    /// A piece fits each place only one way round, as a big cube's wing does.
    ByPlace,
    /// All are flipped just when the puzzle is held a quarter turn round, as an FTO's edges are. That shows in
    /// an odd twist at the model's first place, or in an even one if the piece there has this label.
    ByHolding {
        odd_piece: usize,
    },
}

impl Numbered {
    /// Converts a twist in either direction, for the piece whose home is `home`.
    fn convert(&self, twist: usize, place: usize, home: usize) -> usize {
        (2 * self.orientations + self.offset(place) - self.offset(home) - twist) % self.orientations
    }

    fn offset(&self, place: usize) -> usize {
        self.offsets.get(place).map_or(0, |&offset| offset.into())
    }

    /// The model's places, in this orbit's order.
    fn own_places(&self, model: &Model) -> Vec<usize> {
        let own = model.layout.spans().find(|(orbit, _)| Some(&*orbit.name) == self.own_name);
        let first = own.map_or(0, |(_, places)| places.start);
        self.places.iter().map(|&place| first + usize::from(place)).collect()
    }

    /// The number of each piece with these labels. `solved` has the labels of the pieces at home.
    fn numbers(&self, labels: &[usize], solved: &[usize]) -> Vec<usize> {
        let mut is_free =
            Vec::from_iter(labels.iter().zip(solved).map(|(here, home)| here != home));
        let mut numbers = Vec::new();
        for (place, &label) in labels.iter().enumerate() {
            let mut homes = (0..self.pieces).filter(|&home| solved[home] == label);
            let home = match self.numbers_every_piece {
                false => homes.next(),
                true if solved[place] == label => Some(place),
                true => homes.find(|&home| std::mem::take(&mut is_free[home])),
            };
            numbers.push(home.expect("a position has the solved puzzle's pieces"));
        }
        numbers
    }
}

impl Numbering {
    pub fn layout(&self) -> Layout {
        let mut layout = Layout::default();
        for &Numbered { name, pieces, orientations, .. } in self.0 {
            layout.push(Orbit { name: name.into(), pieces, orientations });
        }
        layout
    }

    /// Each orbit, with its places in the [layout](Self::layout).
    fn spans(&self) -> impl Iterator<Item = (&Numbered, Range<usize>)> {
        self.0.iter().scan(0, |end, orbit| {
            *end += orbit.pieces;
            Some((orbit, *end - orbit.pieces..*end))
        })
    }

    /// The orbits that can be seen: their names, and the model's places in their order.
    pub fn orbits(&self, model: &Model) -> Vec<(&'static str, Vec<usize>)> {
        let seen = self.0.iter().filter(|orbit| orbit.own_name.is_some());
        seen.map(|orbit| (orbit.name, orbit.own_places(model))).collect()
    }

    /// A position's pieces in this numbering. What is hidden is written as solved.
    pub fn export(&self, model: &Model, own: &[Piece]) -> Vec<Piece> {
        let mut exported = self.layout().distinct();
        for (orbit, span) in self.spans() {
            let places = orbit.own_places(model);
            let labels = |all: &[Piece]| Vec::from_iter(places.iter().map(|&at| all[at].label));
            let numbers = orbit.numbers(&labels(own), &labels(&model.pattern));
            for (place, label) in numbers.into_iter().enumerate() {
                let (piece, full) = (own[places[place]], orbit.orientations);
                let (twist, modulus) = match orbit.twists {
                    Twists::Kept => (orbit.convert(piece.twist, place, label), piece.modulus),
                    Twists::Hidden => (0, full),
                    Twists::ByPlace => (orbit.convert(0, place, label), full),
                    Twists::ByHolding { odd_piece } => {
                        let flip = (own[0].twist + usize::from(own[0].label == odd_piece)) % 2;
                        (orbit.convert(flip, place, label), full)
                    }
                };
                exported[span.start + place] = Piece { label, twist: twist % modulus, modulus };
            }
        }
        exported
    }

    /// A pattern's pieces in the model's numbering. If it `may_be_masked`, the numbers in an orbit that does
    /// not have the puzzle's own pieces only say which pieces are alike, and that is all that is kept.
    pub fn import(&self, model: &Model, pattern: &[Piece], may_be_masked: bool) -> Vec<Piece> {
        let mut own = model.pattern.clone();
        for (orbit, span) in self.spans() {
            let (places, pieces) = (orbit.own_places(model), &pattern[span]);
            let own_label = |label: usize| places.get(label).map(|&at| model.pattern[at].label);
            let mut given = Vec::from_iter(pieces.iter().map(|piece| own_label(piece.label)));
            let mut wanted = Vec::from_iter((0..orbit.pieces).map(own_label));
            given.sort_unstable();
            wanted.sort_unstable();
            let is_masked = may_be_masked && given != wanted;
            for (place, (&at, piece)) in places.iter().zip(pieces).enumerate() {
                let twist = orbit.convert(piece.twist, place, piece.label) % piece.modulus;
                // Where the model has no twists, a mask that heeds them has two kinds of piece for one.
                let is_implied = matches!(orbit.twists, Twists::ByPlace | Twists::ByHolding { .. });
                let kind = (piece.label, if is_implied { twist } else { 0 });
                own[at].label = match own_label(piece.label) {
                    Some(label) if !is_masked => label,
                    _ => foreign_label(orbit.pieces, kind),
                };
                if orbit.twists == Twists::Kept {
                    (own[at].twist, own[at].modulus) = (twist, piece.modulus);
                }
            }
        }
        own
    }

    /// The first piece of a pattern that lies as none can, given its [import](Self::import): its orbit and place.
    pub fn misfit(&self, model: &Model, pattern: &[Piece], own: &[Piece]) -> Option<(&str, usize)> {
        let fitting = self.export(model, own);
        for (orbit, mut span) in self.spans().filter(|(orbit, _)| orbit.twists != Twists::Hidden) {
            let differs = |at: usize| pattern[at].twist.abs_diff(fitting[at].twist);
            if let Some(place) = span.position(|at| differs(at) % pattern[at].modulus != 0) {
                return Some((orbit.name, place));
            }
        }
        None
    }
}

/// A label for a number and a flip, which none of an orbit's own pieces has.
fn foreign_label(pieces: usize, (label, flip): (usize, usize)) -> usize {
    label.saturating_mul(2).saturating_add(pieces + flip)
}

/// How to tell from a look what its pattern lists, for a picture.
pub struct Legend {
    /// Each orbit that can be seen: its name, and for each of its places the spot to look at.
    pub orbits: Vec<(String, Vec<u16>)>,
    /// For each colour, the number and the twist of the piece that shows it at such a spot.
    pub pieces: Vec<(usize, usize)>,
}

impl Legend {
    pub fn new(model: &Model, numbering: Option<&Numbering>) -> Self {
        let layout = &model.layout;
        let (mut orbits, mut pieces) = (Vec::new(), Vec::new());
        for (spots, piece) in layout.places.iter().zip(&model.pattern) {
            pieces.extend((0..spots.len()).map(|twist| (piece.label, twist)));
        }
        let Some(numbering) = numbering else {
            for (orbit, places) in layout.spans() {
                let spots = layout.places[places].iter().map(|spots| spots.start);
                orbits.push((orbit.name.clone(), spots.collect()));
            }
            return Self { orbits, pieces };
        };
        for orbit in numbering.0.iter().filter(|orbit| orbit.own_name.is_some()) {
            let (places, mut spots) = (orbit.own_places(model), Vec::new());
            for (place, &at) in places.iter().enumerate() {
                let is_alike = |&home: &usize| model.pattern[home].label == model.pattern[at].label;
                let (number, own) = (places.iter().position(is_alike), &layout.places[at]);
                let spot =
                    |twist| layout.twisted(own.start, 2 * own.len() - orbit.offset(place) - twist);
                for twist in 0..own.len() {
                    pieces[usize::from(spot(twist))] = (number.unwrap_or(place), twist);
                }
                spots.push(spot(0));
            }
            orbits.push((orbit.name.into(), spots));
        }
        Self { orbits, pieces }
    }
}
