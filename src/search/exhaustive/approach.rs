//! Steps towards a far target, for a caller that names none.
//!
//! Each step asks for a few more pieces. Those come in the order that leaves the most moves free, which
//! builds blocks as a cuber does.

use std::cmp::Reverse;

use super::Target;
use crate::model::{Arrangement, MoveSet};

impl Target {
    /// Ever closer targets, of which the last is this one. The first has about as many
    /// [digits](Self::digits) as `first`, and each of the others about `more` than the one before.
    pub fn approach(&self, moves: &MoveSet, (first, more): (f64, f64)) -> Vec<Self> {
        let (model, generators) = (&*moves.model, moves.generators());
        let layout = &model.layout;
        let label =
            |spot| layout.piece(&self.colours, layout.places[layout.place_of(spot)].start).label;
        let labels = Vec::from_iter((0..layout.stickers() as u16).map(label));
        let movers = |label: usize| {
            let moves_it =
                |&at: &usize| generators[at].moved().any(|it| labels[usize::from(it)] == label);
            Vec::from_iter((0..generators.len()).filter(moves_it))
        };
        // Pieces that look alike are placed together.
        let mut open = labels.clone();
        open.sort_unstable();
        open.dedup();
        let mut open = Vec::from_iter(open.into_iter().map(|label| (label, movers(label))));
        let without = |open: &[(usize, Vec<usize>)]| {
            let is_open = |&spot: &u16| open.iter().any(|it| it.0 == labels[usize::from(spot)]);
            let mut colours = Vec::new();
            for (_, places) in layout.spans() {
                let spots = layout.places[places].iter().cloned().flatten();
                let ignored = spots.clone().find(is_open).map(|spot| self.colours.at(spot));
                colours.extend(
                    spots.map(|it| ignored.filter(|_| is_open(&it)).unwrap_or(self.colours.at(it))),
                );
            }
            self.merged(&Arrangement::from_iter(colours), model)
        };

        let (mut steps, mut blocked, mut most) = (Vec::new(), Vec::new(), first);
        let mut last: Option<Self> = None;
        while let Some(next) = (0..open.len()).min_by_key(|&at| {
            let movers = &open[at].1;
            (movers.iter().filter(|&it| !blocked.contains(it)).count(), Reverse(movers.len()))
        }) {
            blocked.extend(open.remove(next).1);
            let closer = without(&open);
            if let Some(last) = last.filter(|_| closer.digits(model) > most + 1e-6) {
                most = (last.digits(model) + more).max(closer.digits(model));
                steps.push(last);
            }
            last = Some(closer);
        }
        steps.push(self.clone());
        steps
    }
}
