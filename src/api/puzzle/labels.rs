//! Positions as lists of labels, one for each sticker, as CayleyPy writes them.
//!
//! The stickers are numbered from 0, orbit by orbit and place by place. A sticker's label is its
//! number in the solved puzzle, or that of the first sticker which looks the same.

use super::{Definition, Position};
use crate::{model::Arrangement, notation::InputError};

impl Position {
    /// For each spot, the label of the sticker that lies there.
    pub fn labels(&self) -> Vec<usize> {
        let mut label_of = vec![0; self.look.len()];
        for (spot, &colour) in self.model.colours.iter().enumerate().rev() {
            label_of[usize::from(colour)] = spot;
        }
        self.look.iter().map(|&colour| label_of[usize::from(colour)]).collect()
    }
}

impl Definition {
    /// The position that has these [labels](Position::labels).
    pub fn from_labels(&self, labels: &[usize]) -> Result<Position, InputError> {
        let (layout, colours) = (&self.model.layout, &self.model.colours);
        let (count, stickers) = (labels.len(), colours.len());
        if count != stickers {
            return Err(InputError::new(format!("there are {count} labels, not {stickers}")));
        }
        if let Some(label) = labels.iter().find(|&&label| label >= stickers) {
            let last = stickers - 1;
            return Err(InputError::new(format!("{label} is no label: they run from 0 to {last}")));
        }
        let look = Arrangement::from_iter(labels.iter().map(|&label| colours[label]));
        let pieces = layout.pattern(&self.model.pattern, &look);
        let whole = layout.look(&self.model.pattern, &pieces);
        if whole.as_ref() != Ok(&look) {
            return Err(InputError::new(
                "these labels part the stickers of a piece, or misplace it",
            ));
        }
        let sorted = |look: &Arrangement| {
            let mut colours = look.to_vec();
            colours.sort_unstable();
            colours
        };
        if sorted(&look) != sorted(colours) {
            return Err(InputError::new("these labels have one piece too often, and lack another"));
        }
        Ok(self.with_look(look))
    }
}
