//! What a metric counts as one move: a turn or, in an axial metric, any turns about one axis.

use super::MoveSet;
use crate::model::{Arrangement, Turn};

#[derive(Clone)]
pub struct Stroke {
    pub turns: Vec<Turn>,
    pub cost: u8,
    /// For each spot, the one to which it carries the sticker there.
    pub carries: Arrangement,
}

impl MoveSet {
    /// In an axial metric, a stroke costs as much as its dearest turn.
    pub fn strokes(&self, is_axial: bool) -> Vec<Stroke> {
        let mut strokes: Vec<Stroke> = Vec::new();
        let none = Stroke { turns: Vec::new(), cost: 0, carries: self.model.identity() };
        for of_face in self.by_face() {
            let is_parallel = |stroke: &&Stroke| {
                is_axial && stroke.turns.iter().all(|&it| self.model.commute(it, of_face[0].turn))
            };
            let mut more = Vec::new();
            for first in [&none].into_iter().chain(strokes.iter().filter(is_parallel)) {
                more.extend(of_face.iter().map(|each| Stroke {
                    turns: [&first.turns[..], &[each.turn]].concat(),
                    cost: first.cost.max(each.cost),
                    carries: self.model.effect(each.turn).inverse().then(&first.carries),
                }));
            }
            strokes.extend(more);
        }
        strokes
    }
}
