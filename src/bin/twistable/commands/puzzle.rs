//! The `puzzle` command: any puzzle, from its definition.

use std::{fmt::Write, path::PathBuf};

use clap::Subcommand;
use twistable::{
    Effort, Metric, Result,
    batch::{self, Company},
    puzzle::{Definition, Query, Solver},
    table::Size,
};

use super::{find, scramble, solve, solve::defined::Chain};
use crate::{
    flags::{self, Globals, Threads},
    interrupt,
    output::print,
    status::Status,
};

/// Count, scramble or solve any puzzle, from its definition.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable puzzle skewb scramble -n 5 | twistable puzzle skewb solve
  twistable puzzle kilominx depths --moves R,U
  twistable puzzle my-puzzle.tws info")]
pub struct Args {
    /// A .tws file, KPuzzle JSON, or one of 2x2x2, pyraminx, skewb, kilominx, fto and 4x4x4
    #[arg(value_name = "FILE|NAME")]
    definition: PathBuf,
    /// The only moves that answers may use: names, as in R,U,F, or single moves, as in U,D,R2,L2
    #[arg(long, global = true, value_name = "LIST")]
    moves: Option<String>,
    /// Where the solved pattern is out of reach, accept any rotation of it, as the named puzzles do
    #[arg(long, global = true)]
    any_orientation: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Info(InfoArgs),
    Depths(DepthsArgs),
    Scramble(ScrambleArgs),
    Solve(solve::defined::SolveArgs),
    Shorten(solve::defined::ShortenArgs),
    Find(find::defined::Args),
}

/// Print the orbits, the moves, the exact number of positions, and the plan for solving.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable puzzle fto info
  twistable puzzle 4x4x4 info --table-size 100M --json")]
struct InfoArgs {
    #[command(flatten)]
    counting: DepthsArgs,
    #[command(flatten)]
    chain: Chain,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Print how many positions lie at each distance from solved, as `DEPTH COUNT`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable puzzle 2x2x2 depths --metric step
  twistable puzzle pyraminx depths --moves U,L,R,B")]
struct DepthsArgs {
    /// What to count: moves by any amount, or single steps
    #[arg(long, default_value = "turn", ignore_case = true, value_parser = flags::metric())]
    metric: Metric,
    #[command(flatten)]
    threads: Threads,
}

/// Print scrambles of uniformly random positions.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable puzzle pyraminx scramble -n 5 --seed 7")]
struct ScrambleArgs {
    #[command(flatten)]
    draws: scramble::Draws,
    /// More effort gives shorter scrambles of the same positions
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    #[command(flatten)]
    chain: Chain,
    /// Print one JSON object for each scramble, with its length and its position as a KPattern
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let mut definition = Definition::open(&self.definition)?;
        if let Some(moves) = &self.moves {
            definition = definition.with_moves(moves)?;
        }
        if self.any_orientation {
            definition = definition.any_orientation()?;
        }
        match self.command {
            Command::Info(args) => args.run(globals, &definition),
            Command::Depths(args) => args.run(globals, &definition),
            Command::Scramble(args) => args.run(globals, &definition),
            Command::Solve(args) => args.run(globals, &definition, &self.definition),
            Command::Shorten(args) => args.run(globals, &definition, &self.definition),
            Command::Find(args) => args.run(globals, &definition),
        }
    }
}

impl InfoArgs {
    fn run(self, globals: &Globals, definition: &Definition) -> Result<Status> {
        self.counting.threads.apply()?;
        let options = globals.options().metric(self.counting.metric);
        let (name, orbits, moves) = (definition.name(), definition.orbits(), definition.moves());
        let (others, positions) = (definition.other_moves(), definition.positions());
        if self.json {
            let plan = self.chain.plan(options, definition)?;
            let orbits = orbits.iter().map(|orbit| {
                serde_json::json!({
                    "name": orbit.name,
                    "pieces": orbit.pieces,
                    "orientations": orbit.orientations,
                    "kinds": orbit.kinds,
                    "loose_twists": orbit.loose_twists,
                })
            });
            let moves = moves
                .iter()
                .map(|(name, order)| serde_json::json!({ "name": name, "order": order }));
            let object = serde_json::json!({
                "name": name,
                "orbits": Vec::from_iter(orbits),
                "moves": Vec::from_iter(moves),
                "other_moves": others,
                "positions": positions,
                "plan": plan.to_string(),
                "subgroups": plan.subgroups(),
                "table_bytes": plan.table_bytes(),
            });
            return print(&format!("{object}\n")).map(|()| Status::Answered);
        }

        let mut text = format!("name: {name}\n");
        for orbit in orbits {
            let _ = write!(
                text,
                "orbit {}: {} pieces, {} orientations",
                orbit.name, orbit.pieces, orbit.orientations
            );
            if orbit.kinds < orbit.pieces {
                let _ = write!(text, ", {} kinds", orbit.kinds);
            }
            if orbit.loose_twists > 0 {
                let _ = write!(text, ", {} with twists that do not all matter", orbit.loose_twists);
            }
            text += "\n";
        }
        let mut orders = Vec::from_iter(moves.iter().map(|(_, order)| order));
        orders.sort_unstable();
        orders.dedup();
        for order in orders {
            let names = moves.iter().filter(|(_, own)| own == order).map(|(name, _)| &**name);
            let _ = writeln!(text, "moves of order {order}: {}", Vec::from_iter(names).join(" "));
        }
        if !others.is_empty() {
            let _ = writeln!(text, "read, but not searched: {}", others.join(" "));
        }
        let positions =
            positions.unwrap_or("unknown: identical pieces match in too many ways to try".into());
        // The plan may take seconds, and the rest need not wait for it.
        print(&format!("{text}positions: {positions}\n"))?;
        let plan = self.chain.plan(options, definition)?;
        let lines = plan.to_string().replace('\n', "\n  ");
        print(&format!("plan, with {} of tables:\n  {lines}\n", Size(plan.table_bytes())))?;
        Ok(Status::Answered)
    }
}

impl DepthsArgs {
    fn run(self, globals: &Globals, definition: &Definition) -> Result<Status> {
        self.threads.apply()?;
        let depths = definition
            .depths(&globals.options().metric(self.metric).cancel(interrupt::cancel()))?;
        print(&String::from_iter(
            depths.iter().enumerate().map(|(depth, count)| format!("{depth} {count}\n")),
        ))?;
        Ok(Status::Answered)
    }
}

impl ScrambleArgs {
    fn run(self, globals: &Globals, definition: &Definition) -> Result<Status> {
        if self.draws.count == 0 {
            return Ok(Status::Answered);
        }
        self.threads.apply()?;
        let options = globals.options().effort(self.effort).cancel(interrupt::cancel());
        let solver = Solver::with_plan(self.chain.plan(options, definition)?)?;
        let add = |seed, company, lines: &mut String| {
            interrupt::check()?;
            let query = Query::default().parallel(company == Company::Alone);
            let moves = solver.scramble_with(seed, &query)?;
            let mut line = moves.to_string();
            if self.json {
                let (turns, steps, position) =
                    (moves.turns(), moves.steps(), definition.solved().after(&moves).to_string());
                let object = scramble::Json { scramble: line, turns, steps, position, case: None };
                line =
                    serde_json::to_string(&object).expect("numbers and strings always serialise");
            }
            lines.extend([&line, "\n"]);
            Ok(())
        };
        let seeds = twistable::seeds(self.draws.first_seed()).take(self.draws.count);
        batch::run(seeds, add, |lines| print(lines.drain(..).as_str()))?;
        Ok(Status::Answered)
    }
}
