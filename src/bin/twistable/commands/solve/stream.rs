//! The way of each entry from text to its row of output. What the row says is up to a [`Job`].

use twistable::{
    Error, Result,
    batch::{self, Company, Source},
    notation::InputError,
};

use super::{
    earlier::{Earlier, Item, Paired},
    questions::{Format, Question, Reader, Reading},
};
use crate::{
    input::Input,
    interrupt,
    output::{self, Answers, Kept, Printer, Row, Style},
    status::Status,
};

/// What a command does with one position.
pub trait Job<C>: Sync {
    /// What is too costly to open before there is a position to answer, such as a solver.
    type Tools: Sync;

    fn open(&self) -> Result<Self::Tools>;

    /// Adds one row. An [`Error::Input`] or [`Error::Unsolved`] refuses this position alone, and
    /// any other error ends the run.
    fn answer(
        &self,
        tools: &Self::Tools,
        question: &Question<C>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()>;

    /// Whether an earlier run of this job could have given this text as its answer.
    fn accepts(&self, question: &Question<C>, answer: &str) -> bool;
}

/// Answers every entry of an input that the printer has no row for yet.
pub fn run<F: Format>(
    (input, earlier): (Input, Earlier),
    format: F,
    mut printer: Printer,
    job: &impl Job<F::Case>,
) -> Result<Status> {
    let (origin, header) = (input.origin.clone(), format.header());
    let has_column = input.column.is_some();
    let mut entries = format.entries(input);
    let has_header = entries.peek().is_some() && !printer.style.json;
    if let Some(line) = entries.header() {
        output::note(origin.place(line), "skipped as a column header");
    }
    let mut items = Paired { entries, earlier, id: format.ids() };
    let mut stream = Stream {
        reader: Reader::new(origin, format),
        job,
        style: printer.style,
        is_resumable: printer.is_resumable(),
    };
    printer.begin(header.filter(|_| has_header), |row| stream.keep(row, &mut items))?;

    // The tools wait for the first position. They are opened outside the batch, because building
    // tables needs the whole pool.
    let mut tools = None;
    while let Some(entry) = items.entries.peek() {
        if let Ok(entry) = entry {
            stream.reader.settle(entry);
            if stream.reader.is_position(entry) {
                tools = Some(job.open()?);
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
        && tools.is_none()
        && let Some(file) = printer.untouched_file()
    {
        output::note(file.display(), "left as it was, since --column found no position");
        return Ok(Status::Refused);
    }
    printer.start()?;
    let outcome = batch::run(
        items,
        |item, company, answers| stream.answer(tools.as_ref(), item, company, answers),
        |answers| printer.print(answers),
    );
    printer.finish(stream.reader.format.name(), outcome)
}

struct Stream<'a, F, J> {
    reader: Reader<F>,
    job: &'a J,
    style: Style,
    is_resumable: bool,
}

impl<F: Format, J: Job<F::Case>> Stream<'_, F, J> {
    /// Adds an entry's answer or refusal. An error is one that ends the whole run.
    fn answer(
        &self,
        tools: Option<&J::Tools>,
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
                let tools = tools.expect("the tools are open from the first position on");
                self.ask(tools, &question, company, answers)?;
            }
        }
        Ok(())
    }

    fn ask(
        &self,
        tools: &J::Tools,
        question: &Question<F::Case>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        let (line, origin) = (question.entry.line, &self.reader.origin);
        for note in self.reader.notes(&question.entry) {
            answers.note(origin.place(line), note);
        }
        let before = answers.mark();
        let refusal = match self.job.answer(tools, question, company, answers) {
            Ok(()) => None,
            Err(Error::Input(error)) => Some(error),
            Err(Error::Unsolved(why)) => Some(InputError::new(why.to_string())),
            Err(error) => return Err(error),
        };
        if let Some(refusal) = refusal {
            answers.refuse(self.style, line, question.id, &origin.locate(line, refusal));
        }
        // `--resume` would take a row that Ctrl-C cut short for a finished one.
        if self.is_resumable && interrupt::check().is_err() {
            let row = answers.take_back(before);
            let note = format!("stopped early, and left for --resume. The best so far: {row}");
            answers.note(origin.place(line), &note);
            return Err(Error::Cancelled);
        }
        Ok(())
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
                    let is_answered = row.holds(|answer| self.job.accepts(&question, answer));
                    let is_outcome = is_answered || row.may_be_unsolved();
                    (line, is_answered, row.is_for(line, question.id) && is_outcome)
                }
            };
            return Ok(Some(Kept { line, fits, is_answered, input_bytes }));
        }
        Ok(None)
    }
}
