//! A solution, and whether it is at its goal before its end.

use crate::model::{Arrangement, Model, Turn};

/// A solution, with the free turns round it.
#[derive(Clone)]
pub struct Route {
    pub before: Option<Turn>,
    pub turns: Vec<Turn>,
    pub after: Option<Turn>,
    pub cost: u32,
}

impl Route {
    /// Where it takes a position, short of the last free turn.
    pub(super) fn end(&self, model: &Model, position: &Arrangement) -> Arrangement {
        position.then_all(self.before.iter().chain(&self.turns).map(|&turn| model.effect(turn)))
    }

    /// Whether it brings a position to the goal before its end, in any order of its commuting turns. It
    /// costs `spare` more than the cheapest solution. One that starts at the goal only has to leave it.
    pub(super) fn passes_through(
        &self,
        model: &Model,
        position: &Arrangement,
        spare: u32,
        is_goal: impl Fn(&Arrangement) -> bool,
    ) -> bool {
        if spare == 0 {
            return false;
        }
        // Turns are undone from the last to the first, and each must commute with the later ones that
        // stay. So every beginning is met once: its position, how many turns are yet to be decided, and
        // those after them that stay.
        let mut open = vec![(self.end(model, position), self.turns.len(), Vec::new())];
        while let Some((position, undecided, mut staying)) = open.pop() {
            for (at, &turn) in self.turns[..undecided].iter().enumerate().rev() {
                let is_start = at == 0 && staying.is_empty() && self.turns.len() > 1;
                if !is_start && staying.iter().all(|&later| model.commute(turn, later)) {
                    let earlier = position.then(model.effect(model.inverse(turn)));
                    if is_goal(&earlier) {
                        return true;
                    }
                    if self.turns.len() - at - staying.len() < spare as usize {
                        open.push((earlier, at, staying.clone()));
                    }
                }
                staying.push(turn);
            }
        }
        false
    }
}
