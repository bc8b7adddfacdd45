//! From the colours on a puzzle to its pieces, or to the reason why no real puzzle looks like that.

mod complaints;

use super::{
    Format,
    scheme::{Scheme, Stickers},
};
use crate::{
    model::{Face, Kind, Pattern, Solid, State, Sticker, lane},
    notation::{InputError, Written, spots},
};

/// For each kind and spot, the face whose centre has its colour. With twins, the first such face.
pub type Colours = [[u8; 60]; 2];

/// How the input calls colours and faces.
pub struct Names<'a> {
    pub colour: &'a dyn Fn(u8) -> String,
    pub face: &'a dyn Fn(Face) -> String,
    /// The line that gave a spot its colour, where each has its own.
    pub line: &'a dyn Fn(Sticker) -> Option<u64>,
}

/// The position that shows these symbols, whose centres name the colours.
pub(crate) fn pattern_of<P: Written>(stickers: &Stickers<'_>) -> Result<Pattern, InputError> {
    let scheme = Scheme::of(Format::of::<P>(), stickers.symbols, stickers.name)?;
    let mut colours = [[0; 60]; 2];
    for (index, (_, spot)) in spots::<P>().enumerate() {
        let Some(colour) = scheme.colour(stickers.symbols[index]) else {
            return Err(stickers.stranger(Format::of::<P>(), &scheme, index));
        };
        if let Some(spot) = spot {
            colours[spot.kind as usize][usize::from(spot.number)] = colour;
        }
    }
    let names = Names {
        colour: &|colour| (stickers.name)(scheme.centres[usize::from(colour)]),
        face: &|face| P::solid().face_name(face).to_string(),
        line: &|_| None,
    };
    identify::<P>(&colours, scheme.centres.len() < P::SYMBOLS.len(), &names)
}

/// The position that shows these colours. With `twins`, opposite faces share a colour.
pub(crate) fn identify<P: Written>(
    colours: &Colours,
    twins: bool,
    names: &Names<'_>,
) -> Result<Pattern, InputError> {
    let solid = P::solid();
    let count = solid.faces().count() as u8 / if twins { 2 } else { 1 };
    let look = Look { solid, colours, twins, count, names };
    let complaints = match look.pieces() {
        None => look.wrong_pieces(),
        Some(pieces) => match look.wrong_assembly(&pieces) {
            complaints if complaints.is_empty() => {
                return Ok(Pattern { state: pieces, has_twins: twins });
            }
            complaints => complaints,
        },
    };
    Err(look.refusal::<P>(complaints))
}

/// A puzzle's colours, to be made sense of.
struct Look<'a> {
    solid: &'a Solid,
    colours: &'a Colours,
    twins: bool,
    /// How many colours there are.
    count: u8,
    names: &'a Names<'a>,
}

impl Look<'_> {
    /// The colours at a place, clockwise. An edge repeats its first.
    fn seen(&self, place: Sticker) -> [u8; 3] {
        let (colours, step) =
            (&self.colours[place.kind as usize], self.solid.piece_count(place.kind));
        let twists = [0, 1, if place.kind == Kind::Corner { 2 } else { 0 }];
        twists.map(|twist| colours[usize::from(place.number + twist * step)])
    }

    /// A sticker whose piece has these colours, clockwise from it.
    fn find(&self, kind: Kind, [first, second, third]: [u8; 3]) -> Option<Sticker> {
        let faces = |colour| [colour, if self.twins { colour + self.count } else { colour }];
        let fits = |&sticker: &Sticker| {
            kind == Kind::Edge || faces(third).contains(&self.solid.faces_of(sticker)[2])
        };
        faces(first).into_iter().find_map(|face| {
            faces(second)
                .into_iter()
                .find_map(|next| self.solid.sticker(kind, face, next))
                .filter(fits)
        })
    }

    /// The pieces, if each of them is there once.
    fn pieces(&self) -> Option<State> {
        let mut pieces = State([0; 64]);
        for kind in Kind::BOTH {
            let mut used = 0_u32;
            for place in self.solid.places(kind) {
                let mut sticker = self.find(kind, self.seen(place))?;
                let bit = |sticker| 1 << self.solid.place_of(sticker).number;
                if self.twins && kind == Kind::Edge && used & bit(sticker) != 0 {
                    sticker = self.solid.twin(sticker);
                }
                used |= bit(sticker);
                pieces[lane(kind, place.number)] = sticker.number;
            }
            if used.count_ones() != u32::from(self.solid.piece_count(kind)) {
                return None;
            }
        }
        Some(if self.twins { Pattern::with_twins(self.solid, pieces).state } else { pieces })
    }
}
