//! The `find` command: its flags, and its sheet.

mod cases;
mod journal;
mod listing;
mod rules;

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use journal::Journal;
use listing::Listing;
pub use rules::RuleFlags;
use serde_json::json;
use twistable::{
    Metric, Result,
    any::{Finder, Goal, Puzzle, Rules},
    find::Limits,
};

use super::solve::Source;
use crate::{
    choices::Subject,
    flags::{self, Globals, Threads},
    input::Input,
    interrupt,
    output::{Output, files::has_extension, remark},
    status::Status,
};

/// A search that is over sooner does not show its depth.
const DEPTH_AFTER: Duration = Duration::from_millis(200);

/// Find every short algorithm for a case, or for a whole set, in the moves that you choose.
#[derive(clap::Args)]
#[command(
    mut_arg("set", |set| set.conflicts_with_all(["position", "input"])),
    after_help = "\
Examples:
  twistable megaminx find \"R U2 R' U' R U' R'\" --moves R,U --slack 4
  twistable megaminx find --set epll --moves R,U,F --solutions 3 -o epll.html
  twistable cube find \"F2 L D' B R2 U\" --goal cross:any
  twistable cube find \"F2 L D' B R2 U\" --goal cross:white --then pair --then pair
  twistable cube find --set oll --moves R,U,F,r --cost F=2 -o oll.csv
  twistable 2x2x2 find \"R U2 R' U' R U' R'\" --moves R,U --auf --slack 2
  twistable fto find \"R U' BL D F'\" --goal CORNERS"
)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    rules: RuleFlags,
    /// What to minimise: turns of a face by any angle, or single steps
    #[arg(long, default_value = "turn", ignore_case = true, value_parser = flags::finder_metric())]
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
    /// Stop searching a case, or a whole set, after this long, as in 500ms or 2m
    #[arg(long, value_name = "TIME", value_parser = flags::duration)]
    time: Option<Duration>,
    /// Print the easiest to turn first: of each length, or with --slack of all; change efforts as in
    /// --ease=F=3,regrip=1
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
    /// Keep the cases that the same command has finished for that sheet, and search the set's others
    #[arg(long, requires = "output", requires = "set")]
    resume: bool,
}

impl Args {
    pub fn run(self, globals: &Globals, subject: &Subject) -> Result<Status> {
        let input = self.rules.set.is_none().then(|| self.source.open()).transpose()?;
        self.threads.apply()?;
        let mut puzzle = subject.open_to_search(input.as_ref())?;
        let rules = Rules { ease: self.ease.clone(), ..self.rules.read(&mut puzzle)? };
        let options = globals.options().metric(self.metric).cancel(interrupt::cancel());
        let finder = Finder::open(options, &puzzle, &rules)?;
        let set = self.rules.read_set(&puzzle, &rules)?;
        let goal_files = self.rules.goal.iter().chain(&self.rules.then).map(Path::new);
        let inputs = [input.as_ref().and_then(Input::file), subject.file()];
        let inputs = Vec::from_iter(inputs.into_iter().flatten().chain(goal_files));
        let mut listing = Listing::new(self.json, Output::open(self.output.as_deref(), &inputs)?);

        let (mut outcome, mut goal) = (Ok(()), finder.goal());
        let mut journal = None;
        if let Some(set) = &set {
            if let Some(sheet) = &self.output {
                journal = Some(Journal::open(sheet, self.question(subject, &puzzle), self.resume)?);
            }
            let limits = (self.limits(), self.time);
            outcome = cases::of_set((set, &finder), limits, journal.as_mut(), &mut listing);
            goal = Some(set.goal());
        } else if let Some(input) = input {
            outcome = cases::of_input(input, &finder, || self.limits(), &mut listing);
        }
        if listing.has_findings() {
            self.save_sheet(subject, &puzzle, goal, &listing, outcome.is_ok())?;
        }
        if let Some(journal) = journal {
            journal.close(outcome.is_ok());
        }
        outcome.and(listing.finish())
    }

    /// All that decides a set's algorithms, on one line.
    fn question(&self, subject: &Subject, puzzle: &Puzzle) -> String {
        let (RuleFlags { set, case, goal, cost, auf, .. }, choices) =
            (&self.rules, &subject.choices);
        let question = json!({
            "puzzle": puzzle.name(),
            "notation": puzzle.notation().map(|it| it.to_string()),
            "moves": [&choices.moves, &choices.faces],
            "set": [set, case],
            "goal": goal,
            "auf": auf,
            "costs": [Some(self.metric.to_string()), cost.clone(), self.ease.clone()],
            "limits": [self.slack, self.max_length, self.solutions],
        });
        question.to_string()
    }

    fn save_sheet(
        &self,
        subject: &Subject,
        puzzle: &Puzzle,
        goal: Option<&Goal>,
        listing: &Listing<'_>,
        is_finished: bool,
    ) -> Result<()> {
        let mut title =
            format!("{} {}", puzzle.name(), self.rules.set.as_deref().unwrap_or("algorithms"));
        if let Some(moves) = subject.choices.moves.as_ref().or(subject.choices.faces.as_ref()) {
            title += &format!(" in ⟨{moves}⟩");
        }
        if let Some(goal) =
            self.rules.goal.as_ref().filter(|goal| goal.len() <= cases::LONGEST_HEADING)
        {
            title += &format!(", to {goal}");
            title.extend(self.rules.then.iter().map(|next| format!(", then {next}")));
        }
        if !is_finished {
            title += " (unfinished)";
        }
        let sheet = if listing.output.is_table() {
            puzzle.algorithm_table(&listing.rows)
        } else {
            puzzle.algorithm_sheet(&title, goal, &listing.rows)?
        };
        let lacks = match &listing.unfinished[..] {
            [] => "the rest of the input was not searched".into(),
            names => format!("the search was stopped before it had finished {}", names.join(", ")),
        };
        listing.output.save(&sheet, (!is_finished).then_some(&lacks))
    }

    /// For a search that begins now.
    fn limits(&self) -> Limits {
        let mut limits = Limits::default()
            .given(self.slack, self.max_length, self.solutions.map(|count| count as usize))
            .ranked(self.output.is_some());
        if self.ease.is_some() {
            limits = limits.easiest_first();
        }
        if let Some(time) = self.time {
            limits = limits.time(time);
        }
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
