//! Why no real puzzle looks like that, in words.

use super::Look;
use crate::{
    model::{Kind, State, Sticker},
    notation::{InputError, Written, spots, stickers::list},
};

/// A message lists no more faulty pieces than this.
const LISTED: usize = 6;

/// One clause of a refusal, and the places that it blames.
pub struct Complaint {
    text: String,
    places: Vec<Sticker>,
}

impl Complaint {
    fn general(text: impl Into<String>) -> Self {
        Self { text: text.into(), places: Vec::new() }
    }
}

impl Look<'_> {
    /// One refusal that makes all the complaints.
    pub(super) fn refusal<P: Written>(&self, complaints: Vec<Complaint>) -> InputError {
        let places: Vec<Sticker> = complaints.iter().flat_map(|each| each.places.clone()).collect();
        let is_blamed = |spot| places.contains(&self.solid.place_of(spot));
        let blamed = spots::<P>().enumerate().filter(|(_, (_, spot))| spot.is_some_and(is_blamed));
        let texts: Vec<String> = complaints.into_iter().map(|each| each.text).collect();
        let error =
            InputError::new(texts.join("; ")).blaming(blamed.map(|(index, _)| index).collect());
        let line = places.first().and_then(|&place| (self.names.line)(place));
        line.into_iter().fold(error, InputError::on_line)
    }

    /// Why the colours are not those of the puzzle's pieces.
    #[cold]
    pub(super) fn wrong_pieces(&self) -> Vec<Complaint> {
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
        let stickers = usize::from(self.solid.sticker_count(Kind::Edge));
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
                let piece = self.solid.place_of(sticker).min(self.solid.place_of(twin));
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

    /// Why no turns lead to these pieces. Turns keep each kind's total twist at zero, and the two
    /// kinds' parities alike.
    pub(super) fn wrong_assembly(&self, pieces: &State) -> Vec<Complaint> {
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
        let moved = |kind| astray(kind, &|place, sticker| self.solid.place_of(sticker) != place);
        let odd = Kind::BOTH.map(|kind| pieces.is_odd(solid, kind));
        if !solid.has_odd_steps() {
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
        format!("`{}`", colours[..self.solid.orientations(place.kind).into()].join(" "))
    }
}

fn noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Edge => "edge",
        Kind::Corner => "corner",
    }
}
