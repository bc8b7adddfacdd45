//! A position's colours, and what its text says about them that the position itself forgets.

use super::{Dialect, Entries, Position, Puzzle, puzzle::Definition};
use crate::{
    geometry::{Surface, palette},
    model::Pattern,
    notation::{self, FaceOrder, content, stickers::words::Words},
    puzzles::megaminx::text::Notation,
};

/// For each spot, the face where its sticker belongs, or the first of two that share a colour.
pub fn homes<P: Puzzle>(position: &Position<P>) -> Vec<u8> {
    let home = |symbol| P::SYMBOLS.iter().take_while(|&&other| other != symbol).count() as u8;
    position.to_string().bytes().map(home).collect()
}

/// How many colours a puzzle with these [`homes`] has.
pub fn count(homes: &[u8]) -> u8 {
    homes.iter().max().map_or(1, |last| last + 1)
}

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
        let others = P::readings(text).map(Dialect);
        let mut dialects = [dialect.detect(text)].into_iter().chain(others);
        let fits = |dialect: &Dialect<P>| {
            dialect.position(text).is_ok_and(|position| has_homes(&position, homes))
        };
        let Some(dialect) = dialects.find(fits) else { return Self::default() };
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

/// A scramble makes twelve colours, of which a picture may show six.
fn has_homes<P: Puzzle>(position: &Position<P>, wanted: &[u8]) -> bool {
    let count = count(wanted);
    homes(position).into_iter().map(|home| home % count).eq(wanted.iter().copied())
}

/// Where a scramble or a link leaves the centres, if its moves make the position. Stickers such
/// as `uuuuuuuuurrr…` also read as moves, but then make another.
fn carried_centres<P: Puzzle>(dialect: Dialect<P>, text: &str, homes: &[u8]) -> Option<Vec<u8>> {
    let held = P::motions().play(&notation::motions::<P>(dialect.0, text).ok()?);
    let (back, count) = (held.rotation.inverse(), count(homes));
    let centres = (0..count).map(|face| back.face(face) % count).collect();
    has_homes(&Position::<P>::new(Pattern::new(held.state)), homes).then_some(centres)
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

/// The colour of each face, if the stickers' letters or words are all those of different colours.
fn named_centres(surface: &Surface, order: FaceOrder, text: &str, homes: &[u8]) -> Option<Vec<u8>> {
    let names =
        sticker_names(text, homes.len()).or_else(|| sticker_names(&content(text), homes.len()))?;
    let palette = palette::beginning_with(surface.polyhedron().colours);
    let mut colours = Vec::new();
    for face in 0..count(homes) {
        // Any sticker of the face will do, since its centre may be an unreadable one.
        let spots = (0..homes.len()).filter(|&spot| homes[spot] == face);
        let mut names = spots.map(|spot| &names[order.place_of(spot, surface.cells.len())]);
        let colour = palette::find(&palette, names.find(|name| *name != "?")?)?;
        // `b` and `B` may be two colours, and then neither is known to be blue.
        if colours.contains(&colour) {
            return None;
        }
        colours.push(colour);
    }
    Some(colours)
}

/// A word or else a symbol for each of `count` stickers, in the order given.
fn sticker_names(text: &str, count: usize) -> Option<Vec<String>> {
    let words = Words::of(text).items;
    if words.len() == count {
        return Some(words);
    }
    let symbols = Vec::from_iter(words.concat().chars().map(String::from));
    (symbols.len() == count).then_some(symbols)
}
