//! "Optimal" and "proved impossible" are promises. These tests hold them, and every count, to a brute
//! force on seeded random puzzles, through a complete table, through phases and through the finder.

mod checks;
mod reference;
mod samples;

use checks::{Promises, check};
use fastrand::Rng;
use reference::Reference;

fn check_many(count: usize, seed: u64, sample: impl Fn(&mut Rng) -> Reference) -> Promises {
    let (mut random, mut promises) = (Rng::with_seed(seed), Promises::default());
    for _ in 0..count {
        check(&sample(&mut random), &mut random, &mut promises);
    }
    assert!(promises.chains > 0 && promises.optimal_by_phases > 0, "{promises:?}");
    assert!(promises.none_within_by_phases > 0, "{promises:?}");
    promises
}

#[test]
fn they_hold_with_identical_pieces_ignored_twists_and_mixed_orders() {
    assert!(check_many(24, 1, Reference::small).out_of_reach > 5);
}

#[test]
fn they_hold_with_only_the_double_turns_of_a_move() {
    assert!(
        check_many(8, 2, |random| Reference::small(random).with_double_turns()).out_of_reach > 0
    );
}

#[test]
fn they_hold_with_over_a_hundred_moving_pieces() {
    check_many(2, 3, Reference::on_triples);
    check_many(1, 4, Reference::on_residues);
}

#[test]
fn they_hold_with_forty_moves() {
    check_many(1, 5, Reference::with_many_moves);
}

#[test]
fn they_hold_over_every_way_of_holding_a_puzzle() {
    assert!(check_many(24, 6, Reference::with_rotation).out_of_reach > 5);
}

#[test]
fn they_hold_with_one_way_moves() {
    check_many(16, 7, |random| Reference::small(random).one_way(random));
    check_many(8, 8, |random| Reference::with_rotation(random).one_way(random));
    check_many(1, 9, |random| Reference::on_triples(random).one_way(random));
}
