//! A megaminx's or cube's case whose stickers have `?` wherever its goal does not look.
//!
//! Such a text stands for many positions. If the goal cannot tell them apart, they have the same
//! algorithms, and any legal one will do.

use crate::{
    api::{Dialect, Goal, Position, Puzzle},
    model::{Arrangement, Kind, Pattern, Solid, State, Sticker},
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
    let (solid, case) = (P::solid(), dialect.goal(text)?.choice.target().clone());
    let states = case.recolourings.iter().map(|it| showing(solid, &case.colours, it));
    let states = Vec::from_iter(states);
    let changes = Kind::BOTH.map(|kind| unseen_changes(solid, &case.colours, kind));
    let looks = |state: &State| {
        let position = solid.arrangement(state);
        let recolourings = goal.choice.targets().flat_map(|target| &target.recolourings);
        Vec::from_iter(recolourings.map(|it| it.then(&position)))
    };
    let changed = changes.iter().flatten().map(|change| states[0].then(solid, &change.state));
    let first = looks(&states[0]);
    if changed.chain(states.iter().copied()).any(|state| looks(&state) != first) {
        return Err(InputError::new("this case has ? for a sticker that the goal needs to know"));
    }

    // The open pieces were filled in anyhow. An exchange and a twist of each kind can make that legal.
    let mut candidates = vec![states[0]];
    for (changes, is_twist) in changes.iter().flat_map(|it| [(it, false), (it, true)]) {
        if let Some(change) = changes.iter().find(|change| change.is_twist == is_twist) {
            let once = Vec::from_iter(candidates.iter().map(|it| it.then(solid, &change.state)));
            let twice = Vec::from_iter(once.iter().map(|it| it.then(solid, &change.state)));
            candidates.extend(once.into_iter().chain(twice));
        }
    }
    let legal = |state| Position::<P>::new(Pattern::new(state)).to_string().parse().ok();
    let position = candidates.into_iter().find_map(legal);
    position.ok_or_else(|| InputError::new("no real puzzle shows these stickers"))
}

/// A state, legal or not, whose stickers show the `colours` once they are recoloured.
fn showing(solid: &Solid, colours: &Arrangement, recolouring: &Arrangement) -> State {
    let mut used = Vec::new();
    State::from_fn(solid, |place| {
        let fits = |&sticker: &Sticker| {
            recolouring.at(solid.spot(sticker)) == colours.at(solid.spot(place))
                && !used.contains(&solid.place_of(sticker))
        };
        let sticker = solid.stickers(place.kind).find(fits).expect("each colour has its pieces");
        used.push(solid.place_of(sticker));
        sticker
    })
}

/// The exchange of two pieces, or the twist of one.
struct Change {
    state: State,
    is_twist: bool,
}

/// Those that leave the `colours` as they are.
fn unseen_changes(solid: &Solid, colours: &Arrangement, kind: Kind) -> Vec<Change> {
    let colour = |sticker| colours.at(solid.spot(sticker));
    let mut changes = Vec::new();
    for a in solid.places(kind) {
        for b in solid.stickers(kind).filter(|&b| b != a && colour(b) == colour(a)) {
            let shown = |place: Sticker| {
                if place == a {
                    return b;
                }
                let mut round = 0..solid.orientations(kind);
                let twist = round.find(|&twist| solid.twisted(b, twist) == place);
                twist.map_or(place, |twist| solid.twisted(a, twist))
            };
            let state = State::from_fn(solid, shown);
            changes.push(Change { state, is_twist: solid.place_of(b) == a });
        }
    }
    changes
}
