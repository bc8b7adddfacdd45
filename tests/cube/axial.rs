//! The metrics in which opposite faces turn together.

use std::collections::HashMap;

use twistable::megaminx;

use super::*;

const METRICS: [Metric; 2] = [Metric::Axial, Metric::AxialStep];

#[test]
fn a_pair_costs_the_larger_of_its_turns() {
    let moves: Solution = "R L' U2 D F2 B2 R U".parse().unwrap();
    assert_eq!(METRICS.map(|metric| moves.length(metric)), [5, 7]);
    let groups = Vec::from_iter(moves.groups().map(|group| group.to_string()));
    assert_eq!(groups, ["R L'", "U2 D", "F2 B2", "R", "U"]);
}

/// Every position within `radius` of `centre`, by all that one axis can do for a cost of 1.
fn ball(centre: Position, radius: u32, faces: &str, metric: Metric) -> HashMap<Position, u32> {
    let turns = |face: char| {
        let amounts = if faces.contains(face) { &["", "2", "'"][..] } else { &[] };
        Vec::from_iter(amounts.iter().map(|by| format!("{face}{by}")).chain([String::new()]))
    };
    let mut moves: Vec<Solution> = Vec::new();
    for (first, second) in [('U', 'D'), ('R', 'L'), ('F', 'B')] {
        for first in turns(first) {
            moves.extend(turns(second).iter().map(|it| format!("{first} {it}").parse().unwrap()));
        }
    }
    moves.retain(|pair| pair.length(metric) == 1);
    near::ball_of(centre, radius, &moves)
}

#[test]
fn short_answers_are_as_short_as_meeting_in_the_middle_finds() {
    for (metric, radius) in METRICS.into_iter().zip([2, 3]) {
        for faces in ["URFDLB", "URFDL"] {
            let solver = Solver::open(options(Effort::Fast).metric(metric).faces(faces)).unwrap();
            let near_solved = ball(Position::solved(), 3, faces, metric);
            let awkward = ["R2 L2 U F", "F R L2 U", "F U2 D2 R", "R L' U2 D' R", "U R2 L F2"];
            let scrambles = (0..40).map(|seed| scramble(faces, 2 + seed as usize % 6, seed));
            for moves in scrambles.chain(awkward.map(|text| text.parse().unwrap())) {
                if moves.length(metric) <= radius + 3 {
                    let position = Position::solved().after(&moves);
                    let meeting = |(middle, there)| Some(there + near_solved.get(&middle)?);
                    let distance =
                        ball(position, radius, faces, metric).into_iter().filter_map(meeting).min();
                    let solution = solve(&solver, &position);
                    assert_eq!(Some(solution.length(metric)), distance, "{moves} in {metric}");
                    assert!(solution.is_optimal());
                }
            }
        }
    }
}

#[test]
fn random_cubes_are_solved_within_the_limits_by_any_faces() {
    for (metric, limits) in METRICS.into_iter().zip([[19, 22, 30], [27, 32, 44]]) {
        for (faces, limit) in ["URFDLB", "RFDLB", "URL"].into_iter().zip(limits) {
            let solver =
                Solver::open(options(Effort::Instant).metric(metric).faces(faces)).unwrap();
            for seed in 0..3 {
                let solution =
                    solve(&solver, &Position::solved().after(&scramble(faces, 60, seed)));
                assert!(solution.length(metric) <= limit, "{solution}");
                assert!(solution.moves().all(|turn| faces.contains(turn.face())));
            }
        }
    }
}

#[test]
fn only_the_cube_has_them() {
    assert_eq!(Metric::ALL, [Metric::Turn, Metric::Step]);
    let refusal =
        megaminx::Solver::open(options(Effort::Instant).metric(Metric::Axial)).unwrap_err();
    assert!(matches!(refusal, Error::Options(_)), "{refusal}");
}
