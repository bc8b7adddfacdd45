//! Stickers that take more than a character each: colour words, numbers, and the items of a list.

use std::collections::HashSet;

use super::{MANY, Reader, UNREADABLE, is_colour, is_separator, scheme::Stickers};
use crate::notation::{InputError, printable, text::json};

/// No list of one position's stickers is longer, however it is indented.
const MOST_BYTES: usize = 64 << 10;
/// Nearly the stickers of the smallest cube. Fewer words are more likely something else.
const FEWEST: usize = 22;
const COLOURS: [&str; 6] = ["white", "yellow", "red", "orange", "green", "blue"];
/// Words get their symbols from Unicode's private use area, where case plays no part.
const FIRST_SYMBOL: u32 = 0xE000;

/// The words of a text, or the items of a list as JSON, Python or NumPy prints it.
pub struct Words {
    pub items: Vec<String>,
    /// Whether brackets or quotes enclose them.
    is_list: bool,
}

impl Words {
    pub fn of(text: &str) -> Self {
        if text.len() > MOST_BYTES {
            return Self { items: Vec::new(), is_list: false };
        }
        if let Some(items) = json::items(text) {
            return Self { items, is_list: true };
        }
        let text = without_call(text.trim());
        let is_mark = |symbol| is_separator(symbol) || "[]()\"'".contains(symbol);
        let items = text.split(is_mark).filter(|item| !item.is_empty());
        let items: Vec<String> = items.map(String::from).collect();
        let is_list =
            text.starts_with(['[', '(', '"', '\'']) && text.ends_with([']', ')', '"', '\'']);
        Self { items, is_list }
    }

    pub fn are_numbers(&self) -> bool {
        self.items.iter().all(|item| item.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Whether each word may name a colour, as no move does.
    pub fn are_names(&self) -> bool {
        let is_name = |item: &String| {
            item == "?" || (item.len() >= 3 && item.chars().all(char::is_alphabetic))
        };
        self.items.iter().all(is_name)
    }

    pub fn has_a_colour(&self) -> bool {
        self.items.iter().any(|item| COLOURS.iter().any(|name| name.eq_ignore_ascii_case(item)))
    }

    /// The position or its refusal, unless these words are not stickers at all.
    pub(crate) fn read<T>(&self, reader: &Reader<'_, T>) -> Option<Result<T, InputError>> {
        let symbols: Vec<char> = self.items.iter().flat_map(|item| item.chars()).collect();
        if !symbols.iter().copied().all(is_colour) {
            return None;
        }
        let (count, format) = (self.items.len(), reader.format);
        if self.is_list && symbols.len() == format.length() {
            let name = |symbol| printable(symbol).to_string();
            return Some(reader.position(&Stickers::new(&symbols, &name)));
        }
        if count == format.length() && (self.is_list || self.are_numbers() || self.are_names()) {
            return Some(self.one_each(reader));
        }
        // Moves in brackets are no list. Seldom do they have six names, and no amounts.
        let kinds = symbols.iter().collect::<HashSet<_>>().len();
        let is_list = self.is_list
            && (self.are_numbers() || kinds == COLOURS.len() || kinds == format.faces());
        let counted = if self.has_a_colour() && count >= FEWEST {
            format!("{count} colour words")
        } else if (is_list || self.are_numbers()) && count >= FEWEST {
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

    fn one_each<T>(&self, reader: &Reader<'_, T>) -> Result<T, InputError> {
        let symbol = |word: &String| {
            if word == "?" {
                return UNREADABLE;
            }
            let first = self.items.iter().take_while(|other| !other.eq_ignore_ascii_case(word));
            char::from_u32(FIRST_SYMBOL + first.count() as u32).expect("the area has room")
        };
        let symbols: Vec<char> = self.items.iter().map(symbol).collect();
        let name = |symbol| match symbol {
            UNREADABLE => symbol.to_string(),
            _ => self.items[(u32::from(symbol) - FIRST_SYMBOL) as usize].clone(),
        };
        reader.position(&Stickers::new(&symbols, &name))
    }
}

/// The list inside `array([0, 1], dtype=uint8)` or `tensor([0, 1])`.
fn without_call(text: &str) -> &str {
    let list = text.strip_prefix("array(").or_else(|| text.strip_prefix("tensor("));
    list.and_then(|list| Some(&list[..=list.rfind(']')?])).unwrap_or(text)
}
