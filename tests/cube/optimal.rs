//! The optimal search, on its smallest table.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
    time::Duration,
};

use twistable::{
    Cancel,
    find::{Finder, Limits, Rules},
    megaminx,
};

use super::*;

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

pub fn smallest(metric: Metric) -> Options {
    Options::default().optimal(true).metric(metric).table_size(30_000_000)
}

fn optimal(metric: Metric) -> Solver {
    Solver::open(smallest(metric)).unwrap()
}

#[test]
fn the_solutions_are_all_those_that_the_finder_has() {
    let cases = [(Metric::Turn, 9), (Metric::Step, 7)];
    for (metric, turns) in cases {
        let finder =
            Finder::open(options(Effort::Normal).metric(metric), &Rules::default()).unwrap();
        let solver = optimal(metric);
        let scrambles = (0..6).map(|seed| scramble("URFDLB", turns, seed).to_string());
        for text in
            scrambles.chain(["R", "M2 E2 S2", "(R2 U2)3", "R U R' U R U2 R'"].map(String::from))
        {
            let found = finder.find(&position(&text), &Limits::default()).unwrap();
            let expected = BTreeSet::from_iter(found.map(|each| each.unwrap().to_string()));
            let all = solve_all(&solver, &position(&text), &Query::default().solutions(usize::MAX));
            assert!(all.iter().all(Solution::is_optimal));
            assert_eq!(
                BTreeSet::from_iter(all.iter().map(Solution::to_string)),
                expected,
                "{text}"
            );
        }
    }
}

#[test]
fn well_known_patterns_get_their_published_lengths() {
    let six_spots = "U D' R L' F B' U D'";
    let edges_of_a_slice_flipped = "(M' U)4 (M U)4";
    let solver = optimal(Metric::Turn);
    for (text, turns) in [(T_PERM, 11), (six_spots, 8), ("M2 U M2 U2 M2 U M2", 10)] {
        assert_eq!(solve(&solver, &position(text)).turns(), turns, "{text}");
    }
    // A symmetric position is searched from fewer openings if one solution will do.
    let symmetric = position(edges_of_a_slice_flipped);
    let limit = Query::default().max_length(14);
    let [one, two] =
        [1, 2].map(|count| solver.solve_with(&symmetric, &limit.clone().solutions(count)));
    assert_eq!(one.unwrap()[0].turns(), two.unwrap()[0].turns());
}

#[test]
fn a_long_search_is_the_same_on_any_number_of_threads() {
    let (solver, position) =
        (optimal(Metric::Turn), position(&scramble("URFDLB", 14, 3).to_string()));
    let [one, all] = [false, true].map(|parallel| {
        solve_all(&solver, &position, &Query::default().parallel(parallel)).swap_remove(0)
    });
    assert!(one.turns() <= 14 && one.is_optimal());
    assert_eq!((&one, one.proof()), (&all, all.proof()));
}

#[test]
fn chosen_faces_and_a_limit_are_kept_to() {
    let solver = Solver::open(smallest(Metric::Turn).faces("RUF")).unwrap();
    let all = solve_all(&solver, &position(T_PERM), &Query::default().solutions(10));
    assert_eq!(Vec::from_iter(all.iter().map(Solution::turns)), [14, 14]);
    for (text, limit) in [(T_PERM, 13), ("D", 20)] {
        let why = unsolved(&solver, &position(text), &Query::default().max_length(limit));
        assert!(matches!(why, Unsolved::Impossible(_)), "{why}");
    }
}

#[test]
fn a_stopped_search_gives_the_best_known_and_what_it_has_proved() {
    let (solver, heard) = (optimal(Metric::Turn), Arc::new(Mutex::new(Vec::new())));
    let (telling, asking) = (heard.clone(), heard.clone());
    let query = Query::default()
        .on_lower_bound(move |length| telling.lock().unwrap().push(length))
        .cancel(Cancel::when(move || asking.lock().unwrap().contains(&12)));
    let cancelled = solve_all(&solver, &Position::random(1), &query).swap_remove(0);
    assert!(cancelled.is_cut_short() && !cancelled.is_optimal() && cancelled.turns() <= 22);
    assert_eq!(cancelled.proof().unwrap().lower_bound, 12);
    assert_eq!(*heard.lock().unwrap(), Vec::from_iter(0..=12));

    let query = Query::default().time(Duration::from_millis(20));
    let timed = solve_all(&solver, &Position::random(1), &query).swap_remove(0);
    assert!(!timed.is_optimal() && timed.proof().unwrap().lower_bound < timed.turns());
}

#[test]
fn what_it_cannot_do_is_refused_before_any_table_is_built() {
    let refusal = |outcome: twistable::Result<u64>| outcome.unwrap_err().to_string();
    assert!(refusal(Solver::table_bytes(&smallest(Metric::Axial))).contains("turns or steps"));
    assert!(
        refusal(Solver::table_bytes(&smallest(Metric::Turn).table_size(20_000_000)))
            .contains("30M")
    );
    let axial = megaminx::Solver::table_bytes(&smallest(Metric::Axial));
    assert!(refusal(axial).contains("turns or steps"));
    assert!(
        Query::default()
            .towards("cross:D".parse().unwrap())
            .check(&smallest(Metric::Turn))
            .is_err()
    );
    let by_default = Solver::table_bytes(&Options::default().optimal(true)).unwrap();
    assert!((1_900_000_000..=2_000_000_000).contains(&by_default));
}
