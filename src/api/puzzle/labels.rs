//! Positions as lists of labels, one for each sticker, as CayleyPy writes them.
//!
//! The stickers are numbered from 0, orbit by orbit and place by place. A sticker's label is its
//! number in the solved puzzle, or that of the first sticker which looks the same. A puzzle that
//! was given as permutations keeps its own points and labels.

use std::collections::HashMap;

use serde_json::json;

use super::{Definition, Position};
use crate::{
    api::Result,
    model::Arrangement,
    notation::{InputError, definition::look_of},
};

impl Position {
    /// For each spot, the label of the sticker that lies there. Labels that were given as strings are
    /// numbered from 0, in the order in which the goal first has them.
    pub fn labels(&self) -> Vec<usize> {
        if let Some(labels) = &self.model.labels {
            let numbers = numbers(&labels.names);
            return labels.of_look(&self.look).iter().map(|&it| numbers[usize::from(it)]).collect();
        }
        let mut label_of = vec![0; self.look.len()];
        for (spot, &colour) in self.model.colours.iter().enumerate().rev() {
            label_of[usize::from(colour)] = spot;
        }
        self.look.iter().map(|&colour| label_of[usize::from(colour)]).collect()
    }
}

/// The number that stands for each of a puzzle's own labels.
fn numbers(names: &[String]) -> Vec<usize> {
    let own: Option<_> = names.iter().map(|name| name.parse().ok()).collect();
    own.unwrap_or_else(|| (0..names.len()).collect())
}

impl Definition {
    /// The puzzle of some named permutations, each of which gives `new[i] = old[g[i]]`. Only those may be
    /// played, each at a cost of 1. The `goal` has a label for each point, and equal labels are alike.
    /// Without one, each point's label is its own number.
    ///
    /// ```
    /// use twistable::puzzle::Definition;
    ///
    /// let generators = [("L", vec![1, 2, 3, 0]), ("X", vec![1, 0, 2, 3])];
    /// let graph = Definition::from_permutations(generators, Some(&[0, 0, 1, 2]))?;
    /// assert_eq!(graph.position("L X")?.labels(), [1, 0, 2, 0]);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn from_permutations<N: AsRef<str>, G: AsRef<[usize]>>(
        generators: impl IntoIterator<Item = (N, G)>,
        goal: Option<&[usize]>,
    ) -> Result<Self> {
        let (names, lists): (Vec<_>, Vec<_>) = generators
            .into_iter()
            .map(|(name, list)| (json!(name.as_ref()), json!(list.as_ref())))
            .unzip();
        json!({ "central_state": goal, "generators": lists, "generator_names": names })
            .to_string()
            .parse()
    }

    /// Whether it was given as permutations, so that its positions are written as labels.
    pub(crate) fn has_labels(&self) -> bool {
        self.model.labels.is_some()
    }

    /// Whether each of its moves has a name of its own, with no amounts.
    pub(crate) fn lists_generators(&self) -> bool {
        !self.model.words.is_empty()
    }

    /// The position that has these [labels](Position::labels).
    pub fn from_labels(&self, labels: &[usize]) -> Result<Position, InputError> {
        if let Some(own) = &self.model.labels {
            let names = HashMap::<usize, &String>::from_iter(
                numbers(&own.names).into_iter().zip(&own.names),
            );
            let word =
                |label: &usize| names.get(label).map_or(label.to_string(), |&name| name.clone());
            let words = Vec::from_iter(labels.iter().map(word));
            let look = look_of(&self.model, own, &words);
            return Ok(self.with_look(look.map_err(|error| InputError::new(error.message()))?));
        }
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
