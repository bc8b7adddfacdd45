//! The one reader of text files: encodings, line ends, comments and the length limit.

use std::{
    borrow::Cow,
    fmt,
    io::{self, Read},
    mem,
    ops::Range,
    path::PathBuf,
};

use super::{Line, json};
use crate::notation::{InputError, MAX_LINE_BYTES, ReadError};

type Result<T> = std::result::Result<T, ReadError>;

/// WebAssembly is only ever given strings, and the decoders of other encodings would add much to its download.
const READS_FILES: bool = !cfg!(target_family = "wasm");

/// The buffer starts small, for a contest's many little files, and grows to this while reads fill it.
const READ_BYTES: usize = 128 << 10;

/// Reads lines in constant memory, and never waits for more than the line that it returns.
///
/// It takes UTF-8, UTF-16 with a byte order mark, Windows-1252, and any system's line ends.
/// A line over [`MAX_LINE_BYTES`] is an [`Error::Input`], and reading goes on after it. Binary data
/// is an [`Error::Input`] and a failed read an [`Error::File`], and reading ends at either.
///
/// As a batch's [`Source`] it leaves out the lines that have no [`text`](Line::text).
///
/// [`Error::Input`]: crate::Error::Input
/// [`Error::File`]: crate::Error::File
/// [`Source`]: crate::batch::Source
///
/// ```
/// let mut lines = twistable::notation::Lines::new("R U # a comment\r\nF".as_bytes());
/// assert_eq!(lines.next_line().unwrap()?.text(), "R U");
/// assert_eq!(lines.next_line().unwrap()?.number(), 2);
/// assert!(lines.next_line().is_none());
/// # Ok::<(), twistable::Error>(())
/// ```
pub struct Lines<'a> {
    reader: Box<dyn Read + Send + 'a>,
    path: Option<PathBuf>,
    buffer: Vec<u8>,
    /// The bytes that are read and not yet returned.
    unread: Range<usize>,
    /// How many of those are known to hold no line end.
    searched: usize,
    number: u64,
    /// The last line ended in CR, so an LF that comes next is part of that line end.
    after_return: bool,
    /// The rest of a line that was refused as too long is still to come.
    discarding: bool,
    longest_line: usize,
    started: bool,
    ended: bool,
}

impl<'a> Lines<'a> {
    /// The lines of any reader, which needs no buffer of its own.
    pub fn new(reader: impl Read + Send + 'a) -> Self {
        Self {
            reader: Box::new(reader),
            path: None,
            buffer: vec![0; 4 << 10],
            unread: 0..0,
            searched: 0,
            number: 0,
            after_return: false,
            discarding: false,
            longest_line: MAX_LINE_BYTES,
            started: false,
            ended: false,
        }
    }

    /// Gives the file's name for messages.
    #[must_use]
    pub fn named(self, path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    /// Takes lines of up to so many bytes.
    pub(crate) fn with_longest_line(self, bytes: usize) -> Self {
        Self { longest_line: bytes, ..self }
    }

    /// Adds the file's name, if it has one, to a refusal.
    pub fn locate(&self, error: InputError) -> InputError {
        self.path.iter().map(|path| path.display()).fold(error, InputError::in_file)
    }

    /// The next line, if it is in the buffer or `may_wait` allows reading more.
    pub(crate) fn advance(&mut self, may_wait: bool) -> Option<Result<Line<'_>>> {
        let line = self.next_range(may_wait)?;
        Some(line.map(|range| Line::new(self.number, decode(&self.buffer[range]))))
    }

    /// Whether the reader has shown that it holds more than the lines returned so far.
    pub(crate) fn has_more(&mut self) -> bool {
        self.finish_line_end();
        !self.unread.is_empty() || self.unread.end == self.buffer.len()
    }

    /// Waits for the first bytes, so that even the first line can be skimmed.
    pub(crate) fn start(&mut self) -> Result<()> {
        if self.started || self.ended { Ok(()) } else { self.read_more() }
    }

