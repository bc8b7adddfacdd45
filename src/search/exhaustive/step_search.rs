//! Searches one position through a row of [steps](super::steps).
//!
//! Each step takes the cheapest partial solutions that the step before has found, and deepens them all
//! together by their total cost. So a longer cross is tried too, and wins if its pair is short enough.
//! That is a beam search: the totals are short, but not proved the shortest. With only one step, the
//! search is exhaustive.

use std::{collections::HashSet, sync::Arc};

use super::{Bounds, Deepening, Interrupted, Route, Steps, deepening::Case, steps::Leg};
use crate::model::Arrangement;

/// The limits of each step but the last.
#[derive(Clone, Copy)]
pub struct Beam {
    /// How many partial solutions a step hands on.
    pub width: usize,
    /// A step makes do with fewer, rather than search more sequences than this for one total.
    pub sequences: f64,
    /// Whether that limit also stops a step that has found nothing, and the last step.
    pub gives_up: bool,
}

/// One step of a solution.
#[derive(Clone)]
pub struct Stage {
    pub alternative: usize,
    pub route: Route,
}

/// The search of one position through all the steps.
pub struct StepSearch {
    steps: Arc<Steps>,
    bounds: Bounds,
    beam: Beam,
    step: usize,
    /// The current step's search. `None` if an earlier step found nothing.
    search: Option<Deepening>,
    /// For each case of that search, the partial solution that led to it, and the aims that are open to it.
    partials: Vec<(Vec<Stage>, Arc<Leg>)>,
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
        let partials = vec![(Vec::new(), steps.first.clone())];
        let mut this = Self { steps, bounds, beam, step: 0, search: None, partials };
        this.search = Some(this.deepening(vec![case])?);
        Some(this)
    }

    /// Whether it has ended at the greatest cost that it can count, with dearer solutions still wanted.
    pub fn is_out_of_range(&self) -> bool {
        self.search.as_ref().is_some_and(Deepening::is_out_of_range)
    }

    /// The next few solutions, which all have the same total cost. An empty list marks the end of each
    /// total, and `None` the end of the search.
    pub fn more(&mut self) -> Result<Option<Vec<Vec<Stage>>>, Interrupted> {
        while !self.is_last_step()
            && let Some(search) = self.search.take()
        {
            let cases = self.advance(search)?;
            self.step += 1;
            self.search = self.deepening(cases);
        }
        let Beam { sequences, gives_up, .. } = self.beam;
        let Some(search) = &mut self.search else { return Ok(None) };
        if gives_up && search.sequences() > sequences {
            return Ok(None);
        }
        let Some(found) = search.more()? else { return Ok(None) };
        Ok(Some(found.into_iter().map(|it| self.stages(it.case, it.aim, it.route)).collect()))
    }

    fn is_last_step(&self) -> bool {
        self.step + 1 == self.steps.count()
    }

    /// The current step's search. Before the last step, the beam ends it, and not the slack.
    fn deepening(&self, cases: Vec<Case>) -> Option<Deepening> {
        let slack = if self.is_last_step() { self.bounds.slack } else { Some(u32::MAX) };
        Deepening::new(cases, Bounds { slack, ..self.bounds.clone() }, self.steps.count() > 1)
    }

    /// A case's partial solution, followed by a route to one of its aims.
    fn stages(&self, case: usize, aim: usize, route: Route) -> Vec<Stage> {
        let (earlier, leg) = &self.partials[case];
        let mut stages = earlier.clone();
        stages.push(Stage { alternative: leg.ends[aim].0, route });
        stages
    }

    /// Fills the beam with a step's cheapest solutions, and returns the cases that they leave for the next.
    fn advance(&mut self, mut search: Deepening) -> Result<Vec<Case>, Interrupted> {
        let (Beam { width, sequences, gives_up }, steps) = (self.beam, &self.steps);
        let (mut cases, mut partials, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut is_between_totals = true;
        while cases.len() < width {
            let may_stop = is_between_totals && (gives_up || !cases.is_empty());
            if may_stop && search.sequences() > sequences {
                break;
            }
            let Some(found) = search.more()? else { break };
            is_between_totals = found.is_empty();
            for each in found {
                let Case { position, spent, .. } = &search.cases()[each.case];
                let position = each.route.end(&steps.spaces.moves.model, position);
                let (_, kept) = &self.partials[each.case].1.ends[each.aim];
                let leg = steps.leg(self.step + 1, kept, &position);
                if cases.len() < width && seen.insert((position.clone(), Arc::as_ptr(&leg))) {
                    let (spent, aims) = (spent + each.route.cost, leg.aims.clone());
                    cases.push(Case { position, spent, aims });
                    partials.push((self.stages(each.case, each.aim, each.route), leg));
                }
            }
        }
        self.partials = partials;
        Ok(cases)
    }
}
