//! The way from each position of an input to its algorithms.

use std::io::{self, IsTerminal};

use twistable::{
    Error, Puzzle, Result, Unsolved,
    find::{Algorithm, Algorithms, Case, Finder, Row},
    notation::{Dialect, Entries, Entry, InputError},
};

use super::{
    Common,
    listing::{Label, Listing},
};
use crate::{input::Input, interrupt, output::note};

/// What became of a case: its algorithms, or why there are none.
pub type Outcome = Result<Vec<Algorithm>, Unsolved>;

impl Common {
    pub(super) fn each_case<P: Puzzle>(
        &self,
        input: Input,
        mut dialect: Dialect<P>,
        finder: &Finder<P>,
        listing: &mut Listing<Row<P>>,
    ) -> Result<()> {
        let origin = input.origin.clone();
        self.each_entry(input, Input::entries::<P>, listing, |entry, listing| {
            let (line, text) = (entry.line, &entry.text);
            dialect = dialect.detect(text);
            if let Some(remark) = dialect.caveat(text) {
                note(origin.place(line), remark);
            }
            let position = dialect.position(text)?;
            let row =
                |algorithms| Row { case: Case::new(format!("line {line}"), position), algorithms };
            self.list(Label::Line(line), finder.find(&position, &self.limits()), listing, row)
        })
    }

    /// Heads each entry's lines, and prints its refusal if `answer` has one.
    pub(super) fn each_entry<R>(
        &self,
        input: Input,
        entries: fn(Input) -> Entries<'static>,
        listing: &mut Listing<R>,
        mut answer: impl FnMut(&Entry, &mut Listing<R>) -> Result<()>,
    ) -> Result<()> {
        let origin = input.origin.clone();
        let is_typed =
            input.bytes().is_none() && origin.path.is_none() && io::stdin().is_terminal();
        let mut entries = entries(input);
        while let Some(entry) = entries.next_entry() {
            listing.has_headings =
                listing.has_headings || self.json || is_typed || entries.peek().is_some();
            let entry = match entry {
                Err(Error::Input(error)) => {
                    let label = Label::Line(error.line().unwrap_or(1));
                    listing.begin(label)?;
                    listing.refuse(label, &error)?;
                    continue;
                }
                entry => entry?,
            };
            if let Some(remark) = &entry.note {
                note(origin.place(entry.line), remark);
            }
            listing.begin(Label::Line(entry.line))?;
            interrupt::check()?;
            let refusal = match answer(&entry, listing) {
                Ok(()) => continue,
                Err(Error::Input(error)) => error,
                Err(Error::Unsolved(why)) => InputError::new(why.to_string()),
                Err(error) => return Err(error),
            };
            listing.refuse(Label::Line(entry.line), &origin.locate_in(&entry, refusal))?;
        }
        Ok(())
    }

    /// Prints one case's algorithms as they are found, and keeps its `row` for the sheet.
    pub(super) fn list<R>(
        &self,
        label: Label<'_>,
        algorithms: Result<Algorithms>,
        listing: &mut Listing<R>,
        row: impl FnOnce(Outcome) -> R,
    ) -> Result<()> {
        let mut kept = Vec::new();
        let outcome = algorithms.and_then(|mut algorithms| {
            algorithms.try_for_each(|algorithm| {
                let algorithm = algorithm?;
                listing.algorithm(label, &algorithm)?;
                kept.extend(self.output.is_some().then_some(algorithm));
                Ok(())
            })
        });
        match &outcome {
            Err(Error::Unsolved(why)) => listing.keep(row(Err(why.clone()))),
            _ if !kept.is_empty() => listing.keep(row(Ok(kept))),
            _ => {}
        }
        outcome
    }
}
