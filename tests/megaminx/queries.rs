//! Patterns, several solutions, deadlines and cancellation.

use std::{
    collections::HashSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use twistable::{Cancel, Error, Query, Unsolved};

use super::*;

#[test]
fn solves_to_a_pattern_with_either_count_of_colours() {
    for seed in 0..10 {
        let (position, target) = (Position::random(seed), Position::random(!seed));
        for (position, target) in
            [(position, target), (position.with_six_colors(), target.with_six_colors())]
        {
            let solution = &FAST.solve_with(&position, &Query::default().to(target)).unwrap()[0];
            assert_eq!(position.after(solution).to_string(), target.to_string());
        }
    }
}

#[test]
fn several_solutions_are_distinct_and_shortest_first() {
    for position in
        [Position::random(1), scrambled(1, 12, 2), scrambled(5, 12, 3), scrambled(60, 2, 4)]
    {
        let found = FAST.solve_with(&position, &Query::default().solutions(20)).unwrap();
        assert_eq!(found.iter().collect::<HashSet<_>>().len(), 20);
        assert!(found.is_sorted_by_key(Solution::turns));
        assert!(found.iter().all(|solution| position.after(solution).is_solved()));
        assert!(found[0].turns() <= solve(&FAST, &position).turns());
    }
}

#[test]
fn a_listener_hears_each_shorter_length_down_to_the_answer() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let telling = heard.clone();
    let query = Query::default().on_shorter(move |length| telling.lock().unwrap().push(length));
    for query in [query.clone(), query.time(Duration::from_millis(200))] {
        let answer = NORMAL.solve_with(&Position::random(1), &query).unwrap()[0].turns();
        let heard = std::mem::take(&mut *heard.lock().unwrap());
        assert!(heard.is_sorted_by(|a, b| a > b) && heard.last() == Some(&answer), "{heard:?}");
    }
}

#[test]
fn a_light_scramble_gets_as_many_solutions_as_are_asked_for() {
    for (turns, count) in (1..=16).zip([2, 3, 10].into_iter().cycle()) {
        let position = scrambled(turns, 12, turns as u64);
        let found = FAST.solve_with(&position, &Query::default().solutions(count)).unwrap();
        assert_eq!(found.iter().collect::<HashSet<_>>().len(), count, "{turns} turns");
    }
}

#[test]
fn many_positions_get_the_answers_that_each_would_get_alone() {
    let positions: Vec<_> = twistable::seeds(1).take(20).map(Position::random).collect();
    let alone: Vec<_> = positions.iter().map(|position| solve(&FAST, position)).collect();
    assert_eq!(FAST.solve_many(&positions).unwrap(), alone);
}

#[test]
fn little_memory_is_enough_and_too_little_names_the_least() {
    let within = |bytes| NORMAL.solve_with(&Position::random(2), &Query::default().memory(bytes));
    assert!(Position::random(2).after(&within(32_000_000).unwrap()[0]).is_solved());
    assert!(within(1_000_000).unwrap_err().to_string().ends_with("the least is --memory 32M"));
}

#[test]
fn a_deadline_always_leaves_an_answer() {
    let position = Position::random(5);
    for time in [Duration::ZERO, Duration::from_millis(100)] {
        let found = NORMAL.solve_with(&position, &Query::default().time(time)).unwrap();
        assert!(position.after(&found[0]).is_solved());
    }
}

#[test]
fn a_cancelled_search_has_the_answer_of_the_last_effort_that_it_finished() {
    let (position, best) = (Position::random(6), open(Effort::Best, Metric::Turn));
    let after_polls = |solver: &Solver, polls: u32| {
        let seen = Arc::new(AtomicU32::new(0));
        let counter = Arc::clone(&seen);
        let cancel = Cancel::when(move || counter.fetch_add(1, Relaxed) >= polls);
        let outcome =
            solver.solve_with(&position, &Query::default().parallel(false).cancel(cancel));
        (outcome.map(|mut found| found.swap_remove(0)), seen.load(Relaxed))
    };
    assert!(matches!(after_polls(&best, 0).0, Err(Error::Cancelled)));
    for lower in [&FAST, &NORMAL] {
        let (finished, polls) = after_polls(lower, u32::MAX);
        let (finished, cancelled) = (finished.unwrap(), after_polls(&best, polls).0.unwrap());
        assert_eq!(cancelled, finished);
        assert!(cancelled.is_cut_short() && !finished.is_cut_short());
    }
}

#[test]
fn a_limit_is_called_impossible_only_within_the_optimal_search() {
    let within =
        |position, limit| NORMAL.solve_with(&position, &Query::default().max_length(limit));
    let three_turns = "R U F".parse().unwrap();
    assert_eq!(within(three_turns, 3).unwrap()[0].turns(), 3);
    for outcome in [within(three_turns, 2), within(Position::random(7), 8)] {
        assert!(matches!(outcome, Err(Error::Unsolved(Unsolved::Impossible(_)))));
    }
    let outcome = FAST.solve_with(&Position::random(7), &Query::default().max_length(40));
    assert!(matches!(outcome, Err(Error::Unsolved(Unsolved::GaveUp(_)))));
}
