//! Scrambles that are drawn from a part of a puzzle's positions.

use std::collections::HashMap;

use twistable::{
    Effort, Options,
    any::{Budget, Position, Puzzle, Query, Solver, Subset},
    seeds,
};

use super::events::assert_in_proportion;

fn drawn(puzzle: &Puzzle, text: &str, count: usize) -> Vec<Position> {
    let options = Options::default().table_size(32_000_000).effort(Effort::Fast);
    let solver = Solver::open(options, puzzle).unwrap();
    let subset = Subset::new(text, None, puzzle).unwrap();
    let draw = |seed| {
        let scramble = subset.scramble(&solver, seed).unwrap();
        assert!(scramble.case.is_empty() && scramble.moves.turns() >= 10);
        puzzle.solved().after(&scramble.moves)
    };
    seeds(29).take(count).map(draw).collect()
}

#[test]
fn a_goals_positions_are_drawn_uniformly() {
    // With one layer of a 2×2×2 solved, the other lies in 4! × 3³ ways, of which one is solved.
    let mut counts = HashMap::new();
    for position in drawn(&Puzzle::named("2x2x2").unwrap(), "CORNERS:4-7", 13_000) {
        *counts.entry(position.to_string()).or_default() += 1;
    }
    assert_eq!(counts.len(), 647);
    assert_in_proportion(&Vec::from_iter(counts.into_values()), &[1; 647]);
}

#[test]
fn the_positions_of_several_goals_are_drawn_uniformly() {
    // Each leaves three corners 3! × 3² ways. They share the 2! × 3 of two corners, of which one is solved.
    let mut counts = HashMap::new();
    let goals = "CORNERS:3-7|CORNERS:2,CORNERS:4-7";
    for position in drawn(&Puzzle::named("2x2x2").unwrap(), goals, 6_000) {
        *counts.entry(position.to_string()).or_default() += 1;
    }
    assert_eq!(counts.len(), 54 + 54 - 6 - 1);
    assert_in_proportion(&Vec::from_iter(counts.into_values()), &[1; 101]);

    // The first has 54 positions, and the second adds 2! × 3 − 1.
    let goals = "CORNERS:3-7|CORNERS:1-2,CORNERS:4-7";
    let puzzle = Puzzle::named("2x2x2").unwrap();
    let query = Query::new(&puzzle, Budget::default()).to("CORNERS:3-7").unwrap();
    let first = drawn(&puzzle, goals, 3_000).iter().filter(|it| query.is_goal(it)).count() as u64;
    assert_in_proportion(&[first, 3_000 - first], &[53, 5]);
}

#[test]
fn every_kind_of_puzzle_draws_positions_at_a_goal() {
    let goals =
        [("cube", "cross:D"), ("megaminx", "star:D"), ("4x4x4", "CENTERS"), ("skewb", "CORNERS")];
    for (name, goal) in goals {
        let puzzle = Puzzle::named(name).unwrap();
        let query = Query::new(&puzzle, Budget::default()).to(goal).unwrap();
        let positions = drawn(&puzzle, goal, 2);
        assert!(positions.iter().all(|it| query.is_goal(it) && !it.is_solved()), "{name}");
        assert_ne!(positions[0], positions[1]);
    }
}

#[test]
fn algorithms_may_make_too_many_positions_to_list() {
    let cube = Puzzle::named("cube").unwrap();
    let two_faces = cube.clone().with_moves("R,U").unwrap();
    let options = Options::default().table_size(32_000_000).effort(Effort::Fast);
    let solver = Solver::open(options, &two_faces).unwrap();
    for position in drawn(&cube, "R", 5) {
        assert!(solver.solve(&position).unwrap().turns() > 8);
    }
}

#[test]
fn what_cannot_be_drawn_from_is_refused() {
    let cube = Puzzle::named("cube").unwrap();
    let refusals = [
        ("solved", None, "but the solved one"),
        ("cross:D", Some("T"), "has cases"),
        ("full", None, "nor is it a goal"),
        ("cross:Q", None, "nor is it a goal"),
        ("pll", Some("Q"), "is not a case"),
    ];
    for (text, case, reason) in refusals {
        let refusal = Subset::new(text, case, &cube).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
