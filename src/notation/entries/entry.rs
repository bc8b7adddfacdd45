//! The text of one position, and where it came from.

use crate::notation::InputError;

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
    /// What its row of a table of cases calls it.
    pub name: Option<String>,
    /// That row's algorithm. If it has no other position, this is the [`text`](Self::text) too.
    pub algorithm: Option<String>,
    /// How many characters of a table's row stand before it.
    pub(super) indent: usize,
}

impl Entry {
    pub(super) fn new(line: u64, text: String) -> Self {
        Self { line, text, note: None, name: None, algorithm: None, indent: 0 }
    }

    pub(super) fn add_note(&mut self, note: String) {
        self.note = Some(match self.note.take() {
            Some(earlier) => format!("{earlier}; {note}"),
            None => note,
        });
    }

    /// Gives a refusal of the [`text`](Self::text) its line and column in the whole input.
    pub fn locate(&self, error: InputError) -> InputError {
        error.indented(self.indent).on_line(self.line)
    }
}
