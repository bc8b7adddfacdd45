//! Chooses the cube's tables and search for a set of options.

use super::{Cube, faces::permitted_faces, optimal::OptimalPlan, two_phase::TwoPhasePlan};
use crate::{
    model::Faces,
    search::{Effort, Plan, SearchOptions, Solvable, Unsuitable},
};

impl Solvable for Cube {
    fn searches_with(_: Faces) -> bool {
        true
    }

    fn check(options: &SearchOptions) -> Result<(), Unsuitable> {
        if options.is_optimal { options.refuse_axial("the optimal search") } else { Ok(()) }
    }

    fn plans(options: &SearchOptions) -> Result<Vec<Box<dyn Plan>>, Unsuitable> {
        let (&SearchOptions { effort, metric, .. }, faces) = (options, permitted_faces(options)?);
        if options.is_optimal {
            return Ok(OptimalPlan::all(metric, faces).map(|plan| Box::new(plan) as _).collect());
        }
        let sizes: &[bool] = if effort == Effort::Instant { &[false] } else { &[true, false] };
        let plan = |&is_large| TwoPhasePlan { effort, metric, faces, is_large };
        Ok(sizes.iter().map(|is_large| Box::new(plan(is_large)) as _).collect())
    }
}
