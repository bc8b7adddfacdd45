//! The `scramble` command: draw a position, solve it, and print the solution backwards.

use std::path::{Path, PathBuf};

use serde::Serialize;
use twistable::{
    Effort, Result, Seed,
    any::{Budget, Puzzle, Query, Rules, Set, Solution, Solver},
    batch::{self, Company},
    board::Board,
};

use crate::{
    choices::Subject,
    flags::{self, Globals, Threads},
    interrupt,
    output::{Output, files, print},
    status::Status,
};

/// Which positions to draw.
#[derive(clap::Args)]
struct Draws {
    /// How many to print
    #[arg(short = 'n', long, default_value_t = 1)]
    count: usize,
    /// The same seed gives the same positions: a number, or 64 hexadecimal digits [default: 256
    /// bits from the system]
    #[arg(long, value_name = "S")]
    seed: Option<Seed>,
}

/// Print scrambles of positions that are uniformly random among all that the moves can make.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx scramble -n 5 -o sheet.html
  twistable megaminx scramble -n 1000 --seed 7 --effort instant > scrambles.txt
  twistable cube scramble --faces URFDL
  twistable cube scramble --set pll --case T
  twistable pyraminx scramble -n 5 --json")]
pub struct Args {
    #[command(flatten)]
    draws: Draws,
    /// More effort gives shorter scrambles of the same positions
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    /// Draw from a set, for training: pll, epll, cpll, oll, eoll, ocll, or the cases that these
    /// algorithms make, with commas between them
    #[arg(long, value_name = "NAME")]
    set: Option<String>,
    /// Only this case of the set, as in T or 27
    #[arg(long, value_name = "NAME", requires = "set")]
    case: Option<String>,
    /// Print one JSON object for each scramble, with its length, its position and its case
    #[arg(long)]
    json: bool,
    /// Also write a page to print, with each scramble in rows beside a picture
    #[arg(short, long, value_name = "SHEET.html", value_parser = sheet)]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

/// Print uniformly random boards.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable board scramble
  twistable board scramble -n 5 --seed 7")]
pub struct BoardArgs {
    #[command(flatten)]
    draws: Draws,
}

#[derive(Serialize)]
struct Json {
    scramble: String,
    turns: u32,
    steps: u32,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
}

/// Some scrambles' lines, and their moves if a sheet will need them.
type Drawn = (String, Vec<Solution>);

impl BoardArgs {
    pub fn run(self) -> Result<Status> {
        let add = |seed, _, lines: &mut String| {
            lines.extend([&Board::random(seed).to_string(), "\n"]);
            Ok(())
        };
        let seeds = twistable::seeds(self.draws.first_seed()).take(self.draws.count);
        batch::run(seeds, add, |lines| print(lines.drain(..).as_str()))?;
        Ok(Status::Answered)
    }
}

impl Args {
    pub fn run(self, globals: &Globals, subject: &Subject) -> Result<Status> {
        let puzzle = subject.open_to_search(None)?;
        let read_set = |text| Set::new(text, self.case.as_deref(), &puzzle, &Rules::default());
        let set = self.set.as_deref().map(read_set).transpose()?;
        let mut output = Output::open(self.output.as_deref(), subject.file().as_slice())?;
        let (count, seed) = (self.draws.count, self.draws.first_seed());
        if count == 0 {
            return Ok(Status::Answered);
        }
        self.threads.apply()?;
        let options = globals.options().effort(self.effort).cancel(interrupt::cancel());
        let solver = Solver::open(options, &puzzle)?;
        if count > 1 {
            solver.warm_up();
        }

        let alone = Query::new(&puzzle, Budget::default());
        let in_batch = alone.clone().parallel(false);
        let add = |seed, company, (lines, for_sheet): &mut Drawn| {
            interrupt::check()?;
            let (case, moves) = if let Some(set) = &set {
                let scramble = set.scramble(&solver, seed)?;
                (Some(scramble.case), scramble.moves)
            } else {
                let query = if company == Company::Alone { &alone } else { &in_batch };
                (None, solver.scramble(seed, query)?)
            };
            // A search that was cut short has other moves than the seed will give again.
            interrupt::check()?;
            lines.extend([&self.line(&puzzle, &moves, case), "\n"]);
            if self.output.is_some() {
                for_sheet.push(moves);
            }
            Ok(())
        };
        let mut scrambles = Vec::new();
        let deliver = |(lines, for_sheet): &mut Drawn| {
            scrambles.append(for_sheet);
            output.print(lines.drain(..).as_str())
        };
        let outcome = batch::run(twistable::seeds(seed).take(count), add, deliver);

        if !scrambles.is_empty() {
            let mut title = format!("{} scrambles, seed {seed}", puzzle.name());
            let lacks = (scrambles.len() < count)
                .then(|| format!("it has the first {} of {count} scrambles", scrambles.len()));
            if let Some(lacks) = &lacks {
                title += &format!(" (unfinished: {lacks})");
            }
            output.save(&puzzle.scramble_sheet(&title, &scrambles)?, lacks.as_deref())?;
        }
        outcome.and(output.finish())?;
        Ok(Status::Answered)
    }

    fn line(&self, puzzle: &Puzzle, moves: &Solution, case: Option<String>) -> String {
        let scramble = moves.to_string();
        if !self.json {
            return scramble;
        }
        let position = puzzle.solved().after(moves).to_string();
        let object = Json { scramble, turns: moves.turns(), steps: moves.steps(), position, case };
        serde_json::to_string(&object).expect("numbers and strings always serialise")
    }
}

impl Draws {
    fn first_seed(&self) -> Seed {
        self.seed.unwrap_or_else(Seed::from_system)
    }
}

fn sheet(name: &str) -> Result<PathBuf, &'static str> {
    if ["html", "htm"].iter().any(|known| files::has_extension(Path::new(name), known)) {
        Ok(name.into())
    } else {
        Err("a sheet's name must end in .html; to save plain lines, use `> FILE`")
    }
}