    /// A shortcut past decoding, for a format of many short lines. While `take` finds a whole line of
    /// plain ASCII and an LF at the start of the buffer and returns its length, that line is done with.
    pub(crate) fn skim(&mut self, mut take: impl FnMut(u64, &[u8]) -> Option<usize>) {
        self.finish_line_end();
        let (mut rest, mut number) = (&self.buffer[self.unread.clone()], self.number);
        while !self.discarding
            && let Some(length) = take(number + 1, rest)
        {
            (rest, number) = (&rest[length..], number + 1);
        }
        if number > self.number {
            self.unread.start = self.unread.end - rest.len();
            (self.number, self.searched) = (number, 0);
        }
    }

    fn finish_line_end(&mut self) {
        if !self.unread.is_empty() && mem::take(&mut self.after_return) {
            self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
        }
    }

    fn next_range(&mut self, may_wait: bool) -> Option<Result<Range<usize>>> {
        loop {
            self.finish_line_end();
            let (start, from) = (self.unread.start, self.unread.start + self.searched);
            let found = memchr::memchr3(b'\n', b'\r', 0, &self.buffer[from..self.unread.end]);
            let end = found.map_or(self.unread.end, |at| from + at);
            self.searched = end - start;
            if found.is_some() && self.buffer[end] == 0 {
                self.end();
                return Some(Err(self.refuse("this is binary data, not text: reading stops here")));
            }
            let is_whole = found.is_some() || (self.ended && end > start);
            if is_whole || self.discarding || end - start > self.longest_line {
                self.after_return = found.is_some() && self.buffer[end] == b'\r';
                self.unread.start = end + usize::from(found.is_some());
                self.searched = 0;
                match mem::replace(&mut self.discarding, !is_whole) {
                    true if is_whole => continue,
                    true => {}
                    false if end - start > self.longest_line => {
                        // A timer's backup is one long line.
                        let is_json = json::starts_an_object(&decode(&self.buffer[start..][..16]));
                        let message = if is_json {
                            json::REFUSAL.into()
                        } else {
                            longer_than(self.longest_line)
                        };
                        return Some(Err(self.refuse(&message)));
                    }
                    false => {
                        self.number += 1;
                        return Some(Ok(start..end));
                    }
                }
            }
            if self.ended || !may_wait {
                return None;
            }
            if let Err(error) = self.read_more() {
                return Some(Err(error));
            }
        }
    }

    /// A failure ends the reading.
    fn read_more(&mut self) -> Result<()> {
        self.fill().map_err(|source| {
            self.end();
            let path = self.path.clone().unwrap_or_else(|| "standard input".into());
            ReadError::File { path, source }
        })
    }

    pub(crate) fn end(&mut self) {
        (self.unread, self.searched, self.ended) = (0..0, 0, true);
    }

    fn refuse(&mut self, message: &str) -> ReadError {
        self.number += 1;
        self.locate(InputError::new(message).on_line(self.number)).into()
    }

    /// Reads once.
    fn fill(&mut self) -> io::Result<()> {
        let size = self.buffer.len();
        if self.unread.end == size && (size < READ_BYTES || self.unread.start == 0) {
            self.buffer.resize((size * 4).min(self.longest_line + 1), 0);
        }
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        let count = match self.reader.read(&mut self.buffer[self.unread.end..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            count => count?,
        };
        self.unread.end += count;
        self.ended = count == 0;
        // Only a UTF-16 byte order mark starts like this. Asking the decoder to look for one itself
        // would make it wait for three bytes, which is more than the shortest line.
        if READS_FILES
            && !mem::replace(&mut self.started, true)
            && count > 0
            && self.buffer[0] >= 0xFE
        {
            let start = io::Cursor::new(self.buffer[mem::take(&mut self.unread)].to_vec());
            let rest = mem::replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(encoding_rs_io::DecodeReaderBytes::new(start.chain(rest)));
        }
        Ok(())
    }
}

impl fmt::Debug for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Lines");
        fields.field("path", &self.path).field("number", &self.number).finish_non_exhaustive()
    }
}

pub fn too_long() -> String {
    longer_than(MAX_LINE_BYTES)
}

fn longer_than(bytes: usize) -> String {
    format!("the line is longer than the limit of {} MiB", bytes >> 20)
}

/// UTF-8, or else Windows-1252.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text.strip_prefix('\u{FEFF}').unwrap_or(text)),
        Err(_) if READS_FILES => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Err(_) => String::from_utf8_lossy(bytes),
    }
}
