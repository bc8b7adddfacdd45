//! Lengths at each effort. An effort is a budget of work, so these are the same on every machine.

use twistable::Query;

use super::*;

fn mean(count: u32, length: impl Fn(Position) -> u32) -> f64 {
    let total: u32 = (0..count).map(|seed| length(Position::random(seed.into()))).sum();
    f64::from(total) / f64::from(count)
}

#[test]
fn fast_takes_under_73_turns() {
    assert!(mean(500, |position| solve(&FAST, &position).turns()) < 73.0);
}

#[test]
fn normal_takes_under_66_turns_and_six_colours_save_two_more() {
    let twelve = mean(100, |position| solve(&NORMAL, &position).turns());
    let six = mean(100, |position| solve(&NORMAL, &position.with_six_colors()).turns());
    assert!(twelve < 66.0 && six < twelve - 2.0, "{twelve} and {six}");
}

#[test]
fn counting_steps_saves_steps() {
    let by_steps = open(Effort::Normal, Metric::Step);
    let steps = mean(40, |position| solve(&by_steps, &position).steps());
    assert!(
        steps < 89.0 && steps + 5.0 < mean(40, |position| solve(&NORMAL, &position).steps()),
        "{steps}"
    );
}

#[test]
fn best_is_shorter_still_and_the_same_on_any_number_of_threads() {
    let best = open(Effort::Best, Metric::Turn);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    let length = |position: Position| {
        let alone = best.solve_with(&position, &Query::default().parallel(false)).unwrap();
        assert_eq!(alone, [pool.install(|| solve(&best, &position))]);
        alone[0].turns()
    };
    assert!(mean(4, length) < 63.0);
}

#[test]
fn positions_that_skip_phases_are_solved_without_the_turns_of_those_phases() {
    for seed in 0..5 {
        assert!(solve(&NORMAL, &scrambled(200, 2, seed)).turns() <= 26);
        assert!(solve(&NORMAL, &scrambled(200, 3, seed)).turns() <= 36);
        assert!(solve(&FAST, &scrambled(200, 6, seed)).turns() <= 60);
    }
}

#[test]
fn the_superflip_is_solved_though_all_its_views_are_the_same() {
    // Every edge sticker shows the neighbour's colour, and every other sticker its own.
    let face = |(ring, own): (&str, char)| {
        format!("{own}{}", ring.chars().flat_map(|next| [next, own]).collect::<String>())
    };
    let stickers: String = RINGS.into_iter().zip('a'..).map(face).collect();
    let superflip: Position = stickers.parse().unwrap();
    assert!(!superflip.is_solved());
    assert!(solve(&NORMAL, &superflip).turns() <= 75);
}

/// Each face's neighbours, clockwise, with the faces lettered in order.
const RINGS: [&str; 12] = [
    "bcdef", "afjkc", "abkld", "aclhe", "adhif", "aeijb", "hlkji", "dlgie", "ehgjf", "bfigk",
    "bjglc", "ckghd",
];
