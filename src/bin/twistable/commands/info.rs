//! The `info` and `depths` commands, which count a puzzle's parts and positions.

use std::fmt::Write;

use serde_json::{Value, json};
use twistable::{
    Metric, Result,
    any::Puzzle,
    puzzle::{Definition, Plan},
    table::Size,
};

use crate::{
    choices::Subject,
    flags::{self, Globals, Threads},
    interrupt,
    output::print,
    status::Status,
};

/// Print the orbits, the moves, the exact number of positions, and the plan for solving.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable fto info
  twistable 4x4x4 info --table-size 100M --json
  twistable megaminx info --moves R,U")]
pub struct InfoArgs {
    #[command(flatten)]
    counting: Counting,
}

/// Print how many positions lie at each distance from solved, as `DEPTH COUNT`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable 2x2x2 depths --metric step
  twistable cube depths --moves R2,U2,F2")]
pub struct DepthsArgs {
    #[command(flatten)]
    counting: Counting,
}

#[derive(clap::Args)]
struct Counting {
    /// What to count: moves by any amount, or single steps
    #[arg(long, default_value = "turn", ignore_case = true, value_parser = flags::metric())]
    metric: Metric,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What `info` says in place of a derived plan.
const TUNED_PLAN: &str = "this puzzle's own, for these moves";

impl InfoArgs {
    pub fn run(self, globals: &Globals, subject: &Subject) -> Result<Status> {
        let Counting { metric, threads, json } = self.counting;
        threads.apply()?;
        let puzzle = subject.open_to_search(None)?;
        let (definition, options) = (puzzle.definition()?, globals.options().metric(metric));
        if !json {
            // The plan may take seconds, and the rest need not wait for it.
            print(&description(&puzzle, &definition))?;
        }
        let is_tuned = puzzle.is_built_in() && subject.choices.plan.is_none();
        let plan = (!is_tuned).then(|| puzzle.plan(options.clone())).transpose()?;
        let (text, bytes) = match &plan {
            Some(plan) => (plan.to_string(), plan.table_bytes()),
            None => (TUNED_PLAN.into(), puzzle.table_bytes(&options)?),
        };
        if json {
            let mut object = object(&puzzle, &definition);
            object["plan"] = text.into();
            object["subgroups"] = plan.as_ref().map(Plan::subgroups).unwrap_or_default().into();
            object["table_bytes"] = bytes.into();
            print(&format!("{object}\n"))?;
        } else {
            let lines = text.replace('\n', "\n  ");
            print(&format!("plan, with {} of tables:\n  {lines}\n", Size(bytes)))?;
        }
        Ok(Status::Answered)
    }
}

fn object(puzzle: &Puzzle, definition: &Definition) -> Value {
    let orbits = definition.orbits().into_iter().map(|orbit| {
        json!({
            "name": orbit.name,
            "pieces": orbit.pieces,
            "orientations": orbit.orientations,
            "kinds": orbit.kinds,
            "loose_twists": orbit.loose_twists,
        })
    });
    let moves = definition.moves().into_iter();
    json!({
        "name": puzzle.name(),
        "orbits": Vec::from_iter(orbits),
        "moves": Vec::from_iter(moves.map(|(name, order)| json!({ "name": name, "order": order }))),
        "other_moves": definition.other_moves(),
        "positions": definition.positions(),
    })
}

fn description(puzzle: &Puzzle, definition: &Definition) -> String {
    let mut text = format!("name: {}\n", puzzle.name());
    for orbit in definition.orbits() {
        let (name, pieces, orientations) = (&orbit.name, orbit.pieces, orbit.orientations);
        let [pieces_text, orientations] =
            [(pieces, "piece"), (orientations, "orientation")].map(|(count, noun)| match count {
                1 => format!("1 {noun}"),
                _ => format!("{count} {noun}s"),
            });
        let _ = write!(text, "orbit {name}: {pieces_text}, {orientations}");
        if orbit.kinds < pieces {
            let _ = write!(text, ", {} kinds", orbit.kinds);
        }
        if orbit.loose_twists > 0 {
            let _ = write!(text, ", {} with twists that do not all matter", orbit.loose_twists);
        }
        text += "\n";
    }
    let mut moves = definition.moves();
    moves.sort_by_key(|&(_, order)| order);
    for alike in moves.chunk_by(|a, b| a.1 == b.1) {
        let names = Vec::from_iter(alike.iter().map(|(name, _)| &**name));
        let _ = writeln!(text, "moves of order {}: {}", alike[0].1, names.join(" "));
    }
    let others = definition.other_moves();
    if !others.is_empty() {
        let _ = writeln!(text, "read, but not searched: {}", others.join(" "));
    }
    let unknown = "unknown: it is too hard to prove";
    text + &format!("positions: {}\n", definition.positions().as_deref().unwrap_or(unknown))
}

impl DepthsArgs {
    pub fn run(self, globals: &Globals, subject: &Subject) -> Result<Status> {
        let Counting { metric, threads, json } = self.counting;
        threads.apply()?;
        let definition = subject.open_to_search(None)?.definition()?;
        let depths =
            definition.depths(&globals.options().metric(metric).cancel(interrupt::cancel()))?;
        if json {
            print(&format!("{}\n", json!({ "depths": depths })))?;
        } else {
            let lines =
                depths.iter().enumerate().map(|(depth, count)| format!("{depth} {count}\n"));
            print(&String::from_iter(lines))?;
        }
        Ok(Status::Answered)
    }
}
