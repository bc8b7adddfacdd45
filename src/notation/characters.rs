//! What surrounds and disguises the characters that matter.
//!
//! Both [`content`] and [`ascii`] replace one character by one, so an index into either result is
//! also a column of the text as it was written.

use std::{borrow::Cow, iter::repeat_n, mem};

/// What an en or em dash folds to. It is a minus, or the two that a word processor joined.
pub const LONG_DASH: u8 = 0x96;
/// What a character with no ASCII look-alike folds to.
const FOREIGN: u8 = 0xFF;

/// White space, and the characters that cannot be seen at all.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}'
        )
}

/// One line without its comment, its outer spaces, and a spreadsheet's quotes and empty cells.
pub fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let comment = memchr::memchr2_iter(b'#', b'/', bytes)
        .find(|&at| bytes[at] == b'#' || bytes.get(at + 1) == Some(&b'/'));
    let line = line[..comment.unwrap_or(line.len())]
        .trim_start_matches(is_space)
        .trim_end_matches(|symbol| is_space(symbol) || matches!(symbol, ',' | ';'));
    let quoted = line.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    quoted.filter(|cell| !cell.contains('"')).map_or(line, |cell| cell.trim_matches(is_space))
}

/// What follows a timer's `1.` or `12)`, if the line starts with one.
pub fn without_number(line: &str) -> Option<&str> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let rest = line.trim_start_matches(is_digit);
    let rest = rest.strip_prefix(['.', ')']).filter(|_| rest.len() < line.len())?;
    // A decimal fraction is no numbering.
    (!rest.starts_with(is_digit)).then(|| rest.trim_start_matches(is_space))
}

/// The text with spaces in place of its comments, quotes and leading number, or cut off before them.
pub fn content(text: &str) -> Cow<'_, str> {
    let mut ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).peekable();
    if ends.peek().is_none() {
        let inner = without_comment(text);
        if offset_in(text, inner) == 0 && without_number(inner).is_none() {
            return Cow::Borrowed(inner);
        }
    }
    let mut kept = String::with_capacity(text.len());
    let (mut is_first, mut from) = (true, 0);
    for end in ends.map(|end| end + 1).chain([text.len()]) {
        let line = &text[mem::replace(&mut from, end)..end];
        let mut inner = without_comment(line);
        if is_first && !inner.is_empty() {
            inner = without_number(inner).unwrap_or(inner);
            is_first = false;
        }
        let start = offset_in(line, inner);
        kept.extend(repeat_n(' ', line[..start].chars().count()));
        kept.push_str(inner);
        kept.extend(repeat_n(' ', line[start + inner.len()..].chars().count()));
    }
    Cow::Owned(kept)
}

/// Where a part of a text starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr()).min(text.len())
}

/// One byte for each character, with typographic primes, dashes and spaces made plain.
pub fn ascii(text: &str) -> Cow<'_, [u8]> {
    // Without an early exit the test runs in vector registers.
    let is_plain = |plain, byte: u8| plain & (b' '..=b'~').contains(&byte) & (byte != b'`');
    if text.bytes().fold(true, is_plain) {
        return Cow::Borrowed(text.as_bytes());
    }
    let fold = |symbol| match symbol {
        '`' | '´' | '‘' | '’' | '‛' | '′' | '‵' | 'ʹ' | 'ʻ' | 'ʼ' => b'\'',
        '−' | '‐' | '‑' | '‒' | '﹣' => b'-',
        '–' | '—' | '―' => LONG_DASH,
        '²' => b'2',
        '³' => b'3',
        ' '..='~' => symbol as u8,
        // The full-width forms of East Asian keyboards.
        '！'..='～' => (symbol as u32 - 0xFEE0) as u8,
        _ if is_space(symbol) => b' ',
        _ => FOREIGN,
    };
    Cow::Owned(text.chars().map(fold).collect())
}
