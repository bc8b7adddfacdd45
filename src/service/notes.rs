//! What a reply says beside its answer.

use serde_json::Value;

use super::fields::naming_fields;
use crate::any::Puzzle;

/// Sentences for people, which a reply holds as its `note`.
pub struct Notes(Vec<String>);

impl Notes {
    /// On `texts` that look cut short or could have been meant in another way, and on any moves that
    /// the search leaves out.
    pub fn new<'a>(puzzle: &Puzzle, texts: impl IntoIterator<Item = &'a String>) -> Self {
        let mut notes = Vec::new();
        for text in texts {
            if let Some(Ok(entry)) = puzzle.pasted(text).next_entry() {
                notes.extend(entry.note);
            }
            notes.extend(puzzle.caveat(text).map(String::from));
        }
        notes.extend(puzzle.note());
        notes.dedup();
        Self(notes)
    }

    pub fn add_to(&self, mut reply: Value) -> Value {
        if !self.0.is_empty() {
            reply["note"] = naming_fields(&self.0.join("; ")).into();
        }
        reply
    }
}
