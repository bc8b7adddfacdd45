use std::sync::Arc;

use super::*;
use crate::{
    model::{
        Faces, Playable,
        samples::{pyraminx, scrambled},
    },
    search::driver::Stop,
    store::{Check, Location, Settings},
};

#[test]
fn a_sweep_finds_every_canonical_solution_in_one_order_whatever_its_tables() {
    let (moves, mut random) = (pyraminx(), fastrand::Rng::with_seed(1));
    let ladder = Arc::new(Ladder::new(&moves, &moves.model.colours, "sample", 933_120.0, 60_000));
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    let open = |horizon| {
        let recipes = Vec::from_iter(ladder.horizons(horizon).map(|it| ladder.recipe(it)));
        Arc::new(ladder.open(horizon, in_memory.load(&recipes, Check::Header).unwrap()))
    };
    let all = Vec::from_iter((1..=ladder.top()).map(open));
    assert!(all[all.len() - 1].horizon > all[all.len() - 1].radius);

    let sequences = moves.sequences(Faces::NONE, 7).into_iter().filter(|&(_, cost)| cost == 7);
    let sequences = Vec::from_iter(sequences.map(|(it, _)| Vec::from_iter(moves.turns(it))));
    for length in [4, 7, 7, 7, 9] {
        let position = scrambled(&moves, length, &mut random);
        let solves = |turns: &&Vec<_>| moves.play(&position, turns) == moves.solved();
        let mut expected = Vec::from_iter(sequences.iter().filter(solves).cloned());
        expected.sort();
        for (tables, parallel) in all.iter().zip([false, true].into_iter().cycle()) {
            let mut sweep = Sweep::new(tables.clone(), &[ladder.position(&position)], 7, None);
            let mut found = Vec::new();
            while let more = sweep.more(Stop::default(), parallel).unwrap()
                && !more.is_empty()
            {
                found.extend(more.into_iter().map(|each| each.turns));
            }
            assert_eq!(found, expected, "with a horizon of {}", tables.horizon);
        }
    }
}
