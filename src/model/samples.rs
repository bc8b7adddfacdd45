//! Puzzles for unit tests, from their permutations.

use std::sync::Arc;

use super::{Arrangement, Layout, Model, Moves, NamedMove, Piece, Role, Subgroup, Turn};

/// A move for each step. Each of the turns that are listed costs 1.
pub fn moves_of(
    layout: Layout,
    pattern: Vec<Piece>,
    steps: &[Arrangement],
    is_listed: impl Fn(Turn) -> bool,
) -> Arc<Moves> {
    let (mut model, mut turns) = (Model::new("sample".into(), layout, pattern), Vec::new());
    for (face, step) in (0..).zip(steps) {
        let named = NamedMove::new(char::from(b'A' + face).into(), Role::Searched, step);
        turns.extend((1..named.order()).map(|amount| Turn { face, amount }));
        model.push(named);
    }
    let costs = turns.into_iter().filter(|&turn| is_listed(turn)).map(|turn| (turn, 1)).collect();
    Moves::new(model.into(), &costs).into()
}

pub fn group_of(moves: &Moves) -> Subgroup {
    Subgroup::exact(&moves.model.layout, &moves.model.colours, &moves.generators())
}
