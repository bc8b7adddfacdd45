//! Which of a definition's moves are rotations of the whole puzzle, and so are read but not searched.

use crate::model::{Model, NamedMove, Role};

/// A rotation leaves in their places only the pieces on its axis.
const PIECES_ON_AN_AXIS: usize = 2;

/// Gives the rotations their role. As in twsearch, those are the moves called `x`, `y` or `z`, or by a
/// grip and `v`. But the three letters are common names for any generator, so such a move must act like one too.
pub fn mark_rotations(model: &mut Model) {
    let is_rotation = |named: &NamedMove| {
        names_a_grip(&named.name) || (names_an_axis(&named.name) && turns_the_whole(model, named))
    };
    let marks = Vec::from_iter(model.moves.iter().map(is_rotation));
    for (named, is_rotation) in model.moves.iter_mut().zip(marks) {
        if is_rotation {
            named.role = Role::Rotation;
        }
    }
}

fn names_a_grip(name: &str) -> bool {
    let is_grip = |grip: &str| grip.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
    name.strip_suffix('v').is_some_and(|grip| !grip.is_empty() && is_grip(grip))
}

fn names_an_axis(name: &str) -> bool {
    matches!(name.as_bytes(), [b'x'..=b'z'] | [b'x'..=b'z', b'2' | b'\''])
}

/// Whether a move takes nearly every piece elsewhere, and makes moves of the other moves. Half of those
/// will do, since a definition may name only the faces that leave one piece alone.
fn turns_the_whole(model: &Model, rotation: &NamedMove) -> bool {
    let (layout, step) = (&model.layout, rotation.step());
    let stays = |&place: &usize| layout.place_of(step.at(layout.places[place].start)) == place;
    if layout.spans().any(|(_, places)| places.filter(stays).count() > PIECES_ON_AN_AXIS) {
        return false;
    }
    let is_other = |named: &&NamedMove| {
        !names_a_grip(&named.name)
            && !names_an_axis(&named.name)
            && !rotation.powers().contains(named.step())
    };
    let others = Vec::from_iter(model.moves.iter().filter(is_other));
    let (back, mut carried, mut changes_some) = (step.inverse(), 0, false);
    for named in &others {
        let image = back.then(named.step()).then(step);
        carried += usize::from(others.iter().any(|other| other.powers().contains(&image)));
        changes_some |= image != *named.step();
    }
    changes_some && carried > 1 && 2 * carried >= others.len()
}
