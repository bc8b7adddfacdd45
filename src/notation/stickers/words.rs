//! Stickers that take more than a character each: colour words, numbers, and the items of a list.

use super::is_separator;
use crate::notation::text::json;

/// No list of one position's stickers is longer, however it is indented.
const MOST_BYTES: usize = 64 << 10;
const COLOURS: [&str; 6] = ["white", "yellow", "red", "orange", "green", "blue"];

/// The words of a text, or the items of a list as JSON, Python or NumPy prints it.
pub struct Words {
    pub items: Vec<String>,
    /// Whether brackets or quotes enclose them.
    pub is_list: bool,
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
}

/// The list inside `array([0, 1], dtype=uint8)` or `tensor([0, 1])`.
fn without_call(text: &str) -> &str {
    let list = text.strip_prefix("array(").or_else(|| text.strip_prefix("tensor("));
    list.and_then(|list| Some(&list[..=list.rfind(']')?])).unwrap_or(text)
}
