//! Positions that take several lines: a scramble's rows, a case's stickers, faces, or a long list.

use super::{
    ahead::{Ahead, Step},
    syntax::Syntax,
    wrapped::has_a_repeat,
};
use crate::notation::{
    Part,
    stickers::{self, words::Words},
    text::{json, without_number, without_tail},
};

/// Lines that are parts of one position.
pub struct Run {
    pub lines: usize,
    /// How many of them are not blank.
    pub count: usize,
    pub is_regular: bool,
}

/// The run of at most `most` parts that the next line starts, which is such a part.
///
/// A line that is refused where a row should be belongs to the run, so that no rows are ever solved
/// without it.
pub fn run(ahead: &mut Ahead<'_>, syntax: &Syntax, first: Part, most: usize) -> Step<Run> {
    let mut run = Run { lines: 1, count: 1, is_regular: !first.is_irregular };
    while run.count < most
        && let Some(line) = ahead.peek(run.lines)?
    {
        let text = line.text();
        if without_number(text).is_some() || (first.is_row && without_tail(text).is_empty()) {
            break;
        }
        if !text.is_empty() {
            match (syntax.parts.of)(without_tail(text)) {
                Some(part) if part.whole == first.whole => run.is_regular &= !part.is_irregular,
                None if first.is_row && (syntax.parts.is_cut_off)(text) => {
                    return Ok(Run { lines: run.lines + 1, count: run.count + 1, ..run });
                }
                None if first.is_row && !(syntax.is_position)(text) => {}
                _ => break,
            }
            run.count += 1;
        }
        run.lines += 1;
    }
    Ok(run)
}

/// How many rows follow the next line without a break, of those that have arrived. `None` if they
/// are too many to look through.
///
/// Nothing but this count tells a scramble's damaged first row from a line above whole scrambles.
pub fn rows_below(ahead: &mut Ahead<'_>, syntax: &Syntax) -> Step<Option<usize>> {
    /// With more irregular rows than this at their start, lines are scrambles of their own.
    const MOST_IRREGULAR: usize = 2;
    let (mut rows, mut has_regular) = (0, false);
    while let Some(line) = ahead.peek_at_hand(rows + 1)? {
        let part = (syntax.parts.of)(without_tail(line.text()));
        match part.filter(|part| part.is_row && without_number(line.text()).is_none()) {
            Some(part) => has_regular |= !part.is_irregular,
            None => return Ok(Some(rows)),
        }
        rows += 1;
        if !has_regular && rows > MOST_IRREGULAR {
            return Ok(Some(0));
        }
    }
    Ok((!ahead.is_full()).then_some(rows))
}

/// The entry that ended on the line before. Whether it was refused is worked out only when a short
/// run of rows follows it.
#[derive(Debug, Default)]
pub struct Previous {
    text: String,
    is_unread: bool,
}

impl Previous {
    /// No rows take more, so a longer entry need not be kept.
    const MOST_BYTES: usize = 1024;

    /// A blank line or a number has come between.
    pub fn clear(&mut self) {
        self.text.clear();
        self.is_unread = false;
    }

    pub fn set(&mut self, text: &str) {
        self.clear();
        if text.len() <= Self::MOST_BYTES {
            self.text.push_str(text);
        }
    }

    pub fn set_unread(&mut self) {
        self.is_unread = true;
    }

    /// Its text, if it took just one line.
    pub fn line(&self) -> Option<&str> {
        Some(self.text.as_str()).filter(|text| !text.is_empty() && !text.contains('\n'))
    }

    /// Whether it was refused, and a short run may be the rest of it: it had several lines, or the
    /// run lacks just one.
    pub fn may_go_on(&self, lacks_one: bool, syntax: &Syntax) -> bool {
        let may_be_rows = self.text.contains('\n') || (lacks_one && !self.text.is_empty());
        self.is_unread || (may_be_rows && !(syntax.is_position)(&self.text))
    }
}

