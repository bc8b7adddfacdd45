use super::*;
use crate::{
    model::{
        Playable, Shape,
        samples::{distances, pyraminx, scrambled},
    },
    puzzles::cube::Cube,
    search::{Effort, Engine, Plan, SearchOptions},
    store::{Check, Location, Settings},
};

/// Also how many phases it has, unless it is a complete table.
fn open(
    moves: &MoveSet,
    effort: Effort,
    bytes: u64,
) -> (Box<dyn Engine<Arrangement>>, Option<usize>) {
    let options = SearchOptions { effort, table_size: Some(bytes), ..SearchOptions::default() };
    let in_memory = Settings { location: Location::Memory, ..Settings::default() };
    let Ok(plan) = GeneralPlan::new(moves, &options, &Default::default(), &in_memory) else {
        panic!("no plan")
    };
    let tables = in_memory.load(&plan.recipes(), Check::Header).unwrap();
    (plan.open(tables).unwrap(), plan.phases().map(<[_]>::len))
}

/// The length of a solution, which is replayed, and whether it is called optimal.
fn solve(
    engine: &dyn Engine<Arrangement>,
    moves: &MoveSet,
    position: &Arrangement,
) -> (usize, bool) {
    let answer = engine.search(&Task::new(position.clone())).unwrap();
    assert_eq!(moves.play(position, &answer.solutions[0]), moves.solved());
    (answer.solutions[0].len(), answer.is_optimal)
}

fn cube(faces: &str) -> MoveSet {
    Cube::solid().moves(Cube::solid().faces_named(faces), Metric::Turn)
}

#[test]
fn a_small_puzzle_is_solved_optimally_with_a_complete_table_or_without() {
    let (moves, mut random) = (pyraminx(), fastrand::Rng::with_seed(1));
    let exact = distances(&moves, 11);
    for (bytes, phases) in [(10_000_000, None), (400_000, Some(1))] {
        let (engine, planned) = open(&moves, Effort::Normal, bytes);
        assert_eq!(planned, phases);
        for position in (0..50).map(|length| scrambled(&moves, length, &mut random)) {
            assert_eq!(solve(&*engine, &moves, &position), (exact[&position], true));
        }
    }
}

#[test]
fn each_effort_gives_shorter_solutions_than_the_one_before() {
    let (moves, mut random) = (cube("U R F D L"), fastrand::Rng::with_seed(2));
    let positions = Vec::from_iter((0..8).map(|_| scrambled(&moves, 200, &mut random)));
    let totals = [Effort::Instant, Effort::Fast, Effort::Normal].map(|effort| -> usize {
        let (engine, _) = open(&moves, effort, 8_000_000);
        positions.iter().map(|position| solve(&*engine, &moves, position).0).sum()
    });
    assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
}

#[test]
fn a_position_that_the_moves_cannot_reach_is_refused_by_proof() {
    let position = scrambled(&cube("F"), 1, &mut fastrand::Rng::with_seed(3));
    for faces in ["U D", "R U", "R U D"] {
        let refusal =
            open(&cube(faces), Effort::Instant, 1_000_000).0.search(&Task::new(position.clone()));
        assert!(matches!(refusal, Err(Failure::Unsolved(Unsolved::Impossible(_)))), "{faces}");
    }
}
