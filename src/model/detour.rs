//! Turns of a face in play, between a setup move of a face that is not and its undoing.
//!
//! With U and F in play, `R U R'` moves only pieces that those two move, as the setup brings none but
//! theirs into U. Such *detours* leave solved what is solved, and give a search with few faces many
//! more sequences of each length.

use super::{Arrangement, Face, Faces, Model, Turn};

/// What cubers write as `[setup: face]`, for any amount of the face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub setup: Turn,
    pub face: Face,
}

impl Detour {
    pub fn turns(self, model: &Model, amount: u16) -> [Turn; 3] {
        [self.setup, Turn { face: self.face.into(), amount }, model.inverse(self.setup)]
    }

    /// What it makes of the solved puzzle.
    pub fn effect(self, model: &Model, amount: u16) -> Arrangement {
        let [setup, turn, undo] = self.turns(model, amount).map(|turn| model.effect(turn));
        setup.then(turn).then(undo)
    }

    /// Every detour with a setup of one step that moves no piece but those of these faces.
    pub fn all(model: &Model, faces: Faces) -> Vec<Self> {
        let step = |face: Face| model.moves[usize::from(face)].step();
        let is_in_play = |spot: u16| faces.iter().any(|face| step(face).at(spot) != spot);
        let mut detours = Vec::new();
        for (other, named) in (0..).zip(&model.moves).filter(|&(face, _)| !faces.contains(face)) {
            for setup in [1, named.order() - 1].map(|amount| Turn { face: other.into(), amount }) {
                let meeting = faces.iter().filter(|&face| !named.commutes_with(face.into()));
                detours.extend(meeting.map(|face| Self { setup, face }));
            }
        }
        detours.retain(|detour| detour.effect(model, 1).moved().all(is_in_play));
        detours
    }
}
