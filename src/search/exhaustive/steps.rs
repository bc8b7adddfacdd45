//! Goals in a row, each of which keeps what the earlier ones have solved.
//!
//! A step takes the cheapest beginnings that the step before has found, and deepens them all together by
//! their totals. So a dearer cross gets its turn, and wins if its pair is cheap enough. That is a beam
//! search: the totals are short, but not proved the shortest. A single step is exhaustive.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, PoisonError},
};

use super::{Aim, Bounds, Deepening, Interrupted, Route, Spaces, Target, deepening::Case};
use crate::{
    model::{Arrangement, Face, Group, Model, Strides, Way},
    search::Unsuitable,
    store::Recipe,
};

/// Bounds the search for a name for each piece, where some look alike.
const MOST_TRIES: usize = 2000;

/// One of the targets that a goal offers, such as the white cross among all six.
#[derive(Clone)]
pub struct Alternative {
    pub target: Target,
    /// The face that a cuber builds it on. A later step stays on that face if it can.
    pub base: Option<Face>,
    /// Those of one number are the same goal in different places.
    pub kind: usize,
}

impl From<Target> for Alternative {
    fn from(target: Target) -> Self {
        Self { target, base: None, kind: 0 }
    }
}

/// The targets of the searched puzzle that stand for one of another model, which lacks some pieces.
pub type Lift = fn(&Target) -> Vec<Target>;

/// How many beginnings each step but the last hands on.
#[derive(Clone, Copy)]
pub struct Beam {
    pub width: usize,
    /// It makes do with fewer, rather than cover more sequences than this for one total.
    pub sequences: f64,
    /// Whether it then stops even if it has none, and the last step too.
    pub gives_up: bool,
}

/// The steps of a search, with the aims that they have come to need.
pub struct Steps {
    spaces: Arc<Spaces>,
    /// The model of the alternatives, if that is not the searched one.
    lift: Option<(Arc<Model>, Lift)>,
    steps: Vec<Vec<Alternative>>,
    first: Arc<Leg>,
    /// By the step, what is kept before it, and the moves that it may make.
    legs: Mutex<HashMap<(usize, Kept, Strides), Arc<Leg>>>,
    /// The moves that leave each target reached, and all that those can make.
    keepers: Mutex<HashMap<Target, Keepers>>,
}

type Keepers = (Strides, Arc<Group>);

/// What the steps so far have reached.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Kept {
    target: Target,
    base: Option<Face>,
}

/// Where one step may lead.
struct Leg {
    aims: Arc<[Aim]>,
    /// For each aim, the index of its alternative and what is then kept.
    ends: Vec<(usize, Kept)>,
}

/// One step of a solution.
#[derive(Clone)]
pub struct Stage {
    pub alternative: usize,
    pub route: Route,
}

impl Steps {
    /// There must be a step, and free turns only if there is no other.
    pub fn new(
        spaces: Arc<Spaces>,
        steps: Vec<Vec<Alternative>>,
        lift: Option<(Arc<Model>, Lift)>,
    ) -> Result<Self, Unsuitable> {
        let kept = |it: &Alternative| Kept { target: it.target.clone(), base: it.base };
        let (targets, ends) = lifted(&lift, steps[0].iter().map(kept).enumerate());
        let (is_alone, strides) = (targets.len() == 1, spaces.moves.strides());
        let aim = |target| match is_alone {
            true => spaces.aim(target),
            false => spaces.with_free_turns(spaces.shared_aim(target, &strides)),
        };
        let aims = targets.into_iter().map(aim).collect::<Result<_, _>>()?;
        let (first, (legs, keepers)) = (Arc::new(Leg { aims, ends }), Default::default());
        Ok(Self { spaces, lift, steps, first, legs, keepers })
    }

    /// Those of the first step.
    pub fn aims(&self) -> &[Aim] {
        &self.first.aims
    }

    /// The largest tables that the first step may come to keep.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut seen = HashSet::new();
        let spaces = self.aims().iter().map(|aim| &aim.space);
        spaces.filter(|space| seen.insert(Arc::as_ptr(space))).flat_map(|it| it.recipes()).collect()
    }

    /// Where a step may lead from a position at which so much is kept.
    fn leg(&self, step: usize, kept: &Kept, position: &Arrangement) -> Arc<Leg> {
        let key = (step, kept.clone(), self.strides(step, &kept.target, position));
        let mut legs = self.legs.lock().unwrap_or_else(PoisonError::into_inner);
        let leg = legs.entry(key).or_insert_with_key(|(_, _, strides)| {
            let (targets, ends) = lifted(&self.lift, self.choices(step, kept).into_iter());
            let aims = targets.into_iter().map(|it| self.spaces.shared_aim(it, strides)).collect();
            Arc::new(Leg { aims, ends })
        });
        leg.clone()
    }

    /// Of the places of each goal, those on the same face as before that add least to what is kept:
    /// the open slots of the same cross, or the two domino reductions that suit an edge orientation.
    fn choices(&self, step: usize, kept: &Kept) -> Vec<(usize, Kept)> {
        let model = self.lift.as_ref().map_or(&self.spaces.moves.model, |(model, _)| model);
        let (mut choices, so_far) = (Vec::new(), kept.target.digits(model));
        let numbered = Vec::from_iter(self.steps[step].iter().enumerate());
        for places in numbered.chunk_by(|a, b| a.1.kind == b.1.kind) {
            let stays = places.iter().any(|(_, it)| it.base.is_some() && it.base == kept.base);
            let mut joined = Vec::new();
            for &(index, next) in places.iter().filter(|(_, it)| !stays || it.base == kept.base) {
                let Some(target) = kept.target.and(&next.target, model) else { continue };
                let added = ((target.digits(model) - so_far) * 100.0).round() as u32;
                joined.push((added, index, Kept { target, base: next.base.or(kept.base) }));
            }
            let least = joined.iter().map(|it| it.0).filter(|&added| added > 0).min().unwrap_or(0);
            choices.extend(joined.into_iter().filter(|it| it.0 == least).map(|it| (it.1, it.2)));
        }
        choices
    }

    /// The moves of a step: only those that never disturb what is kept, if they can solve the whole
    /// puzzle from here, as they can after a domino reduction. Otherwise all.
    fn strides(&self, step: usize, kept: &Target, position: &Arrangement) -> Strides {
        let (moves, model) = (&self.spaces.moves, &self.spaces.moves.model);
        let is_on_the_way = |it: &Alternative| it.target.is_reached(&model.colours);
        if self.lift.is_some() || !self.steps[step].iter().any(is_on_the_way) {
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
            let keepers = known.values().find(|it| it.0 == strides).cloned().unwrap_or_else(|| {
                let generators = model.generators(&strides);
                (
                    strides.clone(),
                    Group::probable(&model.layout, &model.colours, &generators).into(),
                )
            });
            known.insert(kept.clone(), keepers);
        }
        let (strides, group) = &known[kept];
        let has_moves = strides.iter().any(|&stride| stride > 0);
        match group.naming_within(position, MOST_TRIES) {
            Way::By(_) if has_moves => strides.clone(),
            _ => moves.strides(),
        }
    }
}

