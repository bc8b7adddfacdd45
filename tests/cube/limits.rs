//! Each effort's default limit, limits that the caller sets, and several solutions.

use std::collections::HashSet;

use super::*;

fn meets(effort: Effort, metric: Metric, limit: u32, count: u64) {
    let solver = open(effort, metric);
    let lengths = (0..count).map(|seed| length(&solve(&solver, &Position::random(seed)), metric));
    assert_eq!(lengths.max(), Some(limit), "{effort} in {metric}s");
}

#[test]
fn each_effort_meets_its_default_limit() {
    meets(Effort::Normal, Metric::Turn, 20, 1_000);
    meets(Effort::Fast, Metric::Turn, 21, 1_000);
    meets(Effort::Instant, Metric::Turn, 22, 100);
    meets(Effort::Instant, Metric::Step, 32, 60);
}

#[test]
fn the_large_tables_meet_their_default_limits_in_steps() {
    meets(Effort::Normal, Metric::Step, 27, 500);
    meets(Effort::Fast, Metric::Step, 29, 500);
}

#[test]
fn the_superflip_is_solved_in_twenty() {
    assert_eq!(solve(normal(), &position(SUPERFLIP)).turns(), 20);
}

#[test]
fn a_limit_replaces_the_default() {
    let fast = open(Effort::Fast, Metric::Turn);
    for seed in 0..10 {
        for limit in [19, 20, 30, 256, u32::MAX] {
            let query = Query::default().max_length(limit);
            assert!(solve_all(&fast, &Position::random(seed), &query)[0].turns() <= limit);
        }
    }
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
    for (scramble, limit) in [("R", 0), ("R U", 1), ("R2 L2 U2 D2 F2 B2", 5), (SUPERFLIP, 13)] {
        let reason = unsolved(normal(), &position(scramble), &Query::default().max_length(limit));
        let expected = format!("proved impossible: there is no solution of at most {limit} turn");
        assert!(reason.to_string().starts_with(&expected), "{reason}");
    }
}

#[test]
fn several_solutions_are_distinct_and_shortest_first() {
    let few = ["R", "R L", "R2 L2 U2 D2 F2 B2"].map(position);
    for position in (0..10).map(Position::random).chain(few) {
        let solutions = solve_all(normal(), &position, &Query::default().solutions(7));
        assert!(solutions.is_sorted_by_key(Solution::turns) && solutions[6].turns() <= 20);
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
