//! The `shorten` command: for each sequence of moves, one with the same effect that is no longer.

use twistable::{
    Puzzle, Query, Result, Solution, Solver,
    batch::Company,
    megaminx::{self, cayleypy},
    notation::{Dialect, InputError},
};

use super::{
    Ends, Layout,
    budget::{Budget, Search, with_axial_metrics},
    competition_format,
    earlier::Earlier,
    layout::Case,
    questions::Question,
    stream::{self, Job},
};
use crate::{
    flags::{Globals, Reading},
    input::Input,
    output::{Answer, Answers, Printer, Style},
    status::Status,
};

#[derive(clap::Args)]
#[command(mut_arg("position", |argument| {
    argument.value_name("MOVES").help("Moves, or a .txt or .csv file of them [default: standard input]")
}))]
struct Common {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    budget: Budget,
}

/// Shorten sequences of moves: one line out, with the same effect, for each line in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable megaminx shorten \"R U R' U' U R2 F\"
  twistable megaminx shorten -i answers.csv --format cayleypy --time 10s")]
pub struct MegaminxArgs {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    reading: Reading,
    /// Read and write the CayleyPy competition's answer file, counting steps
    #[arg(long, value_parser = ["cayleypy"], conflicts_with = "colors")]
    format: Option<String>,
}

/// Shorten sequences of moves: one line out, with the same effect, for each line in.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  twistable cube shorten \"R U R' U' R' F R2 U' R' U' R U R' F'\" --effort best
  twistable cube shorten -i solutions.txt --metric step")]
#[command(mut_arg("metric", with_axial_metrics))]
pub struct CubeArgs {
    #[command(flatten)]
    common: Common,
}

impl MegaminxArgs {
    pub fn run(mut self, globals: &Globals) -> Result<Status> {
        let input = self.common.ends.source.open()?;
        let is_competition = self.format.is_some();
        let dialect =
            competition_format(is_competition, &input, &mut self.reading, &mut self.common.budget)?;
        if !is_competition {
            return self.common.run(globals, input, Layout::PLAIN, dialect, Dialect::moves_as_held);
        }
        let path =
            |_: megaminx::Dialect, row: &str| Ok(cayleypy::read_answer(row)?.unwrap_or_default().1);
        self.common.run(globals, input, Layout::ANSWERS, dialect, path)
    }
}

impl CubeArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let (input, dialect) =
            (self.common.ends.source.open()?, twistable::cube::Dialect::default());
        self.common.run(globals, input, Layout::PLAIN, dialect, Dialect::moves_as_held)
    }
}

/// Finds the moves in an entry's text.
type ReadMoves<P> = fn(Dialect<P>, &str) -> Result<Solution<P>, InputError>;

impl Common {
    fn run<P: Puzzle>(
        self,
        globals: &Globals,
        input: Input,
        layout: Layout<P>,
        dialect: Dialect<P>,
        read_moves: ReadMoves<P>,
    ) -> Result<Status> {
        let search = self
            .budget
            .apply(globals.options(), Query::default().claims_optimal(self.ends.json))?;
        let style =
            Style { json: self.ends.json, csv: layout.header.is_some(), ..Style::default() };
        let printer = Printer::open(&input, &[], &self.ends.destination, style)?;
        let job = Shortening { search, style, read_moves };
        stream::run((input, Earlier::default()), (layout, dialect), printer, &job)
    }
}

struct Shortening<P: Puzzle> {
    search: Search<P>,
    style: Style,
    read_moves: ReadMoves<P>,
}

impl<P: Puzzle> Job<Case<P>> for Shortening<P> {
    type Tools = Solver<P>;

    fn open(&self) -> Result<Solver<P>> {
        self.search.open()
    }

    fn answer(
        &self,
        solver: &Solver<P>,
        question: &Question<Case<P>>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        let &Question { ref entry, id, case: Case { dialect, .. }, .. } = question;
        let (moves, clock) = ((self.read_moves)(dialect, &entry.text)?, self.style.clock());
        let shorter = [solver.shorten(&moves, self.search.query(solver, company))?];
        let answer = Answer::new(entry.line, dialect, &shorter, self.search.metric);
        answers.add(self.style, &answer.with_id(id), clock);
        Ok(())
    }

    fn accepts(&self, question: &Question<Case<P>>, answer: &str) -> bool {
        let Case { position, dialect } = &question.case;
        dialect.solution(answer).is_ok_and(|moves| position.after(&moves.inverse()).is_solved())
    }
}
