//! The `shorten` command: for each sequence of moves, one with the same effect that is no longer.

use twistable::{
    Result,
    any::{Puzzle, Solution, Solver},
    batch::Company,
};

use super::{
    earlier::Earlier,
    questions::{Asked, Job, Question},
    search::{Search, SearchFlags},
    source::InputOutput,
    stream,
};
use crate::{
    choices::Subject,
    flags::Globals,
    output::{Answer, Answers, Printer, Style},
    status::Status,
};

/// Shorten sequences of moves: one line out, with the same effect, for each line in.
#[derive(clap::Args)]
#[command(
    mut_arg("position", |argument| {
        argument.value_name("MOVES").help("Moves, or a .txt or .csv file of them [default: standard input]")
    }),
    after_help = "\
Examples:
  twistable cube shorten \"R U R' U' R' F R2 U' R' U' R U R' F'\" --effort best
  twistable skewb shorten -i solutions.txt --metric step
  twistable megaminx shorten -i answers.csv --format cayleypy --time 10s"
)]
pub struct Args {
    #[command(flatten)]
    files: InputOutput,
    #[command(flatten)]
    search: SearchFlags,
}

impl Args {
    pub fn run(self, globals: &Globals, subject: &Subject) -> Result<Status> {
        let Self { files, search: flags } = self;
        let (input, style) = (files.source.open()?, flags.style(files.json));
        let puzzle = flags.puzzle(subject, &input)?.distinguished();
        let search = flags.search(globals, flags.query(&puzzle, None), style)?;
        let printer = Printer::open(&input, subject.file().as_slice(), &files.destination, style)?;
        stream::run(input, Earlier::default(), puzzle, printer, &Shortening { search, style })
    }
}

struct Shortening {
    search: Search,
    style: Style,
}

impl Job for Shortening {
    type Case = Solution;
    type Solver = Solver;

    const READS_PATHS: bool = true;

    fn read(&self, puzzle: &Puzzle, text: &str) -> Asked<Solution> {
        if self.style.csv {
            return Ok(puzzle.cayleypy_answer(text)?.map(|(id, moves)| (Some(id), moves)));
        }
        Ok(Some((None, puzzle.moves_as_held(text)?)))
    }

    fn open(&self, puzzle: &Puzzle) -> Result<Solver> {
        self.search.open(puzzle)
    }

    fn answer(
        &self,
        solver: &Solver,
        Question { entry, id, case: moves, .. }: &Question<Solution>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        let clock = self.style.clock();
        let shorter = [solver.shorten(moves, self.search.query(solver, company))?];
        answers.add(self.style, &Answer::new(entry.line, &shorter, self.style).with_id(*id), clock);
        Ok(())
    }

    fn accepts(&self, puzzle: &Puzzle, given: &Solution, answer: &str) -> bool {
        let Ok(undone) = self.style.read(puzzle, answer).map(|it| it.inverse()) else {
            return false;
        };
        // The two may leave the puzzle held in different ways, and it then counts as solved.
        puzzle.solved().after(&undone).after(given).is_solved()
    }
}
