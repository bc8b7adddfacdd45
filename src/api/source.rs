//! What a position's text adds to its picture.

use super::{
    Dialect, Entries, Puzzle,
    centres::{carried_centres, count, homes, named_centres, reading},
    puzzle::Definition,
};
use crate::{notation::content, puzzles::megaminx::text::Notation};

/// What a position's text adds to a picture.
#[derive(Clone, Default)]
pub struct Source {
    /// For each face, the number in the palette of the real puzzle's centre, if the text tells it.
    pub centres: Option<Vec<u8>>,
    /// Whether they are known from moves, which are taken to begin in the usual hold.
    pub is_scrambled: bool,
    /// Moves that Twizzle reads as they are, and that make the position there.
    pub scramble: Option<String>,
    /// What `solve` would remark on the text, such as that a scramble is cut short.
    pub notes: Vec<String>,
}

impl Source {
    /// Reads the text in the dialect, or else in any other in which it has these [`homes`].
    pub fn read<P: Puzzle>(dialect: Dialect<P>, text: &str, homes: &[u8]) -> Self {
        let Some(dialect) = reading(dialect, text, homes) else { return Self::default() };
        let carried = carried_centres(dialect, text, homes);
        let remark = Entries::pasted::<P>(text).next_entry().and_then(|entry| entry.ok()?.note);
        let caveat = dialect.caveat(text).map(String::from);
        Self {
            is_scrambled: carried.is_some(),
            scramble: carried.as_ref().and_then(|_| for_twizzle::<P>(text, homes)),
            centres: carried
                .or_else(|| named_centres(P::surface(), P::face_order(dialect.0), text, homes)),
            notes: remark.into_iter().chain(caveat).collect(),
        }
    }

    /// The same for a named puzzle, whose positions keep track of its centres themselves.
    pub fn of_named(definition: &Definition, text: &str, homes: &[u8]) -> Self {
        let (Some(named), Ok(position)) = (definition.shape(), definition.position(text)) else {
            return Self::default();
        };
        if named.facelets().colours(position.parts().1) != homes {
            return Self::default();
        }
        if definition.is_stickers(text) {
            let centres =
                named_centres(named.surface(), definition.chosen_face_order(), text, homes);
            return Self { centres, ..Self::default() };
        }
        let Ok(moves) = definition.solution(text) else { return Self::default() };
        let twizzle = definition.notation(Notation::Twizzle).ok();
        Self {
            centres: Some((0..count(homes)).collect()),
            is_scrambled: true,
            scramble: twizzle.map(|it| it.display(&moves).to_string()),
            notes: Vec::new(),
        }
    }
}

/// The scramble on one line, if it has only face turns and WCA moves that mean the same in Twizzle.
fn for_twizzle<P: Puzzle>(text: &str, homes: &[u8]) -> Option<String> {
    let content = content(text);
    let words: Vec<&str> = content.split_whitespace().collect();
    let is_plain = |word: &&str| {
        let name = word.strip_suffix('\'').unwrap_or(word);
        let name = name.strip_suffix('2').unwrap_or(name);
        P::solid().faces().iter().any(|face| P::solid().face_name(face) == name)
            || ["R++", "R--", "D++", "D--"].contains(word)
    };
    let scramble = words.iter().all(is_plain).then(|| words.join(" "))?;
    let position = Dialect::<P>::default().position(&scramble).ok()?;
    (self::homes(&position) == homes).then_some(scramble)
}
