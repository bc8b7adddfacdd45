//! Orbits of pieces, and how those are numbered as stickers.

use std::ops::Range;

use super::Arrangement;

/// Pieces of one kind, as a definition lists them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Orbit {
    pub name: String,
    pub pieces: usize,
    pub orientations: usize,
}

/// What one place holds in a pattern, or receives in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Identical pieces share it. In a move, the place that the piece comes from.
    pub label: usize,
    pub twist: usize,
    /// The twist matters only up to multiples of this, which divides the orbit's orientations.
    pub modulus: usize,
}

/// The stickers, numbered orbit by orbit and place by place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    pub orbits: Vec<Orbit>,
    /// For each place, its spots.
    pub places: Vec<Range<u16>>,
    /// For each spot, its place.
    place_of: Vec<u16>,
}

impl Layout {
    pub fn push(&mut self, orbit: Orbit) {
        for _ in 0..orbit.pieces {
            let first = self.stickers() as u16;
            self.place_of.resize(self.stickers() + orbit.orientations, self.places.len() as u16);
            self.places.push(first..self.stickers() as u16);
        }
        self.orbits.push(orbit);
    }

    pub fn stickers(&self) -> usize {
        self.place_of.len()
    }

    pub fn place_of(&self, spot: u16) -> usize {
        self.place_of[usize::from(spot)].into()
    }

    /// The first spot of each place. What shows there decides the rest.
    pub fn first_spots(&self) -> impl Iterator<Item = u16> + Clone {
        self.places.iter().map(|spots| spots.start)
    }

    /// The spot so far round the same place.
    pub fn twisted(&self, spot: u16, twist: usize) -> u16 {
        let spots = &self.places[self.place_of(spot)];
        spots.start + ((usize::from(spot - spots.start) + twist) % spots.len()) as u16
    }

    /// Each orbit, with its places.
    pub fn spans(&self) -> impl Iterator<Item = (&Orbit, Range<usize>)> {
        self.orbits.iter().scan(0, |first, orbit| {
            *first += orbit.pieces;
            Some((orbit, *first - orbit.pieces..*first))
        })
    }

    /// Every piece at home, under a label of its own.
    pub fn distinct(&self) -> Vec<Piece> {
        let of = |orbit: &Orbit| {
            let modulus = orbit.orientations;
            (0..orbit.pieces).map(move |label| Piece { label, twist: 0, modulus })
        };
        self.orbits.iter().flat_map(of).collect()
    }

    /// The move in which each place receives its piece.
    pub fn permutation(&self, pieces: &[Piece]) -> Arrangement {
        let mut shown = Vec::new();
        for (orbit, places) in self.spans() {
            for piece in &pieces[places.clone()] {
                let from = self.places[places.start + piece.label].start;
                shown
                    .extend((0..orbit.orientations).map(|by| self.twisted(from, piece.twist + by)));
            }
        }
        shown.into_iter().collect()
    }

    /// The look of a pattern, or the first place whose piece the `solved` pattern does not have.
    ///
    /// A colour is the number of a spot of the first place that holds such a piece when solved.
    pub fn look(&self, solved: &[Piece], pattern: &[Piece]) -> Result<Arrangement, usize> {
        let mut shown = Vec::new();
        for (orbit, places) in self.spans() {
            for place in places.clone() {
                let Piece { label, twist, modulus } = pattern[place];
                let alike = places.clone().filter(|&home| solved[home].label == label);
                let home =
                    alike.min_by_key(|&home| solved[home].modulus != modulus).ok_or(place)?;
                let (first, modulus) = (self.places[home].start, solved[home].modulus);
                shown.extend(
                    (0..orbit.orientations).map(|by| first + ((twist + by) % modulus) as u16),
                );
            }
        }
        Ok(shown.into_iter().collect())
    }

    /// The piece that a colouring shows at the place of this first spot. Its label is its lowest colour.
    pub fn piece(&self, colours: &Arrangement, first: u16) -> Piece {
        let orientations = self.places[self.place_of(first)].len();
        let colour = |twist| colours.at(self.twisted(first, twist));
        let modulus = (1..orientations).find(|&by| colour(by) == colour(0)).unwrap_or(orientations);
        let lowest = (0..modulus).min_by_key(|&by| colour(by)).unwrap_or(0);
        Piece { label: colour(lowest).into(), twist: (modulus - lowest) % modulus, modulus }
    }

    /// A permutation in which each place takes the first piece of its orbit that is left and `fits`,
    /// which is asked of its first spot and a sticker.
    pub fn matching(&self, fits: impl Fn(u16, u16) -> bool) -> Option<Arrangement> {
        let mut shown = Vec::with_capacity(self.stickers());
        for (orbit, places) in self.spans() {
            let mut spare = self.places[places.clone()].to_vec();
            for place in &self.places[places] {
                let sticker = spare.iter().cloned().flatten().find(|&it| fits(place.start, it))?;
                spare.retain(|piece| !piece.contains(&sticker));
                shown.extend((0..orbit.orientations).map(|by| self.twisted(sticker, by)));
            }
        }
        Some(shown.into_iter().collect())
    }

    /// The pattern that has this [look](Self::look).
    pub fn pattern(&self, solved: &[Piece], look: &Arrangement) -> Vec<Piece> {
        let piece = |spot: u16| {
            let (colour, home) = (look.at(spot), self.place_of(look.at(spot)));
            Piece { twist: (colour - self.places[home].start).into(), ..solved[home] }
        };
        self.first_spots().map(piece).collect()
    }
}
