//! Holds each of the library's answers for one puzzle to the brute force.

use fastrand::Rng;
use twistable::{
    Effort, Error, Options, Unsolved,
    find::Limits,
    puzzle::{Definition, Finder, Plan, Query, Rules, Solution, Solver},
};

use super::{
    reference::{Pieces, Reference, move_name},
    samples::scramble,
};

const POSITIONS: usize = 5;

type Goal<'a> = &'a dyn Fn(&Pieces) -> bool;

/// How often each promise was made, so that a test cannot pass for want of any.
#[derive(Debug, Default)]
pub struct Promises {
    /// Plans that have a subgroup on the way to the solved puzzle.
    pub chains: usize,
    pub optimal_by_phases: usize,
    pub none_within_by_phases: usize,
    pub out_of_reach: usize,
}

/// Checks every call on a puzzle. A failure prints the puzzle.
pub fn check(puzzle: &Reference, random: &mut Rng, promises: &mut Promises) {
    let fixed = puzzle.definition();
    println!("{}\n--moves {} --metric {}", fixed.text(), fixed.listed(), puzzle.metric);
    let options = Options::default().tables_in_memory().table_size(1_000_000);
    let options = options.metric(puzzle.metric).effort(Effort::Fast);
    let depths = puzzle.depths();
    assert_eq!(fixed.positions(), Some(depths.iter().sum::<u64>().to_string()));
    assert_eq!(fixed.depths(&options).unwrap(), depths);

    let definition =
        if puzzle.rotation.is_some() { fixed.any_orientation().unwrap() } else { fixed };
    let mut checker = Checker { puzzle, definition: &definition, options, random, promises };
    let solvers = checker.solvers();
    checker.solved_positions(&solvers);
    if puzzle.rotation.is_none() {
        for solver in &solvers {
            checker.scramble(solver);
            checker.shorten(solver);
        }
        checker.goal();
    }
}

struct Checker<'a> {
    puzzle: &'a Reference,
    definition: &'a Definition,
    options: Options,
    random: &'a mut Rng,
    promises: &'a mut Promises,
}

