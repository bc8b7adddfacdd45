//! A definition's positions that take several lines: JSON objects, and the blocks of a `.scr` file.

use super::{
    ahead::{Ahead, Step},
    syntax::Syntax,
};
use crate::notation::{
    definition::{first_word, opens_a_block},
    text::without_number,
};

/// Whether a line opens such a position.
pub fn is_opening(line: &str) -> bool {
    let line = without_number(line).unwrap_or(line);
    line.starts_with('{') || opens_a_block(first_word(line))
}

/// How many lines the position takes that the next line opens. One that is never closed ends where the
/// next one starts, so that its refusal costs no other.
pub fn lines(ahead: &mut Ahead<'_>, syntax: &Syntax) -> Step<usize> {
    let depth = |text: &str| text.matches('{').count() as i64 - text.matches('}').count() as i64;
    let first = ahead.line(0).text();
    let is_json = without_number(first).unwrap_or(first).starts_with('{');
    let (mut lines, mut open) = (1, if is_json { depth(first) } else { 1 });
    while open > 0
        && let Some(line) = ahead.peek(lines)?
    {
        let text = line.text();
        let is_another = match is_json {
            // A line such as `1,` could be a position too, if that is a move's name.
            true => {
                !text.starts_with(|first: char| first.is_ascii_digit())
                    && (syntax.is_position)(text)
            }
            false => is_opening(text),
        };
        if is_another {
            break;
        }
        open += if is_json { depth(text) } else { -i64::from(text == "End") };
        lines += 1;
    }
    Ok(lines)
}
