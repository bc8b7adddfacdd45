//! Goals as text: names such as `cross:D`, sticker strings with `?`, and whole positions.

mod choice;
mod faces;
mod masks;
mod names;
mod pieces;
mod steps;

use std::sync::Arc;

pub(crate) use choice::{Choice, Hold, Label};
pub(crate) use names::is_like_a_name;

use super::{
    InputError, Listed, Written, list_words, listed, move_set,
    text::{content, is_link},
};
use crate::{geometry::palette, model::Model, search::exhaustive::Target};

/// What a goal's meaning depends on, beside its text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setting<'a> {
    /// For each face, the number of its centre's colour in the palette, unless all are as usual.
    pub centres: Option<&'a [u8]>,
    /// Whether the goal follows another step.
    pub follows: bool,
}

pub(crate) fn read_goal<P: Written>(
    choices: P::Choices,
    text: &str,
    setting: Setting<'_>,
) -> Result<Choice, InputError> {
    let read = |text: &str| read_one::<P>(choices, text.trim(), setting);
    // Stickers may have bars between their faces.
    match read(text) {
        Err(_) if text.contains('|') && text.split('|').all(|part| !part.trim().is_empty()) => {
            Ok(Choice::any(text.split('|').map(read).collect::<Result<Vec<_>, _>>()?))
        }
        outcome => outcome,
    }
}

fn read_one<P: Written>(
    choices: P::Choices,
    text: &str,
    Setting { centres, follows }: Setting<'_>,
) -> Result<Choice, InputError> {
    let solid = P::solid();
    if is_partial(text) {
        return Ok(Choice::one(masks::read::<P>(P::face_order(choices), text)?, text));
    }
    if is_goal_name::<P>(choices, text) {
        let subgroup = |list: &str| {
            let mut all = Vec::new();
            for word in list_words(list) {
                all.extend(listed::<P>(choices, word)?);
                if all.iter().any(|it| usize::from(it.face) >= solid.faces().count()) {
                    return Err(format!("`{word}` moves the centres, and a group is of faces"));
                }
            }
            subgroup(solid.model(), &all)
        };
        let (letters, palette) =
            (P::face_names(choices), &palette::beginning_with(P::surface().polyhedron().colours));
        let names =
            faces::FaceNames { solid, letters, palette, centres, has_read_colour: false.into() };
        return names::Reader { names, follows, subgroup: &subgroup }
            .read(text)
            .map_err(InputError::new);
    }
    let pattern = match P::read_pattern(choices, text) {
        Err(_) if names::is_one_word(text) => return Err(InputError::new(names::unknown(text))),
        pattern => pattern?,
    };
    if pattern.has_twins {
        return Err(InputError::new("a goal must have twelve colours, not six"));
    }
    let naming = solid.arrangement(&pattern.state).inverse();
    Ok(Choice::one(Target::named(solid.model().identity(), [naming]), text))
}

/// All that some moves can make of the solved puzzle.
pub(crate) fn subgroup(model: &Arc<Model>, moves: &[Listed]) -> Result<Target, String> {
    let moves = move_set(model, moves, |_| 1);
    if moves.moves().is_empty() {
        return Err("name some moves after the colon, as in group:U,R2,F2".into());
    }
    Target::subgroup(model, &moves.generators()).ok_or_else(|| {
        format!("what {} can make ties too many pieces to each other for a goal", moves.names())
    })
}

/// Whether a text names a goal, known or not. Such a word is never read as moves, although `f2l` and
/// `dr` could be, unless it is one move that starts with a capital, as `Rw` does.
pub(crate) fn is_goal_name<P: Written>(choices: P::Choices, text: &str) -> bool {
    let text = text.trim();
    let is_one_move = || {
        text.starts_with(char::is_uppercase)
            && P::read_moves(choices, text.as_bytes())
                .is_ok_and(|motions| motions.len() == 1 || text.ends_with('v'))
    };
    (names::is_known(text) || names::is_like_a_name(text)) && !is_one_move()
}

/// Whether a text is stickers with `?`, rather than a link or a comment that has one.
pub(crate) fn is_partial(text: &str) -> bool {
    !is_link(text) && content(text).contains('?')
}
