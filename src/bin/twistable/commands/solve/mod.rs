//! The `solve` command: its flags.

mod advice;
mod board;
mod budget;
pub mod defined;
mod earlier;
mod layout;
pub mod preview;
mod questions;
pub mod shorten;
mod solving;
mod source;
pub mod stickers;
mod stream;

use std::path::{Path, PathBuf};

use advice::Advice;
pub use board::BoardArgs;
use budget::Budget;
use earlier::Earlier;
use layout::Layout;
use solving::Solving;
use source::Ends;
pub use source::Source;
use twistable::{
    Effort, Error, Metric, Options, Puzzle, Query, Result,
    megaminx::{Megaminx, Notation},
    notation::Dialect,
};

use crate::{
    flags::{self, CubeReading, Globals, Reading},
    input::{Input, OnePosition},
    output::{Printer, Style, note},
    status::Status,
};

/// What solving either puzzle takes.
#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    budget: Budget,
    /// Solve to this pattern instead of the solved puzzle; a sticker that is ? does not matter
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, value_parser = flags::position)]
    to: Option<String>,
    /// Print up to N distinct solutions, shortest first, separated by ` | `
    #[arg(long, value_name = "N", value_parser = solution_count)]
    solutions: Option<Count>,
    /// Start from the answers in FILE, an earlier output for the same input, and print none longer
    #[arg(long, value_name = "FILE")]
    improve: Option<PathBuf>,
    /// Write a 3D player of the solves, and open it in a browser
    #[arg(long)]
    show: bool,
    #[arg(skip)]
    is_optimal: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Count {
    UpTo(u16),
    AllOptimal,
}

fn solution_count(text: &str) -> Result<Count, &'static str> {
    match text.parse() {
        Ok(count @ 1..) => Ok(Count::UpTo(count)),
        _ if text.eq_ignore_ascii_case("all") => Ok(Count::AllOptimal),
        _ => Err("expected a number in 1..=65535, or `all` with the cube's --optimal"),
    }
}

/// Solve scrambles or sticker strings: one line out for each position in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx solve \"R++ D-- R++ D++ U' F2 BL\"
  twistable megaminx solve -i scrambles.txt --effort fast --json
  twistable megaminx solve megaminx01.in --time 2s --show
  twistable megaminx solve -i test.csv --format cayleypy -o answers.csv --resume")]
pub struct MegaminxArgs {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    reading: Reading,
    /// Read the CayleyPy competition's test.csv and write its answer file, counting steps
    #[arg(long, value_parser = ["cayleypy"], conflicts_with_all = ["colors", "solutions", "to"])]
    format: Option<String>,
    /// Turn only these faces, as in R,U,F; two faces are solved optimally
    #[arg(long)]
    faces: Option<String>,
}

/// Solve scrambles or facelet strings: one line out for each position in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable cube solve \"R U R' U' F2 D\"
  twistable cube solve DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD
  twistable cube solve -i cubes.txt --max-length 21 --json
  twistable cube solve \"B2 L U\" --faces URFDL --metric axial-step --time 100ms
  twistable cube solve \"R U R' U' R' F R2 U' R' U' R U R' F'\" --optimal --solutions all")]
#[command(mut_arg("metric", budget::with_axial_metrics))]
pub struct CubeArgs {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    reading: CubeReading,
    /// Turn only these faces, as in URFDL
    #[arg(long)]
    faces: Option<String>,
    /// Find a shortest solution, and prove it, which takes seconds for a random cube.
    /// `--solutions all` then prints every one
    #[arg(long, conflicts_with = "effort")]
    optimal: bool,
}

impl MegaminxArgs {
    pub fn run(mut self, globals: &Globals) -> Result<Status> {
        let (input, is_competition) = (self.common.ends.source.open()?, self.format.is_some());
        let mut dialect =
            competition_format(is_competition, &input, &mut self.reading, &mut self.common.budget)?;
        let Common { budget: Budget { effort, time, .. }, solutions, .. } = self.common;
        if effort == Effort::Instant
            && self.faces.is_none()
            && (time.is_some() || solutions > Some(Count::UpTo(1)))
        {
            note(
                "--effort instant",
                "it does not search, so --time and --solutions change nothing",
            );
        }
        let layout = if is_competition { Layout::COMPETITION } else { Layout::PLAIN };
        let mut options = globals.options();
        if let Some(faces) = &self.faces {
            dialect = dialect.detect(faces);
            options = options.faces(dialect.faces(faces)?);
        }
        self.common.run((options, self.faces.is_none()), input, layout, dialect)
    }
}

impl CubeArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let input = self.common.ends.source.open()?;
        let options = self.faces.iter().fold(globals.options(), Options::faces);
        let common = Common { is_optimal: self.optimal, ..self.common };
        common.run((options, self.faces.is_none()), input, Layout::PLAIN, self.reading.dialect()?)
    }
}

impl Common {
    fn run<P: Puzzle>(
        self,
        (options, turns_any_face): (Options, bool),
        input: Input,
        layout: Layout<P>,
        mut dialect: Dialect<P>,
    ) -> Result<Status> {
        let count = match self.solutions {
            None => 1,
            Some(Count::UpTo(count)) => count.into(),
            Some(Count::AllOptimal) if self.is_optimal => usize::MAX,
            Some(Count::AllOptimal) => {
                return Err(Error::Options("--solutions all needs `cube solve --optimal`".into()));
            }
        };
        // Plain rows say nothing of being optimal, so they need not wait for the tables to be checked.
        let mut query =
            Query::default().solutions(count).claims_optimal(self.ends.json || self.is_optimal);
        if let Some(target) = &self.to {
            let target = OnePosition::load::<P>(target, None)?;
            dialect = dialect.detect(target.text());
            query =
                match dialect.partial_goal(target.text()).map_err(|error| error.in_file("--to"))? {
                    Some(goal) => query.towards(goal),
                    None => query.to(target.read("--to", dialect)?),
                };
        }
        let search = self.budget.apply(options.optimal(self.is_optimal), query)?;
        let style = Style {
            json: self.ends.json,
            csv: layout.header.is_some(),
            lists: self.solutions.is_some(),
            show: self.show,
        };
        let other_inputs =
            Vec::from_iter(self.to.iter().map(Path::new).chain(self.improve.as_deref()));
        let earlier = match &self.improve {
            Some(path) => Earlier::open(path, layout.header.is_some())?,
            None => Earlier::default(),
        };
        let printer = Printer::open(&input, &other_inputs, &self.ends.destination, style)?;
        let Budget { metric, max_length, .. } = self.budget;
        let advice = (turns_any_face && self.to.is_none())
            .then(|| Advice::new(metric.unwrap_or_default(), max_length));
        stream::run(
            (input, earlier),
            (layout, dialect),
            printer,
            &Solving { search, style, advice },
        )
    }
}

/// A megaminx input's dialect. The competition's format has its own notation, and counts steps unless
/// another metric is chosen.
fn competition_format(
    is_chosen: bool,
    input: &Input,
    reading: &mut Reading,
    budget: &mut Budget,
) -> Result<Dialect<Megaminx>> {
    if is_chosen {
        if let Some(other) = reading.notation.replace(Notation::CayleyPy)
            && other != Notation::CayleyPy
        {
            return Err(Error::Options(format!(
                "--format cayleypy cannot be written in {other} notation"
            )));
        }
        budget.metric.get_or_insert(Metric::Step);
    } else if reading.notation.is_none() {
        reading.notation = preview::notation(input)?;
    }
    reading.dialect()
}
