//! The `bench` command: this machine's curve of length against time.

mod machine;
mod measure;
mod report;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use machine::Machine;
use measure::measure;
use report::Conditions;
use twistable::{
    Effort, Metric, Result,
    any::{Position, Puzzle, Solver},
    notation::InputError,
};

use crate::{
    choices::{Choices, Subject},
    flags::{self, Globals},
    input::Input,
    output::print,
    status::Status,
};

/// Even the slowest effort is averaged over this many positions on each thread.
const FEWEST_POSITIONS: usize = 3;
/// How long each effort is given random positions, unless the user says.
const USUAL_TIME: Duration = Duration::from_secs(4);

/// Measure length and speed at each effort, on this machine.
#[derive(clap::Args)]
#[command(
    mut_arg("column", |column| column.requires("input")),
    after_help = "\
Examples:
  twistable bench
  twistable bench --metric step --seconds 30 --json
  twistable bench cube --effort fast,normal --threads 2 -i cubes.txt
  twistable bench kilominx --effort fast,normal"
)]
pub struct Args {
    /// A puzzle's name, or a definition's file
    #[arg(default_value = "megaminx")]
    puzzle: PathBuf,
    /// Measure only these efforts, with commas between them [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = flags::effort())]
    effort: Vec<Effort>,
    /// What to minimise
    #[arg(long, default_value = "turn", ignore_case = true, value_parser = flags::metric())]
    metric: Metric,
    /// Solve this many positions at a time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::thread_count())]
    threads: u16,
    /// Solve a file's positions instead of random ones (`-` is standard input)
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    column: flags::Column,
    /// How long to measure each effort [default: 4, or with -i until the file ends]
    #[arg(long)]
    seconds: Option<u16>,
    /// Print a JSON object for each effort
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "The puzzle")]
    choices: Choices,
}

impl Args {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let subject = Subject { source: self.puzzle.clone(), choices: self.choices.clone() };
        let mut puzzle = subject.open_to_search(None)?;
        let given = self.input.as_deref().map(|file| self.read(&mut puzzle, file)).transpose()?;
        // Any tables are built before the first row, so that their progress bar does not split them.
        let mut solvers = Vec::new();
        for &effort in if self.effort.is_empty() { Effort::ALL } else { &self.effort } {
            let options = globals.options().effort(effort).metric(self.metric);
            solvers.push((effort, puzzle.table_bytes(&options)?, Solver::open(options, &puzzle)?));
        }
        let pool = flags::pool(self.threads, rayon::ThreadPoolBuilder::build)?;
        let conditions = Conditions {
            puzzle: puzzle.name().into(),
            metric: self.metric.name(),
            threads: pool.current_num_threads(),
            input: self.input.as_ref().map(|file| file.display().to_string()),
            machine: Machine::this(),
        };
        if !self.json {
            print(&conditions.heading())?;
        }
        let time = self.seconds.map(|seconds| Duration::from_secs(seconds.into()));
        for (effort, table_bytes, solver) in solvers {
            let figures = pool.install(|| match &given {
                Some(given) => measure(&solver, &mut until(time, given.iter().cloned())),
                None => {
                    let random = (0..).map(|seed: u64| puzzle.random(seed.into()));
                    measure(&solver, &mut until(time.or(Some(USUAL_TIME)), random))
                }
            })?;
            let row = conditions.row(effort, table_bytes, figures);
            print(&if self.json { row.json() } else { row.line() })?;
        }
        Ok(Status::Answered)
    }

    /// All of a file's positions. Means that left out a refused one would not be comparable.
    fn read(&self, puzzle: &mut Puzzle, file: &Path) -> Result<Vec<Position>> {
        let mut input = Input::open(None, Some(file))?;
        input.column.clone_from(&self.column.name);
        let (origin, mut reader) = (input.origin.clone(), input.entries(puzzle));
        let entries = std::iter::from_fn(|| reader.next_entry()).collect::<Result<Vec<_>>>()?;
        if entries.is_empty() {
            return Err(origin
                .locate(1, InputError::new("there is no position to measure"))
                .into());
        }
        entries.iter().for_each(|entry| puzzle.detect(&entry.text));
        let mut positions = Vec::new();
        for entry in &entries {
            let position = puzzle.position(&entry.text);
            positions.push(position.map_err(|error| origin.locate_in(entry, error))?);
        }
        Ok(positions)
    }
}

/// The items that are asked for within a time of the first, but no fewer than the current pool needs.
fn until<T>(time: Option<Duration>, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let (fewest, mut began) = (FEWEST_POSITIONS * rayon::current_num_threads(), None);
    items.enumerate().map_while(move |(taken, item)| {
        let elapsed = began.get_or_insert_with(Instant::now).elapsed();
        (taken < fewest || time.is_none_or(|time| elapsed < time)).then_some(item)
    })
}
