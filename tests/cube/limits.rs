//! Each effort's default limit, limits that the caller sets, and several solutions.

use std::collections::HashSet;

use super::*;

fn meets(solver: &Solver, metric: Metric, limit: u32, count: u64) {
    let lengths = (0..count).map(|seed| solve(solver, &Position::random(seed)).length(metric));
    assert!(lengths.max().is_some_and(|longest| longest <= limit), "{solver:?}");
}

#[test]
fn the_small_tables_meet_each_efforts_default_limit() {
    let cases = [
        (Effort::Normal, Metric::Turn, 20, 10),
        (Effort::Fast, Metric::Turn, 21, 50),
        (Effort::Instant, Metric::Turn, 22, 100),
        (Effort::Normal, Metric::Step, 27, 2),
        (Effort::Fast, Metric::Step, 29, 10),
        (Effort::Instant, Metric::Step, 32, 60),
    ];
    for (effort, metric, limit, count) in cases {
        meets(&open(effort, metric), metric, limit, count);
    }
}

#[test]
#[ignore = "builds full-size tables"]
fn the_large_tables_meet_each_efforts_default_limit() {
    meets(&full_size(Effort::Normal, Metric::Turn), Metric::Turn, 20, 1_000);
    meets(&full_size(Effort::Fast, Metric::Turn), Metric::Turn, 21, 1_000);
    meets(&full_size(Effort::Normal, Metric::Step), Metric::Step, 27, 500);
    meets(&full_size(Effort::Fast, Metric::Step), Metric::Step, 29, 500);
}

#[test]
#[ignore = "builds full-size tables"]
fn symmetric_cubes_are_solved_in_twenty() {
    let normal = full_size(Effort::Normal, Metric::Turn);
    for pattern in ["", "M2 E2 S2", "U D'", "R2 L2 U D' F2 B2 U D'", "U2 D2 R L"] {
        assert!(solve(&normal, &position(&format!("{SUPERFLIP} {pattern}"))).turns() <= 20);
    }
}

#[test]
#[ignore = "builds full-size tables"]
fn skipping_a_symmetric_cubes_images_loses_no_solution() {
    let best = full_size(Effort::Best, Metric::Turn);
    for pattern in ["(R L F B)3", "(R L U D)3 R2 L2", "(R L U D F B)2 U D"] {
        // A search for several solutions skips nothing.
        let [one, all] = [1, 2].map(|count| {
            solve_all(&best, &position(pattern), &Query::default().solutions(count)).swap_remove(0)
        });
        assert!(!one.is_optimal() || one.turns() <= all.turns(), "{pattern}");
        assert!(one.turns() <= pattern.parse::<Solution>().unwrap().turns(), "{pattern}");
    }
}

#[test]
fn a_limit_replaces_the_default() {
    let fast = open(Effort::Fast, Metric::Turn);
    for seed in 0..3 {
        for limit in [20, 30, 256, u32::MAX] {
            let query = Query::default().max_length(limit);
            assert!(solve_all(&fast, &Position::random(seed), &query)[0].turns() <= limit);
        }
    }
}

#[test]
#[ignore = "builds full-size tables"]
fn a_limit_may_be_tighter_than_any_efforts() {
    let (fast, query) = (full_size(Effort::Fast, Metric::Turn), Query::default().max_length(19));
    assert!((0..10).all(|seed| solve_all(&fast, &Position::random(seed), &query)[0].turns() <= 19));
}

#[test]
fn positions_that_are_already_oriented_are_solved_too() {
    let instant = open(Effort::Instant, Metric::Turn);
    for seed in 0..10 {
        let mut random = fastrand::Rng::with_seed(seed);
        let moves = (0..99).map(|_| ["U ", "D ", "R2 ", "L2 ", "F2 ", "B2 "][random.usize(..6)]);
        let position = position(&moves.collect::<String>());
        assert!(solve(normal(), &position).turns() <= 20);
        assert!(solve(&instant, &position).turns() <= 22);
    }
}

#[test]
fn a_limit_below_the_distance_is_proved_impossible() {
    for (scramble, limit) in [("R", 0), ("R U", 1), ("R2 L2 U2 D2 F2 B2", 5), (SUPERFLIP, 12)] {
        let reason = unsolved(normal(), &position(scramble), &Query::default().max_length(limit));
        let expected = format!("proved impossible: there is no solution of at most {limit} turn");
        assert!(reason.to_string().starts_with(&expected), "{reason}");
    }
}

#[test]
fn several_solutions_are_distinct_and_shortest_first() {
    let few = ["R", "R L", "R2 L2 U2 D2 F2 B2"].map(position);
    let fast = open(Effort::Fast, Metric::Turn);
    for position in (0..10).map(Position::random).chain(few) {
        let solutions = solve_all(&fast, &position, &Query::default().solutions(7));
        assert!(solutions.is_sorted_by_key(Solution::turns) && solutions[6].turns() <= 21);
        // Swapping two turns of opposite faces does not make another solution.
        let runs = |solution: &Solution| -> Vec<Vec<String>> {
            let moves: Vec<_> = solution.moves().collect();
            let axis = |face| "URFDLB".find(face).unwrap() % 3;
            let runs = moves.chunk_by(|a, b| axis(a.face()) == axis(b.face()));
            let mut runs: Vec<Vec<_>> =
                runs.map(|run| run.iter().map(ToString::to_string).collect()).collect();
            runs.iter_mut().for_each(|run| run.sort());
            runs
        };
        assert_eq!(solutions.iter().map(runs).collect::<HashSet<_>>().len(), 7);
    }
}

#[test]
fn fewer_solutions_are_returned_when_no_more_exist() {
    let query = Query::default().solutions(100).max_length(6);
    // The three axes, in any order.
    assert_eq!(solve_all(normal(), &position("R2 L2 U2 D2 F2 B2"), &query).len(), 6);
}
