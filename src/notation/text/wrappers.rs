//! What surrounds a position: comments, quotes, numbering, a timer's times and a solver's tags.
//!
//! Both [`content`] and [`ascii`](super::ascii) replace one character by one, so an index into
//! either result is also a column of the text as it was written.

use std::{borrow::Cow, iter::repeat_n};

use super::{
    characters::{is_space, offset_in, split_lines},
    link::is_link,
};

/// What may follow the number in a length tag.
const UNITS: [&str; 13] =
    ["", "f", "q", "h", "s", "htm", "qtm", "HTM", "QTM", "STM", "ETM", "moves", "turns"];
/// The most bytes that a length tag or a date takes.
const TAIL_BYTES: usize = 32;

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// One line without its comment, its outer spaces, and a spreadsheet's quotes and empty cells.
pub fn without_comment(line: &str) -> &str {
    let line = line[..comment_start(line)]
        .trim_start_matches(is_space)
        .trim_end_matches(|symbol| is_space(symbol) || matches!(symbol, ',' | ';'));
    let quoted = line.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    quoted.filter(|cell| !cell.contains('"')).map_or(line, |cell| cell.trim_matches(is_space))
}

fn comment_start(line: &str) -> usize {
    let bytes = line.as_bytes();
    // The fence round a block that was copied from Markdown.
    if line
        .strip_prefix("```")
        .is_some_and(|kind| kind.trim_end().bytes().all(|byte| byte.is_ascii_lowercase()))
    {
        return 0;
    }
    let mut link_end = 0;
    for at in memchr::memchr2_iter(b'#', b'/', bytes) {
        if bytes[at] == b'#' {
            return at;
        }
        if at >= link_end && bytes.get(at + 1) == Some(&b'/') {
            let word =
                line[..at].trim_end_matches(|symbol| !is_space(symbol) && !"\",;".contains(symbol));
            if !is_link(&line[word.len()..]) {
                return at;
            }
            link_end = line[at..].find(is_space).map_or(line.len(), |length| at + length);
        }
    }
    line.len()
}

/// What follows `1.`, `12)`, `(1)` or an extra scramble's `E1.`, and a timer's time after that.
/// `None` if the line has no such number.
pub fn without_number(line: &str) -> Option<&str> {
    let number = line.strip_prefix(['(', 'E']).unwrap_or(line);
    if !number.starts_with(is_digit) {
        return None;
    }
    let rest = number.trim_start_matches(is_digit);
    let ends: &[char] = if line.starts_with('(') { &[')'] } else { &['.', ')'] };
    // A decimal fraction is no numbering.
    let rest = rest.strip_prefix(ends).filter(|rest| !rest.starts_with(is_digit))?;
    let rest = rest.trim_start_matches(is_space);
    Some(without_time(rest).unwrap_or(rest))
}

/// What follows a bare `E1`, which numbers an extra scramble but is also a cube's slice move.
pub fn without_extra(line: &str) -> Option<&str> {
    let number = line.strip_prefix('E').filter(|number| number.starts_with(is_digit))?;
    number.trim_start_matches(is_digit).strip_prefix(is_space)
}

/// Folded text, with spaces in place of such a number.
pub fn blank_extra(text: &[u8]) -> Cow<'_, [u8]> {
    let start = text.len() - text.trim_ascii_start().len();
    let word = text[start..].split_inclusive(|&byte| byte == b' ').next().unwrap_or_default();
    let mut text = Cow::Borrowed(text);
    if str::from_utf8(word).ok().and_then(without_extra).is_some() {
        text.to_mut()[start..start + word.len()].fill(b' ');
    }
    text
}

