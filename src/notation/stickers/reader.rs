//! From a sticker string in any form and any order of faces, to a symbol for each facelet.

use std::collections::HashSet;

use super::{
    Format, MANY, UNREADABLE, is_colour, is_separator, scheme::Stickers, symbols, unreadable,
    words::Words,
};
use crate::notation::{FaceOrder, InputError, printable, text::json};

/// Nearly the stickers of the smallest cube. Fewer words are more likely something else.
const FEWEST: usize = 22;
/// Words get their symbols from Unicode's private use area, where case plays no part.
const FIRST_SYMBOL: u32 = 0xE000;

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
        match pieces(&words.items).or_else(|| self.read_words(&words)) {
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

    /// The position or its refusal, unless these words are not stickers at all.
    pub fn read_words(&self, words: &Words) -> Option<Result<T, InputError>> {
        let symbols: Vec<char> = words.items.iter().flat_map(|item| item.chars()).collect();
        if !symbols.iter().copied().all(is_colour) {
            return None;
        }
        let (count, format) = (words.items.len(), self.format);
        if words.is_list && symbols.len() == format.length() {
            let name = |symbol| printable(symbol).to_string();
            return Some(self.position(&Stickers::new(&symbols, &name)));
        }
        if count == format.length() && (words.is_list || words.are_numbers() || words.are_names()) {
            return Some(self.one_each(words));
        }
        // Moves in brackets are no list. Seldom do they have six names, and no amounts.
        let kinds = symbols.iter().collect::<HashSet<_>>().len();
        let is_list =
            words.is_list && (words.are_numbers() || kinds == 6 || kinds == format.faces());
        let counted = if words.has_a_colour() && count >= FEWEST {
            format!("{count} colour words")
        } else if (is_list || words.are_numbers()) && count >= FEWEST {
            format!("{count} stickers in this list")
        } else if is_list && symbols.len() >= MANY {
            format!("{} stickers in this list", symbols.len())
        } else {
            return None;
        };
        let (puzzle, length) = (format.a_puzzle(), format.length());
        let mut message = format!("there are {counted}, and {puzzle} has {length} facelets");
        if let Some(other) = format.cube_with(count) {
            message += &format!("; {other}");
        }
        Some(Err(InputError::new(message)))
    }

    fn one_each(&self, words: &Words) -> Result<T, InputError> {
        let symbol = |word: &String| {
            if word == "?" {
                return UNREADABLE;
            }
            let first = words.items.iter().take_while(|other| !other.eq_ignore_ascii_case(word));
            char::from_u32(FIRST_SYMBOL + first.count() as u32).expect("the area has room")
        };
        let symbols: Vec<char> = words.items.iter().map(symbol).collect();
        let name = |symbol| match symbol {
            UNREADABLE => symbol.to_string(),
            _ => words.items[(u32::from(symbol) - FIRST_SYMBOL) as usize].clone(),
        };
        self.position(&Stickers::new(&symbols, &name))
    }

    /// The position, or a refusal that also names any common order in which the stickers are legal.
    fn position(&self, stickers: &Stickers<'_>) -> Result<T, InputError> {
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
