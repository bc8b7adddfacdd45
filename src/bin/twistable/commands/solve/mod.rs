//! The `solve` command, and the stream of rows that it shares with `shorten` and `stickers`.

mod advice;
mod board;
mod earlier;
mod questions;
mod search;
pub mod shorten;
mod source;
pub mod stickers;
mod stream;

use std::path::{Path, PathBuf};

use advice::Advice;
pub use board::BoardArgs;
use earlier::Earlier;
use questions::{Asked, Job, Question};
use search::{Search, SearchFlags};
use source::InputOutput;
pub use source::Source;
use twistable::{
    Effort, Error, Result,
    any::{Position, Puzzle, Solution, Solver},
    batch::Company,
    notation::InputError,
};

use crate::{
    choices::Subject,
    flags::{self, Globals},
    input::{Input, OnePosition},
    output::{Answer, Answers, Printer, SEPARATOR, Style, note},
    status::Status,
};

/// Solve scrambles, stickers or patterns: one line out for each position in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx solve \"R++ D-- R++ D++ U' F2 BL\" --time 2s --show
  twistable megaminx solve -i test.csv --format cayleypy -o answers.csv --resume
  twistable cube solve DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD
  twistable cube solve \"B2 L U\" --faces URFDL --metric axial-step --time 100ms
  twistable cube solve \"R U R' U' R' F R2 U' R' U' R U R' F'\" --optimal --solutions all
  twistable fto solve -i scrambles.txt --effort best --json
  twistable puzzle 3x3x3.tws solve superflip.scr --plan U,D,R2,L2,F2,B2")]
pub struct Args {
    #[command(flatten)]
    files: InputOutput,
    #[command(flatten)]
    search: SearchFlags,
    /// Solve to this position or goal instead of the solved puzzle; a sticker that is ? does not matter
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, value_parser = flags::position, conflicts_with = "format")]
    to: Option<String>,
    /// Print up to N distinct solutions, shortest first, separated by ` | `; with --optimal, N may be `all`
    #[arg(long, value_name = "N", value_parser = solution_count, conflicts_with = "format")]
    solutions: Option<usize>,
    /// Start from the answers in FILE, an earlier output for the same input, and print none longer
    #[arg(long, value_name = "FILE")]
    improve: Option<PathBuf>,
    /// Write a player of the solves, and open it in a browser
    #[arg(long)]
    show: bool,
}

/// The count that `--solutions all` stands for.
const ALL: usize = usize::MAX;

fn solution_count(text: &str) -> Result<usize, &'static str> {
    match text.parse::<u16>() {
        Ok(count @ 1..) => Ok(count.into()),
        _ if text.eq_ignore_ascii_case("all") => Ok(ALL),
        _ => Err("expected a number in 1..=65535, or `all` with --optimal"),
    }
}

impl Args {
    pub fn run(self, globals: &Globals, subject: &Subject) -> Result<Status> {
        let Self { files, search: flags, solutions, .. } = &self;
        if *solutions == Some(ALL) && !flags.optimal {
            return Err(Error::Options("--solutions all needs --optimal".into()));
        }
        let input = files.source.open()?;
        let mut puzzle = flags.puzzle(subject, &input)?;
        let turns_any_face = !subject.choices.restricts_moves();
        let is_fixed = turns_any_face
            && puzzle.is_built_in()
            && puzzle.name() == "megaminx"
            && subject.choices.plan.is_none()
            && flags.effort == Effort::Instant;
        if is_fixed && (flags.time.is_some() || *solutions > Some(1)) {
            note(
                "--effort instant",
                "it does not search, so --time and --solutions change nothing",
            );
        }

        let query = match &self.to {
            Some(target) => {
                let target =
                    OnePosition::load(&mut puzzle, "--to", Input::open(Some(target), None)?)?;
                let query = flags.query(&puzzle, *solutions).to(target.text());
                let query = query.map_err(|error| target.locate(error))?;
                target.print_notes(&puzzle);
                query
            }
            None => flags.query(&puzzle, *solutions),
        };
        let style =
            Style { lists: solutions.is_some(), show: self.show, ..flags.style(files.json) };
        let search = flags.search(globals, query, style)?;
        let earlier = match &self.improve {
            Some(path) => Earlier::open(path, style.csv.then_some(&puzzle))?,
            None => Earlier::default(),
        };
        let others = [self.to.as_deref().map(Path::new), self.improve.as_deref(), subject.file()];
        let others = Vec::from_iter(others.into_iter().flatten());
        let printer = Printer::open(&input, &others, &files.destination, style)?;
        let advice = (turns_any_face && self.to.is_none())
            .then(|| Advice::new(style.metric, flags.max_length));
        stream::run(input, earlier, puzzle, printer, &Solving { search, style, advice })
    }
}

struct Solving {
    search: Search,
    style: Style,
    /// `None` where undoing the scramble would be no answer.
    advice: Option<Advice>,
}

impl Solving {
    fn solve(
        &self,
        solver: &Solver,
        question: &Question<Position>,
        company: Company,
    ) -> Result<Vec<Solution>> {
        let query = self.search.query(solver, company);
        let Some(earlier) = &question.earlier else {
            return solver.solve_with(&question.case, query);
        };
        let unread = |error: InputError| {
            InputError::new(format!("in its earlier answer, {}", error.message()))
        };
        let earlier = self.style.read(solver.puzzle(), earlier).map_err(unread)?;
        solver.solve_with(&question.case, &query.clone().improve(&earlier)?)
    }
}

impl Job for Solving {
    type Case = Position;
    type Solver = Solver;

    fn read(&self, puzzle: &Puzzle, text: &str) -> Asked<Position> {
        if self.style.csv {
            return Ok(puzzle.cayleypy_row(text)?.map(|(id, position)| (Some(id), position)));
        }
        Ok(Some((None, puzzle.position(text)?)))
    }

    fn open(&self, puzzle: &Puzzle) -> Result<Solver> {
        self.search.open(puzzle)
    }

    fn answer(
        &self,
        solver: &Solver,
        question: &Question<Position>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        let (Question { entry, id, case: position, .. }, puzzle) = (question, solver.puzzle());
        let (clock, outcome) = (self.style.clock(), self.solve(solver, question, company));
        if let (Some(advice), Ok(_) | Err(Error::Unsolved(_))) = (&self.advice, &outcome)
            && let Some(note) =
                advice.on(puzzle, question, outcome.as_ref().ok().map(|all| &all[0]))
        {
            answers.note(format!("line {}", entry.line), &note);
        }
        let solutions = outcome?;
        answers.add(
            self.style,
            &Answer::new(entry.line, &solutions, self.style).with_id(*id),
            clock,
        );
        if self.style.show {
            answers.gallery.add(|| {
                let picture = puzzle.picture(position, Some(&solutions[0]), Some(&entry.text));
                let picture = picture.expect("the position and the moves are this puzzle's");
                picture.title(format!("line {}", entry.line))
            });
        }
        Ok(())
    }

    fn accepts(&self, puzzle: &Puzzle, position: &Position, answer: &str) -> bool {
        let solves = |text| {
            self.style.read(puzzle, text).is_ok_and(|moves| {
                let is_spelled_alike = self.style.spelled(&moves).to_string() == text;
                is_spelled_alike && self.search.alone.is_goal(&position.after(&moves))
            })
        };
        if self.style.lists { answer.split(SEPARATOR).all(solves) } else { solves(answer) }
    }
}
