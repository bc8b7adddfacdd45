//! An input that is no table: a position on each line, or on each run of lines that belong together.

use super::{
    Divider, Entry, MaybeEntry, Result,
    ahead::Step,
    blocks, headings,
    parts::{self, Bracketed},
    records::Records,
    wrapped,
};
use crate::notation::{
    Part,
    text::{json, without_number, without_tail},
};

impl Divider<'_> {
    /// Takes the next line, and any that are parts of the same position.
    pub(super) fn in_list(&mut self) -> Step<MaybeEntry> {
        let line = self.ahead.line(0);
        let after_number = without_number(line.text());
        let text = after_number.unwrap_or(line.text());
        if text.is_empty() || (text.starts_with('@') && without_tail(text).is_empty()) {
            self.previous.clear();
            self.ahead.skip(1);
            return Ok(None);
        }
        if self.is_one_a_line {
            return Ok(Some(Ok(self.take(1))));
        }
        let is_heading = after_number.is_none()
            && (headings::opens_summary(text)
                || (self.summary.is_some() && headings::is_prose(text)));
        if is_heading && !(self.syntax.is_position)(text) && !json::is_whole(text) {
            let first = self.summary.map_or(line.number(), |(first, _)| first);
            self.summary = Some((first, line.number()));
            self.ahead.skip(1);
            return Ok(None);
        }
        if self.syntax.has_blocks && blocks::is_opening(text) {
            let lines = blocks::lines(&mut self.ahead, &self.syntax)?;
            self.previous.clear();
            return Ok(Some(Ok(self.take(lines))));
        }
        let part = (self.syntax.parts.of)(without_tail(text));
        let is_letters = wrapped::is_letters(text);
        let is_face = after_number.is_none() && parts::is_face(text, &self.syntax);
        let is_opened = text.starts_with(['"', '[', '{']) || text.starts_with("array(");
        if after_number.is_some() {
            self.previous.clear();
        }
        if is_opened && let Some(found) = self.opened()? {
            self.previous.clear();
            return Ok(Some(found));
        }
        if let Some(part) = part
            && (!part.is_irregular || self.starts_rows(part)?)
        {
            return self.joined(part).map(Some);
        }
        if is_letters
            && let Some(message) = wrapped::miscounted_face(&mut self.ahead, &self.syntax)?
        {
            return Ok(Some(Err(self.ahead.refuse(self.syntax.faces(), message))));
        }
        if is_face && let Some(run) = parts::faces(&mut self.ahead, &self.syntax)? {
            let (count, faces) = (run.count, self.syntax.faces());
            if count < faces {
                let message =
                    format!("these {count} lines hold a face each, and a position has {faces}");
                return Ok(Some(Err(self.ahead.refuse(run.lines, message))));
            }
            return Ok(Some(Ok(self.take(run.lines))));
        }
        if is_letters && let Some(lines) = wrapped::lines(&mut self.ahead, &self.syntax)? {
            let mut entry = self.take(lines);
            entry.add_note(format!("these {lines} lines are read as one position"));
            self.previous.clear();
            return Ok(Some(Ok(entry)));
        }
        let entry = self.take(1);
        self.previous.set(&entry.text);
        Ok(Some(Ok(entry)))
    }

    /// The entry that a quote or a bracket opens, if it goes on past its line.
    fn opened(&mut self) -> Step<MaybeEntry> {
        if self.ahead.line(0).text().starts_with('"') {
            let record = Records::new(b',').peek_doubtful(&mut self.ahead, &self.syntax)?;
            let is_cell = record.lines > 1 && record.width() == 1 && !record.cell(0).contains('"');
            return Ok(is_cell.then(|| Ok(self.take(record.lines))));
        }
        Ok(match parts::bracketed(&mut self.ahead)? {
            Some(Bracketed::List(lines)) => Some(Ok(self.take(lines))),
            Some(Bracketed::Json) => self.give_up(json::REFUSAL.into()),
            None => None,
        })
    }

    /// Whether the next line, which is nearly a row, is one that the rows below it lack.
    fn starts_rows(&mut self, first: Part) -> Step<bool> {
        let below = parts::rows_below(&mut self.ahead, &self.syntax)?;
        Ok(below.is_none_or(|rows| rows + 1 >= first.whole && rows % first.whole != 0))
    }

    /// Whether the rows that start on the next line lack one, and the line above them was refused.
    fn lost_first_row(&mut self, first: Part) -> Step<bool> {
        if !first.is_row || self.previous.line().is_none_or(&*self.syntax.is_position) {
            return Ok(false);
        }
        let below = parts::rows_below(&mut self.ahead, &self.syntax)?;
        Ok(below.is_some_and(|rows| (rows + 2) % first.whole == 0))
    }

    /// The entry that starts with a part of a position.
    fn joined(&mut self, first: Part) -> Step<Result<Entry>> {
        let most = first.whole - usize::from(self.lost_first_row(first)?);
        let run = parts::run(&mut self.ahead, &self.syntax, first, most)?;
        if !first.is_row {
            return Ok(Ok(self.take(run.lines)));
        }
        let (count, whole) = (run.count, first.whole);
        if count < whole && self.ahead.fails_after(run.lines) {
            // The line that could not be read stands for them all.
            self.ahead.skip(run.lines);
            self.previous.set_unread();
            return Ok(Err(self.ahead.take_failure().expect("reading failed")));
        }
        if count < whole && self.previous.may_go_on(count + 1 == whole, &self.syntax) {
            let message = "these rows belong to a scramble whose start is refused above";
            if most < whole {
                self.previous.clear();
            }
            return Ok(Err(self.ahead.refuse(run.lines, message)));
        }
        let mut entry = self.take(run.lines);
        if self.previous.line().and_then(self.syntax.parts.of).is_some_and(|part| part.is_irregular)
        {
            entry.add_note(
                "the line above is nearly a row, but is read as a scramble of its own".into(),
            );
        }
        self.previous.set(&entry.text);
        if !run.is_regular {
            entry.add_note("a row of this scramble has more or fewer moves than usual".into());
        }
        Ok(Ok(entry))
    }

    #[inline]
    fn take(&mut self, lines: usize) -> Entry {
        Entry::new(self.ahead.line(0).number(), self.ahead.take(lines))
    }
}
