//! The entries of a defined puzzle's input, where a position may be a block of lines.

use super::{Divider, Entry, Result, Rules};
use crate::notation::{Lines, MAX_LINE_BYTES, definition::starts_a_block, text::without_comment};

impl<'a> Divider<'a> {
    /// One entry a line, but for `.scr` blocks and JSON objects. They are a table's rows if a `column`
    /// is chosen, or a header names one.
    pub fn of_defined(lines: Lines<'a>, column: Option<&str>) -> Self {
        let mut divider = Self::new(lines, Rules::NONE);
        match column {
            Some(column) => divider.choose_column(column),
            None => (divider.is_one_a_line, divider.joins_blocks) = (true, true),
        }
        divider
    }

    /// A text that is one entry, whatever it holds.
    pub fn whole(text: &str) -> Self {
        Self {
            pasted: Some(Entry::new(1, text.into())),
            ..Self::one_a_line(Lines::new(std::io::empty()), None)
        }
    }

    /// Adds the rest of the block that an entry opens, if it opens one.
    pub(super) fn join_block(&mut self, mut entry: Entry) -> Result<Entry> {
        let depth =
            |text: &str| text.matches('{').count() as i64 - text.matches('}').count() as i64;
        let is_json = entry.text.trim_start().starts_with('{');
        let mut open =
            if is_json { depth(&entry.text) } else { starts_a_block(&entry.text).into() };
        let mut last = entry.line;
        while open > 0
            && entry.text.len() <= MAX_LINE_BYTES
            && let Some(next) = self.pull_line(true).transpose()?
        {
            entry.text.extend((last..next.line).map(|_| '\n'));
            entry.text += &next.text;
            open += if is_json {
                depth(&next.text)
            } else {
                -i64::from(without_comment(&next.text) == "End")
            };
            last = next.line;
        }
        Ok(entry)
    }
}
