//! Texts that are expected to be one position: what is pasted, and what a picture is made of.

use std::io::Cursor;

use super::{Divider, Entry, Form, Result, Syntax, blocks};
use crate::notation::{
    InputError, Lines,
    text::{without_comment, without_number, without_tail},
};

/// No position takes more lines, even with a blank one after each.
const MOST_LINES: usize = 800;

impl Divider<'_> {
    /// The entries of a text that was pasted as a position. It is one, even if it is empty or
    /// wrapped, unless it divides as a file does: into numbered lines, rows, or a table.
    pub(crate) fn pasted(text: &str, syntax: &Syntax) -> Self {
        let as_file = || Self::new(Lines::new(Cursor::new(text.to_owned())), syntax.clone());
        let lines = text.split(['\n', '\r']).map(without_comment).filter(|line| !line.is_empty());
        let divides = |line| {
            without_number(line).is_some()
                || (syntax.parts.of)(without_tail(line)).is_some_and(|part| !part.is_irregular)
        };
        let (count, mut divider) = (lines.clone().count(), as_file());
        let are_blocks =
            syntax.has_blocks && lines.clone().filter(|it| blocks::is_opening(it)).count() > 1;
        if (count > 0 && lines.clone().all(divides)) || (are_blocks && !(syntax.is_position)(text))
        {
            return divider;
        }
        if !(divider.syntax.is_position)(text) && as_file().has_a_layout() {
            return divider;
        }
        let mut entry = Entry::new(1, text.into());
        let is_block = syntax.has_blocks && lines.clone().next().is_some_and(blocks::is_opening);
        if count > 1 && !is_block && (syntax.parts.note)(text).is_none() {
            entry.add_note("these lines are read as one position".into());
        }
        divider.pasted = Some(entry);
        divider
    }

    /// Whether the input has a header or a heading, or is a table.
    fn has_a_layout(mut self) -> bool {
        let is_headed =
            matches!(self.pull(true), Some(Ok(entry)) if entry.line > 1 && entry.note.is_some());
        is_headed || self.header.is_some() || matches!(self.form, Form::Table(_))
    }

    /// The one entry of the whole input. An empty input has an empty one. `pulled` is the first,
    /// if that is taken already.
    pub fn only(mut self, pulled: Option<Entry>) -> Result<Entry> {
        if pulled.is_none()
            && self.pasted.is_none()
            && let Some(whole) = self.wrapped_stickers()
        {
            return Ok(whole);
        }
        let Some(first) = pulled.map(Ok).or_else(|| self.pull(true)).transpose()? else {
            return Ok(Entry::new(1, String::new()));
        };
        // Whatever follows an entry that is no position, its own refusal comes first.
        if !(self.syntax.is_position)(&first.text) {
            return Ok(first);
        }
        match self.pull(true).transpose()? {
            Some(second) if (self.syntax.is_position)(&second.text) => {
                let message =
                    "there are several positions, and one is wanted: the second starts here";
                Err(self.ahead.locate(InputError::new(message).on_line(second.line)).into())
            }
            Some(refused) => Ok(refused),
            None => Ok(first),
        }
    }

    /// The whole input, if it is one position's stickers, however they are spread over lines.
    fn wrapped_stickers(&mut self) -> Option<Entry> {
        let lines = (0..=MOST_LINES).find(|&at| matches!(self.ahead.peek(at), Ok(None)))?;
        if lines == 0 || self.ahead.fails_after(lines) {
            return None;
        }
        let filled: Vec<&str> = (0..lines)
            .map(|at| self.ahead.line(at).text())
            .filter(|text| !text.is_empty())
            .collect();
        let part = (self.syntax.parts.of)(filled.first()?);
        let is_case = part.is_some_and(|part| {
            !part.is_row && (part.whole / 2..2 * part.whole).contains(&filled.len())
        });
        let text = self.ahead.joined(lines);
        (is_case || (self.syntax.is_stickers)(&text)).then(|| Entry::new(1, text))
    }
}
