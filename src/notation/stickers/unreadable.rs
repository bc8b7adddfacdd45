//! Stickers that a camera could not read, or that a robot's grip hides: `?` in a position.
//!
//! Counting tells which colours are missing, and each way to deal them out is tried.

use std::collections::BTreeMap;

use super::{Format, words::Words};
use crate::notation::{FaceOrder, InputError, content, is_link};

pub const UNREADABLE: char = '?';
/// Eight colours can be dealt out in 40,320 ways.
const MOST: usize = 8;

impl Format {
    /// Whether `?` stands for unreadable stickers here. A whole face of them, beside the other faces'
    /// colours, is one more colour.
    pub(super) fn has_unreadable(self, symbols: &[char]) -> bool {
        let count = symbols.iter().filter(|&&symbol| symbol == UNREADABLE).count();
        let is_a_colour = || count == self.per_face() && counts(symbols).len() < self.faces();
        (1..=MOST).contains(&count) && !is_a_colour()
    }

    /// A note for a position's text, if it has unreadable stickers.
    pub fn unreadable_caveat(self, text: &str) -> Option<&'static str> {
        memchr::memchr(b'?', text.as_bytes()).filter(|_| !is_link(text))?;
        let symbols = Vec::from_iter(Words::of(&content(text)).items.concat().chars());
        self.has_unreadable(&symbols)
            .then_some("each `?` is read as the one colour that makes this a legal position")
    }
}

/// What `read` makes of the only way to fill in the stickers that it accepts.
pub fn completed<T>(
    format: Format,
    given: &[char],
    order: FaceOrder,
    read: impl Fn(&[char]) -> Option<T>,
) -> Result<T, InputError> {
    let blamed = open_places(given);
    let refusal = |message: String| InputError::new(message).blaming(blamed.clone());
    let mut symbols = given.to_vec();
    if counts(&symbols).len() > format.faces() {
        symbols.iter_mut().for_each(char::make_ascii_uppercase);
    }
    name_centres(format, &mut symbols, order);
    let counts = counts(&symbols);
    let has_twins = format.may_have_twins && 2 * counts.len() == format.faces();
    let colours = if has_twins { counts.len() } else { format.faces() };
    let each = format.length() / colours;
    if counts.len() != colours || counts.values().any(|&count| count > each) {
        return Err(refusal(format!(
            "beside the `?`, these stickers must have {colours} colours, and at most {each} of each"
        )));
    }
    let mut missing =
        Vec::from_iter(counts.into_iter().map(|(colour, count)| (colour, each - count)));
    let (places, mut fits) = (open_places(&symbols), Vec::new());
    deal(&mut symbols, &places, &mut missing, &mut |symbols| fits.extend(read(symbols)));
    let puzzle = format.puzzle;
    let puzzles = if puzzle == "cube" { "cubes" } else { "positions" };
    let hides_a_centre = |&at: &usize| Some(at % format.per_face()) == format.surface.centre;
    let advice = match places.iter().any(hides_a_centre) {
        true => {
            ". Hidden centres are settled by two that are neighbours, or by writing each colour as its face's letter"
        }
        false => "",
    };
    match fits.len() {
        0 => Err(refusal(format!(
            "whatever each `?` is, this is no legal {puzzle}: another sticker is misread"
        ))),
        1 => Ok(fits.remove(0)),
        count => Err(refusal(format!(
            "{count} legal {puzzles} fit these stickers: give more of them{advice}"
        ))),
    }
}

fn open_places(symbols: &[char]) -> Vec<usize> {
    (0..symbols.len()).filter(|&place| symbols[place] == UNREADABLE).collect()
}

fn counts(symbols: &[char]) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    for &symbol in symbols.iter().filter(|&&symbol| symbol != UNREADABLE) {
        *counts.entry(symbol).or_default() += 1;
    }
    counts
}

/// Where the colours are the faces' own letters, and no centre says otherwise, a hidden one is its face's.
fn name_centres(format: Format, symbols: &mut [char], order: FaceOrder) {
    let Some(centre) = format.surface.centre else { return };
    let (colours, each) = (counts(symbols), format.per_face());
    let named = format.surface.polyhedron().symbols.iter().enumerate().map(|(face, &letter)| {
        let place = order.place_of(face * each + centre, each);
        let &colour = colours.keys().find(|colour| colour.eq_ignore_ascii_case(&letter.into()))?;
        [colour, UNREADABLE].contains(&symbols[place]).then_some((place, colour))
    });
    for (place, colour) in named.collect::<Option<Vec<_>>>().unwrap_or_default() {
        symbols[place] = colour;
    }
}

/// Visits each way to put the missing colours, so many of each, in these places.
fn deal(
    symbols: &mut [char],
    places: &[usize],
    missing: &mut [(char, usize)],
    visit: &mut dyn FnMut(&[char]),
) {
    let Some((&place, rest)) = places.split_first() else { return visit(symbols) };
    for choice in 0..missing.len() {
        if let (colour, 1..) = missing[choice] {
            symbols[place] = colour;
            missing[choice].1 -= 1;
            deal(symbols, rest, missing, visit);
            missing[choice].1 += 1;
        }
    }
}
