//! `solve` and `shorten` for a puzzle from a definition.

use std::path::Path;

use twistable::{
    Error, Options, Result,
    batch::{self, Source as _},
    notation::{Entry, InputError},
    puzzle::{Definition, Plan, Query, Solution, Solver},
};

use super::{Source, budget::Budget};
use crate::{
    flags::Globals,
    input::Origin,
    interrupt,
    output::{Answer, Answers, Destination, Kept, Printer, Row, SEPARATOR, Style, note},
    status::Status,
};

#[derive(clap::Args)]
pub struct Chain {
    /// Phases that end at these subgroups, as in "U,D,R,L,F2,B2; U,D,R2,L2,F2,B2" [default: derived]
    #[arg(long, value_name = "SUBGROUPS")]
    pub plan: Option<String>,
}

impl Chain {
    pub fn plan(&self, options: Options, definition: &Definition) -> Result<Plan> {
        match &self.plan {
            Some(subgroups) => Plan::with_subgroups(options, definition, subgroups),
            None => Plan::new(options, definition),
        }
    }
}

#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    chain: Chain,
    /// Print one JSON object for each line
    #[arg(long)]
    json: bool,
}

/// Solve scrambles or patterns: one line out for each position in.
#[derive(clap::Args)]
#[command(
    mut_arg("position", |argument| {
        argument.help("A scramble, a KPattern's JSON, or a .txt, .json or .scr file [default: standard input]")
    }),
    after_help = "\
Examples:
  twistable puzzle 2x2x2 solve \"R U2 F' R\"
  twistable puzzle fto solve -i scrambles.txt --effort best --json
  twistable puzzle 3x3x3.tws solve superflip.scr --plan U,D,R2,L2,F2,B2"
)]
pub struct SolveArgs {
    #[command(flatten)]
    common: Common,
    /// Print up to N distinct solutions, shortest first, separated by ` | `
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    solutions: Option<u16>,
}

/// Shorten sequences of moves: one line out, with the same effect on every piece, for each line in.
#[derive(clap::Args)]
#[command(
    mut_arg("position", |argument| {
        argument.value_name("MOVES").help("Moves, or a .txt file of them [default: standard input]")
    }),
    after_help = "\
Examples:
  twistable puzzle skewb shorten \"(R U R' U')5\""
)]
pub struct ShortenArgs {
    #[command(flatten)]
    common: Common,
}

impl SolveArgs {
    pub fn run(self, globals: &Globals, definition: Definition, file: &Path) -> Result<Status> {
        self.common.run(globals, definition, file, Work::Solve(self.solutions))
    }
}

impl ShortenArgs {
    pub fn run(self, globals: &Globals, definition: &Definition, file: &Path) -> Result<Status> {
        self.common.run(globals, definition.distinguished(), file, Work::Shorten)
    }
}

#[derive(Clone, Copy)]
enum Work {
    /// With how many solutions, if several were asked for.
    Solve(Option<u16>),
    Shorten,
}

impl Common {
    fn run(
        self,
        globals: &Globals,
        definition: Definition,
        file: &Path,
        work: Work,
    ) -> Result<Status> {
        let Budget { effort, time, metric, max_length, memory, ref threads, .. } = self.budget;
        threads.apply()?;
        let count = if let Work::Solve(count) = work { count } else { None };
        let query = Query::default().solutions(count.unwrap_or(1).into());
        let query = max_length
            .into_iter()
            .fold(time.into_iter().fold(query, Query::time), Query::max_length);
        let query = memory.into_iter().fold(query, |query, size| query.memory(size.0));
        let style = Style { json: self.json, lists: count.is_some(), ..Style::default() };
        let input = self.source.open()?;
        let mut printer = Printer::open(&input, &[file], &self.destination, style)?;
        let (origin, is_resumable) = (input.origin.clone(), printer.is_resumable());
        let mut entries = input.defined_entries();
        let job = Job { definition, work, query, origin, style, is_resumable };
        printer
            .begin(None, |row| entries.pull(true).map(|entry| job.keep(row, entry)).transpose())?;

        // Tables are not built for an input that has no position.
        let mut solver = None;
        while let Some(entry) = entries.peek() {
            if entry.as_ref().is_ok_and(|entry| job.check(entry).is_ok()) {
                let options = globals.options().effort(effort).metric(metric.unwrap_or_default());
                solver = Some(Solver::with_plan(
                    self.chain.plan(options.cancel(interrupt::cancel()), &job.definition)?,
                )?);
                break;
            }
            let mut answers = Answers::default();
            entries.pull(true).map(|entry| job.answer(None, entry, &mut answers)).transpose()?;
            printer.print(&mut answers)?;
        }
        if let Some(line) = entries.header() {
            note(job.origin.place(line), "skipped as a column header");
        }
        printer.start()?;
        let outcome = batch::run(
            entries,
            |entry, _, answers| job.answer(solver.as_ref(), entry, answers),
            |answers| printer.print(answers),
        );
        printer.finish(job.definition.name(), outcome)
    }
}

