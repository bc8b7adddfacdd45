//! The magic board's `solve`, `judge` and `scramble` commands.

use std::{fmt::Write, io, path::PathBuf, time::Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use twistable::{
    Error, Result, batch,
    board::{Board, Format, Solution, Solver},
    notation::{InputError, Line, Lines},
    view::Picture,
};

use crate::{
    session::{Session, Status, input::Input, print, remark},
    show::Gallery,
};

/// Print the shortest operations that lead to each target, and of those the first in A < B < C.
#[derive(clap::Args)]
#[command(after_help = "\
A board is written as drawn, top row first. A swaps the rows, B shifts them to the right,
and C turns the middle four tiles clockwise.

Examples:
  twistable board solve 58764123
  twistable board solve 12348765 --from \"5 8 7 6 / 4 1 2 3\" --show
  twistable board scramble -n 100 | twistable board solve --json")]
pub struct SolveArgs {
    /// The board to reach [default: one a line from standard input]
    #[arg(conflicts_with = "input")]
    target: Option<String>,
    /// Read targets from a file, one a line (`-` is standard input)
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The board to start from
    #[arg(long, value_name = "START", default_value = "12348765")]
    from: String,
    /// Print one JSON object for each target
    #[arg(long)]
    json: bool,
    /// Write a player of the solves, and open it in a browser
    #[arg(long)]
    show: bool,
}

/// The output of consecutive targets.
#[derive(Default)]
struct Answers {
    text: String,
    refusals: Vec<InputError>,
    gallery: Gallery,
}

impl SolveArgs {
    pub fn run(self, session: &Session) -> Result<Status> {
        let start: Board =
            self.from.parse().map_err(|error: InputError| error.in_file("--from"))?;
        let input = Input::open(self.target.as_deref(), self.input.as_deref())?;
        let (solver, path) = (Solver::open(session.options())?, input.path.clone());
        let answer = |line: Result<Line<'_>>, _, answers: &mut Answers| {
            let solved = line.and_then(|line| {
                let clock = self.json.then(Instant::now);
                let target = line.written().parse().map_err(|error: InputError| {
                    let files = path.iter().map(|path| path.display());
                    files.fold(error.on_line(line.number()), InputError::in_file)
                })?;
                Ok((line.number(), solver.solve(start, target), clock))
            });
            match solved {
                Ok((line, solution, clock)) => self.accept(line, start, solution, clock, answers),
                Err(Error::Input(error)) => self.refuse(error, answers),
                Err(error) => return Err(error),
            }
            Ok(())
        };
        let (mut status, mut gallery) = (Status::Answered, Gallery::default());
        let deliver = |answers: &mut Answers| {
            print(answers.text.drain(..).as_str())?;
            for error in answers.refusals.drain(..) {
                remark(format_args!("error: {error}"));
                status = Status::Refused;
            }
            gallery.append(&mut answers.gallery);
            Ok(())
        };
        // An argument is one board, even with a row on each line.
        match input.argument().map(|text| Line::new(1, text.replace(['\n', '\r'], " "))) {
            Some(line) => batch::run([Ok(line)].into_iter(), answer, deliver),
            None => batch::run(input.lines(), answer, deliver),
        }?;
        gallery.present("board")?;
        Ok(status)
    }

    /// With a `clock`, the answer is JSON.
    fn accept(
        &self,
        line: u64,
        start: Board,
        solution: Solution,
        clock: Option<Instant>,
        answers: &mut Answers,
    ) {
        let (text, length) = (&mut answers.text, solution.len());
        match clock.map(|clock| clock.elapsed().as_micros()) {
            Some(micros) => writeln!(
                text,
                r#"{{"line":{line},"solution":"{solution}","turns":{length},"steps":{length},"micros":{micros}}}"#
            ),
            None => writeln!(text, "{solution}"),
        }
        .expect("a string takes any text");
        if self.show {
            answers
                .gallery
                .add(|| Picture::board_solving(start, solution).title(format!("line {line}")));
        }
    }

    fn refuse(&self, error: InputError, answers: &mut Answers) {
        let (line, headline) = (error.line().unwrap_or(1), error.headline());
        answers.text += &match self.json {
            true => format!("{{\"line\":{line},\"error\":{}}}\n", json!(headline)),
            false => format!("error: {headline}\n"),
        };
        answers.refusals.push(error);
    }
}

/// Answer an online judge's input in that judge's format.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '4\\n5 8 7 6\\n4 1 2 3\\n-1\\n' | twistable board judge
  echo 2 6 8 4 5 7 3 1 | twistable board judge --format usaco
  twistable board judge --format hdu -i cases.txt")]
pub struct JudgeArgs {
    /// Read the cases from a file [default: standard input]
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Whose input and output to use
    #[arg(long, default_value = "sicily", ignore_case = true, value_parser = format())]
    format: Format,
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|word| word.parse())
}

impl JudgeArgs {
    pub fn run(self, session: &Session) -> Result<Status> {
        let input = Lines::open(self.input.as_deref())?;
        Solver::open(session.options())?.judge(self.format, input, io::stdout().lock())?;
        Ok(Status::Answered)
    }
}

/// Print uniformly random boards.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable board scramble
  twistable board scramble -n 5 --seed 7")]
pub struct ScrambleArgs {
    /// How many boards to print
    #[arg(short = 'n', long, default_value_t = 1)]
    count: usize,
    /// The same seed gives the same boards [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl ScrambleArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        let mut lines =
            Board::random_boards(self.seed).take(self.count).map(|board| format!("{board}\n"));
        loop {
            let text: String = lines.by_ref().take(4096).collect();
            if text.is_empty() {
                return Ok(Status::Answered);
            }
            print(&text)?;
        }
    }
}
