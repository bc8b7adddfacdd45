//! The way from each case, of an input or of a set, to its algorithms.

use std::{
    collections::HashSet,
    io::{self, IsTerminal},
};

use twistable::{
    Error, Result,
    any::{Case, Finder, Position, Puzzle, Row, Set},
    find::Limits,
    notation::{Entry, InputError},
};

use super::listing::{Label, Listing};
use crate::{input::Input, interrupt, output::note};

/// The longest scramble or goal that a page puts in a heading.
pub const LONGEST_HEADING: usize = 80;

/// Lists a set's cases as they are completed, and leaves the sheet's rows in the set's order.
pub fn of_set(
    set: &Set,
    finder: &Finder,
    limits: &Limits,
    listing: &mut Listing<'_>,
) -> Result<()> {
    let (cases, mut finished) = (set.cases(), HashSet::new());
    listing.has_headings = cases.len() > 1;
    let outcome = finder.find_set(set, limits)?.try_for_each(|row| {
        let row = row?;
        // After Ctrl-C, the finder hands over what it has of each case.
        if interrupt::check().is_ok() {
            finished.insert(row.case.name.clone());
        }
        listing.row(row)
    });
    if outcome.is_err() {
        for case in cases.into_iter().filter(|case| !finished.contains(&case.name)) {
            listing.keep_unfinished(case);
        }
    }
    set.sort(&mut listing.rows);
    outcome
}

/// Heads each entry's lines, and lists its algorithms or its refusal.
pub fn of_input(
    input: Input,
    finder: &Finder,
    limits: impl Fn() -> Limits,
    listing: &mut Listing<'_>,
) -> Result<()> {
    let origin = input.origin.clone();
    let is_typed = input.bytes().is_none() && origin.path.is_none() && io::stdin().is_terminal();
    let mut puzzle = finder.puzzle().clone();
    let mut entries = input.entries(&puzzle);
    while let Some(entry) = entries.next_entry() {
        listing.has_headings =
            listing.has_headings || listing.json || is_typed || entries.peek().is_some();
        let entry = match entry {
            Err(Error::Input(error)) => {
                let label = Label::Line(error.line().unwrap_or(1));
                listing.begin(label)?;
                listing.refuse(label, &error)?;
                continue;
            }
            entry => entry?,
        };
        puzzle.detect(&entry.text);
        for remark in entry.note.as_deref().into_iter().chain(puzzle.caveat(&entry.text)) {
            note(origin.place(entry.line), remark);
        }
        listing.begin(Label::Line(entry.line))?;
        interrupt::check()?;
        let position = puzzle.case(&entry.text, finder.goal()).map_err(Error::from);
        let refusal = match position.and_then(|it| list(&entry, it, finder, &limits(), listing)) {
            Ok(()) => continue,
            Err(Error::Input(error)) => error,
            Err(Error::Unsolved(why)) => InputError::new(why.to_string()),
            Err(error) => return Err(error),
        };
        listing.refuse(Label::Line(entry.line), &origin.locate_in(&entry, refusal))?;
    }
    Ok(())
}

/// Prints one case's algorithms as they are found, and keeps its row for the sheet.
fn list(
    entry: &Entry,
    position: Position,
    finder: &Finder,
    limits: &Limits,
    listing: &mut Listing<'_>,
) -> Result<()> {
    let mut found = Vec::new();
    let outcome = finder.find(&position, limits).and_then(|algorithms| {
        for algorithm in algorithms {
            let algorithm = algorithm?;
            listing.algorithm(Label::Line(entry.line), &algorithm)?;
            if listing.output.has_sheet() {
                found.push(algorithm);
            }
        }
        Ok(())
    });
    let case = Case { name: heading(entry, finder.puzzle(), listing.output.is_table()), position };
    if !found.is_empty() {
        listing.keep(Row { case: case.clone(), algorithms: Ok(found) });
    }
    match &outcome {
        Ok(()) | Err(Error::Input(_)) => {}
        Err(Error::Unsolved(why)) => listing.keep(Row { case, algorithms: Err(why.clone()) }),
        Err(_) => listing.keep_unfinished(case),
    }
    outcome
}

/// A table names a case by its line. A page is read without the input, so it gives the scramble too,
/// and any note on how that was read.
fn heading(entry: &Entry, puzzle: &Puzzle, is_table: bool) -> String {
    let (mut heading, text) = (format!("line {}", entry.line), entry.text.trim());
    if is_table {
        return heading;
    }
    if text.len() <= LONGEST_HEADING && puzzle.moves_as_held(text).is_ok() {
        heading += &format!(": {text}");
    }
    for note in entry.note.as_deref().into_iter().chain(puzzle.caveat(text)) {
        heading += &format!(" ({note})");
    }
    heading
}
