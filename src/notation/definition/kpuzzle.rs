//! cubing.js's KPuzzle JSON. It counts from 0, and lists a twist at the place that the piece reaches.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};

use super::draft::{Draft, DraftMove, Effect, check_length, check_permutation, refusal};
use crate::{
    model::{Layout, Orbit, Piece},
    notation::InputError,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a KPuzzle definition")]
struct KPuzzle {
    name: Option<String>,
    orbits: Vec<KOrbit>,
    default_pattern: InOrder<Rows>,
    moves: InOrder<InOrder<Rows>>,
    derived_moves: Option<InOrder<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an orbit")]
struct KOrbit {
    orbit_name: String,
    num_pieces: usize,
    num_orientations: usize,
}

/// One orbit of a pattern or of a move.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an orbit's lists")]
struct Rows {
    #[serde(alias = "permutation")]
    pieces: Vec<usize>,
    #[serde(alias = "orientationDelta")]
    orientation: Option<Vec<i64>>,
    orientation_mod: Option<Vec<usize>>,
}

/// An object's entries as they are written, since the order of the moves is the user's.
struct InOrder<T>(Vec<(String, T)>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for InOrder<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = InOrder<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<InOrder<T>, A::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(InOrder)
            }
        }

        deserializer.deserialize_map(Entries(PhantomData))
    }
}

pub fn read(text: &str) -> Result<Draft, InputError> {
    let puzzle: KPuzzle = from_json(text)?;
    let mut draft = Draft::default();
    draft.name = puzzle.name;
    for KOrbit { orbit_name: name, num_pieces: pieces, num_orientations: orientations } in
        puzzle.orbits
    {
        let added = draft.add_orbit(Orbit { name: name.clone(), pieces, orientations });
        added.map_err(|message| refusal(line_of(text, &["orbits", &name]), message))?;
    }
    if draft.layout.orbits.is_empty() || puzzle.moves.0.is_empty() {
        return Err(refusal(1, "a definition needs at least one orbit and one move"));
    }
    let distinct = draft.layout.distinct();
    draft.pattern = pieces(
        &draft.layout,
        distinct.clone(),
        &puzzle.default_pattern,
        text,
        &["defaultPattern"],
    )?;
    for (name, orbits) in puzzle.moves.0 {
        let (path, layout) = (["moves", &name], &draft.layout);
        let effect = Effect::Given(layout.permutation(&pieces(
            layout,
            distinct.clone(),
            &orbits,
            text,
            &path,
        )?));
        draft.add_move(DraftMove { line: line_of(text, &path), name, effect, is_alias: false })?;
    }
    for (name, moves) in puzzle.derived_moves.map_or(Vec::new(), |derived| derived.0) {
        let line = line_of(text, &["derivedMoves", &name]);
        draft.add_move(DraftMove {
            line,
            name,
            effect: Effect::Derived(moves),
            is_alias: false,
        })?;
    }
    Ok(draft)
}

/// A KPattern's data. The orbits that it leaves out are as they are in `solved`.
pub fn read_pattern(
    layout: &Layout,
    solved: Vec<Piece>,
    text: &str,
) -> Result<Vec<Piece>, InputError> {
    pieces(layout, solved, &from_json(text)?, text, &[])
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, InputError> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        refusal(
            error.line().max(1) as u64,
            format!("in the JSON, at column {}: {cause}", error.column()),
        )
    })
}

/// `path` holds the keys that lead to the orbits.
fn pieces(
    layout: &Layout,
    mut pieces: Vec<Piece>,
    orbits: &InOrder<Rows>,
    text: &str,
    path: &[&str],
) -> Result<Vec<Piece>, InputError> {
    for (index, (name, rows)) in orbits.0.iter().enumerate() {
        let outcome = match layout.spans().find(|(orbit, _)| orbit.name == *name) {
            None => Err(format!("`{name}` is not one of the orbits")),
            _ if orbits.0[..index].iter().any(|(other, _)| other == name) => {
                Err(format!("`{name}` is given twice"))
            }
            Some((orbit, places)) => {
                rows.read(orbit, path.first() == Some(&"moves"), &mut pieces[places])
            }
        };
        outcome.map_err(|message| {
            let path = [path, &[name]].concat();
            refusal(line_of(text, &path), format!("in {}: {message}", path.join(".")))
        })?;
    }
    Ok(pieces)
}

impl Rows {
    fn read(&self, orbit: &Orbit, is_move: bool, pieces: &mut [Piece]) -> Result<(), String> {
        let (twists, moduli) = (self.orientation.as_ref(), self.orientation_mod.as_ref());
        let lengths = [Some(self.pieces.len()), twists.map(Vec::len), moduli.map(Vec::len)];
        lengths.into_iter().flatten().try_for_each(|length| check_length(orbit, length))?;
        let orientations = orbit.orientations;
        for (place, piece) in pieces.iter_mut().enumerate() {
            let (label, twist) = (self.pieces[place], twists.map_or(0, |list| list[place]));
            let modulus = moduli.map_or(0, |list| list[place]);
            let modulus = if modulus == 0 { orientations } else { modulus };
            if !orientations.is_multiple_of(modulus) {
                return Err(format!(
                    "an orientationMod of {modulus} does not divide the {orientations} orientations"
                ));
            }
            // cubing.js reduces what a move adds, and some of its own definitions rely on that.
            let reduced = twist.rem_euclid(orientations as i64);
            if twist != reduced && !is_move {
                return Err(format!(
                    "an orientation is from 0 to {}, not {twist}",
                    orientations - 1
                ));
            }
            *piece = Piece { label, twist: reduced as usize, modulus };
        }
        if is_move { check_permutation(pieces, 0) } else { Ok(()) }
    }
}

/// The line on which the last of some strings stands, each being the first of its kind after the one before.
fn line_of(text: &str, path: &[&str]) -> u64 {
    let mut at = 0;
    for key in path {
        at += text[at..].find(&format!("\"{key}\"")).unwrap_or(0);
    }
    1 + text[..at].matches('\n').count() as u64
}
