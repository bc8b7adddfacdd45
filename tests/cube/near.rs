//! Optimal answers for nearly solved positions.

use std::collections::HashMap;

use super::*;

/// Every position within `radius` of `centre`, with its distance, by plain breadth-first search.
fn ball(centre: Position, radius: u32, metric: Metric) -> HashMap<Position, u32> {
    let turns = "URFDLB".chars().flat_map(|face| ["", "2", "'"].map(|by| format!("{face}{by}")));
    let mut moves: Vec<Solution> = turns.map(|turn| turn.parse().unwrap()).collect();
    moves.retain(|turn| turn.length(metric) == 1);
    ball_of(centre, radius, &moves)
}

pub fn ball_of(centre: Position, radius: u32, moves: &[Solution]) -> HashMap<Position, u32> {
    let (mut distances, mut level) = (HashMap::from([(centre, 0)]), vec![centre]);
    for distance in 1..=radius {
        level = level.iter().flat_map(|from| moves.iter().map(|turn| from.after(turn))).collect();
        level.retain(|&position| *distances.entry(position).or_insert(distance) == distance);
    }
    distances
}

#[test]
fn short_answers_are_as_short_as_meeting_in_the_middle_finds() {
    let cases = [
        (Effort::Fast, Metric::Turn),
        (Effort::Instant, Metric::Turn),
        (Effort::Instant, Metric::Step),
    ];
    for (effort, metric) in cases {
        let (solver, near_solved) = (open(effort, metric), ball(Position::solved(), 4, metric));
        let scrambles = (0..50).map(|seed| scramble("URFDLB", seed as usize % 7 + 1, seed));
        for scramble in scrambles.filter(|scramble| scramble.length(metric) <= 7) {
            let position = Position::solved().after(&scramble);
            let meeting = |(middle, there)| Some(there + near_solved.get(&middle)?);
            let distance = ball(position, 3, metric).into_iter().filter_map(meeting).min();
            assert_eq!(Some(solve(&solver, &position).length(metric)), distance, "{scramble}");
        }
    }
}

#[test]
fn no_answer_is_longer_than_a_scramble_of_ten_turns() {
    retraces_ten_turns(&open(Effort::Fast, Metric::Turn), 100);
}

#[test]
#[ignore = "builds full-size tables"]
fn nor_is_any_from_the_large_tables() {
    retraces_ten_turns(&full_size(Effort::Fast, Metric::Turn), 3_000);
}

#[test]
fn normal_is_optimal_within_twelve_turns_or_fourteen_steps() {
    for (metric, turns) in [(Metric::Turn, 12), (Metric::Step, 10)] {
        let (solver, optimal) =
            (open(Effort::Normal, metric), Solver::open(optimal::smallest(metric)).unwrap());
        let scrambles = (0..12).map(|seed| scramble("URFDLB", turns, seed));
        for scramble in scrambles.filter(|it| metric == Metric::Turn || it.steps() <= 14) {
            let position = Position::solved().after(&scramble);
            let solution = solve(&solver, &position);
            assert_eq!(solution.length(metric), solve(&optimal, &position).length(metric));
            assert!(solution.is_optimal(), "{scramble}");
        }
    }
}

#[test]
#[ignore = "builds full-size tables"]
fn best_is_optimal_within_fifteen_turns() {
    let best = full_size(Effort::Best, Metric::Turn);
    for scramble in (0..8).map(|seed| scramble("URFDLB", 15, seed)) {
        let solution = solve(&best, &Position::solved().after(&scramble));
        assert!(solution.turns() <= 15 && solution.is_optimal(), "{scramble}");
    }
}

#[test]
fn only_a_proved_answer_is_called_optimal() {
    let fast = open(Effort::Fast, Metric::Turn);
    assert!(solve(&fast, &Position::solved()).is_optimal());
    let random = solve(&fast, &Position::random(1));
    assert!(!random.is_optimal() && !random.is_cut_short());
    let several = solve_all(&fast, &position("R U F"), &Query::default().solutions(2));
    assert!(several[0].is_optimal() && !several[1].is_optimal());
}

fn retraces_ten_turns(fast: &Solver, count: u64) {
    for (seed, faces) in (0..count).zip(["URFDLB", "URFDLB", "URL", "UR"].into_iter().cycle()) {
        let scramble = scramble(faces, 8 + seed as usize % 3, seed);
        let position = Position::solved().after(&scramble);
        let solution = solve(fast, &position);
        assert!(solution.turns() <= scramble.turns() && solution.is_optimal(), "{scramble}");
    }
}

#[test]
fn ten_turns_that_keep_one_axis_oriented_are_not_overlooked() {
    for seed in 0..100 {
        // The middle of each leaves the oriented positions and comes back.
        let mut random = fastrand::Rng::with_seed(seed);
        let mut keeping = |count| -> String {
            (0..count)
                .map(|_| ["U ", "D' ", "R2 ", "L2 ", "F2 ", "U' "][random.usize(..6)])
                .collect()
        };
        let before = seed % 6;
        let scramble = format!("{} R L U2 R' L' {}", keeping(before), keeping(5 - before));
        assert!(solve(normal(), &position(&scramble)).turns() <= 10, "{scramble}");
    }
}

#[test]
fn well_known_sequences_get_their_optimal_lengths() {
    let cases = [
        ("(R U R' U')5", 4),
        ("(R2 U2)3", 6),
        ("M2 E2 S2", 6),
        ("R U R' U R U2 R'", 7),
        ("R U' R U R U R U' R' U' R2", 9),
        ("R U R' U' R' F R2 U' R' U' R U R' F'", 11),
    ];
    for (sequence, turns) in cases {
        assert_eq!(solve(normal(), &position(sequence)).turns(), turns, "{sequence}");
    }
}

#[test]
#[ignore = "builds full-size tables"]
fn in_steps_no_answer_is_longer_than_a_scramble_of_ten_turns() {
    let fast = full_size(Effort::Fast, Metric::Step);
    for scramble in (0..200).map(|seed| scramble("URFDLB", 10, seed)) {
        let position = Position::solved().after(&scramble);
        assert!(solve(&fast, &position).steps() <= scramble.steps(), "{scramble}");
    }
}
