//! From the colours on a puzzle of any shape to its pieces, or to why no real puzzle looks like that.
//!
//! Every turn moves a piece as some rotation of the whole solid would. So a place shows a real piece just if
//! a rotation of the solved puzzle shows the same colours there, and that rotation tells which piece it is.

mod colours;
mod complaints;
mod invariants;

use std::sync::OnceLock;

use super::{Format, scheme::Stickers};
use crate::{
    geometry::Facelets,
    model::{Arrangement, Group},
    notation::InputError,
};

/// A bit for each of the surface's rotations.
type Rotations = u64;

pub struct Assembler {
    pub facelets: Facelets,
    /// All that moves and rotations can do to the pieces that can be told apart.
    reach: OnceLock<Group>,
}

/// Why some colours are no position.
enum Fault {
    /// Some places show no piece, or one too often.
    Pieces,
    /// These of the surface's pieces lie where no turn can bring them.
    OffTrack(Vec<usize>),
    /// The pieces are twisted or swapped as no turns leave them.
    Unreachable(Arrangement),
}

impl Assembler {
    pub fn new(facelets: Facelets) -> Self {
        Self { facelets, reach: OnceLock::new() }
    }

    /// The look that has these stickers, as the puzzle is held.
    pub fn look(&self, format: Format, stickers: &Stickers<'_>) -> Result<Arrangement, InputError> {
        let mut likeliest: Option<(usize, Vec<u8>, Fault)> = None;
        for colours in colours::readings(format, stickers)? {
            let fits = self.fits(&colours);
            let fault = match self.assembled(&fits) {
                Ok(look) => return Ok(look),
                Err(fault) => fault,
            };
            let misfits = fits.iter().filter(|&&rotations| rotations == 0).count();
            if likeliest.as_ref().is_none_or(|(fewest, ..)| misfits < *fewest) {
                likeliest = Some((misfits, colours, fault));
            }
        }
        Err(match likeliest {
            Some((_, colours, fault)) if !stickers.is_trial => {
                complaints::refusal(self, stickers, &colours, &fault)
            }
            _ => complaints::no_scheme(format),
        })
    }

    /// For each of the surface's pieces, the rotations of the solved puzzle that show its colours.
    fn fits(&self, colours: &[u8]) -> Vec<Rotations> {
        let surface = self.facelets.surface;
        let fits = |piece: &Vec<usize>| {
            self.agreeing(piece, |at, home| surface.face_of(home) == usize::from(colours[at]))
        };
        surface.pieces.iter().map(fits).collect()
    }

    /// The rotations that `agree` at each facelet of a piece, given the home of the sticker that they bring.
    fn agreeing(&self, piece: &[usize], agree: impl Fn(usize, usize) -> bool) -> Rotations {
        let mut agreeing = 0;
        for (bit, rotation) in self.facelets.surface.rotations().iter().enumerate() {
            let all_agree = piece.iter().all(|&at| agree(at, rotation[at].into()));
            agreeing |= Rotations::from(all_agree) << bit;
        }
        agreeing
    }

    fn assembled(&self, fits: &[Rotations]) -> Result<Arrangement, Fault> {
        if fits.contains(&0) {
            return Err(Fault::Pieces);
        }
        let look = self.partial_look(fits);
        let sorted = |look: &Arrangement| {
            let mut colours = look.to_vec();
            colours.sort_unstable();
            colours
        };
        if sorted(&look) != sorted(&self.facelets.model.colours) {
            return Err(Fault::Pieces);
        }
        match self.off_track(fits) {
            pieces if !pieces.is_empty() => Err(Fault::OffTrack(pieces)),
            _ if self.is_reachable(&look) => Ok(look),
            _ => Err(Fault::Unreachable(look)),
        }
    }

    /// A place that shows no real piece is left solved.
    fn partial_look(&self, fits: &[Rotations]) -> Arrangement {
        let Facelets { surface, model, .. } = &self.facelets;
        let mut look = model.colours.to_vec();
        for (piece, fit) in surface.pieces.iter().zip(fits).filter(|(_, fit)| **fit != 0) {
            let rotation = &surface.rotations()[fit.trailing_zeros() as usize];
            for &at in piece {
                let home = self.facelets.spot(rotation[at].into());
                look[usize::from(self.facelets.spot(at))] = model.colours.at(home);
            }
        }
        look.into_iter().collect()
    }

    /// The pieces whose stickers are on the wrong tracks, in the way of holding the puzzle that has fewest.
    fn off_track(&self, fits: &[Rotations]) -> Vec<usize> {
        let (facelets, surface) = (&self.facelets, self.facelets.surface);
        let mut fewest = Vec::from_iter(0..fits.len());
        for hold in surface.rotations() {
            let agree = |at: usize, home| facelets.track(home) == facelets.track(hold[at].into());
            let is_off = |&it: &usize| self.agreeing(&surface.pieces[it], agree) & fits[it] == 0;
            // Corners and fixed centres rule out most holds, long before the last piece.
            let off = Vec::from_iter((0..fits.len()).filter(is_off).take(fewest.len()));
            if off.len() < fewest.len() {
                fewest = off;
            }
        }
        fewest
    }
}
