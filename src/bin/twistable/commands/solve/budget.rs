//! The flags that say how hard to search and for what, which `solve` and `shorten` share.

use std::time::Duration;

use twistable::{
    Effort, Metric, Options, Puzzle, Query, Result, Solver, batch::Company, table::Size,
};

use crate::{
    flags::{self, Threads},
    interrupt, output,
};

/// Makes `--metric` the cube's.
pub fn with_axial_metrics(metric: clap::Arg) -> clap::Arg {
    metric.value_parser(flags::cube_metric()).help(
        "What to minimise: turns of a face by any angle, or single steps; in the axial metrics, \
         opposite faces turn together [default: turn]",
    )
}

#[derive(clap::Args)]
pub struct Budget {
    /// How hard to search: more effort gives shorter solutions
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    pub effort: Effort,
    /// Keep improving each solution for this long, as in 500ms or 2s; Ctrl-C prints the best so far
    #[arg(long, value_parser = flags::duration)]
    pub time: Option<Duration>,
    /// What to minimise: turns of a face by any angle, or single steps [default: turn]
    #[arg(long, ignore_case = true, value_parser = flags::metric())]
    pub metric: Option<Metric>,
    /// Accept no solution longer than this, in the metric
    #[arg(long, value_name = "N")]
    pub max_length: Option<u32>,
    /// The most memory that all searches together may take beside the tables, as in 200M [default: 1G]
    #[arg(long, value_name = "SIZE")]
    pub memory: Option<Size>,
    #[command(flatten)]
    pub threads: Threads,
}

impl Budget {
    /// Adds these choices to a command's own, and sizes the pool of threads.
    pub fn options(&self, options: Options) -> Result<Options> {
        self.threads.apply()?;
        let metric = self.metric.unwrap_or_default();
        Ok(options.effort(self.effort).metric(metric).cancel(interrupt::cancel()))
    }

    /// The same, and those for each position too.
    pub fn apply<P: Puzzle>(&self, options: Options, mut query: Query<P>) -> Result<Search<P>> {
        if let Some(time) = self.time {
            query = query.time(time);
        }
        if let Some(length) = self.max_length {
            query = query.max_length(length);
        }
        if let Some(Size(bytes)) = self.memory {
            query = query.memory(bytes);
        }
        let (options, metric) = (self.options(options)?, self.metric.unwrap_or_default());
        let in_batch = query.clone().parallel(false);
        Ok(Search {
            options,
            metric,
            in_batch,
            alone: query.on_lower_bound(output::depth_progress(metric)),
        })
    }
}

/// What every position of a run is searched with.
pub struct Search<P: Puzzle> {
    options: Options,
    pub metric: Metric,
    pub alone: Query<P>,
    in_batch: Query<P>,
}

impl<P: Puzzle> Search<P> {
    pub fn open(&self) -> Result<Solver<P>> {
        self.alone.check(&self.options)?;
        Solver::open(self.options.clone())
    }

    pub fn query(&self, solver: &Solver<P>, company: Company) -> &Query<P> {
        if company == Company::Alone {
            return &self.alone;
        }
        solver.warm_up();
        &self.in_batch
    }
}
