//! The `board solve` command.

use std::path::PathBuf;

use twistable::{
    Error, Result,
    batch::{self, Source},
    board::{Board, Solution, Solver},
    notation::Line,
    view::Picture,
};

use crate::{
    flags::Globals,
    input::{Input, Origin},
    output::{Answer, Answers, Destination, Kept, Printer, Row, Style},
    status::Status,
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
pub struct BoardArgs {
    /// The board to reach [default: one a line from standard input]
    #[arg(conflicts_with = "input")]
    target: Option<String>,
    /// Read targets from a file, one a line (`-` is standard input)
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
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

impl BoardArgs {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        let start = self.from.parse::<Board>().map_err(|error| error.in_file("--from"))?;
        let input = Input::open(self.target.as_deref(), self.input.as_deref())?;
        let style = Style { json: self.json, show: self.show, ..Style::default() };
        let printer = Printer::open(&input, &[], &self.destination, style)?;
        let solver = Solver::open(globals.options())?;
        let job = Solving { solver, start, origin: input.origin.clone(), style };
        // An argument is one board, even with a row on each line.
        match input.argument().map(|text| text.replace(['\n', '\r'], " ")) {
            Some(text) => job.run([Ok(Line::new(1, text))].into_iter(), printer),
            None => job.run(input.lines(), printer),
        }
    }
}

struct Solving {
    solver: Solver,
    start: Board,
    origin: Origin,
    style: Style,
}

impl Solving {
    fn run(
        &self,
        mut lines: impl Source<Item = Result<Line<'static>>>,
        mut printer: Printer,
    ) -> Result<Status> {
        printer.begin(None, |row| lines.pull(true).map(|line| self.keep(row, line)).transpose())?;
        printer.start()?;
        let outcome = batch::run(
            lines,
            |line, _, answers| self.answer(line, answers),
            |answers| printer.print(answers),
        );
        printer.finish("board", outcome)
    }

    fn solve(&self, line: &Line<'_>) -> Result<Solution> {
        let target = line.written().parse();
        let target = target.map_err(|error| self.origin.locate(line.number(), error))?;
        Ok(self.solver.solve(self.start, target))
    }

    fn answer(&self, line: Result<Line<'_>>, answers: &mut Answers) -> Result<()> {
        let solved = line.and_then(|line| {
            answers.count_input(line.written());
            let (number, clock, solution) = (line.number(), self.style.clock(), self.solve(&line)?);
            answers.add(self.style, &Answer::of_board(number, solution), clock);
            if self.style.show {
                let picture = || Picture::board_solving(self.start, solution);
                answers.gallery.add(|| picture().title(format!("line {number}")));
            }
            Ok(())
        });
        let Err(Error::Input(refusal)) = solved else { return solved };
        answers.refuse(self.style, refusal.line().unwrap_or(1), None, &refusal);
        Ok(())
    }

    /// Compares an earlier run's row with its line, which has only one right answer.
    fn keep(&self, row: &Row, line: Result<Line<'_>>) -> Result<Kept> {
        let input_bytes = line.as_ref().map_or(0, |line| line.written().len());
        let solved = line.and_then(|line| Ok((line.number(), self.solve(&line)?.to_string())));
        let (line, is_answered, fits) = match solved {
            Ok((line, solution)) => (line, true, row.holds(|answer| answer == solution)),
            Err(Error::Input(error)) => (error.line().unwrap_or(1), false, row.may_be_refusal()),
            Err(error) => return Err(error),
        };
        Ok(Kept { line, fits: fits && row.is_for(line, None), is_answered, input_bytes })
    }
}
