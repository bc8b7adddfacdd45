//! The `scramble` commands: an event's, a puzzle's and the board's.

use std::path::{Path, PathBuf};

use serde::Serialize;
use twistable::{
    Effort, Result, Seed,
    any::{Budget, Puzzle, Query, Solution, Solver, Subset},
    batch::{self, Company},
    board::Board,
    event::{Event, Scheme, Scramble, Scrambler},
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
  twistable 4x4x4 scramble --set CENTERS
  twistable pyraminx scramble -n 5 --json")]
pub struct Args {
    #[command(flatten)]
    draws: Draws,
    /// More effort gives shorter scrambles of the same positions
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    /// Draw from a set, for training: all that these algorithms make, with commas between them, or all
    /// that is at a goal. The cube and the megaminx also have pll, epll, cpll, oll, eoll and ocll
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

/// Print scrambles for one of the WCA's events, by its regulations.
///
/// They are for timers and for practice: a competition may use only the WCA's own program.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable scramble 333
  twistable scramble 444bf -n 5 -o sheet.html
  twistable scramble minx --random-state
  twistable scramble skewb --seed 7 --json")]
pub struct EventArgs {
    #[arg(help = format!("One of {}", Vec::from_iter(Event::names()).join(", ")))]
    event: String,
    #[command(flatten)]
    draws: Draws,
    /// Draw a uniformly random position, even where the official scramble is of random moves
    #[arg(long)]
    random_state: bool,
    /// More effort gives shorter scrambles of the same positions [default: what suits a timer]
    #[arg(long, ignore_case = true, value_parser = flags::effort())]
    effort: Option<Effort>,
    /// The nets' colours: one for each face, or some by name, as in U=yellow,D=#ffffff [default: the
    /// WCA's]
    #[arg(long, value_name = "COLOURS")]
    scheme: Option<String>,
    /// Print one JSON object for each scramble, with its position, its seed and its net as SVG
    #[arg(long)]
    json: bool,
    /// Also write a page to print, with each scramble in rows beside its net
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
        let read_set = |text| Subset::new(text, self.case.as_deref(), &puzzle);
        let set = self.set.as_deref().map(read_set).transpose()?;
        let output = Output::open(self.output.as_deref(), subject.file().as_slice())?;
        if self.draws.count == 0 {
            return Ok(Status::Answered);
        }
        self.threads.apply()?;
        let options = globals.options().effort(self.effort).cancel(interrupt::cancel());
        let solver = Solver::open(options, &puzzle)?;
        if self.draws.count > 1 {
            solver.warm_up();
        }

        let alone = Query::new(&puzzle, Budget::default());
        let in_batch = alone.clone().parallel(false);
        let draw = |seed, company| {
            let (case, moves) = if let Some(set) = &set {
                let scramble = set.scramble(&solver, seed)?;
                (Some(scramble.case).filter(|name| !name.is_empty()), scramble.moves)
            } else {
                let query = if company == Company::Alone { &alone } else { &in_batch };
                (None, solver.scramble(seed, query)?)
            };
            Ok((self.line(&puzzle, &moves, case), moves))
        };
        self.draws
            .print(puzzle.name(), output, draw, |title, all| puzzle.scramble_sheet(title, all))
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

impl EventArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let mut event = self.event.parse::<Event>()?.random_state(self.random_state);
        if let Some(effort) = self.effort {
            event = event.effort(effort);
        }
        let scheme = Scheme::new(event, self.scheme.as_deref().unwrap_or_default())?;
        let output = Output::open(self.output.as_deref(), &[])?;
        if self.draws.count == 0 {
            return Ok(Status::Answered);
        }
        self.threads.apply()?;
        let alone = Scrambler::open(globals.options().cancel(interrupt::cancel()), event)?;
        let in_batch = alone.clone().parallel(false);
        let draw = |seed, company| {
            let scrambler = if company == Company::Alone { &alone } else { &in_batch };
            let scramble = scrambler.scramble(seed)?;
            Ok((self.line(&scramble, &scheme)?, scramble))
        };
        self.draws.print(event.name(), output, draw, |title, all| scheme.sheet(title, all))
    }

    fn line(&self, scramble: &Scramble, scheme: &Scheme) -> Result<String> {
        if !self.json {
            return Ok(scramble.to_string());
        }
        let mut object = serde_json::json!(scramble);
        object["svg"] = scheme.svg(&scramble.to_string())?.into();
        Ok(object.to_string())
    }
}

impl Draws {
    /// Prints the line that `draw` gives for each seed, and saves the `sheet` of the scrambles if one is wanted.
    fn print<S: Send>(
        &self,
        name: &str,
        mut output: Output<'_>,
        draw: impl Fn(Seed, Company) -> Result<(String, S)> + Sync,
        sheet: impl FnOnce(&str, &[S]) -> Result<String>,
    ) -> Result<Status> {
        let (count, seed, has_sheet) = (self.count, self.first_seed(), output.has_sheet());
        let add = |seed, company, (lines, for_sheet): &mut (String, Vec<S>)| {
            interrupt::check()?;
            let (line, scramble) = draw(seed, company)?;
            // A search that was cut short has other moves than the seed will give again.
            interrupt::check()?;
            lines.extend([&line, "\n"]);
            for_sheet.extend(has_sheet.then_some(scramble));
            Ok(())
        };
        let mut scrambles = Vec::new();
        let deliver = |(lines, for_sheet): &mut (String, Vec<S>)| {
            scrambles.append(for_sheet);
            output.print(lines.drain(..).as_str())
        };
        let outcome = batch::run(twistable::seeds(seed).take(count), add, deliver);

        if !scrambles.is_empty() {
            let mut title = format!("{name} scrambles, seed {seed}");
            let lacks = (scrambles.len() < count)
                .then(|| format!("it has the first {} of {count} scrambles", scrambles.len()));
            if let Some(lacks) = &lacks {
                title += &format!(" (unfinished: {lacks})");
            }
            output.save(&sheet(&title, &scrambles)?, lacks.as_deref())?;
        }
        outcome.and(output.finish())?;
        Ok(Status::Answered)
    }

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
