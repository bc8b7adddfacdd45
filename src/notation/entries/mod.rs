//! Dividing an input into the texts of its positions.

mod ahead;
mod blocks;
mod entry;
mod headings;
mod list;
mod opening;
mod parts;
mod records;
mod single;
mod syntax;
mod table;
mod wrapped;

use ahead::{Ahead, Step};
pub use entry::Entry;
use opening::{Opening, Verdict};
use parts::Previous;
pub(crate) use syntax::Syntax;
use table::Table;

use super::{Lines, ReadError};

type Result<T> = std::result::Result<T, ReadError>;
/// What the next lines come to. `None` if they are passed over.
type MaybeEntry = Option<Result<Entry>>;

/// After this many entries with no position among them, an input is no table with a title.
const OPENING_ENTRIES: u32 = 32;

/// Reads lines, and finds the text of each position in them.
#[derive(Debug)]
pub struct Divider<'a> {
    ahead: Ahead<'a>,
    syntax: Syntax,
    form: Form,
    /// The whole input, if that is known to be one position.
    pasted: Option<Entry>,
    header: Option<u64>,
    /// The first and last line of a timer's summary, while it is being passed over.
    summary: Option<(u64, u64)>,
    previous: Previous,
    /// Whether each line of a list is an entry, whatever it holds.
    is_one_a_line: bool,
}

#[derive(Debug)]
enum Form {
    /// With how many entries have gone by.
    Unknown(Opening, u32),
    List,
    Table(Table),
}

impl<'a> Divider<'a> {
    /// Entries that are never joined. They are taken out of a table only if its header has a column
    /// called `key`, and each is then that cell, a comma and the position.
    pub fn one_a_line(lines: Lines<'a>, key: Option<&'static str>) -> Self {
        let form = Form::Unknown(Opening::only_keyed_tables(key), 0);
        Self { form, is_one_a_line: true, ..Self::new(lines, Syntax::none()) }
    }

    /// The entries that these lines hold for a puzzle.
    pub(crate) fn new(lines: Lines<'a>, syntax: Syntax) -> Self {
        Self {
            ahead: Ahead::new(lines),
            syntax,
            form: Form::Unknown(Opening::default(), 0),
            pasted: None,
            header: None,
            summary: None,
            previous: Previous::default(),
            is_one_a_line: false,
        }
    }

    /// Chooses a table's column, by its name or its number from 1.
    pub fn choose_column(&mut self, column: &str) {
        if let Form::Unknown(opening, _) = &mut self.form {
            opening.column = Some(column.into());
            self.pasted = None;
        }
    }

    /// Takes a table's rows for cases, which may have names and algorithms.
    pub fn expect_cases(&mut self) {
        if let Form::Unknown(opening, _) = &mut self.form {
            opening.has_cases = true;
        }
    }

    /// The line of a column header that was skipped, such as `scramble`.
    pub fn header(&self) -> Option<u64> {
        self.header
    }

    /// The next entry, if it has arrived or `may_wait` allows reading more.
    pub fn pull(&mut self, may_wait: bool) -> Option<Result<Entry>> {
        let mut found = self.divide(may_wait)?;
        if let Ok(entry) = &mut found
            && let Some(note) = (self.syntax.parts.note)(&entry.text)
        {
            entry.add_note(note);
        }
        Some(found)
    }

    fn divide(&mut self, may_wait: bool) -> Option<Result<Entry>> {
        if let Some(entry) = self.pasted.take() {
            self.ahead.stop();
            return Some(Ok(entry));
        }
        self.ahead.may_wait = may_wait;
        loop {
            if self.ahead.peek(0).ok()?.is_none() {
                self.previous.set_unread();
                return self.ahead.take_failure().map(Err);
            }
            if let Some(mut found) = self.step().ok()? {
                if let (Some((first, last)), Ok(entry)) = (self.summary.take(), &mut found) {
                    entry.add_note(format!(
                        "a timer's heading is skipped, from line {first} to {last}"
                    ));
                }
                return Some(found);
            }
        }
    }

    /// Takes the next lines, once it is known whether they belong to a table.
    fn step(&mut self) -> Step<MaybeEntry> {
        let (opening, entries) = match &mut self.form {
            Form::List => return self.in_list(),
            Form::Table(table) => return table.entry(&mut self.ahead, &self.syntax),
            Form::Unknown(opening, entries) => (opening, *entries),
        };
        match opening.judge(&mut self.ahead, &self.syntax)? {
            Verdict::Delimiter => self.ahead.skip(1),
            Verdict::Header(table, lines) => {
                // A keyed table's header is part of its format, and no news.
                if table.as_ref().is_none_or(|table| table.key.is_none()) {
                    self.header = Some(self.ahead.line(0).number());
                }
                self.ahead.skip(lines);
                self.form = table.map_or(Form::List, Form::Table);
            }
            Verdict::FirstRow(table) => self.form = Form::Table(table),
            Verdict::Missing(message) => return Ok(self.give_up(message)),
            Verdict::Nothing => {
                let found = self.in_list()?;
                if let Some(Ok(entry)) = &found {
                    match &mut self.form {
                        Form::Unknown(_, count)
                            if entries < OPENING_ENTRIES
                                && !(self.syntax.is_position)(&entry.text) =>
                        {
                            *count += 1
                        }
                        form => *form = Form::List,
                    }
                }
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Refuses the next line, and with it the rest of the input.
    fn give_up(&mut self, message: String) -> MaybeEntry {
        let refusal = self.ahead.refuse(1, message);
        self.ahead.stop();
        Some(Err(refusal))
    }
}
