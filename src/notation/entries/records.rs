//! Lines as the records of a table, whose quoted cells may go on over several lines.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::{
    ahead::{Ahead, Step},
    syntax::Syntax,
};
use crate::notation::text::is_space;

/// In the order in which they are tried. A comma comes last, since cells hold more of them.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

#[derive(Debug)]
pub struct Record {
    cells: StringRecord,
    /// How many lines it takes.
    pub lines: usize,
    /// Whether each of its quotes is closed. If not, it is only its first line.
    pub is_closed: bool,
}

impl Record {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// A cell without its outer spaces. Past the end, it is empty.
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).unwrap_or_default().trim_matches(is_space)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.cell(index))
    }

    /// How many cells there are, up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.len()).rfind(|&index| !self.cell(index).is_empty()).map_or(0, |last| last + 1)
    }
}

/// Reads records that have one delimiter.
#[derive(Debug)]
pub struct Records(Box<Reader<Cursor<Vec<u8>>>>);

impl Records {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self(Box::new(builder.from_reader(Cursor::new(Vec::new()))))
    }

    /// The record that starts after `start` lines, on a line that has been peeked at.
    pub fn peek(&mut self, ahead: &mut Ahead<'_>, start: usize) -> Step<Record> {
        self.gather(ahead, start, true)
    }

    /// The record on the next line, where a quote may as well be a slip as open a cell. So that a
    /// slip holds up no answers, only a cell that starts with part of a position is waited for.
    pub fn peek_doubtful(&mut self, ahead: &mut Ahead<'_>, syntax: &Syntax) -> Step<Record> {
        let opened = ahead.line(0).text().rsplit('"').next().unwrap_or_default();
        let is_part = (syntax.parts.of)(opened).is_some();
        self.gather(ahead, 0, is_part)
    }

    fn gather(&mut self, ahead: &mut Ahead<'_>, start: usize, is_patient: bool) -> Step<Record> {
        let first = self.split(ahead.line(start).written(), 1);
        if first.is_closed {
            return Ok(first);
        }
        let (mut text, mut lines) = (ahead.line(start).written().to_owned(), 1);
        loop {
            let next = start + lines;
            let line = if is_patient { ahead.peek(next)? } else { ahead.peek_at_hand(next)? };
            let Some(line) = line else { return Ok(first) };
            text.extend(["\n", line.written()]);
            lines += 1;
            // A doubled quote stands for one, and cannot end the cell.
            if line.written().replace("\"\"", "").contains('"') {
                let record = self.split(&text, lines);
                if record.is_closed {
                    return Ok(record);
                }
            }
        }
    }

    /// The reader is handed one record at a time, so that it never waits for the next.
    fn split(&mut self, text: &str, lines: usize) -> Record {
        let buffer = self.0.get_mut().get_mut();
        buffer.clear();
        // A record stops at the first of these line ends, and an open quote takes both.
        buffer.extend_from_slice(text.as_bytes());
        buffer.extend_from_slice(b"\n\n");
        let length = buffer.len() as u64;
        let mut cells = StringRecord::with_capacity(text.len(), 8);
        let rewound = self.0.seek_raw(SeekFrom::Start(0), Position::new());
        let is_read = rewound.and_then(|()| self.0.read_record(&mut cells)).is_ok();
        Record { cells, lines, is_closed: is_read && self.0.position().byte() < length }
    }
}
