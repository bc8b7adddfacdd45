//! A megaminx's or cube's case whose stickers have `?` wherever its goal does not look.
//!
//! Such a text stands for many positions. If the goal cannot tell them apart, they have the same
//! algorithms, and any legal one will do.

use crate::{
    api::{Dialect, Goal, Position, Puzzle},
    model::{self, Kind, Pattern, Solid, State, Sticker},
    notation::InputError,
};

pub fn case<P: Puzzle>(
    dialect: Dialect<P>,
    text: &str,
    goal: &Goal<P>,
) -> Result<Position<P>, InputError> {
    let whole = dialect.position(text);
    if whole.is_ok() || !text.contains('?') {
        return whole;
    }
    let (solid, case) = (P::solid(), dialect.goal(text)?.target);
    let states = Vec::from_iter(case.namings.iter().map(|naming| naming.inverse(solid)));
    let changes = Kind::BOTH.map(|kind| unseen_changes(solid, &case.goal, kind));
    let looks = |state: &State| {
        let seen = |naming: &State| goal.target.goal.look(&naming.then(solid, state));
        Vec::from_iter(goal.target.namings.iter().map(seen))
    };
    let changed = changes.iter().flatten().map(|(_, change)| states[0].then(solid, change));
    if changed.chain(states.iter().copied()).any(|state| looks(&state) != looks(&states[0])) {
        return Err(InputError::new("this case has ? for a sticker that the goal needs to know"));
    }

    // The open pieces were filled in anyhow. One exchange and one twist of each kind can make that legal.
    let mut candidates = vec![states[0]];
    for (changes, is_twist) in changes.iter().flat_map(|it| [(it, false), (it, true)]) {
        if let Some((_, change)) = changes.iter().find(|(twists, _)| *twists == is_twist) {
            let once = Vec::from_iter(candidates.iter().map(|it| it.then(solid, change)));
            let twice = Vec::from_iter(once.iter().map(|it| it.then(solid, change)));
            candidates.extend(once.into_iter().chain(twice));
        }
    }
    let legal = |state| Position::<P>::new(Pattern::new(state)).to_string().parse().ok();
    let position = candidates.into_iter().find_map(legal);
    position.ok_or_else(|| InputError::new("no real puzzle shows these stickers"))
}

/// The exchanges of two pieces and the twists of one that a mask does not see, and which are twists.
fn unseen_changes(solid: &Solid, mask: &model::Goal, kind: Kind) -> Vec<(bool, State)> {
    let mut changes = Vec::new();
    for a in solid.places(kind) {
        for b in mask.alike(solid, a).filter(|&b| b != a) {
            let shown = |place: Sticker| {
                if place == a {
                    return b;
                }
                let mut round = 0..solid.orientations(kind);
                let twist = round.find(|&twist| solid.twisted(b, twist) == place);
                twist.map_or(place, |twist| solid.twisted(a, twist))
            };
            changes.push((solid.place_of(b) == a, State::from_fn(solid, shown)));
        }
    }
    changes
}
