//! Why no real puzzle looks like that, in words, and with the stickers at fault.

use super::{Assembler, Fault, invariants::Mischief};
use crate::{
    geometry::Surface,
    model::Arrangement,
    notation::{
        InputError,
        stickers::{Format, list, scheme::Stickers},
    },
};

/// A message lists no more faults than this.
const LISTED: usize = 6;
const REASSEMBLE: &str =
    "no turns can solve that: if the stickers are right, the puzzle must be reassembled";

/// One clause of a refusal, and the surface's pieces that it blames.
type Complaint = (String, Vec<usize>);

/// For corners that are too wrong to tell where any colour belongs.
pub fn no_scheme(format: Format) -> InputError {
    let corners = format.surface.pieces.iter().filter(|piece| piece.len() > 2);
    let message = "the corners fit no colour scheme: check their stickers, and that each face was read the right way up";
    InputError::new(message).blaming(corners.flatten().copied().collect())
}

pub fn refusal(
    assembler: &Assembler,
    stickers: &Stickers<'_>,
    colours: &[u8],
    fault: &Fault,
) -> InputError {
    let surface = assembler.facelets.surface;
    let seen = Seen { assembler, surface, stickers, colours };
    let (complaints, advice) = match fault {
        Fault::Pieces => (seen.wrong_pieces(), "check those stickers"),
        Fault::OffTrack(pieces) => {
            (pieces.iter().map(|&it| seen.off_track(it)).collect(), REASSEMBLE)
        }
        Fault::Unreachable(look) => (seen.wrong_assembly(look), REASSEMBLE),
    };
    let blamed = complaints.iter().flat_map(|(_, pieces)| pieces);
    let blamed = blamed.flat_map(|&piece| surface.pieces[piece].clone()).collect();
    let mut clauses = Vec::from_iter(complaints.into_iter().map(|(words, _)| words));
    if clauses.len() > LISTED {
        let rest = clauses.split_off(LISTED - 1).len();
        clauses.push(format!("{rest} more pieces are wrong"));
    }
    clauses.splice(..0, seen.wrong_counts());
    clauses.push(advice.into());
    InputError::new(clauses.join("; ")).blaming(blamed)
}

struct Seen<'a> {
    assembler: &'a Assembler,
    surface: &'a Surface,
    stickers: &'a Stickers<'a>,
    /// For each facelet, the face of its colour.
    colours: &'a [u8],
}

impl Seen<'_> {
    fn wrong_counts(&self) -> Option<String> {
        let (each, mut wrong) = (self.surface.cells.len(), Vec::new());
        for (facelet, colour) in self.colours.iter().enumerate() {
            let count = self.colours.iter().filter(|&other| other == colour).count();
            if count != each && !self.colours[..facelet].contains(colour) {
                wrong.push(format!("{count} of `{}`", self.colour_at(facelet)));
            }
        }
        let words = format!("each colour needs {each} stickers, but there are {}", list(&wrong));
        (!wrong.is_empty()).then_some(words)
    }

    fn wrong_pieces(&self) -> Vec<Complaint> {
        let (facelets, fits) = (&self.assembler.facelets, self.assembler.fits(self.colours));
        let (look, model) = (self.assembler.partial_look(&fits), &facelets.model);
        let kind = |look: &Arrangement, piece: usize| {
            model.layout.place_of(look.at(facelets.spot(self.surface.pieces[piece][0])))
        };
        let mut complaints = Vec::new();
        for piece in 0..fits.len() {
            let (noun, shown, own) = (self.noun(piece), self.shown(piece), kind(&look, piece));
            if fits[piece] == 0 {
                let (place, why) = (self.place(piece), self.why_missing(piece));
                complaints
                    .push((format!("the {noun} at {place} shows {shown}, {why}"), vec![piece]));
                continue;
            }
            let alike = (0..fits.len()).filter(|&it| fits[it] != 0 && kind(&look, it) == own);
            let alike = Vec::from_iter(alike);
            let expected = (0..fits.len()).filter(|&it| kind(&model.colours, it) == own).count();
            if alike[0] == piece && alike.len() > expected {
                let (times, places) = (alike.len(), self.places(&alike));
                let words = format!(
                    "the {noun} {shown} appears {times} times, not {expected}, at {places}"
                );
                complaints.push((words, alike));
            }
        }
        complaints
    }

    fn why_missing(&self, piece: usize) -> &'static str {
        let facelets = &self.surface.pieces[piece];
        let mut mirrored = self.colours.to_vec();
        mirrored.swap(facelets[0], facelets[facelets.len() - 1]);
        match self.assembler.fits(&mirrored)[piece] {
            0 => "a piece that does not exist",
            _ => "which is mirrored: two of its stickers are exchanged",
        }
    }

    fn off_track(&self, piece: usize) -> Complaint {
        let (noun, place, shown) = (self.noun(piece), self.place(piece), self.shown(piece));
        (format!("the {noun} at {place} shows {shown}, and no turn puts it there so"), vec![piece])
    }

    /// Such a fault belongs to the whole puzzle. It has a place only when the other pieces are solved.
    fn wrong_assembly(&self, look: &Arrangement) -> Vec<Complaint> {
        let complaint = |Mischief { pieces, twist, is_certain }| {
            let (noun, places) = (self.noun(pieces[0]), self.places(&pieces));
            let fault = match (twist, self.surface.pieces[pieces[0]].len()) {
                (0, _) => format!("two {noun}s are swapped"),
                (1, 3) => format!("one {noun} is twisted clockwise"),
                (2, 3) => format!("one {noun} is twisted anticlockwise"),
                _ => format!("one {noun} is flipped"),
            };
            match is_certain {
                true => (format!("{fault}, at {places}"), pieces),
                false => (format!("{fault} (undoing that at {places} would mend it)"), Vec::new()),
            }
        };
        let complaints = Vec::from_iter(self.assembler.mischief(look).into_iter().map(complaint));
        if complaints.is_empty() {
            return vec![("some pieces are twisted or swapped".into(), Vec::new())];
        }
        complaints
    }

    fn noun(&self, piece: usize) -> &'static str {
        match self.surface.pieces[piece].len() {
            1 => "centre",
            2 => "edge",
            _ => "corner",
        }
    }

    /// Its faces, as in `U-R-F`, and the number of a sticker if other pieces lie on the same faces.
    fn place(&self, piece: usize) -> String {
        let surface = self.surface;
        let faces = |piece: &Vec<usize>| {
            let names = piece.iter().map(|&at| surface.polyhedron().names[surface.face_of(at)]);
            Vec::from_iter(names)
        };
        let (own, first) = (faces(&surface.pieces[piece]), surface.pieces[piece][0]);
        let sticker = format!("sticker {} of {}", first % surface.cells.len() + 1, own[0]);
        match surface.pieces.iter().filter(|other| faces(other) == own).count() {
            1 if own.len() > 1 => own.join("-"),
            _ if own.len() > 1 => format!("{} ({sticker})", own.join("-")),
            _ => sticker,
        }
    }

    fn places(&self, pieces: &[usize]) -> String {
        list(&Vec::from_iter(pieces.iter().map(|&piece| self.place(piece))))
    }

    fn colour_at(&self, facelet: usize) -> String {
        (self.stickers.name)(self.stickers.symbols[facelet])
    }

    fn shown(&self, piece: usize) -> String {
        let colours = self.surface.pieces[piece].iter().map(|&facelet| self.colour_at(facelet));
        format!("`{}`", Vec::from_iter(colours).join(" "))
    }
}
