//! Stickers that a camera could not read, or that a robot's grip hides: `?` in a position.
//!
//! Counting tells which colours are missing, and each way to deal them out is tried.

use std::collections::BTreeMap;

use crate::notation::{FaceOrder, InputError, Written, spots};

pub const UNREADABLE: char = '?';
/// Fewer than a face has, since `?` may also be the symbol of a colour.
const MOST: usize = 8;

/// Whether so many `?` in a position's text stand for unreadable stickers.
pub fn are_unreadable(symbols: impl Iterator<Item = char>) -> bool {
    (1..=MOST).contains(&symbols.filter(|&symbol| symbol == UNREADABLE).count())
}

/// What `read` makes of the only way to fill in the stickers that it accepts.
pub fn completed<P: Written, T>(
    given: &[char],
    order: FaceOrder,
    read: impl Fn(&[char]) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let blamed = open_places(given);
    let refusal = |message: String| InputError::new(message).blaming(blamed.clone());
    let (mut symbols, each) = (given.to_vec(), P::FACE_LAYOUT.len());
    if counts(&symbols).len() > P::SYMBOLS.len() {
        symbols.iter_mut().for_each(char::make_ascii_uppercase);
    }
    name_centres::<P>(&mut symbols, order);
    let counts = counts(&symbols);
    if counts.len() != P::SYMBOLS.len() || counts.values().any(|&count| count > each) {
        return Err(refusal(format!(
            "beside the `?`, these stickers must have {} colours, and at most {each} of each",
            P::SYMBOLS.len()
        )));
    }
    let mut missing =
        Vec::from_iter(counts.into_iter().map(|(colour, count)| (colour, each - count)));
    let (places, mut fits) = (open_places(&symbols), Vec::new());
    deal(&mut symbols, &places, &mut missing, &mut |symbols| fits.extend(read(symbols)));
    let puzzle = P::solid().name();
    match fits.len() {
        0 => Err(refusal(format!(
            "whatever each `?` is, this is no legal {puzzle}: another sticker is misread"
        ))),
        1 => Ok(fits.remove(0)),
        count => Err(refusal(format!(
            "{count} legal {puzzle}s fit these stickers: give more of them. Hidden centres are settled by \
             two that are neighbours, or by writing each colour as its face's letter"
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
fn name_centres<P: Written>(symbols: &mut [char], order: FaceOrder) {
    let colours = counts(symbols);
    let centres = spots::<P>().enumerate().filter(|(_, (_, spot))| spot.is_none());
    let named = centres.map(|(index, (face, _))| {
        let (place, letter) =
            (order.place_of(index, P::FACE_LAYOUT.len()), P::SYMBOLS[usize::from(face)]);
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
