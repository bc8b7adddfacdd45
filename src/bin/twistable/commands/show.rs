//! The `show` command.

use std::{
    env,
    io::{self, IsTerminal},
    path::PathBuf,
};

use twistable::{
    Effort, Error, Metric, Result,
    any::Solver,
    board::{self, Board},
    notation::InputError,
    view::Picture,
};

use crate::{
    choices::Subject,
    flags::{self, Column, Globals},
    input::{Input, OnePosition},
    output::{files, print},
    status::Status,
};

/// Draw a position in the terminal or in SVG, or write a player of its solution.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  twistable cube show "R U R' U'"
  twistable megaminx show "R++ D-- R++ D++ U" --solve -o solve.html
  twistable skewb show "R U R' U'" -o net.svg"#)]
pub struct Args {
    /// A scramble, stickers, a KPattern's JSON, or a file that holds one
    #[arg(allow_hyphen_values = true, value_parser = flags::position)]
    position: String,
    #[command(flatten)]
    column: Column,
    #[command(flatten)]
    output: Output,
    /// How hard --solve searches
    #[arg(long, default_value_t, ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    /// What --solve minimises
    #[arg(long, default_value_t, ignore_case = true, value_parser = flags::metric())]
    metric: Metric,
}

impl Args {
    pub fn run(self, globals: &Globals, subject: &Subject) -> Result<Status> {
        let mut puzzle = if self.output.solve {
            subject.open_to_search(None)?
        } else if subject.choices.restricts_moves() || subject.choices.plan.is_some() {
            return Err(Error::Options("--moves, --faces and --plan need --solve here".into()));
        } else {
            subject.open(None)?
        };
        let mut input = Input::open(Some(&self.position), None)?;
        input.column = self.column.name;
        let given = OnePosition::load(&mut puzzle, "POSITION", input)?;
        let position = puzzle.position(given.text()).map_err(|error| given.locate(error))?;
        // A picture has the notes in it, and one screen need not show them twice.
        if self.output.output.is_some() || !io::stdout().is_terminal() {
            given.print_notes(&puzzle);
        }

        let mut solution = None;
        if self.output.solve {
            let options = globals.options().effort(self.effort).metric(self.metric);
            solution = Some(Solver::open(options, &puzzle)?.solve(&position)?);
        }
        let picture = puzzle.picture(&position, solution.as_ref(), Some(given.text()))?;
        self.output.deliver(picture, solution.map(|moves| moves.to_string()))
    }
}

/// Draw a board in the terminal or in SVG, or play the way to it with sliding tiles.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  twistable board show 26841375
  twistable board show 26841375 --solve -o solve.html")]
pub struct BoardArgs {
    /// The board as drawn, top row first
    position: String,
    /// The board that --solve starts from [default: 12348765]
    #[arg(long, value_name = "START", requires = "solve")]
    from: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl BoardArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let target: Board = self.position.parse()?;
        if !self.output.solve {
            return self.output.deliver(Picture::board(target), None);
        }
        let start = self.from.as_deref().map_or(Ok(Board::START), str::parse);
        let start = start.map_err(|error: InputError| error.in_file("--from"))?;
        let solution = board::Solver::open(globals.options())?.solve(start, target);
        self.output.deliver(Picture::board_solving(start, solution), Some(solution.to_string()))
    }
}

/// What is drawn, and where it goes.
#[derive(clap::Args)]
struct Output {
    /// Solve it too, and print the solution
    #[arg(long)]
    solve: bool,
    /// Write a player (FILE.html) or a sheet to print (FILE.svg) instead of drawing here
    #[arg(short, long, value_name = "FILE", value_parser = Target::parse)]
    output: Option<Target>,
    /// A heading for the file
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    title: String,
}

#[derive(Clone)]
enum Target {
    Player(PathBuf),
    Net(PathBuf),
}

impl Target {
    fn parse(name: &str) -> Result<Self, &'static str> {
        match name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).as_deref() {
            Some("html" | "htm") => Ok(Self::Player(name.into())),
            Some("svg") => Ok(Self::Net(name.into())),
            _ => Err("the name must end in .html or .svg"),
        }
    }
}

impl Output {
    fn deliver(self, picture: Picture, moves: Option<String>) -> Result<Status> {
        let picture = picture.title(self.title);
        let link = moves.as_ref().and_then(|_| picture.twizzle_link());
        let mut text = String::new();
        match &self.output {
            Some(Target::Player(file)) => files::play(&[picture], file)?,
            Some(Target::Net(file)) => files::save(file, &picture.svg())?,
            None if wants_colour() => text = picture.ansi(),
            None => text = picture.letters(),
        }
        if !text.is_empty() && moves.is_some() {
            text.push('\n');
        }
        text.extend(moves.into_iter().chain(link).map(|line| line + "\n"));
        print(&text)?;
        Ok(Status::Answered)
    }
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}
