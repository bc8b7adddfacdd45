//! From a list of moves to the turns that a search may make.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use crate::{
    model::{Metric, Model, Moves, Role, Turn},
    notation::definition::Listed,
};

/// Every move that is no rotation or alias, and that no other move's amounts include.
pub fn usual(model: &Model) -> Vec<Listed> {
    let mut all =
        Vec::from_iter((0..).zip(&model.moves).filter(|(_, named)| named.role == Role::Searched));
    all.sort_by_key(|(_, named)| Reverse(named.order()));
    let mut listed: Vec<Listed> = Vec::new();
    for (face, named) in all {
        let includes =
            |known: &Listed| model.moves[usize::from(known.face)].powers().contains(named.step());
        if !listed.iter().any(includes) {
            listed.push(Listed { face, amount: None });
        }
    }
    listed
}

/// The listed turns, each at its cost.
pub fn moves(model: &Arc<Model>, listed: &[Listed], cost: impl Fn(Turn) -> u32) -> Moves {
    let mut costs = BTreeMap::new();
    for item in listed {
        let named = &model.moves[usize::from(item.face)];
        let turns = (1..named.order()).map(|amount| Turn { face: item.face, amount });
        costs.extend(turns.filter(|&turn| item.covers(turn)).map(|turn| (turn, cost(turn))));
    }
    Moves::new(model.clone(), &costs)
}

/// The same for a solver, which may also undo each, and counts by a metric.
pub fn reversible(model: &Arc<Model>, listed: &[Listed], metric: Metric) -> Moves {
    let inverse = |&Listed { face, amount }: &Listed| Listed {
        face,
        amount: amount.map(|amount| model.inverse(Turn { face, amount }).amount),
    };
    let both = Vec::from_iter(listed.iter().flat_map(|item| [*item, inverse(item)]));
    moves(model, &both, |turn| model.cost(turn, metric))
}
