//! The way of each entry, from text through the solver to its line of output.

use std::{path::PathBuf, time::Instant};

use twistable::{
    Error, Options, Puzzle, Query, Result, Solver,
    batch::{self, Company, Source},
    notation::{Entries, Entry, InputError, Lines},
};

use super::{
    dialect::Dialect,
    output::{self, Answers, Printer, Style},
};
use crate::session::{self, Status, input::Input, interrupt};

pub fn solve<D: Dialect>(
    dialect: D,
    input: Input,
    options: Options,
    query: Query<D::Puzzle>,
    style: Style,
) -> Result<Status> {
    let mut printer = Printer::new(&input);
    let mut job = Job {
        path: input.path.clone(),
        solver: None,
        in_batch: query.clone().parallel(false),
        alone: query,
        dialect,
        style,
    };
    let mut entries = entries(&job.dialect, input);
    if entries.peek().is_some() && !style.json {
        job.dialect.header().map_or(Ok(()), |header| session::print(&format!("{header}\n")))?;
    }
    if let Some(line) = entries.header() {
        output::note(job.place(line), "skipped as a column header");
    }

    // Tables wait for the first position. They are opened here because a build needs the whole pool.
    while let Some(entry) = entries.peek() {
        if let Ok(entry) = entry {
            job.dialect.learn(&entry.text);
            if let Ok(Some(_)) = job.dialect.case(&entry.text) {
                job.solver = Some(Solver::open(options)?);
                break;
            }
        }
        let mut answers = Answers::default();
        entries
            .pull(true)
            .map_or(Ok(()), |entry| job.answer(entry, Company::Alone, &mut answers))?;
        printer.print(&mut answers)?;
    }

    printer.start_clock();
    let outcome = batch::run(
        entries,
        |entry, company, answers| job.answer(entry, company, answers),
        |answers| printer.print(answers),
    );
    printer.finish(D::Puzzle::NAME, outcome)
}

/// An argument is one position even if it is empty, or a sticker string with a face on each line.
fn entries(dialect: &impl Dialect, input: Input) -> Entries<'static> {
    let is_solved = |text: &str| text.trim().is_empty();
    let is_stickers = |text: &str| {
        let on_one_line: String = text.split_whitespace().collect();
        text.split_whitespace()
            .all(|run| run.chars().count() >= 3 && run.chars().all(char::is_alphanumeric))
            && on_one_line.chars().count() >= 54
            && text.contains(['\n', '\r'])
    };
    match input.argument() {
        Some(text) if is_solved(text) => Entries::one_a_line(Lines::new(&b"()"[..])),
        Some(text) if is_stickers(text) => {
            Entries::one_a_line(Lines::new(std::io::Cursor::new(text.replace(['\n', '\r'], " "))))
        }
        _ => dialect.entries(input.lines()),
    }
}

struct Job<D: Dialect> {
    dialect: D,
    path: Option<PathBuf>,
    /// `None` only until an entry is a position.
    solver: Option<Solver<D::Puzzle>>,
    alone: Query<D::Puzzle>,
    in_batch: Query<D::Puzzle>,
    style: Style,
}

impl<D: Dialect> Job<D> {
    /// Adds an entry's answer or refusal. An error is one that ends the whole run.
    fn answer(&self, entry: Result<Entry>, company: Company, answers: &mut Answers) -> Result<()> {
        interrupt::check()?;
        let entry = match entry {
            Ok(entry) => entry,
            Err(Error::Input(error)) => {
                answers.refuse(self.style, error.line().unwrap_or(1), &error);
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        answers.count_input(entry.text.len() + 1);
        match self.solve(&entry, company, answers) {
            Err(Error::Input(error)) => self.refuse(entry.line, error, answers),
            Err(Error::Unsolved(why)) => {
                self.refuse(entry.line, InputError::new(why.to_string()), answers)
            }
            outcome => outcome?,
        }
        Ok(())
    }

    fn solve(&self, entry: &Entry, company: Company, answers: &mut Answers) -> Result<()> {
        let (Some((id, position)), Some(solver)) = (self.dialect.case(&entry.text)?, &self.solver)
        else {
            return Ok(());
        };
        for note in entry.note.as_deref().into_iter().chain(self.dialect.caveat(&entry.text)) {
            answers.note(self.place(entry.line), note);
        }
        let is_alone = company == Company::Alone;
        if !is_alone {
            solver.warm_up();
        }
        let start = self.style.json.then(Instant::now);
        let solutions =
            solver.solve_with(&position, if is_alone { &self.alone } else { &self.in_batch })?;
        let solved = output::Solved {
            line: entry.line,
            text: &entry.text,
            id,
            position,
            solutions,
            time: start.map(|start| start.elapsed()),
        };
        answers.add(self.style, &self.dialect, solved);
        Ok(())
    }

    fn refuse(&self, line: u64, error: InputError, answers: &mut Answers) {
        let path = self.path.iter().map(|path| path.display());
        answers.refuse(self.style, line, &path.fold(error.on_line(line), InputError::in_file));
    }

    fn place(&self, line: u64) -> String {
        match &self.path {
            Some(path) => format!("{}, line {line}", path.display()),
            None => format!("line {line}"),
        }
    }
}
