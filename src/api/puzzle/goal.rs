//! A finder's goal, which is the same puzzle with another solved pattern.

use std::{collections::HashMap, sync::Arc};

use super::Definition;
use crate::{
    model::{Arrangement, Model, Piece},
    notation::definition::read_goal,
};

pub struct Goal {
    pub model: Arc<Model>,
    /// For each of the puzzle's colours, the goal's.
    pub recolouring: Arrangement,
}

impl Goal {
    /// In an orbit that has the puzzle's own pieces, the pattern says where each must go. In any other,
    /// it paints over the pieces of the solved puzzle.
    pub fn new(definition: &Definition, text: Option<&str>) -> Result<Self, String> {
        let puzzle = &definition.model;
        let Some(text) = text.filter(|text| text.trim() != "solved") else {
            return Ok(Self { model: puzzle.clone(), recolouring: puzzle.identity() });
        };
        let (pattern, layout) = (read_goal(definition, text)?, &puzzle.layout);
        let mut painted = pattern.clone();
        for (_, places) in layout.spans() {
            let labels = |pieces: &[Piece]| {
                let mut labels =
                    Vec::from_iter(pieces[places.clone()].iter().map(|piece| piece.label));
                labels.sort_unstable();
                labels
            };
            if labels(&pattern) == labels(&puzzle.pattern) {
                let moduli: HashMap<usize, usize> = pattern[places.clone()]
                    .iter()
                    .map(|piece| (piece.label, piece.modulus))
                    .collect();
                let is_in_place =
                    places.clone().all(|at| pattern[at].label == puzzle.pattern[at].label);
                for place in places {
                    let piece = puzzle.pattern[place];
                    let modulus =
                        if is_in_place { pattern[place].modulus } else { moduli[&piece.label] };
                    painted[place] = Piece { modulus, ..piece };
                }
            }
        }
        let model = puzzle.with_pattern(pattern);
        let look = layout.look(&model.pattern, &painted).ok();
        let recolouring = look.and_then(|look| puzzle.colours.recolouring_to(&look));
        let recolouring =
            recolouring.ok_or("it tells apart pieces or twists that look alike on this puzzle")?;
        Ok(Self { model: model.into(), recolouring })
    }
}