/// The targets to search for some ends, and the end of each.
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

/// One position's way through all the steps.
pub struct StepSearch {
    steps: Arc<Steps>,
    bounds: Bounds,
    beam: Beam,
    step: usize,
    /// `None` if a step has come to nothing.
    search: Option<Deepening>,
    /// For each case of that search, the stages that led to it and where it may go.
    beginnings: Vec<(Vec<Stage>, Arc<Leg>)>,
}

impl StepSearch {
    /// `None` if it is proved that the moves cannot bring the position to the first goal.
    pub fn new(
        steps: Arc<Steps>,
        position: &Arrangement,
        bounds: Bounds,
        beam: Beam,
    ) -> Option<Self> {
        let case = Case { position: position.clone(), spent: 0, aims: steps.first.aims.clone() };
        let beginnings = vec![(Vec::new(), steps.first.clone())];
        let mut this = Self { steps, bounds, beam, step: 0, search: None, beginnings };
        this.search = Some(this.deepening(vec![case])?);
        Some(this)
    }

    /// Whether it has ended at the greatest cost that it can count, with dearer solutions still wanted.
    pub fn is_out_of_range(&self) -> bool {
        self.search.as_ref().is_some_and(Deepening::is_out_of_range)
    }

    /// The next few solutions, all of one total. There are none at the end of each total, and `None`
    /// follows the last.
    pub fn more(&mut self) -> Result<Option<Vec<Vec<Stage>>>, Interrupted> {
        while !self.is_last_step()
            && let Some(search) = self.search.take()
        {
            let cases = self.advance(search)?;
            self.step += 1;
            self.search = self.deepening(cases);
        }
        let Beam { sequences, gives_up, .. } = self.beam;
        let search = self.search.as_mut().filter(|it| !gives_up || it.sequences() <= sequences);
        let Some(found) = search.map(Deepening::more).transpose()?.flatten() else {
            return Ok(None);
        };
        Ok(Some(found.into_iter().map(|it| self.stages(it.case, it.aim, it.route)).collect()))
    }

    fn is_last_step(&self) -> bool {
        self.step + 1 == self.steps.steps.len()
    }

    fn deepening(&self, cases: Vec<Case>) -> Option<Deepening> {
        let slack = if self.is_last_step() { self.bounds.slack } else { Some(u32::MAX) };
        Deepening::new(cases, Bounds { slack, ..self.bounds.clone() }, self.steps.steps.len() > 1)
    }

    fn stages(&self, case: usize, aim: usize, route: Route) -> Vec<Stage> {
        let (earlier, leg) = &self.beginnings[case];
        let mut stages = earlier.clone();
        stages.push(Stage { alternative: leg.ends[aim].0, route });
        stages
    }

    /// Fills the beam with a step's cheapest solutions, and gives the cases that they leave.
    fn advance(&mut self, mut search: Deepening) -> Result<Vec<Case>, Interrupted> {
        let (Beam { width, sequences, gives_up }, steps) = (self.beam, &self.steps);
        let (mut cases, mut beginnings, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut is_between_totals = true;
        while cases.len() < width
            && !(is_between_totals
                && (gives_up || !cases.is_empty())
                && search.sequences() > sequences)
            && let Some(found) = search.more()?
        {
            is_between_totals = found.is_empty();
            for each in found {
                let Case { position, spent, .. } = &search.cases()[each.case];
                let position = each.route.end(&steps.spaces.moves.model, position);
                let (_, kept) = &self.beginnings[each.case].1.ends[each.aim];
                let leg = steps.leg(self.step + 1, kept, &position);
                if cases.len() < width && seen.insert((position.clone(), Arc::as_ptr(&leg))) {
                    let (spent, aims) = (spent + each.route.cost, leg.aims.clone());
                    cases.push(Case { position, spent, aims });
                    beginnings.push((self.stages(each.case, each.aim, each.route), leg));
                }
            }
        }
        self.beginnings = beginnings;
        Ok(cases)
    }
}