struct Job {
    definition: Definition,
    work: Work,
    query: Query,
    origin: Origin,
    style: Style,
    is_resumable: bool,
}

impl Job {
    /// Whether an entry can be read.
    fn check(&self, entry: &Entry) -> Result<(), InputError> {
        match self.work {
            Work::Solve(_) => self.definition.position(&entry.text).map(drop),
            Work::Shorten => self.definition.solution(&entry.text).map(drop),
        }
    }

    /// There is no solver only for entries that cannot be read.
    fn solutions(&self, solver: Option<&Solver>, entry: &Entry) -> Result<Vec<Solution>> {
        match (solver, self.work) {
            (None, _) => Ok(self.check(entry).map(|()| Vec::new())?),
            (Some(solver), Work::Solve(_)) => {
                solver.solve_with(&self.definition.position(&entry.text)?, &self.query)
            }
            (Some(solver), Work::Shorten) => {
                Ok(vec![solver.shorten(&self.definition.solution(&entry.text)?, &self.query)?])
            }
        }
    }

    fn answer(
        &self,
        solver: Option<&Solver>,
        entry: Result<Entry>,
        answers: &mut Answers,
    ) -> Result<()> {
        interrupt::check()?;
        let entry = match entry {
            Err(Error::Input(error)) => {
                answers.refuse(self.style, error.line().unwrap_or(1), None, &error);
                return Ok(());
            }
            entry => entry?,
        };
        answers.count_input(&entry.text);
        let clock = self.style.clock();
        let refusal = match self.solutions(solver, &entry) {
            // `--resume` would take a row that Ctrl-C cut short for a finished one.
            Ok(_) if self.is_resumable && interrupt::check().is_err() => {
                return Err(Error::Cancelled);
            }
            Ok(solutions) => {
                answers.add(self.style, &Answer::of_defined(entry.line, &solutions), clock);
                return Ok(());
            }
            Err(Error::Input(error)) => error,
            Err(Error::Unsolved(why)) => InputError::new(why.to_string()),
            Err(error) => return Err(error),
        };
        answers.refuse(self.style, entry.line, None, &self.origin.locate_in(&entry, refusal));
        Ok(())
    }

    /// Compares an earlier run's row with its entry.
    fn keep(&self, row: &Row, entry: Result<Entry>) -> Result<Kept> {
        let (line, input_bytes, position) = match entry {
            Ok(entry) => (entry.line, entry.text.len(), self.definition.position(&entry.text).ok()),
            Err(Error::Input(error)) => (error.line().unwrap_or(1), 0, None),
            Err(error) => return Err(error),
        };
        let is_right = |text: &str| match (&position, self.definition.solution(text), self.work) {
            (Some(position), Ok(moves), Work::Solve(_)) => position.after(&moves).is_solved(),
            (Some(position), Ok(moves), Work::Shorten) => {
                *position == self.definition.solved().after(&moves)
            }
            _ => false,
        };
        let is_answered = row.holds(|answer| answer.split(SEPARATOR).all(is_right));
        let is_refused =
            if position.is_some() { row.may_be_unsolved() } else { row.may_be_refusal() };
        Ok(Kept {
            line,
            fits: (is_answered || is_refused) && row.is_for(line, None),
            is_answered,
            input_bytes,
        })
    }
}
