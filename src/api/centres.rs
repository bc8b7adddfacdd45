//! The colours of a real puzzle's centres, which a position's text may tell and the position forgets.

use super::{Dialect, Position, Puzzle};
use crate::{
    geometry::{Surface, palette},
    model::Pattern,
    notation::{self, FaceOrder, content, stickers::words::Words},
};

/// For each face, the number of its centre's colour, if the text tells it and is that of the position.
pub fn centres<P: Puzzle>(
    dialect: Dialect<P>,
    text: &str,
    position: &Position<P>,
) -> Option<Vec<u8>> {
    let homes = homes(position);
    let dialect = reading(dialect, text, &homes)?;
    let named = || named_centres(P::surface(), P::face_order(dialect.0), text, &homes);
    carried_centres(dialect, text, &homes).or_else(named)
}

/// The dialect, or else any other in which the text has these [`homes`].
pub fn reading<P: Puzzle>(dialect: Dialect<P>, text: &str, homes: &[u8]) -> Option<Dialect<P>> {
    let mut dialects = [dialect.detect(text)].into_iter().chain(P::readings(text).map(Dialect));
    dialects.find(|dialect| dialect.position(text).is_ok_and(|it| has_homes(&it, homes)))
}

/// For each spot, the face where its sticker belongs, or the first of two that share a colour.
pub fn homes<P: Puzzle>(position: &Position<P>) -> Vec<u8> {
    let home = |symbol| P::SYMBOLS.iter().take_while(|&&other| other != symbol).count() as u8;
    position.to_string().bytes().map(home).collect()
}

/// How many colours a puzzle with these [`homes`] has.
pub fn count(homes: &[u8]) -> u8 {
    homes.iter().max().map_or(1, |last| last + 1)
}

/// A scramble makes twelve colours, of which a picture may show six.
fn has_homes<P: Puzzle>(position: &Position<P>, wanted: &[u8]) -> bool {
    let count = count(wanted);
    homes(position).into_iter().map(|home| home % count).eq(wanted.iter().copied())
}

/// Where a scramble or a link leaves the centres, if its moves make the position. Stickers such
/// as `uuuuuuuuurrr…` also read as moves, but then make another.
pub fn carried_centres<P: Puzzle>(
    dialect: Dialect<P>,
    text: &str,
    homes: &[u8],
) -> Option<Vec<u8>> {
    let held = P::motions().play(&notation::motions::<P>(dialect.0, text).ok()?);
    let (back, count) = (held.rotation.inverse(), count(homes));
    let centres = (0..count).map(|face| back.face(face) % count).collect();
    has_homes(&Position::<P>::new(Pattern::new(held.state)), homes).then_some(centres)
}

/// The colour of each face, if the stickers' letters or words are all those of different colours.
pub fn named_centres(
    surface: &Surface,
    order: FaceOrder,
    text: &str,
    homes: &[u8],
) -> Option<Vec<u8>> {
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
