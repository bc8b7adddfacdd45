//! A definition's goals: the orbits that matter, or any pattern.

use super::{
    Readable,
    position::{listed_orbits, read_look, read_pattern},
};
use crate::{
    model::Piece,
    notation::{is_like_a_name, list_words},
};

/// The label of the pieces that may go anywhere.
const ANY: usize = usize::MAX;

/// The pattern that a goal asks for.
pub fn read_goal(puzzle: &dyn Readable, text: &str) -> Result<Vec<Piece>, String> {
    let model = puzzle.model();
    let (layout, solved) = (&model.layout, &model.pattern);
    if let Some(pattern) = read_pattern(puzzle, text).map_err(|error| error.headline())? {
        return Ok(pattern);
    }
    let orbits = listed_orbits(puzzle);
    // An orbit goes by the name in its patterns, or by the one in its file.
    let places_of = |name: &str| {
        let own = layout.spans().find(|(orbit, _)| orbit.name.eq_ignore_ascii_case(name));
        let is_it = |(listed, places): &&(&str, Vec<usize>)| {
            listed.eq_ignore_ascii_case(name)
                || own.as_ref().is_some_and(|(_, span)| span.contains(&places[0]))
        };
        orbits.iter().find(is_it).map(|(_, places)| &places[..])
    };
    let parts = list_words(text).map(|word| word.split_once(':').unwrap_or((word, "")));
    let Some(parts) =
        parts.map(|(name, part)| Some((places_of(name)?, part))).collect::<Option<Vec<_>>>()
    else {
        let names = Vec::from_iter(orbits.iter().map(|(name, _)| *name)).join(", ");
        let refusal =
            |cause: &str| format!("give some of the orbits {names}, or a position ({cause})");
        // On a kilominx, `dr` could be read as a wide move.
        let word = text.trim();
        let is_move = model.moves.iter().any(|named| named.name == word);
        if puzzle.numbering().is_some()
            && word.starts_with(char::is_lowercase)
            && is_like_a_name(word)
            && !is_move
        {
            return Err(refusal(&format!("`{word}` is not a goal")));
        }
        let look = read_look(puzzle, text).map_err(|error| refusal(error.message()))?;
        return Ok(layout.pattern(solved, &look));
    };
    if parts.is_empty() {
        return Err("it is empty".into());
    }
    let mut pattern = vec![Piece { label: ANY, twist: 0, modulus: 1 }; solved.len()];
    for (places, part) in parts {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let chosen = match (part, first.parse::<usize>(), last.parse::<usize>()) {
            ("" | "places" | "twists", ..) => places,
            (_, Ok(first), Ok(last)) if first <= last && last < places.len() => {
                &places[first..=last]
            }
            _ => {
                return Err(format!(
                    "after an orbit, `{part}` should be `places`, `twists`, or places such as 0-{}",
                    places.len() - 1
                ));
            }
        };
        for &place in chosen {
            if part != "twists" {
                pattern[place].label = solved[place].label;
            }
            if part != "places" {
                pattern[place] = Piece { label: pattern[place].label, ..solved[place] };
            }
        }
    }
    Ok(pattern)
}
