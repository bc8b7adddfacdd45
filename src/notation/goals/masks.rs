//! Sticker strings in which `?` is a sticker that does not matter.
//!
//! A place that shows two colours names its piece. One that shows a single colour takes any piece
//! that has it, so all the places that ask for one colour become alike. If more pieces have that
//! colour than places ask for it, each choice among them is one naming of the target.

use std::collections::BTreeMap;

use crate::{
    model::{Arrangement, Face, Kind, Solid, State, Sticker, lane},
    notation::{FaceOrder, InputError, Written, partial_colours},
    search::exhaustive::Target,
};

/// Each naming costs a search of its own.
const MOST_NAMINGS: usize = 2000;

/// Spots, one on each of some places, and the stickers that may show at any of them.
struct Class {
    spots: Vec<Sticker>,
    candidates: Vec<Sticker>,
}

pub fn read<P: Written>(order: FaceOrder, text: &str) -> Result<Target, InputError> {
    let (solid, colours) = (P::solid(), partial_colours::<P>(order, text)?);
    let classes = classes(solid, &colours)?;
    let mut choices = Vec::new();
    let spots = Vec::from_iter(classes.iter().flat_map(|c| c.spots.iter().map(move |&s| (c, s))));
    choose(solid, &spots, &mut Vec::new(), &mut choices);
    match choices.len() {
        0 => Err(InputError::new("no puzzle shows these stickers: they need a piece twice")),
        1..=MOST_NAMINGS => {
            let naming = |shown: &Vec<Sticker>| {
                let placed = spots.iter().map(|&(_, spot)| spot).zip(shown.iter().copied());
                solid.arrangement(&completed(solid, placed)).inverse()
            };
            Ok(Target::named(goal(solid, &classes), choices.iter().map(naming)))
        }
        _ => Err(InputError::new(
            "too many pieces could show these stickers: give some pieces a second sticker",
        )),
    }
}

/// Those of one named piece come first.
fn classes(solid: &Solid, colours: &BTreeMap<Sticker, Face>) -> Result<Vec<Class>, InputError> {
    let (mut named, mut by_colour) = (Vec::new(), BTreeMap::<_, Class>::new());
    for place in solid.all_places() {
        let round = (0..solid.orientations(place.kind)).map(|twist| solid.twisted(place, twist));
        let known = Vec::from_iter(round.filter(|spot| colours.contains_key(spot)));
        let Some(&spot) = known.first() else { continue };
        let fits = |&sticker: &Sticker| {
            (0..).zip(solid.faces_of(sticker)).all(|(twist, face)| {
                colours.get(&solid.twisted(spot, twist)).is_none_or(|wanted| wanted == face)
            })
        };
        let candidates = Vec::from_iter(solid.stickers(place.kind).filter(fits));
        if candidates.is_empty() {
            let faces = solid.names_of(solid.faces_of(place).iter().copied().collect(), "-");
            return Err(InputError::new(format!("no piece has the colours that are at {faces}")));
        } else if known.len() > 1 {
            named.push(Class { spots: vec![spot], candidates });
        } else {
            let class = Class { spots: Vec::new(), candidates };
            by_colour.entry((place.kind, colours[&spot])).or_insert(class).spots.push(spot);
        }
    }
    Ok(named.into_iter().chain(by_colour.into_values()).collect())
}

/// Lists the ways to give each spot a sticker of another piece. Within a class their order is of no
/// account, so only the rising one is taken.
fn choose(
    solid: &Solid,
    spots: &[(&Class, Sticker)],
    shown: &mut Vec<Sticker>,
    choices: &mut Vec<Vec<Sticker>>,
) {
    let Some(&(class, spot)) = spots.get(shown.len()) else { return choices.push(shown.clone()) };
    let previous = shown.last().copied().filter(|_| spot != class.spots[0]);
    for &sticker in class.candidates.iter().filter(|&&sticker| Some(sticker) > previous) {
        let is_taken = shown.iter().any(|&other| solid.place_of(other) == solid.place_of(sticker));
        if !is_taken && choices.len() <= MOST_NAMINGS {
            shown.push(sticker);
            choose(solid, spots, shown, choices);
            shown.pop();
        }
    }
}

/// A state that shows these stickers at these spots, and the other pieces anyhow.
fn completed(solid: &Solid, placed: impl Iterator<Item = (Sticker, Sticker)>) -> State {
    let (mut known, mut spare) = ([None; 64], Vec::from_iter(solid.all_places()));
    for (spot, sticker) in placed {
        let (place, twist) = solid.piece_and_twist(spot);
        let untwisted = solid.twisted(sticker, solid.orientations(spot.kind) - twist);
        known[lane(spot.kind, place)] = Some(untwisted);
        spare.retain(|&piece| piece != solid.place_of(sticker));
    }
    State::from_fn(solid, |place| {
        known[lane(place.kind, place.number)].unwrap_or_else(|| spare.remove(0))
    })
}

/// The spots of a class share a colour, and so do the next ones round their places. All other places
/// have one colour between them.
fn goal(solid: &Solid, classes: &[Class]) -> Arrangement {
    let mut colours = BTreeMap::new();
    for Class { spots, .. } in classes {
        for twist in 0..solid.orientations(spots[0].kind) {
            let alike = spots.iter().map(|&spot| solid.twisted(spot, twist));
            let lowest = alike.clone().min();
            colours.extend(alike.zip(lowest.into_iter().cycle()));
        }
    }
    let ignored = Kind::BOTH.map(|kind| solid.stickers(kind).find(|s| !colours.contains_key(s)));
    solid.colouring(|s| colours.get(&s).copied().or(ignored[s.kind as usize]).unwrap_or(s).number)
}
