//! What a picture needs to know of a definition and its goals.

use super::{Definition, Goal};
use crate::{geometry::Facelets, search::exhaustive::Alternative};

impl Definition {
    /// The numbers of the moves that solutions may use.
    pub(crate) fn listed_numbers(&self) -> impl Iterator<Item = u16> {
        self.listed.iter().map(|listed| listed.face)
    }
}

impl Goal {
    /// For each facelet, whether the colour of its own sticker matters: all that may stand in for it share
    /// its colour or its piece.
    pub(crate) fn heeded(&self, facelets: &Facelets) -> Vec<bool> {
        let (surface, own) = (facelets.surface, &self.definition.model.colours);
        let [Alternative { target, .. }] = &self.choice.alternatives[..] else {
            return vec![true; surface.facelets()];
        };
        let colour = |at: usize| target.recolourings[0].at(own.at(facelets.spot(at)));
        let is_heeded = |facelet: usize| {
            let alike =
                || (0..surface.facelets()).filter(|&other| colour(other) == colour(facelet));
            alike().all(|other| surface.face_of(other) == surface.face_of(facelet))
                || alike().all(|other| surface.piece_of(facelet).contains(&other))
        };
        (0..surface.facelets()).map(is_heeded).collect()
    }
}
