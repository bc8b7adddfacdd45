//! From a list of moves to the turns that a search may make.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use crate::{
    model::{
        Metric,
        defined::{Mechanism, Moves, Power, Role},
    },
    notation::defined::Listed,
};

/// Every move that is no rotation or alias, and that no other move's amounts include.
pub fn usual(mechanism: &Mechanism) -> Vec<Listed> {
    let mut all = Vec::from_iter(
        (0..).zip(&mechanism.moves).filter(|(_, named)| named.role == Role::Searched),
    );
    all.sort_by_key(|(_, named)| (Reverse(named.order()), !named.is_written_whole()));
    let mut listed: Vec<Listed> = Vec::new();
    for (of, named) in all {
        let includes =
            |known: &Listed| mechanism.moves[usize::from(known.of)].powers().contains(named.step());
        if !listed.iter().any(includes) {
            listed.push(Listed { of, amount: None });
        }
    }
    listed
}

/// The listed turns that can be written as one word, each at its cost.
pub fn moves(mechanism: &Arc<Mechanism>, listed: &[Listed], cost: impl Fn(Power) -> u32) -> Moves {
    let mut costs = BTreeMap::new();
    for item in listed {
        let named = &mechanism.moves[usize::from(item.of)];
        let turns = (1..named.order()).map(|amount| Power { of: item.of, amount });
        let is_word =
            |turn: Power| named.is_written_whole() || mechanism.signed_steps(turn).abs() == 1;
        costs.extend(
            turns.filter(|&turn| item.covers(turn) && is_word(turn)).map(|turn| (turn, cost(turn))),
        );
    }
    Moves::new(mechanism.clone(), &costs)
}

/// The same for a solver, which may also undo each, and counts by a metric.
pub fn reversible(mechanism: &Arc<Mechanism>, listed: &[Listed], metric: Metric) -> Moves {
    let inverse = |&Listed { of, amount }: &Listed| Listed {
        of,
        amount: amount.map(|amount| mechanism.inverse(Power { of, amount }).amount),
    };
    let both = Vec::from_iter(listed.iter().flat_map(|item| [*item, inverse(item)]));
    moves(mechanism, &both, |turn| mechanism.cost(turn, metric))
}
