//! Reading whole inputs, with the library's one error type.

use std::{fs::File, io, path::Path};

use super::{Error, Puzzle, Result, batch::Source, puzzle::Definition};
use crate::notation::{Divider, Entry, Line, Lines, Syntax};

impl Lines<'_> {
    /// The lines of a file, or of standard input if there is no path or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self::new(io::stdin()));
        };
        let file = File::open(path).map_err(|source| Error::File { path: path.into(), source })?;
        Ok(Self::new(file).named(path))
    }

    /// The next line, blank or not.
    pub fn next_line(&mut self) -> Option<Result<Line<'_>>> {
        Some(self.advance(true)?.map_err(Error::from))
    }
}

impl Source for Lines<'_> {
    type Item = Result<Line<'static>>;

    fn pull(&mut self, may_wait: bool) -> Option<Self::Item> {
        loop {
            match self.advance(may_wait)? {
                Ok(line) if line.text().is_empty() => {}
                line => return Some(line.map(Line::into_owned).map_err(Error::from)),
            }
        }
    }
}

/// The positions of an input, as a batch's [`Source`].
///
/// Each line is one, or each row of a table. The lines of one position are joined: up to seven rows
/// of a WCA or Carrot scramble, the 120 lines of a contest file, a line for each face, a quoted
/// cell or a list.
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
    divider: Divider<'a>,
    peeked: Option<Result<Entry>>,
}

impl<'a> Entries<'a> {
    /// The entries that these lines hold for a puzzle.
    pub fn of<P: Puzzle>(lines: Lines<'a>) -> Self {
        Self { divider: Divider::new(lines, Syntax::of::<P>()), peeked: None }
    }

    /// Entries that are never joined.
    pub fn one_a_line(lines: Lines<'a>) -> Self {
        Self { divider: Divider::one_a_line(lines, None), peeked: None }
    }

    pub(crate) fn keyed(lines: Lines<'a>, key: &'static str) -> Self {
        Self { divider: Divider::one_a_line(lines, Some(key)), peeked: None }
    }

    /// The entries of a text that was pasted as a position. It is one, even if it is empty or
    /// wrapped, unless it divides as a file does: into numbered lines, rows, or a table.
    pub fn pasted<P: Puzzle>(text: &str) -> Self {
        Self { divider: Divider::pasted(text, &Syntax::of::<P>()), peeked: None }
    }

    /// Takes the positions from a table's column with this name, or with this number from 1. By
    /// default it is the one called `scramble`, `position`, `facelets` or `initial_state`, or else
    /// the only one that holds a position. Choose it before the first entry is read.
    ///
    /// ```
    /// use twistable::{cube::Cube, notation::{Entries, Lines}};
    ///
    /// let table = Lines::new("case;setup;alg\nT;R U;U' R'\n".as_bytes());
    /// let mut entries = Entries::of::<Cube>(table).column("alg");
    /// assert_eq!(entries.next_entry().unwrap()?.text, "U' R'");
    /// # Ok::<(), twistable::Error>(())
    /// ```
    #[must_use]
    pub fn column(mut self, name: &str) -> Self {
        self.divider.choose_column(name);
        self
    }

    /// Takes a table's rows for a finder's cases. An entry then has the cells called `name` or `case`, and
    /// `algorithm` or `alg`. Its position may also be called `setup`, or else is the algorithm itself.
    #[must_use]
    pub fn cases(mut self) -> Self {
        self.divider.expect_cases();
        self
    }

    /// The entry of an input that must hold one position. Several are refused, and never joined,
    /// but one position's stickers may be spread over any lines. An empty input has an empty entry.
    pub fn only(self) -> Result<Entry> {
        Ok(self.divider.only(self.peeked.transpose()?)?)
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
        self.divider.header()
    }
}

impl Definition {
    /// The entries that these lines hold, as [`Entries::of`] finds them. A position may also be a JSON
    /// object or a block of a `.scr` file, on several lines.
    pub fn entries<'a>(&self, lines: Lines<'a>) -> Entries<'a> {
        let rules = Syntax::of_definition(self.in_any_notation());
        Entries { divider: Divider::new(lines, rules), peeked: None }
    }

    /// The entries of a text that was pasted as a position, as [`Entries::pasted`] finds them.
    pub fn pasted(&self, text: &str) -> Entries<'static> {
        let rules = Syntax::of_definition(self.in_any_notation());
        Entries { divider: Divider::pasted(text, &rules), peeked: None }
    }
}

impl Source for Entries<'_> {
    type Item = Result<Entry>;

    fn pull(&mut self, may_wait: bool) -> Option<Result<Entry>> {
        self.peeked.take().or_else(|| Some(self.divider.pull(may_wait)?.map_err(Error::from)))
    }
}
