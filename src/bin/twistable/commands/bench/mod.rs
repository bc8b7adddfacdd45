//! The `bench` command: this machine's curve of length against time.

mod machine;
mod measure;
mod report;
mod subject;

use std::{
    marker::PhantomData,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use machine::Machine;
use measure::measure;
use report::Conditions;
use subject::{BuiltIn, Subject};
use twistable::{
    Effort, Metric, Puzzle, Result, cube::Cube, megaminx::Megaminx, notation::InputError,
    puzzle::Definition,
};

use crate::{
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
    /// megaminx, cube, or a name or file that `twistable puzzle` takes
    #[arg(default_value = Megaminx::NAME)]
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
}

impl Args {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        match self.puzzle.to_str().map(str::to_lowercase).as_deref() {
            Some(Megaminx::NAME) => self.run_on(globals, &BuiltIn::<Megaminx>(PhantomData)),
            Some(Cube::NAME) => self.run_on(globals, &BuiltIn::<Cube>(PhantomData)),
            _ => self.run_on(globals, &Definition::open(&self.puzzle)?),
        }
    }

    fn run_on(&self, globals: &Globals, subject: &impl Subject) -> Result<Status> {
        let given = self.input.as_deref().map(|file| self.read(subject, file)).transpose()?;
        // Any tables are built before the first row, so that their progress bar does not split them.
        let mut solvers = Vec::new();
        for &effort in if self.effort.is_empty() { Effort::ALL } else { &self.effort } {
            let options = globals.options().effort(effort).metric(self.metric);
            solvers.push((effort, subject.open(options)?));
        }
        let pool = flags::pool(self.threads, rayon::ThreadPoolBuilder::build)?;
        let conditions = Conditions {
            puzzle: subject.name().into(),
            metric: self.metric.name(),
            threads: pool.current_num_threads(),
            input: self.input.as_ref().map(|file| file.display().to_string()),
            machine: Machine::this(),
        };
        if !self.json {
            print(&conditions.heading())?;
        }
        let time = self.seconds.map(|seconds| Duration::from_secs(seconds.into()));
        for (effort, (solver, table_bytes)) in solvers {
            let figures = pool.install(|| match &given {
                Some(given) => measure(subject, &solver, &mut until(time, given.iter().cloned())),
                None => {
                    let random = (0..).map(|seed| subject.random(seed));
                    measure(subject, &solver, &mut until(time.or(Some(USUAL_TIME)), random))
                }
            })?;
            let row = conditions.row(effort, table_bytes, figures);
            print(&if self.json { row.json() } else { row.line() })?;
        }
        Ok(Status::Answered)
    }

    /// All of a file's positions. Means that left out a refused one would not be comparable.
    fn read<S: Subject>(&self, subject: &S, file: &Path) -> Result<Vec<S::Position>> {
        let mut input = Input::open(None, Some(file))?;
        input.column.clone_from(&self.column.name);
        let (origin, mut reader) = (input.origin.clone(), subject.entries(input));
        let entries = std::iter::from_fn(|| reader.next_entry()).collect::<Result<Vec<_>>>()?;
        if entries.is_empty() {
            return Err(origin
                .locate(1, InputError::new("there is no position to measure"))
                .into());
        }
        let (read, mut positions) = (subject.reader(&entries), Vec::new());
        for entry in &entries {
            positions.push(read(&entry.text).map_err(|error| origin.locate_in(entry, error))?);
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
