//! Other starts for a position whose identical pieces still have names.
//!
//! Such a position has no inverse, and takes no premoves. But its identical pieces may trade names, and
//! each way to name them sets the phase another problem.

use crate::{
    base::{Seen, random::generator},
    model::{Arrangement, Group, MoveSet, Way},
};

const MOST_RENAMINGS: usize = 256;
/// A renaming that takes more tries to find is passed over.
const TRIES: usize = 400;

/// Members of the moves' group that look solved, and differ under the goal's colours. The first is
/// the identity.
pub fn renamings(moves: &MoveSet, goal: &Arrangement) -> Vec<Arrangement> {
    let model = &*moves.model;
    let group = Group::probable(&model.layout, &model.colours, &moves.generators());
    let (mut renamings, mut seen) = (vec![model.identity()], Seen::from_iter([goal.key()]));
    let mut random = generator(0);
    for _ in 0..MOST_RENAMINGS {
        // Two members that look alike differ by one that looks solved.
        let member = group.random(&mut random);
        if let Way::By(other) = group.naming_within(&model.colours.then(&member), TRIES) {
            let renaming = member.then(&other.inverse());
            if seen.insert(goal.then(&renaming).key()) {
                renamings.push(renaming);
            }
        }
    }
    renamings
}
