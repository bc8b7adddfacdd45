//! One scramble of an event.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Event, moves::POCHMANN_ROW, rules::Body};
use crate::{api::any::Position, base::random::Seed};

/// An event's scramble. It prints as its moves, on one line, and serialises as the object that the
/// program prints for `--json`, without the picture.
#[derive(Clone, Debug)]
pub struct Scramble {
    pub(super) event: Event,
    pub(super) seed: Seed,
    pub(super) words: Vec<String>,
    pub(super) position: Position,
}

impl Scramble {
    /// The event that it is for.
    pub fn event(&self) -> Event {
        self.event
    }

    /// The seed that gives it again.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Each move, as it is written.
    pub fn moves(&self) -> &[String] {
        &self.words
    }

    /// The number of moves. A rotation of the whole puzzle is none.
    pub fn turns(&self) -> usize {
        self.words.iter().filter(|word| !word.starts_with(['x', 'y', 'z'])).count()
    }

    /// The lines to show it on: seven for an official megaminx scramble, and one for any other.
    pub fn rows(&self) -> Vec<String> {
        let length = self.row_length().unwrap_or(self.words.len());
        self.words.chunks(length).map(|row| row.join(" ")).collect()
    }

    /// What the moves make of the solved puzzle.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves a row has, if the form has rows of its own.
    pub(crate) fn row_length(&self) -> Option<usize> {
        matches!(self.event.body(), Body::Pochmann(_)).then_some(POCHMANN_ROW)
    }
}

impl fmt::Display for Scramble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words.join(" "))
    }
}

impl Serialize for Scramble {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = json!({
            "event": self.event.name(),
            "scramble": self.to_string(),
            "rows": self.rows(),
            "turns": self.turns(),
            "position": self.position.to_string(),
            "seed": self.seed.to_string(),
        });
        object.serialize(serializer)
    }
}
