//! The test of a result that colours cannot make: is it really in the next phase's subgroup?
//!
//! It sifts the result through that subgroup's stabiliser chain, with the position in registers.

use super::Stage;
use crate::{
    model::{Arrangement, Form, Goal, Group, Model, MoveSet},
    prune::hashed::Cosets,
    simd::Lanes,
};

/// The most ways to name a result's identical pieces that are tried.
const MOST_NAMINGS: usize = 8;

pub struct Membership<F: Form> {
    levels: Vec<Level<F>>,
    /// Reached when every sticker that has a name is at home.
    solved: Goal<F>,
    /// Exchanges of identical pieces that mend a parity, one for each coset that those can reach.
    renamings: Vec<F::Relabel>,
}

struct Level<F: Form> {
    spot: u16,
    /// For each sticker that can come to the spot, what takes it back.
    undoings: Vec<Option<Box<F::Relabel>>>,
}

impl<F: Form> Membership<F> {
    /// `moves` are those of the `stage`.
    pub fn new(cosets: &Cosets<F>, moves: &MoveSet, stage: &Stage) -> Self {
        let (form, model) = (&*cosets.form, &*moves.model);
        let parts = Vec::from_iter(moves.generators().into_iter().map(|it| stage.named_part(it)));
        let group = Group::probable(&model.layout, &model.identity(), &Vec::from_iter(&parts));
        let mut levels = Vec::new();
        for (spot, inverses) in group.inverse_transversals() {
            let mut undoings = vec![None; model.layout.stickers()];
            for inverse in inverses {
                let sticker = inverse.inverse().at(spot);
                undoings[usize::from(sticker)] = Some(form.relabel_by(&inverse, u64::MAX).into());
            }
            levels.push(Level { spot, undoings });
        }
        let colour = |(sticker, &is_named): (u16, &bool)| {
            if is_named { sticker } else { stage.colours.at(sticker) }
        };
        let colours = (0..).zip(&stage.is_named).map(colour).collect();
        let renamings = parity_mending(model, stage, &group);
        Self {
            levels,
            solved: Goal::new(form, &colours, cosets.lanes),
            renamings: renamings.iter().map(|it| form.relabel_by(it, u64::MAX)).collect(),
        }
    }

    /// The position under names that put it in the subgroup, if it has such.
    #[inline(always)]
    pub fn accept<L: Lanes>(
        &self,
        lanes: L,
        form: &F,
        position: F::Vector<L>,
    ) -> Option<F::Vector<L>> {
        for renaming in &self.renamings {
            let renamed = F::relabel(lanes, &position, renaming);
            if self.holds(lanes, form, renamed.clone()) {
                return Some(renamed);
            }
        }
        None
    }

    #[inline(always)]
    fn holds<L: Lanes>(&self, lanes: L, form: &F, mut position: F::Vector<L>) -> bool {
        for Level { spot, undoings } in &self.levels {
            let shown = form.at(&F::store(lanes, position.clone()), *spot);
            let Some(undoing) = &undoings[usize::from(shown)] else { return false };
            position = F::relabel(lanes, &position, undoing);
        }
        self.solved.is_reached(lanes, &position)
    }
}

/// The identity, and products of swaps that keep both the puzzle's colours and the stage's, each in
/// another coset of the group.
fn parity_mending(model: &Model, stage: &Stage, group: &Group) -> Vec<Arrangement> {
    let (layout, mut renamings) = (&model.layout, vec![model.identity()]);
    let colours = |spot: u16| (model.colours.at(spot), stage.colours.at(spot));
    for first in layout.first_spots().filter(|&spot| stage.is_named[usize::from(spot)]) {
        let later = layout.places[layout.place_of(first)].end..layout.stickers() as u16;
        let Some(second) = later.into_iter().find(|&spot| colours(spot) == colours(first)) else {
            continue;
        };
        let mut swap = Vec::from_iter(0..layout.stickers() as u16);
        for twist in 0..layout.places[layout.place_of(first)].len() {
            swap.swap(layout.twisted(first, twist).into(), layout.twisted(second, twist).into());
        }
        let swap = Arrangement::from_iter(swap);
        for known in renamings.clone() {
            let product = swap.then(&known);
            let is_news =
                renamings.iter().all(|other| !group.contains(&product.then(&other.inverse())));
            if is_news && renamings.len() < MOST_NAMINGS {
                renamings.push(product);
            }
        }
    }
    renamings
}
