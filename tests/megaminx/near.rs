//! Positions near the solved puzzle.

use std::collections::HashMap;

use super::*;

/// The distance of every position within three turns, by breadth-first search.
fn ball() -> HashMap<Position, u32> {
    let turns: Vec<Solution> = FACES
        .iter()
        .flat_map(|face| (1..5).map(move |amount| format!("{face}{amount}").parse().unwrap()))
        .collect();
    let mut distances = HashMap::from([(Position::solved(), 0)]);
    for distance in 1..=3 {
        for position in distances.keys().copied().collect::<Vec<_>>() {
            for turn in &turns {
                distances.entry(position.after(turn)).or_insert(distance);
            }
        }
    }
    distances
}

#[test]
fn answers_are_as_short_as_meeting_in_the_middle_proves_possible() {
    let ball = ball();
    assert_eq!(ball.len(), 1 + 48 + 1536 + 43_520);
    for seed in 0..12 {
        let scramble = scramble(6, 2 + seed as usize % 11, seed);
        let position = Position::solved().after(&scramble);
        let halves = ball
            .iter()
            .filter_map(|(middle, near)| Some(near + ball.get(&middle.after(&scramble))?));
        assert_eq!(Some(solve(&NORMAL, &position).turns()), halves.min(), "{scramble}");
    }
}

#[test]
fn eight_turns_come_back_in_eight_and_ten_at_best() {
    let best = open(Effort::Best, Metric::Turn);
    for seed in 0..40 {
        let faces = [3, 6, 12][seed as usize % 3];
        assert!(solve(&NORMAL, &scrambled(8, faces, seed)).turns() <= 8);
        assert!(solve(&NORMAL, &scrambled(8, faces, seed).with_six_colors()).turns() <= 8);
        assert!(solve(&best, &scrambled(10, faces, seed)).turns() <= 10);
    }
    // A commutator moves three corners and hides from every measure of progress.
    assert_eq!(solve(&NORMAL, &"[R' FR' R, U]".parse().unwrap()).turns(), 8);
}

#[test]
fn counting_steps_a_short_scramble_comes_back_in_no_more_steps() {
    let by_steps = open(Effort::Normal, Metric::Step);
    for seed in 0..20 {
        let scramble = scramble(8, 12, seed);
        assert!(solve(&by_steps, &Position::solved().after(&scramble)).steps() <= scramble.steps());
    }
}

#[test]
fn most_light_scrambles_are_retraced() {
    let retraced =
        (0..20).filter(|&seed| solve(&NORMAL, &scrambled(14, 12, seed)).turns() <= 14).count();
    assert!(retraced >= 16, "{retraced}");
}
