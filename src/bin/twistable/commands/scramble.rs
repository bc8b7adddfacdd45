//! The `scramble` command: draw a position, solve it, and print the solution backwards.

use std::path::{Path, PathBuf};

use serde::Serialize;
use twistable::{
    Effort, Options, Position, Puzzle, Query, Result, Seed, Solution, Solver,
    batch::{self, Company},
    board::Board,
    cube,
    find::{Case, Rules, Set},
    megaminx::{self, Notation},
    notation::Dialect,
    view::ScrambleSheet,
};

use crate::{
    flags::{self, Globals, Threads},
    interrupt,
    output::{files, print},
    status::Status,
};

/// Which positions to draw.
#[derive(clap::Args)]
pub struct Draws {
    /// How many to print
    #[arg(short = 'n', long, default_value_t = 1)]
    pub count: usize,
    /// The same seed gives the same positions: a number, or 64 hexadecimal digits [default: 256
    /// bits from the system]
    #[arg(long, value_name = "S")]
    seed: Option<Seed>,
}

/// What scrambling either puzzle with faces takes.
#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    draws: Draws,
    /// More effort gives shorter scrambles of the same positions
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    /// Turn only these faces, as in R,U,F: the positions are uniform among all that they can make
    #[arg(long)]
    faces: Option<String>,
    /// Draw from a set, for training: pll, epll, cpll, oll, eoll, ocll, or the cases that these
    /// algorithms make, with commas between them
    #[arg(long, value_name = "NAME")]
    set: Option<String>,
    /// Only this case of the set, as in T or 27
    #[arg(long, value_name = "NAME", requires = "set")]
    case: Option<String>,
    /// Print one JSON object for each scramble, with its length, its position's stickers and its case
    #[arg(long)]
    json: bool,
    /// Also write a page to print, with each scramble in rows beside a picture
    #[arg(short, long, value_name = "SHEET.html", value_parser = sheet)]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

/// Print scrambles of uniformly random positions.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx scramble
  twistable megaminx scramble -n 5 -o sheet.html
  twistable megaminx scramble --set oll -n 5
  twistable megaminx scramble -n 1000 --seed 7 --effort instant > scrambles.txt")]
pub struct MegaminxArgs {
    #[command(flatten)]
    common: Common,
    /// The names of the faces
    #[arg(long, value_name = "NAME", default_value = "twizzle", ignore_case = true, value_parser = flags::notation())]
    notation: Notation,
}

/// Print scrambles of uniformly random positions.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable cube scramble
  twistable cube scramble -n 5 --seed 7 -o sheet.html
  twistable cube scramble --faces URFDL
  twistable cube scramble --set pll --case T")]
pub struct CubeArgs {
    #[command(flatten)]
    common: Common,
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
pub struct Json<'a> {
    pub scramble: String,
    pub turns: u32,
    pub steps: u32,
    pub position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<&'a str>,
}

/// Some scrambles' lines, and their moves if a sheet will need them.
type Drawn<P> = (String, Vec<Solution<P>>);

impl MegaminxArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let dialect = megaminx::Dialect::default().notation(self.notation);
        let mut options = globals.options();
        if let Some(faces) = &self.common.faces {
            options = options.faces(dialect.faces(faces)?);
        }
        self.common.run(options, dialect)
    }
}

impl CubeArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let mut options = globals.options();
        if let Some(faces) = &self.common.faces {
            options = options.faces(faces);
        }
        self.common.run(options, cube::Dialect::default())
    }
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

impl Common {
    fn run<P: Puzzle>(&self, options: Options, dialect: Dialect<P>) -> Result<Status> {
        let set = self.read_set(dialect)?;
        if let Some(file) = &self.output {
            files::check_writable(file)?;
        }
        if self.draws.count == 0 {
            return Ok(Status::Answered);
        }
        self.threads.apply()?;
        let solver = Solver::open(options.effort(self.effort).cancel(interrupt::cancel()))?;
        if self.draws.count > 1 {
            solver.warm_up();
        }

        let add = |seed, company, (lines, for_sheet): &mut Drawn<P>| {
            interrupt::check()?;
            let (case, moves) = if let Some(set) = &set {
                let scramble = set.scramble(&solver, seed)?;
                (Some(scramble.case), scramble.moves)
            } else {
                let query = Query::default().parallel(company == Company::Alone);
                (None, solver.scramble_with(seed, &query)?)
            };
            lines.extend([&self.line(dialect, &moves, case.as_ref()), "\n"]);
            if self.output.is_some() {
                for_sheet.push(moves);
            }
            Ok(())
        };
        let (seed, mut scrambles) = (self.draws.first_seed(), Vec::new());
        let deliver = |(lines, for_sheet): &mut Drawn<P>| {
            scrambles.append(for_sheet);
            print(lines.drain(..).as_str())
        };
        let outcome = batch::run(twistable::seeds(seed).take(self.draws.count), add, deliver);
        // What Ctrl-C cut short is still worth a sheet.
        if let Some(file) = self.output.as_ref().filter(|_| !scrambles.is_empty()) {
            let title = &format!("{} scrambles, seed {seed}", P::NAME);
            files::save(file, &ScrambleSheet { title, dialect, scrambles: &scrambles }.html())?;
        }
        outcome.map(|()| Status::Answered)
    }

    fn read_set<P: Puzzle>(&self, dialect: Dialect<P>) -> Result<Option<Set<P>>> {
        let Some(name) = &self.set else { return Ok(None) };
        let whole = Set::new(name, &Rules::default().dialect(dialect))?;
        match &self.case {
            Some(case) => whole.only(case).map(Some),
            None => Ok(Some(whole)),
        }
    }

    fn line<P: Puzzle>(
        &self,
        dialect: Dialect<P>,
        moves: &Solution<P>,
        case: Option<&Case<P>>,
    ) -> String {
        let scramble = dialect.display(moves).to_string();
        if !self.json {
            return scramble;
        }
        let object = Json {
            scramble,
            turns: moves.turns(),
            steps: moves.steps(),
            position: Position::solved().after(moves).to_string(),
            case: case.map(Case::name),
        };
        serde_json::to_string(&object).expect("numbers and strings always serialise")
    }
}

impl Draws {
    pub fn first_seed(&self) -> Seed {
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
