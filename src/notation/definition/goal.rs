//! A defined puzzle's goals: the orbits that matter, or any pattern.

use super::position::{read_look, read_pattern};
use crate::{
    model::{Model, Piece},
    notation::list_words,
};

/// The label of the pieces that may go anywhere.
const ANY: usize = usize::MAX;

/// The pattern that a goal asks for.
pub fn read_goal(model: &Model, text: &str) -> Result<Vec<Piece>, String> {
    let (layout, solved) = (&model.layout, &model.pattern);
    if let Some(pattern) = read_pattern(model, text).map_err(|error| error.headline())? {
        return Ok(pattern);
    }
    let parts = list_words(text).map(|word| word.split_once(':').unwrap_or((word, "")));
    let span = |name: &str| layout.spans().find(|(orbit, _)| orbit.name.eq_ignore_ascii_case(name));
    let Some(parts) =
        parts.map(|(name, part)| Some((span(name)?.1, part))).collect::<Option<Vec<_>>>()
    else {
        let names = Vec::from_iter(layout.orbits.iter().map(|orbit| &*orbit.name)).join(", ");
        let look = read_look(model, text);
        let look = look.map_err(|error| {
            format!("give some of the orbits {names}, or a position ({})", error.message())
        })?;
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
                places.start + first..places.start + last + 1
            }
            _ => {
                return Err(format!(
                    "after an orbit, `{part}` should be `places`, `twists`, or places such as 0-{}",
                    places.len() - 1
                ));
            }
        };
        for place in chosen {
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