/// The scramble after `12.34`, `(9.87)`, `14.50+`, `1:02.33`, `DNF(12.34)` or `12.34[a comment]`.
fn without_time(line: &str) -> Option<&str> {
    let is_mark = |symbol| is_digit(symbol) || "().,:+=DNF".contains(symbol);
    let rest = line.trim_start_matches(is_mark);
    let time = line[..line.len() - rest.len()].trim_start_matches('(');
    let is_time =
        time.starts_with("DNF") || (time.starts_with(is_digit) && time.contains(['.', ':']));
    let rest = match rest.strip_prefix('[') {
        Some(comment) => comment.split_once(']')?.1.trim_start_matches(')'),
        None => rest,
    };
    (is_time && rest.starts_with(is_space)).then(|| rest.trim_start_matches(is_space))
}

/// A line without a solver's length tag, such as `(20f*)`, or a timer's `@2026-01-02 10:00:00`.
pub fn without_tail(line: &str) -> &str {
    if !matches!(line.as_bytes().last(), Some(b')' | b'0'..=b'9')) {
        return line;
    }
    let from = line.len().saturating_sub(TAIL_BYTES);
    let Some(at) = memchr::memrchr2(b'(', b'@', &line.as_bytes()[from..]) else { return line };
    let (before, tail) = line.split_at(from + at);
    if is_length_tag(tail) || is_date(tail) { before.trim_end_matches(is_space) } else { line }
}

fn is_length_tag(tail: &str) -> bool {
    let is_length = |item: &str| {
        let item = item.trim().trim_end_matches('*');
        item.starts_with(is_digit)
            && UNITS.contains(&item.trim_start_matches(is_digit).trim_start())
    };
    let inside = tail.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    inside.is_some_and(|inside| inside.split(',').all(is_length))
}

fn is_date(tail: &str) -> bool {
    matches!(tail.as_bytes(), [b'@', b'1' | b'2', _, _, _, b'-', ..])
        && tail[1..].chars().all(|symbol| is_digit(symbol) || "-: ".contains(symbol))
}

/// The text with spaces in place of all that surrounds its position, or cut off before that.
pub fn content(text: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_none() {
        let inner = without_comment(text);
        let is_bare = without_number(inner).is_none() && !inner.starts_with(['\'', '‘']);
        if is_bare && offset_in(text, inner) == 0 {
            return Cow::Borrowed(without_tail(inner));
        }
    }
    let lines = split_lines(text).map(without_comment);
    let mut parts: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    unquote(&mut parts);
    if let Some(first) = parts.first_mut() {
        *first = without_number(first).unwrap_or(first);
    }
    let (mut kept, mut end) = (String::with_capacity(text.len()), 0);
    for part in parts.into_iter().map(without_tail).filter(|part| !part.is_empty()) {
        let start = offset_in(text, part);
        kept.extend(repeat_n(' ', text[end..start].chars().count()));
        kept.push_str(part);
        end = start + part.len();
    }
    Cow::Owned(kept)
}

/// A pattern of several lines, without what stands before and after it. Unlike [`content`], this keeps
/// its line ends, and the commas before them.
pub fn unwrapped(text: &str) -> String {
    let content = content(text);
    let start = content.chars().take_while(|&symbol| symbol == ' ').count();
    let blank = |(index, symbol)| if index < start && symbol != '\n' { ' ' } else { symbol };
    text.chars().take(content.chars().count()).enumerate().map(blank).collect()
}

/// Drops a pair of quotes round all the lines. With a third between them, they may be primes.
fn unquote(lines: &mut [&str]) {
    let Some(last) = lines.len().checked_sub(1) else { return };
    for quotes in [['"', '"'], ['“', '”'], ['\'', '\''], ['‘', '’']] {
        let count = || lines.iter().map(|line| line.matches(quotes).count()).sum::<usize>();
        if lines[0].starts_with(quotes) && lines[last].ends_with(quotes) && count() == 2 {
            lines[0] = lines[0].trim_start_matches(quotes).trim_start_matches(is_space);
            lines[last] = lines[last].trim_end_matches(quotes).trim_end_matches(is_space);
            return;
        }
    }
}
