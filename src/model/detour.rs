//! Turns of a face in play, between a setup move of a face that is not and its undoing.
//!
//! With U and F in play, `R U R'` moves only pieces that those two move, as the setup brings none but
//! theirs into U. Such *detours* leave solved what is solved, and give a search with few faces many
//! more sequences of each length.

use super::{Definition, Face, Faces, State, Turn};

/// What cubers write as `[setup: face]`, for any amount of the face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub setup: Turn,
    pub face: Face,
}

impl Detour {
    pub fn turns(self, order: u8, amount: u8) -> [Turn; 3] {
        [self.setup, Turn::new(self.face, amount), self.setup.inverse(order)]
    }

    /// What it makes of the solved puzzle.
    pub fn state(self, definition: &Definition, amount: u8) -> State {
        definition.play(&definition.solved(), &self.turns(definition.order(), amount))
    }
}

impl Definition {
    /// Every detour with a setup of one step that moves no piece but those of these faces.
    pub fn detours(&self, faces: Faces) -> Vec<Detour> {
        let (solved, in_play) = (self.solved(), self.lanes_of(faces));
        let stays_in_play = |detour: &Detour| {
            let state = detour.state(self, 1);
            (0..64).all(|lane| (in_play >> lane) & 1 == 1 || state[lane] == solved[lane])
        };
        let is_one_step = |setup: &Turn| setup.signed_steps(self.order()).abs() == 1;
        let with_faces = |setup: Turn| {
            (faces - self.commuting(setup.face)).iter().map(move |face| Detour { setup, face })
        };
        let setups = self.turns(self.faces() - faces).filter(is_one_step);
        setups.flat_map(with_faces).filter(stays_in_play).collect()
    }
}
