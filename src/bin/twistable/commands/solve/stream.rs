//! The way of each entry from text to its row of output. What the row says is up to a [`Job`].

use twistable::{
    Error, Result,
    any::Puzzle,
    batch::{self, Company, Source},
    megaminx::cayleypy,
    notation::{Entries, InputError},
};

use super::{
    earlier::{Earlier, Item, Paired},
    questions::{Job, Question, Reader, Reading},
};
use crate::{
    input::{Input, with_column},
    interrupt,
    output::{self, Answers, Kept, Mark, Printer, Row, Style},
    status::Status,
};

/// Answers every entry of an input that the printer has no row for yet.
pub fn run<J: Job>(
    mut input: Input,
    earlier: Earlier,
    puzzle: Puzzle,
    mut printer: Printer,
    job: &J,
) -> Result<Status> {
    let (origin, style, has_column) = (input.origin.clone(), printer.style, input.column.is_some());
    let mut entries = match style.csv {
        true if J::READS_PATHS => Entries::one_a_line(input.lines()),
        true => {
            let column = input.column.take();
            with_column(cayleypy::rows(input.lines()), column.as_deref())
        }
        false => input.entries(&puzzle),
    };
    let has_header = entries.peek().is_some() && style.csv && !style.json;
    if let Some(line) = entries.header() {
        output::note(origin.place(line), "skipped as a column header");
    }
    let mut items = Paired { entries, earlier, has_ids: style.csv };
    let reader = Reader::new(origin, puzzle, job, style.csv);
    let mut stream = Stream { reader, style, is_resumable: printer.is_resumable() };
    printer
        .begin(has_header.then_some(cayleypy::ANSWER_HEADER), |row| stream.keep(row, &mut items))?;

    // The solver waits for the first position. It is opened outside the batch, because building
    // tables needs the whole pool.
    let mut solver = None;
    while let Some(entry) = items.entries.peek() {
        if let Ok(entry) = entry {
            stream.reader.settle(entry);
            if stream.reader.is_position(entry) {
                solver = Some(job.open(&stream.reader.puzzle)?);
                break;
            }
        }
        let mut answers = Answers::default();
        if let Some(item) = items.pull(true) {
            stream.answer(None, item, Company::Alone, &mut answers)?;
        }
        printer.print(&mut answers)?;
    }

    if has_column
        && solver.is_none()
        && let Some(file) = printer.untouched_file()
    {
        output::note(file.display(), "left as it was, since --column found no position");
        return Ok(Status::Refused);
    }
    printer.start()?;
    let outcome = batch::run(
        items,
        |item, company, answers| stream.answer(solver.as_ref(), item, company, answers),
        |answers| printer.print(answers),
    );
    printer.finish(stream.reader.puzzle.name(), outcome)
}

struct Stream<'a, J> {
    reader: Reader<'a, J>,
    style: Style,
    is_resumable: bool,
}

impl<J: Job> Stream<'_, J> {
    /// Adds an entry's answer or refusal. An error is one that ends the whole run.
    fn answer(
        &self,
        solver: Option<&J::Solver>,
        Item { entry, earlier }: Item,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        interrupt::check()?;
        if let Ok(entry) = &entry {
            answers.count_input(&entry.text);
        }
        match self.reader.read(entry)? {
            Reading::Header => {}
            Reading::Refused { line, id, error } => answers.refuse(self.style, line, id, &error),
            Reading::Question(question) => {
                let question = Question { earlier, ..question };
                let solver = solver.expect("the solver is open from the first position on");
                self.ask(solver, &question, company, answers)?;
            }
        }
        Ok(())
    }

    fn ask(
        &self,
        solver: &J::Solver,
        question: &Question<J::Case>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        let (line, origin) = (question.entry.line, &self.reader.origin);
        for note in self.reader.notes(&question.entry) {
            answers.note(origin.place(line), note);
        }
        let before = answers.mark();
        let outcome = self.reader.job.answer(solver, question, company, answers);
        let is_interrupted = interrupt::check().is_err();
        let refusal = match outcome {
            Ok(()) if is_interrupted => return self.withhold(line, before, answers),
            Ok(()) => return Ok(()),
            Err(Error::Input(error)) => error,
            // The search did not fail: it was not allowed to finish.
            Err(Error::Unsolved(_)) if is_interrupted => return Err(Error::Cancelled),
            Err(Error::Unsolved(why)) => InputError::new(why.to_string()),
            Err(error) => return Err(error),
        };
        answers.refuse(self.style, line, question.id, &origin.locate(line, refusal));
        Ok(())
    }

    /// Takes back a row that Ctrl-C cut short, wherever it would pass for a finished one.
    fn withhold(&self, line: u64, before: Mark, answers: &mut Answers) -> Result<()> {
        let reason = if self.is_resumable {
            "stopped early, and left for --resume"
        } else if self.style.is_optimal {
            "stopped before the proof was finished"
        } else {
            return Ok(());
        };
        let note = format!("{reason}. The best so far: {}", answers.take_back(before));
        answers.note(self.reader.origin.place(line), &note);
        Err(Error::Cancelled)
    }

    /// Passes over the entry that an earlier run's row stands for. `None` if there is none left.
    fn keep(&mut self, row: &Row, items: &mut Paired) -> Result<Option<Kept>> {
        while let Some(Item { entry, .. }) = items.pull(true) {
            interrupt::check()?;
            let mut input_bytes = 0;
            if let Ok(entry) = &entry {
                self.reader.settle(entry);
                input_bytes = entry.text.len();
            }
            let (line, is_answered, fits) = match self.reader.read(entry)? {
                Reading::Header => continue,
                Reading::Refused { line, id, .. } => {
                    (line, false, row.is_for(line, id) && row.may_be_refusal())
                }
                Reading::Question(question) => {
                    let line = question.entry.line;
                    let Reader { job, puzzle, .. } = &self.reader;
                    let is_answered =
                        row.holds(|answer| job.accepts(puzzle, &question.case, answer));
                    let is_outcome = is_answered || row.may_be_unsolved();
                    (line, is_answered, row.is_for(line, question.id) && is_outcome)
                }
            };
            return Ok(Some(Kept { line, fits, is_answered, input_bytes }));
        }
        Ok(None)
    }
}
