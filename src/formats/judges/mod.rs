//! Reads a judge's cases, and writes their answers.

mod format;

use std::io::Write;

pub use format::Format;

use crate::{
    api::{Error, Result, board::Solver},
    notation::{Fault, InputError, LONG_DASH, Line, Lines, ascii},
    puzzles::board::{
        Board, look_up, sicily_1515_entries,
        tiles::{Tiles, is_separator},
    },
};

impl Solver {
    /// Answers a judge's cases. Each answer is written before more input is waited for.
    ///
    /// A bad case ends the run with an [`Error::Input`] that names it, after the answers before it.
    ///
    /// ```
    /// use twistable::{board::{Format, Solver}, notation::Lines};
    ///
    /// let (input, mut output) = ("4\n5 8 7 6\n4 1 2 3\n-1\n", Vec::new());
    /// Solver::default().judge(Format::Sicily, Lines::new(input.as_bytes()), &mut output)?;
    /// assert_eq!(output, b"2 AB\n");
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn judge(
        &self,
        format: Format,
        mut input: Lines<'_>,
        mut output: impl Write,
    ) -> Result<()> {
        let mut judge = Judge::new(self, format);
        loop {
            // Takes the lines that have arrived, and waits only when all their answers are out.
            let mut outcome = Ok(());
            let mut may_wait = true;
            while outcome.is_ok()
                && !judge.is_closed
                && let Some(line) = input.advance(may_wait)
            {
                outcome = line.map_err(Error::from).and_then(|line| Ok(judge.read_line(&line)?));
                outcome = outcome.and_then(|()| Ok(judge.skim(&mut input)?));
                may_wait = false;
            }
            let written = output.write_all(&judge.answers).and_then(|()| output.flush());
            written.map_err(|source| Error::File { path: "the output".into(), source })?;
            judge.answers.clear();
            match outcome {
                Err(Error::Input(error)) => return Err(input.locate(error).into()),
                Ok(()) if may_wait => return Ok(judge.finish().map_err(|e| input.locate(e))?),
                Ok(()) if !judge.is_closed => {}
                outcome => return outcome,
            }
        }
    }
}

/// Reads cases as a stream of words, however they are spread over lines.
struct Judge<'a> {
    solver: &'a Solver,
    format: Format,
    /// The case in hand, counted from 1, and what has been read of it.
    case: u64,
    limit: Option<usize>,
    start: Option<Board>,
    tiles: Tiles,
    /// The number and the length of the last line that had any text.
    last_line: (u64, usize),
    /// The closing -1 has been read.
    is_closed: bool,
    answers: Vec<u8>,
}

impl<'a> Judge<'a> {
    fn new(solver: &'a Solver, format: Format) -> Self {
        Self {
            solver,
            format,
            case: 1,
            limit: None,
            start: None,
            tiles: Tiles::default(),
            last_line: (0, 0),
            is_closed: false,
            answers: Vec::new(),
        }
    }

    fn read_line(&mut self, line: &Line<'_>) -> Result<(), InputError> {
        self.read_words(line.number(), &ascii(line.text()))
            .map_err(|fault| self.refusal(line, fault))
    }

    /// Reads on while the lines hold only digits and spaces, which need no decoding.
    fn skim(&mut self, input: &mut Lines<'_>) -> Result<(), InputError> {
        let mut outcome = Ok(());
        input.skim(|number, bytes| {
            let end = bytes.iter().position(|&byte| !byte.is_ascii_digit() && byte != b' ')?;
            if bytes[end] != b'\n' || self.is_closed {
                return None;
            }
            if let Err(fault) = self.read_words(number, bytes[..end].trim_ascii()) {
                let line = Line::new(number, String::from_utf8_lossy(&bytes[..end]));
                outcome = Err(self.refusal(&line, fault));
                return None;
            }
            Some(end + 1)
        });
        outcome
    }

    fn refusal(&self, line: &Line<'_>, Fault { at, message }: Fault) -> InputError {
        let offset = line.text().char_indices().nth(at).map_or(0, |(offset, _)| offset);
        line.error(offset, format!("case {}: {message}", self.case))
    }

