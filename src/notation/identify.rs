//! From the colours on a puzzle to its pieces, or to the reason why no real puzzle looks like that.

use super::{InputError, spots};
use crate::{
    Position, Puzzle,
    puzzle::{Face, Kind, Pieces, Solid, Sticker},
};

/// A message lists no more faulty pieces than this.
const LISTED: usize = 6;

/// For each kind and spot, the face whose centre has its colour. With twins, the first such face.
pub type Colours = [[u8; 60]; 2];

/// How the input calls colours and faces.
pub struct Names<'a> {
    pub colour: &'a dyn Fn(u8) -> String,
    pub face: &'a dyn Fn(Face) -> String,
    /// The line that gave a spot its colour, where each has its own.
    pub line: &'a dyn Fn(Sticker) -> Option<u64>,
}

/// The position that shows these colours. With `twins`, opposite faces share a colour.
pub fn identify<P: Puzzle>(
    colours: &Colours,
    twins: bool,
    names: &Names<'_>,
) -> Result<Position<P>, InputError> {
    let solid = P::solid();
    let count = solid.faces().count() as u8 / if twins { 2 } else { 1 };
    let look = Look { solid, colours, twins, count, names };
    let complaints = match look.pieces() {
        None => look.wrong_pieces(),
        Some(pieces) => match look.wrong_assembly(&pieces) {
            complaints if complaints.is_empty() => return Ok(Position::seen(pieces, twins)),
            complaints => complaints,
        },
    };

    let places: Vec<Sticker> = complaints.iter().flat_map(|each| each.places.clone()).collect();
    let is_blamed = |spot| places.contains(&look.place_of(spot));
    let blamed = spots::<P>().enumerate().filter(|(_, (_, spot))| spot.is_some_and(is_blamed));
    let texts: Vec<String> = complaints.into_iter().map(|each| each.text).collect();
    let error = InputError::new(texts.join("; ")).blaming(blamed.map(|(index, _)| index).collect());
    let line = places.first().and_then(|&place| (names.line)(place));
    Err(line.into_iter().fold(error, InputError::on_line))
}

/// One clause of a refusal, and the places that it blames.
struct Complaint {
    text: String,
    places: Vec<Sticker>,
}

