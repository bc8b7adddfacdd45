//! Why something in a scramble is not a move.

use crate::notation::Fault;

pub const DIVIDER: &str = "`,` and `:` belong inside `[ ]`: separate moves with spaces, one \
    position a line, or name a table's column with --column";

/// The refusal of the word that `text` starts with, followed by `advice`.
#[cold]
pub fn unknown_word(text: &[u8], advice: &str) -> String {
    let letters = text.iter().take(20).take_while(|byte| byte.is_ascii_alphabetic()).count();
    if text[0].is_ascii_graphic() {
        format!("`{}` is not a move: {advice}", String::from_utf8_lossy(&text[..letters.max(1)]))
    } else {
        format!("this character is not a move: {advice}")
    }
}

/// The refusal of what stands at `at`. The vocabulary's `message` serves, unless that is a stray
/// number or mark, whose cause lies in what surrounds it.
#[cold]
pub fn of_word(text: &[u8], at: usize, message: String) -> Fault {
    let (before, rest) = text.split_at(at);
    if let Some(fault) = of_prose(text, at) {
        return fault;
    }
    let touches_a_move = before.last().is_some_and(|byte| !b" ([,:".contains(byte));
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_word_end = |after: &[u8]| after.first().is_none_or(|byte| b" )],'".contains(byte));
    let cause = match (rest[0], &rest[digits..]) {
        (b'0'..=b'9', [b'A'..=b'Z' | b'a'..=b'z' | b'-', ..]) if digits == 1 => {
            "a number before a move names a layer, and this puzzle has no such move"
        }
        (b'0'..=b'9' | b'\'', _) if touches_a_move => {
            "a move or group takes one amount, as in R2' or (R U)3, and this is one more"
        }
        (b'2' | b'3', after)
            if digits == 1 && is_word_end(after) && !before.trim_ascii().is_empty() =>
        {
            "this number belongs to no move: if it is an amount, leave out the space, as in R2'"
        }
        (b'0'..=b'9', _) => {
            "this number belongs to no move: number a line as `1.`, name a table's column with \
             --column, or give pieces as a pattern's JSON"
        }
        (b'\'', _) => "this quote or prime belongs to no move: a prime touches its move, as in R'",
        (b'"', _) => {
            "this quote is stray: quotes go round a whole position, and --column names a table's column"
        }
        (b';', _) => {
            "`;` is not a move: give one position a line, or name a table's column with --column"
        }
        (b'|', _) => "`|` joins only the rows of one megaminx scramble: give one position a line",
        _ => return Fault::new(at, message),
    };
    Fault::new(at, cause)
}

/// The refusal of a whole word of prose, whose first letters may happen to be moves.
fn of_prose(text: &[u8], at: usize) -> Option<Fault> {
    const LONGEST_WORD: usize = 20;
    let is_letter = |byte: &&u8| byte.is_ascii_alphabetic();
    let start = at - text[..at].iter().rev().take(LONGEST_WORD).take_while(is_letter).count();
    let length = text[start..].iter().take(LONGEST_WORD).take_while(is_letter).count();
    let word = String::from_utf8_lossy(&text[start..start + length]);
    let message =
        format!("`{word}` is not a move: if it starts a title or a remark, put `#` before it");
    (word.chars().filter(char::is_ascii_lowercase).count() > 3).then(|| Fault::new(start, message))
}
