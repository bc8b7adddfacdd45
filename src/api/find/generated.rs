//! All the positions that a list of algorithms can make, from which a [set](super::Set) takes its cases.

use std::{collections::HashSet, sync::Arc};

use crate::{
    api::{Error, Result},
    model::{Arrangement, Face, Model},
    search::exhaustive::Target,
};

/// The most positions that a set may have, counting each way of turning the last layer.
pub(crate) const MOST_POSITIONS: usize = 400_000;

/// The generators of a set: its algorithms, and the face that turns freely.
pub(crate) struct Generated {
    pub model: Arc<Model>,
    pub generators: Vec<Arrangement>,
    /// From a sticker to the colour that the goal sees.
    pub colours: Arrangement,
}

impl Generated {
    pub fn new(
        model: &Arc<Model>,
        mut generators: Vec<Arrangement>,
        target: &Target,
        free: Option<Face>,
    ) -> Self {
        if let Some(face) = free {
            generators.push(model.moves[usize::from(face)].step().clone());
        }
        Self {
            model: model.clone(),
            generators,
            colours: target.recolourings[0].then(&model.colours),
        }
    }

    /// All the products of the generators, breadth first. Of those that look alike to the goal, it keeps one.
    pub fn products(&self) -> Result<Vec<Arrangement>> {
        let (mut products, mut done) = (vec![self.model.identity()], 0);
        let mut seen = HashSet::from([self.colours.clone()]);
        while let Some(known) = products.get(done).cloned() {
            let next = self.generators.iter().map(|generator| known.then(generator));
            products.extend(next.filter(|product| seen.insert(self.colours.then(product))));
            if products.len() > MOST_POSITIONS {
                return Err(Error::Options(format!(
                    "the set has over {MOST_POSITIONS} positions: give fewer algorithms, or a looser goal"
                )));
            }
            done += 1;
        }
        Ok(products)
    }
}

/// Splits a list of algorithms at each `,`, `;` or `|` that is outside brackets.
pub(crate) fn split_algorithms(text: &str) -> impl Iterator<Item = &str> {
    // A commutator, such as `[R, U]`, has a comma of its own.
    let mut depth = 0;
    let is_separator = move |symbol| {
        match symbol {
            '[' | '(' => depth += 1,
            ']' | ')' => depth -= 1,
            _ => {}
        }
        depth == 0 && matches!(symbol, ',' | ';' | '|')
    };
    text.split(is_separator)
}
