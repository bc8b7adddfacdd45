//! From a sticker string in any form and any order of faces, to a symbol for each facelet.

use super::{Format, is_separator, scheme::Stickers, symbols, unreadable, words::Words};
use crate::notation::{FaceOrder, InputError, printable, text::json};

/// What makes a position of a symbol for each facelet.
pub type Identify<'a, T> = &'a dyn Fn(&Stickers<'_>) -> Result<T, InputError>;

pub struct Reader<'a, T> {
    pub format: Format,
    pub order: FaceOrder,
    pub identify: Identify<'a, T>,
}

impl<T> Reader<'_, T> {
    /// Reads a text that is not moves, or that is `certainly` stickers. `content` is the text with its
    /// comments blanked, and `pieces` reads any form of the puzzle's own. `None` if it is no stickers either.
    pub fn read(
        &self,
        [text, content]: [&str; 2],
        certainly: bool,
        pieces: fn(&[String]) -> Option<Result<T, InputError>>,
    ) -> Option<Result<T, InputError>> {
        let is_stickers = certainly || self.format.is_likely(content);
        let is_json = json::is_whole(text) || json::starts_an_object(text);
        if is_stickers && !is_json && self.format.has_length(content) {
            return Some(self.read_symbols(text, content));
        }
        let words = Words::of(if is_json { text } else { content });
        match pieces(&words.items).or_else(|| words.read(self)) {
            None if is_json => Some(Err(InputError::new(json::REFUSAL))),
            None if is_stickers => Some(Err(self.format.miscounted(content))),
            outcome => outcome,
        }
    }

    fn read_symbols(&self, text: &str, content: &str) -> Result<T, InputError> {
        let mut given = Vec::with_capacity(self.format.length());
        given.extend(symbols(content));
        let point_at = |error: InputError, index| {
            let mut columns = content.chars().enumerate().filter(|&(_, c)| !is_separator(c));
            error.pointing(text, columns.nth(index).map_or(0, |(column, _)| column))
        };
        let name = |symbol| printable(symbol).to_string();
        self.position(&Stickers { point_at: &point_at, ..Stickers::new(&given, &name) })
    }

    /// The position, or a refusal that also names any common order in which the stickers are legal.
    pub(super) fn position(&self, stickers: &Stickers<'_>) -> Result<T, InputError> {
        let trial = |symbols: &[char], order| {
            let stickers = Stickers { is_trial: true, ..Stickers::new(symbols, stickers.name) };
            self.in_order(&stickers, order).ok()
        };
        if self.format.has_unreadable(stickers.symbols) {
            let read = |symbols: &[char]| trial(symbols, self.order);
            return unreadable::completed(self.format, stickers.symbols, self.order, read);
        }
        self.in_order(stickers, self.order).map_err(|error| {
            let mut others = FaceOrder::common(self.format.surface.polyhedron());
            let legal = others.find(|&(_, order)| trial(stickers.symbols, order).is_some());
            let Some((names, _)) = legal else { return error };
            let flag = names.replace(' ', "");
            error.prefixed(&format!(
                "these stickers are legal if their faces come in the order {names}: to read them \
                 so, choose --face-order {flag}. As they are read now, "
            ))
        })
    }

    fn in_order(&self, given: &Stickers<'_>, order: FaceOrder) -> Result<T, InputError> {
        if order == FaceOrder::default() {
            return (self.identify)(given);
        }
        let place = |index| order.place_of(index, self.format.per_face());
        let symbols = Vec::from_iter((0..given.symbols.len()).map(|at| given.symbols[place(at)]));
        let point_at = |error, index| (given.point_at)(error, place(index));
        let usual = Stickers { symbols: &symbols, point_at: &point_at, ..*given };
        (self.identify)(&usual).map_err(|error| {
            let blamed = error.stickers().iter().map(|&index| place(index)).collect();
            error.blaming(blamed)
        })
    }
}
