//! Dividing an input into the texts of its positions.

use std::{io, mem};

use super::{
    Line, Lines, MAX_LINE_BYTES,
    characters::{without_comment, without_number},
};
use crate::{Puzzle, Result, batch::Source};

/// What a spreadsheet may call its one column. Any other title is refused like any bad line, since
/// it cannot be told from a mistyped scramble.
const HEADERS: [&str; 7] =
    ["scramble", "position", "state", "sticker", "facelet", "cube", "megaminx"];

/// What a line is when it is only part of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// How many such lines make a position.
    pub whole: usize,
    /// Whether they form a scramble. That ends at a blank line, and is a position even if short.
    pub is_row: bool,
}

/// The text of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which it starts.
    pub line: u64,
    /// As it was written, ready to parse. Errors count their lines from [`line`](Self::line).
    pub text: String,
    /// What the user should know about how it was read.
    pub note: Option<String>,
}

/// The positions of an input, as a batch's [`Source`].
///
/// Each line is one, with two exceptions on the megaminx: up to seven rows of a WCA or Carrot
/// scramble are joined, and so are the 120 lines of a contest file.
///
/// ```
/// use twistable::{megaminx::Megaminx, notation::{Entries, Lines}};
///
/// let text = "+- ++ -- +- ++ U\n".repeat(14);
/// let mut entries = Entries::of::<Megaminx>(Lines::new(text.as_bytes()));
/// assert_eq!(entries.next_entry().unwrap()?.line, 1);
/// assert_eq!(entries.next_entry().unwrap()?.line, 8);
/// assert!(entries.next_entry().is_none());
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Debug)]
pub struct Entries<'a> {
    lines: Lines<'a>,
    part: fn(&str) -> Option<Part>,
    joining: Option<Joining>,
    /// What was read in order to learn that the entry before it had ended.
    next: Option<Result<Entry>>,
    peeked: Option<Result<Entry>>,
    is_first: bool,
    header: Option<u64>,
}

/// Lines that are on their way to being one entry.
#[derive(Debug)]
struct Joining {
    entry: Entry,
    part: Part,
    count: usize,
}

impl Joining {
    fn takes(&self, line: &Line<'_>, part: Option<Part>) -> bool {
        let is_gap = line.text().is_empty() && !self.part.is_row;
        (part == Some(self.part) || is_gap) && self.entry.text.len() <= MAX_LINE_BYTES
    }

    fn finish(self) -> Result<Entry> {
        let Self { mut entry, part, count } = self;
        if part.is_row && count < part.whole {
            let whole = part.whole;
            entry.note = Some(format!("this scramble is short: {count} of the usual {whole} rows"));
        }
        Ok(entry)
    }
}

impl<'a> Entries<'a> {
    /// The entries that these lines hold for a puzzle.
    pub fn of<P: Puzzle>(lines: Lines<'a>) -> Self {
        Self { part: P::part, ..Self::one_a_line(lines) }
    }

    /// Entries that are never joined.
    pub fn one_a_line(lines: Lines<'a>) -> Self {
        let (joining, next, peeked) = (None, None, None);
        Self { lines, part: |_| None, joining, next, peeked, is_first: true, header: None }
    }

    /// The entries of a text that was pasted as a position. It is one, even if it is empty or
    /// wrapped, unless each of its lines is numbered or is a row, and so divides as in a file.
    pub fn pasted<P: Puzzle>(text: &str) -> Self {
        let lines = text.split(['\n', '\r']).map(without_comment).filter(|line| !line.is_empty());
        let divides = |line| without_number(line).is_some() || P::part(line).is_some();
        let count = lines.clone().count();
        if count > 0 && lines.clone().all(divides) {
            return Self::of::<P>(Lines::new(io::Cursor::new(text.to_owned())));
        }
        let note = (count > 1).then(|| "these lines are read as one position".into());
        let peeked = Some(Ok(Entry { line: 1, text: text.into(), note }));
        Self { peeked, ..Self::one_a_line(Lines::new(io::empty())) }
    }

    /// Waits for the next entry. Reading goes on after a refusal.
    pub fn next_entry(&mut self) -> Option<Result<Entry>> {
        self.pull(true)
    }

    /// Waits for the next entry, and leaves it to be pulled.
    pub fn peek(&mut self) -> Option<&Result<Entry>> {
        self.peeked = self.pull(true);
        self.peeked.as_ref()
    }

    /// The line of a column header that was skipped, such as `scramble`.
    pub fn header(&self) -> Option<u64> {
        self.header
    }

    /// Ends the entry that is being joined, if any, and puts `next` after it.
    fn then(&mut self, next: Option<Result<Entry>>) -> Option<Result<Entry>> {
        let Some(joining) = self.joining.take() else { return next };
        self.next = next;
        Some(joining.finish())
    }
}

impl Source for Entries<'_> {
    type Item = Result<Entry>;

    fn pull(&mut self, may_wait: bool) -> Option<Result<Entry>> {
        if let Some(ready) = self.peeked.take().or_else(|| self.next.take()) {
            return Some(ready);
        }
        loop {
            let line = match self.lines.advance(may_wait) {
                Some(Ok(line)) => line,
                Some(Err(error)) => return self.then(Some(Err(error))),
                None if may_wait => return self.then(None),
                None => return None,
            };
            let after_number = without_number(line.text());
            let text = after_number.unwrap_or(line.text());
            if !text.is_empty() && mem::take(&mut self.is_first) && is_header(line.text()) {
                self.header = Some(line.number());
                continue;
            }
            let part = (self.part)(text);
            let ready = match &mut self.joining {
                Some(joining) if after_number.is_none() && joining.takes(&line, part) => {
                    joining.entry.text.extend(["\n", line.written()]);
                    joining.count += usize::from(part.is_some());
                    if joining.count == joining.part.whole { self.then(None) } else { None }
                }
                _ if text.is_empty() => self.then(None),
                _ => {
                    let entry =
                        Entry { line: line.number(), text: line.written().into(), note: None };
                    match part {
                        None => self.then(Some(Ok(entry))),
                        Some(part) => self
                            .joining
                            .replace(Joining { entry, part, count: 1 })
                            .map(Joining::finish),
                    }
                }
            };
            if ready.is_some() {
                return ready;
            }
        }
    }
}

fn is_header(text: &str) -> bool {
    let singular = text.strip_suffix(['s', 'S']).unwrap_or(text);
    HEADERS.iter().any(|header| header.eq_ignore_ascii_case(singular))
}
