//! The kilominx is the megaminx's corners, and so is written as the megaminx is.

use super::{Notation, rows, vocabulary::Spaced};
use crate::{
    model::Turn,
    notation::{Amount, Fault, Motion, Parts, Words, definition::Layers, parse},
    puzzles::megaminx::NAMES,
};

/// csTimer's scrambles of this puzzle have three rows, unless it is asked for more.
pub const PARTS: Parts = Parts { note: |text| rows::shortfall(text, 3), ..rows::PARTS };

/// The turns that folded text spells.
pub fn read_moves(layers: &Layers, notation: Notation, text: &[u8]) -> Result<Vec<Turn>, Fault> {
    rows::unjoining(text, |text| {
        parse(text, &Kilominx { layers, notation, megaminx: Spaced::new(text, notation) })
    })
}

struct Kilominx<'a> {
    layers: &'a Layers,
    notation: Notation,
    megaminx: Spaced,
}

impl Kilominx<'_> {
    /// Adds the motions of one of the megaminx's words. Its grips are the faces, and then a wide move about each.
    fn add(&self, motions: &[Motion], turns: &mut Vec<Turn>) {
        let mut word = Vec::new();
        for motion in motions {
            let grip = usize::from(motion.grip());
            let step =
                self.layers.step(NAMES[grip % NAMES.len()], Some(1..=1 + grip / NAMES.len()));
            word.extend(step.expect("the kilominx has these faces").repeat(motion.steps().into()));
        }
        self.layers.add(&word, 1, turns);
    }
}

impl Words for Kilominx<'_> {
    type Motion = Turn;

    fn read(&self, text: &[u8], turns: &mut Vec<Turn>) -> Result<usize, String> {
        let mut motions = Vec::new();
        let as_megaminx = self.megaminx.read(text, &mut motions);
        // The megaminx would take the start of `U_Fv` for a face.
        let is_grip = as_megaminx.as_ref().is_ok_and(|&it| text.get(it) == Some(&b'_'));
        // What cubing.js reads and the megaminx does not: `x2`, `z`, a pause, and rotations such as that.
        let other = match text[0] {
            _ if as_megaminx.is_ok() && !is_grip => None,
            b'x' | b'z' => self.layers.model().read(text, turns).ok(),
            b'.' if text.get(1).is_none_or(|next| b" .)]".contains(next)) => Some(1),
            _ if self.notation == Notation::Twizzle => self.layers.read_about_pivot(text, turns),
            _ => None,
        };
        if let Some(length) = other {
            return Ok(length);
        }
        self.add(&motions, turns);
        as_megaminx
    }

    fn read_rotation(&self, text: &[u8], turns: &mut Vec<Turn>) -> Option<usize> {
        let mut motions = Vec::new();
        let length = self.megaminx.read_rotation(text, &mut motions)?;
        self.add(&motions, turns);
        Some(length)
    }

    fn repeated(&self, turn: Turn, amount: &Amount<'_>) -> Option<Turn> {
        self.layers.repeated(turn, amount)
    }

    fn inverse(&self, turn: Turn) -> Turn {
        self.layers.inverse(turn)
    }
}
