//! Where an exhaustive search may end, and the starts that this gives a position.

use std::collections::HashSet;

use crate::{
    model::{Arrangement, Face, Model, Turn},
    search::Unsuitable,
};

/// Some colours that the puzzle is to show.
#[derive(Clone, PartialEq, Eq)]
pub struct Target {
    pub colours: Arrangement,
    /// A position is there if any of these makes it show the colours. Each says which of the puzzle's
    /// stickers stand for which colours: for a pattern to make, or for a way of holding the puzzle.
    pub recolourings: Vec<Arrangement>,
}

/// A look whose solutions, between these free turns, solve a case.
#[derive(Clone)]
pub struct Start {
    pub look: Arrangement,
    before: Option<Turn>,
    after: Option<Turn>,
}

/// A solution, with the free turns round it.
pub struct Route {
    pub before: Option<Turn>,
    pub turns: Vec<Turn>,
    pub after: Option<Turn>,
    pub cost: u32,
}

impl Start {
    pub(super) fn route(&self, turns: Vec<Turn>, cost: u32) -> Route {
        Route { before: self.before, turns, after: self.after, cost }
    }
}

impl Target {
    /// A colouring of the stickers, with each under its own name.
    pub fn at_home(colours: Arrangement) -> Self {
        Self { recolourings: vec![colours.clone()], colours }
    }

    /// The same, for positions whose stickers first take other names in any of these ways.
    pub fn named(colours: Arrangement, namings: impl IntoIterator<Item = Arrangement>) -> Self {
        Self { recolourings: namings.into_iter().map(|it| colours.then(&it)).collect(), colours }
    }

    pub fn is_reached(&self, position: &Arrangement) -> bool {
        self.recolourings.iter().any(|recolouring| recolouring.then(position) == self.colours)
    }

    /// No turn, and then each turn of the `free` face, with the recolouring that stands for making it
    /// last. There is one if the turn only exchanges colours, as it can then go to the front of the product.
    pub fn free_turns(
        &self,
        model: &Model,
        free: Option<Face>,
    ) -> Result<Vec<(Option<Turn>, Arrangement)>, Unsuitable> {
        let mut turns = vec![(None, model.identity())];
        for turn in free.into_iter().flat_map(|face| model.turns(face.into())) {
            let before = self.colours.then(model.effect(model.inverse(turn)));
            let Some(recolouring) = before.recolouring_to(&self.colours) else {
                let name = &model.named(turn).name;
                return Err(Unsuitable(format!(
                    "free turns of {name} need a goal that asks the same of all its pieces of one kind"
                )));
            };
            turns.push((Some(turn), recolouring));
        }
        Ok(turns)
    }

    /// A start for each recolouring and each pair of [free turns](Self::free_turns), but only one of
    /// those that look alike.
    pub fn starts(
        model: &Model,
        recolourings: &[Arrangement],
        free_turns: &[(Option<Turn>, Arrangement)],
        position: &Arrangement,
    ) -> Vec<Start> {
        let (mut starts, mut looks) = (Vec::new(), HashSet::new());
        for recolouring in recolourings {
            for &(before, _) in free_turns {
                let turned = model.play(&recolouring.then(position), before.as_slice());
                for (after, as_last) in free_turns {
                    let look = as_last.then(&turned);
                    if looks.insert(look.clone()) {
                        starts.push(Start { look, before, after: *after });
                    }
                }
            }
        }
        starts
    }
}
