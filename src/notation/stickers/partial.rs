//! Sticker strings with `?` for the stickers that do not matter.

use std::collections::BTreeMap;

use super::{Format, scheme::Scheme, symbols};
use crate::{
    model::{Face, Sticker},
    notation::{FaceOrder, InputError, Written, content, printable, spots},
};

/// The colour at each spot that has one. A centre that is `?` has the symbol that it is printed with.
pub(crate) fn partial_colours<P: Written>(
    order: FaceOrder,
    text: &str,
) -> Result<BTreeMap<Sticker, Face>, InputError> {
    let (format, given) = (Format::of::<P>(), Vec::from_iter(symbols(&content(text))));
    if given.len() != format.length() {
        return Err(format.miscounted(&content(text)));
    }
    let symbol = |(index, (face, spot)): (usize, (Face, Option<Sticker>))| match given
        [order.place_of(index, P::FACE_LAYOUT.len())]
    {
        '?' if spot.is_none() => P::SYMBOLS[usize::from(face)].into(),
        symbol => symbol,
    };
    let symbols = Vec::from_iter(spots::<P>().enumerate().map(symbol));
    let scheme = Scheme::of(format, &symbols, &|symbol| printable(symbol).to_string())?;
    if scheme.centres.len() < P::SYMBOLS.len() {
        return Err(InputError::new("a goal must have twelve colours, not six"));
    }
    let mut colours = BTreeMap::new();
    for (&symbol, (face, spot)) in symbols.iter().zip(spots::<P>()).filter(|&(&s, _)| s != '?') {
        let colour = scheme.colour(symbol).ok_or_else(|| {
            let (symbol, face) = (printable(symbol), P::solid().face_name(face));
            InputError::new(format!("`{symbol}` on face {face} is the colour of no centre"))
        })?;
        colours.extend(spot.map(|spot| (spot, colour)));
    }
    Ok(colours)
}
