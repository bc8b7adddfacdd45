//! The flags that say how hard to search and for what, which `solve` and `shorten` share.

use std::time::Duration;

use twistable::{
    Effort, Error, Metric, Options, Result,
    any::{Budget, Puzzle, Query, Solver},
    batch::Company,
    megaminx::Notation,
    table::Size,
};

use crate::{
    choices::Subject,
    flags::{self, Globals, Threads},
    input::Input,
    interrupt,
    output::{self, Style},
};

/// A search that takes this long shows its progress.
const WORTH_WATCHING: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct SearchFlags {
    /// How hard to search: more effort gives shorter solutions
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    pub effort: Effort,
    /// Find a shortest solution, and prove it, which takes seconds for a random cube
    #[arg(long, conflicts_with = "effort")]
    pub optimal: bool,
    /// Keep improving each solution for this long, as in 500ms or 2s; Ctrl-C prints the best so far
    #[arg(long, value_parser = flags::duration)]
    pub time: Option<Duration>,
    /// What to minimise: turns of a face by any angle, or single steps; in the cube's axial metrics,
    /// opposite faces turn together [default: turn]
    #[arg(long, ignore_case = true, value_parser = flags::metric())]
    metric: Option<Metric>,
    /// Accept no solution longer than this, in the metric
    #[arg(long, value_name = "N")]
    pub max_length: Option<u32>,
    /// The most memory that all searches together may take beside the tables, as in 200M
    /// [default: 1G with --time, and otherwise what the effort needs]
    #[arg(long, value_name = "SIZE")]
    memory: Option<Size>,
    /// Read and write the files of CayleyPy's competitions, counting steps
    #[arg(long, value_parser = ["cayleypy"])]
    format: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

impl SearchFlags {
    /// The puzzle whose positions `input` holds.
    pub fn puzzle(&self, subject: &Subject, input: &Input) -> Result<Puzzle> {
        if self.format.is_none() {
            return subject.open_to_search(Some(input));
        }
        if subject.choices.colors.is_some() {
            return Err(Error::Options("--format cayleypy has labels, and no --colors".into()));
        }
        match subject.choices.notation {
            None | Some(Notation::CayleyPy) => Ok(subject.open_to_search(None)?.for_cayleypy()),
            Some(other) => Err(Error::Options(format!(
                "--format cayleypy cannot be written in {other} notation"
            ))),
        }
    }

    pub fn style(&self, json: bool) -> Style {
        let csv = self.format.is_some();
        let metric = self.metric.unwrap_or(if csv { Metric::Step } else { Metric::Turn });
        Style { json, csv, metric, is_optimal: self.optimal, ..Style::default() }
    }

    pub fn query(&self, puzzle: &Puzzle, solutions: Option<usize>) -> Query {
        let memory = self.memory.map(|Size(bytes)| bytes);
        Query::new(
            puzzle,
            Budget { solutions, max_length: self.max_length, time: self.time, memory },
        )
    }

    /// Sizes the pool of threads, and refuses flags that do not go together.
    pub fn search(&self, globals: &Globals, query: Query, style: Style) -> Result<Search> {
        self.threads.apply()?;
        let options = globals.options().effort(self.effort).optimal(self.optimal);
        let mut options = options.metric(style.metric).cancel(interrupt::cancel());
        if self.time.is_some() {
            options = options.tables_within_memory();
        }
        // Plain rows say nothing of being optimal, so they need not wait for the tables to be checked.
        let query = query.claims_optimal(style.json || self.optimal);
        query.check(&options)?;
        let in_batch = query.clone().parallel(false);
        let mut alone = query.on_lower_bound(output::depth_progress(style.metric));
        if self.time.is_some_and(|time| time >= WORTH_WATCHING) {
            alone = alone.on_shorter(output::length_progress(style.metric));
        }
        Ok(Search { options, alone, in_batch })
    }
}

/// What every position of a run is searched with.
pub struct Search {
    options: Options,
    pub alone: Query,
    in_batch: Query,
}

impl Search {
    pub fn open(&self, puzzle: &Puzzle) -> Result<Solver> {
        Solver::open(self.options.clone(), puzzle)
    }

    pub fn query(&self, solver: &Solver, company: Company) -> &Query {
        if company == Company::Alone {
            return &self.alone;
        }
        solver.warm_up();
        &self.in_batch
    }
}
