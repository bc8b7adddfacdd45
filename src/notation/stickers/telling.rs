//! Telling a sticker string from moves, and from other text.

use std::collections::BTreeSet;

use super::{Format, MANY, is_colour, is_separator, scheme::Scheme, symbols};

impl Format {
    /// Whether the text has a symbol for each sticker, and about as many kinds of them as colours.
    /// Unlike [`is_certain`](Self::is_certain), this holds of no prose, and of stickers with a slip in them.
    pub fn has_shape(self, text: &str) -> bool {
        self.has_length(text) && {
            let kinds = BTreeSet::from_iter(symbols(text).map(|it| it.to_ascii_lowercase()));
            (self.faces() / 2..=self.faces() + 1).contains(&kinds.len())
                && kinds.into_iter().all(is_colour)
        }
    }

    /// How many stickers must change for all colours to have as many, if the text has a symbol for
    /// each sticker and its centres differ.
    pub fn excess(self, text: &str) -> Option<usize> {
        let symbols = self.has_length(text).then(|| Vec::from_iter(symbols(text)))?;
        Some(Scheme::of(self, &symbols, &String::from).ok()?.excess(&symbols))
    }

    /// Whether the text is stickers even if it could be read as moves, as `UUUUUUUUURRR…` could.
    pub fn is_certain(self, text: &str) -> bool {
        let is_letters = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_alphabetic);
        let runs = || text.split(is_separator).map(str::as_bytes);
        // Any run of many letters covers one of these chunks, which are quick to rule out.
        if text.as_bytes().chunks_exact(MANY / 2).any(is_letters)
            && runs().any(|run| run.len() >= MANY && is_letters(run))
        {
            return true;
        }
        if !symbols(text).all(|symbol| symbol.is_ascii_alphanumeric()) {
            return false;
        }
        let is_no_move = |run: &[u8]| run.len() >= 8 || run.windows(2).any(|two| two[0] == two[1]);
        // What could well be moves is moves, unless it has just the right number of each colour.
        symbols(text).count() >= MANY && runs().all(is_letters) && runs().any(is_no_move)
            || self.excess(text) == Some(0)
    }

    /// Whether text that is not moves is better explained as stickers.
    pub fn is_likely(self, text: &str) -> bool {
        let count = symbols(text).count();
        let runs = text.split(is_separator).filter(|run| !run.is_empty()).count();
        let is_move_mark = |symbol| matches!(symbol, '\'' | '’' | '′' | '(' | '[');
        // A short scramble with a slip in it may well have as many characters as a small puzzle has stickers.
        let has_amounts = || text.contains(char::is_alphabetic) && text.contains(char::is_numeric);
        let is_whole =
            count == self.length() && (count > 48 || self.has_shape(text) && !has_amounts());
        let is_nearly_whole = count.abs_diff(self.length()) <= 2
            && runs <= self.faces()
            && symbols(text).all(char::is_alphabetic);
        is_nearly_whole
            || is_whole && !text.contains(is_move_mark)
            || count >= MANY.min(self.length() / 2)
                && count >= 5 * runs
                && symbols(text).all(is_colour)
            || self.is_another_cube(text)
    }

    /// Whether a text has as many stickers as a cube of another size: six colours in even numbers,
    /// or about six written as no scramble is.
    pub fn is_another_cube(self, text: &str) -> bool {
        if !symbols(text).all(is_colour) {
            return false;
        }
        let count = symbols(text).count();
        let is_fair = |colour| symbols(text).filter(|&other| other == colour).count() * 6 == count;
        self.cube_with(count).is_some()
            && (symbols(text).all(is_fair) || is_in_faces(text, count / 6))
    }
}

/// Whether the text has about six letters or six digits, and spaces only between faces of this size.
fn is_in_faces(text: &str, each: usize) -> bool {
    let kinds: BTreeSet<char> = symbols(text).collect();
    let digits = kinds.iter().filter(|kind| kind.is_ascii_digit()).count();
    (5..=7).contains(&kinds.len())
        && (digits == 0 || digits == kinds.len())
        && text.split(is_separator).all(|run| run.chars().count() % each == 0)
}