/// Whether a line may be one face's stickers, give or take one where they are written unspaced.
#[inline]
pub fn is_face(line: &str, syntax: &Syntax) -> bool {
    const LONGEST_WORD: usize = 12;
    let each = syntax.stickers_per_face();
    // A sticker string or a scramble fails one of these within its first few symbols.
    let is_one_run = line.len() > each + 1
        && line.bytes().take(each + 2).all(|byte| byte.is_ascii_alphanumeric());
    let is_all = |is_it: fn(char) -> bool| stickers::symbols(line).all(is_it);
    let is_letter = |symbol: char| stickers::is_colour(symbol) && !symbol.is_ascii_digit();
    if each == 0
        || !(each - 1..=each * LONGEST_WORD).contains(&line.len())
        || is_one_run
        || !(is_all(is_letter) || is_all(|symbol| symbol.is_ascii_digit()))
    {
        return false;
    }
    let runs = || line.split(stickers::is_separator).filter(|run| !run.is_empty());
    let count = stickers::symbols(line).count();
    match runs().count() {
        1 => count.abs_diff(each) <= 1,
        rows if rows * rows == each && rows > 2 => {
            count == each && runs().all(|run| run.chars().count() == rows)
        }
        runs if runs == each => {
            let words = Words::of(line);
            count == each || words.are_numbers() || (words.are_names() && words.has_a_colour())
        }
        _ => false,
    }
}

/// The run of faces that the next line starts, unless they are scrambles that only look like faces.
pub fn faces(ahead: &mut Ahead<'_>, syntax: &Syntax) -> Step<Option<Run>> {
    let mut run = Run { lines: 0, count: 0, is_regular: true };
    let (mut next, mut are_moves, mut are_scrambles) = (0, true, true);
    while run.count < syntax.faces() {
        // Whoever sends a scramble may be waiting for its answer.
        let line = if are_scrambles { ahead.peek_at_hand(next)? } else { ahead.peek(next)? };
        let Some(text) = line.map(|line| line.text()) else { break };
        next += 1;
        if text.is_empty() {
            continue;
        }
        if !is_face(text, syntax) {
            break;
        }
        are_moves &= (syntax.is_moves)(text);
        are_scrambles &= are_moves && is_spaced_like_a_scramble(text);
        (run.lines, run.count) = (next, run.count + 1);
    }
    let text = ahead.joined(run.lines);
    let is_stickers = !are_moves
        || (syntax.is_stickers)(&text)
        || (run.count + 1 >= syntax.faces() && has_a_repeat(&text) && syntax.is_never_moves(&text));
    Ok((run.count > 1 && is_stickers).then_some(run))
}

/// A scramble has spaces, and never turns a face twice running.
fn is_spaced_like_a_scramble(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    words.len() > 3 && words.windows(2).all(|pair| pair[0] != pair[1])
}

/// What a bracket opens and its line leaves open.
pub enum Bracketed {
    /// A list on this many lines.
    List(usize),
    /// JSON that is no position, and may be of any length.
    Json,
}

/// What the next line opens, if it is JSON or a list. A commutator is neither.
pub fn bracketed(ahead: &mut Ahead<'_>) -> Step<Option<Bracketed>> {
    let (mut lines, mut depth) = (0, 0);
    while let Some(line) = ahead.peek(lines)? {
        if json::starts_an_object(line.written()) || (lines > 0 && line.text().starts_with('{')) {
            return Ok(Some(Bracketed::Json));
        }
        let text = line.written().trim_start().trim_start_matches("array(");
        let first = text.trim_start_matches(['[', ']', ')', ' ']).chars().next();
        if first.is_some_and(|first| !first.is_ascii_digit() && !"\"',".contains(first)) {
            break;
        }
        lines += 1;
        depth += text.matches('[').count() as isize - text.matches(']').count() as isize;
        if depth <= 0 {
            break;
        }
    }
    if depth > 0 && ahead.is_full() {
        return Ok(Some(Bracketed::Json));
    }
    Ok((lines > 1).then_some(Bracketed::List(lines)))
}
