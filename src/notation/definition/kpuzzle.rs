//! cubing.js's KPuzzle JSON. It counts from 0, and lists a twist at the place that the piece reaches.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::Value;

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
    default_pattern: InOrder<Value>,
    moves: InOrder<InOrder<Value>>,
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
#[serde(rename_all = "camelCase", expecting = "an orbit's lists")]
struct Rows {
    #[serde(alias = "permutation")]
    pieces: Vec<usize>,
    #[serde(alias = "orientationDelta")]
    orientation: Option<Vec<i64>>,
    orientation_mod: Option<Vec<usize>>,
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

/// An object's entries as they are written, since the order of the moves is the user's. Those of a list
/// are called `g0`, `g1` and so on.
pub struct InOrder<T>(pub Vec<(String, T)>);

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

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<InOrder<T>, A::Error> {
                let items = std::iter::from_fn(|| list.next_element().transpose()).enumerate();
                let entries = items.map(|(number, item)| Ok((format!("g{number}"), item?)));
                entries.collect::<Result<_, _>>().map(InOrder)
            }
        }

        deserializer.deserialize_any(Entries(PhantomData))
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
    draft.pattern = draft.layout.distinct();
    fill(&draft.layout, &mut draft.pattern, &puzzle.default_pattern, text, &["defaultPattern"])?;
    for (name, orbits) in puzzle.moves.0 {
        let (path, mut pieces) = (["moves", &name], draft.layout.distinct());
        let line = line_of(text, &path);
        if is_square_1_slice(&draft, &name) {
            let message = "this is a Square-1, which is not supported: its slice is blocked in most positions, and KPuzzle JSON cannot say where";
            return Err(refusal(line, message));
        }
        fill(&draft.layout, &mut pieces, &orbits, text, &path)?;
        let effect = Effect::Given(draft.layout.permutation(&pieces));
        draft.add_move(DraftMove { line, name, effect, is_alias: false })?;
    }
    // As in cubing.js, a move that is given outright wins over a derived one of its name.
    let mut derived = puzzle.derived_moves.map_or(Vec::new(), |derived| derived.0);
    derived.retain(|(name, _)| !draft.has_move(name));
    for (name, moves) in derived {
        let (line, effect) = (line_of(text, &["derivedMoves", &name]), Effect::Derived(moves));
        draft.add_move(DraftMove { line, name, effect, is_alias: false })?;
    }
    Ok(draft)
}

/// cubing.js has a Square-1's corner as two of its 24 wedges, which its slice may part though a real one cannot.
fn is_square_1_slice(draft: &Draft, name: &str) -> bool {
    let is_unbandaged = draft.name.as_ref().is_some_and(|name| name.contains("unbandaged"));
    name == "_SLASH_" && !is_unbandaged && draft.layout.orbits.iter().any(|it| it.pieces == 24)
}

/// Reads a KPattern, or just its data, and returns the orbits that it lists. The others stay as they are
/// in `pieces`.
pub fn read_pattern<'l>(
    layout: &'l Layout,
    pieces: &mut [Piece],
    text: &str,
) -> Result<Vec<&'l Orbit>, InputError> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct KPattern {
        pattern_data: Option<InOrder<Value>>,
    }

    match from_json::<KPattern>(text)?.pattern_data {
        Some(orbits) => fill(layout, pieces, &orbits, text, &["patternData"]),
        None => fill(layout, pieces, &from_json(text)?, text, &[]),
    }
}

pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, InputError> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        refusal(
            error.line().max(1) as u64,
            format!("in the JSON, at column {}: {cause}", error.column()),
        )
    })
}

/// Puts the listed orbits in `pieces`, and returns them. `path` holds the keys that lead to them.
fn fill<'l>(
    layout: &'l Layout,
    pieces: &mut [Piece],
    InOrder(orbits): &InOrder<Value>,
    text: &str,
    path: &[&str],
) -> Result<Vec<&'l Orbit>, InputError> {
    // cubing.js passes over an orbit that the puzzle lacks. Where one is missing too, it may be a slip.
    let has_all = layout.orbits.iter().all(|it| orbits.iter().any(|(name, _)| *name == it.name));
    let mut given = Vec::new();
    for (name, rows) in orbits {
        let outcome = match layout.spans().find(|(orbit, _)| orbit.name == *name) {
            None if has_all || name == "$schema" => Ok(()),
            None => {
                let names = Vec::from_iter(layout.orbits.iter().map(|orbit| &*orbit.name));
                Err(format!("`{name}` is not one of the orbits, which are {}", names.join(", ")))
            }
            Some((orbit, _)) if given.contains(&orbit) => Err(format!("`{name}` is given twice")),
            Some((orbit, places)) => {
                given.push(orbit);
                let is_move = path.first() == Some(&"moves");
                let rows = Rows::deserialize(rows).map_err(|error| error.to_string());
                rows.and_then(|rows| rows.read(orbit, is_move, &mut pieces[places]))
            }
        };
        outcome.map_err(|message| {
            let path = [path, &[name]].concat();
            refusal(line_of(text, &path), format!("in {}: {message}", path.join(".")))
        })?;
    }
    Ok(given)
}

impl Rows {
    fn read(&self, orbit: &Orbit, is_move: bool, pieces: &mut [Piece]) -> Result<(), String> {
        let (twists, moduli) = (self.orientation.as_ref(), self.orientation_mod.as_ref());
        if let (None, Some(key)) = (twists, self.unknown.keys().next()) {
            return Err(format!("`{key}` is not one of an orbit's lists"));
        }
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
pub fn line_of(text: &str, path: &[&str]) -> u64 {
    let mut at = 0;
    for key in path {
        at += text[at..].find(&format!("\"{key}\"")).unwrap_or(0);
    }
    1 + text[..at].matches('\n').count() as u64
}
