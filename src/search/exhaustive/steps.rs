//! Goals in a row, as in `find --goal cross --then pair`. Each step keeps what the earlier ones have solved.
//!
//! This module works out which targets each step may aim at, and with which moves. That depends on what
//! the earlier steps reached, so it is worked out on demand, and shared by all the positions that are
//! [searched](super::step_search).

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, PoisonError},
};

use super::{Aim, Spaces, Target};
use crate::{
    model::{Arrangement, Face, Group, Model, Strides, Way},
    search::Unsuitable,
    store::Recipe,
};

/// Where pieces look alike, testing whether a position is in a group tries ways to tell them apart. It
/// gives up after this many.
const MOST_NAMING_TRIES: usize = 2000;

/// One of the targets that a goal offers, such as the white cross among all six.
#[derive(Clone)]
pub struct Alternative {
    pub target: Target,
    /// The face that a cuber builds it on. A later step stays on that face if it can.
    pub base: Option<Face>,
    /// Alternatives with the same number here are one goal in different places.
    pub kind: usize,
}

impl From<Target> for Alternative {
    fn from(target: Target) -> Self {
        Self { target, base: None, kind: 0 }
    }
}

/// Turns a target on a model that lacks some pieces, such as the cube without its centres, into the
/// targets that stand for it on the searched model.
pub type Lift = fn(&Target) -> Vec<Target>;

/// The steps of a search, with a cache of the aims that they have needed so far.
pub struct Steps {
    pub(super) spaces: Arc<Spaces>,
    /// The model of the alternatives, if that is not the searched one.
    lift: Option<(Arc<Model>, Lift)>,
    /// Each step's alternatives.
    steps: Vec<Vec<Alternative>>,
    pub(super) first: Arc<Leg>,
    /// The later steps' legs, by the step's index, what is kept before it, and the moves that it may make.
    legs: Mutex<HashMap<(usize, Kept, Strides), Arc<Leg>>>,
    keepers: Mutex<HashMap<Target, Keepers>>,
}

/// The moves that never disturb a target, and the group that they generate.
type Keepers = (Strides, Arc<Group>);

/// What the steps so far have reached.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Kept {
    target: Target,
    base: Option<Face>,
}

/// The aims that are open to one step, after the earlier steps have reached a certain target.
pub(super) struct Leg {
    pub aims: Arc<[Aim]>,
    /// For each aim, the index of its alternative and what is then kept.
    pub ends: Vec<(usize, Kept)>,
}

impl Steps {
    /// There must be at least one step. `spaces` may have free turns only if there is exactly one.
    pub fn new(
        spaces: Arc<Spaces>,
        steps: Vec<Vec<Alternative>>,
        lift: Option<(Arc<Model>, Lift)>,
    ) -> Result<Self, Unsuitable> {
        let kept = |it: &Alternative| Kept { target: it.target.clone(), base: it.base };
        let (targets, ends) = lifted(&lift, steps[0].iter().map(kept).enumerate());
        let (has_one_target, strides) = (targets.len() == 1, spaces.moves.strides());
        let aim = |target| {
            if has_one_target {
                spaces.aim(target)
            } else {
                spaces.with_free_turns(spaces.shared_aim(target, &strides))
            }
        };
        let aims = targets.into_iter().map(aim).collect::<Result<_, _>>()?;
        let first = Arc::new(Leg { aims, ends });
        Ok(Self { spaces, lift, steps, first, legs: Mutex::default(), keepers: Mutex::default() })
    }

    /// How many steps there are.
    pub(super) fn count(&self) -> usize {
        self.steps.len()
    }

    /// The first step's aims.
    pub fn aims(&self) -> &[Aim] {
        &self.first.aims
    }

