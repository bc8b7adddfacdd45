//! Puzzles at the limits are counted exactly, and seeds keep their positions.

use num_bigint::BigUint;
use serde_json::{Value, json};
use twistable::{
    Effort,
    puzzle::{Definition, Solver},
};

use crate::{named, small, solve};

/// Orbits of distinct pieces, where each move has a row of sources for every orbit.
fn definition(moves: &[Vec<Vec<usize>>]) -> Definition {
    let row = |numbers: &[usize]| Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
    let block = |heading: String, rows: &[Vec<usize>]| {
        let rows = ('P'..).zip(rows).map(|(name, numbers)| format!("{name}\n{}\n", row(numbers)));
        format!("{heading}\n{}End\n", String::from_iter(rows))
    };
    let sets = ('P'..).zip(&moves[0]).map(|(name, row)| format!("Set {name} {} 1\n", row.len()));
    let solved = Vec::from_iter(moves[0].iter().map(|row| Vec::from_iter(0..row.len())));
    let mut text = String::from_iter(sets) + &block("StartState".into(), &solved);
    for (index, rows) in (0..).zip(moves) {
        let [first, second] = [index / 26, index % 26].map(|letter| char::from(b'A' + letter));
        text += &block(format!("MoveTransformation M{first}{second}"), rows);
    }
    text.parse().unwrap()
}

/// Copies of a square grid whose rows and columns slide round, all at once.
fn loopover(side: usize, copies: usize) -> Definition {
    let slide = |line: usize| {
        let source = |at: usize| match (at / side, at % side) {
            (row, column) if row == line => row * side + (column + 1) % side,
            (row, column) if side + column == line => (row + 1) % side * side + column,
            _ => at,
        };
        vec![(0..side * side).map(source).collect(); copies]
    };
    definition(&Vec::from_iter((0..2 * side).map(slide)))
}

fn factorial(count: u32) -> BigUint {
    (1..=count).product()
}

#[test]
fn the_largest_orbits_are_counted_exactly() {
    assert_eq!(loopover(16, 1).positions(), Some(factorial(256).to_string()));
    assert_eq!(loopover(16, 4).positions(), Some(factorial(256).to_string()));
    assert_eq!(loopover(15, 1).positions(), Some((factorial(225) / 2_u8).to_string()));
}

#[test]
fn four_orbits_of_random_even_moves_are_alternating_and_independent() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut four_cycles = || {
        let (mut places, mut sources) = (Vec::from_iter(0..256), vec![0; 256]);
        random.shuffle(&mut places);
        for (at, &place) in places.iter().enumerate() {
            sources[place] = places[at / 4 * 4 + (at + 1) % 4];
        }
        sources
    };
    let definition = definition(&[(); 3].map(|()| (0..4).map(|_| four_cycles()).collect()));
    assert_eq!(definition.positions(), Some((factorial(256) / 2_u8).pow(4).to_string()));
    assert_ne!(definition.random(1), definition.random(2));
}

#[test]
fn an_alternating_puzzle_is_solved_and_an_odd_position_refused() {
    let definition = loopover(9, 1);
    let solver = Solver::open(small().effort(Effort::Instant), &definition).unwrap();
    solve(&solver, &definition, &definition.random(1));
    let pieces = Vec::from_iter([1, 0].into_iter().chain(2..81));
    let swapped = json!({"P": {"pieces": pieces, "orientation": vec![0; 81]}}).to_string();
    let refusal = solver.solve(&definition.position(&swapped).unwrap()).unwrap_err();
    assert!(matches!(refusal, twistable::Error::Unsolved(twistable::Unsolved::Impossible(_))));
}

/// The scrambles and stickers were printed by the first version that had each puzzle.
#[test]
fn a_seed_keeps_its_position_on_the_named_puzzles() {
    let rows = include_str!("seed-7.txt").lines().map(|line| line.split_once(": ").unwrap());
    assert!(rows.clone().map(|(name, _)| name).eq(Definition::names()));
    for (name, scramble) in rows {
        let definition = named(name);
        assert_eq!(definition.random(7), definition.position(scramble).unwrap(), "{name}");
    }
}

/// The last pieces of each position, as version 0.1.0 drew them. The chains of these puzzles are
/// proved in different ways, and the draws depend on which.
#[test]
fn a_seed_keeps_its_position_on_large_puzzles() {
    for (side, copies, expected) in [
        (5, 1, [9, 17, 6, 1, 5, 2]),
        (6, 2, [2, 6, 33, 15, 8, 28]),
        (9, 1, [41, 46, 10, 55, 4, 57]),
        (10, 1, [77, 70, 49, 41, 69, 14]),
    ] {
        let position: Value =
            serde_json::from_str(&loopover(side, copies).random(7).to_string()).unwrap();
        let last = &position["P"]["pieces"].as_array().unwrap()[side * side - 6..];
        assert_eq!(last, expected, "{side}");
    }
}