impl Checker<'_> {
    /// One with a complete table, and one with phases, through the group of the first move if it can.
    fn solvers(&mut self) -> [Solver; 2] {
        let complete = Plan::new(self.options.clone(), self.definition).unwrap();
        assert!(complete.to_string().contains("complete table"), "{complete}");
        let through = |subgroups: &str| {
            Plan::with_subgroups(self.options.clone(), self.definition, subgroups)
        };
        let phased = through(&move_name(0)).or_else(|_| through("")).unwrap();
        self.promises.chains += usize::from(!phased.subgroups().is_empty());
        [complete, phased].map(|plan| Solver::with_plan(plan).unwrap())
    }

    fn solved_positions(&mut self, [complete, phased]: &[Solver; 2]) {
        let finder =
            Finder::open(self.options.clone(), self.definition, &Rules::default()).unwrap();
        let patterns = self.puzzle.solved_patterns();
        let goal: Goal<'_> = &|pieces| patterns.contains(pieces);
        for number in 0..POSITIONS {
            let pieces = self.puzzle.random_position(number, self.random);
            let distance = self.puzzle.distance(&pieces, goal);
            println!("{pieces:?} is at {distance:?}");
            self.promises.out_of_reach += usize::from(distance.is_none());
            self.solve(complete, true, &pieces, goal, distance);
            self.solve(phased, false, &pieces, goal, distance);
            self.find(&finder, &pieces, goal, distance);
        }
    }

    fn solve(
        &mut self,
        solver: &Solver,
        is_complete: bool,
        pieces: &Pieces,
        goal: Goal<'_>,
        distance: Option<u32>,
    ) {
        let position = self.puzzle.position(self.definition, pieces);
        let query = Query::default().parallel(false);
        let Some(distance) = distance else {
            assert!(is_impossible(&solver.solve_with(&position, &query)));
            return;
        };
        for limit in [None, Some(distance), distance.checked_sub(1)] {
            let query = match limit {
                Some(limit) => query.clone().max_length(limit),
                None => query.clone().solutions(2),
            };
            match solver.solve_with(&position, &query) {
                Ok(solutions) => {
                    assert!(!is_complete || solutions[0].is_optimal());
                    self.promises.optimal_by_phases +=
                        usize::from(!is_complete && solutions[0].is_optimal());
                    for solution in solutions {
                        let length = self.replay(pieces, &solution.to_string(), goal);
                        assert!(
                            length <= limit.unwrap_or(u32::MAX),
                            "{solution} is over {limit:?}"
                        );
                        assert!(
                            !solution.is_optimal() || length == distance,
                            "{solution} is not optimal"
                        );
                    }
                }
                Err(Error::Unsolved(Unsolved::Impossible(why))) => {
                    assert!(limit.is_some_and(|limit| limit < distance), "{why}");
                    self.promises.none_within_by_phases += usize::from(!is_complete);
                }
                Err(Error::Unsolved(Unsolved::GaveUp(_))) if limit.is_some() && !is_complete => {}
                Err(error) => panic!("{error}"),
            }
        }
    }

    fn find(&self, finder: &Finder, pieces: &Pieces, goal: Goal<'_>, distance: Option<u32>) {
        let position = self.puzzle.position(self.definition, pieces);
        let find = |limits: Limits| -> Result<Vec<_>, Error> {
            finder.find(&position, &limits.solutions(20).parallel(false))?.collect()
        };
        let Some(distance) = distance else {
            assert!(is_impossible(&find(Limits::default())));
            return;
        };
        for limits in [Limits::default(), Limits::default().max_length(distance)] {
            let algorithms = find(limits).unwrap();
            assert!(!algorithms.is_empty());
            for algorithm in algorithms {
                assert_eq!(
                    self.replay(pieces, &algorithm.to_string(), goal),
                    distance,
                    "{algorithm}"
                );
                assert_eq!(algorithm.cost(), distance);
            }
        }
        if let Some(less) = distance.checked_sub(1) {
            assert!(is_impossible(&find(Limits::default().max_length(less))));
        }
    }

    /// One goal, which asks for a part of the first orbit or for another position.
    fn goal(&mut self) {
        let puzzle = self.puzzle;
        let setup = [(0, 1), (1, 1)];
        let (solved, target) = (&puzzle.solved[0], puzzle.played(&puzzle.solved, &setup));
        let goals: [(&str, Goal<'_>); 5] = [
            (&puzzle.text(&setup), &|pieces| *pieces == target),
            ("P", &|pieces| pieces[0] == *solved),
            ("P:places", &|pieces| pieces[0].iter().zip(solved).all(|(a, b)| a.0 == b.0)),
            ("P:twists", &|pieces| pieces[0].iter().all(|&(_, twist)| twist == 0)),
            ("P:0-1", &|pieces| pieces[0][..2] == solved[..2]),
        ];
        // The last two could tell apart what looks alike.
        let exact = puzzle.distinguished();
        let is_exact =
            exact.solved == puzzle.solved && exact.orbits[0].moduli == puzzle.orbits[0].moduli;
        let (text, goal) = goals[self.random.usize(..if is_exact { 5 } else { 3 })];
        let rules = Rules::default().goal(text);
        let finder = Finder::open(self.options.clone(), self.definition, &rules).unwrap();
        for number in 0..POSITIONS / 2 {
            let pieces = puzzle.random_position(number, self.random);
            let distance = puzzle.distance(&pieces, goal);
            println!("{pieces:?} is at {distance:?} from {text}");
            self.find(&finder, &pieces, goal, distance);
        }
    }

    fn scramble(&mut self, solver: &Solver) {
        let seed = self.random.u64(..);
        let turns = self.puzzle.read(&solver.scramble(seed).unwrap().to_string());
        let pieces = self.puzzle.played(&self.puzzle.solved, &turns);
        assert_eq!(self.puzzle.position(self.definition, &pieces), self.definition.random(seed));
    }

    /// The result must do the same to every piece, even to identical ones.
    fn shorten(&mut self, solver: &Solver) {
        let (exact, given) =
            (self.puzzle.distinguished(), scramble(&self.puzzle.listed, self.random));
        let moves: Solution = self.definition.solution(&exact.text(&given)).unwrap();
        let shorter = solver.shorten(&moves, &Query::default().parallel(false)).unwrap();
        let (effect, turns) =
            (exact.played(&exact.solved, &given), exact.read(&shorter.to_string()));
        assert_eq!(exact.played(&exact.solved, &turns), effect, "{moves} is not {shorter}");
        assert!(exact.length(&turns) <= exact.length(&given), "{shorter} is longer than {moves}");
        if shorter.is_optimal() {
            let least = exact.distance(&exact.solved, &|pieces| *pieces == effect);
            assert_eq!(Some(exact.length(&turns)), least, "{shorter} is not optimal");
        }
    }

    /// Checks that an answer reaches the goal with listed turns, and gives its length.
    fn replay(&self, pieces: &Pieces, answer: &str, goal: Goal<'_>) -> u32 {
        let turns = self.puzzle.read(answer);
        assert!(goal(&self.puzzle.played(pieces, &turns)), "`{answer}` does not reach the goal");
        self.puzzle.length(&turns)
    }
}

fn is_impossible<T>(outcome: &Result<T, Error>) -> bool {
    matches!(outcome, Err(Error::Unsolved(Unsolved::Impossible(_))))
}
