//! The `show` command, and the player that `--show` writes for the other commands.

mod gallery;

use std::{
    env,
    ffi::OsStr,
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

pub use gallery::Gallery;
use twistable::{
    Effort, Error, Metric, Position, Puzzle, Result, Solution, Solver,
    board::{self, Board},
    cube,
    megaminx::Notation,
    view::{self, Picture},
};

use crate::session::{self, Session, Status, flags, input::OnePosition, remark};

/// Draw a megaminx: a net in the terminal or in SVG, or a 3D player.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  twistable megaminx show "R U2 F' BL"
  twistable megaminx show "R++ D-- R++ D++ U" --solve -o solve.html
  twistable megaminx show "R U2 F' BL" --colors 6 -o net.svg"#)]
pub struct MegaminxArgs {
    /// A scramble, a sticker string, or a .in or .txt file that holds one
    #[arg(allow_hyphen_values = true, value_parser = flags::position)]
    position: String,
    /// With 6, opposite faces share a colour [default: what the stickers show, else 12]
    #[arg(long, value_name = "N", value_parser = flags::colors())]
    colors: Option<u8>,
    /// The names of the faces, in and out [default: detected, else twizzle]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = flags::notation())]
    notation: Option<Notation>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    search: Search,
}

impl MegaminxArgs {
    pub fn run(self, session: &Session) -> Result<Status> {
        let given = OnePosition::load(&self.position)?;
        let notation = self.notation.or(Notation::detect(&given.text));
        if notation.is_none() && Notation::matters_to(&given.text) {
            remark("note: DR and DL are read as Twizzle's; for csTimer's, add --notation cstimer");
        }
        let notation = notation.unwrap_or_default();
        let position =
            given.read("POSITION", |text| notation.position(text)?.with_colors(self.colors))?;
        let (picture, solution) = self.search.picture(session, &position, self.output.solve)?;
        let moves = solution.map(|solution| solution.display(notation).to_string());
        self.output.deliver(picture.read_from(&given.text).notation(notation), moves)
    }
}

/// Draw a cube: a net in the terminal or in SVG, or a 3D player.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  twistable cube show "R U R' U'"
  twistable cube show "R U R' U'" --solve -o solve.html
  twistable cube show "M2 E2 S2" -o net.svg"#)]
pub struct CubeArgs {
    /// A scramble, a facelet string, or a .txt file that holds one
    position: String,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    search: Search,
}

impl CubeArgs {
    pub fn run(self, session: &Session) -> Result<Status> {
        let given = OnePosition::load(&self.position)?;
        let position: cube::Position = given.read("POSITION", str::parse)?;
        let (picture, solution) = self.search.picture(session, &position, self.output.solve)?;
        let moves = solution.map(|solution| solution.to_string());
        self.output.deliver(picture.read_from(&given.text), moves)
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
    pub fn run(self, session: &Session) -> Result<Status> {
        let target: Board = self.position.parse()?;
        if !self.output.solve {
            return self.output.deliver(Picture::board(target), None);
        }
        let start = self.from.as_deref().map_or(Ok(Board::START), str::parse)?;
        let solution = board::Solver::open(session.options())?.solve(start, target);
        self.output.deliver(Picture::board_solving(start, solution), Some(solution.to_string()))
    }
}

/// How `--solve` searches.
#[derive(clap::Args)]
struct Search {
    /// How hard --solve searches
    #[arg(long, default_value_t, ignore_case = true, value_parser = flags::effort())]
    effort: Effort,
    /// What --solve minimises
    #[arg(long, default_value_t, ignore_case = true, value_parser = flags::metric())]
    metric: Metric,
}

impl Search {
    fn picture<P: Puzzle>(
        &self,
        session: &Session,
        position: &Position<P>,
        solve: bool,
    ) -> Result<(Picture, Option<Solution<P>>)> {
        if !solve {
            return Ok((Picture::new(position), None));
        }
        let options = session.options().effort(self.effort).metric(self.metric);
        let solution = Solver::open(options)?.solve(position)?;
        Ok((Picture::solving(position, &solution), Some(solution)))
    }
}

/// What is drawn, and where it goes.
#[derive(clap::Args)]
struct Output {
    /// Solve it too, and print the solution
    #[arg(long)]
    solve: bool,
    /// Write a 3D player (FILE.html) or a net to print (FILE.svg) instead of drawing here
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
            Some(Target::Player(file)) => play(&[picture], file)?,
            Some(Target::Net(file)) => save(file, &picture.svg())?,
            None if wants_colour() => text = picture.ansi(),
            None => text = picture.letters(),
        }
        if !text.is_empty() && moves.is_some() {
            text.push('\n');
        }
        text.extend(moves.into_iter().chain(link).map(|line| line + "\n"));
        session::print(&text)?;
        Ok(Status::Answered)
    }
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}

fn play(pictures: &[Picture], file: &Path) -> Result<()> {
    save(file, &view::player(pictures))?;
    open_in_browser(file.as_os_str());
    Ok(())
}

fn save(file: &Path, content: &str) -> Result<()> {
    fs::write(file, content).map_err(|source| Error::File { path: file.into(), source })?;
    remark(format_args!("note: wrote {}", file.display()));
    Ok(())
}

/// Only for someone at a terminal on a desktop: a script wants no window, and without a display
/// the opener would start a text browser over our output.
pub fn open_in_browser(target: &OsStr) {
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    if has_desktop && io::stderr().is_terminal() {
        // The place has been printed, so a missing browser loses nothing.
        open::that_detached(target).unwrap_or_default();
    }
}
