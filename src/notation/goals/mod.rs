//! Goals as text: names such as `cross:D`, sticker strings with `?`, and whole positions.

mod masks;
mod names;

pub(crate) use names::is_like_a_name;

use super::{
    InputError, Written,
    text::{content, is_link},
};
use crate::search::exhaustive::Target;

pub(crate) fn read_goal<P: Written>(choices: P::Choices, text: &str) -> Result<Target, InputError> {
    let (solid, text) = (P::solid(), text.trim());
    if is_partial(text) {
        return masks::read::<P>(P::face_order(choices), text);
    }
    if is_goal_name::<P>(choices, text) {
        let goal = names::read(solid, P::face_names(choices), text).map_err(InputError::new)?;
        return Ok(Target::at_home(goal));
    }
    let pattern = match P::read_pattern(choices, text) {
        Err(_) if names::is_one_word(text) => return Err(InputError::new(names::unknown(text))),
        pattern => pattern?,
    };
    if pattern.has_twins {
        return Err(InputError::new("a goal must have twelve colours, not six"));
    }
    Ok(Target::named(solid.model().identity(), [solid.arrangement(&pattern.state).inverse()]))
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
    names::is_known(text) || (names::is_like_a_name(text) && !is_one_move())
}

/// Whether a text is stickers with `?`, rather than a link or a comment that has one.
pub(crate) fn is_partial(text: &str) -> bool {
    !is_link(text) && content(text).contains('?')
}
