//! A defined puzzle's plan with its tables open.

use std::{ops::ControlFlow, sync::Arc};

use super::{
    Plan,
    descent::{Descent, Phased, Request},
    phase::Phase,
};
use crate::{
    model::{Automorphism, Metric, Moves, Subgroup, Turn, Way},
    prune::defined::{Complete, Stored},
    search::{
        Failure, Unsolved,
        driver::{Halt, Shortlist, Tenants},
    },
    store::Table,
};

/// Solutions with their turns merged, shortest first. There are none if all were too long.
#[derive(Default)]
pub struct Found {
    pub solutions: Vec<Vec<Turn>>,
    /// It is proved that no solution is shorter than this.
    pub least: u32,
    pub is_cut_short: bool,
}

pub struct Engine {
    moves: Arc<Moves>,
    group: Arc<Subgroup>,
    method: Method,
}

enum Method {
    Complete(Complete),
    Phased(Box<Phased>),
}

impl Engine {
    /// `tables` are the plan's, checked. `None` if a complete table turns out to lack some positions.
    pub fn new(
        moves: Arc<Moves>,
        group: Arc<Subgroup>,
        plan: Plan,
        mut tables: Vec<Table>,
    ) -> Option<Self> {
        let method = match plan {
            Plan::Complete(recipe) => Method::Complete(Complete::new(recipe, tables.remove(0))?),
            Plan::Phased { near, phases, stored } => {
                let stored = Stored { recipe: stored, table: tables.remove(0) };
                let symmetries =
                    Automorphism::all(&moves, phases.iter().any(|phase| !phase.is_last));
                let mut open = |leg| Phase::new(leg, tables.remove(0), &symmetries);
                let near = near.map(|leg| open(*leg));
                let phases = phases.into_iter().map(open).collect();
                Method::Phased(Phased { near, phases, stored, tenants: Tenants::default() }.into())
            }
        };
        Some(Self { moves, group, method })
    }

    pub fn search(&self, request: &Request<'_>) -> Result<Found, Failure> {
        // The moves' costs are the metric's already.
        let mut list = Shortlist::of(&*self.moves, [Metric::Turn; 2], request.solutions);
        let mut is_narrowed = false;
        let (least, outcome) = match &self.method {
            Method::Complete(table) => look_up(table, request, &mut list)?,
            Method::Phased(phased) => {
                let position = match self.group.naming(request.look) {
                    Way::By(position) => position,
                    Way::None => return Err(out_of_reach()),
                    Way::Unknown => {
                        let reason = "its identical pieces can be matched to their homes in too many ways to try";
                        return Err(Failure::Unsolved(Unsolved::GaveUp(reason.into())));
                    }
                };
                let mut descent =
                    Descent::new((&self.moves, &self.group), phased, request, position, &mut list);
                let outcome = descent.run();
                is_narrowed = descent.is_narrowed;
                (descent.least, outcome)
            }
        };
        let is_cancelled = outcome == Err(Halt::Cancelled);
        if is_cancelled && list.is_empty() {
            return Err(Failure::Cancelled);
        }
        let is_cut_short = is_cancelled || is_narrowed;
        Ok(Found { solutions: list.into_solutions(), least, is_cut_short })
    }
}

fn out_of_reach() -> Failure {
    Failure::Unsolved(Unsolved::Impossible("the moves cannot reach this position".into()))
}

fn look_up(
    table: &Complete,
    request: &Request<'_>,
    list: &mut Shortlist<'_, Moves>,
) -> Result<(u32, Result<(), Halt>), Failure> {
    /// A puzzle of a few moves that commute has no further solutions, however long.
    const MOST_SLACK: u32 = 255;
    let entry = table.entry(request.look).ok_or_else(out_of_reach)?;
    let mut outcome = Ok(());
    let mut take = |turns: &[Turn]| {
        list.add(turns.to_vec());
        if !list.is_full() {
            outcome = request.stop.check();
        }
        if list.is_full() || outcome.is_err() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let most = request.max_length.unwrap_or(u32::MAX).min(entry.distance + MOST_SLACK);
    let _ = (entry.distance..=most).try_for_each(|cost| entry.solutions(cost, &mut take));
    Ok((entry.distance, outcome))
}