    /// The largest tables that the first step may come to keep.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut seen = HashSet::new();
        let spaces = self.aims().iter().map(|aim| &aim.space);
        spaces.filter(|space| seen.insert(Arc::as_ptr(space))).flat_map(|it| it.recipes()).collect()
    }

    /// The leg for a step that starts at `position`, where the earlier steps have reached `kept`.
    pub(super) fn leg(&self, step: usize, kept: &Kept, position: &Arrangement) -> Arc<Leg> {
        let key = (step, kept.clone(), self.strides(step, &kept.target, position));
        let mut legs = self.legs.lock().unwrap_or_else(PoisonError::into_inner);
        let leg = legs.entry(key).or_insert_with_key(|(_, _, strides)| {
            let (targets, ends) = lifted(&self.lift, self.choices(step, kept).into_iter());
            let aims = targets.into_iter().map(|it| self.spaces.shared_aim(it, strides)).collect();
            Arc::new(Leg { aims, ends })
        });
        leg.clone()
    }

    /// The alternatives that a step may choose, each with its index and what is kept after it.
    ///
    /// Of each goal's places, it prefers those on the same face as before, and takes those that add the
    /// least to what is kept. After a cross, those are its open slots. After an edge orientation, they
    /// are the two domino reductions that suit it.
    fn choices(&self, step: usize, kept: &Kept) -> Vec<(usize, Kept)> {
        let model = self.lift.as_ref().map_or(&self.spaces.moves.model, |(model, _)| model);
        let kept_digits = kept.target.digits(model);
        let mut choices = Vec::new();
        let numbered = Vec::from_iter(self.steps[step].iter().enumerate());
        for places in numbered.chunk_by(|a, b| a.1.kind == b.1.kind) {
            let stays = places.iter().any(|(_, it)| it.base.is_some() && it.base == kept.base);
            let mut joined = Vec::new();
            for &(index, next) in places.iter().filter(|(_, it)| !stays || it.base == kept.base) {
                let Some(target) = kept.target.and(&next.target, model) else { continue };
                // Rounding makes places that add the same compare as equal.
                let added = ((target.digits(model) - kept_digits) * 100.0).round() as u32;
                joined.push((added, index, Kept { target, base: next.base.or(kept.base) }));
            }
            let additions = joined.iter().map(|&(added, ..)| added);
            let least = additions.filter(|&added| added > 0).min().unwrap_or(0);
            for (added, index, kept) in joined {
                if added == least {
                    choices.push((index, kept));
                }
            }
        }
        choices
    }

    /// The moves that a step may make. If those that never disturb what is kept can solve the whole puzzle
    /// from here, as they can after a domino reduction, it makes only those. Otherwise it may make any.
    fn strides(&self, step: usize, kept: &Target, position: &Arrangement) -> Strides {
        let (moves, model) = (&self.spaces.moves, &self.spaces.moves.model);
        let holds_when_solved = |it: &Alternative| it.target.is_reached(&model.colours);
        if self.lift.is_some() || !self.steps[step].iter().any(holds_when_solved) {
            return moves.strides();
        }
        let mut known = self.keepers.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(kept) {
            let mut strides = vec![0; model.moves.len()];
            for each in moves.moves().iter().rev() {
                if kept.is_kept_by(model.effect(each.turn), model) {
                    strides[usize::from(each.turn.face)] = each.turn.amount;
                }
            }
            // Many targets are kept by the same moves, and can share their group.
            let group = match known.values().find(|(other, _)| *other == strides) {
                Some((_, group)) => group.clone(),
                None => {
                    let generators = model.generators(&strides);
                    Arc::new(Group::probable(&model.layout, &model.colours, &generators))
                }
            };
            known.insert(kept.clone(), (strides, group));
        }
        let (strides, group) = &known[kept];
        let has_moves = strides.iter().any(|&stride| stride > 0);
        match group.naming_within(position, MOST_NAMING_TRIES) {
            Way::By(_) if has_moves => strides.clone(),
            _ => moves.strides(),
        }
    }
}

/// The targets to search for, and beside each the end that it stands for. With a [`Lift`], one end may
/// have several targets.
fn lifted(
    lift: &Option<(Arc<Model>, Lift)>,
    ends: impl Iterator<Item = (usize, Kept)>,
) -> (Vec<Target>, Vec<(usize, Kept)>) {
    let targets = |(index, kept): (usize, Kept)| {
        let all = match lift {
            Some((_, lift)) => lift(&kept.target),
            None => vec![kept.target.clone()],
        };
        all.into_iter().map(move |target| (target, (index, kept.clone())))
    };
    ends.flat_map(targets).unzip()
}
