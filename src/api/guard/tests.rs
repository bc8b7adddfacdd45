//! The guards, round engines that misbehave on purpose, and the real engines' answers.

use super::*;
use crate::{
    Effort,
    api::{Position, Puzzle, Query, Solver, Store},
    model::{Pattern, Shape, State},
    puzzles::{cube::Cube, megaminx::Megaminx},
};

type Reply = fn() -> Result<Answer, Failure>;

const WRONG: Reply = || Ok(Answer::new(vec![vec![Turn { face: 0, amount: 1 }]]));
const EMPTY: Reply = || Ok(Answer::default());
const DAMAGED: Reply = || Err(Failure::Damaged);
const IMPOSSIBLE: Reply = || Err(Failure::Unsolved(Unsolved::Impossible("so it says".into())));

impl Engine for Reply {
    fn search(&self, _: &Task<'_>) -> Result<Answer, Failure> {
        self()
    }
}

/// A cube solver with real tables and a false engine. A repair brings the real engine back.
fn replying(reply: Reply, folder: &tempfile::TempDir) -> Solver<Cube> {
    let options = Options::default().effort(Effort::Instant).tables(folder.path());
    let mut solver = Solver::open(options).unwrap();
    solver.guard.first.engine = Box::new(reply);
    solver
}

#[test]
fn a_wrong_answer_from_sound_tables_is_an_error() {
    let (folder, position) = (tempfile::tempdir().unwrap(), Position::random(1));
    for reply in [WRONG, EMPTY, DAMAGED] {
        let error = replying(reply, &folder).solve(&position).unwrap_err();
        assert!(matches!(error, Error::Table(TableError::Unrepairable)), "{error}");
    }
    let error = replying(IMPOSSIBLE, &folder).solve(&position).unwrap_err();
    assert!(matches!(error, Error::Unsolved(Unsolved::Impossible(_))), "{error}");
    assert!(replying(WRONG, &folder).solve(&Position::solved()).unwrap().is_empty());
}

#[test]
#[cfg(unix)]
fn any_failure_over_a_damaged_table_ends_in_a_repair_and_an_answer() {
    use std::{fs, io::Write};

    let (folder, position) = (tempfile::tempdir().unwrap(), Position::random(1));
    for reply in [WRONG, DAMAGED, IMPOSSIBLE] {
        let solver = replying(reply, &folder);
        let store = Store::new(&solver.guard.options).unwrap();
        let path = store.list().unwrap().remove(0).path;
        let mut bytes = fs::read(&path).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        fs::File::options().write(true).open(path).unwrap().write_all(&bytes).unwrap();

        assert!(position.after(&solver.solve(&position).unwrap()).is_solved());
        assert!(store.verify().unwrap().iter().all(|file| file.header.is_ok()));
    }
}

#[test]
fn a_target_is_reached_and_twins_count_as_alike_only_with_six_colours() {
    let solver = Solver::<Megaminx>::open(Options::default().effort(Effort::Instant)).unwrap();
    let solid = Megaminx::solid();
    let to = |position, target| {
        solver.solve_with(&position, &Query::default().to(target)).unwrap().remove(0)
    };
    for seed in 0..20 {
        let (position, target) = (Position::random(seed), Position::random(seed + 100));
        assert_eq!(position.after(&to(position, target)), target);

        // Two edges change places with their twins, and no colour moves.
        let twin = |edge| solver.twins.at(solid, edge);
        let swaps = State::from_fn(solid, |spot| {
            let is_swapped = spot.number < 2 || twin(spot).number % 30 < 2;
            if is_swapped { twin(spot) } else { spot }
        });
        let mut alike =
            Position::<Megaminx>::new(Pattern::new(swaps.then(solid, &target.pattern.state)));
        assert_eq!(alike.after(&to(alike, target)), target);
        alike.pattern.has_twins = true;
        assert!(to(alike, target).is_empty() && to(target, alike).is_empty());
    }
}

#[test]
fn no_solution_is_over_the_limit() {
    let solver = Solver::<Megaminx>::open(Options::default().effort(Effort::Instant)).unwrap();
    let position = Position::random(1);
    let length = solver.solve(&position).unwrap().turns();
    let within = |limit| solver.solve_with(&position, &Query::default().max_length(limit));
    assert_eq!(within(length).unwrap()[0].turns(), length);
    assert!(matches!(within(20), Err(Error::Unsolved(Unsolved::GaveUp(_)))));
}

/// `.ci/arm` compares what this prints on two kinds of processor.
#[test]
fn each_engine_answers() {
    fn print_answers<P: Puzzle>(effort: Effort, position: impl Fn(u64) -> Position<P>, count: u64) {
        let options = Options::default().effort(effort).table_size(32_000_000);
        let solver = Solver::<P>::open(options).unwrap();
        for position in (0..count).map(position) {
            let solution = solver.solve(&position).unwrap();
            assert!(position.after(&solution).is_solved());
            println!("answer: {solution}");
        }
    }

    print_answers::<Cube>(Effort::Fast, Position::random, 20);
    print_answers::<Megaminx>(Effort::Instant, Position::random, 100);
    print_answers::<Megaminx>(Effort::Fast, Position::random, 3);
    print_answers::<Megaminx>(Effort::Fast, |seed| Position::random(seed).with_six_colors(), 1);
    // The optimal search takes the first, and the guided one the second.
    let near = ["R U2 F' BL DR2", "R U F' L BL' U' BR R' FR DR' F L' FL U BL' DL"];
    print_answers::<Megaminx>(Effort::Fast, |at| near[at as usize].parse().unwrap(), 2);
}
