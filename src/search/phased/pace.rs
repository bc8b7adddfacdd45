//! Cuts an iteration's work into jobs, and those into [rounds](crate::search::driver::Workers).

use super::{probe::Job, starts::Starts};
use crate::model::Form;

/// A job this large takes a good part of a millisecond, which makes its overhead small.
const STARTS_PER_JOB: f64 = 8192.0;
/// The look-ups after which a job pauses, if its phase counts them: about a tenth of a millisecond.
pub const JOB_WORK: u64 = 16_000;
/// The part of the quota that one round should fill. Its jobs cannot tell each other to stop, so a
/// larger round could overshoot by much.
const ROUND_SHARE: f64 = 0.25;

/// The size of a round. Its unit is one view of one candidate.
#[derive(Clone, Copy)]
pub struct Pace {
    jobs: usize,
    units_per_job: usize,
}

impl Pace {
    /// One job at a time.
    pub fn alone(starts_per_unit: f64) -> Self {
        Self { jobs: 1, units_per_job: ((STARTS_PER_JOB / starts_per_unit) as usize).max(1) }
    }

    /// Two or more at a time, given the part of the quota that a unit should fill, and how many
    /// units there are.
    pub fn together(
        starts_per_unit: f64,
        (share_per_unit, all_units): (f64, usize),
        most_jobs: usize,
    ) -> Self {
        let units = ((ROUND_SHARE / share_per_unit) as usize).min(all_units);
        let units_per_job =
            Self::alone(starts_per_unit).units_per_job.min(units / most_jobs).max(1);
        Self { jobs: (units / units_per_job).clamp(2, most_jobs), units_per_job }
    }

    /// So many at a time, each of about [`JOB_WORK`], given the look-ups that a unit should take.
    pub fn by_work(work_per_unit: f64, jobs: usize) -> Self {
        Self { jobs, units_per_job: ((JOB_WORK as f64 / work_per_unit) as usize).max(1) }
    }

    /// Fills a round with the next jobs of `whole`, of which `done` units are done.
    pub fn fill<'a, F: Form>(
        self,
        round: &mut Vec<Job<'a, F>>,
        whole: &Starts<'a, F>,
        done: &mut usize,
    ) {
        let (size, all_views) = (self.units_per_job, whole.views.len());
        while round.len() < self.jobs {
            let (rest, view) = (&whole.members[*done / all_views..], *done % all_views);
            let (count, views) = if view == 0 && size >= all_views {
                (size / all_views, whole.views)
            } else {
                (1, &whole.views[view..all_views.min(view + size)])
            };
            let Some(members) = rest.chunks(count).next() else { return };
            *done += members.len() * views.len();
            round.push(Job::new(Starts { members, views, ..whole.clone() }));
        }
    }
}