impl Complaint {
    fn general(text: impl Into<String>) -> Self {
        Self { text: text.into(), places: Vec::new() }
    }
}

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

    fn place_of(&self, spot: Sticker) -> Sticker {
        Sticker { number: self.solid.piece_and_twist(spot).0, ..spot }
    }

    /// The pieces, if each of them is there once.
    fn pieces(&self) -> Option<Pieces> {
        let mut pieces = Pieces([0; 64]);
        for kind in Kind::BOTH {
            let mut used = 0_u32;
            for place in self.solid.places(kind) {
                let mut sticker = self.find(kind, self.seen(place))?;
                let bit = |sticker| 1 << self.place_of(sticker).number;
                if self.twins && kind == Kind::Edge && used & bit(sticker) != 0 {
                    sticker = self.solid.twin(sticker);
                }
                used |= bit(sticker);
                pieces.0[Pieces::lane(kind, place.number)] = sticker.number;
            }
            if used.count_ones() != u32::from(self.solid.piece_count(kind)) {
                return None;
            }
        }
        Some(if self.twins { pieces.with_twins_in_order(self.solid) } else { pieces })
    }

    /// Why the colours are not those of the puzzle's pieces.
    #[cold]
    fn wrong_pieces(&self) -> Vec<Complaint> {
        let mut complaints: Vec<Complaint> =
            Kind::BOTH.into_iter().flat_map(|kind| self.wrong_pieces_of(kind)).collect();
        if complaints.len() > LISTED {
            let rest = complaints.split_off(LISTED - 1);
            let text = format!("{} more pieces are wrong", rest.len());
            complaints.push(Complaint {
                text,
                places: rest.into_iter().flat_map(|each| each.places).collect(),
            });
        }
        complaints.splice(..0, self.wrong_counts());
        complaints.push(Complaint::general("check those stickers"));
        complaints
    }

    fn wrong_counts(&self) -> Option<Complaint> {
        let stickers = usize::from(self.solid.sticker_count());
        let centres = self.solid.faces().count() / usize::from(self.count);
        let expected = 2 * stickers / usize::from(self.count) + centres;
        let wrong: Vec<String> = (0..self.count)
            .filter_map(|colour| {
                let all = self.colours.iter().flat_map(|colours| &colours[..stickers]);
                let count = all.filter(|&&other| other == colour).count() + centres;
                let name = (self.names.colour)(colour);
                (count != expected).then(|| format!("{count} of `{name}`"))
            })
            .collect();
        let text = format!("each colour needs {expected} stickers, but there are {}", list(&wrong));
        (!wrong.is_empty()).then(|| Complaint::general(text))
    }

    fn wrong_pieces_of(&self, kind: Kind) -> Vec<Complaint> {
        let (mut complaints, noun) = (Vec::new(), noun(kind));
        let twins = self.twins && kind == Kind::Edge;
        let mut places_of = vec![Vec::new(); self.solid.piece_count(kind).into()];
        for place in self.solid.places(kind) {
            let [first, second, third] = self.seen(place);
            if let Some(sticker) = self.find(kind, [first, second, third]) {
                let twin = if twins { self.solid.twin(sticker) } else { sticker };
                let piece = self.place_of(sticker).min(self.place_of(twin));
                places_of[usize::from(piece.number)].push(place);
                continue;
            }
            let is_mirrored =
                kind == Kind::Corner && self.find(kind, [first, third, second]).is_some();
            let why = match is_mirrored {
                true => "which is mirrored: two of its stickers are exchanged",
                false => "a piece that does not exist",
            };
            let text =
                format!("the {noun} at {} shows {}, {why}", self.name(place), self.shown(place));
            complaints.push(Complaint { text, places: vec![place] });
        }
        for places in places_of.into_iter().filter(|places| places.len() > 1 + usize::from(twins)) {
            let times =
                if places.len() == 2 { "twice".into() } else { format!("{} times", places.len()) };
            // With twins, a corner's mirror image is the opposite corner.
            let or = if self.twins && !twins { ", unless one is mirrored" } else { "" };
            let (shown, at) = (self.shown(places[0]), self.names_of(&places));
            let text = format!("the {noun} {shown} appears {times}, at {at}{or}");
            complaints.push(Complaint { text, places });
        }
        complaints
    }

    /// Why no turns lead to these pieces. Turns keep each kind's total twist at zero. A step is a
    /// cycle of edges and one of corners: both even on a pentagon, both odd on a square.
    fn wrong_assembly(&self, pieces: &Pieces) -> Vec<Complaint> {
        let solid = self.solid;
        let mut complaints = Vec::new();
        let astray = |kind, is_astray: &dyn Fn(Sticker, Sticker) -> bool| -> Vec<Sticker> {
            solid.places(kind).filter(|&place| is_astray(place, pieces.at(solid, place))).collect()
        };
        for kind in Kind::BOTH {
            let how = match (kind, pieces.total_twist(solid, kind)) {
                (_, 0) => continue,
                (Kind::Edge, _) => "flipped",
                (Kind::Corner, 1) => "twisted anticlockwise",
                (Kind::Corner, _) => "twisted clockwise",
            };
            let suspects = astray(kind, &|place, sticker| sticker != place);
            complaints.push(self.blame(format!("one {} is {how}", noun(kind)), suspects, 1));
        }
        let moved = |kind| astray(kind, &|place, sticker| self.place_of(sticker) != place);
        let odd = Kind::BOTH.map(|kind| pieces.is_odd(solid, kind));
        if solid.order() % 2 == 1 {
            for kind in Kind::BOTH.into_iter().filter(|&kind| odd[kind as usize]) {
                complaints.push(self.blame(
                    format!("two {}s are swapped", noun(kind)),
                    moved(kind),
                    2,
                ));
            }
        } else if odd[0] != odd[1] {
            let suspects = Kind::BOTH.map(moved).concat();
            complaints.push(self.blame("two edges or two corners are swapped".into(), suspects, 2));
        }
        if !complaints.is_empty() {
            complaints.push(Complaint::general(
                "no turns can solve that: if the stickers are right, the puzzle must be reassembled",
            ));
        }
        complaints
    }

    /// Such a fault belongs to the whole puzzle. It has a place only when all else is solved.
    #[cold]
    fn blame(&self, fault: String, suspects: Vec<Sticker>, expected: usize) -> Complaint {
        if suspects.len() == expected {
            return Complaint {
                text: format!("{fault}, at {}", self.names_of(&suspects)),
                places: suspects,
            };
        }
        let example = self.names_of(&suspects[..expected.min(suspects.len())]);
        Complaint::general(format!("{fault} (undoing that anywhere mends it, as at {example})"))
    }

    fn name(&self, place: Sticker) -> String {
        let faces = self.solid.faces_of(place).iter().map(|&face| (self.names.face)(face));
        faces.collect::<Vec<_>>().join("-")
    }

    fn names_of(&self, places: &[Sticker]) -> String {
        list(&places.iter().map(|&place| self.name(place)).collect::<Vec<_>>())
    }

    fn shown(&self, place: Sticker) -> String {
        let colours = self.seen(place).map(self.names.colour);
        format!("`{}`", colours[..place.kind.sides().into()].join(" "))
    }
}

fn noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Edge => "edge",
        Kind::Corner => "corner",
    }
}

fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
