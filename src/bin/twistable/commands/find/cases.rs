//! The way from each case, of an input or of a set, to its algorithms.

use std::{
    collections::HashSet,
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use twistable::{
    Error, Result,
    any::{Case, Finder, Position, Puzzle, Row, Set},
    find::{Algorithm, Limits},
    notation::{Entry, InputError},
};

use super::{
    journal::Journal,
    listing::{Label, Listing},
};
use crate::{input::Input, interrupt, output::note};

/// The longest scramble or goal that a page puts in a heading.
pub const LONGEST_HEADING: usize = 80;

/// Lists a set's cases as they are completed, and leaves the sheet's rows in the set's order.
pub fn of_set(
    (set, finder): (&Set, &Finder),
    (limits, time): (Limits, Option<Duration>),
    mut journal: Option<&mut Journal>,
    listing: &mut Listing<'_>,
) -> Result<()> {
    let (cases, mut finished, began) = (set.cases(), HashSet::new(), Instant::now());
    listing.has_headings = cases.len() > 1;
    for row in journal.iter().flat_map(|journal| journal.rows(&cases)) {
        finished.insert(row.case.name.clone());
        listing.row(row)?;
    }
    let mut rows = finder.find_set(set, &limits.skip_cases(finished.clone()))?;
    let outcome = rows.try_for_each(|row| {
        let row = row?;
        // Once it is stopped, the finder hands over what it has of each case.
        if interrupt::check().is_ok() && time.is_none_or(|time| began.elapsed() < time) {
            finished.insert(row.case.name.clone());
            journal.iter_mut().for_each(|journal| journal.add(&row));
        }
        listing.row(row)
    });
    if outcome.is_err() {
        for case in cases.into_iter().filter(|case| !finished.contains(&case.name)) {
            listing.keep_unfinished(case, None);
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
    let mut entries = input.entries(&puzzle).cases();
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
        listing.has_headings |= entry.name.is_some();
        listing.begin(label(&entry))?;
        interrupt::check()?;
        let place = origin.place(entry.line).to_string();
        let refusal = match list((&entry, &place), &puzzle, finder, &limits(), listing) {
            Ok(()) => continue,
            Err(Error::Input(error)) => error,
            Err(Error::Unsolved(why)) => InputError::new(why.to_string()),
            Err(error) => return Err(error),
        };
        listing.refuse(label(&entry), &origin.locate_in(&entry, refusal))?;
    }
    Ok(())
}

fn label(entry: &Entry) -> Label<'_> {
    entry.name.as_deref().map_or(Label::Line(entry.line), Label::Name)
}

/// Prints one case's algorithms as they are found, and keeps its row for the sheet.
fn list(
    (entry, place): (&Entry, &str),
    puzzle: &Puzzle,
    finder: &Finder,
    limits: &Limits,
    listing: &mut Listing<'_>,
) -> Result<()> {
    let (setup, position, own) = read((entry, place), puzzle, finder)?;
    own.as_ref().map(|own| listing.own(own)).transpose()?;
    let mut found = Vec::new();
    let outcome = finder.find_in(&position, &setup, limits).and_then(|mut algorithms| {
        for algorithm in &mut algorithms {
            let algorithm = algorithm?;
            listing.algorithm(label(entry), &algorithm, own.as_ref())?;
            if listing.output.has_sheet() {
                found.push(algorithm);
            }
        }
        if algorithms.is_cut_short() {
            note(place, "the time ran out, so there may be more algorithms");
        }
        Ok(())
    });
    let case = Case { name: heading(entry, &setup, puzzle, listing.output.is_table()), position };
    if !found.is_empty() {
        listing.keep(Row { case: case.clone(), algorithms: Ok(found), own: own.clone() });
    }
    match &outcome {
        Ok(()) | Err(Error::Input(_)) => {}
        Err(Error::Unsolved(why)) => listing.keep(Row { case, algorithms: Err(why.clone()), own }),
        Err(_) => listing.keep_unfinished(case, own),
    }
    outcome
}

/// An entry's setup, its position, and the user's own algorithm. A row that has only an algorithm is the
/// case that it solves.
fn read(
    (entry, place): (&Entry, &str),
    puzzle: &Puzzle,
    finder: &Finder,
) -> Result<(String, Position, Option<Algorithm>)> {
    let own = entry.algorithm.as_deref().map(|text| finder.measure(text));
    if entry.algorithm.as_ref() == Some(&entry.text)
        && let Some(own) = own.clone().transpose()?
    {
        let setup = format!("({own})'");
        return Ok((setup.clone(), puzzle.position(&setup)?, Some(own)));
    }
    let position = puzzle.case(&entry.text, finder.goal())?;
    match &own {
        Some(Err(error)) => {
            note(place, &format!("your algorithm is left out: {}", error.message()))
        }
        Some(Ok(own)) if !finder.is_solved_by(&position, own) => {
            note(place, "your algorithm does not bring this case to the goal");
        }
        _ => {}
    }
    Ok((entry.text.clone(), position, own.and_then(Result::ok)))
}

/// A table names a case by its name or its line. A page is read without the input, so it gives the scramble
/// of a case without a name, and any note on how that was read.
fn heading(entry: &Entry, setup: &str, puzzle: &Puzzle, is_table: bool) -> String {
    let mut heading = entry.name.clone().unwrap_or_else(|| format!("line {}", entry.line));
    let text = setup.trim();
    if is_table {
        return heading;
    }
    if entry.name.is_none() && text.len() <= LONGEST_HEADING && puzzle.moves_as_held(text).is_ok() {
        heading += &format!(": {text}");
    }
    for note in entry.note.as_deref().into_iter().chain(puzzle.caveat(text)) {
        heading += &format!(" ({note})");
    }
    heading
}