    fn read_words(&mut self, line: u64, text: &[u8]) -> Result<(), Fault> {
        // A lone digit after a short row is the next case's limit, even if it is the missing tile.
        if self.limit.is_some()
            && self.tiles.count() == 7
            && text.len() == 1
            && self.last_line.1 > 1
        {
            return Err(Fault::new(0, self.tiles.shortage()));
        }
        if !text.is_empty() {
            self.last_line = (line, text.len());
        }
        let mut at = 0;
        while at < text.len() && !self.is_closed {
            at += match text[at] {
                symbol if is_separator(symbol) => 1,
                _ if self.format.has_limits() && self.limit.is_none() => {
                    self.read_limit(&text[at..]).map_err(|message| Fault::new(at, message))?
                }
                _ => self.read_tile(&text[at..]).map_err(|message| Fault::new(at, message))?,
            };
        }
        Ok(())
    }

    /// Reads the word that starts the text, and returns its length.
    fn read_limit(&mut self, text: &[u8]) -> Result<usize, &'static str> {
        let word = text.split(|&symbol| is_separator(symbol)).next().unwrap_or_default();
        if word.iter().all(u8::is_ascii_digit) {
            let append = |sum: usize, digit: &u8| {
                sum.saturating_mul(10).saturating_add((digit - b'0').into())
            };
            self.limit = Some(word.iter().fold(0, append));
        } else if is_closing(word) {
            self.is_closed = true;
        } else {
            return Err("this is not a limit: write the most operations allowed, or -1 to end");
        }
        Ok(word.len())
    }

    #[inline]
    fn read_tile(&mut self, text: &[u8]) -> Result<usize, String> {
        if is_closing(text) {
            return Err(self.tiles.shortage());
        }
        let Some(board) = self.tiles.push(text[0])?.map(Board) else { return Ok(1) };
        if text.get(1).is_some_and(|&next| !is_separator(next)) {
            return Err(
                "the board ends here, but more follows with no space: it has 8 tiles".into()
            );
        }
        let board = if self.format.has_limits() { board } else { unwound(board) };
        if self.format == Format::Hdu && self.start.is_none() {
            self.start = Some(board);
        } else {
            self.answer(board);
        }
        Ok(1)
    }

    fn answer(&mut self, target: Board) {
        let solution = match (self.format, self.start.take()) {
            (Format::Sicily1515, _) => look_up(sicily_1515_entries(), target),
            (_, start) => self.solver.solve(start.unwrap_or(Board::START), target),
        };
        self.case += 1;
        let out = &mut self.answers;
        if self.limit.take().is_some_and(|limit| solution.len() > limit) {
            return out.extend(b"-1\n");
        }
        if self.format != Format::Hdu {
            let digits = [solution.len() / 10, solution.len() % 10].map(|digit| b'0' + digit as u8);
            out.extend(digits.strip_prefix(b"0").unwrap_or(&digits));
        }
        match self.format {
            Format::Sicily | Format::Sicily1515 if !solution.is_empty() => out.push(b' '),
            Format::Usaco => out.push(b'\n'),
            _ => {}
        }
        solution.spell(|letters| match self.format {
            Format::Ioi => out.extend(letters.iter().flat_map(|&letter| [b'\n', letter])),
            _ => out.extend(letters),
        });
        out.push(b'\n');
    }

    /// The input may end anywhere but inside a case.
    fn finish(&self) -> Result<(), InputError> {
        if self.limit.is_none() && self.start.is_none() && self.tiles.count() == 0 {
            return Ok(());
        }
        let message = format!("case {}: {}", self.case, self.tiles.shortage());
        Err(InputError::new(message).on_line(self.last_line.0))
    }
}

fn is_closing(text: &[u8]) -> bool {
    matches!(text, [b'-' | LONG_DASH, b'1'])
}

/// The board whose tiles, read clockwise from the top left, are these.
fn unwound(Board(mut tiles): Board) -> Board {
    tiles[4..].reverse();
    Board(tiles)
}
