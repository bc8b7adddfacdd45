//! The `find` command: its flags, and its sheet.

mod cases;
pub mod defined;
mod listing;
mod rules;

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use listing::Listing;
pub use rules::RuleFlags;
use twistable::{
    Metric, Puzzle, Result,
    find::{Finder, Limits},
    megaminx::{self, Notation},
    notation::Dialect,
    view::AlgorithmSheet,
};

use super::solve::{Source, preview};
use crate::{
    flags::{self, CubeReading, Globals, Threads},
    input::Input,
    interrupt,
    output::{
        files::{self, has_extension},
        overlap, remark,
    },
    status::Status,
};

/// A search that is over sooner does not show its depth.
const DEPTH_AFTER: Duration = Duration::from_millis(200);

/// What finding algorithms for either puzzle takes.
#[derive(clap::Args)]
#[command(mut_arg("set", |set| set.conflicts_with_all(["position", "input"])))]
struct Common {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    rules: RuleFlags,
    /// What to minimise: turns of a face by any angle, or single steps
    #[arg(long, default_value = "turn", ignore_case = true, value_parser = flags::metric())]
    metric: Metric,
    /// Print all that cost up to N more than the cheapest [default: only the cheapest]
    #[arg(long, value_name = "N")]
    slack: Option<u32>,
    /// Print all that cost up to N
    #[arg(long, value_name = "N")]
    max_length: Option<u32>,
    /// Print no more than N of those for each case
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    solutions: Option<u32>,
    /// Print the easiest to turn first, as sets and sheets do; change efforts as in --ease=F=3,regrip=1
    #[arg(long, value_name = "EFFORTS", num_args = 0..=1, default_missing_value = "")]
    ease: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object for each algorithm
    #[arg(long)]
    json: bool,
    /// Also write a sheet: a .html page with pictures, or a .csv table
    #[arg(short, long, value_name = "SHEET", value_parser = sheet)]
    output: Option<PathBuf>,
}

/// Find every short algorithm for a case, or for a whole set, in the moves that you choose.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx find \"R U2 R' U' R U' R'\" --moves R,U --slack 4
  twistable megaminx find \"R++ D-- R-- D++ U\" --goal star:U
  twistable megaminx find --set epll --moves R,U,F --solutions 3 -o epll.html")]
pub struct MegaminxArgs {
    #[command(flatten)]
    common: Common,
    /// The names of the faces, in and out [default: detected, else twizzle]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::notation())]
    notation: Option<Notation>,
}

/// Find every short algorithm for a case, or for a whole set, in the moves that you choose.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable cube find \"R U R' U' R' F R2 U' R' U' R U R' F'\" --moves R,U,F --auf
  twistable cube find \"F2 L D' B R2 U\" --goal cross:D
  twistable cube find --set oll --moves R,U,F,r --cost F=2 -o oll.csv")]
pub struct CubeArgs {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    reading: CubeReading,
}

impl MegaminxArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let (input, mut notation) = (self.common.input()?, self.notation);
        if let (Some(input), None) = (&input, notation) {
            notation = preview::notation(input)?;
        }
        let dialect = notation.into_iter().fold(megaminx::Dialect::default(), Dialect::notation);
        self.common.run(globals, input, dialect)
    }
}

impl CubeArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        self.common.run(globals, self.common.input()?, self.reading.dialect()?)
    }
}

impl Common {
    /// A set has none.
    fn input(&self) -> Result<Option<Input>> {
        self.rules.set.is_none().then(|| self.source.open()).transpose()
    }

    fn run<P: Puzzle>(
        &self,
        globals: &Globals,
        input: Option<Input>,
        dialect: Dialect<P>,
    ) -> Result<Status> {
        self.threads.apply()?;
        let dialect = self.rules.detect(dialect);
        let rules = self.rules.read(dialect)?.ease(self.ease.clone().unwrap_or_default());
        let options = globals.options().metric(self.metric).cancel(interrupt::cancel());
        let (finder, set) = (Finder::open(options, &rules)?, self.rules.read_set(&rules)?);
        self.check_output(input.as_ref())?;

        let mut listing = Listing::new(self.json, self.output.is_some());
        let (outcome, goal) = match (input, &set) {
            (_, Some(set)) => {
                listing.has_headings = set.cases().len() > 1;
                let outcome =
                    finder.find_set(set, &self.limits())?.try_for_each(|row| listing.row(row?));
                set.sort(&mut listing.rows);
                (outcome, set.goal().clone())
            }
            (input, None) => {
                let each = |input| self.each_case(input, dialect, &finder, &mut listing);
                (input.map_or(Ok(()), each), self.rules.goal(dialect)?.unwrap_or_default())
            }
        };
        // What Ctrl-C cut short is still worth a sheet.
        if let Some(path) = self.output.as_ref().filter(|_| !listing.rows.is_empty()) {
            let title = self.rules.title(P::NAME);
            let sheet = AlgorithmSheet { title: &title, goal: &goal, rows: &listing.rows };
            files::save(
                path,
                &if has_extension(path, "csv") { sheet.csv() } else { sheet.html() },
            )?;
        }
        outcome.map(|()| listing.status)
    }

    fn check_output(&self, input: Option<&Input>) -> Result<()> {
        if let Some(input) = input.filter(|input| input.argument().is_none()) {
            let path = input.origin.path.as_deref().unwrap_or(Path::new("-"));
            overlap::refuse(&[path], self.output.as_deref())?;
        }
        self.output.as_deref().map(files::check_writable).transpose()?;
        Ok(())
    }

    /// For a search that begins now.
    fn limits(&self) -> Limits {
        let mut limits = Limits::default().ranked(self.ease.is_some() || self.output.is_some());
        limits = self.slack.into_iter().fold(limits, Limits::slack);
        limits = self.max_length.into_iter().fold(limits, Limits::max_length);
        limits =
            self.solutions.map(|count| count as usize).into_iter().fold(limits, Limits::solutions);
        let began = Instant::now();
        limits.on_depth(move |depth| {
            if began.elapsed() > DEPTH_AFTER && io::stderr().is_terminal() {
                remark(format_args!(
                    "note: searching depth {depth}, after {:.1?}",
                    began.elapsed()
                ));
            }
        })
    }
}

fn sheet(name: &str) -> Result<PathBuf, &'static str> {
    let is_known = ["html", "htm", "csv"].iter().any(|known| has_extension(Path::new(name), known));
    if is_known { Ok(name.into()) } else { Err("a sheet's name must end in .html or .csv") }
}
