//! What a reply says beside its answer.

use serde_json::Value;

use crate::any::Puzzle;

/// Sentences for people, which a reply holds as its `note`.
pub struct Notes(Vec<String>);

impl Notes {
    /// On any moves that the search leaves out, and on the first of `texts` that could have been
    /// meant in another way.
    pub fn new<'a>(puzzle: &Puzzle, texts: impl IntoIterator<Item = &'a String>) -> Self {
        let caveat = texts.into_iter().find_map(|text| puzzle.caveat(text)).map(String::from);
        Self(caveat.into_iter().collect())
    }

    pub fn add_to(&self, mut reply: Value) -> Value {
        if !self.0.is_empty() {
            reply["note"] = self.0.join("; ").into();
        }
        reply
    }
}
